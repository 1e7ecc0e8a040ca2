package lsp_test

import (
	"strings"
	"testing"
)

const toyDialect = `include "mlir/IR/OpBase.td"
def Toy_Dialect : Dialect { let name = "toy"; let cppNamespace = "::toy"; }
class Toy_Op<string mnemonic> : Op<Toy_Dialect, mnemonic> {
  int cost = 1;
}
def Toy_ScaleOp : Toy_Op<"scale"> {
  let summary = "multiplies by a constant";
  let cost = 2;
  let arguments = (ins I32:$input, I32Attr:$factor);
  let results = (outs I32:$scaled);
}
`

const helpers = `LIMIT = 4

def IsSmall(attr):
    """Holds of a factor under the limit."""
    value = attr.getInt()
    return value < LIMIT

def IsTiny(attr):
    return IsSmall(attr) and attr.getInt() < 2
`

const toyPDLL = `#include "toy.td"
#include "pdl-opt/std.pdll"
#include "shared.pdll"

// A factor that is cheap.
Constraint IsSmall(factor: Attr);

Pattern Twice {
  let inner = op<toy.scale>(x: Value) {factor = f: Attr};
  IsSmall(f);
  HasOneUse(inner.scaled);
  replace op<toy.scale>(inner) with Same(x);
}

Pattern => replace op<arith.addi>(y: Value, y) with op<arith.muli>(y, y);

Pattern Bodies {
  let root = op<scf.while>(_: ValueRange) (first: Region { ^entry(arg: Value): op<toy.scale>(arg); }, _: Region);
  rewrite root with {
    op<scf.execute_region>() -> () (root.after);
    op<scf.execute_region>() -> () (clone_region first);
    replace root with inline_block ^entry(root.0);
  };
}
`

const sharedPDLL = "Rewrite Same(v: Value) -> Value => v;\n"

func toyFiles() map[string]string {
	return map[string]string{"toy.td": toyDialect, "helpers.star": helpers, "shared.pdll": sharedPDLL}
}

