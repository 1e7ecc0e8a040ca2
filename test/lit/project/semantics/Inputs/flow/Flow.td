include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/MemOpInterfaces.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"
include "mlir/Interfaces/SubsetOpInterface.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def Flow_Dialect : Dialect {
  let name = "flow";
  let cppNamespace = "::flow";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}
class Flow_Op<string mnemonic, list<Trait> traits = []> : Op<Flow_Dialect, mnemonic, traits>;

def Flow_Row : TypeDef<Flow_Dialect, "Row", [DeclareTypeInterfaceMethods<ShapedTypeInterface>]> {
  let mnemonic = "row";
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes, "::mlir::Type":$element);
  let assemblyFormat = "`<` `[` $sizes `]` $element `>`";
}
def Flow_Grid : TypeDef<Flow_Dialect, "Grid", [], "::flow::Counted"> {
  let mnemonic = "grid";
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes);
  let assemblyFormat = "`<` $sizes `>`";
  let genStorageClass = 0;
}
def Flow_Square : AttrDef<Flow_Dialect, "Square", [DeclareAttrInterfaceMethods<MemRefLayoutAttrInterface>]> { let mnemonic = "square"; }
def Flow_Zero : AttrDef<Flow_Dialect, "Zero", [TypedAttrInterface]> {
  let mnemonic = "zero";
  let extraClassDeclaration = [{ ::mlir::Type getType() const { return ::mlir::IndexType::get(getContext()); } }];
}
def Flow_Link : AttrDef<Flow_Dialect, "Link", [DeclareAttrInterfaceMethods<SymbolUserAttrInterface>]> {
  let mnemonic = "link";
  let parameters = (ins "::mlir::FlatSymbolRefAttr":$to);
  let assemblyFormat = "`<` $to `>`";
}

def Flow_YieldOp : Flow_Op<"yield", [ReturnLike, Terminator]> { let arguments = (ins Variadic<AnyType>:$values); }
def Flow_AgainOp : Flow_Op<"again", [Terminator, DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface>]> {
  let arguments = (ins I1:$condition, Variadic<AnyType>:$values);
}
def Flow_ScopeOp : Flow_Op<"scope", [DeclareOpInterfaceMethods<RegionBranchOpInterface, ["getEntrySuccessorOperands", "areTypesCompatible"]>]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region AnyRegion:$body);
}
def Flow_LoopOp : Flow_Op<"loop", [DeclareOpInterfaceMethods<LoopLikeOpInterface,
    ["getInitsMutable", "getRegionIterArgs", "getYieldedValuesMutable", "getLoopResults"]>]> {
  let arguments = (ins Index:$count, Variadic<AnyType>:$starts);
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region SizedRegion<1>:$body);
}
def Flow_JumpOp : Flow_Op<"jump", [Terminator, DeclareOpInterfaceMethods<BranchOpInterface>, WeightedBranchOpInterface]> {
  let arguments = (ins Variadic<AnyType>:$values, OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$target);
}
def Flow_PickOp : Flow_Op<"pick", [NoTerminator, WeightedRegionBranchOpInterface]> {
  let arguments = (ins OptionalAttr<DenseI32ArrayAttr>:$region_weights);
  let regions = (region AnyRegion:$first, AnyRegion:$second);
}
def Flow_ProcOp : Flow_Op<"proc", [DeclareOpInterfaceMethods<CallableOpInterface>,
    DeclareOpInterfaceMethods<FunctionOpInterface, ["verifyType"]>, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = [{ bool isDeclaration() { return isExternal(); } }];
}
def Flow_NamedOp : Flow_Op<"named", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let results = (outs Optional<AnyType>:$result);
}
def Flow_FillOp : Flow_Op<"fill", [DeclareOpInterfaceMethods<DestinationStyleOpInterface>]> {
  let arguments = (ins AnyType:$into, AnyType:$value);
  let results = (outs Variadic<AnyType>:$outputs);
}
def Flow_CutOp : Flow_Op<"cut", [AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface]> {
  let arguments = (ins Variadic<Index>:$offsets, Variadic<Index>:$sizes, Variadic<Index>:$strides,
                       DenseI64ArrayAttr:$static_offsets, DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
  let extraClassDeclaration = [{
    std::array<unsigned, 3> getArrayAttrMaxRanks() { return {1, 1, 1}; }
    static unsigned getOffsetSizeAndStrideStartOperandIndex() { return 0; }
  }];
}
def Flow_DimOp : Flow_Op<"dim", [ShapedDimOpInterface]> {
  let arguments = (ins AnyShaped:$shaped_value, AnyAttr:$dimension);
  let results = (outs Variadic<AnyType>:$sizes);
}
def Flow_GatherOp : Flow_Op<"gather", [NoTerminator, InParallelOpInterface]> {
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = [{
    ::mlir::OpResult getParentResult(int64_t) { return {}; }
    ::llvm::iterator_range<::mlir::Block::iterator> getYieldingOps() { return getBody().front(); }
  }];
}
def Flow_PartOp : Flow_Op<"part", [SubsetOpInterface]>;
def Flow_MoveOp : Flow_Op<"move", [MemorySpaceCastOpInterface]> {
  let arguments = (ins AnyType:$from);
  let results = (outs AnyType:$to);
  let extraClassDeclaration = [{
    using Pointer = ::mlir::TypedValue<::mlir::PtrLikeTypeInterface>;
    Pointer getSourcePtr() { return ::llvm::dyn_cast<Pointer>(getFrom()); }
    Pointer getTargetPtr() { return ::llvm::dyn_cast<Pointer>(getTo()); }
    bool isSourcePromotable() { return false; }
    bool isValidMemorySpaceCast(::mlir::PtrLikeTypeInterface, ::mlir::PtrLikeTypeInterface) { return false; }
    ::mlir::MemorySpaceCastOpInterface cloneMemorySpaceCastOp(::mlir::OpBuilder &, ::mlir::PtrLikeTypeInterface, Pointer) { return {}; }
  }];
}
def Flow_SpreadOp : Flow_Op<"spread", [NoTerminator, HasParallelRegion]> { let regions = (region VariadicRegion<AnyRegion>:$bodies); }
def Flow_PairOp : Flow_Op<"pair", [SameOperandsShape, SameOperandsElementType]> { let arguments = (ins AnyShaped:$a, ShapedContainerType<[F32, F64], IsShapedTypePred, "shaped">:$b); }
def Flow_ZipOp : Flow_Op<"zip", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<AnyType>:$a, Variadic<AnyType>:$b);
  let hasVerifier = 1;
}
def Flow_WidenOp : Flow_Op<"widen", [NoTerminator]> {
  let regions = (region AnyRegion:$body);
  let hasCanonicalizeMethod = 1;
}
def Flow_SpellOp : Flow_Op<"spell", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins F64Attr:$number, TypeAttr:$of);
  let results = (outs AnyType:$result);
  let hasVerifier = 1;
}
