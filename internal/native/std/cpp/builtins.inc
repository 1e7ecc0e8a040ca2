/// siN and index are signed; iN and uiN are unsigned.
inline bool isSignedType(Type type) {
  return type.isSignedInteger() || type.isIndex();
}

/// An operation on one scalar, whose type the result keeps.
inline Attribute scalar(Attribute x, Unary<APInt> integer,
                        Unary<APFloat> real) {
  if (isa<IntegerAttr>(x))
    return unary<APInt>(x, integer);
  return isa<FloatAttr>(x) ? unary<APFloat>(x, real) : Attribute();
}

using FloatOperation = function_ref<APFloat(const APFloat &, const APFloat &)>;

/// `f(a, b)`, if it raises no exception other than inexact.
inline std::optional<APFloat> quietly(FloatOperation f, const APFloat &a,
                                      const APFloat &b) {
  if (a.isNaN() || b.isNaN())
    return onlyIf(!a.isSignaling() && !b.isSignaling(), f(a, b));
  if (a.isInfinity() || b.isInfinity())
    return onlyIf(!f(a, b).isNaN(), f(a, b));
  const llvm::fltSemantics &format = a.getSemantics();
  APFloat wide = f(widest(a), widest(b));
  // A format with no NaN saturates, and reports no overflow.
  bool saturates = !APFloat::semanticsHasNaN(format) &&
                   llvm::abs(wide) > widest(APFloat::getLargest(format));
  if (saturates || !wide.isFinite() ||
      !convert(wide, format, APFloat::opInexact))
    return std::nullopt;
  return f(a, b);
}

/// An operation on two scalars of one type, which fails if it overflows. It
/// is given integers as signed ones that are wide enough for any result.
inline Attribute checked(Attribute a, Attribute b, Binary<APInt> integer,
                         FloatOperation real) {
  if (isa<FloatAttr>(a) && isa<FloatAttr>(b))
    return binary<APFloat>(a, b, [&](const APFloat &x, const APFloat &y) {
      return quietly(real, x, y);
    });
  if (!isa<IntegerAttr>(a) || !isa<IntegerAttr>(b))
    return {};
  bool isSigned = isSignedType(typeOf(a));
  auto f = [&](const APInt &x, const APInt &y) -> std::optional<APInt> {
    unsigned width = x.getBitWidth(), wide = 2 * width + 1;
    std::optional<APInt> n =
        integer(resize(x, wide, isSigned), resize(y, wide, isSigned));
    if (!n || *n != resize(n->trunc(width), wide, isSigned))
      return std::nullopt;
    return n->trunc(width);
  };
  return binary<APInt>(a, b, f);
}

inline Attribute BuiltinAdd(Attribute a, Attribute b) {
  return checked(a, b, std::plus<>(), std::plus<>());
}
inline Attribute BuiltinSub(Attribute a, Attribute b) {
  return checked(a, b, std::minus<>(), std::minus<>());
}
inline Attribute BuiltinMul(Attribute a, Attribute b) {
  return checked(a, b, std::multiplies<>(), std::multiplies<>());
}

inline Attribute BuiltinDiv(Attribute a, Attribute b) {
  auto integer = [](const APInt &x, const APInt &y) {
    return y.isZero() ? std::nullopt : std::optional(x.sdiv(y));
  };
  return checked(a, b, integer, std::divides<>());
}

inline Attribute BuiltinMod(Attribute a, Attribute b) {
  auto integer = [](const APInt &x, const APInt &y) {
    return y.isZero() ? std::nullopt : std::optional(x.srem(y));
  };
  return checked(a, b, integer, remainderOf);
}

inline Attribute BuiltinExp2(Attribute x) {
  auto integer = [&](const APInt &n) -> std::optional<APInt> {
    unsigned width = n.getBitWidth();
    bool isSigned = isSignedType(typeOf(x));
    if (isSigned && !n.isZero() && n.isNegative())
      return APInt::getZero(width); // a fraction is cut to 0
    if (n.getLimitedValue(width) + isSigned >= width)
      return std::nullopt;
    return APInt::getOneBitSet(width, n.getZExtValue());
  };
  auto real = [&](const APFloat &n) -> std::optional<APFloat> {
    Type type = typeOf(x);
    if (!isa<Float64Type, Float32Type, Float16Type, BFloat16Type>(type))
      return std::nullopt;
    APFloat power = type.isF64() ? APFloat(std::exp2(n.convertToDouble()))
                                 : APFloat(std::exp2(n.convertToFloat()));
    power = *convert(power, n.getSemantics());
    return onlyIf(power.isNormal(), power);
  };
  return scalar(x, integer, real);
}

inline Attribute BuiltinLog2(Attribute x) {
  auto integer = [&](const APInt &n) {
    std::optional<APInt> k = exactLog2(n);
    return k && isSignedType(typeOf(x)) && n.isNegative() ? std::nullopt : k;
  };
  auto real = [&](const APFloat &n) -> std::optional<APFloat> {
    if (*widthOf(typeOf(x)) > 64 || n.isZero() || n.isSignaling() ||
        (n.isNegative() && !n.isNaN()))
      return std::nullopt;
    double wide = convert(n, APFloat::IEEEdouble())->convertToDouble();
    std::optional<APFloat> k =
        convert(APFloat(std::log2(wide)), n.getSemantics(), APFloat::opInexact);
    return k && k->isNaN() == n.isNaN() ? k : std::nullopt;
  };
  return scalar(x, integer, real);
}

inline Attribute BuiltinAbs(Attribute x) {
  auto integer = [&](const APInt &n) {
    if (typeOf(x).isUnsignedInteger() || n.isZero())
      return std::optional(n);
    return onlyIf(!isSignedType(typeOf(x)) || !n.isMinSignedValue(), n.abs());
  };
  return scalar(x, integer, [](const APFloat &n) { return llvm::abs(n); });
}

inline bool BuiltinEquals(Attribute a, Attribute b) {
  auto x = dyn_cast<FloatAttr>(a), y = dyn_cast<FloatAttr>(b);
  if (x && y && x.getType() == y.getType())
    return x.getValue() == y.getValue();
  return a == b;
}
