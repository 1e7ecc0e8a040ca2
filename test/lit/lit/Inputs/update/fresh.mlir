// RUN: cat %S/output.txt | FileCheck %s

// This comment stays.
// CHECK:       module {
// CHECK-LABEL:   func.func @twice(
// CHECK-SAME:  %[[ARG0:[^ ]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[V0:[^ ]+]] = arith.addi %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      cf.br ^[[BB1:[^ ]+]]
// CHECK-NEXT:    ^[[BB1]]:  // pred: ^[[BB0:[^ ]+]]
// CHECK-NEXT:      return %[[V0]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  cf.br ^exit
^exit:
  return %sum : i32
}

// -----

"test.op"() {shape = [[1]]} : () -> ()
// CHECK:       module {
// CHECK-NEXT:    "test.op"() {shape = {{\[\[}}1]]} : () -> ()
// CHECK-NEXT:  }