func TestPDLL(t *testing.T) {
	c := start(t, toyFiles(), "--natives", "%S/helpers.star")
	const f = "rules.pdll"
	c.edit(f, toyPDLL)
	c.expect("outline", []string{c.outline(f)}, "IsSmall Twice Pattern Bodies")

	c.expectDefinition(f, "Same(‸x)", "rules.pdll: let inner = op<toy.scale>(«x»: Value) {factor = f: Attr};")
	c.expectDefinition(f, "with Sa‸me", "shared.pdll: Rewrite «Same»(v: Value) -> Value => v;")
	c.expectDefinition(f, "op<toy.sc‸ale>(x", `toy.td: def «Toy_ScaleOp» : Toy_Op<"scale"> {`)
	c.expectDefinition(f, "  Is‸Small(f)", "rules.pdll: Constraint «IsSmall»(factor: Attr);", "helpers.star: def «IsSmall»(attr):")
	c.expectDefinition(f, "Constraint Is‸Small", "helpers.star: def «IsSmall»(attr):")
	c.expectDefinition(f, "inline_block ^en‸try", "rules.pdll: let root = op<scf.while>(_: ValueRange) (first: Region { «^entry»(…")
	c.expectDefinition(f, "clone_region fi‸rst", "rules.pdll: let root = op<scf.while>(_: ValueRange) («first»: Region…")
	c.expectDefinition(f, "root.af‸ter", "SCFOps.td: def «WhileOp»…")
	c.expectReferences(f, "scale>(a‸rg)", "rules.pdll: let root = op<scf.while>(_: ValueRange) (first: Region { ^entry(«arg»…", "rules.pdll: let root = …")
	c.expectHover(f, "inline_block ^en‸try", "^entry: Block")
	c.expectHover(f, "root.af‸ter", "Region of `scf.while`")
	c.expectDefinition(f, `"sha‸red.pdll"`, "shared.pdll: «»"+strings.TrimSpace(sharedPDLL))
	c.expectDefinition(f, `"to‸y.td"`, `toy.td: «»include "mlir/IR/OpBase.td"`)
	for excerpt, want := range map[string]string{"HasOne‸Use": "std.pdll: Constraint «HasOneUse»(", "arith.ad‸di": "ArithOps.td: def «Arith_AddIOp»"} {
		if got := c.places("definition", f, excerpt); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("%s leads to %q, want %q", excerpt, got, want)
		}
	}

	c.expectReferences(f, "let in‸ner",
		"rules.pdll: let «inner» = op<toy.scale>(x: Value) {factor = f: Attr};",
		"rules.pdll: HasOneUse(«inner».scaled);",
		"rules.pdll: replace op<toy.scale>(«inner») with Same(x);")

	c.expectHover(f, "scale>(in‸ner)", "inner: Op<toy.scale>")
	c.expectHover(f, "op<toy.sc‸ale>(x", "toy.scale(input) {factor} -> (scaled)", "multiplies by a constant", "Attribute `factor`: 32-bit signless integer attribute")
	c.expectHover(f, "{fac‸tor =", "factor: I32Attr")
	c.expectHover(f, "inner.sca‸led", "Result of `toy.scale`")
	c.expectHover(f, "  Is‸Small(f)", "Constraint IsSmall(factor: Attr)", "A factor that is cheap.", "def IsSmall(attr):")
	c.expectHover(f, "HasOne‸Use", "Constraint HasOneUse(")

	const head = "#include \"toy.td\"\n#include \"pdl-opt/std.pdll\"\nPattern Other => erase op<toy.scale>(other: Value);\n"
	const next = "\nPattern Next => erase op<toy.scale>(later: Value);\n"
	for _, rest := range []string{"", next} {
		const open = head + "Pattern P {\n let root = op<toy.scale>(x: Value);\n"
		c.expectOffers(f, open+" replace root with ‸"+rest, "x", "root", "HasOneUse", "I32", "-other", "-later")
		c.expectOffers(f, open+" replace op<toy.scale>(y: Value, ‸"+rest, "x", "y")
		c.expectOffers(f, open+" replace ro‸"+rest, "root", "-x")
		c.expectOffers(f, open+" replace root with root.‸"+rest, "scaled", "-x")
		c.expectOffers(f, open+" replace root with op<toy.‸"+rest, "toy.scale", "-arith.addi")
		c.expectOffers(f, open+" replace root with op<ari‸"+rest, "arith")
		c.expectOffers(f, open+" replace root with op<toy.scale>(x) {‸"+rest, "factor", "-input")
		c.expectOffers(f, open+" // ro‸"+rest, "-root")
	}
	c.expectOffers(f, "Pattern { let root = op<scf.if>; rewrite root with { op<a.b>() (root.‸", "thenRegion", "-results")
	c.expectOffers(f, "Pattern { let root = op<a.b> ({ ^body(x: Value): }); replace root with inline_block ^‸", "^body")
	c.expectOffers(f, `#include "‸`, "toy.td", "shared.pdll", "mlir/", "pdl-opt/", "-helpers.star")
	c.expectOffers(f, `#include "mlir/Dialect/Arith/IR/‸"`, "ArithOps.td")
	for _, item := range c.complete(f, "Pattern => erase op<arith.addi‸") {
		if replaced := cut(c.texts[f], item.TextEdit.Range); item.Label == "arith.addi" && (replaced != item.Label || item.Detail != "arith.addi(lhs, rhs) {overflowFlags?} -> (result)") {
			t.Errorf("%v replaces %q", item, replaced)
		}
	}
}

const toyDRR = `include "mlir/IR/PatternBase.td"
include "toy.td"

defvar bonus = 3;
def IsSmall : Constraint<CPred<"IsTiny($0)">, "is small">;

// Drops a scale.
def Drop : Pat<(Toy_ScaleOp:$root $x, $f), (replaceWithValue $x), [(IsSmall $f)], [], (addBenefit bonus)>;

multiclass Both<int extra> {
  def : Pat<(Toy_ScaleOp (Toy_ScaleOp:$in $x, $f), $g), (Toy_ScaleOp $in__0, $f), [], [], (addBenefit extra)>;
}
defm Many : Both<1>;
`

