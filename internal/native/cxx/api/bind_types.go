package api

import (
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/quant"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindTypes() {
	b.in("pdl", methods{
		"isSet":      fn1(func(c cell) bool { return c.P != nil }),
		"isSame":     fn2(func(x, y cell) bool { return x.P == y.P }),
		"spelling":   with1(spelling),
		"context":    with0(func(r *Run) *ir.Context { return r.Context }),
		"implements": with2(func(r *Run, subject cell, t *check.Type) bool { return r.implements(held(subject), t.QualifiedName()) }),
	})
	b["mlir::MLIRContext::getLoadedDialect"] = fn2(func(_ cell, name string) object.Dialect { return object.Dialect(name) })
	b["mlir::Dialect::getNamespace"] = fn1(func(d object.Dialect) string { return string(d) })
	b.in("mlir::Type mlir::Attribute", methods{"getDialect": fn1(func(e ir.Entity) cell { return reference(dialectOf(e)) })})
	b.in("mlir::Type", methods{
		"getIntOrFloatBitWidth": fn1(intOrFloatWidth),
		"isFormat_": fn2(func(t ir.Type, name string) bool {
			float, ok := t.(*ir.FloatType)
			return ok && float.Format.String() == name
		}),
		"isInteger_": fn3(func(t ir.Type, signedness, width int) bool {
			i, ok := t.(*ir.IntegerType)
			return ok && (signedness < 0 || int(i.Signedness) == signedness) && (width < 0 || i.Width == width)
		}),
	})
	b.in("mlir::IntegerType", methods{
		"classof":       is[*ir.IntegerType](),
		"getSignedness": fn1(func(t *ir.IntegerType) int { return int(t.Signedness) }),
		"get": with3(func(r *Run, _ cell, width, signedness int) ir.Type {
			return r.Context.IntegerType(r.checkWidth(width), ir.Signedness(checkIndex(signedness, int(ir.Unsigned)+1)))
		}),
	})
	b.in("mlir::IndexType", methods{"classof": is[*ir.IndexType](), "get": fn1((*ir.Context).IndexType)})
	b.in("mlir::NoneType", methods{"classof": is[*ir.NoneType](), "get": fn1((*ir.Context).NoneType)})
	b.in("mlir::FloatType", methods{
		"classof":           where(func(t ir.Type) bool { return ir.Is[*ir.FloatType](t) || interfaces.FloatType.IsCoded(t) }),
		"named_":            with1(func(r *Run, name string) ir.Type { return r.Context.FloatType(formatNamed(name)) }),
		"getFloatSemantics": fn1(func(t *ir.FloatType) cell { return reference(t.Format) }),
	})
	b.in("mlir::ComplexType", methods{
		"classof":        is[*ir.ComplexType](),
		"getElementType": fn1(func(t *ir.ComplexType) ir.Type { return t.Elem }),
		"get": with1(func(r *Run, elem ir.Type) ir.Type {
			intOrFloatWidth(elem)
			return r.Context.ComplexType(elem)
		}),
	})
	b.in("mlir::TupleType", methods{
		"classof":  is[*ir.TupleType](),
		"get":      fn2(func(c *ir.Context, types []ir.Type) ir.Type { return c.TupleType(types...) }),
		"getTypes": fn1(func(t *ir.TupleType) []ir.Type { return t.Types }),
	})
	b.in("mlir::FunctionType", methods{
		"classof":    is[*ir.FunctionType](),
		"get":        fn3((*ir.Context).FunctionType),
		"getInputs":  fn1(func(t *ir.FunctionType) []ir.Type { return t.Inputs }),
		"getResults": fn1(func(t *ir.FunctionType) []ir.Type { return t.Results }),
	})
	b.in("mlir::OpaqueType", methods{
		"classof":     is[*ir.OpaqueType](),
		"getTypeData": fn1(asm.WrittenOut),
		"get": with2(func(r *Run, dialect *ir.StringAttr, body string) ir.Entity {
			return r.fromText('!', dialect.Value+"<"+body+">")
		}),
	})
	b["mlir::VectorElementTypeInterface::classof"] = where(constraint.IsVectorElement)
	b["mlir::MemRefElementTypeInterface::classof"] = where(func(t ir.Type) bool { return constraint.MayImplement(t, interfaces.MemRefElementType) })
	b["mlir::PtrLikeTypeInterface::classof"] = where(func(t ir.Type) bool {
		return ir.Is[*ir.MemRefType](t) || constraint.MayImplement(t, interfaces.PtrLikeType)
	})
	b.bindShapedTypes()
	b.bindQuantizedTypes()
}

func spelling(r *Run, c cell) (text string) {
	switch o := held(c).(type) {
	case nil:
		return "<<NULL>>"
	case *ir.Value:
		if o.DefiningOp() == nil {
			return fmt.Sprintf("<block argument> of type '%s' at index: %d", o.Type(), o.Index())
		}
		text = o.DefiningOp().String()
	case *ir.AffineExpr:
		var s asm.Speller
		s.AffineExpr(o, nil)
		text = string(s.Buffer)
	case fmt.Stringer:
		text = o.String()
	}
	r.thread.Allocate(len(text), 1)
	return text
}

