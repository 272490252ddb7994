package physics_test

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/scree2d/scree/physics"
)

func TestUpdateRunsTheStepsThatAreDue(t *testing.T) {
	r := newRig(t)
	for _, call := range []struct {
		elapsed float64
		steps   int
	}{
		{0, 0}, {-1, 0}, {math.NaN(), 0}, {3600, 4}, {physics.StepTime, 1}, {math.Inf(1), 4},
		{0.01, 0}, {0.01, 1}, {0.03, 2}, {4 * physics.StepTime, 4},
	} {
		if steps := r.Update(call.elapsed); steps != call.steps {
			t.Errorf("Update(%v) ran %d steps, want %d", call.elapsed, steps, call.steps)
		}
	}
	r.near("steps counted", float64(r.Stats().Steps), 16, 0)
}

func TestUpdateFuncComesBeforeEachStepAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{20, 60, 144} {
		r := newRig(t, weightless)
		body, calls := r.put(crate, 0, 0), uint64(0)
		for range rate {
			r.UpdateFunc(1/float64(rate), func() {
				r.near("steps so far", float64(r.Stats().Steps), float64(calls), 0)
				r.must(body.ApplyForce(v(256*10, 0), body.Center()))
				calls++
			})
		}
		r.near("calls", float64(calls), 60, 0)
		r.near("speed", body.Velocity().X, 10, 1e-9)
	}
}

func TestInterpolatedPoseMovesEvenly(t *testing.T) {
	r := newRig(t, weightless)
	body := r.throw(crate, v(0, 0), v(144, 0))
	r.Step()
	for frame := range 20 {
		r.Update(1.0 / 144)
		r.near("x", body.InterpolatedPose().Position.X, float64(frame+1), 1e-6)
	}
}