func TestTableGen(t *testing.T) {
	c := start(t, toyFiles(), "--natives", "%S/helpers.star")
	const f = "rules.td"
	c.edit(f, toyDRR)
	c.edit("toy.td", toyDialect)
	c.expect("outline", []string{c.outline(f), c.outline("toy.td")}, "bonus IsSmall Drop Both(def)", "Toy_Dialect Toy_Op Toy_ScaleOp")
	c.expect("diagnostics", c.diagnostics("toy.td"))

	c.expectDefinition(f, "Pat<(Toy_Sc‸aleOp:", `toy.td: def «Toy_ScaleOp» : Toy_Op<"scale"> {`)
	c.expectDefinition(f, "addBenefit bo‸nus", "rules.td: defvar «bonus» = 3;")
	c.expectDefinition(f, "addBenefit ex‸tra", "rules.td: multiclass Both<int «extra»> {")
	c.expectDefinition(f, ": Bo‸th<1>", "rules.td: multiclass «Both»<int extra> {")
	c.expectDefinition(f, `"IsT‸iny(`, "helpers.star: def «IsTiny»(attr):")
	c.expectDefinition(f, `"to‸y.td"`, `toy.td: «»include "mlir/IR/OpBase.td"`)
	c.expectDefinition(f, "$i‸n__0", "rules.td: def : Pat<(Toy_ScaleOp (Toy_ScaleOp:«$in» $x, $f), $g), (Toy_ScaleOp $in__0, $f), [], [], (addBenefit extra)>;")
	c.expectDefinition("toy.td", "let co‸st", "toy.td: int «cost» = 1;")
	c.expectDefinition("toy.td", "Toy_Dialect, mne‸monic", "toy.td: class Toy_Op<string «mnemonic»> : Op<Toy_Dialect, mnemonic> {")
	if got := c.places("definition", f, ": P‸at<(Toy_ScaleOp:"); len(got) != 1 || !strings.HasPrefix(got[0], "PatternBase.td: class «Pat»<") {
		t.Errorf("Pat leads to %q", got)
	}

	if got := c.places("references", f, "$root $‸x"); len(got) != 2 {
		t.Errorf("$x has the references %q, want the two in its rule", got)
	}
	if got := c.places("references", "toy.td", "def Toy_Sc‸aleOp"); len(got) != 5 {
		t.Errorf("the op has the references %q, want its definition and the four in the rules", got)
	}

	c.expectHover(f, "(IsSmall $‸f)", "Attribute `factor` of `toy.scale`: 32-bit signless integer attribute")
	c.expectHover(f, "Pat<(Toy_Sc‸aleOp:", "def Toy_ScaleOp : Toy_Op", "Operand `input`: 32-bit signless integer")
	c.expectHover(f, "(Is‸Small $f)", "is small", "IsTiny($0)")
	c.expectHover(f, "def Dr‸op", "def Drop : Pat", "Drops a scale.")
	c.expectHover("toy.td", ": Toy_‸Op<", "class Toy_Op<string mnemonic> : Op")

	const head = "include \"mlir/IR/PatternBase.td\"\ninclude \"toy.td\"\ndef : Pat<(Toy_ScaleOp $other, $f), (replaceWithValue $other)>;\n"
	for _, rest := range []string{"", "\ndef Next : Pat<(Toy_ScaleOp $later, $f), (replaceWithValue $later)>;\n"} {
		c.expectOffers(f, head+"def : Pat<(Toy_‸"+rest, "Toy_ScaleOp", "-Pat")
		c.expectOffers(f, head+"def : Pa‸"+rest, "Pat", "Pattern")
		c.expectOffers(f, head+"def : Pat<(Toy_ScaleOp $‸"+rest, "$input", "$factor")
		c.expectOffers(f, head+"def : Pat<(Toy_ScaleOp $x, $y), (replaceWithValue $‸"+rest, "$x", "$y", "-$other", "-$later")
		c.expectOffers(f, head+"def A : Toy_Op<\"a\"> {\n  let ‸"+rest, "cost", "summary", "-Pat")
	}
	c.expectOffers(f, `include "mlir/IR/‸`, "OpBase.td")
}

