package ods

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

const header = `
include "mlir/IR/EnumAttr.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
`

func newLoader() *Loader {
	c := dialects.NewContext()
	return NewLoader(c, native.New(c, call.Natives{}), tablegen.Options{})
}

func load(t *testing.T, text string) (*Loader, *tablegen.Records) {
	t.Helper()
	l := newLoader()
	records, err := l.Load(source.NewFile("test.td", text))
	if err != nil {
		t.Fatal(err)
	}
	return l, records
}

func TestCondition(t *testing.T) {
	for pred, want := range map[string]string{
		`CPred<"a">`:                    "(a)",
		`And<[]>`:                       "true",
		`Or<[]>`:                        "false",
		`Or<[CPred<"a">]>`:              "(a)",
		`And<[CPred<"a">, CPred<"b">]>`: "((a)) && ((b))",
		`Neg<CPred<"a">>`:               "!((a))",
		`SubstLeaves<"b", "c", SubstLeaves<"a", "b", CPred<"a b">>>`:                  "(c c)",
		`SubstLeaves<"a", "x", Concat<"a(", SubstLeaves<"b", "a", CPred<"b">>, ")">>`: "x((x))",
	} {
		_, records := load(t, header+"def C : Constraint<"+pred+">;")
		if got := Condition(records.Def("C")); got != want {
			t.Errorf("%s gives %q, want %q", pred, got, want)
		}
	}
}

func TestConstraints(t *testing.T) {
	for _, test := range []struct{ constraint, summary, good, bad string }{
		{"SignlessIntOfWidths<[8, 16]>", "8/16-bit signless integer", "i16", "si16"},
		{"Complex<F32>", "complex type with 32-bit float elements", "complex<f32>", "complex<f64>"},
		{"TensorRankOf<[I1, F32], [1, 2]>", "1D/2D tensor of 1-bit signless integer or 32-bit float values", "tensor<?xi1>", "tensor<*xi1>"},
		{"StaticShapeMemRefOf<[AnyType]>", "statically shaped memref of any type values", "memref<2xi1>", "memref<?xi1>"},
		{"VectorOfLengthAndType<[4], [F16]>", "vector of 16-bit float values of length 4", "vector<2x2xf16>", "vector<2xf16>"},
		{"VectorWithTrailingDimScalableOfSizeAndType<[4], [I1]>",
			"trailing scalable vector of 1-bit signless integer values with dim -1 having a size of {4}", "vector<2x[4]xi1>", "vector<[2]x[4]xi1>"},
		{"NestedTupleOf<[I32]>", "nested tuple with any combination of 32-bit signless integer values", "tuple<tuple<i32>>", "tuple<tuple<i8>>"},
		{"FloatLike", "floating-point-like", "vector<2xbf16>", "memref<2xbf16>"},
		{"I64ArrayAttr", "64-bit integer array attribute", "[1, 2]", "[1 : i32]"},
		{"IndexListArrayAttr", "Array of 64-bit integer array attributes", "[[1], []]", "[[1], 2]"},
		{"TypeAttrOf<AnyFloat>", "type attribute of floating-point", "f32", "i32"},
		{"RankedI32ElementsAttr<[2]>", "32-bit signless int elements attribute of shape [2]", "dense<1> : tensor<2xi32>", "dense<1> : tensor<3xi32>"},
		{"ConfinedAttr<I64Attr, [IntIsOneOf<[1, 3]>]>", "64-bit signless integer attribute whose value is one of {1, 3}", "3", "2"},
		{"ConfinedAttr<I64ArrayAttr, [IntArrayNthElemInRange<1, 2, 3>]>",
			"64-bit integer array attribute whose 1-th element must be at least 2 and at most 3", "[0, 3]", "[3, 4]"},
		{"ConfinedAttr<DenseI32ArrayAttr, [DenseArrayStrictlySorted<DenseI32ArrayAttr>]>",
			"i32 dense array attribute should be in increasing order", "array<i32: 1, 2>", "array<i32: 1, 1>"},
		{"Flags", "flags", "5 : i8", "2 : i8"},
	} {
		l, _ := load(t, header+`def Flags : I8BitEnumAttr<"Flags", "flags", [I8BitEnumCaseBit<"a", 0>, I8BitEnumCaseBit<"c", 2>]> { let genSpecializedAttr = 0; }
			def D_Op : Op<D, "op"> { let arguments = (ins `+test.constraint+`:$x); }`)
		def := l.ctx.OpName("d.op").Def()
		var summary string
		var verdicts []bool
		for _, text := range []string{test.good, test.bad} {
			a, err := parser.New(l.ctx, parser.Options{}).Attribute(text)
			if err != nil {
				t.Fatal(err)
			}
			if attr := def.Attr("x"); attr != nil {
				summary, verdicts = attr.Constraint.Summary, append(verdicts, attr.Constraint.Allows(a))
			} else {
				summary, verdicts = def.Operands[0].Type.Summary, append(verdicts, def.Operands[0].Type.Allows(a.(*ir.TypeAttr).Value))
			}
		}
		if summary != test.summary || !verdicts[0] || verdicts[1] {
			t.Errorf("%s is %q, and says %v of %s and %s: %v", test.constraint, summary, verdicts, test.good, test.bad, l.Unchecked())
		}
	}
}

