package tablegen

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// canRecover reports whether an error in the statement that comes next can be survived: it is a def that is made only once.
func (l *Loader) canRecover() bool {
	return l.options.Independent != "" && l.in.token.is("def") && len(l.loops) == 0 && l.multiclass == nil
}

// attemptDef reads a def, or reports why it cannot and goes on with the next statement.
func (l *Loader) attemptDef() {
	scope, nesting, recursion := l.scope, l.nesting, l.recursion
	keyword, after, includers, macros := l.in.token.at, l.in.cursor, len(l.in.includers), len(l.in.macros)
	after.conditionals = slices.Clone(after.conditionals)
	var includer cursor
	if includers > 0 {
		includer = l.in.includers[includers-1]
	}
	isRead := false
	defer func() {
		r := recover()
		fault, ok := r.(failure)
		switch {
		case r == nil:
			return
		case !ok, !isRead && (len(l.in.macros) != macros || len(l.in.includers) < includers-1): // there is no way back
			panic(r)
		}
		l.scope, l.record, l.nesting, l.recursion = scope, nil, nesting, recursion
		l.report(fault.Diagnostic)
		l.poison(after, fault.Diagnostic)
		if !isRead {
			if l.in.cursor = after; includers > 0 {
				l.in.includers = append(l.in.includers[:includers-1], includer)
			} else {
				l.in.includers = nil
			}
			l.in.synchronize(keyword.position().Column - 1)
		}
	}()
	n := l.readPhrase(statementNoun)
	isRead = !n.Def.HasBody
	l.def(n.Def)
}

// poison makes each use of the def that is named at a cursor fail with the def's own error, which is reported once.
func (l *Loader) poison(at cursor, cause *source.Diagnostic) {
	rest := strings.TrimLeft(at.rest(), " \t\n")
	if l.poisoned == nil {
		l.poisoned = map[string]*source.Diagnostic{}
	}
	l.poisoned[rest[:span(rest, isWordByte)]] = cause
}

// synchronize skips the rest of a def that is indented so far. Its brackets and
// quotes may not pair up, so it goes by how lines start.
func (s *scanner) synchronize(indent int) {
	for s.skipLine(); s.rest() != ""; s.skipLine() {
		line, _, _ := strings.Cut(s.rest()[1:], "\n")
		text := strings.TrimLeft(line, " \t")
		if depth := len(line) - len(text); depth <= indent && startsStatement(text) || depth < indent && strings.HasPrefix(text, "}") {
			break
		}
		s.skip(1)
	}
	s.advance()
}

func startsStatement(line string) bool {
	switch line[:span(line, func(b byte) bool { return isWordByte(b) || b == '#' })] {
	case "def", "defm", "defset", "deftype", "defvar", "class", "multiclass", "foreach", "include",
		"#define", "#ifdef", "#ifndef", "#else", "#endif":
		return true
	case "let":
		return slices.Contains(strings.Fields(line), "in")
	}
	return false
}
