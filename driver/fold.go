package driver

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A folder is the scratch memory for folding one op.
type folder struct {
	operands  []*ir.Value
	constants []ir.Attribute
	results   []ir.Folded
	values    []*ir.Value
}

// An outcome is what came of trying to fold an op.
type outcome uint8

const (
	unfolded outcome = iota
	folded
	circular // in a cycle of uses, the op folds to its own result
)

func (d *Driver) fold(op *ir.Operation) outcome {
	// A constant would fold to itself for ever.
	if !d.config.Fold || !op.CanFold() || op.Has(ir.ConstantLike) {
		return unfolded
	}
	f := &d.folder
	f.operands, f.constants = f.operands[:0], f.constants[:0]
	for i := range op.NumOperands() {
		v := op.Operand(i)
		if v == nil {
			return unfolded
		}
		f.operands, f.constants = append(f.operands, v), append(f.constants, v.Constant())
	}
	// Folds trust types, which a user's pattern may have got wrong. The verifier will say so.
	if (d.matcher.machine != nil || d.matcher.set.hosted != nil) && slices.ContainsFunc(f.constants, func(a ir.Attribute) bool { return a != nil }) && verify.Declared(op) != nil {
		return unfolded
	}
	before := outlineOf(op)

	switch {
	case !f.run(d.rewriter, op):
		return unfolded
	case f.isCircular(op, before):
		d.rewriter.Deviate(op, "it folds the op to its own result, and never ends")
		return circular
	case len(f.results) > 0:
		return d.replaceWithFolded(op)
	}
	d.rewriter.Listener.OpModified(op)
	return folded
}

// isCircular reports whether op has folded to a result of its own, which for a
// single result looks like a change in place.
func (f *folder) isCircular(op *ir.Operation, before outline) bool {
	if len(f.results) == 0 {
		return before == outlineOf(op) && hasOperands(op, f.operands) && op.NumResults() == 1 && len(op.Regions()) == 0
	}
	return slices.ContainsFunc(f.results, func(result ir.Folded) bool { return result.Value != nil && result.Value.DefiningOp() == op })
}

// run calls op's fold. Checking op and its producers before each fold would be
// slow, so one that trips over a pattern's mistake just fails, and the verifier
// reports the mistake.
func (f *folder) run(r *ir.Rewriter, op *ir.Operation) (ok bool) {
	defer func() {
		if fault := recover(); fault != nil && isSoundUpTo(op, foldReach) {
			panic(fault)
		}
	}()
	f.results, ok = r.Fold(op, f.constants, f.results[:0])
	return ok
}

// foldReach is how far back a fold looks along the producers of operands.
const foldReach = 3

func isSoundUpTo(op *ir.Operation, depth int) bool {
	if len(op.Regions()) > 0 && verify.Op(op) != nil {
		return false
	}
	return verify.IsSound(op) && (depth == 0 || !slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool {
		return v.DefiningOp() != nil && !isSoundUpTo(v.DefiningOp(), depth-1)
	}))
}

// An outline is what a fold in place may change of an op, other than its operands.
type outline struct {
	properties ir.Attribute
	attrs      *ir.DictionaryAttr
	typ        ir.Type
}

func outlineOf(op *ir.Operation) outline {
	o := outline{properties: op.Properties(), attrs: op.Discardable()}
	if op.NumResults() > 0 {
		o.typ = op.Result(0).Type()
	}
	return o
}

func hasOperands(op *ir.Operation, values []*ir.Value) bool {
	if op.NumOperands() != len(values) {
		return false
	}
	for i, v := range values {
		if op.Operand(i) != v {
			return false
		}
	}
	return true
}

// replaceWithFolded replaces op, unless one of the constants has no op to stand for it.
func (d *Driver) replaceWithFolded(op *ir.Operation) outcome {
	f, r := &d.folder, d.rewriter
	r.Point, f.values = ir.Before(op), f.values[:0]
	for i, result := range f.results {
		v := result.Value
		if v == nil {
			v = materialize(r, op.Result(i), result.Constant)
		}
		if v == nil {
			for j, made := range f.values {
				if f.results[j].Value == nil {
					r.Erase(made.DefiningOp())
				}
			}
			return unfolded
		}
		f.values = append(f.values, v)
	}
	r.Replace(op, f.values...)
	return folded
}

// materialize creates a constant to stand for a result, or returns nil.
func materialize(r *ir.Rewriter, result *ir.Value, value ir.Attribute) *ir.Value {
	if create := result.DefiningOp().Name().Dialect().Materialize; create != nil {
		if op := create(r, value, result.Type(), result.Location()); op != nil {
			return op.Result(0)
		}
	}
	return nil
}
