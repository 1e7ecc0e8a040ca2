include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"

def Mix : Pat<(Arith_OrIOp (Arith_AndIOp $x, $y), (Arith_SubIOp $x, $z, $flags)), (replaceWithValue $y)>;
