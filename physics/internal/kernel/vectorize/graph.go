package main

import "slices"

// Operations that are not simply the name of an instruction.
const (
	opConstant     = "constant"
	opUniform      = "uniform"
	opLoad         = "load"
	opStore        = "store"
	opAddresses    = "addresses"     // byte offsets of eight records, put on the stack
	opGather       = "gather"        // 16 bytes from each of the records of lanes imm and imm+4
	opScatterQuads = "scatter quads" // the reverse
	opScatterPairs = "scatter pairs" // 8 bytes to each of the records of lanes imm, +1, +4 and +5
	opScatterWords = "scatter words" // 4 bytes to the record of each lane
)

const noImmediate = -1

// node is one instruction, and the vector that it yields.
type node struct {
	op   string
	args [3]*node
	imm  int64
	// Where an operation on memory reaches.
	param     *parameter
	addresses *node
	offset    int64
}

// graph is a kernel's instructions in order. It never holds the same computation twice.
type graph struct {
	nodes   []*node
	seen    map[node]*node
	effects []*node
}

func (g *graph) add(n node) *node {
	if old := g.seen[n]; old != nil {
		return old
	}
	g.seen[n] = &n
	g.nodes = append(g.nodes, &n)
	return &n
}

func (g *graph) effect(n node) { g.nodes, g.effects = append(g.nodes, &n), append(g.effects, &n) }

func (g *graph) constant(bits uint32) *node { return g.add(node{op: opConstant, imm: int64(bits)}) }

func (g *graph) apply(op string, args ...*node) *node { return g.applyWith(op, noImmediate, args...) }

func (g *graph) applyWith(op string, imm int64, args ...*node) *node {
	n := node{op: op, imm: imm}
	copy(n.args[:], args)
	return g.add(n)
}

// blend yields yes in the lanes of mask and no in the others.
func (g *graph) blend(mask, yes, no *node) *node {
	switch zero := g.constant(0); {
	case yes == no:
		return yes
	case no == zero:
		return g.apply("VANDPS", mask, yes)
	case yes == zero:
		return g.apply("VANDNPS", mask, no)
	}
	return g.apply("VBLENDVPS", no, yes, mask)
}

// transposed yields vector k of the transpose of four vectors, in each half on its own.
func (g *graph) transposed(rows [4]*node, k int64) *node {
	unpack := [...]string{"VUNPCKLPS", "VUNPCKHPS"}[k/2]
	pick := [...]int64{0x44, 0xee}[k%2]
	return g.applyWith("VSHUFPS", pick, g.apply(unpack, rows[0], rows[1]), g.apply(unpack, rows[2], rows[3]))
}

func (n *node) inputs() []*node {
	return slices.DeleteFunc(append([]*node{n.addresses}, n.args[:]...), func(input *node) bool { return input == nil })
}

// needed returns, in order, the nodes that some effect depends on.
func (g *graph) needed() []*node {
	live := map[*node]bool{}
	for _, effect := range g.effects {
		live[effect] = true
	}
	for _, n := range slices.Backward(g.nodes) {
		if live[n] {
			for _, input := range n.inputs() {
				live[input] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(g.nodes), func(n *node) bool { return !live[n] })
}
