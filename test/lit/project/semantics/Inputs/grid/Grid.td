include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Grid_Dialect : Dialect {
  let name = "grid";
  let cppNamespace = "::grid";
  let useDefaultTypePrinterParser = 1;
  let hasConstantMaterializer = 1;
  let hasOperationAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
}
class Grid_Op<string mnemonic, list<Trait> traits = []> : Op<Grid_Dialect, mnemonic, traits>;

def Sized : TypeInterface<"Sized"> {
  let cppNamespace = "::grid";
  let methods = [
    InterfaceMethod<"", "unsigned", "getBits">,
    InterfaceMethod<"", "unsigned", "getBytes", (ins), "", "return ::llvm::cast<Sized>($_type).getBits() / 8;">,
  ];
}
def Grid_Cell : TypeDef<Grid_Dialect, "Cell", [DeclareTypeInterfaceMethods<Sized>]> { let mnemonic = "cell"; }
def Grid_Edge : TypeDef<Grid_Dialect, "Edge"> { let mnemonic = "edge"; }

def Costed : OpInterface<"Costed"> {
  let cppNamespace = "::grid";
  let methods = [InterfaceMethod<"", "int", "getCost", (ins), "", "return $_op->getNumOperands();">];
  let verify = [{
    if (int cost = ::llvm::cast<Costed>($_op).getCost(); cost > 2) return $_op->emitOpError("costs ") << cost;
    return ::mlir::success();
  }];
}
def Square : NativeOpTrait<"Square"> { let cppNamespace = "::grid"; }
def Even : Type<CPred<"::grid::isEven($_self)">, "an even integer">;

def Grid_ConstOp : Grid_Op<"const", [ConstantLike, Pure]> {
  let arguments = (ins I32Attr:$value);
  let results = (outs I32);
  let hasFolder = 1;
}
def Grid_DivOp : Grid_Op<"div", [Pure]> {
  let arguments = (ins I32:$lhs, I32:$rhs);
  let results = (outs I32);
  let hasFolder = 1;
}
def Grid_SwapOp : Grid_Op<"swap", [Pure]> {
  let arguments = (ins I32:$a, I32:$b);
  let results = (outs I32, I32);
  let hasFolder = 1;
}
def Transparent : NativeOpTrait<"Transparent"> { let cppNamespace = "::grid"; }
def Swapping : NativeOpTrait<"Swapping"> { let cppNamespace = "::grid"; }
def Grid_CrossOp : Grid_Op<"cross", [Swapping]> {
  let arguments = (ins I32:$a, I32:$b);
  let results = (outs I32:$first, I32:$second);
}
def Grid_ViewOp : Grid_Op<"view", [Transparent]> {
  let arguments = (ins I32:$input);
  let results = (outs I32);
}
def Grid_TileOp : Grid_Op<"tile", [Square, SameOperandsShape, InferTensorTypeAdaptor]> {
  let arguments = (ins Variadic<AnyRankedTensor>:$inputs, DefaultValuedAttr<I64Attr, "2">:$times);
  let results = (outs AnyTensor);
  let hasVerifier = 1;
}
def Grid_SumOp : Grid_Op<"sum", [Costed]> { let arguments = (ins Variadic<Even>); }
def Grid_SortOp : Grid_Op<"sort", [DeclareOpInterfaceMethods<Costed, ["getCost"]>]> { let arguments = (ins Sized:$input); }
def Grid_CastOp : Grid_Op<"cast", [DeclareOpInterfaceMethods<CastOpInterface>]> {
  let arguments = (ins AnyType);
  let results = (outs AnyType);
}
def Grid_TouchOp : Grid_Op<"touch", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> { let arguments = (ins UnitAttr:$writes); }
def Grid_NewOp : Grid_Op<"new", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> { let results = (outs I32); }
def Grid_PadOp : Grid_Op<"pad", [Pure]> {
  let arguments = (ins I32:$input, I32Attr:$width);
  let results = (outs I32);
  let hasFolder = 1;
}
def Grid_UseOp : Grid_Op<"use", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> { let arguments = (ins FlatSymbolRefAttr:$callee); }
def Grid_LoopOp : Grid_Op<"loop", [SingleBlock, NoTerminator]> {
  let regions = (region SizedRegion<1>);
  let hasRegionVerifier = 1;
}
def Grid_BrokenOp : Grid_Op<"broken"> { let hasVerifier = 1; }
