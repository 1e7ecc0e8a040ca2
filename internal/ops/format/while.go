package format

import "github.com/pdl-opt/pdl-opt/ir"

// Inputs adds to s the inits of an op and its results, with the types of a signature.
// If their numbers differ, it fails at a location.
func Inputs(p ir.OpParser, s *ir.OpState, at ir.Location, inits []ir.OperandRef, signature *ir.FunctionType) {
	if len(signature.Inputs) != len(inits) {
		p.Failf(at, "expected as many input types as operands (expected %d got %d)", len(inits), len(signature.Inputs))
	}
	s.Operands = appendResolved(s.Operands, p, at, inits, signature.Inputs)
	s.Types = append(s.Types, signature.Results...)
}

// ParseWhile reads a loop of two regions: (%x = %init) : (i32) -> i32 { ... } do { ... }
func ParseWhile(p ir.OpParser, s *ir.OpState) {
	var args []ir.Argument
	var inits []ir.OperandRef
	if p.Peek() == "(" {
		args, inits = Assignments(p)
	}
	at := p.Here()
	p.Expect(":")
	signature := TypeOfKind[*ir.FunctionType](p)
	Inputs(p, s, at, inits, signature)
	for i, t := range signature.Inputs {
		args[i].Type = t
	}
	before := p.Region(args...)
	p.Expect("do")
	s.Regions = append(s.Regions, before, p.Region())
	AttrDictWithKeyword(p, s)
}

// PrintWhile writes what ParseWhile reads.
func PrintWhile(p ir.OpPrinter, op *ir.Operation) {
	inits := op.Operands()
	PrintAssignments(p, " ", op.Region(0).Entry().Args(), inits)
	p.Text(" : ")
	p.Signature(ir.TypesOf(inits), ir.TypesOf(op.Results()))
	p.Text(" ")
	p.Region(op.Region(0), ir.Terminators)
	p.Text(" do ")
	p.Region(op.Region(1), ir.EntryArgs|ir.Terminators)
	p.Attrs(" attributes", op.Attrs())
}
