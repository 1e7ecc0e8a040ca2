// RUN: pdl-opt %s --split-input-file --lint --verify-diagnostics | FileCheck %s

// This is just above a tie between two f32s, but as an f64 it is the tie.
// CHECK: 1.00000012 : f32
// expected-warning @below {{it rounds the literal to 'f64' first, and so reads 1.000000e+00}}
"test.a"() {v = 1.000000059604644775390625001 : f32} : () -> ()

// CHECK: dense<[2.500000e+00, -1.000000e-01, 1.000000e+4000]> : tensor<3xf128>
// expected-warning @below {{and so reads 0.100000000000000005551115123125782702}}
// expected-warning @below {{and so reads 0x7FFF0000000000000000000000000000}}
"test.b"() {v = dense<[2.5, -0.1, 1.0e4000]> : tensor<3xf128>} : () -> ()

// -----

// expected-warning @below {{MLIR 22 miscompiles}}
// expected-error @below {{'f8E8M0FNU' has no negative numbers}}
"test.a"() {v = -2.0 : f8E8M0FNU} : () -> ()

// -----

// expected-warning @below {{MLIR 22 miscompiles}}
// expected-error @below {{float constant out of range for 'f8E4M3FN', whose largest number is 4.480000e+02}}
"test.a"() {v = 500.0 : f8E4M3FN} : () -> ()

// -----

// At d0 = 7 this is 7 + 6 - 1, and no remainder. With * -1 it is one.
// CHECK: affine_map<(d0) -> (d0 + (d0 floordiv 3) * 3 - 1)>
// CHECK: affine_map<(d0)[s0] -> (d0 mod s0)>
// expected-warning @below {{it takes a sum for the negation}}
"test.a"() {v = affine_map<(i) -> (i + ((i floordiv 3) * 3 + -1))>} : () -> ()
"test.b"() {v = affine_map<(i)[n] -> (i + ((i floordiv n) * n) * -1)>} : () -> ()

// -----

// CHECK: affine_map<(d0) -> ((d0 * 4294967296) * 4294967296)>
// expected-warning @below {{it merges two constants into one that overflows}}
"test.a"() {v = affine_map<(i) -> (i * 4294967296 * 4294967296)>} : () -> ()

// -----

// The least integer has no literal, so it is printed as it must be written.
// CHECK: affine_map<(d0) -> ((-9223372036854775807 - 1), d0 + (-9223372036854775807 - 1))>
"test.a"() {v = affine_map<(i) -> (-9223372036854775807 - 1, i - 9223372036854775807 - 1)>} : () -> ()
