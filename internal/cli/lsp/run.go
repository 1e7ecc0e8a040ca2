package lsp

import (
	"errors"
	"io"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// A run is what one invocation has done in the document. It keeps none of the IR.
type run struct {
	invocation
	ops  []opNote
	hits map[int]int // by the offsets of patterns
}

// An opNote is what became of an op.
type opNote struct {
	at xref.Span // from its name to its end
	*explain.Annotation
}

// run is the second stage. It does the job of each invocation, and discards the output.
func (a *analysis) run(report func(*source.Diagnostic)) {
	for _, v := range a.invocations {
		job, path, err := v.job()
		// Where there is no RUN line, only a PDL test has anything to run.
		if err != nil || a.ctx.Err() != nil || v.at.File == nil && (path == "" || !strings.Contains(a.doc.raw, "@patterns")) {
			continue
		}
		input := source.NewFile("<stdin>", "")
		if path == "" && job.Expect == nil {
			continue
		} else if path != "" {
			if input, err = (source.Finder{FS: v.files}).Open(path); err != nil {
				report(source.Warningf(v.at, "this RUN line is ignored: %s", source.Diagnostics(err)[0].Message))
				continue
			}
		}

		job.Proving.Meanings, job.Load.Index = nil, xref.New(a.doc.path) // so that it need hold no patterns
		var annotations explain.Annotations
		var stderr strings.Builder
		job.Observe.Annotations, job.Parser.Index, job.Stderr = &annotations, xref.New(input.Name()), &stderr
		if job.Hear = report; v.mustFail {
			job.Hear = func(*source.Diagnostic) {}
		}
		if job.Load.PrintOnly {
			err = job.Emit("pdl", io.Discard)
		} else {
			err = job.Run(a.ctx, input, io.Discard)
		}
		switch {
		case a.ctx.Err() != nil:
			return
		case errors.Is(err, opt.ErrCrashed):
			a.log.Printf("%s: %s", a.doc.path, &stderr)
		case err != nil && !errors.Is(err, opt.ErrReported) && !v.mustFail:
			report(source.Warningf(v.at, "this RUN line is ignored: %s", source.Diagnostics(err)[0].Message))
		}
		if path != "" && path != "/dev/null" {
			a.runs = append(a.runs, a.newRun(v, &annotations, job.Parser.Index))
		}
	}
}

func (a *analysis) newRun(v invocation, annotations *explain.Annotations, index *xref.Index) *run {
	r := &run{invocation: v, hits: map[int]int{}}
	for op, annotation := range annotations.Ops {
		if at, wasParsed := index.Ops[op]; wasParsed && index.Root == a.doc.path {
			r.ops = append(r.ops, opNote{at, annotation})
		}
	}
	annotations.Stats.Hits(func(_ string, at source.Position, hits int) {
		if span, ok := a.inDocument(at, v.files); ok {
			r.hits[span.Start] += hits
		}
	})
	return r
}
