package ir

// Folded is what a result folds to: a value that exists, or a constant. With
// neither, it does not fold.
type Folded struct {
	Value    *Value
	Constant Attribute

	// Miscompile, if not empty, says why MLIR 22's fold is wrong here, where this one differs.
	Miscompile string
}

// CanFold reports whether Fold may ever succeed on op.
func (op *Operation) CanFold() bool {
	def := op.Def()
	return def != nil && (def.Fold != nil || def.FoldAll != nil || op.Has(Commutative|Idempotent|Involution|CastLike))
}

// Fold simplifies op, given the constant, or nil, behind each operand. It appends
// what each result folds to to results, or nothing if it changed op in place.
// Of that change r tells no listener.
func (r *Rewriter) Fold(op *Operation, constants []Attribute, results []Folded) (_ []Folded, ok bool) {
	switch def := op.Def(); {
	case def == nil:
		return results, false
	case def.Fold != nil:
		folded := def.Fold(op, constants)
		r.Deviate(op, folded.Miscompile)
		if ok = folded.Value != nil || folded.Constant != nil; ok && folded.Value != op.Result(0) {
			return append(results, folded), true
		}
	case def.FoldAll != nil:
		var all []Folded
		all, ok = def.FoldAll(op, constants)
		for _, folded := range all {
			r.Deviate(op, folded.Miscompile)
		}
		if ok && len(all) > 0 && (all[0].Value != nil || all[0].Constant != nil) { // else it is only a Miscompile
			return append(results, all...), true
		}
	}

	if op.Has(Commutative) && op.moveConstantsLast(constants) {
		return results, true
	}
	if v := op.foldRepetition(); v != nil {
		return append(results, Folded{Value: v}), true
	}
	if op.Has(CastLike) && op.isIdentityCast() {
		for i := range op.NumOperands() {
			results = append(results, Folded{Value: op.Operand(i)})
		}
		return results, true
	}
	return results, ok
}

// moveConstantsLast reorders the operands of a commutative op, and reports whether any moved.
func (op *Operation) moveConstantsLast(constants []Attribute) bool {
	first, moved := 0, false
	for i := range min(len(constants), op.NumOperands()) {
		if constants[i] == nil {
			if moved = i > first; moved {
				break
			}
			first++
		}
	}
	if !moved {
		return false
	}
	var variables, fixed []*Value
	for i := first; i < op.NumOperands(); i++ {
		if constants[i] == nil {
			variables = append(variables, op.Operand(i))
		} else {
			fixed = append(fixed, op.Operand(i))
		}
	}
	op.replaceTail(first, append(variables, fixed...))
	return true
}

// foldRepetition folds f(f(x)), and g(x, x) for an idempotent g.
func (op *Operation) foldRepetition() *Value {
	if !op.Has(Idempotent|Involution) || op.NumOperands() == 0 {
		return nil
	}
	x := op.Operand(0)
	repeated := op.NumOperands() == 1 && x.op != nil && x.op.name == op.name
	switch {
	case op.Has(Involution) && repeated:
		return x.op.Operand(0)
	case op.Has(Idempotent) && (repeated || op.NumOperands() == 2 && op.Operand(1) == x):
		return x
	}
	return nil
}

func (op *Operation) isIdentityCast() bool {
	if op.NumOperands() == 0 || op.NumOperands() != op.NumResults() {
		return false
	}
	for i := range op.NumOperands() {
		if op.Operand(i).typ != op.results.at(i).typ {
			return false
		}
	}
	return true
}

// constant returns the value of a ConstantLike op. One that came from a .td
// file has no fold, and its only attribute is its value.
func (op *Operation) constant() Attribute {
	def := op.Def()
	if def.Fold != nil {
		return def.Fold(op, nil).Constant
	}
	if len(def.Attrs) == 1 {
		return op.Attr(def.Attrs[0].Name)
	}
	return nil
}
