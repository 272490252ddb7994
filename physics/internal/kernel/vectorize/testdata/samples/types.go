// Package samples has small kernels that between them use all that the generator accepts.
package samples

const Width = 8

type (
	Floats [Width]float32
	Ints   [Width]int32
)

type Vec struct{ X, Y float32 }

func (v Vec) plus(w Vec) Vec { return Vec{X: v.X + w.X, Y: v.Y + w.Y} }
func (v *Vec) swap()         { v.X, v.Y = v.Y, v.X }

type Batch struct {
	X, Y, Z Floats
	// Odd puts what follows off the vectors' alignment.
	Odd  float32
	M, N Ints
	// A and B are indices of records, none of them twice in a batch. Few is from 0 to 3.
	A, B, Few Ints
	Out       [16]Floats
	Whole     [12]Ints
}

// Record's size is a power of two, and Long's is not.
type Record struct {
	P, Q  Vec
	Table [4]float32
}

// Quad is the smallest record, and Line one that fills a cache line.
type Quad struct{ P, Q Vec }

type Line [8]Vec

type Long struct {
	First float32
	Vec
	Count int32
	Table [6]float32
	Short uint16
	Flag  bool
	Last  float32
}

type Settings struct {
	Scale float32
	Shift Vec
	Table [4]float32
}
