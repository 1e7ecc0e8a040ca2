package check

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// What a script gives has the type pdl::dynamic. An operation on such a value is checked when it
// runs, with the value's own type, and the result of that is kept for the next value of its shape.

// A Boxed is an object of C++ that a script can only pass on, or call the methods of.
type Boxed struct {
	Type *Type
	Cell *run.Cell
}

// A Shape is what the checker must know of a script's value.
type Shape struct {
	Type *Type
	// Opaque says that the type only stands for the value, as for a list, whose elements decide where it converts.
	Opaque bool
}

// A witness is the value of an operand, where code is checked while it runs.
type witness struct {
	object      run.Cell
	original    *operand // of type dynamic
	description func() string
	isOpaque    bool
}

func (p *Program) dynamic() *Type {
	if p.dynamicType == nil {
		p.dynamicType = p.Named("pdl::dynamic")
	}
	return p.dynamicType
}

func (c checker) isDynamic(x operand) bool { return isClass(x) && x.typ.bare == c.dynamic() }

// boxing converts anything to a dynamic.
func (c checker) boxing(x operand, how latitude) *conversion {
	if how == standardOnly || x.overloads != nil {
		return nil
	}
	return &conversion{rank: userDefined, code: func() run.Expr {
		switch {
		case x.braces != nil:
			return c.boxAll(x.braces.elems, x.pos).value
		case x.typ.kind == voidKind:
			return run.Then(x.value, run.Constant(run.Cell{}))
		case x.typ.kind == boolKind:
			value := c.load(x)
			return func(f *run.Frame) run.Cell { return run.Cell{P: value(f).N != 0} }
		}
		return c.library("pdl::box", nil, x).value
	}}
}

// boxAll gives a script's list.
func (c checker) boxAll(elems []operand, pos scan.Pos) operand {
	return c.library("pdl::listOf", nil, operand{braces: &braces{elems: elems}, pos: pos})
}

// unboxing converts a dynamic to anything.
func (c checker) unboxing(x operand, to *Type, how latitude) *conversion {
	if how == standardOnly || to.kind == voidKind {
		return nil
	}
	return &conversion{rank: loose, code: func() run.Expr {
		if to.kind == boolKind {
			return c.library("pdl::truth", nil, x).value
		}
		result := c.deferred([]operand{x}, to, x.pos, func(_ checker, args []operand) operand { return args[0] })
		if to.isReference() {
			return run.Refer(result.place)
		}
		return result.value
	}}
}

// looseConversion makes a conversion that C++ lacks, if the value allows it: see pdl::holds.
func (c checker) looseConversion(x operand, to *Type) *conversion {
	target, original := to.referent().bare, *x.witness.original
	byPointer := to.kind == lvalueKind && !to.elem.isConst || c.isEntity(target)
	if byPointer {
		target = c.pointerTo(target)
	}
	probe := checker{c.Program, c.prelude, &body{}}
	known := operand{typ: c.dynamic(), value: run.Constant(x.witness.object), pos: x.pos}
	if byPointer && x.witness.object.P == nil || probe.execute(probe.library("pdl::holds", []*Type{target}, known).value, syntax.At(x.pos)).N == 0 {
		return nil
	}
	return &conversion{rank: loose, code: func() run.Expr {
		value := c.library("pdl::unbox", []*Type{target}, original)
		if byPointer {
			value = c.dereference(value)
		}
		return c.implicit(value, to)
	}}
}

// A dispatcher checks an operation for each shape of its dynamic operands.
type dispatcher struct {
	checker
	operands []operand // without their code
	result   *Type
	apply    func(checker, []operand) operand
	stubs    sync.Map // of string to *run.Func
}

// deferred puts off an operation until its dynamic operands have values. If result is nil, that is dynamic too.
func (c checker) deferred(operands []operand, result *Type, pos scan.Pos, apply func(checker, []operand) operand) operand {
	if result == nil {
		result = c.dynamic()
	}
	d := &dispatcher{checker: c, operands: slices.Clone(operands), result: result, apply: apply}
	args := make([]run.Expr, len(operands))
	for i, x := range operands {
		if x.braces != nil && len(x.braces.elems) > 0 {
			x = c.boxAll(x.braces.elems, x.pos)
			d.operands[i] = x
		}
		switch {
		case x.typ == nil: // overloads, or {}
			args[i] = run.Constant(run.Cell{})
		case c.isDynamic(x):
			args[i] = c.load(x)
		default:
			args[i] = run.Refer(c.materialize(x).place)
		}
	}
	return operand{pos: pos}.result(result, run.Dispatch(&run.Site{Pos: pos}, d.pick, args))
}

