// Package solver packs contacts into batches and runs the substeps over them.
//
// Islands of one tier take the same number of substeps. Those of them that are all ringing from a
// blow, or all not, form a class and are solved together. Within a class the contacts are
// sorted by colour, and since no two contacts of a colour share a body, a colour's batches can be
// solved in any order and on any thread with the same result.
package solver

import (
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Substeps is the number of substeps in each tier.
var Substeps = [...]int{4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128}

const (
	// Tiers is the number of tiers.
	Tiers = len(Substeps)
	// Classes is the number of classes.
	Classes = 2 * Tiers
	// Overflow is the colour of contacts for which no other was free. Each has a batch of its own.
	Overflow = 64
)

// ClassOf returns the class of an island.
func ClassOf(tier uint8, ringing bool) uint8 {
	if ringing {
		return tier + uint8(Tiers)
	}
	return tier
}

// SubstepsOf returns the number of substeps in a class.
func SubstepsOf(class int) int { return Substeps[class%Tiers] }

// Link is a contact as the solver is told of it. A and B are slots.
type Link struct {
	Pair, Outcome, A, B int32
}

// Census says how much room each class needs.
type Census [Classes]struct {
	Slots    int
	Contacts [Overflow + 1]int32
}

// run is the batches or slots from lo up to hi.
type run struct{ lo, hi int }

type class struct {
	slots    run // in batches
	colours  [Overflow + 1]run
	used     []uint8 // colours
	nextSlot int32
	nextLane [Overflow + 1]int
}

// Solver keeps its batches from step to step, for as long as the contacts stay the same.
type Solver struct {
	kernel.Bodies
	contacts kernel.Contacts
	classes  [Classes]class
	// Joints are solved one after another, in each substep before the contacts.
	Joints []Joint
	// jointed is set for their slots.
	jointed []bool

	// What the current stage works on.
	input            Input
	step             kernel.Substep
	offset           int
	repeat           bool
	turning, ringing bool

	prepareJob, solveJob, advanceJob, concludeJob, reboundJob, easeJob workers.Job
}

// Input is what one run works with.
type Input struct {
	Kernels kernel.Set
	Pool    *workers.Pool
	Pairs   []kernel.Pair
	// Outcomes has one place more than there are links, for the empty lanes.
	Outcomes          []kernel.Outcome
	Time, BounceSpeed float64
	Gravity           geom.Vec
	Deep              *[Classes]float32
	LeastDeep         float32
	// Still is set when no body has moved of late, so that easing has got as far as it can.
	Still   bool
	Lengths kernel.Lengths
}

// New returns an empty solver.
func New() *Solver {
	s := &Solver{}
	s.prepareJob = func(_, lo, hi int) { s.input.Kernels.Prepare(s.slice(lo, hi), s.input.Pairs, &s.Bodies, &s.step) }
	s.solveJob = func(_, lo, hi int) { s.input.Kernels.Solve(s.slice(lo, hi), &s.Bodies, &s.step, s.ringing) }
	s.concludeJob = func(_, lo, hi int) {
		s.input.Kernels.Conclude(s.slice(lo, hi), &s.Bodies, s.input.Outcomes, &s.step)
	}
	s.reboundJob = func(_, lo, hi int) { s.input.Kernels.Rebound(s.slice(lo, hi), &s.Bodies) }
	s.easeJob = func(_, lo, hi int) { s.input.Kernels.Ease(s.slice(lo, hi), &s.Bodies) }
	s.advanceJob = func(_, lo, hi int) {
		s.input.Kernels.Advance(&s.Bodies, s.offset+lo, s.offset+hi, &s.step, s.turning, s.repeat)
	}
	return s
}

func (s *Solver) slice(lo, hi int) kernel.Contacts { return s.contacts.Slice(s.offset+lo, s.offset+hi) }

// Resized returns a slice of the given length, in the old one's memory if that is enough.
func Resized[T any](old []T, length int) []T {
	if length > cap(old) {
		// Nothing is kept, so the old memory can go before the new is touched.
		return slices.Grow([]T(nil), length+length/4)[:length]
	}
	return old[:length]
}

func batchesFor(lanes int) int { return (lanes + kernel.Width - 1) / kernel.Width }

// Arrange makes room for a census, to be filled through NewSlot and Add. Empty lanes write their
// outcome to spare.
func (s *Solver) Arrange(census *Census, turning bool, spare int32) {
	// The first batch of slots is for empty lanes to push about.
	slots, batches := 1, 0
	for i := range s.classes {
		t := &s.classes[i]
		t.slots = run{slots, slots + batchesFor(census[i].Slots)}
		t.nextSlot, t.used, slots = int32(slots*kernel.Width), t.used[:0], t.slots.hi
		if census[i].Slots == 0 {
			continue
		}
		for colour, count := range &census[i].Contacts {
			if count == 0 {
				continue
			}
			if colour != Overflow {
				count = int32(batchesFor(int(count)))
			}
			t.colours[colour], t.nextLane[colour] = run{batches, batches + int(count)}, batches*kernel.Width
			t.used, batches = append(t.used, uint8(colour)), batches+int(count)
		}
	}
	s.allocate(slots*kernel.Width, batches, turning)

	for i := range s.classes {
		t := &s.classes[i]
		for slot := t.slots.lo*kernel.Width + census[i].Slots; slot < t.slots.hi*kernel.Width; slot++ {
			s.clearSlot(slot)
		}
		for _, colour := range t.used {
			unfilled := t.colours[colour]
			if colour != Overflow {
				unfilled.lo = unfilled.hi - 1
			}
			for batch := unfilled.lo; batch < unfilled.hi; batch++ {
				for lane := range kernel.Width {
					s.put(batch*kernel.Width+lane, Link{Outcome: spare, B: 1})
				}
			}
		}
	}
}

func (s *Solver) allocate(slots, batches int, turning bool) {
	s.Linear, s.Angular = Resized(s.Linear, slots), Resized(s.Angular, slots)
	s.Before, s.Material = Resized(s.Before, slots), Resized(s.Material, slots)
	s.contacts.Batch, s.contacts.End = Resized(s.contacts.Batch, batches), Resized(s.contacts.End, batches)
	if s.turning = turning; !turning {
		batches = 0
	}
	s.contacts.Turn = Resized(s.contacts.Turn, batches)
}

func (s *Solver) clearSlot(slot int) {
	s.Linear[slot], s.Angular[slot], s.Before[slot] = kernel.Linear{}, kernel.Angular{}, kernel.Before{}
	s.Material[slot] = kernel.Material{InvMass: 1}
}

// NewSlot returns the next free slot of a class.
func (s *Solver) NewSlot(class uint8) int32 {
	s.classes[class].nextSlot++
	return s.classes[class].nextSlot - 1
}

// Add puts a contact into the next free lane of its class and colour.
func (s *Solver) Add(link Link, class, colour uint8) {
	next := &s.classes[class].nextLane[colour]
	s.put(*next, link)
	if *next++; colour == Overflow {
		*next += kernel.Width - 1
	}
}

func (s *Solver) put(place int, link Link) {
	batch, end, lane := &s.contacts.Batch[uint(place)/kernel.Width], &s.contacts.End[uint(place)/kernel.Width], uint(place)%kernel.Width
	batch.A[lane], batch.B[lane], end.Pair[lane], end.Outcome[lane] = link.A, link.B, link.Pair, link.Outcome
}
