package check

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// statement checks s. If that fails, it gives a trap.
func (c checker) statement(s syntax.Stmt) (code run.Stmt) {
	if s == nil {
		return nil
	}
	if err := c.catch(func() { code = c.checkStatement(s) }); err != nil {
		return c.trap(err)
	}
	return code
}

// scoped returns what check does, followed by the destructors of the variables that it declares.
func (c checker) scoped(check func() run.Stmt) run.Stmt { return withDestructors(c.fn, check) }

// branch checks a statement that is a scope of its own.
func (c checker) branch(s syntax.Stmt) run.Stmt {
	return c.scoped(func() run.Stmt { return c.nested().statement(s) })
}

func (c checker) checkStatement(s syntax.Stmt) run.Stmt {
	switch s := s.(type) {
	case *syntax.Bad:
		fatalf(s.Pos(), "%s", s.Message)
	case *syntax.Block:
		inner := c.nested()
		return c.scoped(func() run.Stmt {
			stmts := make([]run.Stmt, 0, len(s.Stmts))
			for _, each := range s.Stmts {
				stmts = append(stmts, inner.statement(each))
			}
			return run.Sequence(stmts...)
		})
	case *syntax.Group:
		return c.declarations(s.Decls)
	case *syntax.If:
		return c.scoped(func() run.Stmt { return c.nested().ifStatement(s) })
	case *syntax.Switch:
		return c.scoped(func() run.Stmt { return c.nested().switchStatement(s) })
	case *syntax.Loop:
		return c.scoped(func() run.Stmt { return c.nested().loop(s) })
	case *syntax.RangeLoop:
		return c.scoped(func() run.Stmt { return c.nested().rangeLoop(s) })
	case *syntax.Jump:
		return c.jump(s)
	case *syntax.Case:
		fatalf(s.Pos(), "a case that is nested in another statement is not supported")
	}
	return run.Do(c.fullExpression(func() run.Expr { return c.discard(c.expression(s)) }))
}

func (c checker) declarations(decls []syntax.Decl) run.Stmt {
	var steps []run.Stmt
	for _, decl := range decls {
		if v, ok := decl.(*syntax.Var); ok {
			var code run.Stmt
			if err := c.catch(func() { _, code = c.local(v) }); err != nil {
				code = c.trap(err)
			}
			steps = append(steps, code)
		} else {
			c.declare(c.scope, decl)
		}
	}
	return run.Sequence(steps...)
}

// subject checks the condition of a statement, which may declare a variable, and gives it to use.
func (c checker) subject(n syntax.Node, use func(operand) run.Expr) run.Expr {
	decl, ok := n.(*syntax.Var)
	if !ok {
		return c.fullExpression(func() run.Expr { return use(c.expression(n)) })
	}
	v, set := c.local(decl)
	return run.After(set, use(c.variable(v, decl.Pos())))
}

func (c checker) ifStatement(s *syntax.If) run.Stmt {
	init := c.statement(s.Init)
	if s.Constexpr {
		if c.evaluate(s.Condition, c.boolean).n != 0 {
			return run.Sequence(init, c.branch(s.Then))
		}
		return run.Sequence(init, c.branch(s.Else))
	}
	return run.Sequence(init, run.If(c.subject(s.Condition, c.condition), c.branch(s.Then), c.branch(s.Else)))
}

func (c checker) switchStatement(s *syntax.Switch) run.Stmt {
	init := c.statement(s.Init)
	var t *Type
	value := c.subject(s.Condition, func(x operand) run.Expr {
		if c.isDynamic(x) {
			x = c.converted(x, c.long)
		}
		if x = c.scalar(x); !x.typ.isIntegral() && x.typ.kind != enumKind {
			errorf(x.pos, "a switch cannot test %s", x.describe())
		}
		if t = x.typ.bare; t.kind != enumKind {
			t = c.promote(t)
		}
		return c.implicit(x, t)
	})
	cases, fallback, inner := map[uint64]int{}, -1, c.nested()
	var stmts []run.Stmt
	for _, each := range s.Body.Stmts {
		switch label, ok := each.(*syntax.Case); {
		case !ok:
			stmts = append(stmts, inner.statement(each))
		case label.Value == nil:
			fallback = len(stmts)
		default:
			cases[t.number.Wrap(c.evaluate(label.Value, nil).n)] = len(stmts)
		}
	}
	if fallback < 0 {
		fallback = len(stmts)
	}
	return run.Sequence(init, run.Switch(value, cases, fallback, stmts))
}

