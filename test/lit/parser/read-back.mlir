// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s > %t
// RUN: FileCheck %s < %t
// RUN: pdl-opt --allow-unregistered-dialect --split-input-file %t | FileCheck %s

// MLIR prints each of these in a form that it cannot read, or reads as something else.
// CHECK: a = @"", b = #x<a<b>c<d>>, c = #x.a-, d = sparse<{{\[\[}}1], [1]], [7, 8]> : tensor<2xi8>
"x.op"() {a = @"", b = #x<a<b>c<d>>, c = #x.a-, d = sparse<[[1], [1]], [7, 8]> : tensor<2xi8>} : () -> ()

// CHECK: array<i0: 0, 0>
"x.op"() {a = array<i0: 0, 0>} : () -> ()

func.func @cases(%a: i8, %b: i64, %c: i128) {
  // CHECK: 253: ^bb1
  cf.switch %a : i8, [default: ^b, -3: ^b]
^b:
  // CHECK: -3: ^bb2
  cf.switch %b : i64, [default: ^c, -3: ^c]
^c:
  // CHECK:      -3: ^bb2
  // CHECK-NEXT: 9223372036854775807: ^bb3
  cf.switch %c : i128, [default: ^c, -3: ^c, 9223372036854775807: ^d]
^d:
  // CHECK: "cf.switch"{{.*}}dense<18446744073709551616> : vector<1xi128>
  "cf.switch"(%c)[^d, ^d] <{case_operand_segments = array<i32: 0>, case_values = dense<18446744073709551616> : vector<1xi128>,
                            operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
}

// -----

func.func @too_wide(%a: i8) {
  // expected-error @below {{case value 300 does not fit the flag's type 'i8'}}
  cf.switch %a : i8, [default: ^b, 300: ^b]
^b:
  return
}

// -----

func.func @too_large(%a: i128) {
  // expected-error @below {{integer value too large}}
  cf.switch %a : i128, [default: ^b, 9223372036854775808: ^b]
^b:
  return
}

// -----

// expected-error @below {{attribute 'res_attrs' occurs more than once in the attribute list}}
func.func private @twice() -> (i8 {x.a}) attributes {res_attrs = [{x.b}]}

// -----

// expected-error @below {{expected 'true' or 'false' values for i1 type}}
"x.op"() {a = array<ui1: true, 0>} : () -> ()

// -----

// expected-error @below {{expected ','}}
"x.op"() {a = sparse<[]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{expected '>' in tensor type}}
// expected-note @below {{only by an alias}}
"x.op"() {a = tensor<2xi8, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{expected identifier key in file metadata dictionary}}
{-# "external_resources": {} #-}
