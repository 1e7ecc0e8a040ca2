// RUN: pdl-opt --patterns %S/rules.pdll %s --mlir-print-local-scope | FileCheck %s

#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (j)>
#swap = affine_map<(i, j) -> (j, i)>
#unary = {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
#binary = {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
!t = tensor<4x4xf32>

// exp(a + row), and then b / that.
// CHECK-LABEL: func @chain
// CHECK-NEXT:    %[[R:.*]] = linalg.generic
// CHECK-SAME:      [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>]
// CHECK-SAME:      ins(%arg2, %arg0, %arg1 : {{.*}}) outs(%arg3 :
// CHECK-NEXT:    ^bb0(%[[B:.*]]: f32, %[[A:.*]]: f32, %[[ROW:.*]]: f32, %out: f32):
// CHECK-NEXT:      %[[SUM:.*]] = arith.addf %[[A]], %[[ROW]]
// CHECK-NEXT:      %[[EXP:.*]] = math.exp %[[SUM]]
// CHECK-NEXT:      %[[DIV:.*]] = arith.divf %[[B]], %[[EXP]]
// CHECK-NEXT:      linalg.yield %[[DIV]]
// CHECK-NEXT:    } ->
// CHECK-NEXT:    return %[[R]]
func.func @chain(%a: !t, %row: tensor<4xf32>, %b: !t, %init: !t) -> !t {
  %0 = linalg.generic {indexing_maps = [#id, #row, #id], iterator_types = ["parallel", "parallel"]}
      ins(%a, %row : !t, tensor<4xf32>) outs(%init : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  } -> !t
  %1 = linalg.generic #unary ins(%0 : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %exp = math.exp %x : f32
    linalg.yield %exp : f32
  } -> !t
  %2 = linalg.generic #binary ins(%b, %1 : !t, !t) outs(%init : !t) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %quotient = arith.divf %x, %y : f32
    linalg.yield %quotient : f32
  } -> !t
  return %2 : !t
}

// CHECK-LABEL:   func @transposed_map
// CHECK-COUNT-2:   linalg.generic
func.func @transposed_map(%a: !t, %init: !t) -> !t {
  %0 = linalg.generic #unary ins(%a : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %exp = math.exp %x : f32
    linalg.yield %exp : f32
  } -> !t
  %1 = linalg.generic {indexing_maps = [#swap, #id], iterator_types = ["parallel", "parallel"]} ins(%0 : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %negated = arith.negf %x : f32
    linalg.yield %negated : f32
  } -> !t
  return %1 : !t
}

// CHECK-LABEL:   func @producer_reads_its_init
// CHECK-COUNT-2:   linalg.generic
func.func @producer_reads_its_init(%a: !t, %init: !t) -> !t {
  %0 = linalg.generic #unary ins(%a : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %sum = arith.addf %x, %out : f32
    linalg.yield %sum : f32
  } -> !t
  %1 = linalg.generic #unary ins(%0 : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %negated = arith.negf %x : f32
    linalg.yield %negated : f32
  } -> !t
  return %1 : !t
}

// CHECK-LABEL:   func @one_more_op
// CHECK-COUNT-2:   linalg.generic
func.func @one_more_op(%a: !t, %init: !t) -> !t {
  %0 = linalg.generic #unary ins(%a : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %exp = math.exp %x : f32
    vector.print %exp : f32
    linalg.yield %exp : f32
  } -> !t
  %1 = linalg.generic #unary ins(%0 : !t) outs(%init : !t) {
  ^bb0(%x: f32, %out: f32):
    %negated = arith.negf %x : f32
    linalg.yield %negated : f32
  } -> !t
  return %1 : !t
}
