package object

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Func is one overload of a method or function.
type Func struct {
	Name      string
	Signature string // as in the table
	Template  bool   // its Classes come before the other arguments, but after a receiver
	Mutates   bool   // it changes the IR

	owner    *Class // nil for a free function
	hidden   int    // how many of params are the receiver and the Classes
	params   []param
	required int
	variadic bool   // the last of params takes all further arguments, as a list
	result   *Class // or else
	derived  string // how the result follows from the call: one of the names in ResultClass
	body     body
}

type param struct {
	class    *Class
	nullable bool
}

// A body is given an argument for each param, converted to its class. It must not keep the slice.
type body func(r *Run, args []Object) Object

// Arity returns the overloads that take n arguments, not counting a receiver or Classes.
func Arity(overloads []*Func, n int) (fit []*Func) {
	for _, f := range overloads {
		if f.takes(n + f.hidden) {
			fit = append(fit, f)
		}
	}
	return fit
}

func (f *Func) takes(n int) bool { return n >= f.required && (f.variadic || n <= len(f.params)) }

// Param returns the class of parameter i, which counts a receiver and Classes. ok is false if there is none.
func (f *Func) Param(i int) (class *Class, ok bool) {
	if i >= len(f.params) {
		return nil, false
	}
	return f.params[i].class, true
}

// IsOptional reports whether argument i, not counting a receiver or Classes, may be null.
func (f *Func) IsOptional(i int) bool {
	return i+f.hidden < len(f.params) && f.params[i+f.hidden].nullable
}

// Templated returns the overloads that are templates, or those that are not.
func Templated(overloads []*Func, template bool) []*Func {
	differs := func(f *Func) bool { return f.Template != template }
	if !slices.ContainsFunc(overloads, differs) {
		return overloads
	}
	return slices.DeleteFunc(slices.Clone(overloads), differs)
}

// Nearest returns the overloads that hide the rest, as those of a derived class do.
func Nearest(overloads []*Func) []*Func {
	if i := slices.IndexFunc(overloads, func(f *Func) bool { return f.owner != overloads[0].owner }); i >= 0 {
		return overloads[:i]
	}
	return overloads
}

// ResultClass returns the class that all overloads give, or nil. first is the
// class of the receiver, or else of the first argument.
func ResultClass(overloads []*Func, first *Class, template Classes) (common *Class) {
	var t *Class
	if len(template) == 1 {
		t = template[0]
	}
	for i, f := range overloads {
		result := f.result
		switch f.derived {
		case "T":
			result = t
		case "ArrayRef<T>":
			result = ListClass(t)
		case "Self":
			result = first
		case "E", "ArrayRef<E>", "iterator":
			if first != nil {
				result = first.Elem
			}
			if f.derived == "iterator" {
				result = &Class{Name: "iterator", Elem: result, is: is[Iterator]}
			} else if f.derived != "E" {
				result = ListClass(result)
			}
		}
		if i > 0 && result != common {
			return nil
		}
		common = result
	}
	return common
}

// Call calls the first overload that the arguments convert to. It may overwrite them.
func (r *Run) Call(overloads []*Func, args []Object) Object {
	if f := overloads[0]; len(overloads) == 1 && len(args) == len(f.params) && !f.variadic {
		if bad := r.bind(f, args, args); bad >= 0 {
			f.reject(args, bad)
		}
		return r.invoke(f, args)
	}
	var nearest *Func
	furthest := -1
	for _, f := range overloads {
		if !f.takes(len(args)) {
			continue
		}
		bound := make([]Object, max(len(args), len(f.params)))
		bad := r.bind(f, args, bound)
		if bad < 0 {
			if last := len(f.params) - 1; f.variadic {
				bound = append(bound[:last:last], ListOf(bound[last:max(last, len(args))]))
			}
			return r.invoke(f, bound)
		}
		if bad > furthest {
			nearest, furthest = f, bad
		}
	}
	if nearest == nil {
		f := overloads[0]
		Failf("'%s' does not take %s: it is %s", f.Name, source.Counted(len(args)-f.hidden, "argument"), f.Signature)
	}
	nearest.reject(args, furthest)
	return nil
}

// bind converts args into bound, and returns the index of the first that does not convert, or -1.
func (r *Run) bind(f *Func, args, bound []Object) int {
	for i, arg := range args {
		p := &f.params[min(i, len(f.params)-1)]
		ok := p.nullable
		if arg != nil {
			arg, ok = r.TryConvert(arg, p.class)
		}
		if !ok {
			return i
		}
		bound[i] = arg
	}
	return -1
}

func (r *Run) invoke(f *Func, args []Object) Object {
	if f.Mutates && r.Rewriter == nil {
		Failf("'%s' changes the IR, which only a rewrite may do", f.Name)
	}
	result := f.body(r, args)
	if n, ok := result.(int64); ok && f.result != nil && f.result.zero != nil && !f.result.is(n) {
		return r.Convert(n, f.result) // to the integer type that C++ has
	}
	return result
}

