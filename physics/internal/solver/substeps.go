package solver

import (
	"math"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/tolerance"
	"github.com/scree2d/scree/physics/internal/workers"
)

const (
	// The fewest batches that are worth a thread.
	contactGrain = 24
	slotGrain    = 128

	// Depenetration lifts a whole stack only over many passes, which few contacts can afford.
	depenetrationWork                     = 16384
	leastDepenetration, mostDepenetration = 7, 96
)

// substeps is what the stages of a slice work with.
type substeps struct {
	step kernel.Substep
	// The slice begins at time and has a length. usual is the length of a whole step's substeps.
	time, length, usual float64
	system              *joint.System
	// offset is the first batch of the current stage, and kernels are those that its batches allow.
	offset   int
	kernels  kernel.Set
	backward bool
	jointed  []jointed
	lifting

	loadJob, prepareJob, solveJob, advanceJob, concludeJob, relaxJob, depenetrateJob, collectJob workers.Job
	warmRollJob, rollJob, fillJob                                                                workers.Job
}

func (b *batches) init(r *runner) {
	b.r, b.pool, b.loadJob, b.collectJob = r, r.alone, b.loadMembers, b.collectMembers
	b.fillJob, b.reporting.job = b.fillLanes, b.reportShare
	b.initHinges()
	s := r.bodies
	stage := func(do func(c kernel.Contacts)) workers.Job {
		return func(_, lo, hi int) { do(b.contacts.Slice(b.offset+lo, b.offset+hi)) }
	}
	b.prepareJob = stage(func(c kernel.Contacts) { b.kernels.Prepare(&c, r.contacts.Pairs, &b.Bodies, &b.step) })
	b.concludeJob = stage(func(c kernel.Contacts) { b.kernels.Conclude(&c, r.contacts.Pairs, &b.Bodies, &b.step) })
	b.relaxJob = stage(func(c kernel.Contacts) { b.kernels.Relax(&c, &b.Bodies) })
	b.depenetrateJob = stage(func(c kernel.Contacts) { b.kernels.Depenetrate(&c, &b.Bodies) })
	b.warmRollJob = stage(func(c kernel.Contacts) { b.kernels.Roll(&c, &b.Bodies, true) })
	b.rollJob = stage(func(c kernel.Contacts) { b.kernels.Roll(&c, &b.Bodies, false) })
	b.solveJob = func(_, lo, hi int) {
		c := b.contacts.Slice(b.offset+lo, b.offset+hi)
		b.kernels.Solve(&c, &b.Bodies, &b.step, b.backward)
	}
	b.advanceJob = func(_, lo, hi int) { s.Kernels.Advance(&b.Bodies, 1+lo, 1+hi, &b.step, s.Rules.Turning) }
}

