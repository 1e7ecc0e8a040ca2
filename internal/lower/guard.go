package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A guard is a check that a pattern asks for, but that MLIR leaves out. Guards
// stay out of the tree and come just before the match is recorded, so the order
// of tests, and with it every tie and fused location, is still MLIR's.
type guard struct {
	check
	fault string // what MLIR does instead
}

func (c *collector) guard(source *ir.Operation, q question, answer ir.Attribute, fault string) {
	c.current.guards = append(c.current.guards, guard{check{&predicate{question: q}, answer, source}, fault})
}

const contradiction = "of two values or types that are asked of one attribute, it checks only the first"

func repeatOf(def *ir.Operation) string {
	switch {
	case def.Is(pdl.TypesOp):
		return "it checks a range of types only in the first place that names it, and takes any types here"
	case pdl.IsResult(def):
		return "it checks a result only in the first place that names it, and takes any operand here; give each place a result of its own"
	}
	return "it checks the result of a constraint only in the first place that names it, and takes anything here"
}

func missedSegments(l list) string {
	return "it does not check that this list fits the op's segment sizes, and so may skip " + l.noun() +
		" or take them twice; give one range for each group"
}

// guardAttributeType requires that an attribute of op has a type, if it is to give one that no value has too.
func (c *collector) guardAttributeType(attr *ir.Operation, at *position, op *ir.Operation) {
	if attr.NumOperands() == 0 || c.bound[attr.Operand(0)] != nil {
		return
	}
	t := attr.Operand(0).DefinedBy(pdl.TypeOp)
	if t == nil || pdl.Constant(t) != nil || alwaysHasType(operandsOf(op).name(), at.attr.(*ir.StringAttr).Value) {
		return
	}
	for user := range t.Users() {
		if user.Block() == t.Block() && (user.Is(pdl.OperandOp) || user.Is(pdl.OperationOp)) {
			return
		}
	}
	c.guard(attr, question{of: c.typeOf(at), kind: isNotNull}, nil, "it takes an attribute that has no type, such as an array, for one of this type")
}

// alwaysHasType reports whether an op declares an attribute to be a number or the like.
// A constraint is opaque, so it is judged by a sample of each kind of attribute.
func alwaysHasType(name *ir.OpName, attr string) bool {
	if name == nil || name.Def() == nil {
		return false
	}
	def := name.Def().Attr(attr)
	if def == nil || def.Constraint.Allows == nil {
		return false
	}
	c := name.Context()
	i32, i64 := c.IntType(32), c.IntType(64)
	typed := []ir.Attribute{c.BoolAttr(true), c.IntAttr(i32, 1), c.IntAttr(i64, 1), c.IntAttr(c.IndexType(), 1), c.StringAttr("a")}
	untyped := []ir.Attribute{c.UnitAttr(), c.ArrayAttr(), c.ArrayAttr(typed[2]), c.TypeAttr(i32), c.SymbolRefAttr("a"), c.IntArrayAttr(64, 1)}
	return slices.ContainsFunc(typed, def.Constraint.Allows) && !slices.ContainsFunc(untyped, def.Constraint.Allows)
}

// A Fault is a place where MLIR 22 does not do what a pattern says, and pdl-opt does.
type Fault struct {
	At   *ir.Operation // in the pattern
	What string        // MLIR does there
}

// Faults returns those of a verified pdl.pattern. One that cannot be lowered has none.
func (w *Workspace) Faults(op *ir.Operation) (faults []Fault) {
	w.reset(op.Context(), []*ir.Operation{op}, Options{})
	w.collector.toRun = true
	p := &w.patterns[0]
	if p.invalid != nil || w.collector.collect(p) != nil {
		return nil
	}
	for _, g := range p.guards {
		faults = append(faults, Fault{g.source, g.fault})
	}
	for inner := range op.Region(0).PostOrder() {
		switch {
		case inner.Is(pdl.ResultsOp) && inner.HasUses() && groupSizesOf(inner, true) != nil:
			faults = append(faults, Fault{inner, "the op has no segment sizes, so it takes this group to be all results from its index on"})
		case inner.Is(pdl.OperationOp) && inner.Parent() == op:
			for _, l := range []list{operandsOf(inner), typesOf(inner)} {
				if l.overlaps() {
					faults = append(faults, Fault{inner, overlapOf(l)})
				}
			}
		case inner.Is(pdl.OperationOp) && op.Attr(pdl.RankAttr) == nil: // a ranked pattern stands for C++
			if part := leftOut(inner); part != "" {
				faults = append(faults, Fault{inner, "it creates this op without its " + part})
			}
		}
	}
	return slices.Compact(faults)
}

// leftOut names a part that the executor adds to a new op, and without which that is invalid, or is "".
func leftOut(op *ir.Operation) string {
	name := operandsOf(op).name()
	if name.Def() == nil {
		return ""
	}
	lacks := func(attr string) bool {
		return !slices.Contains(ir.AttrAs[*ir.ArrayAttr](op, "attributeValueNames").Elems, ir.Attribute(op.Context().StringAttr(attr)))
	}
	mayHaveOperands := slices.ContainsFunc(op.Group("operandValues"), func(v *ir.Value) bool {
		return !v.DefiningOp().Is(pdl.RangeOp) || v.DefiningOp().NumOperands() > 0
	})
	switch {
	case name.Has(ir.AttrSizedOperands) && mayHaveOperands && lacks(ir.OperandSegmentSizes):
		return ir.OperandSegmentSizes
	case name.Has(ir.AttrSizedResults) && lacks(ir.ResultSegmentSizes):
		return ir.ResultSegmentSizes
	case slices.ContainsFunc(name.Def().Regions, func(r ir.RegionDef) bool { return !r.Variadic }):
		return "regions"
	}
	return ""
}

func overlapOf(l list) string {
	fault := "unless the op has segment sizes, it gives a range all " + l.noun() + " from its place on, those of the later entries too"
	if groups, _ := l.declared(); l.Len()-l.singles > 1 && len(groups) != l.Len() {
		fault += "; nothing says where one of these ranges ends and the next starts"
	}
	return fault
}
