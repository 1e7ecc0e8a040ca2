package passes

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func FuzzPipeline(f *testing.F) {
	f.Add("builtin.module(func.func(cse), any(canonicalize{top-down=false max-iterations=0x3}),symbol-dce)")
	f.Add(`m(apply-patterns{roots={a,'b)'},"c d" driver=walk})`)
	f.Add("m(f(cse)\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if (p == nil) == (err == nil) {
			t.Fatalf("Parse(%q) = %v, %v", text, p, err)
		}
		for _, d := range source.Diagnostics(err) {
			if d.Pos.File != nil && d.Pos.Offset() >= len(d.Pos.File.Text()) {
				t.Errorf("Parse(%q): the error lies past the end: %s", text, d.Render(false))
			}
		}
	})
}

// A flag and a pipeline take the same options.
func FuzzOptions(f *testing.F) {
	f.Add(`top-down fold=0 max-rewrites=-1 roots="a b",c roots={d,e} driver=walk`)
	f.Add("region-simplify='all'")
	f.Fuzz(func(t *testing.T, options string) {
		_, asFlag := New(Spec{"apply-patterns", options})
		if indexOutside(options+"}", "}") != len(options) {
			return // the braces of a pipeline cannot hold it
		}
		if _, inPipeline := Parse("any(apply-patterns{" + options + "})"); (asFlag == nil) != (inPipeline == nil) {
			t.Errorf("%q gives %v as a flag, but %v in a pipeline", options, asFlag, inPipeline)
		}
	})
}
