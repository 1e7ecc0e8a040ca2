// RUN: echo "" | pdl-opt --patterns %s --verify-diagnostics

pdl_interp.func @matcher(%root: !pdl.operation) {
  pdl_interp.switch_operation_name of %root to ["arith.muli", "arith.negf"](^mul, ^neg) -> ^other
^mul:
  pdl_interp.check_operand_count of %root is 2 -> ^results, ^end
^results:
  // expected-warning @below {{can never match: it asks for 'arith.muli' with 0 results}}
  pdl_interp.check_result_count of %root is 0 -> ^hit, ^end
^neg:
  // expected-warning @below {{can never match: it asks for 'arith.negf' with}}
  pdl_interp.check_operand_count of %root is at_least 2 -> ^hit, ^end
^other:
  pdl_interp.check_operand_count of %root is 7 -> ^hit, ^end
^hit:
  pdl_interp.record_match @rewriters::@erase(%root : !pdl.operation) : benefit(1), loc([%root]) -> ^end
^end:
  pdl_interp.finalize
}

module @rewriters {
  pdl_interp.func @erase(%root: !pdl.operation) {
    pdl_interp.erase %root
    pdl_interp.finalize
  }
}
