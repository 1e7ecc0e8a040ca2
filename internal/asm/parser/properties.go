package parser

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/format"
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
	if err := format.SetProperties(s, s.Properties); err != nil {
		p.fail(s.Loc.Errorf("invalid properties %s for op %s: %v", s.Properties, s.Name, err))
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
