// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pdl-opt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK-LABEL: func.func @loops(%arg0: index, %arg1: i8, %arg2: f32) {
// CHECK-NEXT:    scf.for %arg3 = %arg0 to %arg0 step %arg0 {
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    %0 = scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2) -> (f32)  : i8 {
// CHECK-NEXT:      scf.yield %arg4 : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    %1:2 = scf.while (%arg3 = %arg2) : (f32) -> (f32, i8) {
// CHECK-NEXT:      %2 = "my.test"(%arg3) : (f32) -> i1
// CHECK-NEXT:      scf.condition(%2) {tag} %arg3, %arg1 : f32, i8
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%arg3: f32, %arg4: i8):
// CHECK-NEXT:      scf.yield %arg3 : f32
// CHECK-NEXT:    } attributes {tag}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @loops(%n: index, %i8: i8, %x: f32) {
  scf.for %i = %n to %n step %n {
    scf.yield
  } {tag}
  %0 = scf.for unsigned %i = %i8 to %i8 step %i8 iter_args(%a = %x) -> f32 : i8 {
    scf.yield %a : f32
  }
  %1:2 = scf.while (%a = %x) : (f32) -> (f32, i8) {
    %c = "my.test"(%a) : (f32) -> i1
    scf.condition(%c) {tag} %a, %i8 : f32, i8
  } do {
  ^body(%b: f32, %d: i8):
    scf.yield %b : f32
  } attributes {tag}
  return
}

// -----

// CHECK-LABEL: func.func @choices(%arg0: i1, %arg1: index, %arg2: f32) {
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:    }
// CHECK-NEXT:    %0 = scf.if %arg0 -> (f32) {
// CHECK-NEXT:      scf.yield %arg2 : f32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %arg2 : f32
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    %1 = scf.index_switch %arg1 {tag} -> f32 
// CHECK-NEXT:    case -2 {
// CHECK-NEXT:      scf.yield %arg2 : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    default {
// CHECK-NEXT:      scf.yield %arg2 : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.index_switch %arg1 
// CHECK-NEXT:    case 1 {
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    default {
// CHECK-NEXT:    }
// CHECK-NEXT:    %2 = scf.execute_region -> f32 no_inline {
// CHECK-NEXT:      cf.br ^bb1
// CHECK-NEXT:    ^bb1:
// CHECK-NEXT:      scf.yield %arg2 : f32
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @choices(%c: i1, %n: index, %x: f32) {
  scf.if %c {
  }
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %x : f32
  } {tag}
  %1 = scf.index_switch %n {tag} -> f32
  case -2 { scf.yield %x : f32 }
  default { scf.yield %x : f32 }
  scf.index_switch %n case 1 { scf.yield } default { }
  %2 = scf.execute_region -> f32 no_inline {
    cf.br ^exit
  ^exit:
    scf.yield %x : f32
  } {tag}
  return
}

// -----

// CHECK-LABEL: func.func @parallel(%arg0: index, %arg1: f32) {
// CHECK-NEXT:    scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) {
// CHECK-NEXT:      scf.reduce 
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    %0:2 = scf.parallel (%arg2, %arg3) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) init (%arg1, %arg0) -> (f32, index) {
// CHECK-NEXT:      scf.reduce(%arg1, %arg2 : f32, index) {
// CHECK-NEXT:      ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT:        scf.reduce.return %arg4 : f32
// CHECK-NEXT:      }, {
// CHECK-NEXT:      ^bb0(%arg4: index, %arg5: index):
// CHECK-NEXT:        scf.reduce.return %arg5 : index
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @parallel(%n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
  } {tag}
  %0:2 = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x, %n) -> (f32, index) {
    scf.reduce(%x, %i : f32, index) {
    ^left(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^right(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @forall(%arg0: index, %arg1: tensor<8xf32>, %arg2: tensor<1xf32>) {
// CHECK-NEXT:    scf.forall (%arg3, %arg4) in (%arg0, 4) {
// CHECK-NEXT:    } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
// CHECK-NEXT:    %0 = scf.forall (%arg3) = (%arg0) to (8) step (2) shared_outs(%arg4 = %arg1) -> (tensor<8xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forall(%n: index, %t: tensor<8xf32>, %part: tensor<1xf32>) {
  scf.forall (%i, %j) = (0, 0) to (%n, 4) step (1, 1) {
  } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  %0 = scf.forall (%i) = (%n) to (8) step (2) shared_outs(%o = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
