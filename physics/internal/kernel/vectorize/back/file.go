// Package back writes kernels in the form of package ir as Go assembly.
//
// A loop is lowered to instructions, which then get their registers as they are written out. A
// target whose vectors have fewer lanes than a batch goes through the batch in parts, and one with more
// takes two batches at once.
package back

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// Suffix ends the name of a kernel's twin, PairSuffix that of the one for two batches at once, and
// PipelinedSuffix that of the one which begins a batch before the last is done.
const (
	Suffix          = "Vector"
	PairSuffix      = "Pairs"
	PipelinedSuffix = "Pipelined"
)

// Target is an instruction set.
type Target interface {
	// lanes is the number in a vector, and a multiple of four.
	lanes() int64
	// rewrite returns the instruction for an operation that has none of its own, or else nil.
	rewrite(p *program, n *ir.Node) *instruction
	function(f *file, kernel *ir.Kernel)
}

// file is the assembly that is being written.
type file struct {
	text
	target    Target
	data      strings.Builder
	constants map[uint32]int64
}

// Assembly returns the source of the kernels' twins.
func Assembly(target Target, kernels []*ir.Kernel) string {
	f := &file{target: target, constants: map[uint32]int64{}}
	for _, kernel := range kernels {
		target.function(f, kernel)
	}
	f.constant(0) // the table is never empty
	return fmt.Sprintf("#include \"textflag.h\"\n%s\n%sGLOBL constants<>(SB), RODATA|NOPTR, $%d\n", &f.text, &f.data, f.tableSize())
}

func (f *file) tableSize() int64 { return 4 * f.target.lanes() * int64(len(f.constants)) }

// constant returns where the table has a vector with bits in each lane.
func (f *file) constant(bits uint32) int64 {
	if _, ok := f.constants[bits]; !ok {
		start := f.tableSize()
		f.constants[bits] = start
		for offset := start; offset < f.tableSize(); offset += 8 {
			fmt.Fprintf(&f.data, "DATA constants<>+%d(SB)/8, $0x%08x%08[2]x\n", offset, bits)
		}
	}
	return f.constants[bits]
}

func (f *file) begin(kernel *ir.Kernel, suffix string, frame int64) {
	fmt.Fprintf(f, "\nTEXT ·%s%s(SB), 0, $%d-%d\n", kernel.Name, suffix, frame, kernel.ArgumentSize)
}

func versionLabel(version int) string { return fmt.Sprint("version", version) }

// versions returns a kernel's loops, and the most stack slots that one of them takes. The first needs
// no label, since the entry runs into it. One that equals another with a label is a jump to that.
func versions(kernel *ir.Kernel, write func(out *text, version int, loop ir.Loop) (slots int)) (loops string, slots int) {
	var out text
	var written []string
	for version, loop := range kernel.Loops {
		var unnumbered text
		slots = max(slots, write(&unnumbered, 0, loop))
		if version > 0 {
			out.label(versionLabel(version))
		}
		if same := slices.Index(written, unnumbered.String()); same > 0 {
			out.emit("JMP", versionLabel(same))
		} else {
			write(&out, version, loop)
		}
		written = append(written, unnumbered.String())
	}
	return out.String(), slots
}

// text is lines of assembly.
type text struct{ strings.Builder }

func (t *text) emit(op string, operands ...string) {
	fmt.Fprintf(t, "\t%s\n", strings.TrimSpace(op+" "+strings.Join(operands, ", ")))
}

func (t *text) label(name string) { fmt.Fprintf(t, "\n%s:\n", name) }

func immediate(number int64) string { return fmt.Sprint("$", number) }

func indirect(offset int64, base string) string { return fmt.Sprintf("%d(%s)", offset, base) }

func argument(a ir.Argument) string { return fmt.Sprintf("%s+%d(FP)", a.Name, a.Offset) }

// advance moves each parameter on to the next part of a batch. If there is more than one, it then
// calls repeat, and moves them on to the next batch.
func advance(params []*ir.Param, lanes, width int64, add func(param int, bytes int64), repeat func()) {
	for i, param := range params {
		switch {
		case param.Access == ir.InRow:
			add(i, lanes*param.Size)
		case param.Access == ir.Batched && lanes == width:
			add(i, param.Size)
		case param.Access == ir.Batched:
			add(i, 4*lanes)
		}
	}
	if lanes == width {
		return
	}
	repeat()
	for i, param := range params {
		if param.Access == ir.Batched && param.Size != 4*width {
			add(i, param.Size-4*width)
		}
	}
}
