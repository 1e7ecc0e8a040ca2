package source

import (
	"errors"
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

func TestReadNamesUTF16(t *testing.T) {
	_, err := Read("f", strings.NewReader("\xFF\xFEa\x00"))
	if err == nil || !strings.Contains(err.Error(), "UTF-16") {
		t.Errorf("got %v, want an error that names UTF-16", err)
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
