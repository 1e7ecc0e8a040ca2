package drr_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/drr"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

const suite = "../../../test/lit/drr"

type compiled struct {
	module      *ir.Operation
	natives     call.Natives
	notes       rule.Notes
	unsupported []native.Unsupported
}

// compile compiles rules, which start on line 2, for the ops of the lit suite.
func compile(rules string) (c compiled, err error) {
	ctx := dialects.NewContext()
	loader := ods.NewLoader(ctx, native.New(ctx, call.Natives{}), tablegen.Options{Finder: source.Finder{IncludeDirs: []string{suite}}})
	file := source.NewFile("rules.td", "include \"Inputs/ops.td\"\n"+rules)
	records, err := loader.Load(file)
	if err != nil {
		return c, err
	}
	compiler := drr.NewCompiler(loader, &c.notes)
	c.module, c.unsupported, err = compiler.Compile(file, records)
	c.natives = compiler.Natives()
	return c, err
}

func (c compiled) program() (*vm.Program, error) {
	set, err := rule.Read(c.module, c.notes)
	if err != nil {
		return nil, err
	}
	return vm.Compile([]*rule.Set{set}, c.natives, vm.Options{})
}

func mustCompile(t *testing.T, rules string) compiled {
	t.Helper()
	c, err := compile(rules)
	if err == nil {
		err = verify.Op(c.module)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

type mistake struct{ translation, message string }

// Each message starts as that of mlir-tblgen 22 does.
var refusedByTblgen = []mistake{
	{`Pat<(Bin $x), (A $x)>`, "op 't.bin' argument number mismatch: 1 in pattern vs. 2 in definition"},
	{`Pat<(A $x), (Bin $x)>`, "op 't.bin' argument number mismatch: 1 in pattern vs. 2 in definition"},
	{`Pat<(A $x), (Bin (either $x, $x))>`, "resultant op 't.bin' argument number mismatch: 1 in pattern vs. 2 in definition"},
	{`Pat<(A $x), (A $y)>`, "referencing unbound symbol 'y'"},
	{`Pat<(A $_), (A $_)>`, "referencing unbound symbol '_'"},
	{`Pat<(A (B $x):$b), (A $b)>`, "referencing unbound symbol 'b'"},
	{`Pat<(A $x), (A:$new $x), [(If<"$0"> $new)]>`, "referencing unbound symbol 'new'"},
	{`Pat<(Bin (A:$a $x), $a), (A $x)>`, "symbol 'a' bound more than once"},
	{`Pat<(Root $t, (Test $x, $t)), (A $x)>`, "symbol 't' bound more than once"},
	{`Pat<(A:$a $x), (B:$a $x)>`, "symbol 'a' bound more than once"},
	{`Pat<(A (B:$b $x)), (List (variadic $b))>`, "symbol 'b' bound more than once"},
	{`Pat<(A $x__0), (A $x)>`, "symbol 'x__0' with trailing index cannot bind to op argument"},
	{`Pat<(A I32Attr:$x), (A $x)>`, "the 1-th argument of op 't.a' should be an operand"},
	{`Pat<(Root I32:$t, $x), (A $x)>`, "the 1-th argument of op 't.root' should be an attribute"},
	{`Pat<(Props I32Attr:$n, $_), (List (variadic))>`, "the 1-th argument of op 't.props' should be a property"},
	{`Pat<(A $x, (location $x)), (A $x)>`, "encountered non-op, non-NativeCodeCall match."},
	{`Pat<(List I32:$all), (List $all)>`, "further constrain op t.list's variadic operand #0 unsupported now"},
	{`Pat<(List (A $x)), (A $x)>`, "use nested DAG construct to match op t.list's variadic operand #0 unsupported now"},
	{`Pat<(Bin (either (List (A $x)), $y)), (A $x)>`, "use nested DAG construct to match op t.list's variadic operand #0 unsupported now"},
	{`Pat<(Root $arg1, $arg2), (A $arg)>`, "referencing unbound symbol 'arg'; did you mean 'arg2'?"},
	{`Pat<(Root $arg2, $arg1), (Root $arg, $arg1)>`, "referencing unbound symbol 'arg'; did you mean 'arg2'?"},
	{`Pat<(A (variadic $x)), (A $x)>`, "variadic DAG construct can't match op t.a's non-variadic operand #0"},
	{`Pat<(List (variadic (ConstantLikeMatcher I32Attr:$c))), (List (variadic))>`, "variadic only accepts operation sub-dags"},
	{`Pat<(Bin (either $x)), (A $x)>`, "`either` only supports grouping two operands"},
	{`Pat<(Root (either $t, $x)), (A $x)>`, "either can only be applied on operand"},

	{`Pat<(A (Call<"f($0)"> $x)), (A $x)>`, "NativeCodeCall must have $_self as argument for passing the defining Operation"},
	{`Pat<(A (Call<"f($_self, $0)">:$f $x)), (A $x)>`, "binding symbol 'f' to NativecodeCall in MatchPattern is not supported"},
	{`Pat<(A (Call<"f($_self, $0)"> (B $x))), (A $x)>`, "Matching nested tree in NativeCodecall not support for"},
	{`Pat<(A $x), (A (Call<"$0"> $x, (returnType $x)))>`, "`NativeCodeCall` cannot have return type specifier"},

	{`Pat<(A $x), (A $x), [(I32:$x)]>`, "type constraint requires exactly one argument"},
	{`Pat<(Root $t, $x), (A $x), [(I32Attr $t)]>`, "cannot use AttrConstraint in Pattern multi-entity constraints"},
	{`Pat<(A $x), (A $x), [(If<"true"> $x, $x, $x, $x, $x)]>`, "only support up to 4-entity constraints now"},
	{`Pat<(A $x), (A $x), [(If<"true"> (A $x))]>`, "operands to additional constraints can only be symbol references"},
	{`Pat<(A $x), (A $x), [], [], (addBenefit 1, 2)>`, "The 'addBenefit' takes and only takes one integer value"},

	{`Pat<(Pair $x), (A $x)>`, "not enough values generated to replace the matched op"},
	{`Pat<(A $x), (Pair $x)>`, "cannot use the same multi-result op "},
	{`Pat<(A $x), (replaceWithValue $x, $x)>`, "replaceWithValue directive must take exactly one argument"},
	{`Pat<(A $x), (A $x, (returnType $x))>`, "Cannot specify explicit return types in an op whose return values replace"},
	{`Pat<(A $x), (A (B $x, (returnType (A $x))))>`, "nested DAG in `returnType` must be a native code call"},
	{`Pat<(A $x), (A (B $x, (returnType $x), (returnType $x)))>`, "`returnType` directive can only be specified once"},
	{`Pat<(A $x), (A $x, (location $x), (location $x))>`, "`location` directive can only be specified once"},
	{`Pat<(A $x), (A $x, (location))>`, "At least one argument to location directive required"},
	{`Pat<(A $x), (A $x, (location $x, "a", "b"))>`, "Only one string attribute may be specified"},
	{`Pat<(A $x), (location $x)>`, "location directive can only be used with op creation"},
	{`Pat<(A $x), (A "x":$x)>`, "raw string not supported as argument"},
	{`Pat<(Root $t, $x), (Test $x, I32Attr:$t)>`, "unhandled case when rewriting op"},
	{`Pat<(A $x), (Test $x, (Same $x))>`, "only NativeCodeCall allowed in nested dag node for creating attribute"},
	{`Pat<(A $x), (List (Same $x))>`, "op expects variadic operand `all`, while provided is non-variadic"},
	{`Pat<(A $x), (Test $x, ConstantAttr<AnyI32Attr, "1">)>`, "Attribute AnyI32Attr does not have the 'constBuilderCall' field"},
}

// mlir-tblgen crashes on these, or writes C++ that does not compile or creates invalid ops.
var refusedLater = []mistake{
	{`Pat<(Call<"f($_self)">), (List (variadic))>`, "the root of a source pattern must be an op"},
	{`Pat<(A $x), (I32 $x)>`, "the operator of a DAG must be an op, a NativeCodeCall or a directive, which 'I32' is not"},
	{`Pat<(A (B:$or $x)), (A $x)>`, "symbol 'or' is a keyword of C++"},
	{`Pat<(A (Pair:$p__1 $x)), (A $x)>`, "symbol 'p__1' with trailing index cannot bind to a matched op"},
	{`Pat<(A $x), (A 1)>`, "expected a DAG, a name, a constraint or a constant, but got 1"},
	{`Pat<(A $x), (either $x, $x)>`, "`either` cannot stand here in a result pattern"},
	{`Pat<(A $x), (A (B $x))>`, "cannot infer the result types of 't.b', and no builder takes just its arguments; give them with (returnType ...)"},
	{`Pat<(A $x), (A (B $x, (returnType $x, $x)))>`, "`returnType` gives 't.b' 2 results"},
	{`Pat<(A $x), (Call<"$1"> $x)>`, "in '$1': placeholder '$1' stands for nothing here"},
	{`Pat<(A (Pair:$p $x)), (Call<"f($0, $1)"> $p)>`, "in 'f($0, $1)': placeholder '$1' stands for nothing here"},
	{`Pat<(A $x), (A $x), [(If<"$_self"> $x)]>`, "in '($_self)': placeholder '$_self' stands for nothing here"},
	{`Pat<(A $x), (A (Call<"f()", 0>))>`, "f() returns nothing, but its value is used"},
	{`Pat<(A $x), (A (Call<"f()", 2>:$r__2))>`, "'r__2' is not among the 2 values of its NativeCodeCall"},
	{`Pat<(A:$a $x), (A $a__1)>`, "'a__1' picks result #1 of 't.a', which has 1 result"},
	{`Pat<(A (Pair:$p $x)), (A $p)>`, "$p stands for 2 values where one is needed"},
	{`Pattern<(A $x), [(Same $s), (Same:$s $x)]>`, "symbol 's' is used before the DAG that binds it"},
	{`Pat<(A $x), (List $x)>`, "op expects variadic operand `all`, while provided is non-variadic"},
	{`Pat<(List $all), (A $all)>`, "a range of values is used where a value is needed"},
	{`Pat<(List $all), (List $all), [(I8 $all)]>`, "a range of values is used where the type of one value is needed"},
	{`Pat<(Root $t, $x), (Test $t, $t)>`, "an attribute is used where a value is needed"},
	{`Pat<(A $x), (Test $x, $x)>`, "a value is used where an attribute is needed"},
	{`Pat<(Root $t, $x), (A $x, (location $t))>`, "'t' has no location"},
	{`Pat<(A $x), (A $x), [], [], (addBenefit -2)>`, "the benefit of this rule is -1, but must be from 0 to 32767"},
	{"Pat<" + strings.Repeat("(Bin (either $x, ", 17) + "$x" + strings.Repeat("))", 17) + ", (A $x)>", "this rule has more than the limit of 16 eithers"},
	{"Pat<(List !dag(variadic, !listsplat(AnyType, 50000), ?)), (List (variadic))>", "this rule has more than the limit of 50000 DAGs and leaves"},
}

func TestMistakesAreRefusedAtTheRule(t *testing.T) {
	for _, m := range append(refusedByTblgen, refusedLater...) {
		_, err := compile("def : " + m.translation + ";")
		if want := "rules.td:2:1: error: " + m.message; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", m.translation, err, want)
		}
	}
}

func TestEveryFaultyRuleIsReported(t *testing.T) {
	_, err := compile("def : Pat<(A $x), (A $y)>;\ndef : Pat<(A $x), (B $x)>;\ndef : Pat<(B $x), (A $z)>;")
	var lines []int
	for _, d := range source.Diagnostics(err) {
		lines = append(lines, d.Pos.Line)
	}
	if diff := cmp.Diff([]int{2, 4}, lines); diff != "" {
		t.Error(diff)
	}
}

func TestPlainPDLWhereItIsExact(t *testing.T) {
	for pattern, want := range map[string][]string{
		`(Root Tag<1>, (Bin I32:$x, (A $x)))`:      nil,
		`(Middle $x, (variadic (A $y), $x), $_)`:   nil,
		`(Sized $some, $_, $more, (A $x))`:         nil,
		`(Bin (either $x, $y))`:                    nil,
		`(Attrs $_, $weight, $_, $_, $level)`:      nil,
		`(A AnyInteger:$x)`:                        {"AnyInteger"},
		`(A (Pair $_))`:                            {"drr.defined_by.t.pair"},
		`(Middle $_, $_, $x)`:                      {"drr.operand_2"},
		`(Attrs StrAttr:$note, $_, $_, $_, $_)`:    {"drr.attribute.t.attrs.note", "drr.present", "StrAttr"},
		`(Zip (variadic $x), $_)`:                  {"drr.operand_0", "drr.elements"},
		`(Bin (either AnyInteger:$x, AnyType:$x))`: {"drr.either", "AnyInteger", "drr.same"},
	} {
		var got []string
		mustCompile(t, "def : Pat<"+pattern+", (List (variadic))>;").module.Walk(func(op *ir.Operation) bool {
			if op.Is("pdl.apply_native_constraint") {
				got = append(got, ir.AttrAs[*ir.StringAttr](op, "name").Value)
			}
			return true
		})
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", pattern, diff)
		}
	}
}

