package expect

import (
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func FuzzComments(f *testing.F) {
	f.Add("// expected-error @below {{bad}}\nop // expected-note@-1 {{}}\r\n// expected-remark @above {{x}}", "bad")
	f.Add("op // expected-error-re @+0 {{bad {{[0-9]+|(a)}} {{.*}}}}\n// expected-warning @unknown {{y}}", "bad 7 ")
	f.Fuzz(func(t *testing.T, text, message string) {
		c := Checker{OnlyExpected: true}
		c.Scan(source.NewFile("f", text))
		c.Check(source.Errorf(source.Position{Name: "f", Line: 1, Column: 1}, "%s", message))
		for _, d := range source.Diagnostics(c.Verdict()) {
			if !strings.HasPrefix(d.Pos.File.Text()[d.Pos.Offset():], "expected-") {
				t.Errorf("%q: the error does not point at a comment: %v", text, d)
			}
		}
	})
}
