// RUN: pdl-opt %s --apply-patterns | FileCheck %s --check-prefix=ALL
// RUN: pdl-opt %s --apply-patterns=driver=walk | FileCheck %s --check-prefix=WALK
// RUN: pdl-opt %s --apply-patterns --strictness=ExistingOps --fold=false | FileCheck %s --check-prefix=WALK
// RUN: pdl-opt %s --apply-patterns="roots=test.a strictness=ExistingAndNewOps" | FileCheck %s --check-prefix=ROOTS
// RUN: pdl-opt %s --apply-patterns=disable-patterns=a_to_b | FileCheck %s --check-prefix=NO-A
// RUN: pdl-opt %s --apply-patterns=enable-patterns=b_to_c --enable-patterns=a_to_b | FileCheck %s --check-prefix=NO-A
// RUN: not pdl-opt %s --apply-patterns=enable-patterns=a_to_bb 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not pdl-opt %s --apply-patterns=max-iterations=1 2>&1 | FileCheck %s --check-prefix=LIMIT

// ALL-NOT: pdl.pattern
// ALL: %0 = "test.c"(%arg0)
// ALL-NEXT: %1 = "test.c"(%0)

// WALK: arith.addi
// WALK-NEXT: "test.b"
// WALK-NEXT: "test.c"

// ROOTS: arith.addi
// ROOTS-NEXT: "test.c"
// ROOTS-NEXT: "test.b"

// NO-A: "test.a"
// NO-A-NEXT: "test.c"

// TYPO: error: no pattern named 'a_to_bb' to enable or disable; did you mean 'a_to_b'?
// LIMIT: error: rewriting did not converge within max-iterations=1: pattern @b_to_c, pattern @a_to_b and the fold of 'arith.addi' keep applying

pdl.pattern @a_to_b : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.a"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "test.b"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
pdl.pattern @b_to_c : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.b"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "test.c"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}

func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %0 = "test.a"(%same) : (i32) -> i32
  %1 = "test.b"(%0) : (i32) -> i32
  return %1 : i32
}
