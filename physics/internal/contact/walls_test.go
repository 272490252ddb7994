package contact_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/body/bodytest"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
	"github.com/scree2d/scree/physics/internal/shape"
)

// passed reports whether the kernel finds that a body stays clear of a wall in the next step. Each has one piece.
func passed(t *testing.T, s *bodytest.Store, id, wall int32) bool {
	t.Helper()
	s.Predict()
	pairs := []kernel.Pair{{A: s.Bodies[id].FirstPiece, B: s.Bodies[wall].FirstPiece, Gap: kernel.Far}}
	var plain, fastest [1]kernel.Indices
	kernel.Plain().Collide(kernel.Walls, plain[:], pairs, s.Placings, s.Hulls, &s.Tol.Kernel)
	kernel.Fastest().Collide(kernel.Walls, fastest[:], pairs, s.Placings, s.Hulls, &s.Tol.Kernel)
	if plain != fastest {
		t.Fatalf("the kernels give %v and %v", plain, fastest)
	}
	return plain[0][0] == kernel.Renewed
}

func convexDef(t *testing.T, radius float64, corners ...geom.Vec) body.Def {
	t.Helper()
	piece, err := geom.NewConvex(corners, radius)
	if err != nil {
		t.Fatal(err)
	}
	return bodytest.Def(shape.New([]shape.Outline{{Corners: corners, Radius: radius}}, []geom.Convex{piece}))
}

func TestTheKernelPassesASlantedWallFromJustBeyondTheMargin(t *testing.T) {
	along := geom.Direction(0.6)
	for _, length := range []float64{20, 20000} {
		for _, far := range []float64{0, 1e7} {
			for gap, want := range map[float64]bool{-3: false, 0.98: false, 1.02: true, 50: true} {
				s := bodytest.NewStore()
				s.Rules.Gravity = geom.Vec{}
				wall := s.Put(body.Static, convexDef(t, 2, geom.Vec{}, along.Scale(length)), far, 0)
				at := along.Scale(0.9 * length).Add(along.Perp().Scale(2 + 8 + gap))
				if ball := s.Put(body.Dynamic, convexDef(t, 8, geom.Vec{}), far+at.X, at.Y); passed(t, s, ball, wall) != want {
					t.Errorf("a gap of %v to a wall %v long at x = %v: passed is %v", gap, length, far, !want)
				}
			}
		}
	}
}

func TestWhatTheKernelPassesNeverNearsItsWall(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 2))
	within := func(most float64) float64 { return most * (2*random.Float64() - 1) }
	put := func(s *bodytest.Store, kind body.Kind, size float64) int32 {
		corners, offset, phase := make([]geom.Vec, 1+random.IntN(8)), geom.V(within(20), within(20)), within(math.Pi)
		for i := range corners {
			on := geom.Direction(phase + 2*math.Pi*float64(i)/float64(len(corners)))
			corners[i] = geom.V(size*on.X, 8*on.Y).Add(offset)
		}
		radius := float64(random.IntN(2) * 3)
		if len(corners) < 3 {
			radius = 3
		}
		id := s.Put(kind, convexDef(t, radius, corners...), 0, 0)
		s.Place(id, geom.Pose{Position: geom.V(within(30), within(30)), Angle: within(math.Pi)})
		if kind != body.Static {
			s.Bodies[id].Velocity, s.Bodies[id].Spin = geom.V(within(900), within(900)), within(15)
		}
		return id
	}
	const tries = 2000
	count := 0
	for try := range tries {
		s := bodytest.NewStore()
		wall, id := put(s, [...]body.Kind{body.Static, body.Kinematic}[try%2], 60), put(s, body.Dynamic, 12)
		if !passed(t, s, id, wall) {
			continue
		}
		count++
		polygon := func(id int32, share float64) *narrow.Polygon {
			b := &s.Bodies[id]
			placed := s.Polygon(&s.Pieces[b.FirstPiece], geom.Direction(b.Cached.Angle+share*b.Predicted.Turn), b.Cached.Center.Add(b.Predicted.Move.Scale(share)), nil)
			return &placed
		}
		// Either may be stopped on its way.
		for k := range 25 {
			if gap := narrow.Distance(polygon(id, float64(k%5)/4), polygon(wall, float64(k/5)/4), geom.Vec{}).Gap; gap < s.Tol.Margin {
				t.Fatalf("try %d: a pair that was passed comes within %v", try, gap)
			}
		}
	}
	if count < tries/10 || count > tries*9/10 {
		t.Errorf("%d of %d were passed, which tests only one side", count, tries)
	}
}
