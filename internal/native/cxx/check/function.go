package check

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A function is one declaration of a function, a template of such, or an instance of that.
type function struct {
	name    string
	decl    *syntax.Func // nil if the compiler writes it
	scope   *Scope       // that holds it; for an instance, that of its arguments
	class   *class       // of which it is a member
	special special
	lent    *function // the constructor that this one inherits

	head      *syntax.Template // of a template
	instances map[string]*function
	origin    *function // of an instance
	args      []*Type   // of an instance, one for each parameter

	// What sign fills in.
	signed bool
	err    *Error
	params []param
	inner  *Scope // in which the parameters have their names
	result *Type  // nil until it is asked for

	code     *run.Func
	native   bool
	progress progress
	body     *body
}

// A param is a parameter of a function, after packs are expanded.
type param struct {
	typ      *Type
	fallback syntax.Expr // its default; may be nil
}

func (f *function) pos() scan.Pos {
	switch {
	case f.decl != nil:
		return f.decl.Pos()
	case f.class.decl != nil:
		return f.class.decl.Pos()
	}
	return scan.Pos{}
}

func (f *function) has(some syntax.Specifiers) bool { return f.decl != nil && f.decl.Has(some) }

// takesObject reports whether f is called on an object.
func (f *function) takesObject() bool { return f.class != nil && !f.has(syntax.Static) }

func (f *function) isLibrary() bool { return f.scope.unit.Role == Library }

// isPrivate reports whether other files cannot link to f.
func (f *function) isPrivate() bool { return f.scope.internal || f.has(syntax.Static) }

// title returns the name of f for a message.
func (f *function) title() string {
	switch f.name {
	case syntax.Constructor:
		return f.class.name
	case syntax.Destructor:
		return "~" + f.class.name
	}
	return f.name
}

// standIn returns the name under which a script supplies f.
func (f *function) standIn() string {
	if f.class != nil && !f.takesObject() {
		return f.class.name + "_" + f.name
	}
	return f.title()
}

// A body is the state of checking the code of one function.
type body struct {
	function *function // nil for a constant, or code that is not evaluated
	this     *operand  // *this; may be nil
	closure  *class    // whose object slot 0 refers to

	slots       int
	destructors int // how many objects that need one have been made so far
	unevaluated bool
	isCondition bool // see [Fragment]

	result   *Type       // nil until a return decides it
	declared syntax.Type // the result, if that has an auto

	callees []*function
	traps   []*Error
}

func (b *body) newSlot() int {
	b.slots++
	return b.slots - 1
}

func (b *body) calls(f *function) {
	if !slices.Contains(b.callees, f) {
		b.callees = append(b.callees, f)
	}
}

// withDestructors returns what check does, followed by the destructors of the objects that it makes in b.
func withDestructors[T any, F ~func(*run.Frame) T](b *body, check func() F) F {
	before := b.destructors
	code := check()
	if b.destructors == before {
		return code
	}
	b.destructors = before
	return run.Scoped(code)
}

// isInstance reports whether the code is in a template.
func (b *body) isInstance() bool {
	if b == nil || b.function == nil {
		return false
	}
	return b.function.origin != nil || b.function.class != nil && (b.function.class.template != nil || b.function.class.isClosure)
}

// unevaluated returns c for an operand of decltype, sizeof or requires.
func (c checker) unevaluated() checker {
	inner := &body{unevaluated: true}
	if c.fn != nil {
		inner.this = c.fn.this
	}
	for s := c.scope; inner.this == nil && s.namespace == nil; s = s.parent {
		if s.class != nil {
			inner.this = &operand{typ: s.class.typ, category: lvalue, place: run.Slot(0)}
		}
	}
	c.fn = inner
	return c
}

// sign resolves the parameters of f.
func (p *Program) sign(f *function) *function {
	if !f.signed {
		f.signed = true
		f.err = p.catch(func() {
			defer p.descend(f.pos())()
			f.inner, f.params = p.declareParams(f.scope, f.decl.Signature, nil, 0)
		})
	}
	if f.err != nil {
		panic(f.err)
	}
	return f
}

