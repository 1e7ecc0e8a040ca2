// RUN: pdl-opt %s --convert-pdl-to-pdl-interp --split-input-file | FileCheck %s

// Types that are not given come from the replaced op, and are then known.
pdl.pattern : benefit(1) {
  %ts = types
  %root = operation -> (%ts : !pdl.range<type>)
  rewrite %root {
    %t = type
    %new = operation "demo.new" -> (%t : !pdl.type)
    %twin = operation "demo.twin" -> (%t : !pdl.type)
    replace %root with %new
  }
}

// CHECK:      pdl_interp.func @pdl_generated_rewriter(%arg0: !pdl.operation) {
// CHECK-NEXT:   %0 = pdl_interp.get_results of %arg0 : !pdl.range<value>
// CHECK-NEXT:   %1 = pdl_interp.get_value_type of %0 : !pdl.range<type>
// CHECK-NEXT:   %2 = pdl_interp.create_operation "demo.new"  -> (%1 : !pdl.range<type>)
// CHECK-NEXT:   %3 = pdl_interp.get_result 0 of %2
// CHECK-NEXT:   %4 = pdl_interp.get_value_type of %3 : !pdl.type
// CHECK-NEXT:   %5 = pdl_interp.create_operation "demo.twin"  -> (%4 : !pdl.type)
// CHECK-NEXT:   %6 = pdl_interp.get_results of %2 : !pdl.range<value>
// CHECK-NEXT:   pdl_interp.replace %arg0 with (%6 : !pdl.range<value>)
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: }

// -----

// An op infers its types if its dialect is in use. Constants are made anew, and
// to replace an op that has no results is to erase it.
pdl.pattern : benefit(1) {
  %a = attribute = 4 : i32
  %root = operation {"a" = %a}
  rewrite %root {
    %inferring = operation "arith.addi"
    %plain = operation "index.add" {"value" = %a}
    replace %root with %inferring
  }
}
%zero = arith.constant 0 : i32

// CHECK:      pdl_interp.func @pdl_generated_rewriter(%arg0: !pdl.operation) {
// CHECK-NEXT:   %0 = pdl_interp.create_operation "arith.addi"  -> <inferred>
// CHECK-NEXT:   %1 = pdl_interp.create_attribute 4 : i32
// CHECK-NEXT:   %2 = pdl_interp.create_operation "index.add" {"value" = %1}
// CHECK-NEXT:   pdl_interp.erase %arg0
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: }
