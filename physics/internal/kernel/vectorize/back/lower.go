package back

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// A vector is a row of quads, of four lanes each. These operations do the same in every quad.
const (
	zipLow       ir.Op = "zip low"        // a0 b0 a1 b1
	zipHigh      ir.Op = "zip high"       // a2 b2 a3 b3
	zipLowPairs  ir.Op = "zip low pairs"  // a0 a1 b0 b1
	zipHighPairs ir.Op = "zip high pairs" // a2 a3 b2 b3
	loadQuad     ir.Op = "load quad"      // 16 bytes of the record of lane imm
	storeQuad    ir.Op = "store quad"
	storePairs   ir.Op = "store pairs" // 8 bytes each to the records of lanes imm and imm+1
	storeWords   ir.Op = "store words" // 4 bytes to the record of each lane
)

// instruction is an operation that the target has, and the vector that it yields.
type instruction struct {
	op   ir.Op
	args [3]*instruction
	imm  int64
	location
}

// location is an ir.Address after lowering.
type location struct {
	param   *ir.Param
	records *instruction
	offset  int64
}

func (n *instruction) inputs() []*instruction {
	return slices.DeleteFunc(append([]*instruction{n.records}, n.args[:]...), func(input *instruction) bool { return input == nil })
}

func (n *instruction) isStore() bool {
	return n.op == ir.Store || n.op == storeQuad || n.op == storePairs || n.op == storeWords
}

// program is a loop that is being lowered.
type program struct {
	ir.List[instruction]
	loop ir.Loop
	of   map[*ir.Node]*instruction
	// dense is whether records are stored whole. See X86.dense.
	dense bool
}

// lower returns the instructions that a loop needs, in order.
func lower(target Target, loop ir.Loop, dense bool) []*instruction {
	p := &program{loop: loop, dense: dense, of: map[*ir.Node]*instruction{}}
	var scatters []*ir.Node
	for _, n := range loop.Nodes {
		if n.Op == ir.Scatter {
			scatters = append(scatters, n)
		} else if p.of[n] = target.rewrite(p, n); p.of[n] == nil {
			p.of[n] = p.lower(n)
		}
	}
	p.scatter(scatters)
	return p.needed()
}

func (p *program) lower(n *ir.Node) *instruction {
	same := instruction{op: n.Op, imm: int64(n.Bits), location: p.locate(n)}
	for i, arg := range n.Args {
		same.args[i] = p.of[arg]
	}
	switch n.Op {
	case ir.Store:
		return p.Effect(same)
	case ir.Gather:
		return p.gather(same.location)
	case ir.Select:
		return p.blend(same.args[0], same.args[1], same.args[2])
	case ir.And:
		return p.blend(same.args[0], same.args[1], p.constant(0))
	}
	return p.Value(same)
}

// unchanging reports whether n is a load of something that the loop never stores to.
func (p *program) unchanging(n *ir.Node) bool {
	return n.Op == ir.Load && !slices.ContainsFunc(p.loop.Nodes, func(other *ir.Node) bool { return other.Op == ir.Store && other.Address == n.Address })
}

func (p *program) locate(n *ir.Node) location { return location{n.Param, p.of[n.Records], n.Offset} }

func (p *program) constant(bits uint32) *instruction {
	return p.Value(instruction{op: ir.Constant, imm: int64(bits)})
}

func (p *program) apply(op ir.Op, args ...*instruction) *instruction {
	n := instruction{op: op}
	copy(n.args[:], args)
	return p.Value(n)
}

// blend yields the bits of yes where mask has a 1, and those of no elsewhere.
func (p *program) blend(mask, yes, no *instruction) *instruction {
	switch zero := p.constant(0); {
	case mask.op == ir.Not:
		return p.blend(mask.args[0], no, yes)
	case no == zero && yes.op == ir.Not:
		return p.apply(ir.Clear, yes.args[0], mask)
	case no == zero:
		return p.apply(ir.And, mask, yes)
	case yes == zero:
		return p.apply(ir.Clear, mask, no)
	}
	return p.apply(ir.Select, mask, yes, no)
}

// needed drops the instructions that no store depends on.
func (p *program) needed() []*instruction {
	live := map[*instruction]bool{}
	for _, n := range slices.Backward(p.All) {
		if live[n] = live[n] || n.isStore(); live[n] {
			for _, input := range n.inputs() {
				live[input] = true
			}
		}
	}
	return slices.DeleteFunc(p.All, func(n *instruction) bool { return !live[n] })
}
