// RUN: pdl-opt %s --canonicalize --lint --verify-diagnostics | FileCheck %s

!shifted = memref<4xf32, strided<[1], offset: ?>>
!mapped = memref<4xf32, affine_map<(i)[offset, stride] -> (i * stride + offset)>>

// CHECK-LABEL: @reset_offset(
// CHECK-NEXT: %[[VIEW:.*]] = memref.reinterpret_cast %arg0
// CHECK-NEXT: return %[[VIEW]], %arg1
func.func @reset_offset(%m: !shifted, %plain: memref<4xf32>) -> (!shifted, memref<4xf32>) {
  // expected-warning @below {{a stride or an offset that the type leaves open}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : !shifted to !shifted
  %1 = memref.reinterpret_cast %plain to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  return %0, %1 : !shifted, memref<4xf32>
}

// CHECK-LABEL: @reversed(
// CHECK-NEXT: %[[VIEW:.*]] = memref.subview %arg0[3] [4] [-1]
// CHECK-NEXT: return %[[VIEW]], %arg0
func.func @reversed(%m: !mapped) -> (!mapped, !mapped) {
  // expected-warning @below {{a stride or an offset that the type leaves open}}
  %0 = memref.subview %m[3] [4] [-1] : !mapped to !mapped
  %1 = memref.subview %m[0] [4] [1] : !mapped to !mapped
  return %0, %1 : !mapped, !mapped
}

// Such casts may stand in a branch that is never taken.
// CHECK-LABEL: @contradicting_casts(
// CHECK-NEXT: %[[ANY:.*]] = memref.cast %arg0
// CHECK-NEXT: memref.cast %[[ANY]]
// CHECK-NEXT: memref.copy %[[ANY]], %arg1
func.func @contradicting_casts(%m: memref<4xf32>, %other: memref<8xf32>) -> memref<8xf32> {
  %any = memref.cast %m : memref<4xf32> to memref<?xf32>
  // expected-warning @below {{between incompatible types}}
  %0 = memref.cast %any : memref<?xf32> to memref<8xf32>
  // expected-warning @below {{copies between different sizes}}
  memref.copy %any, %other : memref<?xf32> to memref<8xf32>
  return %0 : memref<8xf32>
}

// CHECK-LABEL: @empty_rows(
// CHECK: %[[BACK:.*]] = memref.expand_shape
// CHECK: return %[[BACK]], %arg1
func.func @empty_rows(%m: memref<0x?xf32>, %t: tensor<?x2xf32>, %n: index) -> (memref<0x?xf32>, tensor<?x2xf32>) {
  %none = memref.collapse_shape %m [[0, 1]] : memref<0x?xf32> into memref<?xf32>
  // expected-warning @below {{beside a size of 0}}
  %0 = memref.expand_shape %none [[0, 1]] output_shape [0, %n] : memref<?xf32> into memref<0x?xf32>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %flat [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %0, %1 : memref<0x?xf32>, tensor<?x2xf32>
}

// CHECK-LABEL: @shifting_pad(
// CHECK-NEXT: tensor.pad
func.func @shifting_pad(%t: tensor<4xf32>, %fill: f32) -> tensor<4xf32> {
  // expected-warning @below {{shifts the elements}}
  %0 = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}
