package driver

import "github.com/pdl-opt/pdl-opt/ir"

// A folder is the scratch memory for folding one op.
type folder struct {
	operands  []*ir.Value
	constants []ir.Attribute
	folded    []ir.Folded
	values    []*ir.Value
}

// fold folds op, and reports whether that changed anything.
func (d *Driver) fold(op *ir.Operation) bool {
	// A constant would fold to itself for ever.
	if !op.CanFold() || op.Has(ir.ConstantLike) {
		return false
	}
	f := &d.folder
	f.operands, f.constants = f.operands[:0], f.constants[:0]
	for i := range op.NumOperands() {
		v := op.Operand(i)
		if v == nil {
			return false
		}
		f.operands, f.constants = append(f.operands, v), append(f.constants, v.Constant())
	}
	before := outlineOf(op)

	var ok bool
	switch f.folded, ok = op.Fold(f.constants, f.folded[:0]); {
	case !ok:
		return false
	case len(f.folded) > 0:
		return d.replaceWithFolded(op)
	case before == outlineOf(op) && hasOperands(op, f.operands) && op.NumResults() == 1 && len(op.Regions()) == 0:
		// In a cycle of uses an op may fold to its own result, which only looks
		// like a change in place.
		return false
	}
	d.rewriter.Listener.OpModified(op)
	return true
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
func (d *Driver) replaceWithFolded(op *ir.Operation) bool {
	f, r := &d.folder, d.rewriter
	for _, folded := range f.folded {
		if folded.Value != nil && folded.Value.DefiningOp() == op {
			return false
		}
	}
	r.Point, f.values = ir.Before(op), f.values[:0]
	for i, folded := range f.folded {
		v := folded.Value
		if v == nil {
			v = materialize(r, op.Result(i), folded.Constant)
		}
		if v == nil {
			for j, made := range f.values {
				if f.folded[j].Value == nil {
					r.Erase(made.DefiningOp())
				}
			}
			return false
		}
		f.values = append(f.values, v)
	}
	r.Replace(op, f.values...)
	return true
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
