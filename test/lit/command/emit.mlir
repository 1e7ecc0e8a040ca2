// Patterns in pdl_interp are shown beside those that are lowered to it.
// RUN: pdl-opt --emit=pdl-interp %s > %t
// RUN: FileCheck %s --input-file %t --implicit-check-not=pdl.pattern
// RUN: echo '"test.a"() : () -> () "test.b"() : () -> ()' | pdl-opt --patterns %t | FileCheck %s --check-prefix=APPLIED

// RUN: not pdl-opt %s %s 2>&1 | FileCheck %s --check-prefix=TWO
// TWO: error: expected one input file
// TWO-NEXT: note: a file of patterns goes after --patterns
// RUN: not pdl-opt rules.pdll 2>&1 | FileCheck %s --check-prefix=PDLL
// PDLL: error: the input must be MLIR; to apply the patterns of 'rules.pdll'

// CHECK: is "test.a"
// CHECK: is "test.b"
// APPLIED: module {
// APPLIED-NEXT: }
pdl_interp.func @matcher(%root: !pdl.operation) {
  pdl_interp.check_operation_name of %root is "test.a" -> ^hit, ^end
^hit:
  pdl_interp.record_match @rewriters::@erase(%root : !pdl.operation) : benefit(1), loc([%root]) -> ^end
^end:
  pdl_interp.finalize
}

module @rewriters {
  pdl_interp.func @erase(%root: !pdl.operation) {
    pdl_interp.erase %root
    pdl_interp.finalize
  }
}

pdl.pattern : benefit(1) {
  %root = operation "test.b"
  rewrite %root {
    erase %root
  }
}
