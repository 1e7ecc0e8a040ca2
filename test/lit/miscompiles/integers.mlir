// RUN: pdl-opt %s --canonicalize --lint --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @merged_constants(
// CHECK-DAG: arith.addi %arg0, %c-128_i8 overflow<nuw> : i8
// CHECK-DAG: arith.addi %arg0, %c4_i8 overflow<nsw, nuw> : i8
// CHECK-DAG: arith.muli %arg0, %c-128_i8 : i8
func.func @merged_constants(%x: i8) -> (i8, i8, i8) {
  %two = arith.constant 2 : i8
  %big = arith.constant 126 : i8
  %quarter = arith.constant 64 : i8
  %sum = arith.addi %x, %two overflow<nsw, nuw> : i8
  %signed = arith.addi %x, %two overflow<nsw, nuw> : i8
  %product = arith.muli %x, %two overflow<nsw> : i8
  // 2 + 126 overflows only if it is signed.
  %0 = arith.addi %sum, %big overflow<nuw> : i8
  %1 = arith.addi %signed, %two overflow<nsw, nuw> : i8
  // For x = -1 the source is -128, and -1 * -128 overflows.
  // expected-warning @below {{MLIR 22 miscompiles this 'arith.muli': it merges two constants}}
  %2 = arith.muli %product, %quarter overflow<nsw> : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @borrow(
// CHECK: arith.addi %arg0, %c-6_i16 : i16
func.func @borrow(%x: i16) -> i16 {
  %seven = arith.constant 7 : i16
  %one = arith.constant 1 : i16
  %less = arith.subi %x, %seven overflow<nuw> : i16
  // expected-warning @below {{it merges two constants}}
  %0 = arith.addi %less, %one overflow<nuw> : i16
  return %0 : i16
}

// CHECK-LABEL: @truncations(
// CHECK-NEXT: arith.trunci %arg0 : i32 to i8
// CHECK-NEXT: arith.trunci %arg0 overflow<nuw> : i32 to i8
func.func @truncations(%x: i32) -> (i8, i8) {
  %unsigned = arith.trunci %x overflow<nuw> : i32 to i16
  %signed = arith.trunci %x overflow<nsw> : i32 to i16
  // For x = 65535 the source is -1.
  // expected-warning @below {{it joins two truncations}}
  %0 = arith.trunci %unsigned overflow<nsw> : i16 to i8
  %1 = arith.trunci %signed overflow<nuw> : i16 to i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @high_half(
// CHECK: %[[HIGH:.*]] = arith.shrui
// CHECK-NEXT: arith.trunci %[[HIGH]] : i32 to i16
func.func @high_half(%x: i32) -> i16 {
  %sixteen = arith.constant 16 : i32
  %high = arith.shrsi %x, %sixteen : i32
  // expected-warning @below {{it makes the shift unsigned and keeps nsw}}
  %0 = arith.trunci %high overflow<nsw> : i32 to i16
  return %0 : i16
}

// CHECK-LABEL: @there_and_back(
// CHECK-NEXT: %0 = arith.index_castui %arg0 : index to i32
// CHECK-NEXT: %1 = arith.index_castui %0 : i32 to index
// CHECK-NEXT: %2 = arith.index_cast %arg1 : i65 to index
// CHECK-NEXT: %3 = arith.index_cast %2 : index to i65
// CHECK-NEXT: return %1, %3, %arg2
func.func @there_and_back(%i: index, %wide: i65, %narrow: i8) -> (index, i65, i8) {
  %a = arith.index_castui %i : index to i32
  // expected-warning @below {{through a narrower type}}
  %0 = arith.index_castui %a : i32 to index
  %b = arith.index_cast %wide : i65 to index
  // expected-warning @below {{through a narrower type}}
  %1 = arith.index_cast %b : index to i65
  %c = arith.index_cast %narrow : i8 to index
  %2 = arith.index_cast %c : index to i8
  return %0, %1, %2 : index, i65, i8
}

// CHECK-LABEL: @difference(
// CHECK: %[[D:.*]] = index.sub
// CHECK-NEXT: index.cmp slt(%[[D]], %idx0)
// CHECK-NEXT: index.cmp eq(%arg0, %arg1)
func.func @difference(%a: index, %b: index) -> (i1, i1) {
  %zero = index.constant 0
  %d = index.sub %a, %b
  // expected-warning @below {{which may wrap}}
  %0 = index.cmp slt(%d, %zero)
  %1 = index.cmp eq(%d, %zero)
  return %0, %1 : i1, i1
}

// At 32 bits the second dividend is the least integer.
// CHECK-LABEL: @least_dividend(
// CHECK-COUNT-2: index.ceildivs
func.func @least_dividend() -> (index, index) {
  %two = index.constant 2
  %least = index.constant -9223372036854775808
  %half = index.constant 2147483648
  // expected-warning @below {{the wrong sign}}
  %0 = index.ceildivs %least, %two
  // expected-warning @below {{the wrong sign}}
  %1 = index.ceildivs %half, %two
  return %0, %1 : index, index
}

// CHECK-LABEL: @dynamic_shape(
// CHECK-NEXT: arith.xori
func.func @dynamic_shape(%x: tensor<?xi8>) -> tensor<?xi8> {
  // expected-warning @below {{a constant of dynamic shape}}
  %0 = arith.xori %x, %x : tensor<?xi8>
  return %0 : tensor<?xi8>
}
