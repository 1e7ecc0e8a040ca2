// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/calls.mlir --mlir-print-local-scope --mlir-print-debuginfo | FileCheck %s
// The expected output is that of these rules compiled to C++ for MLIR 22.
include "Inputs/ops.td"

// In a source pattern, a call sets its arguments, whose constraints are then checked.
def Parts : NativeCodeCall<"[&](::t::Test op) { if (!op) return ::mlir::failure(); "
                           "$0 = op.getIn(); $1 = op.getAgainstAttr(); return ::mlir::success(); }"
                           "(::llvm::dyn_cast<::t::Test>($_self))">;
def : Pat<(Root2 Tag<1>, (Parts I8:$x, Tag<5>:$five), (A $y)), (Test $x, $five)>;

// A named call is evaluated once, and an unnamed one each time.
def NewA : NativeCodeCall<"::t::A::create($_builder, $_loc, $0.getType(), $0)">;
def : Pat<(Root Tag<2>, $x), (Middle (NewA:$once $x), (variadic (NewA $x), (NewA $x, (location "own"))), $once)>;

// It may return several values, none, or what is no part of the IR.
def Both : NativeCodeCall<"::t::Pair::create($_builder, $_loc, $0.getType(), $0.getType(), $0).getResults()", 2>;
def Mark : NativeCodeCallVoid<[{ $0.getOwner()->setAttr("marked", $_builder.getUnitAttr()) }]>;
def Width : NativeCodeCall<"::llvm::APInt(32, $0.getType().getIntOrFloatBitWidth())">;
def Wrap : NativeCodeCall<"$_builder.getIntegerAttr($_builder.getI32Type(), $0 + $1)">;
def : Pat<(Root Tag<3>, $x), (Bin (Both:$b__1 $x), $b__0)>;
def : Pat<(RootPair Tag<1>, $x), (Both $x)>;
def : Pat<(Root Tag<4>, $x), (Test:$test $x, (Wrap (Width:$w $x), $w)), [], [(Mark $test)]>;
def : Pat<(Root2 Tag<5>, $x, $y), (List (Call<"::llvm::SmallVector<::mlir::Value>{$1...}"> $x, $y, $x))>;

// A check may rely on those before it, though other rules share it.
def IsVector : If<"::llvm::isa<::mlir::VectorType>($0.getType())">;
def HasRankOne : If<"::llvm::cast<::mlir::VectorType>($0.getType()).getRank() == 1">;
def : Pat<(Root Tag<6>, $x), (A $x), [(IsVector $x), (HasRankOne $x)]>;
def : Pat<(Root Tag<7>, AnyVectorOfAnyRank:$x), (A $x), [(HasRankOne $x)]>;
def : Pat<(Root Tag<8>, (B:$x $_)), (A $x), [(HasRankOne $x)]>;

// It may also rely on a better rule to have taken the op.
def : Pat<(Root Tag<9>, I8:$x), (B $x), [], [], (addBenefit 1)>;
def : Pat<(Root Tag<9>, $x), (A $x), [(HasRankOne $x)]>;

// The variables of the generated function are in scope.
def : Pat<(Root:$root Tag<10>, $x), (A (B $x, (returnType "castedOp0.getOut().getType()"))), [(HasNoUseOf:$root)]>;

// CHECK:      module {
// CHECK-NEXT:   %0:3 = "in.values"() : () -> (i8, i16, vector<2xi8>) loc("values")
// CHECK-NEXT:   %1 = "t.test"(%0#0) <{against = 5 : i32}> : (i8) -> i1 loc("five")
// CHECK-NEXT:   %2 = "t.test"(%0#0) <{against = 6 : i32}> : (i8) -> i1 loc("six")
// CHECK-NEXT:   %3 = "t.test"(%0#1) <{against = 5 : i32}> : (i16) -> i1 loc("wide")
// CHECK-NEXT:   %4 = "t.a"(%0#1) : (i16) -> i1 loc("a")
// CHECK-NEXT:   %5 = "t.test"(%0#0) <{against = 5 : i32}> : (i8) -> i1 loc(fused["parts", "five"])
// CHECK-NEXT:   %6 = "t.root2"(%2, %4) <{tag = 1 : i32}> : (i1, i1) -> i1 loc("wrong attribute")
// CHECK-NEXT:   %7 = "t.root2"(%3, %4) <{tag = 1 : i32}> : (i1, i1) -> i1 loc("wrong type")
// CHECK-NEXT:   %8 = "t.root2"(%4, %4) <{tag = 1 : i32}> : (i1, i1) -> i1 loc("no parts")
// CHECK-NEXT:   %9 = "t.a"(%0#0) : (i8) -> i8 loc("once")
// CHECK-NEXT:   %10 = "t.a"(%0#0) : (i8) -> i8 loc("once")
// CHECK-NEXT:   %11 = "t.a"(%0#0) : (i8) -> i8 loc("own")
// CHECK-NEXT:   %12 = "t.middle"(%9, %10, %11, %9) : (i8, i8, i8, i8) -> i1 loc("once")
// CHECK-NEXT:   %low, %high = "t.pair"(%0#0) : (i8) -> (i8, i8) loc("picked")
// CHECK-NEXT:   %13 = "t.bin"(%high, %low) : (i8, i8) -> i1 loc("picked")
// CHECK-NEXT:   %low_0, %high_1 = "t.pair"(%0#0) : (i8) -> (i8, i8) loc("both")
// CHECK-NEXT:   "out.uses"(%high_1, %low_0) : (i8, i8) -> () loc("uses")
// CHECK-NEXT:   %14 = "t.test"(%0#1) <{against = 32 : i32}> {marked} : (i16) -> i1 loc("width")
// CHECK-NEXT:   %15 = "t.list"(%0#1, %0#0) : (i16, i8) -> i1 loc("rest")
// CHECK-NEXT:   %16 = "t.root"(%0#0) <{tag = 6 : i32}> : (i8) -> i1 loc("scalar")
// CHECK-NEXT:   %17 = "t.a"(%0#2) : (vector<2xi8>) -> i1 loc("vector")
// CHECK-NEXT:   %18 = "t.root"(%0#0) <{tag = 7 : i32}> : (i8) -> i1 loc("scalar")
// CHECK-NEXT:   %19 = "t.root"(%4) <{tag = 8 : i32}> : (i1) -> i1 loc("scalar")
// CHECK-NEXT:   %20 = "t.b"(%0#0) : (i8) -> i1 loc("taken")
// CHECK-NEXT:   %21 = "t.b"(%0#0) : (i8) -> f32 loc("unused")
// CHECK-NEXT:   %22 = "t.a"(%21) : (f32) -> f32 loc("unused")
// CHECK-NEXT: }
