package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
)

// arrangement is some islands, laid out in a solver.
type arrangement struct {
	solver  *solver.Solver
	census  solver.Census
	members []member
	// Each contact with a wall has a slot of its own for it, which moves as the wall does there.
	walls []wallSlot
	// joints has the index of each of the solver's joints.
	joints []int
}

type member struct{ body, slot int32 }

type wallSlot struct {
	link link
	slot int32
}

func (w *World) arrange(into *arrangement, bodies []int32, links []link) {
	nodes, census := w.nodes, &into.census
	*census = solver.Census{}
	for _, id := range bodies {
		census[nodes[id].class].Slots++
	}
	for i := range links {
		class := &census[nodes[links[i].a].class]
		if class.Contacts[links[i].colour]++; links[i].wall {
			class.Slots++
		}
	}
	into.solver.Arrange(census, w.turning(), int32(len(w.links)))

	into.members, into.walls = into.members[:0], into.walls[:0]
	for _, id := range bodies {
		nodes[id].slot = into.solver.NewSlot(nodes[id].class)
		into.members = append(into.members, member{id, nodes[id].slot})
	}
	w.arrangeJoints(into)
	for i := range links {
		link := &links[i]
		a, slotB := &nodes[link.a], nodes[link.b].slot
		if link.wall {
			slotB = into.solver.NewSlot(a.class)
			into.walls = append(into.walls, wallSlot{*link, slotB})
		}
		into.solver.Add(solver.Link{Pair: link.pair, Outcome: link.outcome, A: a.slot, B: slotB}, a.class, link.colour)
	}
}

// solve takes an arrangement's bodies from the start of the step to its end. It leaves the pairs as
// they were, so it can be done again.
func (w *World) solve(a *arrangement, links []link) {
	w.current = a
	w.pool.Run(len(a.members), bodyGrain, w.loadJob)
	for i := range a.walls {
		w.loadWall(a.solver, &a.walls[i])
	}
	w.loadJoints(a)
	for len(w.outcomes) <= len(w.links) {
		w.outcomes = appendZero(w.outcomes)
	}
	a.solver.Run(solver.Input{
		Kernels: w.Settings.Kernels, Pool: w.pool, Pairs: w.pairs, Outcomes: w.outcomes,
		Time: w.time, BounceSpeed: w.Settings.BounceSpeed, Gravity: w.Settings.Gravity, Deep: &w.deep, LeastDeep: float32(w.shallowestDeep), Lengths: w.kernelLengths, Still: !w.restless,
	})
	w.collectJoints(a)

	bounceSpeed := float32(w.Settings.BounceSpeed)
	for i := range links {
		link := &links[i]
		outcome := &w.outcomes[link.outcome]
		if outcome.Met != 0 {
			if outcome.Impact > bounceSpeed {
				w.noteBlow(link)
			}
			w.nodes[link.a].pushed, w.nodes[link.b].pushed = true, true
		}
		if w.Settings.Sweep && float64(outcome.Gap) < -w.harmlessDepth {
			w.sweeping.sunk = append(w.sweeping.sunk, *link)
		}
	}
	w.pool.Run(len(a.members), bodyGrain, w.collectJob)
	if w.leeway = max(w.leeway, w.furthestTravel()); w.Settings.Sweep {
		// The sweep gives a new box to any body that went further.
		w.leeway = min(w.leeway, w.boxSlack)
	}
	w.passBlowsOn(links)
}

func (w *World) loadMembers(_, lo, hi int) {
	var substep [solver.Classes]float64
	for class := range substep {
		substep[class] = w.time / float64(solver.SubstepsOf(class))
	}
	s := w.current.solver
	for _, m := range w.current.members[lo:hi] {
		body := &w.Bodies[m.body]
		start, time := &body.Start, substep[w.nodes[m.body].class]
		pull, twist, weight := w.Settings.Gravity, 0.0, float32(1)
		if body.driven {
			pull, twist = w.drive(m.body)
			weight = float32(w.Infos[m.body].GravityScale)
		}
		s.Linear[m.slot] = kernel.Linear{
			Velocity: narrowed(start.Velocity.Add(pull.Scale(time))), Shift: narrowed(start.Center.Sub(body.anchor)),
		}
		s.Angular[m.slot] = kernel.Angular{Spin: float32(start.Spin + float64(twist*time)), Turn: float32(start.Angle - body.anchorAngle)}
		s.Before[m.slot] = kernel.Before{Velocity: narrowed(start.Velocity), Spin: float32(start.Spin), Weight: weight}
		s.Material[m.slot] = w.materials[m.body]
	}
}

func (w *World) loadWall(s *solver.Solver, at *wallSlot) {
	pair := &w.pairs[at.link.pair]
	surface, spin := widened(pair.Normal).Perp().Scale(w.Infos[at.link.b].SurfaceSpeed), float32(0)
	if speed := math.Abs(w.Infos[at.link.b].SurfaceSpeed); speed > 0 && speed < 2*w.sleepSpeed {
		w.wake(at.link.a) // so slow a ride would pass for rest
	}
	if wall := &w.Bodies[at.link.b]; wall.moving {
		point := w.Bodies[at.link.a].anchor.Add(pointOnA(pair, pair.ArmA))
		surface = surface.Add(w.surfaceMove(&w.parts[pair.B], wall.expected, point).Scale(1 / w.time))
		spin = float32(wall.Start.Spin)
	}
	velocity := narrowed(surface)
	s.Linear[at.slot], s.Angular[at.slot] = kernel.Linear{Velocity: velocity}, kernel.Angular{Spin: spin}
	s.Before[at.slot], s.Material[at.slot] = kernel.Before{Velocity: velocity, Spin: spin}, w.materials[at.link.b]
}

// pointOnA returns the point with the given arm, about A's centre.
func pointOnA(pair *kernel.Pair, arm float32) geom.Vec {
	return geom.V(float64(pair.LeverA), -float64(arm)).Turn(widened(pair.Normal))
}

// collectMembers takes the solver's results for the bodies that were pushed. The others keep their
// free flight, which is exact.
func (w *World) collectMembers(shard, lo, hi int) {
	s, thread, turning := w.current.solver, &w.threads[shard], w.turning()
	for _, m := range w.current.members[lo:hi] {
		body := &w.Bodies[m.body]
		if !w.nodes[m.body].pushed {
			continue
		}
		linear := &s.Linear[m.slot]
		body.Center = body.anchor.Add(widened(linear.Shift))
		body.Velocity = geom.V(flushed(linear.Velocity.X), flushed(linear.Velocity.Y))
		if angular := &s.Angular[m.slot]; turning && body.turns {
			body.Angle, body.Spin = body.anchorAngle+float64(angular.Turn), flushed(angular.Spin)
		}
		body.limitSpeed()
		travel := body.travel(body.actual())
		if travel > thread.travel {
			thread.travel = travel
		}
		if w.Settings.Sweep && travel > w.strayDistance && w.deviation(body) > w.strayDistance {
			thread.strays = append(thread.strays, m.body)
		}
	}
}

func flushed(x float32) float64 {
	if math.Abs(float64(x)) < negligible {
		return 0
	}
	return float64(x)
}
