// Invalid IR is printed in generic form, and a pass that it trips says so.
// RUN: pdl-opt %s --verify-each=false --apply-patterns | FileCheck %s
// RUN: pdl-opt %s --verify-each=false --apply-patterns --mlir-print-ir-after-all -o /dev/null 2>&1 | FileCheck %s
// RUN: not pdl-opt %s --verify-each=false --apply-patterns --canonicalize 2>&1 | FileCheck %s --check-prefix=TRIPPED

pdl.pattern : benefit(1) {
  %values = operands
  %root = operation "scf.condition"(%values : !pdl.range<value>)
  rewrite %root {
    erase %root
  }
}

// CHECK: "scf.while"
// TRIPPED: :[[@LINE+3]]:8: error: 'scf.while' op expects the 'before' region to terminate with 'scf.condition'
// TRIPPED: note: canonicalize cannot run on invalid IR
func.func @f() -> i32 {
  %0 = scf.while : () -> i32 {
    %more, %value = "test.next"() : () -> (i1, i32)
    scf.condition(%more) %value : i32
  } do {
  ^body(%value: i32):
    scf.yield
  }
  return %0 : i32
}
