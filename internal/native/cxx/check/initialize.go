package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// initializer gives the value of a variable or a field of type t, from its declaration.
func (c checker) initializer(t *Type, decl *syntax.Var) run.Expr {
	switch {
	case decl.Init == nil:
		return c.defaultValue(t, decl.Pos())
	case decl.Direct:
		return c.directValue(t, decl.Init.(*syntax.List))
	}
	return c.implicit(c.expression(decl.Init), t)
}

// directValue gives the value of T x(args) or T x{args}.
func (c checker) directValue(t *Type, args *syntax.List) run.Expr {
	return c.directFrom(t, c.operands(args.Elems), args)
}

func (c checker) directFrom(t *Type, elems []operand, args *syntax.List) run.Expr {
	switch {
	case args.Fields != nil:
		return c.implicit(operand{braces: &braces{elems, args.Fields}, pos: args.Pos()}, t)
	case t.isReference() && len(elems) == 1:
		return c.implicit(elems[0], t)
	}
	return c.construct(t, elems, args.Braced, args.Pos()).value
}

// defaultValue gives the value of T x;
func (c checker) defaultValue(t *Type, pos scan.Pos) run.Expr {
	switch t.kind {
	case arrayKind:
		return run.NewArray(int(t.n), nil, c.defaultValue(t.elem, pos))
	case classKind:
		return c.construct(t, nil, false, pos).value
	}
	return run.Constant(run.Unset())
}

// construct evaluates T(args) or T{args}.
func (c checker) construct(t *Type, args []operand, braced bool, pos scan.Pos) operand {
	result := operand{typ: t.bare, pos: pos}
	if t.kind == classKind {
		c.requireDefined(t.class, pos)
		c.declareSpecials(t.class)
	}
	isCopy := len(args) == 1 && args[0].typ != nil && c.derives(args[0].typ, t)
	switch k := t.class; {
	case t.isReference() && len(args) == 1:
		return c.staticCast(args[0], t)
	case t.kind == voidKind:
		result.value = run.Constant(run.Cell{})
	case t.kind != classKind && len(args) == 0 && t.kind != arrayKind:
		result.value = run.Constant(run.Cell{})
	case t.kind != classKind && t.kind != arrayKind && len(args) == 1:
		return c.staticCast(args[0], t)
	case t.kind != classKind, braced && !isCopy && c.isAggregate(k):
		result.value = c.implicit(operand{braces: &braces{elems: args}, pos: pos}, t)
	case isCopy && (!braced || c.listConstructor(k, args) == nil):
		result.value = c.sliced(args[0], t.bare)
	case len(args) == 0 && k.held != asObject && c.isPlain(k):
		result.value = run.Constant(run.Cell{})
	case slices.ContainsFunc(args, c.isDynamic) && t.bare != c.dynamic():
		return c.deferred(args, t.bare, pos, func(c checker, args []operand) operand { return c.construct(t, args, braced, pos) })
	default:
		if len(args) == 1 && (!braced || c.listConstructor(k, args) == nil) {
			// If no constructor takes the argument, that may have a conversion function to the class.
			if c.resolve(overloads{functions: k.constructors, nested: true}, args, freeCall) == nil {
				if way := c.conversion(args[0], t, explicitly); way != nil && (way.via == nil || way.via.name == syntax.Conversion) {
					result.value = way.code()
					break
				}
			}
		}
		result.value = c.constructed(k, c.pickConstructor(k, args, braced, true, pos), pos)
	}
	return result
}

// isPlain reports whether the default of a class that is no object is the zero cell.
func (p *Program) isPlain(k *class) bool {
	p.declareSpecials(k)
	i := slices.IndexFunc(k.constructors, func(f *function) bool { return f.special == defaulting })
	return i >= 0 && (k.constructors[i].decl == nil || k.constructors[i].has(syntax.Defaulted)) &&
		!slices.ContainsFunc(k.bases, func(base *class) bool { return !p.isPlain(base) })
}

func (p *Program) isAggregate(k *class) bool {
	p.declareSpecials(k)
	return !k.hasConstructor && !k.isPolymorphic && k.held != asHandle && !k.isClosure
}

// constructed gives the object that a constructor makes.
func (c checker) constructed(k *class, m *match, pos scan.Pos) run.Expr {
	if m.function.has(syntax.Deleted) {
		errorf(pos, "this constructor of '%s' is deleted", k.typ)
	}
	return run.Construct(c.site(pos, m.function), c.constructorCode(k, m.function), c.passAll(m, pos))
}

// listConstructor returns the constructor that takes elems as a std::initializer_list, or nil.
func (c checker) listConstructor(k *class, elems []operand) *match {
	var takers []*function
	for _, f := range k.constructors {
		if f.decl != nil && len(f.decl.Signature.Params) > 0 && isListType(f.decl.Signature.Params[0].Type) {
			takers = append(takers, f)
		}
	}
	return c.resolve(overloads{functions: takers}, []operand{{braces: &braces{elems: elems}}}, freeCall)
}

func isListType(t syntax.Type) bool {
	switch t := t.(type) {
	case *syntax.Reference:
		return isListType(t.Elem)
	case *syntax.Const:
		return isListType(t.Elem)
	case *syntax.Name:
		return t.Last().Text == "initializer_list"
	}
	return false
}

// findConstructor returns the constructor for args, or nil.
func (c checker) findConstructor(k *class, args []operand, braced, direct bool) *match {
	c.declareSpecials(k)
	if braced && len(args) > 0 {
		if m := c.listConstructor(k, args); m != nil {
			return m
		}
	}
	// In T{{a}}, the inner braces are not to make another T.
	set := overloads{functions: k.constructors, implicitOnly: !direct, noCopies: len(args) == 1 && (args[0].braces != nil || !direct)}
	return c.resolve(set, args, freeCall)
}

