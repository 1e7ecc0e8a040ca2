// RUN: pdl-opt %s --dialect %S/Inputs/Crew.td --canonicalize --split-input-file --verify-diagnostics | FileCheck %s
// The built-in ops ask a loaded op for its interfaces, as they do each other.

// What crew.add writes is known only to C++, so the loop stays though it runs once.
// CHECK-LABEL: func.func @combine(
// CHECK: scf.forall.in_parallel {
// CHECK-NEXT: "crew.add"
func.func @combine(%t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = scf.forall (%i) in (1) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel { "crew.add"(%t, %o) : (tensor<4xf32>, tensor<4xf32>) -> () }
  }
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @join(
// CHECK: tensor.parallel_insert_slice
func.func @join(%t: tensor<4xf32>) {
  "crew.join"() ({ tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32> }) : () -> ()
  return
}

// -----

scf.forall (%i) in (2) {
  // expected-error @below {{expected only ParallelCombiningOpInterface ops}}
  scf.forall.in_parallel { "crew.idle"() : () -> () }
}

// -----

// Blocks are inlined into a function, and not into an op that merely has a signature.
// CHECK-LABEL: "crew.task"
// CHECK-NOT: scf.execute_region
// CHECK-LABEL: "crew.step"
// CHECK: scf.execute_region
"crew.task"() <{sym_name = "task", function_type = (i1) -> ()}> ({
^entry(%c: i1):
  scf.execute_region {
    cf.br ^loop
  ^loop:
    "crew.idle"() : () -> ()
    cf.cond_br %c, ^loop, ^exit
  ^exit:
    scf.yield
  }
  "crew.end"() : () -> ()
}) : () -> ()
"crew.step"() <{sym_name = "step", function_type = (i1) -> ()}> ({
^entry(%c: i1):
  scf.execute_region {
    cf.br ^loop
  ^loop:
    "crew.idle"() : () -> ()
    cf.cond_br %c, ^loop, ^exit
  ^exit:
    scf.yield
  }
  "crew.end"() : () -> ()
}) : () -> ()
