// Constraints on types.

//--- mlir/IR/CommonTypeConstraints.td
include "mlir/IR/Constraints.td"
include "mlir/IR/DialectBase.td"

class Type<Pred condition, string descr = "", string cppType = "::mlir::Type"> : TypeConstraint<condition, descr, cppType> {
  string description = ""; string builderCall = "";
}
class DialectType<Dialect d, Pred condition, string descr = "", string cppType = "::mlir::Type"> : Type<condition, descr, cppType> {
  Dialect dialect = d;
}
class TypeAlias<Type t, string summary = t.summary> : Type<t.predicate, summary, t.cppType> { let builderCall = t.builderCall; }
class BuildableType<code builder> { code builderCall = builder; }
class SameBuildabilityAs<Type type, code builder> { code builderCall = !if(!empty(type.builderCall), "", builder); }

class Optional<Type type> : TypeConstraint<type.predicate, type.summary, type.cppType> { Type baseType = type; }
class Variadic<Type type> : TypeConstraint<type.predicate, "variadic of " # type.summary, type.cppType> { Type baseType = type; int minSize = 0; }
class VariadicOfVariadic<Type type, string variadicSegmentAttrName> : Variadic<type> { string segmentAttrName = variadicSegmentAttrName; }

class _Types<PredCombinerKind kind, string word, list<Type> types, string summary, string cppType>
    : Type<CombinedPred<kind, !foreach(t, types, t.predicate)>,
        !if(!empty(summary), !interleave(!foreach(t, types, t.summary), word), summary), cppType> {
  list<Type> allowedTypes = types;
}
class AnyTypeOf<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : _Types<PredCombinerOr, " or ", allowedTypeList, summary, cppType>;
class AllOfType<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : _Types<PredCombinerAnd, " and ", allowedTypeList, summary, cppType>;
class ConfinedType<Type type, list<Pred> predicates, string summary = "", string cppType = type.cppType>
    : Type<And<[type.predicate] # predicates>, summary, cppType> { Type baseType = type; list<Pred> predicateList = predicates; }

// Scalars

class _Class<string name, string summary> : Type<_Isa<name>, summary, "::mlir::" # name>;
def AnyType : Type<CPred<"true">, "any type">;
def AnyInteger : _Class<"IntegerType", "integer">;
def AnyFloat : _Class<"FloatType", "floating-point">;
def AnyComplex : _Class<"ComplexType", "complex-type">;
def AnyTuple : _Class<"TupleType", "tuple">;
def FunctionType : _Class<"FunctionType", "function type">;
def GraphType : _Class<"GraphType", "graph type">;
def Index : _Class<"IndexType", "index">, BuildableType<"$_builder.getIndexType()">;
def NoneType : _Class<"NoneType", "none type">, BuildableType<"$_builder.getNoneType()">;
def AnySignlessInteger : Type<CPred<"$_self.isSignlessInteger()">, "signless integer", "::mlir::IntegerType">;
def AnySignedInteger : Type<CPred<"$_self.isSignedInteger()">, "signed integer">;
def AnyUnsignedInteger : Type<CPred<"$_self.isUnsignedInteger()">, "unsigned integer">;
def AnySignlessIntegerOrIndex : Type<CPred<"$_self.isSignlessIntOrIndex()">, "signless integer or index">;

class _Int<string sign, int width, string flag>
    : Type<CPred<"$_self.is" # sign # "Integer(" # width # ")">, width # "-bit " # !tolower(sign) # " integer", "::mlir::IntegerType">,
      BuildableType<"$_builder.getIntegerType(" # width # flag # ")"> { int bitwidth = width; }
class I<int width> : _Int<"Signless", width, "">;
class SI<int width> : _Int<"Signed", width, ", true">;
class UI<int width> : _Int<"Unsigned", width, ", false">;
class AnyI<int width> : Type<CPred<"$_self.isInteger(" # width # ")">, width # "-bit integer"> { int bitwidth = width; }
class F<int width> : Type<CPred<"$_self.isF" # width # "()">, width # "-bit float", "::mlir::FloatType">,
    BuildableType<"$_builder.getF" # width # "Type()"> { int bitwidth = width; }
