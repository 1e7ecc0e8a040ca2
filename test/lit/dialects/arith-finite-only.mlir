// RUN: pdl-opt %s --canonicalize | FileCheck %s

// As in MLIR, an infinity stays one in a format that cannot encode it, and is
// printed as the bits of a zero.
// CHECK-LABEL: @infinity(
// CHECK-DAG: %[[BITS:.*]] = arith.constant 0x20 : f6E3M2FN
// CHECK-DAG: %[[WIDE:.*]] = arith.constant 0xFF800000 : f32
// CHECK-DAG: %[[LESS:.*]] = arith.constant true
// CHECK: return %[[BITS]], %[[WIDE]], %[[LESS]]
func.func @infinity() -> (f6E3M2FN, f32, i1) {
  %one = arith.constant -1.0 : f6E3M2FN
  %zero = arith.constant 0.0 : f6E3M2FN
  %0 = arith.divf %one, %zero : f6E3M2FN
  %1 = arith.extf %0 : f6E3M2FN to f32
  %2 = arith.cmpf olt, %0, %one : f6E3M2FN
  return %0, %1, %2 : f6E3M2FN, f32, i1
}

// CHECK-LABEL: @payload(
// CHECK: arith.truncf
func.func @payload() -> f4E2M1FN {
  %nan = arith.constant 0x7FC00001 : f32
  %0 = arith.truncf %nan : f32 to f4E2M1FN
  return %0 : f4E2M1FN
}
