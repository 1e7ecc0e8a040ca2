package ods

import "github.com/pdl-opt/pdl-opt/ir"

// defineVerbatim makes an entity keep its text, as a parameter that has no name.
func (l *Loader) defineVerbatim(def *ir.EntityDef, mayBeBare bool) {
	def.Parse = func(p ir.AsmParser) []ir.Attribute {
		if text := p.Verbatim(); text != "" || !mayBeBare {
			return []ir.Attribute{l.ctx.StringAttr(text)}
		}
		return nil
	}
	def.Print = func(p ir.AsmPrinter, params []ir.Attribute) {
		if len(params) > 0 {
			p.Text(params[0].(*ir.StringAttr).Value)
		}
	}
}
