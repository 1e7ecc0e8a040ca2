// RUN: pdl-opt %s --patterns %S/Inputs/shift.mlir --natives %S/Inputs/shift.star | FileCheck %s
// RUN: not pdl-opt %s --patterns %S/Inputs/shift.mlir --natives %S/Inputs/faulty.star 2>&1 | FileCheck %s --check-prefix=FAULT
// RUN: pdl-opt %s --patterns %S/Inputs/shift.mlir --skip-unsupported 2>&1 | FileCheck %s --check-prefix=SKIP
// RUN: not pdl-opt %s --natives %S/Inputs/absent.star 2>&1 | FileCheck %s --check-prefix=ABSENT

// CHECK-LABEL: func.func @f
// CHECK: %[[THREE:.*]] = arith.constant 3 : i32
// CHECK: %[[SHIFT:.*]] = arith.shli %arg0, %[[THREE]]
// CHECK: arith.muli %[[SHIFT]], %arg0

// FAULT: shift.mlir:6:13: error: the native constraint 'powerOfTwo' failed in pattern {{.*}}shift{{.*}}: index 2 is out of range for a size of 2
// FAULT: faulty.star:2:25: note: it failed here
// FAULT: faulty.star:5:17: note: called from 'powerOfTwo'

// SKIP: shift.mlir:6:13: warning: skipping a pattern: unknown native constraint 'powerOfTwo'
// SKIP: arith.muli %arg0, %c8_i32

// ABSENT: error: cannot open natives file '{{.*}}absent.star'
func.func @f(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %0 = arith.muli %x, %eight : i32
  %1 = arith.muli %0, %x : i32
  return %1 : i32
}
