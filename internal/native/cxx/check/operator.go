package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

func isClass(x operand) bool { return x.typ != nil && x.typ.kind == classKind }
func isEnum(x operand) bool  { return x.typ != nil && x.typ.kind == enumKind }

// overloaded applies an operator that the code declares. ok is false if none takes the operands.
func (c checker) overloaded(op string, operands []operand, pos scan.Pos) (_ operand, ok bool) {
	hasClass := slices.ContainsFunc(operands, isClass)
	if !hasClass && !slices.ContainsFunc(operands, isEnum) {
		return operand{}, false
	}
	name := "operator" + op
	var set overloads
	if isClass(operands[0]) {
		set.functions = slices.Clone(c.methods(operands[0].typ, name))
	}
	if op != "=" && op != "[]" {
		free := functionsIn(c.in(&Scope{namespace: c.scope.home(), unit: c.scope.unit}).unqualified(name, asAnything))
		set.functions = append(set.functions, c.associated(free, name, operands)...)
	}
	m := c.resolve(set, operands, operatorCall)
	switch {
	case m == nil:
		return operand{}, false
	case !slices.ContainsFunc(m.ways, func(way *conversion) bool { return way.rank < userDefined }) && c.hasBuiltin(operands):
		return operand{}, false
	case !hasClass && slices.ContainsFunc(m.ways, func(way *conversion) bool { return way.rank >= userDefined }):
		return operand{}, false
	case c.isVirtual(m.function):
		return c.invokeVirtual(m, pos), true
	}
	return c.invoke(m, pos), true
}

// hasBuiltin reports whether all operands convert to numbers or pointers.
func (c checker) hasBuiltin(operands []operand) bool {
	return !slices.ContainsFunc(operands, func(x operand) bool { return x.typ == nil || c.unevaluated().scalar(x).typ.kind == classKind })
}

func (c checker) unary(x *syntax.Unary) operand {
	switch x.Op {
	case "sizeof":
		return c.constant(c.constantOf(c.size, c.sizeOfOperand(x.X, x.Pos())))
	case "noexcept":
		return c.truth(true)
	case "delete":
		return c.release(c.scalar(c.expression(x.X)))
	case "*":
		// A pointer to an entity is a copy of its cell, which its constructor could not fill.
		if this, ok := x.X.(*syntax.Literal); ok && this.Tokens[0].Is("this") && c.fn.this != nil {
			return *c.fn.this
		}
	}
	return c.unaryOperator(x.Op, c.expression(x.X), x.Postfix, x.Pos())
}

func (c checker) unaryOperator(op string, x operand, postfix bool, pos scan.Pos) operand {
	x.pos = pos
	if op == "&" && (x.overloads != nil || x.category == prvalue && x.typ != nil && x.typ.kind == pointerKind && x.typ.elem.kind == functionKind) {
		return x
	}
	if c.isDynamic(x) && op != "&" && op != "!" {
		if op == "*" { // a script has no pointers and no optionals, only their contents
			return c.library("pdl::present", nil, x)
		}
		return c.deferred([]operand{x}, nil, pos, func(c checker, args []operand) operand { return c.unaryOperator(op, args[0], postfix, pos) })
	}
	operands := []operand{c.resolved(x)}
	if postfix {
		operands = append(operands, c.constant(c.constantOf(c.integer, 0)))
	}
	if op != "&" || isClass(x) && c.methods(x.typ, "operator&") != nil {
		if result, ok := c.overloaded(op, operands, pos); ok {
			return result
		}
	}
	switch op {
	case "!":
		return operand{typ: c.boolean, value: run.Not(c.condition(x))}
	case "&":
		return c.addressOf(c.materialize(x))
	case "++", "--":
		update, one := c.update(op[:1], x, c.constant(c.constantOf(c.integer, 1)), pos)
		if postfix {
			return operand{typ: x.typ.bare, value: update.Postfix(x.place, one)}
		}
		return operand{typ: x.typ, category: lvalue, place: update.Place(x.place, one)}
	}
	if op == "+" && isClass(x) && x.typ.class.plainCall != nil && x.typ.class.plainCall.head == nil {
		return c.converted(x, c.pointerTo(c.typeOfFunction(x.typ.class.plainCall)))
	}
	if op == "*" && isClass(x) && c.scope.unit.Role == Snippet && c.scalar(x).typ.kind != pointerKind {
		return x
	}
	switch x = c.scalar(x); {
	case op == "*" && c.decay(x.typ).kind == pointerKind:
		return c.dereference(x)
	case op == "+" && x.typ.kind == pointerKind:
		return x
	case op == "*" || !x.typ.isNumeric() || op == "~" && !x.typ.isIntegral():
		errorf(pos, "operator %s does not apply to %s", op, x.describe())
	}
	t := c.promote(x.typ)
	value := c.implicit(x, t)
	switch {
	case op == "~":
		value = run.Apply(run.Arithmetic("^", t.number, pos), value, run.Constant(run.Cell{N: t.number.Wrap(^uint64(0))}))
	case op == "-" && t.kind == floatKind:
		value = run.NegateFloat(value)
	case op == "-":
		value = run.Apply(run.Arithmetic("-", t.number, pos), run.Constant(run.Cell{}), value)
	}
	return operand{typ: t, value: value}
}