func (c checker) loop(s *syntax.Loop) run.Stmt {
	init, test := c.statement(s.Init), run.Constant(run.Bool(true))
	if s.Condition != nil {
		test = c.subject(s.Condition, c.condition)
	}
	return run.Sequence(init, run.Loop(test, c.branch(s.Body), c.statement(s.Step), s.TestsLast, s.Pos()))
}

// rangeLoop checks for (x : range) as the loop over iterators that it stands for.
func (c checker) rangeLoop(s *syntax.RangeLoop) run.Stmt {
	name := func(text string) *syntax.Name {
		return &syntax.Name{At: s.At, Parts: []syntax.Part{{Text: "(" + text + ")"}}}
	}
	auto := &syntax.Auto{At: s.At}
	v, keep := c.local(&syntax.Var{At: s.At, Name: name("range"), Type: &syntax.Reference{At: s.At, Elem: auto, RValue: true}, Init: s.Range})
	steps := []run.Stmt{keep}
	for _, end := range []string{"begin", "end"} {
		var callee syntax.Expr = &syntax.Member{At: s.At, X: name("range"), Name: &syntax.Name{At: s.At, Parts: []syntax.Part{{Text: end}}}}
		args := &syntax.List{At: s.At}
		if t := v.typ.referent(); t.bare == c.dynamic() || c.methods(t, end) == nil {
			callee, args.Elems = &syntax.Name{At: s.At, Global: true, Parts: []syntax.Part{{Text: "std"}, {Text: end}}}, []syntax.Expr{name("range")}
		}
		_, set := c.local(&syntax.Var{At: s.At, Name: name(end), Type: auto, Init: &syntax.Call{At: s.At, Callee: callee, Args: args}})
		steps = append(steps, set)
	}
	element := *s.Var
	element.Init = &syntax.Unary{At: s.At, Op: "*", X: name("begin")}
	return run.Sequence(append(steps, c.loop(&syntax.Loop{
		At:        s.At,
		Condition: &syntax.Binary{At: s.At, Op: "!=", X: name("begin"), Y: name("end")},
		Step:      &syntax.Unary{At: s.At, Op: "++", X: name("begin")},
		Body:      &syntax.Block{At: s.At, Stmts: []syntax.Stmt{&syntax.Group{At: s.At, Decls: []syntax.Decl{&element}}, s.Body}},
	}))...)
}

func (c checker) jump(s *syntax.Jump) run.Stmt {
	switch {
	case s.Keyword == "break":
		return run.Jump(run.Break)
	case s.Keyword == "continue":
		return run.Jump(run.Continue)
	case s.X == nil:
		if c.fn.result == nil {
			c.fn.result = c.void
		}
		return run.Jump(run.Returned)
	}
	return run.Return(c.fullExpression(func() run.Expr { return c.returned(c.expression(s.X)) }))
}

// returned gives x as the function returns it.
func (c checker) returned(x operand) run.Expr {
	b := c.fn
	switch {
	case b.isCondition:
		if isClass(x) && !c.isDynamic(x) {
			if way := c.conversion(x, c.Named("llvm::LogicalResult"), implicitly); way != nil {
				return way.code()
			}
		}
		return c.condition(x)
	case b.result != nil:
	case x.typ == nil && c.isSnippetBody():
		b.result = c.dynamic()
	case x.typ != nil && x.typ.kind == voidKind:
		b.result = c.void
	default:
		b.result = c.deduceAuto(b.declared, x)
	}
	if b.result.kind == voidKind {
		return c.discard(x)
	}
	if x.isLocal && !b.result.isReference() && x.typ.kind == classKind && !c.isTrivial(x.typ) {
		moved := x
		moved.category = xvalue
		if way := c.conversion(moved, b.result, implicitly); way != nil {
			return way.code()
		}
	}
	return c.implicit(x, b.result)
}
