// RUN: pdl-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// The older names of segment sizes are still read.
// CHECK-COUNT-2: memref.alloc(%c1) : memref<?xf32>
%n = arith.constant 1 : index
%0 = "memref.alloc"(%n) {operand_segment_sizes = array<i32: 1, 0>} : (index) -> memref<?xf32>
%1 = "memref.alloc"(%n) <{operand_segment_sizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>

// -----

// expected-error @below {{for op func.func: Invalid attribute `sym_name` in property conversion: 1 : i64}}
"func.func"() <{sym_name = 1, function_type = () -> ()}> ({}) : () -> ()

// -----

// expected-error @below {{attribute 'function_type' failed to satisfy constraint}}
"func.func"() <{sym_name = "f", function_type = i32}> ({}) : () -> ()

// -----

%0 = arith.constant 1 : i32
// expected-error @below {{Invalid attribute `predicate` in property conversion: 77 : i64}}
%1 = "arith.cmpi"(%0, %0) <{predicate = 77}> : (i32, i32) -> i1

// -----

%0 = arith.constant 1 : i32
// expected-error @below {{Invalid attribute `overflowFlags` in property conversion: 1 : i64}}
%1 = "arith.addi"(%0, %0) <{overflowFlags = 1}> : (i32, i32) -> i32

// -----

%0 = arith.constant 1 : i32
// expected-error @below {{for op arith.andi: this operation does not support properties}}
%1 = "arith.andi"(%0, %0) <{exact}> : (i32, i32) -> i32

// -----

// expected-error @below {{size mismatch in attribute conversion: 1 vs 2}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----

// expected-error @below {{expected DenseI32ArrayAttr for key `value`}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i64: 0, 0>}> : () -> memref<f32>
