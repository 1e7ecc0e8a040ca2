// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s

// CHECK: #[[KM:.*]] = affine_map<(d0, d1, d2) -> (d2, d0)>
// CHECK-LABEL: func @left
// CHECK-NEXT:    linalg.matmul indexing_maps = [#[[KM]], #{{.*}}, #{{.*}}] ins(%arg0, %arg1 : tensor<8x4xf32>, tensor<8x2xf32>) outs(%arg2
// CHECK-NEXT:    return
func.func @left(%a: tensor<8x4xf32>, %b: tensor<8x2xf32>, %c: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %empty = tensor.empty() : tensor<4x8xf32>
  %t = linalg.transpose ins(%a : tensor<8x4xf32>) outs(%empty : tensor<4x8xf32>) permutation = [1, 0]
  %0 = linalg.matmul ins(%t, %b : tensor<4x8xf32>, tensor<8x2xf32>) outs(%c : tensor<4x2xf32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// This matmul reads its left operand transposed already.
// CHECK-LABEL: func @other_maps
// CHECK:         linalg.transpose
func.func @other_maps(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>, %c: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %t = linalg.transpose ins(%a : tensor<4x4xf32>) outs(%c : tensor<4x4xf32>) permutation = [1, 0]
  %0 = linalg.matmul
         indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
         ins(%t, %b : tensor<4x4xf32>, tensor<4x4xf32>) outs(%c : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// CHECK-LABEL: func @unsigned_inputs
// CHECK-NEXT:    linalg.matmul indexing_maps = [#[[KM]], {{.*}} {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1
func.func @unsigned_inputs(%a: tensor<4x4xi8>, %b: tensor<4x4xi8>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %t = linalg.transpose ins(%a : tensor<4x4xi8>) outs(%b : tensor<4x4xi8>) permutation = [1, 0]
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
         ins(%t, %b : tensor<4x4xi8>, tensor<4x4xi8>) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %0 : tensor<4x4xi32>
}
