package passes

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/ir"
)

// reconcileCasts bypasses each chain of casts that ends in the types it starts
// with, and erases the casts that only other casts use.
func reconcileCasts(root *ir.Operation) {
	casts := opsNamed(root, []string{builtin.UnrealizedCast})
	origins := findOrigins(casts)
	for _, cast := range slices.Backward(casts) {
		if origin := origins[cast]; origin != nil && !slices.ContainsFunc(origin.Operands(), func(v *ir.Value) bool { return v.DefiningOp() == cast }) {
			for i, v := range origin.Operands() {
				cast.Result(i).ReplaceAllUsesWith(v)
			}
		}
	}

	var needed []*ir.Operation
	for _, cast := range casts {
		for user := range cast.Users() {
			if !user.Is(builtin.UnrealizedCast) {
				needed = append(needed, cast)
				break
			}
		}
	}
	live := map[*ir.Operation]bool{}
	for i := 0; i < len(needed); i++ {
		if cast := needed[i]; !live[cast] {
			live[cast] = true
			for _, v := range cast.Operands() {
				if producer := v.DefinedBy(builtin.UnrealizedCast); producer != nil {
					needed = append(needed, producer)
				}
			}
		}
	}
	r := ir.NewRewriter(root.Context())
	for _, cast := range casts {
		if !live[cast] {
			r.Erase(cast)
		}
	}
}

// findOrigins maps each cast to the nearest one up its chain, itself included,
// whose inputs have the types of its results. Chains form trees, so one walk down
// each finds them all. In a graph a chain may be a cycle, which is walked round twice.
func findOrigins(casts []*ir.Operation) map[*ir.Operation]*ir.Operation {
	above, below := map[*ir.Operation]*ir.Operation{}, map[*ir.Operation][]*ir.Operation{}
	for _, cast := range casts {
		if inputs := cast.Operands(); len(inputs) > 0 {
			if producer := inputs[0].DefinedBy(builtin.UnrealizedCast); producer != nil && slices.Equal(producer.Results(), inputs) {
				above[cast], below[producer] = producer, append(below[producer], cast)
			}
		}
	}

	origins, visits := map[*ir.Operation]*ir.Operation{}, map[*ir.Operation]int{}
	nearest := map[ir.Type]*ir.Operation{} // by the types of their inputs
	var descend func(cast *ir.Operation)
	descend = func(cast *ir.Operation) {
		if visits[cast]++; visits[cast] > 2 {
			return
		}
		c := cast.Context()
		from, to := c.TupleType(ir.TypesOf(cast.Operands())...), c.TupleType(ir.TypesOf(cast.Results())...)
		hidden := nearest[from]
		if nearest[from] = cast; origins[cast] == nil {
			origins[cast] = nearest[to]
		}
		for _, next := range below[cast] {
			descend(next)
		}
		nearest[from] = hidden
	}
	for _, cast := range casts {
		top := cast
		for climbed := map[*ir.Operation]bool{}; visits[top] == 0 && above[top] != nil && !climbed[top]; top = above[top] {
			climbed[top] = true
		}
		if visits[top] == 0 {
			descend(top)
		}
	}
	return origins
}
