// Without its helpers, a rule is an error that names them all.
// RUN: not pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/helpers.mlir 2>&1 | FileCheck %s --check-prefixes=MISSING -DKIND=error

// Or it is left out, and the other rules apply.
// RUN: pdl-opt --allow-unregistered-dialect --patterns %s --skip-unsupported %S/Inputs/helpers.mlir -o %t.mlir 2>&1 | FileCheck %s --check-prefix=MISSING -DKIND=warning
// RUN: FileCheck %s --check-prefix=SKIPPED < %t.mlir

// Only the bytecode needs them.
// RUN: pdl-opt --patterns %s --emit=pdl | FileCheck %s --check-prefix=PDL
// RUN: pdl-opt --patterns %s --emit=pdl-interp -o %t.interp
// RUN: not pdl-opt --patterns %s --emit=disassembly
// RUN: pdl-opt --patterns %s --emit=natives -o %t.star
// RUN: pdl-opt --patterns %s --natives %t.star --emit=disassembly -o %t.bytecode

// RUN: pdl-opt --allow-unregistered-dialect --patterns %s --natives %S/Inputs/helpers.star %S/Inputs/helpers.mlir | FileCheck %s

include "Inputs/ops.td"

def Widen : TOp<"widen", (ins AnyType:$in), (outs AnyType:$out), [DeclareOpInterfaceMethods<InferTypeOpInterface>]>;
def IsByte : If<"util::isByte($0.getType())">;
def Source : NativeCodeCall<"::mlir::success(getSource($_self, &$0))">;
def Answer : NativeCodeCall<"$_builder.getI32IntegerAttr(0)">; // the script has a function of this name

// MISSING: helpers.td:[[@LINE+1]]:5: [[KIND]]: {{.*}}the C++ of Needy: unknown helper 'getSource', unknown helper 'util::isByte', unknown helper 'Widen_inferReturnTypes'
def Needy : Pat<(Root Tag<1>, (Source $x)), (A (Widen $x)), [(IsByte $x)]>;
// MISSING-NOT: [[KIND]]:
def Plain : Pat<(Root Tag<2>, $x), (Test $x, (Answer))>;

// SKIPPED: "t.root"
// SKIPPED: "t.test"(%0) <{against = 0 : i32}>

// PDL: pdl.pattern @Needy : benefit(1)
// PDL: apply_native_constraint "IsByte"
// PDL: pdl.pattern @Plain : benefit(1)

// CHECK:      %[[WIDE:.*]] = "t.widen"(%0) : (i8) -> i16
// CHECK-NEXT: "t.a"(%[[WIDE]]) : (i16) -> f32
// CHECK-NEXT: "t.test"(%0) <{against = 42 : i32}>
