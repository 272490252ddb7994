package main

import (
	"go/ast"
	"go/token"
	"go/types"
)

// execution is one run of a kernel's source on symbols.
type execution struct {
	*source
	graph
	variables map[types.Object]*variable
	// active is the mask of the lanes that the current statement applies to, or nil for all.
	active     *node
	written    map[word]*node
	writeOrder []word
	loops      int // of the two outer loops, how many were entered
}

// block runs statements and returns what they return, if they do.
func (r *execution) block(statements []ast.Stmt) value {
	for i, statement := range statements {
		switch s := statement.(type) {
		case *ast.ReturnStmt:
			return r.results(s.Results)
		case *ast.IfStmt:
			if _, returns := s.Body.List[len(s.Body.List)-1].(*ast.ReturnStmt); returns {
				return r.branch(s, statements[i+1:])
			}
			var otherwise []ast.Stmt
			if s.Else != nil {
				otherwise = []ast.Stmt{s.Else}
			}
			r.branch(s, otherwise)
		case *ast.BlockStmt:
			r.block(s.List)
		case *ast.AssignStmt:
			r.assign(s)
		case *ast.DeclStmt:
			r.declare(s.Decl.(*ast.GenDecl))
		case *ast.ExprStmt:
			r.eval(s.X)
		case *ast.RangeStmt:
			r.loop(s)
		default:
			r.refuse(s, "this statement")
		}
	}
	return nil
}

func (r *execution) results(expressions []ast.Expr) value {
	if len(expressions) == 1 {
		return r.eval(expressions[0])
	}
	return r.evalAll(expressions)
}

func (r *execution) branch(s *ast.IfStmt, otherwise []ast.Stmt) value {
	if s.Init != nil {
		r.block([]ast.Stmt{s.Init})
	}
	condition := r.eval(s.Cond)
	switch condition {
	case knownBool(true):
		return r.block(s.Body.List)
	case knownBool(false):
		return r.block(otherwise)
	}
	mask := r.vector(condition)
	yes := r.within(mask, s.Body.List)
	no := r.within(r.not(mask), otherwise)
	if yes == nil {
		return nil
	}
	return r.choose(mask, yes, no)
}

func (r *execution) within(mask *node, statements []ast.Stmt) value {
	outer := r.active
	defer func() { r.active = outer }()
	r.active = mask
	if outer != nil {
		r.active = r.apply("VANDPS", outer, mask)
	}
	return r.block(statements)
}

var compound = map[token.Token]token.Token{token.ADD_ASSIGN: token.ADD, token.SUB_ASSIGN: token.SUB, token.QUO_ASSIGN: token.QUO}

func (r *execution) assign(s *ast.AssignStmt) {
	values := r.evalAll(s.Rhs)
	if len(s.Lhs) > len(values) {
		values = values[0].(aggregate)
	}
	for i, target := range s.Lhs {
		name, _ := target.(*ast.Ident)
		switch op, isCompound := compound[s.Tok]; {
		case name != nil && name.Name == "_":
		case name != nil && r.info.Defs[name] != nil:
			r.variables[r.info.Defs[name]] = r.newVariable(values[i])
		case isCompound:
			r.locate(target).store(r.binary(target, op, r.eval(target), values[i]))
		case s.Tok == token.ASSIGN || s.Tok == token.DEFINE:
			r.locate(target).store(values[i])
		default:
			r.refuse(s, s.Tok.String())
		}
	}
}

func (r *execution) declare(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		names := spec.(*ast.ValueSpec)
		if names.Values != nil {
			r.refuse(spec, "a declaration with a value")
		}
		for _, name := range names.Names {
			r.variables[r.info.Defs[name]] = r.newVariable(r.zero(r.info.TypeOf(name)))
		}
	}
}

// loop enters the loops over batches and lanes, and unrolls any other.
func (r *execution) loop(s *ast.RangeStmt) {
	key := r.info.Defs[s.Key.(*ast.Ident)]
	if r.loops < 2 {
		r.variables[key] = r.newVariable([]counter{batchCounter, laneCounter}[r.loops])
		r.loops++
		r.block(s.Body.List)
		return
	}
	count, ok := r.eval(s.X).(knownInt)
	if !ok {
		r.refuse(s, "a loop of unknown length")
	}
	for i := range count {
		r.variables[key] = r.newVariable(i)
		r.block(s.Body.List)
	}
}
