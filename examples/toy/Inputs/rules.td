// The rules in DRR.
include "mlir/IR/PatternBase.td"
include "toy.td"

def DoubleNeg : Pat<(Toy_NegOp (Toy_NegOp $x)), (replaceWithValue $x)>;

def AddNeg : Pat<(Toy_AddOp $x, (Toy_NegOp $y)), (Toy_SubOp $x, $y)>;

def Square : Pat<(Toy_MulOp $x, $x), (Toy_SquareOp $x)>;