// solve takes some bodies through a slice. The contacts' results wait for report.
//
// With a system of joints, the first substep has half of its forces, and the other half comes after the last. That
// makes it the leapfrog method, whose velocities belong to the same moment as its positions.
func (b *batches) solve(bodies, contacts, hinges []int32, system *joint.System, p *plan, time, length float64) {
	s := b.r.bodies
	b.arrange(bodies, contacts, hinges, p.symmetric)
	b.time, b.length, b.usual, b.system = time, length, min(s.Step/float64(tiers[p.tier]), tolerance.SliceTime/float64(tiers[0])), system
	count := max(1, int(math.Ceil(length/b.usual-1e-6)))
	substep := length / float64(count)
	kick := func(done int) float64 {
		switch {
		case system != nil && (done == 0 || done == count):
			return substep / 2
		case done == count:
			return 0
		}
		return substep
	}
	b.step = kernel.Substep{
		Lengths: s.Tol.Kernel, Law: kernel.LawFor(float32(substep), p.symmetric, p.sheds), Time: float32(substep), Rate: float32(1 / substep),
		Kick: float32(kick(0)), Deep: p.deep, BounceSpeed: float32(s.Rules.BounceSpeed), Gravity: kernel.Narrow(s.Rules.Gravity),
		Lift: s.Tol.Kernel.PushOut * float32(length),
		// What is left of an error in the velocities is no force, however short the slice.
		Trust: float32(min(1, 2*length/b.usual)), Follow: float32(min(1, kernel.MeanRate*length)),
	}
	if p.embedded {
		b.step.Embedding = b.step.Dent
	}
	b.load()
	b.loadHinges()
	b.pass(b.prepareJob)
	b.loadRolling(contacts, p.rolls)
	b.takeWarmStart()
	leak := b.step.Leak
	for done := range count {
		b.step.Leak, b.step.Repeat = float32(leak*float32(substep/kick(done))), float32(kick(done+1)/kick(done))
		b.prepareJoints(joint.Phase{Time: time + float64(float64(done)*substep), Kick: kick(done), Drift: substep})
		b.step.Grip, b.step.JointLeak = float32(kick(done)), float32(kernel.JointLeakRate*substep*substep/kick(done))
		b.pass(b.solveJob)
		b.solveRolling()
		b.solveHinges()
		if p.symmetric {
			b.backwards(&b.order, b.solveJob)
		}
		b.concludeJoints(substep)
		b.pool.Run(len(b.Linear)/kernel.Width-1, slotGrain, b.advanceJob)
		if done+1 < count && b.step.Repeat != 1 {
			b.contacts.Scale(b.step.Repeat)
			b.hinges.Scale(b.step.Repeat)
		}
	}
	b.pool.Run(len(hinges), body.Grain, b.hinges.unpackJob)

	b.step.Rate = float32(1 / kick(count-1))
	b.keepRolling(contacts)
	b.prepareJoints(joint.Phase{Time: time + length, Kick: kick(count)})
	b.pass(b.concludeJob)
	passes := 0
	if p.pressed && len(contacts) > 0 {
		passes = max(leastDepenetration, min(depenetrationWork/len(contacts), mostDepenetration))
	}
	// The position bias of overlaps pushes from all sides, and all of that is to be taken back.
	for range 1 + passes/8 {
		if b.pass(b.relaxJob); p.symmetric {
			b.backwards(&b.order, b.relaxJob)
		}
	}
	b.concludeJoints(0)
	b.copyJointed()
	// Where no body has moved of late, depenetration has got as far as it can.
	if p.pressed && p.restless && b.contacts.AnyEmbedded() {
		b.beginLifting()
		for range passes {
			if b.pass(b.depenetrateJob); !b.liftJointed() {
				break
			}
		}
	}
	b.collect()
}

func (b *batches) load() {
	s, graph := b.r.bodies, b.r.contacts
	b.clearSpare()
	b.pool.Run(len(b.members), body.Grain, b.loadJob)
	for i, id := range b.walls {
		link, at := &graph.Links[id], firstSlot+len(b.members)+i
		motion := wallMotion(s, &graph.Pairs[id], link, b.time)
		velocity, spin := kernel.Narrow(motion.Velocity), float32(motion.Spin)
		normal := graph.Pairs[id].Normal.Wide()
		gained := normal.Scale(normal.Dot(wallCurve(s, link, &motion, b.time)) * float64(b.step.Kick))
		b.Linear[at], b.Angular[at] = kernel.Linear{Velocity: kernel.Narrow(motion.Velocity.Add(gained))}, kernel.Angular{Spin: spin}
		b.Before[at], b.met[at] = kernel.Before{Velocity: velocity, Spin: spin}, false
		if speed := math.Abs(s.Defs[link.B].SurfaceSpeed); s.Bodies[link.B].Moving || speed > 0 && speed < 2*s.Tol.Creep {
			s.Bodies[link.A].CalmTime = 0 // a slow ride would pass for rest
		}
	}
	b.loadJointed()
}

func (b *batches) loadMembers(_, lo, hi int) {
	s, kick := b.r.bodies, float64(b.step.Kick)
	for i := lo; i < hi; i++ {
		id, at := b.members[i], firstSlot+i
		from, mass := &s.Bodies[id], s.Masses[id]
		pull, weight := s.Pull(id)
		drift := from.Drift()
		b.Linear[at] = kernel.Linear{Velocity: kernel.Narrow(from.Velocity.Add(pull.Linear.Scale(kick))), Shift: kernel.Narrow(drift.Move)}
		b.Angular[at] = kernel.Angular{
			Spin: float32(from.Spin + float64(pull.Angular*kick)), Turn: float32(drift.Turn), InvMass: mass.InvMass, InvInertia: mass.InvInertia,
		}
		b.Before[at], b.met[at] = kernel.Before{Velocity: kernel.Narrow(from.Velocity), Spin: float32(from.Spin), Weight: float32(weight)}, false
	}
}
