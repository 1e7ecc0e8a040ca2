// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/either.mlir --mlir-print-local-scope --mlir-print-debuginfo | FileCheck %s
// The expected output is that of these rules compiled to C++ for MLIR 22, once $v, $v0 and $v1 have other names.
include "Inputs/ops.td"

// The second order is tried if the first does not match.
def : Pat<(Root2 Tag<1>, (either (A $x), I32:$y)), (Bin $x, $y)>;

// It is not tried if a later check fails.
def : Pat<(Root2 Tag<2>, (either (A $x), (A $y))), (B $x), [(I8 $x)]>;
def : Pat<(Root2 Tag<3>, (either $x, $y)), (B $x), [(I8 $x)]>;

// What a first order had matched when it failed stays in the fused location.
def : Pat<(Root2 Tag<4>, (either (A (B $x)), (A (Same $y)))), (Bin $x, $y)>;
def : Pat<(Root2 Tag<5>, (either (A (B $x)), (A (B I8:$y)))), (Bin $x, $y)>;

// One within another, and a name that both bind.
def : Pat<(Root2 Tag<6>, (either (Bin (either (A (A $x)), (A (B $y)))), (B $x))), (Bin $y, $x)>;

// The C++ of an either has variables v0 and v1, but these names are like any other.
def : Pat<(Root2 Tag<7>, $x, (Bin (either $v1, I8:$v2))), (List (variadic $v1, $v2))>;
def : Pat<(Root2 Tag<8>, $x, (Bin (either (A $v0), $v1))), (List (variadic $v0, $v1))>;
def : Pat<(Root2 Tag<9>, $x, (Bin (either $v, $v))), (A $v)>;
def : Pat<(Root2 Tag<10>, $v1, (Bin (either $v1, $y))), (A $y)>;

// CHECK:      module {
// CHECK-NEXT:   %0:3 = "in.values"() : () -> (i8, i32, i64) loc("values")
// CHECK-NEXT:   %1 = "t.a"(%0#0) : (i8) -> i64 loc("a8")
// CHECK-NEXT:   %2 = "t.a"(%0#2) : (i64) -> i64 loc("a64")
// CHECK-NEXT:   %3 = "t.bin"(%0#0, %0#1) : (i8, i32) -> i1 loc(fused["as written", "a8"])
// CHECK-NEXT:   %4 = "t.bin"(%0#0, %0#1) : (i8, i32) -> i1 loc(fused["swapped", "a8"])
// CHECK-NEXT:   %5 = "t.root2"(%0#2, %1) <{tag = 1 : i32}> : (i64, i64) -> i1 loc("neither")
// CHECK-NEXT:   %6 = "t.b"(%0#0) : (i8) -> i1 loc(fused["holds", "a8", "a64"])
// CHECK-NEXT:   %7 = "t.root2"(%2, %1) <{tag = 2 : i32}> : (i64, i64) -> i1 loc("not retried")
// CHECK-NEXT:   %8 = "t.root2"(%0#2, %0#0) <{tag = 3 : i32}> : (i64, i8) -> i1 loc("never swapped")
// CHECK-NEXT:   %9 = "t.b"(%0#0) : (i8) -> i8 loc("b8")
// CHECK-NEXT:   %10 = "t.b"(%0#1) : (i32) -> i8 loc("b32")
// CHECK-NEXT:   %11 = "t.same"(%0#1) : (i32) -> i32 loc("same")
// CHECK-NEXT:   %12 = "t.a"(%9) : (i8) -> i8 loc("ab8")
// CHECK-NEXT:   %13 = "t.a"(%10) : (i8) -> i8 loc("ab32")
// CHECK-NEXT:   %14 = "t.a"(%11) : (i32) -> i8 loc("asame")
// CHECK-NEXT:   %15 = "t.bin"(%0#0, %0#1) : (i8, i32) -> i1 loc(fused["fails at once", "b8", "same", "ab8", "asame"])
// CHECK-NEXT:   %16 = "t.bin"(%0#1, %0#0) : (i32, i8) -> i1 loc(fused["fails late", "b8", "b32", "ab32"])
// CHECK-NEXT:   %17 = "t.a"(%1) : (i64) -> i8 loc("aa8")
// CHECK-NEXT:   %18 = "t.bin"(%13, %17) : (i8, i8) -> i8 loc("bin")
// CHECK-NEXT:   %19 = "t.bin"(%0#1, %0#0) : (i32, i8) -> i1 loc(fused["both swapped", "a8", "b32", "aa8", "ab32", "bin", "b8"])
// CHECK-NEXT:   %20 = "t.root2"(%18, %10) <{tag = 6 : i32}> : (i8, i8) -> i1 loc("names differ")
// CHECK-NEXT:   %21 = "t.bin"(%0#2, %0#0) : (i64, i8) -> i8 loc("wide first")
// CHECK-NEXT:   %22 = "t.list"(%0#2, %0#0) : (i64, i8) -> i1 loc(fused["as matched", "wide first"])
// CHECK-NEXT:   %23 = "t.bin"(%0#2, %1) : (i64, i64) -> i8 loc("a last")
// CHECK-NEXT:   %24 = "t.list"(%0#0, %0#2) : (i8, i64) -> i1 loc(fused["both as matched", "a8", "a last"])
// CHECK-NEXT:   %25 = "t.root2"(%0#2, %21) <{tag = 9 : i32}> : (i64, i8) -> i1 loc("not the same")
// CHECK-NEXT:   %26 = "t.a"(%0#0) : (i8) -> i1 loc(fused["renamed", "wide first"])
// CHECK-NEXT: }
