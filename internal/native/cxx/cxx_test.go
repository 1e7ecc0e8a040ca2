package cxx

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPrecedence(t *testing.T) {
	for text, grouped := range map[string]string{
		"a || b && c | d ^ e & f == g < h << i + j * k":  "a || (b && (c | (d ^ (e & (f == (g < (h << (i + (j * k)))))))))",
		"a % b - c >> d >= e != f & g ^ h | i && j || k": "(((((((((a % b) - c) >> d) >= e) != f) & g) ^ h) | i) && j) || k",
		"a - b - c / d / e":                              "(a - b) - ((c / d) / e)",
		"a ? b : c ? d : e":                              "a ? b : (c ? d : e)",
		"a = b += c * d":                                 "a = (b = (b + (c * d)))",
		"-a.b(c)[0] * !*d":                               "(-((a.b(c))[0])) * (!(*d))",
		"(unsigned long)a + b":                           "static_cast<uint64_t>(a) + b",
		"(int8_t)-a":                                     "static_cast<int8_t>(-a)",
		"(a) - b":                                        "a - b",
		"a < b > c":                                      "(a < b) > c",
		"f<A<B>>(c) >> d // >>":                          "(f<A<B> >(c)) >> d",
	} {
		got, err := Parse("return " + text)
		want, wantErr := Parse("return " + grouped)
		if diff := cmp.Diff(want, got); diff != "" || err != nil || wantErr != nil {
			t.Errorf("%s: %v, %v (-want +got):\n%s", text, wantErr, err, diff)
		}
	}
}

// A literal has the type that C++ gives it where long is 64 bits wide.
func TestLiterals(t *testing.T) {
	for text, want := range map[string]Literal{
		"2'147'483'647":      {int32(1<<31 - 1)},
		"2147483648":         {int64(1 << 31)},
		"0x80000000":         {uint32(1 << 31)},
		"0x8000000000000000": {uint64(1 << 63)},
		"010u":               {uint32(8)},
		"0b11LL":             {int64(3)},
		"0x1e":               {int32(30)},
		"1e-1f":              {float32(0.1)},
		"0x1p-2":             {0.25},
		`'\n'`:               {int32(10)},
		`"a\"" "\x41"`:       {`a"A`},
	} {
		got, err := Parse(text)
		if diff := cmp.Diff([]Stmt{&Return{&want}}, got); diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"f(a,\n  b c)":   "C++ that cannot be read at 'c)'",
		"a > > b":        "C++ that cannot be read at '> b'",
		"1 + 09":         "C++ that cannot be read at '09'",
		"while (a) b();": "C++ that cannot be read at 'while (a) b();'",
		"if (a) { b();":  "C++ that ends too soon",

		strings.Repeat("(", 6000):  "C++ nested more than 5000 deep",
		strings.Repeat("a+", 6000): "C++ nested more than 5000 deep",
	} {
		if _, err := Parse(text); fmt.Sprint(err) != want {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("for (const auto &x : $_self.get<A<B, 2>>()) if (T *y = f($1...)) return (int)-y; else n += 'a';")
	f.Add(`{[&, a](int x) -> bool { return x >= 0x1p3f ? "a" "b" : T{}[0]; }} /* c */`)
	f.Add("const ::a::B<unsigned long> &")
	f.Fuzz(func(t *testing.T, text string) {
		ParseType(text)
		want, _ := Parse(text)
		if got, _ := Parse("/**/\t" + text); len(text) < maxLength/2 && !reflect.DeepEqual(want, got) {
			t.Errorf("a comment before %q changes its tree", text)
		}
	})
}
