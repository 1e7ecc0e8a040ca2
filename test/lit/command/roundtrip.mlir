// The custom form of a loop has no place for the locations of its arguments or its terminator.
// RUN: pdl-opt %s --verify-roundtrip | FileCheck %s

// CHECK: scf.for
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
  }
  return
}
