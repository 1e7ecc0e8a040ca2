// RUN: pdl-opt %s --canonicalize | FileCheck %s

// Unused results and ranges go; what is matched or created stays.
pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  %unused = result 0 of %root
  rewrite %root {
    %all = results of %root
    %range = range %all : !pdl.range<value>
    %new = operation "demo.new"
  }
}

// CHECK:      pdl.pattern : benefit(1) {
// CHECK-NEXT:   %0 = operation "demo.op"
// CHECK-NEXT:   rewrite %0 {
// CHECK-NEXT:     %1 = operation "demo.new"
// CHECK-NEXT:   }
// CHECK-NEXT: }
