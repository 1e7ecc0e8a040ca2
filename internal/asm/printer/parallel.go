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

// block writes the ops from first up to end.
func (w *writer) block(first, end *ir.Operation) {
	inBatches(w, first, end, func(op *ir.Operation) *ir.Operation { return batchEnd(op, end) }, (*writer).lines)
}

// inBatches writes the items from first up to end; next gives the end of a batch. Once values
// and aliases have their names, writing changes nothing, so helpers can take a batch each.
func inBatches[Item comparable](w *writer, first, end Item, next func(Item) Item, write func(w *writer, from, to Item)) {
	if !w.threads || next(first) == end {
		write(w, first, end)
		return
	}
	for len(w.helpers) < runtime.GOMAXPROCS(0) {
		w.helpers = append(w.helpers, new(writer))
	}
	alone := w.job
	alone.threads = false
	for first != end {
		bounds := []Item{first}
		for _, helper := range w.helpers {
			helper.reset(alone, helper.Buffer[:0])
			helper.AliasOf, helper.Spellings, helper.MaxSize = w.AliasOf, w.Spellings, w.MaxSize
			first = next(first)
			bounds = append(bounds, first)
		}
		parallel.For(len(w.helpers), len(w.helpers), func(_, i int) { write(w.helpers[i], bounds[i], bounds[i+1]) })

		w.threads = false // the helpers are in use
		for i := range len(bounds) - 1 {
			if helper := w.helpers[i]; helper.dependent || helper.Abridged {
				write(w, bounds[i], bounds[i+1])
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
