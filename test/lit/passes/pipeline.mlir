// RUN: pdl-opt %s --pass-pipeline='builtin.module(func.func(cse, canonicalize{top-down=false}))' --mlir-print-ir-before=cse \
// RUN:   --mlir-print-ir-after-all --mlir-print-ir-after-change -o /dev/null 2>&1 | FileCheck %s --check-prefix=DUMP --implicit-check-not=Dump
// DUMP:      // -----// IR Dump Before CSE (cse) //----- //
// DUMP-NEXT: func.func @f
// DUMP:      // -----// IR Dump After Canonicalizer (canonicalize) //----- //
// DUMP-NEXT: func.func @f
// DUMP-NEXT:   return %arg0
// DUMP:      // -----// IR Dump Before CSE (cse) //----- //
// DUMP-NEXT: func.func private @g

// RUN: not pdl-opt %s --pass-pipeline='builtin.module(func.func(symbol-dce))' --mlir-print-ir-after-failure 2>&1 | FileCheck %s --check-prefix=FAIL
// FAIL-DAG: IR Dump After SymbolDCE Failed (symbol-dce)
// FAIL-DAG: error: 'func.func' op was scheduled to run under SymbolDCE, but does not define a symbol table

// RUN: pdl-opt %s --print-op-stats --symbol-dce --print-op-stats=json -o /dev/null 2>&1 | FileCheck %s --check-prefix=COUNT --strict-whitespace --match-full-lines
//      COUNT:    arith.addi     , 1
// COUNT-NEXT:    arith.constant , 1
// COUNT-NEXT:  builtin.module   , 1
// COUNT-NEXT:     func.func     , 2
//      COUNT:  "func.func" : 1,

// RUN: pdl-opt %s --strip-debuginfo --mlir-print-debuginfo | FileCheck %s --check-prefix=STRIP --implicit-check-not=pipeline.mlir
// STRIP: %arg0: i32 loc(unknown)

// RUN: pdl-opt %s --pass-pipeline='builtin.module(any(cse),symbol-dce)' --mlir-timing -o /dev/null 2>&1 | FileCheck %s --check-prefix=TIME
// TIME: Execution time report
// TIME: 'any' Pipeline
// TIME-NEXT: CSE
// TIME: SymbolDCE
// TIME: (100.0%) Total

func.func @f(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %a, %zero : i32
  return %0 : i32
}
func.func private @g()
