package scan

import (
	"maps"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// An Inclusion is what an #include stands for. The zero Inclusion is nothing, as for a header of LLVM.
type Inclusion struct {
	Macros    Macros       // of a header that was read on its own
	Text      *source.File // to be read in the place of the line
	Generated bool         // the project's build would write the file
}

// An Includer finds the file that another one names.
type Includer func(path string, from *source.File) Inclusion

// Limits of one file, with all that it pastes in.
const (
	maxIncludes     = 1000
	maxIncludeDepth = 50
	maxExpansion    = 2_000_000 // tokens that macros write, and that includes paste
)

// Preprocess returns the tokens of a file. It changes macros to those that are in force at its end.
// What is wrong in a directive or the use of a macro becomes an Invalid token.
func Preprocess(file *source.File, macros Macros, include Includer) []Token {
	budget := maxExpansion
	bytesPerToken := 6
	if strings.HasPrefix(file.Name(), "<") { // generated code has no comments
		bytesPerToken = 3
	}
	p := preprocessor{expander: expander{macros: macros, budget: &budget}, include: include, out: make([]Token, 0, len(file.Text())/bytesPerToken)}
	p.file(file, 0)
	return p.out
}

type preprocessor struct {
	expander
	include  Includer
	includes int
	out      []Token
}

// A branch is one #if that is open.
type branch struct {
	live  bool // its lines count
	taken bool // no later part of it can be live
}

func (p *preprocessor) file(file *source.File, depth int) {
	l := NewLexer(file)
	var open []branch
	var run, line []Token
	parentheses := 0
	for t := l.Next(); t.Kind != End; {
		live := len(open) == 0 || open[len(open)-1].live
		if !t.startsLine || !t.Is("#") {
			// A run is the use of one macro, with all the lists of arguments that may follow it.
			if live && len(run) > 0 && parentheses <= 0 && !t.Is("(") {
				p.out, run, parentheses = p.expand(p.out, run), run[:0], 0
			}
			switch {
			case !live:
			case len(run) == 0 && p.macroOf(&t) == nil:
				p.out = append(p.out, t)
			default:
				if run = append(run, t); t.Is("(") {
					parentheses++
				} else if t.Is(")") {
					parentheses--
				}
			}
			t = l.Next()
			continue
		}
		p.out, run, parentheses, line = p.expand(p.out, run), run[:0], 0, nil
		for t = l.Next(); !t.startsLine; t = l.Next() {
			line = append(line, t)
		}
		if len(line) == 0 {
			continue
		}
		switch word, top := line[0].Text, len(open)-1; {
		case word == "if" || word == "ifdef" || word == "ifndef":
			holds := live && p.condition(line)
			open = append(open, branch{holds, holds || !live})
		case (word == "elif" || word == "else") && top >= 0:
			holds := !open[top].taken && p.condition(line)
			open[top] = branch{holds, holds || open[top].taken}
		case word == "endif" && top >= 0:
			open = open[:top]
		case live:
			p.directive(line, depth)
		}
	}
	p.out = p.expand(p.out, run)
}

func (p *preprocessor) fail(at Token, why string) {
	at.Kind, at.Text = Invalid, why
	p.out = append(p.out, at)
}

func (p *preprocessor) directive(line []Token, depth int) {
	switch word, rest := line[0].Text, line[1:]; {
	case word == "define":
		p.macros.define(rest)
	case word == "undef" && len(rest) > 0:
		delete(p.macros, rest[0].Text)
	case word == "error":
		p.fail(line[0], "#error "+Spell(rest))
	case word == "include" && len(rest) > 0 && p.include != nil:
		if rest[0].Kind == Identifier {
			rest = p.expand(nil, rest)
		}
		path := strings.Trim(Spell(rest), `"<>`)
		switch found := p.include(path, line[0].File); {
		case found.Generated:
			p.out = append(p.out, Token{Kind: Generated, Text: path, File: line[0].File, Offset: line[0].Offset})
		case found.Text == nil:
			maps.Copy(p.macros, found.Macros)
		case depth >= maxIncludeDepth || p.includes >= maxIncludes || *p.budget < 0:
			p.fail(line[0], "too many files are included")
		default:
			p.includes++
			*p.budget -= len(found.Text.Text()) / 8
			p.file(found.Text, depth+1)
		}
	}
}

// condition evaluates the line of an #if or one of its kin.
func (p *preprocessor) condition(line []Token) bool {
	switch word := line[0].Text; word {
	case "else":
		return true
	case "ifdef", "ifndef":
		return len(line) > 1 && (p.macros[line[1].Text] != nil) == (word == "ifdef")
	}
	var tokens []Token
	for i := 1; i < len(line); i++ {
		t := line[i]
		if t.Is("defined") && i+1 < len(line) {
			name := line[i+1]
			if i++; name.Is("(") && i+2 < len(line) {
				name, i = line[i+1], i+2
			}
			if t.Kind, t.Text = Number, "0"; p.macros[name.Text] != nil {
				t.Text = "1"
			}
		}
		tokens = append(tokens, t)
	}
	value, ok := evaluate(p.expand(nil, tokens))
	if !ok {
		p.fail(line[0], "this condition cannot be evaluated")
	}
	return value != 0
}
