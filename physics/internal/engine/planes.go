package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// Here the examiner finds the plane of a contact: by the real shapes, or by asking the user's rule.

// probe returns the widest plane with A moved by shift.
func (e *examiner) probe(shift geom.Vec) narrow.Plane {
	if e.custom == nil {
		return narrow.Separate(&e.a, &e.b, shift)
	}
	if manifold := e.askRule(shift); manifold.Count > 0 {
		return narrow.Plane{Normal: manifold.Normal, Gap: manifold.Gap()}
	}
	return narrow.Plane{Normal: geom.V(0, -1), Gap: kernel.Far}
}

// askRule returns the user's manifold about A's anchor, or an empty one if it makes no sense.
func (e *examiner) askRule(shift geom.Vec) geom.Manifold {
	manifold, found := e.custom.Collide(e.convexA.Translate(shift), e.convexB, e.reach)
	manifold.Normal = manifold.Normal.Unit()
	if !found || manifold.Count < 1 || manifold.Count > 2 || !(manifold.Normal.Len() > 0.5) {
		return geom.Manifold{}
	}
	for i := range manifold.Count {
		point := &manifold.Points[i]
		point.Position = point.Position.Sub(e.bodyA.anchor)
		if !(math.Abs(point.Gap)+taxicab(point.Position) < 1e9) {
			return geom.Manifold{}
		}
	}
	if manifold.Count == 2 && manifold.Points[1].Gap < manifold.Points[0].Gap {
		manifold.Points[0], manifold.Points[1] = manifold.Points[1], manifold.Points[0]
	}
	return manifold
}

// plane picks the plane that is to keep the shapes apart while A moves along path, as the kernel
// does: one that stays clear if there is one, or else the one through which A enters.
func (e *examiner) plane(path geom.Vec) (narrow.Crossing, bool) {
	widest := narrow.Crossing{Plane: e.probe(geom.Vec{})}
	closing := -widest.Normal.Dot(path)
	if widest.Gap-closing >= e.graze || closing < e.graze/4 || widest.Gap < -e.graze {
		return widest, true
	}
	crossing := narrow.Approach(e.probe, path, widest, 0)
	if crossing.Hit && e.a.Radius+e.b.Radius == 0 && e.custom == nil {
		if grazing := narrow.Approach(e.probe, path, crossing, -e.graze); !grazing.Hit {
			return grazing, e.skims(grazing, path)
		}
	}
	if end := crossing.Gap + crossing.Normal.Dot(path); !crossing.Hit && end < e.graze {
		// The path ends so close to the plane that the solver might push. Another may be clear by more.
		if last := e.probe(path); last.Gap > end+float64(e.touch/100) {
			crossing = narrow.Crossing{Plane: narrow.Plane{Normal: last.Normal, Gap: last.Gap - last.Normal.Dot(path)}, Time: 1}
		}
	}
	return crossing, crossing.Hit || crossing.Time == 0 || e.skims(crossing, path)
}

// skims reports whether a plane that the path stays clear of is worth a contact: if A slides along
// it, or is about to land on it. Any other would stop a body that is turned aside for no reason.
func (e *examiner) skims(plane narrow.Crossing, path geom.Vec) bool {
	return plane.Gap >= -e.graze && plane.Gap+plane.Normal.Dot(path) < e.margin
}

// firstTouch is plane for shapes that turn far. It advances by what the gap certainly allows, and
// leaves the shapes turned as they are at the time that it returns.
func (e *examiner) firstTouch(path geom.Vec, turnA, turnB float64) (narrow.Crossing, bool) {
	const most = 64
	spin := float64(math.Abs(turnA)*float64(e.bodyA.reach)) + float64(math.Abs(turnB)*float64(e.bodyB.reach))
	time := 0.0
	for attempt := 0; ; attempt++ {
		plane := e.probe(path.Scale(time))
		closing := -plane.Normal.Dot(path)
		if plane.Gap < e.graze || attempt == most {
			plane.Gap += float64(closing * time)
			return narrow.Crossing{Plane: plane, Time: time, Hit: true}, true
		}
		if closing+spin <= 0 {
			return narrow.Crossing{}, false
		}
		time += plane.Gap / (closing + spin)
		if time > 1 || !e.placeAt(time, turnA, turnB) {
			return narrow.Crossing{}, false
		}
	}
}

// placeAt is place for a time within the two shapes' turns.
func (e *examiner) placeAt(time, turnA, turnB float64) bool {
	return e.place(geom.Direction(e.bodyA.anchorAngle+float64(turnA*time)), geom.Direction(e.bodyB.anchorAngle+float64(turnB*time)))
}