foreach w = [1, 8, 16, 32, 64] in { def I # w : I<w>; def SI # w : SI<w>; def UI # w : UI<w>; def AnyI # w : AnyI<w>; }
def I128 : I<128>;
foreach w = [16, 32, 64, 80, 128] in def F # w : F<w>;

class _Float<string name, string summary> : Type<_Isa<name>, summary>, BuildableType<"$_builder.getType<::mlir::" # name # ">()">;
def BF16 : _Float<"BFloat16Type", "bfloat16 type">;
def TF32 : _Float<"FloatTF32Type", "tf32 type">;
defvar _smallFloats = ["4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3B11FNUZ", "8E4M3FN", "8E4M3FNUZ", "8E5M2", "8E5M2FNUZ", "8E8M0FNU"];
foreach f = _smallFloats in def F # f : _Float<"Float" # f # "Type", "f" # f # " type">;

class _Widths<list<int> widths, list<Type> types, string kind> : AnyTypeOf<types, !interleave(widths, "/") # "-bit " # kind>;
class AnyIntOfWidths<list<int> widths> : _Widths<widths, !foreach(w, widths, AnyI<w>), "integer"> { let cppType = "::mlir::IntegerType"; }
class SignlessIntOfWidths<list<int> widths> : _Widths<widths, !foreach(w, widths, I<w>), "signless integer">;
class SignedIntOfWidths<list<int> widths> : _Widths<widths, !foreach(w, widths, SI<w>), "signed integer">;
class UnsignedIntOfWidths<list<int> widths> : _Widths<widths, !foreach(w, widths, UI<w>), "unsigned integer">;
class FloatOfWidths<list<int> widths> : _Widths<widths, !foreach(w, widths, F<w>), "float">;

class Complex<Type elType>
    : ConfinedType<AnyComplex, [_Of<"::llvm::cast<::mlir::ComplexType>($_self).getElementType()", elType.predicate>],
        "complex type with " # elType.summary # " elements">,
      SameBuildabilityAs<elType, "::mlir::ComplexType::get(" # elType.builderCall # ")"> { Type elementType = elType; }
class OpaqueType<string dialect, string name, string summary>
    : Type<CPred<"isOpaqueTypeWithName($_self, \"" # dialect # "\", \"" # name # "\")">, summary, "::mlir::OpaqueType">,
      BuildableType<"::mlir::OpaqueType::get($_builder.getStringAttr(\"" # dialect # "\"), \"" # name # "\")">;

// Containers

foreach kind = ["Shaped", "Tensor", "RankedTensor", "UnrankedTensor", "BaseMemRef", "MemRef", "UnrankedMemRef", "Tuple"] in
  def Is # kind # TypePred : _Isa<kind # "Type">;
def IsTensorOrMemRefTypePred : Or<[IsTensorTypePred, IsMemRefTypePred]>;
def HasValueSemanticsPred : CPred<"$_self.hasTrait<::mlir::ValueSemantics>()">;
def HasRankPred : _As<"ShapedType", "hasRank()">;
def HasStaticShapePred : _As<"ShapedType", "hasStaticShape()">;
def HasStridesPred : _As<"MemRefType", "isStrided()">;

// $_self is of a kind, and has a measure such as "Rank" that is one of sizes.
class _Measures<Pred kind, string measure, list<int> sizes> : And<[kind, Or<!foreach(n, sizes, _As<"ShapedType", "get" # measure # "() == " # n>)>]>;
class HasAnyRankOfPred<list<int> ranks> : _Measures<HasRankPred, "Rank", ranks>;
class HasRankGreaterOrEqualPred<int rank> : And<[HasRankPred, _As<"ShapedType", "getRank() >= " # rank>]>;
class NormalizeIndex<int value> { int ret = !if(!ge(value, 0), !add(value, 1), !mul(value, -1)); }
class IsNthDimSizeIsOneOfPred<int n, list<int> allowedSizes> : And<[_As<"ShapedType", "getRank() >= " # NormalizeIndex<n>.ret>,
    Or<!foreach(size, allowedSizes, _As<"ShapedType",
        !if(!ge(n, 0), "getDimSize(" # n # ")", "getShape().drop_back(" # !sub(-1, n) # ").back()") # " == " # size>)>]>;

class ContainerType<Type etype, Pred containerPred, code elementTypeCall, string descr, string cppType = "::mlir::Type">
    : Type<And<[containerPred, _Of<elementTypeCall, etype.predicate>]>, descr # " of " # etype.summary # " values", cppType>;
class ShapedContainerType<list<Type> allowedTypes, Pred containerPred, string descr, string cppType = "::mlir::Type">
    : Type<And<[containerPred, _Of<"::llvm::cast<::mlir::ShapedType>($_self).getElementType()", AnyTypeOf<allowedTypes>.predicate>]>,
        descr # " of " # AnyTypeOf<allowedTypes>.summary # " values", cppType>;
class _Shaped<string name, list<Type> types, list<Pred> preds, string descr>
    : ShapedContainerType<types, And<!listconcat([_Isa<name>], preds)>, descr, "::mlir::" # name>;
class _Dimensions<list<int> ranks> : StrFunc<!interleave(ranks, "D/") # "D ">;

def AnyShaped : _Shaped<"ShapedType", [AnyType], [], "shaped">;
class TensorOrMemRef<list<Type> allowedTypes> : _Shaped<"ShapedType", allowedTypes, [IsTensorOrMemRefTypePred], "Tensor or MemRef">;
class ShapedTypeWithNthDimOfSize<int n, list<int> allowedSizes> : Type<IsNthDimSizeIsOneOfPred<n, allowedSizes>,
    " with dim " # n # " having a size of {" # !interleave(allowedSizes, ", ") # "}", "::mlir::ShapedType">;

class ValueSemanticsContainerOf<list<Type> allowedTypes> : ShapedContainerType<allowedTypes, HasValueSemanticsPred, "container with value semantics">;
class TypeOrValueSemanticsContainer<Type allowedType, string name>
    : Type<Or<[allowedType.predicate, ValueSemanticsContainerOf<[allowedType]>.predicate]>, name>;
class _Either<list<TypeConstraint> types, string summary> : TypeConstraint<Or<!foreach(t, types, t.predicate)>, summary>;
def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerLike : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer">;
def SignlessIntegerOrIndexLike : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer-like">;
def SignlessIntegerOrFloatLike : _Either<[SignlessIntegerLike, FloatLike], "signless-integer-like or floating-point-like">;
def SignlessIntegerOrIndexOrFloatLike : _Either<[SignlessIntegerOrIndexLike, FloatLike], "signless-integer-or-index-like or floating-point-like">;

class MixedContainerType<Type etype, Pred containerPred, code elementTypesCall, string descr>
    : Type<And<[containerPred, Concat<"::llvm::all_of(" # elementTypesCall # ", [](::mlir::Type each) { return ", _Of<"each", etype.predicate>, "; })">]>,
        descr # " with any combination of " # etype.summary # " values"> {
  Type elementType = etype; code getElementTypesCall = elementTypesCall;
}
defvar _tuple = "::llvm::cast<::mlir::TupleType>($_self)";
class TupleOf<list<Type> allowedTypes> : MixedContainerType<AnyTypeOf<allowedTypes>, IsTupleTypePred, _tuple # ".getTypes()", "tuple">;
class NestedTupleOf<list<Type> allowedTypes>
    : MixedContainerType<AnyTypeOf<allowedTypes>, IsTupleTypePred, !strconcat("getFlattenedTypes(", _tuple, ")"), "nested tuple">;

// Tensors

class TensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "tensor"> : _Shaped<"TensorType", allowedTypes, preds, summary>;
class RankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "ranked tensor">
    : _Shaped<"RankedTensorType", allowedTypes, preds, summary>;
class UnrankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "unranked tensor">
    : _Shaped<"UnrankedTensorType", allowedTypes, preds, summary>;
class Non0RankedTensorOf<list<Type> allowedTypes> : TensorOf<allowedTypes, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.tensor">;
class StaticShapeTensorOf<list<Type> allowedTypes> : RankedTensorOf<allowedTypes, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> allowedTypes, list<int> ranks>
    : RankedTensorOf<allowedTypes, [HasAnyRankOfPred<ranks>], _Dimensions<ranks>.result # "tensor">;
class 0DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [0]>;
class 1DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [1]>;
class 2DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [2]>;
class 3DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [3]>;
class 4DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [4]>;
def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor : AnyTypeOf<[AnyUnrankedTensor, AnyNon0RankedTensor], "non-0-ranked or unranked tensor", "::mlir::TensorType">;

// Memrefs

class MemRefOf<list<Type> allowedTypes> : _Shaped<"MemRefType", allowedTypes, [], "memref">;
class UnrankedMemRefOf<list<Type> allowedTypes> : _Shaped<"UnrankedMemRefType", allowedTypes, [], "unranked.memref">;
class RankedOrUnrankedMemRefOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "ranked or unranked memref">
    : _Shaped<"BaseMemRefType", allowedTypes, preds, summary>;
class _MemRef<string adjective, Pred pred, list<Type> types> : ConfinedType<MemRefOf<types>, [pred], adjective # MemRefOf<types>.summary>;
class Non0RankedMemRefOf<list<Type> allowedTypes> : _MemRef<"non-0-ranked.", HasRankGreaterOrEqualPred<1>, allowedTypes>;
class StaticShapeMemRefOf<list<Type> allowedTypes> : _MemRef<"statically shaped ", HasStaticShapePred, allowedTypes>;
class StridedMemRefOf<list<Type> allowedTypes> : _MemRef<"strided ", HasStridesPred, allowedTypes>;
class MemRefRankOf<list<Type> allowedTypes, list<int> ranks> : _MemRef<_Dimensions<ranks>.result, HasAnyRankOfPred<ranks>, allowedTypes>;
class StridedMemRefRankOf<list<Type> allowedTypes, list<int> ranks> : MemRefRankOf<allowedTypes, ranks>;
def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedMemRef : AnyTypeOf<[AnyUnrankedMemRef, AnyNon0RankedMemRef]>;
class AnyStridedMemRefOfRank<int rank> : AllOfType<[AnyStridedMemRef, MemRefRankOf<[AnyType], [rank]>], AnyStridedMemRef.summary # " of rank " # rank>;

foreach t = [I1, I8, I16, I32, I64, BF16, F16, F32, F64] in { def t # Tensor : TensorOf<[t]>; def t # MemRef : MemRefOf<[t]>; }
def IndexTensor : TensorOf<[Index]>;

// Vectors

def IsVectorOfAnyRankTypePred : _Isa<"VectorType">;
def IsFixedVectorOfAnyRankTypePred : _Isa<"FixedVectorType">;
def IsVectorTypeWithAnyDimScalablePred : _Isa<"ScalableVectorType">;
def IsVectorOfNonZeroRankTypePred : And<[IsVectorOfAnyRankTypePred, HasRankGreaterOrEqualPred<1>]>;
def IsFixedVectorOfNonZeroRankTypePred : And<[IsFixedVectorOfAnyRankTypePred, HasRankGreaterOrEqualPred<1>]>;
def IsVectorTypeWithAllDimsScalablePred : And<[IsVectorOfNonZeroRankTypePred, _As<"VectorType", "allDimsScalable()">]>;
def IsVectorTypeWithOnlyTrailingDimScalablePred : And<[IsVectorOfNonZeroRankTypePred, _As<"VectorType", "getScalableDims().back()">,
    CPred<"::llvm::count(::llvm::cast<::mlir::VectorType>($_self).getScalableDims(), true) == 1">]>;
class IsVectorOfShape<list<int> shape> : _As<"VectorType", "getShape() == ::llvm::ArrayRef<int64_t>({" # !interleave(shape, ", ") # "})">;
class IsVectorOfRankPred<list<int> allowedRanks> : _Measures<IsVectorOfNonZeroRankTypePred, "Rank", allowedRanks>;
class IsFixedVectorOfRankPred<list<int> allowedRanks> : _Measures<IsFixedVectorOfAnyRankTypePred, "Rank", allowedRanks>;
class IsScalableVectorOfRankPred<list<int> allowedRanks> : _Measures<IsVectorTypeWithAnyDimScalablePred, "Rank", allowedRanks>;
class IsVectorOfLengthPred<list<int> allowedLengths> : _Measures<IsVectorOfNonZeroRankTypePred, "NumElements", allowedLengths>;
class IsFixedVectorOfLengthPred<list<int> allowedLengths> : _Measures<IsFixedVectorOfAnyRankTypePred, "NumElements", allowedLengths>;
class IsScalableVectorOfLengthPred<list<int> allowedLengths> : _Measures<IsVectorTypeWithAnyDimScalablePred, "NumElements", allowedLengths>;
class IsVectorOfMinLengthPred<int minLength> : And<[IsVectorOfNonZeroRankTypePred, _As<"VectorType", "getNumElements() >= " # minLength>]>;
class IsVectorOfMaxLengthPred<int maxLength> : And<[IsVectorOfNonZeroRankTypePred, _As<"VectorType", "getNumElements() <= " # maxLength>]>;

class _VectorOf<list<Type> types, Pred pred, string adjective> : ShapedContainerType<types, pred, adjective # "vector", "::mlir::VectorType">;
class VectorOfAnyRankOf<list<Type> allowedTypes> : _VectorOf<allowedTypes, IsVectorOfAnyRankTypePred, "">;
class VectorOfNonZeroRankOf<list<Type> allowedTypes> : _VectorOf<allowedTypes, IsVectorOfNonZeroRankTypePred, "">;
class FixedVectorOfAnyRank<list<Type> allowedTypes> : _VectorOf<allowedTypes, IsFixedVectorOfAnyRankTypePred, "fixed-length ">;
class FixedVectorOfNonZeroRankOf<list<Type> allowedTypes> : _VectorOf<allowedTypes, IsFixedVectorOfNonZeroRankTypePred, "fixed-length ">;
class ScalableVectorOfAnyRank<list<Type> allowedTypes> : _VectorOf<allowedTypes, IsVectorTypeWithAnyDimScalablePred, "scalable ">;
class VectorWithTrailingDimScalableOf<list<Type> allowedTypes> : _VectorOf<allowedTypes, IsVectorTypeWithOnlyTrailingDimScalablePred, "trailing scalable ">;
def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyFixedVectorOfAnyRank : FixedVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfNonZeroRank : FixedVectorOfNonZeroRankOf<[AnyType]>;
def AnyScalableVectorOfAnyRank : ScalableVectorOfAnyRank<[AnyType]>;

// The summary of one of these ends that of another, in a _Vectors.
class _Sized<Pred pred, string what, list<int> sizes> : Type<pred, " of " # what # " " # !interleave(sizes, "/"), "::mlir::VectorType">;
class VectorOfRank<list<int> allowedRanks> : _Sized<IsVectorOfRankPred<allowedRanks>, "ranks", allowedRanks>;
class FixedVectorOfRank<list<int> allowedRanks> : _Sized<IsFixedVectorOfRankPred<allowedRanks>, "ranks", allowedRanks>;
class ScalableVectorOfRank<list<int> allowedRanks> : _Sized<IsScalableVectorOfRankPred<allowedRanks>, "ranks", allowedRanks>;
class VectorOfLength<list<int> allowedLengths> : _Sized<IsVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class FixedVectorOfLength<list<int> allowedLengths> : _Sized<IsFixedVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class ScalableVectorOfLength<list<int> allowedLengths> : _Sized<IsScalableVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class VectorOfMinLength<int minLength> : _Sized<IsVectorOfMinLengthPred<minLength>, "at least length", [minLength]>;
class VectorOfMaxLength<int maxLength> : _Sized<IsVectorOfMaxLengthPred<maxLength>, "at most length", [maxLength]>;

class _Vectors<list<Type> parts> : AllOfType<parts, !interleave(!foreach(t, parts, t.summary), ""), "::mlir::VectorType">;
class VectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes> : _Vectors<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfRank<allowedRanks>]>;
class FixedVectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes> : _Vectors<[FixedVectorOfAnyRank<allowedTypes>, VectorOfRank<allowedRanks>]>;
class VectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : _Vectors<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfLength<allowedLengths>]>;
class FixedVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : _Vectors<[FixedVectorOfAnyRank<allowedTypes>, FixedVectorOfLength<allowedLengths>]>;
class ScalableVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : _Vectors<[ScalableVectorOfAnyRank<allowedTypes>, ScalableVectorOfLength<allowedLengths>]>;
class ScalableVectorOfRankAndLengthAndType<list<int> allowedRanks, list<int> allowedLengths, list<Type> allowedTypes>
    : _Vectors<[ScalableVectorOfRank<allowedRanks>, ScalableVectorOfAnyRank<allowedTypes>, ScalableVectorOfLength<allowedLengths>]>;
class VectorOfMinMaxLengthAndType<int minLength, int maxLength, list<Type> allowedTypes>
    : _Vectors<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfMinLength<minLength>, VectorOfMaxLength<maxLength>]>;
class VectorWithTrailingDimScalableOfSizeAndType<list<int> allowedTrailingSizes, list<Type> allowedTypes>
    : _Vectors<[VectorWithTrailingDimScalableOf<allowedTypes>, ShapedTypeWithNthDimOfSize<-1, allowedTrailingSizes>]>;
class FixedVectorOfShapeAndType<list<int> shape, Type elType>
    : ShapedContainerType<[elType], And<[IsFixedVectorOfAnyRankTypePred, IsVectorOfShape<shape>]>,
        "vector<" # !interleave(shape, "x") # "x" # elType # ">", "::mlir::VectorType">,
      BuildableType<"::mlir::VectorType::get({" # !interleave(shape, ", ") # "}, " # elType.builderCall # ")">;
