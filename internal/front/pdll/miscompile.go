package pdll

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// once builds a form, unless it has given ops or unknowns within a call that has not ended. mlir-pdll
// builds anew the variables that a return names, and a tuple for each of its elements.
// That is harmless, and followed, only for what has no identity, such as a literal.
func (g *generator) once(f form, at span, what string, build func() []*ir.Value) []*ir.Value {
	if earlier, ok := g.built[f]; ok {
		g.current.miscompiled(at, "%s: it builds it again for a `return` that names it, or for each element of a tuple that is converted", what)
		return earlier
	}
	before := g.entities
	handles := build()
	if g.entities > before {
		g.built[f], g.forms = handles, append(g.forms, f)
	}
	return handles
}

// requireName gives a matched op the name that the variable for it asks for, as in `let x: Op<a.b> = y`.
func (g *generator) requireName(v *variable, handles []*ir.Value) {
	if v.typ.opName == "" || v.init.typ.opName != "" {
		return
	}
	op, name := handles[0].DefinedBy(pdl.OperationOp), g.r.Context().StringAttr(v.typ.opName)
	if op == nil {
		g.current.surprise(v.at, "that `%s` is a `%s` is never checked, since a native gives it", v.text, v.typ.opName)
		return
	}
	switch own := ir.AttrAs[*ir.StringAttr](op, "opName"); own {
	case name:
	case nil:
		op.SetAttr("opName", name)
		g.current.miscompiled(v.at, "`%s`: it does not check that the op is a `%s`", v.text, v.typ.opName)
	default:
		failf(v.at, "`%s` must be a `%s`, but is given a `%s`", v.text, v.typ.opName, own.Value)
	}
}

// requireSegments adds to the attributes of a matched op that each of its groups has one
// value, if each is given one. To PDL, such a list only says how many there are in all.
func (g *generator) requireSegments(at span, attrs []pdl.NamedValue, name string, sized bool, groups []ods.Part, given []*ir.Value) []pdl.NamedValue {
	_, allSingle := pdl.Count(given)
	isVariadic := func(group ods.Part) bool { return group.Arity == ir.Variadic }
	if !sized || !allSingle || len(given) != len(groups) || len(groups)-required(groups) < 2 || !slices.ContainsFunc(groups, isVariadic) ||
		slices.ContainsFunc(attrs, func(a pdl.NamedValue) bool { return a.Name == name }) {
		return attrs
	}
	g.current.miscompiled(at, "this op: it checks only the number of values in all its groups, and not that each has one")
	ones := g.r.Context().IntArrayAttr(32, slices.Repeat([]int64{1}, len(groups))...)
	return append(attrs, pdl.NamedValue{Name: name, Value: g.b.ConstantAttribute(at.loc(), ones)})
}

// An applied is a constraint on one handle.
type applied struct {
	constraint *callable
	to         *ir.Value
}

// checkInMatch adds to the match the constraint on an argument or result of a
// Rewrite, which mlir-pdll ignores. It is too late for what the rewrite itself makes.
func (g *generator) checkInMatch(v *variable, handle *ir.Value) {
	check, point := v.checks[0], g.r.Point
	if g.checked[applied{check.constraint, handle}] || isDeclaredAs(handle, check.constraint.record) {
		return
	}
	g.r.Point = ir.Before(pdl.Body(g.current.op).Last())
	defer func() { g.r.Point = point }()
	if handle = g.inMatch(handle); handle == nil {
		g.current.surprise(check.at, "`%s` is never checked, since the rewrite makes what it is asked of", check.constraint.text)
		return
	}
	g.current.miscompiled(check.at, "`%s`: it ignores a constraint in the signature of a `Rewrite`; state it in the match too", check.constraint.text)
	entities := g.entities
	g.call(check.at, check.constraint, []*ir.Value{handle}, false)
	g.entities = entities
}

// isDeclaredAs reports whether a handle is a matched attribute that its op declares with an ODS constraint, which may be nil.
func isDeclaredAs(handle *ir.Value, constraint *tablegen.Record) bool {
	if constraint == nil || pdl.KindOfValue(handle) != pdl.Attribute {
		return false
	}
	for use := range handle.Uses() {
		op := use.Owner()
		name := ir.AttrAs[*ir.StringAttr](op, "opName")
		if name == nil || !op.Parent().Is(pdl.PatternOp) {
			continue
		}
		attr := ir.AttrAs[*ir.ArrayAttr](op, "attributeValueNames").Elems[use.Index()-op.OperandSpan(1).Start].(*ir.StringAttr)
		if def := op.Context().OpName(name.Value).Def(); def != nil && def.Attr(attr.Value) != nil && def.Attr(attr.Value).Constraint.Record == constraint.Name {
			return true
		}
	}
	return false
}

// inMatch returns a handle of the match for the same thing as one of the rewrite, or nil.
func (g *generator) inMatch(handle *ir.Value) *ir.Value {
	match, def := pdl.Body(g.current.op), handle.DefiningOp()
	switch index := ir.AttrAs[*ir.IntegerAttr](def, "index"); {
	case def.Block() == match:
		return handle
	case !pdl.IsResult(def) || def.Operand(0).Block() != match:
		return nil
	case index == nil:
		return g.b.Results(def.Location(), def.Operand(0))
	case def.Is(pdl.ResultOp):
		return g.b.Result(def.Location(), def.Operand(0), int(index.Int64()))
	default:
		return g.b.ResultGroup(def.Location(), def.Operand(0), int(index.Int64()), pdl.KindOfValue(handle))
	}
}
