package back

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// x86Loop writes one of a kernel's loops.
type x86Loop struct {
	X86
	*text
	*allocator
	file    *file
	params  []*ir.Param
	width   int64
	dense   bool
	version int
	// second has, for an operand in the first of two batches, the same in the second.
	second map[string]string
	// kept has the stack slots that last for the whole loop.
	kept map[instruction]string
}

func (l *x86Loop) write(program []*instruction, staged bool) {
	l.allocator, l.second, l.kept = newAllocator(l, l.usable), map[string]string{}, map[instruction]string{}
	loop, part, drain := fmt.Sprint("loop", l.version), fmt.Sprint("part", l.version), fmt.Sprint("drain", l.version)
	staged = staged && len(program) > 0
	stages := pipeline{steady: program}
	if staged {
		stages = pipelined(program, l.lanes(), func(param *ir.Param) int64 { return l.batches * l.stride(param) })
	}
	for _, each := range [...][]*instruction{stages.fill, stages.steady, stages.drain} {
		l.house(each)
	}
	if l.straight(stages.fill); staged {
		l.emit("DECQ", "CX")
		l.emit("JEQ", drain)
	}
	l.label(loop)
	var partsLeft string
	if x86Lanes < l.width {
		partsLeft = l.reserve(nil)
		l.emit("MOVQ", immediate(l.width/x86Lanes), partsLeft)
		l.label(part)
	}
	l.straight(stages.steady)
	add := func(i int, bytes int64) { l.emit("ADDQ", immediate(bytes), x86Params[i]) }
	advance(l.params, x86Lanes, l.width, add, func() {
		l.emit("DECQ", partsLeft)
		l.emit("JNE", part)
	})
	for i, param := range l.params {
		if skipped := (l.batches - 1) * l.stride(param); skipped > 0 {
			add(i, skipped)
		}
	}
	l.emit("DECQ", "CX")
	if l.emit("JNE", loop); staged {
		l.label(drain)
		l.straight(stages.drain)
	}
	l.emit("JMP", "done")
}

// house gives a home to the vectors that are in memory without any instruction of the loop.
func (l *x86Loop) house(program []*instruction) {
	for _, n := range program {
		switch {
		case n.op == ir.Constant:
			l.home[n] = fmt.Sprintf("constants<>+%d(SB)", l.file.constant(uint32(n.imm)))
		case staysInMemory(n, program):
			l.home[n] = l.array(n)
		case l.kept[*n] != "":
			l.home[n] = l.kept[*n]
		case n.op == ir.Uniform:
			l.kept[*n] = l.reserve(n)
			l.emit("VBROADCASTSS", l.field(n, 0), l.vector(0))
			l.save(0, l.home[n])
		case n.op == carried:
			l.kept[*n] = l.reserve(n)
		}
	}
}

// straight writes instructions that leave nothing in a register.
func (l *x86Loop) straight(program []*instruction) {
	l.plan(program)
	for _, n := range program {
		if l.home[n] == "" && n.op != listed {
			l.instruction(n)
		}
	}
}

// stride returns how many bytes a parameter moves on by for each batch.
func (l *x86Loop) stride(param *ir.Param) int64 {
	return map[ir.Access]int64{ir.Batched: param.Size, ir.InRow: l.width * param.Size}[param.Access]
}

func (l *x86Loop) vector(register int) string { return fmt.Sprint(l.letter, register) }

func ymm(register int) string { return fmt.Sprint("Y", register) }
func xmm(register int) string { return fmt.Sprint("X", register) }

func (l *x86Loop) slot(index int, offset int64) string {
	return indirect(4*l.lanes()*int64(index)+offset, "R13")
}

func (l *x86Loop) load(from string, register int) {
	if second, split := l.second[from]; split {
		l.emit("VMOVUPS", from, ymm(register))
		l.emit("VINSERTF32X8", "$1", second, l.vector(register), l.vector(register))
	} else {
		l.emit("VMOVUPS", from, l.vector(register))
	}
}

func (l *x86Loop) save(register int, to string) {
	if second, split := l.second[to]; split {
		l.emit("VMOVUPS", ymm(register), to)
		l.emit("VEXTRACTF32X8", "$1", l.vector(register), second)
	} else {
		l.emit("VMOVUPS", l.vector(register), to)
	}
}

func (l *x86Loop) field(n *instruction, beyond int64) string {
	return indirect(n.offset+beyond, x86Params[slices.Index(l.params, n.param)])
}

// array returns the operand for what n reaches in a batch.
func (l *x86Loop) array(n *instruction) string {
	if l.batches > 1 {
		l.second[l.field(n, 0)] = l.field(n, l.stride(n.param))
	}
	return l.field(n, 0)
}

// record returns the operand for what n reaches in one lane's record.
func (l *x86Loop) record(n *instruction, lane int64) string {
	if n.records == nil {
		return l.field(n, lane/x86Lanes*l.stride(n.param)+lane%x86Lanes*n.param.Size)
	}
	if list := n.records; list.op == listed {
		l.emit("MOVL", l.field(list, lane/x86Lanes*l.stride(list.param)+lane%x86Lanes*4), "AX")
		l.emit("SHLL", immediate(list.imm), "AX")
	} else {
		l.emit("MOVL", l.slot(l.slotOf[list], 4*lane), "AX")
	}
	return l.field(n, 0) + "(AX*1)"
}

