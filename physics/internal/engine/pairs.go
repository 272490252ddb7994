package engine

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
)

// stalePairs lists the pairs whose contacts are to be made anew.
type stalePairs struct {
	// batched has the first count of them for the kernel, and single the others.
	batched []kernel.Indices
	count   int
	single  []int32
	// sensed has those with a sensor.
	sensed []int32
}

func keyOf(pair *kernel.Pair) broad.Key { return broad.KeyOf(pair.A, pair.B) }

func newPair(key broad.Key) kernel.Pair {
	a, b := key.IDs()
	return kernel.Pair{A: a, B: b, Gap: kernel.Far, Gap2: kernel.Far}
}

// findPairs brings the sorted list of pairs up to date.
func (w *World) findPairs() {
	if result := w.searchThinly(); result.Changed {
		w.mergePairs(result.Fresh)
	}
	w.search.Done()
	w.refilter = false
	w.partSlots.recycle()
	w.bodySlots.recycle()
}

func (w *World) mergePairs(fresh []broad.Key) {
	old := w.pairs
	merged := solver.Resized(w.sparePairs, len(old)+len(fresh)+1)[:0]
	changed, kept := len(fresh) > 0, 0 // old[kept:i] has yet to be copied
	for i := range old {
		pair := &old[i]
		for key := keyOf(pair); len(fresh) > 0 && fresh[0] <= key; fresh = fresh[1:] {
			if fresh[0] < key {
				merged, kept = w.admit(append(merged, old[kept:i]...), fresh[0]), i
			}
		}
		if w.search.Parted(pair.A, pair.B) || w.refilter && !w.meets(pair.A, pair.B) {
			w.endContact(pair)
			merged, kept, changed = append(merged, old[kept:i]...), i+1, true
		}
	}
	if !changed {
		w.sparePairs = merged
		return
	}
	merged = append(merged, old[kept:]...)
	for _, key := range fresh {
		merged = w.admit(merged, key)
	}
	w.pairs, w.sparePairs, w.arranged = merged, old, false
}

func (w *World) admit(pairs []kernel.Pair, key broad.Key) []kernel.Pair {
	a, b := key.IDs()
	// The sweep may have moved the box of a part that is not restless.
	if (w.marks[a]|w.marks[b])&staleMark == 0 {
		w.marks[a] |= staleMark
	}
	return append(pairs, newPair(key))
}

// findPair returns where in the sorted pairs a key is, or belongs.
func findPair(pairs []kernel.Pair, key broad.Key) (index int, found bool) {
	index = sort.Search(len(pairs), func(i int) bool { return keyOf(&pairs[i]) >= key })
	return index, index < len(pairs) && keyOf(&pairs[index]) == key
}

// renewContacts is the narrow phase, for the pairs with a restless part.
func (w *World) renewContacts() {
	w.stale.single, w.stale.sensed = w.stale.single[:0], w.stale.sensed[:0]
	if !slices.ContainsFunc(w.marks, func(m mark) bool { return m&staleMark != 0 }) {
		w.askFilter()
		return
	}
	w.listStalePairs()
	stale, count := &w.stale, len(w.pairs)
	if stale.count > 0 {
		// The lanes that are left over work on a copy of some pair.
		w.pairs = append(w.pairs, w.pairs[stale.batched[0][0]])
		for i := stale.count; i%kernel.Width != 0; i++ {
			stale.batched[i/kernel.Width][i%kernel.Width] = int32(count)
		}
		w.pool.Run((stale.count+kernel.Width-1)/kernel.Width, 16, w.collideJob)
		w.pairs = w.pairs[:count]
	}
	w.pool.Run(len(stale.single), 32, w.examineJob)
	w.askFilter()

	for i := range stale.count {
		if pair := &w.pairs[stale.batched[i/kernel.Width][i%kernel.Width]]; (pair.Gap < kernel.Far) != (pair.Colour != 0) {
			w.settle(pair)
		}
	}
	for _, index := range stale.single {
		pair := &w.pairs[index]
		w.settle(pair)
		if pair.Colour != 0 && w.marks[pair.B]&(wallMark|staleMark) == wallMark|staleMark {
			w.rouse(w.owners[pair.A])
		}
	}
	for p := range w.marks {
		w.marks[p] &^= staleMark
	}
}

func (w *World) listStalePairs() {
	stale, marks := &w.stale, w.marks
	unfit := hullessMark | spinnerMark
	if w.Settings.Custom != nil {
		unfit = staleMark
	}
	batched, count := solver.Resized(stale.batched, len(w.pairs)/kernel.Width+1), uint(0)
	for i := range w.pairs {
		both := marks[w.pairs[i].A] | marks[w.pairs[i].B]
		if both&unfit == 0 {
			batched[count/kernel.Width][count%kernel.Width] = int32(i)
			count += uint(both & staleMark)
		} else if both&(staleMark|sensorMark) == staleMark|sensorMark {
			stale.sensed = append(stale.sensed, int32(i))
		} else if both&staleMark != 0 {
			stale.single = append(stale.single, int32(i))
		}
	}
	stale.batched, stale.count = batched, int(count)
}

func (w *World) collidePairs(_, lo, hi int) {
	w.Settings.Kernels.Collide(w.stale.batched[lo:hi], w.pairs, w.placings, w.hulls, &w.kernelLengths, w.Settings.Boxes)
}

func (w *World) examinePairs(shard, lo, hi int) {
	for _, index := range w.stale.single[lo:hi] {
		pair := &w.pairs[index]
		a, b := &w.Bodies[w.owners[pair.A]], &w.Bodies[w.owners[pair.B]]
		contact := w.threads[shard].examine(keyOf(pair), w.pairs, int(index), w.foreseen(a), w.foreseen(b))
		pair.Renew(&contact, w.kernelLengths.Slack)
	}
}

// settle gives a pair a colour if it has gained a contact, and ends a contact that it has lost.
func (w *World) settle(pair *kernel.Pair) {
	if pair.Gap >= kernel.Far || pair.Vetoed {
		w.endContact(pair)
		return
	}
	if pair.Colour != 0 || w.saturated(pair.A, pair.B) {
		return
	}
	// A wall is never written to, so it takes no colours.
	a, b := &w.nodes[w.owners[pair.A]], &w.nodes[w.owners[pair.B]]
	colour := bits.TrailingZeros64(^(a.colours | b.colours))
	a.colours, a.contacts = a.colours|1<<colour, a.contacts+1
	if w.marks[pair.B]&wallMark == 0 {
		b.colours, b.contacts = b.colours|1<<colour, b.contacts+1
		w.join(w.owners[pair.A], w.owners[pair.B])
	}
	pair.Colour, pair.Load, w.regroup = uint16(colour+1), 0, true
}

func (w *World) endContact(pair *kernel.Pair) {
	if pair.Touching {
		w.endTouch(pair)
	}
	if pair.Colour == 0 {
		return
	}
	pair.Force, pair.Force2, pair.Friction = 0, 0, 0
	for _, p := range [...]int32{pair.A, pair.B} {
		if node := &w.nodes[w.owners[p]]; w.marks[p]&wallMark == 0 {
			node.colours, node.contacts = node.colours&^(1<<(pair.Colour-1)), node.contacts-1
			w.rouse(w.owners[p])
		}
	}
	pair.Colour, w.regroup = 0, true
}

func comparePairs(a, b kernel.Pair) int { return cmp.Compare(keyOf(&a), keyOf(&b)) }
