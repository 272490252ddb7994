package broad

import (
	"cmp"
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Touching appends to ids, once each and in no set order, the IDs whose boxes touch area. Like Along
// it changes nothing, so many may run at once.
func (s *Search) Touching(ids []int32, area geom.Rect) []int32 {
	first := len(ids)
	ids = s.entriesIn(ids, area)
	for i, entry := range ids[first:] {
		ids[first+i] = s.grid.entries.ID[entry]
	}
	return ids
}

func (s *Search) entriesIn(found []int32, area geom.Rect) []int32 {
	const farthest = 1e14 // keeps the cells' numbers within an int64
	box, g := boxOf(area), &s.grid
	for side, at := range box {
		if math.Abs(at) > farthest {
			box[side] = math.Copysign(farthest, at)
		}
	}
	var hits [64 + kernel.BoxStride]int32
	numbered := g.entries
	numbered.ID = g.numbers
	// Two rows may share buckets, so with a level given only the boxes of its one row count.
	collect := func(lo, hi int, l *level, row int64) {
		for ; lo < hi; lo += 64 {
			for _, entry := range hits[:s.settings.Kernels.Overlapping(&box, &numbered, lo, min(hi, lo+64), hits[:])] {
				if l == nil || l.index(numbered.MinY[entry]) == row {
					found = append(found, entry)
				}
			}
		}
	}
	for i := range g.levels {
		l := &g.levels[i]
		if l.hi-l.lo <= 2*kernel.BoxStride {
			collect(l.lo, l.hi, nil, 0)
			continue
		}
		w := l.window(&box)
		if l.covers(w) {
			collect(l.lo, l.hi, nil, 0)
			continue
		}
		for row := w.top; row <= w.bottom; row++ {
			lo, hi, wrapped := g.row(l, w.left, w.right, row)
			if collect(lo, hi, l, row); wrapped > l.lo {
				collect(l.lo, wrapped, l, row)
			}
		}
	}
	collect(g.sorted, g.count, nil, 0)
	return found
}

// Meeting is a box on a path, and the share of the path that is gone before it.
type Meeting struct {
	ID   int32
	Time float64
}

// Along appends to met, soonest first, the boxes in area that a box meets on a path.
func (s *Search) Along(met []Meeting, mover geom.Rect, path geom.Vec, area geom.Rect) []Meeting {
	var room [64]int32
	// No motion along an axis counts as a very slow one, which spares the special case.
	const slowest = 1e-200
	e := &s.grid.entries
	per := geom.V(1/(path.X+math.Copysign(slowest, path.X)), 1/(path.Y+math.Copysign(slowest, path.Y)))
	nearX, farX, nearY, farY := e.MinX, e.MaxX, e.MinY, e.MaxY
	front, back := mover.Max, mover.Min
	if per.X < 0 {
		nearX, farX, front.X, back.X = farX, nearX, back.X, front.X
	}
	if per.Y < 0 {
		nearY, farY, front.Y, back.Y = farY, nearY, back.Y, front.Y
	}
	for _, entry := range s.entriesIn(room[:0], area) {
		time := max((nearX[entry]-front.X)*per.X, (nearY[entry]-front.Y)*per.Y)
		if time > min((farX[entry]-back.X)*per.X, (farY[entry]-back.Y)*per.Y) {
			continue
		}
		met = append(met, Meeting{e.ID[entry], time})
	}
	slices.SortFunc(met, func(a, b Meeting) int { return cmp.Compare(a.Time, b.Time) })
	return met
}

// rebuilt returns a search of the same boxes with every one of them sorted in.
func (s *Search) rebuilt() *Search {
	fresh, settings := &Search{Boxes: s.Clone()}, s.settings
	settings.Pool = workers.New(1)
	fresh.Configure(settings)
	return fresh
}

// Comparisons yields the pairs of IDs that a search from scratch would compare.
func (s *Search) Comparisons(yield func(a, b int32) bool) {
	fresh, wanted := s.rebuilt(), true
	fresh.scanners[0].watch = func(id int32, lo, hi int) {
		for ; wanted && lo < hi; lo++ {
			wanted = yield(id, fresh.grid.entries.ID[lo])
		}
	}
	if s.settings.AllPairs {
		fresh.searchEveryPair(0, 0, (fresh.grid.count+1)/2)
	} else {
		fresh.searchWholeGrid(0, 0, fresh.grid.count)
	}
}

// Cells yields the cells that a grid built now would use, each with its number of boxes.
func (s *Search) Cells(yield func(cell geom.Rect, boxes int) bool) {
	g := &s.rebuilt().grid
	for _, l := range g.levels {
		var corners []geom.Vec
		load := map[geom.Vec]int{}
		for entry := l.lo; entry < l.hi; entry++ {
			corner := geom.V(float64(l.index(g.entries.MinX[entry])), float64(l.index(g.entries.MinY[entry]))).Scale(l.cell)
			if load[corner]++; load[corner] == 1 {
				corners = append(corners, corner)
			}
		}
		for _, corner := range corners {
			if !yield(geom.Rect{Min: corner, Max: corner.Add(geom.V(l.cell, l.cell))}, load[corner]) {
				return
			}
		}
	}
}
