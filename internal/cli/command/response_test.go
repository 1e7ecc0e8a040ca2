package command

import (
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func words(text string, windows bool) (all []string) {
	for text != "" {
		var word string
		if word, text = cutWord(text, windows); word != "" {
			all = append(all, word)
		}
	}
	return all
}

func TestCutWord(t *testing.T) {
	for _, test := range []struct {
		text          string
		unix, windows []string // nil for the same as unix
	}{
		{"a  \"b c\"d\n\te \"\"", []string{"a", "b cd", "e"}, nil},
		{`C:\dir\f.mlir ..\_x\.y -I D:\ -Isub\dir\ z`, []string{`C:\dir\f.mlir`, `..\_x\.y`, "-I", `D:\`, `-Isub\dir\`, "z"}, nil},
		{`"C:\Program Files\(x)\f" --o=C:\$x\it's`, []string{`C:\Program Files\(x)\f`, `--o=C:\$x\it's`}, nil},
		{`a\"b "c\\" d`, []string{`a"b`, `c\`, "d"}, nil},
		{`a\ b f\(x\) C:\\dir`, []string{"a b", "f(x)", `C:\dir`}, []string{`a\`, "b", `f\(x\)`, `C:\\dir`}},
		{`'a b'`, []string{"a b"}, []string{"'a", "b'"}},
		{"a\u00a0b caf\xe9", []string{"a\u00a0b", "caf\xe9"}, nil},
	} {
		if test.windows == nil {
			test.windows = test.unix
		}
		if diff := cmp.Diff([][]string{test.unix, test.windows}, [][]string{words(test.text, false), words(test.text, true)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.text, diff)
		}
	}
}

func FuzzCutWord(f *testing.F) {
	f.Add(`a\ b "C:\dir\\" 'c\`, false)
	f.Fuzz(func(t *testing.T, text string, windows bool) {
		if word, rest := cutWord(text, windows); len(word)+len(rest) > len(text) || text != "" && rest == text {
			t.Errorf("%q gives %q and %q", text, word, rest)
		}
	})
}

func TestBadResponseFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("self", []byte("@./self"), 0o666)
	os.WriteFile("wide", []byte("\xFF\xFE-\x00h\x00"), 0o666)
	for arg, want := range map[string]string{
		"@self":   "recursive expansion of: './self'",
		"@wide":   "wide:1:1: error: the file is encoded as UTF-16; save it as UTF-8",
		"@absent": "<nil>",
	} {
		if _, err := expandResponseFiles([]string{arg}); fmt.Sprint(err) != want {
			t.Errorf("%s: got %v, want %s", arg, err, want)
		}
	}
}
