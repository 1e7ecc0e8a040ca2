package tensor

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// tensor.from_elements %a, %b : tensor<2xf32>
//
// An assembly format would list a type for each element of a shape that may be huge.
func parseFromElements(p ir.OpParser, s *ir.OpState) {
	at, refs := p.Here(), format.Operands(p)
	format.AttrDict(p, s)
	p.Expect(":")
	t := format.TypeOfKind[*ir.TensorType](p)
	if !t.IsStatic() {
		p.Failf(s.Loc, "'result' must be statically shaped tensor of any type values, but got '%s'", t)
	}
	if int64(len(refs)) != t.NumElements() {
		p.Failf(at, "number of operands and types do not match: got %d operands and %d types", len(refs), t.NumElements())
	}
	s.Operands, s.Types = format.ResolveAs(p, refs, t.Elem), append(s.Types, t)
}

func printFromElements(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	p.Values(op.Operands())
	p.Attrs("", op.Attrs())
	p.Text(" : ")
	p.Type(op.Result(0).Type())
}