func TestTraits(t *testing.T) {
	type facts struct {
		Traits  ir.Trait
		Effects ir.Effect
		Parents []string
	}
	for traits, want := range map[string]facts{
		"Pure, Commutative":                   {Traits: ir.Pure | ir.Commutative},
		"Pure, MemoryEffects<[MemWrite]>":     {Traits: ir.AlwaysSpeculatable, Effects: ir.Write},
		"MemoryEffects<[MemRead, MemAlloc]>":  {Effects: ir.Read | ir.Allocate},
		"MemoryEffectsOpInterface":            {Effects: ir.UnknownEffects},
		"ElementwiseMappable":                 {Traits: ir.Elementwise},
		"Terminator, ReturnLike":              {Traits: ir.Terminator | ir.ReturnLike},
		"DeclareOpInterfaceMethods<Symbol>":   {Traits: ir.Symbol},
		`ParentOneOf<["Op", "func::FuncOp"]>`: {Parents: []string{"d.op", "func.func"}},
		`HasParent<"::mlir::ModuleOp">`:       {Parents: []string{"builtin.module"}},
		`ParentOneOf<["Op", "gpu::FuncOp"]>`:  {},
	} {
		l, _ := load(t, header+`def D_Op : Op<D, "op", [`+traits+`]>;`)
		def := l.ctx.OpName("d.op").Def()
		if diff := cmp.Diff(want, facts{def.Traits, def.Effects, def.Parents}); diff != "" {
			t.Errorf("%s:\n%s", traits, diff)
		}
	}
}

func TestMethodsInCxx(t *testing.T) {
	for _, test := range []struct {
		traits, code string
		want         ir.Trait
	}{
		{"Pure", "// getEffects is generated", ir.Pure},
		{"Pure", "void getEffects(Effects &);", ir.AlwaysSpeculatable},
		{`Pure, NativeOpTrait<"Loud", [], "void getEffects(Effects &);">`, "", ir.AlwaysSpeculatable},
		{"Pure, DeclareOpInterfaceMethods<MemoryEffectsOpInterface>", "", ir.AlwaysSpeculatable},
		{"Pure", "Speculatability getSpeculatability();", ir.NoMemoryEffect},
		{"Pure, DeclareOpInterfaceMethods<ConditionallySpeculatable>", "", ir.NoMemoryEffect},
		{"RegionKindInterface", "static RegionKind getRegionKind(unsigned) { return RegionKind::Graph; }", ir.GraphRegions},
		{"RegionKindInterface", "static RegionKind getRegionKind(unsigned) { return RegionKind::SSACFG; }", 0},
		{"RegionKindInterface", "static RegionKind getRegionKind(unsigned i) { return i ? RegionKind::Graph : RegionKind::SSACFG; }",
			ir.GraphRegions | ir.UnknownRegionKinds},
		{`DeclareOpInterfaceMethods<Symbol, ["isOptionalSymbol"]>`, "", ir.Symbol | ir.OptionalSymbol},
		{"Symbol", "bool canDiscardOnUseEmpty() { return false; }", ir.Symbol | ir.KeptSymbol},
	} {
		l, _ := load(t, header+`def D_Op : Op<D, "op", [`+test.traits+`]> { let extraClassDeclaration = [{`+test.code+`}]; }`)
		if got := l.ctx.OpName("d.op").Def().Traits; got != test.want {
			t.Errorf("[%s] with %q has the traits %#x, want %#x", test.traits, test.code, got, test.want)
		}
	}
}

