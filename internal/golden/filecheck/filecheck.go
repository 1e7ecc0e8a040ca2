// Package filecheck checks a text against the CHECK directives of a test, with
// the syntax and the verdicts of LLVM's FileCheck.
//
// directive.go finds the directives, and pattern.go splits each into pieces:
// text, regular expressions (regex.go), variables and numeric expressions
// (numeric.go). search.go finds one pattern in the input, with haystack.go for its
// fixed text and numbered.go for \1. check.go and dag.go apply the rules of order
// between directives, and failure.go explains a mismatch. nearmiss.go warns of
// typos, and replace.go says which directives may not be written afresh.
package filecheck

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Options are FileCheck's flags of the same names.
type Options struct {
	CheckPrefixes       []string // CHECK if empty
	CommentPrefixes     []string // COM and RUN if empty
	Defines             []string // NAME=text or #NAME=expression
	ImplicitCheckNot    []string
	AllowDAGOverlap     bool
	AllowEmpty          bool
	AllowUnusedPrefixes bool
	EnableVarScope      bool
	IgnoreCase          bool
	MatchFullLines      bool
	StrictWhitespace    bool
}

// Prefixes returns the prefixes that start a directive.
func (o Options) Prefixes() []string {
	if len(o.CheckPrefixes) == 0 {
		return []string{"CHECK"}
	}
	return o.CheckPrefixes
}

func (o Options) commentPrefixes() []string {
	if len(o.CommentPrefixes) == 0 {
		return []string{"COM", "RUN"}
	}
	return o.CommentPrefixes
}

// KeepsMargins reports whether blanks at the ends of a pattern are part of it.
func (o Options) KeepsMargins() bool { return o.StrictWhitespace && o.MatchFullLines }

func (o Options) validatePrefixes() error {
	all := slices.Concat(o.commentPrefixes(), o.Prefixes())
	for i, prefix := range all {
		kind := "check"
		if i < len(o.commentPrefixes()) {
			kind = "comment"
		}
		switch {
		case prefix == "":
			return fmt.Errorf("supplied %s prefix must not be the empty string", kind)
		case span(prefix, isWordByte) < len(prefix):
			return fmt.Errorf("supplied %s prefix must start with a letter and contain only alphanumeric characters, hyphens, and underscores: '%s'", kind, prefix)
		case slices.Contains(all[:i], prefix):
			return fmt.Errorf("supplied %s prefix must be unique among check and comment prefixes: '%s'", kind, prefix)
		}
	}
	return nil
}

// ErrNoDirectives is the error of Check for a prefix that no directive has.
var ErrNoDirectives = errors.New("no check strings found")

// A Result says how an input fared. It passed if there are no failures.
type Result struct {
	Failures []*source.Diagnostic
	GaveUp   bool // one of the failures is a search that took too long to decide
	input    *source.File
}

// Check checks input against the directives in checks. An error means that
// there is no verdict: the directives or the options are at fault.
func Check(checks, input *source.File, options Options) (*Result, error) {
	if err := options.validatePrefixes(); err != nil {
		return nil, err
	}
	if !options.StrictWhitespace {
		checks, input = squeezeBlanks(checks), squeezeBlanks(input)
	}
	p := newParser(options)
	vars, err := p.parseDefines()
	if err != nil {
		return nil, err
	}
	steps, err := p.parseSteps(checks)
	if err != nil {
		return nil, err
	}
	if input.Text() == "" && !options.AllowEmpty {
		return nil, fmt.Errorf("'%s' is empty; --allow-empty accepts that", input.Name())
	}
	c := &checker{options: options, input: input, searched: haystack{text: options.fold(input.Text())}, vars: vars}
	c.checkBlocks(steps)
	return &Result{Failures: c.failures, GaveUp: c.gaveUp, input: input}, nil
}

// squeezeBlanks turns each run of spaces and tabs into one space.
func squeezeBlanks(f *source.File) *source.File {
	text := f.Text()
	squeezed := make([]byte, 0, len(text))
	for i := range len(text) {
		if !isBlank(text[i]) {
			squeezed = append(squeezed, text[i])
		} else if i == 0 || !isBlank(text[i-1]) {
			squeezed = append(squeezed, ' ')
		}
	}
	return source.NewFile(f.Name(), string(squeezed))
}

// fold returns text as searches compare it. Offsets stay as they were.
func (o Options) fold(text string) string {
	if !o.IgnoreCase {
		return text
	}
	folded := []byte(text)
	for i, c := range folded {
		if isLetter(c) {
			folded[i] = c | 0x20
		}
	}
	return string(folded)
}
