// RUN: pdl-opt --allow-unregistered-dialect --patterns %S/Inputs/slices.pdll %s | FileCheck %s

// CHECK-LABEL: func @static
// CHECK-NEXT:    tensor.extract_slice %arg0[3, 8] [2, 3] [1, 6] : tensor<16x32xf32> to tensor<2x3xf32>
func.func @static(%t: tensor<16x32xf32>) -> tensor<2x3xf32> {
  %0 = tensor.extract_slice %t[2, 4] [8, 12] [1, 2] : tensor<16x32xf32> to tensor<8x12xf32>
  %1 = tensor.extract_slice %0[1, 2] [2, 3] [1, 3] : tensor<8x12xf32> to tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: func @dynamic_and_rank_reducing
// CHECK-NEXT:    %[[TWO:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[SCALED:.*]] = arith.muli %arg2, %[[TWO]]
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi %arg1, %[[SCALED]]
// CHECK-NEXT:    tensor.extract_slice %arg0[5, %[[SUM]]] [1, %arg3] [1, 2] : tensor<16x32xf32> to tensor<?xf32>
func.func @dynamic_and_rank_reducing(%t: tensor<16x32xf32>, %i: index, %j: index, %n: index) -> tensor<?xf32> {
  %0 = tensor.extract_slice %t[5, %i] [1, 12] [1, 2] : tensor<16x32xf32> to tensor<12xf32>
  %1 = tensor.extract_slice %0[%j] [%n] [1] : tensor<12xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// One slice would be invalid.
// CHECK-LABEL: func @out_of_bounds
// CHECK-NEXT:    tensor.extract_slice %arg0[2]
// CHECK-NEXT:    tensor.extract_slice %{{.*}}[2]
func.func @out_of_bounds(%t: tensor<4xf32>, %n: index) -> tensor<1xf32> {
  %0 = tensor.extract_slice %t[2] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.extract_slice %0[2] [1] [1] : tensor<?xf32> to tensor<1xf32>
  return %1 : tensor<1xf32>
}

// CHECK-LABEL: func @buffers
// CHECK-NEXT:    memref.subview %arg0[3, 4] [1, 2] [1, 2] : memref<8x8xf32> to memref<2xf32, strided<[2], offset: 28>>
func.func @buffers(%m: memref<8x8xf32>) -> memref<2xf32, strided<[2], offset: 28>> {
  %0 = memref.subview %m[3, 2] [1, 6] [1, 1] : memref<8x8xf32> to memref<6xf32, strided<[1], offset: 26>>
  %1 = memref.subview %0[2] [2] [2] : memref<6xf32, strided<[1], offset: 26>> to memref<2xf32, strided<[2], offset: 28>>
  return %1 : memref<2xf32, strided<[2], offset: 28>>
}

// CHECK-LABEL: func @any_op_with_the_interface
// CHECK-NEXT:    %[[THREE:.*]] = arith.constant 3 : index
// CHECK-NEXT:    "a.sizes"(%[[THREE]], %arg2) {sizes = array<i64: -9223372036854775808>}
func.func @any_op_with_the_interface(%part: tensor<?xf32>, %whole: tensor<8xf32>, %n: index) {
  %0 = tensor.insert_slice %part into %whole[3] [%n] [1] : tensor<?xf32> into tensor<8xf32>
  "a.ask"(%0) : (tensor<8xf32>) -> ()
  return
}
