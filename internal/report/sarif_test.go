package report

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func TestResults(t *testing.T) {
	file := source.NewFile("my rules/a#1.pdll", "// é𝄞\r\n\t𝄞 = name;\n")
	at := func(r region) (l physicalLocation) {
		l.ArtifactLocation.URI, l.Region = "my%20rules/a%231.pdll", r
		return l
	}
	var log Log
	log.Add(source.Tie.Warningf(file.Range(strings.Index(file.Text(), "name"), 4), "dense<[0](1)> {a}").Notef(file.Position(0), "here").Notef(source.Position{}, "nowhere"))
	log.Add(source.Errorf(source.Position{}, "cannot open"))
	want := []result{
		{RuleID: "error", Level: "error", Message: message{"cannot open"}},
		{
			RuleID: "tie", Level: "warning", Message: message{`dense<[0\](1)> {{a}}`},
			Locations:        []location{{PhysicalLocation: at(region{2, 7, 2, 11})}},
			RelatedLocations: []location{{1, at(region{StartLine: 1, StartColumn: 1}), message{"here"}}, {ID: 2, Message: message{"nowhere"}}},
		},
	}

	var text bytes.Buffer
	var got sarifLog
	if err := log.Write(&text, "1"); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got.Runs[0].Results, cmpopts.IgnoreUnexported(result{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestURIs(t *testing.T) {
	dir, _ := os.Getwd()
	for path, want := range map[string]string{
		"./a.mlir":                          "a.mlir",
		"a:b.mlir":                          "./a:b.mlir",
		"<stdin>":                           "%3Cstdin%3E",
		filepath.Join(dir, "sub", "a.mlir"): "sub/a.mlir",
		"/elsewhere/100%.td":                "file:///elsewhere/100%25.td",
	} {
		if got := uriOf(path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