// implements reports whether the definition of an op, a type or an attribute has a trait or an interface.
func (r *Run) implements(subject object.Object, class string) bool {
	declared := interfaces.Declare(class)
	switch subject := subject.(type) {
	case *ir.Operation:
		return r.implements(subject.Name(), class)
	case *ir.OpName:
		return subject.Def() != nil && declared.Of(subject.Def())
	case *ir.OpaqueType, *ir.OpaqueAttr:
		return r.Lenient
	case *ir.TensorType, *ir.VectorType:
		return declared == "ValueSemantics"
	case ir.Entity:
		return constraint.MayImplement(subject, declared)
	}
	run.Failf("'%s' is called on %s", r.thread.Callee(), object.Describe(subject))
	return false
}

func dialectOf(e ir.Entity) object.Dialect {
	name := "builtin"
	switch e := e.(type) {
	case *ir.DialectType:
		name, _, _ = strings.Cut(e.Def.Name, ".")
	case *ir.DialectAttr:
		name, _, _ = strings.Cut(e.Def.Name, ".")
	case *ir.OpaqueType:
		name = e.Dialect
	case *ir.OpaqueAttr:
		name = e.Dialect
	}
	return object.Dialect(name)
}

func intOrFloatWidth(t ir.Type) int {
	width, ok := ir.BitWidth(t)
	if !ok || ir.Is[*ir.IndexType](t) {
		run.Failf("%s is neither an integer nor a float, so it has no width", object.Describe(t))
	}
	return width
}

func shapeOf(t ir.Type) *ir.Shape {
	s := interfaces.ShapeOf(t)
	if s == nil {
		run.Failf("%s has no shape", object.Describe(t))
	}
	return s
}

func ranked(t ir.Type) *ir.Shape {
	if shapeOf(t).Unranked {
		run.Failf("%s has no rank", object.Describe(t))
	}
	return shapeOf(t)
}

func numElements(t ir.Type) int64 {
	if !shapeOf(t).IsStatic() {
		run.Failf("%s has no static shape", object.Describe(t))
	}
	return shapeOf(t).NumElements()
}

// checked refuses a shaped type that could not be parsed back.
func checked(t ir.Type) ir.Type {
	if !constraint.HasValidSizes(t) {
		run.Failf("the sizes %v are not valid", ir.ShapeOf(t).Dims)
	}
	if !constraint.HasValidElement(t) {
		run.Failf("%s is not a valid element type", object.Describe(ir.ElementType(t)))
	}
	return t
}

// cloneWith calls that method of a project's type. dims is a list, or nil.
func (r *Run) cloneWith(t ir.Type, dims object.Object, elem ir.Type) ir.Type {
	return Decode[ir.Type](r, cell{P: r.Perform(check.CallMethod, "cloneWith", nil, t, dims, elem)})
}

