package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestDirectionAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 100000 {
		angle := random.NormFloat64() * math.Pow(10, 6*random.Float64()-3)
		sin, cos := math.Sincos(angle)
		if got := Direction(angle); got.Sub(V(cos, sin)).Len() > 1e-15 {
			t.Fatalf("the direction of %v is %v, want (%v, %v)", angle, got, cos, sin)
		}
	}
}
