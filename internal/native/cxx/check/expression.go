package check

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

type category uint8

const (
	prvalue category = iota
	lvalue
	xvalue
)

// An operand is a checked expression.
type operand struct {
	typ      *Type // never a reference; nil for braces and overloads
	category category
	value    run.Expr  // of a prvalue
	place    run.Place // of any other
	pos      scan.Pos

	braces    *braces
	overloads *overloads
	witness   *witness
	declared  *Type // of a variable or a field that is named
	isNull    bool  // it is the literal 0
	isOut     bool  // a helper is to get a reference to it
	isLocal   bool  // it names a variable that a return may move from
}

// braces are a list that has no type until it is converted.
type braces struct {
	elems  []operand
	fields []string
}

// result returns the operand that code gives, which for a reference is that.
func (x operand) result(t *Type, code run.Expr) operand {
	switch t.kind {
	case lvalueKind:
		return operand{typ: t.elem, category: lvalue, place: run.Referent(code), pos: x.pos}
	case rvalueKind:
		return operand{typ: t.elem, category: xvalue, place: run.Referent(code), pos: x.pos}
	}
	return operand{typ: t.bare, value: code, pos: x.pos}
}

// referent returns what x, which names a reference, refers to.
func (x operand) referent() operand {
	return operand{typ: x.typ.referent(), category: lvalue, place: run.ReferentAt(x.place), pos: x.pos}
}

// ofType returns an operand that is never evaluated.
func (x operand) ofType(t *Type) operand { return x.result(t, run.Constant(run.Cell{})) }

func (x operand) describe() string {
	switch {
	case x.witness != nil:
		return x.witness.description()
	case x.braces != nil:
		return "a braced list"
	case x.overloads != nil:
		return "an overloaded function"
	}
	return "'" + x.typ.String() + "'"
}

// resolved returns x, which must have a type.
func (c checker) resolved(x operand) operand {
	if x.typ == nil {
		errorf(x.pos, "%s has no type here", x.describe())
	}
	return x
}

// load gives the value of x, which is no class: that of an array is a pointer.
func (c checker) load(x operand) run.Expr {
	switch {
	case x.category == prvalue:
		return x.value
	case x.typ.isScalar():
		return run.LoadScalar(x.place, x.pos)
	}
	return run.Load(x.place)
}

// materialize returns x as a glvalue, in a temporary if need be.
func (c checker) materialize(x operand) operand {
	if x.category != prvalue {
		return x
	}
	destructor := c.destructorOf(x.typ)
	if destructor != nil {
		c.fn.destructors++
	}
	x.category, x.place = xvalue, run.Temporary(c.fn.newSlot(), x.value, destructor)
	return x
}

// discard evaluates x for its effects.
func (c checker) discard(x operand) run.Expr {
	if x = c.resolved(x); x.category == prvalue && c.destructorOf(x.typ) == nil {
		return x.value
	}
	return run.Load(c.materialize(x).place)
}

// fullExpression returns what check does, followed by the destructors of its temporaries.
func (c checker) fullExpression(check func() run.Expr) run.Expr {
	return withDestructors(c.fn, check)
}

func (c checker) operands(list []syntax.Expr) []operand {
	args := make([]operand, 0, len(list))
	for _, x := range list {
		c.each(x, func(c checker, x syntax.Node) { args = append(args, c.expression(x)) })
	}
	return args
}

func (c checker) expression(x syntax.Expr) (result operand) {
	switch x := x.(type) {
	case *syntax.Literal:
		result = c.literal(x)
	case *syntax.Name:
		result = c.name(x)
	case *syntax.Paren:
		result = c.expression(x.X)
		result.declared = nil
	case *syntax.Unary:
		result = c.unary(x)
	case *syntax.Binary:
		result = c.binary(x.Op, c.leftOperand(x), c.expression(x.Y), x.Pos())
	case *syntax.Conditional:
		result = c.conditional(x)
	case *syntax.Call:
		result = c.call(x)
	case *syntax.List:
		result.braces = &braces{c.operands(x.Elems), x.Fields}
	case *syntax.Member:
		result = c.member(x)
	case *syntax.Cast:
		result = c.cast(x)
	case *syntax.New:
		result = c.allocate(x)
	case *syntax.PackSize:
		pack := c.scope.packNamed(x.Name)
		if pack == nil {
			errorf(x.Pos(), "'%s' is not a pack", x.Name)
		}
		result = c.constant(c.constantOf(c.size, uint64(packSize(pack))))
	case *syntax.Fold:
		result = c.fold(x)
	case *syntax.Requires:
		result = c.requires(x)
	case *syntax.Lambda:
		result = c.lambda(x)
	default:
		errorf(x.Pos(), "expected a value")
	}
	result.pos = x.Pos()
	return result
}

func (c checker) constant(value *Type) operand {
	return operand{typ: value.elem, value: run.Constant(run.Cell{N: value.n})}
}

