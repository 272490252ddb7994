package engine

import "github.com/scree2d/scree/physics/internal/kernel"

// dropGhosts takes back the contacts with walls that a body never reached. They were made for its
// straight path, and an earlier wall turned it aside: a ball that skims a shelf is not to be stopped
// by a post below. If the new path does meet the wall, findMissed makes a contact for that.
func (w *World) dropGhosts() {
	for rest := w.first.walls; len(rest) > 0; {
		id, count := rest[0].link.a, 1
		for count < len(rest) && rest[count].link.a == id {
			count++
		}
		if count > 1 && taxicab(w.Bodies[id].expected.move) > w.strayDistance && w.affords(id) {
			w.dropGhostsOf(rest[:count])
		}
		rest = rest[count:]
	}
}

// arrival returns when in the step a body was to meet a wall that then pushed it, or else infinity.
func (w *World) arrival(link *link) float64 {
	pair, body := &w.pairs[link.pair], &w.Bodies[link.a]
	closing := -widened(pair.Normal).Dot(body.expected.move.Sub(w.Bodies[link.b].expected.move))
	if w.outcomes[link.outcome].Total == 0 || closing <= 0 {
		return kernel.Far
	}
	return max(0, float64(pair.Gap)) / closing
}

func (w *World) dropGhostsOf(walls []wallSlot) {
	const together = 1e-3
	first := float64(kernel.Far)
	for i := range walls {
		first = min(first, w.arrival(&walls[i].link))
	}
	e := &w.threads[0].examiner
	for i := range walls {
		link := &walls[i].link
		pair := &w.pairs[link.pair]
		if time := w.arrival(link); time < first+together || time == kernel.Far || float64(pair.Gap) < w.margin {
			continue
		}
		e.choose(pair.A, pair.B)
		path := e.bodyA.actual().move.Sub(e.bodyB.actual().move)
		e.reach = w.margin + taxicab(path) + e.bodyB.travel(e.bodyB.actual())
		if e.place(e.bodyA.facingNow(), e.bodyB.facingNow()) && e.probe(path).Gap < w.margin {
			continue
		}
		pair.Renew(&noContact, 0)
		w.endContact(pair)
		w.links[link.outcome].dropped = true
		w.markRedo(link.a)
		w.sweeping.haunted = append(w.sweeping.haunted, link.a)
	}
}
