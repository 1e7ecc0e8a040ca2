package pdl

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// LoadedDialects returns the dialects that MLIR would have loaded after parsing
// the IR that holds op: those of its ops and attributes, and those that they
// depend on. MLIR takes an op of any other dialect, which patterns merely name,
// for unregistered, and so neither checks nor infers its result types.
func LoadedDialects(op *ir.Operation) map[string]bool {
	for op.Parent() != nil {
		op = op.Parent()
	}
	c, loaded := op.Context(), map[string]bool{}
	var load func(name string)
	load = func(name string) {
		if loaded[name] {
			return
		}
		loaded[name] = true
		if d := c.Dialect(name); d != nil {
			for _, dependency := range d.DependsOn {
				load(dependency)
			}
		}
	}
	for op := range op.PostOrder() {
		load(op.Name().Namespace())
		for _, a := range op.Attrs() {
			if defined, ok := a.Value.(*ir.DialectAttr); ok {
				dialect, _, _ := strings.Cut(defined.Def.Name, ".")
				load(dialect)
			}
		}
	}
	return loaded
}
