// Package driver applies patterns and folds to IR in the order in which MLIR's
// greedy and walk drivers do.
//
// A set of [Patterns] is immutable, and any number of goroutines may share it.
// Each makes a [Driver] of its own:
//
//	d := driver.New(c, patterns, driver.DefaultConfig())
//	result, err := d.Apply(ctx, module)
//
// The [Result] says why the run stopped. Unlike MLIR's, a run always stops:
// patterns that undo each other or grow the IR without end get an error that
// names them. An [Observer] hears of each decision.
package driver
