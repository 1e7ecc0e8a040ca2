// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @nest(%arg0: index, %arg1: index) {
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %c1 = arith.constant 1 : index
// CHECK-NEXT:    scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%arg0, %arg1) step (%c1, %c1) {
// CHECK-NEXT:      scf.parallel (%arg4) = (%arg3) to (%arg1) step (%c1) {
// CHECK-NEXT:        "my.use"(%arg2, %c0, %arg4) : (index, index, index) -> ()
// CHECK-NEXT:        scf.reduce 
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.reduce 
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @nest(%n: index, %m: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %once) = (%zero, %zero) to (%n, %one) step (%one, %one) {
    scf.parallel (%j) = (%zero) to (%m) step (%one) {
      scf.parallel (%k) = (%j) to (%m) step (%one) {
        "my.use"(%i, %once, %k) : (index, index, index) -> ()
      }
    }
  }
  scf.parallel (%i) = (%n) to (%n) step (%one) { "my.never"() : () -> () }
  return
}

// -----

// CHECK-LABEL: func.func @single_reduction(%arg0: f32) -> f32 {
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = "my.load"(%c0) : (index) -> f32
// CHECK-NEXT:    %1 = arith.subf %arg0, %0 : f32
// CHECK-NEXT:    return %1 : f32
// CHECK-NEXT:  }
func.func @single_reduction(%x: f32) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = scf.parallel (%i) = (%zero) to (%one) step (%one) init (%x) -> f32 {
    %y = "my.load"(%i) : (index) -> f32
    scf.reduce(%y : f32) {
    ^subtract(%a: f32, %b: f32):
      %d = arith.subf %a, %b : f32
      scf.reduce.return %d : f32
    }
  }
  return %0 : f32
}

// -----

// CHECK-LABEL: func.func @forall_dimensions(%arg0: index) {
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    scf.forall (%arg1) in (%arg0) {
// CHECK-NEXT:      "my.use"(%c0, %arg1) : (index, index) -> ()
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    scf.forall (%arg1) in (1) {
// CHECK-NEXT:      "my.mapped"(%c0) : (index) -> ()
// CHECK-NEXT:    } {mapping = [#gpu.thread<x>]}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forall_dimensions(%n: index) {
  %one = arith.constant 1 : index
  scf.forall (%i, %j) in (%one, %n) { "my.use"(%i, %j) : (index, index) -> () } {tag}
  scf.forall (%i, %j) in (%n, 0) { "my.never"() : () -> () }
  scf.forall (%i) in (1) { "my.mapped"(%i) : (index) -> () } {mapping = [#gpu.thread<x>]}
  return
}

// -----

// CHECK-LABEL: func.func @forall_once(%arg0: tensor<8xf32>, %arg1: tensor<1xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %inserted_slice = tensor.insert_slice %arg1 into %arg0[3] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:    return %inserted_slice : tensor<8xf32>
// CHECK-NEXT:  }
func.func @forall_once(%t: tensor<8xf32>, %part: tensor<1xf32>) -> tensor<8xf32> {
  %0 = scf.forall (%i) in (1) shared_outs(%o = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[3] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %0 : tensor<8xf32>
}

// -----

// CHECK-LABEL: func.func @idle_outputs(%arg0: tensor<?xf32>, %arg1: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = scf.forall (%arg2) in (8) shared_outs(%arg3 = %arg0) -> (tensor<?xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xf32> into tensor<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
// CHECK-NEXT:    return %arg0, %0, %dim : tensor<?xf32>, tensor<?xf32>, index
// CHECK-NEXT:  }
func.func @idle_outputs(%t: tensor<?xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
  %0:3 = scf.forall (%i) in (8) shared_outs(%unread = %t, %unwritten = %t, %o = %t) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %unread[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %part into %o[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %zero = arith.constant 0 : index
  %size = tensor.dim %0#2, %zero : tensor<?xf32>
  return %0#1, %0#2, %size : tensor<?xf32>, tensor<?xf32>, index
}

// -----

// CHECK-LABEL: func.func @cast_output(%arg0: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %0 = scf.forall (%arg1) in (8) shared_outs(%arg2 = %arg0) -> (tensor<8xf32>) {
// CHECK-NEXT:      %cast_0 = tensor.cast %arg2 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:      %1 = "my.part"(%cast_0) : (tensor<?xf32>) -> tensor<1xf32>
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %1 into %arg2[%arg1] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    return %cast : tensor<?xf32>
// CHECK-NEXT:  }
func.func @cast_output(%t: tensor<8xf32>) -> tensor<?xf32> {
  %init = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.forall (%i) in (8) shared_outs(%o = %init) -> tensor<?xf32> {
    %part = "my.part"(%o) : (tensor<?xf32>) -> tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @spare_bounds(%arg0: index, %arg1: index) {
// CHECK-NEXT:    scf.parallel (%arg2) = (%arg0) to (%arg1) step (%arg0) {
// CHECK-NEXT:      "my.use"(%arg2) : (index) -> ()
// CHECK-NEXT:      scf.reduce 
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @spare_bounds(%n: index, %m: index) {
  "scf.parallel"(%n, %m, %m, %n, %n) <{operandSegmentSizes = array<i32: 2, 2, 1, 0>}> ({
  ^body(%i: index):
    "my.use"(%i) : (index) -> ()
    scf.reduce
  }) : (index, index, index, index, index) -> ()
  return
}
