package body

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
	"github.com/scree2d/scree/physics/internal/shape"
	"github.com/scree2d/scree/physics/internal/slot"
)

// Piece is a convex piece of a body or, under the box rules, the box round all pieces of one part. It has
// its part's filter and material.
type Piece struct {
	// Key orders pieces by their bodies' ages, which nothing far away changes, as it does slots.
	Key         uint64
	Body, Next  int32
	Layer, Mask uint32
	// Grip is the root of its friction.
	Grip, Restitution, Rolling float32
	// Core is the radius of a circle that fits in it.
	Core float32
	// Compound is whether its body may have other pieces, or its centre elsewhere.
	Wall, Compound, Sensor, OneWay bool
	// Hulled is whether the narrow phase's kernel can take it.
	Hulled   bool
	Traits   Traits
	previous int32

	// Shape is nil in a free slot.
	Shape *shape.Piece `wire:"-"`
	// Bounds is about the body's centre, at the cached angle.
	Bounds geom.Rect
	// Pivot is the body's centre in Shape's coordinates.
	Pivot geom.Vec
}

// Traits say which rare features a piece has, so that the others are never looked up.
type Traits uint8

const (
	// Parted is on the pieces of a shape that has parts, and Tiled on those of a grid.
	Parted Traits = 1 << iota
	Tiled
	// SensorPart is on a part that is a sensor of its own, and reports apart from its body.
	SensorPart
	// SeesSensors is on a sensor that senses other sensors too.
	SeesSensors
	// Grouped is on the pieces of a body with a group.
	Grouped
	// InRegion is on the sensors of a body with a region.
	InRegion
)

// Is reports whether the piece has any of some traits.
func (p *Piece) Is(traits Traits) bool { return p.Traits&traits != 0 }

// Number returns the piece's number within its shape.
func (p *Piece) Number() int32 { return int32(p.Key & (1<<shape.NumberBits - 1)) }

// PartOf returns the index of a piece's part.
func (s *Store) PartOf(piece *Piece) int32 {
	if !piece.Is(Parted) {
		return 0
	}
	m, _ := s.Defs[piece.Body].Shape.Member(piece.Number())
	return m.Index
}

// PiecesOf yields a body's pieces, in no set order. The loop may drop the one that it is given.
func (s *Store) PiecesOf(id int32) func(yield func(piece int32) bool) {
	return func(yield func(int32) bool) {
		for p := s.Bodies[id].FirstPiece; p != slot.None; p = s.Pieces[p].Next {
			if !yield(p) {
				return
			}
		}
	}
}

// FirstBody returns the body of the first in a list of pieces, and how many in a row are that body's.
func (s *Store) FirstBody(length int, piece func(index int) int32) (id int32, count int) {
	for id = s.Pieces[piece(0)].Body; count < length && s.Pieces[piece(count)].Body == id; {
		count++
	}
	return id, count
}

// piecesFor returns how many pieces a definition has under the rule.
func (s *Store) piecesFor(def *Def) int {
	if def.Off {
		return 0
	}
	return def.Shape.Count(s.Rules.Boxes)
}

func (s *Store) compound(def *Def) bool {
	return s.piecesFor(def) > 1 || def.HasCenter || def.Shape.Grid != nil
}

// Refits reports whether a body's pieces can serve for a definition, and so keep their pairs.
func (s *Store) Refits(id int32, def *Def) bool {
	have := 0
	for p := range s.PiecesOf(id) {
		piece := &s.Pieces[p]
		m, found := def.Shape.Member(piece.Number())
		if !found || m.Index != s.PartOf(piece) || s.Rules.Boxes && !m.Leads() || piece.Compound != s.compound(def) ||
			piece.Sensor != (def.Sensor || m.Part.Sensor) || piece.Is(SensorPart) != m.Part.Sensor {
			return false
		}
		have++
	}
	return have == s.piecesFor(def)
}

// FitPieces fits a body's pieces to its definition, its pose and the rule, and makes them if it has none.
func (s *Store) FitPieces(id int32) {
	body, def := &s.Bodies[id], &s.Defs[id]
	if body.FirstPiece == slot.None && !def.Off {
		last := int32(slot.None)
		for m := range def.Shape.Members(s.Rules.Boxes) {
			last = s.newPiece(id, &m, last)
		}
	}
	pivot := s.Pivot(id)
	body.Cached, body.Disturbed, body.offCentre = PoseAt(body.Center, body.Angle), true, pivot != geom.Vec{}
	body.Reach, body.Extent, body.Core = 0, 0, math.MaxFloat32
	if grid := def.Shape.Grid; grid != nil {
		body.Reach, body.Extent = float32(grid.Extent()), float32(grid.Extent())
	}
	for i := range def.Shape.Pieces {
		piece := &def.Shape.Pieces[i]
		for _, face := range piece.Polygon.Faces {
			distance := face.Corner.Sub(pivot).Len()
			body.Reach, body.Extent = max(body.Reach, float32(distance)), max(body.Extent, float32(distance+piece.Radius()))
		}
	}
	for p := range s.PiecesOf(id) {
		piece := &s.Pieces[p]
		if s.fitPiece(p); !piece.Is(SensorPart) {
			body.Core = min(body.Core, piece.Core)
		}
		// A grid has one tile to a spot, so it is no crowd.
		if s.Flags[id]&Placed != 0 && !piece.Is(Tiled) || piece.Is(SeesSensors) && s.Search.Aside(p) {
			s.Arrivals = append(s.Arrivals, p)
		}
	}
	s.Flags[id] |= Reboxed
	s.TouchBody(id)
}

