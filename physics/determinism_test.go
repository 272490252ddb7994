package physics_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"

	"github.com/scree2d/scree/physics"
)

// fairground has some of everything that a step can meet.
func fairground(t *testing.T, count int, settings ...setting) *rig {
	t.Helper()
	r := newRig(t, append([]setting{sleeping, restitution(0.55), friction(0.3)}, settings...)...)
	columns := 10 + count/40
	bodies, _ := r.pour(allShapes, count, columns, 7)
	r.add(def{Shape: physics.Box(90, 6), Type: physics.Kinematic, Position: v(120, -40), Spin: 2})
	r.add(def{Shape: ball, Type: physics.Static, Position: v(220, -30), Sensor: true})
	r.add(def{Shape: physics.Chain(v(0, 0), v(40, 9), v(90, 0)), Type: physics.Static, Position: v(200, -90), OneWay: v(0, -1), SurfaceSpeed: 30})
	r.add(def{Shape: crate, Position: v(60, -3000), Velocity: v(100, 5000), Spin: 40, Density: 30, Damping: 0.1})
	weak := physics.Weld(bodies[10], bodies[11], bodies[10].Center())
	weak.BreakForce = 1e6
	for _, joint := range []physics.JointDef{
		weak, physics.Hinge(bodies[20], bodies[21], bodies[20].Center()), physics.Wheel(bodies[30], bodies[31], v(0, 1), 3, 0.5),
		physics.Rope(bodies[40], physics.Body{}, bodies[40].Center(), v(100, -200)),
	} {
		r.join(joint)
	}

	// A stack on its own falls asleep, and is then woken by a shot.
	r.wall(physics.Box(100, 10), -500, 5)
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3 {
		r.put(crate, between(random, -502, -498), -8-16*float64(i))
	}
	r.add(def{Shape: ball, Position: v(-2000, -24), Velocity: v(1000, 0), GravityScale: new(0.0)})
	return r
}

// trace steps, and returns a digest of every event and of where it all ended.
func (r *rig) trace(steps int) string {
	digest := sha256.New()
	for _, e := range r.run(steps, physics.Begin, physics.End, physics.Hit, physics.Break) {
		// Adding 0 gives the two zeros one spelling.
		fmt.Fprintln(digest, e.Kind, e.A.ID(), e.B.ID(), e.Point.Add(v(0, 0)), e.Normal.Add(v(0, 0)), e.Speed)
	}
	for body := range r.Bodies() {
		fmt.Fprintln(digest, body.Pose(), body.Velocity(), body.Spin(), body.Asleep())
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:8])
}

var waysToWork = map[string]setting{
	"every pair":    func(c *physics.Config) { c.BroadPhase = physics.AllPairs },
	"cell 64":       func(c *physics.Config) { c.CellSize = 64 },
	"cell 17":       func(c *physics.Config) { c.CellSize = 17 },
	"cell 0.001":    func(c *physics.Config) { c.CellSize = 0.001 },
	"plain kernels": func(c *physics.Config) { c.PlainKernels = true },
	"8 threads":     func(c *physics.Config) { c.Threads = 8 },
}

func TestHowTheWorkIsDoneChangesNoBit(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for each := range physics.SATSweep + 1 {
			steps := 120
			if testing.Short() {
				steps = 30
			}
			want := fairground(t, 150, mode, rule(each)).trace(steps)
			for name, way := range waysToWork {
				if got := fairground(t, 150, mode, rule(each), way).trace(steps); got != want {
					t.Errorf("%v with %s gives %s, want %s", each, name, got, want)
				}
			}
		}
	})
}

// Only in a large world do the threads share every stage.
func TestThreadsChangeNoBitInALargeWorld(t *testing.T) {
	steps := 90
	if testing.Short() {
		steps = 25
	}
	want := fairground(t, 3500, turning).trace(steps)
	for _, name := range []string{"8 threads", "every pair", "plain kernels"} {
		if got := fairground(t, 3500, turning, waysToWork["8 threads"], waysToWork[name]).trace(steps); got != want {
			t.Errorf("%s gives %s, want %s", name, got, want)
		}
	}
}

func TestSwitchingHowTheWorkIsDoneChangesNoBit(t *testing.T) {
	steady, switched := fairground(t, 150, turning), fairground(t, 150, turning)
	for name, way := range waysToWork {
		switched.change(way)
		if got, want := switched.trace(25), steady.trace(25); got != want {
			t.Fatalf("after the switch to %s: %s, want %s", name, got, want)
		}
	}
}

// A change to the solver may change these digests. One between two processors is a fault.
func TestGolden(t *testing.T) {
	for _, test := range []struct {
		rule    physics.StandardRule
		turning bool
		want    string
	}{
		{physics.SATSweep, true, "ff7873fed9240c6e"},
		{physics.SATSweep, false, "cada937542b7b883"},
		{physics.AABB, false, "902b3f32eb9fb9ae"},
	} {
		r := fairground(t, 150, rule(test.rule), func(c *physics.Config) { c.Turning, c.Threads = test.turning, 3 })
		if got := r.trace(150); got != test.want {
			t.Errorf("%v, turning %v: got %s, want %s", test.rule, test.turning, got, test.want)
		}
	}
}

// The golden scenes can't reach every line, so the compiler is asked as well.
func TestNoProductIsFusedOnARM(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the packages for another processor")
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-S", "./...")
	build.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !regexp.MustCompile(`\sFMULS\s`).Match(listing) {
		t.Fatalf("no listing: %v\n%.2000s", err, listing)
	}
	for _, fused := range regexp.MustCompile(`\(([^()]+)\)\s+FN?M(ADD|SUB)[SD]\s`).FindAllSubmatch(listing, -1) {
		t.Errorf("%s: put float64() or float32() round the product", fused[1])
	}
}

func TestARestoredWorldGoesOnBitForBit(t *testing.T) {
	for _, count := range []int{150, 3000} {
		if count > 150 && testing.Short() {
			continue
		}
		r := fairground(t, count, turning)
		r.run(71)
		first := r.Stats()
		snapshot := r.Snapshot()
		want := r.trace(90000 / count)

		var later physics.Body
		for body := range r.Bodies() {
			r.Remove(body)
			later = r.put(ball, 0, 0)
		}
		r.change(weightless)
		for range 2 {
			r.must(r.Restore(snapshot))
			if stats := r.Stats(); later.Err() == nil || stats.Contacts != first.Contacts || stats.Steps != first.Steps {
				t.Errorf("restored to %+v, want %+v and no later body", stats, first)
			}
			if got := r.trace(90000 / count); got != want {
				t.Errorf("%d bodies: got %s, want %s", count, got, want)
			}
		}
		if newRig(t).Restore(snapshot) == nil {
			t.Error("another world took the snapshot")
		}
	}
}

func TestWorldsShareNothing(t *testing.T) {
	rigs := []*rig{fairground(t, 100, turning), fairground(t, 100, turning)}
	var traces [2]string
	var group sync.WaitGroup
	for i, r := range rigs {
		group.Go(func() { traces[i] = r.trace(60) })
	}
	if group.Wait(); traces[0] != traces[1] {
		t.Errorf("got %s and %s", traces[0], traces[1])
	}
}
