package engine

import (
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// sweeping is the scratch memory of the sweep.
type sweeping struct {
	// strays is the bodies that the last solve put well off their expected paths, and sunk the
	// contacts that it left overlapping.
	strays []int32
	sunk   []link
	// sorted is how many of the pairs were there before the sweep added any.
	sorted int
	budget int
	// suspects is the bodies that may have passed through a wall.
	suspects []int32
	// haunted is the bodies that lost a ghost contact, and count as strays once solved again.
	haunted []int32
	// vetoed is the missed contacts that the user forbade.
	vetoed []broad.Key

	facings [8]struct {
		angle  float64
		facing geom.Vec
	}
	anyRedo bool
	bodies  []int32
	links   []link
	near    []int32
}

// actual returns the body's motion in this step, from its anchor.
func (b *Body) actual() motion { return motion{b.Center.Sub(b.anchor), b.Angle - b.anchorAngle} }

// deviation returns how far a body is from anywhere that its contacts allowed for.
func (w *World) deviation(body *Body) float64 {
	actual, foreseen := body.actual(), w.foreseen(body)
	off := actual.move
	if along := off.Dot(foreseen.move); along > 0 {
		off = off.Sub(foreseen.move.Scale(min(1, along/foreseen.move.Dot(foreseen.move))))
	}
	return off.Len() + max(0, body.swing(actual.turn)-body.swing(foreseen.turn))
}

// sweep mends what the contacts did not foresee. They were made for each body's own path, and a
// body that is struck takes another. Its island is solved again with the contacts that it missed,
// as is one that had too few substeps for a blow. An island that is too large for that is left to
// sort itself out in the next step, and only kept from passing through walls.
func (w *World) sweep() {
	s := &w.sweeping
	s.sorted, s.budget, s.suspects, s.vetoed = len(w.pairs), redoBudget, s.suspects[:0], s.vetoed[:0]
	if !w.Settings.Sweep {
		return
	}
	for round := 0; ; round++ {
		w.gatherStrays()
		if round == 0 {
			w.dropGhosts()
		}
		if round < redoRounds {
			for _, id := range s.strays {
				if !slices.Contains(s.haunted, id) {
					w.findMissed(id)
				}
			}
			for i := range s.sunk {
				w.stiffen(&s.sunk[i])
			}
		}
		if s.sunk = s.sunk[:0]; !s.anyRedo {
			break
		}
		w.redo()
	}
	if w.Settings.Custom == nil {
		w.guardWalls()
	}
}

// gatherStrays lists the strays, and makes their boxes cover their paths.
func (w *World) gatherStrays() {
	s := &w.sweeping
	s.strays, s.haunted = append(s.strays[:0], s.haunted...), s.haunted[:0]
	for i := range w.threads {
		s.strays = append(s.strays, w.threads[i].strays...)
		w.threads[i].strays = w.threads[i].strays[:0]
	}
	for _, id := range s.strays {
		body := &w.Bodies[id]
		deviation := w.deviation(body)
		if deviation > w.boxSlack-w.margin {
			w.coverPath(body)
		}
		// It may have reached a wall that it has no pair with.
		if deviation > float64(body.core)/2 {
			s.suspects = append(s.suspects, id)
		}
	}
}

func (w *World) pathBox(part *part) geom.Rect {
	body := &w.Bodies[part.body]
	actual := body.actual()
	return swept(part.bounds, body.anchor, actual.move, body.swing(actual.turn))
}

func (w *World) coverPath(body *Body) {
	for p := body.firstPart; p != none; p = w.parts[p].next {
		w.search.Set(p, w.pathBox(&w.parts[p]).Grow(w.boxMargin))
	}
}

// affords reports whether there is budget left to solve a body's island again.
func (w *World) affords(id int32) bool {
	island := &w.islands[w.root(id)]
	return !w.nodes[id].asleep && (island.redo || island.contacts() < w.sweeping.budget)
}

func (w *World) markRedo(id int32) *island {
	island := &w.islands[w.root(id)]
	if !island.redo {
		island.redo, w.sweeping.anyRedo = true, true
		w.sweeping.budget -= island.contacts() + 1
	}
	return island
}

// stiffen gives more substeps to an island in which a contact sank in.
func (w *World) stiffen(link *link) {
	island := &w.islands[w.root(link.a)]
	if float64(w.outcomes[link.outcome].Gap-min(w.pairs[link.pair].Gap, 0)) < -w.harmlessDepth && w.affords(link.a) {
		if tier := min(w.nodes[link.a].tier+4, island.topTier()); tier > w.nodes[link.a].tier {
			w.markRedo(link.a).tier = max(island.tier, tier)
		}
	}
}

// findMissed makes the contacts that a stray ran into without having them.
func (w *World) findMissed(id int32) {
	s := &w.sweeping
	if s.budget <= 0 || !w.affords(id) {
		return
	}
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		path := w.pathBox(&w.parts[p])
		s.near = w.search.InPlay(s.near, path.Grow(w.boxSlack), func(other int32) bool { return w.meets(p, other) })
		for _, other := range s.near {
			if s.budget > 0 && path.Intersects(w.pathBox(&w.parts[other])) {
				w.addIfMissed(p, other)
			}
		}
	}
}

