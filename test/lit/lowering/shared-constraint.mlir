// RUN: pdl-opt %s --convert-pdl-to-pdl-interp | FileCheck %s

// A constraint that is asked in two branches gives each its own result.

// CHECK:      %[[A:.*]] = pdl_interp.apply_constraint "c"
// CHECK:      record_match {{.*}}(%arg0, %[[A]] : {{.*}} root("demo.a")
// CHECK:      %[[B:.*]] = pdl_interp.apply_constraint "c"
// CHECK:      record_match {{.*}}(%arg0, %[[B]] : {{.*}} root("demo.b")
pdl.pattern : benefit(1) {
  %root = operation "demo.a"
  %a = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.attribute
  rewrite %root with "r"(%a : !pdl.attribute)
}
pdl.pattern : benefit(1) {
  %root = operation "demo.b"
  %a = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.attribute
  rewrite %root with "r"(%a : !pdl.attribute)
}
