package passes

import (
	"context"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/ir"
)

// reconcileCasts bypasses each chain of casts that ends in the types it starts
// with, and erases the casts that only other casts use.
func reconcileCasts(_ context.Context, root *ir.Operation, _ *Env) error {
	casts := opsNamed(root, []string{builtin.UnrealizedCast})
	for _, cast := range slices.Backward(casts) {
		for i, v := range uncastInputs(cast, len(casts)) {
			cast.Result(i).ReplaceAllUsesWith(v)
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
	return nil
}

// uncastInputs returns the nearest values up a chain of casts that have the
// types of its end, or nil. A chain longer than limit is a cycle.
func uncastInputs(end *ir.Operation, limit int) []*ir.Value {
	want, cast := ir.TypesOf(end.Results()), end
	for range limit {
		inputs := cast.Operands()
		if slices.Equal(ir.TypesOf(inputs), want) {
			if slices.ContainsFunc(inputs, func(v *ir.Value) bool { return v.DefiningOp() == end }) {
				return nil
			}
			return inputs
		}
		if len(inputs) == 0 {
			return nil
		}
		if cast = inputs[0].DefinedBy(builtin.UnrealizedCast); cast == nil || !slices.Equal(cast.Results(), inputs) {
			return nil
		}
	}
	return nil
}
