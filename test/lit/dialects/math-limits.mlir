// RUN: pdl-opt %s --canonicalize | FileCheck %s

// A power that would take hours stays as it is.
// CHECK: math.ipowi
func.func @huge_power() -> i1000000 {
  %base = arith.constant -3 : i1000000
  %exponent = arith.constant 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : i1000000
  %0 = math.ipowi %base, %exponent : i1000000
  return %0 : i1000000
}
