// RUN: pdl-opt --dialect %S/Inputs/Shop.td --natives %S/Inputs/shop.star %s --split-input-file --verify-diagnostics | FileCheck %s
// RUN: echo | pdl-opt -I %S/Inputs --dialect Shop.td --lint 2>&1 | FileCheck %s --check-prefix=LINT --implicit-check-not=warning

// LINT: Shop.td:{{.*}}: warning: 'shop.sniff' is not checked for 'item' being fresh: unknown helper 'isFresh'

func.func @f(%x: f32) {
  // CHECK: shop.weigh f32 = %arg0
  shop.weigh f32 = %x
  // CHECK: shop.sniff %arg0 : f32
  shop.sniff %x : f32
  // CHECK: %0 = shop.guess 3 x %arg0 : f32
  %0 = shop.guess 3 x %x : f32
  // CHECK: shop.weigh vector<3xf32> = %0
  shop.weigh vector<3xf32> = %0
  return
}

// -----

func.func @f(%x: f64) {
  // expected-error @+1 {{operand #0 must be fresh, but got 'f64'}}
  shop.sniff %x : f64
  return
}
