include "mlir/IR/OpBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"

def Yard_Dialect : Dialect {
  let name = "yard";
  let cppNamespace = "::yard";
}

def Paired : OpInterface<"Paired"> {
  let cppNamespace = "::yard";
  let verify = [{
    if ($_op->getNumOperands() % 2) return $_op->emitOpError("has an odd operand");
    return ::mlir::success();
  }];
}

def Yard_PaintOp : Op<Yard_Dialect, "paint", [DestinationStyleOpInterface]> {
  let arguments = (ins AnyType:$fence);
  let results = (outs Variadic<AnyType>:$painted);
  let extraClassDeclaration = [{ ::mlir::MutableOperandRange getDpsInitsMutable() { return getFenceMutable(); } }];
}

// Its inits are known only to a .cpp file.
def Yard_StainOp : Op<Yard_Dialect, "stain", [DeclareOpInterfaceMethods<DestinationStyleOpInterface>]> {
  let arguments = (ins AnyType:$fence);
  let results = (outs Variadic<AnyType>:$stained);
}

def Yard_MeasureOp : Op<Yard_Dialect, "measure", [ShapedDimOpInterface]> {
  let results = (outs AnyType:$size);
}

def Yard_JoinOp : Op<Yard_Dialect, "join", [Paired]> {
  let arguments = (ins Variadic<AnyType>:$boards);
}
