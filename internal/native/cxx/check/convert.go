package check

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A rank orders conversions, from the best.
type rank uint8

const (
	exact rank = iota
	promoted
	converted
	userDefined
	loose // only a script's value takes it
	ellipsis
)

// A conversion is the way from an operand to the type of a parameter.
type conversion struct {
	rank rank
	via  *function // of a user-defined one
	// The rest decides among those of one rank, and if user-defined, one function.
	second    rank
	distance  int  // to a base
	toBool    bool // from a pointer
	toList    bool // a std::initializer_list
	reference *Type
	addsConst bool

	// code gives the value, or the reference. It is called only for the function that is chosen.
	code func() run.Expr
}

// compare returns a negative number if a is better, and 0 if neither is.
func (a *conversion) compare(b *conversion) int {
	if a.toList != b.toList && a.rank <= userDefined && b.rank <= userDefined {
		return order(b.toList, a.toList)
	}
	if a.rank != b.rank || a.via != b.via {
		return cmp.Compare(a.rank, b.rank)
	}
	if by := cmp.Or(cmp.Compare(a.second, b.second), order(a.toBool, b.toBool)); by != 0 {
		return by
	}
	if a.distance > 0 && b.distance > 0 && a.distance != b.distance {
		return cmp.Compare(a.distance, b.distance)
	}
	if a.reference == nil || b.reference == nil {
		return order(a.reference == nil && a.addsConst, b.reference == nil && b.addsConst)
	}
	if a.reference.kind != b.reference.kind {
		return order(a.reference.kind == lvalueKind, b.reference.kind == lvalueKind)
	}
	if a.reference.elem.bare == b.reference.elem.bare {
		return order(a.reference.elem.isConst, b.reference.elem.isConst)
	}
	return 0
}

