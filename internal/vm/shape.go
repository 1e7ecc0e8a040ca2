package vm

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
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

// countFlaw judges a number of values, which if not exact is a lower bound.
func (s side) countFlaw(count int, exact bool) string {
	if mismatch := pdl.CountMismatch(s.groups, s.noun, count, exact); mismatch != "" {
		return "with " + mismatch
	}
	return ""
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
	least, most := pdl.Bounds(s.groups)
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
		source.Counted(count, s.noun), len(s.groups), s.sizesName)
}

// maxRegions bounds those of a new op.
const maxRegions = 1 << 16

// regionsFlaw judges a number of regions.
func regionsFlaw(def *ir.OpDef, count int) string {
	if mismatch := pdl.RegionsMismatch(def, count, true); mismatch != "" {
		return "with " + mismatch
	}
	return ""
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
