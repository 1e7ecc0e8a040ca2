// The context, and the builtin types.

// What Type, Attribute, Value and their kin have. Two are equal if they hold the same.
#define PDL_HANDLE(Name, Kind)                                                        \
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Kind;                                 \
  Name() = default;                                                                   \
  Name(std::nullptr_t) {}                                                             \
  explicit operator bool() const { return pdl::isSet(*this); }                        \
  bool operator!() const { return !pdl::isSet(*this); }                               \
  bool operator==(Name other) const { return pdl::isSame(*this, other); }             \
  bool operator!=(Name other) const { return !pdl::isSame(*this, other); }            \
  friend bool operator==(std::nullptr_t, Name x) { return !x; }                       \
  friend bool operator!=(std::nullptr_t, Name x) { return !!x; }                      \
  MLIRContext *getContext() const { return pdl::context(); }                          \
  const void *getAsOpaquePointer() const { return pdl::as<const void *>(*this); }     \
  template <class... T> bool isa() const { return llvm::isa<T...>(*this); }           \
  template <class T> T cast() const { return llvm::cast<T>(*this); }                  \
  template <class T> T dyn_cast() const { return llvm::dyn_cast<T>(*this); }          \
  template <class T> T dyn_cast_or_null() const { return llvm::dyn_cast_or_null<T>(*this); } \
  void print(raw_ostream &os, OpPrintingFlags = {}) const { os << pdl::spelling(*this); } \
  void pdl_write(raw_ostream &os) const { print(os); }                                \
  void dump() const { llvm::errs() << *this << "\n"; }

// What Type and Attribute do with the types and attributes that they hold.
#define PDL_HOLDS_PARTS                                                                                                  \
  template <WalkOrder order = WalkOrder::PostOrder, class... Fs> WalkResult walk(Fs... callbacks) const { AttrTypeWalker walker; (walker.addWalk(callbacks), ...); return walker.walk<order>(*this); } \
  template <class... Fs> auto replace(Fs... callbacks) const { AttrTypeReplacer replacer; (replacer.addReplacement(callbacks), ...); return replacer.replace(*this); }

// Starts a class that derives from a handle.
#define PDL_DERIVED(Name) \
public:                   \
  Name() = default;       \
  Name(std::nullptr_t) {}

namespace pdl {
template <class T> bool isSet(T handle);
template <class T> bool isSame(T a, T b);
template <class T> llvm::StringRef spelling(T handle);
mlir::MLIRContext *context();
// Whether a type, an attribute or an op has the interface or trait of a C++ class.
template <class T> bool implements(T subject, type_info trait);
} // namespace pdl

