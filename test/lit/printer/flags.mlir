// RUN: pdl-opt %s --mlir-use-nameloc-as-prefix | FileCheck %s --check-prefix=NAMED
// RUN: pdl-opt %s --mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE
// RUN: pdl-opt %s --mlir-elide-resource-strings-if-larger=20 | FileCheck %s --check-prefix=ELIDED
// RUN: pdl-opt %s -p 'builtin.module(func.func(cse))' --mlir-print-ir-after=cse --mlir-print-ir-module-scope \
// RUN:   --mlir-disable-threading -o /dev/null 2>&1 | FileCheck %s --check-prefix=SCOPE

// NAMED: @f(%x: i32, %arg1: i32)
// NAMED-NEXT: %zero = arith.constant 0
// NAMED-NEXT: %x_0 = arith.addi %x, %zero
// NAMED-NEXT: %two_results:2 = "test.pair"
// UNIQUE: @f(%arg1: i32, %arg2: i32)
// UNIQUE: %1 = arith.addi
// SCOPE: IR Dump After CSE (cse) ('func.func' operation: @f)
// SCOPE-NEXT: module {
func.func @f(%a: i32 loc("x"), %b: i32) {
  %0 = arith.constant 0 : i32 loc(callsite("a.c":1:1 at fused["a.c":2:2, "zero"]))
  %1 = arith.addi %a, %0 : i32 loc("x")
  %2:2 = "test.pair"(%1) : (i32) -> (i32, i32) loc("two results")
  return
}

// UNIQUE: @g(%arg0: i32)
func.func @g(%a: i32) attributes {long = dense_resource<long> : tensor<2xi32>, short = dense_resource<short> : tensor<1xi32>} {
  %0 = arith.addi %a, %a : i32
  return
}

// ELIDED: builtin: {
// ELIDED-NEXT: short: "0x0400000001000000"
// ELIDED-NEXT: }
{-# dialect_resources: {builtin: {long: "0x040000000100000002000000", short: "0x0400000001000000"}} #-}
