// RUN: pdl-opt %s --canonicalize | FileCheck %s

func.func @identities(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
  %ones = arith.constant -1 : i32
  %min = arith.constant -2147483648 : i32
  %difference = arith.subi %x, %y : i32
  %0 = arith.addi %y, %difference : i32
  %1 = arith.subi %x, %difference : i32
  %not = arith.xori %x, %ones : i32
  %2 = arith.andi %not, %x : i32
  %3 = arith.ori %x, %not : i32
  %4 = arith.xori %ones, %not : i32
  %5 = arith.maxsi %min, %x : i32
  %product = arith.muli %x, %y overflow<nuw> : i32
  %6 = arith.divui %product, %x : i32
  %7 = arith.divsi %product, %x : i32
  return %0, %1, %2, %3, %4, %5, %6, %7 : i32, i32, i32, i32, i32, i32, i32, i32
}
// CHECK-LABEL: @identities(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %0 : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %arg1 overflow<nuw> : i32
// CHECK-NEXT: %3 = arith.divsi %2, %arg0 : i32
// CHECK-NEXT: return %arg0, %1, %c0_i32, %c-1_i32, %arg0, %arg0, %arg1, %3 :

func.func @division() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %a = arith.constant dense<[7, -7, 7, -7]> : vector<4xi8>
  %b = arith.constant dense<[2, 2, -2, -2]> : vector<4xi8>
  %0 = arith.ceildivsi %a, %b : vector<4xi8>
  %1 = arith.floordivsi %a, %b : vector<4xi8>
  %2 = arith.remsi %a, %b : vector<4xi8>
  %3 = arith.ceildivui %a, %b : vector<4xi8>
  return %0, %1, %2, %3 : vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>
}
// CHECK-LABEL: @division(
// CHECK-NEXT: %cst = arith.constant dense<[4, -3, -3, 4]> : vector<4xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[3, -4, -4, 3]> : vector<4xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[1, -1, 1, -1]> : vector<4xi8>
// CHECK-NEXT: %cst_2 = arith.constant dense<[4, 125, 1, 1]> : vector<4xi8>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 :

func.func @undefined_stays() -> (i8, i8, i8, i8) {
  %min = arith.constant -128 : i8
  %ones = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %eight = arith.constant 8 : i8
  %0 = arith.divsi %min, %ones : i8
  %1 = arith.remui %eight, %zero : i8
  %2 = arith.shli %ones, %eight : i8
  %3 = arith.ceildivsi %min, %eight : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}
// CHECK-LABEL: @undefined_stays(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.remui %c8_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c-1_i8, %c8_i8 : i8
// CHECK-NEXT: %3 = arith.ceildivsi %c-128_i8, %c8_i8 : i8
// CHECK-NEXT: return %0, %1, %2, %3 :

func.func @poison(%p: i1, %x: i32) -> (i32, i32, i32, i64) {
  %poison = ub.poison : i32
  %0 = arith.muli %x, %poison : i32
  %1 = arith.select %p, %poison, %x : i32
  %2 = arith.shrui %x, %poison : i32
  %3 = arith.extsi %poison : i32 to i64
  return %0, %1, %2, %3 : i32, i32, i32, i64
}
// CHECK-LABEL: @poison(
// CHECK-NEXT: %0 = ub.poison : i64
// CHECK-NEXT: %1 = ub.poison : i32
// CHECK-NEXT: %2 = arith.shrui %arg1, %1 : i32
// CHECK-NEXT: return %1, %arg1, %2, %0 :

func.func @forms_of_constants() -> (tensor<1000000x1000000xi64>, tensor<2x2xf32>, vector<2xi8>) {
  %huge = arith.constant dense<3> : tensor<1000000x1000000xi64>
  %0 = arith.muli %huge, %huge : tensor<1000000x1000000xi64>
  %sparse = arith.constant sparse<[[0, 1], [1, 0]], [1.5, 2.0]> : tensor<2x2xf32>
  %1 = arith.addf %sparse, %sparse : tensor<2x2xf32>
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %a = arith.constant dense<[1, 2]> : vector<2xi8>
  %b = arith.constant dense<9> : vector<2xi8>
  %2 = arith.select %mask, %a, %b : vector<2xi1>, vector<2xi8>
  return %0, %1, %2 : tensor<1000000x1000000xi64>, tensor<2x2xf32>, vector<2xi8>
}
// CHECK-LABEL: @forms_of_constants(
// CHECK-NEXT: %cst = arith.constant dense<9> : tensor<1000000x1000000xi64>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[\[}}0.000000e+00, 3.000000e+00], [4.000000e+00, 0.000000e+00]]> : tensor<2x2xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[1, 9]> : vector<2xi8>
// CHECK-NEXT: return %cst, %cst_0, %cst_1 :

