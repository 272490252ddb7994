package physics_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scree2d/scree/physics"
)

func TestTheCostOfACrowdGrowsOnlyWithItsSize(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for name, crowd := range map[string]struct {
		count, pairsEach int
		body             func(i int) def
	}{
		"crates":  {20000, 2, func(int) def { return def{Shape: crate} }},
		"mixed":   {5000, 4, func(i int) def { return def{Shape: allShapes[i%len(allShapes)]} }},
		"needles": {2000, 600, func(i int) def { return def{Shape: physics.Box(100, 1), Angle: float64(i)} }},
		"packed": {2000, 60, func(int) def {
			return def{Shape: crate, Position: v(between(random, -30, 30), between(random, -60, 0))}
		}},
		"in walls": {3000, 8, func(i int) def { return def{Shape: crate, Type: physics.BodyType(i % 2)} }},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, turning)
			r.add(def{Shape: physics.Box(8000, 2), Type: physics.Static, Position: v(0, 80), Layer: new(uint32(2))})
			for i := range crowd.count {
				d := crowd.body(i)
				if d.Type == physics.Dynamic {
					d.Velocity = v(0, 900)
				}
				r.add(d)
			}
			for range 8 {
				if r.Step(); r.Stats().Pairs > crowd.pairsEach*crowd.count {
					t.Fatalf("%d bodies have %d pairs", crowd.count, r.Stats().Pairs)
				}
			}
			found := slices.Collect(r.QueryRect(physics.Rect{Min: v(-4000, -4000), Max: v(4000, 80)}, 1))
			r.near("bodies above the floor", float64(len(found)), float64(crowd.count), 0)
		})
	}
}

func TestACrowdAtOnePointEndsAsAHeap(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, friction(0.5))
		r.floor()
		var bodies []physics.Body
		for i := range 300 {
			bodies = append(bodies, r.put(polygons[i%len(polygons)], 0, -100))
		}
		for range 900 {
			r.Step()
			r.near("the greatest speed", fastest(bodies), 0, 1000)
		}
		r.near("the deepest overlap", r.deepest(), 0, 1)
	})
}

func TestACrowdPressesNoBodyIntoTheFloor(t *testing.T) {
	r := newRig(t)
	r.floor()
	for range 300 {
		r.put(crate, 0, -100) // they can part only as a column
	}
	for range 300 {
		r.Step()
		for body := range r.Bodies() {
			if body.Type() == physics.Dynamic && body.Center().Y > 0 {
				t.Fatalf("a body's middle is at %v", body.Center())
			}
		}
	}
}

func TestACrowdGoesOnAlikeHoweverTheWorkIsDone(t *testing.T) {
	poses := func(way setting) (poses []physics.Pose) {
		r := newRig(t, turning, way)
		r.floor()
		for i := range 1500 {
			r.put(polygons[i%len(polygons)], 0, -20)
		}
		r.run(10)
		moment := r.Snapshot()
		r.run(5)
		r.must(r.Restore(moment))
		r.run(10)
		for body := range r.Bodies() {
			poses = append(poses, body.Pose())
		}
		return poses
	}
	want := poses(turning)
	for name, way := range waysToWork {
		if !slices.Equal(poses(way), want) {
			t.Errorf("%s changes the result", name)
		}
	}
}

func TestBodiesThatPassThroughEachOtherAreNoCrowd(t *testing.T) {
	r := newRig(t, weightless, restitution(1))
	r.add(def{Shape: physics.Box(16, 400), Position: v(100, 0), Density: 1e9})
	for range 400 {
		r.add(def{Shape: ball, Velocity: v(600, 0), Layer: new(uint32(2)), Mask: new(uint32(1))})
	}
	r.near("hits", float64(len(r.run(20, physics.Hit))), 400, 0)
}
