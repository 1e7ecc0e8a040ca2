// RUN: pdl-opt --allow-unregistered-dialect < %s | FileCheck %s --match-full-lines
// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-op-generic < %s | FileCheck %s --match-full-lines --check-prefix=GENERIC

// Regions count on from the end of the region around them. The generic form
// takes no hints, uses no number twice, and numbers the last region first.
func.func @f(%a: i32) {
  %c = arith.constant 0 : i32
  %pair:2 = "x.holder"() ({
  ^entry(%b: i32):
    %d = arith.constant 0 : i32
    "x.branch"(%b)[^join, ^side, ^join] : (i32) -> ()
  ^side:
    "x.branch"()[^join] : () -> ()
  ^join(%e: i32):
    "x.end"(%e, %d) : (i32, i32) -> ()
  ^dead:
    "x.end"() : () -> ()
  }, {
    %f = arith.constant 0 : i32
    "x.end"(%f) : (i32) -> ()
  }, {
  ^empty:
  }, {
  }) : () -> (i32, i32)
  "x.use"(%pair#0, %pair#1) : (i32, i32) -> ()
  return
}
func.func @g(%a: i32) {
  %c = arith.constant 0 : i32
  %d = arith.constant 0 : i32
  call @f(%d) : (i32) -> ()
  return
}
%top = "x.value"() : () -> i1

// CHECK:      module {
// CHECK-NEXT:   func.func @f(%arg0: i32) {
// CHECK-NEXT:     %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT:     %1:2 = "x.holder"() ({
// CHECK-NEXT:     ^bb0(%arg1: i32):
// CHECK-NEXT:       %c0_i32_0 = arith.constant 0 : i32
// CHECK-NEXT:       "x.branch"(%arg1)[^bb2, ^bb1, ^bb2] : (i32) -> ()
// CHECK-NEXT:     ^bb1:  // pred: ^bb0
// CHECK-NEXT:       "x.branch"()[^bb2] : () -> ()
// CHECK-NEXT:     ^bb2(%2: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK-NEXT:       "x.end"(%2, %c0_i32_0) : (i32, i32) -> ()
// CHECK-NEXT:     ^bb3:  // no predecessors
// CHECK-NEXT:       "x.end"() : () -> ()
// CHECK-NEXT:     }, {
// CHECK-NEXT:       %c0_i32_0 = arith.constant 0 : i32
// CHECK-NEXT:       "x.end"(%c0_i32_0) : (i32) -> ()
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0:
// CHECK-NEXT:     }, {
// CHECK-NEXT:     }) : () -> (i32, i32)
// CHECK-NEXT:     "x.use"(%1#0, %1#1) : (i32, i32) -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT:   func.func @g(%arg0: i32) {
// CHECK-NEXT:     %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT:     %c0_i32_0 = arith.constant 0 : i32
// CHECK-NEXT:     call @f(%c0_i32_0) : (i32) -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = "x.value"() : () -> i1
// CHECK-NEXT: }

// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg1: i32):
// GENERIC-NEXT:     %3 = "arith.constant"() <{value = 0 : i32}> : () -> i32
// GENERIC-NEXT:     %4:2 = "x.holder"() ({
// GENERIC-NEXT:     ^bb0(%arg2: i32):
// GENERIC-NEXT:       %6 = "arith.constant"() <{value = 0 : i32}> : () -> i32
// GENERIC-NEXT:       "x.branch"(%arg2)[^bb2, ^bb1, ^bb2] : (i32) -> ()
// GENERIC-NEXT:     ^bb1:  // pred: ^bb0
// GENERIC-NEXT:       "x.branch"()[^bb2] : () -> ()
// GENERIC-NEXT:     ^bb2(%7: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// GENERIC-NEXT:       "x.end"(%7, %6) : (i32, i32) -> ()
// GENERIC-NEXT:     ^bb3:  // no predecessors
// GENERIC-NEXT:       "x.end"() : () -> ()
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:       %5 = "arith.constant"() <{value = 0 : i32}> : () -> i32
// GENERIC-NEXT:       "x.end"(%5) : (i32) -> ()
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     ^bb0:
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     }) : () -> (i32, i32)
// GENERIC-NEXT:     "x.use"(%4#0, %4#1) : (i32, i32) -> ()
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT:   "func.func"() <{function_type = (i32) -> (), sym_name = "g"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i32):
// GENERIC-NEXT:     %1 = "arith.constant"() <{value = 0 : i32}> : () -> i32
// GENERIC-NEXT:     %2 = "arith.constant"() <{value = 0 : i32}> : () -> i32
// GENERIC-NEXT:     "func.call"(%2) <{callee = @f}> : (i32) -> ()
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT:   %0 = "x.value"() : () -> i1
// GENERIC-NEXT: }) : () -> ()
