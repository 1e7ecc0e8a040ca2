// RUN: pdl-opt %s --canonicalize --allow-unregistered-dialect --lint --verify-diagnostics | FileCheck %s

// It runs for -30000 and 0.
// CHECK-LABEL: @wide_span(
// CHECK: scf.for
func.func @wide_span() {
  %from = arith.constant -30000 : i16
  %to = arith.constant 30000 : i16
  // expected-warning @below {{the distance between the bounds overflows}}
  scf.for %i = %from to %to step %to : i16 {
    "demo.use"(%i) : (i16) -> ()
  }
  return
}

// CHECK-LABEL: @wide_parallel_span(
// CHECK: scf.forall
func.func @wide_parallel_span() {
  // expected-warning @below {{the distance between the bounds overflows}}
  scf.forall (%i) = (-6000000000000000000) to (6000000000000000000) step (4000000000000000000) {
    "demo.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @unsigned_step(
// CHECK-NEXT: %c3_i8 = arith.constant
// CHECK-NEXT: "demo.use"(%c3_i8)
// CHECK-NEXT: return
func.func @unsigned_step() {
  %from = arith.constant 3 : i8
  %to = arith.constant 9 : i8
  %by = arith.constant 200 : i8
  // expected-warning @below {{it takes an unsigned step for a negative one}}
  scf.for unsigned %i = %from to %to step %by : i8 {
    "demo.use"(%i) : (i8) -> ()
  }
  return
}

// CHECK-LABEL: @growing_tensor(
// CHECK: scf.for {{.*}} -> (tensor<?xf32>)
func.func @growing_tensor(%n: index, %m: index, %t: tensor<2xf32>) -> tensor<?xf32> {
  %init = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  // expected-warning @below {{the body may change them}}
  %0 = scf.for %i = %n to %m step %n iter_args(%a = %init) -> tensor<?xf32> {
    %twice = tensor.concat dim(0) %a, %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %twice : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @steady_tensor(
// CHECK: scf.for {{.*}} -> (tensor<2xf32>)
func.func @steady_tensor(%n: index, %m: index, %t: tensor<2xf32>, %x: f32, %c: i1) -> tensor<?xf32> {
  %init = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  %0 = scf.for %i = %n to %m step %n iter_args(%a = %init) -> tensor<?xf32> {
    %next = scf.if %c -> tensor<?xf32> {
      %changed = tensor.insert %x into %a[%i] : tensor<?xf32>
      scf.yield %changed : tensor<?xf32>
    } else {
      scf.yield %a : tensor<?xf32>
    }
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @passed_twice(
// CHECK: } do {
// CHECK-NEXT: %[[NEXT:.*]] = "demo.next"
// CHECK-NEXT: "demo.use"(%[[NEXT]], %[[NEXT]])
func.func @passed_twice(%last: i32) {
  // expected-warning @below {{is passed on twice}}
  %0:2 = scf.while : () -> (i32, i32) {
    %go = "demo.more"() : () -> i1
    %v = scf.if %go -> i32 {
      %next = "demo.next"() : () -> i32
      scf.yield %next : i32
    } else {
      scf.yield %last : i32
    }
    scf.condition(%go) %v, %v : i32, i32
  } do {
  ^bb0(%a: i32, %b: i32):
    "demo.use"(%a, %b) : (i32, i32) -> ()
    scf.yield
  }
  return
}

// CHECK-LABEL: @output_as_source(
// CHECK: shared_outs(%[[OUT:.*]] = %arg1)
// CHECK: tensor.parallel_insert_slice %arg0 into %[[OUT]]
func.func @output_as_source(%row: tensor<1xf32>, %all: tensor<8xf32>) -> tensor<8xf32> {
  // expected-warning @below {{an insertion that only reads that output}}
  %0:2 = scf.forall (%i) in (8) shared_outs(%a = %row, %b = %all) -> (tensor<1xf32>, tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %b[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %0#1 : tensor<8xf32>
}

// CHECK-LABEL: @unknown_branch(
// CHECK: ^bb1(%0: i32):
func.func @unknown_branch(%a: i32) {
  // expected-warning @below {{it erases an unused argument of a successor}}
  "demo.branch"(%a)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}
