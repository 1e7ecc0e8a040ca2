// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-note @below {{prior use here}}
%a = "a.op"() : () -> i32
// expected-error @below {{use of value '%a' expects different type than prior uses: 'f32' vs 'i32'}}
"a.op"(%a) : (f32) -> ()

// -----

func.func @f() {
^a:
  cf.br ^a
^a: // expected-error {{redefinition of block '^a'}}
  return
}

// -----

func.func @f(%a: i32) {
^entry: // expected-error {{invalid block name in region with named arguments}}
  return
}

// -----

// expected-error @below {{inferred shape of elements literal ([2]) does not match type ([3])}}
#a = dense<[1, 2]> : tensor<3xi32>

// -----

// expected-error @below {{sparse index #0 is not contained within the value shape, with index=[2], and type='tensor<2xi32>'}}
#a = sparse<[[2]], [1]> : tensor<2xi32>

// -----

// expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note @+1 {{add a trailing dot to make the literal a float}}
#a = 1 : f32

// -----

// expected-error @below {{memref layout mismatch between rank and affine map: 2 != 1}}
!a = memref<2x2xf32, affine_map<(i) -> (i)>>

// -----

!a = i32
!a = i64 // expected-error {{redefinition of type alias id 'a'}}

// -----

// expected-error @below {{custom op 'arith.adi' is unknown}}
%0 = arith.adi %a, %a : i32

// -----

// expected-error @below {{expected attribute value}}
#a = [,]

// -----

// expected-error @below {{expected attribute name}}
#a = {,}

// -----

// expected-error @below {{expected non-function type}}
!a = tuple<,>

// -----

// expected-error @below {{expected bare identifier}}
#a = affine_map<(,) -> ()>

// -----

// expected-error @below {{expected affine expression}}
#a = affine_map<(i) -> (, i)>

// -----

// expected-error @below {{no expression inside parentheses}}
#a = affine_map<(i) -> (())>

// -----

// expected-error @below {{expected location instance}}
#a = loc(fused[,])

// -----

// expected-error @below {{missing ']' closing scalable dimension}}
!a = vector<[4xf32>

// -----

// expected-error @below {{expected ':' after dense array type}}
#a = array<i8)

// -----

// expected-error @below {{expected list element}}
"test.br"()[] : () -> ()
