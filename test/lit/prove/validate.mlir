// RUN: pdl-opt %s --patterns %S/Inputs/run.pdll --validate --allow-unregistered-dialect --split-input-file --verify-diagnostics=only-expected \
// RUN:   --meanings %S/Inputs/lower.pdll
// RUN: not pdl-opt %s --patterns %S/Inputs/run.pdll --validate --allow-unregistered-dialect --split-input-file 2>&1 | FileCheck %s

// CHECK:      validate.mlir:[[@LINE+15]]:8: error: pattern @Halve is wrong for this 'arith.divsi': 0 becomes -1
// CHECK:      note: the counterexample is
// CHECK-NEXT:   inputs:
// CHECK-NEXT:     %arg0: i32 // -1
// CHECK-NEXT:   source:
// CHECK-NEXT:     %c2_i32 = arith.constant 2 : i32 // 2
// CHECK-NEXT:     %0 = arith.divsi %arg0, %c2_i32 : i32 // 0
// CHECK-NEXT:     return
// CHECK-NEXT:   target:
// CHECK:          %0 = arith.shrsi %arg0, %c1_i32 : i32 // -1
// CHECK:      run.pdll:5:1: note: the pattern is here
func.func @argument(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  // The run stops here.
  // expected-error @below {{pattern @Halve is wrong}}
  %0 = arith.divsi %x, %two : i32
  return %0 : i32
}

// -----

// An op with no meaning gives an input.
// CHECK: error: pattern @Halve is wrong
func.func @loaded(%m: memref<i32>) -> i32 {
  %four = arith.constant 4 : i32
  %x = memref.load %m[] : memref<i32>
  // expected-error @below {{pattern @Halve is wrong}}
  %0 = arith.divsi %x, %four : i32
  return %0 : i32
}

// -----

// CHECK-NOT: error:
// CHECK: func @by_its_meaning
func.func @by_its_meaning(%x: i8) -> i8 {
  // expected-error @below {{pattern @Twice is wrong for this 'my.twice': 2 becomes 1}}
  %0 = "my.twice"(%x) : (i8) -> i8
  return %0 : i8
}
