package scf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// typed gives each of args its type.
func typed(args []ir.Argument, types []ir.Type) []ir.Argument {
	for i := range args {
		args[i].Type = types[i]
	}
	return args
}

// printTuple writes prefix and (%a, %b).
func printTuple(p ir.OpPrinter, prefix string, values []*ir.Value) {
	p.Text(prefix)
	p.Text("(")
	p.Values(values)
	p.Text(")")
}

// scf.execute_region -> i32 no_inline { ... }
func parseExecuteRegion(p ir.OpParser, s *ir.OpState) {
	s.Types = format.ArrowTypes(p)
	if p.Accept(noInline) {
		s.Set(noInline, p.Context().UnitAttr())
	}
	s.Regions = append(s.Regions, p.Region())
	format.AttrDict(p, s)
}

func printExecuteRegion(p ir.OpPrinter, op *ir.Operation) {
	format.PrintArrowTypes(p, ir.TypesOf(op.Results()))
	p.Text(" ")
	if op.Attr(noInline) != nil {
		p.Text("no_inline ")
	}
	p.Region(op.Region(0), ir.Terminators)
	p.Attrs("", op.Attrs(), noInline)
}

// scf.for unsigned %i = %lb to %ub step %s iter_args(%x = %init) -> (f32) : i32 { ... }
func parseFor(p ir.OpParser, s *ir.OpState) {
	if p.Accept("unsigned") {
		s.Set(unsignedCmp, p.Context().UnitAttr())
	}
	counter := ir.Argument{Ref: p.Operand(), Type: p.Context().IndexType()}
	counter.Loc = counter.Ref.Loc
	var bounds [3]ir.OperandRef
	for i, word := range [...]string{"=", "to", "step"} {
		p.Expect(word)
		bounds[i] = p.Operand()
	}
	var carried []ir.Argument
	var inits []ir.OperandRef
	if p.Accept("iter_args") {
		carried, inits = format.Assignments(p)
		if p.Peek() != "->" {
			p.Expect("->")
		}
		s.Types = format.ArrowTypes(p)
	}
	if len(carried) != len(s.Types) {
		p.Failf(s.Loc, carriedMismatch)
	}
	if p.Accept(":") {
		counter.Type = p.Type()
	}
	format.Body(p, s, slices.Concat([]ir.Argument{counter}, typed(carried, s.Types))...)
	// Only now are the operands resolved, so that none names a value of the body.
	s.AddGroups(format.ResolveAs(p, bounds[:], counter.Type), format.Resolve(p, s.Loc, inits, s.Types))
	format.AttrDict(p, s)
}

func printFor(p ir.OpPrinter, op *ir.Operation) {
	if op.Attr(unsignedCmp) != nil {
		p.Text(" unsigned")
	}
	args := entry(op, 0).Args()
	p.Text(" ")
	p.Value(args[0])
	for i, word := range [...]string{" = ", " to ", " step "} {
		p.Text(word)
		p.Value(op.Operand(i))
	}
	format.PrintAssignments(p, " iter_args", args[1:], op.Group("initArgs"))
	format.PrintResultTypes(p, op)
	if t := args[0].Type(); !ir.Is[*ir.IndexType](t) {
		p.Text("  : ")
		p.Type(t)
	}
	format.PrintBody(p, op.Region(0))
	p.Attrs("", op.Attrs(), unsignedCmp)
}

// scf.forall (%i) = (%lb) to (8) step (2) shared_outs(%o = %t) -> (tensor<8xf32>) { ... }
// scf.forall (%i) in (8) { ... }
func parseForall(p ir.OpParser, s *ir.OpState) {
	c, indices := p.Context(), format.InductionVariables(p)
	list := func(word, attr string) []*ir.Value {
		p.Expect(word)
		refs, static := format.IndexList(p, "()")
		s.Set(attr, static)
		return format.ResolveAs(p, refs, c.IndexType())
	}
	var lower, upper, steps, outputs []*ir.Value
	if p.Peek() == "in" {
		upper = list("in", staticUpper)
		s.Set(staticLower, c.IntArrayAttr(64, make([]int64, len(indices))...))
		s.Set(staticStep, c.IntArrayAttr(64, slices.Repeat([]int64{1}, len(indices))...))
	} else {
		lower, upper, steps = list("=", staticLower), list("to", staticUpper), list("step", staticStep)
	}
	var shared []ir.Argument
	if at := p.Here(); p.Accept("shared_outs") {
		var refs []ir.OperandRef
		shared, refs = format.Assignments(p)
		s.Types = format.ArrowTypes(p)
		outputs = format.Resolve(p, at, refs, s.Types)
	}
	s.AddGroups(lower, upper, steps, outputs)
	format.Body(p, s, append(indices, typed(shared, s.Types)...)...)
	if last := s.Regions[0].Last().Last(); last.Is(InParallel) && last.Location() == s.Loc && len(last.Regions()) == 1 {
		last.Region(0).Append(new(ir.Block)) // the terminator was left out, and its block with it
	}
	format.AttrDict(p, s)
}

