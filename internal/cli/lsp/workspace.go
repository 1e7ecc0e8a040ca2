package lsp

import (
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/lit"
)

// A document is one version of the text in an editor.
type document struct {
	uri      string
	path     string // absolute
	real     string // the same, with links followed
	language *language
	version  int
	raw      string // as the editor has it

	text     func() *text
	commands func() ([]lit.Command, error) // of its RUN lines
}

// temporary is what %t stands for in a RUN line. Nothing is ever there.
const temporary = "<temporary>"

// edited returns the next version of d.
func (d document) edited(version int, raw string, e encoding) *document {
	d.version, d.raw = version, raw
	d.text = sync.OnceValue(func() *text { return newText(source.NewFile(d.path, raw), strings.HasPrefix(raw, byteOrderMark), e) })
	d.commands = sync.OnceValues(func() ([]lit.Command, error) {
		if !strings.Contains(raw, "RUN:") {
			return nil, nil
		}
		return lit.Commands(d.text().File, filepath.Join(temporary, "test.tmp"))
	})
	return &d
}

// pathOf returns the file that a URI names, if it names one.
func pathOf(uri string) (path string, ok bool) {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "file" {
		return "", false
	}
	switch path = u.Path; {
	case u.Host != "" && u.Host != "localhost":
		path = "//" + u.Host + path
	case len(path) > 1 && filepath.VolumeName(path[1:]) != "": // /c:/
		path = path[1:]
	}
	return filepath.Clean(filepath.FromSlash(path)), true
}

func uriOf(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// The methods from here on need the server's lock.

func (s *server) open(params documentParams) {
	d := document{uri: params.Document.URI}
	path, isFile := pathOf(d.uri)
	if d.language = s.languageOf(path, params.Document.Language); d.language == nil {
		return
	}
	if !isFile { // it has never been saved
		root, _ := pathOf(s.client.RootURI)
		path, _ = filepath.Abs(filepath.Join(root, url.PathEscape(d.uri)+d.language.extension))
	}
	d.path, d.real = path, lit.RealPath(path)
	s.update(d.edited(params.Document.Version, params.Document.Text, s.encoding), nil)
}

func (s *server) change(params documentParams) {
	if old := s.analyses[params.Document.URI]; old != nil && len(params.Changes) > 0 {
		d := old.doc.edited(params.Document.Version, params.Changes[len(params.Changes)-1].Text, s.encoding)
		s.update(d, func(a *analysis) bool { return a.mayHaveRead(d) })
	}
}

func (s *server) close(params documentParams) {
	old := s.analyses[params.Document.URI]
	if old == nil {
		return
	}
	old.cancel()
	delete(s.analyses, old.doc.uri)
	s.reanalyze(nil)
	s.work.Go(func() {
		s.publishing.Lock()
		defer s.publishing.Unlock()
		if s.latest(old.doc.uri) == nil {
			s.conn.Notify(s.ctx, "textDocument/publishDiagnostics", publishParams{URI: old.doc.uri, Diagnostics: []diagnostic{}})
		}
	})
}

// update analyzes a document at once, and soon after it the others that it affects, which are all if that is nil.
func (s *server) update(d *document, affects func(*analysis) bool) {
	if old := s.analyses[d.uri]; old != nil {
		old.cancel()
	}
	s.analyses[d.uri] = &analysis{doc: d} // so that the others see it
	s.reanalyze(func(a *analysis) bool { return a.doc != d && (affects == nil || affects(a)) })
	s.analyses[d.uri] = s.analyze(d, s.documents(), 0)
}

// reanalyze starts the work on some documents afresh, or on all if affected is nil.
func (s *server) reanalyze(affected func(*analysis) bool) {
	open := s.documents()
	for uri, old := range s.analyses {
		if affected == nil || affected(old) {
			old.cancel()
			s.analyses[uri] = s.analyze(old.doc, open, pause)
		}
	}
}

func (s *server) documents() (open []*document) {
	for _, uri := range slices.Sorted(maps.Keys(s.analyses)) {
		open = append(open, s.analyses[uri].doc)
	}
	return open
}

// latest returns the analysis of a document, or nil if that is not open. It takes the lock itself.
func (s *server) latest(uri string) *analysis {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.analyses[uri]
}
