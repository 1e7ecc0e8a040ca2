// Package test has the natives that MLIR's tests of PDL call.
package test

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Natives returns them all, by name.
func Natives() call.Natives {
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
