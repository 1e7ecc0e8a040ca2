// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s

// CHECK-LABEL: func @byte
// CHECK-NEXT:    %[[K:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    arith.shli %arg0, %[[K]] : i8
func.func @byte(%x: i8) -> i8 {
  %c8 = arith.constant 8 : i8
  %0 = arith.muli %c8, %x : i8
  return %0 : i8
}

// The factor is 2^100.
// CHECK-LABEL: func @wide
// CHECK-NEXT:    %[[K:.*]] = arith.constant 100 : i128
// CHECK-NEXT:    arith.shli %arg0, %[[K]] : i128
func.func @wide(%x: i128) -> i128 {
  %c = arith.constant 1267650600228229401496703205376 : i128
  %0 = arith.muli %x, %c : i128
  return %0 : i128
}

// CHECK-LABEL: func @offset
// CHECK-NEXT:    %[[K:.*]] = arith.constant 12 : index
// CHECK-NEXT:    arith.shli %arg0, %[[K]] : index
func.func @offset(%page: index) -> index {
  %size = arith.constant 4096 : index
  %0 = arith.muli %page, %size : index
  return %0 : index
}

// Each lane has a shift of its own.
// CHECK-LABEL: func @lanes
// CHECK-NEXT:    %[[K:.*]] = arith.constant dense<[1, 2, 3, 4]> : vector<4xi16>
// CHECK-NEXT:    arith.shli %arg0, %[[K]] : vector<4xi16>
func.func @lanes(%x: vector<4xi16>) -> vector<4xi16> {
  %c = arith.constant dense<[2, 4, 8, 16]> : vector<4xi16>
  %0 = arith.muli %x, %c : vector<4xi16>
  return %0 : vector<4xi16>
}

// 12 is no power of two. Add --explain to the command to be told so.
// CHECK-LABEL: func @dozen
// CHECK:         arith.muli
func.func @dozen(%x: i32) -> i32 {
  %c12 = arith.constant 12 : i32
  %0 = arith.muli %x, %c12 : i32
  return %0 : i32
}
