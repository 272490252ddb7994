// Package engine steps a world. It trusts its input: package physics checks it, and gives the
// bodies handles. docs/physics.md explains the method.
package engine

import (
	"math"
	"time"

	"github.com/scree2d/scree/internal/fineclock"
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
	"github.com/scree2d/scree/physics/internal/workers"
)

// Collider is a rule of the user's own.
type Collider interface {
	Collide(a, b geom.Convex, margin float64) (geom.Manifold, bool)
}

// Settings are a world's switches.
type Settings struct {
	// Custom, if set, decides the contacts. Otherwise the real shapes do, or with Boxes their boxes.
	Custom       Collider
	Boxes, Sweep bool

	Turning, Sleep                     bool
	Gravity                            geom.Vec
	Restitution, Friction, BounceSpeed float64

	// Pixel is the length that the tolerances are in.
	Pixel float64

	AllPairs bool
	CellSize float64
	Threads  int
	Kernels  kernel.Set
}

// Stats is what the last step did.
type Stats struct {
	Steps                                   uint64
	PairsTested                             int
	Whole                                   time.Duration
	Search, Collide, Solve, Sweep, Conclude time.Duration
}

// state is everything that decides how a world goes on. A snapshot is a copy of it.
type state struct {
	Settings Settings
	Stats    Stats

	// By body.
	Bodies    []Body
	Infos     []Info
	nodes     []node
	materials []kernel.Material
	bodySlots slots
	order     []Entry
	// kinematics lists the kinematic bodies.
	kinematics []int32
	// Pieces counts the convex pieces of all bodies.
	Pieces int
	// forced lists the bodies with a force or torque on them.
	forced []int32

	// By part.
	parts    []part
	placings []kernel.Placing
	// owners and marks repeat, closely packed, what the passes over all pairs need, and targets what
	// the casts do.
	owners    []int32
	marks     []mark
	targets   []target
	partSlots slots
	hulls     []kernel.Hull

	// joints is sorted by serial, and apart counts those that keep two bodies from colliding.
	joints []Joint
	apart  map[[2]int32]int32

	pairs []kernel.Pair
	// touches counts, for two bodies of which one has several parts, the pairs that touch.
	touches  map[[2]int32]int32
	touching int
	awake    int
	deep     [solver.Classes]float32

	// leeway is how far the last step can have left a body outside its box.
	leeway float64

	// given is the loads that the next step is to start from.
	given []Load

	// thinning is the level to which crowds are thinned, or 0.
	thinning int

	// regroup is set when the islands or their tiers may have changed.
	regroup bool
	// split is set when the islands must be found afresh.
	split bool
	// refilter is set when parts that met may meet no more.
	refilter bool
	// idle is set while a step would change nothing.
	idle bool
}

// World is bodies and their contacts. Apart from its state it holds only scratch memory, and what
// can be worked out again.
type World struct {
	state
	lengths
	Events []Event
	// told has the index of those of this step's events that a later one may make void.
	told    map[topic]int
	anyVoid bool
	// Stepping is set while the user's own code can be called from within a step.
	Stepping bool
	frames   frames

	// filter, if set, may veto contacts.
	filter     func(Contact) bool
	search     broad.Search
	pool       *workers.Pool
	hullIndex  map[kernel.Hull]int32
	lastSerial uint64

	// time is the length of the current step, or of its slice.
	time float64
	// restless is whether any body is in this step.
	restless   bool
	clock      time.Time
	sparePairs []kernel.Pair
	stale      stalePairs
	threads    []thread

	islands   []island
	members   []int32
	links     []link
	outcomes  []kernel.Outcome
	arranged  bool
	first     arrangement
	again     arrangement
	current   *arrangement
	sweeping  sweeping
	stepStart []State
	blows     blows
	spots     map[spot]occupants

	predictJob, collideJob, examineJob, loadJob, collectJob workers.Job
}

// thread is one worker's scratch memory.
type thread struct {
	examiner
	strays []int32

	restless bool
	travel   float64
	_        [64]byte // keeps two threads off one cache line
}

// New returns an empty world.
func New(settings Settings) *World {
	w := &World{hullIndex: map[kernel.Hull]int32{}, spots: map[spot]occupants{}, told: map[topic]int{}}
	w.touches, w.apart = map[[2]int32]int32{}, map[[2]int32]int32{}
	w.first.solver, w.again.solver = solver.New(), solver.New()
	w.predictJob, w.collideJob, w.examineJob = w.predictBodies, w.collidePairs, w.examinePairs
	w.loadJob, w.collectJob = w.loadMembers, w.collectMembers
	w.Settings = settings
	w.equip()
	return w
}

