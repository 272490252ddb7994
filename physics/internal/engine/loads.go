package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// Load is the force that B puts on A through one contact, and where it acts.
type Load struct {
	A, B         Entry
	Point, Force geom.Vec
}

// Loads yields the loads that the next step will start from.
func (w *World) Loads(yield func(Load) bool) {
	for _, load := range w.given {
		if w.Holds(load.A) && w.Holds(load.B) && !yield(load) {
			return
		}
	}
	for i := 0; i < len(w.pairs) && len(w.given) == 0; i++ {
		pair := &w.pairs[i]
		force := float64(pair.Force + pair.Force2)
		if force <= 0 || !w.touchesNow(pair) {
			continue
		}
		a, b := w.owners[pair.A], w.owners[pair.B]
		point := pointOnA(pair, pair.ArmA).Lerp(pointOnA(pair, pair.ArmA2), float64(pair.Force2)/force)
		onA := geom.V(force, float64(pair.Friction)).Turn(widened(pair.Normal)).Scale(1 / w.softness(pair))
		if !yield(Load{w.Entry(a), w.Entry(b), w.Bodies[a].Center.Add(point), onA}) {
			return
		}
	}
}

// softness returns the inverse of a pair's reduced mass.
func (w *World) softness(pair *kernel.Pair) float64 {
	return float64(w.materials[w.owners[pair.A]].InvMass + w.materials[w.owners[pair.B]].InvMass)
}

// SetLoads has the next step start from the given loads. It keeps the slice, and never changes it.
func (w *World) SetLoads(loads []Load) { w.given, w.idle = loads, false }

// takeLoads puts the given loads on the contacts that have just been made.
func (w *World) takeLoads() {
	if len(w.given) == 0 {
		return
	}
	between := map[[2]int32][]int32{}
	for i := range w.pairs {
		if pair := &w.pairs[i]; pair.Colour != 0 && pair.Gap < w.kernelLengths.Slack {
			key := unordered(w.owners[pair.A], w.owners[pair.B])
			between[key] = append(between[key], int32(i))
		}
	}
	for _, load := range w.given {
		var nearest *kernel.Pair
		least := math.Inf(1)
		for _, index := range between[unordered(load.A.Slot, load.B.Slot)] {
			pair := &w.pairs[index]
			offset := load.Point.Sub(w.Bodies[w.owners[pair.A]].anchor)
			distance := offset.Sub(pointOnA(pair, pair.ArmA)).Len()
			if pair.Gap2 < w.kernelLengths.Slack {
				distance += offset.Sub(pointOnA(pair, pair.ArmA2)).Len() - math.Abs(float64(pair.ArmA2-pair.ArmA))
			}
			if distance < least {
				nearest, least = pair, distance
			}
		}
		if nearest != nil && w.Holds(load.A) && w.Holds(load.B) {
			w.bear(nearest, load)
		}
	}
	w.regroup = true
}

func (w *World) bear(pair *kernel.Pair, load Load) {
	a, normal := w.owners[pair.A], widened(pair.Normal)
	onA := load.Force.Scale(w.softness(pair))
	if load.A.Slot != a {
		onA = onA.Neg()
	}
	if limit := MaxSpeed / w.time; onA.Len() > limit {
		onA = onA.Unit().Scale(limit)
	}
	force, second := float32(max(0, onA.Dot(normal))), float32(0)
	if pair.Gap2 < w.kernelLengths.Slack && pair.ArmA2 != pair.ArmA {
		arm := float32(load.Point.Sub(w.Bodies[a].anchor).Cross(normal))
		second = float32(force * max(0, min((arm-pair.ArmA)/(pair.ArmA2-pair.ArmA), 1)))
	}
	pair.Force, pair.Force2, pair.Friction, pair.Load = force-second, second, float32(normal.Cross(onA)), force

	// The two get the tier that an island with this load comes down to.
	w.nodes[a].load = max(w.nodes[a].load, force*tierReserve*tierReserve)
	w.nodes[a].tier, w.nodes[w.owners[pair.B]].tier = 0, 0
}

// gaugeGivenLoads does for the given loads what the last step's report would have.
func (w *World) gaugeGivenLoads() {
	if len(w.given) == 0 {
		return
	}
	var gauge loadGauge
	for _, link := range w.links {
		gauge.add(w.nodes[link.a].class, w.pairs[link.pair].Load)
	}
	w.deep, w.given = gauge.depths(w.time), nil
}
