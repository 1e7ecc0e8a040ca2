package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A closure is the class of a lambda, while its captures are being found.
type closure struct {
	checker
	class  *class
	inner  *Scope // in which the captures have their names
	values []run.Expr
}

func (c checker) lambda(x *syntax.Lambda) operand {
	k := c.newClass("(lambda)", nil, c.scope)
	k.isClosure, k.progress, k.members = true, finished, map[string][]entity{}
	k.scope = &Scope{parent: c.scope, unit: c.scope.unit, class: k}
	l := &closure{checker: c, class: k, inner: c.scope.nested()}
	for _, each := range x.Captures {
		l.capture(each, x.Pos())
	}
	if x.Default != "" {
		l.captureUsed(x)
	}
	k.layOut()
	call := &function{name: "operator()", decl: x.Func, scope: l.inner, class: k, head: x.Func.Template}
	k.members[call.name] = []entity{call}
	if c.scope.unit.report != nil {
		c.scope.unit.report.hasLambda = true
	}
	if k.held == asNothing {
		k.plainCall = call
		return operand{typ: k.typ, value: run.Constant(run.Cell{})}
	}
	object, values := run.NewObject(k, k.cells), l.values
	return operand{typ: k.typ, value: func(f *run.Frame) run.Cell {
		cell := object(f)
		for i, value := range values {
			cell.P.(*run.Object).Fields[i] = value(f)
		}
		return cell
	}}
}

// add makes a field for x, and returns it as the variable that the body sees.
func (l *closure) add(name string, x operand, byReference bool, original *variable) *variable {
	t := l.decay(x.typ)
	if byReference {
		t = l.lvalueTo(x.typ)
	} else if x.typ.kind == arrayKind {
		t = x.typ
	}
	var value run.Expr
	switch {
	case byReference:
		value = run.Refer(l.materialize(x).place)
	case x.category == prvalue:
		value = x.value
	default:
		value = l.copyOf(x)
	}
	captured := &variable{name: name, typ: t, storage: inClosure, index: len(l.values), class: l.class}
	if original != nil && x.typ.isConst || l.textArray(original) != nil { // its value or its size may be needed as a constant
		captured.decl, captured.scope, captured.typ = original.decl, original.scope, l.constIf(x.typ, t)
	}
	l.values = append(l.values, value)
	l.class.fields = append(l.class.fields, &variable{name: name, typ: t, storage: inField, class: l.class})
	return captured
}

func (l *closure) capture(c syntax.Capture, pos scan.Pos) {
	switch {
	case l.inner.names.get(c.Name) != nil || slices.ContainsFunc(l.class.fields, func(v *variable) bool { return v.name == c.Name }):
	case c.Name == "this":
		if l.fn.this != nil {
			l.add(c.Name, *l.fn.this, true, nil)
		}
	case c.Init != nil:
		l.inner.bind(c.Name, l.add(c.Name, l.resolved(l.expression(c.Init)), c.ByReference, nil))
	default:
		take := func(e entity) entity {
			v, ok := e.(*variable)
			if !ok || v.err != nil || v.storage != inFrame && v.storage != inClosure {
				return e
			}
			return l.add(c.Name, l.variable(v, pos), c.ByReference, v)
		}
		switch e := elementOf(only(l.scope.localNamed(c.Name))).(type) {
		case *variable:
			l.inner.bind(c.Name, take(e))
		case *variablePack:
			pack := &variablePack{}
			for _, each := range e.variables {
				pack.variables = append(pack.variables, take(each))
			}
			l.inner.bind(c.Name, pack)
		}
	}
}

// localNamed looks a name up in the blocks around s.
func (s *Scope) localNamed(name string) []entity {
	for ; s.namespace == nil && s.class == nil; s = s.parent {
		if found := s.names.get(name); found != nil {
			return found
		}
	}
	return nil
}

// captureUsed captures each variable whose name the body has. That may be too many, which does no harm.
func (l *closure) captureUsed(x *syntax.Lambda) {
	l.capture(syntax.Capture{Name: "this"}, x.Pos())
	tokens := x.Func.Body.Tokens
	for i, t := range tokens {
		if t.Kind == scan.Identifier && !tokens[i-1].Is(".") && !tokens[i-1].Is("->") && !tokens[i-1].Is("::") {
			// What cannot be copied is an error only if the body does use it.
			l.catch(func() { l.capture(syntax.Capture{Name: t.Text, ByReference: x.Default == "&"}, x.Pos()) })
		}
	}
}

// capturedThis returns the *this that a closure holds, or nil.
func (p *Program) capturedThis(k *class, closure run.Place) *operand {
	for _, field := range k.fields {
		if field.name == "this" {
			this := operand{}.result(field.typ, run.Load(run.Field(closure, field.index)))
			return &this
		}
	}
	return nil
}

// closureConversion converts a lambda that captures nothing to a pointer to a function.
func (c checker) closureConversion(x operand, to *Type) *conversion {
	call := x.typ.class.plainCall
	if call == nil || call.head != nil || to.kind != pointerKind || to.elem.kind != functionKind || c.typeOfFunction(call) != to.elem {
		return nil
	}
	return &conversion{rank: userDefined, via: call, code: func() run.Expr {
		code := c.codeOf(call)
		return run.Constant(run.Cell{P: run.NativeFunc(func(t *run.Thread, args []run.Cell) run.Cell {
			return t.Call(code, append([]run.Cell{{P: new(run.Cell)}}, args...)...)
		})})
	}}
}
