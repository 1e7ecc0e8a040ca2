// RUN: not pdl-opt %s --apply-patterns --split-input-file 2>&1 | FileCheck %s --implicit-check-not=@innocent

// CHECK: error: 'arith.addi' op
// CHECK: blame.mlir:[[@LINE+1]]:1: note: pattern @guilty created 'arith.addi'
pdl.pattern @guilty : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.a"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "arith.addi"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
pdl.pattern @innocent : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.b"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "test.c"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
%0 = "test.b"() : () -> i32
%1 = "test.a"(%0, %0) : (i32, i32) -> f32
"test.use"(%1) : (f32) -> ()

// -----

// CHECK: error: block with no terminator
// CHECK: blame.mlir:[[@LINE+1]]:1: note: pattern @drop_return erased an op in 'func.func'
pdl.pattern @drop_return : benefit(1) {
  %root = operation "func.return"
  rewrite %root {
    erase %root
  }
}
func.func @f() {
  call @f() : () -> ()
  return
}

// -----

// An op is invalid because of what its terminator yields.
// CHECK: error: 'scf.execute_region' op
// CHECK: blame.mlir:[[@LINE+1]]:1: note: pattern @narrow changed 'scf.yield'
pdl.pattern @narrow : benefit(1) {
  %t = type
  %x = operand
  %root = operation "arith.extsi"(%x : !pdl.value) -> (%t : !pdl.type)
  rewrite %root {
    replace %root with (%x : !pdl.value)
  }
}
pdl.pattern @innocent : benefit(1) {
  %root = operation "test.b"
  rewrite %root {
    %new = operation "test.c"
    erase %root
  }
}
func.func @f(%x: i8) -> i32 {
  "test.b"() : () -> ()
  %0 = scf.execute_region -> i32 {
    "test.b"() : () -> ()
    %1 = arith.extsi %x : i8 to i32
    scf.yield %1 : i32
  }
  return %0 : i32
}

// -----

// This error names no op.
// CHECK: error: empty block
// CHECK: blame.mlir:[[@LINE+1]]:1: note: pattern @drop_return erased an op in 'func.func'
pdl.pattern @drop_return : benefit(1) {
  %root = operation "func.return"
  rewrite %root {
    erase %root
  }
}
pdl.pattern @innocent : benefit(1) {
  %root = operation "test.b"
  rewrite %root {
    %new = operation "test.c"
    erase %root
  }
}
"test.b"() : () -> ()
func.func @f() {
  return
}