func printForall(p ir.OpPrinter, op *ir.Operation) {
	dims, args := forallDims(op), entry(op, 0).Args()
	list := func(word string, l boundList) {
		p.Text(word)
		format.PrintIndexList(p, "()", op.Group(l.dynamic), ir.AttrAs[*ir.DenseArrayAttr](op, l.static))
	}
	printTuple(p, " ", args[:len(dims)])
	if lists := boundLists(); slices.ContainsFunc(dims, func(d dimension) bool { return !d.isNormalized() }) {
		list(" = ", lists[lower])
		list(" to ", lists[upper])
		list(" step ", lists[step])
	} else {
		list(" in ", lists[upper])
	}
	format.PrintAssignments(p, " shared_outs", args[len(dims):], op.Group("outputs"))
	format.PrintResultTypes(p, op)
	format.PrintBody(p, op.Region(0))
	p.Attrs("", op.Attrs(), ir.OperandSegmentSizes, staticLower, staticUpper, staticStep)
}

// scf.forall.in_parallel { ... }
func parseInParallel(p ir.OpParser, s *ir.OpState) {
	region := p.Region()
	if region.NumBlocks() == 0 {
		region.Append(new(ir.Block))
	}
	s.Regions = append(s.Regions, region)
	format.AttrDict(p, s)
}

func printInParallel(p ir.OpPrinter, op *ir.Operation) {
	format.PrintBody(p, op.Region(0))
	p.Attrs("", op.Attrs())
}

// scf.if %c -> (i32) { ... } else { ... }
func parseIf(p ir.OpParser, s *ir.OpState) {
	s.Operands = append(s.Operands, p.Resolve(p.Operand(), p.Context().I1()))
	s.Types = format.ArrowTypes(p)
	format.Body(p, s)
	if p.Accept("else") {
		format.Body(p, s)
	} else {
		s.Regions = append(s.Regions, new(ir.Region))
	}
	format.AttrDict(p, s)
}

func printIf(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	p.Value(op.Operand(0))
	format.PrintResultTypes(p, op)
	format.PrintBody(p, op.Region(0))
	if entry(op, 1) != nil {
		p.Text(" else")
		format.PrintBody(p, op.Region(1))
	}
	p.Attrs("", op.Attrs())
}

// case 2 { ... } case 5 { ... }
func parseCases(p ir.OpParser, args []*ir.Slot) {
	var values []int64
	for p.Accept("case") {
		values = append(values, p.Int())
		args[1].Regions = append(args[1].Regions, p.Region())
	}
	args[0].Attr = p.Context().IntArrayAttr(64, values...)
}

func printCases(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
	for i, value := range args[0].Attr.(*ir.DenseArrayAttr).Int64s() {
		p.Newline()
		p.Text("case ")
		p.Int(value)
		p.Text(" ")
		p.Region(args[1].Regions[i], ir.Terminators)
	}
}

// scf.parallel (%i) = (%lb) to (%ub) step (%s) init (%x) -> f32 { ... }
func parseParallel(p ir.OpParser, s *ir.OpState) {
	indices := format.InductionVariables(p)
	list := func(word string) []*ir.Value {
		p.Expect(word)
		at := p.Here()
		refs := format.Delimited(p, "()", p.Operand)
		if len(refs) != len(indices) {
			p.Failf(at, "expected %d operands", len(indices))
		}
		return format.ResolveAs(p, refs, p.Context().IndexType())
	}
	lower, upper, steps := list("="), list("to"), list("step")
	var inits []ir.OperandRef
	if p.Accept("init") {
		inits = format.Delimited(p, "()", p.Operand)
	}
	s.Types = format.ArrowTypes(p)
	format.Body(p, s, indices...)
	format.AttrDict(p, s)
	s.AddGroups(lower, upper, steps, format.Resolve(p, s.Loc, inits, s.Types))
}

func printParallel(p ir.OpPrinter, op *ir.Operation) {
	printTuple(p, " ", entry(op, 0).Args())
	printTuple(p, " = ", op.Group("lowerBound"))
	printTuple(p, " to ", op.Group("upperBound"))
	printTuple(p, " step ", op.Group("step"))
	if op.NumResults() > 0 {
		printTuple(p, " init ", op.Group("initVals"))
	}
	format.PrintArrowTypes(p, ir.TypesOf(op.Results()))
	p.Text(" ")
	p.Region(op.Region(0), ir.Terminators)
	p.Attrs("", op.Attrs(), ir.OperandSegmentSizes)
}
