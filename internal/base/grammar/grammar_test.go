package grammar

import (
	"strings"
	"testing"

	"github.com/alecthomas/participle/v2/lexer"
	"github.com/google/go-cmp/cmp"
)

type call struct {
	Name string    `parser:"'call' @Word"`
	Args *argument `parser:"('(' | '[' (']' | \"expected ']'\") | \"expected a bracket\") @@ ')'"`
}

type argument struct {
	Name string `parser:"@Word"`
}

// words is a lexer of blank-separated words, at offsets that count them.
type words struct {
	rest []string
	read int
}

func (w *words) Next() (lexer.Token, error) {
	t := lexer.Token{Type: lexer.EOF, Pos: lexer.Position{Offset: w.read}}
	if w.read < len(w.rest) {
		if t.Value, t.Type = w.rest[w.read], 1; strings.ContainsAny(t.Value, "()[]") {
			t.Type = 2
		}
		w.read++
	}
	return t, nil
}

func TestExplain(t *testing.T) {
	parser := Lazy[call](func() Symbols { return Symbols{"Word": 1} })
	for text, want := range map[string]Mismatch{
		"f":            {},
		"call (":       {Offset: 1, Name: "<word>"},
		"call f )":     {Offset: 2, Message: "expected a bracket"},
		"call f [ x":   {Offset: 3, Message: "expected ']'"},
		"call f ( )":   {Offset: 3, Name: "Argument"},
		"call f ( x y": {Offset: 4, Literal: ")"},
	} {
		tokens, _ := lexer.Upgrade(&words{rest: strings.Fields(text)})
		_, err := parser().ParseFromLexer(tokens)
		got, ok := Explain(err)
		if diff := cmp.Diff(want, got); diff != "" || !ok {
			t.Errorf("%s: %v (-want +got):\n%s", text, err, diff)
		}
	}
}
