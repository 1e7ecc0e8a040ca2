package pdll

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxSurprises bounds those of one pattern.
const maxSurprises = 8

// A surprise is something that mlir-pdll does, and so we do, against the look of the text.
type surprise struct {
	at      ir.Location
	message string
}

func (p *generated) surprise(at ir.Location, format string, args ...any) {
	if len(p.surprises) == maxSurprises || slices.ContainsFunc(p.surprises, func(s surprise) bool { return s.at.Position() == at.Position() }) {
		return
	}
	p.surprises = append(p.surprises, surprise{at, fmt.Sprintf(format, args...)})
}

// buildOnce notes a surprise if a form is built again within one call.
func (g *generator) buildOnce(f form, at ir.Location, what string) {
	if frame, ok := g.builtIn[f]; ok && frame == g.frame {
		g.current.surprise(at, "%s is built more than once: as in mlir-pdll, `return` builds anew the local variables that it names, "+
			"and a tuple that is converted is built once for each element", what)
	}
	g.builtIn[f] = g.frame
}

// explainInvalid adds the surprises of a pattern to the verifier's error about it.
func explainInvalid(d *ir.Diagnostic, patterns []*generated) {
	op, _ := d.Subject.(*ir.Operation)
	for _, p := range patterns {
		if op != nil && p.op.Contains(op) {
			for _, s := range p.surprises {
				d.Notef(s.at.Position(), "%s", s.message)
			}
		}
	}
}

// noteSurprises hands the surprises of each pattern to --lint.
func noteSurprises(patterns []*generated) {
	// PDLL's manual says that a benefit defaults to the number of matched ops.
	weakest := map[string]*generated{} // for each root, by that rule
	for _, p := range patterns {
		if rival := weakest[p.rootName()]; rival == nil || p.documentedBenefit() < rival.documentedBenefit() {
			weakest[p.rootName()] = p
		}
	}
	for _, p := range patterns {
		c := p.op.Context()
		var notes []ir.Attribute
		if rival := weakest[p.rootName()]; !p.hasBenefit && p.documentedBenefit() > rival.documentedBenefit() {
			notes = append(notes, c.StringAttr(fmt.Sprintf("its benefit is 0 by default, not the number of ops that it matches, "+
				"so it is not preferred to the smaller pattern at %s; write `with benefit(%d)`", rival.start.Position(), p.documentedBenefit())))
		}
		for _, s := range p.surprises {
			notes = append(notes, c.StringAttr(fmt.Sprintf("at %s, %s", s.at.Position(), s.message)))
		}
		if notes != nil {
			p.op.SetAttr(pdl.SurprisesAttr, c.ArrayAttr(notes...))
		}
	}
}

// rootName returns the name of the op that the pattern rewrites, or "" if it can have any.
func (p *generated) rootName() string {
	if root := pdl.Body(p.op).Last().Operand(0).DefinedBy(pdl.OperationOp); root != nil {
		if name := ir.AttrAs[*ir.StringAttr](root, "opName"); name != nil {
			return name.Value
		}
	}
	return ""
}

func (p *generated) documentedBenefit() int {
	if p.hasBenefit {
		return p.benefit
	}
	return p.matchedOps
}
