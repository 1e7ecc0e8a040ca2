package project

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// An outline is what a file has at first sight: no macro is expanded, and all branches count.
type outline struct {
	names      map[string]bool // those that it may declare or define
	namespaces []string
	generated  []mention // the files of its build that it includes
	natives    []mention // that it registers for PDL
	dialects   []mention // whose classes it has
}

func (o *outline) hasAll(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !o.names[name] })
}

// A mention is a name, and the namespace in which the file has it.
type mention struct {
	name, namespace string
	code            string // of a native, the function; of a dialect, the class; of an include, the macro that was defined just before
}

type skimmer struct {
	outline
	lexer  *scan.Lexer
	token  scan.Token
	spaces []string // for each brace of a namespace that is open, its name
	macro  string
}

func skim(file *source.File) outline {
	return skimWith(file, func(s *skimmer, head []scan.Token) {
		s.note(head)
		s.body(head)
	}, func(s *skimmer, head []scan.Token) {
		if !has(head, "using") || has(head, "=") {
			s.note(head)
		}
	})
}

// skimWith reads the declarations in the namespaces of a file. For each that has braces, it calls
// define at the opening one, with what has come before that. define must skip to the closing one.
// For each other it calls declare, which may be nil.
func skimWith(file *source.File, define, declare func(s *skimmer, head []scan.Token)) outline {
	s := &skimmer{outline: outline{names: map[string]bool{}}, lexer: scan.NewLexer(file)}
	var head []scan.Token // of the declaration so far
	for s.next(); s.token.Kind != scan.End; s.next() {
		switch t := s.token; {
		case t.Is("{") && len(head) > 0 && (has(head, "namespace") || head[len(head)-1].Kind == scan.String):
			s.enter(head)
		case t.Is("{"):
			define(s, head)
		case t.Is("}"):
			s.spaces = s.spaces[:max(0, len(s.spaces)-1)]
		case t.Is(";"):
			if declare != nil {
				declare(s, head)
			}
		default:
			head = append(head, t)
			continue
		}
		head, s.macro = head[:0], ""
	}
	s.note(head)
	return s.outline
}

func has(tokens []scan.Token, text string) bool {
	return slices.ContainsFunc(tokens, func(t scan.Token) bool { return t.Is(text) })
}

// next reads a token, and any directives before it.
func (s *skimmer) next() {
	for s.token = s.lexer.Next(); s.token.StartsLine() && s.token.Is("#"); {
		var line []scan.Token
		for s.token = s.lexer.Next(); !s.token.StartsLine() && s.token.Kind != scan.End; s.token = s.lexer.Next() {
			line = append(line, s.token)
		}
		switch {
		case len(line) == 2 && line[0].Is("define"):
			s.macro = line[1].Text
		case len(line) > 1 && line[0].Is("include"):
			if path := strings.Trim(scan.Spell(line[1:]), `"<>`); strings.HasSuffix(path, ".inc") {
				s.generated = append(s.generated, mention{path, s.namespace(), s.macro})
			}
			s.macro = ""
		}
	}
}

func (s *skimmer) namespace() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(s.spaces), func(name string) bool { return name == "" }), "::")
}

// enter opens a namespace, or an extern "C".
func (s *skimmer) enter(head []scan.Token) {
	name := ""
	if i := slices.IndexFunc(head, func(t scan.Token) bool { return t.Is("namespace") }); i >= 0 {
		if s.note(head[:i]); !has(head, "inline") {
			name = strings.ReplaceAll(scan.Spell(head[i+1:]), " ", "")
		}
	}
	s.spaces = append(s.spaces, name)
	if namespace := s.namespace(); !slices.Contains(s.namespaces, namespace) {
		s.namespaces = append(s.namespaces, namespace)
	}
}

// note takes the names of a declaration, but for those that can only be types or parameters.
func (s *skimmer) note(head []scan.Token) {
	depth, inMacro := 0, false
	for i, t := range head {
		switch {
		case t.Is("("):
			if depth++; depth == 1 {
				inMacro = i > 0 && head[i-1].Text == strings.ToUpper(head[i-1].Text)
			}
		case t.Is(")"):
			depth--
		case t.Kind != scan.Identifier || depth > 0 && !inMacro:
		case t.Is("operator") || i+1 == len(head) || head[i+1].Is("final") || head[i+1].Kind != scan.Identifier && !head[i+1].Is("*") && !head[i+1].Is("&"):
			s.names[t.Text] = true
		}
	}
}

// body skips to the closing brace. It notes the cases of an enum, the natives that are registered, and the name of a dialect.
func (s *skimmer) body(head []scan.Token) {
	isEnum, namesDialect := has(head, "enum"), false
	class := slices.IndexFunc(head, func(t scan.Token) bool { return t.Is("class") || t.Is("struct") }) + 1
	for depth := 1; depth > 0 && s.token.Kind != scan.End; {
		switch s.next(); {
		case s.token.Is("{"):
			depth++
		case s.token.Is("}"):
			depth--
		case namesDialect && s.token.Kind == scan.String:
			if name, err := scan.Unquote(s.token); err == nil {
				s.dialects = append(s.dialects, mention{name, s.namespace(), head[class].Text})
			}
			namesDialect = false
		case s.token.Kind != scan.Identifier:
		case s.token.Text == "getDialectNamespace":
			namesDialect = depth == 1 && 0 < class && class < len(head)
		case isEnum:
			s.names[s.token.Text] = true
		case s.token.Text == "registerConstraintFunction" || s.token.Text == "registerRewriteFunction":
			s.native()
		}
	}
}

// native reads ("name", function).
func (s *skimmer) native() {
	var args []scan.Token
	for depth := 0; s.token.Kind != scan.End; {
		if s.next(); s.token.Is("(") {
			depth++
		} else if s.token.Is(")") {
			depth--
		}
		if args = append(args, s.token); depth <= 0 {
			break
		}
	}
	if len(args) > 4 && args[1].Kind == scan.String && args[2].Is(",") {
		if name, err := scan.Unquote(args[1]); err == nil {
			s.natives = append(s.natives, mention{name, s.namespace(), scan.Spell(args[3 : len(args)-1])})
		}
	}
}