func TestEveryMissingHelperIsNamed(t *testing.T) {
	c := mustCompile(t, `
def Built : TOp<"built", (ins AnyType:$in)> { let builders = [OpBuilder<(ins "::mlir::Value":$in)>]; }
def : Pat<(A $x), (B $x)>;
def : Pat<(B $x), (A (Call<"make($0)"> (Built $x))), [(If<"one($0) && ns::two($0) && one($0)"> $x)]>;
def : Pat<(Bin $x, $_), (A $x), [(If<"one($0) && ns::two($0) && one($0)"> $x)]>;`)
	var got []string
	for _, u := range c.unsupported {
		for _, m := range u.Missing {
			got = append(got, fmt.Sprint(u.Err.Pos.Line, " ", m.Function))
		}
	}
	if diff := cmp.Diff([]string{"5 one", "5 two", "5 Built_inferReturnTypes", "5 make", "6 one", "6 two"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEitherInSeveralGoroutines(t *testing.T) {
	c := mustCompile(t, `def : Pat<(Bin (either (A (B $x)), I8:$y)), (Bin $x, $y)>;`)
	program, err := c.program()
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for operands, want := range map[string]int{"%a, %x": 1, "%x, %a": 1, "%a, %a": 1, "%b, %x": 0} {
		payload, err := parser.New(c.module.Context(), parser.Options{AllowUnregistered: true}).Parse("payload", `
			%x = "in.value"() : () -> i8
			%b = "t.b"(%x) : (i8) -> i8
			%a = "t.a"(%b) : (i8) -> i8
			"t.bin"(`+operands+`) : (i8, i8) -> i8`)
		if err != nil {
			t.Fatal(err)
		}
		group.Go(func() {
			machine := program.NewMachine()
			for range 200 {
				if matches, err := machine.Match(payload.Region(0).Entry().Last()); err != nil || len(matches) != want {
					t.Errorf("%s: got %d matches and error %v, want %d", operands, len(matches), err, want)
					return
				}
			}
		})
	}
	group.Wait()
}

// FuzzCompile checks that any rule is refused, or else gives valid PDL that the engine can take.
func FuzzCompile(f *testing.F) {
	for _, name := range []string{"attributes", "calls", "either", "groups", "results"} {
		text, err := os.ReadFile(suite + "/" + name + ".td")
		if err != nil {
			f.Fatal(err)
		}
		_, rules, _ := strings.Cut(string(text), "ops.td\"\n")
		rules, _, _ = strings.Cut(rules, "// CHECK")
		f.Add(rules)
	}
	f.Fuzz(func(t *testing.T, rules string) {
		c, err := compile(rules)
		if err != nil {
			return
		}
		if err := verify.Op(c.module); err != nil {
			t.Fatal(err)
		}
		_, _ = c.program() // may refuse, but not panic
	})
}