func (d *dispatcher) pick(t *run.Thread, args []run.Cell) *run.Func {
	var key strings.Builder
	for i, x := range d.operands {
		if x.typ != nil && x.typ.bare == d.dynamicType {
			key.WriteString(d.host.ShapeKey(args[i]))
			key.WriteByte(';')
		}
	}
	if stub, ok := d.stubs.Load(key.String()); ok {
		return stub.(*run.Func)
	}
	stub := &run.Func{}
	d.lockedOrFail(t, func() { d.compile(stub, args) })
	d.stubs.Store(key.String(), stub)
	return stub
}

func (d *dispatcher) compile(stub *run.Func, args []run.Cell) {
	c := checker{d.Program, d.scope, &body{slots: len(args)}}
	defer c.descend(scan.Pos{})()
	operands := make([]operand, len(args))
	for i, x := range d.operands {
		switch {
		case x.typ == nil:
			operands[i] = x
		case c.isDynamic(x):
			operands[i] = c.witnessed(operand{typ: x.typ.bare, category: lvalue, place: run.Slot(i), pos: x.pos}, args[i])
		default:
			operands[i] = operand{typ: x.typ, category: x.category, place: run.ReferentAt(run.Slot(i)), pos: x.pos, isNull: x.isNull}
			if x.category == prvalue {
				operands[i].category = xvalue
			}
		}
	}
	code := c.fullExpression(func() run.Expr {
		x := d.apply(c, operands)
		if d.result.kind == voidKind {
			return c.discard(x)
		}
		return c.implicit(x, d.result)
	})
	stub.Define(c.fn.slots, run.Return(code))
}

// witnessed returns x, a dynamic, as an operand of the type that its value has.
func (c checker) witnessed(x operand, object run.Cell) operand {
	shape, description := c.host.Shape(object)
	typed := operand{typ: shape.Type, category: lvalue, place: x.place, pos: x.pos}
	if _, ok := object.P.(*Boxed); ok {
		box := run.Load(x.place)
		typed.place = run.Referent(func(f *run.Frame) run.Cell { return run.Cell{P: box(f).P.(*Boxed).Cell} })
	} else if shape.Type.kind != classKind && !(shape.Type.kind == pointerKind && c.isEntity(shape.Type.elem)) && shape.Type.kind != nullKind {
		typed = c.library("pdl::unbox", []*Type{shape.Type}, x)
	}
	typed.witness = &witness{object, &x, description, shape.Opaque}
	return typed
}

// callWithDynamic makes a call that has a dynamic operand. ok is false if that needs no waiting for its value.
func (c checker) callWithDynamic(set overloads, operands []operand, how form, virtual bool, pos scan.Pos) (_ operand, ok bool) {
	var result *Type
	switch f := set.functions[0]; {
	case f.isLibrary() && f.name == "convertsTo":
		return c.deferred(operands, c.boolean, pos, func(c checker, args []operand) operand {
			return c.truth(c.conversion(args[0], set.args[0], implicitly) != nil)
		}), true
	case f.isLibrary() && f.name == "withOwnType":
		result = set.args[0]
	default:
		count := len(operands)
		if how == methodCall {
			count--
		}
		fitting := slices.DeleteFunc(slices.Clone(set.functions), func(f *function) bool { return f.decl != nil && !mayTake(f.decl.Signature, count) })
		m := c.resolve(set, operands, how)
		if m != nil && (len(fitting) == 1 && m.function.origin == nil || !slices.ContainsFunc(m.ways, func(way *conversion) bool { return way.rank >= userDefined })) {
			return operand{}, false
		}
		if len(fitting) == 0 {
			return operand{}, false
		}
		result = c.sharedResult(fitting)
	}
	return c.deferred(operands, result, pos, func(c checker, args []operand) operand {
		return c.callOverloads(set, args, how, virtual, pos)
	}), true
}

