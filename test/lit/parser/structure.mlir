// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --verify-roundtrip | FileCheck %s

// A graph region may use a value before its definition, and a group binds several results.
// CHECK:      %0 = "a.first"(%1#2, %0) : (f32, i1) -> i1
// CHECK-NEXT: %1:3 = "a.second"() <{p = 1 : i64}> {q} : () -> (i8, i16, f32)
%loop = "a.first"(%pair#1, %loop) : (f32, i1) -> i1
%one, %pair:2 = "a.second"() <{p = 1}> {q} : () -> (i8, i16, f32)

// -----

// Blocks may be named before they are defined, and sibling regions reuse names.
// CHECK:      "a.br"(%arg0)[^bb2] : (i32) -> ()
// CHECK-NEXT: ^bb1(%{{.*}}: i32):  // pred: ^bb2
// CHECK:      ^bb2(%{{.*}}: i32):  // pred: ^bb0
// CHECK:      }, {
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: f32):
"a.holder"() ({
^entry(%x: i32):
  "a.br"(%x)[^last] : (i32) -> ()
^middle(%y: i32):
  "a.return"() : () -> ()
^last(%z: i32):
  "a.br"(%z)[^middle] : (i32) -> ()
}, {}, {
^entry(%x: f32):
}) : () -> ()

// -----

// CHECK:      #map = affine_map<(d0) -> (d0 * 2)>
// CHECK:      "a.op"() {m = [#map, #map], r = dense_resource<blob> : tensor<2xi8>} : () -> tuple<i32, i32>
// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     blob: "0x010000000708"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     verbose: true
#twice = affine_map<(i) -> (i + i)>
!word = i32
"a.op"() {m = [#twice, #twice], r = dense_resource<blob> : tensor<2xi8>} : () -> tuple<!word, !word>
{-#
  external_resources: { tool: { verbose: true } },
  dialect_resources: { builtin: { unused: "0x0100000000", blob: "0x010000000708" } }
#-}
