package survey

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func surveyOf(t *testing.T, files map[string]string) *Survey {
	t.Helper()
	system := fstest.MapFS{}
	for name, text := range files {
		system[name] = &fstest.MapFile{Data: []byte(text)}
	}
	s, err := New(source.Finder{FS: system}, slices.Sorted(maps.Keys(files)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func names(files []*File) (all []string) {
	for _, f := range files {
		all = append(all, f.Name())
	}
	return all
}

func TestSurvey(t *testing.T) {
	s := surveyOf(t, map[string]string{
		"a/Dialect.td": `def A_Dialect : Dialect { let summary = [{ name = "no"; }]; let name = "a"; let cppNamespace = "::x::a"; }`,
		"a/Types.td":   `include "a/Dialect.td" def A_Ring : TypeDef<A_Dialect, "Ring">;`,
		"a/Attrs.td":   `include "a/Dialect.td" def A_Mode : AttrDef<A_Dialect, "Mode">;`,
		"a/Ops.td":     `include "a/Types.td" class A_Op<string n> : Op<A_Dialect, n>; include "a/More.td"`,
		"a/More.td":    `def A_AddOp : A_Op<"add">;`,
		"a/Rules.td":   `include "a/Ops.td" def : Pat<(A_AddOp $x), (A_AddOp $x)>; // def B : A_Op<"b">;`,
		"b/B.td":       `include "a/Types.td" def B : Dialect { let name = "b"; } def B_Op : Op<B, "op"> { let results = (outs A_Ring); }`,
		"Enums.td":     `let cppNamespace = "::x" in def Color : I32EnumAttr<"Color", "", [I32EnumAttrCase<"Red", 0>]>;`,
	})
	got := map[string][]string{}
	for _, d := range s.Dialects {
		got[d.Name+" "+d.Namespace] = names(d.Roots())
	}
	if diff := cmp.Diff(map[string][]string{"a ::x::a": {"a/Attrs.td", "a/Ops.td"}, "b b": {"b/B.td"}}, got); diff != "" {
		t.Errorf("roots (-want +got):\n%s", diff)
	}
	for _, class := range []string{"AddOp", "AddOpAdaptor", "RingType", "ModeAttr", "ADialect"} {
		if !s.Dialects[0].ClassNames()[class] {
			t.Errorf("the dialect 'a' lacks the class %s", class)
		}
	}
	if !slices.ContainsFunc(s.Classes(), func(c Class) bool { return c.Namespace == "::x" && c.Name == "Color" && c.IsEnum }) {
		t.Errorf("no enum ::x::Color in %v", s.Classes())
	}
}

func TestCommentsNest(t *testing.T) {
	s := surveyOf(t, map[string]string{
		"d.td": `/* /* old */ def Old : Dialect { let name = "old"; } and its class */ def D : Dialect { let name = "d"; }`,
	})
	var got []string
	for _, d := range s.Dialects {
		got = append(got, d.Name)
	}
	if diff := cmp.Diff([]string{"d"}, got); diff != "" {
		t.Errorf("dialects (-want +got):\n%s", diff)
	}
}

func FuzzSurvey(f *testing.F) {
	f.Add(`include "f.td" class A : A; def D : Dialect, A { let name = "d\""; } /* [{ */ def : Op<D, "`)
	f.Fuzz(func(t *testing.T, text string) {
		s := surveyOf(t, map[string]string{"f.td": text})
		s.Classes()
		for _, d := range s.Dialects {
			if d.ClassNames(); len(d.Roots()) != 1 {
				t.Errorf("the dialect %q has the roots %v", d.Name, names(d.Roots()))
			}
		}
	})
}
