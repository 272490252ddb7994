package aabb_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/scree2d/scree/physics/aabb"
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/sat"
)

var nearly = cmpopts.EquateApprox(0, 1e-9)

func rect(left, top, right, bottom float64) geom.Rect {
	return geom.Rect{Min: geom.V(left, top), Max: geom.V(right, bottom)}
}

// smallRect lies on whole numbers, so that exact touches are common.
func smallRect(random *rand.Rand) geom.Rect {
	corner := geom.V(float64(random.IntN(9)), float64(random.IntN(9)))
	return geom.Rect{Min: corner, Max: corner.Add(geom.V(float64(1+random.IntN(5)), float64(1+random.IntN(5))))}
}

func shareArea(a, b geom.Rect) bool { return a.Grow(-1e-9).Intersects(b) }

func TestAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		a, b := smallRect(random), smallRect(random)
		if push, ok := aabb.Overlap(a, b); ok || shareArea(a, b) {
			want := 0.0
			for stuck := true; stuck; {
				want++
				for _, way := range []geom.Vec{{X: want}, {X: -want}, {Y: want}, {Y: -want}} {
					stuck = stuck && shareArea(a.Translate(way), b)
				}
			}
			if !shareArea(a, b) || push.Depth != want || shareArea(a.Translate(push.Normal.Scale(want)), b) {
				t.Fatalf("%v in %v: %+v, want depth %v", a, b, push, want)
			}
			continue
		}
		// With speeds up to 6, every touch falls on a sixtieth of the motion.
		motion := geom.V(float64(random.IntN(13)-6), float64(random.IntN(13)-6))
		want := 0
		for want <= 60 && !shareArea(a.Translate(motion.Scale((float64(want)+0.5)/60)), b) {
			want++
		}
		if hit, ok := aabb.Sweep(a, motion, b); ok != (want <= 60) || ok && math.Abs(60*hit.Time-float64(want)) > 1e-9 {
			t.Fatalf("%v by %v to %v: %+v, %v; want %d/60", a, motion, b, hit, ok, want)
		}
	}
}

func TestBoxesGiveWhatPolygonsGive(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	polygon := func(r geom.Rect) geom.Convex {
		shape, err := geom.NewConvex([]geom.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}, 0)
		if err != nil {
			t.Fatal(err)
		}
		return shape
	}
	for range 2000 {
		mover, a, b := smallRect(random), smallRect(random), smallRect(random)
		motion := geom.V(random.NormFloat64(), random.NormFloat64()).Scale(8)
		got, gotHits := aabb.Move(mover, motion, []geom.Rect{a, b})
		want, wantHits := sat.Move(polygon(mover), motion, []geom.Convex{polygon(a), polygon(b)})
		if diff := cmp.Diff(want, got, nearly) + cmp.Diff(wantHits, gotHits, nearly); diff != "" {
			t.Fatalf("%v by %v among %v and %v:\n%s", mover, motion, a, b, diff)
		}
	}
}

func TestMove(t *testing.T) {
	up, left, crate := geom.V(0, -1), geom.V(-1, 0), rect(0, -10, 10, 0)
	for name, test := range map[string]struct {
		motion, want geom.Vec
		walls        []geom.Rect
		hits         []geom.Hit
	}{
		"thin wall at any speed": {
			geom.V(1e9, 0), geom.V(9.99, 0), []geom.Rect{rect(20, -50, 20.001, 50)}, []geom.Hit{{Time: 1e-8, Normal: left}},
		},
		"floor, then wall": {
			geom.V(100, 100), geom.V(49.99, 9.99), []geom.Rect{rect(60, -50, 70, 10), rect(-50, 10, 200, 20)},
			[]geom.Hit{{Time: 0.1, Normal: up, Wall: 1}, {Time: 0.5, Normal: left}},
		},
		"over a seam in the floor": {
			geom.V(5, 1), geom.V(5, 0), []geom.Rect{rect(10, 0, 20, 10), rect(0, 0, 10, 10)}, []geom.Hit{{Normal: up}},
		},
		"down a seam in the wall": {
			geom.V(1, 5), geom.V(0, 5), []geom.Rect{rect(10, 0, 20, 10), rect(10, -10, 20, 0)}, []geom.Hit{{Normal: left, Wall: 1}},
		},
		"through a gap that just fits": {
			geom.V(50, 0), geom.V(50, 0), []geom.Rect{rect(20, 0, 30, 10), rect(20, -20, 30, -10)}, nil,
		},
		"by infinity": {geom.V(math.Inf(1), 0), geom.Vec{}, nil, nil},
	} {
		got, hits := aabb.Move(crate, test.motion, test.walls)
		if diff := cmp.Diff(test.want, got, nearly) + cmp.Diff(test.hits, hits, nearly); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}