func TestBadValuesAreNamedAndChangeNothing(t *testing.T) {
	r := newRig(t)
	body, floor, nan := r.put(crate, 1, 2), r.floor(), math.NaN()
	add := func(d def) error {
		_, err := r.Add(d)
		return err
	}
	configure := func(set setting) error {
		config := r.Config()
		set(&config)
		return r.SetConfig(config)
	}
	config, before := r.Config(), body.Def()
	for want, err := range map[string]error{
		"shape is missing":   add(def{}),
		"no area":            add(def{Shape: physics.Polygon(v(0, 0), v(1, 1), v(2, 2))}),
		"crosses itself":     add(def{Shape: physics.Polygon(v(0, 0), v(9, 9), v(9, 0), v(0, 5))}),
		"width is -1":        add(def{Shape: physics.Box(-1, 1)}),
		"radius is NaN":      add(def{Shape: physics.Circle(nan)}),
		"can't be dynamic":   add(def{Shape: physics.Segment(v(0, 0), v(900, 0))}),
		"part 1: ":           add(def{Shape: physics.Compound(crate, physics.Shape{})}),
		"position is (+Inf":  add(def{Shape: crate, Position: v(math.Inf(1), 0)}),
		"density is -2":      add(def{Shape: crate, Density: -2}),
		"friction is NaN":    add(def{Shape: crate, Friction: &nan}),
		"body type is 9":     add(def{Shape: crate, Type: 9}),
		"velocity is (NaN":   body.SetVelocity(v(nan, 0)),
		"spin is NaN":        body.SetSpin(nan),
		"angle is NaN":       body.SetPose(physics.Pose{Angle: nan}),
		"force is (0, NaN)":  body.ApplyForce(v(0, nan), v(0, 0)),
		"point is (NaN":      body.ApplyImpulse(v(1, 0), v(nan, 0)),
		"only a kinematic":   body.MoveTo(physics.Pose{}),
		"make it kinematic":  floor.SetVelocity(v(1, 0)),
		"gravity is (NaN":    configure(pulled(v(nan, 0))),
		"restitution is 1.5": configure(restitution(1.5)),
		"step rate is 0":     configure(stepRate(0)),
		"rule is nil":        configure(rule(nil)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
	if r.Config() != config || body.Def() != before || r.Stats().Bodies != 2 {
		t.Error("a refused call changed the world")
	}
}

func TestAnUntidyOutlineIsTheSameShape(t *testing.T) {
	a, b, c, d := v(-8, -8), v(8, -8), v(8, 8), v(-8, 8)
	var first physics.Pose
	for i, corners := range [][]physics.Vec{{a, b, c, d}, {d, c, b, a}, {b, c, d, a, b}, {a, a, v(3, -8), b, c, d}} {
		r := newRig(t, turning)
		r.floor()
		body := r.add(def{Shape: physics.Polygon(corners...), Position: v(0, -60), Angle: 0.4})
		if r.run(90); i == 0 {
			first = body.Pose()
		} else if body.Pose() != first {
			t.Errorf("form %d ends at %v, want %v", i, body.Pose(), first)
		}
	}
}

func TestMassAndInertiaOfShapes(t *testing.T) {
	r := newRig(t)
	for name, test := range map[string]struct {
		shape physics.Shape
		// inside says the same shape another way.
		inside func(x, y float64) bool
	}{
		"circle":  {ball.Translate(v(3, 0)), func(x, y float64) bool { return math.Hypot(x-3, y) < 8 }},
		"capsule": {physics.Capsule(v(-6, 0), v(9, 0), 4), func(x, y float64) bool { return math.Hypot(max(-6-x, x-9, 0), y) < 4 }},
		"rounded": {physics.RoundedPolygon(3, v(0, 0), v(8, 0), v(8, 5), v(0, 5)), func(x, y float64) bool {
			return math.Hypot(max(-x, x-8, 0), max(-y, y-5, 0)) < 3
		}},
		"concave": {physics.Polygon(v(0, 0), v(12, 0), v(12, 4), v(4, 4), v(4, 10), v(0, 10)), func(x, y float64) bool {
			return x > 0 && y > 0 && (x < 12 && y < 4 || x < 4 && y < 10)
		}},
	} {
		const cell = 0.05
		var area, second float64
		var first physics.Vec
		for x := -16 + cell/2; x < 16; x += cell {
			for y := -16 + cell/2; y < 16; y += cell {
				if test.inside(x, y) {
					area, first, second = area+cell*cell, first.Add(v(x, y).Scale(cell*cell)), second+(x*x+y*y)*cell*cell
				}
			}
		}
		body, centroid := r.add(def{Shape: test.shape, Density: 2}), first.Scale(1/area)
		r.near(name+": mass", body.Mass(), 2*area, 0.002*area)
		r.nearVec(name+": centre", body.Center(), centroid, 0.01)
		r.near(name+": inertia", body.Inertia(), 2*(second-area*centroid.Dot(centroid)), 0.002*body.Inertia())
	}
}

func TestAHandleNeverReachesAnotherBody(t *testing.T) {
	r := newRig(t)
	old := r.add(def{Shape: crate, Data: "old"})
	r.Remove(old)
	r.Step()
	young := r.add(def{Shape: crate, Position: v(5, 5), Data: "young"})
	r.Remove(old)
	if !errors.Is(old.SetVelocity(v(1, 1)), physics.ErrRemoved) || old.Data() != nil || old.Position() != v(0, 0) || old == young {
		t.Error("the old handle still works")
	}
	if young.Err() != nil || young.Velocity() != v(0, 0) || young.Data() != "young" {
		t.Error("the old handle reached the new body")
	}
}

func TestTheWorldMayChangeWhileItIsRangedOver(t *testing.T) {
	r := newRig(t)
	bodies, _ := r.pour(polygons, 100, 10, 2)
	r.run(20)
	for len(slices.Collect(r.Events())) < 3 {
		r.Step()
	}
	want := slices.Collect(r.Events())
	var got []physics.Event
	for event := range r.Events() {
		got = append(got, event)
		r.Remove(event.A)
		r.put(crate, 0, -9000)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %d events, want the same %d", len(got), len(want))
	}

	living, seen := slices.Collect(r.Bodies()), []physics.Body(nil)
	last := living[len(living)-1]
	for body := range r.Bodies() {
		seen = append(seen, body)
		r.Remove(body)
		r.Remove(last)
		r.put(ball, 0, -9900)
	}
	if !slices.Equal(seen, living[:len(living)-1]) || bodies[50].Err() == nil {
		t.Errorf("saw %d of %d bodies, want all but the last", len(seen), len(living))
	}
}

func TestATeleportIsNotSweptAndLeavesNoContact(t *testing.T) {
	r := newRig(t)
	r.floor()
	body := r.put(crate, 0, -8)
	r.run(30)
	r.must(body.SetPose(physics.Pose{Position: v(0, 100)}))
	r.near("contacts at once", float64(len(slices.Collect(r.Contacts()))), 0, 0)
	r.near("ends", float64(len(r.run(60, physics.End))), 1, 0)
	r.nearVec("position", body.Position(), v(0, 550), 0.01)
}

func TestABodyCanBeRedefinedMidRun(t *testing.T) {
	r := newRig(t, sleeping)
	r.floor()
	lower, upper := r.put(crate, 0, -8), r.put(crate, 0, -24)
	for _, change := range []struct {
		what   string
		do     func() error
		height float64
	}{
		{"shrunk", func() error { return lower.SetShape(physics.Box(16, 6)) }, -14},
		{"made static", func() error { return lower.SetType(physics.Static) }, -14},
		{"raised", func() error { return lower.SetPose(physics.Pose{Position: v(0, -9)}) }, -20},
		{"filtered out", func() error { return upper.SetFilter(2, 1) }, -20},
		{"masked", func() error { return lower.SetFilter(1, 1) }, -8},
		{"unmasked", func() error {
			return errors.Join(lower.SetFilter(1, 3), upper.SetPose(physics.Pose{Position: v(0, -60)}))
		}, -20},
		{"made dynamic", func() error { return lower.SetType(physics.Dynamic) }, -14},
	} {
		r.run(90)
		r.must(change.do())
		r.run(60)
		r.near("height with the lower one "+change.what, upper.Position().Y, change.height, 0.2)
	}
}

func TestANewShapeLeavesABodyOnItsWay(t *testing.T) {
	r := newRig(t)
	body := r.add(def{Shape: crate, Type: physics.Kinematic})
	r.must(body.MoveTo(physics.Pose{Position: v(5, 0)}))
	r.must(body.SetShape(ball))
	r.Step()
	r.nearVec("position", body.Position(), v(5, 0), 0)
}

func TestSleepersWakeWhenTheyShould(t *testing.T) {
	for name, disturb := range map[string]func(r *rig, floor, lower physics.Body){
		"support removed": func(r *rig, _, lower physics.Body) { r.Remove(lower) },
		"floor removed":   func(r *rig, floor, _ physics.Body) { r.Remove(floor) },
		"floor moved":     func(r *rig, floor, _ physics.Body) { r.must(floor.SetPose(physics.Pose{Position: v(0, 40)})) },
		"floor sinking":   func(r *rig, floor, _ physics.Body) { r.must(floor.SetVelocity(v(0, 20))) },
		"support shrunk":  func(r *rig, _, lower physics.Body) { r.must(lower.SetShape(physics.Box(16, 4))) },
		"support masked":  func(r *rig, _, lower physics.Body) { r.must(lower.SetFilter(1, 0)) },
		"support struck":  func(r *rig, _, _ physics.Body) { r.throw(physics.Box(60, 10), v(-300, -7), v(3000, 0)) },
		"support kicked":  func(r *rig, _, lower physics.Body) { r.must(lower.SetVelocity(v(0, -900))) },
		"gravity turned":  func(r *rig, _, _ physics.Body) { r.change(pulled(v(900, 0))) },
		"rule changed":    func(r *rig, _, _ physics.Body) { r.change(rule(ghostly{})) },
	} {
		r := newRig(t, sleeping)
		floor := r.add(def{Shape: physics.Box(900, 40), Type: physics.Kinematic, Position: v(0, 20)})
		lower, upper := r.put(crate, 0, -8), r.put(crate, 0, -24)
		if r.run(60); !upper.Asleep() || r.Stats().Awake != 0 {
			t.Fatal("the stack is still awake")
		}
		disturb(r, floor, lower)
		if r.run(30); upper.Position().Sub(v(0, -24)).Len() < 3 {
			t.Errorf("%s: the upper crate stayed at %.2f", name, upper.Position())
		}
	}
}

// ghostly is a rule under which nothing collides.
type ghostly struct{ physics.StandardRule }

func (ghostly) Collide(_, _ physics.Convex, _ float64) (physics.Manifold, bool) {
	return physics.Manifold{}, false
}

func TestSlowBodiesInFlightStayAwake(t *testing.T) {
	r := newRig(t, sleeping, pulled(v(0, 0.5)))
	thrown := r.throw(crate, v(0, 0), v(0, -1))
	drifting := r.add(def{Shape: crate, Position: v(99, 0), Velocity: v(0.2, 0), GravityScale: new(0.0)})
	r.run(600)
	r.nearVec("thrown", thrown.Position(), v(0, 15), 1e-6)
	r.nearVec("drifting", drifting.Position(), v(101, 0), 1e-6)
}

func TestASavedHeapStaysPut(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r, reopened := newRig(t, mode), newRig(t, mode)
		r.pour(polygons, 600, 15, 8)
		r.run(600)
		twin := map[physics.Body]physics.Body{}
		for body := range r.Bodies() {
			twin[body] = reopened.add(body.Def())
		}
		var loads []physics.Load
		for load := range r.Loads() {
			load.A, load.B = twin[load.A], twin[load.B]
			loads = append(loads, load)
		}
		r.must(reopened.SetLoads(loads))
		reopened.run(120)
		for body, other := range twin {
			r.nearVec("position", other.Position(), body.Position(), 0.5)
		}
	})
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	for _, threads := range []int{1, 2} {
		r := newRig(t, turning, restitution(0.6), func(c *physics.Config) { c.Threads = threads })
		bodies, _ := r.pour(allShapes, 1100, 60, 3)
		r.add(def{Shape: physics.Box(200, 10), Type: physics.Kinematic, Position: v(500, -110), Spin: 1})
		r.join(physics.Rod(bodies[0], bodies[1], bodies[0].Center(), bodies[1].Center()))
		r.run(200)
		r.near("allocations a step", testing.AllocsPerRun(30, r.Step), 0, 0)
	}
}

