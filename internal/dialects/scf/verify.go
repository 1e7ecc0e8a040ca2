package scf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/ir"
)

const carriedMismatch = "mismatch in number of loop-carried values and defined values"

// verifyTerminator checks the last op of region i.
func verifyTerminator(op *ir.Operation, i int, name, what string) error {
	last := terminator(op, i)
	if last.Is(name) {
		return nil
	}
	err := op.Errorf("expects %s to terminate with '%s'", what, name)
	if last != nil {
		err.Notef(last.Position(), "terminator here")
	}
	return err
}

func verifyExecuteRegion(op *ir.Operation) error {
	switch body := entry(op, 0); {
	case body == nil:
		return op.Errorf("region needs to have at least one block")
	case len(body.Args()) > 0:
		return op.Errorf("region cannot have any arguments")
	}
	return nil
}

func verifyFor(op *ir.Operation) error {
	if op.NumOperands()-firstInit != op.NumResults() {
		return op.Errorf(carriedMismatch)
	}
	return nil
}

func verifyForBody(op *ir.Operation) error {
	args := entry(op, 0).Args()
	if len(args) == 0 {
		return op.Errorf("expected body to have a first argument for the induction variable")
	}
	if err := verifyCarried(op, args[1:]); err != nil {
		return err
	}
	if err := regionbranch.Verify(op); err != nil {
		return err
	}
	if args[0].Type() != op.Operand(0).Type() {
		return op.Errorf("expected induction variable to be same type as bounds and step")
	}
	return nil
}

// verifyCarried checks the values that a for loop carries from one iteration to the next.
func verifyCarried(op *ir.Operation, carried []*ir.Value) error {
	return regionbranch.VerifyCarried(op, op.Group("initArgs"), carried, terminator(op, 0).Operands(), op.Results())
}

func verifyForall(op *ir.Operation) error {
	rank, outputs, args := rankOf(op), op.Group("outputs"), entry(op, 0).Args()
	switch {
	case op.NumResults() != len(outputs):
		return op.Errorf("produces %d results, but has only %d outputs", op.NumResults(), len(outputs))
	case len(args) != rank+len(outputs):
		return op.Errorf("region expects %d arguments", rank)
	}
	if i := slices.IndexFunc(args[:rank], shaped.IsNotIndex); i >= 0 {
		return op.Errorf("expects %d-th block argument to be an index", i)
	}
	for i, output := range outputs {
		if args[rank+i].Type() != output.Type() {
			return op.Errorf("type mismatch between %d-th output and corresponding block argument", i)
		}
	}
	if err := verifyMapping(op, rank); err != nil {
		return err
	}
	for _, l := range boundLists() {
		if err := format.VerifyIndexList(op, l.what, rank, op.Group(l.dynamic), ir.AttrAs[*ir.DenseArrayAttr](op, l.static).Int64s()); err != nil {
			return err
		}
	}
	return nil
}

// verifyMapping checks that each loop is mapped to one device dimension. A
// mask, such as #gpu.mask<3>, may come with them, and is known by its name.
func verifyMapping(op *ir.Operation, rank int) error {
	if !isMapped(op) {
		return nil
	}
	entries, masks := ir.AttrAs[*ir.ArrayAttr](op, mapping).Elems, 0
	for _, a := range entries {
		if opaque, ok := a.(*ir.OpaqueAttr); ok && strings.HasPrefix(opaque.Body, "mask") {
			masks++
		}
	}
	switch {
	case len(entries)-masks != rank:
		return op.Errorf("mapping attribute size must match op rank")
	case masks > 1:
		return op.Errorf(`"mapping" supports at most one device masking attribute`)
	}
	return nil
}

func verifyInParallel(op *ir.Operation) error {
	forall := op.Parent()
	for insert := range entry(op, 0).Ops() {
		combiner, known := combinerOf(insert)
		switch {
		case insert.Def() == nil: // it may combine results, for all we know
		case !insert.Interfaces().Has(combiner.Class()):
			return op.Errorf("expected only %s ops", combiner.Class())
		case known && forall.Is(Forall) && insert.NumOperands() > combiner.Destination && sharedIndex(forall, destination(insert).Value()) < 0:
			return insert.Errorf("may only insert into an output block argument")
		}
	}
	return nil
}

func verifyIf(op *ir.Operation) error {
	if op.NumResults() > 0 && entry(op, 1) == nil {
		return op.Errorf("must have an else block if defining values")
	}
	return nil
}

// inferIf returns the types that the first region yields.
func inferIf(s *ir.OpState) ([]ir.Type, error) {
	if len(s.Regions) > 0 && s.Regions[0].Entry() != nil {
		if last := s.Regions[0].Entry().Last(); last.Is(Yield) {
			return ir.TypesOf(last.Operands()), nil
		}
	}
	return nil, s.Loc.Errorf("'%s' op failed to infer returned types", If)
}

