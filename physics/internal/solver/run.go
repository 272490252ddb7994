package solver

import (
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

const (
	// The fewest batches that are worth a thread.
	contactGrain = 24
	slotGrain    = 128

	// A bounce reaches one body further into a stack with each pass. A heap swallows it anyway, and
	// gets one.
	reboundBatches                          = 256
	ringingReboundPasses, mostReboundPasses = 4, 24

	// Easing lifts a whole stack only over many passes, which few contacts can afford.
	easeBatches                     = 2048
	leastEasePasses, mostEasePasses = 3, 96
)

// Run takes the bodies in the slots through a step. Each has had one substep's gravity already.
func (s *Solver) Run(input Input) {
	s.input = input
	s.markJointed()
	for i := range s.classes {
		t := &s.classes[i]
		if t.slots.lo == t.slots.hi {
			continue
		}
		time := input.Time / float64(SubstepsOf(i))
		s.step = kernel.Substep{
			Time: float32(time), Rate: float32(1 / time), Deep: max(input.Deep[i], input.LeastDeep), BounceSpeed: float32(input.BounceSpeed),
			Lengths: input.Lengths, Lift: input.Lengths.PushOut * float32(input.Time),
			Gravity: kernel.Vec{X: float32(input.Gravity.X), Y: float32(input.Gravity.Y)},
		}
		s.ringing = i >= Tiers
		s.clearSlot(0)
		s.clearSlot(1)

		s.pass(t, s.prepareJob)
		if len(s.Joints) > 0 && len(t.used) > 0 {
			// Easing would pull the joints of limbs that are caught in each other ever further open.
			s.contactsOf(t).Soften(s.jointed, input.Lengths.Graze)
		}
		s.solveJoints(uint8(i), time, 0, false)
		for done := range SubstepsOf(i) {
			s.solveJoints(uint8(i), time, done, true)
			s.pass(t, s.solveJob)
			s.offset, s.repeat = t.slots.lo, done+1 < SubstepsOf(i)
			input.Pool.Run(t.slots.hi-t.slots.lo, slotGrain, s.advanceJob)
		}
		if len(t.used) > 0 {
			s.conclude(t)
		}
	}
	s.input = Input{}
}

func (s *Solver) markJointed() {
	if len(s.Joints) == 0 {
		return
	}
	s.jointed = Resized(s.jointed, len(s.Linear))
	clear(s.jointed)
	for i := range s.Joints {
		for _, slot := range [...]int32{s.Joints[i].A.Slot, s.Joints[i].B.Slot} {
			if slot != NoSlot {
				s.jointed[slot] = true
			}
		}
	}
}

func (s *Solver) contactsOf(t *class) kernel.Contacts {
	return s.contacts.Slice(t.colours[t.used[0]].lo, t.colours[t.used[len(t.used)-1]].hi)
}

func (s *Solver) conclude(t *class) {
	s.pass(t, s.concludeJob)
	all := s.contactsOf(t)
	passes := max(1, min(reboundBatches/len(all.Batch), mostReboundPasses))
	if s.ringing {
		passes = max(passes, ringingReboundPasses)
	}
	for range passes {
		s.pass(t, s.reboundJob)
	}
	if !s.input.Still && all.AnyEmbedded() {
		for range max(leastEasePasses, min(easeBatches/len(all.Batch), mostEasePasses)) {
			s.pass(t, s.easeJob)
		}
	}
}

// pass does a job for each colour in turn.
func (s *Solver) pass(t *class, job workers.Job) {
	for _, colour := range t.used {
		batches := t.colours[colour]
		if s.offset = batches.lo; colour == Overflow {
			job(0, 0, batches.hi-batches.lo)
		} else {
			s.input.Pool.Run(batches.hi-batches.lo, contactGrain, job)
		}
	}
}
