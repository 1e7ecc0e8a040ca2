package check

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

type storage uint8

const (
	inFrame storage = iota
	inField
	inClosure
	inGlobal
)

// A variable is a local one, a parameter, a field, a capture or a global one.
type variable struct {
	name    string
	typ     *Type // nil until it is asked for, unless it is local
	storage storage
	index   int    // of its slot or field
	owner   *body  // of a local one
	class   *class // of a field or a capture
	decl    *syntax.Var
	scope   *Scope
	// alternatives are the other members of a union whose first this is.
	alternatives []*variable

	place   run.Place // of a global one
	named   *Type     // what decltype gives for a structured binding
	err     *Error    // why its declaration could not be checked
	value   *Type     // as a constant, once that is known
	pending bool
	isOut   bool // see [Param]
}

// typeOfVariable returns the declared type of v.
func (p *Program) typeOfVariable(v *variable) *Type {
	switch {
	case v.typ != nil:
	case v.storage == inGlobal:
		p.defineGlobal(v)
	default:
		defer p.descend(v.decl.Pos())()
		v.typ = p.at(v.scope).typeOf(v.decl.Type)
	}
	return v.typ
}

// defineGlobal gives v its type and its place.
func (p *Program) defineGlobal(v *variable) {
	if v.pending {
		fatalf(v.decl.Pos(), "'%s' needs its own value", v.name)
	}
	v.pending = true
	defer func() { v.pending = false }()
	defer p.descend(v.decl.Pos())()
	decl, scope := v.decl, v.scope
	if decl.Init == nil && (isOnlyDeclared(v) || scope.class != nil) {
		var other *variable
		if decl, scope, other = p.definitionOfVariable(v); other != nil {
			v.typ, v.place = p.typeOfVariable(other), other.place
			return
		}
	}
	decl, scope = withOptionDefault(decl, scope)
	c := checker{p, scope, &body{}}
	t, value := c.define(decl, true)
	init := &run.Func{}
	init.Define(c.fn.slots, run.Return(value))
	v.typ, v.place = t, new(run.Global).Place(run.Call(nil, init, nil))
}

// variable returns the operand that names v.
func (c checker) variable(v *variable, pos scan.Pos) operand {
	if v.err != nil {
		panic(v.err)
	}
	x := operand{typ: c.typeOfVariable(v), category: lvalue, pos: pos}
	switch {
	case v.storage == inGlobal:
		x.place = v.place
	case v.storage == inField && c.fn.this != nil && c.derives(c.fn.this.typ, v.class.typ):
		return c.field(*c.fn.this, v)
	case v.storage == inFrame && v.owner == c.fn:
		x.place, x.isLocal = run.Slot(v.index), !x.typ.isReference() && v.named == nil
	case v.storage == inClosure && v.class == c.fn.closure:
		x.place = run.Field(run.ReferentAt(run.Slot(0)), v.index)
	case c.fn.unevaluated:
		x.place = run.Slot(0)
	case x.typ.kind == classKind && c.complete(x.typ.class).held == asNothing: // such as an integral_constant, in a constant
		x.place = run.Heap(run.Constant(run.Cell{}))
	default:
		return c.constant(c.constantValue(v, pos))
	}
	if x.typ.isReference() {
		x = x.referent()
	}
	if x.declared, x.isOut = v.typ, v.isOut; v.named != nil {
		x.declared = v.named
	}
	return x
}

// constantValue returns the value of a variable of another frame, which must be a constant.
func (c checker) constantValue(v *variable, pos scan.Pos) *Type {
	if v.value != nil {
		return v.value
	}
	if v.decl == nil || v.decl.Init == nil || v.storage == inField || !v.typ.referent().isConst || !v.typ.referent().isScalar() {
		errorf(pos, "'%s' cannot be used here", v.name)
	}
	init := v.decl.Init
	if list, ok := init.(*syntax.List); ok && len(list.Elems) == 1 {
		init = list.Elems[0]
	}
	defer c.descend(pos)()
	v.value = c.at(v.scope).evaluate(init, v.typ.referent().bare)
	return v.value
}

