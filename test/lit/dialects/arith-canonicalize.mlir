// RUN: pdl-opt %s --canonicalize | FileCheck %s

func.func @chains(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %c0 = arith.constant 3 : i32
  %c1 = arith.constant 10 : i32
  %sum = arith.addi %x, %c0 overflow<nsw, nuw> : i32
  %less = arith.subi %x, %c0 overflow<nsw> : i32
  %from = arith.subi %c0, %x overflow<nuw> : i32
  %times = arith.muli %x, %c0 : i32
  %0 = arith.addi %sum, %c1 overflow<nsw> : i32
  %1 = arith.addi %less, %c1 overflow<nsw> : i32
  %2 = arith.addi %from, %c1 overflow<nsw> : i32
  %3 = arith.subi %sum, %c1 overflow<nsw> : i32
  %4 = arith.subi %c1, %sum overflow<nsw> : i32
  %5 = arith.subi %less, %c1 overflow<nsw> : i32
  %6 = arith.subi %from, %c1 overflow<nuw> : i32
  %7 = arith.subi %c1, %less : i32
  %8 = arith.subi %c1, %from : i32
  %9 = arith.muli %times, %c1 : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
}
// CHECK-LABEL: @chains(
// CHECK-NEXT: %c30_i32 = arith.constant 30 : i32
// CHECK-NEXT: %c-7_i32 = arith.constant -7 : i32
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %c13_i32 = arith.constant 13 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %c13_i32 overflow<nsw> : i32
// CHECK-NEXT: %1 = arith.addi %arg0, %c7_i32 overflow<nsw> : i32
// CHECK-NEXT: %2 = arith.subi %c13_i32, %arg0 : i32
// CHECK-NEXT: %3 = arith.addi %arg0, %c-7_i32 : i32
// CHECK-NEXT: %4 = arith.subi %c7_i32, %arg0 overflow<nsw> : i32
// CHECK-NEXT: %5 = arith.subi %arg0, %c13_i32 overflow<nsw> : i32
// CHECK-NEXT: %6 = arith.subi %c-7_i32, %arg0 overflow<nuw> : i32
// CHECK-NEXT: %7 = arith.subi %c13_i32, %arg0 : i32
// CHECK-NEXT: %8 = arith.addi %arg0, %c7_i32 : i32
// CHECK-NEXT: %9 = arith.muli %arg0, %c30_i32 : i32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 :

func.func @negations(%x: i32, %y: i32, %f: f32, %g: f32) -> (i32, i32, i32, f32) {
  %ones = arith.constant -1 : i32
  %minus_y = arith.muli %y, %ones : i32
  %0 = arith.addi %x, %minus_y : i32
  %1 = arith.addi %minus_y, %x : i32
  %difference = arith.subi %x, %y : i32
  %2 = arith.subi %difference, %x : i32
  %minus_f = arith.negf %f : f32
  %minus_g = arith.negf %g : f32
  %3 = arith.divf %minus_f, %minus_g fastmath<arcp> : f32
  return %0, %1, %2, %3 : i32, i32, i32, f32
}
// CHECK-LABEL: @negations(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.subi %c0_i32, %arg1 : i32
// CHECK-NEXT: %3 = arith.divf %arg2, %arg3 fastmath<arcp> : f32
// CHECK-NEXT: return %0, %1, %2, %3 :

func.func @extended(%x: i32, %y: i32) -> (i32, i32, i32) {
  %one = arith.constant 1 : i32
  %0:2 = arith.addui_extended %x, %y : i32, i1
  %1:2 = arith.mului_extended %x, %y : i32
  %2:2 = arith.mulsi_extended %x, %one : i32
  return %0#0, %1#0, %2#1 : i32, i32, i32
}
// CHECK-LABEL: @extended(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.cmpi slt, %arg0, %c0_i32 : i32
// CHECK-NEXT: %3 = arith.extsi %2 : i1 to i32
// CHECK-NEXT: return %0, %1, %3 :

