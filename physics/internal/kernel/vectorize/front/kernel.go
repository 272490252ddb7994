package front

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// execution is one run of a kernel's source on symbols.
type execution struct {
	*Package
	kernel *ir.Kernel
	nodes  ir.List[ir.Node]
	// at is the source that is being run, within the calls.
	at        token.Pos
	calls     []*types.Func
	variables map[types.Object]*variable
	// active is the mask of the lanes that the current statement applies to, or nil for all. They
	// are those in which the conditions of path hold.
	active *ir.Node
	path   path
	// written has the last value of each word that was stored, and writeOrder the words of records.
	written    map[ir.Address]*ir.Node
	writeOrder []ir.Address
	iteration
}

// refusal is the panic that ends a translation.
type refusal struct {
	at   token.Pos
	what string
}

func (r *execution) refuse(what string) { panic(refusal{r.at, what}) }

// enter moves at, and returns what moves it back.
func (r *execution) enter(source ast.Node) (leave func()) {
	outer := r.at
	r.at = source.Pos()
	return func() { r.at = outer }
}

// Translate returns a kernel's neutral form, or an error with the file and line of what has none.
func (p *Package) Translate(function *types.Func) (kernel *ir.Kernel, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			kernel, err = nil, fmt.Errorf("%s: can't vectorize %s, in kernel %s", files.Position(cause.at), cause.what, function.Name())
		default:
			panic(cause)
		}
	}()
	kernel = &ir.Kernel{Name: function.Name(), Width: p.width(function), Wide: p.marked(function, wideMarker), Pipelined: p.marked(function, pipelinedMarker)}
	for version := 0; version < 1<<len(kernel.Switches); version++ {
		r := &execution{Package: p, kernel: kernel, at: function.Pos(), variables: map[types.Object]*variable{}}
		args, params := r.arguments(function.Signature(), version)
		r.inline(function, args)
		kernel.Loops = append(kernel.Loops, ir.Loop{Params: params, Nodes: r.body})
	}
	if kernel.Batches == (ir.Argument{}) {
		panic(refusal{function.Pos(), "a function without a loop over batches"})
	}
	return kernel, nil
}

func (p *Package) width(function *types.Func) int64 {
	if declared, ok := p.Types.Scope().Lookup("Width").(*types.Const); ok {
		if width, _ := constant.Int64Val(constant.ToInt(declared.Val())); width > 0 && width%ir.WidthUnit == 0 {
			return width
		}
	}
	panic(refusal{function.Pos(), fmt.Sprint("without a constant Width that is a multiple of ", ir.WidthUnit)})
}

// arguments returns what one version of the kernel is called with, and notes where it is passed.
func (r *execution) arguments(signature *types.Signature, version int) (args aggregate, params []*ir.Param) {
	if signature.Recv() != nil || signature.Results().Len() > 0 || signature.TypeParams().Len() > 0 {
		r.refuse("a function with a receiver, results or type parameters")
	}
	declared := slices.Collect(signature.Params().Variables())
	var switches []ir.Argument
	for i, offset := range sizes.Offsetsof(declared) {
		r.at = declared[i].Pos()
		name, of := declared[i].Name(), declared[i].Type()
		if name == "" || name == "_" {
			r.refuse("a parameter without a name")
		}
		param := &ir.Param{Pointer: ir.Argument{Name: name, Offset: offset}}
		switch t := of.Underlying().(type) {
		case *types.Slice:
			param.Pointer.Name += "_base"
			length := ir.Argument{Name: name + "_len", Offset: offset + 8}
			args, params = append(args, pointer{slice{r, param, length, t.Elem()}}), append(params, param)
		case *types.Pointer:
			param.Access = ir.Shared
			args, params = append(args, pointer{memory{run: r, Address: ir.Address{Param: param}, holds: t.Elem()}}), append(params, param)
		default:
			if kindOf(of) != types.Bool {
				r.refuse("a parameter that is no slice, pointer or bool")
			}
			switches = append(switches, param.Pointer)
			later := max(len(r.kernel.Switches)-len(switches), 0) // the first version counts them
			args = append(args, knownBool(version>>later&1 == 1))
		}
		if len(params) > ir.MaxParams || len(switches) > ir.MaxSwitches {
			r.refuse(fmt.Sprintf("more than %d slices and pointers, or %d bools", ir.MaxParams, ir.MaxSwitches))
		}
		r.kernel.ArgumentSize = offset + sizes.Sizeof(of)
	}
	r.kernel.Switches = switches
	return args, params
}
