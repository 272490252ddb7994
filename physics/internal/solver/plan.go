package solver

import (
	"math"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// tiers has the numbers of substeps that a step can have.
var tiers = [...]int{4, 6, 8, 12, 16, 20, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048}

// Only joints call for a tier above that of 128 substeps, and only for a moment.
const topTier, topContactTier = uint8(len(tiers) - 1), 11

// plan is how an island's step is solved. It follows from the island alone.
type plan struct {
	tier uint8
	// symmetric is whether a substep passes over the contacts forwards and then backwards.
	symmetric bool
	// sheds is whether the contacts let go of what an impact has stored in them.
	sheds bool
	// hurried is whether a body or a wall is fast enough for a blow.
	hurried bool
	// rolls is whether any contact resists rolling.
	rolls bool
	// restitution is its contacts' greatest.
	restitution float32
	// deep is the overlap beyond which a contact stiffens.
	deep float32
	// pressed is whether any contact may be deeper than its load explains, and restless whether any body has moved.
	pressed, restless bool
	// embedded is whether one is so deep that all overlaps are left to depenetration, which gives no speed.
	embedded bool
	// wallTurn is the most that a wall which it touches turns in the step.
	wallTurn float64
	// massRatio is that of its heaviest body to its lightest.
	massRatio float64
}

// tierWith returns the first tier with at least that many substeps, or the last.
func tierWith(substeps float64) uint8 {
	tier := uint8(0)
	for tier < topTier && float64(tiers[tier]) < substeps {
		tier++
	}
	return tier
}

// size returns about how many contacts an island's substeps cost as much as.
func (r *runner) size(i *island.Island) int {
	return len(i.Contacts) + len(i.Bodies)/4 + tolerance.JointWork*len(r.mechanisms.exact) + tolerance.HingeWork*len(r.mechanisms.batched)
}

// affordable returns the highest tier that an island can afford.
func (r *runner) affordable(i *island.Island) uint8 {
	tier := topTier
	for tiers[tier] > tolerance.LeastCap && tiers[tier]*r.size(i) > tolerance.SubstepWork {
		tier--
	}
	return tier
}

func (r *runner) makePlan(i *island.Island) (p plan) {
	s := r.bodies
	v := r.surveyor.survey(i, r.batches.pool)
	was := v.effort
	p.hurried = v.hurried
	p.restless, p.rolls, p.restitution, p.wallTurn = v.restless, v.rolls, v.restitution, v.wallTurn

	ratio := float64(v.lightest / v.heaviest)
	r.divideJoints(i, ratio)
	forLoad := s.Step * math.Sqrt(float64(v.load)/s.Tol.RestingSink)
	// The give of a few joints does not add up as a mesh's does.
	forJoints := s.Step * math.Sqrt(max(r.mechanisms.meshLoad/r.jointSink(i), r.mechanisms.load/(s.Tol.JointSink*max(1, r.sink(i, 0)))))
	flow := r.flow(i, v)
	layers := r.layers(i, v, flow)
	need := max(r.need(i, forLoad, ratio, flow, layers), forJoints)
	reserved := max(r.need(i, tolerance.TierReserve*forLoad, ratio, flow, layers), tolerance.TierReserve*forJoints)
	if len(r.mechanisms.exact) == 0 {
		v.effort.JointTier = 0
	}
	unlike := ratio > tolerance.Unlike || v.longest > tolerance.Unlike*v.shortest || v.thin || len(i.Contacts) > tolerance.Redundant*len(i.Bodies) || len(i.Joints) > 0
	symmetric := func(tier uint8) bool { return unlike && 2*tiers[tier]*len(i.Contacts) <= tolerance.SubstepWork }
	switch v.effort.Tier {
	case body.Untried:
		v.effort.Tier = topContactTier
	case body.Reopened:
		// It was saved with a tier between these two, and its overlaps say which.
		v.effort.Tier = tierWith(max(need, min(0.95*r.substepsShown(i, v.load, symmetric(tierWith(need))), reserved)))
	}
	// It rises to its need at once, and comes down slowly.
	effort, least := v.effort, max(min(tierWith(need), topContactTier), v.effort.JointTier)
	effort.Age = min(effort.Age+1, tolerance.TierReview)
	if effort.Tier > max(tierWith(4*need), least+1) || effort.Tier > max(tierWith(reserved), least) && effort.Age == tolerance.TierReview {
		effort.Tier, effort.Age = effort.Tier-1, 0
	}
	if effort.Tier < least {
		effort.Tier, effort.Age = least, 0
	}
	if effort.Tier, p.sheds = min(effort.Tier, r.affordable(i)), effort.Ringing > 0; p.sheds {
		effort.Ringing--
	}
	for k := 0; k < len(i.Bodies) && (v.mixed || effort != was); k++ {
		s.Bodies[i.Bodies[k]].Effort = effort
	}

	p.tier, p.massRatio, p.symmetric = effort.Tier, ratio, symmetric(effort.Tier)
	// Where there is more load than the substeps were meant for, contacts must stiffen only beyond the
	// depth that it explains, or the heap would jitter.
	if p.deep = s.Tol.Kernel.Embedding; v.loads > 0 {
		p.deep = max(p.deep, float32(1.44*s.Rules.Pixel*float64(v.squares)/float64(v.loads*int64(tiers[p.tier]*tiers[p.tier]))))
	}
	p.embedded = i.Small() && v.deepest < -s.Tol.Kernel.Embedding
	p.pressed = v.deepest < -s.Tol.Kernel.Embedding || i.Small() && v.deepest < -s.Tol.Kernel.Touch
	return p
}

// substepsShown returns how many substeps would let an island's most loaded contacts sink in as far as they
// have. The stiffest counts, since one that also turns its bodies sinks in further.
func (r *runner) substepsShown(i *island.Island, greatestLoad float32, symmetric bool) float64 {
	stiffness := 0.0
	for _, id := range i.Contacts {
		if pair := &r.contacts.Pairs[id]; pair.Load > greatestLoad/4 {
			stiffness = max(stiffness, float64(pair.Load)/max(-float64(pair.Gap), tolerance.Negligible))
		}
	}
	gain := 1 + float64(kernel.LawFor(0, symmetric, false).Overshoot)
	return r.bodies.Step * math.Sqrt(kernel.SinkFactor*stiffness/gain)
}

// flow returns the share of an island's bodies that are hurried. Those form no layers, and their greatest load
// is a passing one. It counts for less as the deepest overlap begins to show.
func (r *runner) flow(i *island.Island, v *survey) float64 {
	unseen := max(0, min(2+float64(v.deepest)/r.bodies.Tol.Visible, 1))
	return float64(unseen * float64(v.fast) / float64(len(i.Bodies)))
}

// layers returns how many bodies deep an island lies: as a square heap does, unless its contacts bear too little for that.
func (r *runner) layers(i *island.Island, v *survey, flow float64) float64 {
	s, bodies := r.bodies, float64(len(i.Bodies))
	square := math.Sqrt(bodies * (1 - flow))
	weight, borne := float64(bodies*s.Rules.Gravity.Len()), float64(v.loads)*s.Rules.Pixel/(s.Step*s.Step)
	if shown := tolerance.LayerReserve * borne; shown < square*weight {
		return shown / weight
	}
	return square
}

// sink returns how many times RestingSink an island's contacts may sink in by.
func (r *runner) sink(i *island.Island, flow float64) float64 {
	return max(tolerance.SmallIslandSink, min(float64(r.size(i))/tolerance.SmallIsland, tolerance.LargeIslandSink*(1+flow)))
}

// jointSink returns how far an island's joints may give, where they are not solved exactly.
func (r *runner) jointSink(i *island.Island) float64 {
	return r.bodies.Tol.JointSink * max(1, min(r.sink(i, 0), tolerance.LargeJointSink))
}

// need returns how many substeps an island's contacts get, if their greatest load calls for some.
func (r *runner) need(i *island.Island, need, ratio, flow, layers float64) float64 {
	if len(i.Contacts) == 0 {
		return 0
	}
	if len(i.Bodies) == 1 && len(i.Contacts) == 1 {
		return need // one pass solves it exactly
	}
	sink := r.sink(i, flow)
	ample := max(tolerance.AmpleSubsteps, tolerance.LayerSubsteps*layers)
	// A light body between heavy ones passes their push on only a little with each substep.
	return max(need/math.Sqrt(sink), min(need, ample), math.Sqrt(ratio)/max(1, sink))
}
