package scan

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func preprocessed(text string) (words []string) {
	for _, t := range Preprocess(source.NewFile("f", text), Macros{}, nil) {
		words = append(words, t.Text)
	}
	return words
}

// The results are those of cpp.
func TestPreprocess(t *testing.T) {
	for _, test := range [][2]string{
		{"a /* b */ c // d\n1'000.5e+3f->x", "a c 1'000.5e+3f -> x"},
		{"\ufeff#define A \\\r\n 1\r\n\tA", "1"},
		{"#define F(x, ...) x(__VA_ARGS__)\nF(f, 1, (2, 3)) F", "f ( 1 , ( 2 , 3 ) ) F"},
		{"#define S(x) #x\n#define J(a, b) a##b\nS(a+\"b\") J(x, 1) J(, y)", `"a+\042b\042" x1 y`},
		{"#define A A + B\n#define B A\nA", "A + A"},
		{"#define N 2\n#if N > 2\na\n#elif defined(N) && !defined M\nb\n#else\nc\n#endif", "b"},
		{"#if defined N && 8 / N\na\n#elif (!N || 8 % N) && (N ? 8 / N : +1)\nb\n#endif", "b"},
		{"#if -1 > 0u && (1 ? -1 : 0u) > 0 && -1 >> 1u < 0 && (0u < 1) - 2 < 0 && 0xFFFFFFFFFFFFFFFF / 2 > 0\na\n#endif", "a"},
		{"#if 'a' == 97 && '\\n' == 10 && '\\xff' < 0\na\n#endif", "a"},
		{"#if 0\n#if 1\na\n#endif\n#error no\n#endif\n#define A\n#undef A\n#ifndef A\nA\n#endif", "A"},
	} {
		if diff := cmp.Diff(strings.Fields(test[1]), preprocessed(test[0])); diff != "" {
			t.Errorf("%q (-want +got):\n%s", test[0], diff)
		}
	}
}

func TestQuotedTextComesBack(t *testing.T) {
	for _, text := range []string{"", `a"b\`, "\n\t\x00é1"} {
		tokens := Tokens(source.NewFile("f", Quote(text)))
		if got, err := Unquote(tokens[0]); got != text || err != nil || len(tokens) != 1 {
			t.Errorf("%q came back as %q, %v", text, got, err)
		}
	}
}

func TestExpansionIsBounded(t *testing.T) {
	text := "#define A(x) x x x x x x x x\n" + strings.Repeat("A(", 12) + "1" + strings.Repeat(")", 12)
	if n := len(preprocessed(text)); n > 2*maxExpansion {
		t.Errorf("it gave %d tokens", n)
	}
}
