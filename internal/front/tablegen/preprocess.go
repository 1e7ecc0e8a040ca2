package tablegen

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// A scanner yields the tokens that remain after #ifdef and include.
type scanner struct {
	token token // the next one

	cursor
	includers []cursor
	macros    map[string]bool
	options   Options
	budget    *budget
	index     *xref.Index // may be nil

	found   map[string]*source.File // by the path in the include
	opened  map[string]*source.File // by name
	builtin map[*source.File]bool
}

// A conditional is an #ifdef or #ifndef that has not been closed.
type conditional struct {
	at      place
	hasElse bool
}

func newScanner(options Options, b *budget) *scanner {
	s := &scanner{
		options: options,
		budget:  b,
		macros:  map[string]bool{},
		found:   map[string]*source.File{},
		opened:  map[string]*source.File{},
		builtin: map[*source.File]bool{},
	}
	for _, macro := range options.Macros {
		s.macros[macro] = true
	}
	return s
}

func (s *scanner) start(file *source.File) {
	s.cursor = cursor{place: place{file: file}, text: file.Text()}
	s.budget.current = s.place
	s.advance()
}

func (s *scanner) advance() {
	for {
		if s.skipBlanks() && s.directive() {
			continue
		}
		s.token = s.lex(s.budget)
		switch {
		case s.token.is("include"):
			s.include()
		case s.token.kind != tokenEOF:
			return
		case len(s.conditionals) > 0:
			s.unclosed()
		case len(s.includers) == 0:
			return
		default:
			last := len(s.includers) - 1
			s.cursor, s.includers = s.includers[last], s.includers[:last]
		}
	}
}

// accept skips the next token if it is the given keyword or punctuation.
func (s *scanner) accept(fixed string) bool {
	if !s.token.is(fixed) {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) include() {
	s.skipBlanks()
	name := s.lex(s.budget)
	if !name.isString() {
		name.at.failf("expected filename after include")
	}
	if len(s.includers) >= maxIncludeDepth {
		name.at.failf("includes nest deeper than the limit of %d; does a file include itself?", maxIncludeDepth)
	}
	file, err := s.find(name.value.(String).Text, s.file)
	if err != nil {
		panic(failure{includeError(name.at.position(), err)})
	}
	if s.index != nil {
		s.index.UseFile(name.at.span(), file)
	}
	s.budget.current = name.at
	s.budget.spend(includeSteps + len(file.Text())/bytesPerStep)
	s.includers = append(s.includers, s.cursor)
	s.cursor = cursor{place: place{file: file}, text: file.Text()}
}

// includeError places err at an include, unless it has a place in the included file.
func includeError(at source.Position, err error) *source.Diagnostic {
	if d, ok := errors.AsType[*source.Diagnostic](err); ok {
		return d
	}
	return source.Errorf(at, "%v", err)
}

// find returns the file that path names in an include in from, which may be nil.
func (s *scanner) find(path string, from *source.File) (*source.File, error) {
	if file := s.found[path]; file != nil {
		return file, nil
	}
	if s.builtin[from] && s.findBuiltin(path) {
		return s.found[path], nil
	}
	if s.builtin[from] {
		from = nil // it is in no folder
	}
	if name, beside, ok := s.options.Locate(path, from); ok {
		file, err := s.open(name)
		if !beside {
			s.found[path] = file
		}
		return file, err
	}
	if s.findBuiltin(path) {
		return s.found[path], nil
	}
	return nil, fmt.Errorf("could not find include file '%s'%s", path, advise(s.options.Adviser.Include, path))
}

func (s *scanner) findBuiltin(path string) bool {
	if s.options.Builtin == nil {
		return false
	}
	file, ok := s.options.Builtin(path)
	if ok {
		s.found[path], s.builtin[file] = file, true
	}
	return ok
}

func (s *scanner) open(path string) (*source.File, error) {
	if file := s.opened[path]; file != nil {
		return file, nil
	}
	file, err := s.options.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot open include file '%s': %w", path, failure.Err)
	}
	s.opened[path] = file
	return file, err
}

// directiveName returns the directive at the cursor, such as "#else", or "".
func (s *scanner) directiveName() string {
	rest := s.rest()
	if !strings.HasPrefix(rest, "#") {
		return ""
	}
	switch name := rest[:1+span(rest[1:], isWordByte)]; name {
	case "#define", "#ifdef", "#ifndef", "#else", "#endif":
		return name
	}
	return ""
}

// directive obeys the directive at the cursor, if there is one.
func (s *scanner) directive() bool {
	name := s.directiveName()
	switch name {
	case "":
		return false
	case "#define":
		s.macros[s.readDirective(name)] = true
	case "#ifdef", "#ifndef":
		if s.macros[s.readDirective(name)] != (name == "#ifdef") {
			s.skipBranch()
		}
	case "#else":
		s.readDirective(name)
		s.skipBranch()
	case "#endif":
		s.readDirective(name)
	}
	return true
}

// readDirective reads a directive's line and checks how conditionals nest.
func (s *scanner) readDirective(name string) (macro string) {
	last := len(s.conditionals) - 1
	switch {
	case name == "#ifdef" || name == "#ifndef":
		s.conditionals = append(s.conditionals, conditional{at: s.ahead(len(name))})
	case name == "#define":
	case last < 0:
		s.ahead(len(name)).failf("%s without #ifdef or #ifndef", name)
	case name == "#endif":
		s.conditionals = s.conditionals[:last]
	case s.conditionals[last].hasElse:
		s.ahead(len(name)).failf("double #else")
	default:
		s.conditionals[last].hasElse = true
	}
	s.skip(len(name))
	if name != "#else" && name != "#endif" {
		s.skip(span(s.rest(), func(b byte) bool { return b == ' ' || b == '\t' }))
		macro = s.rest()[:span(s.rest(), isWordByte)]
		if macro == "" || isDigit(macro[0]) {
			s.failf("expected macro name after %s", name)
		}
		s.skip(len(macro))
	}
	if ahead := s.cursor; !ahead.skipBlanks() && ahead.rest() != "" {
		ahead.failf("only comments are supported after %s", strings.TrimSpace(name+" "+macro))
	}
	return macro
}

// skipBranch skips to the end of the innermost conditional's branch.
func (s *scanner) skipBranch() {
	depth := len(s.conditionals)
	for {
		s.skipBlanks()
		if s.rest() == "" {
			s.unclosed()
		}
		name := s.directiveName()
		if name == "" || name == "#define" {
			s.skipLine()
			continue
		}
		s.readDirective(name)
		if len(s.conditionals) < depth || len(s.conditionals) == depth && name == "#else" {
			return
		}
	}
}

func (s *scanner) unclosed() {
	open := s.conditionals[len(s.conditionals)-1].at
	panic(failure{s.errorf("reached EOF without matching #endif").Notef(open.position(), "the latest preprocessor control is here")})
}
