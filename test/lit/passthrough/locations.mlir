// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --mlir-print-debuginfo %s > %t
// RUN: FileCheck %s < %t
// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --mlir-print-debuginfo %t | FileCheck %s
// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL
// RUN: pdl-opt --allow-unregistered-dialect --split-input-file --strip-debuginfo --mlir-print-debuginfo %s | FileCheck %s --check-prefix=STRIP

// What only the locations of ops use is defined after them, and goes with them.
// CHECK:      module {
// CHECK:      #file = #x.file<"a.c">
// CHECK:      loc(fused<#x.scope<#file>>[
// STRIP-NOT:  x.file
#file = #x.file<"a.c">
"x.op"() : () -> () loc(fused<#x.scope<#file>>["a"])

// -----

// A location that kept text names is defined before.
// CHECK: [[HERE:#loc[0-9]*]] = loc("here")
// CHECK: #x.span<[[HERE]], loc([[HERE]])>} : () -> () loc([[HERE]])
// LOCAL: #x.span<loc("here"), loc("here")>
// STRIP: loc("here")
"x.op"() {a = #x.span<#here, loc(#here)>} : () -> () loc(#here)
#here = loc("here")

// -----

// So is one in the properties of an unknown op, or in the attributes of an argument.
// CHECK-DAG: [[P:#loc[0-9]*]] = loc("p")
// CHECK-DAG: [[Q:#loc[0-9]*]] = loc("q")
// CHECK:     {x.at = [[Q]]}
// CHECK:     <{at = [[P]]}>
func.func @f(%a: i8 {x.at = loc("q")}) {
  "x.op"() <{at = loc("p")}> : () -> () loc("p")
  return loc("q")
}

// -----

// An argument's unknown location stays unknown.
// CHECK: @f(%arg0: i8 loc(unknown))
// CHECK: ^bb1(%{{.*}}: i8 loc(unknown))
func.func @f(%a: i8 loc(unknown)) {
  return
^next(%b: i8 loc(#nowhere)):
  return
}
#nowhere = loc(unknown)
