// RUN: pdl-opt --dialect %S/Inputs/Shop.td %s | pdl-opt --dialect %S/Inputs/Shop.td --dialect %S/Inputs/Shop.td | FileCheck %s
// RUN: pdl-opt --dialect %S/Inputs/Shop.td %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK: #label = #shop.label<text = "a">
// CHECK: #label1 = #shop.label<text = "b", copies = 2>

// CHECK-LABEL: @groups
func.func @groups(%c: !shop.coin, %i: index) {
  // CHECK-NEXT: shop.pay cash(%arg0, %arg0) tip %arg0{{$}}
  // GENERIC: "shop.pay"({{.*}}) <{cash, count = 1 : i32, operandSegmentSizes = array<i32: 2, 1>}>
  shop.pay cash (%c, %c) tip %c {count = 1 : i32}
  // CHECK-NEXT: shop.pay() {count = 3 : i32}
  shop.pay () {count = 3 : i32}
  // CHECK-NEXT: shop.sort (%arg1, %arg1), (), (%arg1){{$}}
  // GENERIC: <{passes = 2 : i64, piles = array<i32: 2, 0, 1>}>
  shop.sort (%i, %i), (), (%i)
  // CHECK-NEXT: shop.sort (%arg1) passes 5
  shop.sort (%i) passes 5
  // CHECK-NEXT: shop.day {
  // CHECK-NEXT: }
  // GENERIC: "shop.close"
  shop.day {}
  return
}

// CHECK-LABEL: @types
func.func @types(%b: !shop.box<f32, 2, 3>) -> tensor<2xf32> {
  // CHECK-NEXT: %0 = shop.open large %arg0 care<dry|cool> : <f32, 2, 3>
  // GENERIC: <{care = #shop.care<dry|cool>, size = 1 : i32}> : (!shop.box<f32, 2, 3>) -> f32
  %0 = shop.open large %b care<cool | dry> : !shop.box<f32, 2, 3>
  // CHECK-NEXT: %left, %right = shop.split %0 : f32
  %1:2 = shop.split %0 : f32
  // CHECK-NEXT: shop.pack %left, %right : tensor<2xf32>
  %2 = shop.pack %1#0, %1#1 : tensor<2xf32>
  return %2 : tensor<2xf32>
}

// What only C++ can read keeps its text, but for aliases.
!weight = f16
// CHECK-LABEL: @verbatim(%arg0: !shop.bag<2 x f16, "!weight">)
// CHECK-SAME: a = #shop.code<||. |> : i8, b = #shop<priced <|.|> : f16>, c = #shop<code 1 2>
func.func @verbatim(%b: !shop.bag<2 x !weight, "!weight">)
    attributes {a = #shop.code<||. |> : i8, b = #shop.priced<|.|> : !weight, c = #shop<code 1 2>} {
  // CHECK-NEXT: shop.carry %arg0 {label = #label} : <2 x f16, "!weight">
  shop.carry %b {label = #shop.label<copies = 1, text = "a">} : <2 x f16, "!weight">
  // CHECK-NEXT: shop.carry %arg0 {label = #label1}
  shop.carry %b {label = #shop.label<text = "b", copies = 2>} : !shop.bag<2 x f16, "!weight">
  // CHECK-NEXT: "shop.haggle"() : () -> ()
  "shop.haggle"() : () -> ()
  return
}
