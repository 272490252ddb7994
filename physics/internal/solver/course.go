package solver

import (
	"math"

	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// course is an island on its way through a step.
type course struct {
	*runner
	island   *island.Island
	plan     plan
	touching []int32
	// system has the joints that the substeps solve exactly, and struck those that an impact does, which is all.
	system, struck *joint.System
	time           float64
	// longest is the longest that a slice may be, whatever the island can afford.
	longest float64
	// cuts is how many more slices it can afford, and work how much more solving of impacts.
	cuts, work int
	ahead      outlook
	// sliced is whether it had any impact or cut.
	sliced bool
}

func (c *course) begin() {
	s, i := c.bodies, c.island
	turn := c.plan.wallTurn
	if len(c.mechanisms.exact) > 0 {
		if c.system = c.buildSystem(c.mechanisms.exact); len(i.Contacts) > 0 {
			turn = max(turn, c.system.MotorTurn())
		}
	}
	slices := s.Step / tolerance.SliceTime
	if s.Rules.Sweep {
		slices = max(slices, min(turn/tolerance.SliceTurn, tolerance.MostDrivenSlices))
	}
	c.work = c.budget()
	c.cuts = c.work / (tolerance.SliceWork * i.Work())
	slices = max(slices, float64(min(i.Slices, c.cuts)))
	c.longest = s.Step / math.Ceil(slices)
	if c.ahead = unclouded; c.cuts > 0 && c.plan.restless {
		c.ahead = c.lookAhead(true)
	}
}

// budget returns what the island may spend on slices and impacts.
func (c *course) budget() int {
	i := c.island
	work := max(tolerance.ImpactWork, min(tolerance.LargeImpactWork*i.Work(), tolerance.MostImpactWork))
	// Among many like bodies, the substeps take a blow without a bounce well enough.
	if c.plan.sheds || !i.Small() && c.plan.massRatio <= tolerance.Unlike {
		work = int(float64(work) * float64(max(tolerance.RingingShare, min(c.plan.restitution*c.plan.restitution, 1))))
	}
	// In a large island even looking for impacts is dear, and factoring its batched joints dearer still.
	if !i.Small() && (!c.plan.hurried || len(c.mechanisms.batched) > 0 || work < tolerance.SliceWork*i.Work()) {
		return 0
	}
	return work
}

func (c *course) buildSystem(joints []int32) *joint.System {
	c.joints.Build(c.contacts.Joints, c.bodies, joints, c.JointRevision)
	c.struck = &c.joints.System
	c.struck.Begin()
	return c.struck
}

// calm reports whether the island's step is one slice of substeps with nothing but the usual terms.
func (c *course) calm() bool {
	step := c.bodies.Step
	return c.system == nil && c.island.Tries == 0 && c.island.Small() && !c.plan.sheds && !c.plan.rolls && !c.plan.pressed && c.plan.deep == c.bodies.Tol.Kernel.Embedding &&
		min(c.longest, c.ahead.bend) >= step && c.ahead.impact > step && (c.ahead.flight < step || len(c.island.Joints) > 0)
}

func (c *course) run() {
	s, i := c.bodies, c.island
	notices := len(c.notices)
	for {
		for c.ahead.impact == 0 {
			solved := c.solveImpact()
			if !solved {
				c.ring()
			}
			if c.sliced = true; c.time == s.Step {
				break
			}
			c.refresh(solved)
		}
		if c.time == s.Step {
			break
		}
		end := c.sliceEnd()
		c.advance(end)
		if c.time = end; end == s.Step && c.ahead.impact > c.ahead.length+c.ahead.grace {
			break
		}
		if c.sliced, c.cuts = true, c.cuts-1; c.cuts == 0 {
			c.ring()
		}
		for k := 0; k < len(i.Bodies) && end < s.Step && i.Small(); k++ {
			b := &s.Bodies[i.Bodies[k]]
			c.trail = append(c.trail, island.Waypoint{Time: end, Angle: b.Angle, Center: b.Center})
		}
		c.refresh(c.work > 0)
	}
	if c.sliced {
		for k := notices; k < len(c.notices); k++ {
			c.notices[k].Recurring = true
		}
	}
	if c.sliced || i.Tries > 0 {
		// Their poses were cached anew, and their boxes were not.
		for _, id := range i.Bodies {
			s.Bodies[id].Disturbed = true
		}
		if s.Rules.Sweep {
			c.strays = append(c.strays, i.Bodies...)
		}
	}
	if c.system != nil {
		c.concludeJoints()
	}
}

// ring notes that an impact was left to the substeps. They store it as springs would, so for a while the
// contacts shed. They don't always, since that shakes light bodies under heavy ones.
func (c *course) ring() {
	c.plan.sheds = true
	for _, id := range c.island.Bodies {
		c.bodies.Bodies[id].Effort.Ringing = tolerance.RingingSteps
	}
}

// refresh makes the contacts anew, and looks ahead. Without impacts, those that are due are left to the substeps.
func (c *course) refresh(impacts bool) {
	if len(c.own) == 0 {
		c.gather(c.island)
	}
	c.renew(c.island, c.time, false)
	c.touching, c.batches.made = c.runner.touching, layout{}
	if c.ahead = unclouded; c.island.Small() || c.work > 0 {
		c.ahead = c.lookAhead(impacts)
	}
}

// sliceEnd returns when the next slice ends.
func (c *course) sliceEnd() float64 {
	rest := c.bodies.Step - c.time
	length := c.longest
	if c.cuts > 0 {
		// Bending must not use up the cuts before the step is over.
		length = min(length, max(c.ahead.bend, rest/float64(c.cuts+1)))
		if c.ahead.impact <= c.ahead.flight && len(c.island.Joints) == 0 {
			length = min(length, c.ahead.impact)
		} else {
			length = min(length, c.ahead.early)
		}
	}
	if c.ahead.length = length; !(length < rest*(1-1e-9)) { // a NaN ends the step too
		c.ahead.length = rest
		return c.bodies.Step
	}
	return c.time + length
}

// advance takes the island to a time: in free flight if nothing acts on it until then.
func (c *course) advance(to float64) {
	if len(c.island.Joints) == 0 && c.ahead.flight >= c.ahead.length {
		c.fly(to)
		c.holdBack(c.island, c.touching, c.time, to)
	} else {
		c.substep(to)
		c.holdBack(c.island, c.batches.walls, c.time, to)
	}
}

func (c *course) substep(to float64) {
	if c.adrift() {
		_, _, angular := c.rotation()
		defer c.restoreRotation(angular)
	}
	c.batches.solve(c.island.Bodies, c.touching, c.mechanisms.batched, c.system, &c.plan, c.time, to-c.time)
	if hardest := c.batches.report(c.island, c.touching); !c.island.Small() && float64(hardest) > c.bodies.Tol.Blow {
		c.ring()
	}
	c.mendFlight(c.island, c.touching)
	c.inspect(c.island)
}

func (c *course) fly(to float64) {
	s := c.bodies
	for _, id := range c.touching {
		pair := &c.contacts.Pairs[id]
		if pair.Load, pair.Mean = 0, 0; c.contacts.Links[id].Touching && c.gapAfter(id, to-c.time) > s.Tol.Release {
			c.contacts.Part(&c.notices, id, to)
		}
	}
	for _, id := range c.island.Bodies {
		s.Fly(id, to-c.time)
		s.Bodies[id].Supported = false
	}
}

// concludeJoints notes how many substeps the joints have called for.
func (c *course) concludeJoints() {
	s, i := c.bodies, c.island
	if c.plan.tier == topTier {
		c.system.Rescale()
	}
	need := c.system.Need(tiers[c.plan.tier], c.jointSink(i))
	tier := min(tierWith(need), c.affordable(i))
	i.Hasty = tier > c.plan.tier && need > float64(2*tiers[c.plan.tier])
	for _, id := range i.Bodies {
		s.Bodies[id].Effort.JointTier = tier
	}
}
