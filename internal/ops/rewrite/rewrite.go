// Package rewrite has what the canonicalization patterns of all dialects are written with.
package rewrite

import "github.com/pdl-opt/pdl-opt/ir"

// Patterns completes a table of patterns with MLIR's usual benefit, where they have none.
func Patterns(patterns ...ir.Pattern) []ir.Pattern {
	for i := range patterns {
		patterns[i].Benefit = max(patterns[i].Benefit, 1)
	}
	return patterns
}

// Only is the Canonicalize hook of an op that has one pattern.
func Only(name string, rewrite func(*ir.Rewriter, *ir.Operation) bool) func() []ir.Pattern {
	return func() []ir.Pattern { return Patterns(ir.Pattern{Name: name, Rewrite: rewrite}) }
}

// Value inserts an op of one result, and returns that. If t is nil, the op infers it.
func Value(r *ir.Rewriter, name string, loc ir.Location, t ir.Type, operands []*ir.Value, attrs ...ir.NamedAttr) *ir.Value {
	return r.Build(name, loc, typeList(t), operands, attrs...).Result(0)
}

// Folded is Value for an op that is folded at once, as by MLIR's createOrFold.
// The listener hears of the op only if it stays.
func Folded(r *ir.Rewriter, name string, loc ir.Location, t ir.Type, operands []*ir.Value, attrs ...ir.NamedAttr) *ir.Value {
	var op *ir.Operation
	Silently(r, func() { op = r.Build(name, loc, typeList(t), operands, attrs...) })
	v := foldFully(r, op)
	switch {
	case v != op.Result(0):
		Silently(r, func() { r.Erase(op) })
	case r.Listener != nil:
		r.Listener.OpInserted(op, ir.InsertPoint{})
	}
	return v
}

// foldFully returns what stands for the result of op, which may be that result.
func foldFully(r *ir.Rewriter, op *ir.Operation) *ir.Value {
	if values, _ := Fold(r, op); values != nil {
		return values[0]
	}
	return op.Result(0)
}

// Fold folds op for as long as that changes it, and reports whether it did. Unless all that
// happened in place, it returns a value for each result, with new constants at r.Point.
func Fold(r *ir.Rewriter, op *ir.Operation) (values []*ir.Value, changed bool) {
	for !op.Has(ir.ConstantLike) {
		results, ok := r.Fold(op, Constants(op), nil)
		if !ok {
			break
		} else if len(results) > 0 {
			values = materialize(r, op, results)
			return values, values != nil
		}
		changed = true
	}
	return nil, changed
}

// materialize returns the values of results, or nil if the dialect has no op for a constant among them.
func materialize(r *ir.Rewriter, op *ir.Operation, results []ir.Folded) (values []*ir.Value) {
	var made []*ir.Operation
	for i, each := range results {
		if build := op.Name().Dialect().Materialize; each.Value == nil && build != nil {
			if constant := build(r, each.Constant, op.Result(i).Type(), op.Location()); constant != nil {
				each.Value, made = constant.Result(0), append(made, constant)
			}
		}
		if values = append(values, each.Value); each.Value == nil {
			for _, constant := range made {
				r.Erase(constant)
			}
			return nil
		}
	}
	return values
}

// Constants returns the constant, or nil, behind each operand of op, as a fold takes them.
func Constants(op *ir.Operation) []ir.Attribute {
	constants := make([]ir.Attribute, op.NumOperands())
	for i := range constants {
		constants[i] = op.Operand(i).Constant()
	}
	return constants
}

// Inline replaces op with the ops of one of its blocks, and its results with
// the operands of that block's terminator.
func Inline(r *ir.Rewriter, op *ir.Operation, b *ir.Block, args ...*ir.Value) {
	terminator := b.Last()
	r.InlineBlock(b, ir.Before(op), args...)
	r.Replace(op, terminator.Operands()...)
	r.Erase(terminator)
}

// Silently hides a change from r's listener, and so from the driver's worklist.
func Silently(r *ir.Rewriter, change func()) {
	listener := r.Listener
	r.Listener = nil
	change()
	r.Listener = listener
}

// Decline leaves out a rewrite of MLIR's, says why that is wrong, and reports no change.
func Decline(r *ir.Rewriter, op *ir.Operation, miscompile string) bool {
	r.Deviate(op, miscompile)
	return false
}

func typeList(t ir.Type) []ir.Type {
	if t == nil {
		return nil
	}
	return []ir.Type{t}
}