func (w *World) addIfMissed(p, other int32) {
	s, key := &w.sweeping, w.search.Key(p, other)
	index, found := findPair(w.pairs[:s.sorted], key)
	if found && (w.pairs[index].Colour != 0 || w.pairs[index].Vetoed) ||
		!found && slices.ContainsFunc(w.pairs[s.sorted:], func(late kernel.Pair) bool { return keyOf(&late) == key }) {
		return
	}
	if (w.marks[p]|w.marks[other])&sensorMark != 0 {
		if !found {
			index, w.pairs = len(w.pairs), append(w.pairs, newPair(key))
		}
		w.stale.sensed = append(w.stale.sensed, int32(index))
		return
	}
	partA, partB := key.IDs()
	a, b, wall := w.parts[partA].body, w.parts[partB].body, w.parts[partB].wall
	motionA, motionB := w.Bodies[a].actual(), w.Bodies[b].actual()
	contact := w.threads[0].examine(key, w.pairs[:s.sorted], index, motionA, motionB)
	if contact.Gap >= kernel.Far || w.saturated(partA, partB) {
		return
	}
	if wall {
		motionB = motion{move: w.surfaceMove(&w.parts[partB], motionB, w.Bodies[a].anchor)}
	}
	if endGap(&contact, motionA, motionB) > -w.harmlessDepth {
		return
	}
	if w.filter != nil {
		proposed := newPair(key)
		if proposed.Renew(&contact, 0); !w.filter(w.contact(&proposed, true)) {
			s.vetoed = append(s.vetoed, key)
			return
		}
	}
	if !w.affords(a) || !wall && !w.affords(b) {
		w.stopShort(w.parts[p].body, w.parts[other].body, p == partA, &contact, motionA.move.Sub(motionB.move))
		return
	}

	if !found {
		index, w.pairs = len(w.pairs), append(w.pairs, newPair(key))
	}
	pair := &w.pairs[index]
	pair.Renew(&contact, w.kernelLengths.Slack)
	joined := *w.markRedo(a)
	if !wall && w.root(a) != w.root(b) {
		other := w.markRedo(b)
		joined.work, joined.bodies, joined.tier = joined.work+other.work, joined.bodies+other.bodies, max(joined.tier, other.tier)
	}
	w.settle(pair)
	w.islands[w.root(a)] = joined
	w.links = append(w.links, link{pair: int32(index), outcome: int32(len(w.links)), a: a, b: b, colour: uint8(pair.Colour - 1), wall: wall})
	s.budget--
}

// endGap returns the gap that two motions leave of a contact.
func endGap(c *kernel.Contact, a, b motion) float64 {
	at := func(gap, armA, armB float32) float64 {
		return float64(gap) + float64(float64(armA)*a.turn) - float64(float64(armB)*b.turn)
	}
	return widened(c.Normal).Dot(a.move.Sub(b.move)) + min(at(c.Gap, c.ArmA, c.ArmB), at(c.Gap2, c.ArmA2, c.ArmB+c.ArmA2-c.ArmA))
}

// stopShort ends a stray's path at an island that can't be solved again. It keeps its speed, so the
// blow lands in the next step. path is A's, as B sees it.
func (w *World) stopShort(stray, obstacle int32, strayIsA bool, contact *kernel.Contact, path geom.Vec) {
	if w.Bodies[obstacle].Kind != Dynamic {
		return
	}
	normal, body := widened(contact.Normal), &w.Bodies[stray]
	depth := -normal.Dot(path) - max(0, float64(contact.Gap))
	if !strayIsA {
		normal = normal.Neg()
	}
	// It gives up no more than its own way towards the obstacle.
	if back := math.Min(depth, -normal.Dot(body.actual().move)); back > 0 {
		body.Center = body.Center.Add(normal.Scale(back))
		w.coverPath(body)
		w.sweeping.suspects = append(w.sweeping.suspects, stray)
	}
}

// redo solves the marked islands again, from the start of the step.
func (w *World) redo() {
	s := &w.sweeping
	s.bodies, s.links, s.anyRedo = s.bodies[:0], s.links[:0], false
	for id := range w.nodes {
		node := &w.nodes[id]
		if !node.dynamic {
			continue
		}
		node.parent = w.nodes[node.parent].parent
		if island := &w.islands[node.parent]; island.redo {
			island.ringing = island.ringing || island.contacts() > 1
			node.follow(island)
			s.bodies = append(s.bodies, int32(id))
		}
	}
	for _, link := range w.links {
		if w.islands[w.nodes[link.a].parent].redo && !link.dropped {
			s.links = append(s.links, link)
		}
	}
	w.arrange(&w.again, s.bodies, s.links)
	for _, id := range s.bodies {
		w.islands[w.nodes[id].parent].redo = false
	}
	w.solve(&w.again, s.links)
	w.regroup = true
}

// sortLatePairs moves the pairs that the sweep added to their places.
func (w *World) sortLatePairs() {
	sorted := w.sweeping.sorted
	if sorted == len(w.pairs) {
		return
	}
	late := append(w.sparePairs[:0], w.pairs[sorted:]...)
	slices.SortFunc(late, comparePairs)
	for i := len(late) - 1; i >= 0; i-- {
		index, _ := findPair(w.pairs[:sorted], keyOf(&late[i]))
		copy(w.pairs[index+i+1:], w.pairs[index:sorted])
		w.pairs[index+i], sorted = late[i], index
	}
	w.sparePairs, w.arranged = late, false
}
