// RUN: pdl-opt %s --dialect %S/Inputs/toy.td --natives %S/Inputs/toy.star --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: toy.pack <%arg0 : i8 | %arg1 : i16> as both
// CHECK: toy.pack <%arg1 : i16>{{$}}
func.func @f(%a: i8, %b: i16) {
  toy.pack <%a: i8|%b: i16> as both
  "toy.pack"(%b) : (i16) -> ()
  return
}

// -----

func.func @f(%a: i7) {
  // expected-error @below {{operand #0 must be variadic of integer of even width, but got 'i7'}}
  toy.pack <%a : i7>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{expected ':'}}
  toy.pack <%a>
  return
}
