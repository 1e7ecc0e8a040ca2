// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/helpers.mlir --lint 2>&1 | FileCheck %s --check-prefix=LINT
// RUN: pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/helpers.mlir --explain=Wide 2>&1 | FileCheck %s --check-prefix=EXPLAIN
// RUN: not pdl-opt --allow-unregistered-dialect --patterns %s %S/Inputs/helpers.mlir -D FAULT 2>&1 | FileCheck %s --check-prefix=FAULT

include "Inputs/ops.td"

// LINT: reports.td:[[@LINE+1]]:5: warning: in pattern @Idle: an `either` in 't.root2' never swaps its operands
def Idle : Pat<(Root2 Tag<1>, (either $x, $y)), (Bin $y, $x)>;

// LINT: reports.td:[[@LINE+1]]:5: warning: in pattern @Late: `either` has chosen $x by the time of the check '8-bit signless integer', and does not try its other order
def Late : Pat<(Root2 Tag<2>, (either (A $x), (A $y))), (Bin $x, $y), [(I8 $x)]>;

// LINT: reports.td:[[@LINE+1]]:5: warning: in pattern @Twice: MLIR 22 miscompiles the repeated $all
def Twice : Pat<(Zip $all, $all), (List $all)>;

// LINT: reports.td:[[@LINE+1]]:5: warning: in pattern @Unlucky: MLIR 22 miscompiles or cannot compile $v1: its C++ has a 'v1' of its own
def Unlucky : Pat<(Root2 Tag<3>, (either (A $v1), $v2)), (Bin $v1, $v2)>;

def Source : NativeCodeCall<"::mlir::success(($0 = $_self->getOperand(0), true))">;
// EXPLAIN: helpers.mlir:3:6: remark: pattern @Wide does not match this 't.root'
// EXPLAIN: reports.td:[[@LINE+2]]:16: note: expected $x to satisfy '64-bit signless integer', but found result #0 of 'in.value'
def Wide : Pat<(Root Tag<1>,
               (Source I64:$x)), (A $x)>;

#ifdef FAULT
// FAULT: reports.td:[[@LINE+4]]:20: error: the native rewrite 'Rank' failed in pattern @Faulty: cannot cast the type i8 to VectorType
// FAULT: helpers.mlir:4:6: note: while rewriting this 't.root'
def Rank : NativeCodeCall<"$_builder.getI32IntegerAttr(::llvm::cast<::mlir::VectorType>($0.getType()).getRank())">;
def Faulty : Pat<(Root Tag<2>, $x), (Test $x,
                   (Rank $x))>;
#endif
