// RUN: pdl-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'arith.constant' op integer return type must be signless}}
  %0 = arith.constant 1 : si8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'arith.constant' op value must be an integer, float, or elements attribute}}
  %0 = arith.constant "text" : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = arith.addi %x, %x : f32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{'arith.extsi' op operand type 'i32' and result type 'i32' are cast incompatible}}
  %0 = arith.extsi %x : i32 to i32
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @below {{'arith.truncf' op operand type 'f16' and result type 'bf16' are cast incompatible}}
  %0 = arith.truncf %x : f16 to bf16
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{'arith.index_cast' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = arith.index_cast %x : i32 to i64
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{'arith.bitcast' op operand type 'i32' and result type 'f64' are cast incompatible}}
  %0 = arith.bitcast %x : i32 to f64
  return
}

// -----

func.func @f(%x: tensor<2xi8>) {
  // expected-error @below {{'arith.extui' op failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extui %x : tensor<2xi8> to tensor<?xi32>
  return
}

// -----

func.func @f(%x: tensor<2xi8, "a">) {
  // expected-error @below {{'arith.sitofp' op operand type 'tensor<2xi8, "a">' and result type 'tensor<2xf32, "b">' are cast incompatible}}
  %0 = arith.sitofp %x : tensor<2xi8, "a"> to tensor<2xf32, "b">
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'arith.scaling_extf' op operand types 'f32', 'f32' and result type 'f16' are cast incompatible}}
  %0 = arith.scaling_extf %x, %x : f32, f32 to f16
  return
}

// -----

func.func @f(%p: i1) {
  // expected-error @below {{custom op 'arith.select' expected 3 operands}}
  %0 = arith.select %p, %p : i1
  return
}

// -----

func.func @f(%p: vector<2xi1>, %x: vector<3xi8>) {
  // expected-error @below {{'arith.select' op failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %p, %x, %x : vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%p: tensor<2xi1>, %x: tensor<2xi8, "a">) {
  // expected-error @below {{'arith.select' op expected condition type to have the same shape as the result type, expected 'tensor<2xi1, "a">', but got 'tensor<2xi1>'}}
  %0 = arith.select %p, %x, %x : tensor<2xi1>, tensor<2xi8, "a">
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{requires attribute 'predicate'}}
  %0 = "arith.cmpi"(%x, %x) : (i32, i32) -> i1
  return
}

// -----

func.func @f(%x: f32, %n: vector<2xi32>) {
  // expected-error @below {{'math.fpowi' op requires the same shape for all operands and results}}
  %0 = math.fpowi %x, %n : f32, vector<2xi32>
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{'index.casts' op operand type 'index' and result type 'index' are cast incompatible}}
  %0 = index.casts %x : index to index
  return
}
