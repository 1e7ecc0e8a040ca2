package check

import (
	"fmt"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

func (c checker) call(x *syntax.Call) operand {
	switch callee := x.Callee.(type) {
	case *syntax.Name:
		return c.callName(callee, x)
	case *syntax.Member:
		return c.callMember(callee, x)
	case *syntax.Builtin, *syntax.Decltype, *syntax.Const:
		return c.functionalCast(c.typeOf(callee), c.operands(x.Args.Elems), x.Args)
	}
	return c.callObject(c.expression(x.Callee), c.operands(x.Args.Elems), x.Pos())
}

func (c checker) functionalCast(t *Type, args []operand, list *syntax.List) operand {
	if len(args) == 1 && !list.Braced && t.kind != classKind {
		return c.castAnyhow(args[0], t)
	}
	if t.isReference() {
		return c.construct(t, args, list.Braced, list.Pos())
	}
	return operand{typ: t.bare, value: c.directFrom(t, args, list), pos: list.Pos()}
}

func (c checker) callName(n *syntax.Name, x *syntax.Call) operand {
	found := c.find(n, asAnything)
	if helper := c.helperFor(n, found); helper != nil {
		return c.callInstead(helper, n, found, x)
	}
	args := c.operands(x.Args.Elems)
	return c.callFound(n, found, args, x)
}

// callFound calls what lookup has found for a name, and what the arguments add to that.
func (c checker) callFound(n *syntax.Name, found []entity, args []operand, x *syntax.Call) operand {
	set := overloads{functions: c.declaredBefore(functionsIn(found), n.Pos())}
	if len(set.functions) == len(found) || set.functions != nil {
		if !n.IsQualified() && !slices.ContainsFunc(set.functions, func(f *function) bool { return f.class != nil }) {
			set.functions = c.associated(set.functions, n.Last().Text, args)
		}
	}
	if found == nil && set.functions == nil && !n.IsQualified() {
		found = c.elsewhere(n, asAnything)
		set.functions = functionsIn(found)
	}
	switch {
	case set.functions != nil:
	case found == nil:
		return c.unknownFunction(n, args, x)
	case !asQualifier.admits(elementOf(found[0])):
		return c.callObject(c.named(n, found), args, x.Pos())
	default:
		t := c.argumentFrom(n, found)
		if t.kind == templateKind {
			t = c.deduceClass(t.template, args, x.Args.Braced, n)
		}
		return c.functionalCast(t, args, x.Args)
	}
	set.args, set.hasArgs = c.arguments(n.Last().Args), n.Last().HasArgs
	if i := slices.IndexFunc(set.functions, (*function).takesObject); i >= 0 {
		if this := c.fn.this; this != nil && c.derives(this.typ, set.functions[i].class.typ) {
			return c.callOverloads(set, append([]operand{*this}, args...), methodCall, !n.IsQualified(), n.Pos())
		}
		if set.functions = slices.DeleteFunc(slices.Clone(set.functions), (*function).takesObject); len(set.functions) == 0 {
			errorf(n.Pos(), "'%s' needs an object", n)
		}
	}
	return c.callOverloads(set, args, freeCall, false, n.Pos())
}

// declaredBefore drops the functions that a file declares only after a call, as C++ does not see them.
func (c checker) declaredBefore(functions []*function, pos scan.Pos) []*function {
	if len(functions) < 2 || c.scope.unit.Role != File {
		return functions
	}
	earlier := slices.DeleteFunc(slices.Clone(functions), func(f *function) bool {
		return f.class == nil && f.pos().File == pos.File && f.pos().Offset > pos.Offset
	})
	if len(earlier) == 0 {
		return functions
	}
	return earlier
}

// callOverloads calls the best of a set. virtual says whether a virtual function is dispatched.
func (c checker) callOverloads(set overloads, operands []operand, how form, virtual bool, pos scan.Pos) operand {
	if slices.ContainsFunc(operands, c.isDynamic) {
		if result, ok := c.callWithDynamic(set, operands, how, virtual, pos); ok {
			return result
		}
	}
	m := c.resolve(set, operands, how)
	if m == nil {
		if how == methodCall {
			operands = operands[1:]
		}
		c.noOverload(set, operands, pos)
	}
	if virtual && c.isVirtual(m.function) {
		return c.invokeVirtual(m, pos)
	}
	return c.invoke(m, pos)
}

func (c checker) noOverload(set overloads, args []operand, pos scan.Pos) {
	f := set.functions[0]
	if c.scope.unit == c.scripts.unit && f.head != nil && !set.hasArgs && !c.newDeduction(f.scope, f.head.Params[:1]).deducesAny(f.decl.Signature.Params) {
		errorf(pos, "'%s' needs a class, as in %[1]s[IntegerAttr](...)", f.name)
	}
	err := &Error{Pos: pos, Message: fmt.Sprintf("no overload of '%s' takes %s", f.scope.brief(f.title()), describeAll(args))}
	if !f.takesObject() && c.scope.unit.Role != Library && c.scope.unit != c.scripts.unit {
		err.StandIn = f.standIn()
	}
	panic(err)
}

func (c checker) site(pos scan.Pos, f *function) *run.Site {
	return &run.Site{Pos: pos, Callee: f.title()}
}

// passAll gives the arguments of a call, with the defaults of those that are left out.
func (c checker) passAll(m *match, pos scan.Pos) []run.Expr {
	if m.ambiguity != nil {
		panic(m.ambiguity)
	}
	args := make([]run.Expr, 0, len(m.ways))
	for _, way := range m.ways {
		args = append(args, way.code())
	}
	given := len(args)
	if m.hasObject {
		given--
	}
	for _, each := range m.function.params[min(given, len(m.function.params)):] {
		ascend := c.descend(pos)
		args = append(args, c.implicit(c.in(m.function.scope).expression(each.fallback), each.typ))
		ascend()
	}
	return args
}

// invoke calls the function of a match.
func (c checker) invoke(m *match, pos scan.Pos) operand {
	f := m.function
	if f.has(syntax.Deleted) {
		errorf(pos, "'%s' is deleted", f.title())
	}
	result := c.resultOf(f)
	if c.fn.unevaluated {
		return operand{pos: pos}.ofType(result)
	}
	args := c.passAll(m, pos)
	if f.has(syntax.Identity) && f.isLibrary() {
		return operand{pos: pos}.result(result, args[0])
	}
	c.fn.calls(f)
	if m.hasObject && !f.takesObject() {
		return operand{pos: pos}.result(result, run.Then(args[0], run.Call(c.site(pos, f), c.codeOf(f), args[1:])))
	}
	return operand{pos: pos}.result(result, run.Call(c.site(pos, f), c.codeOf(f), args))
}

// isVirtual reports whether f says so, or overrides a function that is.
func (p *Program) isVirtual(f *function) bool {
	if !f.takesObject() || !f.class.isPolymorphic || f.origin != nil || f.decl == nil {
		return false
	}
	return f.has(syntax.Virtual) || slices.ContainsFunc(f.class.bases, func(base *class) bool {
		return slices.ContainsFunc(functionsIn(p.memberNamed(base, f.name)), func(other *function) bool {
			return p.overrides(f, other) && p.isVirtual(other)
		})
	})
}

func (p *Program) overrides(f, other *function) bool {
	return f.head == nil && other.head == nil && f.decl != nil && other.decl != nil &&
		len(f.decl.Signature.Params) == len(other.decl.Signature.Params) &&
		(f.decl.Signature.Const == other.decl.Signature.Const || other.isLibrary()) &&
		slices.EqualFunc(p.sign(f).params, p.sign(other).params, func(a, b param) bool { return a.typ == b.typ })
}

// invokeVirtual calls the final overrider of the function of a match.
func (c checker) invokeVirtual(m *match, pos scan.Pos) operand {
	f, result := m.function, c.resultOf(m.function)
	c.fn.calls(f)
	var overriders sync.Map // of *class to *run.Func, which is nil if that has none
	overrider := func(t *run.Thread, k *class) (code *run.Func) {
		if known, ok := overriders.Load(k); ok {
			return known.(*run.Func)
		}
		c.lockedOrFail(t, func() {
			for _, other := range functionsIn(k.members[f.name]) {
				if other.has(syntax.Pure) || other != f && !c.overrides(other, f) {
					continue
				}
				if code = c.codeOf(other); c.resultOf(other) != result {
					fatalf(other.pos(), "an override with another result type is not supported")
				}
			}
		})
		overriders.Store(k, code)
		return code
	}
	return operand{pos: pos}.result(result, run.Dispatch(c.site(pos, f), func(t *run.Thread, args []run.Cell) (final *run.Func) {
		for object := args[0].P.(*run.Cell).P.(*run.Object); object != nil; object = object.Outer {
			if code := overrider(t, object.Class.(*class)); code != nil {
				final, args[0] = code, run.Cell{P: &run.Cell{P: object}}
			}
		}
		if final == nil {
			run.Failf("the pure virtual function '%s' is called", f.title())
		}
		return final
	}, c.passAll(m, pos)))
}

// lockedOrFail checks more while code runs. An error in that is a fault.
func (p *Program) lockedOrFail(t *run.Thread, work func()) {
	p.Locked(t, func() {
		if err := p.catch(work); err != nil {
			panic(&run.Fault{Err: err, Pos: err.Pos})
		}
	})
}

// receiver returns the object whose member x names.
func (c checker) receiver(x *syntax.Member) operand {
	object := c.resolved(c.expression(x.X))
	isLax := c.scope.unit.Role == Snippet
	for depth := 0; x.Arrow && object.typ.kind == classKind && !c.isDynamic(object); depth++ {
		arrows := c.methods(object.typ, "operator->")
		if arrows == nil && isLax {
			return object
		} else if arrows == nil || depth > maxDepth {
			errorf(x.Pos(), "-> does not apply to '%s'", object.typ)
		}
		// A snippet may write -> for the methods of an op's own class too.
		inner := c.callOverloads(overloads{functions: arrows}, []operand{object}, methodCall, true, x.Pos())
		if name := x.Name.Last().Text; isLax && inner.typ.kind == pointerKind && c.methods(inner.typ.elem, name) == nil && c.methods(object.typ, name) != nil {
			return object
		}
		object = inner
	}
	if object.typ.kind == pointerKind && (x.Arrow || isLax) {
		object = c.dereference(object)
	}
	// MLIR's iterators over pointers to ops, which are plain pointers here, have an -> that reaches the op.
	if x.Arrow && object.typ.kind == pointerKind && c.isEntity(object.typ.elem) {
		return c.dereference(object)
	}
	return object
}

// memberOf looks up the name after . or ->.
func (c checker) memberOf(object operand, n *syntax.Name) []entity {
	if object.typ.kind != classKind {
		return nil
	}
	c.requireDefined(object.typ.class, n.Pos())
	if n.Last().Text == "operator=" {
		c.declareSpecials(object.typ.class)
	}
	if !n.IsQualified() {
		found := c.qualified(object.typ, n.Last().Text, asAnything)
		if bad, ok := only(found).(*syntax.Bad); ok {
			fatalf(bad.Pos(), "cannot read the declaration of '%s': %s", n, bad.Message)
		}
		return found
	}
	return c.in(&Scope{parent: c.scope, unit: c.scope.unit, class: object.typ.class}).find(n, asAnything)
}

func (c checker) callMember(m *syntax.Member, x *syntax.Call) operand {
	object, last := c.receiver(m), m.Name.Last()
	switch last.Text {
	case syntax.Destructor:
		return c.destroy(object, x.Pos())
	case syntax.Conversion:
		return c.staticCast(object, c.typeOf(last.Target))
	}
	args := c.operands(x.Args.Elems)
	return c.callMethod(object, m.Name, c.arguments(last.Args), args, x.Args)
}

// callMethod calls a member of an object. list may be nil.
func (c checker) callMethod(object operand, n *syntax.Name, templateArgs []*Type, args []operand, list *syntax.List) operand {
	set := overloads{args: templateArgs, hasArgs: n.Last().HasArgs}
	if c.isDynamic(object) {
		return c.callDynamicMethod(object, n, templateArgs, args, list)
	}
	found := c.memberOf(object, n)
	if set.functions = functionsIn(found); found == nil {
		return c.unknownMethod(object, n, templateArgs, args, list)
	} else if set.functions == nil {
		return c.callObject(c.memberValue(object, n, found), args, n.Pos())
	}
	if helper := c.helperForMethod(set.functions[0]); helper != nil {
		return c.callHelperAs(helper, set, append([]operand{object}, args...), methodCall, n.Pos())
	}
	return c.callOverloads(set, append([]operand{object}, args...), methodCall, !n.IsQualified(), n.Pos())
}

// destroy is x.~T().
func (c checker) destroy(x operand, pos scan.Pos) operand {
	code := c.discard(x)
	if destructor := c.destructorOf(x.typ); destructor != nil {
		code = run.Call(nil, destructor, []run.Expr{run.Refer(c.materialize(x).place)})
	}
	return operand{typ: c.void, value: code, pos: pos}
}

// callObject calls a lambda, a pointer to a function or another object.
func (c checker) callObject(callee operand, args []operand, pos scan.Pos) operand {
	switch {
	case callee.overloads != nil:
		return c.callOverloads(*callee.overloads, args, freeCall, false, pos)
	case c.isDynamic(callee):
		return c.library("pdl::invoke", nil, callee, c.boxAll(args, pos))
	case callee.typ != nil && callee.typ.kind == classKind:
		if calls := c.methods(callee.typ, "operator()"); calls != nil {
			return c.callOverloads(overloads{functions: calls}, append([]operand{callee}, args...), methodCall, true, pos)
		}
	}
	callee = c.scalar(callee)
	pointer := c.decay(callee.typ)
	if pointer.kind != pointerKind || pointer.elem.kind != functionKind {
		errorf(pos, "%s cannot be called", callee.describe())
	}
	if len(args) != len(pointer.elem.list) {
		errorf(pos, "a '%s' does not take %s", pointer.elem, describeAll(args))
	}
	values := make([]run.Expr, len(args))
	for i, arg := range args {
		values[i] = c.implicit(arg, pointer.elem.list[i])
	}
	return operand{pos: pos}.result(pointer.elem.elem, run.CallPointer(&run.Site{Pos: pos, Callee: "a function"}, c.load(callee), values))
}

func (p *Program) typeOfFunction(f *function) *Type {
	return p.functionOf(p.resultOf(f), p.typeOfParams(f).list)
}

// typeOfParams returns the type of f, as if it returned nothing.
func (p *Program) typeOfParams(f *function) *Type {
	params := make([]*Type, len(p.sign(f).params))
	for i, each := range f.params {
		params[i] = each.typ
	}
	return p.functionOf(p.void, params)
}

func (c checker) pointerToFunction(f *function, pos scan.Pos) operand {
	c.fn.calls(f)
	return operand{typ: c.pointerTo(c.typeOfFunction(f)), value: run.Constant(run.Cell{P: c.codeOf(f)}), pos: pos}
}

// library calls a function of the prelude.
func (c checker) library(qualified string, templateArgs []*Type, args ...operand) operand {
	var pos scan.Pos
	if len(args) > 0 {
		pos = args[0].pos
	}
	set := overloads{functions: functionsIn(c.in(c.prelude).find(pathName(qualified), asAnything)), args: templateArgs}
	m := c.resolve(set, args, freeCall)
	if m == nil {
		errorf(pos, "%s cannot be used here", describeAll(args))
	}
	return c.invoke(m, pos)
}
