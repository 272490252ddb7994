package lab

import (
	"cmp"
	"math"
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/quantity"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

var instrumentHints = [...]string{
	Reader:     "Click bodies and joints to read them. Esc goes back.",
	Ruler:      "Drag to measure a length. The ends jump to corners and centres. Esc goes back.",
	Protractor: "Drag from an angle's corner along one arm. Then drag any of the three dots. Esc goes back.",
}

// drawNumbers fills in the frame's numbers, and draws the subjects and the instruments.
func (l *Lab) drawNumbers(f *Frame, world *physics.World) {
	n, stated := &l.numbers, scene.Scale{}
	if game, has := l.game.(scaled); has {
		stated = game.Scale()
	}
	l.trackAll()
	f.Numbers = n.Numbers
	f.Numbers.Subjects, f.Numbers.Stated = slices.Clone(n.Subjects), stated.Metre != 0
	f.Numbers.Units.Scale = quantity.ScaleOf(stated, f.Config)
	f.Numbers.Length, f.Numbers.Angle = n.ruler.length(), math.Abs(n.protractor.turn())

	for i := range f.Numbers.Subjects {
		s := &f.Numbers.Subjects[i]
		color := f.Palette.Hues[s.Hue]
		if n.Trails && !s.IsJoint {
			s.drawTrail(f, color, l.timeline.now)
		}
		now, exists := n.read(s.thing, world, l.timeline.now)
		if !exists {
			continue
		}
		s.Now = &now
		s.mark(f, color)
		switch {
		case i != n.Listed: // the listed one needs the room for its forces, and the panel names it
			name := draw.Label{Text: s.Name, At: now.Place, Offset: physics.V(0, -15), Size: 13, Bold: true, Color: f.Palette.Backdrop, Plate: f.Palette.Legible(color)}
			if !s.IsJoint {
				name.At.Y, name.Moved = s.body().Bounds().Min.Y, s.moved()
			}
			f.Label(name)
		case s.IsJoint:
			onA, _ := s.joint().Anchors()
			drawArrows(f, []quantity.Force{{Kind: quantity.ByJoint, At: onA, Vec: s.joint().Force()}}, physics.Vec{})
		default:
			drawArrows(f, n.forces, s.moved())
		}
	}
	if instrument := l.controls.Instrument; instrument != NoInstrument {
		f.Hint, f.Cursor = instrumentHints[instrument], games.Arrow
	}
	if l.controls.Instrument == Reader && n.pointer != nil {
		if under := thingAt(world, *n.pointer); under.in(world) {
			under.outline(f, f.Palette.Text, 2)
		}
	}
	n.ruler.draw(f, 2, f.Numbers.Length, quantity.OfLength)
	n.protractor.draw(f, 3, f.Numbers.Angle, quantity.OfAngle)
}

// moved returns how far a body went in the last step.
func (t thing) moved() physics.Vec { return t.body().Position().Sub(t.body().PreviousPose().Position) }

// mark paints a subject in its hue, so that it can be matched with its curve.
func (t thing) mark(f *Frame, color draw.Color) {
	if t.isJoint {
		t.outline(f, color, 4)
		return
	}
	f.Front.Place(t.body().PreviousPose(), t.body().Pose())
	if t.body().Type() == physics.Dynamic { // a wall may reach far beyond what is drawn of it
		games.FillShape(&f.Front, color, t.body().Shape())
		color = f.Palette.Text
	}
	t.outline(f, color, 2)
}

func (t thing) outline(f *Frame, color draw.Color, width float64) {
	if t.isJoint {
		path := quantity.Path(t.joint())
		f.Front.Line(color, width, path...)
		f.Front.Dot(color, path[0], width/2+3)
		return
	}
	f.Front.Place(t.body().PreviousPose(), t.body().Pose())
	games.OutlineShape(&f.Front, color, width, t.body().Shape())
	f.Front.Unplace()
}

// drawTrail draws where the subject has been in the last seconds, with a dot for each tenth of one.
func (s *Subject) drawTrail(f *Frame, color draw.Color, now int) {
	const ticks, strobe = 5 * 60, 6
	// What came before a return to the start is of another flight.
	first, _ := s.find(now - int(min(f.Stats.Steps, ticks)) + 1)
	end, _ := s.find(now) // the latest stretch is still being flown
	for i := first + 1; i < end; i++ {
		r := &s.Readings[i]
		faded := color.Fade(1 - float64(now-r.Tick)/ticks)
		f.Front.Line(faded, 1.5, s.Readings[i-1].Place, r.Place)
		if r.Tick%strobe == 0 {
			f.Front.Dot(faded, r.Place, 2.5)
		}
	}
}

// drawArrows draws arrows that are all to one scale. That is set by the weight, so that it stays put,
// unless another force would leave the view.
func drawArrows(f *Frame, forces []quantity.Force, moved physics.Vec) {
	const mostArrows, fewArrows = 12, 4
	size := func(force quantity.Force) float64 { return force.Vec.Len() }
	unit := 0.0
	for _, force := range forces {
		if unit = max(unit, size(force)/1.6); force.Kind == quantity.Weight {
			unit = max(unit, size(force))
		}
	}
	forces = slices.DeleteFunc(forces, func(force quantity.Force) bool { return size(force) <= unit/200 })
	slices.SortStableFunc(forces, func(a, b quantity.Force) int { return cmp.Compare(size(b), size(a)) })
	colors := [...]draw.Color{quantity.Weight: f.Palette.Text, quantity.Support: f.Palette.Good, quantity.Friction: f.Palette.Alarm, quantity.ByJoint: f.Palette.Accent}
	length := min(f.Area.Size().X, f.Area.Size().Y) / 4
	f.Front.Place(physics.Pose{Position: moved.Neg()}, physics.Pose{})
	defer f.Front.Unplace()
	for _, force := range forces[:min(len(forces), mostArrows)] {
		tip, way := force.At.Add(force.Vec.Scale(length/unit)), force.Vec.Unit()
		f.Front.Line(f.Palette.Backdrop, 5, force.At, force.At.Lerp(tip, 0.9))
		f.Front.Arrow(colors[force.Kind], 2.5, force.At, tip)
		if len(forces) > fewArrows && size(force) < unit/4 && force.Kind != quantity.Weight {
			continue // in a heap, the labels of short arrows would hide each other
		}
		f.Label(draw.Label{
			Text: force.Kind.String() + " " + f.Numbers.Units.Text(size(force), quantity.OfForce), At: tip, Moved: moved,
			Offset: physics.V(62*way.X, 15*way.Y), Size: 13, Color: colors[force.Kind], Plate: f.Backdrop.Fade(0.8),
		})
	}
}
