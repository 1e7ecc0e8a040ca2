package passes

import (
	"context"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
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
	patterns := moduleNamed(op, "patterns")
	own := *env
	if mayCallNatives(patterns) { // most tests do not, and gathering them all takes a tenth of a small run
		own.Natives = env.withTestNatives()
	}
	set, err := rule.Read(patterns, rule.Notes{})
	if err != nil {
		return err
	}
	program, err := env.compile([]*rule.Set{set}, own.Natives)
	if err != nil {
		return err
	}
	ir.NewRewriter(op.Context()).Move(patterns, ir.InsertPoint{})
	if env.Lint {
		env.review(set)
	}
	result, err := own.rewrite(ctx, moduleNamed(op, "ir"), driver.Sources{Program: (*bytecode.Program)(program)}, env.rewriting())
	env.lintUnfinished(result)
	return err
}

func mayCallNatives(patterns *ir.Operation) bool {
	budget := 2000 // ops, which take as long to look at as the natives take to gather
	for op := range patterns.PostOrder() {
		if budget--; budget == 0 {
			return true
		}
		switch op.Name().String() {
		case pdl.ApplyNativeConstraintOp, pdl.ApplyNativeRewriteOp, pdlinterp.ApplyConstraintOp, pdlinterp.ApplyRewriteOp:
			return true
		case pdl.RewriteOp:
			if op.Attr("name") != nil {
				return true
			}
		}
	}
	return false
}

// SetNatives sets the natives that patterns may call.
func (env *Env) SetNatives(natives call.Natives) {
	env.Natives = natives
	env.forTests = sync.OnceValue(func() call.Natives { return std.With(natives).With(testNatives()) })
}

func (env *Env) withTestNatives() call.Natives {
	if env.forTests == nil {
		return std.With(env.Natives).With(testNatives())
	}
	return env.forTests()
}

// testNatives returns the natives that MLIR's tests of PDL call.
func testNatives() call.Natives {
	type kinds = []call.Kind
	const op, attr, typ = call.Operation, call.Attribute, call.Type
	const values, types = call.ValueRange, call.TypeRange
	native := func(args, results kinds, run func(*call.Call) bool) call.Native {
		return call.Native{Args: args, Results: results, Run: func(c *call.Call) (bool, error) { return run(c), nil }}
	}
	give := func(c *call.Call, results ...call.Handle) bool {
		copy(c.Results, results)
		return true
	}
	lastIsTestOp := func(c *call.Call) bool { return c.Args[len(c.Args)-1].Op().Is("test.op") }
	isSuccess := func(c *call.Call) bool { return c.Args[0].Op().Is("test.success_op") }
	f32 := func(c *call.Call) ir.Type { return c.Context.FloatType(number.F32) }

	return call.Natives{
		Constraints: map[string]call.Native{
			"single_entity_constraint": native(kinds{op}, nil, lastIsTestOp),
			"multi_entity_constraint":  native(kinds{op, op}, nil, lastIsTestOp),
			"multi_entity_var_constraint": native(kinds{values, types}, nil, func(c *call.Call) bool {
				return len(c.Args[0].Values()) == 2 && len(c.Args[1].Types()) == 2
			}),
			"op_constr_return_attr": native(kinds{op}, kinds{attr}, func(c *call.Call) bool {
				return isSuccess(c) && give(c, call.OfAttr(c.Context.StringAttr("test.success")))
			}),
			"op_constr_return_type": native(kinds{op}, kinds{typ}, func(c *call.Call) bool {
				return isSuccess(c) && give(c, call.OfType(f32(c)))
			}),
			"op_constr_return_type_range": native(kinds{op, attr}, kinds{types}, func(c *call.Call) bool {
				const most = 1 << 20
				n, ok := c.Args[1].Attr().(*ir.IntegerAttr)
				return ok && n.Int64() <= most && isSuccess(c) && give(c, call.OfTypes(slices.Repeat([]ir.Type{f32(c)}, int(max(0, n.Int64())))))
			}),
			"op_constr_return_value_range": native(kinds{op}, kinds{values}, func(c *call.Call) bool {
				return give(c, call.OfValues(c.Args[0].Op().Operands()))
			}),
			"op_multiple_returns_failure": native(kinds{op}, kinds{typ, typ}, func(*call.Call) bool { return false }),
		},
		Rewrites: map[string]call.Native{
			"creator": native(kinds{op}, kinds{op}, func(c *call.Call) bool {
				return give(c, call.OfOp(c.Rewriter.Build("test.success", c.Args[0].Op().Location(), nil, nil)))
			}),
			"var_creator": native(kinds{op}, kinds{values, types}, func(c *call.Call) bool {
				operands := c.Args[0].Op().Operands()
				return !slices.Contains(operands, nil) && give(c, call.OfValues(operands), call.OfTypes(ir.TypesOf(operands)))
			}),
			"type_creator": native(nil, kinds{typ}, func(c *call.Call) bool { return give(c, call.OfType(f32(c))) }),
			"str_creator": native(nil, kinds{attr}, func(c *call.Call) bool {
				return give(c, call.OfAttr(c.Context.StringAttr("test.str")))
			}),
			"rewriter": native(kinds{op, call.Value}, nil, func(c *call.Call) bool {
				root := c.Args[0].Op()
				c.Rewriter.Build("test.success", root.Location(), nil, []*ir.Value{c.Args[1].Value()})
				c.Rewriter.Erase(root)
				return true
			}),
		},
	}
}
