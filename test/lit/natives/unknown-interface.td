// RUN: echo '%0 = "a.b"() : () -> !other.thing  %1 = "t.copy"(%0) : (!other.thing) -> !other.thing  "a.c"(%1) : (!other.thing) -> ()' > %t.mlir
// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %t.mlir | FileCheck %s

// The op verifies, since the type may have the interface, but the rule does not count on it.
// CHECK: "t.copy"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"

def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def Sized : TypeInterface<"Sized"> { let cppNamespace = "::t"; }
def Immutable : TypeInterface<"Immutable"> { let cppNamespace = "::t"; }
def Copy : Op<T, "copy"> {
  let arguments = (ins Sized:$in);
  let results = (outs Sized:$out);
}

def : Pat<(Copy Immutable:$x), (replaceWithValue $x)>;