func (c checker) truth(holds bool) operand {
	return c.constant(c.constantOf(c.boolean, run.Bool(holds).N))
}

func (c checker) name(n *syntax.Name) operand {
	found := c.lookup(n, asAnything)
	switch {
	case found != nil:
		return c.named(n, found)
	case isIntrinsic(n):
		return c.intrinsicValue(n)
	}
	return c.unknownValue(n)
}

// named returns the value of a name, given what that was found to mean.
func (c checker) named(n *syntax.Name, found []entity) operand {
	e := elementOf(found[0])
	if t, ok := e.(*template); ok && n.Last().HasArgs {
		e = c.instance(t, c.arguments(n.Last().Args), n)
	}
	switch e := e.(type) {
	case *variable:
		return c.variable(e, n.Pos())
	case *enumerator:
		value := c.valueOf(e)
		// Within its enum, a case is a plain integer.
		for s := c.scope; s != nil; s = s.parent {
			if s == e.enum.scope {
				return c.constant(c.constantOf(e.enum.typ.elem, value.n))
			}
		}
		return c.constant(value)
	case *function:
		return c.functionValue(overloads{functions: functionsIn(found), args: c.arguments(n.Last().Args), hasArgs: n.Last().HasArgs}, n.Pos())
	case *Type:
		if e.kind == constantKind {
			return c.constant(e)
		}
	}
	errorf(n.Pos(), "'%s' is not a value", n)
	return operand{}
}

// functionValue returns a pointer to the function, if a set has only one.
func (c checker) functionValue(set overloads, pos scan.Pos) operand {
	var single *function
	for _, f := range set.functions {
		if f.head != nil && set.hasArgs {
			var values []*Type
			if !c.substitutes(func() { values = c.spread(f.head.Params, set.args, f.decl) }) {
				continue
			}
			f = c.instantiateFunction(f, values)
		}
		switch {
		case f == nil || f.head != nil || f.takesObject(), single != nil && !c.isSame(c.sign(single), c.sign(f)):
			return operand{overloads: &set, pos: pos}
		case single == nil:
			single = f
		}
	}
	if single == nil {
		return operand{overloads: &set, pos: pos}
	}
	return c.pointerToFunction(single, pos)
}

func (c checker) member(x *syntax.Member) operand {
	object := c.receiver(x)
	found := c.memberOf(object, x.Name)
	if found == nil {
		c.unknownMember(object.typ, x.Name, "field")
	}
	return c.memberValue(object, x.Name, found)
}

func (c checker) memberValue(object operand, n *syntax.Name, found []entity) operand {
	if v, ok := found[0].(*variable); ok && v.storage == inField {
		return c.field(object, v)
	}
	return c.named(n, found)
}

func (c checker) field(object operand, v *variable) operand {
	object = c.upcast(c.materialize(object), v.class)
	x := operand{typ: c.typeOfVariable(v), category: object.category, place: run.Field(object.place, v.index), pos: object.pos}
	if x.typ.isReference() {
		x = x.referent()
	} else if v.decl == nil || !v.decl.Has(syntax.Mutable) {
		x.typ = c.constIf(object.typ, x.typ)
	}
	x.declared = v.typ
	return x
}

// fold expands (xs + ...) and its kin.
func (c checker) fold(x *syntax.Fold) operand {
	var terms []operand
	fromRight, hasPack := false, false
	for _, side := range []*syntax.Expansion{x.Left, x.Right} {
		if side == nil {
			continue
		}
		if size, _ := c.packsOf(side); size < 0 {
			terms = append(terms, c.expression(side.X))
		} else {
			terms, fromRight = append(terms, c.operands([]syntax.Expr{side})...), side == x.Left
			hasPack = true
		}
	}
	switch {
	case !hasPack:
		fatalf(x.Pos(), "there is no pack to expand")
	case len(terms) > 0:
	case x.Op == "&&" || x.Op == "||":
		return c.truth(x.Op == "&&")
	case x.Op == ",":
		return operand{typ: c.void, value: run.Constant(run.Cell{})}
	default:
		errorf(x.Pos(), "the pack is empty")
	}
	for last := len(terms) - 1; last > 0; last = len(terms) - 1 {
		if fromRight {
			terms = append(terms[:last-1], c.binary(x.Op, terms[last-1], terms[last], x.Pos()))
		} else {
			terms[1] = c.binary(x.Op, terms[0], terms[1], x.Pos())
			terms = terms[1:]
		}
	}
	return terms[0]
}

func (c checker) requires(x *syntax.Requires) operand {
	inner := c.unevaluated()
	return c.truth(c.substitutes(func() {
		for _, each := range x.Exprs {
			if n, ok := each.(*syntax.Name); !ok {
				inner.expression(each)
			} else if inner.lookup(n, asAnything) == nil {
				errorf(n.Pos(), "'%s' is not declared", n)
			}
		}
	}))
}
