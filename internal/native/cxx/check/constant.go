package check

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// An enum is the definition of one.
type enum struct {
	decl  *syntax.Enum
	scope *Scope // of its cases
	typ   *Type
	cases []*enumerator
}

// An enumerator is a case of an enum.
type enumerator struct {
	enum  *enum
	index int
	value *Type // once it is known
}

func (p *Program) declareEnum(s *Scope, decl *syntax.Enum) {
	if !decl.Defined {
		s.add(decl.Name, &forward{name: decl.Name, scope: s})
		return
	}
	e := &enum{decl: decl, scope: s.nested()}
	// The base is nearly always a typedef of the prelude, and so known by now.
	base := p.integer
	if decl.Base != nil {
		if err := p.catch(func() { base = p.at(s).typeOf(decl.Base).bare }); err != nil {
			s.add(decl.Name, &syntax.Bad{At: syntax.At(err.Pos), Message: err.Message})
			return
		}
	}
	e.typ = p.newType(Type{kind: enumKind, enum: e, elem: base, number: base.number})
	s.add(decl.Name, e.typ)
	for i, each := range decl.Cases {
		c := &enumerator{enum: e, index: i}
		e.cases = append(e.cases, c)
		if e.scope.bind(each.Name, c); !decl.Scoped {
			s.add(each.Name, c)
		}
	}
}

// valueOf returns an enumerator as a constant.
func (p *Program) valueOf(c *enumerator) *Type {
	e := c.enum
	first := c.index // of the cases that count up from one another
	for first > 0 && e.cases[first].value == nil && e.decl.Cases[first].Value == nil {
		first--
	}
	if e.cases[first].value == nil {
		var n uint64
		if x := e.decl.Cases[first].Value; x != nil {
			defer p.descend(x.Pos())()
			n = p.at(e.scope).evaluate(x, nil).n
		}
		if e.typ.number.Wrap(n) != n && e.decl.Base == nil && !e.decl.Scoped {
			fatalf(e.decl.Pos(), "an enum whose values do not fit an int needs its base type written out")
		}
		e.cases[first].value = p.constantOf(e.typ, e.typ.number.Wrap(n))
	}
	c.value = p.constantOf(e.typ, e.cases[first].value.n+uint64(c.index-first))
	return c.value
}

// evaluate returns a constant expression as a constant, of type to unless that is nil.
func (c checker) evaluate(x syntax.Expr, to *Type) *Type {
	c.fn = &body{}
	value := c.scalar(c.expression(x))
	if to == c.boolean {
		value = operand{typ: to, value: c.condition(value)}
	} else if to != nil {
		value = c.converted(value, to)
	}
	if !value.typ.isScalar() {
		errorf(x.Pos(), "a '%s' is no constant that a template can take", value.typ)
	}
	result := c.execute(run.Scoped(c.load(value)), x)
	if result.P != nil {
		fatalf(x.Pos(), "a pointer as the argument of a template is not supported")
	}
	return c.constantOf(value.typ, result.N)
}

// execute runs code of the frame of c now.
func (c checker) execute(code run.Expr, at syntax.Node) (result run.Cell) {
	t, f := c.host.NewThread(), &run.Func{}
	t.Checking = true
	f.Define(c.fn.slots, run.Return(code))
	var err error
	func() {
		defer t.Catch(&err)
		result = t.Call(f)
	}()
	if err != nil {
		fatalf(at.Pos(), "in a constant: %v", err)
	}
	return result
}
