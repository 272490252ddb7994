package engine

import (
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// sense reports what entered and left the sensors, along the paths that the bodies really took. A
// body that crosses a sensor within the step gets both its events at once.
func (w *World) sense() {
	e := &w.threads[0].examiner
	slices.Sort(w.stale.sensed) // the sweep may have listed a pair again
	for _, index := range slices.Compact(w.stale.sensed) {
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
			if entry = e.firstOverlap(path, motionA.turn, motionB.turn); entry.Time == 0 {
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

// firstOverlap returns where A, on its path, first enters B: sliding along its side does not count.
// It leaves the shapes turned as they are then.
func (e *examiner) firstOverlap(path geom.Vec, turnA, turnB float64) narrow.Crossing {
	spin := float64(math.Abs(turnA)*float64(e.bodyA.reach)) + float64(math.Abs(turnB)*float64(e.bodyB.reach))
	if spin < e.graze || e.world.Settings.Boxes {
		return narrow.Approach(e.probe, path, narrow.Crossing{Plane: e.probe(geom.Vec{})}, -e.touch)
	}
	// Shapes that skim each other would otherwise advance by nothing.
	const leastAdvance = 1.0 / 256
	for time := 0.0; time <= 1; {
		if !e.placeAt(time, turnA, turnB) {
			break
		}
		plane := e.probe(path.Scale(time))
		closing := -plane.Normal.Dot(path)
		if plane.Gap < -e.touch {
			plane.Gap += float64(closing * time)
			return narrow.Crossing{Plane: plane, Time: time, Hit: true}
		}
		time += max((plane.Gap+e.graze)/max(0, closing+spin), leastAdvance)
	}
	return narrow.Crossing{}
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