func (f *Func) reject(args []Object, bad int) {
	if bad < f.hidden {
		Failf("'%s' is called on %s", f.Name, Describe(args[bad]))
	}
	want := "an object"
	if c := f.params[min(bad, len(f.params)-1)].class; c != nil {
		want = c.Name
	}
	Failf("argument %d of '%s' is %s, not %s", bad-f.hidden+1, f.Name, Describe(args[bad]), want)
}

// A row of the table is a signature such as
//
//	static get(ArrayRef<int64_t>, Type, Attribute?) RankedTensorType
//
// and its body. A row is a method unless it is "static", or a constructor if it
// is named "new"; "mutating" ones change the IR. <T> after the name makes a
// template. A parameter with ? may be null or left out, and "any" may be null. A
// result may be "Self" or "E", the class of the receiver or first argument, or of its elements.
type row struct {
	signature string
	body      body
}

// add parses a row of a class, which is nil for free functions.
func (m *members) add(t *table, owner *Class, each row) {
	f := &Func{Signature: each.signature, owner: owner, body: each.body}
	rest, static := strings.CutPrefix(each.signature, "static ")
	rest, f.Mutates = strings.CutPrefix(rest, "mutating ")
	f.Name, rest, _ = strings.Cut(rest, "(")
	f.Name, f.Template = strings.CutSuffix(f.Name, "<T>")
	params, result, _ := strings.Cut(rest, ")")

	set := m.methods
	if static || owner == nil || f.Name == "new" {
		set = m.statics
	} else {
		f.params = append(f.params, param{owner, owner.Optional})
	}
	if f.Template {
		f.params = append(f.params, param{class: t.classes["Classes"]})
	}
	f.hidden, f.required = len(f.params), len(f.params)
	for text := range strings.FieldsSeq(strings.ReplaceAll(params, ",", "")) {
		text, optional := strings.CutSuffix(text, "?")
		text, f.variadic = strings.CutSuffix(text, "...")
		f.params = append(f.params, param{t.parse(text), optional || text == "any"})
		if !optional && !f.variadic {
			f.required = len(f.params)
		}
	}
	switch result = strings.TrimSpace(result); result {
	case "T", "ArrayRef<T>", "Self", "E", "ArrayRef<E>", "iterator":
		f.derived = result
	default:
		f.result = t.parse(result)
	}
	set[f.Name] = append(set[f.Name], f)
	if f.Name == "new" {
		f.Name, f.result = owner.Name, owner
	}
}

// method adds an accessor.
func (m *members) method(owner *Class, name string, result *Class, b body) {
	m.methods[name] = append(m.methods[name], &Func{
		Name: name, Signature: name + "()", owner: owner,
		hidden: 1, required: 1, params: []param{{class: owner}}, result: result, body: b,
	})
}

// These make bodies of Go functions. Those named with… also pass the Run.

func constant(o Object) body { return func(*Run, []Object) Object { return o } }

func fn1[A, R any](f func(A) R) body {
	return func(_ *Run, a []Object) Object { return Of(f(As[A](a[0]))) }
}

func fn2[A, B, R any](f func(A, B) R) body {
	return func(_ *Run, a []Object) Object { return Of(f(As[A](a[0]), As[B](a[1]))) }
}

func fn3[A, B, C, R any](f func(A, B, C) R) body {
	return func(_ *Run, a []Object) Object { return Of(f(As[A](a[0]), As[B](a[1]), As[C](a[2]))) }
}

func with0[R any](f func(*Run) R) body {
	return func(r *Run, _ []Object) Object { return Of(f(r)) }
}

func with1[A, R any](f func(*Run, A) R) body {
	return func(r *Run, a []Object) Object { return Of(f(r, As[A](a[0]))) }
}

func with2[A, B, R any](f func(*Run, A, B) R) body {
	return func(r *Run, a []Object) Object { return Of(f(r, As[A](a[0]), As[B](a[1]))) }
}

func with3[A, B, C, R any](f func(*Run, A, B, C) R) body {
	return func(r *Run, a []Object) Object { return Of(f(r, As[A](a[0]), As[B](a[1]), As[C](a[2]))) }
}

// tail makes a body ignore its first argument: a builder or a context.
func tail(b body) body { return func(r *Run, a []Object) Object { return b(r, a[1:]) } }

// same gives its first argument.
func same(_ *Run, a []Object) Object { return a[0] }

func is[T any](o Object) bool {
	_, ok := o.(T)
	return ok
}

// where returns the test for the objects of type T that accept accepts.
func where[T any](accept func(T) bool) func(Object) bool {
	return func(o Object) bool {
		t, ok := o.(T)
		return ok && accept(t)
	}
}
