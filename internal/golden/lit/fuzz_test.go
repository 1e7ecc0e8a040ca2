package lit

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func FuzzSplitFile(f *testing.F) {
	f.Add("preamble\n//--- a.mlir\none\r\n#--- dir/b\ntwo")
	f.Add("//--- ../a\n")
	f.Fuzz(func(t *testing.T, text string) {
		parts, _ := splitParts(text, false)
		for name, part := range parts {
			if !filepath.IsLocal(name) || !strings.Contains(text, part.String()) {
				t.Errorf("%q has the part %q: %q", text, name, part)
			}
		}
	})
}

func FuzzDirectives(f *testing.F) {
	f.Add("// DEFINE: %{a} = b \\\n// DEFINE: %(line+1)\r\n// RUN: %{a}\n// ALLOW_RETRIES: 2\nEND.")
	f.Add("REQUIRES: !(a || b{{.+}}) && true, c\nXFAIL: *\nUNSUPPORTED: a \\")
	f.Fuzz(func(t *testing.T, text string) {
		file := source.NewFile("test", text)
		groups, _ := scanDirectives(file)
		for _, group := range groups {
			for _, d := range group {
				if !strings.HasPrefix(file.Text()[d.pos.Offset():], d.keyword) {
					t.Errorf("%q has no %s at %v", text, d.keyword, d.pos)
				}
				var s script
				if s.apply(d, []string{"a"}) == nil && s.retries < 0 {
					t.Errorf("%q allows %d retries", text, s.retries)
				}
			}
		}
	})
}
