// RUN: pdl-opt %s --allow-unregistered-dialect | FileCheck %s

// An unknown op may be a function, a loop or a symbol table.

// CHECK:      "my.scope"
// CHECK-NEXT:   func.call @elsewhere
// CHECK:        scf.yield
// CHECK:        func.return
"my.scope"() ({
  %0 = func.call @elsewhere() : () -> i32
  "my.loop"() ({
    scf.yield %0 : i32
  }) : () -> ()
  func.return %0 : i32
}) : () -> ()
