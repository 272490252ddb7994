package engine

import (
	"math"

	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
)

// node is a body in the graph of contacts. It is apart from Body because the passes over contacts
// reach bodies in no order, and need only this much.
type node struct {
	// colours has a bit for each colour among the body's contacts.
	colours          uint64
	parent, slot     int32
	contacts, joints int32
	// ringsUntil is the step by which the last blow on the body has died down.
	ringsUntil  uint32
	layer, mask uint32
	// load is the greatest that a contact of the body bore in the last step.
	load, invMass float32
	// calmTime is for how long it has hardly moved.
	calmTime    float32
	tier, class uint8
	// dynamic is false also for a free slot.
	dynamic, asleep bool
	// pushed is whether a contact acted on it in this step.
	pushed, calm bool
}

// link is a contact between two bodies, of which b may be a wall.
type link struct {
	pair, outcome, a, b int32
	colour              uint8
	wall                bool
	// dropped is set on one that the sweep took back.
	dropped bool
}

// island sums up the bodies that contacts join, at the index of its root.
type island struct {
	// work is its bodies and four times its contacts.
	work, bodies                  int32
	load                          float32
	heaviest, lightest            float32 // inverse masses
	tier                          uint8
	jointed, ringing, anyRestless bool
	redo, struck                  bool
}

func (w *World) root(id int32) int32 {
	nodes := w.nodes
	for nodes[id].parent != id {
		nodes[id].parent = nodes[nodes[id].parent].parent
		id = nodes[id].parent
	}
	return id
}

// join makes the lower root the root of both, so that one rising pass can flatten every tree.
func (w *World) join(a, b int32) {
	a, b = w.root(a), w.root(b)
	w.nodes[max(a, b)].parent = min(a, b)
}

// group finds the islands, decides which sleep and how many substeps the others take, and hands
// their contacts to the solver. While nothing changes, the last step's arrangement serves again.
func (w *World) group() {
	decide := w.regroup || w.Stats.Steps%reviewEvery == 0
	if w.arranged && !decide {
		return
	}
	w.listLinks()
	if w.split || decide && (len(w.links) < manyLinks || w.Stats.Steps%reviewEvery == 0) {
		w.findIslands()
	}
	w.sumIslands()
	if decide {
		w.foreseeBlows()
	}

	anyAsleep := false
	w.members = w.members[:0]
	for id := range w.nodes {
		node := &w.nodes[id]
		if !node.dynamic {
			continue
		}
		if island := &w.islands[node.parent]; decide {
			// A root comes before the rest of its island.
			if node.parent == int32(id) {
				island.tier = w.tierFor(island)
			}
			node.follow(island)
			if node.asleep && island.anyRestless {
				w.wake(int32(id))
			} else if !node.asleep && !island.anyRestless {
				w.sleep(int32(id))
			}
		}
		if anyAsleep = anyAsleep || node.asleep; node.contacts+node.joints > 0 && !node.asleep {
			w.members = append(w.members, int32(id))
		}
	}
	if anyAsleep {
		w.dropSleepingLinks()
	}
	w.arrange(&w.first, w.members, w.links)
	w.arranged, w.regroup = true, false
}

func (w *World) listLinks() {
	links, count, owners := solver.Resized(w.links, len(w.pairs)), int32(0), w.owners
	for i := range w.pairs {
		// Whether a pair has a contact is a coin toss, so it is written in any case.
		pair, link := &w.pairs[i], &links[count]
		link.pair, link.outcome, link.colour, link.dropped = int32(i), count, uint8(pair.Colour-1), false
		link.a, link.b, link.wall = owners[pair.A], owners[pair.B], w.marks[pair.B]&wallMark != 0
		count += int32(kernel.Bit(pair.Colour != 0))
	}
	w.links = links[:count]
}

// findIslands starts afresh. In between, a new contact joins two islands and a lost one parts none.
func (w *World) findIslands() {
	nodes := w.nodes
	for id := range nodes {
		nodes[id].parent = int32(id)
	}
	for i := range w.links {
		if link := &w.links[i]; !link.wall && nodes[link.a].parent != nodes[link.b].parent {
			w.join(link.a, link.b)
		}
	}
	for i := range w.joints {
		w.joinJointed(&w.joints[i])
	}
	w.split = false
}

