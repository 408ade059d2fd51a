package sandbox

import (
	"fmt"

	"go.starlark.net/syntax"
)

// The functions that the rewritten tree calls. No program can spell their names.
const (
	weighName   = "$weigh"   // (x): x, once it is paid for
	binaryName  = "$binary"  // (x, operator, y)
	operandName = "$operand" // (y): the right side of "x += y"
	fieldName   = "$field"   // (x, name): x.name, metered if it is a method
)

// A rewriter sends each expression whose cost depends on its values through the
// meter, and notes the first piece of syntax that is not allowed.
type rewriter struct{ fault *Fault }

func (w *rewriter) refuse(at syntax.Position, format string, args ...any) {
	if w.fault == nil {
		w.fault = &Fault{Line: int(at.Line), Problem: fmt.Sprintf(format, args...)}
	}
}

func (w *rewriter) statements(all []syntax.Stmt) {
	for _, statement := range all {
		switch s := statement.(type) {
		case *syntax.AssignStmt:
			w.assignment(s)
		case *syntax.DefStmt:
			w.arguments(s.Params)
			w.statements(s.Body)
		case *syntax.ExprStmt:
			w.checkUsed(s.X)
			s.X = w.expr(s.X)
		case *syntax.ForStmt:
			w.target(s.Vars)
			s.X = w.expr(s.X)
			w.statements(s.Body)
		case *syntax.IfStmt:
			s.Cond = w.expr(s.Cond)
			w.statements(s.True)
			w.statements(s.False)
		case *syntax.ReturnStmt:
			s.Result = w.expr(s.Result)
		case *syntax.LoadStmt:
			w.refuse(s.Load, "a rule cannot load another file")
		}
	}
}

// checkUsed refuses a line that does nothing, as the end of a wrapped line may be.
func (w *rewriter) checkUsed(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.CallExpr:
		return
	case *syntax.Literal:
		if len(e.Raw) > 3 && e.Raw[:3] == `"""` {
			return
		}
	}
	w.refuse(syntax.Start(e), "this works out a value and does nothing with it")
}

func (w *rewriter) assignment(s *syntax.AssignStmt) {
	w.target(s.LHS)
	s.RHS = w.expr(s.RHS)
	switch s.Op {
	case syntax.EQ:
	case syntax.SLASH_EQ:
		w.refuse(s.OpPos, wholeNumbers)
	case syntax.PERCENT_EQ: // a string would format the operand without asking it
		w.refuse(s.OpPos, `there is no "%%="; write "x = x %% y"`)
	default:
		s.RHS = call(operandName, s.OpPos, s.RHS)
	}
}

// target rewrites the expressions within what is assigned to.
func (w *rewriter) target(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.DotExpr:
		e.X = w.expr(e.X)
	case *syntax.IndexExpr:
		w.expr(e)
	case *syntax.ParenExpr:
		w.target(e.X)
	case *syntax.ListExpr:
		for _, part := range e.List {
			w.target(part)
		}
	case *syntax.TupleExpr:
		for _, part := range e.List {
			w.target(part)
		}
	}
}

// arguments rewrites the arguments of a call, or the parameters of a function.
func (w *rewriter) arguments(all []syntax.Expr) {
	for i, argument := range all {
		if named, ok := argument.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			named.Y = w.expr(named.Y)
		} else {
			all[i] = w.expr(argument)
		}
	}
}

const wholeNumbers = `there are only whole numbers; divide with "//", as in "x * 3 // 4"`

func (w *rewriter) expr(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.Literal:
		w.literal(e)
	case *syntax.BinaryExpr:
		return w.binary(e)
	case *syntax.UnaryExpr:
		if e.Op == syntax.STAR || e.Op == syntax.STARSTAR {
			w.refuse(e.OpPos, "there are no *args or **kwargs; name each argument")
		}
		e.X = w.expr(e.X)
	case *syntax.CallExpr:
		e.Fn = w.expr(e.Fn)
		w.arguments(e.Args)
	case *syntax.LambdaExpr:
		w.arguments(e.Params)
		e.Body = w.expr(e.Body)
	case *syntax.CondExpr:
		e.Cond, e.True, e.False = w.expr(e.Cond), w.expr(e.True), w.expr(e.False)
	case *syntax.ParenExpr:
		e.X = w.expr(e.X)
	case *syntax.DotExpr:
		return call(fieldName, e.Dot, w.expr(e.X), &syntax.Literal{Token: syntax.STRING, TokenPos: e.NamePos, Value: e.Name.Name})
	case *syntax.IndexExpr:
		e.X, e.Y = w.expr(e.X), w.key(e.Y)
	case *syntax.SliceExpr:
		e.X, e.Lo, e.Hi, e.Step = w.expr(e.X), w.expr(e.Lo), w.expr(e.Hi), w.expr(e.Step)
		return call(weighName, e.Lbrack, e)
	case *syntax.ListExpr:
		w.arguments(e.List)
	case *syntax.TupleExpr: // freezing one walks all that it holds, however often that is shared
		w.arguments(e.List)
		return call(weighName, syntax.Start(e), e)
	case *syntax.DictEntry:
		e.Key, e.Value = w.key(e.Key), w.expr(e.Value)
	case *syntax.DictExpr:
		w.arguments(e.List)
		return call(weighName, e.Lbrace, e)
	case *syntax.Comprehension:
		w.comprehension(e)
		return call(weighName, e.Lbrack, e)
	}
	return e
}

func (w *rewriter) literal(e *syntax.Literal) {
	switch number, small := e.Value.(int64); {
	case e.Token == syntax.FLOAT:
		w.refuse(e.TokenPos, wholeNumbers)
	case e.Token == syntax.BYTES:
		w.refuse(e.TokenPos, `there are no bytes; leave out the "b"`)
	case e.Token == syntax.INT && (!small || number > MostNumber):
		w.refuse(e.TokenPos, "%v", errLargeNumber)
	}
}

// key rewrites what may be hashed.
func (w *rewriter) key(e syntax.Expr) syntax.Expr {
	at := syntax.Start(e)
	return call(weighName, at, w.expr(e))
}

func (w *rewriter) binary(e *syntax.BinaryExpr) syntax.Expr {
	e.X, e.Y = w.expr(e.X), w.expr(e.Y)
	switch e.Op {
	case syntax.AND, syntax.OR:
		return e
	case syntax.SLASH:
		w.refuse(e.OpPos, wholeNumbers)
	}
	return call(binaryName, e.OpPos, e.X, &syntax.Literal{Token: syntax.INT, TokenPos: e.OpPos, Value: int64(e.Op)}, e.Y)
}

func (w *rewriter) comprehension(e *syntax.Comprehension) {
	e.Body = w.expr(e.Body)
	for _, clause := range e.Clauses {
		switch c := clause.(type) {
		case *syntax.ForClause:
			w.target(c.Vars)
			c.X = w.expr(c.X)
		case *syntax.IfClause:
			c.Cond = w.expr(c.Cond)
		}
	}
}

func call(name string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: args, Rparen: at}
}