// equip sets up the threads and the pair search for the settings.
func (w *World) equip() {
	if len(w.threads) != w.Settings.Threads {
		w.pool, w.threads = workers.New(w.Settings.Threads), make([]thread, w.Settings.Threads)
		for i := range w.threads {
			w.threads[i].world, w.threads[i].lengths = w, &w.lengths
		}
	}
	w.lengths = lengthsFor(w.Settings.Pixel)
	w.expireFrames()
	w.search.Configure(broad.Settings{
		AllPairs: w.Settings.AllPairs, CellSize: w.Settings.CellSize, Kernels: w.Settings.Kernels, Pool: w.pool, Meets: w.meets,
	})
}

// Configure changes the settings. With newRule, Settings.Custom may have changed.
func (w *World) Configure(settings Settings, newRule bool) {
	old := w.Settings
	w.Settings = settings
	w.equip()

	// How the work is done must not show in its result.
	old.AllPairs, old.CellSize, old.Threads, old.Kernels = settings.AllPairs, settings.CellSize, settings.Threads, settings.Kernels
	old.Custom, settings.Custom = nil, nil
	if old == settings && !newRule {
		return
	}
	for _, entry := range w.order {
		if w.Holds(entry) {
			w.weigh(entry.Slot)
			if old.Boxes != settings.Boxes || old.Pixel != settings.Pixel {
				w.shapeParts(entry.Slot)
			}
			w.disturb(entry.Slot)
		}
	}
	w.regroup = true
}

// Step advances the world by a length of time.
func (w *World) Step(length float64) {
	began := fineclock.Now()
	w.Stats, w.clock = Stats{Steps: w.Stats.Steps + 1}, began
	if !w.idle || w.Settings.AllPairs {
		w.Stepping = true
		w.expireFrames()
		w.aimKinematics(length)
		slices := w.slices(length)
		w.time = length / float64(slices)
		if slices == 1 {
			w.advance()
		} else {
			w.advanceInSlices(slices)
		}
		w.landKinematics()
		w.closeEvents()
		w.Stepping = false
	}
	w.Stats.Whole = fineclock.Since(began)
}

// advance is the step itself.
func (w *World) advance() {
	w.restless = w.predict()
	w.findPairs()
	w.lap(&w.Stats.Search)

	w.renewContacts()
	w.lap(&w.Stats.Collide)

	w.wakeCarried()
	w.takeLoads()
	w.group()
	w.gaugeGivenLoads()
	w.solve(&w.first, w.links)
	w.lap(&w.Stats.Solve)

	w.sweep()
	w.sense()
	w.lap(&w.Stats.Sweep)

	w.report()
	w.idle = !w.restless && w.awake == 0 && !w.regroup
	w.lap(&w.Stats.Conclude)
}

func (w *World) lap(phase *time.Duration) {
	now := fineclock.Now()
	*phase += now.Sub(w.clock)
	w.clock = now
}

// slices returns into how many slices a step must be cut. A contact is a plane that does not turn
// within a slice, so a wall that turns far would pass the bodies that it is pushing.
func (w *World) slices(length float64) int {
	slices := length / sliceTime
	for _, id := range w.kinematics {
		if body := &w.Bodies[id]; w.Settings.Sweep && body.reach > 0 && body.Spin != 0 && !w.Infos[id].Sensor {
			turn := math.Abs(body.Spin) * length
			slices = max(slices, turn/sliceTurn, math.Sqrt(turn*body.Velocity.Len()*length/w.sliceBend))
		}
	}
	for i := 0; i < len(w.joints) && w.Settings.Sweep; i++ {
		slices = max(slices, w.motorTurn(&w.joints[i], length)/sliceTurn)
	}
	return int(math.Ceil(min(slices, maxSlices)))
}

func (w *World) advanceInSlices(slices int) {
	w.stepStart = w.stepStart[:0]
	for id := range w.Bodies {
		w.stepStart = append(w.stepStart, w.Bodies[id].State)
	}
	for range slices {
		w.advance()
	}
	for id := range w.Bodies {
		if body := &w.Bodies[id]; !body.Asleep {
			body.Start = w.stepStart[id]
		}
	}
}

// Counts returns the numbers of bodies, of dynamic bodies awake, of pairs and of pairs that touch.
func (w *World) Counts() (bodies, awake, pairs, touching int) {
	return w.bodySlots.used, w.awake, len(w.pairs), w.touching
}

// Search returns the pair search, whose IDs are parts.
func (w *World) Search() *broad.Search { return &w.search }