func TestPropertiesInCxx(t *testing.T) {
	const own = `
def Hex : IntProp<"int32_t"> { let printer = "printHex($_printer, $_storage)"; }
def Packed : IntProp<"int32_t"> { let convertToAttribute = "return pack($_storage);"; }
`
	type facts struct{ Converts, HasSyntax bool }
	for property, want := range map[string]facts{
		`IntProp<"int16_t">`:               {true, true},
		`OptionalProp<ArrayProp<I32Prop>>`: {true, true},
		`Hex`:                              {true, false},
		`ArrayProp<Hex>`:                   {true, false},
		`DefaultValuedProp<Hex, "1">`:      {true, false},
		`Packed`:                           {},
		`OptionalProp<Packed>`:             {},
		`Property<"Shape">`:                {},
	} {
		l, _ := load(t, header+own+`def D_Op : Op<D, "op"> { let arguments = (ins `+property+`:$p); let assemblyFormat = "$p attr-dict"; }`)
		def := l.ctx.OpName("d.op").Def()
		got := facts{!def.Attrs[0].Constraint.Allows(l.ctx.StringAttr("any")), def.Format != ""}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", property, diff)
		}
	}
}

func TestUnchecked(t *testing.T) {
	const shape = `let arguments = (ins AnyType:$a); let results = (outs AnyType:$r);`
	for def, want := range map[string]string{
		// Compiling this while the dialect loads must not wait for the dialect.
		`[TypesMatchWith<"x", "a", "r", "Op::infer($_self)">]> {` + shape:                                        "unknown helper 'Op::infer'",
		`[PredOpTrait<"x", CPred<"isWide()">>]> {` + shape:                                                       "unknown helper 'isWide'",
		`[HasParent<"Elsewhere">]> {`:                                                                            "unknown op class 'Elsewhere'",
		`[]> { let assemblyFormat = "$b attr-dict";`:                                                             "has a format that cannot be used",
		`[]> { let arguments = (ins TypeInterface<"Wide">:$a);`:                                                  "only C++ knows",
		`[]> { let arguments = (ins DefaultValuedAttr<I32Attr, "limit()">:$a);`:                                  "has no default for 'a'",
		`[PredOpTrait<"x", CPred<"isWide()">>]> { let extraClassDeclaration = "bool isWide() { return true; }";`: "",
	} {
		l, _ := load(t, header+`def D_Op : Op<D, "op", `+def+"}")
		l.ctx.OpName("d.op")
		var got string
		for _, warning := range l.Unchecked() {
			got += warning.Message
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", def, got, want)
		}
	}
}

