// RUN: pdl-opt --project %S/Inputs/grid %s --canonicalize | FileCheck %s

// CHECK:      func.func @f(%[[A:.*]]: i32)
// CHECK-NEXT: %[[KEPT:.*]] = "grid.view"(%[[A]]) {keep}
// CHECK-NEXT: return %[[A]], %[[KEPT]]
func.func @f(%a: i32) -> (i32, i32) {
  %0 = "grid.view"(%a) : (i32) -> i32
  %1 = "grid.view"(%a) {keep} : (i32) -> i32
  return %0, %1 : i32, i32
}

// CHECK:      func.func @several(%[[A:.*]]: i32, %[[B:.*]]: i32)
// CHECK-NEXT: %[[KEPT:.*]], %{{.*}} = "grid.cross"(%[[A]], %[[B]]) {keep}
// CHECK-NEXT: return %[[B]], %[[A]], %[[KEPT]]
func.func @several(%a: i32, %b: i32) -> (i32, i32, i32) {
  %0:2 = "grid.cross"(%a, %b) : (i32, i32) -> (i32, i32)
  %1:2 = "grid.cross"(%a, %b) {keep} : (i32, i32) -> (i32, i32)
  return %0#0, %0#1, %1#0 : i32, i32, i32
}