const payload = `#map = affine_map<(i) -> (i)>
func.func private @callee(i32) -> i32
func.func @main(%a: i32) -> i32 attributes {m = #map} {
  %sum = arith.addi %a, %a : i32
  cf.br ^exit(%sum : i32)
^exit(%b: i32):
  %r = func.call @callee(%b) : (i32) -> i32
  return %r : i32
}

// -----

module @patterns {
  pdl.pattern @Named : benefit(1) {
    %a = operand
    %op = operation "arith.addi"(%a, %a : !pdl.value, !pdl.value)
    apply_native_constraint "HasOneUse"(%a : !pdl.value)
    rewrite %op { erase %op }
  }
}
"use.it"(%late) {callee = @patterns::@Named} : (i32) -> ()
%late = arith.constant 1 : i32
`

func TestMLIR(t *testing.T) {
	c := start(t, nil)
	const f = "input.mlir"
	c.edit(f, payload)
	c.expect("outline", []string{c.outline(f)}, "#map @callee @main @patterns(@Named)")

	c.expectDefinition(f, "addi %‸a", "input.mlir: func.func @main(«%a»: i32) -> i32 attributes {m = #map} {")
	c.expectDefinition(f, `"(%‸a,`, "input.mlir: «%a» = operand")
	c.expectDefinition(f, "br ^ex‸it", "input.mlir: «^exit»(%b: i32):")
	c.expectDefinition(f, "call @cal‸lee", "input.mlir: func.func private «@callee»(i32) -> i32")
	c.expectDefinition(f, "m = #m‸ap", "input.mlir: «#map» = affine_map<(i) -> (i)>")
	c.expectDefinition(f, "(%la‸te)", "input.mlir: «%late» = arith.constant 1 : i32")
	c.expectDefinition(f, "::@Na‸med", "input.mlir: pdl.pattern «@Named» : benefit(1) {")
	c.expectReferences(f, "%s‸um =", "input.mlir: «%sum» = arith.addi %a, %a : i32", "input.mlir: cf.br ^exit(«%sum» : i32)")
	c.expectReferences(f, "= arith.ad‸di",
		"input.mlir: %sum = «arith.addi» %a, %a : i32", `input.mlir: %op = operation «"arith.addi"»(%a, %a : !pdl.value, !pdl.value)`)

	c.expectHover(f, "^exit(%s‸um", "%sum = arith.addi : i32")
	c.expectHover(f, "= arith.ad‸di", "arith.addi(lhs, rhs) {overflowFlags?} -> (result)")
	c.expectHover(f, "ret‸urn", "func.return(operands...)")
	c.expectHover(f, `"HasOne‸Use"`, "Constraint HasOneUse(")

	const head = "func.func @first(%gone: i32) {\n return\n}\nfunc.func @f(%a: i32) {\n  %b = arith.addi %a, %a : i32\n"
	for _, rest := range []string{"", "\n  return\n}\n// -----\n%other = arith.constant 1 : i32\n"} {
		c.expectOffers(f, head+"  %c = arith.muli %‸"+rest, "%a", "%b", "-%gone", "-%other", "-%c")
		c.expectOffers(f, head+"  %c = arith.mu‸"+rest, "arith.muli", "-arith.addi")
		c.expectOffers(f, head+"  func.call @‸"+rest, "@first")
		c.expectOffers(f, head+`  %c = "arith.cmpi"(%a, %b) <{‸`+rest, "predicate")
	}
	c.expectOffers(f, "pdl.pattern : benefit(1) {\n %0 = operation \"tensor.‸", "tensor.empty")
	c.expectOffers(f, "pdl.pattern : benefit(1) {\n apply_native_constraint \"Has‸", "HasOneUse")
}

