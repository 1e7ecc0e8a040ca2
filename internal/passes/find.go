package passes

import (
	"iter"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// children yields the ops directly in the regions of parent. The current one may be erased.
func children(parent *ir.Operation) iter.Seq[*ir.Operation] {
	return func(yield func(*ir.Operation) bool) {
		for _, r := range parent.Regions() {
			for b := range r.Blocks() {
				for op := range b.Ops() {
					if !yield(op) {
						return
					}
				}
			}
		}
	}
}

// opsNamed returns the ops inside parent that have one of the names, in post-order.
func opsNamed(parent *ir.Operation, names []string) (ops []*ir.Operation) {
	for op := range parent.PostOrder() {
		if op != parent && slices.ContainsFunc(names, op.Is) {
			ops = append(ops, op)
		}
	}
	return ops
}
