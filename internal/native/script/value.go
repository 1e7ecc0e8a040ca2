package script

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxListDepth stops the conversion of a list that holds itself.
const maxListDepth = 100

// longestPrinted is the longest range that prints as its elements.
const longestPrinted = 1000

func (s *Set) toStarlark(o object.Object) starlark.Value {
	switch o := o.(type) {
	case nil:
		return starlark.None
	case bool:
		return starlark.Bool(o)
	case int32, uint32, int64:
		return starlark.MakeInt64(object.As[int64](o))
	case uint64:
		return starlark.MakeUint64(o)
	case float32:
		return starlark.Float(o)
	case float64:
		return starlark.Float(o)
	case string:
		return starlark.String(o)
	case *object.Lambda:
		return &function{set: s, name: "function", call: func(r *object.Run, _ object.Classes, args []object.Object) object.Object {
			return r.Apply(o, args...)
		}}
	case *object.Ref:
		return &out{value: value{s, o}}
	case *object.List, *ir.ArrayAttr, *ir.DenseArrayAttr, *ir.DictionaryAttr, *ir.TupleType, *ir.Region, *ir.Block, *ir.DenseAttr:
		return sequence{value{s, o}}
	}
	return value{s, o}
}

func (s *Set) fromStarlark(r *object.Run, v starlark.Value, depth int) object.Object {
	switch v := v.(type) {
	case value:
		return v.object
	case sequence:
		return v.object
	case *out:
		if v.frozen {
			object.Failf("an Out that is a global variable cannot be used")
		}
		return v.object
	case starlark.NoneType:
		return nil
	case starlark.Bool:
		return bool(v)
	case starlark.Int:
		if n, ok := v.Int64(); ok {
			return n
		} else if n, ok := v.Uint64(); ok {
			return n
		}
		object.Failf("an integer does not fit in 64 bits")
	case starlark.Float:
		return float64(v)
	case starlark.String:
		return string(v)
	case starlark.Callable:
		return &object.Lambda{Call: func(r *object.Run, args []object.Object) object.Object { return s.call(r, v, args) }}
	case starlark.Indexable:
		if depth > maxListDepth {
			object.Failf("lists are nested more than %d deep", maxListDepth)
		}
		r.Step(v.Len())
		elems := make([]object.Object, v.Len())
		for i := range elems {
			elems[i] = s.fromStarlark(r, v.Index(i), depth+1)
		}
		return object.ListOf(elems)
	}
	object.Failf("a %s is nothing that C++ knows", v.Type())
	return nil
}

// A value is an object as a script sees it.
type value struct {
	set    *Set
	object object.Object
}

func (v value) Type() string         { return v.set.library.ClassOf(v.object).Name }
func (v value) Freeze()              {}
func (v value) Truth() starlark.Bool { return starlark.Bool(object.Truth(v.object)) }
func (v value) AttrNames() []string  { return v.set.library.ClassOf(v.object).MethodNames() }

func (v value) String() string {
	if text, ok := v.object.(fmt.Stringer); ok {
		return text.String()
	}
	return object.Describe(v.object)
}

// Hash is by the text, so that nothing about a script depends on addresses.
func (v value) Hash() (uint32, error) {
	switch v.object.(type) {
	case ir.Entity, *ir.Value, *ir.Operation, *ir.Block, *ir.Region, *ir.OpName, number.Int:
		return starlark.String(v.String()).Hash()
	}
	return 0, fmt.Errorf("unhashable type: %s", v.Type())
}

func (v value) Attr(name string) (starlark.Value, error) {
	overloads := v.set.library.MethodsOf(v.object, name)
	if overloads == nil {
		return nil, nil
	}
	return v.set.overloaded(name, overloads, v.object), nil
}

func (v value) Unary(op syntax.Token) (_ starlark.Value, err error) {
	defer object.Catch(&err)
	return v.set.toStarlark(object.Unary(op.String(), v.object)), nil
}

func (v value) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (_ starlark.Value, err error) {
	if _, formats := other.(starlark.String); formats && op == syntax.PERCENT || op == syntax.IN {
		return nil, nil
	}
	defer object.Catch(&err)
	r := &object.Run{Library: v.set.library}
	x, y := v.object, v.set.fromStarlark(r, other, 0)
	if side == starlark.Right {
		x, y = y, x
	}
	return v.set.toStarlark(r.Binary(op.String(), x, y)), nil
}

// An out is an out-argument: the only object that changes, so the only one to freeze.
type out struct {
	value
	frozen bool
}

func (o *out) Freeze() { o.frozen = true }

func (o *out) Attr(name string) (starlark.Value, error) {
	if o.frozen {
		return nil, fmt.Errorf("an Out that is a global variable cannot be used")
	}
	return o.value.Attr(name)
}

// A sequence is an object that C++ can loop over.
type sequence struct{ value }

func (q sequence) list() *object.List {
	return (&object.Run{Library: q.set.library}).AsList(q.object)
}

