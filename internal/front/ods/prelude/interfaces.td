// MLIR's interfaces, and the traits that come with them.

//--- mlir/Interfaces/SideEffectInterfaceBase.td
include "mlir/IR/OpBase.td"

class Resource<string resourceName> { string name = resourceName; }
class IntrinsicResource<string resourceName> : Resource<"::mlir::SideEffects::" # resourceName>;
foreach r = ["DefaultResource", "AutomaticAllocationScopeResource"] in def "" # r : IntrinsicResource<r>;
class EffectRange<bits<1> val> { bits<1> Value = val; }
def PartialEffect : EffectRange<0>;
def FullEffect : EffectRange<1>;

class EffectOpInterfaceBase<string name, string baseEffect> : OpInterface<name> { string baseEffectName = baseEffect; }
class SideEffect<EffectOpInterfaceBase interface, string effectName, Resource resourceReference, int effectStage, EffectRange range>
    : OpVariableDecorator {
  string effect = effectName; string resource = resourceReference.name; int stage = effectStage; bit effectOnFullRegion = range.Value;
  string baseEffectName = interface.baseEffectName; string interfaceTrait = interface.trait; string cppNamespace = interface.cppNamespace;
}
class SideEffectsTraitBase<EffectOpInterfaceBase parentInterface, list<SideEffect> staticEffects> : OpInterfaceTrait<parentInterface.cppInterfaceName> {
  list<SideEffect> effects = staticEffects; string baseEffectName = parentInterface.baseEffectName;
  let cppNamespace = parentInterface.cppNamespace;
}

//--- mlir/Interfaces/SideEffectInterfaces.td
include "mlir/Interfaces/SideEffectInterfaceBase.td"

def MemoryEffectsOpInterface : EffectOpInterfaceBase<"MemoryEffectOpInterface", "::mlir::MemoryEffects::Effect"> {
  let cppNamespace = "::mlir";
  let methods = [_Method<"void", "getEffects", ["SmallVectorImpl<MemoryEffects::EffectInstance> &"]>];
}
class MemoryEffect<string effectName, Resource resource, int stage, EffectRange range> : SideEffect<MemoryEffectsOpInterface, effectName, resource, stage, range>;
class MemoryEffects<list<MemoryEffect> effects = []> : SideEffectsTraitBase<MemoryEffectsOpInterface, effects>;
class MemAlloc<Resource resource, int stage = 0, EffectRange range = PartialEffect> : MemoryEffect<"::mlir::MemoryEffects::Allocate", resource, stage, range>;
class MemFree<Resource resource, int stage = 0, EffectRange range = PartialEffect> : MemoryEffect<"::mlir::MemoryEffects::Free", resource, stage, range>;
class MemRead<Resource resource, int stage = 0, EffectRange range = PartialEffect> : MemoryEffect<"::mlir::MemoryEffects::Read", resource, stage, range>;
class MemWrite<Resource resource, int stage = 0, EffectRange range = PartialEffect> : MemoryEffect<"::mlir::MemoryEffects::Write", resource, stage, range>;
class MemAllocAt<int stage, EffectRange range = PartialEffect> : MemAlloc<DefaultResource, stage, range>;
class MemFreeAt<int stage, EffectRange range = PartialEffect> : MemFree<DefaultResource, stage, range>;
class MemReadAt<int stage, EffectRange range = PartialEffect> : MemRead<DefaultResource, stage, range>;
class MemWriteAt<int stage, EffectRange range = PartialEffect> : MemWrite<DefaultResource, stage, range>;
def MemAlloc : MemAlloc<DefaultResource>;
def MemFree : MemFree<DefaultResource>;
def MemRead : MemRead<DefaultResource>;
def MemWrite : MemWrite<DefaultResource>;
def NoMemoryEffect : MemoryEffects<[]>;
def RecursiveMemoryEffects : NativeOpTrait<"HasRecursiveMemoryEffects">;

def ConditionallySpeculatable : _OpInterface { let methods = [_Method<"Speculation::Speculatability", "getSpeculatability">]; }
foreach t = ["AlwaysSpeculatable", "RecursivelySpeculatable"] in {
  def t # ImplTrait : NativeOpTrait<t # "ImplTrait">;
  def "" # t : TraitList<[ConditionallySpeculatable, !cast<Trait>(t # "ImplTrait")]>;
}
def Pure : TraitList<[AlwaysSpeculatable, NoMemoryEffect]>;

