package format

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A format need not be able to spell every op of its definition. The code from
// mlir-tblgen then prints text that is another op, or none. We use generic form.

// Loss says what the custom form of a valid op would lose, or returns "".
func (c *Cache) Loss(op *ir.Operation) string {
	if def := op.Def(); def == nil || def.Format == "" {
		return ""
	}
	program := c.program(op.Name())
	if program.err != nil {
		return ""
	}
	for _, def := range program.unspoken {
		if def.Property != nil && !program.hasPropDict && op.Attr(def.Name) != initial(&def) {
			return fmt.Sprintf("leaves out the property '%s'", def.Name)
		}
	}
	if program.infersTypes && program.def.AllowsTypes != nil && !hasInferredTypes(op) {
		return "leaves out result types that are not the inferred ones"
	}
	w := opWriter{cache: c, program: program, op: op}
	for _, v := range program.derived {
		if !w.hasDerivedTypes(v) {
			return fmt.Sprintf("gives '%s' the type of '%s'", v.name, v.from.name)
		}
	}
	return w.loss(program.steps)
}

func hasInferredTypes(op *ir.Operation) bool {
	types, err := op.Def().InferResultTypes(&ir.OpState{
		Name: op.Name(), Loc: op.Location(), Operands: op.Operands(), Regions: op.Regions(),
		Properties: op.Properties(), Dictionary: op.Discardable(),
	})
	return err == nil && slices.Equal(types, ir.TypesOf(op.Results()))
}

// hasUnequalTypes reports whether op has SameOperandsAndResultType, which asks
// only for compatible shapes, and an operand whose type is not the result's.
func hasUnequalTypes(op *ir.Operation) bool {
	if op.Has(ir.SameOperandsAndResultType) && op.NumResults() > 0 {
		for i := range op.NumOperands() {
			if op.Operand(i).Type() != op.Result(0).Type() {
				return true
			}
		}
	}
	return false
}

// hasDerivedTypes reports whether the types that a format takes from another part of op are op's own.
func (w *opWriter) hasDerivedTypes(v *variable) bool {
	if v.group.Type.Exact != nil || v.from.kind == attrVariable || v.rule != nil {
		return true
	}
	from := w.span(v.from)
	for span := w.span(v); span.Len() > 0 && v.from.arity != ir.Variadic; span.Start++ {
		if from.Len() == 0 || w.value(v, span.Start).Type() != w.value(v.from, from.Start).Type() {
			return false
		}
	}
	return true
}

// initial returns what a property is if nothing sets it, or nil if only C++ knows.
func initial(def *ir.AttrDef) ir.Attribute {
	if def.Default != nil || def.Optional {
		return def.Default
	}
	return def.Property.Zero
}

func (w *opWriter) loss(steps []*step) (loss string) {
	for _, s := range steps {
		switch s.kind {
		case groupStep:
			taken, skipped := w.branches(s)
			if lost := w.firstPresent(skipped); lost != nil {
				return fmt.Sprintf("leaves out the %s '%s'", lost.kind, lost.name)
			}
			loss = w.loss(taken)
		case oilistStep:
			loss = w.loss(s.args)
		case typeStep:
			if s.v.arity == ir.Variadic && !s.v.nested() && w.span(s.v).Len() == 0 {
				return fmt.Sprintf("cannot spell that '%s' has no types", s.v.name)
			}
		case attrStep:
			if !w.canSpell(s) {
				return fmt.Sprintf("cannot spell this value of '%s'", s.v.name)
			}
		}
		if loss != "" {
			break
		}
	}
	return loss
}

// firstPresent returns a variable of steps for which the op has something to print, or nil.
func (w *opWriter) firstPresent(steps []*step) *variable {
	i := slices.IndexFunc(steps, w.present)
	switch {
	case i < 0:
		return nil
	case steps[i].v != nil:
		return steps[i].v
	}
	return w.firstPresent(slices.Concat(steps[i].args, steps[i].orElse))
}

// canSpell reports whether the step of an attribute has text that reads back.
func (w *opWriter) canSpell(s *step) bool {
	def, a := s.v.attr, w.op.Attr(s.v.name)
	if a == nil {
		return def.Default != nil || s.optional
	}
	switch constraint := &def.Constraint; {
	case def.Property != nil && constraint.Enum != nil, isBareEnum(constraint):
		value, _ := ir.EnumValue(a)
		return value != 0 || isCase(constraint.Enum, 0)
	case def.Property != nil:
		return true
	case constraint.Type != nil && constraint.Style != ir.DenseArrayStyle: // the type is implied
		return ir.TypeOf(a) == nil || ir.TypeOf(a) == constraint.Type
	case s.qualified || constraint.Def == nil && constraint.Style != ir.DenseArrayStyle:
		return true
	}
	// MLIR strips an attribute that may be missing, but looks only for one in full.
	return !s.optional && !needsType(a)
}

// mayLose reports whether Loss can ever find fault with steps, which are printed
// only if the op has something for anchor, unless that is nil.
func mayLose(steps []*step, anchor *variable) bool {
	return slices.ContainsFunc(steps, func(s *step) bool {
		switch {
		case s.kind == groupStep:
			inner := s.anchors[0].v
			return anchor != nil || inner == nil || mayLose(s.args, inner) || mayLose(s.orElse, inner)
		case s.v == nil:
			return mayLose(s.args, anchor)
		case anchor != nil && s.v != anchor:
			return true
		case s.kind == attrStep:
			constraint := &s.v.attr.Constraint
			return s.optional || s.v.attr.Property != nil || ir.Is[*ir.NoneType](constraint.Type) ||
				constraint.Def != nil && constraint.Def.Typed || isBareEnum(constraint) && constraint.Enum.Separator != ""
		}
		return s.kind == typeStep && s.v.arity == ir.Variadic && anchor == nil
	})
}
