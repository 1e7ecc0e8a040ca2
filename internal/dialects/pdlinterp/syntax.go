package pdlinterp

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parseForEach reads %op : !pdl.operation in %ops { ... } -> ^next.
func parseForEach(p ir.OpParser, s *ir.OpState) {
	variable := p.Argument(true, false)
	if !p.Accept("in") {
		p.Failf(p.Here(), "expected 'in' after loop variable")
	}
	k, ok := pdl.KindOf(variable.Type)
	if !ok || k.IsRange() {
		p.Failf(variable.Ref.Loc, "expected element of pdl.range to be one of "+
			"[!pdl.attribute, !pdl.operation, !pdl.type, !pdl.value], but got '%s'", variable.Type)
	}
	s.Operands = append(s.Operands, p.Resolve(p.Operand(), k.Range().Type(p.Context())))
	s.Regions = append(s.Regions, p.Region(variable))
	format.AttrDict(p, s)
	p.Expect("->")
	s.Successors = append(s.Successors, p.Successor())
}

func printForEach(p ir.OpPrinter, op *ir.Operation) {
	variable := op.Region(0).Entry().Args()[0]
	p.Text(" ")
	p.Value(variable)
	p.Text(" : ")
	p.Type(variable.Type())
	p.Text(" in ")
	p.Value(op.Operand(0))
	p.Text(" ")
	p.Region(op.Region(0), ir.Terminators)
	p.Attrs("", op.Attrs())
	p.Text(" -> ")
	p.Successor(op.Successor(0))
}

// parseResultTypes reads -> <inferred>, -> (%type : !pdl.type), or nothing.
func parseResultTypes(p ir.OpParser, args []*ir.Slot) {
	switch {
	case !p.Accept("->"):
	case p.Accept("<"):
		p.Expect("inferred")
		p.Expect(">")
		args[2].Attr = p.Context().UnitAttr()
	default:
		p.Expect("(")
		args[0].Refs = append(args[0].Refs, format.Operands(p)...)
		p.Expect(":")
		args[1].Types = format.List(p, p.Type)
		p.Expect(")")
	}
}

func printResultTypes(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
	switch {
	case args[2].Attr != nil:
		p.Text(" -> <inferred>")
	case len(args[0].Values) > 0:
		p.Text(" -> (")
		p.Values(args[0].Values)
		p.Text(" : ")
		p.Types(args[1].Types)
		p.Text(")")
	}
}
