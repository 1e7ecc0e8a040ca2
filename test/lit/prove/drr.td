// RUN: not pdl-opt prove --patterns %s --skip-unsupported | FileCheck %s

include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/IR/PatternBase.td"

// CHECK: {{^}}proved @A_Fixed {{.*}}: at i32{{$}}
def A_Fixed : Pat<(Arith_SubIOp (Arith_AddIOp I32:$x, $y, $inner), $y, $outer), (replaceWithValue $x)>;

// CHECK-NEXT: {{^}}tested @B_Either {{.*}}: at i1, i2,
def B_Either : Pat<(Arith_AddIOp (either $x, (Arith_SubIOp $y, $x, $_)), $_), (replaceWithValue $y)>;

// CHECK-NEXT: {{^}}refuted @C_EitherOrder
// CHECK: %0 = arith.addi
// CHECK-NEXT: arith.subi %arg{{.}}, %0
def C_EitherOrder : Pat<(Arith_SubIOp (either (Arith_AddIOp $x, $y, $_), $y), $_), (replaceWithValue $x)>;

// CHECK: {{^}}refuted @D_KeepsFlags {{.*}} becomes poison
def D_KeepsFlags : Pat<(Arith_AddIOp (Arith_AddIOp $x, $y, $_), $z, $flags), (Arith_AddIOp $x, (Arith_AddIOp $y, $z, $flags), $flags)>;

// C++ runs as it is, and finds the constants that it asks for.
// CHECK: {{^}}tested @E_Cxx {{.*}}; constants true, -1;
def AllOnes : AttrConstraint<CPred<"isa<IntegerAttr>($_self) && cast<IntegerAttr>($_self).getValue().isAllOnes()">>;
def E_Cxx : Pat<(Arith_AndIOp $x, (ConstantLikeMatcher AllOnes:$c)), (replaceWithValue $x)>;

// CHECK-NEXT: {{^}}proved @F_Exact {{.*}}: at i32{{$}}
def F_Exact : Pat<(Arith_DivUIOp I32:$x, (Arith_ConstantOp ConstantAttr<I32Attr, "2">), $exact),
                  (Arith_ShRUIOp $x, (Arith_ConstantOp ConstantAttr<I32Attr, "1">), $exact)>;

// CHECK-NEXT: {{^}}skipped @G_Missing {{.*}}helper
def G_Missing : Pat<(Arith_AndIOp $x, $y), (NativeCodeCall<"helper($0)"> $x)>;
