package cf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The arguments of custom<SwitchOpCases>. Those of a target are its successors,
// their operands, and the types of these.
const (
	flagSlot     = 0
	defaultSlots = 1
	valuesSlot   = 4
	caseSlots    = 5
)

// parseCases reads default: ^a, 42: ^b(%x : i32).
func parseCases(p ir.OpParser, args []*ir.Slot) {
	c, flag := p.Context(), args[flagSlot].Types[0]
	p.Expect("default")
	parseTarget(p, args[defaultSlots:])
	var values []ir.Attribute
	for p.Accept(",") {
		if !ir.Is[*ir.IntegerType](flag) {
			p.Failf(p.Here(), "expected a flag of integer type, but got '%s'", flag)
		}
		values = append(values, parseCaseValue(p, flag))
		parseTarget(p, args[caseSlots:])
	}
	args[valuesSlot].Attr = vectorOf(c, flag, values)
}

// parseCaseValue reads an integer that fits the flag, signed or not.
func parseCaseValue(p ir.OpParser, flag ir.Type) *ir.IntegerAttr {
	at, negative := p.Here(), p.Peek() == "-"
	v := p.Int()
	width, _ := ir.BitWidth(flag)
	switch {
	case v < 0 && !negative && width != 64:
		p.Failf(at, "integer value too large")
	case width < 64 && v>>width != 0 && v>>max(width-1, 0) != -1:
		format.Miscompiles(p, at, "it drops the high bits of the case")
		p.Failf(at, "case value %d does not fit the flag's type '%s'", v, flag)
	case v < 0 && width >= 64:
		format.Miscompiles(p, at, "it prints the case as a number that it cannot read back")
	}
	return p.Context().IntAttr(flag, v)
}

// parseTarget reads ": ^b(%x : i32)", and adds its parts to the first three slots.
func parseTarget(p ir.OpParser, slots []*ir.Slot) {
	p.Expect(":")
	slots[0].Successors = append(slots[0].Successors, p.Successor())
	var refs []ir.OperandRef
	var types []ir.Type
	if p.Accept("(") {
		refs = format.Operands(p)
		p.Expect(":")
		types = format.List(p, p.Type)
		p.Expect(")")
	}
	slots[1].Refs, slots[1].Sizes = append(slots[1].Refs, refs...), append(slots[1].Sizes, len(refs))
	slots[2].Types, slots[2].Sizes = append(slots[2].Types, types...), append(slots[2].Sizes, len(types))
}

// hasWideCase reports whether a switch has a case that its syntax, which reads 64 bits, cannot spell.
func hasWideCase(op *ir.Operation) bool {
	width, _ := ir.BitWidth(op.Operand(0).Type())
	return width > 64 && slices.ContainsFunc(casesOf(op), func(c switchCase) bool { return number.Int(c.value.Value).SignificantBits() > 64 })
}

func printCases(p ir.OpPrinter, op *ir.Operation, _ []*ir.Slot) {
	p.Text("  default")
	printTarget(p, targetOf(op, 0))
	if op.Attr(caseValues) == nil {
		return
	}
	for _, c := range casesOf(op) {
		p.Text(",")
		p.Newline()
		value := number.Int(c.value.Value) // unsigned, as in MLIR, where MLIR can read that back
		p.Text("  " + string(value.Append(nil, value.ActiveBits() >= 64)))
		printTarget(p, c.target)
	}
	p.Newline()
}

func printTarget(p ir.OpPrinter, t target) {
	p.Text(": ")
	p.Successor(t.block)
	if len(t.args) > 0 {
		p.Text("(")
		p.Values(t.args)
		p.Text(" : ")
		p.Types(ir.TypesOf(t.args))
		p.Text(")")
	}
}
