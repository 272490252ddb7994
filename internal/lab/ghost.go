package lab

import (
	"math"
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
)

const (
	// mostSightings is how many moving bodies a step remembers, for a ghost: the newest.
	mostSightings = 96
	// ghostTicks is how long a ghost plays, and then how long its trail stays.
	ghostTicks = 5 * 60
	mostTrail  = 400
)

// sighting is where a body was after a step.
type sighting struct {
	shape    physics.Shape
	from, to physics.Pose
}

// watcher finds the bodies that move.
type watcher struct{ moving [mostSightings]physics.Body }

func (w *watcher) sight(world *physics.World) []sighting {
	const stillSpeed = 30
	count := 0
	for body := range world.Bodies() {
		if velocity := body.Velocity(); velocity.Dot(velocity) > stillSpeed*stillSpeed {
			w.moving[count%mostSightings] = body
			count++
		}
	}
	sightings := make([]sighting, min(count, mostSightings))
	for i := range sightings {
		sightings[i] = sighting{w.moving[i].Shape(), w.moving[i].PreviousPose(), w.moving[i].Pose()}
	}
	return sightings
}

// ghost is a future that the player has turned away from. Only what differs from the game is shown.
type ghost struct {
	// first is the tick before steps[0].
	first int
	steps []step
	// compared counts the steps whose sightings have been cut down to those that differ.
	compared int
}

// compare drops the sightings of a tick that the game has matched.
func (g *ghost) compare(now int, world *physics.World) {
	if now > g.first+2*ghostTicks {
		*g = ghost{}
	}
	if now != g.first+g.compared+1 || g.compared >= min(len(g.steps), ghostTicks) {
		return
	}
	step := &g.steps[g.compared]
	step.sightings = slices.DeleteFunc(step.sightings, func(seen sighting) bool {
		middle := seen.to.Apply(seen.shape.Bounds().Center())
		for body := range world.QueryRect(physics.Rect{Min: middle, Max: middle}, physics.AllLayers) {
			if body.Shape().Area() == seen.shape.Area() && body.Position().Sub(seen.to.Position).Len() < 3 {
				return true
			}
		}
		return false
	})
	g.compared++
}

// draw shows the ghost at a tick, behind it a trail of where it has been, and its name on the fastest.
func (g *ghost) draw(f *games.Frame, now int) {
	const (
		strobe     = 8  // ticks between the trail's outlines of a slow body
		fastStride = 15 // units a step, from which each step leaves one
	)
	age := now - g.first
	opacity := float64(2*ghostTicks-age) / 60
	color := f.Palette.Text.Fade(opacity)
	var named sighting
	fastest, room := 0.0, mostTrail
	for i, step := range g.steps[:min(max(age, 0), g.compared)] {
		for _, seen := range step.sightings {
			stride := seen.to.Position.Sub(seen.from.Position).Len()
			if stride > 1.2*fastest {
				named, fastest = seen, stride
			}
			switch {
			case f.Front.Full():
			case i == age-1:
				f.Front.Place(seen.from, seen.to)
				games.FillShape(&f.Front, color.Fade(0.25), seen.shape)
				games.OutlineShape(&f.Front, color.Fade(0.9), 1.5, seen.shape)
			case stride > fastStride || i%strobe == 0 && room > 0:
				room--
				f.Front.Place(seen.to, seen.to)
				games.OutlineShape(&f.Front, color.Fade(0.2+0.4*min(stride/fastStride, 1)), 1, seen.shape)
			}
		}
	}
	f.Front.Unplace()
	if fastest > 0 {
		way := named.to.Position.Sub(named.from.Position).Unit()
		f.Label(draw.Label{
			Text: "first time", At: named.to.Position, Offset: physics.V(45*way.X+60*way.Y, 20*way.Y-30*math.Abs(way.X)),
			Color: color, Plate: f.Palette.Control.Fade(opacity),
		})
	}
}
