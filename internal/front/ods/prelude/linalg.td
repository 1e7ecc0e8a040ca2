// The linalg dialect. See dialects.td for the meaning of "@ops".

//--- mlir/Dialect/Utils/StructuredOpsUtils.td
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def IteratorType : I32EnumAttr<"IteratorType", "Iterator type", [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]> {
  let genSpecializedAttr = 0;
  let cppNamespace = "::mlir::utils";
}

//--- mlir/Dialect/Linalg/IR/LinalgEnums.td
include "mlir/IR/EnumAttr.td"
class _LinalgEnum<string name, list<string> symbols>
    : I32EnumAttr<name, "", !foreach(i, !range(symbols), I32EnumAttrCase<symbols[i], i>)> { let cppNamespace = "::mlir::linalg"; }
defvar _unaryFunctions = ["exp", "log", "abs", "ceil", "floor", "negf", "reciprocal", "round", "sqrt", "rsqrt", "square", "tanh", "erf"];
defvar _binaryFunctions = ["add", "sub", "mul", "div", "div_unsigned", "max_signed", "min_signed", "max_unsigned", "min_unsigned", "powf"];
let genSpecializedAttr = 0 in {
  def UnaryFn : _LinalgEnum<"UnaryFn", _unaryFunctions>;
  def BinaryFn : _LinalgEnum<"BinaryFn", _binaryFunctions>;
  def TernaryFn : _LinalgEnum<"TernaryFn", ["select"]>;
  def ElementwiseKind : _LinalgEnum<"ElementwiseKind", !listconcat(_unaryFunctions, _binaryFunctions, ["select"])>;
  def TypeFn : _LinalgEnum<"TypeFn", ["cast_signed", "cast_unsigned"]>;
}
def WinogradConv2DFmr : _LinalgEnum<"WinogradConv2DFmr", ["F_2_3", "F_4_3", "F_2_5"]>;

//--- mlir/Dialect/Linalg/IR/LinalgBase.td
include "mlir/Dialect/Linalg/IR/LinalgEnums.td"
include "mlir/Dialect/Utils/StructuredOpsUtils.td"
def Linalg_Dialect : _Dialect<"linalg">;
let assemblyFormat = "`<` $value `>`" in {
  def ElementwiseKindAttr : EnumAttr<Linalg_Dialect, ElementwiseKind, "elementwise_kind">;
  def UnaryFnAttr : EnumAttr<Linalg_Dialect, UnaryFn, "unary_fn">;
  def BinaryFnAttr : EnumAttr<Linalg_Dialect, BinaryFn, "binary_fn">;
  def TernaryFnAttr : EnumAttr<Linalg_Dialect, TernaryFn, "ternary_fn">;
  def TypeFnAttr : EnumAttr<Linalg_Dialect, TypeFn, "type_fn">;
  def IteratorTypeEnum : EnumAttr<Linalg_Dialect, IteratorType, "iterator_type">;
}
def IteratorTypeArrayAttr : TypedArrayAttrBase<IteratorTypeEnum, "Iterator type should be an enum.">;

//--- mlir/Dialect/Linalg/IR/LinalgInterfaces.td
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/IndexingMapOpInterface.td"
let cppNamespace = "::mlir::linalg" in {
  foreach kind = ["Contraction", "Convolution", "Fill"] in def Linalg # kind # OpInterface : OpInterface<kind # "OpInterface"> { let verify = ";"; }
  def LinalgStructuredInterface : OpInterface<"LinalgOp", [DestinationStyleOpInterface, IndexingMapOpInterface]> { let verify = ";"; }
  def AggregatedOpInterface : OpInterface<"AggregatedOpInterface">;
}

//--- mlir/Dialect/Linalg/IR/RelayoutOpInterface.td
include "mlir/IR/OpBase.td"
def LinalgRelayoutOpInterface : OpInterface<"RelayoutOpInterface"> { let cppNamespace = "::mlir::linalg"; }

//--- mlir/Dialect/Linalg/IR/LinalgOps.td
include "mlir/Dialect/Linalg/IR/LinalgBase.td"
include "mlir/Dialect/Linalg/IR/LinalgInterfaces.td"
include "mlir/Dialect/Linalg/IR/RelayoutOpInterface.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/TilingInterface.td"
include "mlir/Interfaces/ViewLikeInterface.td"
def TensorOrMemref : AnyTypeOf<[AnyMemRef, AnyRankedTensor], "", "::mlir::ShapedType">;
// An op's record names an interface by its class.
defvar LinalgOp = LinalgStructuredInterface;
defvar ContractionOpInterface = LinalgContractionOpInterface;
defvar ConvolutionOpInterface = LinalgConvolutionOpInterface;
defvar FillOpInterface = LinalgFillOpInterface;
defvar RelayoutOpInterface = LinalgRelayoutOpInterface;
class Linalg_Op<string mnemonic, list<Trait> traits = []> : Op<Linalg_Dialect, mnemonic, traits>;
@ops linalg : Linalg_Op

//--- mlir/Dialect/Linalg/IR/LinalgStructuredOps.td
include "mlir/Dialect/Linalg/IR/LinalgOps.td"

//--- mlir/Dialect/Linalg/IR/LinalgRelayoutOps.td
include "mlir/Dialect/Linalg/IR/LinalgOps.td"
