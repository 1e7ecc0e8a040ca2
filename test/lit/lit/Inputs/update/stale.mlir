// RUN: cat %S/output.txt | FileCheck %s

// This comment stays.
// CHECK-LABEL: func @old
// CHECK: gone
func.func @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32 // CHECK: gone too
  cf.br ^exit
^exit:
  return %sum : i32
}

// -----

"test.op"() {shape = [[1]]} : () -> ()
