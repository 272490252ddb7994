package solver

import (
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// Jointed bodies move in float64, since a mechanism may take so many substeps that float32 would lose its
// gravity. Their slots are copies, from which only the contacts' corrections are read back.
//
// In a substep the joints are solved before the contacts, which so see velocities that the joints allow, and
// again after them, so that the joints hold exactly.

// jointed is what the substeps keep of a body of the system.
type jointed struct {
	slot int32
	// pulled and pushed are what gravity and the contacts add to its motion in a substep.
	pulled, pushed joint.Motion
	// lifted is how far depenetration has moved it.
	lifted float64
}

func (b *batches) slotMotion(at int32) joint.Motion {
	return joint.Motion{Velocity: b.Linear[at].Velocity.Wide(), Spin: float64(b.Angular[at].Spin)}
}

// rounded returns a motion as a slot has it.
func rounded(m joint.Motion) joint.Motion {
	return joint.Motion{Velocity: kernel.Narrow(m.Velocity).Wide(), Spin: float64(float32(m.Spin))}
}

// loadJointed comes before the contacts' warm start, and takeWarmStart after it.
func (b *batches) loadJointed() {
	if b.jointed = b.jointed[:0]; b.system == nil {
		return
	}
	s := b.r.bodies
	for i := range b.system.Bodies[:b.system.Dynamic] {
		to := &b.system.Bodies[i]
		from, at := &s.Bodies[to.ID], b.r.slots[to.ID]
		to.Center, to.Angle, to.Motion = from.Center, from.Angle, joint.Motion{Velocity: from.Velocity, Spin: from.Spin}
		pull, _ := s.Pull(to.ID)
		b.jointed = append(b.jointed, jointed{at, plus(joint.Motion{}, joint.Motion{Velocity: pull.Linear, Spin: pull.Angular}, float64(b.step.Kick)), b.slotMotion(at), 0})
		b.met[at] = true
	}
	b.system.Resume()
}

func (b *batches) takeWarmStart() {
	for i := range b.jointed {
		b.jointed[i].pushed = plus(b.slotMotion(b.jointed[i].slot), b.jointed[i].pushed, -1)
	}
	if b.system == nil && len(b.hinges.joints) == 0 || !b.contacts.AnyEmbedded() {
		return
	}
	// Depenetration would pull the joints of limbs that are caught in each other ever further open.
	// So far only those have been marked as met.
	b.contacts.Soften(b.met, b.step.Graze)
}

func (b *batches) prepareJoints(phase joint.Phase) {
	if b.system == nil {
		return
	}
	for i := range b.jointed {
		to := &b.system.Bodies[i]
		to.Motion = plus(plus(to.Motion, b.jointed[i].pulled, 1), b.jointed[i].pushed, 1)
	}
	phase.MotorKick, phase.Substep = phase.Kick, b.usual
	b.system.Prepare(phase)
	if b.system.Solve(false); len(b.contacts.Batch) > 0 {
		b.copyJointed()
	}
}

func (b *batches) concludeJoints(drift float64) {
	if b.system == nil {
		return
	}
	for i := 0; i < len(b.jointed) && len(b.contacts.Batch) > 0; i++ {
		j, to := &b.jointed[i], &b.system.Bodies[i]
		correction := plus(b.slotMotion(j.slot), rounded(to.Motion), -1)
		to.Motion, j.pushed = plus(to.Motion, correction, 1), plus(j.pushed, correction, 1)
	}
	for again := true; again; again = b.system.Break() {
		b.system.Solve(true)
	}
	b.system.Conclude()
	for i := range b.jointed {
		j, to := &b.jointed[i], &b.system.Bodies[i]
		if j.pushed != (joint.Motion{}) {
			b.system.Exchange(to.Work(j.pushed))
		}
		state := body.State{Velocity: to.Velocity, Spin: to.Spin}
		state.LimitSpeed()
		to.Motion = joint.Motion{Velocity: state.Velocity, Spin: state.Spin}
		to.Center, to.Angle = to.Center.Add(to.Velocity.Scale(drift)), to.Angle+float64(to.Spin*drift)
		if b.step.Repeat != 1 {
			j.pulled, j.pushed = plus(joint.Motion{}, j.pulled, float64(b.step.Repeat)), plus(joint.Motion{}, j.pushed, float64(b.step.Repeat))
		}
	}
}

func (b *batches) copyJointed() {
	for i := range b.jointed {
		from, at := &b.system.Bodies[i], b.jointed[i].slot
		cached := &b.r.bodies.Bodies[from.ID].Cached
		b.Linear[at] = kernel.Linear{Velocity: kernel.Narrow(from.Velocity), Shift: kernel.Narrow(from.Center.Sub(cached.Center))}
		b.Angular[at].Spin, b.Angular[at].Turn = float32(from.Spin), float32(from.Angle-cached.Angle)
		// Advance is to leave the copy as finite as it is.
		b.Before[at].Velocity, b.Before[at].Spin = b.Linear[at].Velocity, b.Angular[at].Spin
	}
}
