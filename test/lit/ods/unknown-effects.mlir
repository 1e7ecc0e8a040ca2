// RUN: pdl-opt --dialect %S/Inputs/Mill.td %s --cse --canonicalize | FileCheck %s

// Only the op whose record tells all may go.
// CHECK-LABEL: @unused
// CHECK-NEXT: mill.declared
// CHECK-NEXT: mill.declared
// CHECK-NEXT: mill.by_trait
// CHECK-NEXT: mill.inline
// CHECK-NEXT: mill.spill
// CHECK-NEXT: mill.two
// CHECK-NEXT: return
func.func @unused() {
  %0 = "mill.pure"() : () -> i32
  %1 = "mill.declared"() : () -> i32
  %2 = "mill.declared"() : () -> i32
  %3 = "mill.by_trait"() : () -> i32
  %4 = "mill.inline"() : () -> i32
  %5 = "mill.spill"() : () -> i32
  %6:2 = "mill.two"() : () -> (i32, i32)
  return
}

// What a second attribute does to a constant is for its fold to say.
// CHECK-LABEL: @constants
// CHECK-DAG: %[[SCALED:.*]] = "mill.scaled"() <{scale = 2 : i32, value = 3 : i32}>
// CHECK-DAG: %[[SIX:.*]] = arith.constant 6
// CHECK: %[[SUM:.*]] = arith.addi %[[SCALED]], %[[SCALED]]
// CHECK: return %[[SIX]], %[[SUM]]
func.func @constants() -> (i32, i32) {
  %0 = "mill.scaled"() <{value = 3 : i32}> : () -> i32
  %1 = "mill.scaled"() <{value = 3 : i32, scale = 2 : i32}> : () -> i32
  %2 = arith.addi %0, %0 : i32
  %3 = arith.addi %1, %1 : i32
  return %2, %3 : i32, i32
}
