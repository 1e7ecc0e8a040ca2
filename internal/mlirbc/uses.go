package mlirbc

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The order of a value's uses shows in the results of rewrites. Reading puts the
// last use in the file first, and a file says how any other order differs from that.

// A useOrder is the order of the uses of one result or argument, as a file has it.
type useOrder struct {
	index int // of the value
	// places has the place of each use in the list, from the last in the file to the
	// first. Or it has pairs, for only the uses that move: the place, then which use.
	places []uint64
	pairs  bool
	source cursor
}

// readUseOrders reads the orders of some among the values of an op or a block.
func readUseOrders(c *cursor, values int) []useOrder {
	count := 1
	if values > 1 {
		count = c.count()
	}
	var orders []useOrder
	for range count {
		var index uint64
		if values > 1 {
			index = c.uint()
		}
		if index >= uint64(values) {
			c.failf("an order of uses is for value %d of %d", index, values)
		}
		size, pairs := c.flagged()
		order := useOrder{int(index), make([]uint64, c.roomFor(size)), pairs, *c}
		for i := range order.places {
			order.places[i] = c.uint()
		}
		orders = append(orders, order)
	}
	return orders
}

// order keeps the order of v until all its uses are read.
func (r *reader) order(v *ir.Value, order useOrder) {
	if r.orders == nil {
		r.orders = map[*ir.Value]useOrder{}
	}
	r.orders[v] = order
}

func (r *reader) applyUseOrders() {
	inFile := func(a, b *ir.Value) int { return cmp.Compare(r.orders[a].source.at, r.orders[b].source.at) }
	for _, v := range slices.SortedFunc(maps.Keys(r.orders), inFile) {
		order, uses := r.orders[v], slices.Collect(v.Uses())
		if len(uses) < 2 {
			continue
		}
		places, ok := order.permutation(uint64(len(uses)))
		if !ok {
			order.source.failf("an order of uses does not fit the %d that its value has", len(uses))
		}
		ordered, ownInverse := make([]*ir.Use, len(uses)), true
		for i, place := range places {
			ordered[place], ownInverse = uses[i], ownInverse && places[place] == uint64(i)
		}
		prependUses(v, ordered)
		if order.pairs && !ownInverse {
			miscompiles(r.text.Options.Lint, v.Location(), "it reads the uses of this value in another order than it wrote them")
		}
	}
}

// permutation returns the places of all count uses, if each has one of its own.
func (o *useOrder) permutation(count uint64) (places []uint64, ok bool) {
	places = o.places
	if o.pairs {
		places = make([]uint64, count)
		for i := range places {
			places[i] = uint64(i)
		}
		for pair := range slices.Chunk(o.places, 2) {
			if len(pair) < 2 || pair[1] >= count {
				return nil, false
			}
			places[pair[1]] = pair[0]
		}
	}
	taken := make([]bool, count)
	for _, place := range places {
		if place >= count || taken[place] {
			return nil, false
		}
		taken[place] = true
	}
	return places, len(places) == len(taken)
}

// prependUses makes uses the first of v, in that order.
func prependUses(v *ir.Value, uses []*ir.Use) {
	for _, u := range slices.Backward(uses) {
		u.Set(v)
	}
}

// shuffledUses returns, for each value whose uses are not in the order that
// reading gives, those uses in the order of the file.
func shuffledUses(root *ir.Operation) map[*ir.Value][]*ir.Use {
	var latest []*ir.Use // of each value that has several, at the value's mark
	shuffled := map[*ir.Value][]*ir.Use{}
	eachSharedUse(root, func(u *ir.Use, v *ir.Value) {
		mark := friend.MarkOf(v)
		var previous *ir.Use
		if int(*mark) < len(latest) && latest[*mark].Value() == v {
			previous, latest[*mark] = latest[*mark], u
		} else {
			*mark, latest = uint32(len(latest)), append(latest, u)
		}
		if u.Next() != previous {
			shuffled[v] = nil
		}
	})
	if len(shuffled) > 0 {
		eachSharedUse(root, func(u *ir.Use, v *ir.Value) {
			if uses, ok := shuffled[v]; ok {
				shuffled[v] = append(uses, u)
			}
		})
	}
	return shuffled
}

// eachSharedUse visits the uses of the values that have several, in the order of the file.
func eachSharedUse(root *ir.Operation, visit func(*ir.Use, *ir.Value)) {
	root.Walk(func(op *ir.Operation) bool {
		for i := range op.NumOperands() {
			if v := op.Operand(i); v != nil && !v.HasOneUse() {
				visit(op.Use(i), v)
			}
		}
		return true
	})
}

// shuffledAmong returns those of count values whose uses are shuffled.
func (w *writer) shuffledAmong(count int, value func(int) *ir.Value) (found []*ir.Value) {
	for i := 0; i < count && len(w.shuffled) > 0; i++ {
		if v := value(i); !v.HasOneUse() && w.shuffled[v] != nil {
			found = append(found, v)
		}
	}
	return found
}

// useOrders writes the orders of some among the values of an op or a block. It
// writes no pairs, since MLIR 22 reads those as the inverse of what it means by them.
func (w *writer) useOrders(shuffled []*ir.Value, values int) {
	e := &w.ops
	if values > 1 {
		e.count(len(shuffled))
	}
	for _, v := range shuffled {
		if values > 1 {
			e.count(v.Index())
		}
		uses := w.shuffled[v]
		places := make(map[*ir.Use]int, len(uses))
		for _, u := range uses {
			places[u] = 0
		}
		next := 0
		for u := range v.Uses() {
			if _, inFile := places[u]; inFile { // an op that is in no block may use v too
				places[u], next = next, next+1
			}
		}
		e.flagged(len(uses), false)
		for _, u := range slices.Backward(uses) {
			e.count(places[u])
		}
	}
}
