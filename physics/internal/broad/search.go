// Package broad is the broad phase: it finds the pairs of boxes that touch, through a grid or by
// trying every pair.
//
// Both ways report the same thing, in the same order: the pairs that touch now and did not at the
// last search. That is why the choice changes nothing but the speed.
package broad

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Key is a pair of IDs, the lower first.
type Key uint64

func keyOf(a, b int32) Key { return Key(min(a, b))<<32 | Key(max(a, b)) }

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
type tracked struct {
	now, searched kernel.Box `wire:"infinite"`
}

// Boxes is all that a Search remembers. The rest of it can be rebuilt.
type Boxes struct {
	boxes []tracked
	// movers lists the IDs for which moved is set.
	movers       []int32
	moved, aside []bool
}

// Size returns about how many bytes the boxes take.
func (b *Boxes) Size() int { return slot.Bytes(b.boxes) }

// tier is one of the grids. Sorting a grid costs what is in it, so the boxes that change are kept
// apart from those that don't.
type tier uint8

const (
	// hot has the boxes that changed of late, and cold the others.
	hot tier = iota
	cold
	// waiting has the boxes that are set aside, which are not compared with each other.
	waiting
	homeless
)

// home is where an ID's box is listed.
type home struct {
	tier  tier
	entry int32
}

// Search holds a box for each ID.
type Search struct {
	Boxes
	settings Settings
	tiers    [homeless]grid
	homes    []home
	// wasted counts the boxes that were sorted into the hot grid again without having changed.
	wasted int

	scanners               []scanner
	seekers                []int32
	sought                 tier
	ids, keys, ends, aloof []int32
	found                  []Key

	everyPairJob, wholeGridJob, seekersJob workers.Job
}

// Configure sets how s works. It must come before any other call, and after Boxes is replaced.
func (s *Search) Configure(settings Settings) {
	s.settings = settings
	s.scanners = make([]scanner, settings.Pool.Threads())
	for i := range s.scanners {
		s.scanners[i].Search = s
	}
	s.everyPairJob, s.wholeGridJob, s.seekersJob = s.searchEveryPair, s.searchWholeGrid, s.searchSeekers
	s.homes = slot.Resized(s.homes, len(s.boxes))
	for t := range homeless {
		s.ids = s.ids[:0]
		for id := range int32(len(s.boxes)) {
			if s.boxes[id].now == nowhere {
				s.homes[id].tier = homeless
			} else if s.tierFor(id) == t {
				s.ids = append(s.ids, id)
			}
		}
		s.tiers[t].tier = t
		s.build(&s.tiers[t], s.ids)
	}
}

// tierFor returns the grid for a box that has changed.
func (s *Search) tierFor(id int32) tier {
	if s.aside[id] {
		return waiting
	}
	return hot
}

// Set gives an ID a box, with effect on the next query. New IDs count up from 0.
func (s *Search) Set(id int32, box geom.Rect) {
	if int(id) == len(s.boxes) {
		s.boxes, s.homes = slot.Extend(s.boxes), append(s.homes, home{tier: homeless})
		s.boxes[id], s.moved, s.aside = tracked{nowhere, nowhere}, append(s.moved, false), append(s.aside, false)
	}
	s.boxes[id].now = boxOf(box)
	s.note(&s.movers, id)
	s.relist(id)
}

func (s *Search) relist(id int32) {
	g := &s.tiers[s.tierFor(id)]
	s.strike(id)
	if s.append(g, id); !s.settings.AllPairs && g.loose() > 64+g.count/8 {
		s.sort(g)
	}
}

// Expect readies the search for a number of queries, each of which would scan all loose entries.
func (s *Search) Expect(queries int) {
	// Sorting a box in costs about as much as scanning this many.
	const sortCost = 256
	if g := &s.tiers[hot]; !s.settings.AllPairs && int64(queries)*int64(g.loose()) > sortCost*int64(g.count) {
		s.sort(g)
	}
}

func (s *Search) sort(g *grid) {
	s.ids = g.members(s.ids[:0])
	s.build(g, s.ids)
}

func (s *Search) note(list *[]int32, id int32) {
	if !s.moved[id] {
		s.moved[id], *list = true, append(*list, id)
	}
}

// Stage changes a box, with effect from the next search. Threads may call it at once, each with its
// own shard and IDs.
func (s *Search) Stage(shard int, id int32, box geom.Rect) {
	s.boxes[id].now = boxOf(box)
	s.note(&s.scanners[shard].staged, id)
}

// Forget has the next search report all of an ID's pairs as new.
func (s *Search) Forget(id int32) {
	s.boxes[id].searched = nowhere
	s.note(&s.movers, id)
}

// Remove takes an ID's box away.
func (s *Search) Remove(id int32) {
	s.strike(id)
	s.boxes[id], s.aside[id] = tracked{nowhere, nowhere}, false
}

// SetAside takes a box out of play, or back in. Boxes that are aside are not compared with each other.
func (s *Search) SetAside(id int32, aside bool) {
	s.aside[id] = aside
	s.relist(id)
}

// Movers returns the IDs that were changed since the last search. The list holds until the next change.
func (s *Search) Movers() []int32 { return s.movers }

// Aside reports whether a box is set aside.
func (s *Search) Aside(id int32) bool { return s.aside[id] }

func boxOf(r geom.Rect) kernel.Box { return kernel.Box{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// Box returns an ID's box.
func (s *Search) Box(id int32) geom.Rect {
	box := &s.boxes[id].now
	return geom.Rect{Min: geom.V(box[0], box[1]), Max: geom.V(box[2], box[3])}
}

func touch(a, b *kernel.Box) bool {
	return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]
}

// Touch reports whether two IDs' boxes touch.
func (s *Search) Touch(a, b int32) bool { return touch(&s.boxes[a].now, &s.boxes[b].now) }

// CellSize returns the width of the smallest cells in the grid that has most boxes.
func (s *Search) CellSize() float64 {
	if s.tiers[cold].live > s.tiers[hot].live {
		return s.tiers[cold].cell
	}
	return s.tiers[hot].cell
}
