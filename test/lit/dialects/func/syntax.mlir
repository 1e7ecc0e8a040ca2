// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pdl-opt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK-LABEL: func.func private @declared(i32 {a.x}, f32) -> (i32 {a.y = 1 : i8})
// CHECK-NEXT:  func.func nested @higher(%arg0: (i32) -> i32) -> ((i32) -> i32) attributes {no_inline, tag} {
// CHECK-NEXT:    return %arg0 : (i32) -> i32
// CHECK-NEXT:  }
// CHECK-NEXT:  func.func @calls(%arg0: i32, %arg1: f32) -> i32 {
// CHECK-NEXT:    %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> i32
// CHECK-NEXT:    %f = constant {tag} @declared : (i32, f32) -> i32
// CHECK-NEXT:    %1 = call_indirect %f(%0, %arg1) {arg_attrs = [{}, {a.b}]} : (i32, f32) -> i32
// CHECK-NEXT:    return {tag} %1 : i32
// CHECK-NEXT:  }
func.func private @declared(i32 {a.x}, f32) -> (i32 {a.y = 1 : i8})
func.func nested @higher(%f: (i32) -> i32) -> ((i32) -> i32) attributes {no_inline, tag} {
  func.return %f : (i32) -> i32
}
func.func @calls(%x: i32, %y: f32) -> i32 {
  %0 = func.call @declared(%x, %y) {no_inline} : (i32, f32) -> i32
  %g = func.constant {tag} @declared : (i32, f32) -> i32
  %1 = func.call_indirect %g(%0, %y) {arg_attrs = [{}, {a.b}]} : (i32, f32) -> i32
  return {tag} %1 : i32
}
