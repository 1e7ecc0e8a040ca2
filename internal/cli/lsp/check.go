package lsp

import (
	"iter"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A view is a document as it was loaded. Asking it may load more, so a request holds its lock.
type view struct {
	sync.Mutex
	analysis *analysis
	index    *xref.Index
	files    overlay
	records  *ods.Loader // nil if nothing could be loaded
	natives  []string    // the names of those that patterns may call

	builtinOps map[string][]*tablegen.Record // by dialect
	texts      map[*source.File]*text
}

func newView(a *analysis) *view {
	return &view{
		analysis: a, index: xref.New(a.doc.path), files: a.filesOf(a.doc),
		builtinOps: map[string][]*tablegen.Record{}, texts: map[*source.File]*text{},
	}
}

// check is the first stage. It loads the document as its first invocation does, with lint.
func (a *analysis) check(report func(*source.Diagnostic)) {
	if a.doc.isArchive() {
		return
	}
	var warnings []*source.Diagnostic
	a.invocations, warnings = a.findInvocations()
	reportAll(report, warnings)
	job, input, err := a.invocations[0].job()
	if err != nil {
		reportAll(report, source.Diagnostics(err))
		return
	}
	if job.Expect != nil { // its errors may be meant, which only the run can tell
		report = func(*source.Diagnostic) {}
	}
	// The loaders keep this function, and what they find for a later request is of no use.
	isOver := false
	defer func() { isOver = true }()
	warn := func(d *source.Diagnostic) {
		if !isOver {
			report(d)
		}
	}

	v, options := a.view, job.Load
	options.Index, options.Warn, options.Lint, v.files = v.index, warn, true, a.invocations[0].files
	isPayload := a.isPayload(job, input)
	if isPayload {
		options.Input = a.doc.text().File
	}
	result, err := load.Load(job.Context, options)
	v.records = result.Records
	for name := range result.Natives.Constraints {
		v.natives = append(v.natives, name)
	}
	for name := range result.Natives.Rewrites {
		v.natives = append(v.natives, name)
	}
	if err == nil && !isPayload && a.ctx.Err() == nil {
		if !options.PrintOnly {
			_, err = library.Compile(result, nil)
		}
		reportAll(report, lint.Review(result.Sets...))
	}
	reportAll(report, source.Diagnostics(err))
	if v.records != nil {
		reportAll(report, v.records.Gaps(a.doc.path))
	}
	if isPayload {
		job.Parser.Index, job.Parser.Lint = v.index, warn
		for set := range readChunks(job, options.Input, report) {
			reportAll(report, lint.Review(set))
		}
	}
}

// isPayload reports whether the document is the input of a job, and none of the files that it loads.
func (a *analysis) isPayload(job *opt.Job, input string) bool {
	return input == a.doc.path && !slices.Contains(loaded(job.Load), input)
}

// readChunks parses and verifies each chunk of an input, and yields the patterns that it holds.
func readChunks(job *opt.Job, input *source.File, report func(*source.Diagnostic)) iter.Seq[*rule.Set] {
	return func(yield func(*rule.Set) bool) {
		chunks, nearMisses := input.Split(job.SplitMarker)
		reportAll(report, nearMisses)
		p := parser.New(job.Context, job.Parser)
		for _, chunk := range chunks {
			set, err := readChunk(p, input, chunk)
			if reportAll(report, source.Diagnostics(err)); job.Parser.Cancel.Requested() || err == nil && !yield(set) {
				return
			}
		}
	}
}

func readChunk(p *parser.Parser, input *source.File, chunk source.Chunk) (_ *rule.Set, err error) {
	defer source.CatchFatal(&err)
	var op *ir.Operation
	if op, _, err = p.ParseRange(input, chunk.Start, chunk.End); err == nil {
		err = verify.Op(op)
	}
	if err != nil {
		return nil, err
	}
	return rule.Read(op, rule.Notes{})
}

func reportAll(report func(*source.Diagnostic), all []*source.Diagnostic) {
	for _, d := range all {
		report(d)
	}
}
