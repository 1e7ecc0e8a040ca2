package linalg

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// verifyStructured checks what holds of every structured op.
func verifyStructured(op *ir.Operation) error {
	if err := interfaces.VerifyDestinations(op); err != nil {
		return err
	}
	if tensors, buffers := containers(op); tensors == buffers && op.NumOperands() > 0 {
		return op.Errorf("expected to have pure tensor or buffer semantics")
	}
	n, err := nestOf(op)
	if err == nil {
		err = n.verifyBounds()
	}
	if err != nil {
		return err
	}
	structure, _ := ir.InterfaceOf[interfaces.Structured](op.Interfaces())
	loops := len(structure.Iterators(op))
	if i := slices.IndexFunc(n.maps, func(m *affinemap.Map) bool { return m.Dims != loops }); i >= 0 {
		return op.Errorf("expected indexing_map #%d to have %d dim(s) to match the number of loops", i, loops)
	}
	body := bodyOf(op)
	if body == nil {
		return op.Errorf("expects to have 1 region with 1 block")
	}
	if len(body.Args()) != op.NumOperands() {
		return op.Errorf("expected as many non-induction variable region arguments as the number of input/output operands")
	}
	for i, arg := range body.Args() {
		if want := scalarType(op.Operand(i)); arg.Type() != want {
			return op.Errorf("expected type of bb argument #%d ('%s') to match element or self type of the corresponding operand ('%s')", i, arg.Type(), want)
		}
	}
	return nil
}

// verify is verifyStructured for a row of the table.
func (n *named) verify(op *ir.Operation) error {
	// MLIR's verifier leaves this on an op that was read in generic form.
	if n.flags&hasMaps == 0 && n.access != "" {
		if maps := n.tableMaps(op).attr; op.Attr(memoizedMaps) != maps {
			op.SetAttr(memoizedMaps, maps)
		}
	}
	if err := verifyStructured(op); err != nil || n.flags&contraction == 0 {
		return err
	}
	return verifyContraction(op)
}

func verifyOpAttr(op *ir.Operation, a ir.NamedAttr) error {
	if a.Name != memoizedMaps {
		return op.PlainErrorf("attribute '%q' not supported by the linalg dialect", a.Name)
	}
	return nil
}

// structureAround returns the interface of the parent of op. It lacks hooks if only
// another dialect's C++ knows whether, or how, the parent is a structured op.
func structureAround(op *ir.Operation) (interfaces.Structured, error) {
	parent := op.Parent()
	structure, _ := ir.InterfaceOf[interfaces.Structured](parent.Interfaces())
	if parent == nil || parent.Def() != nil && !parent.Interfaces().Has(structure.Class()) {
		return structure, op.Errorf("expected parent op with LinalgOp interface")
	}
	return structure, nil
}

func verifyYield(op *ir.Operation) error {
	parent := op.Parent()
	if parent != nil && parent.Def() != nil && len(parent.Regions()) != 1 {
		return op.Errorf("expected single non-empty parent region")
	}
	if structure, err := structureAround(op); structure.Maps == nil {
		return err
	}
	inits := interfaces.InitSpan(parent)
	if op.NumOperands() != inits.Len() {
		return op.Errorf("expected number of yield values (%d) to match the number of inits / outs operands of the enclosing LinalgOp (%d)",
			op.NumOperands(), inits.Len())
	}
	for i := range inits.Len() {
		if got, want := op.Operand(i).Type(), scalarType(parent.Operand(inits.Start+i)); got != want {
			return op.Errorf("type of yield operand %d ('%s') doesn't match the element type of the enclosing linalg.generic op ('%s')", i+1, got, want)
		}
	}
	return nil
}

func verifyIndex(op *ir.Operation) error {
	structure, err := structureAround(op)
	if structure.Iterators == nil {
		return err
	}
	if dim, loops := loopOf(op), len(structure.Iterators(op.Parent())); dim >= int64(loops) {
		return op.Errorf("expected dim (%d) to be lower than the number of loops (%d) of the enclosing LinalgOp", dim, loops)
	}
	return nil
}

// loopOf returns the loop that a linalg.index asks for.
func loopOf(index *ir.Operation) int64 { return ir.AttrAs[*ir.IntegerAttr](index, "dim").Int64() }

func verifyMap(op *ir.Operation) error {
	inputs, args, want := op.Group("inputs"), op.Region(0).Entry().Args(), sizesOf(op.Named("init"))
	if op.NumOperands() != len(args) {
		return op.Errorf("expects number of operands to match the arity of mapper, but got: %d and %d", op.NumOperands(), len(args))
	}
	for i, v := range inputs {
		if scalarType(v) != args[i].Type() {
			return op.Errorf("expected element type of input '%s' to match bbArg type '%s'", scalarType(v), args[i].Type())
		}
	}
	for _, v := range inputs {
		if !slices.Equal(sizesOf(v), want) {
			return op.Errorf("expected shape of input (%s) to match shape of output (%s)", shaped.JoinInts(sizesOf(v)), shaped.JoinInts(want))
		}
	}
	return nil
}

