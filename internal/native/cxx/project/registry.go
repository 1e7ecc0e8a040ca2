package project

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// Registrations returns the functions that take a DialectRegistry, in the files that attach an interface to something.
func (p *Project) Registrations(iface string) (functions []string) {
	for _, f := range p.index().files {
		if text := f.Text(); strings.Contains(text, "attachInterface") && strings.Contains(text, iface) {
			functions = append(functions, registrationsIn(f)...)
		}
	}
	return functions
}

// Mentions reports whether the text of any file has a word.
func (p *Project) Mentions(word string) bool {
	return slices.ContainsFunc(p.index().files, func(f *file) bool { return strings.Contains(f.Text(), word) })
}

func registrationsIn(f *file) (functions []string) {
	skimWith(f.File, func(s *skimmer, head []scan.Token) {
		from := s.token.Offset
		s.body(nil)
		open := slices.IndexFunc(head, func(t scan.Token) bool { return t.Is("(") })
		if open > 1 && head[0].Is("void") && has(head, "DialectRegistry") && !has(head, ",") && s.token.Kind != scan.End &&
			strings.Contains(f.Text()[from:s.token.Offset], "attachInterface") {
			functions = append(functions, s.namespace()+"::"+scan.Spell(head[1:open]))
		}
	}, nil)
	return functions
}
