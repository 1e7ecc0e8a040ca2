package pdll

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxSurprises bounds those of one pattern.
const maxSurprises = 8

// A surprise is something that mlir-pdll does against the look of the text.
type surprise struct {
	kind    source.Lint
	at      span
	message string
}

func (p *generated) surprise(at span, format string, args ...any) {
	p.note(source.MLIRSurprise, at, format, args...)
}

func (p *generated) note(kind source.Lint, at span, format string, args ...any) {
	if len(p.surprises) == maxSurprises {
		return
	}
	message := fmt.Sprintf(format, args...)
	if !slices.ContainsFunc(p.surprises, func(s surprise) bool { return s.at.loc() == at.loc() && s.message == message }) {
		p.surprises = append(p.surprises, surprise{kind, at, message})
	}
}

// miscompiled notes a surprise that we do not follow. The first one is kept, however many others there are.
func (p *generated) miscompiled(at span, format string, args ...any) {
	if !p.isMiscompiled {
		p.isMiscompiled, p.surprises = true, p.surprises[:min(len(p.surprises), maxSurprises-1)]
	}
	p.note(source.MLIRMiscompiles, at, "MLIR 22 miscompiles "+format, args...)
}

func (s surprise) isMiscompile() bool { return s.kind == source.MLIRMiscompiles }

// Surprises returns what --lint says of a unit that is not linked.
func (u *Unit) Surprises() (warnings []*ir.Diagnostic) {
	for _, p := range u.patterns {
		for _, s := range p.surprises {
			finding := s.kind.Warningf(s.at.Position(), "%s", s.message).Notef(p.start.Position(), "in this pattern")
			warnings = append(warnings, source.Unsilenced(p.start.Position(), finding)...)
		}
	}
	return warnings
}

// noteSurprises hands the surprises of each pattern to --lint.
func noteSurprises(patterns []*generated, notes *rule.Notes) {
	// PDLL's manual says that a benefit defaults to the number of matched ops.
	weakest := map[string]*generated{} // for each root, by that rule
	for _, p := range patterns {
		if rival := weakest[p.rootName()]; rival == nil || p.documentedBenefit() < rival.documentedBenefit() {
			weakest[p.rootName()] = p
		}
	}
	for _, p := range patterns {
		var surprises []rule.Surprise
		if rival := weakest[p.rootName()]; !p.hasBenefit && p.documentedBenefit() > rival.documentedBenefit() {
			surprises = append(surprises, rule.Surprise{Kind: source.MLIRSurprise, Message: fmt.Sprintf("its benefit is 0 by default, not the number of ops that it matches, "+
				"so it is not preferred to the smaller pattern at %s; write `with benefit(%d)`", rival.start.Position(), p.documentedBenefit())})
		}
		for _, s := range p.surprises {
			surprises = append(surprises, rule.Surprise{Kind: s.kind, Message: fmt.Sprintf("at %s, %s", s.at.Position(), s.message)})
		}
		if surprises != nil {
			notes.OnRule(p.op).Surprises = surprises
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
