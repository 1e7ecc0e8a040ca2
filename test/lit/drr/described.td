// A rule does what it says. Compiled for MLIR 22, none of these does.
// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/described.mlir | FileCheck %s
// RUN: pdl-opt --patterns %s --lint /dev/null 2>&1 | FileCheck %s --check-prefix=LINT
// RUN: pdl-opt --patterns %s --lint /dev/null 2>&1 | FileCheck %s --check-prefix=ALL
// ALL-COUNT-15: warning:
// ALL-NOT: warning:
include "Inputs/ops.td"

def Late : TOp<"late", (ins AnyType:$lhs, AnyType:$rhs, I32Attr:$tag)>;
def Between : TOp<"between", (ins AnyType:$lhs, AnyType:$rhs, I32Attr:$tag, AnyType:$last)>;
def Shift : TOp<"shift", (ins AnyType:$value, I8:$amount)>;
def Few : TOp<"few", (ins Variadic<AnyType>:$some, Optional<AnyType>:$maybe), (outs AnyType:$out), [AttrSizedOperandSegments]>;
def Four : TOp<"four", (ins AnyType:$a, AnyType:$b, AnyType:$c, AnyType:$d)>;

// LINT-DAG: warning: in pattern @Lists: MLIR 22 miscompiles the repeated $xs
// CHECK:      "t.list"(%0#0, %0#1)
// CHECK-NEXT: "t.zip"(%0#0, %0#1, %0#0, %0#2)
def Lists : Pat<(Zip $xs, $xs), (List $xs)>;

// LINT-DAG: warning: in pattern @ListOfOne: MLIR 22 miscompiles the repeated $x
// CHECK-NEXT: "t.b"(%0#0)
// CHECK-NEXT: "t.middle"(%0#0, %0#0, %0#1, %0#2)
// CHECK-NEXT: "t.middle"(%0#0, %0#0)
def ListOfOne : Pat<(Middle $x, $x, $_), (B $x)>;

// LINT-DAG: warning: in pattern @Twins: MLIR 22 miscompiles two equal DAGs that bind $x
// CHECK-NEXT: "t.a"(%0#0)
// CHECK-NEXT: "t.a"(%0#1)
// CHECK-NEXT: "t.b"(%0#0)
// CHECK-NEXT: "t.bin"
def Twins : Pat<(Bin (A $x), (A $x)), (B $x)>;

// LINT-DAG: warning: in pattern @EitherList: MLIR 22 miscompiles an `either` on a variadic or optional operand
// CHECK-NEXT: "t.b"(%0#0)
// CHECK-NEXT: "t.sized"
def EitherList : Pat<(Sized $_, $_, (either (A $x), $_)), (B $x)>;

// LINT-DAG: warning: in pattern @Refused: MLIR 22 refuses an attribute after an `either`
// CHECK-NEXT: "t.b"(%0#0)
def Refused : Pat<(Late (either (A $x), $y), Tag<1>), (B $x)>;

// LINT-DAG: warning: in pattern @Unchecked: MLIR 22 miscompiles or refuses an attribute after an `either`
// CHECK-NEXT: "t.between"
def Unchecked : Pat<(Between (either (A $x), $y), Tag<1>, $_), (B $x)>;

// LINT-DAG: warning: in pattern @TwoEithers: MLIR 22 refuses two `either`s in one 't.four': their C++ does not compile [mlir-refuses]
def TwoEithers : Pat<(Four (either I8:$a, $b), (either I8:$c, $d)), (Bin $a, $c)>;

// LINT-DAG: warning: in pattern @Clash: MLIR 22 miscompiles or cannot compile $op1
// LINT-DAG: warning: in pattern @Clash: MLIR 22 miscompiles or cannot compile $rewriter
// CHECK-NEXT: "t.b"(%0#0)
def Clash : Pat<(Root Tag<1>, (A:$op1 $rewriter)), (B $rewriter)>;

// LINT-DAG: warning: in pattern @Swapped: MLIR 22 miscompiles an `either` in 't.shift': it does not check '8-bit signless integer'
// CHECK-NEXT: "t.bin"(%0#0, %0#1)
// CHECK-NEXT: "in.wide"
// CHECK-NEXT: "t.shift"
def Swapped : Pat<(Shift (either (A $x), I8:$y)), (Bin $x, $y)>;

// LINT-DAG: warning: in pattern @Renamed: MLIR 22 refuses $x0 beside a repeated $x
def Renamed : Pat<(Root2 Tag<1>, $x, $x), (B (Same:$x0 $x))>;

// LINT-DAG: warning: in pattern @Invalid: MLIR 22 miscompiles the new 't.few': if $maybe is absent
// LINT-DAG: warning: in pattern @Invalid: MLIR 22 miscompiles the new 't.few': it does not fill in its segment sizes
def Invalid : Pat<(Root Tag<6>, (Few $some, $maybe)), (Few $some, $maybe)>;

// These compile as they should, but may surprise.
// LINT-DAG: warning: in pattern @AnyHalf: the nested 't.pair' matches whichever of its results
def AnyHalf : Pat<(Root Tag<2>, (Pair $x)), (B $x)>;
def LowHalf : Pat<(Root:$root Tag<3>, (Pair:$p $x)), (B $x), [(If<"$0 == $1.getDefiningOp()->getOperand(0)"> $p__0, $root)]>;

// LINT-DAG: warning: in pattern @Unlocated: as in MLIR, the location of new ops lacks that of the last matched op
def Unlocated : Pat<(Root Tag<4>, (A (Call<"::mlir::success(($0 = $_self->getOperand(0), true))"> $x))), (B $x)>;

// These are ordinary.
def : Pat<(Root2 Tag<2>, (A $op2), (A $v0)), (Bin $op2, $v0)>;
def : Pat<(Root2 Tag<3>, (A $_), (A $_)), (List (variadic))>;
def : Pat<(Root Tag<5>, (List (variadic $x, $x))), (B $x)>;