func verifyReduce(op *ir.Operation) error {
	pairs, nouns := op.NumOperands()/2, [2]string{"input", "output"}
	if pairs == 0 || op.NumOperands()%2 != 0 {
		return op.Errorf("expects at least one input, and an init for each")
	}
	for side, noun := range nouns {
		for i := range pairs {
			if !slices.Equal(sizesOf(op.Operand(side*pairs+i)), sizesOf(op.Operand(side*pairs))) {
				return op.Errorf("expects all %ss to have the same shapes. Shape at %[1]s-index %d is not equal to the shape at %[1]s-index 0.", noun, i)
			}
		}
	}
	input, init, reduced := sizesOf(op.Operand(0)), sizesOf(op.Operand(pairs)), shaped.Ints(op, dimensions)
	if firstOutside(reduced, len(input)) >= 0 {
		return op.Errorf("dimensions for reduction should be in the range [0, %d].", len(input)-1)
	}
	switch left := shaped.Pick(input, remaining(len(input), reduced)); {
	case len(left) != len(init):
		return op.Errorf("number of dimensions after reduction %d doesn't match the init rank %d", len(left), len(init))
	case !slices.Equal(left, init):
		return op.Errorf("init dimensions [%s] doesn't match input dimensions after reduction [%s]", shaped.JoinInts(init), shaped.JoinInts(left))
	}
	args := op.Region(0).Entry().Args()
	if len(args) != op.NumOperands() {
		return op.Errorf("mismatching number of operands and block arguments")
	}
	for i, arg := range args {
		if t := scalarType(op.Operand(i)); t != arg.Type() {
			return op.Errorf("%s element type '%s' does not match corresponding block argument type '%s'", nouns[i/pairs], t, arg.Type())
		}
	}
	return nil
}

// firstOutside returns the index of the first position that is no dimension of a rank, or -1.
func firstOutside(positions []int64, rank int) int {
	return slices.IndexFunc(positions, func(i int64) bool { return i < 0 || i >= int64(rank) })
}

func verifyTranspose(op *ir.Operation) error {
	input, init, order := sizesOf(op.Operand(0)), sizesOf(op.Operand(1)), shaped.Ints(op, permutation)
	switch {
	case !affinemap.IsOrder(order):
		return op.Errorf("permutation is not valid")
	case len(input) != len(init):
		return op.Errorf("input rank %d does not match init rank %d", len(input), len(init))
	case len(order) != len(input):
		return op.Errorf("size of permutation %d does not match the argument rank %d", len(order), len(input))
	}
	for i, from := range order {
		if input[from] != init[i] {
			return op.Errorf("dim(result, %d) = %d doesn't match dim(input, permutation[%[1]d]) = %[3]d", i, init[i], input[from])
		}
	}
	return nil
}

func verifyBroadcast(op *ir.Operation) error {
	input, init, added := sizesOf(op.Operand(0)), sizesOf(op.Operand(1)), shaped.Ints(op, dimensions)
	if len(input)+len(added) != len(init) {
		return op.Errorf("input rank plus added dimensions does not match init rank. input rank: %d, dimensions size: %d, init rank: %d",
			len(input), len(added), len(init))
	}
	if i := firstOutside(added, len(init)); i >= 0 {
		return op.Errorf("dimension %d is out of range. expected range: [0, %d], got: %d", i, len(init)-1, added[i])
	}
	kept := remaining(len(init), added)
	if len(kept) != len(input) {
		return op.Errorf("dimensions should not be repeated")
	}
	for i, to := range kept {
		if input[i] != init[to] {
			return op.Errorf("input dim %d should match init dim %d. input: %d, init: %d", i, to, input[i], init[to])
		}
	}
	return nil
}

func verifyFill(op *ir.Operation) error {
	if interfaces.InitSpan(op) != (ir.Span{Start: 1, End: 2}) {
		return op.PlainErrorf("expected op with 1 input and 1 output")
	}
	value, elem := op.Operand(0), ir.ElementType(op.Operand(1).Type())
	switch {
	case isTensor(value) || isBuffer(value):
		return op.PlainErrorf("expected op with scalar input")
	case value.Type() != elem:
		return op.Errorf("expected fill value type ('%s') to match output element type ('%s')", value.Type(), elem)
	}
	return nil
}

const twoInputs = "expected op with 2 inputs and 1 output"

// verifyConvolution checks that the windows slide, which with a stride or dilation of 0 they do not.
func (n *named) verifyConvolution(op *ir.Operation) error {
	if inits := interfaces.InitSpan(op); inits.Start < 2 || inits.Len() != 1 {
		return op.PlainErrorf(twoInputs)
	}
	sums := 0
	for _, e := range n.tableMaps(op).maps[0].Results {
		if e.Kind == ir.AffineAdd {
			sums++
		} else if e.Kind != ir.AffineDim {
			return op.PlainErrorf("unexpected input index map for convolutions")
		}
	}
	if sums < n.access.windows() {
		return op.PlainErrorf("unexpected loop dimension for convolution op")
	}
	return nil
}