// define returns the type of a variable and its first value. If static, what is not set is zero.
func (c checker) define(decl *syntax.Var, static bool) (t *Type, value run.Expr) {
	value = c.fullExpression(func() run.Expr {
		var init operand
		switch t, init = c.declaredType(decl); {
		case t.kind == voidKind:
			errorf(decl.Pos(), "a variable cannot be void")
		case decl.Init == nil && static:
			return c.construct(t, nil, false, decl.Pos()).value
		case decl.Init == nil:
			return c.defaultValue(t, decl.Pos())
		}
		return c.initial(t, init, decl)
	})
	return t, value
}

// initial gives a variable of type t the value init, which is the checked initializer of its declaration.
func (c checker) initial(t *Type, init operand, decl *syntax.Var) run.Expr {
	if list, ok := decl.Init.(*syntax.List); ok && decl.Direct && init.braces != nil {
		return c.directFrom(t, init.braces.elems, list)
	}
	if t.kind == arrayKind && t.elem.bare == c.char && init.typ != nil {
		return c.load(init)
	}
	return c.implicit(init, t)
}

// declaredType returns the type of a variable, and its checked initializer.
func (c checker) declaredType(decl *syntax.Var) (t *Type, init operand) {
	if decl.Init != nil {
		init = c.expression(decl.Init)
	}
	declared, isConst := decl.Type, decl.Has(syntax.Constexpr)
	if constant, ok := declared.(*syntax.Const); ok && !hasAuto(declared) {
		declared, isConst = constant.Elem, true
	}
	n, isName := declared.(*syntax.Name)
	var found []entity
	if isName {
		found = c.lookup(n, asQualifier)
	}
	switch {
	case hasAuto(declared) && decl.Init == nil:
		errorf(decl.Pos(), "auto needs a value")
	case hasAuto(declared):
		if decl.Direct && len(init.braces.elems) == 1 {
			init = init.braces.elems[0]
		}
		t = c.deduceAuto(declared, init)
	case found == nil:
		t = c.typeOf(declared)
	default:
		if t = c.argumentFrom(n, found); t.kind == templateKind && init.braces != nil {
			t = c.deduceClass(t.template, init.braces.elems, decl.Init.(*syntax.List).Braced, n)
		} else if t.kind == templateKind && init.typ != nil {
			t = c.deduceClass(t.template, []operand{init}, false, n)
		} else {
			t = c.typeFrom(n, found)
		}
	}
	switch {
	case t.kind == arrayKind && t.elem.bare == c.char && init.typ != nil: // from a string
		t = c.pointerTo(c.constOf(c.char))
	case t.kind == arrayKind && t.n == 0 && init.braces != nil:
		t = c.arrayOf(t.elem, uint64(len(init.braces.elems)))
	}
	if isConst {
		t = c.constOf(t)
	}
	return t, init
}

// local declares a variable of the frame, and returns the code that sets it.
func (c checker) local(decl *syntax.Var) (*variable, run.Stmt) {
	v := &variable{decl: decl, scope: c.scope, owner: c.fn}
	var code run.Stmt
	if v.err = c.catch(func() { code = c.setUp(v, decl) }); decl.Name != nil {
		v.name = decl.Name.Last().Text
		c.scope.bind(v.name, v)
	}
	if v.err == nil && decl.Bindings != nil {
		v.err = c.catch(func() { code = run.Sequence(code, c.decompose(v, decl)) })
	}
	if v.err != nil {
		for _, name := range decl.Bindings {
			c.scope.bind(name, v)
		}
		panic(v.err)
	}
	return v, code
}

