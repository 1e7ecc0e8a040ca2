// RUN: pdl-opt %s --allow-unregistered-dialect --test-pdl-bytecode-pass --split-input-file | FileCheck %s

// The count of an op's results does not say which of two a value is.
module @patterns {
  pdl.pattern : benefit(1) {
    %t = type
    %rest = types
    %producer = operation "demo.producer" -> (%t, %rest : !pdl.type, !pdl.range<type>)
    %first = result 0 of %producer
    %root = operation "demo.use"(%first : !pdl.value)
    rewrite %root {
      %new = operation "demo.first"(%first : !pdl.value)
      erase %root
    }
  }
}
module @ir {
  %one = "demo.producer"() : () -> i1
  %two:2 = "demo.producer"() : () -> (i1, i1)
  "demo.use"(%one) : (i1) -> ()
  "demo.use"(%two#0) : (i1) -> ()
  "demo.use"(%two#1) : (i1) -> ()
}
// CHECK-LABEL: module @ir
// CHECK-NEXT:  %0 = "demo.producer"() : () -> i1
// CHECK-NEXT:  %1:2 = "demo.producer"() : () -> (i1, i1)
// CHECK-NEXT:  "demo.first"(%0) : (i1) -> ()
// CHECK-NEXT:  "demo.first"(%1#0) : (i1) -> ()
// CHECK-NEXT:  "demo.use"(%1#1) : (i1) -> ()

// -----

// What one case of a count shows holds for no other.
module @patterns {
  pdl.pattern : benefit(1) {
    %a = operand
    %rest = operands
    %root = operation "demo.op"(%a, %rest : !pdl.value, !pdl.range<value>)
    rewrite %root {
      %new = operation "demo.some"(%a : !pdl.value)
      erase %root
    }
  }
  pdl.pattern : benefit(2) {
    %a = operand
    %b = operand
    %rest = operands
    %root = operation "demo.op"(%a, %b, %rest : !pdl.value, !pdl.value, !pdl.range<value>)
    rewrite %root {
      %new = operation "demo.many"(%b : !pdl.value)
      erase %root
    }
  }
}
module @ir {
  %x:2 = "demo.source"() : () -> (i1, i8)
  "demo.op"() : () -> ()
  "demo.op"(%x#0) : (i1) -> ()
  "demo.op"(%x#0, %x#1) : (i1, i8) -> ()
}
// CHECK-LABEL: module @ir
// CHECK-NEXT:  %0:2 = "demo.source"() : () -> (i1, i8)
// CHECK-NEXT:  "demo.op"() : () -> ()
// CHECK-NEXT:  "demo.some"(%0#0) : (i1) -> ()
// CHECK-NEXT:  "demo.many"(%0#1) : (i8) -> ()

// -----

// The rewriter takes less than the rewrite names: its types are those of the op that it replaces.
module @patterns {
  pdl.pattern : benefit(1) {
    %a = operand
    %t = type
    %u = type
    %root = operation "demo.op"(%a : !pdl.value) -> (%t, %u : !pdl.type, !pdl.type)
    rewrite %root {
      %unknown = type
      %new = operation "demo.new"(%a : !pdl.value) -> (%unknown, %t : !pdl.type, !pdl.type)
      replace %root with %new
    }
  }
}
module @ir {
  %x = "demo.source"() : () -> i1
  %y:2 = "demo.op"(%x) : (i1) -> (i8, i16)
  "demo.sink"(%y#1) : (i16) -> ()
}
// CHECK-LABEL: module @ir
// CHECK-NEXT:  %0 = "demo.source"() : () -> i1
// CHECK-NEXT:  %1:2 = "demo.new"(%0) : (i1) -> (i8, i16)
// CHECK-NEXT:  "demo.sink"(%1#1) : (i16) -> ()
