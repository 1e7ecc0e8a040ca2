inline ShapedType ranked(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() ? shaped : ShapedType();
}

inline bool isScalable(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

/// The sizes of a ranked type, with those of scalable dimensions dynamic.
inline Integers knownSizes(ShapedType type) {
  Integers sizes(type.getShape());
  if (auto vector = dyn_cast<VectorType>(type))
    for (auto [size, scalable] : llvm::zip(sizes, vector.getScalableDims()))
      if (scalable)
        size = ShapedType::kDynamic;
  return sizes;
}

/// One of some sizes, if it is static.
inline std::optional<int64_t> staticSize(ArrayRef<int64_t> sizes,
                                         Attribute index) {
  std::optional<int64_t> i = indexIn(index, sizes.size());
  return i ? onlyIf(ShapedType::isStatic(sizes[*i]), sizes[*i]) : std::nullopt;
}

/// The product of the sizes of a type, if they are known and it fits.
inline std::optional<int64_t> countElements(Type type) {
  if (!ranked(type))
    return std::nullopt;
  Integers sizes = knownSizes(ranked(type));
  if (ShapedType::isDynamicShape(sizes))
    return std::nullopt;
  std::optional<int64_t> product = llvm::is_contained(sizes, 0) ? 0 : 1;
  for (int64_t size : sizes)
    product = product ? llvm::checkedMul(*product, size) : std::nullopt;
  return product;
}

/// Drops this thread's diagnostics while it lives.
class Quiet : ScopedDiagnosticHandler {
public:
  explicit Quiet(MLIRContext *context) : ScopedDiagnosticHandler(context) {
    setHandler([thread = llvm::get_threadid()](Diagnostic &) {
      return success(llvm::get_threadid() == thread);
    });
  }
};

/// Builds a shaped type, or gives null if MLIR has no such type.
template <typename T, typename... Args>
Type checkedType(MLIRContext *context, Args... args) {
  Quiet quiet(context);
  auto complain = [&] { return emitError(UnknownLoc::get(context)); };
  return T::getChecked(function_ref<InFlightDiagnostic()>(complain), args...);
}

/// A type like another, but with these sizes, if any, and this element.
inline Type rebuild(ShapedType type, std::optional<ArrayRef<int64_t>> sizes,
                    Type element) {
  MLIRContext *context = type.getContext();
  if (!sizes && type.hasRank())
    sizes = type.getShape();
  bool keepsRank = sizes && type.hasRank() &&
                   type.getRank() == static_cast<int64_t>(sizes->size());
  if (auto vector = dyn_cast<VectorType>(type)) {
    if (!keepsRank && vector.isScalable())
      return {};
    SmallVector<bool> scalable(vector.getScalableDims());
    scalable.resize(sizes->size());
    return checkedType<VectorType>(context, *sizes, element, scalable);
  }
  if (auto memref = dyn_cast<BaseMemRefType>(type)) {
    Attribute space = memref.getMemorySpace();
    if (!sizes)
      return checkedType<UnrankedMemRefType>(context, element, space);
    MemRefLayoutAttrInterface layout;
    if (auto laidOut = dyn_cast<MemRefType>(type))
      if (!laidOut.getLayout().isIdentity() ||
          !isa<AffineMapAttr>(laidOut.getLayout()))
        layout = laidOut.getLayout();
    if (layout && !keepsRank)
      return {};
    return checkedType<MemRefType>(context, *sizes, element, layout, space);
  }
  if (!isa<TensorType>(type))
    return {};
  if (!sizes)
    return checkedType<UnrankedTensorType>(context, element);
  auto tensor = dyn_cast<RankedTensorType>(type);
  return checkedType<RankedTensorType>(
      context, *sizes, element, tensor ? tensor.getEncoding() : Attribute());
}

inline Type TypeOf(Value value) { return value.getType(); }
inline Type TypeOfAttr(Attribute attr) { return typeOf(attr); }
inline bool IsSameType(Type a, Type b) { return a == b; }
inline bool IsIntegerType(Type type) { return isa<IntegerType>(type); }
inline bool IsFloatType(Type type) { return isa<FloatType>(type); }
inline bool IsTensorType(Type type) { return isa<TensorType>(type); }
inline bool IsVectorType(Type type) { return isa<VectorType>(type); }
inline bool IsMemRefType(Type type) { return isa<BaseMemRefType>(type); }
inline Type ElementTypeOf(Type type) { return getElementTypeOrSelf(type); }

inline Attribute WidthOf(Type type) {
  return countAttr(type.getContext(), widthOf(type));
}

inline bool HasRank(Type type, Attribute rank) {
  return ranked(type) && integerIn(rank) == ranked(type).getRank();
}

inline Attribute RankOf(Type type) {
  if (ShapedType shaped = ranked(type))
    return countAttr(type.getContext(), shaped.getRank());
  return {};
}

inline bool HasStaticShape(Type type) {
  return ranked(type) && ranked(type).hasStaticShape() && !isScalable(type);
}

inline Attribute ShapeOf(Type type) {
  if (ShapedType shaped = ranked(type))
    return DenseI64ArrayAttr::get(type.getContext(), knownSizes(shaped));
  return {};
}

inline Attribute NumElementsOf(Type type) {
  return countAttr(type.getContext(), countElements(type));
}

inline Attribute DimOf(Type type, Attribute index) {
  if (ShapedType shaped = ranked(type))
    return countAttr(type.getContext(), staticSize(knownSizes(shaped), index));
  return {};
}

inline bool IsDimDivisibleBy(Type type, Attribute index, Attribute divisor) {
  if (!ranked(type))
    return false;
  std::optional<int64_t> size = staticSize(ranked(type).getShape(), index);
  int64_t n = integerIn(divisor).value_or(0);
  return size && n != 0 && *size % n == 0;
}

inline Type MakeIntegerType(Attribute width) {
  int64_t n = integerIn(width).value_or(-1);
  if (n < 0 || n > IntegerType::kMaxWidth)
    return {};
  return IntegerType::get(width.getContext(), n);
}

inline Type MakeTensorType(Attribute shape, Type element) {
  if (std::optional<Integers> sizes = integersIn(shape))
    return checkedType<RankedTensorType>(shape.getContext(), *sizes, element);
  return {};
}

inline Type MakeVectorType(Attribute shape, Type element) {
  if (std::optional<Integers> sizes = integersIn(shape))
    return checkedType<VectorType>(shape.getContext(), *sizes, element);
  return {};
}

inline Type WithElementType(Type type, Type element) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? rebuild(shaped, std::nullopt, element) : element;
}

inline Type WithShape(Type type, Attribute shape) {
  auto shaped = dyn_cast<ShapedType>(type);
  std::optional<Integers> sizes = integersIn(shape);
  if (!shaped || !sizes)
    return {};
  return rebuild(shaped, *sizes, shaped.getElementType());
}

inline Type WithDim(Type type, Attribute index, Attribute size) {
  ShapedType shaped = ranked(type);
  if (!shaped)
    return {};
  Integers sizes(shaped.getShape());
  std::optional<int64_t> i = indexIn(index, sizes.size()), n = integerIn(size);
  if (!i || !n)
    return {};
  sizes[*i] = *n;
  return rebuild(shaped, sizes, shaped.getElementType());
}

inline Attribute MakeTypeAttr(Type type) { return TypeAttr::get(type); }

inline Type TypeInAttr(Attribute attr) {
  auto holder = dyn_cast<TypeAttr>(attr);
  return holder ? holder.getValue() : Type();
}
