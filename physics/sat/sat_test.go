package sat_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/sat"
)

func convex(radius float64, corners ...geom.Vec) geom.Convex {
	shape, err := geom.NewConvex(corners, radius)
	if err != nil {
		panic(err)
	}
	return shape
}

func box(left, top, right, bottom float64) geom.Convex {
	return convex(0, geom.V(left, top), geom.V(right, top), geom.V(right, bottom), geom.V(left, bottom))
}

func randomVec(random *rand.Rand, size float64) geom.Vec {
	return geom.V(random.NormFloat64(), random.NormFloat64()).Scale(size)
}

// randomShape is a circle, a capsule, or a sharp or rounded polygon, about spread from the origin.
func randomShape(random *rand.Rand, spread float64) geom.Convex {
	corners := make([]geom.Vec, 1+random.IntN(7))
	width, height, radius := 1+15*random.Float64(), 1+15*random.Float64(), 0.0
	for i := range corners {
		on := geom.Direction(2 * math.Pi * (float64(i) + 0.8*random.Float64()) / float64(len(corners)))
		corners[i] = geom.V(on.X*width, on.Y*height)
	}
	if len(corners) < 3 || random.IntN(4) == 0 {
		radius = 0.5 + 8*random.Float64()
	}
	return convex(radius, corners...).Rotate(7 * random.Float64()).Translate(randomVec(random, spread))
}

// distance is brute force that knows nothing of axes: every corner against every edge. It is at
// most 0 for shapes that overlap.
func distance(a, b geom.Convex) float64 {
	least := math.Inf(1)
	for _, pair := range [][2]geom.Convex{{a, b}, {b, a}} {
		for i := range pair[0].Len() {
			p, q := pair[0].Corner(i), pair[0].Corner(i+1)
			for j := range pair[1].Len() {
				r, s := pair[1].Corner(j), pair[1].Corner(j+1)
				along := 0.0
				if r != s {
					along = min(1, max(0, p.Sub(r).Dot(s.Sub(r))/s.Sub(r).Dot(s.Sub(r))))
				}
				least = min(least, p.Sub(r.Lerp(s, along)).Len())
				crosses := q.Sub(p).Cross(r.Sub(p))*q.Sub(p).Cross(s.Sub(p)) < 0 && s.Sub(r).Cross(p.Sub(r))*s.Sub(r).Cross(q.Sub(r)) < 0
				if crosses || pair[1].Contains(p) {
					return 0
				}
			}
		}
	}
	return least - a.Radius() - b.Radius()
}

func TestOverlapIsTheShortestWayOut(t *testing.T) {
	random, overlaps := rand.New(rand.NewPCG(1, 0)), 0
	for range 3000 {
		a, b := randomShape(random, 8), randomShape(random, 8)
		push, ok := sat.Overlap(a, b)
		if ok != (distance(a, b) <= 0) {
			t.Fatalf("overlap is %v at distance %v", ok, distance(a, b))
		}
		if !ok {
			continue
		}
		overlaps++
		if after := distance(a.Translate(push.Normal.Scale(push.Depth+1e-6)), b); math.Abs(after-1e-6) > 1e-9 {
			t.Fatalf("%+v and a millionth leaves a distance of %v", push, after)
		}
		for i := range 48 {
			shorter := geom.Direction(float64(i) * math.Pi / 24).Scale(0.999 * push.Depth)
			if distance(a.Translate(shorter), b) > 0 {
				t.Fatalf("%v is a shorter way out than %+v", shorter, push)
			}
		}
	}
	if overlaps < 1000 {
		t.Errorf("only %d pairs overlapped", overlaps)
	}
}

