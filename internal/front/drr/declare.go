package drr

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/ir"
)

// keywords are those of C++17, each between spaces.
const keywords = " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t class" +
	" compl const const_cast constexpr continue decltype default delete do double dynamic_cast else enum explicit export" +
	" extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or" +
	" or_eq private protected public register reinterpret_cast return short signed sizeof static static_assert static_cast" +
	" struct switch template this thread_local throw true try typedef typeid typename union unsigned using virtual void" +
	" volatile wchar_t while xor xor_eq "

func (r *translation) declare(n *node, isOperand, inEither bool) {
	base, index := splitName(n.name)
	if index >= 0 && n.kind != opNode && n.kind != callNode {
		r.failf("symbol '%s' with trailing index cannot bind to op argument", n.name)
	}
	if strings.Contains(keywords, " "+base+" ") {
		r.failf("symbol '%s' is a keyword of C++, so the compiled rule could have no variable of that name", base)
	}
	s := r.symbols[base]
	if s == nil {
		s = &symbol{node: n}
		r.symbols[base] = s
	} else if s.operands == nil || !isOperand {
		r.failf("symbol '%s' bound more than once", n.name)
	}
	if isOperand {
		s.operands = append(s.operands, n)
	}
	n.inEither, s.inEither = inEither, s.inEither || inEither
}

// declareMatched declares the names of a DAG in the source pattern, which is inside some eithers.
func (r *translation) declareMatched(n *node, eithers int) {
	defer r.focus(n)()
	switch {
	case n.kind == callNode:
		r.declareOuts(n, eithers)
	case n.kind != opNode || n.location != nil || n.returnType != nil:
		r.failf("encountered non-op, non-NativeCodeCall match.")
	default:
		if _, index := splitName(n.name); index >= 0 {
			r.failf("symbol '%s' with trailing index cannot bind to a matched op, of which any result matches", n.name)
		}
		if r.checkArgumentCount(n); n.name != "" {
			r.declare(n, false, eithers > 0)
		}
		for i, arg := range n.parts() {
			r.declareArgument(n.op, i, arg, eithers)
		}
	}
}

// declareOuts declares the names that a NativeCodeCall in the source pattern sets.
func (r *translation) declareOuts(n *node, eithers int) {
	if n.name != "" {
		r.failf("binding symbol '%s' to NativecodeCall in MatchPattern is not supported", n.name)
	}
	if strings.Count(n.def.Text("expression"), "$_self") != 1 {
		r.failf("NativeCodeCall must have $_self as argument for passing the defining Operation")
	}
	for i, arg := range n.args {
		switch {
		case arg.kind == eitherNode || arg.kind == variadicNode:
			r.failf("NativeCodeCall cannot have `%s` operands", arg.def.Name)
		case arg.isDag():
			r.failf("Matching nested tree in NativeCodecall not support for %s as arg %d", arg.def.Name, i)
		case arg.kind == stringNode || arg.def != nil && !arg.def.IsA("TypeConstraint") && !arg.def.IsA("AttrConstraint"):
			r.failf("argument #%d of a NativeCodeCall in a source pattern must be a name, with or without a constraint on a type or attribute", i)
		case arg.binds():
			r.declare(arg, false, eithers > 0)
			r.symbols[arg.name].attr = arg.def.IsA("AttrConstraint")
		}
	}
}

// declareArgument declares the names of what matches argument i of op, if it can match that.
func (r *translation) declareArgument(op *ods.Op, i int, n *node, eithers int) {
	defer r.focus(n)()
	part := op.Args[i]
	switch {
	case n.kind == eitherNode:
		r.checkEither(op, i, n, eithers)
		for j, arg := range n.args {
			if arg.isDag() { // here it may stand for a variadic operand
				r.declareMatched(arg, eithers+1)
			} else {
				r.declareArgument(op, i+j, arg, eithers+1)
			}
		}
	case n.kind == variadicNode:
		r.declareElements(op, i, n, eithers)
	case !n.isDag():
		if r.checkLeaf(op, i, n); n.binds() {
			r.declare(n, part.Kind == ods.Operand, eithers > 0)
			if s := r.symbols[n.name]; s.node == n {
				s.optional, s.attr = part.Arity == ir.Optional, part.Kind != ods.Operand
			}
		}
	case part.Kind != ods.Operand:
		r.failf("the %d-th argument of op '%s' should be %s", i+1, op.Name, nounOf(part))
	case part.Arity != ir.One:
		r.failf("use nested DAG construct to match op %s's variadic operand #%d unsupported now", op.Name, i)
	default:
		r.declareMatched(n, eithers)
	}
}