func TestStarlark(t *testing.T) {
	c := start(t, toyFiles())
	const f = "helpers.star"
	c.edit(f, helpers)
	c.edit("rules.pdll", "// RUN: pdl-opt --patterns %s --natives helpers.star --emit=pdl\n"+toyPDLL)
	c.expect("outline", []string{c.outline(f)}, "LIMIT IsSmall IsTiny")
	c.expectDefinition(f, "return val‸ue", "helpers.star: «value» = attr.getInt()")
	c.expectDefinition(f, "< LI‸MIT", "helpers.star: «LIMIT» = 4")
	c.expectDefinition(f, "and at‸tr", "helpers.star: def IsTiny(«attr»):")
	c.expectHover(f, "return IsS‸mall", "def IsSmall(attr)", "Holds of a factor under the limit.")
	c.expectReferences(f, "def IsS‸mall",
		"helpers.star: def «IsSmall»(attr):", "helpers.star: return «IsSmall»(attr) and attr.getInt() < 2",
		"rules.pdll: Constraint «IsSmall»(factor: Attr);", "rules.pdll: «IsSmall»(f);")

	for _, rest := range []string{"", "\n\ndef later(unseen):\n    return unseen\n"} {
		const head = helpers + "\ndef f(op):\n    first = op\n"
		c.expectOffers(f, head+"    return g(fi‸"+rest, "first", "-value", "-unseen")
		c.expectOffers(f, head+"    return Is‸"+rest, "IsSmall", "isa")
		c.expectOffers(f, head+"    return op.getOp‸"+rest, "getOperand")
		c.expectOffers(f, head+"    return op.getOperand(0).getT‸"+rest, "getType")
		c.expectOffers(f, head+"    return arith.‸"+rest, "AddIOp")
	}
	c.edit(f, "def f(op):\n    return nope\n")
	c.close("rules.pdll")
	c.expect("diagnostics", c.diagnostics(f), "error «nope» undefined: nope; did you mean 'None'?")
}

func TestDefinitionReachesTheCxxOfAProject(t *testing.T) {
	c := start(t, map[string]string{
		"include/toy.td": toyDialect,
		"lib/Helpers.h":  "namespace toy { bool isCheap(mlir::Attribute a); }\nnamespace other { bool isCheap(int); }\n",
		"lib/Helpers.cpp": `#include "Helpers.h"
using namespace mlir;
// Says whether a factor is worth it.
bool toy::isCheap(Attribute a) { return cast<IntegerAttr>(a).getInt() < 4; }
static LogicalResult checkOdd(PatternRewriter &, Attribute a) { return success(cast<IntegerAttr>(a).getInt() % 2); }
void add(RewritePatternSet &set) { set.getPDLPatterns().registerConstraintFunction("IsOdd", checkOdd); }
`}, "--project", "%S")
	c.edit("lib/rules.td", `include "mlir/IR/PatternBase.td"
include "toy.td"
def : Pat<(Toy_ScaleOp $x, $f), (replaceWithValue $x), [(Constraint<CPred<"toy::isCheap($0)">> $f)]>;`)
	c.expectDefinition("lib/rules.td", "toy::isCh‸eap", "Helpers.cpp: bool toy::«isCheap»(Attribute a) { return cast<IntegerAttr>(a).getInt() < 4; }")
	c.expectHover("lib/rules.td", "toy::isCh‸eap", "Says whether a factor is worth it.")

	c.edit("lib/rules.pdll", "Constraint IsOdd(a: Attr);\nPattern => replace op<toy.scale>(x: Value) {factor = _: IsOdd} with x;")
	c.expect("errors", errorsIn(c.diagnostics("lib/rules.pdll")))
	c.expectDefinition("lib/rules.pdll", "_: Is‸Odd", "rules.pdll: Constraint «IsOdd»(a: Attr);",
		"Helpers.cpp: static LogicalResult «checkOdd»(PatternRewriter &, Attribute a) { return success(cast<IntegerAttr>(a).getInt() % 2); }")
	c.expectDefinition("lib/rules.pdll", "toy.sc‸ale", `toy.td: def «Toy_ScaleOp» : Toy_Op<"scale"> {`)
}

func errorsIn(diagnostics []string) (errors []string) {
	for _, d := range diagnostics {
		if strings.HasPrefix(d, "error") {
			errors = append(errors, d)
		}
	}
	return errors
}
