package engine

import (
	"math"

	"github.com/scree2d/scree/physics/internal/broad"
)

// Parts at one point would all pair with each other, at a cost that grows with the square of their
// number. So in a world with far more pairs than a heap has, only a few parts on each spot stay in
// play. The rest are set aside: they meet only walls and sensors, until there is room for them.
//
// At the first level of thinning a spot is so small that the parts on it are truly inside each
// other. Should there still be too many pairs, each further level makes it four times as wide.
const (
	// Between these two counts no part on a spot is set aside or let in. The lower is above 1, or
	// nothing would push the parts off the spot.
	fewestOnASpot, mostOnASpot = 3, 6
	// From wallThinning on, walls and sensors are set aside too, and then meet nothing.
	wallThinning = 6
	lastThinning = 32
)

// spot is a square of the world, 2^size wide.
type spot struct {
	x, y float64
	size int32
	wall bool
}

type occupants struct{ first, count int32 }

// mostPairs returns how many pairs call for a higher level of thinning than the given one.
func (w *World) mostPairs(thinning int) int {
	switch thinning {
	case 0:
		return 8192 + 12*w.partSlots.used
	case lastThinning:
		return math.MaxInt / 4
	}
	return 500_000 + 24*w.partSlots.used
}

// searchThinly is the pair search, with as much thinning as it takes.
func (w *World) searchThinly() broad.Result {
	switch {
	case len(w.pairs) > w.mostPairs(w.thinning):
		w.thinning++
	case w.thinning == 0 || w.Stats.Steps%reviewEvery != 0:
	case len(w.pairs) < w.mostPairs(w.thinning-1)/8 && w.thinning > 1,
		len(w.pairs) < w.mostPairs(0)/2 && !w.search.AnyAside():
		w.thinning--
	}
	for ; ; w.thinning++ {
		if w.thinning > 0 {
			w.thin()
		}
		result := w.search.Find(w.mostPairs(w.thinning))
		if w.Stats.PairsTested += result.Tested; !result.TooMany {
			return result
		}
	}
}

// thin sets aside the parts that are too many on their spot, and lets others in where there is room.
func (w *World) thin() {
	clear(w.spots)
	for _, wasAside := range [...]bool{false, true} {
		for p := range int32(len(w.parts)) {
			if w.marks[p]&goneMark != 0 || w.search.Aside(p) != wasAside {
				continue
			}
			if aside := w.tooMany(p, wasAside); aside != wasAside {
				w.search.SetAside(p, aside)
				w.refilter = true
				w.wake(w.owners[p])
			}
		}
	}
}

// tooMany reports whether a part finds its spot full, and otherwise counts it there.
func (w *World) tooMany(p int32, wasAside bool) bool {
	part, level := &w.parts[p], w.thinning
	body, wall := &w.Bodies[part.body], part.wall || part.sensor
	if wall {
		if level -= wallThinning - 1; level < 1 {
			return false
		}
	}
	// The width is from 0.7 to 1.4 cores.
	_, size := math.Frexp(0.7 * max(float64(part.core), w.graze))
	size += 2 * (level - 1)
	at := body.anchor.Add(w.middle(part, body.facing)).Scale(math.Ldexp(1, -size))
	key := spot{math.Floor(at.X), math.Floor(at.Y), int32(size), wall}

	here, room := w.spots[key], int32(mostOnASpot)
	if wasAside {
		room = fewestOnASpot
	}
	if here.count == 0 {
		here.first = p
	} else if w.thinning == 1 && !w.allowed(p, here.first) {
		return false // the two may well be inside each other
	}
	if here.count >= room {
		return true
	}
	here.count++
	w.spots[key] = here
	return false
}

// saturated reports whether two dynamic parts in a crowd are to do without a contact. Long ones can
// cross many others without sharing a spot, and a contact without a colour of its own is dear.
func (w *World) saturated(partA, partB int32) bool {
	const enough = 12
	if !w.search.AnyAside() || w.marks[partB]&wallMark != 0 {
		return false
	}
	a, b := &w.nodes[w.owners[partA]], &w.nodes[w.owners[partB]]
	return a.colours|b.colours == math.MaxUint64 && min(a.contacts, b.contacts) >= enough
}
