/// Divides, unless by zero.
inline Attribute divide(Attribute a, Attribute b, Binary<APInt> f) {
  return binary<APInt>(a, b, [&](const APInt &x, const APInt &y) {
    return y.isZero() ? std::nullopt : f(x, y);
  });
}

inline Attribute divideSigned(Attribute a, Attribute b,
                              APInt::Rounding rounding) {
  return divide(a, b, [&](const APInt &x, const APInt &y) {
    return onlyIf(!x.isMinSignedValue() || !y.isAllOnes(),
                  llvm::APIntOps::RoundingSDiv(x, y, rounding));
  });
}

inline Attribute divideUnsigned(Attribute a, Attribute b,
                                APInt::Rounding rounding) {
  return divide(a, b, [&](const APInt &x, const APInt &y) {
    return llvm::APIntOps::RoundingUDiv(x, y, rounding);
  });
}

inline Attribute shift(Attribute a, Attribute b,
                       APInt (APInt::*f)(const APInt &) const) {
  return binary<APInt>(a, b, [&](const APInt &x, const APInt &y) {
    return y.ult(x.getBitWidth()) ? std::optional((x.*f)(y)) : std::nullopt;
  });
}

inline APInt magnitude(const APInt &n) { return n.isZero() ? n : n.abs(); }

inline std::optional<APInt> exactLog2(const APInt &n) {
  if (n.isZero() || !n.isPowerOf2())
    return std::nullopt;
  return APInt(n.getBitWidth(), n.logBase2());
}

inline Attribute castInteger(Attribute x, Type type, bool isSigned) {
  if (!holdsNumbers<APInt>(type))
    return {};
  return unary<APInt>(
      x, [&](const APInt &n) { return resize(n, *widthOf(type), isSigned); },
      getElementTypeOrSelf(type));
}

template <typename Relation>
bool compareIntegers(Attribute a, Attribute b, bool isSigned, Relation holds) {
  return everyPair<APInt>(a, b, [&](const APInt &x, const APInt &y) {
    unsigned width = std::max(x.getBitWidth(), y.getBitWidth()) + 1;
    return holds(APSInt(resize(x, width, isSigned), /*isUnsigned=*/false),
                 APSInt(resize(y, width, isSigned), /*isUnsigned=*/false));
  });
}

inline Attribute AddI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, std::plus<>());
}
inline Attribute SubI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, std::minus<>());
}
inline Attribute MulI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, std::multiplies<>());
}
inline Attribute DivSI(Attribute a, Attribute b) {
  return divideSigned(a, b, APInt::Rounding::TOWARD_ZERO);
}
inline Attribute DivUI(Attribute a, Attribute b) {
  return divideUnsigned(a, b, APInt::Rounding::DOWN);
}
inline Attribute CeilDivSI(Attribute a, Attribute b) {
  return divideSigned(a, b, APInt::Rounding::UP);
}
inline Attribute CeilDivUI(Attribute a, Attribute b) {
  return divideUnsigned(a, b, APInt::Rounding::UP);
}
inline Attribute FloorDivSI(Attribute a, Attribute b) {
  return divideSigned(a, b, APInt::Rounding::DOWN);
}
inline Attribute RemSI(Attribute a, Attribute b) {
  return divide(a, b, [](auto &x, auto &y) { return x.srem(y); });
}
inline Attribute RemUI(Attribute a, Attribute b) {
  return divide(a, b, [](auto &x, auto &y) { return x.urem(y); });
}
inline Attribute MinSI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, llvm::APIntOps::smin);
}
inline Attribute MinUI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, llvm::APIntOps::umin);
}
inline Attribute MaxSI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, llvm::APIntOps::smax);
}
inline Attribute MaxUI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, llvm::APIntOps::umax);
}
inline Attribute AndI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, std::bit_and<>());
}
inline Attribute OrI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, std::bit_or<>());
}
inline Attribute XOrI(Attribute a, Attribute b) {
  return binary<APInt>(a, b, std::bit_xor<>());
}
inline Attribute ShLI(Attribute a, Attribute b) {
  return shift(a, b, &APInt::shl);
}
inline Attribute ShRSI(Attribute a, Attribute b) {
  return shift(a, b, &APInt::ashr);
}
inline Attribute ShRUI(Attribute a, Attribute b) {
  return shift(a, b, &APInt::lshr);
}

inline Attribute NegI(Attribute x) { return unary<APInt>(x, std::negate<>()); }
inline Attribute NotI(Attribute x) { return unary<APInt>(x, std::bit_not<>()); }
inline Attribute AbsI(Attribute x) { return unary<APInt>(x, magnitude); }
inline Attribute Log2(Attribute x) { return unary<APInt>(x, exactLog2); }

inline Attribute CastSI(Attribute x, Type type) {
  return castInteger(x, type, /*isSigned=*/true);
}
inline Attribute CastUI(Attribute x, Type type) {
  return castInteger(x, type, /*isSigned=*/false);
}

inline bool IsPowerOfTwo(Attribute x) {
  return every<APInt>(x, [](const APInt &n) { return n.popcount() == 1; });
}
inline bool IsAllOnes(Attribute x) {
  return every<APInt>(x, std::mem_fn(&APInt::isAllOnes));
}

inline bool IsEqualSI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/true, std::equal_to<>());
}
inline bool IsLessSI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/true, std::less<>());
}
inline bool IsLessOrEqualSI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/true, std::less_equal<>());
}
inline bool IsGreaterSI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/true, std::greater<>());
}
inline bool IsGreaterOrEqualSI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/true, std::greater_equal<>());
}

inline bool IsEqualUI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/false, std::equal_to<>());
}
inline bool IsLessUI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/false, std::less<>());
}
inline bool IsLessOrEqualUI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/false, std::less_equal<>());
}
inline bool IsGreaterUI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/false, std::greater<>());
}
inline bool IsGreaterOrEqualUI(Attribute a, Attribute b) {
  return compareIntegers(a, b, /*isSigned=*/false, std::greater_equal<>());
}
