package drr

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A box carries any object from one snippet to another, in a register for
// attributes: a NativeCodeCall may return what PDL has no type for, such as an APInt.
type box struct {
	ir.Attribute // unit
	object       native.Object
}

// detach copies the ranges among the arguments of a call, which a box may outlive.
func detach(args []call.Handle) {
	for i, h := range args {
		if h.Kind() == call.ValueRange {
			args[i] = call.OfValues(slices.Clone(h.Values()))
		}
	}
}

// objectOf returns the entity that a handle stands for.
func objectOf(h call.Handle, form form) native.Object {
	switch {
	case h.IsNull():
		return nil
	case form == boxed:
		return h.Attr().(*box).object
	case form == definingOp:
		return opOf(h)
	case form == typeOf:
		return h.Value().Type()
	case form == property:
		return valueOf(h.Attr())
	}
	return native.FromHandle(h)
}

// valueOf returns the C++ value that an attribute holds for a property.
func valueOf(a ir.Attribute) native.Object {
	switch a := a.(type) {
	case *ir.StringAttr:
		return a.Value
	case *ir.IntegerAttr:
		if ir.IsSignless(a.Type, 1) {
			return a.Int64() != 0
		}
		return a.Int64()
	case *ir.ArrayAttr:
		return &object.List{Len: len(a.Elems), At: func(i int) native.Object { return valueOf(a.Elems[i]) }}
	}
	return a
}

// A target is what a use of an entity needs it to be.
type target struct {
	name    string // tells it from the others
	kind    pdl.Kind
	form    form
	convert func(native.Object) (call.Handle, error)
}

// asObject takes anything as it is.
func (c *Compiler) asObject() target {
	unit := c.ctx.UnitAttr()
	return target{"object", pdl.Attribute, boxed, func(o native.Object) (call.Handle, error) {
		return call.OfAttr(&box{unit, o}), nil
	}}
}

func (c *Compiler) asKind(kind pdl.Kind) target {
	name := strings.NewReplacer("!pdl.", "", "range<", "", ">", "s").Replace(kind.String())
	return target{name, kind, direct, func(o native.Object) (call.Handle, error) { return native.ToHandle(o, call.Kind(kind)) }}
}

func (c *Compiler) asValue() target { return c.asKind(pdl.Value) }

// asValues also takes one value, and null for an optional operand that is absent.
func (c *Compiler) asValues() target {
	to := c.asKind(pdl.ValueRange)
	toRange := to.convert
	to.convert = func(o native.Object) (call.Handle, error) {
		if o == nil {
			return call.OfValues(nil), nil
		}
		return toRange(o)
	}
	return to
}

// asPart takes an attribute or property of op, or the bare C++ value that its builders would wrap.
func (c *Compiler) asPart(op *ods.Op, part ods.Part) target {
	env := c.ods.Env()
	builder := ods.Attr{Record: part.Constraint}.ConstBuilder()
	compiled := sync.OnceValues(func() (*native.Expr, error) {
		return env.Compile(native.Snippet{Text: builder, Params: []native.Param{{Name: "$0"}}, Dialect: op.Dialect()})
	})
	wrap := func(o native.Object) (ir.Attribute, error) {
		expr, err := compiled()
		if err == nil {
			o, err = expr.Eval(o)
		}
		if err != nil {
			return nil, err
		}
		return native.As[ir.Attribute](o)
	}
	property, isKnown := c.ods.PropertyValue(op, part.Name)
	if isKnown {
		wrap = property.Attribute
	} else if part.Kind == ods.Property {
		wrap = func(o native.Object) (ir.Attribute, error) {
			return env.Store(part.Constraint.Text("interfaceType"), o)
		}
	}
	return target{fmt.Sprintf("%s.%s", op.Name, part.Name), pdl.Attribute, direct, func(o native.Object) (call.Handle, error) {
		a, err := native.As[ir.Attribute](o)
		if err != nil && (builder != "" || part.Kind == ods.Property) || isKnown && a == nil {
			a, err = wrap(o)
		}
		return call.OfAttr(a), err
	}}
}

// convert returns a handle to x of the kind that a target needs, if C++ would convert it.
func (e *emitter) convert(x entity, to target) *ir.Value {
	if x.is(to.kind) {
		return x.handle
	}
	possible := x.form == boxed ||
		x.form == typeOf && to.kind == pdl.Type ||
		x.form == property && to.kind == pdl.Attribute ||
		x.is(pdl.Value) && to.kind == pdl.ValueRange
	if !possible {
		e.failf("%s is used where %s is needed", x.noun(), nounOfKind(to.kind))
	}
	form := x.form
	name := e.define("drr.as_"+to.name, fmt.Sprint("as ", to.name, form), func() (body, error) {
		return func(in *call.Call) (_ bool, err error) {
			in.Results[0], err = to.convert(objectOf(in.Args[0], form))
			return true, err
		}, nil
	})
	return e.call(name, "", []*ir.Value{x.handle}, to.kind)[0]
}

func (x entity) noun() string {
	if x.form == definingOp {
		return nounOfKind(pdl.Operation)
	}
	return nounOfKind(pdl.KindOfValue(x.handle))
}

func nounOfKind(kind pdl.Kind) string {
	switch kind {
	case pdl.Attribute:
		return "an attribute"
	case pdl.Operation:
		return "an op with no results"
	case pdl.Type:
		return "a type"
	case pdl.Value:
		return "a value"
	}
	return "a range of values"
}
