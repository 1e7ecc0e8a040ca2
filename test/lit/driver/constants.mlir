// RUN: pdl-opt %s --canonicalize=enable-patterns=none --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// A constant keeps its location unless it stands for several, or leaves its block.
// CHECK-LABEL: @hoist
// CHECK-NEXT: arith.constant 3 : i32 loc(unknown)
// CHECK-NEXT: arith.constant 2 : i32 loc("late")
// CHECK-NEXT: arith.constant 1 : i32 loc(unknown)
// CHECK-NEXT: "test.use"(%c1_i32)
// CHECK-NEXT: scf.if
// CHECK-NEXT: "test.use"(%c2_i32, %c3_i32, %c1_i32)
func.func @hoist(%c: i1) {
  %one = arith.constant 1 : i32 loc("first")
  "test.use"(%one) : (i32) -> ()
  %two = arith.constant 2 : i32 loc("late")
  scf.if %c {
    %three = arith.constant 3 : i32 loc("nested")
    %again = arith.constant 1 : i32 loc("again")
    "test.use"(%two, %three, %again) : (i32, i32, i32) -> ()
  }
  return
}

// An unknown op may be isolated from above, so constants stay inside it.
// CHECK-LABEL: @unknown_parent
// CHECK-NEXT: "test.holder"
// CHECK-NEXT: arith.constant 5 : i32 loc("sum")
func.func @unknown_parent() {
  "test.holder"() ({
    %two = arith.constant 2 : i32
    %three = arith.constant 3 : i32
    %sum = arith.addi %two, %three : i32 loc("sum")
    "test.use"(%sum) : (i32) -> ()
  }) : () -> ()
  return
}
