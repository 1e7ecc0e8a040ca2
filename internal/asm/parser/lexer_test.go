package parser

import (
	"strings"
	"testing"
)

// A literal that starts with 0x is searched by words, and any other a byte at a time.
func TestHexLiteralsEndAsOthersDo(t *testing.T) {
	for _, digits := range []int{0, 1, 5, 6, 13, 22, 29, 30, 31, 40_000} {
		for _, rest := range []string{``, `"`, `" "`, "\n\"", "\v\"", "\f\"", "\r\t \x00\xff\"", "\xb0\"", "\xaf\n", `\"0"`, `\0A"`, `\q"`, `\`} {
			body := strings.Repeat("A", digits) + rest + strings.Repeat("0", 40)
			hex, plain := tokenizer{text: `"0x` + body}, tokenizer{text: `"0y` + body}
			if got, want := hex.lex(), plain.lex(); got != want || hex.problem != plain.problem {
				t.Errorf("%d digits, then %q: got %v %q, want %v %q", digits, rest, got, hex.problem, want, plain.problem)
			}
		}
	}
}
