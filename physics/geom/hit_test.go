package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestReflectMirrorsOnlyThePartAlongTheNormal(t *testing.T) {
	if got := Reflect(V(3, 4), V(0, -1)); got != V(3, -4) {
		t.Errorf("got %v, want (3, -4)", got)
	}
}

func TestElasticImpactKeepsMomentumAndEnergy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		a, b := V(random.NormFloat64(), random.NormFloat64()), V(random.NormFloat64(), random.NormFloat64())
		massA, massB, normal := 0.1+random.Float64(), 0.1+9*random.Float64(), Direction(7*random.Float64())
		afterA, afterB := ElasticImpact(a, massA, b, massB, normal)
		momentum := afterA.Sub(a).Scale(massA).Add(afterB.Sub(b).Scale(massB)).Len()
		energy := massA*(afterA.Dot(afterA)-a.Dot(a)) + massB*(afterB.Dot(afterB)-b.Dot(b))
		parting := afterA.Sub(afterB).Dot(normal) - math.Abs(a.Sub(b).Dot(normal))
		if max(momentum, math.Abs(energy), math.Abs(parting)) > 1e-12 {
			t.Fatalf("%v and %v along %v became %v and %v", a, b, normal, afterA, afterB)
		}
	}
	if ball, wall := ElasticImpact(V(3, 4), 2, Vec{}, math.Inf(1), V(0, -1)); ball != V(3, -4) || wall != (Vec{}) {
		t.Errorf("against an infinite mass: %v and %v, want (3, -4) and rest", ball, wall)
	}
}
