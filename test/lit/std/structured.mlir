// RUN: pdl-opt --allow-unregistered-dialect --patterns %S/Inputs/structured.pdll %s --mlir-print-local-scope | FileCheck %s

!square = tensor<4x4xf32>

// CHECK-LABEL: func @matmuls
// CHECK-NEXT:    "a.matmul"(%arg0, %arg1) {reductions = 1 : i64}
// CHECK-NEXT:    "a.matmul"(%arg1, %arg0) {reductions = 1 : i64}
// CHECK-NEXT:    linalg.matmul indexing_maps
// CHECK-NEXT:    "a.ask"
func.func @matmuls(%a: !square, %b: !square, %c: !square) {
  %named = linalg.matmul ins(%a, %b : !square, !square) outs(%c : !square) -> !square
  "a.ask"(%named) : (!square) -> ()
  %reordered = linalg.generic {
      indexing_maps = [affine_map<(k, n, m) -> (m, k)>, affine_map<(k, n, m) -> (k, n)>, affine_map<(k, n, m) -> (m, n)>],
      iterator_types = ["reduction", "parallel", "parallel"]} ins(%b, %a : !square, !square) outs(%c : !square) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> !square
  "a.ask"(%reordered) : (!square) -> ()
  %transposed = linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : !square, !square) outs(%c : !square) -> !square
  "a.ask"(%transposed) : (!square) -> ()
  return
}

// The maps are those of mlir-opt --linalg-generalize-named-ops --linalg-fuse-elementwise-ops.
// CHECK-LABEL: func @fused_maps
// CHECK-NEXT:    linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (d2, d1, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>]
// CHECK-SAME:      ins(%arg2, %arg0 : tensor<4xf32>, tensor<2x3x4xf32>)
func.func @fused_maps(%a: tensor<2x3x4xf32>, %init: tensor<3x4x2xf32>, %bias: tensor<4xf32>, %out: tensor<4x3x2xf32>) -> tensor<4x3x2xf32> {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%init : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i)>, affine_map<(i, j, k) -> (j, i, k)>, affine_map<(i, j, k) -> (i, j, k)>],
      iterator_types = ["parallel", "parallel", "parallel"]} ins(%bias, %0 : tensor<4xf32>, tensor<3x4x2xf32>) outs(%out : tensor<4x3x2xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  } -> tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}
