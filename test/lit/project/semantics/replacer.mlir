// The output is that of the dialect when it is compiled with MLIR 22.
// RUN: pdl-opt --project %S/Inputs/flow %s --canonicalize | FileCheck %s

// CHECK:      ^bb0(%[[A:.*]]: tensor<2xf64>, %[[B:.*]]: !flow.row<[2] f64>):
// CHECK-NEXT: "flow.zip"(%[[A]], %[[B]]) {names = [@new, @other, #flow.link<@new>], types = {f = (f64) -> tuple<f32>}}
// CHECK-NEXT: {flow.integers = 12 : index, flow.kept = [1 : i8, i8, !flow.row<[3] i16>]}
"flow.widen"() ({
^entry(%a: tensor<2xf32>, %b: !flow.row<[2] f32>):
  "flow.zip"(%a, %b) {names = [@old, @other, #flow.link<@old>], types = {f = (f32) -> tuple<f32>}} : (tensor<2xf32>, !flow.row<[2] f32>) -> ()
}) {flow.kept = [1 : i8, i8, !flow.row<[3] i16>]} : () -> ()
