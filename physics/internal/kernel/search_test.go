package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// awkward returns small whole numbers, so that ties are common, and now and then a special value.
func awkward[Float float32 | float64](random *rand.Rand, count int) []Float {
	special := []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.Copysign(0, -1), 1e-40, 1 + 1e-12}
	numbers := make([]Float, count)
	for i := range numbers {
		if numbers[i] = Float(random.IntN(7) - 3); random.IntN(10) == 0 {
			numbers[i] = Float(special[random.IntN(len(special))])
		}
	}
	return numbers
}

func TestTheSearchesAgreeWithTheirTwins(t *testing.T) {
	if !Fastest().vector {
		t.Skip("this processor has no vector kernels")
	}
	const count, padded = 40, 40 + max(BoxStride, DiscStride)
	random := rand.New(rand.NewPCG(3, 4))
	var ids []int32
	for range padded {
		ids = append(ids, random.Int32())
	}
	hits := map[string]int{}
	for range 3000 {
		lo := random.IntN(count + 1)
		hi := lo + random.IntN(count+1-lo)
		compare := func(name string, stride int, search func(Set, []int32) int) {
			const guard = -7
			room := hi - lo + stride
			want, got := make([]int32, room), slices.Repeat([]int32{guard}, room+1)
			want = want[:search(Plain(), want)]
			if found := got[:search(Fastest(), got[:room])]; !slices.Equal(found, want) || got[room] != guard {
				t.Fatalf("%s from %d up to %d: found %v, want %v; %d follows", name, lo, hi, found, want, got[room])
			}
			hits[name] += len(want)
		}
		sides := func() []float64 { return awkward[float64](random, padded) }
		box, boxes := Box(sides()), Boxes{sides(), sides(), sides(), sides(), ids}
		compare("Overlapping", BoxStride, func(s Set, found []int32) int { return s.Overlapping(&box, &boxes, lo, hi, found) })

		numbers := func() []float32 { return awkward[float32](random, padded) }
		b, discs := numbers(), Discs{numbers(), numbers(), numbers(), ids}
		beam := Beam{Vec{b[0], b[1]}, []Vec{{1, 0}, {0.6, -0.8}}[random.IntN(2)], b[2], b[3]}
		compare("Pierced", DiscStride, func(s Set, found []int32) int { return s.Pierced(&beam, &discs, lo, hi, found) })
	}
	if hits["Overlapping"] < 1000 || hits["Pierced"] < 1000 {
		t.Errorf("too little was found to tell: %v", hits)
	}
}