//--- mlir/Interfaces/InferTypeOpInterface.td
include "mlir/IR/OpBase.td"

def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;
class _Inference<string name, string operands, string result, bit isOptional> : _StaticMethod<"LogicalResult", name, [
  "MLIRContext *", "std::optional<Location>", operands, "DictionaryAttr", "OpaqueProperties", "RegionRange", "SmallVectorImpl<" # result # "> &"], isOptional>;
def InferTypeOpInterface : _OpInterface {
  let methods = [_Inference<"inferReturnTypes", "ValueRange", "Type", 0>, _Inference<"refineReturnTypes", "ValueRange", "Type", 1>,
    _StaticMethod<"bool", "isCompatibleReturnTypes", ["TypeRange", "TypeRange"], 1>];
}
def InferShapedTypeOpInterface : _OpInterface {
  let methods = [_Inference<"inferReturnTypeComponents", "ValueShapeRange", "ShapedTypeComponents", 1>,
    _Method<"LogicalResult", "reifyReturnTypeShapes", ["OpBuilder &", "ValueRange", "SmallVectorImpl<Value> &"], 1>];
}
def ReifyRankedShapedTypeOpInterface : _OpInterface;

class _Inferring<string operands, string element> : StrFunc<"(MLIRContext *context, std::optional<Location> loc, " # operands #
  " operands, DictionaryAttr attributes, OpaqueProperties properties, RegionRange regions, SmallVectorImpl<" # element # "> &results)">;
// An inference that is written for an adaptor.
class _Adapted<string name, string method, string operands, string result, code more = ""> : NativeOpTrait<name, [],
  "static LogicalResult " # method # "(MLIRContext *, std::optional<Location>, Adaptor, SmallVectorImpl<" # result # "> &);" # more,
  "LogicalResult $cppClass::" # method # _Inferring<operands, result>.result # " { return " # method #
      "(context, loc, Adaptor(operands, attributes, properties, regions), results); }">;
def _InfersTensors : NativeOpTrait<"InferTensorType", [], "",
  "LogicalResult $cppClass::inferReturnTypes" # _Inferring<"ValueRange", "Type">.result #
      " { return ::pdl::inferTensors<$cppClass>(context, loc, operands, attributes, properties, regions, results); }">;
class InferTypeOpAdaptorBase<code additionalDecls = ""> : TraitList<[
  DeclareOpInterfaceMethods<InferTypeOpInterface>, _Adapted<"InferTypeOpAdaptor", "inferReturnTypes", "ValueRange", "Type", additionalDecls>]>;
class InferShapedTypeOpAdaptorBase<list<string> overridenMethods = []> : TraitList<[
  DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>,
  _Adapted<"InferShapedTypeOpAdaptor", "inferReturnTypeComponents", "ValueShapeRange", "ShapedTypeComponents">]>;
def InferTypeOpAdaptor : InferTypeOpAdaptorBase;
def InferTypeOpAdaptorWithIsCompatible : InferTypeOpAdaptorBase<"static bool isCompatibleReturnTypes(TypeRange, TypeRange);">;
class InferTensorTypeBase<list<string> overridenMethods = []> : TraitList<[
  DeclareOpInterfaceMethods<InferTypeOpInterface>, DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>, _InfersTensors]>;
class InferTensorTypeAdaptorBase<list<string> overridenMethods = []> : TraitList<[
  DeclareOpInterfaceMethods<InferTypeOpInterface>, InferShapedTypeOpAdaptorBase<overridenMethods>, _InfersTensors]>;
foreach suffix = ["", "WithReify"] in {
  defvar methods = !if(!empty(suffix), ["inferReturnTypeComponents"], ["inferReturnTypeComponents", "reifyReturnTypeShapes"]);
  def "InferShapedTypeOpAdaptor" # suffix : InferShapedTypeOpAdaptorBase<methods>;
  def "InferTensorType" # suffix : InferTensorTypeBase<methods>;
  def "InferTensorTypeAdaptor" # suffix : InferTensorTypeAdaptorBase<methods>;
}

//--- mlir/IR/SymbolInterfaces.td
include "mlir/IR/OpBase.td"
def SymbolUserOpInterface : _OpInterface { let methods = [_Method<"LogicalResult", "verifySymbolUses", ["SymbolTableCollection &"]>]; }
def SymbolUserAttrInterface : _AttrInterface {
  let methods = [_Method<"LogicalResult", "verifySymbolUses", ["Operation *", "SymbolTableCollection &"]>];
}
def Symbol : _OpInterface<"SymbolOpInterface"> {
  let methods = [_Method<"bool", "isDeclaration", [], 1>];
}
def SymbolTable : NativeOpTrait<"SymbolTable">;

//--- mlir/IR/OpAsmInterface.td
include "mlir/IR/OpBase.td"
def OpAsmOpInterface : _OpInterface {
  let methods = [_Method<"void", "getAsmResultNames", ["OpAsmSetValueNameFn"], 1>, _Method<"void", "getAsmBlockArgumentNames", ["Region &", "OpAsmSetValueNameFn"], 1>,
    _Method<"void", "getAsmBlockNames", ["OpAsmSetBlockNameFn"], 1>, _StaticMethod<"StringRef", "getDefaultDialect", [], 1>];
}
def OpAsmTypeInterface : _TypeInterface;
def OpAsmAttrInterface : _AttrInterface;
class ResourceHandleParameter<string handleType, string desc = ""> : AttrOrTypeParameter<handleType, desc>;

//--- mlir/IR/RegionKindInterface.td
include "mlir/IR/OpBase.td"
def RegionKindInterface : _OpInterface { let methods = [_StaticMethod<"RegionKind", "getRegionKind", ["unsigned"]>]; }
def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;
def GraphRegionNoTerminator : TraitList<[NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion]>;

//--- mlir/IR/TensorEncoding.td
include "mlir/IR/OpBase.td"
def VerifiableTensorEncoding : _AttrInterface {
  let methods = [_Method<"LogicalResult", "verifyEncoding", ["ArrayRef<int64_t>", "Type", "function_ref<InFlightDiagnostic()>"]>];
}

//--- mlir/IR/BuiltinTypeInterfaces.td
include "mlir/IR/OpBase.td"
def VectorElementTypeInterface : _TypeInterface;
def MemRefElementTypeInterface : _TypeInterface;
def PtrLikeTypeInterface : _TypeInterface;
def FloatTypeInterface : _TypeInterface<"FloatType", [VectorElementTypeInterface]>;
def ShapedTypeInterface : _TypeInterface<"ShapedType"> {
  let methods = [_Method<"Type", "getElementType">, _Method<"bool", "hasRank">, _Method<"ArrayRef<int64_t>", "getShape">,
    _Method<"ShapedType", "cloneWith", ["std::optional<ArrayRef<int64_t>>", "Type"]>];
}

//--- mlir/IR/BuiltinAttributeInterfaces.td
include "mlir/IR/OpBase.td"
def MemRefLayoutAttrInterface : _AttrInterface {
  let methods = [_Method<"AffineMap", "getAffineMap">, _Method<"LogicalResult", "verifyLayout", ["ArrayRef<int64_t>", "function_ref<InFlightDiagnostic()>"], 1>];
}
def TypedAttrInterface : _AttrInterface<"TypedAttr">;
def BlobAttrInterface : _AttrInterface<"BlobAttr">;
def ElementsAttrInterface : _AttrInterface<"ElementsAttr", [TypedAttrInterface]>;

//--- mlir/Interfaces/ControlFlowInterfaces.td
include "mlir/IR/OpBase.td"
def BranchOpInterface : _OpInterface {
  let methods = [_Method<"SuccessorOperands", "getSuccessorOperands", ["unsigned"]>, _Method<"Block *", "getSuccessorForOperands", ["ArrayRef<Attribute>"], 1>,
    _Method<"bool", "areTypesCompatible", ["Type", "Type"], 1>];
}
def RegionBranchOpInterface : _OpInterface {
  let methods = [_Method<"void", "getSuccessorRegions", ["RegionBranchPoint", "SmallVectorImpl<RegionSuccessor> &"]>,
    _Method<"OperandRange", "getEntrySuccessorOperands", ["RegionSuccessor"], 1>, _Method<"bool", "areTypesCompatible", ["Type", "Type"], 1>,
    _Method<"void", "getEntrySuccessorRegions", ["ArrayRef<Attribute>", "SmallVectorImpl<RegionSuccessor> &"], 1>,
    _Method<"void", "getRegionInvocationBounds", ["ArrayRef<Attribute>", "SmallVectorImpl<InvocationBounds> &"], 1>];
}
def RegionBranchTerminatorOpInterface : _OpInterface {
  let methods = [_Method<"MutableOperandRange", "getMutableSuccessorOperands", ["RegionSuccessor"]>];
}
def SelectLikeOpInterface : _OpInterface;
def WeightedBranchOpInterface : _OpInterface {
  let methods = [_Method<"ArrayRef<int32_t>", "getWeights", [], 1>];
}
def WeightedRegionBranchOpInterface : _OpInterface {
  let methods = [_Method<"ArrayRef<int32_t>", "getWeights", [], 1>];
}
def ReturnLike : TraitList<[RegionBranchTerminatorOpInterface, NativeOpTrait<"ReturnLike">]>;

//--- mlir/Interfaces/CallInterfaces.td
include "mlir/IR/OpBase.td"
def ArgAndResultAttrsOpInterface : _OpInterface;
def CallOpInterface : _OpInterface<bases = [ArgAndResultAttrsOpInterface]> {
  let methods = [_Method<"CallInterfaceCallable", "getCallableForCallee">, _Method<"void", "setCalleeFromCallable", ["CallInterfaceCallable"]>,
    _Method<"OperandRange", "getArgOperands">, _Method<"MutableOperandRange", "getArgOperandsMutable">];
}
def CallableOpInterface : _OpInterface<bases = [ArgAndResultAttrsOpInterface]> {
  let methods = [_Method<"Region *", "getCallableRegion">, _Method<"ArrayRef<Type>", "getArgumentTypes">, _Method<"ArrayRef<Type>", "getResultTypes">];
}

//--- mlir/Interfaces/FunctionInterfaces.td
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
def FunctionOpInterface : _OpInterface<bases = [Symbol, CallableOpInterface]> {
  let methods = [_Method<"LogicalResult", "verifyType", [], 1>, _Method<"LogicalResult", "verifyBody", [], 1>,
    _Method<"Type", "cloneTypeWith", ["TypeRange", "TypeRange"], 1>];
}

//--- mlir/Interfaces/DataLayoutInterfaces.td
include "mlir/IR/OpBase.td"
def DataLayoutOpInterface : _OpInterface;
def DataLayoutTypeInterface : _TypeInterface;
def DataLayoutEntryInterface : _AttrInterface;
def DLTIQueryInterface : _AttrInterface;
def DataLayoutSpecInterface : _AttrInterface<bases = [DLTIQueryInterface]>;
def TargetDeviceSpecInterface : _AttrInterface<bases = [DLTIQueryInterface]>;
def TargetSystemSpecInterface : _AttrInterface<bases = [DLTIQueryInterface]>;

//--- mlir/Interfaces/LoopLikeInterface.td
include "mlir/IR/OpBase.td"
def LoopLikeOpInterface : _OpInterface {
  let methods = [_Method<"SmallVector<Region *>", "getLoopRegions">, _Method<"MutableArrayRef<OpOperand>", "getInitsMutable", [], 1>,
    _Method<"Block::BlockArgListType", "getRegionIterArgs", [], 1>, _Method<"std::optional<ResultRange>", "getLoopResults", [], 1>,
    _Method<"std::optional<MutableArrayRef<OpOperand>>", "getYieldedValuesMutable", [], 1>,
    _Method<"std::optional<SmallVector<Value>>", "getLoopInductionVars", [], 1>, _Method<"bool", "isDefinedOutsideOfLoop", ["Value"], 1>,
    _Method<"void", "moveOutOfLoop", ["Operation *"], 1>, _Method<"std::optional<SmallVector<OpFoldResult>>", "getLoopSteps", [], 1>,
    _Method<"std::optional<SmallVector<OpFoldResult>>", "getLoopLowerBounds", [], 1>,
    _Method<"std::optional<SmallVector<OpFoldResult>>", "getLoopUpperBounds", [], 1>];
}
def HasParallelRegion : NativeOpTrait<"HasParallelRegion">;

//--- mlir/Interfaces/ViewLikeInterface.td
include "mlir/IR/OpBase.td"
def ViewLikeOpInterface : _OpInterface;
def OffsetSizeAndStrideOpInterface : _OpInterface {
  let methods = [_Method<"std::array<unsigned, 3>", "getArrayAttrMaxRanks">];
}
def DistinctObjectsTrait : NativeOpTrait<"DistinctObjectsTrait">;

//--- mlir/Interfaces/AlignmentAttrInterface.td
include "mlir/IR/OpBase.td"
def AlignmentAttrOpInterface : _OpInterface;

//--- mlir/Interfaces/CastInterfaces.td
include "mlir/IR/OpBase.td"
def CastOpInterface : _OpInterface { let methods = [_StaticMethod<"bool", "areCastCompatible", ["TypeRange", "TypeRange"]>]; }

//--- mlir/Interfaces/DerivedAttributeOpInterface.td
include "mlir/IR/OpBase.td"
def DerivedAttributeOpInterface : _OpInterface;

//--- mlir/Interfaces/DestinationStyleOpInterface.td
include "mlir/IR/OpBase.td"
def DestinationStyleOpInterface : _OpInterface {
  let methods = [_Method<"MutableOperandRange", "getDpsInitsMutable">];
}

//--- mlir/Interfaces/IndexingMapOpInterface.td
include "mlir/IR/OpBase.td"
def IndexingMapOpInterface : _OpInterface;

//--- mlir/Interfaces/InferIntRangeInterface.td
include "mlir/IR/OpBase.td"
def InferIntRangeInterface : _OpInterface;

//--- mlir/Interfaces/InferStridedMetadataInterface.td
include "mlir/IR/OpBase.td"
def InferStridedMetadataOpInterface : _OpInterface;

//--- mlir/Interfaces/MemOpInterfaces.td
include "mlir/IR/OpBase.td"
def MemorySpaceCastConsumerOpInterface : _OpInterface;
def MemorySpaceCastOpInterface : _OpInterface {
  let methods = [_Method<"TypedValue<PtrLikeTypeInterface>", "getSourcePtr">, _Method<"TypedValue<PtrLikeTypeInterface>", "getTargetPtr">];
}

//--- mlir/Interfaces/MemorySlotInterfaces.td
include "mlir/IR/OpBase.td"
def PromotableAllocationOpInterface : _OpInterface;
def PromotableMemOpInterface : _OpInterface;
def PromotableOpInterface : _OpInterface;
def DestructurableAllocationOpInterface : _OpInterface;
def DestructurableAccessorOpInterface : _OpInterface;
def SafeMemorySlotAccessOpInterface : _OpInterface;
def DestructurableTypeInterface : _TypeInterface;

//--- mlir/Interfaces/ParallelCombiningOpInterface.td
include "mlir/IR/OpBase.td"
def InParallelOpInterface : _OpInterface;
def ParallelCombiningOpInterface : _OpInterface;

//--- mlir/Interfaces/RuntimeVerifiableOpInterface.td
include "mlir/IR/OpBase.td"
def RuntimeVerifiableOpInterface : _OpInterface;

//--- mlir/Interfaces/ShapedOpInterfaces.td
include "mlir/IR/OpBase.td"
def ShapedDimOpInterface : _OpInterface;

//--- mlir/Interfaces/SubsetOpInterface.td
include "mlir/IR/OpBase.td"
def SubsetOpInterface : _OpInterface;
def SubsetExtractionOpInterface : _OpInterface<bases = [SubsetOpInterface]>;
def SubsetInsertionOpInterface : _OpInterface<bases = [SubsetOpInterface]>;

//--- mlir/Interfaces/TilingInterface.td
include "mlir/IR/OpBase.td"
def TilingInterface : _OpInterface;
def PartialReductionOpInterface : _OpInterface<bases = [TilingInterface]>;

//--- mlir/Interfaces/ValueBoundsOpInterface.td
include "mlir/IR/OpBase.td"
def ValueBoundsOpInterface : _OpInterface;

//--- mlir/Interfaces/VectorInterfaces.td
include "mlir/IR/OpBase.td"
def VectorUnrollOpInterface : _OpInterface;
def VectorTransferOpInterface : _OpInterface;
