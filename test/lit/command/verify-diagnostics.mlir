// RUN: not pdl-opt %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s
// RUN: pdl-opt %s --split-input-file --verify-diagnostics=only-expected

// expected-error-re @below {{use of {{[a-z]+}} SSA value name}}
"test.op"(%a) : (i32) -> ()

// -----

// CHECK-NOT: error:
// CHECK: verify-diagnostics.mlir:[[#@LINE+2]]:11: error: unexpected error: use of undeclared SSA value name
// CHECK-NOT: error:
"test.op"(%b) : (i32) -> ()
