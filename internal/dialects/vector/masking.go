package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maskableLike is the interface of an op whose mask has the shape of one of its operands.
func maskableLike(operand string) interfaces.Maskable {
	return interfaces.Maskable{MaskType: func(op *ir.Operation) *ir.VectorType { return maskFor(op.Context(), op.Named(operand).Type()) }}
}

// maskFor returns the mask that has a bit for each lane of a vector.
func maskFor(c *ir.Context, t ir.Type) *ir.VectorType { return typeWith(c, extentsOf(t), c.I1()) }

// maskOf returns the mask of the vector.mask around op, or nil.
func maskOf(op *ir.Operation) *ir.Value {
	if parent := op.Parent(); parent.Is(Mask) {
		return parent.Operand(0)
	}
	return nil
}

// isPartlyMasked reports whether a vector.mask may switch off lanes of op.
func isPartlyMasked(op *ir.Operation) bool { return maskOf(op) != nil && !isAllSet(maskOf(op)) }

// maskBody returns the op that a valid vector.mask masks, or nil, and its terminator.
func maskBody(op *ir.Operation) (masked, yield *ir.Operation) {
	yield = op.Region(0).Entry().Last()
	return yield.Prev(), yield
}

// parseMask reads %mask, %passthru { op } {...} : vector<4xi1> -> types.
func parseMask(p ir.OpParser, s *ir.OpState) {
	mask := p.Operand()
	var passthru []ir.OperandRef
	if p.Accept(",") {
		passthru = append(passthru, p.Operand())
	}
	body := p.Region()
	if b := body.Entry(); b != nil && b.First() != nil && b.First() == b.Last() && !b.First().Is(Yield) {
		yield := p.Build(Yield, s.Loc)
		yield.SetOperands(b.First().Results()...)
		p.Append(b, yield)
	} else {
		format.EnsureTerminator(p, s, body)
	}
	format.AttrDict(p, s)
	p.Expect(":")
	maskType := p.Type()
	s.Regions, s.Types = append(s.Regions, body), append(s.Types, format.ArrowTypes(p)...)
	s.Operands = append(s.Operands, p.Resolve(mask, maskType))
	if passthru != nil {
		if len(s.Types) == 0 {
			p.Failf(s.Loc, "expects a result if passthru operand is provided")
		}
		s.Operands = append(s.Operands, p.Resolve(passthru[0], s.Types[0]))
	}
}

func printMask(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	p.Values(op.Operands())
	p.Text(" { ")
	p.Op(op.Region(0).Entry().First())
	p.Text(" }")
	p.Attrs("", op.Attrs())
	p.Text(" : ")
	p.Type(op.Operand(0).Type())
	format.PrintArrowTypes(p, ir.TypesOf(op.Results()))
}

// hidesPartOfMask reports whether the custom form would lose the type of the passthru, or attributes of the terminator.
func hidesPartOfMask(op *ir.Operation) bool {
	masked, yield := maskBody(op)
	passthru := op.Named("passthru")
	return masked != nil && len(yield.Attrs()) > 0 || passthru != nil && (op.NumResults() == 0 || passthru.Type() != op.Result(0).Type())
}

func verifyMask(op *ir.Operation) error {
	b := op.Region(0).Entry()
	switch yield := b.Last(); {
	case yield != b.First() && yield.Prev() != b.First():
		return op.Errorf("expects only one operation to mask")
	case !yield.Is(Yield):
		return op.Errorf("expects a terminator within the mask region")
	case yield.NumOperands() != op.NumResults():
		return op.Errorf("expects number of results to match mask region yielded values")
	case yield == b.First():
		return nil
	}

	masked, yield := maskBody(op)
	types := ir.TypesOf(masked.Results())
	switch {
	case masked.Def() != nil && !masked.Interfaces().Has(interfaces.Maskable{}.Class()):
		return op.Errorf("expects a MaskableOpInterface within the mask region")
	case len(types) != op.NumResults():
		return op.Errorf("expects number of results to match maskable operation number of results")
	case !slices.Equal(masked.Results(), yield.Operands()):
		return op.Errorf("expects all the results from the MaskableOpInterface to match all the values returned by the terminator")
	case !slices.Equal(types, ir.TypesOf(op.Results())):
		return op.Errorf("expects result type to match maskable operation result type")
	case slices.ContainsFunc(types[slices.IndexFunc(types, isVector)+1:], isVector):
		return op.Errorf("multiple vector results not supported")
	}

	maskable, ok := ir.InterfaceOf[interfaces.Maskable](masked.Interfaces())
	if !ok || !verify.IsSound(masked) { // which is reported when its turn comes
		return nil
	}
	switch want, passthru := maskable.MaskType(masked), op.Named("passthru"); {
	case op.Operand(0).Type() != want:
		return op.Errorf("expects a '%s' mask for the maskable operation", want)
	case passthru != nil && !maskable.TakesPassthru:
		return op.Errorf("doesn't expect a passthru argument for this maskable operation")
	case passthru != nil && passthru.Type() != types[0]:
		return op.Errorf("expects passthru type to match result type")
	}
	return nil
}

const mistypedMask = "it replaces an empty vector.mask with values that do not fit its types"

// foldMask removes a vector.mask that masks nothing, or whose mask is all set.
func foldMask(op *ir.Operation, _ []ir.Attribute) (results []ir.Folded, ok bool) {
	masked, yield := maskBody(op)
	values := yield.Operands()
	switch allSet := isAllSet(op.Operand(0)); {
	case masked != nil && allSet:
		yield.SetOperands()
		ir.NewRewriter(op.Context()).Move(masked, ir.Before(op))
	case masked == nil && op.Named("passthru") != nil && allSet:
		return []ir.Folded{{Miscompile: "it crashes on an empty vector.mask that has a passthru and a mask that is all set"}}, false
	case masked != nil || op.Named("passthru") != nil || len(values) == 0:
		return nil, false
	case !slices.Equal(ir.TypesOf(values), ir.TypesOf(op.Results())):
		return []ir.Folded{{Miscompile: mistypedMask}}, false
	}
	for _, v := range values {
		results = append(results, ir.Folded{Value: v})
	}
	return results, true
}

// selectYielded rewrites mask m, passthru { yield v } -> select(m, v, passthru).
func selectYielded(r *ir.Rewriter, op *ir.Operation) bool {
	masked, yield := maskBody(op)
	mask, passthru := op.Operand(0), op.Named("passthru")
	if masked != nil || passthru == nil {
		return false
	}
	t := passthru.Type()
	if op.NumResults() != 1 || op.Result(0).Type() != t || yield.Operand(0).Type() != t || mask.Type() != maskFor(r.Context(), t) {
		return rewrite.Decline(r, op, mistypedMask)
	}
	return replaceBy(r, op, arith.Select, mask, yield.Operand(0), passthru)
}
