package passes

import (
	"io"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// workers returns how many goroutines should share n tasks.
func (env *Env) workers(n int) int {
	if env.Observe != nil {
		return 1
	}
	return max(1, min(env.Threads, n))
}

// inOrder runs n tasks, in parallel if env allows, and yet passes on their
// output and warnings as if they had run one after another.
func inOrder(env *Env, n int, task func(i int, env Env)) {
	workers := env.workers(n)
	if workers == 1 {
		for i := range n {
			task(i, *env)
		}
		return
	}
	logs := make([]log, n)
	parallel.For(workers, n, func(_, i int) {
		own := *env
		own.Threads, own.Compiler = 1, nil
		own.Out, own.Err = laterWriter{&logs[i], env.Out}, laterWriter{&logs[i], env.Err}
		own.Warn = func(d *ir.Diagnostic) { logs[i] = append(logs[i], func() { env.warn(d) }) }
		task(i, own)
	})
	for _, emit := range slices.Concat(logs...) {
		emit()
	}
}

// A log is the output that a task has put off.
type log []func()

type laterWriter struct {
	log *log
	to  io.Writer
}

func (w laterWriter) Write(p []byte) (int, error) {
	text := slices.Clone(p)
	*w.log = append(*w.log, func() { w.to.Write(text) })
	return len(p), nil
}
