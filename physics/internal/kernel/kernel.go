// Package kernel holds the step's inner loops, each of which works on eight contacts or bodies at
// a time.
//
// The plain Go here is the only source. The vectorize command, whose doc says what it accepts,
// makes the vector twins from it, and both give the same bits.
package kernel

//go:generate go run ./vectorize

// Width is the number of lanes in a batch.
const Width = 8

// Floats and Indices hold one number for each lane.
type (
	Floats  [Width]float32
	Indices [Width]int32
)

// Set is one form of the kernels.
type Set struct {
	// With wide, those that gain by it do two batches at once.
	// With pipelined, the solvers begin a batch before the last is done.
	vector, wide, pipelined bool
}

// Plain returns the kernels in plain Go.
func Plain() Set { return Set{} }

// Fastest returns the vector kernels if this processor can run them.
func Fastest() Set { return Set{hasVectors, hasWide, hasVectors && hasPipelines} }

// InTurn returns the set for batches that may share bodies, and so are done one after the other. For any other
// set, the batches of one call must share none.
func (s Set) InTurn() Set { return Set{vector: s.vector} }
