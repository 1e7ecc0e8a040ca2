package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// specials is what the checker has worked out about making, copying and destroying a class.
type specials struct {
	hasSpecials    bool
	hasConstructor bool // one that the code declares
	copiesItself   bool // the code defines or deletes a copy or a move
	trivial        *bool
	destructor     *run.Func
	knowsDestroy   bool
	constructors   []*function
	conversions    []*function
	borrowed       map[*function]*function // for each constructor that it inherits, its own
	paths          map[*class][]*class
}

// A special is a member that the compiler may write.
type special uint8

const (
	notSpecial special = iota
	defaulting
	copying
	moving
)

// specialOf returns which special member a constructor or an operator= is.
func (p *Program) specialOf(f *function) special {
	params := f.decl.Signature.Params
	switch {
	case f.head != nil:
		return notSpecial
	case len(params) == 0:
		return defaulting
	case len(params) > 1 && params[1].Default == nil:
		return notSpecial
	}
	var t *Type
	switch p.catch(func() { t = p.at(f.scope).typeOf(params[0].Type) }); {
	case t == nil || t.referent().bare != f.class.typ:
		return notSpecial
	case t.kind == rvalueKind:
		return moving
	}
	return copying
}

// declareSpecials adds the constructors and assignments that c does not declare.
func (p *Program) declareSpecials(c *class) {
	if p.complete(c).hasSpecials || c.progress != finished {
		return
	}
	c.hasSpecials = true
	declared := map[string][]special{}
	for _, name := range []string{syntax.Constructor, "operator="} {
		for _, f := range functionsIn(c.members[name]) {
			f.special = p.specialOf(f)
			declared[name] = append(declared[name], f.special)
			c.copiesItself = c.copiesItself || f.special >= copying && !f.decl.Has(syntax.Defaulted)
			c.hasConstructor = c.hasConstructor || name == syntax.Constructor && !f.decl.Has(syntax.Defaulted|syntax.Deleted)
		}
	}
	all := slices.Concat(declared[syntax.Constructor], declared["operator="])
	add := func(name string, s special, result *Type, params ...param) {
		c.members[name] = append(c.members[name], &function{
			name: name, scope: c.scope, class: c, special: s, params: params, result: result, signed: true, inner: c.scope,
		})
	}
	if declared[syntax.Constructor] == nil {
		add(syntax.Constructor, defaulting, p.void)
	}
	for name, result := range map[string]*Type{syntax.Constructor: p.void, "operator=": p.lvalueTo(c.typ)} {
		if !slices.Contains(declared[name], copying) && !slices.Contains(all, moving) {
			add(name, copying, result, param{typ: p.lvalueTo(p.constOf(c.typ))})
		}
		if !slices.Contains(all, copying) && !slices.Contains(all, moving) && c.members[syntax.Destructor] == nil {
			add(name, moving, result, param{typ: p.rvalueTo(c.typ)})
		}
	}
	c.constructors = functionsIn(c.members[syntax.Constructor])
	for _, base := range c.lenders {
		p.declareSpecials(base)
		for _, f := range base.constructors {
			if f.special == notSpecial || f.special == defaulting && !slices.ContainsFunc(c.constructors, func(own *function) bool { return own.special == defaulting }) {
				c.constructors = append(c.constructors, f)
			}
		}
	}
	c.hasConstructor = c.hasConstructor || c.lenders != nil
}

// isTrivial reports whether a copy of a t is a copy of its cell.
func (p *Program) isTrivial(t *Type) bool {
	if t.kind != classKind {
		return t.kind != arrayKind
	}
	c := p.complete(t.class)
	if c.held == asObject {
		return false
	}
	if c.trivial == nil {
		p.declareSpecials(c)
		is := !c.copiesItself && !slices.ContainsFunc(c.bases, func(base *class) bool { return !p.isTrivial(base.typ) })
		c.trivial = &is
	}
	return *c.trivial
}

// isFlat reports whether a copy of an object of class c is a copy of its cells.
func (p *Program) isFlat(c *class) bool {
	return c.held == asObject && !c.copiesItself && c.progress == finished &&
		!slices.ContainsFunc(c.bases, func(base *class) bool { return !p.isTrivial(base.typ) }) &&
		!slices.ContainsFunc(c.fields, func(field *variable) bool { return !p.isTrivial(p.typeOfVariable(field)) })
}

// ownDestructor returns the destructor that the code of c gives it, or nil.
func (p *Program) ownDestructor(c *class) *function {
	for _, f := range functionsIn(c.members[syntax.Destructor]) {
		if !f.decl.Has(syntax.Defaulted) && (f.decl.Body == nil || len(f.decl.Body.Tokens) > 2) && p.isEnabled(f) {
			return f
		}
	}
	return nil
}

