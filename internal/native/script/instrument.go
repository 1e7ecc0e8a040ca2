package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// An instrumenter turns whatever may cost more than a step into the call of a
// hook, under a name that no script can spell:
//
//	x + y       «+»(x, y)
//	d[k]        d[«key»(k)]
//	s.join      «method»(s.join)
//	d[k] += y   t1 = d; t2 = «key»(k); t1[t2] = «+=»(t1[t2], y)
type instrumenter struct {
	set         *Set
	hooks       starlark.StringDict
	methods     []string // of Starlark's own types
	temporaries int
}

// instrument changes tree, and returns the hooks that it then calls.
func (s *Set) instrument(tree *syntax.File) starlark.StringDict {
	in := instrumenter{set: s, hooks: starlark.StringDict{}}
	for _, v := range []starlark.HasAttrs{starlark.String(""), new(starlark.List), new(starlark.Dict), new(starlark.Set)} {
		in.methods = append(in.methods, v.AttrNames()...)
	}
	tree.Stmts = in.block(tree.Stmts)
	return in.hooks
}

func (in *instrumenter) block(stmts []syntax.Stmt) (block []syntax.Stmt) {
	for _, stmt := range stmts {
		switch s := stmt.(type) {
		case *syntax.AssignStmt:
			block = append(block, in.assignment(s)...)
		case *syntax.DefStmt:
			in.parameters(s.Params)
			s.Body = in.block(s.Body)
		case *syntax.ExprStmt:
			s.X = in.expr(s.X)
		case *syntax.ReturnStmt:
			s.Result = in.expr(s.Result)
		case *syntax.IfStmt:
			s.Cond, s.True, s.False = in.expr(s.Cond), in.block(s.True), in.block(s.False)
		case *syntax.WhileStmt:
			s.Cond, s.Body = in.expr(s.Cond), in.block(s.Body)
		case *syntax.ForStmt:
			in.target(s.Vars)
			s.X, s.Body = in.paying("for", s.For, (*meter).iterate, in.expr(s.X)), in.block(s.Body)
		}
		block = append(block, stmt)
	}
	return block
}

// assignment changes s, and returns the statements that must precede it.
func (in *instrumenter) assignment(s *syntax.AssignStmt) (before []syntax.Stmt) {
	in.target(s.LHS)
	if s.RHS = in.expr(s.RHS); s.Op == syntax.EQ {
		return nil
	}
	ident := func(name string) *syntax.Ident { return &syntax.Ident{NamePos: s.OpPos, Name: name} }
	hold := func(x syntax.Expr) (once, again syntax.Expr) {
		in.temporaries++
		name := fmt.Sprint("_ ", in.temporaries)
		before = append(before, &syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: ident(name), RHS: x})
		return ident(name), ident(name)
	}
	var old syntax.Expr
	switch place := unparenthesized(s.LHS).(type) {
	case *syntax.Ident:
		old = &syntax.Ident{NamePos: place.NamePos, Name: place.Name}
	case *syntax.IndexExpr:
		read := *place
		place.X, read.X = hold(place.X)
		place.Y, read.Y = hold(place.Y)
		old = &read
	default: // nothing else can be assigned to
		return nil
	}
	s.Op, s.RHS = syntax.EQ, in.binary(s.Op, s.OpPos, old, s.RHS)
	return before
}

func unparenthesized(x syntax.Expr) syntax.Expr {
	if paren, ok := x.(*syntax.ParenExpr); ok {
		return unparenthesized(paren.X)
	}
	return x
}

// target changes the operands within the left side of an assignment.
func (in *instrumenter) target(x syntax.Expr) {
	var parts []syntax.Expr
	switch x := unparenthesized(x).(type) {
	case *syntax.IndexExpr:
		in.expr(x)
	case *syntax.DotExpr:
		x.X = in.expr(x.X)
	case *syntax.TupleExpr:
		parts = x.List
	case *syntax.ListExpr:
		parts = x.List
	}
	for _, part := range parts {
		in.target(part)
	}
}

func (in *instrumenter) parameters(params []syntax.Expr) {
	for _, param := range params {
		if withDefault, ok := param.(*syntax.BinaryExpr); ok {
			withDefault.Y = in.expr(withDefault.Y)
		}
	}
}

func (in *instrumenter) exprs(list []syntax.Expr) {
	for i, x := range list {
		list[i] = in.expr(x)
	}
}

