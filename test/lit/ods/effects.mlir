// RUN: pdl-opt --dialect %S/Inputs/Shop.td %s --canonicalize | FileCheck %s

// An unused op goes if it is pure or only reads.
// CHECK-LABEL: @f
// CHECK-NEXT: shop.stock
// CHECK-NEXT: shop.pay
// CHECK-NEXT: return
func.func @f(%shelf: memref<4xi32>) {
  %0 = shop.look %shelf : memref<4xi32>
  %1:2 = shop.split %0 : i32
  shop.stock %shelf : memref<4xi32>
  shop.pay ()
  return
}
