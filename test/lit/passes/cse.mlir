// RUN: pdl-opt %s --cse | FileCheck %s

// CHECK-LABEL: @operand_order
// CHECK: "test.use"(%0, %0, %1, %2)
func.func @operand_order(%a: i32, %b: i32) {
  %0 = arith.muli %a, %b : i32
  %1 = arith.muli %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  "test.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: @loads
// CHECK: "test.use"(%0, %0, %1)
func.func @loads(%m: memref<i32>, %a: i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  memref.store %a, %m[] : memref<i32>
  %2 = memref.load %m[] : memref<i32>
  "test.use"(%0, %1, %2) : (i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: @dominance
// CHECK: ^bb1:
// CHECK-NEXT: %1 = arith.subi %0, %arg0
// CHECK: ^bb2:
// CHECK-NEXT: %2 = arith.subi %0, %arg0
func.func @dominance(%a: i32, %c: i1) -> i32 {
  %0 = arith.muli %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.muli %a, %a : i32
  %2 = arith.subi %1, %a : i32
  return %2 : i32
^right:
  %3 = arith.subi %0, %a : i32
  return %3 : i32
}

// CHECK-LABEL: @regions
// CHECK: "test.use"(%0, %0, %1)
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: "test.holder"
// CHECK-NEXT: arith.constant 1
func.func @regions(%a: i32, %b: i32, %c: i1) -> i32 {
  %0 = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %1 = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %2 = scf.if %c -> i32 { scf.yield %b : i32 } else { scf.yield %a : i32 }
  "test.use"(%0, %1, %2) : (i32, i32, i32) -> ()
  %outer = arith.constant 1 : i32
  "test.holder"() ({
    %inner = arith.constant 1 : i32
    "test.use"(%inner) : (i32) -> ()
  }) : () -> ()
  return %outer : i32
}
