package passes

import "github.com/pdl-opt/pdl-opt/ir"

func stripDebugInfo(root *ir.Operation) {
	for op := range root.PostOrder() {
		op.SetLocation(ir.Location{})
		for _, r := range op.Regions() {
			for b := range r.Blocks() {
				for _, arg := range b.Args() {
					arg.SetLocation(ir.Location{})
				}
			}
		}
	}
}
