package main

import (
	"fmt"
	"go/types"
	"strings"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/back"
	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

const wideSuffix = "Wide"

const wideTest = `
// The first processors with AVX-512 slow their clock down to run it. They lack VBMI2.
var hasWide = hasVectors && cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI2
`

// glue writes the Go that goes with a kernel's assembly.
type glue struct {
	*ir.Kernel
	signature *types.Signature
	home      *types.Package
}

func (g glue) heading(suffix string) string {
	return "func " + g.Name + suffix + strings.TrimPrefix(types.TypeString(g.signature, types.RelativeTo(g.home)), "func")
}

func (g glue) declaration(suffix string) string {
	return fmt.Sprintf("\n//go:noescape\n%s\n", g.heading(suffix))
}

// call passes the parameters on to a twin, each through a function.
func (g glue) call(suffix string, argument func(name string) string) string {
	var arguments []string
	for param := range g.signature.Params().Variables() {
		arguments = append(arguments, argument(param.Name()))
	}
	return fmt.Sprintf("%s%s(%s)", g.Name, suffix, strings.Join(arguments, ", "))
}

func whole(name string) string { return name }

// fallback stands in for a twin that a processor lacks, by calling another or the kernel itself.
func (g glue) fallback(suffix, instead string) string {
	return fmt.Sprintf("\n%s {\n%s\n}\n", g.heading(suffix), g.call(instead, whole))
}

// wide does the batches two at a time, and an odd one by itself.
func (g glue) wide() string {
	return fmt.Sprintf("\n%s {\n%s\nif last := len(%s) - 1; last%%2 == 0 {\n%s\n}\n}\n",
		g.heading(wideSuffix), g.call(back.PairSuffix, whole), strings.TrimSuffix(g.Batches.Name, "_len"), g.call(back.Suffix, g.fromLast))
}

// fromLast returns the part of a parameter that begins with the last batch. One that this call has no use for may be empty.
func (g glue) fromLast(name string) string {
	start := ""
	if name+"_len" == g.Batches.Name {
		start = "last"
	}
	for _, loop := range g.Loops {
		for _, param := range loop.Params {
			if param.Pointer.Name != name+"_base" {
				continue
			}
			if param.Access == ir.InRow || param.Access == ir.Batched && param.Flat {
				start = "last*Width"
			} else if param.Access == ir.Batched {
				start = "last"
			}
		}
	}
	if start == "" {
		return name
	}
	return fmt.Sprintf("%s[min(%s, len(%[1]s)):]", name, start)
}
