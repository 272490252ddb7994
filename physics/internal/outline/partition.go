package outline

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
)

var errTooThin = errors.New("outline all but touches itself, and cannot be split")

// edge runs from one corner of a polygon to another, by their indices.
type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// partition is a polygon cut along diagonals. Each piece is a ring of edges by rising angle, so a
// diagonal belongs to one piece and its reverse to the neighbour.
type partition struct {
	polygon
	diagonals []edge
	// before and after give the corner that comes before an edge in its piece, and the one after it.
	before, after map[edge]int
}

// triangulate cuts off one corner after another, always where the cut is shortest.
func triangulate(whole polygon) (*partition, error) {
	n := len(whole.corners)
	p := &partition{polygon: whole, before: make(map[edge]int, 3*n), after: make(map[edge]int, 3*n)}
	ring := make([]int, n)
	for i := range ring {
		ring[i] = i
	}
	cuts := make([]float64, n)
	for i := range cuts {
		cuts[i] = p.cutLength(ring, i)
	}
	for len(ring) > 3 {
		shortest := slices.Min(cuts)
		if math.IsInf(shortest, 1) {
			return nil, errTooThin
		}
		i := slices.Index(cuts, shortest)
		a, b, c := around(ring, i)
		p.setTriangle(a, b, c)
		p.diagonals = append(p.diagonals, edge{a, c})
		ring, cuts = slices.Delete(ring, i, i+1), slices.Delete(cuts, i, i+1)
		for _, neighbour := range [...]int{(i + len(ring) - 1) % len(ring), i % len(ring)} {
			cuts[neighbour] = p.cutLength(ring, neighbour)
		}
	}
	p.setTriangle(around(ring, 1))
	return p, nil
}

func around(ring []int, i int) (before, at, after int) {
	return ring[(i+len(ring)-1)%len(ring)], ring[i], ring[(i+1)%len(ring)]
}

// cutLength returns the length of the diagonal that cuts ring[i] off, or infinity if it would not
// run inside the ring.
func (p *partition) cutLength(ring []int, i int) float64 {
	before, at, after := around(ring, i)
	a, b, c := p.corners[before], p.corners[at], p.corners[after]
	if p.bend(a, b, c) <= 0 {
		return math.Inf(1)
	}
	for _, other := range ring {
		point := p.corners[other]
		if other != before && other != at && other != after &&
			p.bend(c, a, point) >= 0 && p.bend(a, b, point) >= 0 && p.bend(b, c, point) >= 0 {
			return math.Inf(1)
		}
	}
	return c.Sub(a).Len()
}

func (p *partition) setTriangle(a, b, c int) {
	p.link(a, b, c)
	p.link(b, c, a)
	p.link(c, a, b)
}

// link makes a, b and c follow each other in a piece.
func (p *partition) link(a, b, c int) {
	p.after[edge{a, b}], p.before[edge{b, c}] = c, a
}

func (p *partition) convexAt(a, b, c int) int {
	return p.bend(p.corners[a], p.corners[b], p.corners[c])
}

// fatten flips diagonals until no flip widens the sharpest angle of the two triangles beside it,
// which is the Delaunay triangulation. A flip only ever widens angles, so this ends.
//
//	   c            c
//	 /   \        / | \
//	a-----b  =>  a  |  b
//	 \   /        \ | /
//	   d            d
func (p *partition) fatten() {
	index := make(map[edge]int, len(p.diagonals))
	for i, diagonal := range p.diagonals {
		index[diagonal] = i
	}
	for queue := slices.Clone(p.diagonals); len(queue) > 0; queue = queue[1:] {
		i, ok := index[queue[0]]
		if !ok {
			continue
		}
		a, b := queue[0].from, queue[0].to
		c, d := p.after[edge{a, b}], p.after[edge{b, a}]
		if p.convexAt(c, a, d) <= 0 || p.convexAt(d, b, c) <= 0 ||
			min(p.fatness(c, a, d), p.fatness(d, b, c)) <= 1.001*min(p.fatness(a, b, c), p.fatness(b, a, d)) {
			continue
		}
		p.setTriangle(c, a, d)
		p.setTriangle(d, b, c)
		delete(index, queue[0])
		p.diagonals[i], index[edge{c, d}] = edge{c, d}, i
		for _, side := range [...]edge{{c, a}, {a, d}, {d, b}, {b, c}} {
			queue = append(queue, side, side.reversed())
		}
	}
}

// fatness returns the sine of a triangle's sharpest angle.
func (p *partition) fatness(a, b, c int) float64 {
	ab, bc, ca := p.corners[b].Sub(p.corners[a]), p.corners[c].Sub(p.corners[b]), p.corners[a].Sub(p.corners[c])
	x, y, z := ab.Len(), bc.Len(), ca.Len()
	return ab.Cross(bc) / max(x*y, y*z, z*x)
}

// merge removes every diagonal whose two pieces make a convex one, the longest first so that the
// cuts that stay are short (Hertel and Mehlhorn's method).
func (p *partition) merge() {
	length := func(e edge) float64 { return p.corners[e.to].Sub(p.corners[e.from]).Len() }
	slices.SortStableFunc(p.diagonals, func(a, b edge) int { return cmp.Compare(length(b), length(a)) })
	var kept []edge
	for _, cut := range p.diagonals {
		back := cut.reversed()
		if p.convexAt(p.before[cut], cut.from, p.after[back]) < 0 || p.convexAt(p.before[back], cut.to, p.after[cut]) < 0 {
			kept = append(kept, cut)
			continue
		}
		p.link(p.before[cut], cut.from, p.after[back])
		p.link(p.before[back], cut.to, p.after[cut])
	}
	p.diagonals = kept
}

// pieces walks round each piece once.
func (p *partition) pieces() ([]geom.Convex, error) {
	starts := []edge{{0, 1}}
	for _, cut := range p.diagonals {
		starts = append(starts, cut, cut.reversed())
	}
	var pieces []geom.Convex
	walked := make(map[edge]bool, len(p.after))
	for _, e := range starts {
		if walked[e] {
			continue
		}
		ring := polygon{tolerance: p.tolerance}
		for ; !walked[e]; e = (edge{e.to, p.after[e]}) {
			walked[e] = true
			ring.corners = append(ring.corners, p.corners[e.from])
		}
		ring.dropStraight()
		piece, err := geom.NewConvex(ring.corners, 0)
		if err != nil {
			return nil, errTooThin
		}
		pieces = append(pieces, piece)
	}
	return pieces, nil
}
