// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-debuginfo < %s | FileCheck %s --match-full-lines
// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope < %s | FileCheck %s --match-full-lines --check-prefix=LOCAL

// A location that only ops have is defined after them. An argument's is written in place.
module {
  func.func @f(%a: i32 loc("a"("f.c":1:2))) {
    "x.op"() : () -> () loc(fused<"why">["f.c":3:4 to :9, callsite("g" at "f.c":1:2)])
    "x.op"() : () -> () loc("shared")
    "x.op"() {l = loc("shared")} : () -> () loc(unknown)
    return loc("f.c":5:6)
  } loc("f.c":1:1)
} loc(unknown)

// CHECK:      #loc2 = loc("f.c":1:2)
// CHECK-NEXT: #loc5 = loc("shared")
// CHECK-NEXT: #loc7 = loc("a"(#loc2))
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: i32 loc("a"(#loc2))) {
// CHECK-NEXT:     "x.op"() : () -> () loc(#loc9)
// CHECK-NEXT:     "x.op"() : () -> () loc(#loc5)
// CHECK-NEXT:     "x.op"() {l = #loc5} : () -> () loc(#loc)
// CHECK-NEXT:     return loc(#loc6)
// CHECK-NEXT:   } loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("f.c":1:1)
// CHECK-NEXT: #loc3 = loc("f.c":3:4 to :9)
// CHECK-NEXT: #loc4 = loc("g")
// CHECK-NEXT: #loc6 = loc("f.c":5:6)
// CHECK-NEXT: #loc8 = loc(callsite(#loc4 at #loc2))
// CHECK-NEXT: #loc9 = loc(fused<"why">[#loc3, #loc8])

// LOCAL:      module {
// LOCAL-NEXT:   func.func @f(%arg0: i32 loc("a"("f.c":1:2))) {
// LOCAL-NEXT:     "x.op"() : () -> () loc(fused<"why">["f.c":3:4 to :9, callsite("g" at "f.c":1:2)])
// LOCAL-NEXT:     "x.op"() : () -> () loc("shared")
// LOCAL-NEXT:     "x.op"() {l = loc("shared")} : () -> () loc(unknown)
// LOCAL-NEXT:     return loc("f.c":5:6)
// LOCAL-NEXT:   } loc("f.c":1:1)
// LOCAL-NEXT: } loc(unknown)
