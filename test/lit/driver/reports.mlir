// RUN: pdl-opt %s --apply-patterns --trace -o /dev/null 2>&1 | FileCheck %s --check-prefix=TRACE
// RUN: pdl-opt %s --apply-patterns --stats -o /dev/null 2>&1 | FileCheck %s --check-prefix=STATS

// TRACE:      1. apply @lower on {{.*}}reports.mlir:
// TRACE-NEXT: - %1 = "test.times"(%0, %arg0) : (i32, i32) -> i32
// TRACE-NEXT: + %new0 = arith.muli %0, %arg0 : i32
// TRACE-NEXT:   %1 -> %new0
// TRACE-NEXT: 2. fold arith.addi on {{.*}}reports.mlir:
// TRACE-NEXT: - %0 = arith.addi %arg0, %c0_i32 : i32
// TRACE-NEXT:   %0 -> %arg0
// TRACE-NEXT: 3. erase dead arith.constant on {{.*}}reports.mlir:
// TRACE-NEXT: - %c0_i32 = arith.constant 0 : i32
// TRACE-NOT: {{.}}

// STATS:      rewrites: 1
// STATS-NEXT: 1 @lower {{.*}}reports.mlir:[[@LINE+7]]:1
// STATS-NEXT: never fired: 1 of 2 patterns
// STATS-NEXT: 0 @idle
// STATS-NEXT: folds: 1
// STATS-NEXT: 1 arith.addi
// STATS-NEXT: dead ops erased: 1

pdl.pattern @lower : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.times"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "arith.muli"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
pdl.pattern @idle : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.minus"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "arith.subi"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}

func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  %1 = "test.times"(%0, %x) : (i32, i32) -> i32
  return %1 : i32
}