func TestBadRecords(t *testing.T) {
	for body, want := range map[string]string{
		`let arguments = (ins I32Attr);`:                               "attributes must be named",
		`let arguments = (ins 1:$a);`:                                  "undefined type for argument #0",
		`let arguments = (ins Pure:$a);`:                               "unexpected def type",
		`let arguments = ?;`:                                           "must be a dag",
		`let results = (outs I32Attr:$a);`:                             "undefined type for result #0",
		`let regions = (region VariadicRegion<AnyRegion>, AnyRegion);`: "only the last region can be variadic",
	} {
		_, err := newLoader().Load(source.NewFile("test.td", header+`def D_Op : Op<D, "op"> {`+body+"}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}

func TestLaterFilesAddToADialect(t *testing.T) {
	l, _ := load(t, header+`def D_AOp : Op<D, "a", [Pure]>;`)
	first := l.ctx.OpName("d.a").Def()
	if _, err := l.Load(source.NewFile("more.td", header+`def D_AOp : Op<D, "a">; def D_BOp : Op<D, "b">;`)); err != nil {
		t.Fatal(err)
	}
	if got := l.ctx.Dialect("d").Ops; len(got) != 2 || got[0] != first || l.ctx.OpName("d.b").Def() != got[1] {
		t.Errorf("the dialect has %v", got)
	}
}

func TestRulesOnOps(t *testing.T) {
	pred := func(p string) string { return `PredOpTrait<"p", ` + p + ">" }
	for _, test := range []struct{ trait, good, bad string }{ // the types of a, b and r
		{`AllRanksMatch<["a", "b", "r"]>`, "tensor<1xi1> tensor<2xi8> tensor<?xi1>", "tensor<1xi1> tensor<1xi1> tensor<i1>"},
		{`AllShapesMatch<["a", "r"]>`, "tensor<1xi1> i1 vector<1xi8>", "tensor<1xi1> i1 tensor<2xi1>"},
		{`AllElementTypesMatch<["a", "b"]>`, "tensor<1xi1> i1 i8", "tensor<1xi1> i8 i8"},
		{`AllElementCountsMatch<["a", "b"]>`, "tensor<4xi1> tensor<2x2xi1> i8", "tensor<4xi1> tensor<2xi1> i8"},
		{`TypeIs<"b", F32>`, "i1 f32 i1", "f32 i1 f32"},
		{`ElementTypeIs<"b", F32>`, "i1 tensor<f32> i1", "i1 f32 i1"},
		{`InputMatchesTypes<["a", "b"], [I1, F32]>`, "i1 f32 i1", "f32 i1 i1"},
		{`InputAddressIsCombinationOf<["a", "b"], [[I1, F32], [F32, I1]]>`, "f32 i1 i1", "i1 i1 i1"},
		{`AnyMatchOperatorTrait<["a", "b"], "$_self.getType().isF32()", "f32">`, "i1 f32 i1", "i1 i1 f32"},
		{`OptionalTypesMatchWith<"p", "a", "r", "$_self">`, "i1 i8 i1", "i1 i8 i8"},
		{`TypesMatchWith<"p", "a", "r", "$_self", "std::not_equal_to<>()">`, "i1 i8 i8", "i1 i8 i1"},
		{pred("TCopVTEtIs<1, F32>"), "i1 tensor<f32> i1", "i1 tensor<f64> i1"},
		{pred("TCopVTEtIsSameAs<0, 1>"), "tensor<i1> vector<2xi1> i8", "tensor<i1> tensor<i8> i8"},
		{pred("TCresVTEtIsSameAsOp<0, 1>"), "i1 tensor<i8> vector<2xi8>", "i1 tensor<i8> tensor<i1>"},
		{pred("TCresIsSameAsOpBase<0, 1>"), "i1 i8 i8", "i1 i8 i1"},
	} {
		l, _ := load(t, header+`def D_Op : Op<D, "op", [`+test.trait+`]> { let arguments = (ins AnyType:$a, AnyType:$b); let results = (outs AnyType:$r); }`)
		for types, want := range map[string]bool{test.good: true, test.bad: false} {
			each := strings.Fields(types)
			text := fmt.Sprintf(`%%0:2 = "test.make"() : () -> (%[1]s, %[2]s)  "d.op"(%%0#0, %%0#1) : (%[1]s, %[2]s) -> %[3]s`, each[0], each[1], each[2])
			module, err := parser.New(l.ctx, parser.Options{}).Parse("test.mlir", text)
			if err != nil {
				t.Fatal(err)
			}
			if err := verify.Op(module); (err == nil) != want {
				t.Errorf("%s on %s gives %v: %v", test.trait, types, err, l.Unchecked())
			}
		}
	}
}