func.func @extended() -> (i8, i1, i8, i8) {
  %a = arith.constant 200 : i8
  %b = arith.constant 100 : i8
  %0:2 = arith.addui_extended %a, %b : i8, i1
  %1:2 = arith.mulsi_extended %a, %b : i8
  %2:2 = arith.mului_extended %a, %b : i8
  return %0#0, %0#1, %1#1, %2#1 : i8, i1, i8, i8
}
// CHECK-LABEL: @extended(
// CHECK-NEXT: %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-22_i8 = arith.constant -22 : i8
// CHECK-NEXT: %c78_i8 = arith.constant 78 : i8
// CHECK-NEXT: return %c44_i8, %true, %c-22_i8, %c78_i8 :

func.func @floats(%x: f32) -> (f32, f32, f32, f32, f32, i1) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.addf %x, %minus_zero : f32
  %1 = arith.addf %x, %zero : f32
  %2 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  %3 = arith.mulf %x, %zero fastmath<nnan> : f32
  %4 = arith.maxnumf %nan, %x : f32
  %5 = arith.cmpf ult, %x, %nan : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, i1
}
// CHECK-LABEL: @floats(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %cst fastmath<nnan> : f32
// CHECK-NEXT: return %arg0, %0, %cst, %1, %arg0, %true :

func.func @casts_of_constants() -> (f16, f16, i8, i8, f32, i32) {
  %exact = arith.constant -2.5 : f32
  %inexact = arith.constant 0.1 : f32
  %ones = arith.constant -1 : i8
  %0 = arith.truncf %exact : f32 to f16
  %1 = arith.truncf %inexact : f32 to f16
  %2 = arith.fptosi %exact : f32 to i8
  %3 = arith.fptoui %exact : f32 to i8
  %4 = arith.uitofp %ones : i8 to f32
  %5 = arith.bitcast %exact : f32 to i32
  return %0, %1, %2, %3, %4, %5 : f16, f16, i8, i8, f32, i32
}
// CHECK-LABEL: @casts_of_constants(
// CHECK-NEXT: %c-1071644672_i32 = arith.constant -1071644672 : i32
// CHECK-NEXT: %cst = arith.constant 2.550000e+02 : f32
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %cst_0 = arith.constant -2.500000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 1.000000e-01 : f32
// CHECK-NEXT: %cst_2 = arith.constant -2.500000e+00 : f16
// CHECK-NEXT: %0 = arith.truncf %cst_1 : f32 to f16
// CHECK-NEXT: %1 = arith.fptoui %cst_0 : f32 to i8
// CHECK-NEXT: return %cst_2, %0, %c-2_i8, %1, %cst, %c-1071644672_i32 :

func.func @casts_of_casts(%i: i16, %f: f32) -> (i16, i8, f16, f32) {
  %wide = arith.extui %i : i16 to i64
  %0 = arith.trunci %wide : i64 to i16
  %1 = arith.trunci %wide : i64 to i8
  %double = arith.extf %f : f32 to f64
  %2 = arith.truncf %double : f64 to f16
  %half = arith.truncf %f fastmath<contract> : f32 to f16
  %3 = arith.extf %half fastmath<contract> : f16 to f32
  return %0, %1, %2, %3 : i16, i8, f16, f32
}
// CHECK-LABEL: @casts_of_casts(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT: %1 = arith.truncf %arg1 : f32 to f16
// CHECK-NEXT: return %arg0, %0, %1, %arg1 :

func.func @comparisons(%p: i1, %x: i32, %y: i32) -> (i1, i1, i1, i32) {
  %zero = arith.constant 0 : i32
  %0 = arith.cmpi ule, %x, %x : i32
  %1 = arith.cmpi slt, %zero, %x : i32
  %wide = arith.extsi %p : i1 to i32
  %2 = arith.cmpi ne, %wide, %zero : i32
  %same = arith.cmpi eq, %y, %x : i32
  %3 = arith.select %same, %x, %y : i32
  return %0, %1, %2, %3 : i1, i1, i1, i32
}
// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.cmpi sgt, %arg1, %c0_i32 : i32
// CHECK-NEXT: return %true, %0, %arg0, %arg2 :
