package source

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRender(t *testing.T) {
	for _, test := range []struct {
		name, text string
		offset     int
		want       string
	}{
		{"first byte", "abc", 0, "f:1:1: error: bad\nabc\n^\n"},
		{"later line", "a\nb c\n", 4, "f:2:3: error: bad\nb c\n  ^\n"},
		{"end of file", "a\n", 2, "f:2:1: error: bad\n\n^\n"},
		{"tab", "\tx", 1, "f:1:2: error: bad\n\tx\n\t^\n"},
		{"wide rune", "é x", 3, "f:1:4: error: bad\né x\n  ^\n"},
		{"CR alone", "a\rb c\r", 4, "f:2:3: error: bad\nb c\n  ^\n"},
		{"saved on Windows", "\uFEFFa\r\nb c\r\n", 4, "f:2:3: error: bad\nb c\n  ^\n"},
	} {
		got := Errorf(NewFile("f", test.text).Position(test.offset), "bad").Render(false)
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestNoteAtTheSamePlaceRepeatsNoLine(t *testing.T) {
	f := NewFile("f", "ab")
	got := Errorf(f.Position(0), "bad").Notef(f.Position(0), "same").Notef(f.Position(1), "next").Render(false)
	want := "f:1:1: error: bad\nab\n^\nf:1:1: note: same\nf:1:2: note: next\nab\n ^\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReadNamesWideEncodings(t *testing.T) {
	for text, want := range map[string]string{
		"\xFF\xFEa\x00":                 "UTF-16",
		"\xFE\xFF\x00a":                 "UTF-16",
		"f\x00u\x00n\x00c\x00":          "UTF-16",
		"\xFF\xFE\x00\x00a\x00\x00\x00": "UTF-32",
		"\x00\x00\x00a\x00\x00\x00b":    "UTF-32",
	} {
		if _, err := Read("f", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error that names %s", text, err, want)
		}
	}
}

func TestReadUpTo(t *testing.T) {
	const limit = 300_000
	for _, size := range []int{0, 1, 64 << 10, 128 << 10, limit, limit + 1} {
		text := strings.Repeat("0123456", size)[:size]
		for _, expected := range []int{0, size / 2, size} {
			got, fits, err := readUpTo(strings.NewReader(text), int64(expected), limit)
			if err != nil || fits != (size <= limit) || fits && got != text {
				t.Errorf("%d bytes where %d were expected: got %d, %t, %v", size, expected, len(got), fits, err)
			}
		}
	}
}

func TestLocateLeavesDotsToTheSystem(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("real/deep", 0o777), os.Symlink("real/deep", "link"), os.Mkdir("f", 0o777), os.WriteFile("real/f", nil, 0o666)); err != nil {
		t.Skip(err)
	}
	name, _, _ := Finder{IncludeDirs: []string{"absent/../real", "link/.."}}.Locate("f", nil)
	found, err := Open(name)
	if err != nil || filepath.ToSlash(name) != "link/../f" {
		t.Fatalf("got %q, %v", name, err)
	}
	if direct, _ := Open("real/f"); !found.Same(direct) || found.Same(NewFile(name, "")) {
		t.Error("files are not compared by identity")
	}
}

func TestErrorsNameDisguisedCharacters(t *testing.T) {
	for _, test := range []struct{ line, message, want string }{
		{"a\u200Bb", "bad", "this line holds U+200B, a zero-width space"},
		{"a \u201Cb\u201D", "bad", "this line holds U+201C, a typographic quotation mark"},
		{"add\u0456", "bad", "this line holds U+0456, a Cyrillic letter"},
		{"caf\xE9", "bad", "this line holds 0xE9, a byte that is not UTF-8"},
		{"a", "no file '\u2013cse'", "the message above holds U+2013, a dash that is not '-'"},
		{"\u00A0", Unexpected("\u00A0"), ""},
		{"café \"да\"", "a \u2014 b", ""},
		{"a //\u00A0b", "bad", ""},
	} {
		_, got, _ := strings.Cut(Errorf(NewFile("f", test.line).Position(0), "%s", test.message).Render(false), "note: ")
		if got = strings.TrimSpace(got); got != test.want {
			t.Errorf("%q: got %q, want %q", test.line, got, test.want)
		}
	}
}

func TestDiagnosticsFlattensJoinedErrors(t *testing.T) {
	var got []string
	for _, d := range Diagnostics(errors.Join(errors.New("a"), errors.Join(Warningf(Position{}, "b")))) {
		got = append(got, d.Error())
	}
	if diff := cmp.Diff([]string{"error: a", "warning: b"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSuggest(t *testing.T) {
	names := []string{"arith.subi", "arith.addi", "arith.addf", "cse"}
	for name, want := range map[string]string{
		"arith.adi": "; did you mean 'arith.addi'?",
		"arith.add": "; did you mean 'arith.addf'?",
		"ces":       "; did you mean 'cse'?",
		"inline":    "",
	} {
		if got := Suggest(name, slices.Values(names)); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", name, got, want)
		}
	}
}
