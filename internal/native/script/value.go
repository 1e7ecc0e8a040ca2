package script

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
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
	case int64:
		return starlark.MakeInt64(o)
	case uint64:
		return starlark.MakeUint64(o)
	case float64:
		return starlark.Float(o)
	case string:
		return starlark.String(o)
	case *object.Lambda:
		return s.callable(o)
	case *check.Boxed:
		isCallable := false
		s.library.Check(nil, func() { isCallable = s.library.Program.IsCallable(o.Type) })
		if isCallable {
			return s.callable(o)
		}
	case *object.Ref:
		return &out{value: value{s, o}}
	case *object.List, *ir.ArrayAttr, *ir.DenseArrayAttr, *ir.DictionaryAttr, *ir.TupleType, *ir.Region, *ir.Block, *ir.DenseAttr:
		return sequence{value{s, o}}
	}
	return value{s, o}
}

func (s *Set) fromStarlark(v starlark.Value, depth int) object.Object {
	switch v := v.(type) {
	case value:
		return v.object
	case sequence:
		return v.object
	case *out:
		if v.frozen {
			run.Failf("an Out that is a global variable cannot be used")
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
		run.Failf("an integer does not fit in 64 bits")
	case starlark.Float:
		return float64(v)
	case starlark.String:
		return string(v)
	case starlark.Callable:
		if f, ok := v.(*function); ok && f.object != nil {
			return f.object
		}
		return &object.Lambda{Call: func(t *run.Thread, args []object.Object) object.Object { return s.call(api.RunOf(t), v, args) }}
	case starlark.Indexable:
		if depth > maxListDepth {
			run.Failf("lists are nested more than %d deep", maxListDepth)
		}
		if v.Len() > object.MaxElements {
			run.Failf("more than %d elements of ranges were visited", object.MaxElements)
		}
		elems := make([]object.Object, v.Len())
		for i := range elems {
			elems[i] = s.fromStarlark(v.Index(i), depth+1)
		}
		return object.ListOf(elems)
	}
	run.Failf("a %s is nothing that C++ knows", v.Type())
	return nil
}

// A value is an object as a script sees it.
type value struct {
	set    *Set
	object object.Object
}

func (v value) Freeze()              {}
func (v value) Truth() starlark.Bool { return starlark.Bool(object.Truth(v.object)) }

func (v value) Type() (name string) {
	switch o := v.object.(type) {
	case *ir.Operation:
		return o.Name().String()
	case *object.List:
		return "ArrayRef"
	}
	v.set.library.Check(nil, func() { name = v.set.library.TypeOf(v.object).String() })
	return strings.TrimSuffix(name[strings.LastIndexByte(name, ':')+1:], " *")
}

// AttrNames returns the methods, in order.
func (v value) AttrNames() (names []string) {
	v.set.library.Check(nil, func() {
		t := v.set.library.TypeOf(v.object)
		known, ok := v.set.methods.Load(t)
		if !ok {
			known = v.set.library.Program.MethodNames(t)
			v.set.methods.Store(t, known)
		}
		names = known.([]string)
	})
	return slices.Clip(names)
}

func (v value) String() string {
	_, isOp := v.object.(*ir.Operation) // whose text changes with the IR, as its hash must not
	if text, ok := v.object.(fmt.Stringer); ok && !isOp {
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
	if _, ok := slices.BinarySearch(v.AttrNames(), name); !ok && name != "has_value" && name != "value" && name != "value_or" {
		return nil, nil
	}
	return &function{set: v.set, name: name, call: func(r *api.Run, classes []*check.Type, args []object.Object) object.Object {
		return r.Perform(check.CallMethod, name, classes, append([]object.Object{v.object}, args...)...)
	}}, nil
}

func (v value) Unary(op syntax.Token) (starlark.Value, error) {
	return v.set.perform(v.set.library.NewRun(), check.Apply, op.String(), v)
}

func (v value) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	if _, formats := other.(starlark.String); formats && op == syntax.PERCENT || op == syntax.IN {
		return nil, nil
	}
	if _, isAffine := v.object.(*ir.AffineExpr); isAffine && op == syntax.SLASHSLASH && side == starlark.Left {
		return v.set.perform(v.set.library.NewRun(), check.CallMethod, "floorDiv", v, other)
	}
	operands := []starlark.Value{v, other}
	if side == starlark.Right {
		slices.Reverse(operands)
	}
	return v.set.perform(v.set.library.NewRun(), check.Apply, op.String(), operands...)
}

// perform does in C++ what a script asks.
func (s *Set) perform(r *api.Run, verb check.Verb, name string, values ...starlark.Value) (_ starlark.Value, err error) {
	defer r.Thread().Catch(&err)
	operands := make([]object.Object, len(values))
	for i, v := range values {
		operands[i] = s.fromStarlark(v, 0)
	}
	return s.toStarlark(r.Perform(verb, name, nil, operands...)), nil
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
	if !slices.Contains(o.AttrNames(), name) {
		return nil, nil
	}
	return &function{set: o.set, name: name, call: func(r *api.Run, _ []*check.Type, args []object.Object) object.Object {
		if ref := o.object.(*object.Ref); name == "get" && len(args) == 0 {
			return r.Get(ref)
		} else if name == "set" && len(args) == 1 {
			r.Set(ref, args[0])
		} else {
			run.Failf("'%s' does not take %s", name, source.Counted(len(args), "argument"))
		}
		return nil
	}}, nil
}

func (o *out) Type() string        { return "Out" }
func (o *out) AttrNames() []string { return []string{"get", "set"} }

// A sequence is an object that C++ can loop over.
type sequence struct{ value }

func (q sequence) list() *object.List {
	return object.AsList(q.set.library.Context, q.object)
}

// elements refuses a range that is too long to hold.
func (q sequence) elements() []starlark.Value {
	var values []starlark.Value
	for _, e := range q.list().Elements() {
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
	case op == syntax.PLUS && side == starlark.Left:
		return starlark.Binary(op, starlark.NewList(q.elements()), other)
	case op == syntax.PLUS:
		return starlark.Binary(op, other, starlark.NewList(q.elements()))
	}
	return nil, nil
}
