package tensor

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// isDimInRange reports whether a dim is known to name a dimension that its source has.
func isDimInRange(op *ir.Operation) bool {
	i := shaped.Constant(op.Operand(1))
	return i >= 0 && i < int64(typeOf(op.Operand(0)).Rank())
}

func dimPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "DimOfCastOp", Rewrite: dimOfCast},
		ir.Pattern{Name: "DimOfDestStyleOp", Rewrite: dimOfUpdate},
		ir.Pattern{Name: "DimOfReshapeOp", Rewrite: dimOfReshape})
}

// castSource returns what the first operand of op is a cast of, or nil.
func castSource(op *ir.Operation) *ir.Value {
	if cast := op.Operand(0).DefinedBy(Cast); cast != nil {
		return cast.Operand(0)
	}
	return nil
}

// hasDims reports whether a dim may take a tensor of shape s.
func hasDims(s *ir.Shape) bool { return s.Unranked || s.Rank() > 0 }

// dim(cast(x), i) -> dim(x, i)
func dimOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	switch source := castSource(op); {
	case source == nil:
	case !hasDims(shaped.Of(source)):
		r.Deviate(op, "it asks a tensor of rank 0 for a size, which is invalid")
	default:
		r.ReplaceWithNew(op, Dim, []*ir.Value{source, op.Operand(1)})
		return true
	}
	return false
}

// dim(op outs(x), i) -> dim(x, i)
func dimOfUpdate(r *ir.Rewriter, op *ir.Operation) bool {
	init := interfaces.TiedInit(op.Operand(0))
	if init == nil || init == op.Operand(0) {
		return false
	}
	r.Modify(op, func() { op.SetOperand(0, init) })
	return true
}

// dim(reshape(x, sizes), i) -> extract(sizes, i)
func dimOfReshape(r *ir.Rewriter, op *ir.Operation) bool {
	reshape := op.Operand(0).DefinedBy(Reshape)
	if reshape == nil {
		return false
	}
	r.Point = ir.After(op)
	size := rewrite.Value(r, Extract, op.Location(), nil, []*ir.Value{reshape.Operand(1), op.Operand(1)})
	if shaped.IsNotIndex(size) {
		size = rewrite.Value(r, arith.IndexCast, op.Location(), op.Result(0).Type(), []*ir.Value{size})
	}
	r.Replace(op, size)
	return true
}

// dim(empty(%n), 0) -> %n
func dimOfEmpty(r *ir.Rewriter, op *ir.Operation) bool {
	empty := op.Operand(0).DefinedBy(Empty)
	if empty == nil || !isDimInRange(op) {
		return false
	}
	size := givenSizes(empty).Entries()[shaped.Constant(op.Operand(1))].Value
	if size != nil {
		r.Replace(op, size)
	}
	return size != nil
}

// extractFrom inserts an extract like op, of another tensor.
func extractFrom(r *ir.Rewriter, op *ir.Operation, source *ir.Value) *ir.Value {
	return rewrite.Value(r, Extract, op.Location(), typeOf(source).Elem, append([]*ir.Value{source}, op.Group("indices")...))
}

// extract(cast(x), i) -> extract(x, i)
func extractOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	source := castSource(op)
	if source == nil || typeOf(source).Unranked {
		return false
	}
	r.Replace(op, extractFrom(r, op, source))
	return true
}

// extract(index_cast(x), i) -> index_cast(extract(x, i))
func extractOfIndexCast(r *ir.Rewriter, op *ir.Operation) bool {
	cast := op.Operand(0).DefinedBy(arith.IndexCast)
	if cast != nil {
		r.ReplaceWithNew(op, arith.IndexCast, []*ir.Value{extractFrom(r, op, cast.Operand(0))})
	}
	return cast != nil
}

// extract(generate { body }, i) -> body(i)
func extractOfGenerate(r *ir.Rewriter, op *ir.Operation) bool {
	generate := op.Operand(0).DefinedBy(Generate)
	if generate == nil || !generate.WouldBeDead() || generate.Contains(op) {
		return false
	}
	if generate.Effects()&ir.Read != 0 && mayWriteBetween(generate, op) {
		r.Deviate(op, "it reads memory here instead of in the tensor.generate, though that may have changed since")
		return false
	}
	var m ir.Mapping
	body := generate.Region(0).Entry()
	for i, index := range op.Group("indices") {
		m.Set(body.Args()[i], index)
	}
	for inner := body.First(); inner != body.Last(); inner = inner.Next() {
		r.Clone(inner, &m)
	}
	r.Replace(op, m.Get(body.Last().Operand(0)))
	return true
}

// mayWriteBetween reports whether memory may change after first has run, and before last does.
func mayWriteBetween(first, last *ir.Operation) bool {
	end := first.Block().Ancestor(last)
	for op := first.Next(); op != nil && op.Effects()&(ir.Write|ir.Free) == 0; op = op.Next() {
		if op == end {
			return false
		}
	}
	return true
}