func TestADroppedWorldLeavesNoGoroutine(t *testing.T) {
	workers := func() int {
		stacks := make([]byte, 1<<20)
		return strings.Count(string(stacks[:runtime.Stack(stacks, true)]), "workers.(*seat).work(")
	}
	r := newRig(t, func(c *physics.Config) { c.Threads = 4 })
	r.pour(polygons, 3000, 50, 1)
	if r.run(3); workers() == 0 {
		t.Fatal("no worker ever started")
	}
	for deadline := time.Now().Add(time.Minute); workers() > 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d workers are left", workers())
		}
	}
}

func TestOutliersCostThePairSearchNothing(t *testing.T) {
	tested := func(outlier func(*rig)) (sum int) {
		r := newRig(t)
		r.pour(polygons, 500, 20, 4)
		outlier(r)
		for range 60 {
			r.Step()
			sum += r.Stats().PairsTested
		}
		return sum
	}
	plain := tested(func(*rig) {})
	for name, outlier := range map[string]func(*rig){
		"a faller": func(r *rig) { r.throw(crate, v(-900, 1e9), v(0, 1e7)) },
		"a giant":  func(r *rig) { r.put(physics.Box(160000, 160000), -1e5, 0) },
		"a far cluster": func(r *rig) {
			for i := range 50 {
				r.put(crate, 1e9+20*float64(i), 1e9)
			}
		},
	} {
		if with := tested(outlier); with > plain*3/2 {
			t.Errorf("with %s the search made %d comparisons, and without %d", name, with, plain)
		}
	}
}

