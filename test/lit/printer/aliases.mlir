// RUN: pdl-opt --allow-unregistered-dialect < %s | FileCheck %s --match-full-lines
// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-op-generic < %s | FileCheck %s --match-full-lines --check-prefix=GENERIC
// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-local-scope < %s | FileCheck %s --match-full-lines --check-prefix=LOCAL

// Aliases are numbered in the order in which MLIR meets them, and defined after
// those that they use. It does not look for them in the attributes of arguments
// or in the properties of unknown ops.
func.func @f(%m: memref<4xf32, affine_map<(d0) -> (d0 + 1)>> {x.a = affine_map<() -> (8)>}) {
  %r = "x.holder"() <{p = affine_map<() -> (7)>, q = affine_map<() -> (2)>}> ({
    "x.inner"() {d = distinct[4]<[affine_map<() -> (2)>]>, e = distinct[9]<1>, u = distinct[5]<>} : () -> ()
  }) {a = affine_map<() -> (4)>, l = loc("name"("f.c":1:2)), s = affine_set<(d0) : (d0 >= 0)>}
     : () -> tensor<1xi1, affine_map<() -> (3)>>
  "x.wide"() {t = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>} : () -> ()
  return
}

// CHECK:      !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #distinct = distinct[0]<1 : i64>
// CHECK-NEXT: #loc = loc("f.c":1:2)
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<() -> (2)>
// CHECK-NEXT: #map2 = affine_map<() -> (3)>
// CHECK-NEXT: #map3 = affine_map<() -> (4)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #loc1 = loc("name"(#loc))
// CHECK-NEXT: #distinct1 = distinct[1]<[#map1]>
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: memref<4xf32, #map> {x.a = affine_map<() -> (8)>}) {
// CHECK-NEXT:     %0 = "x.holder"() <{p = affine_map<() -> (7)>, q = #map1}> ({
// CHECK-NEXT:       "x.inner"() {d = #distinct1, e = #distinct, u = distinct[2]<>} : () -> ()
// CHECK-NEXT:     }) {a = #map3, l = #loc1, s = #set} : () -> tensor<1xi1, #map2>
// CHECK-NEXT:     "x.wide"() {t = !tuple} : () -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// GENERIC:      !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// GENERIC-NEXT: #distinct = distinct[0]<1 : i64>
// GENERIC-NEXT: #loc = loc("f.c":1:2)
// GENERIC-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// GENERIC-NEXT: #map1 = affine_map<() -> (2)>
// GENERIC-NEXT: #map2 = affine_map<() -> (3)>
// GENERIC-NEXT: #map3 = affine_map<() -> (4)>
// GENERIC-NEXT: #map4 = affine_map<() -> (8)>
// GENERIC-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// GENERIC-NEXT: #loc1 = loc("name"(#loc))
// GENERIC-NEXT: #distinct1 = distinct[1]<[#map1]>
// GENERIC-NEXT: "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{arg_attrs = [{x.a = #map4}], function_type = (memref<4xf32, #map>) -> (), sym_name = "f"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: memref<4xf32, #map>):
// GENERIC-NEXT:     %0 = "x.holder"() <{p = affine_map<() -> (7)>, q = #map1}> ({
// GENERIC-NEXT:       "x.inner"() {d = #distinct1, e = #distinct, u = distinct[2]<>} : () -> ()
// GENERIC-NEXT:     }) {a = #map3, l = #loc1, s = #set} : () -> tensor<1xi1, #map2>
// GENERIC-NEXT:     "x.wide"() {t = !tuple} : () -> ()
// GENERIC-NEXT:     "func.return"() : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()

// LOCAL:      module {
// LOCAL-NEXT:   func.func @f(%arg0: memref<4xf32, affine_map<(d0) -> (d0 + 1)>> {x.a = affine_map<() -> (8)>}) {
// LOCAL-NEXT:     %0 = "x.holder"() <{p = affine_map<() -> (7)>, q = affine_map<() -> (2)>}> ({
// LOCAL-NEXT:       "x.inner"() {d = distinct[0]<[affine_map<() -> (2)>]>, e = distinct[1]<1 : i64>, u = distinct[2]<>} : () -> ()
// LOCAL-NEXT:     }) {a = affine_map<() -> (4)>, l = loc("name"("f.c":1:2)), s = affine_set<(d0) : (d0 >= 0)>} : () -> tensor<1xi1, affine_map<() -> (3)>>
// LOCAL-NEXT:     "x.wide"() {t = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>} : () -> ()
// LOCAL-NEXT:     return
// LOCAL-NEXT:   }
// LOCAL-NEXT: }