// expr returns what takes the place of x, which may be nil.
func (in *instrumenter) expr(x syntax.Expr) syntax.Expr {
	switch x := x.(type) {
	case *syntax.BinaryExpr:
		if x.X, x.Y = in.expr(x.X), in.expr(x.Y); x.Op != syntax.AND && x.Op != syntax.OR && x.Op != syntax.EQ {
			return in.binary(x.Op, x.OpPos, x.X, x.Y)
		}
	case *syntax.UnaryExpr:
		switch x.X = in.expr(x.X); x.Op {
		case syntax.STAR, syntax.STARSTAR:
			x.X = in.paying("spread", x.OpPos, func(m *meter, v starlark.Value) { m.allocate(m.length(v), 2*elementSize(v)) }, x.X)
		case syntax.MINUS, syntax.TILDE:
			x.X = in.paying("negate", x.OpPos, func(m *meter, v starlark.Value) { m.allocate(wideBytes(v), 1) }, x.X)
		}
	case *syntax.DotExpr:
		if x.X = in.expr(x.X); !isFree(x.Name.Name) && slices.Contains(in.methods, x.Name.Name) {
			return in.hook("method", x.Dot, func(_ *starlark.Thread, a starlark.Tuple) (starlark.Value, error) { return metered(a[0]), nil }, x)
		}
	case *syntax.IndexExpr:
		x.X, x.Y = in.expr(x.X), in.key(x.Lbrack, x.Y)
	case *syntax.SliceExpr:
		x.X = in.paying("for", x.Lbrack, (*meter).iterate, in.expr(x.X))
		x.Lo, x.Hi, x.Step = in.expr(x.Lo), in.expr(x.Hi), in.expr(x.Step)
		strided := x.Step != nil
		return in.paying(fmt.Sprint("slice ", strided), x.Lbrack, func(m *meter, v starlark.Value) { m.slice(v, strided) }, x)
	case *syntax.DictExpr:
		in.exprs(x.List)
		return in.paying("dict", x.Lbrace, func(m *meter, _ starlark.Value) { m.allocate(1, tableBytes) }, x)
	case *syntax.DictEntry:
		x.Key, x.Value = in.key(x.Colon, x.Key), in.expr(x.Value)
	case *syntax.Comprehension:
		x.Body = in.expr(x.Body)
		for _, clause := range x.Clauses {
			switch c := clause.(type) {
			case *syntax.ForClause:
				in.target(c.Vars)
				c.X = in.paying("for", c.For, (*meter).iterate, in.expr(c.X))
			case *syntax.IfClause:
				c.Cond = in.expr(c.Cond)
			}
		}
	case *syntax.CallExpr:
		x.Fn = in.expr(x.Fn)
		in.exprs(x.Args)
	case *syntax.LambdaExpr:
		in.parameters(x.Params)
		x.Body = in.expr(x.Body)
	case *syntax.CondExpr:
		x.Cond, x.True, x.False = in.expr(x.Cond), in.expr(x.True), in.expr(x.False)
	case *syntax.ParenExpr:
		x.X = in.expr(x.X)
	case *syntax.ListExpr:
		in.exprs(x.List)
	case *syntax.TupleExpr:
		in.exprs(x.List)
	}
	return x
}

func (in *instrumenter) key(at syntax.Position, x syntax.Expr) syntax.Expr {
	return in.paying("key", at, func(m *meter, v starlark.Value) { m.read(v) }, in.expr(x))
}

func (in *instrumenter) binary(op syntax.Token, at syntax.Position, x, y syntax.Expr) syntax.Expr {
	set := in.set
	return in.hook(op.String(), at, func(thread *starlark.Thread, a starlark.Tuple) (starlark.Value, error) {
		return set.binary(thread, op, a[0], a[1])
	}, x, y)
}

// paying returns an expression that has the value of x, and pays for it.
func (in *instrumenter) paying(name string, at syntax.Position, pay func(*meter, starlark.Value), x syntax.Expr) syntax.Expr {
	if _, ok := x.(*syntax.Literal); ok {
		return x
	}
	return in.hook(name, at, func(thread *starlark.Thread, a starlark.Tuple) (_ starlark.Value, err error) {
		if !isSmall(a[0]) {
			defer object.Catch(&err)
			pay(meterOf(thread), a[0])
		}
		return a[0], nil
	}, x)
}

// hook returns a call of f, whose errors are reported at a position.
func (in *instrumenter) hook(name string, at syntax.Position, f func(*starlark.Thread, starlark.Tuple) (starlark.Value, error), args ...syntax.Expr) syntax.Expr {
	if name = "«" + name + "»"; !in.hooks.Has(name) {
		in.hooks[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, a starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			thread.Steps -= uint64(3 - len(a)) // the steps that the script did not write
			return f(thread, a)
		})
	}
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: args, Rparen: at}
}
