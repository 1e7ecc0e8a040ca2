package drr

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An outline writes the part of a source pattern that plain PDL says exactly.
// Rules share its predicates, and --explain knows what they mean.
type outline struct {
	*emitter
	operands map[string]*ir.Value // by name: using one again asks for equal values
}

// op writes a pdl.operation, after what it uses.
func (o *outline) op(n *node) *ir.Value {
	defer o.enter(n)()
	var attrs []pdl.NamedValue
	for i, arg := range n.parts() {
		if part := n.op.Args[i]; part.Kind == ods.Attribute {
			if handle := o.attribute(n.op, part, arg); handle != nil {
				attrs = append(attrs, pdl.NamedValue{Name: part.Name, Value: handle})
			}
		}
	}
	operands := o.operandsOf(n)
	o.plain[n] = o.Operation(o.at, n.op.Name, operands, attrs, []*ir.Value{o.Types(o.at)})
	return o.plain[n]
}

// operandsOf lists the operands of an op, as far as PDL can tell where they lie.
func (o *outline) operandsOf(n *node) (list []*ir.Value) {
	variable, lists := 0, 0
	for i, arg := range n.parts() {
		if n.op.Args[i].Arity != ir.One || arg.kind == eitherNode && n.op.Args[i+1].Arity != ir.One {
			variable++
		}
		if arg.kind == variadicNode {
			lists++
		}
	}
	// Elements of a list take the place of their group only if its size follows from the op's count.
	sized := n.op.Def.Traits&ir.AttrSizedOperands != 0
	flat := variable == 1 && lists == 1
	for i, arg := range n.parts() {
		switch part := n.op.Args[i]; {
		case part.Kind != ods.Operand:
		case arg.kind == eitherNode && allSingle(n.op.Args[i:i+2]):
			if o.mayBeSwapped(n.op, i, arg) {
				list = append(list, o.anyOperand(arg.args[0]), o.anyOperand(arg.args[1]))
			} else {
				list = append(list, o.operand(part, arg.args[0]), o.operand(n.op.Args[i+1], arg.args[1]))
			}
		case part.Arity == ir.One && arg.kind != eitherNode:
			list = append(list, o.operand(part, arg))
		case flat && arg.kind == variadicNode:
			for _, element := range arg.args {
				list = append(list, o.operand(part, element))
			}
			o.checked[arg] = true
		default:
			rest := o.Operands(o.at, nil)
			isExact := sized || part.Index == len(n.op.Def.Operands)-1
			if list = append(list, rest); isExact && part.Arity == ir.Variadic && arg.kind != eitherNode {
				o.plain[arg] = rest
			}
			if !sized || arg.kind == eitherNode {
				return list
			}
		}
	}
	return list
}

// anyOperand writes an operand for n that asks nothing, and leaves n to natives.
func (o *outline) anyOperand(n *node) *ir.Value {
	o.slots[n] = o.Operand(o.at, nil)
	return o.slots[n]
}

// operand writes what matches one value.
func (o *outline) operand(part ods.Part, n *node) *ir.Value {
	if n.kind == opNode && len(n.op.Results) == 1 && allSingle(n.op.Results) {
		o.slots[n] = o.Result(n.loc, o.op(n), 0)
		return o.slots[n]
	}
	if n.isDag() { // any result of the defining op will do, which PDL cannot say
		return o.anyOperand(n)
	}
	if o.slots[n] = o.operands[n.name]; o.slots[n] != nil {
		return o.slots[n]
	}
	var typ *ir.Value
	if t := o.onlyType(n.def); t != nil && constrains(n, part) {
		typ, o.checked[n] = o.ConstantType(o.at, t), true
	}
	if o.slots[n] = o.Operand(o.at, typ); n.binds() {
		o.operands[n.name] = o.slots[n]
	}
	return o.slots[n]
}

// onlyType returns the type that alone satisfies a constraint, or nil. To be
// buildable is not enough: such a constraint may allow other types too.
func (o *outline) onlyType(constraint *tablegen.Record) ir.Type {
	if constraint == nil || o.ods.Env().Defines(constraint.Name) ||
		!slices.ContainsFunc([]string{"I", "SI", "UI", "F"}, constraint.IsA) && constraint.Name != "Index" && constraint.Name != "BF16" {
		return nil
	}
	t, err := o.ods.BuildType(constraint)
	if err != nil {
		return nil
	}
	return t
}

// attribute writes what matches an attribute that must be present, or returns nil.
func (o *outline) attribute(op *ods.Op, part ods.Part, n *node) *ir.Value {
	def, attr := op.Def.Attr(part.Name), ods.Attr{Record: part.Constraint}
	present := def != nil && !def.Optional && !attr.Optional()
	if value := o.constantOf(n.def); value != nil && (present || attr.Default() == "") {
		o.plain[n], o.checked[n] = o.ConstantAttribute(o.at, value), true
	} else if present && (n.binds() || n.def != nil) {
		o.plain[n] = o.Attribute(o.at, nil)
	}
	return o.plain[n]
}

// constantOf returns the attribute that alone satisfies a constraint, or nil.
func (o *outline) constantOf(constraint *tablegen.Record) ir.Attribute {
	if !constraint.IsA("ConstantAttr") || o.ods.Env().Defines(constraint.Name) {
		return nil
	}
	value, _ := o.ods.BuildAttr(ods.Attr{Record: constraint.Def("attr")}, constraint.Text("value"))
	return value // if it cannot be built, its condition will say why
}
