package project

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// Locate returns where the project defines the functions or classes of a name, which may be
// qualified, or else where it declares them. It goes by first sight, and so checks no code.
func (p *Project) Locate(qualified string) []source.Position {
	cut := strings.LastIndexByte(qualified, ':') + 1
	name, qualifier := qualified[cut:], strings.Trim(qualified[:cut], ":")
	var best []source.Position
	bestRank := 0
	for _, f := range p.index().byName[name] {
		heads(f.File, func(head []scan.Token, namespace string, hasBody bool) {
			i := slices.IndexFunc(head, func(t scan.Token) bool { return t.Is(name) })
			if i < 1 || has(head[:i], "=") || has(head[:i], "(") {
				return
			}
			isClass := head[i-1].Is("class") || head[i-1].Is("struct")
			if !isClass && (i+1 == len(head) || !head[i+1].Is("(") && !head[i+1].Is("=")) {
				return
			}
			for j := i; j >= 2 && head[j-1].Is("::"); j -= 2 {
				namespace += "::" + head[j-2].Text
			}
			rank := 1
			if hasBody {
				rank++
			}
			if qualifier != "" && strings.Contains("::"+namespace+"::", "::"+qualifier[strings.LastIndexByte(qualifier, ':')+1:]+"::") {
				rank += 2
			}
			if rank > bestRank {
				best, bestRank = nil, rank
			}
			if rank == bestRank {
				best = append(best, f.Range(int(head[i].Offset), len(name)))
			}
		})
	}
	return best
}

// LocateNative is Locate for the function that is registered for PDL under a name.
// For a lambda, that is where it is registered.
func (p *Project) LocateNative(name string) (places []source.Position) {
	for _, f := range p.index().files {
		for _, native := range f.natives {
			if native.name != name {
				continue
			}
			found := p.Locate(strings.ReplaceAll(strings.TrimPrefix(native.code, "&"), " ", ""))
			if i := strings.Index(f.Text(), `"`+name+`"`); found == nil && i >= 0 {
				found = append(found, f.Range(i+1, len(name)))
			}
			places = append(places, found...)
		}
	}
	return places
}

// heads yields the start of each declaration in the namespaces of a file.
func heads(file *source.File, yield func(head []scan.Token, namespace string, hasBody bool)) {
	skimWith(file, func(s *skimmer, head []scan.Token) {
		yield(head, s.namespace(), true)
		s.body(nil)
	}, func(s *skimmer, head []scan.Token) { yield(head, s.namespace(), false) })
}
