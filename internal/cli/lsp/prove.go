package lsp

import (
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/prove"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

const (
	proofLimit = 10 * time.Second // for each pattern
	proofNews  = time.Second      // between the reports on a file that takes long
)

// A verdict is what the prover has found of a pattern in the document. It keeps no IR.
type verdict struct {
	offset int
	kind   prove.Kind
	detail string
	inputs string // and all the values, of a counterexample
}

// prove is the third stage. It judges the document's patterns, as "pdl-opt prove" does with no solver.
func (a *analysis) prove(report func(*source.Diagnostic)) {
	if !a.holdsPatterns() {
		return
	}
	select {
	case a.prover <- struct{}{}:
		defer func() { <-a.prover }()
	case <-a.ctx.Done():
		return
	}

	// The best command to go by is one that gives the document's ops a meaning.
	job, input, _ := a.invocations[0].job()
	files := a.invocations[0].files
	for _, v := range a.invocations[1:] {
		if other, path, _ := v.job(); other != nil && job != nil && len(other.Proving.Meanings) > len(job.Proving.Meanings) {
			job, input, files = other, path, v.files
		}
	}
	if job == nil {
		return
	}
	options, told := job.Proving.Options, time.Now()
	options.TimeLimit = proofLimit
	for patterns := range a.libraries(job, input, &options) {
		for _, p := range patterns.Patterns().All() {
			at, ok := a.inDocument(p.Location().Position(), files)
			if !ok {
				continue
			}
			found, err := prove.Pattern(a.ctx, patterns, p, options)
			if a.ctx.Err() != nil {
				return
			} else if err != nil {
				found.Kind, found.Detail = prove.Skipped, err.Error()
			}
			if a.record(at, found, report); time.Since(told) > proofNews {
				a.publish()
				a.refresh("codeLens", a.client.Capabilities.Workspace.CodeLens)
				told = time.Now()
			}
		}
	}
}

func (a *analysis) holdsPatterns() bool {
	a.view.Lock()
	defer a.view.Unlock()
	return slices.ContainsFunc(a.view.index.Symbols, func(s *xref.Symbol) bool { return s.Kind == xref.Pattern && s.At.File.Name() == a.doc.path })
}

// libraries yields what a job loads, or if the document is its input, the patterns of each chunk.
// It gives options their lowering. Errors are for the earlier stages to report.
func (a *analysis) libraries(job *opt.Job, input string, options *prove.Options) iter.Seq[*library.Library] {
	return func(yield func(*library.Library) bool) {
		ignore := func(*source.Diagnostic) {}
		job.Load.PrintOnly, job.Load.SkipUnsupported = false, true
		if job.Load.Warn = ignore; a.isPayload(job, input) {
			job.Load.Input, job.Load.Patterns, job.Load.Natives = a.doc.text().File, nil, std.With(job.Load.Natives)
		}
		patterns, lowering, err := library.LoadWithMeanings(job.Context, job.Load, nil, job.Proving.Meanings)
		if options.Lowering = lowering; err != nil {
			return
		}
		if job.Load.Input == nil {
			yield(patterns)
			return
		}
		for set := range readChunks(job, job.Load.Input, ignore) {
			if held, err := patterns.ForTest(set); err == nil && len(set.Rules) > 0 && !yield(held) {
				return
			}
		}
	}
}

func (a *analysis) record(at xref.Span, found prove.Verdict, report func(*source.Diagnostic)) {
	v := verdict{offset: at.Start, kind: found.Kind, detail: found.Detail}
	if found.Counterexample != nil {
		v.inputs = strings.TrimRight(found.Counterexample.String(), "\n")
		refutation := found.Refutation()
		refutation.Severity = source.Warning // the rule still runs
		report(refutation)
	}
	a.state.Lock()
	defer a.state.Unlock()
	a.verdicts = append(a.verdicts, v)
}
