// Package broad finds the pairs of boxes that touch, through a grid or by trying every pair.
//
// Both ways report the same thing, in the same order: the pairs that touch now and did not at the
// last search. That is why the choice changes nothing but the speed.
package broad

import (
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Rank orders the two boxes of a pair: the lower rank comes first, and then the lower ID.
type Rank uint8

// Wall is the rank of boxes that never pair with each other.
const Wall Rank = math.MaxUint8

// Key is a pair of IDs. Keys sort by their first ID.
type Key uint64

// KeyOf returns the key of a pair whose IDs are in their right order.
func KeyOf(a, b int32) Key { return Key(a)<<32 | Key(b) }

// IDs returns the pair's two IDs.
func (k Key) IDs() (a, b int32) { return int32(k >> 32), int32(uint32(k)) }

var nowhere = kernel.Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

// Settings choose how a Search works.
type Settings struct {
	AllPairs bool
	// CellSize is 0 to have it follow the boxes' sizes.
	CellSize float64
	Kernels  kernel.Set
	Pool     *workers.Pool
	// Meets reports whether a pair is wanted. It is called from all threads.
	Meets func(a, b int32) bool
}

// tracked is an ID's box now and at the last search. The two share a cache line.
type tracked struct{ now, searched kernel.Box }

// Boxes is all that a Search remembers. The rest of it can be rebuilt.
type Boxes struct {
	boxes        []tracked
	ranks        []Rank
	moved, aside []bool
	asideCount   int
}

// Clone returns a copy that shares nothing.
func (b *Boxes) Clone() Boxes {
	return Boxes{slices.Clone(b.boxes), slices.Clone(b.ranks), slices.Clone(b.moved), slices.Clone(b.aside), b.asideCount}
}

// Search holds a box for each ID.
type Search struct {
	Boxes
	settings Settings
	// The boxes that are set aside are in a grid of their own, which no box searches.
	grid, asideGrid grid
	// regrid is set when a box is in the wrong one of the two.
	regrid   bool
	most     int
	movers   []int32
	seekers  []int32
	scanners []scanner
	found    []Key

	everyPairJob, wholeGridJob, seekersJob workers.Job
}

// Configure sets how s works, and must come before any other call.
func (s *Search) Configure(settings Settings) {
	s.settings = settings
	s.scanners = make([]scanner, settings.Pool.Threads())
	for i := range s.scanners {
		s.scanners[i].Search = s
	}
	s.everyPairJob, s.wholeGridJob, s.seekersJob = s.searchEveryPair, s.searchWholeGrid, s.searchSeekers
	s.rebuild()
}

func (s *Search) rebuild() {
	s.grid.build(&s.Boxes, false, s.settings)
	if s.regrid = false; s.asideCount+s.asideGrid.count > 0 {
		s.asideGrid.build(&s.Boxes, true, s.settings)
	}
}

func (s *Search) gridOf(id int32) *grid {
	if s.aside[id] {
		return &s.asideGrid
	}
	return &s.grid
}

// SetAside takes a box out of play, or back in, with effect from the next Find. Boxes that are aside
// are not compared with each other.
func (s *Search) SetAside(id int32, aside bool) {
	s.asideCount += kernel.Bit(aside) - kernel.Bit(s.aside[id])
	s.aside[id], s.regrid = aside, true
	s.Forget(id)
}

// Aside reports whether a box is set aside.
func (s *Search) Aside(id int32) bool { return s.aside[id] }

// AnyAside reports whether any is.
func (s *Search) AnyAside() bool { return s.asideCount > 0 }

// Add makes room for an ID, which has no box until it is Set. IDs count up from 0.
func (s *Search) Add(id int32, rank Rank) {
	if int(id) == len(s.boxes) {
		s.boxes = append(s.boxes, tracked{nowhere, nowhere})
		s.ranks, s.moved = append(s.ranks, rank), append(s.moved, false)
		s.aside = append(s.aside, false)
		s.grid.places = append(s.grid.places, absent)
	}
	s.ranks[id] = rank
}

// Set changes a box, with effect on the next query.
func (s *Search) Set(id int32, box geom.Rect) {
	s.Stage(id, box)
	grid := s.gridOf(id)
	if grid.loosen(id, &s.boxes[id].now); !s.settings.AllPairs && grid.loose() > 64+len(s.boxes)/8 {
		s.rebuild()
	}
}

// Stage changes a box, with effect from the next Find. Calls for different IDs may run at once.
func (s *Search) Stage(id int32, box geom.Rect) { s.boxes[id].now, s.moved[id] = boxOf(box), true }

// Forget has the next search report all of an ID's pairs as new.
func (s *Search) Forget(id int32) { s.boxes[id].searched, s.moved[id] = nowhere, true }

// Remove takes an ID's box away.
func (s *Search) Remove(id int32) {
	s.boxes[id].now, s.moved[id] = nowhere, true
	s.gridOf(id).loosen(id, &nowhere)
	s.aside[id], s.asideCount = false, s.asideCount-kernel.Bit(s.aside[id])
}

func boxOf(r geom.Rect) kernel.Box { return kernel.Box{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// Box returns an ID's box.
func (s *Search) Box(id int32) geom.Rect {
	box := &s.boxes[id].now
	return geom.Rect{Min: geom.V(box[0], box[1]), Max: geom.V(box[2], box[3])}
}

// Key returns the key of two IDs in either order.
func (s *Search) Key(a, b int32) Key {
	if s.ranks[a] > s.ranks[b] || s.ranks[a] == s.ranks[b] && a > b {
		a, b = b, a
	}
	return KeyOf(a, b)
}

func touch(a, b *kernel.Box) bool {
	// One branch that is nearly always taken is cheaper than four that are hard to foresee.
	return kernel.Bit(a[0] <= b[2])&kernel.Bit(b[0] <= a[2])&kernel.Bit(a[1] <= b[3])&kernel.Bit(b[1] <= a[3]) != 0
}

// Parted reports whether two boxes that touched have moved apart. It holds between Find and Done.
func (s *Search) Parted(a, b int32) bool {
	return (s.moved[a] || s.moved[b]) && !touch(&s.boxes[a].now, &s.boxes[b].now)
}

// CellSize returns the width of the grid's smallest cells.
func (s *Search) CellSize() float64 { return s.grid.cell }

// Result is what a search found.
type Result struct {
	// Fresh is the sorted pairs that have come to touch since the last search, unless they are TooMany.
	Fresh   []Key
	TooMany bool
	// Changed is whether any box has changed at all, and Tested how many pairs of boxes were compared.
	Changed bool
	Tested  int
}

// Find searches for up to most fresh pairs. It may be called again before Done.
func (s *Search) Find(most int) Result {
	s.movers, s.most = marked(s.movers, s.moved), most
	pool, count := s.settings.Pool, len(s.boxes)
	switch {
	case s.settings.AllPairs:
		s.rebuild()
		pool.Run((s.grid.count+1)/2, 64, s.everyPairJob)
	case len(s.movers) > count/3 || s.regrid || s.AnyAside():
		s.rebuild()
		pool.Run(s.grid.count, 256, s.wholeGridJob)
	default:
		// Every query scans the loose entries, so a world that has come to rest does not keep many.
		if loose := s.grid.loose() + len(s.movers); loose*loose > 4*count || len(s.movers) == 0 && loose > 32 {
			s.rebuild()
		} else {
			for _, id := range s.movers {
				s.grid.loosen(id, &s.boxes[id].now)
			}
		}
		s.searchFrom(s.movers)
	}
	if s.AnyAside() {
		s.searchFrom(s.asideGrid.entries.ID[:s.asideGrid.count])
	}

	result := Result{Changed: len(s.movers) > 0}
	s.found = s.found[:0]
	for i := range s.scanners {
		scanner := &s.scanners[i]
		s.found, result.Tested = append(s.found, scanner.fresh...), result.Tested+scanner.tested
		scanner.fresh, scanner.tested, scanner.full = scanner.fresh[:0], 0, false
	}
	s.sortFound()
	result.Fresh = slices.Compact(s.found)
	result.TooMany = len(result.Fresh) > most
	return result
}

func marked(ids []int32, marks []bool) []int32 {
	ids = ids[:0]
	for id, mark := range marks {
		if mark {
			ids = append(ids, int32(id))
		}
	}
	return ids
}

func (s *Search) searchFrom(ids []int32) {
	s.seekers = ids
	s.settings.Pool.Run(len(ids), 128, s.seekersJob)
}

// Done ends the search that Find began.
func (s *Search) Done() {
	for _, id := range s.movers {
		s.boxes[id].searched, s.moved[id] = s.boxes[id].now, false
	}
}

// sortFound counts a long list into place by first ID, which leaves only short runs to sort.
func (s *Search) sortFound() {
	if len(s.found) < len(s.boxes)/32 {
		slices.Sort(s.found)
		return
	}
	ends := zeroed(&s.grid.scratch, len(s.boxes)+1)
	for _, key := range s.found {
		ends[key>>32+1]++
	}
	for id := range s.boxes {
		ends[id+1] += ends[id]
	}
	sorted := slices.Grow(s.scanners[0].fresh, len(s.found))[:len(s.found)]
	for _, key := range s.found {
		sorted[ends[key>>32]] = key
		ends[key>>32]++
	}
	for lo := 0; lo < len(sorted); {
		hi := int(ends[sorted[lo]>>32])
		if hi-lo > 1 {
			slices.Sort(sorted[lo:hi])
		}
		lo = hi
	}
	s.found, s.scanners[0].fresh = sorted, s.found[:0]
}

func zeroed(buffer *[]int32, length int) []int32 {
	*buffer = slices.Grow((*buffer)[:0], length)[:length]
	clear(*buffer)
	return *buffer
}
