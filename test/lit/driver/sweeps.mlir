// RUN: pdl-opt %s --canonicalize --split-input-file | FileCheck %s

// Erasing a dead argument does not call for another sweep, so the branch that it
// leaves with equal successors stays as it is.
// CHECK-LABEL: @alone
// CHECK: cf.cond_br %arg2, ^bb2, ^bb2
func.func @alone(%a: i32, %b: i32, %c: i1, %d: i1) {
  cf.cond_br %d, ^fork, ^join(%a : i32)
^fork:
  "test.work"() : () -> ()
  cf.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%unused: i32):
  return
}
func.func private @idle()

// -----

// But it gets the sweep that another function calls for.
// CHECK-LABEL: @in_company
// CHECK: "test.work"
// CHECK-NEXT: cf.br ^bb2
func.func @in_company(%a: i32, %b: i32, %c: i1, %d: i1) {
  cf.cond_br %d, ^fork, ^join(%a : i32)
^fork:
  "test.work"() : () -> ()
  cf.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%unused: i32):
  return
}
func.func @busy() {
  %dead = arith.constant 1 : i32
  return
}
