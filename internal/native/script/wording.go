package script

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Starlark's errors are only text, in the words of its scanner and interpreter.
// This file puts them into those of someone who knows Python or C++.

// syntaxError returns the diagnostic for a file that does not parse.
func (s *Set) syntaxError(e syntax.Error) *source.Diagnostic {
	at, message := e.Pos, e.Msg
	if rest, ok := strings.CutPrefix(message, "got "); ok {
		got, want, _ := strings.Cut(rest, ", want ")
		message = fmt.Sprintf("expected %s, but found %s", spellToken(want), spellToken(got))
		if got == "newline" && at.Col == 1 && at.Line > 1 { // the scanner is past it
			at.Line, at.Col = at.Line-1, 1<<30
		}
	} else if strings.Contains(message, " does not associate with ") {
		message = "comparisons cannot be chained"
	}
	position := s.position(at)
	line := ""
	if position.File != nil {
		text, offset := position.File.Text(), position.Offset()
		line, _, _ = strings.Cut(text[strings.LastIndexByte(text[:offset], '\n')+1:], "\n")
	}
	return source.Errorf(position, "%s%s", message, adviseLine(line))
}

func spellToken(token string) string {
	switch token {
	case "newline":
		return "the end of the line"
	case "end of file", "EOF":
		return "the end of the file"
	case "indent":
		return "an indented line"
	case "outdent":
		return "the end of the block"
	case "primary expression":
		return "an expression"
	case "identifier":
		return "a name"
	case "int literal", "float literal":
		return "a number"
	case "string literal", "bytes literal":
		return "a string"
	}
	if strings.HasPrefix(token, "'") {
		return token
	}
	return "'" + token + "'"
}

// A rule replaces, or follows, the text that its pattern matches.
type rule struct {
	pattern *regexp.Regexp
	text    string
}

func rules(pairs ...string) (list []rule) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, rule{regexp.MustCompile(pairs[i]), pairs[i+1]})
	}
	return list
}

// habits are what Python and C++ have and Starlark lacks.
var habits = sync.OnceValue(func() []rule {
	return rules(
		`^\s*(//|/\*)`, "a comment starts with '#'",
		`^\s*(import|from)\b`, "a script needs no import to see MLIR's classes",
		`^\s*(class|try|raise|assert|with|global|nonlocal|del|yield)\b`, "Starlark has no '$1'",
		`^\s*def\b.*(\([^)]*\w\s*:\s*\w|\)\s*->)`, "Starlark has no annotations of types",
		`\bis\b`, "write == or != for 'is' or 'is not'",
		`\bf["']`, "Starlark has no f-strings, but has % and format",
		`&&|\|\||![^=]`, "write 'and', 'or' and 'not'",
		`->|::`, "write '.' for C++'s '->' and '::'",
		`\w<[\w.]+>\(`, "a class goes in brackets, as in isa[IntegerType](t)",
		`[\w)]\s*\*\*`, "Starlark has no '**', but has '<<'",
	)
})

// adviseLine ends the message about a line that does not parse.
func adviseLine(line string) string {
	code, _, _ := strings.Cut(line, "#")
	for _, habit := range habits() {
		if match := habit.pattern.FindStringSubmatchIndex(code); match != nil {
			return "; " + string(habit.pattern.ExpandString(nil, habit.text, code, match))
		}
	}
	return ""
}

var rewordings = sync.OnceValue(func() []rule {
	return rules(
		`^Starlark computation cancelled: `, "the script is stopped after ",
		`^Starlark stack overflow$`, "the script's calls are nested too deep",
		`^NoneType has no \.(\w+) field or method.*`, "'$1' is called on None",
		`^(\S+) has no \.(\w+) field or method \(did you mean \.(\w+)\?\)`, "$1 has no method '$2'; did you mean '$3'?",
		`^(\S+) has no \.(\w+) field or method`, "$1 has no method '$2'",
		`^(function \S+ \S+|\S+ \S+ function) not implemented$`, "a function cannot be compared; to call it, add ()",
		`^(\S+) (\S+) (\S+) not implemented$`, "operator $2 does not apply to $1 and $3",
		`^unknown binary op: (\S+) (.+) (\S+)$`, "operator $2 does not apply to $1 and $3",
		`^unknown unary op: (\S+) (\S+)$`, "operator $1 does not apply to $2",
		`^invalid call of non-function \((.*)\)$`, "a value of type $1 cannot be called",
		`^invalid slice operand name$`, "write '.' for C++'s '::'",
		`^unhandled index operation (\S+)\[.*\]$`, "a value of type $1 cannot be indexed",
		`cannot (\w+(?: \w+)*) frozen (list|hash table)$`, "a global variable cannot change once its script has run",
		`\bNoneType\b`, "None",
		`\bbuiltin_function_or_method\b`, "function",
	)
})

// reword returns the message of an error at run time.
func reword(message string) string {
	for _, r := range rewordings() {
		message = r.pattern.ReplaceAllString(message, r.text)
	}
	return cmp.Or(message, "the script failed")
}
