package friend

// An Arena is the memory of the ops that an ir.Rewriter makes: a T, which only ir can name.
type Arena[T any, P recycler[T]] struct{ slabs T }

type recycler[T any] interface {
	*T
	Recycle()
}

func (a *Arena[T, P]) recycle() { P(&a.slabs).Recycle() }

// SlabsOf returns what an arena allocates from.
func SlabsOf[T any, P recycler[T]](a *Arena[T, P]) *T { return &a.slabs }

// Recycle lets a rewriter use again the memory of all the ops that it has made.
// Nothing may refer to them or their values afterwards.
func Recycle(rewriter interface{ recycle() }) { rewriter.recycle() }
