// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s

#id = affine_map<(m, n) -> (m, n)>
#by_column = {indexing_maps = [#id, affine_map<(m, n) -> (n)>, #id], iterator_types = ["parallel", "parallel"]}
#by_row = {indexing_maps = [#id, affine_map<(m, n) -> (m)>, #id], iterator_types = ["parallel", "parallel"]}
!t = tensor<4x4xf32>

// CHECK:       #[[N:.*]] = affine_map<(d0, d1) -> (d1)>
// CHECK-LABEL: func @dense
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty
// CHECK-NEXT:    %[[ROWS:.*]] = linalg.generic {indexing_maps = [#[[N]], {{.*}} ins(%arg2 : {{.*}}) outs(%[[EMPTY]] :
// CHECK-NEXT:    ^bb0(%[[IN:.*]]: f32, %{{.*}}: f32):
// CHECK-NEXT:      linalg.yield %[[IN]]
// CHECK-NEXT:    } ->
// CHECK-NEXT:    %[[R:.*]] = linalg.matmul ins(%arg0, %arg1 : {{.*}}) outs(%[[ROWS]] :
// CHECK-NEXT:    return %[[R]]
func.func @dense(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>, %bias: tensor<4xf32>) -> !t {
  %start = arith.constant 0.0 : f32
  %empty = tensor.empty() : !t
  %filled = linalg.fill ins(%start : f32) outs(%empty : !t) -> !t
  %product = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>) outs(%filled : !t) -> !t
  %0 = linalg.generic #by_column ins(%product, %bias : !t, tensor<4xf32>) outs(%empty : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y fastmath<reassoc> : f32
    linalg.yield %sum : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @transposed_map
// CHECK:         linalg.fill
func.func @transposed_map(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>, %bias: tensor<4xf32>) -> !t {
  %start = arith.constant 0.0 : f32
  %empty = tensor.empty() : !t
  %filled = linalg.fill ins(%start : f32) outs(%empty : !t) -> !t
  %product = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>) outs(%filled : !t) -> !t
  %0 = linalg.generic #by_row ins(%product, %bias : !t, tensor<4xf32>) outs(%empty : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y fastmath<reassoc> : f32
    linalg.yield %sum : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @not_zeros
// CHECK:         linalg.fill
func.func @not_zeros(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>, %bias: tensor<4xf32>) -> !t {
  %start = arith.constant 1.0 : f32
  %empty = tensor.empty() : !t
  %filled = linalg.fill ins(%start : f32) outs(%empty : !t) -> !t
  %product = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>) outs(%filled : !t) -> !t
  %0 = linalg.generic #by_column ins(%product, %bias : !t, tensor<4xf32>) outs(%empty : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y fastmath<reassoc> : f32
    linalg.yield %sum : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @one_more_op
// CHECK:         linalg.fill
func.func @one_more_op(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>, %bias: tensor<4xf32>) -> !t {
  %start = arith.constant 0.0 : f32
  %empty = tensor.empty() : !t
  %filled = linalg.fill ins(%start : f32) outs(%empty : !t) -> !t
  %product = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>) outs(%filled : !t) -> !t
  %0 = linalg.generic #by_column ins(%product, %bias : !t, tensor<4xf32>) outs(%empty : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y fastmath<reassoc> : f32
    %relu = arith.maximumf %sum, %start : f32
    linalg.yield %relu : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @exact_addition
// CHECK:         linalg.fill
func.func @exact_addition(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>, %bias: tensor<4xf32>) -> !t {
  %start = arith.constant 0.0 : f32
  %empty = tensor.empty() : !t
  %filled = linalg.fill ins(%start : f32) outs(%empty : !t) -> !t
  %product = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>) outs(%filled : !t) -> !t
  %0 = linalg.generic #by_column ins(%product, %bias : !t, tensor<4xf32>) outs(%empty : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  } -> !t
  return %0 : !t
}
