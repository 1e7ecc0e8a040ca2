// RUN: pdl-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// Here MLIR 22 crashes, leaves invalid IR, or refuses what may be valid.

// No constant has a dynamic shape.
func.func @dynamic_shapes(%x: tensor<?xi32>, %y: tensor<?xi32>) -> (tensor<?xi1>, tensor<?xi32>, tensor<?xi32>) {
  %0 = arith.cmpi eq, %x, %x : tensor<?xi32>
  %1 = arith.xori %x, %x : tensor<?xi32>
  %difference = arith.subi %x, %y : tensor<?xi32>
  %2 = arith.subi %difference, %x : tensor<?xi32>
  return %0, %1, %2 : tensor<?xi1>, tensor<?xi32>, tensor<?xi32>
}
// CHECK-LABEL: @dynamic_shapes(
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %arg0
// CHECK-NEXT: %1 = arith.xori %arg0, %arg0
// CHECK-NEXT: %2 = arith.subi %arg0, %arg1
// CHECK-NEXT: %3 = arith.subi %2, %arg0

func.func @poisoned_carry(%x: i8) -> i1 {
  %poison = ub.poison : i8
  %0:2 = arith.addui_extended %x, %poison : i8, i1
  return %0#1 : i1
}
// CHECK-LABEL: @poisoned_carry(
// CHECK-NEXT: %0 = ub.poison : i1
// CHECK-NEXT: return %0

// There is no arith.extsi from i1 to index.
func.func @high_half_of_index(%x: index) -> index {
  %one = arith.constant 1 : index
  %0:2 = arith.mulsi_extended %x, %one : index
  return %0#1 : index
}
// CHECK-LABEL: @high_half_of_index(
// CHECK: arith.mulsi_extended

func.func @constant_predicate(%x: i8) -> i1 {
  %bound = arith.constant 1.0 : f32
  %converted = arith.sitofp %x : i8 to f32
  %0 = arith.cmpf true, %converted, %bound : f32
  return %0 : i1
}
// CHECK-LABEL: @constant_predicate(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %true

func.func @unknown_dialect() -> (!demo.float, tensor<2xi8>, i8) {
  %one = arith.constant 1.0 : f32
  %0 = arith.truncf %one : f32 to !demo.float
  %1 = arith.constant #demo.elements : tensor<2xi8>
  %2 = ub.poison <#demo.poison> : i8
  return %0, %1, %2 : !demo.float, tensor<2xi8>, i8
}
// CHECK-LABEL: @unknown_dialect(
// CHECK-DAG: arith.truncf %{{.*}} : f32 to !demo.float
// CHECK-DAG: arith.constant #demo.elements : tensor<2xi8>
// CHECK-DAG: ub.poison<#demo.poison> : i8
