package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
)

const (
	signBit = 1 << 31
	allBits = 1<<32 - 1
)

func (r *execution) evalAll(expressions []ast.Expr) aggregate {
	values := aggregate{}
	for _, e := range expressions {
		values = append(values, r.eval(e))
	}
	return values
}

func (r *execution) eval(expression ast.Expr) value {
	if literal := r.info.Types[expression].Value; literal != nil {
		switch {
		case r.isFloat(expression):
			number, _ := constant.Float32Val(literal)
			return r.constant(math.Float32bits(number))
		case literal.Kind() == constant.Bool:
			return knownBool(constant.BoolVal(literal))
		}
		number, _ := constant.Int64Val(literal)
		return knownInt(number)
	}
	switch e := ast.Unparen(expression).(type) {
	case *ast.BinaryExpr:
		return r.binary(e.X, e.Op, r.eval(e.X), r.eval(e.Y))
	case *ast.UnaryExpr:
		return r.unary(e)
	case *ast.CallExpr:
		return r.call(e)
	case *ast.CompositeLit:
		return r.composite(e)
	}
	return r.locate(expression).load()
}

func (r *execution) isFloat(e ast.Expr) bool {
	basic, ok := r.info.TypeOf(e).Underlying().(*types.Basic)
	return ok && basic.Info()&types.IsFloat != 0
}

func (r *execution) locate(expression ast.Expr) place {
	switch e := ast.Unparen(expression).(type) {
	case *ast.Ident:
		return r.variables[r.info.Uses[e]]
	case *ast.StarExpr:
		return r.container(e.X)
	case *ast.SelectorExpr:
		field := r.container(e.X)
		for _, i := range r.info.Selections[e].Index() {
			field = field.part(knownInt(i))
		}
		return field
	case *ast.IndexExpr:
		return r.container(e.X).part(r.eval(e.Index))
	case *ast.CallExpr, *ast.CompositeLit:
		return r.newVariable(r.eval(e))
	}
	r.refuse(expression, "this expression")
	return nil
}

// container returns the struct, array or slice that e is or points to.
func (r *execution) container(e ast.Expr) place {
	switch r.info.TypeOf(e).Underlying().(type) {
	case *types.Pointer, *types.Slice:
		return r.eval(e).(pointer).to
	}
	return r.locate(e)
}

func (r *execution) composite(e *ast.CompositeLit) value {
	fields := r.zero(r.info.TypeOf(e)).(aggregate)
	for i, element := range e.Elts {
		if keyed, ok := element.(*ast.KeyValueExpr); ok {
			all := slices.Collect(r.info.TypeOf(e).Underlying().(*types.Struct).Fields())
			i, element = slices.Index(all, r.info.Uses[keyed.Key.(*ast.Ident)].(*types.Var)), keyed.Value
		}
		fields[i] = r.eval(element)
	}
	return fields
}

// vector returns a number or truth as a vector.
func (r *execution) vector(v value) *node {
	switch known := v.(type) {
	case knownInt:
		return r.constant(uint32(known))
	case knownBool:
		if known {
			return r.constant(allBits)
		}
		return r.constant(0)
	}
	return v.(*node)
}

func (r *execution) not(mask *node) *node { return r.apply("VXORPS", mask, r.constant(allBits)) }

func (r *execution) choose(mask *node, yes, no value) value {
	parts, ok := yes.(aggregate)
	if !ok {
		return r.blend(mask, r.vector(yes), r.vector(no))
	}
	chosen := make(aggregate, len(parts))
	for i := range parts {
		chosen[i] = r.choose(mask, parts[i], no.(aggregate)[i])
	}
	return chosen
}

func (r *execution) unary(e *ast.UnaryExpr) value {
	switch {
	case e.Op == token.AND:
		return pointer{r.locate(e.X)}
	case e.Op == token.SUB && r.isFloat(e):
		return r.apply("VXORPS", r.vector(r.eval(e.X)), r.constant(signBit))
	case e.Op != token.NOT:
		r.refuse(e, e.Op.String())
	}
	operand := r.eval(e.X)
	if known, ok := operand.(knownBool); ok {
		return !known
	}
	return r.not(r.vector(operand))
}

