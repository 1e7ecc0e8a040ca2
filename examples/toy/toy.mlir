// One dialect, and the same three rules in each language.
// RUN: pdl-opt %s --patterns %S/Inputs/rules.td | FileCheck %s
// RUN: pdl-opt %s --patterns %S/Inputs/rules.pdll | FileCheck %s
// RUN: pdl-opt %s --patterns %S/Inputs/rules.mlir --dialect %S/Inputs/toy.td | FileCheck %s

// Given what the ops mean, each rule is checked.
// RUN: pdl-opt prove --patterns %S/Inputs/rules.td --patterns %S/Inputs/rules.pdll --patterns %S/Inputs/rules.mlir \
// RUN:   --meanings %S/Inputs/meanings.pdll | FileCheck %s --check-prefix=PROVE
// PROVE-COUNT-9: {{^}}tested @

// CHECK-LABEL: func.func @distance(
// CHECK-SAME:    %[[A:.*]]: i32, %[[B:.*]]: i32)
// CHECK-NEXT:    %[[DIFFERENCE:.*]] = toy.sub %[[A]], %[[B]] : i32
// CHECK-NEXT:    %[[SQUARE:.*]] = toy.square %[[DIFFERENCE]] : i32
// CHECK-NEXT:    return %[[SQUARE]]
func.func @distance(%a: i32, %b: i32) -> i32 {
  %0 = toy.neg %b : i32
  %1 = toy.add %a, %0 : i32
  %2 = toy.mul %1, %1 : i32
  %3 = toy.neg %2 : i32
  %4 = toy.neg %3 : i32
  return %4 : i32
}
