// As in MLIR, the closing bracket is looked for even after an error in an element.
// RUN: pdl-opt %s --verify-diagnostics

func.func @f(%a: vector<2xf32>) {
  // expected-error@+2 {{expected integer value}}
  // expected-error@+1 {{expected ']'}}
  %0 = vector.transpose %a, [1, [0]] : vector<2xf32> to vector<2xf32>
}
