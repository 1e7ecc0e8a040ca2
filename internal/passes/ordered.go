package passes

import (
	"io"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// withOrderedOutput shares n tasks among workers, and yet passes on their output and
// warnings as if they had run one after another.
func withOrderedOutput(out Output, workers, n int, run func(i int, out Output)) {
	if workers <= 1 {
		for i := range n {
			run(i, out)
		}
		return
	}
	logs := make([]log, n)
	parallel.For(workers, n, func(_, i int) { run(i, logs[i].deferring(out)) })
	for _, emit := range slices.Concat(logs...) {
		emit()
	}
}

// A log is the output that a task has put off.
type log []func()

// deferring returns an output that adds to l what is meant for out.
func (l *log) deferring(out Output) Output {
	return Output{
		Out:  deferredWriter{l, out.Out},
		Err:  deferredWriter{l, out.Err},
		Warn: func(d *ir.Diagnostic) { *l = append(*l, func() { out.Warn(d) }) },
	}
}

type deferredWriter struct {
	log *log
	to  io.Writer
}

func (w deferredWriter) Write(p []byte) (int, error) {
	text := slices.Clone(p)
	*w.log = append(*w.log, func() { w.to.Write(text) })
	return len(p), nil
}
