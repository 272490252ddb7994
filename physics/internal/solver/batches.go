package solver

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/workers"
)

// batches is some bodies and contacts, laid out for the kernels.
//
// The contacts are sorted by colour. No two of a colour share a body, so a colour's batches can be solved
// in any order and on any thread with the same result.
type batches struct {
	r *runner
	// made names the island that the batches were made for, and wanted the one to solve. Those of a small
	// island have no name, and are made afresh each time.
	made, wanted layout
	pool         *workers.Pool

	kernel.Bodies
	contacts kernel.Contacts
	hinges   hinges
	members  []int32
	// order is that of the contacts. One without a colour has a batch to itself.
	order colouring
	// lanes has the place of each contact, in the order in which they were given; reported of them are done.
	lanes    []int32
	reported int
	// walls lists the contacts with a wall. Each has a slot after the members', which moves as the wall does there.
	walls []int32
	// These are by slot.
	met        []bool
	deviations []float32

	// given is the contacts that are being laid out.
	given, leftOver, bins []int32
	reporting             reporting
	substeps
}

type layout struct {
	revision uint64
	island   int32
}

// The first batch of slots is for empty lanes to push about.
const firstSlot = kernel.Width

// spareSlots is the B of a batch of empty lanes, whose A is 0.
var spareSlots = func() (slots kernel.Indices) {
	for lane := range slots {
		slots[lane] = 1
	}
	return slots
}()

func batchesFor(lanes int) int { return (lanes + kernel.Width - 1) / kernel.Width }

func (b *batches) arrange(bodies, contacts, hinges []int32, symmetric bool) {
	stale := b.made != b.wanted || b.made == (layout{})
	if b.members, b.reported, b.made = bodies, 0, b.wanted; stale {
		b.layOut(contacts)
	}
	// A joint's settings may have changed, though its island has not.
	if b.hinges.joints = hinges; stale || b.hinges.stale {
		b.layOutHinges(firstSlot + len(b.members) + len(b.walls))
	}
	size := kernel.Width * batchesFor(b.slotCount())
	b.Linear, b.Angular, b.Before = slot.Resized(b.Linear, size), slot.Resized(b.Angular, size), slot.Resized(b.Before, size)
	b.met, b.deviations = slot.Resized(b.met, size), slot.Resized(b.deviations, size)
	b.contacts.Roll = b.contacts.Roll[:0]
	b.contacts.Bias = slot.Resized(b.contacts.Bias, len(b.contacts.Batch)*kernel.Bit(symmetric))
	b.contacts.Turn = slot.Resized(b.contacts.Turn, len(b.contacts.Batch)*kernel.Bit(b.r.bodies.Rules.Turning))
}

func (b *batches) layOut(contacts []int32) {
	links := b.r.contacts.Links
	for i, id := range b.members {
		b.r.slots[id] = int32(firstSlot + i)
	}
	bands := b.countBins(contacts)
	b.placeBins(bands)

	next, lanes := b.bins, b.lanes[:len(contacts)]
	b.walls, b.leftOver = b.walls[:0], b.leftOver[:0]
	for i, id := range contacts {
		link := &links[id]
		if link.Colour == contact.Overflow {
			b.leftOver = append(b.leftOver, int32(i))
			continue
		}
		place := &next[lanes[i]]
		lanes[i] = *place
		if *place++; link.Wall {
			b.bookWall(lanes[i], id)
		}
	}
	slices.SortFunc(b.leftOver, func(x, y int32) int { return b.r.contacts.Compare(contacts[x], contacts[y]) })
	for k, i := range b.leftOver {
		if lanes[i] = next[contact.Overflow*bands] + int32(k*kernel.Width); links[contacts[i]].Wall {
			b.bookWall(lanes[i], contacts[i])
		}
	}
	b.given = contacts
	b.pool.Run(len(contacts), contactGrain*kernel.Width, b.fillJob)
}

// countBins counts the contacts by colour and, within that, by the band of slots that their first body is in. A thread then
// has much the same bodies in every colour, and they stay in its cache. It leaves each contact's bin in lanes.
func (b *batches) countBins(contacts []int32) (bands int) {
	const bandsPerThread = 4
	bands = 1 + bandsPerThread*(b.pool.Threads()-1)
	bins, lanes := slot.Resized(b.bins, (contact.Overflow+1)*bands), slot.Resized(b.lanes, len(contacts))
	clear(bins)
	links, slots, bandsPerSlot := b.r.contacts.Links, b.r.slots, int64(bands)<<32/int64(firstSlot+len(b.members))
	for i, id := range contacts {
		bin := int(links[id].Colour) * bands
		if bands > 1 {
			bin += int(int64(slots[links[id].A]) * bandsPerSlot >> 32)
		}
		lanes[i] = int32(bin)
		bins[bin]++
	}
	b.bins, b.lanes = bins, lanes
	return bands
}

// placeBins gives each colour its batches, and turns each bin's count into its first place.
func (b *batches) placeBins(bands int) {
	b.order.clear()
	for colour, left := 1, len(b.lanes); left > 0; colour++ {
		size, bins := 0, b.bins[colour*bands:][:bands]
		for i, contacts := range bins {
			bins[i], size = int32(b.order.size()*kernel.Width+size), size+int(contacts)
		}
		if left -= size; colour == contact.Overflow {
			for range size {
				b.order.add(1)
			}
		} else if size > 0 {
			b.order.add(batchesFor(size))
		}
	}
	b.contacts.Batch, b.contacts.End = slot.Resized(b.contacts.Batch, b.order.size()), slot.Resized(b.contacts.End, b.order.size())
	for at := range b.order.ends {
		b.empty(at)
	}
}

func (b *batches) slotCount() int { return firstSlot + len(b.members) + len(b.walls) + b.hinges.ends }

func (b *batches) empty(at int) {
	batch, end := &b.contacts.Batch[at], &b.contacts.End[at]
	batch.A, batch.B, batch.Friction, end.Pair, end.Restitution = kernel.Indices{}, spareSlots, kernel.Floats{}, kernel.Indices{}, kernel.Floats{}
}

// bookWall gives the wall of a contact in a place its slot.
func (b *batches) bookWall(place, id int32) {
	at := int32(firstSlot + len(b.members) + len(b.walls))
	b.contacts.Batch[place/kernel.Width].B[place%kernel.Width], b.walls = at, append(b.walls, id)
}

func (b *batches) fillLanes(_, lo, hi int) {
	links, slots, lanes, batches := b.r.contacts.Links, b.r.slots, b.lanes[lo:hi], b.contacts.Batch
	ends := b.contacts.End[:len(batches)]
	for i, id := range b.given[lo:hi] {
		link, at, lane := &links[id], uint32(lanes[i])/kernel.Width, uint32(lanes[i])%kernel.Width
		batch, end := &batches[at], &ends[at]
		end.Pair[lane], end.Restitution[lane] = id, link.Restitution
		batch.Friction[lane] = link.Friction
		if batch.A[lane] = slots[link.A]; !link.Wall {
			batch.B[lane] = slots[link.B]
		}
	}
}

// clearSpare stills the slots that no body has.
func (b *batches) clearSpare() {
	for _, spare := range [...]run{{0, 2}, {b.slotCount(), len(b.Linear)}} {
		for at := spare.lo; at < spare.hi; at++ {
			b.Linear[at], b.Angular[at], b.Before[at] = kernel.Linear{}, kernel.Angular{InvMass: 1}, kernel.Before{}
		}
	}
}
