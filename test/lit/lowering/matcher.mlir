// RUN: pdl-opt %s --convert-pdl-to-pdl-interp --split-input-file | FileCheck %s

// Patterns share the tests that they agree on, and switch where they differ.
pdl.pattern : benefit(1) {
  %t = type : i32
  %root = operation "demo.a" -> (%t : !pdl.type)
  rewrite %root with "narrow"
}
pdl.pattern : benefit(2) {
  %t = type : i64
  %root = operation "demo.a" -> (%t : !pdl.type)
  rewrite %root with "wide"
}
pdl.pattern : benefit(3) {
  %root = operation "demo.b"
  rewrite %root with "other"
}

// CHECK:      pdl_interp.func @matcher(%arg0: !pdl.operation) {
// CHECK-NEXT:   pdl_interp.switch_operation_name of %arg0 to ["demo.a", "demo.b"](^bb2, ^bb8) -> ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is 0 -> ^bb3, ^bb1
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   pdl_interp.check_result_count of %arg0 is 1 -> ^bb4, ^bb1
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   %0 = pdl_interp.get_result 0 of %arg0
// CHECK-NEXT:   pdl_interp.is_not_null %0 : !pdl.value -> ^bb5, ^bb1
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   %1 = pdl_interp.get_value_type of %0 : !pdl.type
// CHECK-NEXT:   pdl_interp.switch_type %1 to [i32, i64](^bb6, ^bb7) -> ^bb1
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   pdl_interp.record_match @rewriters::@pdl_generated_rewriter(%arg0 : !pdl.operation) : benefit(1), loc([%arg0]), root("demo.a") -> ^bb1
// CHECK-NEXT: ^bb7:
// CHECK-NEXT:   pdl_interp.record_match @rewriters::@pdl_generated_rewriter_0(%arg0 : !pdl.operation) : benefit(2), loc([%arg0]), root("demo.a") -> ^bb1
// CHECK-NEXT: ^bb8:
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is 0 -> ^bb9, ^bb1
// CHECK-NEXT: ^bb9:
// CHECK-NEXT:   pdl_interp.check_result_count of %arg0 is 0 -> ^bb10, ^bb1
// CHECK-NEXT: ^bb10:
// CHECK-NEXT:   pdl_interp.record_match @rewriters::@pdl_generated_rewriter_1(%arg0 : !pdl.operation) : benefit(3), loc([%arg0]), root("demo.b") -> ^bb1
// CHECK-NEXT: }

// -----

// Least counts overlap, so they are tried one after another.
pdl.pattern : benefit(1) {
  %x = operand
  %ts = types
  %rest = operands
  %root = operation(%x, %x, %rest : !pdl.value, !pdl.value, !pdl.range<value>) -> (%ts : !pdl.range<type>)
  rewrite %root with "two"
}
pdl.pattern : benefit(1) {
  %x = operand
  %ts = types
  %rest = operands
  %root = operation(%x, %rest : !pdl.value, !pdl.range<value>) -> (%ts : !pdl.range<type>)
  rewrite %root with "one"
}

// CHECK:      pdl_interp.func @matcher(%arg0: !pdl.operation) {
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is at_least 1 -> ^bb7, ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is at_least 2 -> ^bb3, ^bb1
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   %0 = pdl_interp.get_operand 0 of %arg0
// CHECK-NEXT:   pdl_interp.is_not_null %0 : !pdl.value -> ^bb4, ^bb1
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   %1 = pdl_interp.get_operand 1 of %arg0
// CHECK-NEXT:   pdl_interp.are_equal %0, %1 : !pdl.value -> ^bb5, ^bb1
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   %2 = pdl_interp.get_operands 2 of %arg0 : !pdl.range<value>
// CHECK-NEXT:   pdl_interp.is_not_null %2 : !pdl.range<value> -> ^bb6, ^bb1
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   pdl_interp.record_match @rewriters::@pdl_generated_rewriter(%arg0 : !pdl.operation) : benefit(1), loc([%arg0]) -> ^bb1
// CHECK-NEXT: ^bb7:
// CHECK-NEXT:   %3 = pdl_interp.get_operand 0 of %arg0
// CHECK-NEXT:   pdl_interp.is_not_null %3 : !pdl.value -> ^bb8, ^bb2
// CHECK-NEXT: ^bb8:
// CHECK-NEXT:   %4 = pdl_interp.get_operands 1 of %arg0 : !pdl.range<value>
// CHECK-NEXT:   pdl_interp.is_not_null %4 : !pdl.range<value> -> ^bb9, ^bb2
// CHECK-NEXT: ^bb9:
// CHECK-NEXT:   pdl_interp.record_match @rewriters::@pdl_generated_rewriter_0(%arg0 : !pdl.operation) : benefit(1), loc([%arg0]) -> ^bb2
// CHECK-NEXT: }

// -----

// A constraint runs before whatever uses its result.
pdl.pattern : benefit(1) {
  %one = attribute = 1 : i32
  %t = apply_native_constraint "type_of"(%one : !pdl.attribute) : !pdl.type
  %root = operation -> (%t : !pdl.type)
  apply_native_constraint "bad"(%root : !pdl.operation) {isNegated = true}
  rewrite %root with "r"
}

// CHECK:      pdl_interp.func @matcher(%arg0: !pdl.operation) {
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is 0 -> ^bb2, ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   pdl_interp.check_result_count of %arg0 is 1 -> ^bb3, ^bb1
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   pdl_interp.apply_constraint "bad"(%arg0 : !pdl.operation) {isNegated = true} -> ^bb4, ^bb1
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   %0 = pdl_interp.get_result 0 of %arg0
// CHECK-NEXT:   pdl_interp.is_not_null %0 : !pdl.value -> ^bb5, ^bb1
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   %1 = pdl_interp.create_attribute 1 : i32
// CHECK-NEXT:   %2 = pdl_interp.apply_constraint "type_of"(%1 : !pdl.attribute) : !pdl.type -> ^bb6, ^bb1
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   %3 = pdl_interp.get_value_type of %0 : !pdl.type
// CHECK-NEXT:   pdl_interp.are_equal %3, %2 : !pdl.type -> ^bb7, ^bb1
// CHECK-NEXT: ^bb7:
// CHECK-NEXT:   pdl_interp.record_match @rewriters::@pdl_generated_rewriter(%arg0 : !pdl.operation) : benefit(1), loc([%arg0]) -> ^bb1
// CHECK-NEXT: }
