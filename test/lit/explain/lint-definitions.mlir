// What the definition of an op says of a pattern.
// RUN: pdl-opt %s --lint --verify-diagnostics

module @patterns {
  pdl.pattern @operand_groups : benefit(1) {
    %t = type
    %a = operands
    %b = operands
    %c = operand
    // expected-warning @+1 {{can never match: it asks for 'memref.alloca' with 3 groups of operands, but it has 2}}
    %root = operation "memref.alloca"(%a, %b, %c : !pdl.range<value>, !pdl.range<value>, !pdl.value) -> (%t : !pdl.type)
    rewrite %root { erase %root }
  }
  pdl.pattern @result : benefit(1) {
    %args = operands
    %types = types
    %add = operation "arith.addi"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    // expected-warning @+1 {{can never match: it asks for result #1 of 'arith.addi', which has 1 result}}
    %v = result 1 of %add
    %root = operation "test.a"(%v : !pdl.value)
    rewrite %root { erase %root }
  }
  pdl.pattern @result_group : benefit(1) {
    %args = operands
    %types = types
    %add = operation "arith.addi"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    // expected-warning @+1 {{can never match: it asks for result group #1 of 'arith.addi', which has 1 group}}
    %v = results 1 of %add -> !pdl.value
    %root = operation "test.b"(%v : !pdl.value)
    rewrite %root {
      // expected-warning @+1 {{pattern @result_group asks for result group #2 of 'arith.addi', which has 1 group}}
      %none = results 2 of %add -> !pdl.range<value>
      %new = operation "test.new"(%none : !pdl.range<value>)
      erase %root
    }
  }
  pdl.pattern @first_group : benefit(1) {
    %args = operands
    %types = types
    %mul = operation "arith.mului_extended"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    // expected-warning @+1 {{can never match: it asks for result group #0 of 'arith.mului_extended', but as in MLIR only the last is found}}
    %low = results 0 of %mul -> !pdl.value
    %root = operation "test.c"(%low : !pdl.value)
    rewrite %root { erase %root }
  }
  pdl.pattern @segments : benefit(1) {
    %t = type
    %size = operand
    %root = operation "test.alloc"(%size : !pdl.value) -> (%t : !pdl.type)
    rewrite %root {
      %none = range : !pdl.range<value>
      // expected-warning @+1 {{MLIR 22 miscompiles pattern @segments: it creates this op without its operandSegmentSizes}}
      %new = operation "memref.alloc"(%size, %none : !pdl.value, !pdl.range<value>) -> (%t : !pdl.type)
      replace %root with %new
    }
  }
  // A name with a prefix, and a marker that a pattern sets, are taken to be meant.
  pdl.pattern @attributes : benefit(1) {
    %args = operands
    %t = type
    %a = attribute
    // expected-warning @+2 {{asks for the attribute 'overflowFlag', which 'arith.muli' does not declare; did you mean 'overflowFlags'?}}
    // expected-warning @+1 {{asks for the attribute 'value', which 'arith.muli' does not declare; it has 'overflowFlags'}}
    %root = operation "arith.muli"(%args : !pdl.range<value>) {"overflowFlag" = %a, "value" = %a, "my.note" = %a, "seen" = %a} -> (%t : !pdl.type)
    rewrite %root {
      // expected-warning @+1 {{sets the attribute 'overflow_flags', which 'arith.addi' does not declare; did you mean 'overflowFlags'?}}
      %new = operation "arith.addi"(%args : !pdl.range<value>) {"overflow_flags" = %a, "seen" = %a} -> (%t : !pdl.type)
      replace %root with %new
    }
  }
}
module @ir {}
