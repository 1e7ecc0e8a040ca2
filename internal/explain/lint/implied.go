package lint

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file is about the ops whose definitions complete them, such as linalg.matmul.

// canComplete reports whether op, which may be nil, is such an op, and still has its operands.
func canComplete(op *ir.Operation) bool {
	return op != nil && op.Def() != nil && op.Def().Complete != nil && !slices.Contains(op.Operands(), nil)
}

// hasImpliedBody reports whether the body of op, which may be nil, says no more than its name.
func hasImpliedBody(op *ir.Operation) bool {
	return canComplete(op) && verify.IsSound(op) && !op.Def().NeedsGeneric(op)
}

// impliedAttrs returns the attributes that op would get if it were created without them.
func impliedAttrs(op *ir.Operation) []ir.NamedAttr {
	if !canComplete(op) {
		return nil
	}
	scratch := ir.NewRewriter(op.Context())
	return slices.DeleteFunc(slices.Clone(op.Attrs()), func(a ir.NamedAttr) bool {
		s := op.State()
		s.Set(a.Name, nil)
		return op.Def().Complete(scratch, s) != nil || s.Attr(a.Name) != a.Value
	})
}

// LostBodies warns of each op in root, which is valid, whose custom form would leave out its body.
func LostBodies(root *ir.Operation) (warnings []*ir.Diagnostic) {
	for op := range root.PostOrder() {
		if canComplete(op) && op.Def().NeedsGeneric(op) {
			warnings = append(warnings, source.MLIRMiscompiles.Warningf(op.Position(),
				"MLIR 22 miscompiles this '%s': its body is not the usual one, and is lost in custom syntax", op.Name()))
		}
	}
	return warnings
}