func (l *x86Loop) instruction(n *instruction) {
	switch n.op {
	case ir.Load:
		l.load(l.array(n), l.claim(n, nil))
	case ir.Store:
		l.save(l.inRegister(n.args[0], nil), l.array(n))
	case prefetch:
		l.emit("PREFETCHT0", l.field(n, 0))
	case prefetchRecords:
		l.prefetchRecords(n)
	case carry:
		l.save(l.inRegister(n.args[0], nil), l.kept[instruction{op: carried, imm: n.imm}])
	case ir.Records:
		l.save(l.inRegister(n.args[0], nil), l.newSlot(n))
	case loadQuad:
		l.gather(n)
	case storeQuad, storePairs, storeWords:
		l.scatter(n)
	default:
		l.arithmetic(n)
		return
	}
	l.release(n)
}

func (l *x86Loop) quadName() string {
	if l.X86 == AVX512 {
		return "F32X4"
	}
	return "F128"
}

// prefetchRecords skips a batch that is not there, since it has to read the indices.
func (l *x86Loop) prefetchRecords(n *instruction) {
	skip := fmt.Sprint("skip", l.version, "_", slices.Index(l.params, n.param), "_", n.records.offset)
	l.emit("CMPQ", "CX", immediate(n.imm))
	l.emit("JLT", skip)
	for lane := range l.lanes() {
		l.emit("PREFETCHT0", l.record(n, lane))
	}
	l.label(skip)
}

func (l *x86Loop) gather(n *instruction) {
	result := l.claim(n, nil)
	if l.dense {
		l.emit("VMOVUPS", l.field(n, 4*l.lanes()*n.imm), l.vector(result))
		return
	}
	l.emit("VMOVUPS", l.record(n, n.imm), xmm(result))
	for quad := int64(1); quad < l.lanes()/4; quad++ {
		l.emit("VINSERT"+l.quadName(), immediate(quad), l.record(n, n.imm+4*quad), l.vector(result), l.vector(result))
	}
}

func (l *x86Loop) scatter(n *instruction) {
	whole := l.inRegister(n.args[0], nil)
	if l.dense {
		l.emit("VMOVUPS", l.vector(whole), l.field(n, 4*l.lanes()*n.imm))
		return
	}
	for i := range l.lanes() / 4 {
		lane, quad := n.imm+4*i, xmm(whole)
		if i > 0 {
			quad = xmm(l.usable)
			l.emit("VEXTRACT"+l.quadName(), immediate(i), l.vector(whole), quad)
		}
		switch n.op {
		case storeQuad:
			l.emit("VMOVUPS", quad, l.record(n, lane))
		case storePairs:
			l.emit("VMOVLPS", quad, l.record(n, lane))
			l.emit("VMOVHPS", quad, l.record(n, lane+1))
		default:
			l.emit("VMOVSS", quad, l.record(n, lane))
			for k := int64(1); k < 4; k++ {
				l.emit("VEXTRACTPS", immediate(k), quad, l.record(n, lane+k))
			}
		}
	}
}

func (l *x86Loop) arithmetic(n *instruction) {
	form, args := x86Forms[n.op], n.inputs()
	if n.op == shiftLeft {
		form.immediate = immediate(n.imm)
	}
	if n.op == ir.Select || form.commutes && l.register(args[0]) < 0 {
		slices.Reverse(args)
	}
	var operands []string
	for i, arg := range args {
		// Only the second operand can be memory. One that is needed again gets a register if
		// that costs no other its place.
		worthLoading := len(l.uses[arg]) > 1 && l.register(nil) >= 0
		if i == 1 && l.register(arg) < 0 && !worthLoading && l.second[l.home[arg]] == "" {
			operands = append(operands, l.home[arg])
		} else {
			operands = append(operands, l.vector(l.inRegister(arg, args)))
		}
	}
	if form.immediate != "" {
		operands = append(operands, form.immediate)
	}
	slices.Reverse(operands)
	switch result := l.vector(l.result(n)); {
	case l.X86 == AVX512 && n.op == ir.Select:
		l.blendBits(operands[0], operands[1], operands[2], result)
	case l.X86 == AVX512 && strings.Contains(form.mnemonic, "CMP"):
		// AVX-512 compares into a mask register, and here a mask is a vector like any other.
		l.emit(form.mnemonic, append(operands, "K1")...)
		l.emit("VPMOVM2D", "K1", result)
	default:
		l.emit(form.mnemonic, append(operands, result)...)
	}
}

// blendBits is Select by ternary logic, whose result replaces the first of its three operands. Only yes can be memory.
func (l *x86Loop) blendBits(mask, yes, no, result string) {
	// The immediate is the truth table: the same selection, made on these three patterns.
	const first, second, third = 0xf0, 0xcc, 0xaa
	table := func(mask, yes, no int64) string { return immediate(mask&yes | no&^mask) }
	switch result {
	case no:
		l.emit("VPTERNLOGD", table(second, third, first), yes, mask, result)
	case yes:
		l.emit("VPTERNLOGD", table(second, first, third), no, mask, result)
	default:
		if result != mask {
			l.emit("VMOVAPS", mask, result)
		}
		l.emit("VPTERNLOGD", table(first, third, second), yes, no, result)
	}
}
