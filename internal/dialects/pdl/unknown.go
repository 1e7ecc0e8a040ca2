package pdl

import (
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NoSuchOp reports whether a pattern names an op that its dialect rules out. If
// so, hint suggests the nearest name, to end a message.
func NoSuchOp(name *ir.OpName) (hint string, ruledOut bool) {
	d := name.Dialect()
	if d == nil || d.AllowUnknownOps || name.Def() != nil {
		return "", false
	}
	return source.Suggest(name.String(), func(yield func(string) bool) {
		for _, def := range d.Ops {
			if !yield(def.Name) {
				return
			}
		}
	}), true
}
