// A script builds, copies and moves blocks, and reads and builds affine expressions.
// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-local-scope --patterns %S/Inputs/script.pdll --natives %S/Inputs/blocks.star %s | FileCheck %s

// CHECK-LABEL: func @state
// CHECK-NEXT:    "a.new"() ({
// CHECK-NEXT:    ^bb0(%[[Y:.*]]: f32):
// CHECK-NEXT:    "a.end"(%[[Y]])
func.func @state(%x: f32, %c: i1) -> f32 {
  %0 = "a.script"(%x, %c) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "state"} : (f32, i1) -> f32
  return %0 : f32
}

// CHECK-LABEL: func @regions
// CHECK-NEXT:    "a.new"() ({
// CHECK-NEXT:    arith.mulf %arg0, %arg0
// CHECK-NEXT:    "a.end"
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%[[Y:.*]]: f32):
// CHECK-NEXT:    arith.mulf %[[Y]], %arg0
// CHECK-NEXT:    "a.end"
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%[[Z:.*]]: f32):
// CHECK-NEXT:    arith.mulf %[[Z]], %arg0
func.func @regions(%x: f32, %c: i1) -> f32 {
  %0 = "a.script"(%x, %c) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "regions"} : (f32, i1) -> f32
  return %0 : f32
}

// CHECK-LABEL: func @inline
// CHECK-NEXT:    %[[Y:.*]] = arith.negf %arg0
// CHECK-NEXT:    %[[PRODUCT:.*]] = arith.mulf %[[Y]], %arg0
// CHECK-NEXT:    return %[[PRODUCT]]
func.func @inline(%x: f32, %c: i1) -> f32 {
  %0 = "a.script"(%x, %c) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "inline"} : (f32, i1) -> f32
  return %0 : f32
}

// CHECK-LABEL: func @branches
// CHECK-NEXT:    scf.execute_region
// CHECK-NEXT:    cf.cond_br %arg1, ^bb1, ^bb2(%arg0 : f32)
// CHECK-NEXT:    ^bb1:
// CHECK-NEXT:    %[[SQUARE:.*]] = arith.mulf %arg0, %arg0
// CHECK-NEXT:    cf.br ^bb2(%[[SQUARE]] : f32)
// CHECK-NEXT:    ^bb2(%[[RESULT:.*]]: f32):
// CHECK-NEXT:    scf.yield %[[RESULT]]
func.func @branches(%x: f32, %c: i1) -> f32 {
  %0 = "a.script"(%x, %c) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "branches"} : (f32, i1) -> f32
  return %0 : f32
}

// CHECK-LABEL: func @walk
// CHECK-NEXT:    seen = "arith.mulf a.end a.script True"
func.func @walk(%x: f32, %c: i1) -> f32 {
  %0 = "a.script"(%x, %c) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "walk"} : (f32, i1) -> f32
  return %0 : f32
}

// CHECK-LABEL: func @affine
// CHECK-NEXT:    built = affine_map<(d0)[s0] -> (d0 * 2 + s0, -d0 + 3, d0 mod 4, d0 * 3, d0 ceildiv s0)>, read = ["add(mul(dim0, 2), symbol0)", "div(dim1, 3)", "seven"]
func.func @affine(%x: f32, %c: i1) -> f32 {
  %0 = "a.script"(%x, %c) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "affine", map = affine_map<(i, j)[s] -> (i * 2 + s, j floordiv 3, 7)>} : (f32, i1) -> f32
  return %0 : f32
}
