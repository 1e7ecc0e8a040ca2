// RUN: pdl-opt %s --test-pdl-bytecode-pass --split-input-file --verify-diagnostics

// An op that is still used.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %types = types
    %args = operands
    %root = operation "test.op"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root {
      // expected-error @+1 {{pattern @p erases 'test.op', whose result is still used}}
      erase %root
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  %0 = "test.op"(%s) : (i32) -> i32
  // expected-note @+1 {{by this 'test.sink'}}
  "test.sink"(%0) : (i32) -> ()
}

// -----

// Too many replacements.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %types = types
    %args = operands
    %root = operation "test.op"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root {
      // expected-error @+1 {{pattern @p replaces 'test.op', which has 1 result, with 2 values}}
      replace %root with (%args : !pdl.range<value>)
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  %0 = "test.op"(%s, %s) : (i32, i32) -> i32
}

// -----

// Its own result.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %types = types
    %args = operands
    %root = operation "test.op"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root {
      %own = results of %root
      // expected-error @+1 {{pattern @p replaces 'test.op' with its own result}}
      replace %root with (%own : !pdl.range<value>)
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  %0 = "test.op"(%s) : (i32) -> i32
  "test.sink"(%0) : (i32) -> ()
}

// -----

// A result that this op happens to lack.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %types = types
    %args = operands
    %root = operation "test.op"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root {
      %r = result 1 of %root
      // expected-error @+1 {{pattern @p creates 'test.new' with an operand that is null}}
      %new = operation "test.new"(%r : !pdl.value)
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  %0 = "test.op"(%s) : (i32) -> i32
}

// -----

// A range that is too long for the new op.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %types = types
    %args = operands
    %root = operation "test.op"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root {
      // expected-error @+1 {{pattern @p creates 'arith.addi' with 3 operands, but it has 2}}
      %new = operation "arith.addi"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  %0 = "test.op"(%s, %s, %s) : (i32, i32, i32) -> i32
}

// -----

// An attribute that the new op cannot hold.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %k = attribute
    %root = operation "test.op" {"k" = %k}
    rewrite %root {
      // expected-error @+1 {{pattern @p creates 'arith.constant' with value = [1], which must be:}}
      %new = operation "arith.constant" {"value" = %k}
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  "test.op"() {k = [1]} : () -> ()
}

// -----

// Operands that could be divided in several ways.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %types = types
    %args = operands
    %root = operation "test.op"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root {
      // expected-error @+1 {{pattern @p creates 'test.attr_sized_operands' with 3 operands that could belong to any of its groups}}
      %new = operation "test.attr_sized_operands"(%args : !pdl.range<value>)
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  "test.op"(%s, %s, %s) : (i32, i32, i32) -> ()
}

// -----

// A matched value whose op the rewrite has replaced.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %t = type
    %x = operand
    %inner = operation "test.inner"(%x : !pdl.value) -> (%t : !pdl.type)
    %v = result 0 of %inner
    %root = operation "test.op"(%v : !pdl.value)
    rewrite %root {
      replace %inner with (%x : !pdl.value) {}
      // expected-error @+1 {{pattern @p creates 'test.new' with an operand that is result #0 of 'test.inner', which it has erased}}
      %new = operation "test.new"(%v : !pdl.value)
    }
  }
}
module @ir {
  %s = "test.source"() : () -> i32
  %0 = "test.inner"(%s) : (i32) -> i32
  // expected-note @+1 {{while rewriting this 'test.op'}}
  "test.op"(%0) : (i32) -> ()
}

// -----

// An op with the wrong types is not folded into a constant that hides them.
module @patterns {
  // expected-note @+1 {{pattern @p created 'arith.addi'}}
  pdl.pattern @p : benefit(1) {
    %t = type
    %x = operand
    %root = operation "test.op"(%x : !pdl.value) -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "arith.addi"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
      replace %root with %new
    }
  }
}
module @ir {
  %c = arith.constant 3 : i32
  // expected-error @+1 {{'arith.addi' op result #0 must be signless-integer-like, but got 'f32'}}
  %0 = "test.op"(%c) : (i32) -> f32
  "test.sink"(%0) : (f32) -> ()
}

// -----

// A mistyped dialect.
module @patterns {
  // expected-note @+1 {{pattern @p created 'tset.new'}}
  pdl.pattern @p : benefit(1) {
    %root = operation "test.op"
    rewrite %root {
      %new = operation "tset.new"
      erase %root
    }
  }
}
module @ir {
  // expected-error @+1 {{'tset.new' op created with unregistered dialect}}
  "test.op"() : () -> ()
}
