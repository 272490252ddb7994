package engine

import (
	"math"

	"github.com/scree2d/scree/physics/internal/solver"
)

// report keeps the contacts' forces for the next step, and tells what happened.
func (w *World) report() {
	nodes := w.nodes
	for _, id := range w.members {
		nodes[id].load = 0
	}
	var gauge loadGauge
	bounceSpeed := max(float32(w.Settings.BounceSpeed), w.kernelLengths.Creep)
	for i := range w.links {
		link := &w.links[i]
		if link.dropped {
			continue
		}
		pair, outcome, a := &w.pairs[link.pair], &w.outcomes[i], &nodes[link.a]
		pair.Force, pair.Force2, pair.Friction, pair.Load = outcome.Force, outcome.Force2, float32(flushed(outcome.Friction)), outcome.Load

		// Loads are never negative, so they compare as their bits do, and that needs no branch.
		a.load = math.Float32frombits(max(math.Float32bits(a.load), math.Float32bits(outcome.Load)))
		gauge.add(a.class, outcome.Load)

		if !pair.Touching {
			if outcome.Met != 0 {
				w.beginTouch(pair, outcome.Impact)
			}
		} else if float64(outcome.Gap) > w.releaseGap && outcome.Total == 0 {
			w.endTouch(pair)
		}
		if outcome.Impact > bounceSpeed && outcome.Total > 0 {
			w.tell(Hit, pair, outcome.Impact)
		}
	}

	w.deep = gauge.depths(w.time)
	w.reportJoints()
	if len(w.members) > 0 && len(w.links) < redoBudget {
		w.regroup = true
	}
	w.sortLatePairs()
}

// loadGauge finds the load that is typical of each class: the mean, weighted by load.
type loadGauge [solver.Classes]struct{ sum, squares float64 }

func (g *loadGauge) add(class uint8, load float32) {
	g[class].sum += float64(load)
	g[class].squares += float64(float64(load) * float64(load))
}

// depths returns how far that load makes a contact sink in. Where a class has more load than its
// substeps were meant for, its contacts must stiffen only beyond that, or the heap would jitter.
func (g *loadGauge) depths(time float64) (depths [solver.Classes]float32) {
	for class := range depths {
		if substep := time / float64(solver.SubstepsOf(class)); g[class].sum > 0 {
			depths[class] = float32(1.44 * substep * substep * g[class].squares / g[class].sum)
		}
	}
	return depths
}
