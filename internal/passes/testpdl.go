package passes

import (
	"context"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// TestPDL is the name of the pass that applies module @patterns to module @ir.
const TestPDL = "test-pdl-bytecode-pass"

// IsPDLTest reports whether op holds the two modules that [TestPDL] works on.
func IsPDLTest(op *ir.Operation) bool {
	return moduleNamed(op, "patterns") != nil && moduleNamed(op, "ir") != nil
}

func moduleNamed(parent *ir.Operation, name string) *ir.Operation {
	for op := range children(parent) {
		if op.Is(builtin.Module) {
			if own, _ := op.SymbolName(); own == name {
				return op
			}
		}
	}
	return nil
}

func testPDL(ctx context.Context, op *ir.Operation, env *Env) error {
	if !IsPDLTest(op) {
		return nil
	}
	set, err := rule.ReadOnThreads(env.Threads, moduleNamed(op, "patterns"), rule.Notes{})
	if err != nil {
		return err
	}
	patterns, err := env.Library.ForTest(set)
	if err != nil {
		return err
	}
	ir.NewRewriter(op.Context()).Move(set.Module, ir.InsertPoint{})
	if env.Monitor.Linting() {
		env.Monitor.Review(set)
	}
	result, err := env.Rewriting.apply(ctx, moduleNamed(op, "ir"), patterns, env)
	env.Monitor.Unfinished(result)
	return err
}
