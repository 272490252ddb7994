package lab

import (
	"math"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/quantity"
	"github.com/scree2d/scree/physics"
)

// rule is a ruler or a protractor: a start, an end and, for the protractor, the end of a second arm.
type rule struct {
	points [3]physics.Vec
	// held is the number of the point that is being dragged, from 1, or 0.
	held int
	// level says that the second arm has not been moved, and lies level on the side of the first.
	level bool
	// snapped is the place that a press would jump to, if any.
	snapped *physics.Vec
}

// letGo returns the rule as it lies, with no hand on it.
func (r *rule) letGo() rule { return rule{points: r.points, level: r.level} }

func (r *rule) laid() bool { return r.points[0] != r.points[1] }

// do drags one of the first count points, or else lays the rule anew.
func (r *rule) do(pointer games.Command, world *physics.World, count int) {
	at, snapped := snap(world, pointer)
	if r.snapped = nil; snapped && pointer.Action != games.Leave {
		r.snapped = &at
	}
	switch pointer.Action {
	case games.Press:
		for i, point := range r.points[:count] {
			if r.laid() && point.Sub(pointer.At).Len() < reach*pointer.Grain {
				r.held, r.level = i+1, r.level && i < 2
				return
			}
		}
		r.points, r.held, r.level = [3]physics.Vec{at, at, at}, 2, true
	case games.Release:
		r.held = 0
	case games.Point:
		if r.held > 0 {
			r.points[r.held-1] = at
		}
		if arm := r.points[1].Sub(r.points[0]); r.level {
			r.points[2] = r.points[0].Add(physics.V(math.Copysign(0.8*arm.Len(), arm.X), 0))
		}
	}
}

// snap returns the nearest centre, corner or anchor within reach of the pointer, or else its own place.
func snap(world *physics.World, pointer games.Command) (at physics.Vec, snapped bool) {
	at, nearest := pointer.At, reach*pointer.Grain
	offer := func(point physics.Vec) {
		if miss := point.Sub(pointer.At).Len(); miss < nearest {
			at, nearest, snapped = point, miss, true
		}
	}
	for body := range world.QueryRect(physics.Rect{Min: at, Max: at}.Grow(nearest), physics.AllLayers) {
		offer(body.Center())
		for _, outline := range body.Shape().Outlines() {
			for _, corner := range outline.Corners {
				offer(body.Pose().Apply(corner))
			}
		}
	}
	for joint := range world.Joints() {
		for _, point := range quantity.Path(joint) {
			offer(point)
		}
	}
	return at, snapped
}

func (r *rule) length() float64 { return r.points[1].Sub(r.points[0]).Len() }

// turn returns the angle from the second arm to the first.
func (r *rule) turn() float64 {
	first, second := r.points[1].Sub(r.points[0]), r.points[2].Sub(r.points[0])
	return math.Atan2(second.Cross(first), second.Dot(first))
}

// draw shows the first count points, and a reading.
func (r *rule) draw(f *Frame, count int, reading float64, of quantity.Dimension) {
	color, start := f.Palette.Text, r.points[0]
	if r.snapped != nil && f.Controls.Instrument != NoInstrument {
		f.Front.Dot(f.Palette.Accent, *r.snapped, 5)
	}
	if !r.laid() {
		return
	}
	for _, point := range r.points[:count] {
		f.Front.Line(color, 1.5, start, point)
		f.Front.Dot(color, point, 4)
	}
	// The label stands clear of the line and the dots, however short the line is.
	at, away := start.Lerp(r.points[1], 0.5), r.points[1].Sub(start).Unit().Perp()
	if away.Y > 0 {
		away = away.Neg()
	}
	if count == 3 {
		const pieces = 24
		var arc [pieces + 1]physics.Vec
		arm := r.points[2].Sub(start).Unit().Scale(r.length() * 0.3)
		for i := range arc {
			arc[i] = start.Add(arm.Rotate(r.turn() * float64(i) / pieces))
		}
		f.Front.Line(color, 1.5, arc[:]...)
		at, away = start, physics.V(0, math.Copysign(1, start.Y-arc[pieces/2].Y))
	}
	f.Label(draw.Label{
		Text: f.Numbers.Units.Text(reading, of), At: at, Offset: physics.V(56*away.X, 24*away.Y), Bold: true, Color: color, Plate: f.Palette.Control,
	})
}