// destructorOf returns what destroys a t, or nil if that takes nothing.
func (p *Program) destructorOf(t *Type) *run.Func {
	if t.kind == arrayKind {
		if each := p.destructorOf(t.elem); each != nil {
			return run.NativeFunc(func(thread *run.Thread, args []run.Cell) run.Cell {
				cells := args[0].P.(*run.Cell).P.(*run.Buffer).Cells
				for i := range slices.Backward(cells) {
					thread.Call(each, run.Cell{P: &cells[i]})
				}
				return run.Cell{}
			})
		}
	}
	if t.kind != classKind {
		return nil
	}
	c := p.complete(t.class)
	if c.knowsDestroy {
		return c.destructor
	}
	c.knowsDestroy = true // a class that holds a vector of itself needs none for that
	var steps []run.Stmt
	this := run.ReferentAt(run.Slot(0))
	destroy := func(f *run.Func, part run.Place) {
		if f != nil {
			steps = append(steps, run.Do(run.Call(nil, f, []run.Expr{run.Refer(part)})))
		}
	}
	if f := p.ownDestructor(c); f != nil {
		destroy(p.codeOf(f), this)
	}
	for _, field := range slices.Backward(c.fields) {
		destroy(p.destructorOf(p.typeOfVariable(field)), run.Field(this, field.index))
	}
	for _, base := range slices.Backward(c.bases) {
		destroy(p.destructorOf(base.typ), c.basePlace(this, base))
	}
	if steps != nil {
		c.destructor = &run.Func{}
		c.destructor.Define(1, run.Sequence(steps...))
	}
	return c.destructor
}

// A part is a base or a field of the object that is being made or assigned.
type part struct {
	typ   *Type
	place run.Place
	base  *class    // or else
	field *variable // is set
}

// partsOf returns the bases and fields of the object of class c at whole.
func (p *Program) partsOf(c *class, whole run.Place) (parts []part) {
	for _, base := range c.bases {
		parts = append(parts, part{typ: base.typ, place: c.basePlace(whole, base), base: base})
	}
	for _, field := range c.fields {
		parts = append(parts, part{typ: p.typeOfVariable(field), place: run.Field(whole, field.index), field: field})
	}
	return parts
}

// assemble returns the code that makes an object of class k at whole, from the code that give returns for each part.
// Where that is nil, the part gets its default.
func (c checker) assemble(k *class, whole run.Place, zeroed bool, pos scan.Pos, give func(int, part) run.Expr) run.Stmt {
	var steps []run.Stmt
	if k.held == asObject {
		steps = append(steps, run.Reach(run.Store(whole, run.NewObject(k, k.cells))))
	}
	for i, each := range c.partsOf(k, whole) {
		steps = append(steps, run.Do(c.fullExpression(func() run.Expr {
			if code := give(i, each); code != nil {
				return code
			}
			return c.defaultPart(k, whole, each, zeroed, pos)
		})))
		if each.base != nil && each.base.held == asObject {
			steps = append(steps, run.Do(run.Adopt(whole, each.place)))
		}
	}
	return run.Sequence(steps...)
}

// set returns the code that gives a part a value.
func (each part) set(value run.Expr) run.Expr {
	if each.base != nil && each.base.held == asNothing {
		return value
	}
	return run.Load(run.Store(each.place, value))
}

func (c checker) defaultPart(k *class, whole run.Place, each part, zeroed bool, pos scan.Pos) run.Expr {
	if each.base != nil {
		return c.constructBase(each, nil, false, pos)
	}
	if decl := each.field.decl; decl != nil && decl.Init != nil {
		this := c.fn.this
		defer func() { c.fn.this = this }()
		c.fn.this = &operand{typ: k.typ, category: lvalue, place: whole}
		return each.set(c.in(k.scope).initializer(each.typ, decl))
	}
	if zeroed && !each.typ.isReference() {
		return each.set(c.construct(each.typ, nil, false, pos).value)
	}
	return each.set(c.defaultValue(each.typ, pos))
}

// constructBase runs a base's constructor in place, since an empty base shares the cell of the whole.
func (c checker) constructBase(each part, args []operand, braced bool, pos scan.Pos) run.Expr {
	c.declareSpecials(each.base)
	switch k := each.base; {
	case len(args) == 0 && k.held != asObject && c.isPlain(k):
		return run.Constant(run.Cell{})
	case len(args) == 1 && args[0].typ != nil && c.derives(args[0].typ, k.typ) && c.isTrivial(k.typ), braced && c.isAggregate(k):
		return each.set(c.construct(k.typ, args, braced, pos).value)
	}
	m := c.pickConstructor(each.base, args, braced, true, pos)
	return run.Call(c.site(pos, m.function), c.constructorCode(each.base, m.function), append([]run.Expr{run.Refer(each.place)}, c.passAll(m, pos)...))
}

