// RUN: pdl-opt %s | FileCheck %s
// RUN: pdl-opt %s --mlir-print-op-generic | pdl-opt | FileCheck %s

pdl_interp.func @matcher(%op: !pdl.operation) {
  %a = pdl_interp.get_attribute "a" of %op
  %at = pdl_interp.get_attribute_type of %a
  %x = pdl_interp.get_operand 1 of %op
  %xs = pdl_interp.get_operands of %op : !pdl.range<value>
  %r = pdl_interp.get_result 0 of %op
  %rs = pdl_interp.get_results 2 of %op : !pdl.range<value>
  %def = pdl_interp.get_defining_op of %x : !pdl.value
  %ts = pdl_interp.get_value_type of %rs : !pdl.range<type>
  %t = pdl_interp.extract 3 of %ts : !pdl.type
  %users = pdl_interp.get_users of %xs : !pdl.range<value>
  pdl_interp.is_not_null %def : !pdl.operation -> ^1, ^end
^1:
  pdl_interp.are_equal %x, %r : !pdl.value -> ^2, ^end
^2:
  pdl_interp.check_attribute %a is 1 : i8 -> ^3, ^end
^3:
  pdl_interp.check_operand_count of %op is at_least 2 -> ^4, ^end
^4:
  pdl_interp.check_result_count of %op is 1 -> ^5, ^end
^5:
  pdl_interp.check_operation_name of %op is "demo.op" -> ^6, ^end
^6:
  pdl_interp.check_type %at is f16 -> ^7, ^end
^7:
  pdl_interp.check_types %ts are [i1, i2] -> ^8, ^end
^8:
  %c = pdl_interp.apply_constraint "c"(%t : !pdl.type) : !pdl.attribute {isNegated = true} -> ^9, ^end
^9:
  pdl_interp.switch_attribute %a to [unit, "s"](^10, ^11) -> ^12
^10:
  pdl_interp.switch_operand_count of %op to dense<[1, 2]> : vector<2xi32>(^13, ^14) -> ^end
^11:
  pdl_interp.switch_result_count of %op to dense<4> : vector<1xi32>(^15) -> ^end
^12:
  pdl_interp.switch_operation_name of %op to ["demo.op"](^16) -> ^end
^13:
  pdl_interp.switch_type %t to [f32](^end) -> ^end
^14:
  pdl_interp.switch_types %ts to [[], [f32]](^end, ^end) -> ^end
^15:
  pdl_interp.branch ^end
^16:
  pdl_interp.foreach %user : !pdl.operation in %users {
    pdl_interp.record_match @rewriters::@r(%user : !pdl.operation) : benefit(2), generatedOps(["demo.new"]), loc([%op, %user]), root("demo.op") -> ^next
  ^next:
    pdl_interp.continue
  } -> ^end
^end:
  pdl_interp.finalize
}

%zero = arith.constant 0 : i32

module @rewriters {
  pdl_interp.func @r(%op: !pdl.operation) {
    %a = pdl_interp.create_attribute 2.5 : f32
    %t = pdl_interp.create_type i8
    %ts = pdl_interp.create_types [i1]
    %all = pdl_interp.create_range %t, %ts : !pdl.type, !pdl.range<type>
    %none = pdl_interp.create_range : !pdl.range<value>
    %v = pdl_interp.apply_rewrite "make"(%a : !pdl.attribute) : !pdl.value
    %new = pdl_interp.create_operation "demo.new"(%v : !pdl.value) {"a" = %a} -> (%all : !pdl.range<type>)
    %inferred = pdl_interp.create_operation "arith.addi" -> <inferred>
    pdl_interp.replace %op with (%v, %none : !pdl.value, !pdl.range<value>)
    pdl_interp.replace %inferred with ()
    pdl_interp.erase %new
    pdl_interp.finalize
  }
}

