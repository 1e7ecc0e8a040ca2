// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s

// (a * x + b) * x + c, by Horner's rule.
// CHECK-LABEL: func @polynomial
// CHECK-NEXT:    %[[INNER:.*]] = math.fma %arg1, %arg0, %arg2
// CHECK-NEXT:    %[[OUTER:.*]] = math.fma %[[INNER]], %arg0, %arg3
// CHECK-NEXT:    return %[[OUTER]]
func.func @polynomial(%x: f32, %a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.mulf %a, %x fastmath<contract> : f32
  %1 = arith.addf %0, %b fastmath<contract> : f32
  %2 = arith.mulf %1, %x fastmath<contract> : f32
  %3 = arith.addf %c, %2 fastmath<contract> : f32
  return %3 : f32
}

// The product is returned as well, so it stays.
// CHECK-LABEL: func @shared_product
// CHECK-NEXT:    arith.mulf
// CHECK-NEXT:    arith.addf
func.func @shared_product(%a: f32, %b: f32, %c: f32) -> (f32, f32) {
  %product = arith.mulf %a, %b fastmath<contract> : f32
  %sum = arith.addf %product, %c fastmath<contract> : f32
  return %sum, %product : f32, f32
}

// The addition does not allow contraction.
// CHECK-LABEL: func @strict
// CHECK-NEXT:    arith.mulf
// CHECK-NEXT:    arith.addf
func.func @strict(%a: f32, %b: f32, %c: f32) -> f32 {
  %product = arith.mulf %a, %b fastmath<contract> : f32
  %sum = arith.addf %product, %c : f32
  return %sum : f32
}
