package tosa

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

func isEnum(a ir.AttrDef) bool { return a.Constraint.Enum != nil }

// The dictionary of an op that has an enum spells it bare: %x {axis = 0 : i32, nan_mode = IGNORE} : (...) -> ...
func parseWithBareEnum(p ir.OpParser, s *ir.OpState) {
	operands := format.List(p, p.Operand)
	if p.Peek() == "{" {
		seen := map[string]bool{}
		s.Attrs = append(s.Attrs, format.Delimited(p, "{}", func() ir.NamedAttr {
			at, entry := p.Here(), parseEntry(p, s.Name.Def())
			if seen[entry.Name] {
				p.Failf(at, "attribute '%s' occurs more than once in the attribute list", entry.Name)
			}
			seen[entry.Name] = true
			return entry
		})...)
	}
	p.Expect(":")
	signature := format.TypeOfKind[*ir.FunctionType](p)
	s.Operands, s.Types = format.Resolve(p, s.Loc, operands, signature.Inputs), append(s.Types, signature.Results...)
}

func parseEntry(p ir.OpParser, def *ir.OpDef) (entry ir.NamedAttr) {
	if at := p.Here(); !p.Sees(ir.AString) {
		entry.Name = p.Keyword()
	} else if entry.Name = p.Quoted(); entry.Name == "" {
		p.Failf(at, "expected valid attribute name")
	}
	p.Expect("=")
	attr := def.Attr(entry.Name)
	if attr == nil || !isEnum(*attr) || !p.Sees(ir.AKeyword) {
		entry.Value = p.Attribute(nil)
		return entry
	}
	at, keyword := p.Here(), p.Keyword()
	value, ok := attr.Constraint.Enum.Lookup(keyword)
	switch {
	case !ok && entry.Name == "mode":
		p.Failf(at, "invalid resize mode value: %s", keyword)
	case !ok:
		p.Failf(at, "invalid %s value: %s", entry.Name, keyword)
	}
	entry.Value = p.Context().EnumAttr(attr.Constraint.Def, value)
	return entry
}

func printWithBareEnum(p ir.OpPrinter, op *ir.Operation) {
	operands := op.Operands()
	p.Text(" ")
	p.Values(operands)
	before := " {"
	for _, entry := range op.Attrs() {
		attr := op.Def().Attr(entry.Name)
		if attr != nil && entry.Value == attr.Default {
			continue
		}
		p.Text(before)
		p.Keyword(entry.Name)
		p.Text(" = ")
		if before = ", "; attr != nil && isEnum(*attr) {
			keyword, _ := attr.Constraint.Enum.Spell(enumOf(op, entry.Name))
			p.Text(keyword)
		} else {
			p.Attribute(entry.Value)
		}
	}
	if before == ", " {
		p.Text("}")
	}
	p.Text(" : ")
	p.Signature(ir.TypesOf(operands), ir.TypesOf(op.Results()))
}

// tosa.cond_if %c (%x = %input) : tensor<i1> (tensor<f32>) -> tensor<f32> { ^bb0(...): ... } else { ... }
func parseIf(p ir.OpParser, s *ir.OpState) {
	condition := p.Operand()
	var inputs []ir.OperandRef
	hasInputs := p.Peek() == "("
	if hasInputs {
		_, inputs = format.Assignments(p) // each region names its own arguments
	}
	p.Expect(":")
	s.Operands = append(s.Operands, p.Resolve(condition, p.Type()))
	if hasInputs {
		signature := format.TypeOfKind[*ir.FunctionType](p)
		format.Inputs(p, s, p.Here(), inputs, signature)
	} else {
		s.Types = format.ArrowTypes(p)
	}
	s.Regions = append(s.Regions, p.Region(), new(ir.Region))
	if p.Accept("else") {
		s.Regions[1] = p.Region()
	}
	format.AttrDict(p, s)
}

func printIf(p ir.OpPrinter, op *ir.Operation) {
	inputs, results := op.Operands()[1:], ir.TypesOf(op.Results())
	p.Text(" ")
	p.Value(op.Operand(0))
	format.PrintAssignments(p, " ", op.Region(0).Entry().Args(), inputs)
	p.Text(" : ")
	p.Type(op.Operand(0).Type())
	if len(inputs) > 0 {
		p.Text(" (")
		p.Types(ir.TypesOf(inputs))
		p.Text(")")
	}
	if format.PrintArrowTypes(p, results); len(results) == 0 {
		p.Text(" -> ()")
	}
	p.Text(" ")
	p.Region(op.Region(0), ir.EntryArgs|ir.Terminators)
	p.Text(" else ")
	p.Region(op.Region(1), ir.EntryArgs|ir.Terminators)
	p.Attrs("", op.Attrs())
}

// retypesInputs reports whether the condition of a loop takes types other than those of
// the inputs, which are all that the custom form has.
func retypesInputs(op *ir.Operation) bool {
	return !slices.Equal(ir.TypesOf(op.Operands()), ir.TypesOf(op.Region(0).Entry().Args()))
}

// The type of a variable is that of "= value", or else stands in ": type".
func parseVariableType(p ir.OpParser, args []*ir.Slot) {
	var t ir.Type
	at := p.Here()
	if p.Accept("=") {
		args[2].Attr = p.Attribute(nil)
		if t = ir.TypeOf(args[2].Attr); t == nil {
			p.Failf(at, "expected Typed attr")
		}
	} else {
		p.Expect(":")
		t = p.Type()
	}
	switch shape := ir.ShapeOf(t); {
	case shape == nil:
		p.Failf(at, "expected shaped type")
	case shape.Unranked:
		p.Failf(at, "expected ranked type")
	default:
		args[0].Attr, args[1].Attr = shapeAttr(p.Context(), shape.Dims), p.Context().TypeAttr(shape.Elem)
	}
}

func printVariableType(p ir.OpPrinter, op *ir.Operation, args []*ir.Slot) {
	if initial := args[2].Attr; initial != nil {
		p.Text("= ")
		p.Attribute(initial)
	} else {
		p.Text(": ")
		p.Type(variableType(op))
	}
}

// variableType returns the tensor that a tosa.variable holds, or nil if its attributes give none.
func variableType(op *ir.Operation) ir.Type {
	sizes, ok := indexValues(op.Attr("var_shape"))
	elem := ir.AttrAs[*ir.TypeAttr](op, "type")
	if !ok || elem == nil || !constraint.IsTensorElement(elem.Value) || slices.ContainsFunc(sizes, func(n int64) bool { return n < inferred }) {
		return nil
	}
	return op.Context().TensorType(ir.Shape{Dims: replaced(sizes, inferred, ir.Dynamic), Elem: elem.Value}, nil)
}

// hasUnspellableType reports whether the custom form of a variable would read back with another type.
func hasUnspellableType(op *ir.Operation) bool {
	t := variableType(op)
	if t == nil {
		return true
	}
	spelled := ir.ShapeOf(t)
	if initial := op.Attr("initial_value"); initial != nil {
		spelled = ir.ShapeOf(ir.TypeOf(initial))
	}
	return spelled == nil || spelled.Unranked || spelled.Elem != ir.ElementType(t) || shapeAttr(op.Context(), spelled.Dims) != op.Attr("var_shape")
}