// sharedResult returns the type that all functions return, or nil.
func (c checker) sharedResult(functions []*function) (shared *Type) {
	for _, f := range functions {
		if f.head != nil || f.decl != nil && hasAuto(f.decl.Signature.Result) || shared != nil && c.resultOf(f) != shared {
			return nil
		}
		shared = c.resultOf(f)
	}
	return shared
}

func (c checker) dynamicBinary(op string, x, y operand, pos scan.Pos) operand {
	if syntax.IsAssignment(op) && c.isDynamic(x) {
		return c.assign(x, c.dynamicBinary(op[:len(op)-1], x, y, pos), pos)
	}
	var result *Type
	if isComparison(op) {
		result = c.boolean
	}
	return c.deferred([]operand{x, y}, result, pos, func(c checker, args []operand) operand { return c.witnessedBinary(op, args[0], args[1], pos) })
}

// witnessedBinary is binary, where null differs from all else, and lists are equal if their elements are.
func (c checker) witnessedBinary(op string, x, y operand, pos scan.Pos) operand {
	isList := func(x operand) bool { return x.witness != nil && x.witness.isOpaque }
	isNull := func(x operand) bool { return x.witness != nil && x.witness.object.P == nil }
	if (op == "==" || op == "!=") && (isList(x) || isList(y) || isNull(x) || isNull(y)) {
		equal := c.library("pdl::equal", nil, c.converted(x, c.dynamic()), c.converted(y, c.dynamic()))
		if op == "!=" {
			equal.value = run.Not(equal.value)
		}
		return equal
	}
	return c.binary(op, x, y, pos)
}

// callDynamicMethod calls a method of an object whose class is known only when the code runs.
func (c checker) callDynamicMethod(object operand, n *syntax.Name, templateArgs []*Type, args []operand, list *syntax.List) operand {
	name := n.Last().Text
	helper := c.host.Helper(name)
	if report := c.scope.unit.report; report != nil && helper == nil && !c.mayHaveMethod(nil, name) {
		return c.lack(n, Lack{Reason: fmt.Sprintf("unknown method '%s'", name), Function: name, IsMethod: true, Args: list, near: c.nearMethods(nil)})
	}
	return c.deferred(append([]operand{object}, args...), nil, n.Pos(), func(c checker, operands []operand) operand {
		return c.callWitnessedMethod(operands[0], n, templateArgs, operands[1:], helper)
	})
}

// callWitnessedMethod calls a method of a script's value, which needs no -> and no value().
func (c checker) callWitnessedMethod(object operand, n *syntax.Name, templateArgs []*Type, args []operand, helper Helper) operand {
	name := n.Last().Text
	var declared []overloads
	for _, receiver := range c.receivers(object) {
		set := overloads{functions: c.methods(receiver.typ, name), args: templateArgs, hasArgs: n.Last().HasArgs}
		// To a script, the getName of a function is that of any op.
		if set.functions == nil || c.scope.unit == c.scripts.unit && name == "getName" && set.functions[0].class.name == "SymbolOpInterface" {
			continue
		}
		operands := append([]operand{receiver}, args...)
		if c.resolve(set, operands, methodCall) != nil {
			return c.callOverloads(set, operands, methodCall, true, n.Pos())
		}
		declared = append(declared, set)
	}
	switch {
	case declared != nil:
		c.noOverload(declared[0], args, n.Pos())
	case helper != nil:
		return c.callHelper(helper, append([]operand{object}, args...), n.Pos())
	case name == "has_value" || name == "value" || name == "value_or":
		return c.library("pdl::"+name, nil, append([]operand{*object.witness.original}, args...)...)
	case object.typ.kind == nullKind:
		errorf(n.Pos(), "'%s' is called on null", name)
	}
	errorf(n.Pos(), "%s has no method '%s'%s", object.describe(), name, suggest(name, c.MethodNames(object.typ)))
	return operand{}
}

// receivers returns an object, and what it points to.
func (c checker) receivers(object operand) []operand {
	switch arrows := c.methods(object.typ, "operator->"); {
	case object.typ.kind == pointerKind && object.typ.elem.kind == classKind:
		return []operand{c.dereference(object)}
	case arrows != nil:
		return append([]operand{object}, c.receivers(c.callOverloads(overloads{functions: arrows}, []operand{object}, methodCall, true, object.pos))...)
	}
	return []operand{object}
}
