// RUN: pdl-opt --dialect %S/Inputs/Box.td --allow-unregistered-dialect --split-input-file --verify-diagnostics %s | FileCheck %s

// A type or attribute has the interfaces that its record lists. One with no record may have any.
// CHECK: (memref<2x!box.cell, #box.stack, #box.label<1>>, tensor<2x!pdl.value>, vector<2x!x.unknown>)
func.func private @f(memref<2x!box.cell, #box.stack, #box.label<1>>, tensor<2x!pdl.value>, vector<2x!x.unknown>)

// -----

// expected-error @below {{invalid memref element type}}
func.func private @f(memref<*x!box.crate<i8>>)

// -----

// expected-error @below {{VectorElementTypeInterface instance}}
func.func private @f(vector<2x!box.cell>)

// -----

// expected-error @below {{VectorElementTypeInterface instance}}
func.func private @f(vector<2x!pdl.type>)

// -----

// expected-error @below {{multiple memory spaces specified in memref type}}
func.func private @f(memref<2xi8, #arith.overflow<nsw>, 1>)

// -----

// expected-error @below {{expected memory space to be last in memref type}}
func.func private @f(memref<2xi8, 1, #box.stack>)
