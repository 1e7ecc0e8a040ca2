// RUN: pdl-opt %s --split-input-file --lint --verify-diagnostics

// Patterns that can never match.
module @patterns {
  pdl.pattern @typo : benefit(1) {
    // expected-warning @+1 {{pattern @typo can never match: the arith dialect has no 'arith.xoir'; did you mean 'arith.xori'?}}
    %root = operation "arith.xoir"
    rewrite %root { erase %root }
  }
  pdl.pattern @no_results : benefit(1) {
    %args = operands
    // expected-warning @+1 {{it asks for 'arith.addi' with 0 results, but it has 1; a list that is left out is empty}}
    %root = operation "arith.addi"(%args : !pdl.range<value>)
    rewrite %root { erase %root }
  }
  pdl.pattern @float : benefit(1) {
    %t = type : f32
    %x = operand : %t
    // expected-warning @+1 {{it asks for 'arith.subi' with operand #0 of type f32}}
    %root = operation "arith.subi"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    rewrite %root { erase %root }
  }
  pdl.pattern @text : benefit(1) {
    %args = operands
    %types = types
    %slt = attribute = "slt"
    // expected-warning @+1 {{it asks for 'arith.cmpi' with predicate = "slt"}}
    %root = operation "arith.cmpi"(%args : !pdl.range<value>) {"predicate" = %slt} -> (%types : !pdl.range<type>)
    rewrite %root { erase %root }
  }
  pdl.pattern @second_result : benefit(1) {
    %t = type
    %inner = operation "test.inner" -> (%t : !pdl.type)
    // expected-warning @+1 {{it asks for result #1 of an op with 1 result}}
    %v = result 1 of %inner
    %root = operation "test.op"(%v : !pdl.value)
    rewrite %root { erase %root }
  }
}
module @ir {}

// -----

// Shadows. @same asks for more than @different, so it hides nothing.
module @patterns {
  // expected-note @+1 {{it is shadowed by this one}}
  pdl.pattern @general : benefit(3) {
    %args = operands
    %root = operation "test.a"(%args : !pdl.range<value>)
    rewrite %root { erase %root }
  }
  // expected-warning @+1 {{pattern @specific can never fire: pattern @general matches all that it does, and has benefit 3 to its 2}}
  pdl.pattern @specific : benefit(2) {
    %x = operand
    %k = attribute
    %root = operation "test.a"(%x : !pdl.value) {"k" = %k}
    rewrite %root { erase %root }
  }
  pdl.pattern @same : benefit(3) {
    %x = operand
    %root = operation "test.b"(%x, %x : !pdl.value, !pdl.value)
    rewrite %root { erase %root }
  }
  pdl.pattern @constrained : benefit(3) {
    %args = operands
    %root = operation "test.b"(%args : !pdl.range<value>)
    apply_native_constraint "single_entity_constraint"(%root : !pdl.operation)
    rewrite %root { erase %root }
  }
  pdl.pattern @different : benefit(2) {
    %x = operand
    %y = operand
    %root = operation "test.b"(%x, %y : !pdl.value, !pdl.value)
    rewrite %root { erase %root }
  }
}
module @ir {}

// -----

module @patterns {
  // The notes of PDLL and DRR are not attributes, so these mean nothing.
  pdl.pattern @p : benefit(1) attributes {pdl_opt.surprises = ["a note"], pdl_opt.rank = 1} {
    %some = operands
    %last = operand
    // expected-warning @+1 {{MLIR 22 miscompiles pattern @p: unless the op has segment sizes, it gives a range all operands}}
    %root = operation "test.op"(%some, %last : !pdl.range<value>, !pdl.value)
    rewrite %root { erase %root }
  }
}
module @ir {}

// -----

// What rewrites lose is reported once for each pattern. The attribute that the pattern asks for is not lost by accident.
module @patterns {
  // expected-warning @+3 {{pattern @p replaces a value of type i8 with one of type i16}}
  // expected-warning @+2 {{pattern @p drops tag = "keep" when it replaces 'test.old' with 'test.new'}}
  // expected-warning @+1 {{pattern @p drops the body of the 'test.old' that it removes}}
  pdl.pattern @p : benefit(1) {
    %t = type
    %k = attribute
    %root = operation "test.old" {"k" = %k} -> (%t : !pdl.type)
    rewrite %root {
      %wide = type : i16
      %new = operation "test.new" -> (%wide : !pdl.type)
      replace %root with %new
    }
  }
}
module @ir {
  %0 = "test.old"() {k, tag = "other"} : () -> i8
  // expected-note @+2 {{result #0 of 'test.old'}}
  // expected-note @+1 {{from this op}}
  %1 = "test.old"() ({
    // expected-note @+1 {{this 'test.store' is lost}}
    "test.store"() : () -> ()
    "test.end"() : () -> ()
  }) {k, tag = "keep"} : () -> i8
  "test.sink"(%0, %1) : (i8, i8) -> ()
}

// -----

module @patterns {
  // expected-warning @+1 {{pattern @a ties with pattern @b at benefit 1}}
  pdl.pattern @a : benefit(1) {
    %root = operation "test.op"
    rewrite %root { erase %root }
  }
  // expected-note @+1 {{this one was applied}}
  pdl.pattern @b : benefit(1) {
    %root = operation "test.op"
    rewrite %root { erase %root }
  }
}
module @ir {
  // expected-note @+1 {{both match this 'test.op'}}
  "test.op"() : () -> ()
}

// -----

module @patterns {
  // expected-warning @+1 {{pattern @p merges roots in different blocks}}
  pdl.pattern @p : benefit(1) {
    %x = operand
    %a = operation "test.a"(%x : !pdl.value)
    %b = operation "test.b"(%x : !pdl.value)
    rewrite %a {
      %new = operation "test.both"(%x : !pdl.value)
      erase %a
      erase %b
    }
  }
}
module @ir {
  func.func @f(%c: i1) {
    // expected-note @+1 {{this 'test.a'}}
    "test.a"(%c) : (i1) -> ()
    scf.if %c {
      // expected-note @+1 {{and this 'test.b'}}
      "test.b"(%c) : (i1) -> ()
    }
    return
  }
}

// -----

module @patterns {
  pdl.pattern @square : benefit(1) {
    %t = type
    %inner = operation "test.inner" -> (%t : !pdl.type)
    %r = result 0 of %inner
    // expected-warning @+1 {{MLIR 22 miscompiles pattern @square: it checks a result only in the first place}}
    %root = operation "test.mul"(%r, %r : !pdl.value, !pdl.value)
    rewrite %root { erase %root }
  }
  pdl.pattern @identity : benefit(1) {
    %types = types
    %args = operands : %types
    // expected-warning @+1 {{MLIR 22 miscompiles pattern @identity: it checks a range of types only in the first place}}
    %root = operation "test.cast"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root { replace %root with (%args : !pdl.range<value>) }
  }
  pdl.pattern @two_roots : benefit(1) {
    %t = type
    %inner = operation "test.inner" -> (%t : !pdl.type)
    %r = result 0 of %inner
    %a = operation "test.a"(%r : !pdl.value)
    %b = operation "test.b"(%r : !pdl.value)
    rewrite %a {
      erase %a
      erase %b
    }
  }
}
module @ir {}
