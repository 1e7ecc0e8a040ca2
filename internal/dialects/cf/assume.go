package cf

import (
	"iter"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Assume gives a constant to each user of a condition that is known to see it
// true, or false, and reports whether any was. All such users are among ops.
// It creates each constant once, at loc.
func Assume(r *ir.Rewriter, condition *ir.Value, loc ir.Location, ops iter.Seq[*ir.Operation], sees func(user *ir.Operation) (truth, known bool)) bool {
	var yes, no *ir.Value
	for _, use := range usesAmong(condition, ops) {
		truth, known := sees(use.Owner())
		if !known {
			continue
		}
		constant := &no
		if truth {
			constant = &yes
		}
		if *constant == nil {
			*constant = arith.NewConstant(r, loc, r.Context().BoolAttr(truth))
		}
		r.Modify(use.Owner(), func() { use.Set(*constant) })
	}
	return yes != nil || no != nil
}

// usesAmong returns the uses of v by ops, in their order among all its uses, or
// else all its uses if those are fewer than the ops. So it is quick if either are few.
func usesAmong(v *ir.Value, ops iter.Seq[*ir.Operation]) (uses []*ir.Use) {
	seen, checkpoint := 0, 8
	for op := range ops {
		for i := range op.NumOperands() {
			if op.Operand(i) == v {
				uses = append(uses, op.Use(i))
			}
		}
		if seen++; seen == checkpoint {
			if checkpoint *= 2; !hasUses(v, checkpoint) {
				return slices.Collect(v.Uses())
			}
		}
	}
	return inListOrder(uses)
}

func hasUses(v *ir.Value, atLeast int) bool {
	for range v.Uses() {
		if atLeast--; atLeast == 0 {
			return true
		}
	}
	return false
}

// inListOrder orders some uses of one value, in time that grows with the gaps
// between them and not with the whole list: from each it walks on to the next.
func inListOrder(uses []*ir.Use) []*ir.Use {
	if len(uses) < 2 {
		return uses
	}
	type walk struct{ from, at *ir.Use }
	walks := make([]walk, len(uses))
	before := make(map[*ir.Use]*ir.Use, len(uses))
	for i, use := range uses {
		walks[i], before[use] = walk{use, use}, nil
	}
	for len(walks) > 1 { // the walk from the last never arrives
		going := walks[:0]
		for _, w := range walks {
			if w.at != nil {
				w.at = w.at.Next()
			}
			if _, arrived := before[w.at]; arrived {
				before[w.at] = w.from
			} else {
				going = append(going, w)
			}
		}
		walks = going
	}
	for i, use := len(uses)-1, walks[0].from; use != nil; i, use = i-1, before[use] {
		uses[i] = use
	}
	return uses
}
