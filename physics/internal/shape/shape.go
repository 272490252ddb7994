// Package shape works out what a body needs to know of its shape.
package shape

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// Piece is a convex part of a Shape.
type Piece struct {
	geom.Convex
	// Polygon is the same shape with its corners at hand.
	Polygon narrow.Polygon
	Rim     narrow.Rim
	Frame   narrow.Frame
	// Whole is the shape that it belongs to, and Own that of its part, whose index is Part.
	Whole, Own *Shape
	Part       int32
	Centroid   geom.Vec
	Area       float64
	// Core and Extent are the radii of the circles about the centroid that just fit inside and round it.
	Core, Extent float64
}

// Outline is every point within Radius of a polygon.
type Outline struct {
	Corners []geom.Vec
	Radius  float64
}

// Shape is convex pieces and their mass at density 1. It never changes.
type Shape struct {
	// Outlines is what the pieces were made from. If they could not be, Err says why.
	Outlines []Outline
	Err      error

	Pieces   []Piece
	Area     float64
	Centroid geom.Vec
	// Inertia is about the centroid.
	Inertia float64

	// Parts is nil if it is all of a kind. A Grid has its tiles there, and no outlines, pieces or mass of its own.
	Parts []Part
	Grid  *Grid
	// hollow is whether all its pieces are lines.
	hollow bool
}

// moments sums up areas about some point.
type moments struct {
	area, second float64
	first        geom.Vec
}

// add adds an area with its centroid, and its inertia about that centroid.
func (m *moments) add(area float64, centroid geom.Vec, inertia float64) {
	m.area += area
	m.first = m.first.Add(centroid.Scale(area))
	m.second += inertia + float64(area*centroid.Dot(centroid))
}

func (m *moments) result() (centroid geom.Vec, inertia float64) {
	centroid = m.first.Scale(1 / m.area)
	return centroid, m.second - float64(m.area*centroid.Dot(centroid))
}

// New returns the shape of some pieces. Where they overlap, the area counts twice.
func New(outlines []Outline, pieces []geom.Convex) *Shape {
	// Sums about a point within the shape lose no digits however far its origin is.
	origin := pieces[0].Corner(0)
	shape, whole := &Shape{Outlines: outlines, Pieces: make([]Piece, len(pieces)), hollow: true}, moments{}
	for i, piece := range pieces {
		own := weigh(piece)
		centroid, inertia := own.result()
		centroid = centroid.Add(piece.Corner(0))
		whole.add(own.area, centroid.Sub(origin), inertia)
		polygon := narrow.Of(piece, make([]narrow.Face, piece.Len()))
		shape.Pieces[i] = Piece{
			piece, polygon, narrow.NewRim(polygon, centroid), polygon.Frame(), shape, shape, 0, centroid, own.area, core(piece, centroid), extent(piece, centroid),
		}
		shape.hollow = shape.hollow && shape.Pieces[i].IsLine()
	}
	shape.Centroid, shape.Inertia = whole.result()
	shape.Area, shape.Centroid = whole.area, shape.Centroid.Add(origin)
	// A symmetric shape about its origin is to have its centroid exactly there.
	if shape.Centroid.Dot(shape.Centroid) < 1e-24*shape.Area {
		shape.Centroid = geom.Vec{}
	}
	return shape
}

// weigh sums up, about the first corner, a fan of triangles, and what the radius adds to it: a
// rectangle on each edge and a sector at each corner.
func weigh(c geom.Convex) moments {
	var m moments
	origin, radius := c.Corner(0), c.Radius()
	squared := float64(radius * radius)
	if c.Len() == 1 {
		m.add(float64(math.Pi*squared), geom.Vec{}, float64(math.Pi/2*squared*squared))
		return m
	}
	for i := range c.Len() {
		from, to, normal := c.Corner(i).Sub(origin), c.Corner(i+1).Sub(origin), c.Normal(i)
		edge := to.Sub(from)
		area := float64(0.5 * from.Cross(to))
		m.add(area, from.Add(to).Scale(1.0/3), area*(from.Dot(from)+to.Dot(to)+edge.Dot(edge))/36)
		if radius == 0 {
			continue
		}
		area = float64(edge.Len() * radius)
		m.add(area, from.Lerp(to, 0.5).Add(normal.Scale(radius/2)), area*(edge.Dot(edge)+squared)/12)

		before := c.Normal(i - 1)
		area = float64(0.5 * angleBetween(before, normal) * squared)
		offset := before.Sub(normal).Perp().Scale(squared * radius / 3 / area)
		m.add(area, from.Add(offset), float64(area*(float64(0.5*squared)-offset.Dot(offset))))
	}
	return m
}

// angleBetween returns how far, up to half a turn, one unit vector must turn to reach another. It
// halves an interval because math.Atan2 differs between processors.
func angleBetween(from, to geom.Vec) float64 {
	lo, hi := 0.0, math.Pi
	for range 50 {
		if middle := float64(0.5 * (lo + hi)); from.Rotate(middle).Cross(to) > 0 {
			lo = middle
		} else {
			hi = middle
		}
	}
	return hi
}

func core(c geom.Convex, centroid geom.Vec) float64 {
	least := math.Inf(1)
	for i := range c.Len() {
		least = min(least, c.Corner(i).Sub(centroid).Dot(c.Normal(i)))
	}
	return max(0, least+c.Radius())
}

func extent(c geom.Convex, centroid geom.Vec) (furthest float64) {
	for i := range c.Len() {
		furthest = max(furthest, c.Corner(i).Sub(centroid).Len())
	}
	return furthest + c.Radius()
}

// thinnest is the half width below which a piece is a line, and has no inside.
const thinnest = 1e-8

// IsLine reports whether the piece has no inside.
func (p *Piece) IsLine() bool { return p.Core < thinnest }

// Holds reports whether a point is inside the piece or on its edge.
func (p *Piece) Holds(point geom.Vec) bool { return !p.Polygon.Beyond(point, 0) && p.Contains(point) }

// Holds reports whether any piece does that is no sensor.
func (s *Shape) Holds(point geom.Vec) bool {
	for i := range s.Pieces {
		if piece := &s.Pieces[i]; piece.Holds(point) && !s.Part(int(piece.Part)).Sensor {
			return true
		}
	}
	return false
}

// Surrounds reports whether a point is inside the shape, and not merely on its outline.
func (s *Shape) Surrounds(point geom.Vec) bool {
	for _, side := range [...]geom.Vec{{X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}} {
		if s.hollow || !s.Holds(point.Add(side.Scale(thinnest))) {
			return false
		}
	}
	return true
}

// Bounds returns the box round the shape, turned about its origin to face a direction.
func (s *Shape) Bounds(facing geom.Vec) geom.Rect {
	if s.Grid != nil {
		return s.gridBounds(facing)
	}
	bounds := s.Pieces[0].Turn(facing).Bounds()
	for i := 1; i < len(s.Pieces); i++ {
		bounds = bounds.Union(s.Pieces[i].Turn(facing).Bounds())
	}
	return bounds
}
