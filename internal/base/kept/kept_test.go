package kept

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAppendTokens(t *testing.T) {
	for text, want := range map[string]string{
		"< a , b >":    "<a,b>",
		"<a b>":        "<a b>",
		"<4 x i32>":    "<4xi32>",
		`< "a \" b" >`: `<"a \" b">`,
	} {
		if got := string(AppendTokens(nil, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestPiecesSkipWhatTheBodySpells(t *testing.T) {
	text := Text{Body: "<, @f>", Refs: []Reference{{Form: AsNested, Offset: 1}, {Form: InBody, Offset: 3}}}
	var got []string
	for piece := range Pieces(&text) {
		got = append(got, piece)
	}
	if diff := cmp.Diff([]string{"<", ", @f>"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
