package broad

import (
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Touching appends to ids, once each and in no set order, the IDs whose boxes touch area. It
// changes nothing, so many may run at once.
func (s *Search) Touching(ids []int32, area geom.Rect) []int32 {
	const farthest = 1e15 // keeps the cells' numbers within an int64
	box, g := boxOf(area), &s.grid
	for side := range box {
		box[side] = max(-farthest, min(box[side], farthest))
	}
	var hits [64 + kernel.BoxStride]int32
	// Two rows may share buckets, so with a level given only the boxes of its one row count.
	collect := func(lo, hi int, l *level, row int64) {
		for ; lo < hi; lo += 64 {
			for _, id := range hits[:s.settings.Kernels.Overlapping(&box, &g.entries, lo, min(hi, lo+64), hits[:])] {
				if l == nil || l.index(s.now[id][1]) == row {
					ids = append(ids, id)
				}
			}
		}
	}
	for i := range g.levels {
		l := &g.levels[i]
		w := l.window(&box)
		if l.covers(w) {
			collect(l.lo, l.hi, nil, 0)
			continue
		}
		for row := w.top; row <= w.bottom; row++ {
			lo, hi, wrapped := g.row(l, w.left, w.right, row)
			collect(lo, hi, l, row)
			collect(l.lo, wrapped, l, row)
		}
	}
	collect(g.sorted, g.count, nil, 0)
	return ids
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