namespace mlir {
using llvm::APFloat, llvm::APInt, llvm::APSInt, llvm::ArrayRef, llvm::BitVector, llvm::DenseMap, llvm::DenseSet, llvm::FailureOr;
using llvm::LogicalResult, llvm::MutableArrayRef, llvm::ParseResult, llvm::SetVector, llvm::SmallPtrSet, llvm::SmallPtrSetImpl;
using llvm::SmallString, llvm::SmallVector, llvm::SmallVectorImpl, llvm::StringLiteral, llvm::StringRef, llvm::StringSet;
using llvm::StringSwitch, llvm::Twine, llvm::TypeSwitch, llvm::function_ref, llvm::iterator_range, llvm::raw_ostream;
using llvm::cast, llvm::cast_if_present, llvm::cast_or_null, llvm::dyn_cast, llvm::dyn_cast_if_present, llvm::dyn_cast_or_null;
using llvm::isa, llvm::isa_and_nonnull, llvm::isa_and_present, llvm::failed, llvm::failure, llvm::succeeded, llvm::success;

// Dialects load when they are named, so there is nothing to do about them.
class [[pdl::entity]] MLIRContext {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Context;
  template <class T> T *getOrLoadDialect() { return pdl::dialectObject<T>(); }
  template <class T> T *getLoadedDialect() { return getOrLoadDialect<T>(); }
  template <class... T> void loadDialect() {}
  Dialect *getLoadedDialect(StringRef name);
  Dialect *getOrLoadDialect(StringRef name) { return getLoadedDialect(name); }
  ArrayRef<Dialect *> getLoadedDialects();
  ArrayRef<RegisteredOperationName> getRegisteredOperations();
  bool isMultithreadingEnabled() { return false; }
};

struct TypeID {
  pdl::type_info type_;
  template <class T> static TypeID get() {
    if constexpr (requires { T::getOperationName(); }) return OperationName(T::getOperationName(), nullptr).getTypeID();
    else return {__describe<T>};
  }
  bool operator==(const TypeID &other) const { return pdl::isSame(type_, other.type_); }
  bool operator!=(const TypeID &other) const { return !(*this == other); }
};

struct AbstractType {
  StringRef name_;
  StringRef getName() const { return name_; }
};

class [[pdl::handle]] Type {
  bool isFormat_(StringRef name) const;
  bool isInteger_(int signedness, int width) const;

public:
  PDL_HANDLE(Type, Type)
  PDL_HOLDS_PARTS
  static bool classof(Type) { return true; }
  template <class Concrete, class Root, class Storage, template <class> class... Traits> using TypeBase = pdl::HandWritten<Concrete, Root>;
  Dialect &getDialect() const;
  template <template <class> class Trait> bool hasTrait() const { return pdl::implements(*this, __describe<Trait>); }
  template <class Interface> bool hasPromiseOrImplementsInterface() const { return Interface::classof(*this); }
  AbstractType getAbstractType() const { return {pdl::abstractName(*this)}; }
  unsigned getIntOrFloatBitWidth() const;
  bool isIndex() const { return IndexType::classof(*this); }
  bool isFloat() const { return FloatType::classof(*this); }
  bool isFloat(unsigned width) const { return isFloat() && getIntOrFloatBitWidth() == width; }
#define PDL_IS_FORMAT(Name, name) bool is##Name() const { return isFormat_(#name); }
  PDL_IS_FORMAT(BF16, bf16) PDL_IS_FORMAT(F16, f16) PDL_IS_FORMAT(TF32, tf32) PDL_IS_FORMAT(F32, f32) PDL_IS_FORMAT(F64, f64)
  PDL_IS_FORMAT(F80, f80) PDL_IS_FORMAT(F128, f128) PDL_IS_FORMAT(F8E4M3FN, f8E4M3FN) PDL_IS_FORMAT(F8E5M2, f8E5M2)
#define PDL_IS_INTEGER(Name, signedness)                               \
  bool is##Name() const { return isInteger_(signedness, -1); } \
  bool is##Name(unsigned width) const { return isInteger_(signedness, width); }
  PDL_IS_INTEGER(Integer, -1) PDL_IS_INTEGER(SignlessInteger, 0) PDL_IS_INTEGER(SignedInteger, 1) PDL_IS_INTEGER(UnsignedInteger, 2)
  bool isIntOrIndex() const { return isInteger() || isIndex(); }
  bool isIntOrFloat() const { return isInteger() || isFloat(); }
  bool isIntOrIndexOrFloat() const { return isIntOrIndex() || isFloat(); }
  bool isSignlessIntOrIndex() const { return isSignlessInteger() || isIndex(); }
  bool isSignlessIntOrFloat() const { return isSignlessInteger() || isFloat(); }
  bool isSignlessIntOrIndexOrFloat() const { return isSignlessIntOrIndex() || isFloat(); }
};

#define PDL_TYPE(Name) \
  PDL_DERIVED(Name)    \
  static bool classof(Type type);

class IntegerType : public Type {
  PDL_TYPE(IntegerType)
  enum SignednessSemantics : uint32_t { Signless, Signed, Unsigned };
  static constexpr unsigned kMaxWidth = (1 << 24) - 1;
  static IntegerType get(MLIRContext *, unsigned width, SignednessSemantics = Signless);
  SignednessSemantics getSignedness() const;
  unsigned getWidth() const { return getIntOrFloatBitWidth(); }
  bool isSignless() const { return getSignedness() == Signless; }
  bool isSigned() const { return getSignedness() == Signed; }
  bool isUnsigned() const { return getSignedness() == Unsigned; }
};
class IndexType : public Type {
  PDL_TYPE(IndexType)
  static constexpr unsigned kInternalStorageBitWidth = 64;
  static IndexType get(MLIRContext *);
};
class NoneType : public Type {
  PDL_TYPE(NoneType)
  static NoneType get(MLIRContext *);
};
class FloatType : public Type {
  PDL_TYPE(FloatType)
  static FloatType named_(StringRef name);
  const llvm::fltSemantics &getFloatSemantics() const;
  unsigned getWidth() const { return getIntOrFloatBitWidth(); }
  unsigned getFPMantissaWidth() const { return APFloat::semanticsPrecision(getFloatSemantics()); }
};
#define PDL_FLOAT(Name, text)                                                      \
  class Name##Type : public FloatType {                                            \
    PDL_DERIVED(Name##Type)                                                        \
    static constexpr StringLiteral name = "builtin." #text;                        \
    static bool classof(Type type) { return type.isFormat_(#text); }               \
    static Name##Type get(MLIRContext *) { return pdl::as<Name##Type>(named_(#text)); } \
  };
PDL_FLOAT(Float16, f16) PDL_FLOAT(BFloat16, bf16) PDL_FLOAT(FloatTF32, tf32) PDL_FLOAT(Float32, f32) PDL_FLOAT(Float64, f64)
PDL_FLOAT(Float80, f80) PDL_FLOAT(Float128, f128) PDL_FLOAT(Float8E5M2, f8E5M2) PDL_FLOAT(Float8E4M3, f8E4M3)
PDL_FLOAT(Float8E4M3FN, f8E4M3FN) PDL_FLOAT(Float8E5M2FNUZ, f8E5M2FNUZ) PDL_FLOAT(Float8E4M3FNUZ, f8E4M3FNUZ)
PDL_FLOAT(Float8E4M3B11FNUZ, f8E4M3B11FNUZ) PDL_FLOAT(Float8E3M4, f8E3M4) PDL_FLOAT(Float8E8M0FNU, f8E8M0FNU)
PDL_FLOAT(Float6E2M3FN, f6E2M3FN) PDL_FLOAT(Float6E3M2FN, f6E3M2FN) PDL_FLOAT(Float4E2M1FN, f4E2M1FN)

class ComplexType : public Type {
  PDL_TYPE(ComplexType)
  static ComplexType get(Type element);
  Type getElementType() const;
};

class TypeRange : public pdl::view<TypeRange, Type> {
public:
  TypeRange() = default;
  TypeRange(std::initializer_list<Type> types) { show_(types); }
  operator SmallVector<Type>() const { return SmallVector<Type>(begin(), end()); }
  TypeRange(Type one) { show_(pdl::viewOf(&one, 1)); }
  template <class T> TypeRange(const pdl::cells<T> &types) requires(__is_base_of<Type, T>) { show_(pdl::alias<pdl::cells<Type>>(types)); }
  template <class T> explicit TypeRange(const pdl::cells<T> &values) requires(__is_base_of<Value, T>) { *this = ValueRange(values).getTypes(); }
  template <size_t N> TypeRange(const Type (&types)[N]) { show_(pdl::viewOf(&types[0], N)); }
};
template <class Range> using ValueTypeRange = TypeRange;

class TupleType : public Type, public pdl::range<TupleType> {
  PDL_TYPE(TupleType)
  static TupleType get(MLIRContext *, TypeRange types = {});
  ArrayRef<Type> getTypes() const;
  Type getType(size_t i) const { return getTypes()[i]; }
  auto begin() const { return getTypes().begin(); }
  auto end() const { return getTypes().end(); }
  void getFlattenedTypes(SmallVectorImpl<Type> &all) const {
    for (Type each : getTypes())
      if (auto inner = llvm::dyn_cast<TupleType>(each)) inner.getFlattenedTypes(all);
      else all.push_back(each);
  }
};
class FunctionType : public Type {
  PDL_TYPE(FunctionType)
  static FunctionType get(MLIRContext *, TypeRange inputs, TypeRange results);
  ArrayRef<Type> getInputs() const;
  ArrayRef<Type> getResults() const;
  unsigned getNumInputs() const { return getInputs().size(); }
  unsigned getNumResults() const { return getResults().size(); }
  Type getInput(unsigned i) const { return getInputs()[i]; }
  Type getResult(unsigned i) const { return getResults()[i]; }
  FunctionType clone(TypeRange inputs, TypeRange results) const { return get(getContext(), inputs, results); }
};
class GraphType : public Type {
  PDL_DERIVED(GraphType)
  static bool classof(Type) { return false; } // the parser has none
};
class OpaqueType : public Type {
  PDL_TYPE(OpaqueType)
  static OpaqueType get(StringAttr dialect, StringRef data);
  StringAttr getDialectNamespace() const { return StringAttr::get(getContext(), getDialect().getNamespace()); }
  StringRef getTypeData() const;
};

class ShapedType : public Type {
  ShapedType reshaped_(ArrayRef<int64_t> shape, Type element) const;
  ShapedType retyped_(Type element) const;
  PDL_TYPE(ShapedType)
  static constexpr int64_t kDynamic = INT64_MIN;
  static bool isDynamic(int64_t size) { return size == kDynamic; }
  static bool isStatic(int64_t size) { return size != kDynamic; }
  static bool isDynamicShape(ArrayRef<int64_t> shape) { return llvm::is_contained(shape, kDynamic); }
  static bool isStaticShape(ArrayRef<int64_t> shape) { return !isDynamicShape(shape); }
  static int64_t getNumElements(ArrayRef<int64_t> shape) { return llvm::product_of(shape); }
  Type getElementType() const;
  bool hasRank() const;
  ArrayRef<int64_t> getShape() const;
  int64_t getRank() const;
  int64_t getNumElements() const;
  bool hasStaticShape() const;
  bool hasStaticShape(ArrayRef<int64_t> shape) const { return hasStaticShape() && getShape() == shape; }
  int64_t getDimSize(unsigned i) const { return getShape()[i]; }
  bool isDynamicDim(unsigned i) const { return isDynamic(getDimSize(i)); }
  bool isStaticDim(unsigned i) const { return !isDynamicDim(i); }
  size_t getNumDynamicDims() const { return llvm::count(getShape(), kDynamic); }
  unsigned getDynamicDimIndex(unsigned i) const { return llvm::count(getShape().take_front(i), kDynamic); }
  unsigned getElementTypeBitWidth() const { return getElementType().getIntOrFloatBitWidth(); }
  ShapedType cloneWith(std::optional<ArrayRef<int64_t>> shape, Type element) const { return shape ? reshaped_(*shape, element) : retyped_(element); }
#define PDL_CLONES(Ranked, Same)                                                                            \
  Ranked clone(ArrayRef<int64_t> shape, Type element) const { return pdl::as<Ranked>(reshaped_(shape, element)); } \
  Ranked clone(ArrayRef<int64_t> shape) const { return clone(shape, getElementType()); }                    \
  Same clone(Type element) const { return pdl::as<Same>(retyped_(element)); }
  PDL_CLONES(ShapedType, ShapedType)
};
class TensorType : public ShapedType {
  PDL_TYPE(TensorType)
  PDL_CLONES(RankedTensorType, TensorType)
  TensorType cloneWith(std::optional<ArrayRef<int64_t>> shape, Type element) const { return pdl::as<TensorType>(ShapedType::cloneWith(shape, element)); }
  static bool isValidElementType(Type type) {
    return llvm::isa<ComplexType, FloatType, IntegerType, IndexType, OpaqueType, VectorType>(type) || type.getDialect().getNamespace() != "builtin";
  }
};

// What the Builder of a shaped type has.
#define PDL_SHAPE_BUILDER                                                                        \
  SmallVector<int64_t> shape_;                                                                   \
  Type element_;                                                                                 \
  Builder &setShape(ArrayRef<int64_t> shape) { shape_.assign(shape); return *this; }             \
  Builder &setElementType(Type element) { element_ = element; return *this; }                    \
  Builder &setDim(unsigned i, int64_t size) { shape_[i] = size; return *this; }

class RankedTensorType : public TensorType {
  PDL_TYPE(RankedTensorType)
  PDL_CLONES(RankedTensorType, RankedTensorType)
  static RankedTensorType get(ArrayRef<int64_t> shape, Type element, Attribute encoding = {});
  Attribute getEncoding() const;
  RankedTensorType cloneWithEncoding(Attribute encoding) const { return get(getShape(), getElementType(), encoding); }
  RankedTensorType dropEncoding() const { return cloneWithEncoding({}); }
  struct Builder {
    PDL_SHAPE_BUILDER
    Attribute encoding_;
    explicit Builder(RankedTensorType type) : Builder(type.getShape(), type.getElementType(), type.getEncoding()) {}
    Builder(ArrayRef<int64_t> shape, Type element, Attribute encoding) : shape_(shape), element_(element), encoding_(encoding) {}
    Builder &setEncoding(Attribute encoding) { encoding_ = encoding; return *this; }
    Builder &dropDim(unsigned i) { shape_.erase(shape_.begin() + i); return *this; }
    Builder &insertDim(int64_t size, unsigned i) { shape_.insert(shape_.begin() + i, size); return *this; }
    RankedTensorType built_() const { return get(shape_, element_, encoding_); }
    operator RankedTensorType() const { return built_(); }
  };
};
class UnrankedTensorType : public TensorType {
  PDL_TYPE(UnrankedTensorType)
  static UnrankedTensorType get(Type element);
};
class VectorType : public ShapedType {
  PDL_TYPE(VectorType)
  PDL_CLONES(VectorType, VectorType)
  static VectorType get(ArrayRef<int64_t> shape, Type element, ArrayRef<bool> scalable = {});
  ArrayRef<bool> getScalableDims() const;
  size_t getNumScalableDims() const { return llvm::count(getScalableDims(), true); }
  bool isScalable() const { return getNumScalableDims() > 0; }
  bool allDimsScalable() const { return getRank() > 0 && getNumScalableDims() == size_t(getRank()); }
  VectorType cloneWith(std::optional<ArrayRef<int64_t>> shape, Type element) const { return pdl::as<VectorType>(ShapedType::cloneWith(shape, element)); }
  struct Builder {
    PDL_SHAPE_BUILDER
    SmallVector<bool> scalable_;
    explicit Builder(VectorType type) : Builder(type.getShape(), type.getElementType(), type.getScalableDims()) {}
    Builder(ArrayRef<int64_t> shape, Type element, ArrayRef<bool> scalable = {}) : shape_(shape), element_(element), scalable_(scalable) {}
    Builder &dropDim(unsigned i) { shape_.erase(shape_.begin() + i); if (!scalable_.empty()) scalable_.erase(scalable_.begin() + i); return *this; }
    VectorType built_() const { return get(shape_, element_, scalable_); }
    operator VectorType() const { return built_(); }
  };
};
class FixedVectorType : public VectorType {
  PDL_DERIVED(FixedVectorType)
  static bool classof(Type type) { return VectorType::classof(type) && !pdl::as<VectorType>(type).isScalable(); }
};
class ScalableVectorType : public VectorType {
  PDL_DERIVED(ScalableVectorType)
  static bool classof(Type type) { return VectorType::classof(type) && pdl::as<VectorType>(type).isScalable(); }
};
class BaseMemRefType : public ShapedType {
  PDL_TYPE(BaseMemRefType)
  PDL_CLONES(MemRefType, BaseMemRefType)
  Attribute getMemorySpace() const;
  unsigned getMemorySpaceAsInt() const { return getMemorySpace() ? llvm::cast<IntegerAttr>(getMemorySpace()).getValue().getZExtValue() : 0; }
};
class MemRefType : public BaseMemRefType {
  static MemRefType make_(ArrayRef<int64_t> shape, Type element, Attribute layout, Attribute space);
  bool strides_(ArrayRef<int64_t> &strides, int64_t &offset) const;
  PDL_TYPE(MemRefType)
  static MemRefType get(ArrayRef<int64_t> shape, Type element, MemRefLayoutAttrInterface layout = {}, Attribute space = {}) { return make_(shape, element, layout, space); }
  static MemRefType get(ArrayRef<int64_t> shape, Type element, AffineMap map, Attribute space = {}) { return make_(shape, element, pdl::as<Attribute>(map), space); }
  MemRefLayoutAttrInterface getLayout() const;
  LogicalResult getStridesAndOffset(SmallVectorImpl<int64_t> &strides, int64_t &offset) const {
    ArrayRef<int64_t> found;
    return success(strides_(found, offset) && (strides.assign(found), true));
  }
  std::pair<SmallVector<int64_t>, int64_t> getStridesAndOffset() const {
    std::pair<SmallVector<int64_t>, int64_t> both;
    if (failed(getStridesAndOffset(both.first, both.second))) pdl::fail("this memref is not strided");
    return both;
  }
  bool isStrided() const { ArrayRef<int64_t> strides; int64_t offset; return strides_(strides, offset); }
  bool isLastDimUnitStride() const { return isStrided() && (getRank() == 0 || getStridesAndOffset().first.back() == 1); }
};
class UnrankedMemRefType : public BaseMemRefType {
  PDL_TYPE(UnrankedMemRefType)
  static UnrankedMemRefType get(Type element, Attribute space);
};
class VectorElementTypeInterface : public Type, public pdl::Interface { PDL_TYPE(VectorElementTypeInterface) };
class MemRefElementTypeInterface : public Type, public pdl::Interface { PDL_TYPE(MemRefElementTypeInterface) };
class PtrLikeTypeInterface : public Type, public pdl::Interface { PDL_TYPE(PtrLikeTypeInterface) };
template <class> struct ValueSemantics {};

inline Type getElementTypeOrSelf(Type type) { return ShapedType::classof(type) ? pdl::as<ShapedType>(type).getElementType() : type; }
inline Type getElementTypeOrSelf(Value value) { return getElementTypeOrSelf(value.getType()); }
inline Type getElementTypeOrSelf(Attribute attr) { return isa<TypedAttr>(attr) ? getElementTypeOrSelf(cast<TypedAttr>(attr).getType()) : Type(); }
inline SmallVector<Type> getFlattenedTypes(TupleType tuple) { SmallVector<Type> all; tuple.getFlattenedTypes(all); return all; }
inline bool isOpaqueTypeWithName(Type type, StringRef dialect, StringRef data) {
  return isa<OpaqueType>(type) && type.getDialect().getNamespace() == dialect && cast<OpaqueType>(type).getTypeData() == data;
}
inline LogicalResult verifyCompatibleDims(ArrayRef<int64_t> sizes) { return success(llvm::all_equal(llvm::make_filter_range(sizes, ShapedType::isStatic))); }
inline LogicalResult verifyCompatibleShape(ArrayRef<int64_t> a, ArrayRef<int64_t> b) {
  return success(llvm::equal(a, b, [](int64_t x, int64_t y) { return x == y || ShapedType::isDynamic(x) || ShapedType::isDynamic(y); }));
}
inline LogicalResult verifyCompatibleShape(Type a, Type b) {
  auto x = dyn_cast<ShapedType>(a), y = dyn_cast<ShapedType>(b);
  if (!x || !y) return success(!x && !y);
  return x.hasRank() && y.hasRank() ? verifyCompatibleShape(x.getShape(), y.getShape()) : success();
}
inline LogicalResult verifyCompatibleShapes(TypeRange a, TypeRange b) { return success(llvm::equal(a, b, [](Type x, Type y) { return succeeded(verifyCompatibleShape(x, y)); })); }
inline LogicalResult verifyCompatibleShapes(TypeRange types) {
  auto isScalable = [](Type t) { return isa<ScalableVectorType>(t); };
  for (Type a : types)
    for (Type b : types)
      if (failed(verifyCompatibleShape(a, b)) || isScalable(a) != isScalable(b)) return failure();
  return success();
}

namespace quant {
struct QuantizationFlags { enum FlagValue { Signed = 1 }; };
class QuantizedType : public Type {
  static bool is_(Type type, int kind);
  PDL_DERIVED(QuantizedType)
  static bool classof(Type type) { return is_(type, -1); }
  Type getExpressedType() const;
  Type getStorageType() const;
  int64_t getStorageTypeMin() const;
  int64_t getStorageTypeMax() const;
  bool isSigned() const;
  unsigned getFlags() const { return isSigned(); }
  unsigned getStorageTypeIntegralWidth() const { return getStorageType().getIntOrFloatBitWidth(); }
  static int64_t getDefaultMinimumForInteger(bool isSigned, unsigned width) { return isSigned ? llvm::minIntN(width) : 0; }
  static int64_t getDefaultMaximumForInteger(bool isSigned, unsigned width) { return isSigned ? llvm::maxIntN(width) : llvm::maxUIntN(width); }
  static QuantizedType getQuantizedElementType(Type type) { return llvm::dyn_cast<QuantizedType>(getElementTypeOrSelf(type)); }
  static Type with_(Type type, Type element) { return llvm::isa<ShapedType>(type) ? llvm::cast<ShapedType>(type).clone(element) : element; }
  static Type castToStorageType(Type type) { auto q = getQuantizedElementType(type); return q ? with_(type, q.getStorageType()) : Type(); }
  static Type castToExpressedType(Type type) { auto q = getQuantizedElementType(type); return q ? with_(type, q.getExpressedType()) : Type(); }
  Type castFromStorageType(Type type) const { return getElementTypeOrSelf(type) == getStorageType() ? with_(type, *this) : Type(); }
  Type castFromExpressedType(Type type) const { return getElementTypeOrSelf(type) == getExpressedType() ? with_(type, *this) : Type(); }
  ArrayRef<double> scales_() const;
  ArrayRef<int64_t> zeroPoints_() const;
  ArrayRef<int64_t> axes_() const;
  static Type uniform_(unsigned flags, Type storage, Type expressed, ArrayRef<double> scales, ArrayRef<int64_t> zeroPoints, ArrayRef<int64_t> axes, int64_t min, int64_t max);
};
#define PDL_QUANTIZED(Name, kind) \
  PDL_DERIVED(Name)               \
  static bool classof(Type type) { return is_(type, kind); }
#define PDL_CHECKS_QUANTIZED(Name)                                                                                  \
  template <class At, class... Args> static Name getChecked(At at, unsigned flags, Type storage, Type expressed, Args... args) { \
    return pdl::checkQuantized(at, flags, storage, expressed, args...) ? get(flags, storage, expressed, args...) : Name(); \
  }
class AnyQuantizedType : public QuantizedType { PDL_QUANTIZED(AnyQuantizedType, 0) };
class CalibratedQuantizedType : public QuantizedType {
  PDL_QUANTIZED(CalibratedQuantizedType, 1)
  double getMin() const;
  double getMax() const;
};
class UniformQuantizedType : public QuantizedType {
  PDL_QUANTIZED(UniformQuantizedType, 2)
  static UniformQuantizedType get(unsigned flags, Type storage, Type expressed, double scale, int64_t zeroPoint, int64_t min, int64_t max) {
    return pdl::as<UniformQuantizedType>(uniform_(flags, storage, expressed, scale, zeroPoint, {}, min, max));
  }
  PDL_CHECKS_QUANTIZED(UniformQuantizedType)
  double getScale() const { return scales_()[0]; }
  int64_t getZeroPoint() const { return zeroPoints_()[0]; }
};
class UniformQuantizedPerAxisType : public QuantizedType {
  PDL_QUANTIZED(UniformQuantizedPerAxisType, 3)
  static UniformQuantizedPerAxisType get(unsigned flags, Type storage, Type expressed, ArrayRef<double> scales, ArrayRef<int64_t> zeroPoints, int32_t axis, int64_t min, int64_t max) {
    return pdl::as<UniformQuantizedPerAxisType>(uniform_(flags, storage, expressed, scales, zeroPoints, {axis}, min, max));
  }
  PDL_CHECKS_QUANTIZED(UniformQuantizedPerAxisType)
  ArrayRef<double> getScales() const { return scales_(); }
  ArrayRef<int64_t> getZeroPoints() const { return zeroPoints_(); }
  int32_t getQuantizedDimension() const { return axes_()[0]; }
};
class UniformQuantizedSubChannelType : public QuantizedType {
  PDL_QUANTIZED(UniformQuantizedSubChannelType, 4)
  DenseElementsAttr getScales() const;
  DenseElementsAttr getZeroPoints() const;
  ArrayRef<int64_t> getBlockSizes() const;
  ArrayRef<int32_t> getQuantizedDimensions() const { return pdl::as<ArrayRef<int32_t>>(axes_()); }
};
} // namespace quant
} // namespace mlir

// The verifiers that ODS generates for arith and its kin call this.
inline mlir::Type getI1SameShape(mlir::Type type) {
  return mlir::quant::QuantizedType::with_(type, mlir::IntegerType::get(type.getContext(), 1));
}
