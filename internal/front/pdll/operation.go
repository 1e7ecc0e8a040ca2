package pdll

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/ir"
)

// operation checks an op expression. One that replaces an op takes its result types from that.
func (c *checker) operation(n *opNode, replaces bool) *expr {
	c.index.useOp(c.start, n.Name)
	op := &operation{}
	e := &expr{c.across(n.Tokens), c.opType(n.Name.String()), op}
	creates := c.section == rewriteSort
	if creates && e.typ.opName == "" {
		failf(c.at(n.Name.Tokens[0]).part(1, 0), "expected dialect namespace")
	}

	// In a match, a list that is left out stands for any.
	if op.operands, op.regions = c.firstList(n); (!n.HasFirst || op.regions != nil) && !creates {
		op.operands = []*expr{wildcard(e.at, valueRangeSort)}
	}
	for _, attr := range n.Attrs {
		c.index.usePart(c.start, attr.Name, e.typ.opName)
		op.attrs = append(op.attrs, c.namedAttr(attr))
	}
	if op.types = c.exprs(n.Results); !n.HasResults && !creates {
		op.types = []*expr{wildcard(e.at, typeRangeSort)}
	}

	var operands, results []ods.Part
	if def := e.typ.op; def != nil {
		operands, results = def.Operands(), def.Results
	}
	op.operands = c.fitGroups(e, "operand", op.operands, operands, valueSort)
	if op.infers = creates && !n.HasResults; !op.infers {
		op.types = c.fitGroups(e, "result", op.types, results, typeSort)
	} else if !replaces {
		c.checkInference(e)
	}
	for _, entry := range n.Regions {
		op.regions = append(op.regions, c.region(entry, nil))
	}
	c.checkRegionCount(e.typ, op.regions)
	return e
}

func wildcard(at span, of sort) *expr {
	return reference(&variable{name: name{"_", at}, typ: exprType{sort: of}})
}

func (c *checker) namedAttr(n *namedAttrNode) namedExpr {
	at, name := c.at(n.Name), n.Name.Value
	if n.Name.Type == tokenString {
		name = unquote(name)
	}
	if n.Value == nil {
		return namedExpr{name, &expr{at, exprType{sort: attrSort}, &literal{`"unit"`, at}}}
	}
	value := c.expr(n.Value)
	if value.typ.sort != attrSort {
		failf(value.at, "expected `Attr` expression, but got `%s`", value.typ)
	}
	return namedExpr{name, value}
}

// fitGroups converts the operands or result types of an op to the groups that it declares.
func (c *checker) fitGroups(op *expr, noun string, given []*expr, groups []ods.Part, element sort) []*expr {
	def, whole := op.typ.op, exprType{sort: element + "Range"}
	switch {
	case len(given) == 1: // it may stand for all groups
		given[0] = c.convert(given[0], whole)
	case def == nil:
		for i, e := range given {
			var err *ir.Diagnostic
			if given[i], err = c.conversion(e, whole); err != nil {
				fail(e.at.Errorf("expected `%s` or `%s` convertible expression, but got `%s`", element, whole, e.typ))
			}
		}
	case len(given) == 0 && required(groups) == 0:
		if c.section == rewriteSort && len(groups) > 1 {
			given = slices.Repeat([]*expr{{op.at, whole, &tuple{}}}, len(groups))
		}
	case len(given) != len(groups):
		fail(seeDefinition(def, op.at.Errorf("invalid number of %s groups for `%s`; expected %d, but got %d", noun, def.Name, len(groups), len(given))))
	default:
		for i, e := range given {
			var err *ir.Diagnostic
			if given[i], err = c.conversion(e, groupType(groups[i], element)); err != nil {
				fail(seeDefinition(def, err))
			}
		}
	}
	return given
}

// required counts the groups that cannot be empty.
func required(groups []ods.Part) (n int) {
	for _, group := range groups {
		if group.Arity == ir.One {
			n++
		}
	}
	return n
}

func seeDefinition(op *ods.Op, d *ir.Diagnostic) *ir.Diagnostic {
	return d.Notef(op.Record.Position(), "see the definition of `%s` here", op.Name)
}
