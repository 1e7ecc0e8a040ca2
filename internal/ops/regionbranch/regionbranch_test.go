package regionbranch_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

// repeatEdges are those of a loop that runs at least once, and carries all its operands.
func repeatEdges(op *ir.Operation) interfaces.Edges {
	body := op.Region(0).Entry()
	return interfaces.EdgesOf(
		interfaces.Edge{From: op, To: 0, Inputs: body.Args()},
		interfaces.Edge{From: body.Last(), To: 0, Inputs: body.Args()},
		interfaces.Edge{From: body.Last(), To: interfaces.ToParent, Inputs: op.Results()},
	)
}

// parse returns the d.repeat that text starts with. It may use %x and %y of type i1, and %z of type i8.
func parse(t *testing.T, text string) *ir.Operation {
	t.Helper()
	c, values := dialects.NewContext(), constraint.Groups(constraint.Variadic("values", constraint.AnyType()))
	c.Register("d", func(*ir.Context) *ir.Dialect {
		return &ir.Dialect{Ops: []*ir.OpDef{
			{
				Name: "d.repeat", Operands: values, Results: values, Regions: []ir.RegionDef{{Name: "body"}},
				Interfaces: ir.Interfaces{interfaces.RegionBranch{Edges: repeatEdges}},
			},
			{Name: "d.yield", Operands: values, Traits: ir.Terminator},
		}}
	})
	module, err := parser.New(c, parser.Options{AllowUnregistered: true}).Parse("in", `%x, %y, %z = "t.source"() : () -> (i1, i1, i8)`+"\n"+text)
	if err != nil {
		t.Fatal(err)
	}
	return module.Region(0).Entry().First().Next()
}

func TestVerify(t *testing.T) {
	for text, want := range map[string]string{
		`"d.repeat"(%x) ({ ^b(%a: i1): "d.yield"(%y) : (i1) -> () }) : (i1) -> i1`: "",
		`"d.repeat"() ({ ^b(%a: i1): "d.yield"(%y) : (i1) -> () }) : () -> i1`: "parent to Region #0: " +
			"region branch point has 0 operands, but region successor needs 1 inputs",
		`"d.repeat"(%x) ({ ^b(%a: i1): "d.yield"(%z) : (i8) -> () }) : (i1) -> i8`: "Operation d.yield to Region #0: " +
			"successor operand type #0 'i8' should match successor input type #0 'i1'",
		`"d.repeat"(%x) ({ ^b(%a: i1): "d.yield"(%y) : (i1) -> () }) : (i1) -> i8`: "Operation d.yield to parent: " +
			"successor operand type #0 'i1' should match successor input type #0 'i8'",
		`"t.unknown"(%x) ({ "d.yield"(%y) : (i1) -> () }) : (i1) -> i8`: "",
	} {
		got := ""
		if err := regionbranch.Verify(parse(t, text)); err != nil {
			got = strings.TrimPrefix(source.Diagnostics(err)[0].Message, "'d.repeat' op along control flow edge from ")
		}
		if got != want {
			t.Errorf("%s\ngives %q, want %q", text, got, want)
		}
	}
}

func TestSources(t *testing.T) {
	op := parse(t, `"d.repeat"(%x) ({ ^b(%a: i1): "d.yield"(%y) : (i1) -> () }) : (i1) -> i1`)
	x, y := op.Prev().Result(0), op.Prev().Result(1)
	for name, test := range map[string]struct {
		of   *ir.Value
		want []*ir.Value
	}{
		"an argument":                 {op.Region(0).Entry().Args()[0], []*ir.Value{x, y}},
		"a result":                    {op.Result(0), []*ir.Value{y}},
		"the result of an unknown op": {x, nil},
	} {
		if got := regionbranch.Sources(test.of); !cmp.Equal(got, test.want, cmp.Comparer(func(a, b *ir.Value) bool { return a == b })) {
			t.Errorf("%s has the wrong sources, %d in all", name, len(got))
		}
	}
}

func TestPatterns(t *testing.T) {
	const (
		use     = ` "t.use"(%a) : (i1) -> ()`
		compute = ` %n = "t.next"(%a) : (i1) -> i1`
	)
	text := func(module *ir.Operation) string { return string(printer.New(printer.Options{}).Append(nil, module)) }
	for _, test := range []struct{ pattern, before, after string }{{
		"MakeRegionBranchOpSuccessorInputsDead",
		`"d.repeat"(%x) ({ ^b(%a: i1):` + use + ` "d.yield"(%a) : (i1) -> () }) : (i1) -> i1`,
		`"d.repeat"(%x) ({ ^b(%a: i1): "t.use"(%x) : (i1) -> () "d.yield"(%x) : (i1) -> () }) : (i1) -> i1`,
	}, {
		"MakeRegionBranchOpSuccessorInputsDead",
		`"d.repeat"(%x) ({ ^b(%a: i1):` + use + ` "d.yield"(%y) : (i1) -> () }) : (i1) -> i1`, "",
	}, {
		"RemoveDuplicateSuccessorInputUses",
		`"d.repeat"(%x, %x) ({ ^b(%b: i1, %a: i1):` + compute + ` "d.yield"(%n, %n) : (i1, i1) -> () }) : (i1, i1) -> (i1, i1)`,
		`"d.repeat"(%x, %x) ({ ^b(%a: i1, %b: i1):` + compute + ` "d.yield"(%n, %n) : (i1, i1) -> () }) : (i1, i1) -> (i1, i1)`,
	}, {
		"RemoveDuplicateSuccessorInputUses",
		`"d.repeat"(%x, %y) ({ ^b(%b: i1, %a: i1):` + compute + ` "d.yield"(%n, %n) : (i1, i1) -> () }) : (i1, i1) -> (i1, i1)`, "",
	}, {
		"RemoveDeadRegionBranchOpSuccessorInputs",
		`"d.repeat"(%z, %x) ({ ^b(%b: i8, %a: i1):` + compute + ` "d.yield"(%z, %n) : (i8, i1) -> () }) : (i8, i1) -> (i8, i1)`,
		`"d.repeat"(%x) ({ ^b(%a: i1):` + compute + ` "d.yield"(%n) : (i1) -> () }) : (i1) -> i1`,
	}, {
		"RemoveDeadRegionBranchOpSuccessorInputs",
		`"d.repeat"(%x) ({ ^b(%a: i1):` + compute + ` "d.yield"(%n) : (i1) -> () }) : (i1) -> i1`, "",
	}} {
		op := parse(t, test.before)
		module, changed, want := op.Parent(), false, test.after
		for _, p := range regionbranch.Patterns("d.repeat") {
			if p.Name == test.pattern {
				changed = p.Rewrite(ir.NewRewriter(op.Context()), op)
			}
		}
		if want == "" {
			want = test.before
		}
		if diff := cmp.Diff(text(parse(t, want).Parent()), text(module)); diff != "" || changed != (test.after != "") {
			t.Errorf("%s on %s: changed %t\n%s", test.pattern, test.before, changed, diff)
		}
	}
}
