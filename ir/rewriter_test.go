package ir_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parse returns a module, and the last op of each name in it, less the dialect.
func parse(t *testing.T, text string) (*ir.Operation, map[string]*ir.Operation) {
	t.Helper()
	module, err := parser.New(dialects.NewContext(), parser.Options{}).Parse("f", text)
	if err != nil {
		t.Fatal(err)
	}
	ops := map[string]*ir.Operation{}
	for op := range module.PostOrder() {
		ops[short(op)] = op
	}
	return module, ops
}

func short(op *ir.Operation) string {
	_, name, _ := strings.Cut(op.Name().String(), ".")
	return name
}

type recorder []string

func (r *recorder) add(what string, op *ir.Operation) { *r = append(*r, what+" "+short(op)) }

func (r *recorder) OpInserted(op *ir.Operation, _ ir.InsertPoint) { r.add("inserted", op) }
func (r *recorder) BlockInserted(*ir.Block, *ir.Region)           { *r = append(*r, "block inserted") }
func (r *recorder) OpModified(op *ir.Operation)                   { r.add("modified", op) }
func (r *recorder) OpReplaced(op *ir.Operation, _ []*ir.Value)    { r.add("replaced", op) }
func (r *recorder) OpErased(op *ir.Operation)                     { r.add("erased", op) }
func (r *recorder) BlockErased(*ir.Block)                         { *r = append(*r, "block erased") }

func TestNotifications(t *testing.T) {
	const text = `
%a = "test.a"() : () -> i1
%b = "test.b"() : () -> i1
"test.first"(%a) : (i1) -> ()
"test.holder"() ({
  %c = "test.c"() : () -> i1
  "test.branch"()[^one] : () -> ()
^one:
  "test.loop"(%a, %c)[^one] : (i1, i1) -> ()
^two:
  "test.end"() : () -> ()
}) : () -> ()`
	type ops = map[string]*ir.Operation
	for _, test := range []struct {
		change func(*ir.Rewriter, ops)
		want   string
	}{
		{func(r *ir.Rewriter, op ops) { r.Replace(op["a"], op["b"].Result(0)) },
			"replaced a, modified loop, modified first, erased a"},
		{func(r *ir.Rewriter, op ops) { r.ReplaceBlockUses(op["loop"].Block(), op["end"].Block()) },
			"modified loop, modified branch"},
		{func(r *ir.Rewriter, op ops) { r.Erase(op["holder"]) },
			"erased loop, erased branch, erased c, block erased, block erased, erased end, block erased, erased holder"},
		{func(r *ir.Rewriter, op ops) { r.Point = ir.After(op["holder"]); r.Clone(op["holder"], new(ir.Mapping)) },
			"inserted holder, block inserted, inserted c, inserted branch, block inserted, inserted loop, block inserted, inserted end"},
	} {
		module, ops := parse(t, text)
		var heard recorder
		r := ir.NewRewriter(module.Context())
		r.Listener = &heard
		test.change(r, ops)
		if diff := cmp.Diff(test.want, strings.Join(heard, ", ")); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
		if err := verify.Op(module); err != nil {
			t.Errorf("after %s: %v", test.want, err)
		}
	}
}

func TestCloneOfAGraph(t *testing.T) {
	module, _ := parse(t, `%0 = "test.a"(%1) {x} : (i1) -> i8   %1 = "test.b"(%0, %1) : (i8, i1) -> i1`)
	r := ir.NewRewriter(module.Context())
	want := string(printer.New(printer.Options{}).Append(nil, module))
	clone := r.Clone(module, new(ir.Mapping))
	r.Erase(module)
	if diff := cmp.Diff(want, string(printer.New(printer.Options{}).Append(nil, clone))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSuccessorOperandsKeepSegments(t *testing.T) {
	_, ops := parse(t, `
func.func @f(%flag: i32, %a: i8, %b: i16) {
  cf.switch %flag : i32, [default: ^one(%a : i8), 1: ^one(%a : i8), 2: ^one(%a : i8)]
^one(%x: i8):
  return
}`)
	op, b := ops["switch"], ops["func"].Region(0).Entry().Args()[2]
	op.SetSuccessorOperands(1, b, b, b)
	op.SetSuccessorOperands(0)
	var got []string
	for i := range op.NumSuccessors() {
		span, _ := op.SuccessorOperands(i)
		got = append(got, fmt.Sprint(ir.TypesOf(op.AppendOperands(nil, span))))
	}
	if diff := cmp.Diff([]string{"[]", "[i16 i16 i16]", "[i8]"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// Whatever is done to a block, its list, its order and the lists of uses agree with a plain model.
func TestRandomEdits(t *testing.T) {
	c, random := asm.NewContext(), rand.New(rand.NewPCG(5, 6))
	r, block := ir.NewRewriter(c), new(ir.Block)
	values := []*ir.Value{block.AddArg(c.I1(), ir.Location{}), block.AddArg(c.I1(), ir.Location{})}
	someValues := func() (some []*ir.Value) {
		for range random.IntN(4) {
			some = append(some, values[random.IntN(2)])
		}
		return some
	}
	var model []*ir.Operation
	for range 3000 {
		at := random.IntN(len(model) + 1)
		if random.IntN(2) == 0 {
			at = min(1, len(model)) // one place again and again uses up the gaps in the order
		}
		switch choice := random.IntN(5); {
		case at == len(model) || choice < 3 && len(model) < 100:
			if r.Point = ir.AtEnd(block); at < len(model) {
				r.Point = ir.Before(model[at])
			}
			model = slices.Insert(model, at, r.Build("a.op", ir.Location{}, nil, someValues()))
		case choice == 3:
			model[at].SetOperands(someValues()...)
		default:
			r.Erase(model[at])
			model = slices.Delete(model, at, at+1)
		}

		if !slices.Equal(model, slices.Collect(block.Ops())) {
			t.Fatal("the block differs from the model")
		}
		uses := 0
		for i, op := range model {
			if uses += op.NumOperands(); i > 0 && (!model[i-1].IsBefore(op) || op.IsBefore(model[i-1])) {
				t.Fatalf("op %d is out of order", i)
			}
		}
		for _, v := range values {
			for use := range v.Uses() {
				if uses--; use.Owner().Erased() || use.Owner().Operand(use.Index()) != v {
					t.Fatal("a use is stale")
				}
			}
		}
		if uses != 0 {
			t.Fatalf("%d operands are on no list of uses", uses)
		}
	}
}
