// Package engine is a world's step, and its changes between steps. It owns the parts and has no physics
// of its own. It trusts its input: package physics checks it. docs/physics.md explains the method.
package engine

import (
	"slices"
	"time"

	"github.com/scree2d/scree/internal/fineclock"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/ccd"
	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/crowd"
	"github.com/scree2d/scree/physics/internal/event"
	"github.com/scree2d/scree/physics/internal/force"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/query"
	"github.com/scree2d/scree/physics/internal/solver"
	"github.com/scree2d/scree/physics/internal/tolerance"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Means are the settings for how the work is done. They never show in its result.
type Means struct {
	AllPairs bool
	CellSize float64
	Threads  int
	Kernels  kernel.Set
}

// Stats is what the last step did.
type Stats struct {
	Steps                                 uint64
	PairsTested                           int           `wire:"-"`
	Whole                                 time.Duration `wire:"-"`
	Search, Collide, Solve, Sweep, Report time.Duration `wire:"-"`
}

// World is the parts of the engine, wired together.
type World struct {
	Bodies   *body.Store
	Joints   *joint.Store
	Contacts *contact.Graph
	Log      *event.Log
	Queries  *query.Querier
	Stats    Stats

	usher   *crowd.Usher
	islands *island.Set
	solver  *solver.Solver
	sweeper *ccd.Sweeper
	regions *force.Regions

	means Means
	// lastSerial is that of the newest body or joint, and lastKey that of the newest that was not rolled back.
	lastSerial, lastKey uint64
	clock               time.Time
	scratch             []int32
}

// New returns an empty world.
func New(rules body.Rules, means Means) *World {
	w := &World{Bodies: body.NewStore(), Joints: &joint.Store{}, Log: event.New()}
	w.Contacts, w.Queries = contact.NewGraph(w.Bodies, w.Joints), query.New(w.Bodies)
	w.usher, w.islands = crowd.New(w.Contacts), island.NewSet(w.Contacts)
	w.solver, w.sweeper = solver.New(w.Contacts, w.islands), ccd.NewSweeper(w.Contacts, w.islands)
	w.regions, w.Bodies.Rules = force.NewRegions(w.Contacts, w.islands), rules
	w.equip(means)
	return w
}

// equip sets up the tolerances, the threads and the broad phase.
func (w *World) equip(means Means) {
	s := w.Bodies
	if means.Threads != w.means.Threads {
		s.Pool = workers.New(means.Threads)
	}
	w.means, s.Kernels, s.Tol = means, means.Kernels, tolerance.For(s.Rules.Pixel)
	s.Search.Configure(broad.Settings{AllPairs: means.AllPairs, CellSize: means.CellSize, Kernels: s.Kernels, Pool: s.Pool, Meets: w.Contacts.Meets})
	w.Queries.Expire(false)
}

// Configure changes the settings. With newRule, the rules' Custom may have changed.
func (w *World) Configure(rules body.Rules, means Means, newRule bool) {
	old := w.Bodies.Rules
	w.Bodies.Rules = rules
	w.equip(means)
	if old.Custom, rules.Custom = nil, nil; old != rules || newRule {
		w.disturbAll()
	}
}

// SetFilter sets what may veto contacts, or nil.
func (w *World) SetFilter(filter func(contact.Contact) bool) {
	w.Contacts.SetFilter(filter)
	w.disturbAll()
}

// SetMixer sets what has the last word on each pair's material, or nil.
func (w *World) SetMixer(mixer func(contact.Mix) (friction, restitution float32)) {
	w.Contacts.SetMixer(mixer)
	w.disturbAll()
}

// Step advances the world by a length of time.
func (w *World) Step(length float64) {
	began := fineclock.Now()
	w.Stats, w.clock = Stats{Steps: w.Stats.Steps + 1}, began
	w.Queries.Expire(true)
	w.usher.Admit()
	w.Bodies.TouchMovers()
	w.islands.WakeRoused()
	w.Bodies.Step = length
	w.regions.Apply()
	w.Bodies.Stepping = true
	// The user's rule or filter may panic, and the world is then to be restored.
	defer func() { w.Bodies.Stepping = false }()

	w.Bodies.Predict()
	fresh, tested := w.Bodies.Search.Find()
	w.scratch, w.Stats.PairsTested = w.Contacts.Add(fresh, w.scratch), tested
	w.lap(&w.Stats.Search)

	w.Contacts.Collide()
	w.lap(&w.Stats.Collide)

	w.islands.WakeDisturbed()
	w.islands.Update()
	for from := 0; from < len(w.islands.List); {
		solved := len(w.islands.List)
		w.solver.Solve(from)
		w.lap(&w.Stats.Solve)

		w.sweeper.Review(from) // it appends the islands that get another try
		from = solved
		w.lap(&w.Stats.Sweep)
	}
	w.sweeper.Sense()
	w.lap(&w.Stats.Sweep)

	w.Bodies.Finish()
	w.report()
	w.lap(&w.Stats.Report)
	w.Stats.Whole = fineclock.Since(began)
}

func (w *World) lap(phase *time.Duration) {
	now := fineclock.Now()
	*phase += now.Sub(w.clock)
	w.clock = now
}

// report makes the step final, and tells what happened.
func (w *World) report() {
	w.Log.Take(w.Contacts.Pending)
	w.Log.Take(w.sweeper.Notices)
	broken := w.scratch[:0]
	for i := range w.islands.List {
		island := &w.islands.List[i]
		if island.Gone || !island.Solved {
			continue
		}
		w.Log.Take(island.Notices)
		for k, id := range island.Joints {
			w.Joints.Ahead(island.Joints, k, joint.WithForces)
			j := &w.Joints.Joints[id]
			if j.Commit(w.Bodies.Step); j.Broken {
				broken = append(broken, id)
			} else if j.Driving {
				w.Bodies.Bodies[island.Bodies[0]].CalmTime = 0
			}
		}
	}
	w.Log.Publish(w.Bodies, w.Stats.Steps)
	w.Contacts.Pending = w.Contacts.Pending[:0]

	slices.SortFunc(broken, w.Joints.Roster.Compare)
	for _, id := range broken {
		j := &w.Joints.Joints[id]
		e := event.Event{Kind: event.Break, A: w.Bodies.Roster.Entry(j.A), Joint: w.Joints.Roster.Entry(id), Step: uint8(w.Stats.Steps)}
		if e.Point = w.Bodies.Pose(j.A, &w.Bodies.Bodies[j.A].State).Apply(j.AnchorA); j.B != joint.Ground {
			e.B = w.Bodies.Roster.Entry(j.B)
		}
		w.Log.Events = append(w.Log.Events, e)
		w.RemoveJoint(id)
	}
}
