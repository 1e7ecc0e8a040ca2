package test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestTypeRangeHasTheLengthAskedFor(t *testing.T) {
	c := dialects.NewContext()
	const fails = -1
	for _, test := range []struct {
		op     string
		length ir.Attribute
		want   int
	}{
		{"test.success_op", c.IntAttr(c.IntType(32), 2), 2},
		{"test.success_op", c.IntAttr(c.IntType(32), -5), 0},
		{"test.success_op", c.IntAttr(c.IntType(32), 1<<30), fails},
		{"test.success_op", c.UnitAttr(), fails},
		{"test.failure_op", c.IntAttr(c.IntType(32), 2), fails},
	} {
		op := ir.NewRewriter(c).Build(test.op, ir.Location{}, nil, nil)
		made := &call.Call{Context: c, Args: []call.Handle{call.OfOp(op), call.OfAttr(test.length)}, Results: make([]call.Handle, 1)}
		got := fails
		if ok, _ := Natives().Constraints["op_constr_return_type_range"].Run(made); ok {
			got = len(made.Results[0].Types())
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s, %s (-want +got):\n%s", test.op, test.length, diff)
		}
	}
}
