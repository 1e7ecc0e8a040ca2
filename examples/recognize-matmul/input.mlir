// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s

#mk = affine_map<(m, n, k) -> (m, k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>
#matmul = {indexing_maps = [#mk, #kn, #mn], iterator_types = ["parallel", "parallel", "reduction"]}
!t = tensor<4x4xf32>

// CHECK-LABEL: func @matmul
// CHECK-NEXT:    %[[R:.*]] = linalg.matmul ins(%arg0, %arg1 : {{.*}}) outs(%arg2 :
// CHECK-NEXT:    return %[[R]]
func.func @matmul(%a: !t, %b: !t, %c: !t) -> !t {
  %0 = linalg.generic #matmul ins(%a, %b : !t, !t) outs(%c : !t) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %total = arith.addf %sum, %product : f32
    linalg.yield %total : f32
  } -> !t
  return %0 : !t
}

// The order of the loops makes no difference.
// CHECK-LABEL: func @reduction_first
// CHECK-NEXT:    linalg.matmul
func.func @reduction_first(%a: !t, %b: !t, %c: !t) -> !t {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(k, m, n) -> (m, k)>, affine_map<(k, m, n) -> (k, n)>, affine_map<(k, m, n) -> (m, n)>],
    iterator_types = ["reduction", "parallel", "parallel"]
  } ins(%a, %b : !t, !t) outs(%c : !t) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %total = arith.addf %sum, %product : f32
    linalg.yield %total : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @transposed_map
// CHECK-NEXT:    linalg.generic
func.func @transposed_map(%a: !t, %b: !t, %c: !t) -> !t {
  %0 = linalg.generic {indexing_maps = [#mk, #nk, #mn], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : !t, !t) outs(%c : !t) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %total = arith.addf %sum, %product : f32
    linalg.yield %total : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @one_more_op
// CHECK-NEXT:    linalg.generic
func.func @one_more_op(%a: !t, %b: !t, %c: !t) -> !t {
  %0 = linalg.generic #matmul ins(%a, %b : !t, !t) outs(%c : !t) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    vector.print %product : f32
    %total = arith.addf %sum, %product : f32
    linalg.yield %total : f32
  } -> !t
  return %0 : !t
}

// CHECK-LABEL: func @square
// CHECK-NEXT:    linalg.generic
func.func @square(%a: !t, %b: !t, %c: !t) -> !t {
  %0 = linalg.generic #matmul ins(%a, %b : !t, !t) outs(%c : !t) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %x : f32
    %total = arith.addf %sum, %product : f32
    linalg.yield %total : f32
  } -> !t
  return %0 : !t
}
