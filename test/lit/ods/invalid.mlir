// RUN: pdl-opt --dialect %S/Inputs/Shop.td %s --split-input-file --verify-diagnostics

func.func @f(%x: !shop.box<f32>) {
  // expected-error @+1 {{operand #0 must be a bag, but got '!shop.box<f32>'}}
  "shop.carry"(%x) : (!shop.box<f32>) -> ()
  return
}

// -----

// expected-error @+1 {{attribute 'count' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive}}
shop.pay () {count = 0 : i32}

// -----

func.func @f(%x: !shop.box<f32>) {
  // expected-error @+1 {{failed to verify that result is what the box holds}}
  "shop.open"(%x) <{size = 0 : i32}> : (!shop.box<f32>) -> f64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{failed to verify that shaped type 'packed' matches 'items' element count and types}}
  "shop.pack"(%x) : (f32) -> tensor<2xf32>
  return
}

// -----

// expected-error @+1 {{expects parent op 'shop.day'}}
shop.close

// -----

// expected-error @+1 {{failed to verify 'content': floating-point}}
func.func private @f(!shop.box<i32>)

// -----

// expected-error @+1 {{unknown type `crate` in dialect `shop`}}
func.func private @f(!shop.crate)

// -----

// The half of the predicate that needs no C++ is checked.
func.func @f(%x: f64, %y: i32) {
  shop.sniff %x : f64
  // expected-error @+1 {{operand #0 must be fresh, but got 'i32'}}
  shop.sniff %y : i32
  return
}

// -----

// expected-error @+1 {{custom op 'shop.haggle' can be read only in generic form: its syntax is written in C++}}
shop.haggle

// -----

// expected-error @+1 {{custom<Item> is written in C++; define parseItem and printItem with --natives}}
shop.weigh i32 = %0

// -----

// expected-error @+1 {{its result types are inferred in C++; define GuessOp_inferReturnTypes with --natives}}
%0 = shop.guess