// fitPiece gives a piece its part's settings, and a box where its body is.
func (s *Store) fitPiece(p int32) {
	piece := &s.Pieces[p]
	body := &s.Bodies[piece.Body]
	s.TouchPiece(p)
	s.dress(piece)
	piece.Bounds, piece.Core = s.TurnedBounds(piece, body.Cached.Facing), float32(piece.Shape.Core)
	if size := piece.Bounds.Size(); s.Rules.Boxes {
		piece.Core = float32(min(size.X, size.Y) / 2)
	}
	s.giveHull(p)
	if piece.Wall {
		s.placeFrame(p)
	}
	s.Search.Set(p, piece.Bounds.Translate(body.Center).Grow(s.Tol.BoxMargin+s.Tol.BoxPadding))
}

// dress gives a piece its shape, and each setting of its part, or else of its body, or else of the world.
func (s *Store) dress(piece *Piece) {
	def := &s.Defs[piece.Body]
	m, _ := def.Shape.Member(piece.Number())
	piece.Shape, piece.Pivot = m.Piece, def.Weight.Center.Sub(m.Offset)
	piece.Layer, piece.Mask, piece.OneWay = def.Layer, def.Mask, piece.Wall && def.OneWay != geom.Vec{}
	if m.Part.HasLayer {
		piece.Layer = m.Part.Layer
	}
	if m.Part.HasMask {
		piece.Mask = m.Part.Mask
	}
	piece.Rolling = float32(def.RollingResistance)
	piece.Grip = float32(math.Sqrt(firstGiven(m.Part.Friction, def.Friction, s.Rules.Friction)))
	piece.Restitution = float32(firstGiven(m.Part.Restitution, def.Restitution, s.Rules.Restitution))
	when := func(is bool, trait Traits) Traits { return trait * Traits(kernel.Bit(is)) }
	piece.Traits = when(def.Shape.Parts != nil, Parted) | when(def.Shape.Grid != nil, Tiled) | when(m.Part.Sensor, SensorPart) |
		when(piece.Sensor && (def.SeesSensors || m.Part.SeesSensors), SeesSensors) | when(def.Group != 0, Grouped) |
		when(piece.Sensor && def.Region != nil, InRegion)
}

func firstGiven(parts, bodys, worlds float64) float64 {
	switch {
	case parts >= 0:
		return parts
	case bodys >= 0:
		return bodys
	}
	return worlds
}

// newPiece lists a piece after another of its body, or first after slot.None. It is then to be fitted.
func (s *Store) newPiece(id int32, m *shape.Member, after int32) int32 {
	p, isNew := s.pieceSlots.Take()
	if isNew {
		s.Pieces, s.Placings = slot.Extend(s.Pieces), slot.Extend(s.Placings)
	}
	def, link := &s.Defs[id], s.linkAfter(id, after)
	s.Placings[p], s.Pieces[p] = kernel.Placing{}, Piece{
		Key: s.Roster.Entry(id).Key()<<shape.NumberBits | uint64(m.Number), Body: id, Next: *link, previous: after,
		Wall: s.Bodies[id].Kind != Dynamic, Compound: s.compound(def), Sensor: def.Sensor || m.Part.Sensor,
	}
	if *link != slot.None {
		s.Pieces[*link].previous = p
		s.TouchPiece(*link)
	}
	s.pieceLedger.Pin(p, s.pins(id))
	*link, s.Sensors = p, s.Sensors+kernel.Bit(s.Pieces[p].Sensor)
	return p
}

// linkAfter returns, to be changed, what names the piece after another. The caller touches the body.
func (s *Store) linkAfter(id, piece int32) *int32 {
	if piece == slot.None {
		return &s.Bodies[id].FirstPiece
	}
	s.TouchPiece(piece)
	return &s.Pieces[piece].Next
}

// DropPieces takes away a body's pieces, which have no pairs left.
func (s *Store) DropPieces(id int32) {
	for p := range s.PiecesOf(id) {
		s.dropPiece(p)
	}
}

