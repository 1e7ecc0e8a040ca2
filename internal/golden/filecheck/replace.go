package filecheck

import (
	"regexp/syntax"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Irreplaceable returns why the directives in checks may not give way to ones that
// merely match input, or nil: they forbid something, or seem to have a typo.
func Irreplaceable(checks, input *source.File, options Options) error {
	if typos := NearMisses(checks, options); len(typos) > 0 {
		return source.Errorf(typos[0].Pos, "%s", typos[0].Message)
	}
	implicit := options
	implicit.CheckPrefixes, implicit.CommentPrefixes = nil, nil
	if len(options.ImplicitCheckNot) > 0 {
		if result, err := Check(source.NewFile("", ""), input, implicit); err != nil {
			return err
		} else if len(result.Failures) > 0 {
			return source.Errorf(result.Failures[0].Pos, "the output has what this flag forbids")
		}
	}

	options.ImplicitCheckNot, options.MatchFullLines = nil, false // they will still apply
	p := newParser(options)
	if _, err := p.parseDefines(); err != nil {
		return err
	}
	steps, _ := p.parseSteps(checks) // the caller has seen any error, and there may be no directives
	for i, s := range steps {
		for _, d := range append(slices.Clone(s.before), s.match) {
			switch {
			case d == nil:
			case d.kind == not || d.kind == empty && i == len(steps)-1 || d.kind != empty && slices.ContainsFunc(d.pieces, piece.isAnchored):
				return d.start.errorf("this line forbids something, which new lines would not; mend the test by hand, or delete the line")
			default:
				if n := slices.IndexFunc(d.pieces, func(use piece) bool { return use.variable != "" && !p.strings[use.variable] }); n >= 0 {
					return d.pieces[n].at.errorf("no line defines the variable %s", d.pieces[n].variable)
				}
			}
		}
	}
	return nil
}

// isAnchored reports whether the piece says that nothing is next to it on its line.
func (p piece) isAnchored() bool {
	return p.regex != nil && slices.ContainsFunc(p.regex.program.Inst, func(inst syntax.Inst) bool { return inst.Op == syntax.InstEmptyWidth })
}
