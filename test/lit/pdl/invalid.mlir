// RUN: pdl-opt %s --split-input-file --verify-diagnostics

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-error @below {{expected at least one argument}}
  "pdl.apply_native_constraint"() {name = "c"} : () -> ()
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-error @below {{returning an operation from a constraint is not supported}}
  %op = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.operation
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-error @below {{expected at least one argument or result}}
    apply_native_rewrite "r"
  }
}

// -----

pdl.pattern : benefit(1) {
  %t = type
  // expected-error @below {{expected only one of [`type`, `value`] to be set}}
  %a = attribute : %t = 1
  %root = operation "demo.op"
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-error @below {{expected constant value when specified within a `pdl.rewrite`}}
    %a = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @below {{expected a bindable user when defined in the matcher body of a `pdl.pattern`}}
  %x = operands
  %root = operation "demo.op"
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @below {{expected a bindable user when defined in the matcher body of a `pdl.pattern`}}
  %t = type
  %root = operation "demo.op"
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @below {{expected a bindable user when defined in the matcher body of a `pdl.pattern`}}
  %op = operation "demo.other"
  %unused = result 0 of %op
  %root = operation "demo.op"
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-error @below {{must have an operation name when nested within a `pdl.rewrite`}}
    %new = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @below {{got 1 names and 0 values}}
  %root = "pdl.operation"() <{attributeValueNames = ["a"], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    %t = type
    // expected-error @below {{must have inferable or constrained result types when nested within `pdl.rewrite`}}
    // expected-note @below {{result type #0 was not constrained}}
    %new = operation "builtin.unrealized_conversion_cast" -> (%t : !pdl.type)
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-error @below {{must have inferable or constrained result types when nested within `pdl.rewrite`}}
    // expected-note @below {{'func.constant' does not implement InferTypeOpInterface}}
    %new = operation "func.constant"
  }
}
func.func private @loads_the_dialect()

// -----

// Nothing is known of the ops of a dialect that the IR does not use.
pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    %new = operation "func.constant"
  }
}

// -----

// expected-error @below {{expected body to terminate with `pdl.rewrite`}}
pdl.pattern : benefit(1) {
  // expected-note @below {{see terminator defined here}}
  pdl_interp.finalize
}

// -----

// expected-error @below {{expected only `pdl` operations within the pattern body}}
pdl.pattern : benefit(1) {
  // expected-note @below {{see non-`pdl` operation defined here}}
  %t = pdl_interp.create_type i1
  %root = operation "demo.op"
  rewrite %root with "r"
}

// -----

// expected-error @below {{the pattern must contain at least one `pdl.operation`}}
pdl.pattern : benefit(1) {
  rewrite with "r"
}

// -----

// expected-error @below {{the operations must form a connected component}}
pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-note @below {{see a disconnected value / operation here}}
  %other = operation "demo.other"
  rewrite %root with "r"(%other : !pdl.operation)
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    %t = type : i1
    %x = result 0 of %root
    // expected-error @below {{expected operand to have element type '!pdl.value', but got '!pdl.type'}}
    %range = range %x, %t : !pdl.value, !pdl.type
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    %x = result 0 of %root
    // expected-error @below {{expected no replacement values to be provided when the replacement operation is present}}
    replace %root with (%x : !pdl.value) %root
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-error @below {{expected `pdl.range<value>` result type when no index is specified, but got: '!pdl.value'}}
  %x = "pdl.results"(%root) : (!pdl.operation) -> !pdl.value
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-error @below {{expected rewrite region to be non-empty if external name is not specified}}
  rewrite %root
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-error @below {{expected rewrite region to be empty when rewrite is external}}
  rewrite %root with "r" {
    erase %root
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  // expected-error @below {{expects parent op 'pdl.rewrite'}}
  erase %root
  rewrite %root with "r"
}

// -----

// expected-error @below {{element of pdl.range cannot be another range}}
func.func private @f(!pdl.range<range<value>>)

// -----

// expected-error @below {{invalid 'pdl' type: `module'}}
func.func private @f(!pdl.range<module>)

// -----

// expected-error @below {{element of pdl.range cannot be a block}}
func.func private @f(!pdl.range<block>)

// -----

pdl_interp.func @f() {
  // expected-error @below {{the created operation 'demo.op' does not support result type inference}}
  %op = pdl_interp.create_operation "demo.op" -> <inferred>
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type) {
  // expected-error @below {{with inferred results cannot also have explicit result types}}
  %op = pdl_interp.create_operation "demo.op" -> (%t : !pdl.type) {inferredResultTypes}
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type) {
  // expected-error @below {{expected number of cases to match the number of case values, got 1 but expected 2}}
  pdl_interp.switch_type %t to [i1, i2](^end) -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%ts: !pdl.range<type>) {
  // expected-error @below {{operand must be a range of loop variable type}}
  "pdl_interp.foreach"(%ts)[^end] ({
^body(%x: !pdl.value):
    pdl_interp.continue
  }) : (!pdl.range<type>) -> ()
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%ts: !pdl.range<type>) {
  // expected-error @below {{`range` is a PDL range whose element type matches type of `result`}}
  %x = "pdl_interp.extract"(%ts) <{index = 0 : i32}> : (!pdl.range<type>) -> !pdl.value
  pdl_interp.finalize
}
