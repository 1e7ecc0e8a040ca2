// A pattern does the same after it is converted, though nothing defines its op.
// RUN: split-file %s %t
// RUN: pdl-opt %t/rule.mlir --convert-pdl-to-pdl-interp -o %t/converted.mlir
// RUN: pdl-opt --allow-unregistered-dialect --patterns %t/rule.mlir %t/input.mlir | FileCheck %s
// RUN: pdl-opt --allow-unregistered-dialect --patterns %t/converted.mlir %t/input.mlir | FileCheck %s

// The last operand moves to the front.
// CHECK: "demo.rotated"(%0#2, %0#0, %0#1)
// CHECK-NEXT: "demo.rotated"(%0#1, %0#0) :
// CHECK-NEXT: "demo.rotated"(%0#1, %0#0) :

//--- rule.mlir
pdl.pattern : benefit(1) {
  %others = operands
  %last = operand
  %root = operation "demo.op"(%others, %last : !pdl.range<value>, !pdl.value)
  rewrite %root {
    %new = operation "demo.rotated"(%last, %others : !pdl.value, !pdl.range<value>)
    erase %root
  }
}

//--- input.mlir
%v:3 = "demo.source"() : () -> (i1, i2, i3)
"demo.op"(%v#0, %v#1, %v#2) : (i1, i2, i3) -> ()
"demo.op"(%v#0, %v#1) : (i1, i2) -> ()
"demo.op"(%v#0, %v#1) {operandSegmentSizes = array<i32: 1, 1>} : (i1, i2) -> ()
