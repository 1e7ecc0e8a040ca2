// RUN: pdl-opt %s --canonicalize="enable-patterns=none region-simplify=aggressive" | FileCheck %s --check-prefixes=CHECK,SIMPLE,MERGE
// RUN: pdl-opt %s --canonicalize="enable-patterns=none" | FileCheck %s --check-prefixes=CHECK,SIMPLE,APART
// RUN: pdl-opt %s --canonicalize="enable-patterns=none region-simplify=disabled" | FileCheck %s --check-prefixes=CHECK,OFF,APART

// Unreachable blocks go at any level.
// CHECK-LABEL: @unreachable
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable(%a: i32) -> i32 {
  return %a : i32
^dead:
  %self = arith.muli %self, %a : i32
  return %self : i32
}

// CHECK-LABEL: @dead_cycle
// SIMPLE-NEXT: cf.br ^bb1{{$}}
// SIMPLE-NOT: arith.muli
// OFF: arith.muli
// CHECK: return
func.func @dead_cycle(%a: i32, %c: i1) {
  cf.br ^loop(%a : i32)
^loop(%x: i32):
  %y = arith.muli %x, %x : i32
  cf.cond_br %c, ^loop(%y : i32), ^exit
^exit:
  return
}

// Operands that differ become arguments, one for each distinct pair.
// CHECK-LABEL: @merge
// MERGE-NEXT: cf.cond_br %arg2, ^bb1(%arg0 : i32), ^bb1(%arg1 : i32)
// MERGE-NEXT: ^bb1(%0: i32):
// MERGE-NEXT: "test.use"(%0, %0, %arg0)
// APART-NEXT: cf.cond_br %arg2, ^bb1, ^bb2
func.func @merge(%a: i32, %b: i32, %c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "test.use"(%a, %a, %a) : (i32, i32, i32) -> ()
  return
^right:
  "test.use"(%b, %b, %a) : (i32, i32, i32) -> ()
  return
}

// An unknown branch cannot pass a new argument.
// CHECK-LABEL: @unknown_branch
// CHECK-NEXT: "test.branch"()[^bb1, ^bb2]
func.func @unknown_branch(%a: i32, %b: i32) -> i32 {
  "test.branch"()[^left, ^right] : () -> ()
^left:
  return %a : i32
^right:
  return %b : i32
}

// CHECK-LABEL: @redundant_argument
// MERGE: ^bb1(%0: i32):
// MERGE-NEXT: return %arg0, %0
// APART: ^bb1(%0: i32, %1: i32):
func.func @redundant_argument(%a: i32, %b: i32, %c: i1) -> (i32, i32) {
  cf.cond_br %c, ^join(%a, %a : i32, i32), ^join(%a, %b : i32, i32)
^join(%x: i32, %y: i32):
  return %x, %y : i32, i32
}
