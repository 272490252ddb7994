package samples

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

var (
	specialFloats = []float64{
		0, math.Copysign(0, -1), 1, -1, math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat32, math.SmallestNonzeroFloat32, -1e-40,
	}
	specialInts = []int64{0, 1, -1, math.MinInt32, math.MaxInt32}
)

// fill makes up an argument for a call on a number of batches.
func fill(v reflect.Value, batches int, random *rand.Rand) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), batches, random)
	case reflect.Slice:
		// What lies beyond the end must stay as it is.
		length := 2 * Width * (batches + 1)
		if v.Type().Elem() == reflect.TypeFor[Batch]() {
			length = batches
		}
		v.Set(reflect.MakeSlice(v.Type(), length+1, length+1))
		for i := range v.Len() {
			fill(v.Index(i), batches, random)
		}
		v.SetLen(length)
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), batches, random)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), batches, random)
		}
	case reflect.Float32:
		if v.SetFloat(3 * random.NormFloat64()); random.IntN(3) == 0 {
			v.SetFloat(specialFloats[random.IntN(len(specialFloats))])
		}
	case reflect.Int32:
		if v.SetInt(int64(int32(random.Uint32()))); random.IntN(2) == 0 {
			v.SetInt(specialInts[random.IntN(len(specialInts))])
		}
	case reflect.Uint16:
		v.SetUint(random.Uint64N(1 << 16))
	case reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	}
}

// shareOut gives the lanes of each batch, or with disjoint those of all together, records of their own.
func shareOut(batches []Batch, disjoint bool, random *rand.Rand) {
	var indices []int
	for i := range batches {
		if i == 0 || !disjoint {
			indices = random.Perm(2 * Width * (len(batches) + 1))
		}
		for l := range Width {
			batches[i].A[l], batches[i].B[l], batches[i].Few[l] = int32(indices[0]), int32(indices[1]), random.Int32N(4)
			indices = indices[2:]
		}
	}
}

// difference says where two values first differ in their bits. All NaNs count as one.
func difference(got, want reflect.Value) string {
	switch got.Kind() {
	case reflect.Pointer:
		return difference(got.Elem(), want.Elem())
	case reflect.Slice, reflect.Array:
		if got.Kind() == reflect.Slice {
			got, want = got.Slice(0, got.Cap()), want.Slice(0, want.Cap())
		}
		for i := range got.Len() {
			if inner := difference(got.Index(i), want.Index(i)); inner != "" {
				return fmt.Sprintf("[%d]%s", i, inner)
			}
		}
		return ""
	case reflect.Struct:
		for i := range got.NumField() {
			if inner := difference(got.Field(i), want.Field(i)); inner != "" {
				return "." + got.Type().Field(i).Name + inner
			}
		}
		return ""
	case reflect.Float32:
		if x, y := got.Float(), want.Float(); math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y) {
			return ""
		}
	default:
		if got.Equal(want) {
			return ""
		}
	}
	return fmt.Sprintf(" is %v, want %v", got, want)
}

// call runs a kernel on the arguments of a seed, and returns them.
func call[Kernel any](kernel Kernel, seed uint64, disjoint bool) (args []reflect.Value) {
	random := rand.New(rand.NewPCG(seed, 0))
	for param := range reflect.TypeOf(kernel).Ins() {
		args = append(args, reflect.New(param).Elem())
		fill(args[len(args)-1], int(seed%6), random)
		if batches, ok := reflect.TypeAssert[[]Batch](args[len(args)-1]); ok {
			shareOut(batches, disjoint, random)
		}
	}
	reflect.ValueOf(kernel).Call(args)
	return args
}

func compare[Kernel any](t *testing.T, name string, plain, vector, pipelined, wide Kernel) {
	compareTwin(t, name, plain, vector, false)
	if compareTwin(t, name+", pipelined", plain, pipelined, true); hasWide {
		compareTwin(t, name+", wide", plain, wide, true)
	}
}

func compareTwin[Kernel any](t *testing.T, name string, plain, vector Kernel, disjoint bool) {
	for seed := range uint64(100) {
		got, want := call(vector, seed, disjoint), call(plain, seed, disjoint)
		for i := range got {
			if where := difference(got[i], want[i]); where != "" {
				t.Errorf("%s, seed %d: argument %d%s", name, seed, i, where)
				return
			}
		}
	}
}

func TestTwinsGiveTheSameBits(t *testing.T) {
	if !hasVectors {
		t.Skip("this processor has no vector kernels")
	}
	compare(t, "floats", floats, floatsVector, floatsPipelined, floatsWide)
	compare(t, "comparisons", comparisons, comparisonsVector, comparisonsPipelined, comparisonsWide)
	compare(t, "integers", integers, integersVector, integersPipelined, integersWide)
	compare(t, "crowded", crowded, crowdedVector, crowdedPipelined, crowdedWide)
	compare(t, "returns", returns, returnsVector, returnsPipelined, returnsWide)
	compare(t, "order", order, orderVector, orderPipelined, orderWide)
	compare(t, "scratch", scratch, scratchVector, scratchPipelined, scratchWide)
	compare(t, "switches", switches, switchesVector, switchesPipelined, switchesWide)
	compare(t, "gathered", gathered, gatheredVector, gatheredPipelined, gatheredWide)
	compare(t, "inRow", inRow, inRowVector, inRowPipelined, inRowWide)
	compare(t, "lines", lines, linesVector, linesPipelined, linesWide)
	compare(t, "dense", dense, denseVector, densePipelined, denseWide)
	compare(t, "picks", picks, picksVector, picksPipelined, picksWide)
	compare(t, "many", many, manyVector, manyPipelined, manyWide)
}
