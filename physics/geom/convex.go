package geom

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Convex is a convex shape in a place: every point within a radius of a convex polygon. One corner
// and a radius make a circle, two a capsule, and three or more a polygon, sharp or rounded.
//
// A Convex is a small immutable value. Moving or turning it allocates nothing. The zero Convex has
// no corners and touches nothing.
type Convex struct {
	form   *form
	offset Vec
	turn   Vec
}

// form is what all placings of one Convex share.
type form struct {
	corners, normals []Vec
	radius           float64
}

// straightness is the sine of the smallest bend that counts as a corner.
const straightness = 1e-9

// NewConvex returns the shape within radius of the polygon with the given corners. They may come
// in either winding; repeated corners and corners on a straight edge are dropped. It is an error
// if a number is not finite, or the outline is not convex or has neither area nor radius.
func NewConvex(corners []Vec, radius float64) (Convex, error) {
	if !(radius >= 0 && radius <= math.MaxFloat64) {
		return Convex{}, fmt.Errorf("radius is %v, want a finite number of 0 or more", radius)
	}
	if i := slices.IndexFunc(corners, func(v Vec) bool { return !v.Finite() }); i >= 0 {
		return Convex{}, fmt.Errorf("corner %d is %v, want finite numbers", i, corners[i])
	}
	kept := trueCorners(corners)
	if len(kept) == 0 || len(kept) < 3 && radius == 0 {
		return Convex{}, errors.New("outline has no area")
	}
	if len(kept) >= 3 && kept[1].Sub(kept[0]).Cross(kept[2].Sub(kept[1])) < 0 {
		slices.Reverse(kept)
	}
	normals := make([]Vec, len(kept))
	for i, corner := range kept {
		normals[i] = corner.Sub(kept[(i+1)%len(kept)]).Unit().Perp()
	}
	if len(kept) >= 3 && !turnsOnce(normals) {
		return Convex{}, errors.New("outline is not convex")
	}
	return Convex{form: &form{kept, normals, radius}, turn: Vec{1, 0}}, nil
}

// trueCorners returns the corners at which the outline changes direction.
func trueCorners(corners []Vec) []Vec {
	distinct := slices.Compact(slices.Clone(corners))
	if n := len(distinct); n > 1 && distinct[0] == distinct[n-1] {
		distinct = distinct[:n-1]
	}
	kept := make([]Vec, 0, len(distinct))
	for i, corner := range distinct {
		in := corner.Sub(distinct[(i+len(distinct)-1)%len(distinct)]).Unit()
		out := distinct[(i+1)%len(distinct)].Sub(corner).Unit()
		if in.Dot(out) <= 0 || math.Abs(in.Cross(out)) > straightness {
			kept = append(kept, corner)
		}
	}
	return kept
}

// turnsOnce reports whether the normals keep turning one way and go round once, unlike a star's.
func turnsOnce(normals []Vec) bool {
	rounds := 0
	for i, normal := range normals {
		next := normals[(i+1)%len(normals)]
		if !(normal.Cross(next) > 0) {
			return false
		}
		if normal.Y < 0 && next.Y >= 0 {
			rounds++
		}
	}
	return rounds == 1
}

// Len returns the number of corners.
func (c Convex) Len() int {
	if c.form == nil {
		return 0
	}
	return len(c.form.corners)
}

// Radius returns how far the shape reaches beyond its polygon.
func (c Convex) Radius() float64 {
	if c.form == nil {
		return 0
	}
	return c.form.radius
}

// Corner returns corner i, counted round the shape by rising angle and modulo Len.
func (c Convex) Corner(i int) Vec {
	if c.form == nil {
		return Vec{}
	}
	return c.form.corners[c.wrap(i)].Turn(c.turn).Add(c.offset)
}

// Normal returns the outward unit normal of the edge from corner i to the next. A circle has no
// edge, and its normal is the zero Vec.
func (c Convex) Normal(i int) Vec {
	if c.form == nil {
		return Vec{}
	}
	return c.form.normals[c.wrap(i)].Turn(c.turn)
}

func (c Convex) wrap(i int) int {
	n := len(c.form.corners)
	if uint(i) < uint(n) {
		return i
	}
	return (i%n + n) % n
}

// Translate returns c moved by offset.
func (c Convex) Translate(offset Vec) Convex {
	c.offset = c.offset.Add(offset)
	return c
}

// Rotate returns c turned about the origin.
func (c Convex) Rotate(angle float64) Convex { return c.Turn(Direction(angle)) }

// Turn returns c turned about the origin by the angle of the unit vector by: see Vec.Turn.
func (c Convex) Turn(by Vec) Convex {
	c.offset, c.turn = c.offset.Turn(by), c.turn.Turn(by)
	return c
}

// Place returns c turned by the pose's angle and then moved to its position.
func (c Convex) Place(pose Pose) Convex { return c.Rotate(pose.Angle).Translate(pose.Position) }

// Shadow returns the stretch that c covers along the unit vector axis.
func (c Convex) Shadow(axis Vec) (from, to float64) {
	if c.form == nil {
		return 0, 0
	}
	local := axis.Turn(Vec{c.turn.X, -c.turn.Y})
	from, to = math.Inf(1), math.Inf(-1)
	for _, corner := range c.form.corners {
		along := corner.Dot(local)
		from, to = min(from, along), max(to, along)
	}
	shift := c.offset.Dot(axis)
	return from - c.form.radius + shift, to + c.form.radius + shift
}

// Bounds returns the smallest level box round c.
func (c Convex) Bounds() Rect {
	left, right := c.Shadow(Vec{1, 0})
	top, bottom := c.Shadow(Vec{0, 1})
	return Rect{Vec{left, top}, Vec{right, bottom}}
}

// Contains reports whether point is inside c or on its edge.
func (c Convex) Contains(point Vec) bool {
	inside := c.Len() >= 3
	for i := range c.Len() {
		offset, edge := point.Sub(c.Corner(i)), c.Corner(i+1).Sub(c.Corner(i))
		inside = inside && offset.Dot(c.Normal(i)) <= 0
		if along := offset.Dot(edge); along > 0 {
			offset = offset.Sub(edge.Scale(min(1, along/edge.Dot(edge))))
		}
		if offset.Len() <= c.form.radius {
			return true
		}
	}
	return inside
}
