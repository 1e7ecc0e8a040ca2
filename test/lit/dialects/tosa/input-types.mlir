// RUN: not pdl-opt --split-input-file %s 2>&1 | FileCheck %s

// Too few input types are reported at the columns that MLIR names.

func.func @loop(%a: tensor<i32>) {
  // CHECK: :[[@LINE+1]]:34: error: custom op 'tosa.while_loop' expected as many input types as operands (expected 1 got 0)
  %0 = tosa.while_loop (%x = %a) : () -> tensor<i32> {} do {}
}

// -----

func.func @conditional(%a: tensor<i32>, %c: tensor<i1>) {
  // CHECK: :[[@LINE+1]]:65: error: custom op 'tosa.cond_if' expected as many input types as operands (expected 1 got 0)
  %0 = tosa.cond_if %c (%x = %a) : tensor<i1> () -> tensor<i32> {} else {}
}