func TestSweepAgreesWithSmallSteps(t *testing.T) {
	random, hits := rand.New(rand.NewPCG(2, 0)), 0
	for range 4000 {
		a, b, motion := randomShape(random, 20), randomShape(random, 5), randomVec(random, 60)
		if distance(a, b) <= 0 {
			continue
		}
		// A step as long as the distance can never jump a touch.
		want := 0.0
		for gap := 1.0; gap > 1e-10 && want <= 1; want += gap / motion.Len() {
			gap = max(0, distance(a.Translate(motion.Scale(want)), b))
		}
		hit, ok := sat.Sweep(a, motion, b)
		if ok != (want <= 1) || ok && math.Abs(hit.Time-want) > 1e-7 {
			t.Fatalf("got %+v, %v; small steps touch at %v", hit, ok, want)
		}
		if !ok {
			continue
		}
		hits++
		if off := distance(a.Translate(motion.Scale(hit.Time).Add(hit.Normal)), b); math.Abs(off-1) > 1e-9 {
			t.Fatalf("a unit along the normal of %+v is %v off the wall", hit, off)
		}
		if fast, ok := sat.Sweep(a, motion.Scale(1e12), b); !ok || math.Abs(fast.Time*1e12-hit.Time) > 1e-9 {
			t.Fatalf("10¹² times as fast: %+v, %v; want the place of %+v", fast, ok, hit)
		}
	}
	if hits < 300 {
		t.Errorf("only %d sweeps hit", hits)
	}
}

func TestAxesExplainOverlapAndSweep(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 3000 {
		a, b, motion := randomShape(random, 15), randomShape(random, 5), randomVec(random, 40)
		gap, entry, exit := math.Inf(-1), math.Inf(-1), math.Inf(1)
		for _, axis := range sat.Axes(a, motion, b) {
			gap, entry, exit = max(gap, axis.Gap), max(entry, axis.Entry), min(exit, axis.Exit)
			if from, to := a.Shadow(axis.Normal); math.Abs(from-axis.A.From)+math.Abs(to-axis.A.To) > 1e-9 || axis.Gap != axis.A.From-axis.B.To {
				t.Fatalf("%+v does not match the shadow %v to %v", axis, from, to)
			}
		}
		push, overlaps := sat.Overlap(a, b)
		if overlaps != (gap < 0) || overlaps && math.Abs(push.Depth+gap) > 1e-9 {
			t.Fatalf("greatest gap %v, but %+v, %v", gap, push, overlaps)
		}
		hit, hits := sat.Sweep(a, motion, b)
		if !overlaps && (hits != (0 <= entry && entry <= 1 && entry < exit) || hits && math.Abs(hit.Time-entry) > 1e-9) {
			t.Fatalf("entry %v and exit %v, but %+v, %v", entry, exit, hit, hits)
		}
	}
	if axes := sat.Axes(box(0, 0, 1, 1), geom.Vec{}, box(0, 0, 1, 1).Rotate(1)); len(axes) != 4 {
		t.Errorf("two boxes have %d axes, want 4", len(axes))
	}
}

// Each case is tried at many angles and places, where rounding blurs an exact touch.
func TestTouches(t *testing.T) {
	wall, ball := box(0, 0, 100, 100), convex(5, geom.Vec{})
	up, none := geom.V(0, -1), geom.Hit{}
	for name, test := range map[string]struct {
		mover  geom.Convex
		motion geom.Vec
		want   geom.Hit
	}{
		"along a face":         {box(-30, -10, -20, 0), geom.V(200, 0), none},
		"past a corner":        {box(-20, 0, -10, 10), geom.V(20, -20), none},
		"ball along a face":    {ball.Translate(geom.V(-20, -5)), geom.V(200, 0), none},
		"ball past a corner":   {ball.Translate(geom.V(-11, 2)), geom.V(16, -12), none},
		"off a face":           {box(10, -10, 20, 0), geom.V(5, -5), none},
		"into a touched face":  {box(10, -10, 20, 0), geom.V(5, 5), geom.Hit{Normal: up}},
		"at rest on a face":    {box(10, -10, 20, 0), geom.Vec{}, none},
		"out of the wall":      {box(40, 5, 50, 15), geom.V(0, -1), none},
		"sideways in the wall": {box(40, 5, 50, 15), geom.V(10, 0), none},
		"deeper into the wall": {box(40, 5, 50, 15), geom.V(0, 1), geom.Hit{Normal: up}},
		"up from the middle":   {box(45, 40, 55, 60), geom.V(0, -1), none},
		"left from the middle": {box(45, 40, 55, 60), geom.V(-1, 0), none},
		"right from there":     {box(45, 40, 55, 60), geom.V(1, 0), none},
		"not a number":         {box(10, -20, 20, -10), geom.V(math.NaN(), 50), none},
	} {
		for i := range 200 {
			pose := geom.Pose{Position: geom.V(math.Pow(10, float64(i%8))-1, 0), Angle: float64(i)}
			got, ok := sat.Sweep(test.mover.Place(pose), test.motion.Rotate(pose.Angle), wall.Place(pose))
			if ok != (test.want != none) || got.Time > 1e-6 || got.Normal.Sub(test.want.Normal.Rotate(pose.Angle)).Len() > 1e-9 {
				t.Fatalf("%s at %v: %+v, %v", name, pose, got, ok)
			}
		}
	}
}

