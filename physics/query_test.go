package physics_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
)

// sweepAll finds by brute force when a shape first meets a body. The time is negative if it starts
// in the body.
func sweepAll(mover physics.Convex, motion physics.Vec, body physics.Body) (time float64) {
	time = math.Inf(1)
	for _, piece := range body.Shape().Pieces() {
		if _, inside := sat.Overlap(mover, piece.Place(body.Pose())); inside {
			return -1
		}
		if hit, found := sat.Sweep(mover, motion, piece.Place(body.Pose())); found {
			time = min(time, hit.Time)
		}
	}
	return time
}

func (r *rig) checkQueries(random *rand.Rand) {
	at := v(between(random, -50, 400), between(random, -400, 30))
	area := physics.Rect{Min: at, Max: at.Add(v(between(random, 0, 200), between(random, 0, 90)))}
	shape, pose := polygons[random.IntN(len(polygons))], physics.Pose{Position: at, Angle: between(random, 0, 7)}
	path := v(math.Pow(10, between(random, 1, 3.5)), 0).Rotate(between(random, 0, 7))
	placed, dot := shape.Pieces()[0].Place(pose), physics.Circle(1e-7).Pieces()[0].Translate(at)

	var atPoint, inArea, inShape, onRay []physics.Body
	firstTime := math.Inf(1)
	for body := range r.Bodies() {
		rayTime, shapeTime := sweepAll(dot, path, body), sweepAll(placed, path, body)
		touches := r.Config().Rule == physics.AABBSweep && body.Bounds().Intersects(area)
		for _, piece := range body.Shape().Pieces() {
			touches = touches || piece.Place(body.Pose()).Bounds().Intersects(area)
		}
		for list, belongs := range map[*[]physics.Body]bool{
			&atPoint: rayTime < 0, &inArea: touches, &inShape: shapeTime < 0, &onRay: rayTime >= 0 && rayTime <= 1,
		} {
			if belongs {
				*list = append(*list, body)
			}
		}
		firstTime = min(firstTime, shapeTime)
	}
	slices.SortStableFunc(onRay, func(a, b physics.Body) int { return cmp.Compare(sweepAll(dot, path, a), sweepAll(dot, path, b)) })

	var rayHits []physics.Body
	for hit := range r.CastRayAll(at, at.Add(path), physics.AllLayers) {
		rayHits = append(rayHits, hit.Body)
		r.nearVec("ray's point", hit.Point, at.Add(path.Scale(sweepAll(dot, path, hit.Body))), 0.01)
	}
	all := append(slices.Collect(r.CastRayAll(at, at.Add(path), physics.AllLayers)), physics.CastHit{})
	first, _ := r.CastRay(at, at.Add(path), physics.AllLayers)
	for name, same := range map[string]bool{
		"first": first == all[0],
		"point": slices.Equal(slices.Collect(r.QueryPoint(at, physics.AllLayers)), atPoint),
		"rect":  slices.Equal(slices.Collect(r.QueryRect(area, physics.AllLayers)), inArea),
		"shape": slices.Equal(slices.Collect(r.QueryShape(shape, pose, physics.AllLayers)), inShape),
		"ray":   slices.Equal(rayHits, onRay),
	} {
		if !same {
			r.t.Errorf("the %s query at %v differs from brute force", name, at)
		}
	}
	if hit, found := r.CastShape(shape, pose, path, physics.AllLayers); firstTime >= 0 {
		if found != (firstTime <= 1) || found && math.Abs(hit.Time-firstTime) > 1e-5 {
			r.t.Errorf("the shape cast at %v gives %v, want %v", at, hit.Time, firstTime)
		}
	}
}

func TestQueriesAgreeWithBruteForceAtOnce(t *testing.T) {
	for _, way := range []setting{turning, waysToWork["every pair"], rule(physics.AABBSweep)} {
		r, random := newRig(t, way), rand.New(rand.NewPCG(4, 4))
		bodies, _ := r.pour(allShapes, 120, 10, 3)
		for range 50 {
			r.Step()
			r.checkQueries(random)
			r.must(bodies[random.IntN(len(bodies))].SetPose(physics.Pose{Position: v(between(random, 20, 320), between(random, -400, -20))}))
			r.throw(crate, v(between(random, 20, 320), -380), v(0, 3000))
			r.checkQueries(random)
		}
	}
}

