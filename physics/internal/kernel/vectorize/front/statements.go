package front

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// exit says which of the active lanes have returned from a statement, where, and with what.
type exit struct {
	lanes, results value
	at             token.Pos
}

var stay = exit{lanes: knownBool(false)}

func (r *execution) block(statements []ast.Stmt) exit {
	return r.sequence(0, len(statements), func(i int) exit { return r.statement(statements[i]) })
}

// sequence runs the steps from first up to end, each in the lanes that have not yet returned.
func (r *execution) sequence(first, end int, step func(int) exit) exit {
	for i := first; i < end; i++ {
		if left := step(i); left.lanes != stay.lanes {
			return r.fork(left.lanes,
				func() exit { return exit{knownBool(true), left.results, left.at} },
				func() exit { return r.sequence(i+1, end, step) })
		}
	}
	return stay
}

// fork runs one function in the lanes where a condition holds, and another in the rest.
func (r *execution) fork(condition value, then, otherwise func() exit) exit {
	switch condition {
	case knownBool(true):
		return then()
	case knownBool(false):
		return otherwise()
	}
	yes := r.masked(condition, then)
	no := r.masked(r.not(condition), otherwise)
	both := yes
	if yes.lanes == stay.lanes {
		both = no
	} else if no.lanes != stay.lanes {
		both.results = r.choose(condition, yes.results, no.results)
	}
	both.lanes = r.choose(condition, yes.lanes, no.lanes)
	return both
}

func (r *execution) masked(mask value, run func() exit) exit {
	active, path := r.active, r.path
	defer func() { r.active, r.path = active, path }()
	r.active, r.path = r.node(mask), path.and(r.node(mask), true)
	if active != nil {
		r.active = r.apply(ir.And, computed{active}, mask).Node
	}
	return run()
}

func (r *execution) statement(statement ast.Stmt) exit {
	if statement == nil {
		return stay
	}
	defer r.enter(statement)()
	if s, ok := statement.(*ast.ReturnStmt); r.finished && (!ok || s.Results != nil) {
		r.refuse("a statement after the loop over lanes")
	}
	switch s := statement.(type) {
	case *ast.ReturnStmt:
		return exit{knownBool(true), r.results(s), r.at}
	case *ast.IfStmt:
		r.statement(s.Init)
		return r.fork(r.eval(s.Cond), func() exit { return r.block(s.Body.List) }, func() exit { return r.statement(s.Else) })
	case *ast.BlockStmt:
		return r.block(s.List)
	case *ast.RangeStmt:
		return r.loop(s)
	case *ast.AssignStmt:
		r.assign(s)
	case *ast.DeclStmt:
		r.declare(s.Decl.(*ast.GenDecl))
	case *ast.ExprStmt:
		r.eval(s.X)
	case *ast.BranchStmt:
		r.refuse(s.Tok.String())
	default:
		r.refuse("this kind of statement")
	}
	return stay
}

func (r *execution) results(s *ast.ReturnStmt) value {
	results := r.evalAll(s.Results)
	if s.Results == nil {
		for named := range r.calls[len(r.calls)-1].Signature().Results().Variables() {
			results = append(results, r.variables[named].load())
		}
	}
	if len(results) == 1 {
		return results[0]
	}
	return results
}

var compound = map[token.Token]token.Token{
	token.ADD_ASSIGN: token.ADD, token.SUB_ASSIGN: token.SUB, token.MUL_ASSIGN: token.MUL, token.QUO_ASSIGN: token.QUO,
	token.OR_ASSIGN: token.OR,
}

func (r *execution) assign(s *ast.AssignStmt) {
	op, isCompound := compound[s.Tok]
	if !isCompound && s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		r.refuse(s.Tok.String())
	}
	values := r.evalAll(s.Rhs)
	// All targets are found before any is changed.
	targets := make([]place, len(s.Lhs))
	for i, target := range s.Lhs {
		switch name, _ := target.(*ast.Ident); {
		case name != nil && name.Name == "_":
		case name != nil && r.info.Defs[name] != nil:
			r.variables[r.info.Defs[name]] = r.newVariable(values[i])
		default:
			targets[i] = r.locate(target)
		}
	}
	if isCompound {
		values[0] = r.binary(r.info.TypeOf(s.Lhs[0]), op, targets[0].load(), values[0])
	}
	for i, target := range targets {
		if target != nil {
			target.store(values[i])
		}
	}
}

func (r *execution) declare(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		values := r.evalAll(spec.Values)
		for i, name := range spec.Names {
			declared := r.info.Defs[name].(*types.Var)
			if spec.Values == nil {
				values = append(values, r.zero(declared.Type()))
			}
			r.variables[declared] = r.newVariable(values[i])
		}
	}
}
