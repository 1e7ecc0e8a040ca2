// RUN: pdl-opt %s --allow-unregistered-dialect --test-pdl-bytecode-pass --split-input-file | FileCheck %s

// A range of operands follows a replacement that the rewrite has made.
// CHECK-LABEL: x.live_operands}
// CHECK: %[[NEW:.*]] = "x.new_inner"
// CHECK: "x.new_root"(%[[NEW]], %[[NEW]])
module @patterns {
  pdl.pattern : benefit(1) {
    %t = type
    %inner = operation "x.inner" -> (%t : !pdl.type)
    %first = result 0 of %inner
    %rest = operands
    %root = operation "x.root"(%first, %rest : !pdl.value, !pdl.range<value>)
    rewrite %root {
      %new = operation "x.new_inner" -> (%t : !pdl.type)
      replace %inner with %new
      %v = result 0 of %new
      %user = operation "x.new_root"(%v, %rest : !pdl.value, !pdl.range<value>)
      erase %root
    }
  }
}
module @ir attributes {x.live_operands} {
  %0 = "x.inner"() : () -> i8
  "x.root"(%0, %0) : (i8, i8) -> ()
}

// -----

// An op may be erased before its user, if that goes too.
// CHECK-LABEL: x.erase_order}
// CHECK-NEXT: }
module @patterns {
  pdl.pattern : benefit(1) {
    %t = type
    %inner = operation "x.inner" -> (%t : !pdl.type)
    %v = result 0 of %inner
    %root = operation "x.root"(%v : !pdl.value)
    rewrite %root {
      erase %inner
      erase %root
    }
  }
}
module @ir attributes {x.erase_order} {
  %0 = "x.inner"() : () -> i8
  "x.root"(%0) : (i8) -> ()
}

// -----

// A pdl.result that nothing uses asks for nothing.
// CHECK-LABEL: x.unused_result}
// CHECK-NEXT: }
module @patterns {
  pdl.pattern : benefit(1) {
    %types = types
    %root = operation "x.root" -> (%types : !pdl.range<type>)
    %unused = result 3 of %root
    rewrite %root {
      erase %root
    }
  }
}
module @ir attributes {x.unused_result} {
  %0 = "x.root"() : () -> i8
}

// -----

// The users of a range are those of all its values, and past its end lies null.
// CHECK-LABEL: x.users_of_range}
// CHECK-NEXT: "x.root"
// CHECK-NEXT: "x.other"
// CHECK-NEXT: }
module @patterns {
  pdl_interp.func @matcher(%root: !pdl.operation) {
    pdl_interp.check_operation_name of %root is "x.root" -> ^named, ^end
  ^named:
    %results = pdl_interp.get_results of %root : !pdl.range<value>
    %past = pdl_interp.extract 2 of %results : !pdl.value
    pdl_interp.is_not_null %past : !pdl.value -> ^end, ^loop
  ^loop:
    %users = pdl_interp.get_users of %results : !pdl.range<value>
    pdl_interp.foreach %user : !pdl.operation in %users {
      pdl_interp.check_operation_name of %user is "x.user" -> ^hit, ^next
    ^hit:
      pdl_interp.record_match @rewriters::@drop(%user : !pdl.operation) : benefit(1), loc([%user]) -> ^next
    ^next:
      pdl_interp.continue
    } -> ^end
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
module @ir attributes {x.users_of_range} {
  %0:2 = "x.root"() : () -> (i8, i8)
  "x.user"(%0#0) : (i8) -> ()
  "x.other"(%0#1) : (i8) -> ()
  "x.user"(%0#1) : (i8) -> ()
}

// -----

// A rewriter may loop and branch.
// CHECK-LABEL: x.loop_in_rewriter}
// CHECK: "x.made"() : () -> i8
// CHECK-NEXT: "x.made"() : () -> f32
// CHECK-NEXT: }
module @patterns {
  pdl_interp.func @matcher(%root: !pdl.operation) {
    pdl_interp.check_operation_name of %root is "x.root" -> ^hit, ^end
  ^hit:
    pdl_interp.record_match @rewriters::@split(%root : !pdl.operation) : benefit(1), loc([%root]) -> ^end
  ^end:
    pdl_interp.finalize
  }
  module @rewriters {
    pdl_interp.func @split(%op: !pdl.operation) {
      %results = pdl_interp.get_results of %op : !pdl.range<value>
      %types = pdl_interp.get_value_type of %results : !pdl.range<type>
      pdl_interp.foreach %type : !pdl.type in %types {
        pdl_interp.check_type %type is i1 -> ^next, ^make
      ^make:
        %new = pdl_interp.create_operation "x.made" -> (%type : !pdl.type)
        pdl_interp.branch ^next
      ^next:
        pdl_interp.continue
      } -> ^done
    ^done:
      pdl_interp.erase %op
      pdl_interp.finalize
    }
  }
}
module @ir attributes {x.loop_in_rewriter} {
  %0:3 = "x.root"() : () -> (i8, i1, f32)
}

// -----

// Result types are inferred, and a default attribute is filled in.
// CHECK-LABEL: x.inferred}
// CHECK: %[[SUM:.*]] = arith.addi %arg0, %arg1 : i16
// CHECK: arith.cmpi slt, %[[SUM]], %arg1 : i16
module @patterns {
  pdl.pattern : benefit(1) {
    %t = type
    %x = operand
    %y = operand
    %root = operation "x.wraps"(%x, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    rewrite %root {
      %add = operation "arith.addi"(%x, %y : !pdl.value, !pdl.value)
      %sum = result 0 of %add
      %slt = attribute = 2 : i64
      %cmp = operation "arith.cmpi"(%sum, %y : !pdl.value, !pdl.value) {"predicate" = %slt}
      replace %root with %cmp
    }
  }
}
module @ir attributes {x.inferred} {
  func.func @f(%a: i16, %b: i16) -> i1 {
    %0 = arith.muli %a, %b : i16
    %1 = "x.wraps"(%a, %b) : (i16, i16) -> i1
    return %1 : i1
  }
}

// -----

// Results are replaced in order, so one may stand in for an earlier one.
// CHECK-LABEL: x.own_later_result}
// CHECK: %[[S:.*]] = "x.source"
// CHECK-NEXT: "x.sink"(%[[S]], %[[S]])
module @patterns {
  pdl.pattern : benefit(1) {
    %t = type
    %x = operand
    %root = operation "x.root"(%x : !pdl.value) -> (%t, %t : !pdl.type, !pdl.type)
    rewrite %root {
      %second = result 1 of %root
      replace %root with (%second, %x : !pdl.value, !pdl.value)
    }
  }
}
module @ir attributes {x.own_later_result} {
  %0 = "x.source"() : () -> i8
  %1:2 = "x.root"(%0) : (i8) -> (i8, i8)
  "x.sink"(%1#0, %1#1) : (i8, i8) -> ()
}