func TestCastsHonourMasksAndPassSensorsAndTheirStart(t *testing.T) {
	r := newRig(t)
	r.put(crate, 0, 0)
	r.add(def{Shape: crate, Position: v(50, 0), Sensor: true})
	r.add(def{Shape: crate, Position: v(100, 0), Layer: new(uint32(2))})
	target := r.put(ball, 200, 0)
	if hit, _ := r.CastRay(v(0, 0), v(400, 0), 1); hit.Body != target || hit.Normal != v(-1, 0) || hit.Time != 0.48 {
		t.Errorf("the ray hit %+v", hit)
	}
	if hit, _ := r.CastShape(crate, physics.Pose{}, v(400, 0), 1); hit.Body != target || hit.Point.Sub(v(192, 0)).Len() > 1e-6 {
		t.Errorf("the crate hit %+v", hit)
	}
	if _, found := r.CastRay(v(0, 0), v(math.NaN(), 0), physics.AllLayers); found {
		t.Error("a ray to nowhere hit")
	}
}

func TestNoRaySlipsThroughASeam(t *testing.T) {
	r := newRig(t)
	for x := range 4 {
		r.wall(crate, float64(16*x+8), 8)
	}
	for x := 0.0; x <= 64; x += 16 {
		for _, side := range []float64{-1, 1} {
			hit, _ := r.CastRay(v(x, 8+24*side), v(x, 8-8*side), physics.AllLayers)
			if hit.Time != 0.5 || hit.Normal != v(0, side) {
				t.Errorf("the ray at x = %v hit %+v", x, hit)
			}
		}
	}
}

func TestARayThatStartsOnAnEdgeHitsOnlyByEntering(t *testing.T) {
	for _, shape := range []physics.Shape{crate, ball, physics.Compound(crate, crate.Translate(v(16, 0)))} {
		r := newRig(t)
		body := r.wall(shape, 0, 0)
		for to, want := range map[physics.Vec]physics.Body{v(40, 0): body, v(-40, 0): {}, v(-8, 0): {}} {
			if hit, _ := r.CastRay(v(-8, 0), to, physics.AllLayers); hit.Body != want || hit.Time != 0 {
				t.Errorf("the ray to %v hit %+v", to, hit)
			}
		}
		if hit, found := r.CastRay(v(0, 0), v(40, 0), physics.AllLayers); found {
			t.Errorf("the ray from inside hit %+v", hit)
		}
	}
}

func TestARestingShapeIsCastAlongItsFloorButNotIntoIt(t *testing.T) {
	r := newRig(t)
	floor, body := r.floor(), r.put(crate, 0, -8)
	r.run(30)
	for motion, want := range map[physics.Vec]physics.Body{v(90, 0): {}, v(0, -9): {}, v(0, 1): floor} {
		if hit, _ := r.CastShape(crate, body.Pose(), motion, physics.AllLayers); hit.Body != want {
			t.Errorf("moving by %v, it hit %+v", motion, hit)
		}
	}
}

func TestAShapeIsCastOverSeams(t *testing.T) {
	for _, shape := range []physics.Shape{crate, ball} {
		for _, sunk := range []float64{0, 0.02, 0.2} {
			r := newRig(t)
			for x := range 10 {
				r.wall(crate, float64(16*x), 8)
			}
			r.wall(physics.Chain(v(152, 0), v(200, 0), v(250, 0), v(300, 0)), 0, 0)
			step := r.wall(crate, 308, 4)
			if hit, _ := r.CastShape(shape, physics.Pose{Position: v(0, sunk-8)}, v(400, 0), physics.AllLayers); hit.Body != step {
				t.Errorf("sunk in by %v, it hit at %v", sunk, hit.Point)
			}
		}
	}
}

func TestACastFromATerrainsSurfaceMeetsTheRestOfIt(t *testing.T) {
	chain := physics.Chain(v(-100, -50), v(-100, 0), v(100, 0), v(100, -50))
	cup := physics.Polygon(v(-100, -50), v(-100, 0), v(100, 0), v(100, -50), v(120, -50), v(120, 20), v(-120, 20), v(-120, -50))
	for _, terrain := range []physics.Shape{chain, cup} {
		r := newRig(t)
		r.wall(terrain, 0, 0)
		hit, _ := r.CastRay(v(0, 0), v(200, -40), physics.AllLayers)
		r.nearVec("where a ray from the floor hits", hit.Point, v(100, -20), 1e-6)
	}
	r := newRig(t)
	r.wall(chain, 0, 0)
	hit, _ := r.CastShape(ball, physics.Pose{Position: v(0, -4)}, v(184, -40), physics.AllLayers)
	r.nearVec("where a ball from within the floor hits", hit.Point, v(100, -24), 1e-6)
}

func TestARayFromASeamWithinABodyPassesIt(t *testing.T) {
	r := newRig(t)
	r.wall(physics.Compound(crate.Translate(v(-8, 0)), crate.Translate(v(8, 0)), crate.Translate(v(0, 30))), 0, 0)
	for _, to := range []physics.Vec{v(40, 0), v(-40, 0), v(0, 60)} {
		if hit, found := r.CastRay(v(0, 0), to, physics.AllLayers); found {
			t.Errorf("the ray to %v hit at %v", to, hit.Point)
		}
	}
}