// declareParams returns the parameters of a signature, and a scope in which they are the slots of owner from first on.
func (p *Program) declareParams(outer *Scope, s *syntax.Signature, owner *body, first int) (*Scope, []param) {
	c := p.at(outer).nested()
	var params []param
	for _, decl := range s.Params {
		var variables []entity
		c.each(decl.Type, func(c checker, t syntax.Node) {
			typ := c.parameterType(t)
			variables = append(variables, &variable{name: decl.Name, typ: typ, index: first + len(params), owner: owner})
			params = append(params, param{typ, decl.Default})
		})
		if _, isPack := decl.Type.(*syntax.Expansion); isPack {
			c.scope.bind(decl.Name, &variablePack{variables})
		} else if decl.Name != "" {
			c.scope.bind(decl.Name, variables[0])
		}
	}
	return c.scope, params
}

func hasAuto(t syntax.Type) bool {
	_, ok := syntax.WithoutAuto(t, nil)
	return ok
}

// resultOf returns the type that f returns. It checks the body, if that decides it.
func (p *Program) resultOf(f *function) *Type {
	if f.result != nil {
		return f.result
	}
	switch declared := p.sign(f).decl.Signature.Result; {
	case declared == nil:
		f.result = p.void
	case !hasAuto(declared):
		defer p.descend(f.pos())()
		f.result = p.at(f.inner).typeOf(declared)
	case f.progress == underWay && f.body != nil && f.body.result != nil:
		return f.body.result
	case f.progress == underWay:
		fatalf(f.pos(), "'%s' is used before its result type is known", f.title())
	default:
		if p.compile(f); f.result == nil {
			err := *f.body.traps[0]
			err.fatal = true
			panic(&err)
		}
	}
	return f.result
}

// isEnabled reports whether f meets its requires clause.
func (p *Program) isEnabled(f *function) (is bool) {
	if f.decl == nil || f.decl.Requires == nil {
		return true
	}
	p.substitutes(func() { is = p.at(p.sign(f).inner).evaluate(f.decl.Requires, p.boolean).n != 0 })
	return is
}

// instantiateFunction returns the instance of a template for what has been deduced, or nil if there is none.
func (p *Program) instantiateFunction(f *function, values []*Type) (instance *function) {
	deduced := keyOf(values)
	instance, known := f.instances[deduced]
	if known {
		return instance
	}
	defer p.descend(f.pos())()
	p.countInstance(f.pos())
	if f.instances == nil {
		f.instances = map[string]*function{}
	}
	f.instances[deduced] = nil // so that a constraint which needs itself fails
	if err := p.catch(func() {
		scope := p.bindAll(f.scope, f.head.Params, values, f.decl)
		candidate := &function{name: f.name, decl: f.decl, scope: scope, class: f.class, origin: f, args: values}
		if p.sign(candidate); p.isEnabled(candidate) {
			if result := f.decl.Signature.Result; result != nil && !hasAuto(result) {
				p.resultOf(candidate)
			}
			instance = candidate
		}
	}); err != nil && err.fatal {
		delete(f.instances, deduced)
		panic(err)
	}
	f.instances[deduced] = instance
	return instance
}

// codeOf returns what calls of f call. Its body is checked when it first runs.
func (p *Program) codeOf(f *function) *run.Func {
	if f.code != nil {
		return f.code
	}
	if f.isLibrary() && f.decl != nil && f.decl.Body == nil && !f.has(syntax.Defaulted|syntax.Pure) {
		if native := p.host.Native(f.scope.qualify(f.name)); native != nil {
			f.code, f.native = run.NativeFunc(native), true
			return f.code
		}
	}
	f.code = &run.Func{Prepare: func(t *run.Thread) {
		p.Locked(t, func() {
			if f.progress == underWay {
				run.Failf("'%s' is called while it is being checked", f.title())
			}
			p.compile(f)
		})
	}}
	return f.code
}

