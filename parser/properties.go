package parser

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// checkProperties refuses what MLIR could not store in a registered op that was
// written in generic form. All other constraints are the verifier's.
func (p *reader) checkProperties(s *ir.OpState) {
	properties, isDictionary := s.Properties.(*ir.DictionaryAttr)
	if s.Name.Has(ir.AttrSizedOperands | ir.AttrSizedResults) {
		if s.Dictionary = p.respellSegmentSizes(s.Dictionary); isDictionary {
			s.Properties = p.respellSegmentSizes(properties)
		}
	}
	if s.Properties == nil {
		return
	}
	if flaw := propertiesFlaw(s.Name.Def(), s.Properties); flaw != "" {
		p.fail(s.Loc.Errorf("invalid properties %s for op %s: %s", s.Properties, s.Name, flaw))
	}
}

// respellSegmentSizes gives segment sizes the names that they have had since MLIR 17.
func (p *reader) respellSegmentSizes(d *ir.DictionaryAttr) *ir.DictionaryAttr {
	for _, names := range [...][2]string{{"operand_segment_sizes", ir.OperandSegmentSizes}, {"result_segment_sizes", ir.ResultSegmentSizes}} {
		if d != nil && d.Get(names[0]) != nil {
			entries := slices.DeleteFunc(slices.Clone(d.Entries), func(a ir.NamedAttr) bool { return a.Name == names[0] })
			d = p.ctx.DictionaryAttr(append(entries, ir.NamedAttr{Name: names[1], Value: d.Get(names[0])})...)
		}
	}
	return d
}

func propertiesFlaw(def *ir.OpDef, properties ir.Attribute) string {
	given, ok := properties.(*ir.DictionaryAttr)
	switch {
	case len(def.Attrs) == 0 && def.Traits&(ir.AttrSizedOperands|ir.AttrSizedResults) == 0:
		return "this operation does not support properties"
	case !ok:
		return "expected DictionaryAttr to set properties"
	}
	for _, a := range given.Entries {
		var flaw string
		switch declared := def.Attr(a.Name); {
		case a.Name == ir.OperandSegmentSizes && def.Traits&ir.AttrSizedOperands != 0:
			flaw = sizesFlaw(a.Value, len(def.Operands))
		case a.Name == ir.ResultSegmentSizes && def.Traits&ir.AttrSizedResults != 0:
			flaw = sizesFlaw(a.Value, len(def.Results))
		case declared != nil && !canStore(&declared.Constraint, a.Value):
			flaw = fmt.Sprintf("Invalid attribute `%s` in property conversion: %s", a.Name, a.Value)
		}
		if flaw != "" {
			return flaw
		}
	}
	return ""
}

func sizesFlaw(a ir.Attribute, groups int) string {
	switch sizes, ok := a.(*ir.DenseArrayAttr); {
	case !ok || !ir.IsSignless(sizes.Elem, 32):
		return "expected DenseI32ArrayAttr for key `value`"
	case sizes.Len() != groups:
		return fmt.Sprintf("size mismatch in attribute conversion: %d vs %d", sizes.Len(), groups)
	}
	return ""
}

// canStore reports whether a has the C++ class of a constraint. An enum or a
// dialect's attribute is a class of its own.
func canStore(c *ir.AttrConstraint, a ir.Attribute) bool {
	if c.Enum != nil || c.Def != nil {
		return c.Allows == nil || c.Allows(a)
	}
	return c.Class == nil || c.Class(a) || ir.Is[*ir.OpaqueAttr](a)
}
