package printer

import (
	"runtime"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A batch is about so many ops, guessing regionSize for an op with regions.
const (
	batchSize  = 4096
	regionSize = 64
	lineSize   = 96 // bytes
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
		w.helpers = append(w.helpers, &writer{Speller: asm.Speller{Buffer: make([]byte, 0, batchSize*lineSize)}})
	}
	alone := w.job
	alone.threads = false
	bounds := batchBounds(first, end, next)
	aliasOf, spellings, maxSize := w.AliasOf, w.Spellings, w.MaxSize
	w.threads = false // the helpers are in use
	parallel.InOrder(len(w.helpers), len(bounds)-1, func(h, i int) {
		helper := w.helpers[h]
		helper.reset(alone, helper.Buffer[:0])
		helper.AliasOf, helper.Spellings, helper.MaxSize = aliasOf, spellings, maxSize
		write(helper, bounds[i], bounds[i+1])
	}, func(h, i int) {
		if helper := w.helpers[h]; helper.dependent || helper.Abridged {
			write(w, bounds[i], bounds[i+1])
		} else {
			w.take(helper.Buffer)
		}
	})
	w.threads = true
}

// block goes through the ops from first up to end. Helpers do that for a batch
// each, and f visits what they have met, in order.
func (f *aliasFinder) block(first, end *ir.Operation) {
	next := func(op *ir.Operation) *ir.Operation { return batchEnd(op, end) }
	if !f.threads || next(first) == end {
		f.operations(first, end)
		return
	}
	alone := f.job
	alone.threads = false
	bounds, helpers := batchBounds(first, end, next), make([]*aliasFinder, runtime.GOMAXPROCS(0))
	parallel.InOrder(len(helpers), len(bounds)-1, func(h, i int) {
		if helpers[h] == nil {
			helpers[h] = newAliasFinder(alone, nil)
		}
		helpers[h].met = helpers[h].met[:0]
		helpers[h].operations(bounds[i], bounds[i+1])
	}, func(h, _ int) {
		for _, m := range helpers[h].met {
			if f.deferring = m.deferring; m.skipped {
				f.skip(m.entity)
			} else {
				f.visit(m.entity)
			}
		}
	})
	f.deferring = false
}

func batchBounds[Item comparable](first, end Item, next func(Item) Item) []Item {
	bounds := []Item{first}
	for first != end {
		first = next(first)
		bounds = append(bounds, first)
	}
	return bounds
}

// isLong reports whether an entry block of op is more than one batch.
func isLong(op *ir.Operation) bool {
	return slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool { return r.Entry() != nil && batchEnd(r.Entry().First(), nil) != nil })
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
		w.out.write(text)
	}
}