// order puts false before true.
func order(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// A latitude says which conversions are allowed.
type latitude uint8

const (
	standardOnly latitude = iota
	implicitly
	explicitly // by explicit conversion functions too
)

// conversion returns the way from x to a type, or nil.
func (c checker) conversion(x operand, to *Type, how latitude) *conversion {
	if x.witness != nil && to.referent().bare == c.dynamic() {
		x = *x.witness.original
	}
	var way *conversion
	switch {
	case x.witness != nil && x.witness.isOpaque && to.referent().bare != x.typ.bare:
	case to.isReference():
		way = c.binding(x, to, how)
	default:
		way = c.valueConversion(x, to.bare, how)
	}
	if way == nil && x.witness != nil && how != standardOnly {
		return c.looseConversion(x, to)
	}
	return way
}

func (c checker) valueConversion(x operand, to *Type, how latitude) *conversion {
	switch {
	case to.kind == classKind && to == c.dynamic() && (x.typ == nil || x.typ.bare != to):
		return c.boxing(x, how)
	case x.braces != nil:
		return c.listConversion(x, to, how)
	case x.overloads != nil:
		return c.functionConversion(x, to)
	case c.isDynamic(x) && to != c.dynamic():
		return c.unboxing(x, to, how)
	case to.kind == classKind && c.derives(x.typ, to):
		way := &conversion{distance: c.distance(x.typ.class, to.class), code: func() run.Expr { return c.sliced(x, to) }}
		if way.distance > 0 {
			way.rank = converted
		}
		return way
	case to.kind != classKind && x.typ.kind != classKind:
		return c.standardConversion(x, to)
	case how == standardOnly:
		return nil
	}
	return c.userConversion(x, to, how)
}

// sliced gives a copy of the part of x that is of a class.
func (c checker) sliced(x operand, to *Type) run.Expr {
	if x.category == prvalue && (x.typ.bare == to || c.isTrivial(x.typ) && c.destructorOf(x.typ) == nil) {
		return x.value
	}
	return c.copyOf(c.upcast(c.materialize(x), to.class))
}

// standardConversion converts between types that are no classes.
func (c checker) standardConversion(x operand, to *Type) *conversion {
	from := c.decay(x.typ)
	way := conversion{rank: converted}
	switch {
	case from == to && to.kind != voidKind:
		way.rank = exact
	case from.isNumeric() && to.isNumeric() && to.kind != enumKind:
		if to == c.promote(from) || from == c.float && to == c.double || from.kind == enumKind && to == from.elem {
			way.rank = promoted
		}
		way.code = func() run.Expr { return run.Convert(c.load(x), from.number, to.number, x.pos) }
	case from.kind == pointerKind && to.kind == boolKind:
		way.toBool, way.code = true, func() run.Expr { return run.IsSet(c.load(x)) }
	case (from.kind == nullKind || x.isNull) && (to.kind == pointerKind || to.kind == nullKind):
	case from.kind != pointerKind || to.kind != pointerKind || from.elem.isConst && !to.elem.isConst && from.elem.bare != c.char:
		return nil
	case from.elem.bare == to.elem.bare:
		way.rank, way.addsConst = exact, true
	case to.elem.kind == voidKind:
		way.distance = 1 << 20
	case c.derives(from.elem, to.elem):
		way.distance = c.distance(from.elem.class, to.elem.class)
		if c.complete(from.elem.class).held == asObject { // or else the base is the same cell, and may be in an array
			way.code = func() run.Expr {
				return c.castPointer(x, func(object operand) operand { return c.upcast(object, to.elem.class) })
			}
		}
	default:
		return nil
	}
	if way.code == nil {
		way.code = func() run.Expr { return c.load(x) }
	}
	return new(way)
}

// castPointer gives a pointer to what cast makes of the object that x points to, or null.
func (c checker) castPointer(x operand, cast func(operand) operand) run.Expr {
	slot := c.fn.newSlot()
	pointer := operand{typ: c.decay(x.typ), value: run.Load(run.Slot(slot)), pos: x.pos}
	return run.Choose(run.IsSet(run.Load(run.Temporary(slot, c.load(x), nil))),
		c.addressOf(cast(c.dereference(pointer))).value, run.Constant(run.Cell{}))
}

// userConversion converts by a constructor of to, or by a conversion function of x.
func (c checker) userConversion(x operand, to *Type, how latitude) *conversion {
	defer c.descend(x.pos)()
	var byConstructor *match
	if to.kind == classKind && c.complete(to.class).progress == finished {
		c.declareSpecials(to.class)
		byConstructor = c.resolve(overloads{functions: to.class.constructors, implicitOnly: true, nested: true}, []operand{x}, freeCall)
	}
	// A conversion function sees the object as it is, so only an exact constructor can tie with it.
	if byFunction := c.converterTo(x, to, how); byFunction != nil && (byConstructor == nil || byConstructor.ways[0].rank > exact) {
		return byFunction
	}
	if byConstructor == nil {
		return nil
	}
	return &conversion{rank: userDefined, via: byConstructor.function, code: func() run.Expr { return c.constructed(to.class, byConstructor, x.pos) }}
}

// converterTo returns the best conversion of x by one of its conversion functions, or nil.
func (c checker) converterTo(x operand, to *Type, how latitude) (best *conversion) {
	if x.typ == nil || x.typ.kind != classKind {
		return nil
	}
	if x.typ.class.isClosure {
		return c.closureConversion(x, to)
	}
	var bestObject *conversion
	for _, f := range c.converters(x.typ.class) {
		if f.has(syntax.Explicit) && how != explicitly {
			continue
		}
		if f = c.converterInstance(f, to); f == nil {
			continue
		}
		object := c.objectConversion(x, f)
		result := operand{pos: x.pos}.ofType(c.resultOf(f))
		if object == nil || f.has(syntax.Explicit) && result.typ.bare != to.referent().bare {
			continue
		}
		rest := c.conversion(result, to, standardOnly)
		if rest == nil || to.kind == lvalueKind && !to.elem.isConst && result.category != lvalue {
			continue
		}
		way := &conversion{rank: userDefined, via: f, second: rest.rank, distance: rest.distance, reference: rest.reference, code: func() run.Expr {
			return c.conversion(c.invoke(&match{function: f, ways: []*conversion{object}, hasObject: true}, x.pos), to, standardOnly).code()
		}}
		if best == nil || cmp.Or(cmp.Compare(way.second, best.second), cmp.Compare(way.distance, best.distance), object.compare(bestObject)) < 0 {
			best, bestObject = way, object
		}
	}
	return best
}

// converterInstance returns a conversion function, or if that is a template, its instance that gives to. It may return nil.
func (c checker) converterInstance(f *function, to *Type) *function {
	if f.head == nil {
		if !c.isEnabled(f) {
			return nil
		}
		return c.sign(f)
	}
	d, pattern := c.newDeduction(f.scope, f.head.Params), f.decl.Signature.Result
	if reference, ok := pattern.(*syntax.Reference); ok {
		pattern = reference.Elem
	}
	if !d.match(pattern, to.referent().bare, false) {
		return nil
	}
	return c.instantiateFunction(f, d.values)
}

// binding binds a reference.
func (c checker) binding(x operand, to *Type, how latitude) *conversion {
	target := to.elem
	takesTemporary := to.kind == rvalueKind || target.isConst || target.kind == arrayKind && target.elem.isConst
	if x.typ != nil && (x.typ.bare == target.bare || c.constOf(x.typ) == target || c.derives(x.typ, target)) {
		if x.typ.isConst && !target.isConst && x.category != prvalue || x.category == lvalue && to.kind == rvalueKind || x.category != lvalue && !takesTemporary {
			return nil
		}
		way := &conversion{reference: to, code: func() run.Expr {
			if target.kind != classKind {
				return run.Refer(c.materialize(x).place)
			}
			return run.Refer(c.upcast(c.materialize(x), target.class).place)
		}}
		if target.kind == classKind && x.typ.class != target.class {
			way.rank, way.distance = converted, c.distance(x.typ.class, target.class)
		}
		return way
	}
	if !takesTemporary {
		if c.isDynamic(x) {
			return c.unboxing(x, to, how)
		} else if how == standardOnly {
			return nil
		}
		return c.converterTo(x, to, how)
	}
	way := c.valueConversion(x, target.bare, how)
	if way != nil {
		value := way.code
		way.reference, way.addsConst = to, false
		way.code = func() run.Expr {
			return run.Refer(c.materialize(operand{typ: target.bare, value: value(), pos: x.pos}).place)
		}
	}
	return way
}

// functionConversion picks the overload that a pointer to a function takes.
func (c checker) functionConversion(x operand, to *Type) *conversion {
	if to.kind != pointerKind || to.elem.kind != functionKind {
		return nil
	}
	args := make([]operand, len(to.elem.list))
	for i, t := range to.elem.list {
		args[i] = operand{pos: x.pos}.ofType(t)
	}
	m := c.resolve(*x.overloads, args, freeCall)
	if m == nil || c.typeOfFunction(m.function) != to.elem {
		return nil
	}
	return &conversion{code: func() run.Expr { return c.pointerToFunction(m.function, x.pos).value }}
}

// implicit gives x as a variable or a parameter of a type takes it.
func (c checker) implicit(x operand, to *Type) run.Expr {
	way := c.conversion(x, to, implicitly)
	if way == nil {
		errorf(x.pos, "cannot convert %s to '%s'", x.describe(), to)
	}
	return way.code()
}

// converted is implicit as an operand.
func (c checker) converted(x operand, to *Type) operand {
	return x.result(to, c.implicit(x, to))
}

// condition gives x as a bool.
func (c checker) condition(x operand) run.Expr {
	if x.typ != nil && x.typ.kind == nullKind {
		return run.Then(c.load(x), run.Constant(run.Cell{}))
	}
	way := c.conversion(x, c.boolean, explicitly)
	if way == nil {
		errorf(x.pos, "%s is no condition", x.describe())
	}
	return way.code()
}

// scalar returns x, or if that is of a class with a conversion to a number or a pointer, the result of that.
func (c checker) scalar(x operand) operand {
	if x = c.resolved(x); x.typ.kind != classKind {
		return x
	}
	for _, f := range c.converters(x.typ.class) {
		if f.head == nil && !f.has(syntax.Explicit) && c.resultOf(f).referent().isScalar() {
			return c.converted(x, c.resultOf(f).referent().bare)
		}
	}
	return x
}
