// RUN: pdl-opt %s --test-pdl-bytecode-pass --split-input-file --verify-diagnostics

// New ops that their definition can never accept. All are reported in one run.
module @patterns {
  pdl.pattern @p : benefit(1) {
    %t = type
    %x = operand
    %rest = operands
    %root = operation "test.op"(%x, %rest : !pdl.value, !pdl.range<value>) -> (%t : !pdl.type)
    rewrite %root {
      // expected-error @+1 {{pattern @p creates 'arith.mulii', which the arith dialect does not have; did you mean 'arith.muli'?}}
      %0 = operation "arith.mulii"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
      // expected-error @+1 {{creates 'arith.addi' with 1 operand, but it has 2}}
      %1 = operation "arith.addi"(%x : !pdl.value) -> (%t : !pdl.type)
      // expected-error @+1 {{creates 'arith.negf' with at least 2 operands, but it has 1}}
      %2 = operation "arith.negf"(%x, %x, %rest : !pdl.value, !pdl.value, !pdl.range<value>) -> (%t : !pdl.type)
      // expected-error @+1 {{creates 'arith.addi' with 2 results, but it has 1}}
      %3 = operation "arith.addi"(%x, %x : !pdl.value, !pdl.value) -> (%t, %t : !pdl.type, !pdl.type)
      // expected-error @+1 {{creates 'arith.cmpi' without its attribute 'predicate'}}
      %4 = operation "arith.cmpi"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
      %text = attribute = "slt"
      // expected-error @+1 {{creates 'arith.cmpi' with predicate = "slt", which must be:}}
      %5 = operation "arith.cmpi"(%x, %x : !pdl.value, !pdl.value) {"predicate" = %text} -> (%t : !pdl.type)
      %f32 = type : f32
      // expected-error @+1 {{creates 'arith.addi' with result #0 of type f32, which must be:}}
      %6 = operation "arith.addi"(%x, %x : !pdl.value, !pdl.value) -> (%f32 : !pdl.type)
      // expected-error @+1 {{creates 'cf.br' without successors}}
      %7 = operation "cf.br"
      // expected-error @+1 {{creates 'builtin.module' with nothing in its region}}
      %8 = operation "builtin.module"
    }
  }
}
module @ir {}

// -----

module @patterns {
  pdl.pattern @new : benefit(1) {
    %t = type
    %x = operand
    %root = operation "test.op"(%x : !pdl.value) -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "arith.addi"(%x, %x : !pdl.value, !pdl.value)
      // expected-error @+1 {{pattern @new uses result #1 of the new 'arith.addi', which has 1 result}}
      %r = result 1 of %new
      replace %root with (%r : !pdl.value)
    }
  }
  pdl.pattern @erased : benefit(1) {
    %t = type
    %x = operand
    %root = operation "test.op"(%x : !pdl.value) -> (%t : !pdl.type)
    rewrite %root {
      %r = result 0 of %root
      // expected-note @+1 {{it is replaced here, which erases it}}
      replace %root with (%x : !pdl.value) {}
      // expected-error @+1 {{pattern @erased uses an op after erasing it}}
      %new = operation "test.late"(%r : !pdl.value)
    }
  }
}
module @ir {}

// -----

module @patterns {
  pdl.pattern @matched : benefit(1) {
    %t = type
    %root = operation "test.op" -> (%t : !pdl.type)
    rewrite %root {
      // expected-error @+1 {{pattern @matched uses result #2 of the matched op, which has 1 result}}
      %r = result 2 of %root
      %new = operation "test.new"(%r : !pdl.value)
    }
  }
  pdl.pattern @negated : benefit(1) {
    %root = operation "test.op"
    // expected-error @+1 {{pattern @negated uses a result of the negated constraint 'op_constr_return_type'}}
    %t = apply_native_constraint "op_constr_return_type"(%root : !pdl.operation) : !pdl.type {isNegated = true}
    rewrite %root {
      %new = operation "test.new" -> (%t : !pdl.type)
    }
  }
  pdl.pattern @external : benefit(1) {
    %root = operation "test.op"
    // expected-error @+1 {{unknown native rewrite 'rewritre'; did you mean 'rewriter'?}}
    rewrite %root with "rewritre"
  }
}
module @ir {}

// -----

module @patterns {
  pdl_interp.func @matcher(%root: !pdl.operation) {
    // expected-error @+1 {{unknown rewriter @eras; did you mean 'erase'?}}
    pdl_interp.record_match @rewriters::@eras(%root : !pdl.operation) : benefit(1), loc([%root]) -> ^next
  ^next:
    // expected-error @+1 {{the rewriter @erase takes (!pdl.operation), but is given ()}}
    pdl_interp.record_match @rewriters::@erase : benefit(1), loc([%root]) -> ^last
  ^last:
    pdl_interp.record_match @rewriters::@matching(%root : !pdl.operation) : benefit(1), loc([%root]) -> ^end
  ^end:
    pdl_interp.finalize
  }
  module @rewriters {
    // expected-note @+1 {{it is defined here}}
    pdl_interp.func @erase(%op: !pdl.operation) {
      pdl_interp.erase %op
      pdl_interp.finalize
    }
    pdl_interp.func @matching(%op: !pdl.operation) {
      // expected-error @+1 {{belongs in the matcher}}
      pdl_interp.record_match @rewriters::@erase(%op : !pdl.operation) : benefit(1), loc([%op]) -> ^end
    ^end:
      pdl_interp.finalize
    }
  }
}
module @ir {}

// -----

module @patterns {
  // expected-error @+1 {{a matcher takes (!pdl.operation), not (!pdl.operation, !pdl.value)}}
  pdl_interp.func @matcher(%root: !pdl.operation, %extra: !pdl.value) {
    // expected-error @+1 {{a matcher must not change the IR}}
    pdl_interp.erase %root
    // expected-error @+1 {{'test.op' op cannot be run in a function of pdl_interp}}
    "test.op"() : () -> ()
    pdl_interp.branch ^again
  ^again:
    // expected-error @+1 {{closes a cycle of branches}}
    pdl_interp.is_not_null %root : !pdl.operation -> ^again, ^end
  ^end:
    pdl_interp.finalize
  }
}
module @ir {}

// -----

module @patterns {
  // expected-error @+1 {{@match is never run}}
  pdl_interp.func @match(%root: !pdl.operation) {
    pdl_interp.finalize
  }
}
module @ir {}

// -----

module @patterns {
  pdl.pattern @nameless : benefit(1) {
    %root = operation "test.op"
    rewrite %root {
      %one = attribute = 1
      // expected-error @below {{pattern @nameless creates an op or an attribute with an empty name}}
      %new = operation "test.new" {"" = %one}
      erase %root
    }
  }
}
module @ir {}