func TestQueriesAllocateNothingAndMayRunAtOnce(t *testing.T) {
	r := newRig(t, turning)
	r.pour(allShapes, 200, 10, 3)
	r.run(90)
	ask := func() (found int) {
		for range r.QueryPoint(v(100, 5), physics.AllLayers) {
			found++
		}
		for range r.QueryRect(physics.Rect{Min: v(50, -80), Max: v(120, 0)}, physics.AllLayers) {
			found++
		}
		for range r.QueryShape(ball, physics.Pose{Position: v(90, -40)}, physics.AllLayers) {
			found++
		}
		for range r.CastRayAll(v(90, -900), v(100, -90), physics.AllLayers) {
			found++
		}
		if _, hit := r.CastRay(v(90, -900), v(100, 0), physics.AllLayers); hit {
			found++
		}
		if _, hit := r.CastShape(crate, physics.Pose{Position: v(90, -900)}, v(0, 900), physics.AllLayers); hit {
			found++
		}
		return found
	}
	want := ask()
	r.near("allocations", testing.AllocsPerRun(10, func() { ask() }), 0, 0)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { r.near("bodies found", float64(ask()), float64(want), 0) })
	}
	group.Wait()
}

func TestManyRaysAtOnceHitWhatOneAloneDoes(t *testing.T) {
	for name, way := range waysToWork {
		t.Run(name, func(t *testing.T) {
			r, origin := newRig(t, turning, way), v(0, 0)
			bodies, _ := r.pour(allShapes, 200, 10, 3)
			compare := func(seed uint64) {
				random := rand.New(rand.NewPCG(seed, 5))
				for range 100 {
					from := origin.Add(v(between(random, 0, 340), between(random, -300, 0)))
					to := from.Add(v(40, 0).Rotate(between(random, 0, 7)))
					all := append(slices.Collect(r.CastRayAll(from, to, physics.AllLayers)), physics.CastHit{})
					if first, _ := r.CastRay(from, to, physics.AllLayers); first != all[0] {
						t.Errorf("the ray from %v hit %+v, want %+v", from, first, all[0])
					}
				}
			}
			moveAll := func(by physics.Vec) {
				origin = origin.Add(by)
				for body := range r.Bodies() {
					r.must(body.SetPose(physics.Pose{Position: body.Position().Add(by), Angle: body.Angle()}))
				}
			}
			start := r.Snapshot()
			for _, change := range []func(){
				func() { r.run(30) },
				func() { r.must(bodies[7].SetPose(physics.Pose{Position: v(100, -100), Angle: 1})) },
				func() { r.must(bodies[8].SetShape(physics.Box(300, 9).Translate(v(30, -90)))) },
				func() { r.put(physics.Box(9, 200), 170, -150) },
				func() { r.Remove(bodies[9]) },
				func() { r.run(1) },
				func() { r.change(waysToWork["cell 64"]) },
				func() { r.must(r.Restore(start)) },
				func() { moveAll(v(1e9, -1e8)) },
				func() { r.run(1) },
			} {
				change()
				var group sync.WaitGroup
				for seed := range uint64(4) {
					group.Go(func() { compare(seed) })
				}
				group.Wait()
			}
		})
	}
}

// BenchmarkRays shoots 10,000 rays of 32 units, from random places, into a heap of 10,000 after each
// of its steps. It gives their time in steps: over the whole run, and once the heap is at rest.
func BenchmarkRays(b *testing.B) {
	const steps, resting = 660, 100
	for name, mode := range map[string]setting{"level": restitution(0.2), "turning": turning} {
		b.Run(name, func(b *testing.B) {
			var stepping, casting [steps + 1]time.Duration // up to each step
			for b.Loop() {
				r, random := newRig(b, restitution(0.2), mode), rand.New(rand.NewPCG(1, 1))
				bodies, _ := r.pour(polygons, 10000, 75, 1)
				var rays [10000][2]physics.Vec
				for step := range steps {
					for i := range rays {
						from := bodies[random.IntN(len(bodies))].Center().Add(v(between(random, -16, 16), between(random, -16, 16)))
						rays[i] = [2]physics.Vec{from, from.Add(v(32, 0).Rotate(between(random, 0, 7)))}
					}
					r.Step()
					began := time.Now()
					for i := range rays {
						r.CastRay(rays[i][0], rays[i][1], physics.AllLayers)
					}
					stepping[step+1], casting[step+1] = stepping[step]+r.Stats().Duration, casting[step]+time.Since(began)
				}
			}
			b.ReportMetric(casting[steps].Seconds()*1000/steps, "ms")
			b.ReportMetric(float64(casting[steps])/float64(stepping[steps]), "steps")
			b.ReportMetric(float64(casting[steps]-casting[steps-resting])/float64(stepping[steps]-stepping[steps-resting]), "resting-steps")
		})
	}
}
