// RUN: pdl-opt %s | FileCheck %s

// Segment sizes come from the handles, or from the count if that leaves no choice.
// CHECK: "test.attr_sized_operands"{{.*}}operandSegmentSizes = array<i32: 2, 0, 1, 2>
// CHECK: "test.attr_sized_operands"{{.*}}operandSegmentSizes = array<i32: 0, 0, 1, 0>
// CHECK: "test.attr_sized_results"{{.*}}resultSegmentSizes = array<i32: 1, 0, 1, 1>
module @patterns {
  pdl.pattern : benefit(1) {
    %x = operand
    %rest = operands
    %root = operation "test.op"(%x, %rest : !pdl.value, !pdl.range<value>)
    rewrite %root {
      %none = range : !pdl.range<value>
      %0 = operation "test.attr_sized_operands"(%rest, %none, %x, %rest : !pdl.range<value>, !pdl.range<value>, !pdl.value, !pdl.range<value>)
      %1 = operation "test.attr_sized_operands"(%x : !pdl.value)
      %t = type : i32
      %empty = types : []
      %2 = operation "test.attr_sized_results" -> (%t, %empty, %t, %t : !pdl.type, !pdl.range<type>, !pdl.type, !pdl.type)
      erase %root
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  "test.op"(%s, %s, %s) : (i32, i32, i32) -> ()
}
