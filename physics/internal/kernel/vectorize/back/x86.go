package back

import (
	"math"
	"math/bits"
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// X86 is a target for amd64.
//
// AX is for addresses, CX counts the batches, and R13 points to the aligned stack slots. The last vector
// register is kept for the upper quads of scattered vectors.
type X86 struct {
	suffix, letter string
	// batches is how many a vector spans, with eight lanes from each.
	batches int64
	// usable is how many registers the allocator has.
	usable int
	// pipelines is whether it overlaps the batches of the kernels that allow that.
	pipelines bool
}

// AVX512 does two batches at once, and leaves an odd one at the end undone.
var (
	AVX2          = X86{Suffix, "Y", 1, 15, false}
	PipelinedAVX2 = X86{PipelinedSuffix, "Y", 1, 15, true}
	AVX512        = X86{PairSuffix, "Z", 2, 31, true}
)

// x86Lanes is how many of one batch a vector has.
const x86Lanes = 8

// The wrapper by which Go calls assembly restores R14.
var x86Params = [ir.MaxParams]string{"BX", "DX", "SI", "DI", "R8", "R9", "R10", "R11", "R12", "R14"}

const (
	maximum   ir.Op = "maximum" // a if a > b, else b
	minimum   ir.Op = "minimum" // a if a < b, else b
	shiftLeft ir.Op = "shift left"
	// listed is ir.Records for indices that are read where they lie, and then shifted by imm. Those that go
	// through the stack hold up every gather, which costs the solver a sixth of its time.
	listed ir.Op = "listed"
)

var x86Forms = map[ir.Op]struct {
	mnemonic, immediate string
	commutes            bool
}{
	ir.Add: {"VADDPS", "", true}, ir.Sub: {"VSUBPS", "", false}, ir.Mul: {"VMULPS", "", true}, ir.Div: {"VDIVPS", "", false},
	ir.Sqrt: {"VSQRTPS", "", false}, maximum: {"VMAXPS", "", false}, minimum: {"VMINPS", "", false},

	ir.Equal: {"VCMPPS", "$0", false}, ir.NotEqual: {"VCMPPS", "$4", false},
	ir.Less: {"VCMPPS", "$1", false}, ir.LessEqual: {"VCMPPS", "$2", false},
	ir.Greater: {"VCMPPS", "$14", false}, ir.GreaterEqual: {"VCMPPS", "$13", false},

	ir.IntAdd: {"VPADDD", "", false}, ir.IntSub: {"VPSUBD", "", false}, ir.IntMul: {"VPMULLD", "", true},
	ir.IntEqual: {"VPCMPEQD", "", true}, ir.IntGreater: {"VPCMPGTD", "", false}, shiftLeft: {"VPSLLD", "", false},

	ir.And: {"VANDPS", "", true}, ir.Or: {"VORPS", "", true}, ir.Xor: {"VXORPS", "", true},
	ir.Not: {"VXORPS", "", true}, ir.Clear: {"VANDNPS", "", false}, ir.Select: {"VBLENDVPS", "", false},

	zipLow: {"VUNPCKLPS", "", false}, zipHigh: {"VUNPCKHPS", "", false},
	zipLowPairs: {"VSHUFPS", "$68", false}, zipHighPairs: {"VSHUFPS", "$238", false},
}

func (t X86) lanes() int64 { return x86Lanes * t.batches }

func (X86) rewrite(p *program, n *ir.Node) *instruction {
	x := p.of[n.Args[0]]
	switch n.Op {
	case ir.Neg:
		return p.apply(ir.Xor, x, p.constant(1<<31))
	case ir.Abs:
		return p.apply(ir.And, x, p.constant(math.MaxInt32))
	case ir.Not:
		return p.apply(ir.Not, x, p.constant(math.MaxUint32))
	case ir.Records:
		if bits.OnesCount32(n.Bits) > 1 {
			return p.apply(ir.Records, p.apply(ir.IntMul, x, p.constant(n.Bits)))
		}
		shift := int64(bits.TrailingZeros32(n.Bits))
		if p.unchanging(n.Args[0]) {
			return p.Value(instruction{op: listed, imm: shift, location: x.location})
		}
		return p.apply(ir.Records, p.Value(instruction{op: shiftLeft, args: [3]*instruction{x}, imm: shift}))
	case ir.Select:
		op := map[ir.Op]ir.Op{ir.Greater: maximum, ir.Less: minimum}[n.Args[0].Op]
		if op != "" && n.Args[0].Args == [3]*ir.Node{n.Args[1], n.Args[2]} {
			return p.apply(op, p.of[n.Args[1]], p.of[n.Args[2]])
		}
	}
	return nil
}

// dense reports whether a loop reaches nothing but rows of records of one quad. Which lane has which record
// then can't show, so a vector takes neighbouring records in one move.
func (X86) dense(kernel *ir.Kernel, loop ir.Loop) bool {
	return kernel.Width == x86Lanes && !slices.ContainsFunc(loop.Params, func(p *ir.Param) bool {
		return p.Access == ir.Batched || p.Access == ir.Gathered || p.Access == ir.InRow && p.Size != ir.RecordUnit
	})
}

func (t X86) function(f *file, kernel *ir.Kernel) {
	loops, slots := versions(kernel, func(out *text, version int, loop ir.Loop) int {
		l := &x86Loop{X86: t, text: out, file: f, version: version, width: kernel.Width, params: loop.Params, dense: t.dense(kernel, loop)}
		l.write(lower(t, loop, l.dense), t.pipelines && kernel.Pipelined && kernel.Width == x86Lanes)
		return l.slots
	})
	size := 4 * t.lanes()
	f.begin(kernel, t.suffix, size*int64(slots+1))
	if f.emit("MOVQ", argument(kernel.Batches), "CX"); t == AVX512 {
		f.emit("SHRQ", "$1", "CX")
	}
	f.emit("TESTQ", "CX", "CX")
	f.emit("JEQ", "done")
	f.emit("LEAQ", indirect(size-1, "SP"), "R13")
	f.emit("ANDQ", immediate(-size), "R13")
	f.emit("XORL", "AX", "AX")
	for i, param := range kernel.Loops[0].Params {
		f.emit("MOVQ", argument(param.Pointer), x86Params[i])
	}
	for _, bit := range kernel.Switches {
		f.emit("ADDL", "AX", "AX")
		f.emit("ADDB", argument(bit), "AX")
	}
	for version := 1; version < len(kernel.Loops); version++ {
		f.emit("CMPL", "AX", immediate(int64(version)))
		f.emit("JEQ", versionLabel(version))
	}
	f.WriteString(loops)
	f.label("done")
	f.emit("VZEROUPPER")
	f.emit("RET")
}
