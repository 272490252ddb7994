package main

import (
	"fmt"
	"slices"
	"strings"
)

// Y15 is kept for the upper halves of scattered vectors.
const registerCount = 15

// loop turns a graph into instructions. When registers run out, the vector that is needed last
// goes to the stack.
type loop struct {
	nodes       []*node
	uses        map[*node][]int // the places in nodes that have yet to read each
	home        map[*node]string
	slotOf      map[*node]int
	registers   [registerCount]*node
	freeSlots   []int
	slots       int
	setup, body strings.Builder
}

func newLoop(file *assembly, run *execution) *loop {
	l := &loop{nodes: run.needed(), uses: map[*node][]int{}, home: map[*node]string{}, slotOf: map[*node]int{}}
	for i, n := range l.nodes {
		for _, input := range n.inputs() {
			l.uses[input] = append(l.uses[input], i)
		}
		switch {
		case n.op == opConstant:
			l.home[n] = file.constant(uint32(n.imm))
		case n.op == opUniform:
			l.home[n] = slotOperand(l.slots, 0)
			l.slots++
			fmt.Fprintf(&l.setup, "\tVBROADCASTSS %s, Y0\n\tVMOVUPS Y0, %s\n", n.field(), l.home[n])
		case n.op == opLoad && run.written[word{param: n.param, offset: n.offset}] == nil:
			l.home[n] = n.field()
		}
	}
	return l
}

func (n *node) field() string { return fmt.Sprintf("%d(%s)", n.offset, n.param.register) }

func slotOperand(slot int, offset int64) string {
	return fmt.Sprintf("%d(R13)", 32*int64(slot)+offset)
}

func (l *loop) write(out *strings.Builder, label string, params []*parameter) {
	for _, n := range l.nodes {
		if l.home[n] == "" {
			l.instruction(n)
		}
	}
	for _, param := range params {
		switch param.access {
		case batched:
			l.emit("ADDQ", fmt.Sprint("$", param.size), param.register)
		case inRow:
			l.emit("ADDQ", fmt.Sprint("$", width*param.size), param.register)
		}
	}
	fmt.Fprintf(out, "%s\n%s:\n%s\tDECQ CX\n\tJNE %[2]s\n\tJMP done\n", &l.setup, label, &l.body)
}

func (l *loop) emit(op string, operands ...string) {
	fmt.Fprintf(&l.body, "\t%s %s\n", op, strings.Join(operands, ", "))
}

func (l *loop) instruction(n *node) {
	switch n.op {
	case opLoad:
		l.emit("VMOVUPS", n.field(), l.claim(n, nil))
	case opStore:
		l.emit("VMOVUPS", l.inRegister(n.args[0], nil), n.field())
	case opAddresses:
		l.emit("VMOVUPS", l.inRegister(n.args[0], nil), l.newSlot(n))
	case opGather:
		result := l.claim(n, nil)
		l.emit("VMOVUPS", l.record(n, n.imm), lowerHalf(result))
		l.emit("VINSERTF128", "$1", l.record(n, n.imm+4), result, result)
	case opScatterQuads, opScatterPairs, opScatterWords:
		l.scatter(n)
	default:
		l.arithmetic(n)
		l.releaseSlots(n)
		return
	}
	l.releaseRegisters(n)
	l.releaseSlots(n)
}

func lowerHalf(register string) string { return "X" + register[1:] }

// record returns the operand for what n reaches in one lane's record.
func (l *loop) record(n *node, lane int64) string {
	if n.param.access == inRow {
		return fmt.Sprintf("%d(%s)", lane*n.param.size+n.offset, n.param.register)
	}
	l.emit("MOVL", slotOperand(l.slotOf[n.addresses], 4*lane), "AX")
	return n.field() + "(AX*1)"
}

func (l *loop) scatter(n *node) {
	whole := l.inRegister(n.args[0], nil)
	l.emit("VEXTRACTF128", "$1", whole, "X15")
	for i, half := range []string{lowerHalf(whole), "X15"} {
		lane := n.imm + 4*int64(i)
		switch n.op {
		case opScatterQuads:
			l.emit("VMOVUPS", half, l.record(n, lane))
		case opScatterPairs:
			l.emit("VMOVLPS", half, l.record(n, lane))
			l.emit("VMOVHPS", half, l.record(n, lane+1))
		default:
			l.emit("VMOVSS", half, l.record(n, lane))
			for k := int64(1); k < 4; k++ {
				l.emit("VEXTRACTPS", fmt.Sprint("$", k), half, l.record(n, lane+k))
			}
		}
	}
}

var commutative = []string{"VADDPS", "VMULPS", "VANDPS", "VORPS", "VXORPS", "VPCMPEQD"}

func (l *loop) arithmetic(n *node) {
	args := n.inputs()
	if slices.Contains(commutative, n.op) && l.register(args[0]) < 0 {
		slices.Reverse(args)
	}
	var operands []string
	for i, arg := range args {
		// Only the second operand can be memory. One that is needed again gets a register if
		// that costs no other its place.
		worthLoading := len(l.uses[arg]) > 1 && l.register(nil) >= 0
		if i == 1 && l.register(arg) < 0 && !worthLoading {
			operands = append(operands, l.home[arg])
		} else {
			operands = append(operands, l.inRegister(arg, args))
		}
	}
	if n.imm != noImmediate {
		operands = append(operands, fmt.Sprint("$", n.imm))
	}
	slices.Reverse(operands)
	// The result may take an input's register, but a vector that it evicts not an input's slot.
	l.releaseRegisters(n)
	l.emit(n.op, append(operands, l.claim(n, nil))...)
}

func (l *loop) register(n *node) int { return slices.Index(l.registers[:], n) }

func (l *loop) inRegister(n *node, keep []*node) string {
	if i := l.register(n); i >= 0 {
		return fmt.Sprint("Y", i)
	}
	register := l.claim(n, keep)
	l.emit("VMOVUPS", l.home[n], register)
	return register
}

// claim gives n a register, though none of those that hold keep.
func (l *loop) claim(n *node, keep []*node) string {
	chosen := l.register(nil)
	if chosen < 0 {
		for i, held := range l.registers {
			if !slices.Contains(keep, held) && (chosen < 0 || l.uses[held][0] > l.uses[l.registers[chosen]][0]) {
				chosen = i
			}
		}
		if evicted := l.registers[chosen]; l.home[evicted] == "" {
			l.emit("VMOVUPS", fmt.Sprint("Y", chosen), l.newSlot(evicted))
		}
	}
	l.registers[chosen] = n
	return fmt.Sprint("Y", chosen)
}

func (l *loop) newSlot(n *node) string {
	if last := len(l.freeSlots) - 1; last >= 0 {
		l.slotOf[n], l.freeSlots = l.freeSlots[last], l.freeSlots[:last]
	} else {
		l.slotOf[n] = l.slots
		l.slots++
	}
	l.home[n] = slotOperand(l.slotOf[n], 0)
	return l.home[n]
}

// releaseRegisters and releaseSlots free what holds the inputs that n was the last to need.
func (l *loop) releaseRegisters(n *node) {
	for _, input := range n.inputs() {
		if l.uses[input] = l.uses[input][1:]; len(l.uses[input]) > 0 {
			continue
		}
		if i := l.register(input); i >= 0 {
			l.registers[i] = nil
		}
	}
}

func (l *loop) releaseSlots(n *node) {
	for _, input := range n.inputs() {
		if slot, ok := l.slotOf[input]; ok && len(l.uses[input]) == 0 {
			l.freeSlots = append(l.freeSlots, slot)
			delete(l.slotOf, input)
		}
	}
}