func TestEveryPairMeansEveryPairInEveryStep(t *testing.T) {
	r := newRig(t, sleeping, func(c *physics.Config) { c.BroadPhase = physics.AllPairs })
	r.pour(polygons, 37, 10, 1)
	for range 300 {
		r.Step()
		r.near("pairs tested", float64(r.Stats().PairsTested), 40*39/2, 0)
	}
	listed := func() (count int) {
		for range r.PairTests() {
			count++
		}
		return count
	}
	r.near("pair tests listed", float64(listed()), 40*39/2, 0)
	r.change(func(c *physics.Config) { c.BroadPhase = physics.Grid })
	inCells := 0
	for _, count := range r.GridCells() {
		inCells += count
	}
	if inCells != 40 || listed() >= 40*39/4 {
		t.Errorf("the grid holds %d of 40 bodies, and compares %d pairs", inCells, listed())
	}
}

func TestAPlatformThatIsToldToStandStillLetsItsLoadSleep(t *testing.T) {
	r := newRig(t, sleeping)
	platform, load := r.add(def{Shape: physics.Box(100, 10), Type: physics.Kinematic, Position: v(0, 5)}), r.put(crate, 0, -8)
	for range 90 {
		r.must(platform.MoveTo(platform.Pose()))
		r.Step()
	}
	if r.near("its height", load.Position().Y, -8, 0.1); !load.Asleep() {
		t.Error("it is awake")
	}
}

func TestAWorldOutlivesItsFirstBodyAndManyShapes(t *testing.T) {
	r := newRig(t, turning)
	first, other := r.put(crate, -500, 0), r.put(crate, 0, -9)
	r.floor()
	for i := range 40 {
		r.must(first.SetShape(physics.Box(10+float64(i)/10, 16)))
	}
	r.Remove(first)
	for i := range 100 {
		r.must(other.SetShape(physics.Box(20+float64(i)/10, 16)))
		r.Step()
	}
	r.nearVec("the other body", other.Center(), v(0, -8), 0.5)
}
