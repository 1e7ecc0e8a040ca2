// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s

// CHECK-LABEL: func @taken
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi %arg0, %arg1
// CHECK-NEXT:    vector.print %[[SUM]]
// CHECK-NEXT:    return %[[SUM]], %arg0
func.func @taken(%a: i32, %b: i32) -> (i32, i32) {
  %true = arith.constant true
  %0:2 = scf.if %true -> (i32, i32) {
    %sum = arith.addi %a, %b : i32
    vector.print %sum : i32
    scf.yield %sum, %a : i32, i32
  } else {
    vector.print %b : i32
    scf.yield %b, %b : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

// CHECK-LABEL: func @nested
// CHECK-NEXT:    vector.print %arg1
// CHECK-NEXT:    return
func.func @nested(%a: i32, %b: i32) {
  %false = arith.constant false
  scf.if %false {
    vector.print %a : i32
  } else {
    scf.if %false {
      vector.print %a : i32
    }
    vector.print %b : i32
  }
  return
}

// CHECK-LABEL: func @not_constant
// CHECK-NEXT:    scf.if %arg0
func.func @not_constant(%condition: i1, %a: i32) {
  scf.if %condition {
    vector.print %a : i32
  }
  return
}
