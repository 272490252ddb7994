package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
)

// EventKind is what happened between two bodies.
type EventKind uint8

// The kinds of event.
const (
	Begin EventKind = iota
	End
	Hit
)

// Event is a touch that began or ended, or a blow.
type Event struct {
	A, B   Entry
	Point  geom.Vec
	Normal kernel.Vec
	Speed  float32
	Kind   EventKind
}

// report keeps the contacts' forces for the next step, and tells what happened.
func (w *World) report() {
	nodes := w.nodes
	for _, id := range w.members {
		nodes[id].load = 0
	}
	var loads, squares [solver.Tiers]float64
	bounceSpeed := float32(w.Settings.BounceSpeed)
	for i := range w.links {
		link := &w.links[i]
		pair, outcome, a := &w.pairs[link.pair], &w.outcomes[i], &nodes[link.a]
		pair.Force, pair.Force2, pair.Friction, pair.Load = outcome.Force, outcome.Force2, float32(flushed(outcome.Friction)), outcome.Load

		// Loads are never negative, so they compare as their bits do, and that needs no branch.
		a.load = math.Float32frombits(max(math.Float32bits(a.load), math.Float32bits(outcome.Load)))
		load := float64(outcome.Load)
		loads[a.tier], squares[a.tier] = loads[a.tier]+load, squares[a.tier]+float64(load*load)

		if pair.Touching == 0 {
			if outcome.Met != 0 {
				w.beginTouch(pair, outcome.Impact)
			}
		} else if outcome.Gap > releaseGap && outcome.Total == 0 {
			w.endTouch(pair)
		}
		if outcome.Impact > bounceSpeed && outcome.Total > 0 && outcome.Impact > sleepSpeed {
			w.tell(Hit, pair, outcome.Impact)
		}
	}

	// Under more load than its substeps were meant for, a tier's contacts sink in further. They must
	// not all reach the stiff part of the contact law, where a heap would jitter.
	for tier, substeps := range solver.Substeps {
		w.deep[tier] = shallowestDeep
		if substep := w.time / float64(substeps); loads[tier] > 0 {
			w.deep[tier] = float32(max(shallowestDeep, 1.44*substep*substep*squares[tier]/loads[tier]))
		}
	}
	if len(w.links) > 0 && len(w.links) < redoBudget {
		w.regroup = true
	}
	w.sortLatePairs()
}

func (w *World) beginTouch(pair *kernel.Pair, speed float32) {
	pair.Touching = 1
	w.touching++
	if w.countTouch(pair, 1) == 1 {
		w.tell(Begin, pair, speed)
	}
}

func (w *World) endTouch(pair *kernel.Pair) {
	pair.Touching = 0
	w.touching--
	if w.countTouch(pair, -1) == 0 {
		w.tell(End, pair, 0)
	}
}

// countTouch changes, and returns, at how many pairs of parts two bodies touch.
func (w *World) countTouch(pair *kernel.Pair, change int32) int32 {
	a, b := &w.parts[pair.A], &w.parts[pair.B]
	if !a.compound && !b.compound {
		return max(change, 0)
	}
	key := [2]int32{min(a.body, b.body), max(a.body, b.body)}
	count := w.touches[key] + change
	if w.touches[key] = count; count == 0 {
		delete(w.touches, key)
	}
	return count
}

func (w *World) tell(kind EventKind, pair *kernel.Pair, speed float32) {
	a, b := w.owners[pair.A], w.owners[pair.B]
	w.Events = appendZero(w.Events)
	event := &w.Events[len(w.Events)-1]
	*event = Event{Kind: kind, A: w.Entry(a), B: w.Entry(b)}
	if kind != End {
		arm := pair.ArmA
		if pair.Gap2-pair.Gap < kernel.Slack {
			arm = (pair.ArmA + pair.ArmA2) / 2
		}
		event.Point, event.Normal, event.Speed = w.Bodies[a].Center.Add(pointOnA(pair, arm)), pair.Normal, speed
	}
}
