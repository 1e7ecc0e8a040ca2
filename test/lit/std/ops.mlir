// RUN: pdl-opt --allow-unregistered-dialect --patterns %S/Inputs/ops.pdll %s --split-input-file | FileCheck %s

// CHECK-LABEL: func @uses
// CHECK-NEXT:    "a.counted"() {uses = 0 : i64}
// CHECK-NEXT:    "a.counted"() {uses = 3 : i64}
// CHECK-NEXT:    "a.pair"()
func.func @uses() -> (i1, i1, i1, i1, i1) {
  %0 = "a.count"() : () -> i1
  %1 = "a.count"() : () -> i1
  %2 = "a.count"() : () -> i1
  return %1, %1, %1, %2, %2 : i1, i1, i1, i1, i1
}

// -----

// CHECK-LABEL: func @purity
// CHECK:         "a.pure_nearby"
// CHECK-NEXT:    "a.sink"
// CHECK-NEXT:    "a.sink"
// CHECK-NEXT:    "a.region"
// CHECK-NEXT:      "a.sink"
func.func @purity(%x: i32, %m: memref<i32>) {
  %pure = arith.addi %x, %x : i32
  %load = memref.load %m[] : memref<i32>
  %unknown = "a.unknown"() : () -> i32
  "a.sink"(%pure) : (i32) -> ()
  "a.sink"(%load) : (i32) -> ()
  "a.sink"(%unknown) : (i32) -> ()
  "a.region"() ({ "a.sink"(%pure) : (i32) -> () }) : () -> ()
  return
}

// -----

// CHECK-LABEL: func @regions
// CHECK-NEXT:    "a.renamed"() ({
// CHECK-NEXT:      "a.first"
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%[[ARG:.*]]: i8):
// CHECK-NEXT:      "a.second"(%[[ARG]])
// CHECK-NEXT:    }) {kept = 1 : i64, own = "new"}
// CHECK-NEXT:    scf.execute_region {
// CHECK-NEXT:      "a.third"
// CHECK-NEXT:      scf.yield
func.func @regions() {
  "a.rename"() ({
    "a.first"() : () -> ()
  }, {
  ^bb0(%arg: i8):
    "a.second"(%arg) : (i8) -> ()
  }) {kept = 1, own = "old"} : () -> ()
  "a.scope"() ({
    "a.third"() : () -> ()
    scf.yield
  }) : () -> ()
  return
}

// -----

// CHECK-LABEL: func @ranges
// CHECK-NEXT:    "a.last"(%arg1) {length = 2 : i64, type = i8}
// CHECK-NEXT:    "a.list"()
func.func @ranges(%a: i8, %b: i16) {
  "a.list"(%a, %b) : (i8, i16) -> ()
  "a.list"() : () -> ()
  return
}

// -----

// Division by zero fails the match.
// CHECK-LABEL: func @division
// CHECK-NEXT:    "a.quotient"() {negated = 3 : i8, value = -3 : i8}
// CHECK-NEXT:    "a.divide"
func.func @division() {
  "a.divide"() {a = -7 : i8, b = 2 : i8} : () -> ()
  "a.divide"() {a = -7 : i8, b = 0 : i8} : () -> ()
  return
}
