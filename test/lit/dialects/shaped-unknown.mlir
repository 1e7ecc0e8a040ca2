// RUN: pdl-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s
// What an unknown dialect defines may be anything that memref and tensor ask for.

// CHECK-LABEL: "other.kernel"
"other.kernel"() ({
^bb0(%m: memref<4x!other.cell, #other.tiled, #other.space>, %t: tensor<4xf32>):
  // CHECK: memref.alloca() : memref<2x!other.cell, #other.space>
  %0 = memref.alloca() : memref<2x!other.cell, #other.space>
  // CHECK: memref.get_global @elsewhere
  %1 = memref.get_global @elsewhere : memref<f32>
  // CHECK: memref.subview %arg0[1] [2] [1]
  %2 = memref.subview %m[1] [2] [1] : memref<4x!other.cell, #other.tiled, #other.space> to memref<2x!other.cell, #other.tiled, #other.space>
  // CHECK: tensor.parallel_insert_slice %arg1 into %arg1[0] [4] [1]
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  "other.end"() : () -> ()
}) : () -> ()
