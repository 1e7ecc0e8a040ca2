package bytecode

import (
	"fmt"
	"math"

	"github.com/pdl-opt/pdl-opt/ir"
)

// This file says whether the parts of a new op can fit its definition, both
// when patterns are loaded and when they run. A flaw is the end of the sentence
// "pattern @p creates 'op' ...", or "" if there is none.

// A side is the operands or the results of a definition.
type side struct {
	noun      string
	groups    []ir.Group
	sized     bool
	sizesName string
}

func operandSide(def *ir.OpDef) side {
	return side{"operand", def.Operands, def.Traits&ir.AttrSizedOperands != 0, ir.OperandSegmentSizes}
}

func resultSide(def *ir.OpDef) side {
	return side{"result", def.Results, def.Traits&ir.AttrSizedResults != 0, ir.ResultSegmentSizes}
}

// bounds returns how many values the groups can hold.
func (s side) bounds() (least, most int) {
	for i := range s.groups {
		switch s.groups[i].Arity {
		case ir.One:
			least++
			most++
		case ir.Optional:
			most++
		case ir.Variadic:
			most = math.MaxInt32 / 2
		}
	}
	return least, most
}

// countFlaw judges a number of values, which if not exact is a lower bound.
func (s side) countFlaw(count int, exact bool) string {
	least, most := s.bounds()
	if count <= most && (count >= least || !exact) {
		return ""
	}
	given, wanted := counted(count, s.noun), fmt.Sprint(least)
	if !exact {
		given = "at least " + given
	}
	switch {
	case least == most:
	case count < least:
		wanted = "at least " + wanted
	default:
		wanted = fmt.Sprint("at most ", most)
	}
	return fmt.Sprintf("with %s, but it has %s", given, wanted)
}

// fits reports whether sizes divide count values among the groups.
func (s side) fits(sizes []int64, count int) bool {
	if len(sizes) != len(s.groups) {
		return false
	}
	var total int64
	for i, size := range sizes {
		if arity := s.groups[i].Arity; size < 0 || arity == ir.One && size != 1 || arity == ir.Optional && size > 1 {
			return false
		}
		total += size
	}
	return total == int64(count)
}

// onlyDivision returns the sizes of the groups if count values can be divided
// among them in just one way, and nil if not.
func (s side) onlyDivision(count int) []int64 {
	least, most := s.bounds()
	sizes, variable := make([]int64, len(s.groups)), int64(len(s.groups)-least)
	if count < least || count > most || count != least && count != most && variable > 1 {
		return nil
	}
	for i := range s.groups {
		if sizes[i] = 1; s.groups[i].Arity != ir.One {
			sizes[i] = int64(count-least) / variable
		}
	}
	return sizes
}

// divisionFlaw is that of count values that have no onlyDivision.
func (s side) divisionFlaw(count int) string {
	if flaw := s.countFlaw(count, true); flaw != "" {
		return flaw
	}
	return fmt.Sprintf("with %s that could belong to any of its groups; give one value or range for each of the %d, or set %s",
		counted(count, s.noun), len(s.groups), s.sizesName)
}

// attrFlaw judges the value, which may be nil, of an inherent attribute.
func attrFlaw(def *ir.AttrDef, value ir.Attribute) string {
	switch {
	case value == nil && !def.Optional && def.Default == nil:
		return fmt.Sprintf("without its attribute '%s'", def.Name)
	case value != nil && def.Constraint.Allows != nil && !def.Constraint.Allows(value):
		return fmt.Sprintf("with %s = %s, which must be: %s", def.Name, value, def.Constraint.Summary)
	}
	return ""
}
