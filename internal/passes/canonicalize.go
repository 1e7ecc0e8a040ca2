package passes

import (
	"context"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/ir"
)

func canonicalize(options *OptionSet) runner {
	r := DefaultRewriting()
	r.Config.TopDown, r.Config.Simplify = true, driver.Normal
	r.declareShared(options)
	options.limit(&r.Config.MaxRewrites, "max-num-rewrites", "Rewrites in one iteration")
	var mustConverge bool
	options.bool(&mustConverge, "test-convergence", "Fail if the iterations run out")

	patterns := sync.OnceValue(func() *driver.Patterns {
		return driver.NewPatterns(driver.Sources{Canonical: true, Keep: func(name string) bool {
			// MLIR knows a pattern by the full name of its C++ class.
			return r.Filter.Keeps(func(label string) bool { return label == name || strings.HasSuffix(label, "::"+name) })
		}})
	})
	return func(ctx context.Context, op *ir.Operation, env *Env) error {
		result, err := env.newDriver(op.Context(), patterns(), r.Config).Apply(ctx, op)
		if err == nil && result.Unfinished != nil && mustConverge {
			return result.Unfinished
		}
		env.Monitor.Unfinished(result)
		return err
	}
}
