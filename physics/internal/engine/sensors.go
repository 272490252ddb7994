package engine

import (
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// sense reports what entered and left the sensors, along the paths that the bodies really took. A
// body that crosses a sensor within the step gets both its events at once.
func (w *World) sense() {
	e := &w.threads[0].examiner
	for _, index := range w.stale.sensed {
		pair := &w.pairs[index]
		e.choose(pair.A, pair.B)
		motionA, motionB := e.bodyA.actual(), e.bodyB.actual()
		path := motionA.move.Sub(motionB.move)
		e.reach = w.margin + e.bodyA.travel(motionA) + e.bodyB.travel(motionB)

		var end narrow.Crossing
		if e.place(e.bodyA.facingNow(), e.bodyB.facingNow()) {
			plane := e.probe(path)
			end = narrow.Crossing{Plane: narrow.Plane{Normal: plane.Normal, Gap: plane.Gap - plane.Normal.Dot(path)}, Time: 1, Hit: plane.Gap < 0}
		}
		entry := end
		if entry.Hit {
			e.describe(pair, end, path)
		}
		if !pair.Touching && !entry.Hit && w.Settings.Sweep && e.place(e.bodyA.facing, e.bodyB.facing) {
			// Sliding along a sensor's side is not entering it.
			if entry = narrow.Approach(e.probe, path, narrow.Crossing{Plane: e.probe(geom.Vec{})}, -w.touch); entry.Time == 0 {
				entry.Hit = false
			} else if entry.Hit {
				e.describe(pair, entry, path)
			}
		}
		if entry.Hit && !pair.Touching {
			w.beginTouch(pair, float32(max(0, -entry.Normal.Dot(path)/w.time)))
		}
		if pair.Touching && !end.Hit {
			w.endTouch(pair)
		}
	}
}

// describe keeps where a sensor's pair overlaps, for its events and contacts.
func (e *examiner) describe(pair *kernel.Pair, crossing narrow.Crossing, path geom.Vec) {
	if manifold := e.manifold(crossing, path); manifold.Count > 0 {
		contact := e.contact(manifold, path.Scale(crossing.Time))
		pair.Renew(&contact, 0)
	}
}

func (b *Body) facingNow() geom.Vec {
	if b.Angle == b.anchorAngle {
		return b.facing
	}
	return geom.Direction(b.Angle)
}
