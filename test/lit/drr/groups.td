// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/groups.mlir --mlir-print-local-scope | FileCheck %s
// The expected output is that of these rules compiled to C++ for MLIR 22.
include "Inputs/ops.td"

// A whole group, its elements, and both.
def : Pat<(Root Tag<1>, (List $all)), (Middle (Call<"$0.front()"> $all), $all, (Call<"$0.back()"> $all))>;
def : Pat<(Root Tag<2>, (List (variadic:$all (A $x), $x))), (Middle $x, $all, $x)>;
def : Pat<(Root Tag<3>, (List (variadic))), (List (variadic))>;

// Operands that follow a group.
def : Pat<(Root Tag<4>, (Middle $first, $others, (A I8:$x))), (Middle $x, $others, $first)>;
def : Pat<(Root Tag<5>, (Middle $_, (variadic $x, $y), $z)), (List (variadic $z, (Same $y), $x))>;
def : Pat<(Root Tag<6>, (Zip (variadic $x, $y), $rights)), (Zip $rights, (variadic $y, $x))>;

// Segment sizes are read and written, and an optional operand may be absent.
def : Pat<(Root Tag<7>, (Sized (variadic (B $x)), $maybe, $more, (A $y))), (Bin $x, $y), [(If<"!$0 && $1.size() == 2"> $maybe, $more)]>;
def : Pat<(Root Tag<8>, (Sized $some, $maybe, $more, $last)), (Sized $more, $maybe, (variadic $last, $last, $last), $last),
          [(If<"!!$0"> $maybe)]>;

// A nested op may give any of its results, and its name stands for all of them.
def : Pat<(Root Tag<9>, (Pair:$p $x)), (Bin $p__1, $p__0), [(If<"::llvm::all_of(::mlir::ValueRange{$0}, [](::mlir::Value v) { return v.getType().isInteger(8); })"> $p)]>;
def : Pat<(Root Tag<10>, (Many:$m $_)), (List $m)>;

// The root's results may be a range too.
def : Pat<(RootMany Tag<1>, $all), (replaceWithValue $all)>;
def : Pat<(RootMany Tag<2>, (variadic $x)), (Many $x)>;

// CHECK:      module {
// CHECK-NEXT:   %0:3 = "in.values"() : () -> (i8, i16, i32)
// CHECK-NEXT:   %1 = "t.a"(%0#0) : (i8) -> i8
// CHECK-NEXT:   %2 = "t.b"(%0#1) : (i16) -> i8
// CHECK-NEXT:   %3 = "t.list"(%1, %0#0) : (i8, i8) -> i1
// CHECK-NEXT:   %4 = "t.list"(%1, %0#1) : (i8, i16) -> i1
// CHECK-NEXT:   %5 = "t.list"() : () -> i1
// CHECK-NEXT:   %6 = "t.middle"(%1, %1, %0#1, %0#1) : (i8, i8, i16, i16) -> f32
// CHECK-NEXT:   %7 = "t.middle"(%0#0, %1, %0#0, %0#0) : (i8, i8, i8, i8) -> f32
// CHECK-NEXT:   %8 = "t.root"(%4) <{tag = 2 : i32}> : (i1) -> f32
// CHECK-NEXT:   %9 = "t.list"() : () -> f32
// CHECK-NEXT:   %10 = "t.root"(%3) <{tag = 3 : i32}> : (i1) -> f32
// CHECK-NEXT:   %11 = "t.middle"(%0#2, %0#1, %0#0, %1) : (i32, i16, i8, i8) -> i1
// CHECK-NEXT:   %12 = "t.middle"(%0#2, %1, %2) : (i32, i8, i8) -> i1
// CHECK-NEXT:   %13 = "t.middle"(%0#0, %0#1, %0#0, %0#2) : (i8, i16, i8, i32) -> f32
// CHECK-NEXT:   %14 = "t.root"(%12) <{tag = 4 : i32}> : (i1) -> f32
// CHECK-NEXT:   %15 = "t.same"(%0#0) : (i8) -> i8
// CHECK-NEXT:   %16 = "t.list"(%1, %15, %0#1) : (i8, i8, i16) -> f32
// CHECK-NEXT:   %17 = "t.root"(%12) <{tag = 5 : i32}> : (i1) -> f32
// CHECK-NEXT:   %18 = "t.zip"(%0#0, %0#1, %0#2, %1) : (i8, i16, i32, i8) -> i1
// CHECK-NEXT:   %19 = "t.zip"(%0#0, %0#1) : (i8, i16) -> i1
// CHECK-NEXT:   %20 = "t.zip"(%0#2, %1, %0#1, %0#0) : (i32, i8, i16, i8) -> f32
// CHECK-NEXT:   %21 = "t.root"(%19) <{tag = 6 : i32}> : (i1) -> f32
// CHECK-NEXT:   %22 = "t.sized"(%2, %0#1, %0#2, %1) <{operandSegmentSizes = array<i32: 1, 0, 2, 1>}> : (i8, i16, i32, i8) -> i1
// CHECK-NEXT:   %23 = "t.sized"(%2, %0#1, %0#2, %1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (i8, i16, i32, i8) -> i1
// CHECK-NEXT:   %24 = "t.bin"(%0#1, %0#0) : (i16, i8) -> f32
// CHECK-NEXT:   %25 = "t.root"(%23) <{tag = 7 : i32}> : (i1) -> f32
// CHECK-NEXT:   %26 = "t.sized"(%0#2, %0#1, %1, %1, %1, %1) <{operandSegmentSizes = array<i32: 1, 1, 3, 1>}> : (i32, i16, i8, i8, i8, i8) -> f32
// CHECK-NEXT:   %low, %high = "t.pair"(%0#2) : (i32) -> (i8, i8)
// CHECK-NEXT:   %low_0, %high_1 = "t.pair"(%0#2) : (i32) -> (i8, i16)
// CHECK-NEXT:   %27 = "t.bin"(%high, %low) : (i8, i8) -> f32
// CHECK-NEXT:   %28 = "t.root"(%low_0) <{tag = 9 : i32}> : (i8) -> f32
// CHECK-NEXT:   %29:3 = "t.many"(%0#2) : (i32) -> (i1, i2, i3)
// CHECK-NEXT:   %30 = "t.list"(%29#0, %29#1, %29#2) : (i1, i2, i3) -> f32
// CHECK-NEXT:   %31:3 = "t.many"(%0#0) : (i8) -> (f16, f32, f64)
// CHECK-NEXT:   "out.uses"(%0#1, %0#0, %31#2) : (i16, i8, f64) -> ()
// CHECK-NEXT: }
