package scan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Macros are the definitions that are in force, by name.
type Macros map[string]*Macro

// A Macro is one #define.
type Macro struct {
	takesArgs bool
	variadic  bool // the last of params takes the rest
	params    []string
	body      []Token
}

// define reads the line of a #define, after that word.
func (m Macros) define(line []Token) {
	if len(line) == 0 || line[0].Kind != Identifier {
		return
	}
	macro := &Macro{body: line[1:]}
	if len(line) > 1 && line[1].Is("(") && !line[1].Spaced {
		end := slices.IndexFunc(line, func(t Token) bool { return t.Is(")") })
		if end < 0 {
			return
		}
		macro.takesArgs, macro.body = true, line[end+1:]
		for i := 2; i < end; i++ {
			if t := line[i]; t.Kind == Identifier {
				macro.params = append(macro.params, t.Text)
			} else if macro.variadic = t.Is("..."); macro.variadic && line[i-1].Kind != Identifier {
				macro.params = append(macro.params, "__VA_ARGS__")
			}
		}
	}
	m[line[0].Text] = macro
}

// An expander replaces the macros in runs of tokens.
type expander struct {
	macros Macros
	active []*Macro // those whose bodies are being read
	budget *int     // of tokens that macros may yet write
}

const maxMacroDepth = 200

// expand appends tokens to out, with their macros replaced.
func (e *expander) expand(out, tokens []Token) []Token {
	for i := 0; i < len(tokens); i++ {
		out = append(out, tokens[i])
		// What a macro wrote may end in the name of another, whose arguments follow.
		for start := len(out) - 1; len(out) > start; {
			name := out[len(out)-1]
			macro := e.macroOf(&out[len(out)-1])
			if macro == nil {
				break
			}
			var args [][]Token
			if macro.takesArgs {
				length := 0
				if args, length = macro.arguments(tokens[i+1:]); length == 0 {
					break
				}
				i += length
			}
			out = e.replace(out[:len(out)-1], name, macro, args)
		}
	}
	return out
}

func (e *expander) mayExpand(t Token) bool {
	return t.Kind == Identifier && (e.macros[t.Text] != nil || strings.HasPrefix(t.Text, "__"))
}

func (e *expander) macroOf(t *Token) *Macro {
	if t.Kind != Identifier || t.painted {
		return nil
	}
	switch t.Text {
	case "__LINE__":
		t.Kind, t.Text = Number, strconv.Itoa(t.Pos().Position().Line)
	case "__FILE__":
		t.Kind, t.Text = String, Quote(t.File.Name())
	}
	macro := e.macros[t.Text]
	if t.painted = macro != nil && slices.Contains(e.active, macro); t.painted {
		return nil
	}
	return macro
}

// arguments reads (a, b) from the start of tokens. The length is 0 if that is not there.
func (m *Macro) arguments(tokens []Token) (args [][]Token, length int) {
	if len(tokens) == 0 || !tokens[0].Is("(") {
		return nil, 0
	}
	depth, start := 0, 1
	for i, t := range tokens {
		switch {
		case t.Is("("):
			depth++
		case t.Is(")"):
			if depth--; depth == 0 {
				return append(args, tokens[start:i]), i + 1
			}
		case t.Is(",") && depth == 1 && (!m.variadic || len(args) < len(m.params)-1):
			args, start = append(args, tokens[start:i]), i+1
		}
	}
	return nil, 0
}

// replace appends what one use of a macro stands for.
func (e *expander) replace(out []Token, use Token, m *Macro, args [][]Token) []Token {
	invalid := func(why string) []Token {
		return append(out, Token{Kind: Invalid, Text: "the macro '" + use.Text + "' " + why, File: use.File, Offset: use.Offset})
	}
	if m.variadic && len(args) == len(m.params)-1 {
		args = append(args, nil)
	}
	switch {
	case len(args) != len(m.params) && (len(m.params) > 0 || len(args[0]) > 0):
		return invalid("takes " + source.Counted(len(m.params), "argument"))
	case *e.budget < 0 || len(e.active) >= maxMacroDepth:
		*e.budget = -1
		return invalid("grows too large")
	}
	e.active = append(e.active, nil) // arguments may use the same macro, but count towards the depth
	body := e.substitute(use, m, args)
	e.active[len(e.active)-1] = m
	if len(body) > 0 {
		body[0].Spaced = use.Spaced
	}
	out = e.expand(out, body)
	e.active = e.active[:len(e.active)-1]
	return out
}

// substitute returns the body of a macro with its arguments in place, and # and ## applied.
func (e *expander) substitute(use Token, m *Macro, args [][]Token) (body []Token) {
	body = make([]Token, 0, len(m.body))
	var single [1]Token
	argument := func(i int) ([]Token, bool) {
		if n := slices.Index(m.params, m.body[i].Text); n >= 0 && m.body[i].Kind == Identifier {
			return args[n], true
		}
		single[0] = m.body[i]
		single[0].File, single[0].Offset = use.File, use.Offset
		return single[:], false
	}
	previous := 0 // how many tokens the last item gave
	for i := 0; i < len(m.body) && *e.budget >= 0; i++ {
		pasted := m.body[i].Is("##") && i+1 < len(m.body)
		if pasted {
			i++
		}
		item, isParam := argument(i)
		switch {
		case m.takesArgs && m.body[i].Is("#") && i+1 < len(m.body):
			i++
			spelled, _ := argument(i)
			item[0].Kind, item[0].Text = String, Quote(Spell(spelled))
		case isParam && !pasted && (i+1 == len(m.body) || !m.body[i+1].Is("##")) && slices.ContainsFunc(item, e.mayExpand):
			item = e.expand(nil, item)
		}
		for _, t := range item {
			*e.budget -= 1 + len(t.Text)/32
		}
		switch last := len(body) - 1; {
		case !pasted || previous == 0:
			body, previous = append(body, item...), len(item)
		case body[last].Is(",") && len(item) == 0: // , ##__VA_ARGS__
			body, previous = body[:last], 0
		case body[last].Is(",") || len(item) == 0:
			body = append(body, item...)
		default:
			body = append(append(body[:last], paste(body[last], item[0])...), item[1:]...)
		}
	}
	*e.budget--
	return body
}

func paste(left, right Token) []Token {
	tokens := Tokens(source.NewFile("", left.Text+right.Text))
	for i := range tokens {
		tokens[i].File, tokens[i].Offset, tokens[i].Spaced = left.File, left.Offset, i == 0 && left.Spaced
	}
	if len(tokens) == 0 { // they made a comment
		return []Token{left, right}
	}
	return tokens
}

// Spell returns tokens as text, with a space where they had any.
func Spell(tokens []Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Spaced {
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	return text.String()
}
