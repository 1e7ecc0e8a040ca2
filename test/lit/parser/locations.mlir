// RUN: pdl-opt %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// The alias of a trailing location may be defined after its use.
// CHECK:      func.func @f(%arg0: i32 loc("argument"), %arg1: i32 loc("{{.*}}locations.mlir":[[#@LINE+4]]:33)) {
// CHECK-NEXT:   return loc(callsite("argument" at "f.c":1:2))
// CHECK-NEXT: } loc("{{.*}}locations.mlir":[[#@LINE+2]]:1)

func.func @f(%a: i32 loc(#arg), %b: i32) {
  return loc(#call)
}
#arg = loc("argument")
#call = loc(callsite(#arg at "f.c":1:2))
