package narrow

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// regular returns a shape of some corners about the origin.
func regular(t *testing.T, corners int, reach, radius float64) Polygon {
	t.Helper()
	var points []geom.Vec
	for i := range corners {
		points = append(points, geom.Direction(2*math.Pi*float64(i)/float64(corners)).Scale(reach))
	}
	convex, err := geom.NewConvex(points, radius)
	if err != nil {
		t.Fatal(err)
	}
	return Of(convex, nil)
}

func TestTheDistanceBetweenCornersIsTrueOnlyForRoundShapes(t *testing.T) {
	unit := geom.Rect{Max: geom.V(1, 1)}
	a, b := OfBox(unit, nil), OfBox(unit, nil)
	if sharp, exact := Separate(&a, &b, geom.V(4, 5)), Distance(&a, &b, geom.V(4, 5)); sharp.Gap != 4 || exact.Gap != 5 {
		t.Errorf("the widest face has a gap of %v and the distance is %v, want 4 and 5", sharp.Gap, exact.Gap)
	}
	if a.Radius = 1; Separate(&a, &b, geom.V(4, 5)).Gap != 4 {
		t.Errorf("rounded, the gap is %v, want 4", Separate(&a, &b, geom.V(4, 5)).Gap)
	}
}

func TestTimeOfImpactFindsAGlancingBlowAndANearMiss(t *testing.T) {
	a, b, path := OfPoint(geom.Vec{}, 2, nil), OfPoint(geom.Vec{}, 3, nil), geom.V(100, 0)
	for offset, want := range map[float64]float64{0: 0.45, 3: 0.46, 4: 0.47, 5.01: -1} {
		probe := func(time float64) Plane { return Separate(&a, &b, geom.V(-50, offset).Add(path.Scale(time))) }
		if got := TimeOfImpact(probe, path, 0, Crossing{Plane: probe(0)}, 0); got.Hit != (want > 0) || got.Hit && math.Abs(got.Time-want) > 1e-6 {
			t.Errorf("%v off centre: got %+v, want a time of %v", offset, got, want)
		}
	}
}

func placed(p *Polygon, hull int32, facing, center geom.Vec) (kernel.Hull, kernel.Placing) {
	var h kernel.Hull
	for i := range kernel.MaxCorners {
		face := p.Faces[i*kernel.Bit(i < len(p.Faces))]
		h.Corners[i], h.Normals[i] = kernel.Narrow(face.Corner), kernel.Narrow(face.Normal)
	}
	return h, kernel.Placing{High: kernel.Narrow(center), Turn: kernel.Narrow(facing), Hull: hull, Corners: int32(len(p.Faces)), Radius: float32(p.Radius)}
}

// The narrow phase has two forms, and a pair may go from one to the other between two steps.
func TestTheKernelsMakeTheSameContactsAsThisPackage(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[kernel.Class]int{}
	lengths := kernel.Lengths{Margin: 1, Graze: 0.25, Slack: 0.25, Stray: 2}
	for range 4000 {
		var shapes [2]Polygon
		var facings [2]geom.Vec
		for i := range shapes {
			corners, radius := []int{1, 1, 2, 3, 4, 4, 6, 8}[random.IntN(8)], 0.0
			if corners < 3 || random.IntN(4) == 0 {
				radius = 1 + 4*random.Float64()
			}
			shapes[i], facings[i] = regular(t, corners, 3+9*random.Float64(), radius), geom.Direction(7*random.Float64())
		}
		// B goes to where the two about touch.
		a, center := shapes[0].Placed(facings[0], geom.Vec{}, nil), geom.Direction(7*random.Float64()).Scale(40)
		b := shapes[1].Placed(facings[1], center, nil)
		apart := Distance(&a, &b, geom.Vec{})
		center = center.Add(apart.Normal.Scale(apart.Gap + 0.5*random.Float64() - 0.3))
		b = shapes[1].Placed(facings[1], center, nil)
		want := Clip(&a, &b, geom.Vec{}, Separate(&a, &b, geom.Vec{}), 1)

		hullA, placingA := placed(&shapes[0], 0, facings[0], geom.Vec{})
		hullB, placingB := placed(&shapes[1], 1, facings[1], center)
		class := kernel.ClassOf(&placingA, &placingB)
		var results [2]kernel.Pair
		for i, set := range []kernel.Set{kernel.Plain(), kernel.Fastest()} {
			pairs := []kernel.Pair{{}, {A: 0, B: 1}}
			set.Collide(class, []kernel.Indices{{1}}, pairs, []kernel.Placing{placingA, placingB}, []kernel.Hull{hullA, hullB}, &lengths)
			results[i] = pairs[1]
		}
		got, arm := results[0], want.Points[0].Position.Cross(want.Normal)
		if seen[class]++; got != results[1] {
			t.Fatalf("class %d: the plain kernel gives %+v, and the vector kernel %+v", class, got, results[1])
		}
		// In float32 a face is taken for a corner's axis within 0.005 radians, and that shows in the rest.
		if math.Abs(float64(got.Gap)-want.Points[0].Gap) > 0.01 || got.Normal.Wide().Sub(want.Normal).Len() > 0.01 || math.Abs(float64(got.ArmA)-arm) > 0.1 {
			t.Fatalf("class %d: the kernel gives %+v, want %+v with an arm of %v", class, got, want, arm)
		}
	}
	if len(seen) != int(kernel.Unclassed)-2 {
		t.Errorf("the classes tried were %v, want all but those of boxes and walls", seen)
	}
}
