package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPiercedFindsTheDiscsThatABeamTouches(t *testing.T) {
	const count = 4 * DiscStride
	random := rand.New(rand.NewPCG(1, 2))
	beam := Beam{Middle: Vec{20, 20}, Along: Vec{0.6, 0.8}, HalfLength: 10, HalfWidth: 1}
	var discs Discs
	var touched []bool
	for id := range int32(count + DiscStride) {
		x, y, radius := 40*random.Float64(), 40*random.Float64(), 12*random.Float64()
		discs.X, discs.Y = append(discs.X, float32(x)), append(discs.Y, float32(y))
		discs.Radius, discs.ID = append(discs.Radius, float32(radius)), append(discs.ID, 100+id)
		nearest := max(-10, min(0.6*(x-20)+0.8*(y-20), 10))
		touched = append(touched, math.Hypot(20+0.6*nearest-x, 20+0.8*nearest-y) <= radius+1)
	}
	for lo := range count {
		for hi := lo; hi <= count; hi++ {
			want := slices.DeleteFunc(slices.Clone(discs.ID[lo:hi]), func(id int32) bool { return !touched[id-100] })
			for _, set := range []Set{Plain(), Fastest()} {
				found := make([]int32, hi-lo+DiscStride)
				if found = found[:set.Pierced(&beam, &discs, lo, hi, found)]; !slices.Equal(found, want) {
					t.Fatalf("vector %v, from %d up to %d: found %v, want %v", set.vector, lo, hi, found, want)
				}
			}
		}
	}
}
