// Each faulty rule has an error: first those of TableGen, then those of DRR.
// RUN: not pdl-opt --patterns %s --emit=pdl 2>&1 | FileCheck %s --implicit-check-not=error:

include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"

// CHECK: :[[@LINE+1]]:12: error: Variable not defined: 'Arith_MinSOp'
def : Pat<(Arith_MinSOp $x, $x), (replaceWithValue $x)>;

def Sound : Pat<(Arith_MaxSIOp $x, $x), (replaceWithValue $x)>;

// CHECK: :[[@LINE+1]]:5: error: referencing unbound symbol 'y'
def First : Pat<(Arith_MinUIOp $x, $x), (replaceWithValue $y)>;

// CHECK: :[[@LINE+1]]:5: error: op 'arith.maxui' argument number mismatch
def Second : Pat<(Arith_MaxUIOp $x), (replaceWithValue $x)>;
