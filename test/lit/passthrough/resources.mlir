// RUN: pdl-opt --allow-unregistered-dialect --patterns %S/Inputs/adds.mlir %s | FileCheck %s

// The names of the patterns' file do not meet those of the input, which keeps its keys.
// CHECK:      #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
// CHECK:      "x.new"() {a = #x.text<dense_resource<key_1>, distinct[0]<>, #map>, b = dense_resource<same> : tensor<1xi8>, c = dense_resource<open_1> : tensor<1xi8>}
// CHECK-NEXT: "x.op"() {a = #x.text<dense_resource<key>, distinct[1]<>, #map1>, b = dense_resource<same> : tensor<1xi8>, c = dense_resource<open> : tensor<1xi8>}
#shift = affine_map<(d0) -> (d0 + 2)>
"x.old"() : () -> ()
"x.op"() {a = #x.text<dense_resource<key>, distinct[0]<>, #shift>, b = dense_resource<same> : tensor<1xi8>, c = dense_resource<open> : tensor<1xi8>} : () -> ()
"x.op"() {a = #x.weights<bare, own, "unused">} : () -> ()

// CHECK:      builtin: {
// CHECK-NEXT:   key_1: "0x01000000AA",
// CHECK-NEXT:   same: "0x01000000CC",
// CHECK-NEXT:   open_1: "0x01000000DD",
// CHECK-NEXT:   key: "0x01000000BB",
// CHECK-NEXT:   bare: "0x01000000EE"
// CHECK-NEXT: },
// CHECK-NEXT: x: {
// CHECK-NEXT:   own: "0x0100000011"
// CHECK:      tool: {
// CHECK-NEXT:   a: true,
// CHECK-NEXT:   b: "\30x"
{-#
  dialect_resources: {
    x: { own: "0x0100000011" },
    builtin: { key: "0x01000000BB", same: "0x01000000CC", bare: "0x01000000EE", unused: "0x01000000FF" }
  },
  external_resources: { tool: { a: true }, tool: { b: "\30x" } }
#-}
