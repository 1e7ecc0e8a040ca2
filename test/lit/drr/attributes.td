// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/attributes.mlir --mlir-print-local-scope | FileCheck %s
// The expected output is that of these rules compiled to C++ for MLIR 22.
include "Inputs/ops.td"

// What is absent stays so, unless it has a default.
def : Pat<(Root Tag<1>, (Attrs $note, $weight, $spare, $flag, $level)), (Attrs $note, $spare, $weight, $flag, $level)>;

// A constraint sees the default, and fails on what is absent unless it expects that.
def : Pat<(Root Tag<2>, (Attrs $_, $_, ConstantAttr<I64Attr, "8">, $_, Low)),
          (Attrs ConstantStrAttr<StrAttr, "low">, ConstantAttr<I64Attr, "1">, (Call<"::mlir::IntegerAttr()">), ConstantAttr<UnitAttr, "true">, High)>;
def : Pat<(Root Tag<3>, (Attrs:$op StrAttr, $_, $_, $_, $_)), (A $op)>;
def : Pat<(Root Tag<4>, (Attrs:$op IsNullAttr, $_, $_, $_, $_)), (A $op)>;
def : Pat<(Root Tag<5>, (Attrs:$op $_, ConfinedAttr<I64Attr, [IntMinValue<5>]>, $_, ConstantAttr<UnitAttr, "true">, $_)), (A $op)>;

// A call may be attached to a name, and a nested op's builder wraps a bare value.
def Twice : NativeCodeCall<"$_builder.getI32IntegerAttr($_self.getInt() * 2)">;
def : Pat<(Root Tag<6>:$tag, $x), (Test $x, Twice:$tag)>;
def : Pat<(Root Tag<7>, $x), (A (Test $x, (Call<"40u + 2">)))>;

// Properties.
def : Pat<(Root Tag<8>, (Props ConstantProp<I32Prop, "3">:$count, $label)), (Props (Call<"$0 + 1"> $count), $label)>;
def : Pat<(Root Tag<9>, (Props $count, $label)), (Props ConstantProp<I32Prop, "0">, $label), [(If<"$0.size() == $1"> $label, $count)]>;

// CHECK:      module {
// CHECK-NEXT:   %0 = "t.attrs"() <{level = 1 : i32, weight = 7 : i64}> : () -> i1
// CHECK-NEXT:   %1 = "t.attrs"() <{flag, level = 2 : i32, note = "n", spare = 3 : i64, weight = 5 : i64}> : () -> i1
// CHECK-NEXT:   %2 = "t.props"() <{count = 3 : i32, label = "abc"}> : () -> i1
// CHECK-NEXT:   %3 = "t.props"() <{count = 4 : i32, label = "abc"}> : () -> i1
// CHECK-NEXT:   %4 = "t.attrs"() <{level = 1 : i32, spare = 7 : i64, weight = 8 : i64}> : () -> f32
// CHECK-NEXT:   %5 = "t.attrs"() <{flag, level = 2 : i32, note = "n", spare = 5 : i64, weight = 3 : i64}> : () -> f32
// CHECK-NEXT:   %6 = "t.attrs"() <{flag, level = 2 : i32, note = "low", weight = 1 : i64}> : () -> f32
// CHECK-NEXT:   %7 = "t.root"(%1) <{tag = 2 : i32}> : (i1) -> f32
// CHECK-NEXT:   %8 = "t.root"(%0) <{tag = 3 : i32}> : (i1) -> f32
// CHECK-NEXT:   %9 = "t.a"(%1) : (i1) -> f32
// CHECK-NEXT:   %10 = "t.a"(%0) : (i1) -> f32
// CHECK-NEXT:   %11 = "t.root"(%1) <{tag = 4 : i32}> : (i1) -> f32
// CHECK-NEXT:   %12 = "t.root"(%0) <{tag = 5 : i32}> : (i1) -> f32
// CHECK-NEXT:   %13 = "t.a"(%1) : (i1) -> f32
// CHECK-NEXT:   %14 = "t.test"(%0) <{against = 12 : i32}> : (i1) -> i1
// CHECK-NEXT:   %15 = "t.test"(%0) <{against = 42 : i32}> : (i1) -> i1
// CHECK-NEXT:   %16 = "t.a"(%15) : (i1) -> i1
// CHECK-NEXT:   %17 = "t.props"() <{count = 4 : i32, label = "abc"}> : () -> f32
// CHECK-NEXT:   %18 = "t.root"(%3) <{tag = 8 : i32}> : (i1) -> f32
// CHECK-NEXT:   %19 = "t.props"() <{count = 0 : i32, label = "abc"}> : () -> f32
// CHECK-NEXT:   %20 = "t.root"(%3) <{tag = 9 : i32}> : (i1) -> f32
// CHECK-NEXT: }