func (r *translation) declareElements(op *ods.Op, i int, n *node, eithers int) {
	if part := op.Args[i]; part.Kind != ods.Operand {
		r.failf("variadic can only be applied on operand")
	} else if part.Arity == ir.One {
		r.failf("variadic DAG construct can't match op %s's non-variadic operand #%d", op.Name, part.Index)
	}
	if n.binds() {
		r.declare(n, true, eithers > 0)
	}
	for _, arg := range n.args {
		switch {
		case arg.kind == opNode:
			r.declareMatched(arg, eithers)
		case arg.isDag():
			r.failf("variadic only accepts operation sub-dags")
		default:
			r.declareArgument(op, i, arg, eithers)
		}
	}
}

func nounOf(part ods.Part) string {
	return [...]string{ods.Operand: "an operand", ods.Attribute: "an attribute", ods.Property: "a property"}[part.Kind]
}

// checkLeaf requires that the constraint of a leaf, if any, is one for argument i of op.
func (r *translation) checkLeaf(op *ods.Op, i int, n *node) {
	part := op.Args[i]
	class := [...]string{ods.Operand: "TypeConstraint", ods.Attribute: "AttrConstraint", ods.Property: "PropConstraint"}[part.Kind]
	switch {
	case n.kind == stringNode || n.def != nil && !n.def.IsA(class):
		r.failf("the %d-th argument of op '%s' should be %s", i+1, op.Name, nounOf(part))
	case part.Kind == ods.Operand && part.Arity != ir.One && constrains(n, part):
		r.failf("further constrain op %s's variadic operand #%d unsupported now", op.Name, i)
	}
}

// constrains reports whether the leaf for an operand asks more than its definition does.
func constrains(n *node, part ods.Part) bool { return n.def != nil && n.def != part.Constraint }

// declareCreated declares the names that the DAGs of a result pattern bind.
func (r *translation) declareCreated(n *node) {
	defer r.focus(n)()
	if n.kind == opNode {
		if r.checkArgumentCount(n); len(n.args) != len(n.op.Args) { // it has an either
			r.failf("resultant op '%s' argument number mismatch: %d in pattern vs. %d in definition", n.op.Name, len(n.args), len(n.op.Args))
		}
	}
	if n.isDag() && n.name != "" {
		switch n.kind {
		case opNode, callNode:
			r.declare(n, false, false)
		case valueNode:
			r.failf("cannot bind symbol to replaceWithValue")
		case locationNode:
			r.failf("cannot bind symbol to location")
		default:
			r.failf("binding symbol '%s' to non-operation/native code call unsupported right now", n.name)
		}
	}
	for _, arg := range slices.Concat(n.args, []*node{n.location, n.returnType}) {
		if arg == nil {
			continue
		}
		if r.declareCreated(arg); n.kind == opNode && arg.kind == variadicNode {
			r.checkListedNames(arg)
		}
	}
}

// checkListedNames refuses what mlir-tblgen does in the variadic of a new op,
// whose names it binds anew as if they stood in a source pattern.
func (r *translation) checkListedNames(list *node) {
	const advice = "; mlir-tblgen takes only the names of matched operands in `variadic`"
	for _, arg := range list.args {
		switch base, index := splitName(arg.name); {
		case arg.isDag():
		case index >= 0:
			r.failf("symbol '%s' with trailing index cannot bind to op argument"+advice, arg.name)
		case r.symbols[base] != nil && r.symbols[base].operands == nil:
			r.failf("symbol '%s' bound more than once"+advice, arg.name)
		}
	}
}
