package opt

import (
	"context"
	"io"

	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/prove"
)

// Proving says how rewrites are judged, by Prove and by Validate.
type Proving struct {
	prove.Options          // less the lowering, which comes from Meanings
	Meanings      []string // files of patterns that lower users' ops
}

// load returns the job's patterns, and the options with which to judge them.
func (j *Job) load(options load.Options) (*library.Library, prove.Options, error) {
	proving := j.Proving.Options
	patterns, lowering, err := library.LoadWithMeanings(j.Context, options, j.GoPatterns, j.Proving.Meanings)
	proving.Lowering = lowering
	return patterns, proving, err
}

// Prove loads the patterns, writes a verdict on each to out, and returns those that refute.
func (j *Job) Prove(ctx context.Context, out io.Writer) (refuted []prove.Verdict, err error) {
	r := j.newReporter(nil)
	patterns, options, err := j.load(j.loadOptions(r))
	if err != nil {
		r.fail(err)
		return nil, r.verdict()
	}
	selection, err := patterns.Select(j.Passes.Rewriting.Filter)
	if err != nil {
		return nil, err
	}
	for verdict, err := range prove.Library(ctx, selection, options, j.Threads) {
		if err == nil {
			_, err = io.WriteString(out, verdict.String())
		}
		if err != nil {
			return nil, err
		}
		if verdict.Kind == prove.Refuted {
			refuted = append(refuted, verdict)
			j.Observe.Log.Add(verdict.Refutation())
		}
	}
	return refuted, r.verdict()
}
