// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

// MLIR 22 pairs parallel insertions with outputs by position. These tests expect
// each to stay with the output that it names, as the meaning of the op demands.

// CHECK-LABEL: func.func @insertions_out_of_order
// CHECK-NEXT:    %[[SECOND:.*]] = tensor.insert_slice %arg2 into %arg1[1]
// CHECK-NEXT:    %[[HALF:.*]] = tensor.insert_slice %arg2 into %arg0[2]
// CHECK-NEXT:    %[[FIRST:.*]] = tensor.insert_slice %arg2 into %[[HALF]][3]
// CHECK-NEXT:    return %[[FIRST]], %[[SECOND]]
func.func @insertions_out_of_order(%s: tensor<8xf32>, %t: tensor<8xf32>, %part: tensor<1xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %0:2 = scf.forall (%i) in (1) shared_outs(%a = %s, %b = %t) -> (tensor<8xf32>, tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %b[1] [1] [1] : tensor<1xf32> into tensor<8xf32>
      tensor.parallel_insert_slice %part into %a[2] [1] [1] : tensor<1xf32> into tensor<8xf32>
      tensor.parallel_insert_slice %part into %a[3] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %0#0, %0#1 : tensor<8xf32>, tensor<8xf32>
}

// -----

// CHECK-LABEL: func.func @cast_of_second_output
// CHECK-NEXT:    %[[LOOP:.*]] = scf.forall (%{{.*}}) in (8) shared_outs(%[[OUT:.*]] = %arg1) -> (tensor<8xf32>)
// CHECK-NEXT:      scf.forall.in_parallel
// CHECK-NEXT:        tensor.parallel_insert_slice %arg2 into %[[OUT]][
// CHECK:         %[[CAST:.*]] = tensor.cast %[[LOOP]]
// CHECK-NEXT:    return %arg0, %[[CAST]]
func.func @cast_of_second_output(%s: tensor<?xf32>, %t: tensor<8xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %init = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0:2 = scf.forall (%i) in (8) shared_outs(%a = %s, %b = %init) -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %b[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

// -----

// MLIR 22 leaves the second region using a value of the first, which is invalid.

// CHECK-LABEL: func.func @tail_yields_earlier_value
// CHECK:         %[[TEST:.*]]:2 = "my.test"
// CHECK-NEXT:    scf.condition(%[[TEST]]#0) %[[TEST]]#1
// CHECK:       ^bb0(%[[PASSED:.*]]: i32):
// CHECK-NEXT:    "my.use"(%[[PASSED]])
// CHECK:         return %arg0
func.func @tail_yields_earlier_value(%x: i32) -> i32 {
  %0 = scf.while : () -> i32 {
    %test:2 = "my.test"() : () -> (i1, i32)
    %1 = scf.if %test#0 -> i32 {
      scf.yield %test#1 : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%test#0) %1 : i32
  } do {
  ^body(%b: i32):
    "my.use"(%b) : (i32) -> ()
    scf.yield
  }
  return %0 : i32
}