func (c checker) pickConstructor(k *class, args []operand, braced, direct bool, pos scan.Pos) *match {
	m := c.findConstructor(k, args, braced, direct)
	if m == nil {
		errorf(pos, "no constructor of '%s' takes %s", k.typ, describeAll(args))
	}
	return m
}

// copyOf gives a copy of x, a glvalue, or moves from it.
func (c checker) copyOf(x operand) run.Expr {
	switch t := x.typ; {
	case t.kind == arrayKind:
		elems, slot := make([]run.Expr, t.n), c.fn.newSlot()
		for i := range elems {
			element := run.Dereference(run.Apply(run.Advance(false), run.Load(run.Slot(slot)), run.Constant(run.Int(int64(i)))), x.pos)
			elems[i] = c.copyOf(operand{typ: t.elem, category: x.category, place: element, pos: x.pos})
		}
		return run.Then(run.Load(run.Temporary(slot, run.Load(x.place), nil)), run.NewArray(len(elems), elems, nil))
	case t.kind == classKind && c.complete(t.class).held == asNothing && c.isTrivial(t):
		return run.Then(run.Load(x.place), run.Constant(run.Cell{}))
	case c.isTrivial(t):
		return run.Load(x.place)
	}
	k := x.typ.class
	if c.declareSpecials(k); c.isFlat(k) {
		return run.CopyObject(x.place)
	}
	copiers := slices.DeleteFunc(slices.Clone(k.constructors), func(f *function) bool { return f.special < copying })
	m := c.resolve(overloads{functions: copiers, nested: true}, []operand{x}, freeCall)
	if m == nil {
		errorf(x.pos, "a '%s' cannot be copied", k.typ)
	}
	return c.constructed(k, m, x.pos)
}

// listOf returns std::initializer_list<elem>.
func (p *Program) listOf(elem *Type) *Type {
	n := pathName("std::initializer_list")
	return p.instantiate(templateOf(only(p.at(p.prelude).find(n, asQualifier))), []*Type{elem}, n)
}

// listConversion converts a braced list.
func (c checker) listConversion(x operand, to *Type, how latitude) *conversion {
	elems := x.braces.elems
	defer c.descend(x.pos)()
	switch {
	case to.kind == arrayKind:
		return c.elementwise(x, to.elem, max(int(to.n), len(elems)))
	case to.kind != classKind && len(elems) == 0:
		return &conversion{code: func() run.Expr { return run.Constant(run.Cell{}) }}
	case to.kind != classKind:
		if len(elems) > 1 || elems[0].braces != nil {
			return nil
		}
		return c.conversion(elems[0], to, how)
	case to.class.name == "initializer_list" && to.class.outer.unit.Role == Library:
		way := c.elementwise(x, to.class.args[0], len(elems))
		if way != nil {
			array := way.code
			way.toList, way.code = true, func() run.Expr { return run.Apply(viewOf, array(), run.Constant(run.Int(int64(len(elems))))) }
		}
		return way
	case c.complete(to.class).decl == nil:
		return nil
	case len(elems) == 1 && elems[0].typ != nil && c.derives(elems[0].typ, to) && (c.isAggregate(to.class) || c.listConstructor(to.class, elems) == nil):
		return c.conversion(elems[0], to, how)
	case c.isAggregate(to.class):
		return c.aggregate(x, to.class)
	}
	m := c.findConstructor(to.class, elems, true, false)
	if m == nil {
		return nil
	}
	return &conversion{rank: userDefined, via: m.function, code: func() run.Expr { return c.constructed(to.class, m, x.pos) }}
}

// viewOf is the cell of an initializer_list: its array, and the length of that.
func viewOf(array, length run.Cell) run.Cell { return run.Cell{N: length.N, P: array.P} }

// elementwise converts a list to an array of n elements.
func (c checker) elementwise(x operand, elem *Type, n int) *conversion {
	worst, ways := &conversion{}, make([]*conversion, len(x.braces.elems))
	for i, each := range x.braces.elems {
		if ways[i] = c.conversion(each, elem, implicitly); ways[i] == nil {
			return nil
		}
		worst.rank = max(worst.rank, ways[i].rank)
	}
	worst.code = func() run.Expr {
		values := make([]run.Expr, len(ways))
		for i, way := range ways {
			values[i] = way.code()
		}
		if n == len(values) {
			return run.NewArray(n, values, nil)
		}
		return run.NewArray(n, values, c.construct(elem, nil, true, x.pos).value)
	}
	return worst
}

// aggregate converts a list to a class, part by part.
func (c checker) aggregate(x operand, k *class) *conversion {
	parts := c.partsOf(k, run.Slot(0)) // only their types count
	ways, elems, next := make([]*conversion, len(parts)), x.braces.elems, 0
	for i, each := range elems {
		if i < len(x.braces.fields) && x.braces.fields[i] != "" {
			next = slices.IndexFunc(parts, func(p part) bool { return p.field != nil && p.field.name == x.braces.fields[i] })
		}
		if next < 0 || next >= len(parts) {
			return nil
		}
		if ways[next] = c.conversion(each, parts[next].typ, implicitly); ways[next] == nil {
			return nil
		}
		next++
	}
	return &conversion{rank: userDefined, code: func() run.Expr {
		slot := run.Slot(c.fn.newSlot())
		fill := c.assemble(k, slot, true, x.pos, func(i int, each part) run.Expr {
			if ways[i] == nil {
				return nil
			}
			return each.set(ways[i].code())
		})
		return run.After(fill, run.Load(slot))
	}}
}