func (c checker) dereference(pointer operand) operand {
	x := operand{typ: c.decay(pointer.typ).elem, category: lvalue, pos: pointer.pos}
	switch {
	case x.typ.kind == functionKind:
		return pointer
	case x.typ.kind == voidKind:
		errorf(x.pos, "a 'void *' is dereferenced")
	case c.isEntity(x.typ):
		x.place = run.DereferenceEntity(c.load(pointer), x.pos)
	default:
		x.place = run.Dereference(c.load(pointer), x.pos)
	}
	return x
}

func (c checker) addressOf(x operand) operand {
	pointer := operand{typ: c.pointerTo(x.typ), value: run.Refer(x.place), pos: x.pos}
	if c.isEntity(x.typ) {
		pointer.value = run.Load(x.place)
	}
	return pointer
}

func (c checker) binary(op string, x, y operand, pos scan.Pos) operand {
	switch {
	case op == "=":
		return c.assign(x, y, pos)
	case op == ",":
		if y = c.resolved(y); y.category == prvalue {
			y.value = run.Then(c.discard(x), y.value)
		} else {
			y.place = run.Referent(run.Then(c.discard(x), run.Refer(y.place)))
		}
		return operand{typ: y.typ, category: y.category, value: y.value, place: y.place}
	case op == "&&" || op == "||":
		if !isClass(x) || c.isDynamic(x) || c.methods(x.typ, "operator"+op) == nil {
			return c.logical(op, x, y)
		}
	case c.isDynamic(x) || c.isDynamic(y):
		return c.dynamicBinary(op, x, y, pos)
	}
	if result, ok := c.overloaded(op, []operand{x, y}, pos); ok {
		return result
	}
	if x.typ == nil || y.typ == nil {
		errorf(pos, "operator %s does not apply to %s and %s", op, x.describe(), y.describe())
	}
	if syntax.IsAssignment(op) {
		update, value := c.update(op[:len(op)-1], x, c.scalar(y), pos)
		return operand{typ: x.typ, category: lvalue, place: update.Place(x.place, value)}
	}
	left, right := c.scalar(x), c.scalar(y)
	if op == "[]" {
		if pointer, ok := c.builtinBinary("+", left, right, pos); ok && pointer.typ.kind == pointerKind {
			pointer.pos = pos
			return c.dereference(pointer)
		}
	} else if result, ok := c.builtinBinary(op, left, right, pos); ok {
		return result
	}
	errorf(pos, "operator %s does not apply to %s and %s", op, x.describe(), y.describe())
	return operand{}
}

func (c checker) logical(op string, x, y operand) operand {
	left, right := c.condition(x), c.condition(y)
	if op == "&&" {
		return operand{typ: c.boolean, value: run.Choose(left, right, run.Constant(run.Bool(false)))}
	}
	return operand{typ: c.boolean, value: run.Choose(left, run.Constant(run.Bool(true)), right)}
}

func isComparison(op string) bool {
	return scan.Precedence(op) == scan.Precedence("==") || scan.Precedence(op) == scan.Precedence("<")
}

// builtinBinary applies an operator to numbers, enums or pointers.
func (c checker) builtinBinary(op string, x, y operand, pos scan.Pos) (_ operand, ok bool) {
	a, b := c.decay(x.typ), c.decay(y.typ)
	switch {
	case a.isNumeric() && b.isNumeric():
		t, by := c.commonNumber(a, b), c.commonNumber(a, b)
		if op == "<<" || op == ">>" {
			t, by = c.promote(a), c.promote(b)
		}
		operator := run.Arithmetic(op, t.number, pos)
		if operator == nil || by.kind != t.kind {
			return operand{}, false
		}
		result := operand{typ: t, value: run.Apply(operator, c.implicit(x, t), c.implicit(y, by))}
		if isComparison(op) {
			result.typ = c.boolean
		}
		return result, true
	case a == b && a.kind == enumKind && isComparison(op):
		return operand{typ: c.boolean, value: run.Apply(run.Arithmetic(op, a.number, pos), c.load(x), c.load(y))}, true
	case a.kind == pointerKind && b.isIntegral() && (op == "+" || op == "-"):
		return operand{typ: a, value: run.Apply(run.Advance(op == "-"), c.load(x), c.implicit(y, c.long))}, true
	case b.kind == pointerKind && a.isIntegral() && op == "+":
		return c.builtinBinary(op, y, x, pos)
	case op != "-" && !isComparison(op):
		return operand{}, false
	}
	t := c.commonPointer(x, y)
	if t == nil {
		return operand{}, false
	}
	left, right := c.implicit(x, t), c.implicit(y, t)
	switch op {
	case "-":
		return operand{typ: c.long, value: run.Apply(run.Distance(pos), left, right)}, true
	case "==":
		return operand{typ: c.boolean, value: run.Apply(run.SamePointer, left, right)}, true
	case "!=":
		return operand{typ: c.boolean, value: run.Not(run.Apply(run.SamePointer, left, right))}, true
	default:
		order := run.Apply(c.addresses.Compare(pos), left, right)
		return operand{typ: c.boolean, value: run.Apply(run.Arithmetic(op, c.long.number, pos), order, run.Constant(run.Cell{}))}, true
	}
}

