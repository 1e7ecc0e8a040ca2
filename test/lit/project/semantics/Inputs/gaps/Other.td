include "mlir/IR/OpBase.td"

def Other_Dialect : Dialect { let name = "other"; let cppNamespace = "::other"; }
def Other_OuterOp : Op<Other_Dialect, "outer", [NoTerminator]> { let regions = (region AnyRegion:$body); }
