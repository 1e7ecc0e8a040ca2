// RUN: pdl-opt %s --apply-patterns --split-input-file --verify-diagnostics

// expected-note @below {{step 1 of 2 in each round: @forth rewrites 'test.a' and creates 'test.b'}}
pdl.pattern @forth : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.a"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "test.b"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
pdl.pattern @bystander : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.other"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "test.a"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
// expected-note @below {{step 2 of 2 in each round: @back rewrites 'test.b' and creates 'test.a'}}
pdl.pattern @back : benefit(1) {
  %t = type
  %xs = operands
  %root = operation "test.b"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "test.a"(%xs : !pdl.range<value>) -> (%t : !pdl.type)
    replace %root with %new
  }
}
// expected-error @below {{rewriting does not converge: pattern @forth and pattern @back keep applying in a cycle}}
%0 = "test.other"() : () -> i32

// -----

// A pattern and a fold undo each other.
// expected-note @below {{step 1 of 2 in each round: @constant_first rewrites 'arith.muli' and creates 'arith.muli'}}
pdl.pattern @constant_first : benefit(1) {
  %t = type
  %x = operand
  %constant = operation "arith.constant" -> (%t : !pdl.type)
  %c = result 0 of %constant
  %root = operation "arith.muli"(%x, %c : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "arith.muli"(%c, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    replace %root with %new
  }
}
func.func @f(%x: i32) -> i32 {
  %c = arith.constant 3 : i32 loc(unknown)
  // expected-error @+2 {{pattern @constant_first and the fold of 'arith.muli' keep applying in a cycle}}
  // expected-note @+1 {{step 2 of 2 in each round: 'arith.muli' folds}}
  %0 = arith.muli %x, %c : i32
  return %0 : i32
}

// -----

// expected-note @below {{in the last iteration, @litter rewrites 'test.a' and creates 'test.b'}}
pdl.pattern @litter : benefit(1) {
  %root = operation "test.a"
  rewrite %root {
    %new = operation "test.b"
  }
}
// expected-error @below {{rewriting did not converge within max-iterations=10: pattern @litter keeps applying}}
"test.a"() : () -> ()
