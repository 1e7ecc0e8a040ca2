package printer

import (
	"runtime"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A batch is about so many ops, guessing regionSize for an op with regions.
const (
	batchSize  = 4096
	regionSize = 64
)

// block writes the ops from first up to end. Once values and aliases have their
// names, writing changes nothing, so helpers can take a batch of ops each.
func (w *writer) block(first, end *ir.Operation) {
	if !w.threads || batchEnd(first, end) == end {
		w.lines(first, end)
		return
	}
	for len(w.helpers) < runtime.GOMAXPROCS(0) {
		w.helpers = append(w.helpers, new(writer))
	}
	alone := w.job
	alone.threads = false
	for first != end {
		bounds := []*ir.Operation{first}
		for _, helper := range w.helpers {
			helper.reset(alone, helper.Buffer[:0])
			helper.AliasOf, helper.Spellings, helper.MaxSize = w.AliasOf, w.Spellings, w.MaxSize
			first = batchEnd(first, end)
			bounds = append(bounds, first)
		}
		parallel.For(len(w.helpers), len(w.helpers), func(_, i int) { w.helpers[i].lines(bounds[i], bounds[i+1]) })

		w.threads = false // the helpers are in use
		for i := range len(bounds) - 1 {
			if helper := w.helpers[i]; helper.dependent || helper.Abridged {
				w.lines(bounds[i], bounds[i+1])
			} else {
				w.take(helper.Buffer)
			}
		}
		w.threads = true
	}
}

func batchEnd(op, end *ir.Operation) *ir.Operation {
	for size := 0; op != end && size < batchSize; op = op.Next() {
		size += 1 + regionSize*len(op.Regions())
	}
	return op
}

// take writes text without copying it, if the output is a stream.
func (w *writer) take(text []byte) {
	if w.flush(); w.out == nil {
		w.Buffer = append(w.Buffer, text...)
	} else if w.err == nil {
		_, w.err = w.out.Write(text)
	}
}
