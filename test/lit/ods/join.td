// RUN: echo 'func.func @f(%%x: i32) -> i32 { %%0 = arith.addi %%x, %%x : i32 %%1 = arith.twice %%0 : i32 return %%1 : i32 }' > %t.mlir
// RUN: pdl-opt --dialect %s -D TWICE %t.mlir | FileCheck %s
// RUN: not pdl-opt --dialect %s %t.mlir 2>&1 | FileCheck %s --check-prefix=WITHOUT
// RUN: pdl-opt tblgen --dump-json %s | FileCheck %s --check-prefix=JSON
// RUN: not pdl-opt --dialect %t.td %t.mlir 2>&1 | FileCheck %s --check-prefix=ABSENT

// CHECK: arith.addi %arg0, %arg0 : i32
// CHECK: arith.twice %0 : i32
// WITHOUT: custom op 'arith.twice' is unknown
// JSON: "Arith_AddIOp"
// ABSENT: error: cannot open dialect file

include "mlir/Dialect/Arith/IR/ArithOps.td"

#ifdef TWICE
def Arith_TwiceOp : Arith_Op<"twice", [SameOperandsAndResultType]> {
  let arguments = (ins SignlessIntegerLike);
  let results = (outs SignlessIntegerLike:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
}
#endif
