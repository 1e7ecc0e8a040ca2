// N is APInt or APFloat.

inline Type typeOf(Attribute attr) {
  auto typed = dyn_cast<TypedAttr>(attr);
  return typed ? typed.getType() : Type();
}

/// The bits in an integer, index or float, or in each element of a type.
inline std::optional<unsigned> widthOf(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (element.isIntOrFloat())
    return element.getIntOrFloatBitWidth();
  if (element.isIndex())
    return IndexType::kInternalStorageBitWidth;
  return std::nullopt;
}

template <typename N>
bool holdsNumbers(Type type) {
  Type element = getElementTypeOrSelf(type);
  return std::is_same_v<N, APInt> ? element.isIntOrIndex() : element.isFloat();
}

/// The number in a scalar or splat.
template <typename N>
std::optional<N> splatOf(Attribute attr) {
  using Scalar =
      std::conditional_t<std::is_same_v<N, APInt>, IntegerAttr, FloatAttr>;
  if (auto scalar = dyn_cast<Scalar>(attr))
    return scalar.getValue();
  auto splat = dyn_cast<SplatElementsAttr>(attr);
  if (!splat || !holdsNumbers<N>(splat.getType()))
    return std::nullopt;
  // A splat of no elements has none to iterate over, but does have a value.
  return splat.resizeSplat(RankedTensorType::get({}, splat.getElementType()))
      .getSplatValue<N>();
}

/// All the numbers of a dense or sparse constant.
template <typename N>
std::optional<SmallVector<N>> numbersOf(Attribute attr) {
  if (!isa<DenseIntOrFPElementsAttr, SparseElementsAttr>(attr) ||
      !holdsNumbers<N>(typeOf(attr)))
    return std::nullopt;
  if (auto dense = dyn_cast<DenseElementsAttr>(attr))
    return llvm::to_vector(dense.getValues<N>());

  // A few bytes of text can describe any number of zeros. MLIR's own iterator
  // takes quadratic time, and cannot make the zero of an index.
  constexpr int64_t maxSparseElements = 1 << 24;
  auto sparse = cast<SparseElementsAttr>(attr);
  ShapedType type = sparse.getType();
  if (type.getNumElements() > maxSparseElements)
    return std::nullopt;
  Attribute zero =
      Builder(attr.getContext()).getZeroAttr(type.getElementType());
  SmallVector<N> numbers(type.getNumElements(), *splatOf<N>(zero));
  auto indices = sparse.getIndices().getValues<int64_t>();
  // Backward, because the first of two entries for one place counts.
  for (int64_t entry = sparse.getValues().size() - 1; entry >= 0; --entry) {
    int64_t place = 0;
    for (auto [axis, size] : llvm::enumerate(type.getShape()))
      place = place * size + indices[entry * type.getRank() + axis];
    numbers[place] = sparse.getValues().getValues<N>()[entry];
  }
  return numbers;
}

inline bool isRepresentable(const APInt &) { return true; }
inline bool isRepresentable(const APFloat &x) {
  return !x.isNegative() || APFloat::semanticsHasSignedRepr(x.getSemantics());
}

/// The constant of a type that is `n` throughout, or null if there is none.
template <typename N>
Attribute filledWith(Type type, const std::optional<N> &n) {
  if (!n || !isRepresentable(*n))
    return {};
  if (auto shaped = dyn_cast<ShapedType>(type))
    return shaped.hasStaticShape()
               ? DenseElementsAttr::get(shaped, ArrayRef(*n))
               : Attribute();
  if constexpr (std::is_same_v<N, APInt>)
    return IntegerAttr::get(type, *n);
  else
    return FloatAttr::get(type, *n);
}

template <typename N>
using Unary = function_ref<std::optional<N>(const N &)>;
template <typename N>
using Binary = function_ref<std::optional<N>(const N &, const N &)>;

/// `f` of each pair of elements, or null. The result has the type of `a` and
/// `b`, unless another element type is given.
template <typename N>
Attribute binary(Attribute a, Attribute b, Binary<N> f, Type element = {}) {
  Type type = typeOf(a);
  if (!type || type != typeOf(b))
    return {};
  auto shaped = dyn_cast<ShapedType>(type);
  auto resultType = [&]() -> Type {
    return !element ? type : shaped ? shaped.clone(element) : element;
  };
  if (std::optional<N> x = splatOf<N>(a), y = splatOf<N>(b); x && y)
    return filledWith(resultType(), f(*x, *y));

  std::optional<SmallVector<N>> xs = numbersOf<N>(a);
  std::optional<SmallVector<N>> ys = xs ? numbersOf<N>(b) : std::nullopt;
  if (!ys)
    return {};
  SmallVector<N> results;
  for (auto [x, y] : llvm::zip(*xs, *ys)) {
    std::optional<N> result = f(x, y);
    if (!result || !isRepresentable(*result))
      return {};
    results.push_back(*result);
  }
  return DenseElementsAttr::get(cast<ShapedType>(resultType()), results);
}

template <typename N>
Attribute unary(Attribute x, Unary<N> f, Type element = {}) {
  return binary<N>(
      x, x, [&](const N &n, const N &) { return f(n); }, element);
}

