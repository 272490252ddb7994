package narrow

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
)

// Plane is an axis, and how far apart the shadows of two shapes are on it.
type Plane struct {
	Normal geom.Vec
	Gap    float64
}

// Separate returns the plane with the widest gap between a, moved by shift, and b. Between two
// sharp polygons it considers only their faces.
func Separate(a, b *Polygon, shift geom.Vec) Plane {
	if a.Radius+b.Radius > 0 {
		return Distance(a, b, shift)
	}
	return widestFace(a, b, shift)
}

// widestFace leaves the radii out.
func widestFace(a, b *Polygon, shift geom.Vec) Plane {
	widest := Plane{geom.V(0, -1), math.Inf(-1)}
	if len(b.Faces) > 1 {
		for _, face := range b.Faces {
			if gap := a.lowest(face.Normal) + face.Normal.Dot(shift.Sub(face.Corner)); gap > widest.Gap {
				widest = Plane{face.Normal, gap}
			}
		}
	}
	if len(a.Faces) > 1 {
		// Of two faces that lie flat against each other, b's is taken whatever the rounding.
		const preference = 1e-9
		for _, face := range a.Faces {
			if gap := b.lowest(face.Normal) - face.Normal.Dot(face.Corner.Add(shift)); gap > widest.Gap+preference {
				widest = Plane{face.Normal.Neg(), gap}
			}
		}
	}
	return widest
}

// Distance is Separate with the true distance also between two corners.
func Distance(a, b *Polygon, shift geom.Vec) Plane {
	const noDirection = 1e-9
	plane := widestFace(a, b, shift)
	if plane.Gap > -noDirection || len(a.Faces)+len(b.Faces) == 2 {
		offset := nearestCorner(a, b, shift)
		if len(a.Faces) > 1 {
			if other := nearestCorner(b, a, shift.Neg()); other.Dot(other) < offset.Dot(offset) {
				offset = other.Neg()
			}
		}
		if length := offset.Len(); length > max(plane.Gap, 0)+noDirection {
			plane = Plane{offset.Scale(1 / length), length}
		}
		plane.Gap = max(plane.Gap, 0)
	}
	plane.Gap -= a.Radius + b.Radius
	return plane
}

// nearestCorner returns the shortest way from an edge of b to a corner of a, moved by shift.
func nearestCorner(a, b *Polygon, shift geom.Vec) geom.Vec {
	shortest, squared := geom.Vec{}, math.Inf(1)
	for i := range b.Faces {
		from, to := b.Edge(i)
		edge := to.Sub(from)
		for j := range a.Faces {
			offset := a.Faces[j].Corner.Add(shift).Sub(from)
			if along := offset.Dot(edge); along >= edge.Dot(edge) {
				offset = offset.Sub(edge)
			} else if along > 0 {
				offset = b.Faces[i].Normal.Scale(offset.Dot(b.Faces[i].Normal))
			}
			if offset.Dot(offset) < squared {
				shortest, squared = offset, offset.Dot(offset)
			}
		}
	}
	return shortest
}

// Probe gives the widest plane between two shapes when the first is moved by shift.
type Probe func(shift geom.Vec) Plane

// Crossing is a plane met along a path. Its Gap is that at the start of the path.
type Crossing struct {
	Plane
	Time float64
	// Hit is whether the shapes came as close as was asked. If not, the plane shows why.
	Hit bool
}

// Approach follows a path from a crossing on, until the gap is down to level. The gap is a convex
// function of time, so each plane's own time of closing is never too late: this is Newton's method,
// and between polygons it ends exactly.
func Approach(probe Probe, path geom.Vec, from Crossing, level float64) Crossing {
	const tolerance, most = 1e-7, 24
	at := from
	for range most {
		closing := -at.Normal.Dot(path)
		if at.Hit = at.Gap-float64(closing*at.Time) <= level+tolerance; at.Hit || at.Gap-closing >= level || closing <= 0 {
			return at
		}
		at.Time = (at.Gap - level) / closing
		next := probe(path.Scale(at.Time))
		if at.Hit = next.Gap <= level+tolerance; at.Hit {
			return at
		}
		at.Plane = Plane{next.Normal, next.Gap - float64(next.Normal.Dot(path)*at.Time)}
	}
	at.Hit = true
	return at
}
