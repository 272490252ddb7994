package solver

import (
	"math"
	"testing"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/body/bodytest"
	"github.com/scree2d/scree/physics/internal/contact/contacttest"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/slot"
)

// settled returns a runner and the graph's one island, after it has been solved for some steps.
func settled(g contacttest.Graph, steps int) (*runner, *island.Island) {
	g.Bodies.Rules.Sleep = false
	islands := island.NewSet(g.Graph)
	islands.Invalidate()
	s := New(g.Graph, islands)
	for range steps {
		g.Begin()
		islands.Update()
		s.Solve(0)
		g.Bodies.Finish()
	}
	return s.small[0], &islands.List[0]
}

func TestOnlyUnlikeBodiesGetASymmetricPass(t *testing.T) {
	for density, want := range map[float64]bool{1.9: false, 2.1: true, 0.53: false, 0.47: true} {
		g, top := contacttest.New(), bodytest.Crate()
		g.Stack(0, 2)
		top.Density = density
		g.Store.Put(body.Dynamic, top, 0, -48)
		if r, i := settled(g, 1); r.makePlan(i).symmetric != want {
			t.Errorf("with a density of %v on top, symmetric is %v", density, !want)
		}
	}
}

func TestAHeavierStackGetsMoreSubstepsAndSinksInLittle(t *testing.T) {
	last := 0
	for _, gravity := range []float64{30, 300, 3000} {
		g := contacttest.New()
		g.Stack(0, 10)
		g.Bodies.Rules.Gravity.Y = gravity
		r, i := settled(g, 300)
		substeps := tiers[r.makePlan(i).tier]
		if substeps <= last {
			t.Errorf("under a gravity of %v it has %d substeps, and under less %d", gravity, substeps, last)
		}
		last = substeps
		for _, id := range i.Contacts {
			if gap := float64(g.Pairs[id].Gap); gap < -2*g.Bodies.Tol.RestingSink {
				t.Errorf("under a gravity of %v it has sunk in by %v", gravity, -gap)
			}
		}
	}
}

func TestOnlyALargeIslandThatFlowsWithoutDeepOverlapsGetsFewerSubsteps(t *testing.T) {
	g := contacttest.New()
	g.Stack(0, 2)
	r, _ := settled(g, 1)
	need := func(bodies, fast int, deepest float32) float64 {
		i := &island.Island{Bodies: make([]int32, bodies), Contacts: make([]int32, 3*bodies)}
		v := &survey{fast: fast, deepest: deepest, loads: math.MaxInt32}
		return r.need(i, 60, 1, r.flow(i, v), r.layers(i, v, r.flow(i, v)))
	}
	if still, flowing := need(1000, 0, 0), need(1000, 1000, 0); flowing != still {
		t.Errorf("1,000 bodies need %v substeps while they flow, and %v at rest", flowing, still)
	}
	still, flowing := need(10000, 0, 0), need(10000, 10000, 0)
	if half := need(10000, 5000, 0); flowing >= half || half >= still {
		t.Errorf("10,000 bodies need %v substeps at rest, %v if half flow, and %v if all do", still, half, flowing)
	}
	if got := need(10000, 10000, -1.9); got != flowing {
		t.Errorf("with an overlap of 1.9 they need %v, want %v", got, flowing)
	}
	if got := need(10000, 10000, -3); got <= flowing || got >= still {
		t.Errorf("with an overlap of 3 they need %v, want between %v and %v", got, flowing, still)
	}
	if got := need(10000, 10000, -4.1); got != still {
		t.Errorf("with an overlap of 4.1 they need %v, want %v", got, still)
	}
}

func TestAnIslandHasNoMoreLayersThanItsLoadsShow(t *testing.T) {
	g := contacttest.New()
	g.Stack(0, 2)
	r, _ := settled(g, 1)
	i, s := &island.Island{Bodies: make([]int32, 10000)}, g.Bodies
	// A body then weighs one of the survey's units.
	s.Rules.Gravity.Y = s.Rules.Pixel / (s.Step * s.Step)
	for timesItsWeight, want := range map[int64]float64{0: 0, 16: 20, 76: 95, 84: 100, 1000: 100} {
		if got := r.layers(i, &survey{loads: 10000 * timesItsWeight}, 0); math.Abs(got-want) > 1e-9 {
			t.Errorf("contacts that bear %d times its weight show %v layers, want %v", timesItsWeight, got, want)
		}
	}
	if s.Rules.Gravity.Y = 0; r.layers(i, &survey{}, 0) != 100 {
		t.Errorf("without gravity it has %v layers, want those of a square", r.layers(i, &survey{}, 0))
	}
}

func TestWhichMechanismsAreBatched(t *testing.T) {
	limb := joint.Settings{Kind: joint.Hinge, Limited: true, Lower: -1, Upper: 1, Motorised: true, MaxForce: 1000}
	strong, driven := limb, limb
	strong.MaxForce, driven.MotorSpeed = 1e6, 1
	for name, test := range map[string]struct {
		joints   int
		density  float64
		settings joint.Settings
		want     method
	}{
		"a ragdoll":      {16, 15, limb, amongLikeBodies},
		"a longer one":   {17, 1, limb, never},
		"a heavy end":    {3, 17, limb, never},
		"a strong brake": {3, 1, strong, inLargeIslands},
		"free hinges":    {3, 1, joint.Settings{Kind: joint.Hinge}, inLargeIslands},
		"a motor":        {3, 1, driven, never},
	} {
		g, end := contacttest.New(), bodytest.Crate()
		end.Density, end.Mask = test.density, 0
		last := g.Store.Put(body.Dynamic, end, 0, 0)
		for i := range test.joints {
			end.Density = 1
			next := g.Store.Put(body.Dynamic, end, 0, 0)
			g.Joints.Add(slot.Entry{Serial: uint64(1000 + i)}, joint.Def{Settings: test.settings, A: next, B: last})
			last = next
		}
		r, _ := settled(g, 1)
		if got, batched := r.assignments[0].method, len(r.mechanisms.batched) > 0; got != test.want || batched != (got == amongLikeBodies) {
			t.Errorf("%s has method %d and batched is %v, want method %d", name, got, batched, test.want)
		}
	}
}

func TestAMeshIsKnownThoughItsOldestJointsAreNone(t *testing.T) {
	// All links along the rows come first, and then those across.
	for rows, want := range map[int]method{2: never, 40: always} {
		g, knot, columns := contacttest.New(), bodytest.Crate(), 2*firstProbe/rows
		knot.Mask = 0
		var knots []int32
		for i := range rows * columns {
			knots = append(knots, g.Store.Put(body.Dynamic, knot, float64(i), 0))
		}
		for _, stride := range []int{1, columns} {
			for i := stride; i < len(knots); i++ {
				if stride > 1 || i%columns > 0 {
					g.Joints.Add(slot.Entry{Serial: uint64(10000 + g.Joints.Roster.Len())}, joint.Def{A: knots[i], B: knots[i-stride]})
				}
			}
		}
		if r, _ := settled(g, 1); r.assignments[0].method != want {
			t.Errorf("%d rows have method %d, want %d", rows, r.assignments[0].method, want)
		}
	}
}
