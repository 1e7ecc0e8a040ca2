// RUN: pdl-opt %s --canonicalize --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// The constant's location is fused in, not that of the inner op.
func.func @chain(%x: i32 loc("x")) -> i32 {
  %c0 = arith.constant 3 : i32 loc("c0")
  %c1 = arith.constant 10 : i32 loc("c1")
  %0 = arith.addi %x, %c0 : i32 loc("inner")
  %1 = arith.addi %0, %c1 : i32 loc("root")
  return %1 : i32 loc("return")
}
// CHECK-LABEL: @chain(
// CHECK-NEXT: %c13_i32 = arith.constant 13 : i32 loc(fused["root", "c0"])
// CHECK-NEXT: %0 = arith.addi %arg0, %c13_i32 : i32 loc(fused["root", "c0"])
// CHECK-NEXT: return %0 :

func.func @both_operands(%x: i8 loc("x"), %y: i8 loc("y")) -> i32 {
  %0 = arith.extsi %x : i8 to i32 loc("left")
  %1 = arith.extsi %y : i8 to i32 loc("right")
  %2 = arith.andi %0, %1 : i32 loc("root")
  return %2 : i32 loc("return")
}
// CHECK-LABEL: @both_operands(
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8 loc(fused["root", "left", "right"])
// CHECK-NEXT: %1 = arith.extsi %0 : i8 to i32 loc(fused["root", "left", "right"])
// CHECK-NEXT: return %1 :
