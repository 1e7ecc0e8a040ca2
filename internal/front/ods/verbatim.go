package ods

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// defineVerbatim makes an entity keep its text, as a parameter that has no name.
func (l *Loader) defineVerbatim(def *ir.EntityDef, mayBeBare bool) {
	def.Parse = func(p ir.AsmParser) []ir.Attribute {
		text := p.(asm.TextKeeper).KeptText()
		if text == nil && !mayBeBare {
			text = l.ctx.TextAttr("")
		}
		if text != nil {
			return []ir.Attribute{text}
		}
		return nil
	}
	def.Print = func(p ir.AsmPrinter, params []ir.Attribute) {
		if len(params) > 0 {
			p.Attribute(params[0])
		}
	}
}
