package contact

import (
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/narrow"
	"github.com/scree2d/scree/physics/internal/slot"
)

// Where two pieces of a floor meet, each has an internal edge and corner that the other covers. A contact
// with those would be a ghost collision, a bump in a smooth floor, so it is made with an exposed face instead.
//
//	      +---+
//	      | A | -->
//	======+===+=o======    o: an internal corner
//	    other   |   B      |: an internal edge

// exposed returns crossing if B is exposed there, or else the best exposed face, if one will do. A may
// come closer than its path says by doubt.
func (c *Collider) exposed(crossing narrow.Crossing, path geom.Vec, doubt float64) (narrow.Crossing, bool) {
	if crossing.Gap < -c.tol.SeamSink && c.pieceB.Wall && !c.pieceB.OneWay && c.Bodies.Rules.Sweep {
		crossing.Plane = c.nearSide(crossing.Plane)
	}
	if !c.hasNeighbours() {
		return crossing, true
	}
	if closing := -crossing.Normal.Dot(path); !crossing.Hit && closing > max(crossing.Gap, 0) {
		// A graze along an internal edge is a plunge into the seam.
		crossing.Time, crossing.Hit = max(crossing.Gap, 0)/closing, true
	} else if !crossing.Hit && doubt > c.tol.Touch {
		doubt += max(closing, 0)
	}
	shift := path.Scale(crossing.Time)
	if !c.internal(crossing.Normal, shift, 0) {
		return crossing, true
	}
	if !crossing.Hit && crossing.Gap > c.tol.Touch+doubt {
		return crossing, false
	}
	// Only a face that A lies on at that moment will do. If none does, the other piece stops it.
	best, found, least := crossing, false, min(-c.tol.SeamSink, 2*crossing.Gap)
	for _, face := range c.b.Faces {
		gap := -c.a.Reach(face.Normal.Neg()) - face.Normal.Dot(face.Corner) - c.b.Radius
		then := gap + face.Normal.Dot(shift)
		if len(c.b.Faces) > 1 && min(gap, then) >= least && then <= float64(2*c.tol.Touch)+doubt && !c.internal(face.Normal, shift, doubt) {
			best.Plane, least, found = narrow.Plane{Normal: face.Normal, Gap: gap}, min(gap, then), true
		}
	}
	// A body that is truly inside must get out somehow.
	return best, found || crossing.Gap < -c.tol.SeamCover
}

// nearSide returns a plane that pushes a body out of a wall on the side where its middle is. In a
// thin wall, the shortest way out can be the other.
func (c *Collider) nearSide(plane narrow.Plane) narrow.Plane {
	var room [1]narrow.Face
	middle := narrow.OfPoint(c.Bodies.Middle(c.pieceA, c.poses.A.Facing), 0, room[:])
	side := narrow.Distance(&middle, &c.b, geom.Vec{})
	if side.Gap <= 0 || side.Normal.Dot(plane.Normal) >= 0 {
		return plane
	}
	return narrow.Plane{Normal: side.Normal, Gap: -c.a.Reach(side.Normal.Neg()) - c.b.Reach(side.Normal)}
}

// joined reports whether a piece is another part of the surface that B belongs to.
func (c *Collider) joined(other *body.Piece) bool {
	switch {
	case other == c.pieceB || other.Sensor || other.OneWay && !c.pieceB.OneWay:
		return false
	case other.Body == c.pieceB.Body:
		return true
	case !other.Wall || !c.pieceB.Wall:
		return false
	}
	own, others := &c.Bodies.Bodies[c.pieceB.Body], &c.Bodies.Bodies[other.Body]
	return own.Predicted == others.Predicted && own.Predicted.Turn == 0
}

func (c *Collider) hasNeighbours() bool {
	for id := range c.edges.Edges(c.idA) {
		if link := &c.Links[id]; (link.Wall || link.B == c.pieceB.Body) && c.joined(&c.Bodies.Pieces[c.Pairs[id].B]) {
			return true
		}
	}
	return false
}

// internal reports whether another piece covers B where A, moved by shift, meets it along normal. A face must also be
// covered as far as doubt to either side, since A may meet it there.
func (c *Collider) internal(normal, shift geom.Vec, doubt float64) bool {
	facing, width := c.b.Facing(normal), c.tol.SeamWidth
	from, to := c.b.Edge(facing)
	if c.b.Faces[facing].Normal.Dot(normal) < 1-1e-9 {
		if to.Dot(normal) > from.Dot(normal) {
			from = to
		}
		corner := from.Add(normal.Scale(c.b.Radius))
		// Here even a slight tilt counts: a ball's normal is never quite that of the face.
		return c.covered(corner, width, narrow.Plane{Normal: normal, Gap: corner.Dot(normal) + float64(1e-5*c.tol.Touch)}, shift)
	}

	// Both sides of the contact must be covered, or the foot of a wall would bury the floor.
	manifold := narrow.Clip(&c.a, &c.b, shift, narrow.Plane{Normal: normal}, 0)
	tangent, length := normal.Perp(), to.Sub(from).Len()
	first, last := manifold.Points[0].Position.Sub(from).Dot(tangent), manifold.Points[manifold.Count-1].Position.Sub(from).Dot(tangent)
	lo, hi := min(first, last)-c.tol.SeamCover, max(first, last)+c.tol.SeamCover
	probes := []float64{lo, hi, lo - doubt, hi + doubt}
	if doubt == 0 {
		probes = probes[:2]
	}
	for _, along := range probes {
		along = max(width, min(along, length-width))
		probe := from.Add(tangent.Scale(along)).Add(normal.Scale(c.b.Radius + width))
		if !c.covered(probe, 0, narrow.Plane{Normal: normal, Gap: probe.Dot(normal)}, shift) {
			return false
		}
	}
	return true
}

// covered reports whether a joined piece is within tolerance of a point and rises above a plane.
// Only a piece that will stop A in B's place counts: one that is no further from it than B.
func (c *Collider) covered(point geom.Vec, tolerance float64, above narrow.Plane, shift geom.Vec) bool {
	s, at := c.Bodies, point.Add(c.poses.A.Center)
	c.near = s.Search.InPlay(c.near, geom.Rect{Min: at, Max: at})
	for _, p := range c.near {
		other := &s.Pieces[p]
		if !c.joined(other) {
			continue
		}
		pose := c.poses.B
		if other.Body != c.pieceB.Body {
			pose = c.poseOf(other)
		}
		c.other = s.Polygon(other, pose.Facing, pose.Center.Sub(c.poses.A.Center), c.other.Faces)
		if c.other.Reach(above.Normal) > above.Gap && c.other.Near(point, tolerance) && c.Stops(c.idA, p) &&
			narrow.Separate(&c.a, &c.other, shift).Gap < max(0, narrow.Distance(&c.a, &c.b, shift).Gap)+c.tol.Touch {
			return true
		}
	}
	return false
}

// Stops reports whether the user lets another piece stop a dynamic one.
func (g *Graph) Stops(piece, other int32) bool {
	if g.Bodies.Pieces[piece].Sensor || g.Bodies.Pieces[other].Sensor || !g.Meets(piece, other) {
		return false
	}
	if g.filter == nil {
		return true
	}
	id := g.Between(other, piece)
	return id == slot.None || !g.Links[id].Vetoed
}