var (
	floatOps    = map[token.Token]string{token.ADD: "VADDPS", token.SUB: "VSUBPS", token.MUL: "VMULPS", token.QUO: "VDIVPS"}
	comparisons = map[token.Token]int64{token.EQL: 0, token.LSS: 1, token.LEQ: 2, token.NEQ: 4, token.GEQ: 13, token.GTR: 14}
	otherOps    = map[token.Token]string{token.ADD: "VPADDD", token.EQL: "VPCMPEQD", token.LAND: "VANDPS", token.LOR: "VORPS"}
)

// binary applies op to x and y, which have the type of the expression operand.
func (r *execution) binary(operand ast.Expr, op token.Token, x, y value) value {
	_, isTruth := x.(knownBool)
	knownX, isKnownX := x.(knownInt)
	knownY, isKnownY := y.(knownInt)
	switch predicate, compares := comparisons[op]; {
	case isKnownX && isKnownY && op == token.ADD:
		return knownX + knownY
	case x == batchCounter && op == token.MUL && y == knownInt(width):
		return batchStart
	case x == batchStart && op == token.ADD && y == laneCounter:
		return rowCounter
	case isTruth && (op == token.LAND || op == token.LOR):
		if x == knownBool(op == token.LAND) {
			return y
		}
		return x
	case r.isFloat(operand) && compares:
		return r.applyWith("VCMPPS", predicate, r.vector(x), r.vector(y))
	case r.isFloat(operand):
		return r.apply(floatOps[op], r.vector(x), r.vector(y))
	case otherOps[op] == "":
		r.refuse(operand, op.String()+" on this type")
	}
	return r.apply(otherOps[op], r.vector(x), r.vector(y))
}

func (r *execution) call(e *ast.CallExpr) value {
	args := r.evalAll(e.Args)
	if r.info.Types[e.Fun].IsType() {
		if r.isFloat(e) != r.isFloat(e.Args[0]) {
			r.refuse(e, "a conversion between integers and floats")
		}
		return args[0]
	}
	var function *ast.FuncDecl
	switch name := e.Fun.(type) {
	case *ast.Ident:
		if result := r.intrinsic(name.Name, args); result != nil {
			return result
		}
		function = r.functions[r.info.Uses[name]]
	case *ast.SelectorExpr:
		if function = r.functions[r.info.Uses[name.Sel]]; function != nil {
			args = slices.Insert(args, 0, r.receiver(function, name.X))
		}
	}
	if function == nil {
		r.refuse(e, "a call of a function from elsewhere")
		return nil
	}
	for i, param := range r.parameters(function) {
		r.variables[param] = r.newVariable(args[i])
	}
	for result := range r.info.Defs[function.Name].Type().(*types.Signature).Results().Variables() {
		r.variables[result] = r.newVariable(r.zero(result.Type()))
	}
	return r.block(function.Body.List)
}

func (r *execution) receiver(method *ast.FuncDecl, e ast.Expr) value {
	if _, byPointer := r.parameters(method)[0].Type().(*types.Pointer); byPointer {
		return pointer{r.container(e)}
	}
	return r.container(e).load()
}

// intrinsic handles the functions that are one instruction, or none.
func (r *execution) intrinsic(name string, args aggregate) value {
	switch name {
	case "greater":
		return r.apply("VMAXPS", r.vector(args[0]), r.vector(args[1]))
	case "lesser":
		return r.apply("VMINPS", r.vector(args[0]), r.vector(args[1]))
	case "sqrt":
		return r.apply("VSQRTPS", r.vector(args[0]))
	case "shortcut":
		return knownBool(false)
	case "upTo":
		return args[1]
	}
	return nil
}