// elements refuses a range that is too long to hold.
func (q sequence) elements() []starlark.Value {
	r := &object.Run{Library: q.set.library}
	var values []starlark.Value
	for _, e := range r.Elements(q.list()) {
		values = append(values, q.set.toStarlark(e))
	}
	return values
}

func (q sequence) Len() int                   { return min(q.list().Len, math.MaxInt32) }
func (q sequence) Index(i int) starlark.Value { return q.set.toStarlark(q.list().At(i)) }
func (q sequence) Iterate() starlark.Iterator { return starlark.Tuple(q.elements()).Iterate() }

func (q sequence) Slice(start, end, step int) starlark.Value {
	return starlark.NewList(q.elements()).Slice(start, end, step)
}

// Truth is that of a list for a plain range. An attribute is true if it is not null, as in C++.
func (q sequence) Truth() starlark.Bool {
	l, ok := q.object.(*object.List)
	return starlark.Bool(!ok || l.Len > 0)
}

func (q sequence) String() string {
	if l, ok := q.object.(*object.List); ok && l.Len <= longestPrinted {
		return starlark.NewList(q.elements()).String()
	}
	return q.value.String()
}

func (q sequence) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (_ starlark.Value, err error) {
	defer object.Catch(&err)
	switch {
	case op == syntax.IN && side == starlark.Right:
		r := &object.Run{Library: q.set.library}
		x := q.set.fromStarlark(r, other, 0)
		return starlark.Bool(slices.ContainsFunc(r.Elements(q.list()), func(e object.Object) bool { return r.Equal(e, x) })), nil
	case op == syntax.PLUS && side == starlark.Left:
		return starlark.Binary(op, starlark.NewList(q.elements()), other)
	case op == syntax.PLUS:
		return starlark.Binary(op, other, starlark.NewList(q.elements()))
	}
	return nil, nil
}

// A function is one of the table, a bound method or a lambda. f[T] gives it template arguments.
type function struct {
	set     *Set
	name    string
	classes object.Classes
	call    func(*object.Run, object.Classes, []object.Object) object.Object
}

// overloaded returns a function of the table, or with a receiver, a method.
func (s *Set) overloaded(name string, overloads []*object.Func, receiver ...object.Object) *function {
	return &function{set: s, name: name, call: func(r *object.Run, classes object.Classes, args []object.Object) object.Object {
		fit := object.Templated(overloads, classes != nil)
		switch {
		case len(fit) == 0 && classes == nil:
			object.Failf("'%s' needs a class, as in %[1]s[IntegerAttr](...)", name)
		case len(fit) == 0:
			object.Failf("'%s' is not a template", name)
		case classes != nil:
			args = slices.Insert(args, 0, object.Object(classes))
		}
		return r.Call(fit, slices.Concat(receiver, args))
	}}
}

func (f *function) Name() string          { return f.name }
func (f *function) String() string        { return "<function " + f.name + ">" }
func (f *function) Type() string          { return "function" }
func (f *function) Freeze()               {}
func (f *function) Truth() starlark.Bool  { return true }
func (f *function) Hash() (uint32, error) { return starlark.String(f.name).Hash() }

func (f *function) Get(key starlark.Value) (_ starlark.Value, found bool, err error) {
	instance := *f
	instance.classes, err = f.set.classesOf(key)
	return &instance, err == nil, err
}

func (f *function) CallInternal(thread *starlark.Thread, values starlark.Tuple, named []starlark.Tuple) (_ starlark.Value, err error) {
	if len(named) > 0 {
		return nil, fmt.Errorf("'%s' takes no named arguments", f.name)
	}
	defer object.Catch(&err)
	m := meterOf(thread)
	args := make([]object.Object, len(values))
	for i, v := range values {
		m.scan(textLength(v) + wideBytes(v))
		args[i] = f.set.fromStarlark(m.run, v, 0)
	}
	result := f.set.toStarlark(f.call(m.run, f.classes, args))
	m.scan(textLength(result))
	m.allocate(wideBytes(result), 1)
	return result, nil
}

// classesOf returns the classes between the brackets of f[A, B].
func (s *Set) classesOf(key starlark.Value) (classes object.Classes, err error) {
	keys, ok := key.(starlark.Tuple)
	if !ok || len(keys) == 0 {
		keys = starlark.Tuple{key}
	}
	for _, each := range keys {
		var class *object.Class
		switch each := each.(type) {
		case *path:
			class = s.library.Class(strings.Split(each.dotted, "."), "").Certain()
		case *starlark.Builtin: // int, float and bool
			class = object.Builtin(each.Name())
		}
		if p, ok := each.(*path); ok && class == nil && s.meaning(p.dotted) == nil {
			return nil, s.undefined(p.dotted)
		} else if class == nil {
			return nil, fmt.Errorf("%s is not a class", each)
		}
		classes = append(classes, class)
	}
	return classes, nil
}
