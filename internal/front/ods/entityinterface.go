package ods

import (
	"errors"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// implement gives a project's type or attribute those of MLIR's interfaces whose methods Go calls or asks for.
func (l *Loader) implement(e *entity) {
	o := owner{class: rooted(entityClass(e.record)), title: sigilOf(e.record) + e.def.Name}
	for i, each := range e.def.Interfaces {
		switch class := interfaces.Declared(each.Class()); class {
		case interfaces.FloatType, interfaces.ElementsAttr, interfaces.TypedAttr:
			e.def.Interfaces[i] = interfaces.Coded(class)
		case interfaces.ShapedType:
			e.def.Interfaces[i] = l.shaped(o)
		case interfaces.MemRefLayoutAttr:
			check := typeVerifier(l.fixedHook(o, method{
				noun: "the verifier of the layout", params: []string{"::mlir::Location loc", "::mlir::MemRefType type"},
				body: "return ::pdl::verifyLayout(::llvm::cast<$Class>(type.getLayout()), type.getShape(), loc);",
			}))
			e.def.Interfaces[i] = interfaces.Layout{Verify: func(at ir.Location, t *ir.MemRefType) error { return check(at, t) }}
		case "VerifiableTensorEncoding":
			check := typeVerifier(l.fixedHook(o, method{
				noun: "the verifier of the encoding", params: []string{"::mlir::Location loc", "::mlir::RankedTensorType type"},
				body: "return ::llvm::cast<$Class>(type.getEncoding()).verifyEncoding(type.getShape(), type.getElementType(), [&] { return ::mlir::emitError(loc); });",
			}))
			e.def.VerifyEncoding = func(at ir.Location, t *ir.TensorType) error { return check(at, t) }
		case "SymbolUserAttrInterface":
			h := l.fixedHook(o, method{
				noun: "the verifier of the symbols", params: []string{"::mlir::Operation *op", "$Class attr"},
				body: "::mlir::SymbolTableCollection tables; return attr.verifySymbolUses(op, tables);",
			})
			e.def.Interfaces[i] = interfaces.SymbolUserAttr{Verify: func(op *ir.Operation, a ir.Attribute) error { return verdictOf(h, op, op, a) }}
		}
	}
}

// typeVerifier returns a hook as the verifier of a type that is read at a location.
func typeVerifier(h *native.Hook) func(ir.Location, ir.Type) error {
	return func(at ir.Location, t ir.Type) error {
		result, err := h.Try(at, nil, at, t)
		if result == false && err == nil {
			return at.Errorf("'%s' is refused by %s, which gives no reason", t, h.What)
		}
		return err
	}
}

func (l *Loader) shaped(o owner) interfaces.Shaped {
	h := l.fixedHook(o, method{
		noun: "the shape", params: []string{"$Class type"},
		body: "return ::std::make_tuple(::mlir::Type(type.getElementType()), type.hasRank(), type.hasRank() ? ::llvm::ArrayRef<int64_t>(type.getShape()) : ::llvm::ArrayRef<int64_t>());",
	})
	var known sync.Map // of ir.Type to *ir.Shape
	return interfaces.Shaped{Shape: func(t ir.Type) *ir.Shape {
		if shape, ok := known.Load(t); ok {
			return shape.(*ir.Shape)
		}
		var nowhere ir.Location
		parts := h.Run(nowhere, nil, t).(*object.List)
		elem, _ := parts.At(0).(ir.Type)
		if elem == nil {
			h.Abort(nowhere, errors.New("its element type is null"))
		}
		shape := &ir.Shape{Elem: elem, Unranked: parts.At(1) == false}
		for _, size := range parts.At(2).(*object.List).Elements() {
			shape.Dims = append(shape.Dims, object.ToInt(size))
		}
		known.Store(t, shape)
		return shape
	}}
}
