/// `x` in the format that holds the numbers of all others.
inline APFloat widest(const APFloat &x) {
  return *convert(x, APFloat::IEEEquad());
}

inline APFloat remainderOf(APFloat a, const APFloat &b) {
  a.mod(b);
  return a;
}

template <typename Relation>
bool compareFloats(Attribute a, Attribute b, Relation holds) {
  return everyPair<APFloat>(a, b, [&](const APFloat &x, const APFloat &y) {
    return holds(widest(x), widest(y));
  });
}

inline Attribute AddF(Attribute a, Attribute b) {
  return binary<APFloat>(a, b, std::plus<>());
}

inline Attribute SubF(Attribute a, Attribute b) {
  return binary<APFloat>(a, b, [](const APFloat &x, const APFloat &y) {
    // The format that has no zero has nothing below it either.
    bool isLacking = !APFloat::semanticsHasZero(x.getSemantics()) && x <= y;
    return isLacking ? std::nullopt : std::optional(x - y);
  });
}

inline Attribute MulF(Attribute a, Attribute b) {
  return binary<APFloat>(a, b, std::multiplies<>());
}

inline Attribute DivF(Attribute a, Attribute b) {
  return binary<APFloat>(a, b, [](const APFloat &x, const APFloat &y) {
    return y.isZero() ? std::nullopt : std::optional(x / y);
  });
}

inline Attribute RemF(Attribute a, Attribute b) {
  auto f = [](const APFloat &x, const APFloat &y) -> std::optional<APFloat> {
    if (y.isZero())
      return std::nullopt;
    if (APFloat::semanticsHasZero(x.getSemantics()))
      return remainderOf(x, y);
    return convert(remainderOf(widest(x), widest(y)), x.getSemantics());
  };
  return binary<APFloat>(a, b, f);
}

inline Attribute MinimumF(Attribute a, Attribute b) {
  return binary<APFloat>(a, b, llvm::minimum);
}
inline Attribute MaximumF(Attribute a, Attribute b) {
  return binary<APFloat>(a, b, llvm::maximum);
}
inline Attribute NegF(Attribute x) { return unary<APFloat>(x, llvm::neg); }
inline Attribute AbsF(Attribute x) {
  return unary<APFloat>(x, [](const APFloat &n) { return llvm::abs(n); });
}

inline Attribute CastF(Attribute x, Type type) {
  auto to = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  if (!to)
    return {};
  return unary<APFloat>(
      x, [&](const APFloat &n) { return convert(n, to.getFloatSemantics()); },
      to);
}

inline bool IsFinite(Attribute x) {
  return every<APFloat>(x, std::mem_fn(&APFloat::isFinite));
}
inline bool IsNaN(Attribute x) {
  return every<APFloat>(x, std::mem_fn(&APFloat::isNaN));
}

inline bool IsEqualF(Attribute a, Attribute b) {
  return compareFloats(a, b, std::equal_to<>());
}
inline bool IsLessF(Attribute a, Attribute b) {
  return compareFloats(a, b, std::less<>());
}
inline bool IsLessOrEqualF(Attribute a, Attribute b) {
  return compareFloats(a, b, std::less_equal<>());
}
inline bool IsGreaterF(Attribute a, Attribute b) {
  return compareFloats(a, b, std::greater<>());
}
inline bool IsGreaterOrEqualF(Attribute a, Attribute b) {
  return compareFloats(a, b, std::greater_equal<>());
}
