// Package outline turns a polygon as people write it into convex pieces. It cuts the polygon into
// triangles, makes those as fat as it can, and merges them while they stay convex.
package outline

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
)

const (
	// MaxCorners is the most that a polygon and its holes have together.
	MaxCorners = 16384
	// MaxPieceCorners bounds the work of a collision, which grows with the corners of both pieces.
	MaxPieceCorners = 1024
	// maxPlainCorners bounds the work of clipping ears, which grows with the square of the corners.
	maxPlainCorners = 1024
	// maxCoordinate keeps products of coordinates finite.
	maxCoordinate = 1e100
	// rounding is how far a computed corner may be off, as a share of the largest coordinate.
	rounding = 1e-13
	// straightness is the sine of the smallest bend that counts as a corner. It is a little more
	// than geom's, so that geom keeps every corner that is kept here.
	straightness = 2e-9
)

var errNoArea = errors.New("outline has no area")

// Split returns convex pieces that cover the polygon exactly and do not overlap: one piece if it is
// convex and has no more than MaxPieceCorners. The polygon may touch itself, but not cross itself.
// Winding, the choice of first corner, repeated corners and corners on a straight edge make no
// difference to the result.
func Split(corners []geom.Vec) ([]geom.Convex, error) {
	whole, err := tidy(corners)
	if err != nil {
		return nil, err
	}
	if pieces, ok := whole.splitPlain(); ok {
		return pieces, nil
	}
	cut, err := triangulateRegion(whole, nil)
	if err != nil {
		return nil, err
	}
	cut.merge()
	return cut.pieces()
}

// Plain reports whether a polygon has at most 1,024 corners and does not touch itself, which is
// what version 1 of the scene format can hold.
func Plain(corners []geom.Vec) bool {
	whole, err := tidy(corners)
	if err != nil {
		return false
	}
	_, ok := whole.splitPlain()
	return ok
}

// splitPlain splits a plain polygon by clipping ears. Stored scenes and replays depend on the very
// pieces that this gives, so the sweep, which would give others, takes only what this can't.
func (p *polygon) splitPlain() ([]geom.Convex, bool) {
	if len(p.corners) > maxPlainCorners {
		return nil, false
	}
	if piece, err := geom.NewConvex(p.corners, 0); err == nil {
		return []geom.Convex{piece}, true
	}
	if !p.simple() {
		return nil, false
	}
	cut, ok := clipEars(*p)
	if !ok {
		return nil, false
	}
	cut.fatten(math.MaxInt)
	cut.merge()
	pieces, err := cut.pieces()
	return pieces, err == nil
}

// polygon is a ring of corners, with the distance below which two places are the same.
type polygon struct {
	corners   []geom.Vec
	tolerance float64
}

// tidy returns the true corners by rising angle, starting with the leftmost.
func tidy(corners []geom.Vec) (polygon, error) {
	largest := 0.0
	for i, corner := range corners {
		largest = max(largest, math.Abs(corner.X), math.Abs(corner.Y))
		if !corner.Finite() {
			return polygon{}, fmt.Errorf("corner %d is %s, want finite numbers", i, place(corner))
		}
		if largest > maxCoordinate {
			return polygon{}, fmt.Errorf("corner %d is %s, too far from the origin", i, place(corner))
		}
	}
	p := polygon{slices.Clone(corners), largest * rounding}
	p.dropRepeated()
	p.dropStraight()
	if p.flat() {
		return polygon{}, errNoArea
	}

	first := slices.Index(p.corners, slices.MinFunc(p.corners, func(a, b geom.Vec) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	}))
	p.corners = slices.Concat(p.corners[first:], p.corners[:first])
	// The leftmost corner is on the hull, so the way it bends is a plain outline's winding.
	if p.bend(p.at(-1), p.at(0), p.at(1)) < 0 {
		slices.Reverse(p.corners[1:])
	}
	return p, nil
}

// at returns corner i, where -1 is the last and the count of corners is the first again.
func (p *polygon) at(i int) geom.Vec { return p.corners[(i+len(p.corners))%len(p.corners)] }

// bend returns 1 if the path from a over b to c bends as a convex outline does, -1 if it bends the
// other way, and 0 if the three are in line.
func (p *polygon) bend(a, b, c geom.Vec) int {
	in, out := b.Sub(a), c.Sub(b)
	cross, before, after := in.Cross(out), in.Len(), out.Len()
	if math.Abs(cross) <= max(straightness*before*after, p.tolerance*max(before, after)) {
		return 0
	}
	return cmp.Compare(cross, 0)
}

func (p *polygon) dropRepeated() {
	same := func(a, b geom.Vec) bool { return a.Sub(b).Len() <= p.tolerance }
	p.corners = slices.CompactFunc(p.corners, same)
	for len(p.corners) > 1 && same(p.at(0), p.at(-1)) {
		p.corners = p.corners[:len(p.corners)-1]
	}
}

// dropStraight judges all corners before it drops any, so that their order does not matter.
func (p *polygon) dropStraight() {
	kept := make([]geom.Vec, 0, len(p.corners))
	for i, corner := range p.corners {
		before, after := p.at(i-1), p.at(i+1)
		if corner.Sub(before).Dot(after.Sub(corner)) <= 0 || p.bend(before, corner, after) != 0 {
			kept = append(kept, corner)
		}
	}
	p.corners = kept
}

// flat reports whether all corners are in one line.
func (p *polygon) flat() bool {
	for i, corner := range p.corners {
		if p.bend(p.at(i-1), corner, p.at(i+1)) != 0 {
			return false
		}
	}
	return true
}

// simple reports whether no two edges meet anywhere but at the corner between them.
func (p *polygon) simple() bool {
	n := len(p.corners)
	for i := range n {
		a, b := p.at(i), p.at(i+1)
		around := geom.Rect{Min: a, Max: a}.Union(geom.Rect{Min: b, Max: b}).Grow(p.tolerance)
		for j := i + 2; j < i+n; j++ {
			c, d := p.at(j), p.at(j+1)
			if !around.Intersects(geom.Rect{Min: c, Max: c}.Union(geom.Rect{Min: d, Max: d})) {
				continue
			}
			sideOfC := p.bend(a, b, c)
			if sideOfC*p.bend(a, b, d) < 0 && p.bend(c, d, a)*p.bend(c, d, b) < 0 || sideOfC == 0 && around.Contains(c) {
				return false
			}
		}
	}
	return true
}

// winding returns 1 if the corners go round their area by rising angle, and otherwise -1.
func (p *polygon) winding() int {
	area := 0.0
	for i, corner := range p.corners {
		area += corner.Sub(p.corners[0]).Cross(p.at(i + 1).Sub(p.corners[0]))
	}
	if area < 0 {
		return -1
	}
	return 1
}

func place(v geom.Vec) string { return fmt.Sprintf("(%.8g, %.8g)", v.X, v.Y) }
