package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A function is one of C++, a bound method or a lambda. f[T] gives it template arguments.
type function struct {
	set     *Set
	name    string
	classes []*check.Type
	object  object.Object // what C++ knows it as; may be nil
	call    func(*api.Run, []*check.Type, []object.Object) object.Object
}

// callable returns a lambda or a function object as a function.
func (s *Set) callable(o object.Object) *function {
	return &function{set: s, name: "function", object: o, call: func(r *api.Run, _ []*check.Type, args []object.Object) object.Object {
		return r.Invoke(o, args...)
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
	m := meterOf(thread)
	defer m.run.Thread().Catch(&err)
	args := make([]object.Object, len(values))
	for i, v := range values {
		m.scan(textLength(v) + wideBytes(v))
		args[i] = f.set.fromStarlark(v, 0)
	}
	returned := f.call(m.run, f.classes, args)
	// To a script a map is its attribute, so one that cannot be parsed would get into the IR.
	if built, ok := returned.(*ir.AffineMapAttr); ok && !affinemap.IsSemiAffine(built) {
		return nil, fmt.Errorf("%s is not affine: it multiplies or divides by a dimension", built)
	}
	result := f.set.toStarlark(returned)
	m.scan(textLength(result))
	m.allocate(wideBytes(result), 1)
	return result, nil
}

// classesOf returns the classes between the brackets of f[A, B].
func (s *Set) classesOf(key starlark.Value) (classes []*check.Type, err error) {
	keys, ok := key.(starlark.Tuple)
	if !ok || len(keys) == 0 {
		keys = starlark.Tuple{key}
	}
	for _, each := range keys {
		var class *check.Type
		switch each := each.(type) {
		case *path:
			_, class = s.sort(each.dotted)
		case *starlark.Builtin: // int, float and bool
			s.library.Check(nil, func() { class = s.library.Program.Spelled(each.Name()) })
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
