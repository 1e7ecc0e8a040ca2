// A dialect of integer arithmetic, small enough to read at a glance.
#ifndef TOY_TD
#define TOY_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
}

class Toy_Op<string name> : Op<Toy_Dialect, name, [Pure, SameOperandsAndResultType]> {
  let results = (outs AnyInteger:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
}
class Toy_Unary<string name> : Toy_Op<name> {
  let arguments = (ins AnyInteger:$input);
}
class Toy_Binary<string name> : Toy_Op<name> {
  let arguments = (ins AnyInteger:$lhs, AnyInteger:$rhs);
}

def Toy_NegOp : Toy_Unary<"neg">;
def Toy_SquareOp : Toy_Unary<"square">;
def Toy_AddOp : Toy_Binary<"add">;
def Toy_SubOp : Toy_Binary<"sub">;
def Toy_MulOp : Toy_Binary<"mul">;

#endif // TOY_TD