func (c checker) setUp(v *variable, decl *syntax.Var) run.Stmt {
	if decl.Name != nil && !hasAuto(decl.Type) {
		// A lambda in the initializer may refer to the variable, in order to recurse.
		if c.catch(func() { v.typ = c.typeOf(decl.Type) }) == nil && isInvocable(v.typ) {
			v.name, v.index = decl.Name.Last().Text, c.fn.newSlot()
			c.scope.bind(v.name, v)
		}
	}
	if decl.Has(syntax.Static) {
		var value run.Expr
		v.typ, value = c.define(decl, true)
		v.storage, v.place = inGlobal, new(run.Global).Place(value)
		return run.Reach(v.place)
	}
	var kept *Type // of the temporary that a reference keeps alive
	value := c.fullExpression(func() run.Expr {
		t, init := c.declaredType(decl)
		if v.typ = t; t.kind == voidKind {
			errorf(decl.Pos(), "a variable cannot be void")
		} else if decl.Init == nil {
			return c.defaultValue(t, decl.Pos())
		}
		if t.isReference() && !decl.Direct && c.needsTemporary(init, t) {
			if kept = t.elem.bare; init.typ != nil && c.derives(init.typ, kept) {
				kept = init.typ.bare
			}
			return c.implicit(init, kept)
		}
		return c.initial(t, init, decl)
	})
	if v.name == "" {
		v.index = c.fn.newSlot()
	}
	if kept == nil {
		return run.Reach(c.owned(v.index, v.typ, value))
	}
	temporary := operand{typ: kept, category: lvalue, place: c.owned(c.fn.newSlot(), kept, value)}
	return run.Reach(run.Temporary(v.index, c.implicit(temporary, c.lvalueTo(v.typ)), nil))
}

func isInvocable(t *Type) bool { return t.kind == classKind && t.class.name == "function" }

// needsTemporary reports whether a reference that x initializes refers to no object that exists.
func (c checker) needsTemporary(x operand, reference *Type) bool {
	if x.typ != nil && (x.typ.bare == reference.elem.bare || c.derives(x.typ, reference.elem) || x.typ.kind == arrayKind) {
		return x.category == prvalue
	}
	return reference.kind == rvalueKind || reference.elem.isConst
}

// owned stores an object in a slot, until the scope ends.
func (c checker) owned(slot int, t *Type, value run.Expr) run.Place {
	destructor := c.destructorOf(t)
	if destructor != nil {
		c.fn.destructors++
	}
	return run.Temporary(slot, value, destructor)
}

// decompose declares the names of auto [a, b], for the parts of v.
func (c checker) decompose(v *variable, decl *syntax.Var) run.Stmt {
	whole := c.variable(v, decl.Pos())
	var steps []run.Stmt
	for i, name := range decl.Bindings {
		index := c.constantOf(c.size, uint64(i))
		var x operand
		switch fields := c.fieldsOf(whole.typ); {
		case whole.typ.kind == arrayKind || c.isDynamic(whole):
			x = c.binary("[]", whole, c.constant(index), decl.Pos())
		case c.methods(whole.typ, "element") != nil: // the prelude's tuples
			set := overloads{functions: c.methods(whole.typ, "element"), args: []*Type{index}, hasArgs: true}
			x = c.callOverloads(set, []operand{whole}, methodCall, false, decl.Pos())
		case len(fields) == len(decl.Bindings):
			x = c.field(whole, fields[i])
		default:
			errorf(decl.Pos(), "a '%s' does not have %d parts", whole.typ, len(decl.Bindings))
		}
		part := &variable{name: name, typ: c.lvalueTo(x.typ), named: x.typ, index: c.fn.newSlot(), owner: c.fn}
		steps = append(steps, run.Reach(run.Temporary(part.index, run.Refer(c.materialize(x).place), nil)))
		c.scope.bind(name, part)
	}
	return run.Sequence(steps...)
}

// fieldsOf returns the fields of a class, or of the one base that has any.
func (c checker) fieldsOf(t *Type) (fields []*variable) {
	if t.kind != classKind {
		return nil
	}
	for _, base := range c.complete(t.class).bases {
		fields = append(fields, c.fieldsOf(base.typ)...)
	}
	return append(fields, t.class.fields...)
}
