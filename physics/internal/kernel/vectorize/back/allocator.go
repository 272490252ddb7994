package back

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// mover is what the allocator needs of a target.
type mover interface {
	// slot returns the operand for a byte of a vector on the stack.
	slot(index int, offset int64) string
	load(from string, register int)
	save(register int, to string)
}

// allocator gives vectors their registers. When those run out, the vector that is needed last goes
// to the stack.
type allocator struct {
	mover
	// uses has the places in the program that have yet to read each vector.
	uses map[*instruction][]int
	// home is the operand in memory that holds a vector, if one does.
	home      map[*instruction]string
	slotOf    map[*instruction]int
	registers []*instruction
	freeSlots []int
	// slots and touched are how many slots and registers have ever been used.
	slots, touched int
}

func newAllocator(m mover, registers int) *allocator {
	return &allocator{
		mover: m, registers: make([]*instruction, registers),
		uses: map[*instruction][]int{}, home: map[*instruction]string{}, slotOf: map[*instruction]int{},
	}
}

// plan notes the uses of a program that is about to be written.
func (a *allocator) plan(program []*instruction) {
	for i, n := range program {
		for _, input := range n.inputs() {
			a.uses[input] = append(a.uses[input], i)
		}
	}
}

// staysInMemory reports whether n is a load that can be put off or repeated.
func staysInMemory(n *instruction, program []*instruction) bool {
	return n.op == ir.Load && !slices.ContainsFunc(program, func(other *instruction) bool { return other.op == ir.Store && other.location == n.location })
}

// reserve gives n a slot for the whole loop.
func (a *allocator) reserve(n *instruction) string {
	a.home[n] = a.slot(a.slots, 0)
	a.slots++
	return a.home[n]
}

// register returns the register that holds n, or -1. That of nil is a free one.
func (a *allocator) register(n *instruction) int { return slices.Index(a.registers, n) }

// inRegister brings n into a register, though none of those that hold keep.
func (a *allocator) inRegister(n *instruction, keep []*instruction) int {
	if i := a.register(n); i >= 0 {
		return i
	}
	register := a.claim(n, keep)
	a.load(a.home[n], register)
	return register
}

// claim gives n a register, though none of those that hold keep.
func (a *allocator) claim(n *instruction, keep []*instruction) int {
	chosen := a.register(nil)
	if chosen < 0 {
		for i, held := range a.registers {
			if !slices.Contains(keep, held) && (chosen < 0 || a.uses[held][0] > a.uses[a.registers[chosen]][0]) {
				chosen = i
			}
		}
		if evicted := a.registers[chosen]; a.home[evicted] == "" {
			a.save(chosen, a.newSlot(evicted))
		}
	}
	a.registers[chosen], a.touched = n, max(a.touched, chosen+1)
	return chosen
}

func (a *allocator) newSlot(n *instruction) string {
	if last := len(a.freeSlots) - 1; last >= 0 {
		a.slotOf[n], a.freeSlots = a.freeSlots[last], a.freeSlots[:last]
	} else {
		a.slotOf[n] = a.slots
		a.slots++
	}
	a.home[n] = a.slot(a.slotOf[n], 0)
	return a.home[n]
}

// result returns the register for n, whose inputs are in place. It may take an input's register, but
// a vector that it evicts not an input's slot.
func (a *allocator) result(n *instruction) int {
	a.releaseRegisters(n)
	register := a.claim(n, nil)
	a.releaseSlots(n)
	return register
}

// release frees what holds the inputs that n was the last to need.
func (a *allocator) release(n *instruction) {
	a.releaseRegisters(n)
	a.releaseSlots(n)
}

func (a *allocator) releaseRegisters(n *instruction) {
	for _, input := range n.inputs() {
		if a.uses[input] = a.uses[input][1:]; len(a.uses[input]) > 0 {
			continue
		}
		if i := a.register(input); i >= 0 {
			a.registers[i] = nil
		}
	}
}

func (a *allocator) releaseSlots(n *instruction) {
	for _, input := range n.inputs() {
		if slot, ok := a.slotOf[input]; ok && len(a.uses[input]) == 0 {
			a.freeSlots = append(a.freeSlots, slot)
			delete(a.slotOf, input)
		}
	}
}
