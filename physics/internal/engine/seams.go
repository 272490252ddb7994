package engine

import (
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// Where two pieces of a floor meet, each has a side and a corner that the other buries. A contact
// with those would be a bump in a smooth floor, so it is made with an exposed face instead.
//
//	      +---+
//	      | A | -->
//	======+===+=o======    o: a buried corner
//	    other   |   B      |: a buried side

func withSameA(pairs []kernel.Pair, index int, a int32) []kernel.Pair {
	lo, hi := index, index
	for lo > 0 && pairs[lo-1].A == a {
		lo--
	}
	for hi < len(pairs) && pairs[hi].A == a {
		hi++
	}
	return pairs[lo:hi]
}

// exposed returns crossing if B is exposed there, or else the best exposed face, if one will do.
func (e *examiner) exposed(crossing narrow.Crossing, path geom.Vec) (narrow.Crossing, bool) {
	if crossing.Gap < -e.seamSink && e.partB.wall && !e.partB.oneWay && e.world.Settings.Sweep {
		crossing.Plane = e.nearSide(crossing.Plane)
	}
	if !e.hasNeighbours() {
		return crossing, true
	}
	if closing := -crossing.Normal.Dot(path); !crossing.Hit && closing > max(crossing.Gap, 0) {
		// A graze along a buried side is a plunge into the seam.
		crossing.Time, crossing.Hit = max(crossing.Gap, 0)/closing, true
	}
	shift := path.Scale(crossing.Time)
	if !e.buried(crossing.Normal, shift) {
		return crossing, true
	}
	if !crossing.Hit && crossing.Gap > e.touch {
		return crossing, false
	}
	// Only a face that A lies on at that moment will do. If none does, the other piece stops it.
	best, found, least := crossing, false, min(-e.seamSink, 2*crossing.Gap)
	for _, face := range e.b.Faces {
		gap := -e.a.Reach(face.Normal.Neg()) - face.Normal.Dot(face.Corner) - e.b.Radius
		then := gap + face.Normal.Dot(shift)
		if len(e.b.Faces) > 1 && min(gap, then) >= least && then <= 2*e.touch && !e.buried(face.Normal, shift) {
			best.Plane, least, found = narrow.Plane{Normal: face.Normal, Gap: gap}, min(gap, then), true
		}
	}
	// A body that is truly inside must get out somehow.
	return best, found || crossing.Gap < -e.seamCover
}

// nearSide returns a plane that pushes a body out of a wall on the side where its middle is. In a
// thin wall, the shortest way out can be the other.
func (e *examiner) nearSide(plane narrow.Plane) narrow.Plane {
	var room [1]narrow.Face
	middle := narrow.OfPoint(e.world.middle(e.partA, e.bodyA.facing), 0, room[:])
	side := narrow.Distance(&middle, &e.b, geom.Vec{})
	if side.Gap <= 0 || side.Normal.Dot(plane.Normal) >= 0 {
		return plane
	}
	return narrow.Plane{Normal: side.Normal, Gap: -e.a.Reach(side.Normal.Neg()) - e.b.Reach(side.Normal)}
}

// joined reports whether a part is another piece of the surface that B belongs to.
func (e *examiner) joined(other *part) bool {
	if other == e.partB || other.sensor || other.oneWay && !e.partB.oneWay {
		return false
	}
	still := func(p *part) bool { return p.wall && !e.world.Bodies[p.body].moving }
	together := other.wall && e.partB.wall && e.world.Bodies[other.body].expected == e.bodyB.expected && e.bodyB.expected.turn == 0
	return other.body == e.partB.body || still(other) && still(e.partB) || together
}

func (e *examiner) hasNeighbours() bool {
	for i := range e.neighbours {
		if e.joined(&e.world.parts[e.neighbours[i].B]) {
			return true
		}
	}
	return false
}

// buried reports whether another piece covers B where A, moved by shift, meets it along normal.
func (e *examiner) buried(normal, shift geom.Vec) bool {
	facing := e.b.Facing(normal)
	from, to := e.b.Edge(facing)
	if e.b.Faces[facing].Normal.Dot(normal) < 1-1e-9 {
		if to.Dot(normal) > from.Dot(normal) {
			from = to
		}
		corner := from.Add(normal.Scale(e.b.Radius))
		// Here even a slight tilt counts: a ball's normal is never quite that of the face.
		return e.covered(corner, e.seamWidth, narrow.Plane{Normal: normal, Gap: corner.Dot(normal) + float64(1e-5*e.touch)}, shift)
	}

	// Both sides of the contact must be covered, or the foot of a wall would bury the floor.
	manifold := narrow.Clip(&e.a, &e.b, shift, narrow.Plane{Normal: normal}, 0)
	tangent, length := normal.Perp(), to.Sub(from).Len()
	first, last := manifold.Points[0].Position.Sub(from).Dot(tangent), manifold.Points[manifold.Count-1].Position.Sub(from).Dot(tangent)
	for _, along := range [...]float64{min(first, last) - e.seamCover, max(first, last) + e.seamCover} {
		along = max(e.seamWidth, min(along, length-e.seamWidth))
		probe := from.Add(tangent.Scale(along)).Add(normal.Scale(e.b.Radius + e.seamWidth))
		if !e.covered(probe, 0, narrow.Plane{Normal: normal, Gap: probe.Dot(normal)}, shift) {
			return false
		}
	}
	return true
}

// covered reports whether a joined piece is within tolerance of a point and rises above a plane.
// Only a piece that will stop A in B's place counts: one that is no further from it than B.
func (e *examiner) covered(point geom.Vec, tolerance float64, above narrow.Plane, shift geom.Vec) bool {
	w := e.world
	for i := range e.neighbours {
		other := &w.parts[e.neighbours[i].B]
		body := &w.Bodies[other.body]
		center := body.anchor.Sub(e.bodyA.anchor)
		if e.neighbours[i].Vetoed || !other.bounds.Grow(e.touch).Contains(point.Sub(center)) || !e.joined(other) {
			continue
		}
		e.other = w.polygon(other, body.facing, center, e.other.Faces)
		if e.other.Reach(above.Normal) > above.Gap && e.other.Near(point, tolerance) &&
			narrow.Separate(&e.a, &e.other, shift).Gap < max(0, narrow.Distance(&e.a, &e.b, shift).Gap)+e.touch {
			return true
		}
	}
	return false
}

// middle returns the centre of a part's core about its body's centre.
func (w *World) middle(part *part, facing geom.Vec) geom.Vec {
	if w.Settings.Boxes {
		return part.bounds.Center()
	}
	return part.piece.Centroid.Sub(part.pivot).Turn(facing)
}