/// Whether each element of a constant passes a test.
template <typename N>
bool every(Attribute x, function_ref<bool(const N &)> holds) {
  if (std::optional<N> n = splatOf<N>(x))
    return holds(*n);
  std::optional<SmallVector<N>> numbers = numbersOf<N>(x);
  return numbers && llvm::all_of(*numbers, holds);
}

/// Whether each pair of elements passes a test. A scalar or splat of any type
/// pairs with each element of the other side.
template <typename N>
bool everyPair(Attribute a, Attribute b,
               function_ref<bool(const N &, const N &)> holds) {
  if (std::optional<N> x = splatOf<N>(a))
    return every<N>(b, [&](const N &y) { return holds(*x, y); });
  if (std::optional<N> y = splatOf<N>(b))
    return every<N>(a, [&](const N &x) { return holds(x, *y); });
  std::optional<SmallVector<N>> xs = numbersOf<N>(a), ys = numbersOf<N>(b);
  return xs && ys && typeOf(a) == typeOf(b) &&
         std::equal(xs->begin(), xs->end(), ys->begin(), holds);
}

template <typename T>
std::optional<T> onlyIf(bool condition, T result) {
  return condition ? std::optional(std::move(result)) : std::nullopt;
}

/// Rounds `x` to a format. Fails if that has nothing like it, or if the
/// rounding raises an exception that is not allowed.
inline std::optional<APFloat> convert(APFloat x, const llvm::fltSemantics &to,
                                      unsigned allowed = ~0u) {
  if ((!x.isFinite() && !APFloat::semanticsHasNaN(to)) ||
      (x.isZero() && !APFloat::semanticsHasZero(to)) ||
      (x.isNegative() && !APFloat::semanticsHasSignedRepr(to)))
    return std::nullopt;
  if (x.isNaN() && APFloat::semanticsPrecision(x.getSemantics()) == 1)
    return APFloat::getNaN(to); // LLVM would make an infinity of it
  bool losesInfo;
  unsigned status = x.convert(to, APFloat::rmNearestTiesToEven, &losesInfo);
  if (losesInfo) // as a NaN may, with no exception
    status |= APFloat::opInexact;
  return onlyIf((status & ~allowed) == 0, x);
}

/// The constant whose value is the signed value of `n`, if there is one.
inline Attribute fillExactly(Type type, const APInt &n) {
  Type element = getElementTypeOrSelf(type);
  if (auto real = dyn_cast<FloatType>(element)) {
    const llvm::fltSemantics &format = real.getFloatSemantics();
    APFloat wide(APFloat::IEEEquad());
    if (wide.convertFromAPInt(n, true, APFloat::rmNearestTiesToEven))
      return {};
    return filledWith(type, convert(wide, format, APFloat::opOK));
  }
  if (!element.isIntOrIndex())
    return {};
  unsigned width = *widthOf(element);
  bool fits = (n.isSignedIntN(width) && !element.isUnsignedInteger()) ||
              (!n.isNegative() && n.isIntN(width) && element.isInteger() &&
               !element.isSignedInteger());
  return filledWith(type, onlyIf(fits, n.sextOrTrunc(width)));
}

inline Attribute ConstantOf(Value value) {
  Attribute constant;
  return matchPattern(value, m_Constant(&constant)) ? constant : Attribute();
}

inline bool IsConstant(Value value) { return bool(ConstantOf(value)); }

inline Attribute SplatValueOf(Attribute attr) {
  if (std::optional<APInt> n = splatOf<APInt>(attr))
    return filledWith(getElementTypeOrSelf(attr), n);
  if (std::optional<APFloat> x = splatOf<APFloat>(attr))
    return filledWith(getElementTypeOrSelf(attr), x);
  return {};
}

inline Attribute MakeConstant(Type type, Attribute number) {
  Attribute scalar = SplatValueOf(number);
  if (!scalar || isa<BaseMemRefType>(type) || !widthOf(type))
    return {};
  if (auto integer = dyn_cast<IntegerAttr>(scalar))
    return fillExactly(type, signedValueOf(integer));
  APFloat x = cast<FloatAttr>(scalar).getValue();
  if (auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type)))
    return filledWith(type,
                      convert(x, real.getFloatSemantics(), APFloat::opOK));
  APSInt n(*widthOf(type) + 1, /*isUnsigned=*/false);
  bool isExact;
  if (x.convertToInteger(n, APFloat::rmTowardZero, &isExact) != APFloat::opOK)
    return {};
  return fillExactly(type, n);
}

inline bool IsSameAttr(Attribute a, Attribute b) { return a == b; }

inline bool IsZero(Attribute x) {
  return every<APInt>(x, std::mem_fn(&APInt::isZero)) ||
         every<APFloat>(x, std::mem_fn(&APFloat::isZero));
}

inline bool IsOne(Attribute x) {
  auto isOne = [&](const APInt &n) { // the one bit of an si1 is -1
    return n.isOne() &&
           (n.getBitWidth() > 1 || !readsSigned(getElementTypeOrSelf(x)));
  };
  return every<APInt>(x, isOne) || every<APFloat>(x, [](const APFloat &n) {
           return n.isExactlyValue(1);
         });
}
