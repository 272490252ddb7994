package solver

import (
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/ccd"
	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/workers"
)

// runner solves islands, one or one bundle at a time. It writes to nothing outside them.
type runner struct {
	*Solver
	updater    contact.Updater
	guard      ccd.Guard
	joints     joint.Builder
	mechanisms mechanisms
	surveyor   surveyor
	batches    batches
	impact     impact
	// alone is a pool of one.
	alone   *workers.Pool
	bundles [2 * len(tiers)]bundle

	// own lists the pairs within the current island and with walls, and touching those of them that have contacts.
	own, touching []int32
	byAge         []int32
	// renewed is set once a slice has had a narrow phase of its own.
	renewed bool

	// The islands' outcomes are cut from these.
	saved   []contact.Saved
	notices []contact.Notice
	trail   []island.Waypoint
	strays  []int32
}

// bundle is calm islands with one plan, that wait to be solved together.
type bundle struct {
	plan                     plan
	islands                  []*island.Island
	bodies, contacts, hinges []int32
}

func newRunner(s *Solver) *runner {
	r := &runner{Solver: s, updater: s.contacts.NewUpdater(), guard: ccd.NewGuard(s.contacts), alone: workers.New(1)}
	r.batches.init(r)
	r.surveyor.init(s.contacts)
	return r
}

// clear begins a step. The last may have been cut short by a panic in the user's code.
func (r *runner) clear() {
	r.saved, r.notices, r.trail, r.strays = r.saved[:0], r.notices[:0], r.trail[:0], r.strays[:0]
	for i := range r.bundles {
		r.bundles[i].clear()
	}
}

func (b *bundle) clear() {
	clear(b.islands)
	b.islands, b.bodies, b.contacts, b.hinges = b.islands[:0], b.bodies[:0], b.contacts[:0], b.hinges[:0]
}

// runLarge solves an island on all threads. Its batches serve for as long as the islands stay as they are.
func (r *runner) runLarge(at int32) {
	r.clear()
	r.batches.pool, r.batches.wanted = r.bodies.Pool, layout{r.islands.Revision, at}
	r.run(&r.islands.List[at])
}

// run takes an island through the step, or puts it in a bundle.
func (r *runner) run(i *island.Island) {
	i.Solved, r.own = true, r.own[:0]
	notices, strays, trail := len(r.notices), len(r.strays), len(r.trail)
	if i.Tries > 0 {
		for _, id := range i.Bodies {
			r.bodies.Bodies[id].State = r.bodies.Bodies[id].Start
		}
		r.gather(i)
		r.renew(i, 0, true)
		i.Contacts = r.touching
	}
	p := r.makePlan(i)
	c := course{runner: r, island: i, plan: p, touching: i.Contacts}
	c.begin()
	bundled := c.calm() && r.batches.pool == r.alone
	// The forces of an island that lies still are as good a start for another try as those that they replace.
	if i.Tries == 0 && i.Small() && (p.restless || !bundled) {
		r.save(i, i.Contacts)
	}
	if bundled {
		r.enlist(i, p)
		return
	}
	c.run()
	i.Notices, i.Strays, i.Trail = r.notices[notices:], r.strays[strays:], r.trail[trail:]
	if i.Tries > 0 {
		i.Contacts = r.keep(c.touching)
	}
}

// keep copies a list to where it lasts until the next step.
func (r *runner) keep(list []int32) []int32 {
	from := len(r.strays)
	r.strays = append(r.strays, list...)
	return r.strays[from:]
}

func (r *runner) save(i *island.Island, pairs []int32) {
	from := len(r.saved)
	r.saved = r.contacts.Save(r.saved, pairs)
	i.Saved = r.saved[from-len(i.Saved):]
}

// gather lists an island's own pairs. Without the sweep, a step makes no contact but at its start.
func (r *runner) gather(i *island.Island) {
	if !r.bodies.Rules.Sweep {
		r.own = append(r.own, i.Contacts...)
	} else {
		r.appendOwn(i)
	}
	if i.Small() {
		r.save(i, r.own)
	}
}

func (r *runner) appendOwn(i *island.Island) {
	at := r.islands.Of(i.Bodies[0])
	for _, id := range i.Bodies {
		for pair := range r.contacts.Of(id) {
			if link := &r.contacts.Links[pair]; link.A == id && !link.Sensor && (link.Wall || r.islands.Of(link.B) == at) {
				r.own = append(r.own, pair)
			}
		}
	}
}

// renew makes an island's contacts for the rest of the step: with all, also those of bodies that lie still.
func (r *runner) renew(i *island.Island, time float64, all bool) {
	s := r.bodies
	// A path that is too short would not say which way a body is going.
	window := contact.Window{Time: time, Ahead: max(s.Step-time, s.Step/8)}
	for _, id := range i.Bodies {
		s.Flags[id] &^= body.Stale
		s.Bodies[id].Disturbed = all
		s.Foresee(id, window.Ahead)
	}
	r.updater.Renew(r.own, window, all, &r.notices)
	r.touching, r.renewed = r.touching[:0], true
	for _, id := range r.own {
		if r.contacts.Links[id].Colour != 0 {
			r.touching = append(r.touching, id)
		}
	}
}

func (r *runner) enlist(i *island.Island, p plan) {
	at := int(p.tier)
	if p.symmetric {
		at += len(tiers)
	}
	b := &r.bundles[at]
	b.plan, b.islands, b.bodies, b.contacts = p, append(b.islands, i), append(b.bodies, i.Bodies...), append(b.contacts, i.Contacts...)
	if b.hinges = append(b.hinges, r.mechanisms.batched...); len(b.contacts)+len(b.hinges) >= bundleWork {
		r.flush(b)
	}
}

// flush solves a bundle, and hands each island its part of the outcome.
func (r *runner) flush(b *bundle) {
	if len(b.islands) == 0 {
		return
	}
	r.batches.solve(b.bodies, b.contacts, b.hinges, nil, &b.plan, 0, r.bodies.Step)
	for _, i := range b.islands {
		notices, strays := len(r.notices), len(r.strays)
		r.batches.report(i, i.Contacts)
		r.mendFlight(i, i.Contacts)
		r.inspect(i)
		r.holdBack(i, i.Contacts, 0, r.bodies.Step)
		i.Notices, i.Strays = r.notices[notices:], r.strays[strays:]
	}
	b.clear()
}

// inspect lists the bodies that the substeps have taken off their predicted paths.
func (r *runner) inspect(i *island.Island) {
	s := r.bodies
	// An island that can't be solved again needs only to know which bodies have left their boxes.
	stray := s.Tol.Margin
	if !i.Small() {
		stray = s.Tol.BoxSlack - s.Tol.Margin
	}
	for k := 0; k < len(i.Bodies) && s.Rules.Sweep; k++ {
		id := i.Bodies[k]
		off := r.batches.deviation(id)
		if off <= s.Tol.Margin {
			continue
		}
		if i.Veer = max(i.Veer, off); off > stray {
			r.strays = append(r.strays, id)
		}
		// It may have reached a wall that it has no pair with.
		if off > float64(s.Bodies[id].Core)/2 {
			r.guard.Suspect(id)
		}
	}
}

// holdBack keeps an island's bodies out of walls after a slice.
func (r *runner) holdBack(i *island.Island, contacts []int32, from, to float64) {
	if held := r.guard.Hold(contacts, from, to); len(held) > 0 {
		i.Veer, r.strays = max(i.Veer, 2*r.bodies.Tol.Stray), append(r.strays, held...)
	}
}
