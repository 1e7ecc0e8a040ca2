// The dialects that are built in. The loader replaces each line "@ops DIALECT : CLASS"
// by a record of each op, which it writes from the op's definition.

//--- mlir/IR/BuiltinDialect.td
include "mlir/IR/OpBase.td"
def Builtin_Dialect : Dialect { let name = "builtin"; let cppNamespace = "::mlir"; }

//--- mlir/IR/BuiltinTypes.td
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"

def ValueSemantics : NativeTypeTrait<"ValueSemantics"> { let cppNamespace = "::mlir"; }
class Builtin_Type<string name, string typeMnemonic, list<Trait> traits = [], string baseCppClass = "::mlir::Type">
    : TypeDef<Builtin_Dialect, name, traits, baseCppClass> { let typeName = "builtin." # typeMnemonic; }
foreach row = [["Index", "Integer-like type with unknown platform-dependent bit width"], ["None", "A unit type"],
    ["BFloat16", "bfloat16 floating-point type"], ["FloatTF32", "TF32 floating-point type"]] #
    !foreach(w, [16, 32, 64, 80, 128], ["Float" # w, w # "-bit floating-point type"]) #
    !foreach(f, _smallFloats, ["Float" # f, "f" # f # " type"]) in
  def Builtin_ # row[0] : Builtin_Type<row[0], !tolower(row[0])> { let summary = row[1]; }
foreach row = [["Integer", "Integer type with arbitrary precision up to a fixed limit"],
    ["Complex", "Complex number with a parameterized element type"], ["Tuple", "Fixed-sized collection of other types"],
    ["Function", "Map from a list of inputs to a list of results"], ["Graph", "Map from a list of inputs to a list of results"],
    ["Vector", "Multi-dimensional SIMD vector type"], ["Opaque", "Type of a non-registered dialect"],
    ["RankedTensor", "Multi-dimensional array with a fixed number of dimensions"], ["UnrankedTensor", "Multi-dimensional array with unknown dimensions"],
    ["MemRef", "Shaped reference to a region of memory"], ["UnrankedMemRef", "Shaped reference, with unknown rank, to a region of memory"]] in
  def Builtin_ # row[0] : Builtin_Type<row[0], !tolower(row[0])> { let summary = row[1]; let builderCall = ""; }

//--- mlir/IR/BuiltinAttributes.td
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"

class Builtin_Attr<string name, string attrMnemonic, list<Trait> traits = [], string baseCppClass = "::mlir::Attribute">
    : AttrDef<Builtin_Dialect, name, traits, baseCppClass> { let attrName = "builtin." # attrMnemonic; }
foreach row = [["Integer", "a integer value"], ["Float", "a floating-point value"], ["String", "a string"], ["Type", "a Type"],
    ["AffineMap", "an AffineMap object"], ["IntegerSet", "an IntegerSet object"], ["SymbolRef", "a symbolic reference to an Operation"],
    ["DenseIntOrFPElements", "a dense multi-dimensional array of integer or floating-point values"],
    ["DenseStringElements", "a dense multi-dimensional array of strings"],
    ["DenseResourceElements", "a dense multi-dimensional array backed by a resource"]] in
  def Builtin_ # row[0] # Attr : Builtin_Attr<row[0], !tolower(row[0])> { let summary = "An Attribute containing " # row[1]; }
foreach row = [["Array", "A collection of other Attribute values"], ["Dictionary", "An dictionary of named Attribute values"],
    ["Unit", "An Attribute value of `unit` type"], ["Opaque", "An opaque representation of another Attribute"],
    ["SparseElements", "An opaque representation of a multi-dimensional array"]] in
  def Builtin_ # row[0] # Attr : Builtin_Attr<row[0], !tolower(row[0])> { let summary = row[1]; }
def Builtin_DenseArray : Builtin_Attr<"DenseArray", "dense_array"> { let summary = "A dense array of integer or floating point elements."; }
def StridedLayoutAttr : Builtin_Attr<"StridedLayout", "strided_layout"> { let summary = "An Attribute representing a strided layout of a shaped type"; }

//--- mlir/IR/BuiltinLocationAttributes.td
include "mlir/IR/BuiltinDialect.td"
foreach kind = ["CallSiteLoc", "FileLineColRange", "FusedLoc", "NameLoc", "OpaqueLoc", "UnknownLoc"] in
  def "" # kind : LocationAttrDef<Builtin_Dialect, kind> { let cppClassName = kind; let attrName = "builtin." # kind; }

//--- mlir/IR/BuiltinOps.td
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/DataLayoutInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
class Builtin_Op<string mnemonic, list<Trait> traits = []> : Op<Builtin_Dialect, mnemonic, traits>;
@ops builtin : Builtin_Op

//--- mlir/Dialect/Arith/IR/ArithBase.td
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Arith_Dialect : _Dialect<"arith">;
defvar _signedness = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
defvar _orderings = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
defvar _updates = ["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf", "mins", "minu",
    "mulf", "muli", "ori", "xori"];
defset list<I64EnumAttrCase> _updateCases = {
  foreach i = !range(_updates) in def ATOMIC_RMW_KIND_ # !toupper(_updates[i]) : I64EnumAttrCase<_updates[i], i>;
}
defvar _roundings = [["ToNearestTiesToEven", "to_nearest_even"], ["Downward", "downward"], ["Upward", "upward"],
    ["TowardZero", "toward_zero"], ["ToNearestTiesAwayFromZero", "to_nearest_away"]];
defset list<I32EnumAttrCase> _roundingCases = {
  foreach i = !range(_roundings) in { defvar row = _roundings[i]; def Arith_R # row[0] : I32EnumAttrCase<row[1], i>; }
}
defvar _liberties = [["REASSOC", "reassoc"], ["NO_NANS", "nnan"], ["NO_INFS", "ninf"], ["NO_SIGNED_ZEROS", "nsz"],
    ["ALLOW_RECIP", "arcp"], ["ALLOW_CONTRACT", "contract"], ["APPROX_FUNC", "afn"]];
defset list<BitEnumAttrCaseBase> _fastMathCases = {
  def FASTMATH_NONE : I32BitEnumAttrCaseNone<"none">;
  foreach i = !range(_liberties) in { defvar row = _liberties[i]; def FASTMATH_ # row[0] : I32BitEnumAttrCaseBit<row[1], i>; }
}
def FASTMATH_FAST : I32BitEnumAttrCaseGroup<"fast", _fastMathCases>;
def Arith_IOFnone : I32BitEnumAttrCaseNone<"none">;
def Arith_IOFnsw : I32BitEnumAttrCaseBit<"nsw", 0>;
def Arith_IOFnuw : I32BitEnumAttrCaseBit<"nuw", 1>;

let cppNamespace = "::mlir::arith" in {
  def Arith_CmpIPredicateAttr : I64EnumAttr<"CmpIPredicate", "", !foreach(i, !range(_signedness), I64EnumAttrCase<_signedness[i], i>)>;
  def Arith_CmpFPredicateAttr : I64EnumAttr<"CmpFPredicate", "", [I64EnumAttrCase<"AlwaysFalse", 0, "false">] #
      !foreach(i, !range(_orderings), I64EnumAttrCase<!toupper(_orderings[i]), !add(i, 1), _orderings[i]>) #
      [I64EnumAttrCase<"AlwaysTrue", 15, "true">]>;
  def AtomicRMWKindAttr : I64EnumAttr<"AtomicRMWKind", "", _updateCases>;
  def Arith_RoundingModeAttr : I32EnumAttr<"RoundingMode", "Floating point rounding mode", _roundingCases>;
  let genSpecializedAttr = 0, printBitEnumPrimaryGroups = 1 in {
    def FastMathFlags : I32BitEnumAttr<"FastMathFlags", "Floating point fast math flags", !listconcat(_fastMathCases, [FASTMATH_FAST])> {
      let separator = ",";
    }
    def Arith_IntegerOverflowFlags : I32BitEnumAttr<"IntegerOverflowFlags", "Integer overflow arith flags", [Arith_IOFnone, Arith_IOFnsw, Arith_IOFnuw]> {
      let separator = ", ";
    }
  }
}
let assemblyFormat = "`<` $value `>`" in {
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, FastMathFlags, "fastmath">;
  def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow">;
}

//--- mlir/Dialect/Arith/IR/ArithOpsInterfaces.td
include "mlir/IR/OpBase.td"
foreach part = ["FastMath", "IntegerOverflowFlags", "RoundingMode"] in
  def Arith # part # Interface : OpInterface<"Arith" # part # "Interface"> { let cppNamespace = "::mlir::arith"; }

//--- mlir/Dialect/Arith/IR/ArithOps.td
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Arith/IR/ArithOpsInterfaces.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/VectorInterfaces.td"
def SignlessFixedWidthIntegerLike : _Either<[AnySignlessInteger, VectorOfAnyRankOf<[AnySignlessInteger]>, TensorOf<[AnySignlessInteger]>],
    "signless-fixed-width-integer-like">;
def IndexCastTypeConstraint : _Either<[SignlessIntegerOrIndexLike, MemRefOf<[AnySignlessInteger, Index]>],
    "signless-integer-like or memref of signless-integer">;
def BitcastTypeConstraint : _Either<[SignlessIntegerOrFloatLike, MemRefOf<[AnySignlessInteger, AnyFloat]>],
    "signless-integer-or-float-like or memref of signless-integer or float">;
class Arith_Op<string mnemonic, list<Trait> traits = []> : Op<Arith_Dialect, mnemonic, traits>;
@ops arith : Arith_Op

//--- mlir/Dialect/Math/IR/MathBase.td
include "mlir/IR/OpBase.td"
def Math_Dialect : _Dialect<"math">;

//--- mlir/Dialect/Math/IR/MathOps.td
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Arith/IR/ArithOpsInterfaces.td"
include "mlir/Dialect/Math/IR/MathBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/VectorInterfaces.td"
class Math_Op<string mnemonic, list<Trait> traits = []> : Op<Math_Dialect, mnemonic, traits>;
@ops math : Math_Op

//--- mlir/Dialect/Index/IR/IndexDialect.td
include "mlir/IR/DialectBase.td"
def IndexDialect : _Dialect<"index">;

//--- mlir/Dialect/Index/IR/IndexEnums.td
include "mlir/Dialect/Index/IR/IndexDialect.td"
include "mlir/IR/EnumAttr.td"
defvar _comparisons = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
def IndexCmpPredicate : I32EnumAttr<"IndexCmpPredicate", "index comparison predicate kind",
    !foreach(i, !range(_comparisons), I32EnumAttrCase<!toupper(_comparisons[i]), i, _comparisons[i]>)> {
  let cppNamespace = "::mlir::index"; let genSpecializedAttr = 0;
}
def IndexCmpPredicateAttr : EnumAttr<IndexDialect, IndexCmpPredicate, "cmp_predicate">;

//--- mlir/Dialect/Index/IR/IndexOps.td
include "mlir/Dialect/Index/IR/IndexEnums.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
class IndexOp<string mnemonic, list<Trait> traits = []> : Op<IndexDialect, mnemonic, traits>;
@ops index : IndexOp

//--- mlir/Dialect/UB/IR/UBOpsInterfaces.td
include "mlir/IR/OpBase.td"
def PoisonAttrInterface : AttrInterface<"PoisonAttrInterface"> {
  let cppNamespace = "::mlir::ub"; let constBuilderCall = "::mlir::ub::PoisonAttr::get($_builder.getContext())";
}

//--- mlir/Dialect/UB/IR/UBOps.td
include "mlir/Dialect/UB/IR/UBOpsInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def UB_Dialect : _Dialect<"ub">;
def PoisonAttr : AttrDef<UB_Dialect, "Poison", [PoisonAttrInterface]> { let mnemonic = "poison"; }
class UB_Op<string mnemonic, list<Trait> traits = []> : Op<UB_Dialect, mnemonic, traits>;
@ops ub : UB_Op

//--- mlir/Dialect/Func/IR/FuncOps.td
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def Func_Dialect : _Dialect<"func">;
class Func_Op<string mnemonic, list<Trait> traits = []> : Op<Func_Dialect, mnemonic, traits>;
@ops func : Func_Op

//--- mlir/Dialect/ControlFlow/IR/ControlFlowOps.td
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def ControlFlow_Dialect : _Dialect<"cf">;
class CF_Op<string mnemonic, list<Trait> traits = []> : Op<ControlFlow_Dialect, mnemonic, traits>;
@ops cf : CF_Op

//--- mlir/Dialect/SCF/IR/DeviceMappingInterface.td
include "mlir/IR/OpBase.td"
def DeviceMappingAttrInterface : _AttrInterface;
def DeviceMaskingAttrInterface : _AttrInterface;
def DeviceMappingArrayAttr : TypedArrayAttrBase<AnyAttrOf<[DeviceMappingAttrInterface, DeviceMaskingAttrInterface]>, "Device Mapping array attribute">;

//--- mlir/Dialect/SCF/IR/SCFOps.td
include "mlir/Dialect/SCF/IR/DeviceMappingInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"
def SCF_Dialect : _Dialect<"scf">;
class SCF_Op<string mnemonic, list<Trait> traits = []> : Op<SCF_Dialect, mnemonic, traits>;
@ops scf : SCF_Op

//--- mlir/Dialect/MemRef/IR/MemRefBase.td
include "mlir/IR/OpBase.td"
def MemRef_Dialect : _Dialect<"memref">;

//--- mlir/Dialect/MemRef/IR/MemRefOps.td
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/MemRef/IR/MemRefBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/AlignmentAttrInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/InferStridedMetadataInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/MemOpInterfaces.td"
include "mlir/Interfaces/MemorySlotInterfaces.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"
def MemRefTypeAttr : TypeAttrBase<"::mlir::MemRefType", "memref type attribute"> { let constBuilderCall = TypeAttr.constBuilderCall; }
class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits>;
@ops memref : MemRef_Op

//--- mlir/Dialect/Tensor/IR/TensorBase.td
include "mlir/IR/OpBase.td"
def Tensor_Dialect : _Dialect<"tensor">;

//--- mlir/Dialect/Tensor/IR/TensorOps.td
include "mlir/Dialect/Tensor/IR/TensorBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/TilingInterface.td"
include "mlir/Interfaces/ViewLikeInterface.td"
class Tensor_Op<string mnemonic, list<Trait> traits = []> : Op<Tensor_Dialect, mnemonic, traits>;
@ops tensor : Tensor_Op