func (b bindings) bindShapedTypes() {
	b.in("mlir::ShapedType", methods{
		"classof":        where(func(t ir.Type) bool { return interfaces.ShapeOf(t) != nil }),
		"getElementType": fn1(func(t ir.Type) ir.Type { return shapeOf(t).Elem }),
		"hasRank":        fn1(func(t ir.Type) bool { return !shapeOf(t).Unranked }),
		"hasStaticShape": fn1(func(t ir.Type) bool { return shapeOf(t).IsStatic() }),
		"getShape":       fn1(func(t ir.Type) []int64 { return ranked(t).Dims }),
		"getRank":        fn1(func(t ir.Type) int { return ranked(t).Rank() }),
		"getNumElements": fn1(numElements),
		"reshaped_": with3(func(r *Run, t ir.Type, dims []int64, elem ir.Type) ir.Type {
			if ir.Is[*ir.DialectType](t) {
				return r.cloneWith(t, &object.List{Len: len(dims), At: func(i int) object.Object { return dims[i] }}, elem)
			}
			return checked(r.Context.WithShape(t, ir.Shape{Dims: dims, Elem: elem}))
		}),
		"retyped_": with2(func(r *Run, t, elem ir.Type) ir.Type {
			if ir.Is[*ir.DialectType](t) {
				return r.cloneWith(t, nil, elem)
			}
			shape := *shapeOf(t)
			shape.Elem = elem
			return checked(r.Context.WithShape(t, shape))
		}),
	})
	b["mlir::TensorType::classof"] = is[*ir.TensorType]()
	b.in("mlir::RankedTensorType", methods{
		"classof":     where(func(t *ir.TensorType) bool { return !t.Unranked }),
		"getEncoding": fn1(func(t *ir.TensorType) ir.Attribute { return t.Encoding }),
		"get": with3(func(r *Run, dims []int64, elem ir.Type, encoding cell) ir.Type {
			return checked(r.Context.TensorType(ir.Shape{Dims: dims, Elem: elem}, orNull[ir.Attribute](encoding)))
		}),
	})
	b.in("mlir::UnrankedTensorType", methods{
		"classof": where(func(t *ir.TensorType) bool { return t.Unranked }),
		"get": with1(func(r *Run, elem ir.Type) ir.Type {
			return checked(r.Context.TensorType(ir.Shape{Unranked: true, Elem: elem}, nil))
		}),
	})
	b.in("mlir::VectorType", methods{
		"classof": is[*ir.VectorType](),
		"get": with3(func(r *Run, dims []int64, elem ir.Type, scalable []bool) ir.Type {
			if len(scalable) != 0 && len(scalable) != len(dims) {
				run.Failf("a vector of rank %d has %d scalable flags", len(dims), len(scalable))
			}
			return checked(r.Context.VectorType(dims, elem, scalable))
		}),
		"getScalableDims": fn1(func(t *ir.VectorType) []bool {
			if t.Scalable == nil {
				return make([]bool, t.Rank())
			}
			return t.Scalable
		}),
	})
	b.in("mlir::BaseMemRefType", methods{
		"classof":        is[*ir.MemRefType](),
		"getMemorySpace": fn1(func(t *ir.MemRefType) ir.Attribute { return t.MemorySpace }),
	})
	b.in("mlir::MemRefType", methods{
		"classof": where(func(t *ir.MemRefType) bool { return !t.Unranked }),
		"make_": with4(func(r *Run, dims []int64, elem ir.Type, layout, space cell) ir.Type {
			return checked(r.Context.MemRefType(ir.Shape{Dims: dims, Elem: elem}, orNull[ir.Attribute](layout), orNull[ir.Attribute](space)))
		}),
		"getLayout": with1(func(r *Run, t *ir.MemRefType) ir.Attribute {
			if t.Layout == nil {
				return affinemap.Identity(r.Context, t.Rank())
			}
			return t.Layout
		}),
		"strides_": with3(func(r *Run, t *ir.MemRefType, strides, offset cell) bool {
			found, at, ok := memref.Strides(t)
			*variable(strides), *variable(offset) = ViewOf(r, found), run.Int(at)
			return ok
		}),
	})
	b.in("mlir::UnrankedMemRefType", methods{
		"classof": where(func(t *ir.MemRefType) bool { return t.Unranked }),
		"get": with2(func(r *Run, elem ir.Type, space cell) ir.Type {
			return checked(r.Context.MemRefType(ir.Shape{Unranked: true, Elem: elem}, nil, orNull[ir.Attribute](space)))
		}),
	})
}

func (b bindings) bindQuantizedTypes() {
	outline := func(t ir.Type) quant.Type { q, _ := quant.Outline(t); return q }
	whole := func(t ir.Type) quant.Type { q, _ := quant.Of(t); return q }
	b.in("mlir::quant::QuantizedType", methods{
		"is_":               fn2(func(t ir.Type, kind int) bool { return quant.Is(t) && (kind < 0 || int(outline(t).Kind) == kind) }),
		"getExpressedType":  fn1(func(t ir.Type) ir.Type { return outline(t).Expressed }),
		"getStorageType":    fn1(func(t ir.Type) ir.Type { return outline(t).Storage }),
		"getStorageTypeMin": fn1(func(t ir.Type) int64 { return outline(t).Min }),
		"getStorageTypeMax": fn1(func(t ir.Type) int64 { return outline(t).Max }),
		"isSigned":          fn1(func(t ir.Type) bool { return outline(t).Signed }),
		"scales_":           fn1(func(t ir.Type) []float64 { return whole(t).Scales }),
		"zeroPoints_":       fn1(func(t ir.Type) []int64 { return whole(t).ZeroPoints }),
		"axes_":             fn1(func(t ir.Type) []int64 { return whole(t).Axes }),
		"uniform_":          uniformType,
	})
	b.in("mlir::quant::CalibratedQuantizedType", methods{
		"getMin": fn1(func(t ir.Type) float64 { return outline(t).Low }),
		"getMax": fn1(func(t ir.Type) float64 { return outline(t).High }),
	})
	b.in("mlir::quant::UniformQuantizedSubChannelType", methods{
		"getScales":     fn1(func(t ir.Type) ir.Attribute { return whole(t).BlockScales }),
		"getZeroPoints": fn1(func(t ir.Type) ir.Attribute { return whole(t).BlockZeroPoints }),
		"getBlockSizes": fn1(func(t ir.Type) []int64 { return whole(t).BlockSizes }),
	})
}

// uniformParts reads the arguments of uniform_.
func uniformParts(r *Run, a []cell) quant.Type {
	q := quant.Type{
		Kind: quant.PerLayer, Signed: a[0].N&1 != 0, Storage: Decode[ir.Type](r, a[1]), Expressed: Decode[ir.Type](r, a[2]),
		Scales: sliceOf[float64](r, a[3]), ZeroPoints: sliceOf[int64](r, a[4]), Axes: sliceOf[int64](r, a[5]), Min: a[6].Int(), Max: a[7].Int(),
	}
	if len(q.Axes) > 0 {
		q.Kind = quant.PerAxis
	}
	return q
}

func uniformType(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	made, err := quant.New(r.Context, uniformParts(r, a))
	if err != nil {
		run.Failf("%w", err)
	}
	return cell{P: made}
}
