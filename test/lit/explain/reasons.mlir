// RUN: pdl-opt %s --split-input-file --explain -o %t 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: pdl-opt %s --split-input-file --explain=second_step --strictness=ExistingOps -o %t 2>&1 | FileCheck %s --check-prefix=STRICT

// Matches that did not fire come first, and patterns with no op to try last.
module @patterns {
  pdl.pattern @absent : benefit(1) {
    %root = operation "test.absent"
    rewrite %root { erase %root }
  }
  pdl.pattern @low : benefit(1) {
    %t = type
    %args = operands
    %root = operation "arith.muli"(%args : !pdl.range<value>) -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "test.low"
      replace %root with %new
    }
  }
  pdl.pattern @square : benefit(2) {
    %t = type
    %x = operand
    %root = operation "arith.muli"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "test.square"
      replace %root with %new
    }
  }
}
module @ir {
  func.func @f(%a: i32) -> (i32, i32) {
    %one = arith.constant 1 : i32
    // CHECK: [[@LINE+5]]:10: remark: pattern @low matches this 'arith.muli', but the op was dead, and was erased first
    // CHECK: [[@LINE+3]]:10: remark: pattern @low matches this 'arith.muli', but the op was folded first
    // CHECK: [[@LINE+1]]:10: remark: pattern @low matches this 'arith.muli', but its benefit of 1 lost to the 2 of pattern @square
    %0 = arith.muli %a, %a : i32
    %1 = arith.muli %a, %one : i32
    %2 = arith.muli %a, %a : i32
    // CHECK: remark: pattern @square matches this 'arith.muli', but the op was dead
    // CHECK: remark: pattern @square does not match this 'arith.muli'
    // CHECK: note: expected operand #0 of the root to equal operand #1 of the root, but found block argument #0 and result #0 of 'arith.constant'
    // CHECK: remark: pattern @absent was never tried, as there is no 'test.absent'
    // CHECK: [[@LINE-7]]:10: remark: pattern @square fired on this 'arith.muli'
    return %0, %1 : i32, i32
  }
}

// -----

// Of all the users that a loop tries, the one that got furthest is reported.
module @patterns {
  pdl.pattern @pair : benefit(1) {
    %x = operand
    %key = attribute
    %a = operation "test.a"(%x : !pdl.value) {"key" = %key}
    %b = operation "test.b"(%x : !pdl.value) {"key" = %key}
    rewrite %a {
      erase %a
      erase %b
    }
  }
}
module @ir {
  %x = "test.source"() : () -> i8
  "test.c"(%x) : (i8) -> ()
  "test.b"(%x) {key = 2} : (i8) -> ()
  // CHECK: [[@LINE+2]]:3: remark: pattern @pair does not match this 'test.a', by its last check
  // CHECK: note: expected attribute 'key' of a user of operand #0 of the root to equal attribute 'key' of the root, but found 2 : i64 and 1 : i64
  "test.a"(%x) {key = 1} : (i8) -> ()
}

// -----

// A constraint goes by its name, whatever attributes it has, and like misses are counted.
module @patterns {
  pdl.pattern @odd : benefit(1) {
    %root = operation "test.op"
    // CHECK-COUNT-2: remark: pattern @odd does not match
    // CHECK: remark: pattern @odd does not match
    // CHECK: [[@LINE+2]]:5: note: expected the root to not satisfy 'single_entity_constraint', but found 'test.op'
    // CHECK: note: likewise for 2 more ops
    apply_native_constraint "single_entity_constraint"(%root : !pdl.operation) {isNegated = true, pdl_opt.summary = "is the usual op"}
    rewrite %root { erase %root }
  }
}
module @ir {
  "test.op"() : () -> ()
  "test.op"() : () -> ()
  "test.op"() : () -> ()
  "test.op"() : () -> ()
  "test.op"() : () -> ()
}

// -----

// In a matcher written by hand, a test fails if it leads away from the pattern.
module @patterns {
  pdl_interp.func @matcher(%root: !pdl.operation) {
    pdl_interp.check_operation_name of %root is "test.op" -> ^named, ^end
  ^named:
    // CHECK: remark: pattern @drop does not match this 'test.op', by its last check
    // CHECK: [[@LINE+1]]:5: note: expected the root to have 2 results, but found 1
    pdl_interp.switch_result_count of %root to dense<[1, 2]> : vector<2xi32>(^end, ^two) -> ^end
  ^two:
    pdl_interp.record_match @rewriters::@drop(%root : !pdl.operation) : benefit(1), loc([%root]) -> ^end
  ^end:
    pdl_interp.finalize
  }
  module @rewriters {
    pdl_interp.func @drop(%op: !pdl.operation) {
      pdl_interp.erase %op
      pdl_interp.finalize
    }
  }
}
module @ir {
  %0 = "test.other"() : () -> i8
  %1 = "test.op"() : () -> i8
}

// -----

module @patterns {
  pdl.pattern @twins : benefit(1) {
    %x = operand
    %a = operation "test.a"(%x : !pdl.value)
    %b = operation "test.a"(%x : !pdl.value)
    rewrite %a {
      erase %a
      // CHECK: remark: pattern @twins matches this 'test.a', but was declined, as it would erase the same 'test.a' twice
      // CHECK: [[@LINE+1]]:7: note: in this step of the rewrite
      erase %b
    }
  }
}
module @ir {
  %x = "test.source"() : () -> i8
  "test.a"(%x) : (i8) -> ()
}

// -----

// CHECK: remark: pattern @first_step fired on this 'test.one'
// CHECK: remark: pattern @second_step fired on this 'test.two'
// STRICT: remark: pattern @second_step matches this 'test.two', but strictness kept the op off the worklist
module @patterns {
  pdl.pattern @first_step : benefit(1) {
    %root = operation "test.one"
    rewrite %root {
      %new = operation "test.two"
      erase %root
    }
  }
  pdl.pattern @second_step : benefit(1) {
    %root = operation "test.two"
    rewrite %root { erase %root }
  }
}
module @ir {
  "test.one"() : () -> ()
}
