package regionbranch

import "github.com/pdl-opt/pdl-opt/ir"

// VerifyCarried checks the values that a loop carries from one iteration to the next,
// as MLIR's LoopLikeOpInterface does. results is nil if the loop does not give them out.
func VerifyCarried(op *ir.Operation, inits, carried, yielded, results []*ir.Value) error {
	switch {
	case len(inits) != len(carried):
		return op.Errorf("different number of inits and region iter_args: %d != %d", len(inits), len(carried))
	case len(yielded) > 0 && len(yielded) != len(carried):
		return op.Errorf("different number of region iter_args and yielded values: %d != %d", len(carried), len(yielded))
	case results != nil && len(results) != len(carried):
		return op.Errorf("different number of loop results and region iter_args: %d != %d", len(results), len(carried))
	}
	mismatch := func(i int, first string, x *ir.Value, second string, y *ir.Value) error {
		return op.Errorf("%d-th %s and %d-th %s have different type: '%s' != '%s'", i, first, i, second, x.Type(), y.Type())
	}
	for i, arg := range carried {
		switch {
		case inits[i].Type() != arg.Type():
			return mismatch(i, "init", inits[i], "region iter_arg", arg)
		case len(yielded) > 0 && yielded[i].Type() != arg.Type():
			return mismatch(i, "region iter_arg", arg, "yielded value", yielded[i])
		}
	}
	for i, result := range results {
		if result.Type() != carried[i].Type() {
			return mismatch(i, "region iter_arg", carried[i], "loop result", result)
		}
	}
	return nil
}
