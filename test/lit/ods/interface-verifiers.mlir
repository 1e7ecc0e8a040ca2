// RUN: pdl-opt %s --dialect %S/Inputs/Yard.td --split-input-file --verify-diagnostics
// With no project, the verifier of an interface runs as far as the records have its C++.

func.func @valid(%t: tensor<4xf32>) {
  %0 = "yard.paint"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "yard.measure"() : () -> index
  "yard.join"(%t, %0) : (tensor<4xf32>, tensor<4xf32>) -> ()
  "yard.stain"(%t) : (tensor<4xf32>) -> ()
  return
}

// -----

func.func @no_result(%t: tensor<4xf32>) {
  // expected-error @below {{expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  "yard.paint"(%t) : (tensor<4xf32>) -> ()
  return
}

// -----

// expected-error @below {{expect index result type}}
%0 = "yard.measure"() : () -> i32

// -----

func.func @own_interface(%t: tensor<4xf32>) {
  // expected-error @below {{'yard.join' op has an odd operand}}
  "yard.join"(%t) : (tensor<4xf32>) -> ()
  return
}
