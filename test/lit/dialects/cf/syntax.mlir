// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pdl-opt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK-LABEL: func.func @branches(%arg0: i1, %arg1: i32) {
// CHECK-NEXT:    cf.assert %arg0, "must \22hold\22" {tag}
// CHECK-NEXT:    cf.cond_br %arg0 weights([9, 1]), ^bb1(%arg1 : i32), ^bb2
// CHECK-NEXT:  ^bb1(%0: i32):
// CHECK-NEXT:    cf.br ^bb2 {tag}
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.switch %arg1 : i32, [
// CHECK-NEXT:      default: ^bb1(%arg1 : i32),
// CHECK-NEXT:      4294967295: ^bb2,
// CHECK-NEXT:      7: ^bb3(%arg1, %arg0 : i32, i1)
// CHECK-NEXT:    ] {tag}
// CHECK-NEXT:  ^bb3(%1: i32, %2: i1):
// CHECK-NEXT:    cf.switch %2 : i1, [
// CHECK-NEXT:      default: ^bb2]
// CHECK-NEXT:  }
func.func @branches(%c: i1, %x: i32) {
  cf.assert %c, "must \"hold\"" {tag}
  cf.cond_br %c weights([9, 1]), ^a(%x : i32), ^b
^a(%y: i32):
  cf.br ^b {tag}
^b:
  cf.switch %x : i32, [default: ^a(%x : i32), -1: ^b, 7: ^c(%x, %c : i32, i1)] {tag}
^c(%z: i32, %d: i1):
  cf.switch %d : i1, [default: ^b]
}
