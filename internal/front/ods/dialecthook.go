package ods

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (l *Loader) ownerOf(d *dialect) owner {
	class := d.cxxClass()
	script := func(method string, _ bool) string {
		if name := shortName(class) + "_" + method; l.env.Defines(name) {
			return name
		}
		return ""
	}
	return owner{class, d.name, script, l.hasCode(d.record)}
}

// semantics gives a dialect the methods of its class that make constants and verify attributes.
func (l *Loader) semantics(d *dialect, built *ir.Dialect) {
	l.attrVerifiers(d, built)
	const args = "::pdl::rewriter(), value, type, loc"
	params := []string{"::mlir::Attribute value", "::mlir::Type type", "::mlir::Location loc"}
	m := method{"materializeConstant", "the making of a constant", params, "return " + d.self() + "->materializeConstant(" + args + ");", args}
	h := l.hook(l.ownerOf(d), m, l.hasMethod(d, "hasConstantMaterializer", m.name))
	if h == nil {
		return
	}
	built.Materialize = func(r *ir.Rewriter, value ir.Attribute, t ir.Type, loc ir.Location) *ir.Operation {
		result := h.Run(loc, r, value, t, loc)
		if v, ok := result.(*ir.Value); ok {
			result = v.DefiningOp()
		}
		op, _ := result.(*ir.Operation)
		if op == nil && result != nil || op != nil && op.NumResults() != 1 {
			h.Abort(loc, fmt.Errorf("it gives %s, rather than an op of one result", object.Describe(result)))
		}
		return op
	}
}

// attrVerifiers gives a dialect its verifiers of the attributes that are named after it.
func (l *Loader) attrVerifiers(d *dialect, built *ir.Dialect) {
	o := l.ownerOf(d)
	params := []string{"::mlir::Operation *op", "::mlir::NamedAttribute attribute"}
	m := method{"verifyOperationAttribute", "the verifier of the attributes", params, "return " + d.self() + "->verifyOperationAttribute(op, attribute);", "op, attribute"}
	if h := l.hook(o, m, l.hasMethod(d, "hasOperationAttrVerify", m.name)); h != nil {
		built.VerifyOpAttr = func(op *ir.Operation, a ir.NamedAttr) error { return verdictOf(h, op, op, a) }
	}
	params = append(params, "unsigned index")
	for _, kind := range []struct {
		name string
		hook *func(*ir.Operation, int, ir.NamedAttr) error
	}{{"RegionArg", &built.VerifyRegionArgAttr}, {"RegionResult", &built.VerifyRegionResultAttr}} {
		const args = "op, 0, index, attribute"
		name := "verify" + kind.name + "Attribute"
		if h := l.hook(o, method{name, m.noun, params, "return " + d.self() + "->" + name + "(" + args + ");", args}, l.hasMethod(d, "has"+kind.name+"AttrVerify", name)); h != nil {
			*kind.hook = func(op *ir.Operation, index int, a ir.NamedAttr) error { return verdictOf(h, op, op, a, index) }
		}
	}
}