func TestOddShapes(t *testing.T) {
	ball := convex(5, geom.Vec{})
	if push, ok := sat.Overlap(ball, ball); !ok || push.Depth != 10 || push.Normal.Len() != 1 {
		t.Errorf("circles with one centre: %+v, %v; want depth 10", push, ok)
	}
	for _, nothing := range []geom.Convex{{}, ball.Translate(geom.V(math.NaN(), 0)), box(0, 0, 1, 1).Translate(geom.V(math.Inf(1), 0))} {
		_, overlaps := sat.Overlap(nothing, ball)
		_, hits := sat.Sweep(ball, geom.V(1, 0), nothing)
		if overlaps || hits {
			t.Errorf("%v overlaps (%v) or is hit (%v)", nothing, overlaps, hits)
		}
	}
}

func TestMoveNeverEntersAWall(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 200 {
		mover, walls := randomShape(random, 0), make([]geom.Convex, 25)
		for i := range walls {
			walls[i] = randomShape(random, 45)
		}
		walls = slices.DeleteFunc(walls, func(wall geom.Convex) bool { return distance(mover, wall) <= 0 })
		for range 15 {
			motion := randomVec(random, 40)
			moved, hits := sat.Move(mover, motion, walls)
			mover = mover.Translate(moved)
			if len(hits) > 3 || moved.Len() > motion.Len()+1e-9 || len(hits) == 0 && moved != motion {
				t.Fatalf("motion %v went %v with hits %+v", motion, moved, hits)
			}
			if slices.ContainsFunc(walls, func(wall geom.Convex) bool { return distance(mover, wall) <= 0 }) {
				t.Fatalf("motion %v ended in a wall after %+v", motion, hits)
			}
		}
	}
}

func TestMoveRestsInAHollow(t *testing.T) {
	slope := box(-100, 0, 100, 10)
	walls, ball := []geom.Convex{slope.Rotate(0.3), slope.Rotate(-0.3)}, convex(5, geom.V(-20, -30))
	var moved geom.Vec
	for range 100 {
		moved, _ = sat.Move(ball, geom.V(0, 5), walls)
		ball = ball.Translate(moved)
	}
	if want := geom.V(0, -5.01/math.Cos(0.3)); moved.Len() > 1e-9 || ball.Corner(0).Sub(want).Len() > 1e-6 {
		t.Errorf("ball is at %v and moves %v, want rest at %v", ball.Corner(0), moved, want)
	}
}

func TestSweepAllocatesNothing(t *testing.T) {
	a, b := convex(2, geom.V(0, 0), geom.V(5, 0)), box(20, -5, 30, 5)
	if count := testing.AllocsPerRun(10, func() { sat.Sweep(a, geom.V(50, 0), b) }); count != 0 {
		t.Errorf("%v allocations", count)
	}
}
