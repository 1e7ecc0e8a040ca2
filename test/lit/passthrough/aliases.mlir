// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s > %t
// RUN: FileCheck %s --match-full-lines < %t
// RUN: pdl-opt --allow-unregistered-dialect --split-input-file %t | FileCheck %s --match-full-lines
// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL

// An alias in the text of an unknown dialect is not captured by the one that gets its name.
// CHECK:      #map = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 1)>
// CHECK:      "x.op"() {a = !x.cell<memref<4xf32, #map1>>, b = #map} : () -> ()
// LOCAL:      {a = !x.cell<memref<4xf32, affine_map<(d0) -> (d0 + 1)>>>, b =
#map = affine_map<(i) -> (i + 1)>
"x.op"() {a = !x.cell<memref<4xf32, #map>>, b = affine_map<(i) -> (i * 2)>} : () -> ()

// -----

// Each is defined once, before those that use it, even if the input has it later.
// CHECK:      !type = i32
// CHECK-NEXT: #leaf = #x.leaf<!type>
// CHECK-NEXT: #node = #x.node<#leaf, #leaf>
// CHECK-NEXT: module {
// CHECK-NEXT: "x.op"() <{root = #x.node<#node,#node>}> : () -> ()
// LOCAL:      #x.node<#x.node<#x.leaf<i32>, #x.leaf<i32>>,#x.node<#x.leaf<i32>, #x.leaf<i32>>>
#b = #x.node<#a, #a>
"x.op"() <{root = #x.node<#b,#b>}> : () -> ()
#a = #x.leaf<!t>
!t = i32

// -----

// What only looks like a reference stays as it is.
// CHECK-NOT: #map{{.*}}
// CHECK:     "x.op"() {a = #x.text<"#map \" distinct[7]<>", a != b, %map, distinct[x], loc(here), #map.x, dense_resource>} : () -> ()
#map = affine_map<(i) -> (i + 1)>
"x.op"() {a = #x.text<"#map \" distinct[7]<>", a != b, %map, distinct[x], loc(here), #map.x, dense_resource>} : () -> ()

// -----

// A name that the input does not define gets no definition.
// CHECK: #map1 = affine_map<(d0) -> (d0 + 1)>
// CHECK: "x.op"() {a = #x.text<#map>, b = #map1} : () -> ()
"x.op"() {a = #x.text<#map>, b = affine_map<(i) -> (i + 1)>} : () -> ()

// -----

// CHECK: "x.op"() {a = distinct[0]<>, b = #x.id<distinct[1]<>, distinct[0]<>>, c = distinct[1]<>} : () -> ()
"x.op"() {a = distinct[5]<>, b = #x.id<distinct[0]<>, distinct[5]<>>, c = distinct[0]<>} : () -> ()

// -----

// MLIR reads these encodings only by an alias.
// CHECK: #attr = array<i8: 1>
// CHECK: "x.op"() {a = tensor<2xf32, #attr>} : () -> ()
#order = array<i8: 1>
"x.op"() {a = tensor<2xf32, #order>} : () -> ()

// -----

#a = #x.list<#b>
// expected-error @below {{the alias '#b' is defined in terms of itself}}
#b = #x.list<#b>
