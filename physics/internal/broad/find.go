package broad

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
)

const (
	// fewLoose is how many loose entries cost a query next to nothing.
	fewLoose = 32
	// sortingCost is how many comparisons of boxes take as long as sorting one into a grid.
	sortingCost = 64
)

// Find returns the sorted pairs that have come to touch since the last search, and how many pairs
// of boxes it compared. The list holds until the next search.
func (s *Search) Find() (fresh []Key, tested int) {
	s.gatherMovers()
	g := &s.tiers[hot]
	if s.settings.AllPairs {
		s.loosenMovers()
		s.settings.Pool.Run((g.count+1)/2, 64, s.everyPairJob)
		return s.finish()
	}
	if idle := g.live - len(s.movers); g.loose()+len(s.movers) > fewLoose || idle > s.tiers[cold].live+fewLoose+3*len(s.movers) {
		s.sortMovers()
	} else {
		s.loosenMovers()
	}
	s.searchHot()
	return s.finish()
}

// FindMore is Find for the few boxes that a step changes after its search. It looks only round those.
func (s *Search) FindMore() []Key {
	s.gatherMovers()
	if g := &s.tiers[hot]; !s.settings.AllPairs && (g.loose()+len(s.movers))*len(s.movers) > sortingCost*(g.live+fewLoose) {
		s.sortMovers()
	} else {
		s.loosenMovers()
	}
	s.searchHot()
	fresh, _ := s.finish()
	return fresh
}

// gatherMovers lists the changed boxes that are in play as movers, and the others as aloof.
func (s *Search) gatherMovers() {
	for i := range s.scanners {
		s.movers, s.scanners[i].staged = append(s.movers, s.scanners[i].staged...), s.scanners[i].staged[:0]
	}
	listed := s.movers
	s.movers, s.aloof = s.movers[:0], s.aloof[:0]
	for _, id := range listed {
		switch {
		case s.homes[id].tier == homeless:
			s.moved[id] = false
		case s.aside[id]:
			s.aloof = append(s.aloof, id)
		default:
			s.movers = append(s.movers, id)
		}
	}
	if len(s.aloof) > 0 {
		s.sort(&s.tiers[waiting])
	}
}

func (s *Search) loosenMovers() {
	for _, id := range s.movers {
		s.strike(id)
		s.append(&s.tiers[hot], id)
	}
}

// sortMovers builds the hot grid anew. Its idle boxes go to the cold one once they are most of it,
// and have cost as much as that move will.
func (s *Search) sortMovers() {
	warm, rest := &s.tiers[hot], &s.tiers[cold]
	for _, id := range s.movers {
		if s.homes[id].tier == cold {
			s.strike(id)
		}
	}
	idle, ids := 0, warm.members(s.ids[:0])
	for _, id := range ids {
		// Whether a box has moved is a coin toss.
		ids[idle] = id
		idle += kernel.Bit(!s.moved[id])
	}
	s.ids = ids[:idle]
	if s.wasted += len(s.ids); len(s.ids) > 3*len(s.movers) && s.wasted > rest.live {
		s.ids = rest.members(s.ids)
		s.build(rest, s.ids)
		s.ids, s.wasted = s.ids[:0], 0
	}
	s.ids = append(s.ids, s.movers...)
	s.build(warm, s.ids)
}

func (s *Search) searchHot() {
	if g := &s.tiers[hot]; g.loose() == 0 && len(s.movers) > g.count/3 {
		s.settings.Pool.Run(g.count, 256, s.wholeGridJob)
	} else {
		s.seek(s.movers, hot)
	}
	// A few walls find many bodies sooner than those find the walls.
	if rest := &s.tiers[cold]; 4*rest.count < len(s.movers) {
		s.ids = rest.members(s.ids[:0])
		s.seek(s.ids, hot)
	} else {
		s.seek(s.movers, cold)
	}
}

func (s *Search) seek(ids []int32, in tier) {
	if s.tiers[in].live > 0 {
		s.seekers, s.sought = ids, in
		s.settings.Pool.Run(len(ids), 128, s.seekersJob)
	}
}

// finish adds the pairs with a box that is aside, and gathers what the threads found.
func (s *Search) finish() (fresh []Key, tested int) {
	s.seek(s.movers, waiting)
	s.seek(s.aloof, hot)
	s.seek(s.aloof, cold)
	for _, list := range [...][]int32{s.movers, s.aloof} {
		for _, id := range list {
			s.boxes[id].searched, s.moved[id] = s.boxes[id].now, false
		}
	}
	s.movers, s.found = s.movers[:0], s.found[:0]
	for i := range s.scanners {
		scanner := &s.scanners[i]
		s.found, tested = append(s.found, scanner.fresh...), tested+scanner.tested
		scanner.fresh, scanner.tested = scanner.fresh[:0], 0
	}
	s.sortFound()
	return slices.Compact(s.found), tested
}

// sortFound counts a long list into place by first ID, which leaves only short runs to sort.
func (s *Search) sortFound() {
	if len(s.found) <= len(s.boxes)/32 {
		slices.Sort(s.found)
		return
	}
	ends := zeroed(&s.ends, len(s.boxes)+1)
	for _, key := range s.found {
		ends[key>>32+1]++
	}
	for id := range s.boxes {
		ends[id+1] += ends[id]
	}
	sorted := slot.Resized(s.scanners[0].fresh, len(s.found))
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
	*buffer = slot.Resized(*buffer, length)
	clear(*buffer)
	return *buffer
}
