package api

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindParts() {
	b.in("pdl", methods{
		"partsOf": with1(func(r *Run, e ir.Entity) cell {
			var all []ir.Entity
			parts.Each(e, func(part ir.Entity) { all = append(all, part) })
			return ViewOf(r, all)
		}),
		"withParts": with2(func(r *Run, e ir.Entity, view cell) ir.Entity {
			replaced := parts.Replace(r.Context, e, sliceOf[ir.Entity](r, view))
			if replaced == nil {
				run.Failf("the parts of %s cannot be replaced", object.Describe(e))
			}
			return replaced
		}),
		"markSnapshot": do1(func(_ *Run, view cell) {
			if buffer, ok := view.P.(*run.Buffer); ok {
				buffer.Snapshot = true
			}
		}),
		"isOfDialect": fn1(func(e ir.Entity) bool { return ir.Is[*ir.DialectType](e) || ir.Is[*ir.DialectAttr](e) }),
	})
}