// commonPointer returns the type of pointer that both x and y convert to, or nil.
func (c checker) commonPointer(x, y operand) *Type {
	for _, t := range []*Type{c.decay(x.typ), c.decay(y.typ)} {
		if t.kind != pointerKind && t.kind != nullKind {
			continue
		}
		for range 2 {
			if c.conversion(x, t, standardOnly) != nil && c.conversion(y, t, standardOnly) != nil {
				return t
			}
			if t.kind == pointerKind {
				t = c.pointerTo(c.constOf(t.elem))
			}
		}
	}
	return nil
}

// update returns the update x op= y, and y as that takes it.
func (c checker) update(op string, x, y operand, pos scan.Pos) (run.Update, run.Expr) {
	if x.category == prvalue || x.typ.isConst {
		errorf(pos, "%s cannot be changed here", x.describe())
	}
	if x.typ.kind == pointerKind && y.typ.isIntegral() && (op == "+" || op == "-") {
		return run.Update{Op: run.Advance(op == "-"), Pos: pos}, c.implicit(y, c.long)
	}
	if x.typ.isNumeric() && y.typ.isNumeric() {
		t, by := c.commonNumber(x.typ, y.typ), c.commonNumber(x.typ, y.typ)
		if op == "<<" || op == ">>" {
			t, by = c.promote(x.typ), c.promote(y.typ)
		}
		if operator := run.Arithmetic(op, t.number, pos); operator != nil {
			return run.Update{Op: operator, Stored: x.typ.number, Wide: t.number, Pos: pos}, c.implicit(y, by)
		}
	}
	errorf(pos, "operator %s= does not apply to %s and %s", op, x.describe(), y.describe())
	return run.Update{}, nil
}

func (c checker) assign(x, y operand, pos scan.Pos) operand {
	x = c.resolved(x)
	switch t := x.typ; {
	case t.kind == arrayKind && y.typ != nil && y.typ.kind == arrayKind: // only a member of a class is assigned so
		return operand{typ: t, category: lvalue, place: run.Store(x.place, c.copyOf(y))}
	case t.kind != classKind && (x.category == prvalue || t.isConst):
		errorf(pos, "%s cannot be changed here", x.describe())
	case t.kind != classKind:
	case !c.isTrivial(t) || c.destructorOf(t) != nil || slices.ContainsFunc(c.methods(t, "operator="), func(f *function) bool { return f.decl != nil }):
		if c.isDynamic(y) {
			y = c.converted(y, t.bare)
		}
		result, ok := c.overloaded("=", []operand{x, y}, pos)
		if !ok {
			errorf(pos, "cannot assign %s to '%s'", y.describe(), t)
		}
		return result
	case t.class.held == asNothing:
		return operand{typ: t, category: lvalue, place: run.Referent(run.Then(c.implicit(y, t), run.Refer(c.materialize(x).place)))}
	}
	return operand{typ: x.typ, category: lvalue, place: run.Store(c.materialize(x).place, c.implicit(y, x.typ))}
}

func (c checker) conditional(x *syntax.Conditional) operand {
	test := c.condition(c.expression(x.If))
	yes, no := c.resolved(c.expression(x.Then)), c.resolved(c.expression(x.Else))
	if yes.category == no.category && yes.category != prvalue && yes.typ.bare == no.typ.bare {
		return operand{typ: c.constIf(no.typ, yes.typ), category: yes.category, place: run.Referent(run.Choose(test, run.Refer(yes.place), run.Refer(no.place)))}
	}
	t := c.commonType(yes, no)
	if t.kind == voidKind {
		return operand{typ: t, value: run.Choose(test, c.discard(yes), c.discard(no))}
	}
	return operand{typ: t, value: run.Choose(test, c.implicit(yes, t), c.implicit(no, t))}
}

// commonType returns the type of a ?: whose branches are x and y.
func (c checker) commonType(x, y operand) *Type {
	a, b := c.decay(x.typ), c.decay(y.typ)
	switch {
	case a == b:
		return a
	case c.isDynamic(x) || c.isDynamic(y):
		return c.dynamic()
	case c.derives(a, b):
		return b
	case c.derives(b, a):
		return a
	case a.kind == classKind || b.kind == classKind:
		toB, toA := c.conversion(x, b, implicitly), c.conversion(y, a, implicitly)
		if toA != nil && (toB == nil || a.kind == classKind) {
			return a
		} else if toB != nil {
			return b
		} else if c.scope.unit.Role == Snippet {
			return c.dynamic()
		}
	case a.isNumeric() && b.isNumeric():
		return c.commonNumber(a, b)
	default:
		if t := c.commonPointer(x, y); t != nil {
			return t
		}
	}
	errorf(x.pos, "the branches have no common type: %s and %s", x.describe(), y.describe())
	return nil
}
