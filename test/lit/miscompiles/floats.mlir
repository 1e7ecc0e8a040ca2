// RUN: pdl-opt %s --canonicalize --lint --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @double_rounding(
// CHECK-NEXT: %0 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.truncf %0 : f32 to bf16
// CHECK-NEXT: %2 = arith.uitofp %arg0 : i32 to f16
// CHECK-NEXT: %3 = arith.sitofp %arg0 : i32 to f32
func.func @double_rounding(%x: i32) -> (bf16, f16, f32) {
  %single = arith.uitofp %x : i32 to f32
  // expected-warning @below {{it rounds an integer once where the program rounds it twice}}
  %0 = arith.truncf %single : f32 to bf16
  // What f32 rounds is infinite in f16 either way, and f64 rounds no i32.
  %1 = arith.truncf %single : f32 to f16
  %double = arith.sitofp %x : i32 to f64
  %2 = arith.truncf %double : f64 to f32
  return %0, %1, %2 : bf16, f16, f32
}

// CHECK-LABEL: @no_infinity(
// CHECK: arith.divf
// CHECK: arith.truncf
func.func @no_infinity() -> (f6E3M2FN, f4E2M1FN) {
  %one = arith.constant -1.0 : f6E3M2FN
  %zero = arith.constant 0.0 : f6E3M2FN
  // expected-warning @below {{the type cannot represent the result}}
  %0 = arith.divf %one, %zero : f6E3M2FN
  %nan = arith.constant 0x7FC00000 : f32
  // expected-warning @below {{the type cannot represent the result}}
  %1 = arith.truncf %nan : f32 to f4E2M1FN
  return %0, %1 : f6E3M2FN, f4E2M1FN
}

// CHECK-LABEL: @no_sign(
// CHECK: arith.negf
// CHECK: arith.sitofp
func.func @no_sign() -> (tensor<2xf8E8M0FNU>, f8E8M0FNU) {
  %powers = arith.constant dense<[4.0, 0.5]> : tensor<2xf8E8M0FNU>
  // expected-warning @below {{the type cannot represent the result}}
  %0 = arith.negf %powers : tensor<2xf8E8M0FNU>
  %negative = arith.constant -2 : i8
  // expected-warning @below {{the type cannot represent the result}}
  %1 = arith.sitofp %negative : i8 to f8E8M0FNU
  return %0, %1 : tensor<2xf8E8M0FNU>, f8E8M0FNU
}

// CHECK-LABEL: @nan_scale(
// CHECK-NEXT: arith.constant dense<[1.000000e+00, 0x7FC00000]> : vector<2xf32>
func.func @nan_scale() -> vector<2xf32> {
  %scales = arith.constant dense<[0x7F, 0xFF]> : vector<2xf8E8M0FNU>
  // expected-warning @below {{into infinity}}
  %0 = arith.extf %scales : vector<2xf8E8M0FNU> to vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @no_negative_zero(
// CHECK-NEXT: arith.extf
// CHECK-NEXT: arith.truncf
func.func @no_negative_zero(%x: f4E2M1FN) -> f4E2M1FN {
  %wide = arith.extf %x : f4E2M1FN to f8E4M3FNUZ
  // expected-warning @below {{turns -0 into +0}}
  %0 = arith.truncf %wide : f8E4M3FNUZ to f4E2M1FN
  return %0 : f4E2M1FN
}

// -1000 converts to a NaN, which is not less than 1.
// CHECK-LABEL: @overflow_to_nan(
// CHECK: arith.cmpf
func.func @overflow_to_nan(%x: i16) -> i1 {
  %one = arith.constant 1.0 : f8E4M3FN
  %converted = arith.sitofp %x : i16 to f8E4M3FN
  // expected-warning @below {{may give a NaN}}
  %0 = arith.cmpf olt, %converted, %one : f8E4M3FN
  return %0 : i1
}

// CHECK-LABEL: @small_range(
// CHECK-NEXT: arith.constant 3.000000e+00 : f8E3M4
func.func @small_range() -> f8E3M4 {
  %x = arith.constant 2.5 : f8E3M4
  // expected-warning @below {{so small a range}}
  %0 = math.ceil %x : f8E3M4
  return %0 : f8E3M4
}

// The angles are those of C's atan2.
// CHECK-LABEL: @origin(
// CHECK-NEXT: arith.constant dense<[0.000000e+00, 3.14159274]>
func.func @origin() -> vector<2xf32> {
  %y = arith.constant dense<0.0> : vector<2xf32>
  %x = arith.constant dense<[0.0, -0.0]> : vector<2xf32>
  // expected-warning @below {{two zeros to NaN}}
  %0 = math.atan2 %y, %x : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @unnormal(
// CHECK: arith.bitcast
func.func @unnormal() -> f80 {
  %bits = arith.constant 0x40000000000000000001 : i80
  // expected-warning @below {{it changes the bits}}
  %0 = arith.bitcast %bits : i80 to f80
  return %0 : f80
}
