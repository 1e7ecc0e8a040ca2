// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/results.mlir --mlir-print-local-scope --mlir-print-debuginfo | FileCheck %s
// The expected output is that of these rules compiled to C++ for MLIR 22.
include "Inputs/ops.td"

// Types are inferred or given, and those given win.
def : Pat<(Root Tag<1>, $x), (Bin (Test (Same $x), Tag<0>), (Zero (Call<"::mlir::TypeAttr::get($_builder.getF16Type())">)))>;
def : Pat<(Root Tag<2>:$tag, $x),
          (Bin (Pair:$p__1 $x, (returnType $tag, "$_builder.getF64Type()"), (location "pair")),
               (Same $p__0, (location $x), (returnType (Call<"$0.getType()"> $tag))))>;

// Auxiliary ops come first, several patterns share out the results, and supplemental ones come last.
def : Pattern<(RootPair Tag<1>, $x), [(Sink $x), (Same:$s $x), (A $s), (B $x)], [], [(Sink $s, (location "supplemental"))]>;
def : Pattern<(RootPair Tag<2>, $x), [(Pair:$p $x, (returnType $x, $x)), (replaceWithValue $p__1), (replaceWithValue $p__0)]>;
def : Pat<(RootPair Tag<3>, $x), (Pair $x)>;
def : Pattern<(RootVoid Tag<1>, $x), [(Same:$s $x), (Sink $s)]>;
def : Pattern<(RootVoid Tag<2>, $_), []>;

// Locations are those of the root and then of the nested ops from the leaves up, or else as given.
def : Pat<(Root Tag<3>, (Bin (A (B $x)), (B $y))), (Bin $x, $y)>;
def : Pat<(Root:$root Tag<4>, (Pair:$pair (A:$a $x))),
          (Bin (Same:$s $x, (location $a, $root)), (Same $s, (location "why", $pair, $x)), (location $s))>;

// More ops win, then addBenefit, then the name that sorts first.
def Zebra : Pat<(Root Tag<5>, $x), (A $x, (location "zebra"))>;
def Ant : Pat<(Root Tag<5>, $x), (A $x, (location "ant"))>;
def Small : Pat<(Root Tag<6>, $x), (A $x, (location "small"))>;
def Tall : Pat<(Root Tag<6>, (A $x)), (A $x, (location "tall"))>;
def Urgent : Pat<(Root Tag<6>, I16:$x), (A $x, (location "urgent")), [], [], (addBenefit 2)>;

// CHECK:      module {
// CHECK-NEXT:   %0 = "in.value"() : () -> i8 loc("x")
// CHECK-NEXT:   %1 = "t.same"(%0) : (i8) -> i8 loc("inferred")
// CHECK-NEXT:   %2 = "t.test"(%1) <{against = 0 : i32}> : (i8) -> i1 loc("inferred")
// CHECK-NEXT:   %3 = "t.zero"() <{type = f16}> : () -> f16 loc("inferred")
// CHECK-NEXT:   %4 = "t.bin"(%2, %3) : (i1, f16) -> f32 loc("inferred")
// CHECK-NEXT:   %low, %high = "t.pair"(%0) : (i8) -> (i32, f64) loc("pair")
// CHECK-NEXT:   %5 = "t.same"(%low) : (i32) -> i32 loc("x")
// CHECK-NEXT:   %6 = "t.bin"(%high, %5) : (f64, i32) -> f32 loc("given")
// CHECK-NEXT:   "t.sink"(%0) : (i8) -> () loc("shared out")
// CHECK-NEXT:   %7 = "t.same"(%0) : (i8) -> i8 loc("shared out")
// CHECK-NEXT:   %8 = "t.a"(%7) : (i8) -> f16 loc("shared out")
// CHECK-NEXT:   %9 = "t.b"(%0) : (i8) -> f32 loc("shared out")
// CHECK-NEXT:   "t.sink"(%7) : (i8) -> () loc("supplemental")
// CHECK-NEXT:   %low_0, %high_1 = "t.pair"(%0) : (i8) -> (i8, i8) loc("crossed")
// CHECK-NEXT:   %low_2, %high_3 = "t.pair"(%0) : (i8) -> (f16, f32) loc("whole")
// CHECK-NEXT:   "out.uses"(%8, %9, %high_1, %low_0, %low_2, %high_3) : (f16, f32, i8, i8, f16, f32) -> () loc("uses")
// CHECK-NEXT:   %10 = "t.same"(%0) : (i8) -> i8 loc("replaced")
// CHECK-NEXT:   "t.sink"(%10) : (i8) -> () loc("replaced")
// CHECK-NEXT:   %11 = "t.b"(%0) : (i8) -> i8 loc("b")
// CHECK-NEXT:   %12 = "t.a"(%11) : (i8) -> i8 loc("a")
// CHECK-NEXT:   %13 = "t.b"(%0) : (i8) -> i8 loc(fused["c", "d"])
// CHECK-NEXT:   %14 = "t.bin"(%12, %13) : (i8, i8) -> i8 loc("bin")
// CHECK-NEXT:   %15 = "t.bin"(%0, %0) : (i8, i8) -> f32 loc(fused["root", "b", "a", "c", "d", "bin"])
// CHECK-NEXT:   %low_4, %high_5 = "t.pair"(%12) : (i8) -> (i8, i8) loc("pair")
// CHECK-NEXT:   %16 = "t.same"(%11) : (i8) -> i8 loc(fused["a", "root"])
// CHECK-NEXT:   %17 = "t.same"(%16) : (i8) -> i8 loc(fused<"why">["pair", "b"])
// CHECK-NEXT:   %18 = "t.bin"(%16, %17) : (i8, i8) -> f32 loc(fused["a", "root"])
// CHECK-NEXT:   %19 = "t.a"(%0) : (i8) -> f32 loc("ant")
// CHECK-NEXT:   %20 = "t.a"(%11) : (i8) -> f32 loc("tall")
// CHECK-NEXT:   %21 = "t.a"(%0) : (i8) -> i16 loc("wide")
// CHECK-NEXT:   %22 = "t.a"(%21) : (i16) -> f32 loc("urgent")
// CHECK-NEXT: }