// compile checks the body of f, unless that has been done.
func (p *Program) compile(f *function) {
	if p.codeOf(f); f.progress != notBegun || f.native {
		return
	}
	f.progress, f.body = underWay, &body{function: f}
	var code run.Stmt
	if err := p.catch(func() {
		defer p.descend(f.pos())()
		code = p.checkFunction(f)
	}); err != nil {
		code = checker{p, f.scope, f.body}.trap(err)
	}
	f.progress = finished
	given := len(f.params)
	if f.takesObject() {
		given++
	}
	f.code.Borrows = f.body.slots == given && !slices.ContainsFunc(f.params, func(each param) bool { return !each.typ.isReference() })
	f.code.Define(f.body.slots, code)
}

func (p *Program) checkFunction(f *function) run.Stmt {
	b, first := f.body, 0
	if f.takesObject() {
		first, b.this = 1, &operand{typ: f.class.typ, category: lvalue, place: run.ReferentAt(run.Slot(0))}
		if f.decl != nil && f.decl.Signature.Const {
			b.this.typ = p.constOf(b.this.typ)
		}
		if f.class.isClosure && f.decl != nil {
			b.closure, b.this = f.class, p.capturedThis(f.class, b.this.place)
		}
	}
	decl, scope := f.decl, f.scope
	if decl != nil && !f.has(syntax.Defaulted) {
		var same *function
		if decl, scope, same = p.definitionOf(p.sign(f)); same != nil {
			return p.forward(f, same)
		}
	}
	if decl == nil || decl.Has(syntax.Defaulted) {
		if f.name == syntax.Destructor {
			return nil
		}
		p.declareSpecials(f.class)
		p.sign(f)
		return checker{p, f.scope, b}.synthesize(f)
	}
	inner, params := p.declareParams(scope, decl.Signature, b, first)
	if b.slots = first + len(params); hasAuto(f.decl.Signature.Result) {
		b.declared = decl.Signature.Result
	} else {
		b.result = p.resultOf(f)
	}
	code := checker{p, inner, b}.checkBody(decl, params, first)
	if b.result == nil && b.traps == nil {
		b.result = p.void
	}
	f.result = b.result
	return code
}

func (c checker) checkBody(decl *syntax.Func, params []param, first int) run.Stmt {
	decl.Body.Parse(c.meaning)
	return c.scoped(func() run.Stmt {
		var steps []run.Stmt
		for i, each := range params {
			if destructor := c.destructorOf(each.typ); destructor != nil {
				c.fn.destructors++
				steps = append(steps, run.Reach(run.Temporary(first+i, run.Load(run.Slot(first+i)), destructor)))
			}
		}
		if f := c.fn.function; f.name == syntax.Constructor {
			steps = append(steps, c.initializeMembers(f.class, decl.Body.Inits, decl.Pos()))
		}
		steps = append(steps, c.statement(decl.Body.Block))
		if result := c.fn.result; result != nil && result.kind != voidKind && !c.isSnippetBody() {
			end := decl.Body.Tokens[len(decl.Body.Tokens)-1].Pos()
			f := c.fn.function
			f.code.AtEnd = func(frame *run.Frame) run.Flow {
				return run.Trap(fmt.Errorf("'%s' ends without a return", f.title()), end)(frame)
			}
		}
		return run.Sequence(steps...)
	})
}

// forward returns the body of a declaration, which calls the definition so that both share its static variables.
func (p *Program) forward(f, definition *function) run.Stmt {
	args := make([]run.Expr, len(f.params))
	for i := range args {
		args[i] = run.Load(run.Slot(i))
	}
	f.body.slots, f.result = len(args), p.resultOf(definition)
	f.body.calls(definition)
	return run.Return(run.Call(nil, p.codeOf(definition), args))
}

// trap returns the code of what could not be checked.
func (c checker) trap(err *Error) run.Stmt {
	c.fn.traps = append(c.fn.traps, err)
	if report := c.scope.unit.report; report != nil {
		report.add(err)
	}
	return run.Trap(errors.New(err.Error()), err.Pos)
}
