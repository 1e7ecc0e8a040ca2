// An index may have 32 bits, where MLIR's arith and math compute with 64.
// RUN: pdl-opt %s --canonicalize --lint --verify-diagnostics --validate | FileCheck %s

// With 32 bits these are 0x7FFFFFFF, 4294967295, 31, 1 and true.
// CHECK-LABEL: @constants(
// CHECK: arith.divui
// CHECK: arith.index_castui
// CHECK: math.ctlz
// CHECK: arith.mului_extended
// CHECK: arith.cmpi
func.func @constants() -> (index, i64, index, index, i1) {
  %all = arith.constant -1 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %half = arith.constant 0x80000000 : index
  // expected-warning @below {{it takes index to have 64 bits}}
  %0 = arith.divui %all, %two : index
  // expected-warning @below {{it takes index to have 64 bits}}
  %1 = arith.index_castui %all : index to i64
  // expected-warning @below {{it takes index to have 64 bits}}
  %2 = math.ctlz %one : index
  // expected-warning @below {{it takes index to have 64 bits}}
  %low, %high = arith.mului_extended %half, %two : index
  // expected-warning @below {{it takes index to have 64 bits}}
  %3 = arith.cmpi slt, %half, %one : index
  return %0, %1, %2, %high, %3 : index, i64, index, index, i1
}

// CHECK-LABEL: @either_width(
// CHECK-DAG: arith.constant -3 : index
// CHECK-DAG: arith.constant -7 : i64
// CHECK-DAG: arith.constant 1099511627776 : index
// CHECK-NEXT: return
func.func @either_width() -> (index, i64, index) {
  %n = arith.constant -7 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %far = arith.constant 40 : index
  %0 = arith.divsi %n, %two : index
  %1 = arith.index_cast %n : index to i64
  %2 = arith.shli %one, %far : index
  return %0, %1, %2 : index, i64, index
}

// The greatest number of 64 bits is -1 in 32.
// CHECK-LABEL: @extreme(
// CHECK: arith.minsi
func.func @extreme(%x: index) -> index {
  %greatest = arith.constant 0x7FFFFFFFFFFFFFFF : index
  // expected-warning @below {{it takes index to have 64 bits}}
  %0 = arith.minsi %x, %greatest : index
  return %0 : index
}

// CHECK-LABEL: @there_and_back(
// CHECK: %[[WIDE:.*]] = arith.index_cast %{{.*}} : index to i64
// CHECK: return %[[WIDE]], %arg1
func.func @there_and_back(%x: i64, %y: i32) -> (i64, i32) {
  %0 = arith.index_cast %x : i64 to index
  // expected-warning @below {{it takes index to have 64 bits}}
  %1 = arith.index_cast %0 : index to i64
  %2 = arith.index_cast %y : i32 to index
  %3 = arith.index_cast %2 : index to i32
  return %1, %3 : i64, i32
}

// With 32 bits and x = -1, the merged constant would overflow.
// CHECK-LABEL: @flags(
// CHECK: arith.addi %arg0, %c2147483648 : index
func.func @flags(%x: index) -> index {
  %c = arith.constant 0x40000000 : index
  %0 = arith.addi %x, %c overflow<nsw> : index
  // expected-warning @below {{keeps an overflow flag that no longer holds}}
  %1 = arith.addi %0, %c overflow<nsw> : index
  return %1 : index
}
