package report

import (
	"cmp"
	"encoding/json"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Refuted is the code of a diagnostic that shows a rule or a rewrite to be wrong.
const Refuted = "refuted"

// A Log gathers diagnostics, to be written as SARIF 2.1.0. The zero Log is
// empty, goroutines may share one, and a nil one drops what it is given.
type Log struct {
	mu      sync.Mutex
	results []result
}

// The parts of SARIF that are used, under the names that it gives them.
type (
	sarifLog struct {
		Schema  string `json:"$schema"`
		Version string `json:"version"`
		Runs    []run  `json:"runs"`
	}
	run struct {
		Tool struct {
			Driver toolComponent `json:"driver"`
		} `json:"tool"`
		ColumnKind string   `json:"columnKind"`
		Results    []result `json:"results"`
	}
	toolComponent struct {
		Name    string                `json:"name"`
		Version string                `json:"version"`
		Rules   []reportingDescriptor `json:"rules"`
	}
	reportingDescriptor struct {
		ID               string  `json:"id"`
		ShortDescription message `json:"shortDescription"`
	}
	result struct {
		RuleID           string     `json:"ruleId"`
		Level            string     `json:"level"`
		Message          message    `json:"message"`
		Locations        []location `json:"locations,omitempty"`
		RelatedLocations []location `json:"relatedLocations,omitempty"`

		at source.Position
	}
	message struct {
		Text string `json:"text"`
	}
	location struct {
		ID               int              `json:"id,omitzero"`
		PhysicalLocation physicalLocation `json:"physicalLocation,omitzero"`
		Message          message          `json:"message,omitzero"`
	}
	physicalLocation struct {
		ArtifactLocation struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region region `json:"region,omitzero"`
	}
	region struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitzero"`
		EndLine     int `json:"endLine,omitzero"`
		EndColumn   int `json:"endColumn,omitzero"`
	}
)

// Add adds a diagnostic with its notes. One that has no code is filed under its severity.
func (l *Log) Add(d *source.Diagnostic) {
	if l == nil {
		return
	}
	level := [...]string{source.Error: "error", source.Warning: "warning", source.Remark: "note", source.Note: "note"}[d.Severity]
	r := result{RuleID: cmp.Or(d.Code, d.Severity.String()), Level: level, Message: messageOf(d.Message), at: d.Pos}
	if d.Pos.Name != "" {
		r.Locations = []location{{PhysicalLocation: locate(d.Pos)}}
	}
	var addNotes func(*source.Diagnostic)
	addNotes = func(of *source.Diagnostic) {
		for _, note := range of.Notes {
			r.RelatedLocations = append(r.RelatedLocations, location{len(r.RelatedLocations) + 1, locate(note.Pos), messageOf(note.Message)})
			addNotes(note)
		}
	}
	addNotes(d)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.results = append(l.results, r)
}

// messageOf keeps text from being read as a placeholder, {0}, or as a link, [text](target).
func messageOf(text string) message {
	return message{strings.NewReplacer("{", "{{", "}", "}}", "](", `\](`).Replace(text)}
}

func locate(p source.Position) (l physicalLocation) {
	if p.Name == "" {
		return l
	}
	if l.ArtifactLocation.URI = uriOf(p.Name); p.Line > 0 && (p.File == nil || !p.File.IsBytecode()) {
		l.Region = region{StartLine: p.Line, StartColumn: columnOf(p)}
		if end := p.End(); p.Length > 0 {
			l.Region.EndLine, l.Region.EndColumn = end.Line, columnOf(end)
		}
	}
	return l
}

// uriOf names a file from the working directory if it is in there, as services that know a repository expect.
func uriOf(path string) string {
	if dir, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(relative) {
			path = relative
		}
	}
	uri := url.URL{Path: strings.TrimPrefix(filepath.ToSlash(path), "./")}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}

// columnOf counts in UTF-16, where p counts bytes.
func columnOf(p source.Position) int {
	if p.File != nil && p.Column > 0 {
		if line, ok := p.File.Line(p.Line); ok && p.Column-1 <= len(line) {
			column := 1
			for _, r := range line[:p.Column-1] {
				column += utf16.RuneLen(r)
			}
			return column
		}
	}
	return max(p.Column, 0)
}

// Write writes the log, with its results in the order of their places.
func (l *Log) Write(w io.Writer, version string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := run{ColumnKind: "utf16CodeUnits", Results: append([]result{}, l.results...)}
	slices.SortStableFunc(r.Results, func(a, b result) int {
		return cmp.Or(cmp.Compare(a.at.Name, b.at.Name), a.at.Line-b.at.Line, a.at.Column-b.at.Column, cmp.Compare(a.Message.Text, b.Message.Text))
	})
	r.Tool.Driver = toolComponent{Name: "pdl-opt", Version: version, Rules: []reportingDescriptor{
		{source.Error.String(), message{"The run cannot go on, or its result is invalid."}},
		{source.Warning.String(), message{"A warning that is no finding of lint."}},
		{source.Remark.String(), message{"An explanation or other remark."}},
		{Refuted, message{"A rule or a rewrite changes what a program computes."}},
	}}
	for name, meaning := range source.Lints() {
		r.Tool.Driver.Rules = append(r.Tool.Driver.Rules, reportingDescriptor{string(name), message{meaning}})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	const schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	return encoder.Encode(sarifLog{schema, "2.1.0", []run{r}})
}
