// RUN: pdl-opt %s --convert-pdl-to-pdl-interp --split-input-file --verify-diagnostics

// These patterns pass the verifier, and have no lowering.

// expected-error @below {{has operations that share no value}}
pdl.pattern : benefit(1) {
  // expected-note @below {{see one operation here}}
  %root = operation "demo.op"
  // expected-note @below {{see the other operation here}}
  %other = operation "demo.other"
  apply_native_constraint "c"(%root, %other : !pdl.operation, !pdl.operation)
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  // expected-note @below {{neither a constant nor part of a matched operation}}
  %x = operand
  %root = operation "demo.op"
  // expected-error @below {{uses a value that the match does not bind}}
  apply_native_constraint "c"(%x : !pdl.value)
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  // expected-note @below {{neither a constant nor part of a matched operation}}
  %a = attribute
  %root = operation "demo.op"
  rewrite %root {
    // expected-error @below {{uses a value that the match does not bind}}
    %new = operation "demo.new" {"a" = %a}
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-note @below {{neither a constant nor part of a matched operation}}
    %t = type
    // expected-error @below {{uses a value that the match does not bind}}
    apply_native_rewrite "r"(%t : !pdl.type)
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-note @below {{result type #0 was not constrained}}
    %t = type
    // expected-error @below {{unable to infer result type for operation}}
    %new = operation "demo.new" -> (%t : !pdl.type)
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root {
    // expected-error @below {{expected a non-negative index, but got -1}}
    %x = result -1 of %root
  }
}

// -----

// expected-error @below {{expected a body without arguments}}
pdl.pattern : benefit(1) {
^body(%root: !pdl.operation):
  %other = operation
  apply_native_constraint "c"(%other : !pdl.operation)
  rewrite %root with "r"
}
