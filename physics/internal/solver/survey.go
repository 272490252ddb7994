package solver

import (
	"math"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/tolerance"
	"github.com/scree2d/scree/physics/internal/workers"
)

// survey is what a plan is made from: extremes and sums of whole numbers, which depend on no order.
type survey struct {
	// effort is the greatest of the bodies', and mixed whether they differ in it.
	effort             body.Effort
	mixed              bool
	heaviest, lightest float32 // inverse masses
	// longest and shortest are extents.
	longest, shortest              float32
	load, deepest, restitution     float32
	thin, restless, rolls, hurried bool
	wallTurn                       float64
	// fast counts the hurried bodies.
	fast int
	// loads and squares give the typical load: the mean, weighted by load.
	loads, squares int64
}

var emptySurvey = survey{heaviest: math.MaxFloat32, shortest: math.MaxFloat32}

// surveyor has a survey for each thread.
type surveyor struct {
	contacts *contact.Graph
	island   *island.Island
	parts    []survey
	job      workers.Job
}

func (s *surveyor) init(contacts *contact.Graph) { s.contacts, s.job = contacts, s.surveyShare }

// survey also puts the bodies back where the step began, which saves a pass over them.
func (s *surveyor) survey(i *island.Island, pool *workers.Pool) *survey {
	s.island, s.parts = i, slot.Resized(s.parts, pool.Threads())
	for k := range s.parts {
		s.parts[k] = emptySurvey
	}
	pool.Run(len(i.Bodies), body.Grain, s.job)
	for k := 1; k < len(s.parts); k++ {
		s.parts[0].merge(&s.parts[k])
	}
	return &s.parts[0]
}

// surveyShare surveys some of the bodies, and as great a share of the contacts.
func (s *surveyor) surveyShare(shard, lo, hi int) {
	v, i := emptySurvey, s.island
	v.effort = s.contacts.Bodies.Bodies[i.Bodies[0]].Effort
	share := func(bodies int) int64 { return int64(bodies) * int64(len(i.Contacts)) / int64(len(i.Bodies)) }
	v.addBodies(s.contacts.Bodies, i.Bodies[lo:hi])
	v.addContacts(s.contacts, i.Contacts[share(lo):share(hi)])
	s.parts[shard] = v
}

func greatest(a, b body.Effort) body.Effort {
	return body.Effort{Tier: max(a.Tier, b.Tier), Age: max(a.Age, b.Age), JointTier: max(a.JointTier, b.JointTier), Ringing: max(a.Ringing, b.Ringing)}
}

func (v *survey) merge(w *survey) {
	*v = survey{
		effort: greatest(v.effort, w.effort), mixed: v.mixed || w.mixed, heaviest: min(v.heaviest, w.heaviest), lightest: max(v.lightest, w.lightest),
		longest: max(v.longest, w.longest), shortest: min(v.shortest, w.shortest),
		load: max(v.load, w.load), deepest: min(v.deepest, w.deepest), restitution: max(v.restitution, w.restitution),
		thin: v.thin || w.thin, restless: v.restless || w.restless, rolls: v.rolls || w.rolls, hurried: v.hurried || w.hurried,
		wallTurn: max(v.wallTurn, w.wallTurn), fast: v.fast + w.fast, loads: v.loads + w.loads, squares: v.squares + w.squares,
	}
}

func hurried(s *body.Store, b *body.Body) bool {
	return b.Moving && b.Travel(b.Predicted) > s.Tol.Blow*s.Step
}

// The two loops compare by hand, since min and max of floats spend time on NaN.

func (v *survey) addBodies(s *body.Store, ids []int32) {
	var flags body.Flags
	for _, id := range ids {
		b, invMass := &s.Bodies[id], s.Masses[id].InvMass
		b.State = b.Start
		if v.fast += kernel.Bit(hurried(s, b)); b.Extent > v.longest {
			v.longest = b.Extent
		}
		if b.Extent < v.shortest {
			v.shortest = b.Extent
		}
		if v.thin = v.thin || b.Extent > tolerance.Thin*b.Core; b.Effort != v.effort {
			v.effort, v.mixed = greatest(v.effort, b.Effort), true
		}
		if flags |= s.Flags[id]; invMass < v.heaviest {
			v.heaviest = invMass
		}
		if invMass > v.lightest {
			v.lightest = invMass
		}
	}
	v.restless, v.hurried = flags&body.Stale != 0, v.fast > 0
}

func (v *survey) addContacts(g *contact.Graph, ids []int32) {
	const mostUnits = 1 << 20
	s := g.Bodies
	// Loads are counted in pixels a step squared.
	perUnit := float32(1 / (s.Rules.Pixel / float64(s.Step*s.Step)))
	var loads, squares int64
	pairs, links := g.Pairs, g.Links[:len(g.Pairs)]
	for _, id := range ids {
		pair, link := &pairs[id], &links[id]
		if pair.Load > v.load {
			v.load = pair.Load
		}
		if pair.Gap < v.deepest {
			v.deepest = pair.Gap
		}
		if link.Rolling > 0 {
			v.rolls = true
		}
		if link.Restitution > v.restitution {
			v.restitution = link.Restitution
		}
		units := int64(mostUnits)
		if load := pair.Load * perUnit; load < mostUnits {
			units = int64(load)
		}
		if loads, squares = loads+units, squares+units*units; !link.Wall {
			continue
		}
		if wall := &s.Bodies[link.B]; s.Flags[link.B]&body.Stale != 0 {
			if v.restless, v.hurried = true, v.hurried || hurried(s, wall); wall.Reach > 0 {
				v.wallTurn = max(v.wallTurn, math.Abs(wall.Predicted.Turn))
			}
		}
	}
	v.loads, v.squares = loads, squares
}
