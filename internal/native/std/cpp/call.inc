// A native fails by returning false, null or nullopt. One that needs a builder
// takes it first.

using Attrs = SmallVector<Attribute>;
using Integers = SmallVector<int64_t>;
using Types = SmallVector<Type>;
using Values = SmallVector<Value>;

template <typename T>
bool readArgument(PDLValue given, T &argument) {
  if (given && given.isa<T>())
    argument = given.cast<T>();
  return bool(argument);
}

/// PDLL passes one value or type for a range as it is.
template <typename Range, typename T>
bool readRange(PDLValue given, SmallVector<T> &argument) {
  if (!given || !given.isa<Range>())
    return readArgument(given, argument.emplace_back());
  llvm::append_range(argument, given.cast<Range>());
  return true;
}
inline bool readArgument(PDLValue given, Values &argument) {
  return readRange<ValueRange>(given, argument);
}
inline bool readArgument(PDLValue given, Types &argument) {
  return readRange<TypeRange>(given, argument);
}

inline bool addResult(PDLResultList &, bool holds) { return holds; }
inline bool addResult(PDLResultList &results, const Values &values) {
  results.push_back(ValueRange(values));
  return true;
}
inline bool addResult(PDLResultList &results, const Types &types) {
  results.push_back(TypeRange(types));
  return true;
}
template <typename T>
bool addResult(PDLResultList &results, const T &result) {
  if (result)
    results.push_back(result);
  return bool(result);
}
template <typename... Ts>
bool addResult(PDLResultList &results, const std::tuple<Ts...> &all) {
  return std::apply(
      [&](const Ts &...each) { return (addResult(results, each) && ...); },
      all);
}
template <typename T>
bool addResult(PDLResultList &results, const std::optional<T> &result) {
  return result && addResult(results, *result);
}

template <typename... Params, typename Native>
LogicalResult callWith(Native native, PDLResultList &results,
                       ArrayRef<PDLValue> args) {
  auto run = [&](Params... params) {
    const PDLValue *next = args.begin();
    return (readArgument(*next++, params) && ...) &&
           addResult(results, native(std::move(params)...));
  };
  // One more argument may keep this call apart from those of other patterns.
  return success(args.size() >= sizeof...(Params) && run(Params()...));
}

/// Runs a native for PDL.
template <typename Result, typename... Params>
LogicalResult call(Result (*native)(Params...), PatternRewriter &,
                   PDLResultList &results, ArrayRef<PDLValue> args) {
  return callWith<Params...>(native, results, args);
}
template <typename Result, typename... Params>
LogicalResult call(Result (*native)(PatternRewriter &, Params...),
                   PatternRewriter &rewriter, PDLResultList &results,
                   ArrayRef<PDLValue> args) {
  return callWith<Params...>(
      [&](Params... params) { return native(rewriter, std::move(params)...); },
      results, args);
}

template <typename Native>
PDLRewriteFunction forPDL(Native *native) {
  return [native](PatternRewriter &rewriter, PDLResultList &results,
                  ArrayRef<PDLValue> args) {
    return call(native, rewriter, results, args);
  };
}

template <typename Native>
PDLRewriteFunction withoutResults(Native *native) {
  struct Ignored : PDLResultList {
    Ignored() : PDLResultList(/*maxNumResults=*/2) {}
  };
  return [native](PatternRewriter &rewriter, PDLResultList &,
                  ArrayRef<PDLValue> args) {
    Ignored results;
    return call(native, rewriter, results, args);
  };
}

/// Whether MLIR prints the constants of an integer or index type with a sign.
inline bool readsSigned(Type type) {
  return !type.isUnsignedInteger() && !type.isSignlessInteger(1);
}

/// Extends or truncates a number, which may have no bits at all.
inline APInt resize(const APInt &n, unsigned width, bool isSigned) {
  return isSigned && n.getBitWidth() > 0 ? n.sextOrTrunc(width)
                                         : n.zextOrTrunc(width);
}

/// The value that an integer prints as, to be read as signed.
inline APInt signedValueOf(IntegerAttr attr) {
  APInt n = attr.getValue();
  return resize(n, n.getBitWidth() + 1, readsSigned(attr.getType()));
}

/// The value of an integer, if it fits.
inline std::optional<int64_t> integerIn(Attribute attr) {
  auto integer = dyn_cast<IntegerAttr>(attr);
  return integer ? signedValueOf(integer).trySExtValue() : std::nullopt;
}

/// A place among so many. -1 is the last.
inline std::optional<int64_t> indexIn(Attribute attr, int64_t length) {
  std::optional<int64_t> n = integerIn(attr);
  if (!n || *n < -length || *n >= length)
    return std::nullopt;
  return *n < 0 ? *n + length : *n;
}

/// The length of a list to be made from a mere count.
inline std::optional<int64_t> lengthIn(Attribute attr) {
  constexpr int64_t maxLength = 1 << 16;
  std::optional<int64_t> n = integerIn(attr);
  return n && *n >= 0 && *n <= maxLength ? n : std::nullopt;
}

/// The element that an index names, or null.
template <typename T>
T pick(const SmallVectorImpl<T> &list, Attribute index) {
  std::optional<int64_t> i = indexIn(index, list.size());
  return i ? list[*i] : T();
}

inline Attribute countAttr(MLIRContext *context, std::optional<int64_t> n) {
  return n ? Builder(context).getI64IntegerAttr(*n) : Attribute();
}

/// Reads a [...] or an array<...>, but no dense<...>, which may be a huge
/// splat.
inline std::optional<Attrs> elementsOf(Attribute array) {
  if (auto plain = dyn_cast<ArrayAttr>(array))
    return Attrs(plain.getValue());
  auto dense = dyn_cast<DenseArrayAttr>(array);
  if (!dense)
    return std::nullopt;
  Type type = dense.getElementType();
  unsigned width = type.getIntOrFloatBitWidth();
  unsigned size = llvm::divideCeil(width, 8);
  auto *data = reinterpret_cast<const uint8_t *>(dense.getRawData().data());
  Attrs elements;
  for (int64_t i = 0; i < dense.size(); ++i) {
    APInt bits(8 * size, 0);
    llvm::LoadIntFromMemory(bits, data + i * size, size);
    bits = bits.trunc(width);
    if (auto real = dyn_cast<FloatType>(type))
      elements.push_back(
          FloatAttr::get(type, APFloat(real.getFloatSemantics(), bits)));
    else
      elements.push_back(IntegerAttr::get(type, bits));
  }
  return elements;
}

/// Reads an array of integers.
inline std::optional<Integers> integersIn(Attribute array) {
  std::optional<Attrs> elements = elementsOf(array);
  if (!elements || !llvm::all_of(*elements, integerIn))
    return std::nullopt;
  Integers integers;
  for (Attribute element : *elements)
    integers.push_back(*integerIn(element));
  return integers;
}
