// RUN: pdl-opt %s --patterns %S/Inputs/run.pdll --validate --allow-unregistered-dialect 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=TALLY < %t

// TALLY:      rewrites and folds: 2 proved, 0 tested, 3 skipped
// TALLY-NEXT: 1 skipped: 'my.twice' has no meaning yet
// TALLY-NEXT: 1 skipped: 'tensor.dim' has no meaning yet
// TALLY-NEXT: 1 skipped: it depends on ops that have no meaning yet, or on too many

// The rule is wrong, but not for what reaches it here.
// CHECK-LABEL: func @never_negative
// CHECK: arith.shrsi
func.func @never_negative(%x: i8, %y: i8) -> i32 {
  %two = arith.constant 2 : i32
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.addi %0, %1 : i32
  %3 = arith.divsi %2, %two : i32
  return %3 : i32
}

// The rule knows what the prover does not.
// CHECK-LABEL: func @looks_further
// CHECK-NOT: arith.maxsi
func.func @looks_further(%x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %0 = "my.abs"(%x) : (i8) -> i8
  %1 = arith.maxsi %0, %zero : i8
  return %1 : i8
}

// CHECK-LABEL: func @others
func.func @others(%x: i8, %t: tensor<4xi8>) -> (i8, i8, index) {
  %zero = arith.constant 0 : index
  %0 = arith.subi %x, %x : i8
  %1 = "my.twice"(%x) : (i8) -> i8
  %2 = tensor.dim %t, %zero : tensor<4xi8>
  return %0, %1, %2 : i8, i8, index
}