func verifyIndexSwitch(op *ir.Operation) error {
	cases := shaped.Ints(op, "cases")
	if regions := len(op.Regions()) - 1; regions != len(cases) {
		return op.Errorf("has %d case regions but %d case values", regions, len(cases))
	}
	seen := map[int64]bool{}
	for _, value := range cases {
		if seen[value] {
			return op.Errorf("has duplicate case value: %d", value)
		}
		seen[value] = true
	}
	for i := range op.Regions() {
		if err := verifyCase(op, i); err != nil {
			return err
		}
	}
	return nil
}

// verifyCase checks what region i of an index_switch yields.
func verifyCase(op *ir.Operation, i int) error {
	name, yield := "default region", terminator(op, i)
	if i > 0 {
		name = fmt.Sprint("case region #", i-1)
	}
	switch {
	case yield == nil:
		return op.Errorf("expects a non-empty block")
	case !yield.Is(Yield):
		return op.Errorf("expected region to end with %s, but got %s", Yield, yield.Name())
	case yield.NumOperands() != op.NumResults():
		return op.Errorf("expected each region to return %d values, but %s returns %d", op.NumResults(), name, yield.NumOperands()).
			Notef(yield.Position(), "see yield operation here")
	}
	for j, result := range op.Results() {
		if v := yield.Operand(j); v != nil && v.Type() != result.Type() {
			return op.Errorf("expected result #%d of each region to be '%s'", j, result.Type()).
				Notef(yield.Position(), "%s returns '%s' here", name, v.Type())
		}
	}
	return nil
}

func verifyParallel(op *ir.Operation) error {
	steps, args := op.Group("step"), entry(op, 0).Args()
	notPositive := func(v *ir.Value) bool {
		n, ok := constantOf(shaped.Index{Value: v})
		return ok && !n.IsPositive()
	}
	switch {
	case len(steps) == 0:
		return op.Errorf("needs at least one tuple element for lowerBound, upperBound and step")
	case slices.ContainsFunc(steps, notPositive):
		return op.Errorf("constant step operand must be positive")
	case len(args) != len(steps):
		return op.Errorf("expects the same number of induction variables: %d as bound and step values: %d", len(args), len(steps))
	case slices.ContainsFunc(args, shaped.IsNotIndex):
		return op.Errorf("expects arguments for the induction variable to be of index type")
	}
	if err := verifyTerminator(op, 0, Reduce, "body"); err != nil {
		return err
	}
	return verifyParallelResults(op, terminator(op, 0))
}

func verifyParallelResults(op, reduce *ir.Operation) error {
	switch results, inits := op.NumResults(), len(op.Group("initVals")); {
	case results != len(reduce.Regions()):
		return op.Errorf("expects number of results: %d to be the same as number of reductions: %d", results, len(reduce.Regions()))
	case results != inits:
		return op.Errorf("expects number of results: %d to be the same as number of initial values: %d", results, inits)
	case results != reduce.NumOperands():
		return nil // which verifyReductions reports
	}
	for i, v := range reduce.Operands() {
		if want := op.Result(i).Type(); v != nil && v.Type() != want {
			return reduce.Errorf("expects type of %d-th reduction operand: '%s' to be the same as the %[1]d-th result type: '%[3]s'", i, v.Type(), want)
		}
	}
	return nil
}

func verifyReductions(op *ir.Operation) error {
	if len(op.Regions()) != op.NumOperands() {
		return op.Errorf("expects number of reduction regions: %d to be the same as number of reduction operands: %d", len(op.Regions()), op.NumOperands())
	}
	for i, v := range op.Operands() {
		switch body, t := entry(op, i), v.Type(); {
		case body.Last() == nil:
			return op.Errorf("%d-th reduction has an empty body", i)
		case !slices.Equal(ir.TypesOf(body.Args()), []ir.Type{t, t}):
			return op.Errorf("expected two block arguments with type '%s' in the %d-th reduction region", t, i)
		case !body.Last().Is(ReduceReturn):
			return op.Errorf("reduction bodies must be terminated with an '%s' op", ReduceReturn)
		}
	}
	return nil
}

func verifyReduceReturn(op *ir.Operation) error {
	if !op.Parent().Is(Reduce) {
		return nil
	}
	if args := op.Block().Args(); len(args) > 0 && args[0].Type() != op.Operand(0).Type() {
		return op.Errorf("must have type '%s' (the type of the reduction inputs)", args[0].Type())
	}
	return nil
}

func verifyWhile(op *ir.Operation) error {
	if err := verifyTerminator(op, 0, Condition, "the 'before' region"); err != nil {
		return err
	}
	return verifyTerminator(op, 1, Yield, "the 'after' region")
}
