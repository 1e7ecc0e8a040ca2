// RUN: pdl-opt %s --convert-pdl-to-pdl-interp --split-input-file | FileCheck %s

// Matching starts at the root that would be the longer climb.
pdl.pattern : benefit(1) {
  %x = operand
  %ts = types
  %near = operation "demo.near"(%x : !pdl.value)
  %middle = operation "demo.middle"(%x : !pdl.value) -> (%ts : !pdl.range<type>)
  %all = results of %middle
  %far = operation "demo.far"(%all : !pdl.range<value>)
  rewrite with "r"(%near, %far : !pdl.operation, !pdl.operation)
}

// CHECK:      pdl_interp.func @matcher(%arg0: !pdl.operation) {
// CHECK-NEXT:   %0 = pdl_interp.get_operands of %arg0 : !pdl.range<value>
// CHECK-NEXT:   %1 = pdl_interp.get_defining_op of %0 : !pdl.range<value>
// CHECK-NEXT:   pdl_interp.is_not_null %1 : !pdl.operation -> ^bb2, ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   pdl_interp.check_operation_name of %arg0 is "demo.far" -> ^bb3, ^bb1
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   pdl_interp.check_result_count of %arg0 is 0 -> ^bb4, ^bb1
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   pdl_interp.check_operation_name of %1 is "demo.middle" -> ^bb5, ^bb1
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   pdl_interp.check_operand_count of %1 is 1 -> ^bb6, ^bb1
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   %2 = pdl_interp.get_operand 0 of %1
// CHECK-NEXT:   pdl_interp.is_not_null %2 : !pdl.value -> ^bb7, ^bb1
// CHECK-NEXT: ^bb7:
// CHECK-NEXT:   %3 = pdl_interp.get_results of %1 : !pdl.range<value>
// CHECK-NEXT:   pdl_interp.are_equal %3, %0 : !pdl.range<value> -> ^bb8, ^bb1
// CHECK-NEXT: ^bb8:
// CHECK-NEXT:   %4 = pdl_interp.get_users of %2 : !pdl.value
// CHECK-NEXT:   pdl_interp.foreach %arg1 : !pdl.operation in %4 {
// CHECK-NEXT:     pdl_interp.is_not_null %arg1 : !pdl.operation -> ^bb2, ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     pdl_interp.continue
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     pdl_interp.check_operation_name of %arg1 is "demo.near" -> ^bb3, ^bb1
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     pdl_interp.check_operand_count of %arg1 is 1 -> ^bb4, ^bb1
// CHECK-NEXT:   ^bb4:
// CHECK-NEXT:     pdl_interp.check_result_count of %arg1 is 0 -> ^bb5, ^bb1
// CHECK-NEXT:   ^bb5:
// CHECK-NEXT:     %5 = pdl_interp.get_operand 0 of %arg1
// CHECK-NEXT:     pdl_interp.are_equal %5, %2 : !pdl.value -> ^bb6, ^bb1
// CHECK-NEXT:   ^bb6:
// CHECK-NEXT:     pdl_interp.record_match @rewriters::@pdl_generated_rewriter(%arg1, %arg0 : !pdl.operation, !pdl.operation) : benefit(1), loc([%1, %arg0, %arg1]), root("demo.far") -> ^bb1
// CHECK-NEXT:   } -> ^bb1
// CHECK-NEXT: }

// -----

// A forced root is kept. The users of a range are those of its first value.
pdl.pattern : benefit(1) {
  %x = operand
  %ts = types
  %near = operation "demo.near"(%x : !pdl.value)
  %middle = operation "demo.middle"(%x : !pdl.value) -> (%ts : !pdl.range<type>)
  %all = results of %middle
  %far = operation "demo.far"(%all : !pdl.range<value>)
  rewrite %near with "r"(%far : !pdl.operation)
}

// CHECK:      pdl_interp.func @matcher(%arg0: !pdl.operation) {
// CHECK-NEXT:   pdl_interp.check_operation_name of %arg0 is "demo.near" -> ^bb2, ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is 1 -> ^bb3, ^bb1
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   pdl_interp.check_result_count of %arg0 is 0 -> ^bb4, ^bb1
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   %0 = pdl_interp.get_operand 0 of %arg0
// CHECK-NEXT:   pdl_interp.is_not_null %0 : !pdl.value -> ^bb5, ^bb1
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   %1 = pdl_interp.get_users of %0 : !pdl.value
// CHECK-NEXT:   pdl_interp.foreach %arg1 : !pdl.operation in %1 {
// CHECK-NEXT:     pdl_interp.is_not_null %arg1 : !pdl.operation -> ^bb2, ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     pdl_interp.continue
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     pdl_interp.check_operation_name of %arg1 is "demo.middle" -> ^bb3, ^bb1
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     pdl_interp.check_operand_count of %arg1 is 1 -> ^bb4, ^bb1
// CHECK-NEXT:   ^bb4:
// CHECK-NEXT:     %2 = pdl_interp.get_operand 0 of %arg1
// CHECK-NEXT:     pdl_interp.are_equal %2, %0 : !pdl.value -> ^bb5, ^bb1
// CHECK-NEXT:   ^bb5:
// CHECK-NEXT:     %3 = pdl_interp.get_results of %arg1 : !pdl.range<value>
// CHECK-NEXT:     %4 = pdl_interp.extract 0 of %3 : !pdl.value
// CHECK-NEXT:     %5 = pdl_interp.get_users of %4 : !pdl.value
// CHECK-NEXT:     pdl_interp.foreach %arg2 : !pdl.operation in %5 {
// CHECK-NEXT:       pdl_interp.is_not_null %arg2 : !pdl.operation -> ^bb2, ^bb1
// CHECK-NEXT:     ^bb1:
// CHECK-NEXT:       pdl_interp.continue
// CHECK-NEXT:     ^bb2:
// CHECK-NEXT:       pdl_interp.check_operation_name of %arg2 is "demo.far" -> ^bb3, ^bb1
// CHECK-NEXT:     ^bb3:
// CHECK-NEXT:       pdl_interp.check_result_count of %arg2 is 0 -> ^bb4, ^bb1
// CHECK-NEXT:     ^bb4:
// CHECK-NEXT:       %6 = pdl_interp.get_operands of %arg2 : !pdl.range<value>
// CHECK-NEXT:       pdl_interp.are_equal %6, %3 : !pdl.range<value> -> ^bb5, ^bb1
// CHECK-NEXT:     ^bb5:
// CHECK-NEXT:       pdl_interp.record_match @rewriters::@pdl_generated_rewriter(%arg0, %arg2 : !pdl.operation, !pdl.operation) : benefit(1), loc([%arg0, %arg1, %arg2]), root("demo.near") -> ^bb1
// CHECK-NEXT:     } -> ^bb1
// CHECK-NEXT:   } -> ^bb1
// CHECK-NEXT: }
