// RUN: pdl-opt --dialect %S/Inputs/Box.td --allow-unregistered-dialect --split-input-file --verify-diagnostics %s | FileCheck %s

// Blanks, comments and aliases make no other type.
// CHECK: @f(%arg0: !box.crate<(4 x i8, !box.crate<i1>)>) -> !box.crate<(4 x i8, !box.crate<i1>)>
!byte = i8
!inner = !box.crate<i1>
func.func @f(%a: !box.crate<(4xi8,!inner)>) -> !box<crate < ( 4 x !byte, // the lid
                                                              !box.crate< i1 > ) >> {
  return %a : !box.crate<(4 x i8, !box.crate<i1>)>
}

// -----

// Each chunk keeps its own spelling.
// CHECK: @g(!box.crate<(4xi8,!box.crate<i1>)>)
func.func private @g(!box.crate<(4xi8,!box.crate<i1>)>)

// -----

// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK: {a = #box.label<#map, distinct[0]<>, @"a b">, b = #box.label<#map, distinct[0]<>, @"a b">}
#shift = affine_map<(i) -> (i + 1)>
#id = distinct[3]<>
"x.op"() {a = #box.label<#shift, #id, @"a b">, b = #box.label<affine_map<(j) -> (1 + j)>, distinct[3]<>, @"a\20b">} : () -> ()

// -----

// An alias does not run into the next token.
// CHECK: #box.label<#map ->a - >
"x.op"() {a = #box.label<affine_map<(i) -> (i + 1)>->a - >} : () -> ()

// -----

// expected-note @below {{prior use here}}
func.func @words(%a: !box.crate<a b>) {
  // expected-error @below {{expects different type than prior uses}}
  "x.op"(%a) : (!box.crate<ab>) -> ()
}

// -----

// expected-note @below {{prior use here}}
func.func @strings(%a: !box.crate<"a, b">) {
  // expected-error @below {{expects different type than prior uses}}
  "x.op"(%a) : (!box.crate<"a,b">) -> ()
}

// -----

// expected-error @below {{undefined symbol alias id 'nothing'}}
"x.op"() {a = #box.label<#nothing>} : () -> ()
