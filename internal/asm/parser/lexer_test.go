package parser

import (
	"strings"
	"testing"
)

// A literal that starts with 0x is searched by blocks, and any other a byte at a time.
func TestHexLiteralsEndAsOthersDo(t *testing.T) {
	for _, digits := range []int{0, 1, 16<<10 - 3, 16<<10 - 2, 16<<10 - 1, 40_000} {
		for _, rest := range []string{``, `"`, `" "`, "\n\"", "\v\"", "\f\"", "\r\t \x00\xff\"", `\"0"`, `\0A"`, `\q"`, `\`} {
			body := strings.Repeat("A", digits) + rest
			hex, plain := tokenizer{text: `"0x` + body}, tokenizer{text: `"0y` + body}
			if got, want := hex.lex(), plain.lex(); got != want || hex.problem != plain.problem {
				t.Errorf("%d digits, then %q: got %v %q, want %v %q", digits, rest, got, hex.problem, want, plain.problem)
			}
		}
	}
}
