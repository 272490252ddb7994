package back

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// NEON is the target for arm64.
//
// It has no use for FMAX and FMIN, which treat NaN and signed zeros unlike a comparison.
type NEON struct{}

const neonRegisters = 32

const (
	batchesLeft   = "R0"
	partsLeft     = "R1"
	constantTable = "R2"
	scratch       = "R3"
)

// neonPointers hold the parameters, and after them the addresses of records. R18 is the system's,
// R27 the assembler's, and the rest are the runtime's.
var neonPointers = []string{
	"R4", "R5", "R6", "R7", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15", "R16", "R17",
	"R19", "R20", "R21", "R22", "R23", "R24", "R25", "R26",
}

func (NEON) lanes() int64 { return 4 }

func (NEON) rewrite(p *program, n *ir.Node) *instruction {
	x, y := p.of[n.Args[0]], p.of[n.Args[1]]
	switch n.Op {
	case ir.Less:
		return p.apply(ir.Greater, y, x)
	case ir.LessEqual:
		return p.apply(ir.GreaterEqual, y, x)
	case ir.NotEqual:
		return p.apply(ir.Not, p.apply(ir.Equal, x, y))
	case ir.Records:
		// The power of two in a record's size is left to the shift in an address's sum.
		if odd := n.Bits >> bits.TrailingZeros32(n.Bits); odd > 1 {
			x = p.apply(ir.IntMul, x, p.constant(odd))
		}
		return p.apply(ir.Records, x)
	}
	return nil
}

func (t NEON) function(f *file, kernel *ir.Kernel) {
	loops, slots := versions(kernel, func(out *text, version int, loop ir.Loop) int {
		// A trial shows how many registers are spare for what every batch needs.
		program := lower(t, loop, false)
		trial := &neonLoop{text: &text{}, params: loop.Params}
		trial.write(f, program, version, kernel.Width, 0)
		l := &neonLoop{text: out, params: loop.Params}
		l.write(f, program, version, kernel.Width, neonRegisters-trial.touched)
		return l.slots
	})
	f.begin(kernel, Suffix, 16*int64(slots+1))
	f.emit("MOVD", argument(kernel.Batches), batchesLeft)
	f.emit("CBZ", batchesLeft, "done")
	f.emit("MOVD", "$constants<>(SB)", constantTable)
	for i, param := range kernel.Loops[0].Params {
		f.emit("MOVD", argument(param.Pointer), neonPointers[i])
	}
	const chosen = partsLeft // which is still free
	f.emit("MOVD", "ZR", chosen)
	for _, bit := range kernel.Switches {
		f.emit("MOVBU", argument(bit), scratch)
		f.emit("ADD", chosen+"<<1", scratch, chosen)
	}
	for version := 1; version < len(kernel.Loops); version++ {
		f.emit("CMP", immediate(int64(version)), chosen)
		f.emit("BEQ", versionLabel(version))
	}
	f.WriteString(loops)
	f.label("done")
	f.emit("RET")
}

// neonLoop writes one of a kernel's loops.
type neonLoop struct {
	*text
	*allocator
	params []*ir.Param
	// pinned has the constants and uniforms that keep a register throughout.
	pinned    map[*instruction]int
	addresses []recordAddress
}

func (l *neonLoop) write(f *file, program []*instruction, version int, width int64, spare int) {
	l.allocator, l.pinned = newAllocator(l, neonRegisters), map[*instruction]int{}
	l.plan(program)
	for _, n := range program {
		switch {
		case n.op == ir.Constant:
			l.home[n] = indirect(f.constant(uint32(n.imm)), constantTable)
		case n.op == ir.Uniform:
			l.emit("FMOVS", l.field(n, 0), "F0")
			l.emit("VDUP", "V0.S[0]", "V0.S4")
			l.save(0, l.reserve(n))
		case staysInMemory(n, program):
			l.home[n] = l.field(n, 0)
		}
		if (n.op == ir.Constant || n.op == ir.Uniform) && len(l.pinned) < spare {
			l.registers = l.registers[:len(l.registers)-1]
			l.pinned[n] = len(l.registers)
			l.load(l.home[n], l.pinned[n])
		}
	}
	lanes, loop, part := f.target.lanes(), fmt.Sprint("loop", version), fmt.Sprint("part", version)
	l.label(loop)
	l.emit("MOVD", immediate(width/lanes), partsLeft)
	l.label(part)
	for _, n := range program {
		if l.home[n] == "" {
			l.instruction(n)
		}
	}
	advance(l.params, lanes, width, func(i int, bytes int64) { l.emit("ADD", immediate(bytes), neonPointers[i]) },
		func() { l.countDown(partsLeft, part) })
	l.countDown(batchesLeft, loop)
	l.emit("B", "done")
}

func (l *neonLoop) countDown(counter, label string) {
	l.emit("SUB", "$1", counter)
	l.emit("CBNZ", counter, label)
}

func float(register int) string { return fmt.Sprint("F", register) }

// The first word of a frame holds the return address.
func (l *neonLoop) slot(index int, offset int64) string {
	return indirect(16*int64(index+1)+offset, "RSP")
}
func (l *neonLoop) load(from string, register int) { l.emit("FMOVQ", from, float(register)) }
func (l *neonLoop) save(register int, to string)   { l.emit("FMOVQ", float(register), to) }

func (l *neonLoop) base(param *ir.Param) string { return neonPointers[slices.Index(l.params, param)] }

func (l *neonLoop) field(n *instruction, beyond int64) string {
	return indirect(n.offset+beyond, l.base(n.param))
}

// operands brings all that n computes with into registers.
func (l *neonLoop) operands(n *instruction) (registers []int) {
	for _, arg := range n.args {
		if register, ok := l.pinned[arg]; ok {
			registers = append(registers, register)
		} else if arg != nil {
			registers = append(registers, l.inRegister(arg, n.inputs()))
		}
	}
	return registers
}

func (l *neonLoop) instruction(n *instruction) {
	switch operands := l.operands(n); n.op {
	case ir.Load:
		l.load(l.field(n, 0), l.claim(n, nil))
	case ir.Store:
		l.save(operands[0], l.field(n, 0))
	case ir.Records:
		l.save(operands[0], l.newSlot(n))
	case loadQuad:
		l.load(indirect(l.record(n, n.imm)), l.claim(n, nil))
	case storeQuad:
		l.save(operands[0], indirect(l.record(n, n.imm)))
	case storePairs:
		l.scatter(n, operands[0], "D", 2)
	case storeWords:
		l.scatter(n, operands[0], "S", 4)
	case ir.Select:
		l.blend(n, operands[0], operands[1], operands[2])
		return
	default:
		if n.op == ir.Clear {
			slices.Reverse(operands)
		}
		l.encode(neonForms[n.op], l.result(n), operands...)
		return
	}
	l.release(n)
}

// blend has three forms, each of which overwrites another of its operands.
func (l *neonLoop) blend(n *instruction, mask, yes, no int) {
	l.releaseRegisters(n)
	take := func(register int) bool {
		free := register < len(l.registers) && l.registers[register] == nil
		if free {
			l.registers[register] = n
		}
		return free
	}
	switch {
	case take(mask):
		l.encode(bitSelect, mask, yes, no)
	case take(no):
		l.encode(insertIfTrue, no, yes, mask)
	case take(yes):
		l.encode(insertIfFalse, yes, no, mask)
	default:
		result := l.claim(n, n.inputs())
		l.emit("VMOV", fmt.Sprintf("V%d.B16", mask), fmt.Sprintf("V%d.B16", result))
		l.encode(bitSelect, result, yes, no)
	}
	l.releaseSlots(n)
}
