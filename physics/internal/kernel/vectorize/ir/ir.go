// Package ir is the form in which a kernel passes from the front end to a back end: a straight list
// of operations, each of which every lane does on its own. It knows no processor and no vector length.
package ir

// Op is an operation on values of 32 bits. A mask has all of them set, or none.
type Op string

// Operations without operands, and those on memory.
const (
	Constant Op = "constant" // Bits
	Uniform  Op = "uniform"  // the word at Address, for all lanes
	Load     Op = "load"     // the lane's word of the array at Address
	Store    Op = "store"
	Records  Op = "records" // where each lane's record is, from its index and the size in Bits
	Gather   Op = "gather"  // the word at Address in the lane's record, before any Scatter
	Scatter  Op = "scatter" // these come last, and at most one has each Address
)

// Operations on float32, rounded and compared as in Go.
const (
	Add          Op = "add"
	Sub          Op = "sub"
	Mul          Op = "mul"
	Div          Op = "div"
	Sqrt         Op = "sqrt"
	Neg          Op = "neg"
	Abs          Op = "abs"
	Equal        Op = "equal"
	NotEqual     Op = "not equal"
	Less         Op = "less"
	LessEqual    Op = "less or equal"
	Greater      Op = "greater"
	GreaterEqual Op = "greater or equal"
)

// Operations on int32, and on bits.
const (
	IntAdd     Op = "int add"
	IntSub     Op = "int sub"
	IntMul     Op = "int mul"
	IntEqual   Op = "int equal"
	IntGreater Op = "int greater"
	And        Op = "and"
	Or         Op = "or"
	Xor        Op = "xor"
	Not        Op = "not"
	Clear      Op = "clear"  // the second operand without the bits of the first
	Select     Op = "select" // by a mask, the second operand or else the third
)

// Node is one operation, and the value that it yields.
type Node struct {
	Op   Op
	Args [3]*Node
	Bits uint32
	Address
}

// Address is a place behind a parameter.
type Address struct {
	Param *Param
	// Records is set if the parameter is Gathered.
	Records *Node
	Offset  int64
}

// Access is how a kernel reaches what a parameter points to.
type Access int

// The kinds of access.
const (
	Unused   Access = iota
	Shared          // one value for all lanes
	Batched         // one element a batch, with an array in each field
	InRow           // one record a lane, one after the other
	Gathered        // one record a lane, from anywhere
)

// Argument is a word of a kernel's arguments, named as Go's assembler wants it.
type Argument struct {
	Name   string
	Offset int64
}

// Param is a slice or a pointer.
type Param struct {
	Pointer Argument
	Access  Access
	// Size is that of an element, in bytes.
	Size int64
	// Flat is set on a slice of numbers, of which Width count as one Batched element.
	Flat bool
}

// Loop is the work on one batch. Its nodes come after their operands, and not all are needed.
type Loop struct {
	Params []*Param
	Nodes  []*Node
}

// Kernel is a function that runs one of its loops on each batch.
type Kernel struct {
	Name string
	// Width is the number of lanes in a batch, and Batches the number of those.
	Width   int64
	Batches Argument
	// Wide is whether it is to have a twin for two batches at once, and Pipelined whether one that overlaps its batches.
	Wide, Pipelined bool
	// Switches are the bool parameters. They spell the index into Loops, the highest bit first.
	Switches []Argument
	Loops    []Loop
	// ArgumentSize is in bytes.
	ArgumentSize int64
}

// Limits that all back ends meet.
const (
	MaxParams   = 10
	MaxSwitches = 8
	// RecordUnit divides the size of any record, in bytes, so that it can be read a vector at a time.
	RecordUnit = 16
	// WidthUnit divides any kernel's Width.
	WidthUnit = 8
)