func (s *Store) dropPiece(p int32) {
	piece := &s.Pieces[p]
	if *s.linkAfter(piece.Body, piece.previous) = piece.Next; piece.Next != slot.None {
		s.Pieces[piece.Next].previous = piece.previous
		s.TouchPiece(piece.Next)
	}
	s.pieceLedger.Pin(p, -s.pins(piece.Body))
	s.Search.Remove(p)
	s.pieceSlots.Release(p)
	s.Sensors -= kernel.Bit(piece.Sensor)
	piece.Shape, piece.Hulled = nil, false
}

// Convex returns the piece about its body's centre, unturned.
func (p *Piece) Convex() geom.Convex { return p.Shape.Translate(p.Pivot.Neg()) }

// TurnedBounds returns a piece's bounds about its body's centre, if the body faced a direction.
func (s *Store) TurnedBounds(piece *Piece, facing geom.Vec) geom.Rect {
	if s.Rules.Boxes {
		return piece.Shape.Own.Bounds(facing).Translate(piece.Pivot.Turn(facing).Neg())
	}
	return piece.Convex().Turn(facing).Bounds()
}

// BoundsFacing is TurnedBounds, without the work where the body faces as it is cached.
func (s *Store) BoundsFacing(piece *Piece, facing geom.Vec) geom.Rect {
	if facing == s.Bodies[piece.Body].Cached.Facing {
		return piece.Bounds
	}
	return s.TurnedBounds(piece, facing)
}

// Polygon returns a piece with its body's centre at a point and facing a direction, in the memory of faces.
func (s *Store) Polygon(piece *Piece, facing, center geom.Vec, faces []narrow.Face) narrow.Polygon {
	if s.Rules.Boxes {
		return narrow.OfBox(s.BoundsFacing(piece, facing).Translate(center), faces)
	}
	return piece.Shape.Polygon.Placed(facing, center.Sub(piece.Pivot.Turn(facing)), faces)
}

// Middle returns the centre of a piece's core about its body's centre.
func (s *Store) Middle(piece *Piece, facing geom.Vec) geom.Vec {
	if s.Rules.Boxes {
		return piece.Bounds.Center()
	}
	return piece.Shape.Centroid.Sub(piece.Pivot).Turn(facing)
}

// SurfaceMove returns how far a motion from a pose moves a wall's surface near a point of the world.
func (s *Store) SurfaceMove(wall *Piece, from *Pose, m Motion, near geom.Vec) geom.Vec {
	if m.Turn == 0 {
		return m.Move
	}
	offset := near.Sub(from.Center)
	if !s.Rules.Boxes {
		return m.Move.Add(offset.Perp().Scale(m.Turn))
	}
	// A box does not turn: its sides move in and out.
	now, next := s.BoundsFacing(wall, from.Facing), s.TurnedBounds(wall, geom.Direction(from.Angle+m.Turn))
	growth, upper, middle := next.Min.Sub(now.Min), next.Max.Sub(now.Max), now.Center()
	if offset.X > middle.X {
		growth.X = upper.X
	}
	if offset.Y > middle.Y {
		growth.Y = upper.Y
	}
	return m.Move.Add(growth)
}

// giveHull lets the kernel handle a piece if it can. Pieces of one shape share a hull.
func (s *Store) giveHull(p int32) {
	piece := &s.Pieces[p]
	if piece.Hulled = false; piece.Wall || piece.Sensor || s.Rules.Custom != nil || float64(s.Bodies[piece.Body].Reach) > s.Tol.HullReach {
		return
	}
	var room [kernel.MaxCorners]narrow.Face
	polygon := narrow.OfBox(piece.Bounds, room[:])
	if !s.Rules.Boxes {
		polygon = s.Polygon(piece, geom.V(1, 0), geom.Vec{}, room[:])
	}
	if len(polygon.Faces) > kernel.MaxCorners {
		return
	}
	var hull kernel.Hull
	for i := range kernel.MaxCorners {
		face := polygon.Faces[0]
		if i < len(polygon.Faces) {
			face = polygon.Faces[i]
		}
		hull.Corners[i], hull.Normals[i] = kernel.Narrow(face.Corner), kernel.Narrow(face.Normal)
	}
	if len(s.Hulls) > 2*len(s.Pieces)+64 {
		s.dropUnusedHulls()
	}
	placing := &s.Placings[p]
	placing.Hull, placing.Corners, placing.Radius, piece.Hulled = s.internHull(&hull), int32(len(polygon.Faces)), float32(polygon.Radius), true
}

// internHull only ever appends to the hulls, so snapshots can share them.
func (s *Store) internHull(hull *kernel.Hull) int32 {
	index, known := s.hullIndex[*hull]
	if !known {
		index = int32(len(s.Hulls))
		s.Hulls, s.hullIndex[*hull] = append(s.Hulls, *hull), index
	}
	return index
}

func (s *Store) dropUnusedHulls() {
	old := s.Hulls
	s.Hulls = nil
	clear(s.hullIndex)
	for p := range s.Placings {
		if s.Pieces[p].Hulled {
			s.Placings[p].Hull = s.internHull(&old[s.Placings[p].Hull])
			s.TouchPiece(int32(p))
		}
	}
}