func (w *World) sumIslands() {
	nodes := w.nodes
	w.islands = solver.Resized(w.islands, len(nodes))
	for id := range nodes {
		node := &nodes[id]
		if !node.dynamic {
			continue
		}
		if node.parent = nodes[node.parent].parent; node.parent == int32(id) {
			w.islands[id] = island{heaviest: node.invMass, lightest: node.invMass}
		}
		island := &w.islands[node.parent]
		island.include(node)
		island.ringing = island.ringing || node.ringsUntil-uint32(w.Stats.Steps) < ringingSteps && node.ringsUntil != 0
	}
}

func (n *node) follow(i *island) {
	n.tier, n.class = i.tier, solver.ClassOf(i.tier, i.ringing && i.bodies <= fewBodies)
}

// foreseeBlows marks the small islands in which something is about to strike something else.
func (w *World) foreseeBlows() {
	for i := range w.links {
		link := &w.links[i]
		a := &w.nodes[link.a]
		// With one contact there is nothing to ring.
		if island := &w.islands[a.parent]; island.bodies <= fewBodies && (island.bodies > 2 || a.contacts > 1) {
			pair := &w.pairs[link.pair]
			closing := widened(pair.Normal).Dot(w.Bodies[link.b].Start.Velocity.Sub(w.Bodies[link.a].Start.Velocity))
			if closing > w.blowSpeed && float64(pair.Gap) < closing*w.time {
				island.ringing, a.ringsUntil = true, uint32(w.Stats.Steps)+ringingSteps
				if ratio := float64(island.lightest / island.heaviest); ratio > heavyRatio {
					// This is how far a light body gives in a substep's time before it has stopped a heavy one.
					island.tier = max(island.tier, tierWith(closing*w.time*math.Sqrt(ratio)/w.harmlessDepth))
				}
			}
		}
	}
}

func (i *island) include(n *node) {
	i.bodies++
	i.jointed = i.jointed || n.joints > 0
	i.work += 2*(n.contacts+jointWork*n.joints) + 1
	if n.load > i.load {
		i.load = n.load
	}
	if n.invMass < i.heaviest {
		i.heaviest = n.invMass
	}
	if n.invMass > i.lightest {
		i.lightest = n.invMass
	}
	i.tier, i.anyRestless = max(i.tier, n.tier), i.anyRestless || !n.asleep && !n.calm
}

// contacts returns about how many contacts the island has, with four bodies counted as one.
func (i *island) contacts() int { return int(i.work) / 4 }

// tierWith returns the first tier with at least that many substeps, or the last.
func tierWith(substeps float64) uint8 {
	tier := uint8(0)
	for int(tier) < solver.Tiers-1 && float64(solver.Substeps[tier]) < substeps {
		tier++
	}
	return tier
}

// topTier returns the highest tier that the island can afford.
func (i *island) topTier() uint8 {
	tier := uint8(solver.Tiers - 1)
	for solver.Substeps[tier] > leastCap && solver.Substeps[tier]*i.contacts() > workLimit {
		tier--
	}
	return tier
}

// tierFor rises to an island's need at once and comes down slowly, since each change of tier lets a
// stack settle anew.
func (w *World) tierFor(i *island) uint8 {
	if i.work == 1 {
		return 0
	}
	need := w.time * math.Sqrt(float64(i.load)/w.restingSink)
	if i.bodies > 1 && !i.jointed {
		sink := max(smallIslandSink, min(float64(i.contacts())/smallIsland, largeIslandSink))
		need = max(need/math.Sqrt(sink), min(need, ampleSubsteps))
	}
	// A light body between heavy ones passes their push on only a little with each substep.
	need = max(need, math.Sqrt(float64(i.lightest/i.heaviest)))
	if i.jointed {
		need = max(need, jointSubsteps)
	}
	tier := i.tier
	if !i.ringing && tier > tierWith(4*need) || tier > tierWith(tierReserve*need) && w.Stats.Steps%reviewEvery == 0 {
		tier--
	}
	return min(max(tier, tierWith(need)), i.topTier())
}

func (w *World) dropSleepingLinks() {
	awake := w.links[:0]
	for _, link := range w.links {
		if !w.nodes[link.a].asleep {
			link.outcome = int32(len(awake))
			awake = append(awake, link)
		}
	}
	w.links = awake
}
