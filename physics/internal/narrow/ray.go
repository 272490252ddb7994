package narrow

import (
	"math"
	"math/bits"

	"github.com/scree2d/scree/physics/geom"
)

// Rim is a Polygon made ready for rays. Their tests hardly branch, since no branch could be foreseen.
type Rim struct {
	polygon Polygon
	middle  geom.Vec
	// ends has where each edge ends, eight at a time. The last is repeated to fill up.
	ends [][8]geom.Vec
}

// NewRim returns the rim of a polygon, given a point inside it.
func NewRim(polygon Polygon, middle geom.Vec) Rim {
	rim, count := Rim{polygon: polygon, middle: middle}, len(polygon.Faces)
	if polygon.Radius == 0 {
		rim.ends = make([][8]geom.Vec, (count+7)/8)
		for i := range 8 * len(rim.ends) {
			_, rim.ends[i/8][i%8] = polygon.Edge(min(i, count-1))
		}
	}
	return rim
}

// CastRay returns when a point that moves along path enters the shape, and the normal there. The time
// is above 1 if it does not, or starts inside. The shape's edge counts as part of it, so no ray slips
// through the seam between two tiles.
func (r *Rim) CastRay(from, path geom.Vec) (time float64, normal geom.Vec) {
	if r.ends == nil {
		return r.polygon.castRayAtRound(from, path)
	}
	// The line enters through the edge whose ends lie first on its one side and then on its other.
	// Seen along way, a corner right on the line lies on the side away from the middle.
	aside := path.Cross(from.Sub(r.middle))
	way, flip := path.Scale(math.Copysign(1, aside)), -signBit(aside)
	line := way.Cross(from)
	side := func(corner *geom.Vec) uint64 { return signBit(way.Cross(*corner) - line) }
	for i := 0; ; i++ {
		e := &r.ends[i]
		sides := flip ^ (side(&r.polygon.Faces[8*i].Corner) | side(&e[0])<<1 | side(&e[1])<<2 | side(&e[2])<<3 |
			side(&e[3])<<4 | side(&e[4])<<5 | side(&e[5])<<6 | side(&e[6])<<7 | side(&e[7])<<8)
		entry := bits.TrailingZeros8(uint8(sides >> 1 &^ sides)) // 8 for none
		if i+1 < len(r.ends) && entry == 8 {
			continue
		}
		face := &r.polygon.Faces[8*i+entry%8]
		time = face.Corner.Sub(from).Dot(face.Normal)/path.Dot(face.Normal) + 0 // -0 + 0 is 0
		// As bits, a negative time or a NaN is more than infinity.
		return math.Float64frombits(min(math.Float64bits(time)|uint64(entry/8)<<63, math.Float64bits(miss.Time))), face.Normal
	}
}

func signBit(x float64) uint64 { return math.Float64bits(x) >> 63 }

func (p *Polygon) castRayAtRound(from, path geom.Vec) (time float64, normal geom.Vec) {
	if len(p.Faces) > 1 {
		var room [1]Face
		point := OfPoint(from, 0, room[:])
		if impact := Cast(&point, p, path, 0); impact.Time >= 0 {
			return impact.Time, impact.Normal
		}
		return miss.Time, geom.Vec{}
	}
	offset, squared := from.Sub(p.Faces[0].Corner), path.Dot(path)
	nearest, aside := -offset.Dot(path)/squared, offset.Cross(path)
	// A line that passes the circle has no root, and a NaN is not 0 or more.
	if time = nearest - math.Sqrt(float64(p.Radius*p.Radius*squared)-float64(aside*aside))/squared; time >= 0 {
		return time, offset.Add(path.Scale(time)).Unit()
	}
	return miss.Time, geom.Vec{}
}
