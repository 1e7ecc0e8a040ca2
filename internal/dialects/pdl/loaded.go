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
	loaded := map[string]bool{}
	for op := range op.PostOrder() {
		loaded[op.Name().Namespace()] = true
		for _, a := range op.Attrs() {
			if defined, ok := a.Value.(*ir.DialectAttr); ok {
				dialect, _, _ := strings.Cut(defined.Def.Name, ".")
				loaded[dialect] = true
			}
		}
	}
	for _, dependent := range [...]string{"cf", "math", "memref", "scf", "tensor"} {
		loaded["arith"] = loaded["arith"] || loaded[dependent]
	}
	loaded["ub"] = loaded["ub"] || loaded["memref"]
	return loaded
}