// constructorCode returns the code of a constructor of k, which that may inherit.
func (c checker) constructorCode(k *class, f *function) *run.Func {
	if f.class != k {
		if k.borrowed[f] == nil {
			if k.borrowed == nil {
				k.borrowed = map[*function]*function{}
			}
			k.borrowed[f] = &function{name: f.name, scope: k.scope, inner: k.scope, class: k, params: f.params, result: c.void, signed: true, lent: f}
		}
		f = k.borrowed[f]
	}
	c.fn.calls(f)
	return c.codeOf(f)
}

// synthesize returns the body of a member that the compiler writes.
func (c checker) synthesize(f *function) run.Stmt {
	k, this, pos := f.class, c.fn.this.place, f.pos()
	c.fn.slots = 1 + len(f.params)
	if f.lent != nil {
		return c.assemble(k, this, false, pos, func(_ int, each part) run.Expr {
			if each.base == nil || !slices.Contains(k.lenders, each.base) || c.path(each.base, f.lent.class) == nil {
				return nil
			}
			args := []run.Expr{run.Refer(each.place)}
			for i := range f.params {
				args = append(args, run.Load(run.Slot(1+i)))
			}
			return run.Call(nil, c.constructorCode(each.base, f.lent), args)
		})
	}
	if f.special == defaulting {
		return c.assemble(k, this, true, pos, func(int, part) run.Expr { return nil })
	}
	from := run.ReferentAt(run.Slot(1))
	others := c.partsOf(k, from)
	source := func(i int) operand {
		if f.special == moving {
			return operand{typ: others[i].typ, category: xvalue, place: others[i].place, pos: pos}
		}
		return operand{typ: c.constOf(others[i].typ), category: lvalue, place: others[i].place, pos: pos}
	}
	var steps []run.Stmt
	if k.held == asHandle && !slices.ContainsFunc(k.bases, func(base *class) bool { return base.held == asHandle }) {
		steps = append(steps, run.Reach(run.Store(this, run.Load(from))))
	}
	if f.name == syntax.Constructor {
		return run.Sequence(append(steps, c.assemble(k, this, false, pos, func(i int, each part) run.Expr {
			switch {
			case each.base != nil:
				return c.constructBase(each, []operand{source(i)}, false, pos)
			case c.isTrivial(each.typ): // which may be unset
				return each.set(run.Load(others[i].place))
			}
			return each.set(c.copyOf(source(i)))
		}))...)
	}
	for i, each := range c.partsOf(k, this) {
		if c.isTrivial(each.typ) {
			steps = append(steps, run.Do(each.set(run.Load(others[i].place))))
		} else {
			steps = append(steps, run.Do(c.discard(c.assign(operand{typ: each.typ, category: lvalue, place: each.place}, source(i), pos))))
		}
	}
	return run.Sequence(append(steps, run.Return(run.Refer(this)))...)
}

// initializeMembers returns what a constructor does before its body.
func (c checker) initializeMembers(k *class, inits []*syntax.Call, pos scan.Pos) run.Stmt {
	this := c.fn.this.place
	byBase, byField := map[*class]*syntax.Call{}, map[string]*syntax.Call{}
	for _, init := range inits {
		n := init.Callee.(*syntax.Name)
		if v, ok := only(k.members[n.Last().Text]).(*variable); ok && !n.IsQualified() {
			byField[v.name] = init
			continue
		}
		t := c.in(&Scope{parent: c.scope.parent, unit: c.scope.unit}).typeOf(n)
		if t.class == k { // it delegates
			return run.Do(c.fullExpression(func() run.Expr {
				return c.constructBase(part{typ: t, place: this, base: k}, c.operands(init.Args.Elems), init.Args.Braced, init.Pos())
			}))
		} else if !slices.Contains(k.bases, t.class) {
			errorf(n.Pos(), "'%s' is no base of '%s'", t, k.typ)
		}
		byBase[t.class] = init
	}
	return c.assemble(k, this, false, pos, func(_ int, each part) run.Expr {
		if init := byBase[each.base]; init != nil {
			return c.constructBase(each, c.operands(init.Args.Elems), init.Args.Braced, init.Pos())
		}
		if each.field == nil {
			return nil
		}
		for _, field := range append([]*variable{each.field}, each.field.alternatives...) {
			if init := byField[field.name]; init != nil {
				return each.set(c.directValue(c.typeOfVariable(field), init.Args))
			}
		}
		return nil
	})
}