func.func @extensions(%x: i8, %y: i8) -> (i32, i1, i1, i64, i16, index) {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %0 = arith.ori %a, %b : i32
  %1 = arith.cmpi ne, %a, %b : i32
  %2 = arith.cmpi ult, %a, %b : i32
  %3 = arith.extsi %a : i32 to i64
  %4 = arith.trunci %a : i32 to i16
  %5 = arith.index_castui %a : i32 to index
  return %0, %1, %2, %3, %4, %5 : i32, i1, i1, i64, i16, index
}
// CHECK-LABEL: @extensions(
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.extui %2 : i8 to i32
// CHECK-NEXT: %4 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: %5 = arith.cmpi ult, %0, %1 : i32
// CHECK-NEXT: %6 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %7 = arith.extui %arg0 : i8 to i16
// CHECK-NEXT: %8 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: return %3, %4, %5, %6, %7, %8 :

func.func @casts(%x: i32) -> (i8, i32, f32, f32, i32) {
  %c24 = arith.constant 24 : i32
  %top = arith.shrsi %x, %c24 exact : i32
  %0 = arith.trunci %top : i32 to i8
  %index = arith.index_cast %x : i32 to index
  %1 = arith.index_cast %index : index to i32
  %double = arith.sitofp %x : i32 to f64
  %2 = arith.truncf %double : f64 to f32
  %3 = arith.truncf %double upward : f64 to f32
  %bits = arith.bitcast %x : i32 to f32
  %4 = arith.bitcast %bits : f32 to i32
  return %0, %1, %2, %3, %4 : i8, i32, f32, f32, i32
}
// CHECK-LABEL: @casts(
// CHECK-NEXT: %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT: %0 = arith.shrui %arg0, %c24_i32 exact : i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT: %2 = arith.sitofp %arg0 : i32 to f64
// CHECK-NEXT: %3 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %4 = arith.truncf %2 upward : f64 to f32
// CHECK-NEXT: return %1, %arg0, %3, %4, %arg0 :

func.func @float_comparisons(%x: i8, %y: i32) -> (i1, i1, i1, i1, i1) {
  %fraction = arith.constant -4.5 : f32
  %large = arith.constant 16777216.0 : f32
  %s = arith.sitofp %x : i8 to f32
  %u = arith.uitofp %x : i8 to f32
  %rounded = arith.sitofp %y : i32 to f32
  %0 = arith.cmpf ole, %s, %fraction : f32
  %1 = arith.cmpf ueq, %s, %fraction : f32
  %2 = arith.cmpf ogt, %u, %fraction : f32
  %3 = arith.cmpf olt, %s, %large : f32
  %4 = arith.cmpf olt, %rounded, %large : f32
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, i1
}
// CHECK-LABEL: @float_comparisons(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %cst = arith.constant 0x4B800000 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg1 : i32 to f32
// CHECK-NEXT: %1 = arith.cmpi slt, %arg0, %c-4_i8 : i8
// CHECK-NEXT: %2 = arith.cmpf olt, %0, %cst : f32
// CHECK-NEXT: return %1, %false, %true, %true, %2 :

func.func @selects(%p: i1, %x: i32, %y: i32, %z: i32) -> (i32, i32, i1, i32, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %inner = arith.select %p, %x, %y : i32
  %0 = arith.select %p, %z, %inner : i32
  %not = arith.xori %p, %true : i1
  %1 = arith.select %not, %x, %y : i32
  %2 = arith.select %p, %false, %true : i1
  %3 = arith.select %p, %zero, %one : i32
  %less = arith.cmpi ult, %x, %y : i32
  %4 = arith.xori %less, %true : i1
  return %0, %1, %2, %3, %4 : i32, i32, i1, i32, i1
}
// CHECK-LABEL: @selects(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.select %arg0, %arg3, %arg2 : i32
// CHECK-NEXT: %1 = arith.select %arg0, %arg2, %arg1 : i32
// CHECK-NEXT: %2 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %3 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %4 = arith.extui %3 : i1 to i32
// CHECK-NEXT: %5 = arith.cmpi uge, %arg1, %arg2 : i32
// CHECK-NEXT: return %0, %1, %2, %4, %5 :