// CHECK:      pdl_interp.func @matcher(%arg0: !pdl.operation) {
// CHECK-NEXT:   %0 = pdl_interp.get_attribute "a" of %arg0
// CHECK-NEXT:   %1 = pdl_interp.get_attribute_type of %0
// CHECK-NEXT:   %2 = pdl_interp.get_operand 1 of %arg0
// CHECK-NEXT:   %3 = pdl_interp.get_operands of %arg0 : !pdl.range<value>
// CHECK-NEXT:   %4 = pdl_interp.get_result 0 of %arg0
// CHECK-NEXT:   %5 = pdl_interp.get_results 2 of %arg0 : !pdl.range<value>
// CHECK-NEXT:   %6 = pdl_interp.get_defining_op of %2 : !pdl.value
// CHECK-NEXT:   %7 = pdl_interp.get_value_type of %5 : !pdl.range<type>
// CHECK-NEXT:   %8 = pdl_interp.extract 3 of %7 : !pdl.type
// CHECK-NEXT:   %9 = pdl_interp.get_users of %3 : !pdl.range<value>
// CHECK-NEXT:   pdl_interp.is_not_null %6 : !pdl.operation -> ^bb1, ^bb17
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   pdl_interp.are_equal %2, %4 : !pdl.value -> ^bb2, ^bb17
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   pdl_interp.check_attribute %0 is 1 : i8 -> ^bb3, ^bb17
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   pdl_interp.check_operand_count of %arg0 is at_least 2 -> ^bb4, ^bb17
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   pdl_interp.check_result_count of %arg0 is 1 -> ^bb5, ^bb17
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   pdl_interp.check_operation_name of %arg0 is "demo.op" -> ^bb6, ^bb17
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   pdl_interp.check_type %1 is f16 -> ^bb7, ^bb17
// CHECK-NEXT: ^bb7:
// CHECK-NEXT:   pdl_interp.check_types %7 are [i1, i2] -> ^bb8, ^bb17
// CHECK-NEXT: ^bb8:
// CHECK-NEXT:   %10 = pdl_interp.apply_constraint "c"(%8 : !pdl.type) : !pdl.attribute {isNegated = true} -> ^bb9, ^bb17
// CHECK-NEXT: ^bb9:
// CHECK-NEXT:   pdl_interp.switch_attribute %0 to [unit, "s"](^bb10, ^bb11) -> ^bb12
// CHECK-NEXT: ^bb10:
// CHECK-NEXT:   pdl_interp.switch_operand_count of %arg0 to dense<[1, 2]> : vector<2xi32>(^bb13, ^bb14) -> ^bb17
// CHECK-NEXT: ^bb11:
// CHECK-NEXT:   pdl_interp.switch_result_count of %arg0 to dense<4> : vector<1xi32>(^bb15) -> ^bb17
// CHECK-NEXT: ^bb12:
// CHECK-NEXT:   pdl_interp.switch_operation_name of %arg0 to ["demo.op"](^bb16) -> ^bb17
// CHECK-NEXT: ^bb13:
// CHECK-NEXT:   pdl_interp.switch_type %8 to [f32](^bb17) -> ^bb17
// CHECK-NEXT: ^bb14:
// CHECK-NEXT{LITERAL}:   pdl_interp.switch_types %7 to [[], [f32]](^bb17, ^bb17) -> ^bb17
// CHECK-NEXT: ^bb15:
// CHECK-NEXT:   pdl_interp.branch ^bb17
// CHECK-NEXT: ^bb16:
// CHECK-NEXT:   pdl_interp.foreach %arg1 : !pdl.operation in %9 {
// CHECK-NEXT:     pdl_interp.record_match @rewriters::@r(%arg1 : !pdl.operation) : benefit(2), generatedOps(["demo.new"]), loc([%arg0, %arg1]), root("demo.op") -> ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     pdl_interp.continue
// CHECK-NEXT:   } -> ^bb17
// CHECK-NEXT: ^bb17:
// CHECK-NEXT:   pdl_interp.finalize
// CHECK-NEXT: }
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: module @rewriters {
// CHECK-NEXT:   pdl_interp.func @r(%arg0: !pdl.operation) {
// CHECK-NEXT:     %0 = pdl_interp.create_attribute 2.500000e+00 : f32
// CHECK-NEXT:     %1 = pdl_interp.create_type i8
// CHECK-NEXT:     %2 = pdl_interp.create_types [i1]
// CHECK-NEXT:     %3 = pdl_interp.create_range %1, %2 : !pdl.type, !pdl.range<type>
// CHECK-NEXT:     %4 = pdl_interp.create_range : !pdl.range<value>
// CHECK-NEXT:     %5 = pdl_interp.apply_rewrite "make"(%0 : !pdl.attribute) : !pdl.value
// CHECK-NEXT:     %6 = pdl_interp.create_operation "demo.new"(%5 : !pdl.value) {"a" = %0}  -> (%3 : !pdl.range<type>)
// CHECK-NEXT:     %7 = pdl_interp.create_operation "arith.addi"  -> <inferred>
// CHECK-NEXT:     pdl_interp.replace %arg0 with (%5, %4 : !pdl.value, !pdl.range<value>)
// CHECK-NEXT:     pdl_interp.replace %7 with ()
// CHECK-NEXT:     pdl_interp.erase %6
// CHECK-NEXT:     pdl_interp.finalize
// CHECK-NEXT:   }
// CHECK-NEXT: }
