// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @same_block() {
  // expected-error @below {{operand #0 does not dominate this use}}
  "x.use"(%v) : (i1) -> ()
  // expected-note @below {{operand defined here (op in the same block)}}
  %v = "x.def"() : () -> i1
  return
}

// -----

func.func @one_arm(%c: i1) {
  cf.cond_br %c, ^left, ^join
^left:
  // expected-note @below {{operand defined here (op in the same region)}}
  %v = "x.def"() : () -> i1
  cf.br ^join
^join:
  // expected-error @below {{operand #1 does not dominate this use}}
  "x.use"(%c, %v) : (i1, i1) -> ()
  return
}

// -----

// expected-note @below {{operand defined as a block argument (block #1 in a parent region)}}
func.func @later_argument(%c: i1) {
  "x.holder"() ({
    // expected-error @below {{operand #0 does not dominate this use}}
    "x.use"(%v) : (i1) -> ()
  }) : () -> ()
  cf.br ^next(%c : i1)
^next(%v: i1):
  return
}

// -----

func.func @own_result() {
  // expected-note @below {{operand defined here (op in a parent region)}}
  %v = "x.holder"() ({
    // expected-error @below {{operand #0 does not dominate this use}}
    "x.use"(%v) : (i1) -> ()
  }) : () -> i1
  return
}

// -----

// Order does not matter in a graph region, or where control never goes.
"x.use"(%late) : (i1) -> ()
%late = "x.def"(%late) : (i1) -> i1
func.func @unreachable() {
  return
^dead:
  "x.use"(%v) : (i1) -> ()
  %v = "x.def"() : () -> i1
  return
}

// -----

%outer = "x.def"() : () -> i1
// expected-note @below {{required by region isolation constraints}}
"func.func"() <{function_type = () -> (), sym_name = "isolated"}> ({
  "x.holder"() ({
    // expected-error @below {{'x.use' op using value defined outside the region}}
    "x.use"(%outer) : (i1) -> ()
  }) : () -> ()
  "func.return"() : () -> ()
}) : () -> ()

// -----

// Each isolated op gets its own error, and any other fault comes before dominance.
func.func @first() {
  "x.use"(%v) : (i1) -> ()
  %v = "x.def"() : () -> i1
  // expected-error @below {{'arith.addi' op expected 2 operands, but found 1}}
  %w = "arith.addi"(%v) : (i1) -> i1
  return
}
func.func @second() {
  // expected-error @below {{'arith.constant' op requires attribute 'value'}}
  %w = "arith.constant"() : () -> i1
  return
}
