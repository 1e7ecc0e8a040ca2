// What only C++ could refuse is taken to be valid.
// RUN: pdl-opt --dialect %S/Inputs/Mill.td --natives %S/Inputs/mill.star --allow-unregistered-dialect %s \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %s
// RUN: echo '"mill.typo"() : () -> ()' | not pdl-opt --dialect %S/Inputs/Mill.td 2>&1 | FileCheck %s --check-prefix=STRICT
// STRICT: 1:1: error: unregistered operation 'mill.typo' found in dialect ('mill') {{.*}} use --allow-unregistered-dialect

func.func @f(%sack: !mill.sack, %t: tensor<4xf32>) {
  // CHECK: "mill.grind"(%arg0)
  "mill.grind"(%sack) : (!mill.sack) -> ()
  // CHECK: "mill.fill"(%arg0, %arg1)
  "mill.fill"(%sack, %t) : (!mill.sack, tensor<4xf32>) -> ()
  // CHECK: "mill.elsewhere"()
  "mill.elsewhere"() : () -> ()

  // The custom form would give these the types that are inferred.
  // CHECK: "mill.sift"(%arg1) : (tensor<4xf32>) -> i1
  %0 = "mill.sift"(%t) : (tensor<4xf32>) -> i1
  // CHECK: "mill.weigh"(%arg1) : (tensor<4xf32>) -> tensor<?xf32>
  %1 = "mill.weigh"(%t) : (tensor<4xf32>) -> tensor<?xf32>

  // CHECK: %[[MILL:.*]] = mill.weigh %arg1
  // CHECK: %[[FARM:.*]] = farm.weigh %arg1
  // CHECK: "x.use"(%[[MILL]], %[[FARM]]) : (tensor<4xf32>, i8)
  %2 = mill.weigh %t : tensor<4xf32>
  %3 = farm.weigh %t : tensor<4xf32>
  "x.use"(%2, %3) : (tensor<4xf32>, i8) -> ()

  // CHECK: "farm.sow"(%arg1) {rows = 1 : i32}
  "farm.sow"(%t) {rows = 1 : i32} : (tensor<4xf32>) -> ()
  return
}

// The format has no spelling for a default that only C++ knows.
// CHECK: "farm.mow"()
// CHECK: farm.mow to 3
"farm.mow"() : () -> ()
"farm.mow"() {height = 3 : i32} : () -> ()

// A region may be a graph, or have branches.
// CHECK-COUNT-2: "mill.wheel"
"mill.wheel"() ({
  %0 = "x.turn"(%0) : (i1) -> i1
}) : () -> ()
"mill.wheel"() ({
  cf.br ^next
^next:
  "x.stop"() : () -> ()
}) : () -> ()

// The generic form has no default dialect.
// CHECK: "mill.shed"
// CHECK-NEXT: mill.rest
"mill.shed"() ({
  mill.rest
}) : () -> ()

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+2 {{are incompatible with return type(s)}}
  // expected-error @+1 {{failed to infer returned types}}
  %0 = "mill.weigh"(%t) : (tensor<4xf32>) -> tensor<5xf32>
  return
}
