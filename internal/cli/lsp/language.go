package lsp

import (
	"path/filepath"
	"strings"
)

// A language is what the server must know of one, besides what its front end notes in the index.
type language struct {
	name      string // as editors and Markdown have it
	extension string
	// arguments returns those that load a file which no RUN line names.
	arguments func(path string) []string
	complete  func(cursor) offer

	holdsCxx     bool // its strings may call helpers
	seesStandard bool // it names the standard natives with no include
}

func newLanguages() []*language {
	return []*language{newPDLL(), newTableGen(), newMLIR(), newStarlark()}
}

// languageOf goes by the extension of a file as the command does, or if it has no path, by the editor's word. It may return nil.
func (s *server) languageOf(path, name string) *language {
	for _, l := range s.languages {
		if strings.EqualFold(filepath.Ext(path), l.extension) || path == "" && name == l.name {
			return l
		}
	}
	return nil
}
