package linalg

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func isTensor(v *ir.Value) bool { return ir.Is[*ir.TensorType](v.Type()) }
func isBuffer(v *ir.Value) bool { return ir.Is[*ir.MemRefType](v.Type()) }

// isIndexed reports whether v is a ranked tensor or buffer. A body takes any other value whole.
func isIndexed(v *ir.Value) bool {
	return (isTensor(v) || isBuffer(v)) && !ir.ShapeOf(v.Type()).Unranked
}

// sizesOf returns the sizes of an operand, which are none if it is not indexed.
func sizesOf(v *ir.Value) []int64 {
	if !isIndexed(v) {
		return nil
	}
	return ir.ShapeOf(v.Type()).Dims
}

// scalarType returns the type that stands for an operand in a body.
func scalarType(v *ir.Value) ir.Type {
	if !isIndexed(v) {
		return v.Type()
	}
	return ir.ElementType(v.Type())
}

// tensorTypes returns the types of the results that go with inits.
func tensorTypes(inits []*ir.Value) (types []ir.Type) {
	for _, v := range inits {
		if isTensor(v) {
			types = append(types, v.Type())
		}
	}
	return types
}

// containers reports which kinds op has among its operands.
func containers(op *ir.Operation) (tensors, buffers bool) {
	for i := range op.NumOperands() {
		tensors, buffers = tensors || isTensor(op.Operand(i)), buffers || isBuffer(op.Operand(i))
	}
	return tensors, buffers
}

func isOnTensors(op *ir.Operation) bool {
	tensors, buffers := containers(op)
	return tensors && !buffers
}

// bodyOf returns the body of op, or nil if it has none that ends in a yield.
func bodyOf(op *ir.Operation) *ir.Block {
	if len(op.Regions()) != 1 || op.Region(0).NumBlocks() != 1 || !op.Region(0).Entry().Last().Is(Yield) {
		return nil
	}
	return op.Region(0).Entry()
}

// A nest is how the loops of a structured op index its operands.
type nest struct {
	op    *ir.Operation
	maps  []*affinemap.Map
	sizes [][]int64 // of each operand, or of one that may take its place
	loops int
}

// nestOf returns the nest of a structured op, or else why its maps do not suit its operands.
func nestOf(op *ir.Operation) (nest, error) {
	structure, _ := ir.InterfaceOf[interfaces.Structured](op.Interfaces())
	n := nest{op: op, maps: structure.Maps(op), sizes: make([][]int64, op.NumOperands())}
	if len(n.maps) != len(n.sizes) {
		return n, op.Errorf("expected the number of indexing_map (%d) to be equal to the number of input/output operands (%d)", len(n.maps), len(n.sizes))
	}
	for i, m := range n.maps {
		n.sizes[i], n.loops = sizesOf(op.Operand(i)), max(n.loops, m.Dims)
		if m.Symbols != 0 {
			return n, op.Errorf("unexpected symbols in indexing_map #%d", i)
		}
		if rank := len(n.sizes[i]); rank != len(m.Results) {
			return n, op.Errorf("expected operand #%d rank (%d) to match the result rank of indexing_map (%d)", i, rank, len(m.Results))
		}
	}
	return n, nil
}

// loopSizes takes the size of each loop from the first dimension that it alone indexes.
// ok is false if some loop has none.
func (n nest) loopSizes() (sizes []int64, ok bool) {
	const unknown = -1
	sizes = slices.Repeat([]int64{unknown}, n.loops)
	for i, m := range n.maps {
		for dim, e := range m.Results {
			if e.Kind == ir.AffineDim && sizes[e.Value] == unknown {
				sizes[e.Value] = n.sizes[i][dim]
			}
		}
	}
	return sizes, !slices.Contains(sizes, unknown)
}

// verifyBounds checks, if all loops have static sizes, that the first and last iterations fit the operands.
func (n nest) verifyBounds() error {
	op := n.op
	loops, ok := n.loopSizes()
	if !ok {
		b := affinemap.Builder{Context: op.Context()}
		return op.Errorf("invalid indexing maps are non-invertible: (%s)", spell(b.Concat(n.maps...)))
	}
	if slices.Contains(loops, ir.Dynamic) {
		return nil
	}
	for i, m := range n.maps {
		for dim, e := range m.Results {
			size := n.sizes[i][dim]
			if size == ir.Dynamic || size == 0 {
				continue
			}
			const wrong = "inferred input/output operand #%d has shape's dimension #%d to be %s%d, but found %d"
			switch first, last, known := ends(op.Context(), e, loops); {
			case !known:
			case min(first, last) < 0:
				return op.Errorf("unexpected result less than 0 at expression #%d in %s", dim, spell(m))
			case e.Kind == ir.AffineDim && last+1 != size:
				return op.Errorf(wrong, i, dim, "", last+1, size)
			case max(first, last) >= size:
				return op.Errorf(wrong, i, dim, "greater than or equal to ", max(first, last)+1, size)
			}
		}
	}
	return nil
}

// ends returns what an index is in the first and the last iteration of loops of these sizes.
func ends(c *ir.Context, index *affinemap.Expr, loops []int64) (first, last int64, known bool) {
	if index.Kind == ir.AffineDim {
		return 0, loops[index.Value] - 1, true
	}
	b, lasts := affinemap.Builder{Context: c}, make([]*affinemap.Expr, len(loops))
	for i, size := range loops {
		lasts[i] = b.Constant(size - 1)
	}
	start, end := b.Substitute(index, slices.Repeat([]*affinemap.Expr{b.Constant(0)}, len(loops)), nil), b.Substitute(index, lasts, nil)
	return start.Value, end.Value, start.Kind == ir.AffineConstant && end.Kind == ir.AffineConstant
}

// spell returns a map without its affine_map<>.
func spell(m *affinemap.Map) string {
	return strings.TrimSuffix(strings.TrimPrefix(m.String(), "affine_map<"), ">")
}
