package contact

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Window is the time of the step that contacts are made at, and for how long ahead.
type Window struct{ Time, Ahead float64 }

// update is the Graph's own scratch memory.
type update struct {
	updaters []Updater
	scratch  []int32
	renewJob workers.Job
}

// pairGrain is the fewest pairs that are worth a thread.
const pairGrain = 256

// Collide is the narrow phase at the start of a step, for the pairs with a restless body. It also ends
// the pairs whose boxes have parted.
func (g *Graph) Collide() {
	s := g.Bodies
	for len(g.updaters) < s.Pool.Threads() {
		g.updaters = append(g.updaters, g.NewUpdater())
	}
	g.ListAwake()
	for i := range g.updaters {
		g.updaters[i].changed = g.updaters[i].changed[:0]
	}
	s.Pool.Run(len(g.Awake), pairGrain, g.renewJob)

	// Only the threads' findings change the graph, in the order of the pairs.
	first, left := &g.updaters[0], false
	for i := 1; i < len(g.updaters); i++ {
		first.changed = append(first.changed, g.updaters[i].changed...)
	}
	renewed := first.changed[:0]
	for _, id := range first.changed {
		switch {
		case id >= 0:
			renewed = append(renewed, id)
		case g.parted(^id):
			g.End(^id)
			left = true
		default:
			g.awake.Remove(^id)
			left = true
		}
	}
	if left {
		g.ListAwake()
	}
	if g.filter != nil {
		renewed = g.askFilter()
	}
	first.gained = first.gained[:0]
	for _, id := range renewed {
		switch link, holds := &g.Links[id], g.holds(id); {
		case !holds && (link.Colour != 0 || link.Touching):
			g.release(id, &g.Pending, BeforeStep)
		case holds && link.Colour == 0:
			first.gained, g.Changed = append(first.gained, id), true
			g.rouse(link)
		case holds && link.Wall && s.Flags[link.B]&body.Stale != 0:
			g.rouse(link)
		}
	}
	g.colour(first.gained)
	g.takeLoads()
}

// parted reports whether a pair's boxes no longer touch.
func (g *Graph) parted(id int32) bool {
	s, link := g.Bodies, &g.Links[id]
	return (s.Flags[link.A]|s.Flags[link.B])&body.Reboxed != 0 && !s.Search.Touch(g.Pairs[id].A, g.Pairs[id].B)
}

// renewAwake renews some of the awake pairs, as many at a time as stay in the nearer caches.
func (g *Graph) renewAwake(shard, lo, hi int) {
	const chunk = 1024
	u := &g.updaters[shard]
	for ids := range slices.Chunk(g.Awake[lo:hi], chunk) {
		u.begin()
		u.queueStale(ids)
		u.renewQueued(Window{Ahead: g.Bodies.Step})
		u.noteChanged()
	}
}

// queueStale queues the pairs with a restless body, and notes those that are to leave the step.
func (u *Updater) queueStale(ids []int32) {
	links, flags, search, pairs := u.Links, u.Bodies.Flags, &u.Bodies.Search, u.Pairs
	for _, id := range ids {
		link := &links[id]
		switch either := flags[link.A] | flags[link.B]; {
		case either&body.Reboxed != 0 && !search.Touch(pairs[id].A, pairs[id].B):
			u.changed = append(u.changed, ^id)
		case either&body.Stale != 0 || link.fresh:
			if !link.Sensor {
				u.queue(id, link)
			}
		case either&body.InStep == 0:
			u.changed = append(u.changed, ^id)
		}
	}
}

// noteChanged lists the renewed pairs that may have gained or lost a contact.
func (u *Updater) noteChanged() {
	links, pairs := u.Links, u.Pairs
	for _, id := range u.stale {
		// Whether a pair holds is a coin toss, and this makes no branch of it.
		link := &links[id]
		holds := kernel.Bit(pairs[id].Gap < kernel.Far) &^ kernel.Bit(link.Vetoed)
		if (holds^kernel.Bit(link.Colour != 0))|kernel.Bit(link.Touching)&^holds|kernel.Bit(link.Wall)&holds != 0 {
			u.changed = append(u.changed, id)
		}
	}
}

// TakeFresh reports whether a sensor's pair is new, once.
func (g *Graph) TakeFresh(id int32) (fresh bool) {
	fresh, g.Links[id].fresh = g.Links[id].fresh, false
	return fresh
}

// holds reports whether a pair that was renewed is to have a contact.
func (g *Graph) holds(id int32) bool { return g.Pairs[id].Gap < kernel.Far && !g.Links[id].Vetoed }

// Renew is the narrow phase within a step, for those of an island's pairs that are stale, or with all for
// every one. It touches nothing but the island.
func (u *Updater) Renew(pairs []int32, window Window, all bool, notices *[]Notice) {
	s := u.Bodies
	u.begin()
	for _, id := range pairs {
		link := &u.Links[id]
		if all || s.Flags[link.A]&body.Stale != 0 || link.Wall && s.Bodies[link.B].Moving || !link.Wall && s.Flags[link.B]&body.Stale != 0 {
			u.queue(id, link)
		}
	}
	u.renewQueued(window)
	u.gained = u.gained[:0]
	for _, id := range u.stale {
		link := &u.Links[id]
		if u.filter != nil && link.Colour == 0 && u.holds(id) {
			link.Vetoed = !u.filter(u.proposal(id))
		}
		if !u.holds(id) {
			u.uncolour(id, notices, window.Time)
		} else if link.Colour == 0 {
			u.gained = append(u.gained, id)
		}
	}
	u.colour(u.gained)
}

// Filtered reports whether the narrow phase calls the user's filter, and so must stay on one thread.
func (g *Graph) Filtered() bool { return g.filter != nil }

// SetFilter sets what may veto contacts, or nil. The caller has all contacts made anew.
func (g *Graph) SetFilter(filter func(Contact) bool) {
	g.filter = filter
	g.liftVetoes()
}

// liftVetoes has the vetoed pairs looked at again.
func (g *Graph) liftVetoes() {
	for id := range int32(len(g.Links)) {
		if link := &g.Links[id]; link.Vetoed {
			link.Vetoed, link.fresh = false, true
			g.awake.Add(id)
		}
	}
	g.filtered = g.filter != nil
}

// Restore replaces the contents. The filter stays as it is, and no veto outlasts the last one.
func (g *Graph) Restore(contents *Contents, changes body.Changes) {
	g.Contents, g.Changed, g.Roused = contents.Copy(g.Contents, changes), true, g.Roused[:0]
	if g.filtered && g.filter == nil {
		g.liftVetoes()
	}
	g.filtered = g.filter != nil
	g.remix()
}

// askFilter puts every contact of an active body before the user's filter, and returns their pairs.
func (g *Graph) askFilter() []int32 {
	g.scratch = g.scratch[:0]
	for _, id := range g.Awake {
		if link := &g.Links[id]; !link.Sensor {
			link.Vetoed = g.Pairs[id].Gap < kernel.Far && !g.filter(g.proposal(id))
			g.scratch = append(g.scratch, id)
		}
	}
	return g.scratch
}
