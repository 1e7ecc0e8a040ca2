// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @no_terminator() {
  // expected-error @below {{block with no terminator, has %0 = "arith.constant"() <{value = true}> : () -> i1}}
  %0 = arith.constant true
}

// -----

// expected-error @below {{empty block: expect at least a terminator}}
func.func @empty_block() {
  return
^empty:
}

// -----

func.func @early_return() {
  // expected-error @below {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

func.func @early_branch() {
  %0 = "arith.constant"() : () -> i1
  // expected-error @below {{operation with block successors must terminate its parent block}}
  cf.br ^next
  return
^next:
  return
}

// -----

// expected-error @below {{entry block of region may not have predecessors}}
"x.holder"() ({
^entry:
  cf.br ^entry
}) : () -> ()

// -----

func.func @too_few() {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%v: i1):
  return
}

// -----

func.func @wrong_type(%c: i1) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^done, ^next(%c : i1)
^next(%v: i8):
  return
^done:
  return
}

// -----

func.func @segments(%c: i1) {
  // expected-error @below {{operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
  "cf.cond_br"(%c)[^done, ^done] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()
^done:
  return
}

// -----

func.func @no_successor() {
  // expected-error @below {{'cf.br' op requires 1 successor but found 0}}
  "cf.br"() : () -> ()
}

// -----

// expected-error @below {{'func.return' op expects parent op 'func.func'}}
func.return

// -----

// expected-error @below {{'builtin.module' op expects region #0 to have 0 or 1 blocks}}
module {
  "x.end"() : () -> ()
^second:
  "x.end"() : () -> ()
}

// -----

// expected-error @below {{'builtin.module' op region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error @below {{'builtin.module' op region should have no arguments}}
module {
^entry(%v: i1):
}

// -----

func.func @other_terminator(%n: index) {
  // expected-error @below {{'scf.for' op expects regions to end with 'scf.yield', found 'x.end'}}
  // expected-note @below {{in custom textual format, the absence of terminator implies 'scf.yield'}}
  "scf.for"(%n, %n, %n) ({
  ^body(%i: index):
    "x.end"() : () -> ()
  }) : (index, index, index) -> ()
  return
}

// -----

// A name with no dot belongs to no dialect, so it is unknown rather than wrong.
"func"() : () -> ()
