// RUN: pdl-opt %s --canonicalize | FileCheck %s

// In a graph, an op may fold to its own result. It then stays as it is.
// CHECK: %[[V:.*]] = arith.addi %[[V]], %c0_i8
// CHECK-NEXT: "test.use"(%[[V]])
%zero = arith.constant 0 : i8
%a = arith.addi %b, %zero : i8
%b = arith.addi %a, %zero : i8
"test.use"(%b) : (i8) -> ()

// CHECK-NEXT: %[[C:.*]] = unrealized_conversion_cast %[[C]]
%c = builtin.unrealized_conversion_cast %c : i8 to i8
"test.use"(%c) : (i8) -> ()
