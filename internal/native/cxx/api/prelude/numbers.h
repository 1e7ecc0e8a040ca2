// APInt, APFloat, and LLVM's functions of integers.

namespace llvm {
class [[pdl::handle]] APInt {
  APInt like_(uint64_t n, bool isSigned = false) const { return APInt(getBitWidth(), n, isSigned, true); }
  static APInt make_(unsigned width, uint64_t n, bool isSigned);
  int compare_(APInt other, bool isSigned) const;
  int compare_(uint64_t n, bool isSigned) const {
    unsigned width = std::max(getBitWidth(), 64u);
    return (isSigned ? sext(width) : zext(width)).compare_(make_(width, n, isSigned), isSigned);
  }
  APInt overflows_(char op, bool isSigned, APInt other, bool &overflow) const;

public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::APInt;
  APInt() { *this = make_(1, 0, false); }
  APInt(unsigned width, uint64_t n, bool isSigned = false, bool implicitTrunc = false) { *this = make_(width, n, isSigned); }
  APInt(unsigned width, StringRef digits, uint8_t radix) {
    if (!pdl::readInteger(digits, radix, *this)) pdl::fail("this string holds no integer");
    *this = sextOrTrunc(width);
  }
  static APInt getZero(unsigned width) { return APInt(width, 0); }
  static APInt getMinValue(unsigned width) { return getZero(width); }
  static APInt getAllOnes(unsigned width) { return APInt(width, -1, true); }
  static APInt getMaxValue(unsigned width) { return getAllOnes(width); }
  static APInt getOneBitSet(unsigned width, unsigned bit) { pdl::checkIndex(bit, width); return APInt(width, 1).shl(bit); }
  static APInt getSignedMinValue(unsigned width) { return getOneBitSet(width, width - 1); }
  static APInt getSignMask(unsigned width) { return getSignedMinValue(width); }
  static APInt getSignedMaxValue(unsigned width) { return ~getSignedMinValue(width); }
  static APInt getLowBitsSet(unsigned width, unsigned n) { return ~getAllOnes(width).shl(n); }
  static APInt getHighBitsSet(unsigned width, unsigned n) { return ~getAllOnes(width).lshr(n); }
  static APInt getBitsSet(unsigned width, unsigned low, unsigned high) { return getLowBitsSet(width, high - low).shl(low); }
  static bool isSameValue(const APInt &a, const APInt &b) { unsigned width = std::max(a.getBitWidth(), b.getBitWidth()); return a.zext(width) == b.zext(width); }
  static void udivrem(APInt a, APInt b, APInt &quotient, APInt &rest) { quotient = a.udiv(b), rest = a.urem(b); }
  static void sdivrem(APInt a, APInt b, APInt &quotient, APInt &rest) { quotient = a.sdiv(b), rest = a.srem(b); }

  unsigned getBitWidth() const;
  unsigned getActiveBits() const;
  unsigned getSignificantBits() const;
  unsigned countr_zero() const;
  unsigned popcount() const;
  bool isNegative() const;
  uint64_t getZExtValue() const;
  int64_t getSExtValue() const;
  unsigned countl_zero() const { return getBitWidth() - getActiveBits(); }
  unsigned countl_one() const { return (~*this).countl_zero(); }
  unsigned countr_one() const { return (~*this).countr_zero(); }
  unsigned countLeadingZeros() const { return countl_zero(); }
  unsigned countTrailingZeros() const { return countr_zero(); }
  unsigned logBase2() const { return getActiveBits() - 1; }
  unsigned ceilLogBase2() const { return (*this - 1).getActiveBits(); }
  unsigned nearestLogBase2() const { return isZero() ? UINT32_MAX : logBase2() == 0 ? 0 : logBase2() + (*this)[logBase2() - 1]; }
  int32_t exactLogBase2() const { return isPowerOf2() ? logBase2() : -1; }
  uint64_t getLimitedValue(uint64_t limit = UINT64_MAX) const { return ugt(limit) ? limit : getZExtValue(); }
  std::optional<uint64_t> tryZExtValue() const { if (!isIntN(64)) return std::nullopt; return getZExtValue(); }
  std::optional<int64_t> trySExtValue() const { if (!isSignedIntN(64)) return std::nullopt; return getSExtValue(); }
  bool isZero() const { return getActiveBits() == 0; }
  bool isOne() const { return getActiveBits() == 1; }
  bool getBoolValue() const { return !isZero(); }
  bool isAllOnes() const { return popcount() == getBitWidth(); }
  bool isNonNegative() const { return !isNegative(); }
  bool isStrictlyPositive() const { return !isNegative() && !isZero(); }
  bool isNonPositive() const { return !isStrictlyPositive(); }
  bool isSignBitSet() const { return isNegative(); }
  bool isMinValue() const { return isZero(); }
  bool isMaxValue() const { return isAllOnes(); }
  bool isMinSignedValue() const { return isNegative() && isPowerOf2(); }
  bool isMaxSignedValue() const { return (~*this).isMinSignedValue(); }
  bool isSignMask() const { return isMinSignedValue(); }
  bool isPowerOf2() const { return popcount() == 1; }
  bool isMask() const { return !isZero() && popcount() == getActiveBits(); }
  bool isMask(unsigned n) const { return isMask() && popcount() == n; }
  bool isIntN(unsigned n) const { return getActiveBits() <= n; }
  bool isSignedIntN(unsigned n) const { return getSignificantBits() <= n; }
  bool operator[](unsigned bit) const { return !(*this & getOneBitSet(getBitWidth(), bit)).isZero(); }
  bool operator!() const { return isZero(); }

  APInt trunc(unsigned width) const;
  APInt sext(unsigned width) const;
  APInt zext(unsigned width) const;
  APInt sextOrTrunc(unsigned width) const { return width < getBitWidth() ? trunc(width) : sext(width); }
  APInt zextOrTrunc(unsigned width) const { return width < getBitWidth() ? trunc(width) : zext(width); }
  APInt extractBits(unsigned count, unsigned from) const { return lshr(from).trunc(count); }
  APInt getLoBits(unsigned n) const { return *this & getLowBitsSet(getBitWidth(), n); }
  APInt getHiBits(unsigned n) const { return lshr(getBitWidth() - n); }

#define PDL_APINT_OPERATOR(op)                                                          \
  APInt operator op(APInt other) const;                                                 \
  APInt operator op(uint64_t n) const { return *this op like_(n); }                     \
  APInt &operator op##=(const APInt &other) { return *this = *this op other; }          \
  APInt &operator op##=(uint64_t n) { return *this = *this op n; }                      \
  friend APInt operator op(uint64_t n, const APInt &x) { return x.like_(n) op x; }
  PDL_APINT_OPERATOR(+) PDL_APINT_OPERATOR(-) PDL_APINT_OPERATOR(*) PDL_APINT_OPERATOR(&) PDL_APINT_OPERATOR(|) PDL_APINT_OPERATOR(^)
  APInt operator-() const { return 0 - *this; }
  APInt operator~() const { return *this ^ getAllOnes(getBitWidth()); }
  APInt &operator++() { return *this += 1; }
  APInt &operator--() { return *this -= 1; }
  APInt operator++(int) { return (*this += 1) - 1; }
  APInt abs() const { return isNegative() ? -*this : *this; }
  APInt multiplicativeInverse() const {
    if (!(*this)[0]) pdl::fail("an even number has no multiplicative inverse");
    APInt inverse = *this;
    while (!(*this * inverse).isOne()) inverse *= 2 - *this * inverse;
    return inverse;
  }
  void negate() { *this = -*this; }
  void flipAllBits() { *this = ~*this; }
  void setBit(unsigned bit) { *this |= getOneBitSet(getBitWidth(), bit); }
  void clearBit(unsigned bit) { *this &= ~getOneBitSet(getBitWidth(), bit); }

#define PDL_APINT_SHIFT(name) \
  APInt name(unsigned n) const; \
  APInt name(const APInt &n) const { return name(unsigned(n.getLimitedValue(getBitWidth()))); }
  PDL_APINT_SHIFT(shl) PDL_APINT_SHIFT(lshr) PDL_APINT_SHIFT(ashr)
  template <class N> APInt operator<<(const N &n) const { return shl(n); }
  template <class N> APInt &operator<<=(const N &n) { return *this = shl(n); }
  void lshrInPlace(unsigned n) { *this = lshr(n); }
  void ashrInPlace(unsigned n) { *this = ashr(n); }

  APInt udiv(APInt other) const;
  APInt sdiv(APInt other) const;
  APInt urem(APInt other) const;
  APInt srem(APInt other) const;
  APInt wide_(bool isSigned) const { return isSigned ? sext(getBitWidth() + 64) : zext(getBitWidth() + 64); }
  APInt udiv(uint64_t n) const { return wide_(false).udiv(wide_(false).like_(n)).trunc(getBitWidth()); }
  APInt sdiv(int64_t n) const { return wide_(true).sdiv(wide_(true).like_(n, true)).trunc(getBitWidth()); }
  uint64_t urem(uint64_t n) const { return wide_(false).urem(wide_(false).like_(n)).getZExtValue(); }
  int64_t srem(int64_t n) const { return wide_(true).srem(wide_(true).like_(n, true)).getSExtValue(); }

#define PDL_APINT_CHECKED(name, op)                                                                                \
  APInt s##name##_ov(const APInt &other, bool &overflow) const { return overflows_(op, true, other, overflow); } \
  APInt u##name##_ov(const APInt &other, bool &overflow) const { return overflows_(op, false, other, overflow); }
  PDL_APINT_CHECKED(add, '+') PDL_APINT_CHECKED(sub, '-') PDL_APINT_CHECKED(mul, '*') PDL_APINT_CHECKED(div, '/')

#define PDL_APINT_ORDER(name, op)                                                      \
  bool u##name(const APInt &other) const { return compare_(other, false) op 0; } \
  bool s##name(const APInt &other) const { return compare_(other, true) op 0; }  \
  bool u##name(uint64_t n) const { return compare_(n, false) op 0; }             \
  bool s##name(int64_t n) const { return compare_(n, true) op 0; }
  PDL_APINT_ORDER(lt, <) PDL_APINT_ORDER(le, <=) PDL_APINT_ORDER(gt, >) PDL_APINT_ORDER(ge, >=)
  bool eq(const APInt &other) const { return compare_(other, false) == 0; }
  bool ne(const APInt &other) const { return !eq(other); }
  bool operator==(const APInt &other) const { return eq(other); }
  bool operator!=(const APInt &other) const { return !eq(other); }
  bool operator==(uint64_t n) const { return compare_(n, false) == 0; }
  bool operator!=(uint64_t n) const { return compare_(n, false) != 0; }
  friend bool operator==(uint64_t n, const APInt &x) { return x == n; }
  friend bool operator!=(uint64_t n, const APInt &x) { return x != n; }

  double roundToDouble(bool isSigned = false) const { APFloat x(0.0); x.convertFromAPInt(*this, isSigned, APFloat::rmNearestTiesToEven); return x.convertToDouble(); }
  double signedRoundToDouble() const { return roundToDouble(true); }
  double bitsToDouble() const { return APFloat(APFloat::IEEEdouble(), *this).convertToDouble(); }
  float bitsToFloat() const { return APFloat(APFloat::IEEEsingle(), *this).convertToFloat(); }
  StringRef spell_(unsigned radix, bool isSigned) const;
  template <class Text> void toString(Text &out, unsigned radix, bool isSigned) const { append_(out, spell_(radix, isSigned)); }
  enum class Rounding { DOWN, TOWARD_ZERO, UP };
  template <class Text> void toStringSigned(Text &out, unsigned radix = 10) const { toString(out, radix, true); }
  template <class Text> void toStringUnsigned(Text &out, unsigned radix = 10) const { toString(out, radix, false); }
  void print(raw_ostream &os, bool isSigned) const { os << spell_(10, isSigned); }
  void pdl_write(raw_ostream &os) const { print(os, true); }
};
inline std::string toString(const APInt &n, unsigned radix, bool isSigned) { return n.spell_(radix, isSigned).str(); }

namespace APIntOps {
inline APInt smin(const APInt &a, const APInt &b) { return a.slt(b) ? a : b; }
inline APInt smax(const APInt &a, const APInt &b) { return a.sgt(b) ? a : b; }
inline APInt umin(const APInt &a, const APInt &b) { return a.ult(b) ? a : b; }
inline APInt umax(const APInt &a, const APInt &b) { return a.ugt(b) ? a : b; }
inline APInt RoundingUDiv(const APInt &a, const APInt &b, APInt::Rounding how) { return how == APInt::Rounding::UP && !a.urem(b).isZero() ? a.udiv(b) + 1 : a.udiv(b); }
inline APInt RoundingSDiv(const APInt &a, const APInt &b, APInt::Rounding how) {
  APInt truncated = a.sdiv(b);
  bool isBelowZero = a.isNegative() != b.isNegative();
  if (a.srem(b).isZero() || how != (isBelowZero ? APInt::Rounding::DOWN : APInt::Rounding::UP)) return truncated;
  return isBelowZero ? truncated - 1 : truncated + 1;
}
inline APInt GreatestCommonDivisor(APInt a, APInt b) { return b.isZero() ? a : GreatestCommonDivisor(b, a.urem(b)); }
} // namespace APIntOps

class APSInt : public APInt {
  bool unsigned_ = false;

public:
  APSInt() {}
  explicit APSInt(uint32_t width, bool isUnsigned = true) : APInt(width, 0), unsigned_(isUnsigned) {}
  explicit APSInt(APInt n, bool isUnsigned = true) : APInt(n), unsigned_(isUnsigned) {}
  APSInt &operator=(const APInt &n) { static_cast<APInt &>(*this) = n; return *this; }
  APSInt &operator=(uint64_t n) { return *this = like_(n); }
  static APSInt get(int64_t n) { return APSInt(APInt(64, n, true), false); }
  static APSInt getUnsigned(uint64_t n) { return APSInt(APInt(64, n), true); }
  static APSInt getMaxValue(uint32_t width, bool isUnsigned) { return APSInt(isUnsigned ? APInt::getMaxValue(width) : getSignedMaxValue(width), isUnsigned); }
  static APSInt getMinValue(uint32_t width, bool isUnsigned) { return APSInt(isUnsigned ? getZero(width) : getSignedMinValue(width), isUnsigned); }
  static int compareValues(const APSInt &a, const APSInt &b) {
    unsigned width = std::max(a.getBitWidth(), b.getBitWidth()) + 1;
    return a.extend(width).compare_(b.extend(width), true);
  }
  static bool isSameValue(const APSInt &a, const APSInt &b) { return compareValues(a, b) == 0; }
  bool isSigned() const { return !unsigned_; }
  bool isUnsigned() const { return unsigned_; }
  void setIsUnsigned(bool is) { unsigned_ = is; }
  void setIsSigned(bool is) { unsigned_ = !is; }
  bool isNegative() const { return isSigned() && APInt::isNegative(); }
  bool isNonNegative() const { return !isNegative(); }
  bool isStrictlyPositive() const { return isNonNegative() && !isZero(); }
  int64_t getExtValue() const { return isSigned() ? getSExtValue() : getZExtValue(); }
  APSInt with_(APInt n) const { return APSInt(n, unsigned_); }
  APSInt extend(uint32_t width) const { return with_(unsigned_ ? zext(width) : sext(width)); }
  APSInt trunc(uint32_t width) const { return with_(APInt::trunc(width)); }
  APSInt extOrTrunc(uint32_t width) const { return width < getBitWidth() ? trunc(width) : extend(width); }
#define PDL_APSINT_OPERATOR(op, ...)                                          \
  APSInt operator op(const APSInt &other) const { return with_(__VA_ARGS__); } \
  APSInt &operator op##=(const APSInt &other) { return *this = *this op other; }
#define PDL_APSINT_PLAIN(op) PDL_APSINT_OPERATOR(op, APInt::operator op(other))
  PDL_APSINT_PLAIN(+) PDL_APSINT_PLAIN(-) PDL_APSINT_PLAIN(*) PDL_APSINT_PLAIN(&) PDL_APSINT_PLAIN(|) PDL_APSINT_PLAIN(^)
  PDL_APSINT_OPERATOR(/, unsigned_ ? udiv(other) : sdiv(other)) PDL_APSINT_OPERATOR(%, unsigned_ ? urem(other) : srem(other))
  APSInt operator-() const { return with_(APInt::operator-()); }
  APSInt operator~() const { return with_(APInt::operator~()); }
  APSInt operator<<(unsigned n) const { return with_(shl(n)); }
  APSInt operator>>(unsigned n) const { return with_(unsigned_ ? lshr(n) : ashr(n)); }
#define PDL_APSINT_ORDER(op)                                                                   \
  bool operator op(const APSInt &other) const { return compare_(other, isSigned()) op 0; } \
  bool operator op(int64_t n) const { return compareValues(*this, get(n)) op 0; }
  PDL_APSINT_ORDER(==) PDL_APSINT_ORDER(!=) PDL_APSINT_ORDER(<) PDL_APSINT_ORDER(<=) PDL_APSINT_ORDER(>) PDL_APSINT_ORDER(>=)
  void pdl_write(raw_ostream &os) const { print(os, isSigned()); }
};

struct [[pdl::entity]] fltSemantics { static constexpr pdl::Tag pdl_tag = pdl::Tag::Semantics; };
enum class RoundingMode : int8_t { TowardZero, NearestTiesToEven, TowardPositive, TowardNegative, NearestTiesToAway };

class [[pdl::handle]] APFloat {
  static const fltSemantics &named_(StringRef);
  static APFloat special_(const fltSemantics &, char which, bool negative);
  static APFloat ofDouble_(double);
  static APFloat ofBits_(const fltSemantics &, APInt);
  static APFloat ofText_(const fltSemantics &, StringRef);
  static APFloat ofInteger_(const fltSemantics &, APInt, bool isSigned, RoundingMode, int &status);
  APFloat converted_(const fltSemantics &, RoundingMode, int &status) const;
  APFloat rounded_(RoundingMode, int &status) const;
  APInt integer_(unsigned width, bool isSigned, RoundingMode, int &status) const;

public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::APFloat;
  using roundingMode = RoundingMode;
  static constexpr RoundingMode rmNearestTiesToEven = RoundingMode::NearestTiesToEven, rmTowardPositive = RoundingMode::TowardPositive,
                                rmTowardNegative = RoundingMode::TowardNegative, rmTowardZero = RoundingMode::TowardZero,
                                rmNearestTiesToAway = RoundingMode::NearestTiesToAway;
  enum cmpResult { cmpLessThan, cmpEqual, cmpGreaterThan, cmpUnordered };
  enum opStatus { opOK = 0, opInvalidOp = 1, opDivByZero = 2, opOverflow = 4, opUnderflow = 8, opInexact = 16 };

#define PDL_SEMANTICS(name, type) static const fltSemantics &name() { return named_(#type); }
  PDL_SEMANTICS(IEEEhalf, f16) PDL_SEMANTICS(BFloat, bf16) PDL_SEMANTICS(IEEEsingle, f32) PDL_SEMANTICS(IEEEdouble, f64)
  PDL_SEMANTICS(IEEEquad, f128) PDL_SEMANTICS(x87DoubleExtended, f80) PDL_SEMANTICS(FloatTF32, tf32) PDL_SEMANTICS(Float8E5M2, f8E5M2)
  PDL_SEMANTICS(Float8E4M3FN, f8E4M3FN) PDL_SEMANTICS(Float8E5M2FNUZ, f8E5M2FNUZ) PDL_SEMANTICS(Float8E4M3FNUZ, f8E4M3FNUZ)
  static unsigned semanticsPrecision(const fltSemantics &);
  static unsigned semanticsSizeInBits(const fltSemantics &);
  static int semanticsMinExponent(const fltSemantics &);
  static int semanticsMaxExponent(const fltSemantics &);
  static unsigned getSizeInBits(const fltSemantics &s) { return semanticsSizeInBits(s); }

  explicit APFloat(double x) { *this = ofDouble_(x); }
  explicit APFloat(float x) { *this = ofBits_(IEEEsingle(), APInt(32, pdl::bitsOfFloat(x))); }
  APFloat(const fltSemantics &s) { *this = getZero(s); }
  APFloat(const fltSemantics &s, uint64_t n) : APFloat(s) { convertFromAPInt(APInt(64, n), false, rmNearestTiesToEven); }
  APFloat(const fltSemantics &s, const APInt &bits) { *this = ofBits_(s, bits); }
  APFloat(const fltSemantics &s, StringRef text) { *this = ofText_(s, text); }
#define PDL_SPECIAL(name, which) static APFloat name(const fltSemantics &s, bool negative = false) { return special_(s, which, negative); }
  PDL_SPECIAL(getZero, '0') PDL_SPECIAL(getOne, '1') PDL_SPECIAL(getInf, 'i') PDL_SPECIAL(getNaN, 'n') PDL_SPECIAL(getQNaN, 'n')
  PDL_SPECIAL(getLargest, 'l') PDL_SPECIAL(getSmallest, 's') PDL_SPECIAL(getSmallestNormalized, 'm')

  const fltSemantics &getSemantics() const;
  APInt bitcastToAPInt() const;
  double convertToDouble() const;
  float convertToFloat() const { return convertToDouble(); }
  cmpResult compare(APFloat other) const;
  bool isZero() const;
  bool isNaN() const;
  bool isInfinity() const;
  bool isNegative() const;
  bool isDenormal() const;
  bool isInteger() const;
  bool isSignaling() const;
  bool isExactlyValue(double x) const;
  bool isFinite() const { return !isNaN() && !isInfinity(); }
  bool isNonZero() const { return !isZero(); }
  bool isFiniteNonZero() const { return isFinite() && !isZero(); }
  bool isNormal() const { return isFiniteNonZero() && !isDenormal(); }
  bool isPosZero() const { return isZero() && !isNegative(); }
  bool isNegZero() const { return isZero() && isNegative(); }
  bool isPosInfinity() const { return isInfinity() && !isNegative(); }
  bool isNegInfinity() const { return isInfinity() && isNegative(); }
  bool bitwiseIsEqual(const APFloat &other) const { return &getSemantics() == &other.getSemantics() && bitcastToAPInt() == other.bitcastToAPInt(); }
  bool operator==(const APFloat &other) const { return compare(other) == cmpEqual; }
  bool operator!=(const APFloat &other) const { return compare(other) != cmpEqual; }
  bool operator<(const APFloat &other) const { return compare(other) == cmpLessThan; }
  bool operator>(const APFloat &other) const { return compare(other) == cmpGreaterThan; }
  bool operator<=(const APFloat &other) const { return *this < other || *this == other; }
  bool operator>=(const APFloat &other) const { return *this > other || *this == other; }

  APFloat operator+(APFloat other) const;
  APFloat operator-(APFloat other) const;
  APFloat operator*(APFloat other) const;
  APFloat operator/(APFloat other) const;
  APFloat mod_(APFloat other) const;
  APFloat negated_() const;
  APFloat operator-() const { return negated_(); }
  // These do not work out their status, so it is not there to be read.
  void set_(APFloat result, RoundingMode mode) {
    if (mode != rmNearestTiesToEven) pdl::fail("APFloat's arithmetic is supported only with rounding to nearest even");
    *this = result;
  }
  void add(const APFloat &other, RoundingMode mode) { set_(*this + other, mode); }
  void subtract(const APFloat &other, RoundingMode mode) { set_(*this - other, mode); }
  void multiply(const APFloat &other, RoundingMode mode) { set_(*this * other, mode); }
  void divide(const APFloat &other, RoundingMode mode) { set_(*this / other, mode); }
  opStatus mod(const APFloat &other) { bool wasNaN = isNaN() || other.isNaN(); *this = mod_(other); return isNaN() && !wasNaN ? opInvalidOp : opOK; }
  template <class Text> void toString(Text &out, unsigned precision = 0, unsigned padding = 3, bool truncate = true) const { append_(out, pdl::textOf(*this, precision, padding, truncate)); }
  void changeSign() { *this = -*this; }
  void clearSign() { if (isNegative()) changeSign(); }
  void copySign(const APFloat &other) { if (isNegative() != other.isNegative()) changeSign(); }
  static APFloat copySign(APFloat x, const APFloat &sign) { x.copySign(sign); return x; }

  opStatus convert(const fltSemantics &to, RoundingMode mode, bool *losesInfo) {
    int status;
    *this = converted_(to, mode, status);
    if (losesInfo) *losesInfo = status >= 32;
    return opStatus(status % 32);
  }
  opStatus roundToIntegral(RoundingMode mode) { int status; *this = rounded_(mode, status); return opStatus(status % 32); }
  opStatus convertFromAPInt(const APInt &n, bool isSigned, RoundingMode mode) { int status; *this = ofInteger_(getSemantics(), n, isSigned, mode, status); return opStatus(status % 32); }
  opStatus convertToInteger(APSInt &result, RoundingMode mode, bool *isExact) const {
    int status;
    result = integer_(result.getBitWidth(), result.isSigned(), mode, status);
    if (isExact) *isExact = status % 32 == opOK && !isNegZero();
    return opStatus(status % 32);
  }
};
using APFloatBase = APFloat;
inline APFloat abs(APFloat x) { x.clearSign(); return x; }
inline APFloat neg(APFloat x) { return -x; }
APFloat minnum(APFloat a, APFloat b);
APFloat maxnum(APFloat a, APFloat b);
APFloat minimum(APFloat a, APFloat b);
APFloat maximum(APFloat a, APFloat b);

template <class T> int countl_zero(T n) { return APInt(8 * sizeof(T), n).countl_zero(); }
template <class T> int countr_zero(T n) { return APInt(8 * sizeof(T), n).countr_zero(); }
template <class T> int popcount(T n) { return APInt(8 * sizeof(T), n).popcount(); }
template <class T> int bit_width(T n) { return APInt(64, n).getActiveBits(); }
template <class T> bool has_single_bit(T n) { return popcount(n) == 1; }
template <class T> T bit_ceil(T n) { return n < 2 ? 1 : T(1) << bit_width(n - 1); }
template <class T> T bit_floor(T n) { return n ? T(1) << (bit_width(n) - 1) : 0; }
inline bool isPowerOf2_32(uint32_t n) { return has_single_bit(n); }
inline bool isPowerOf2_64(uint64_t n) { return has_single_bit(n); }
inline unsigned Log2_32(uint32_t n) { return bit_width(n) - 1; }
inline unsigned Log2_64(uint64_t n) { return bit_width(n) - 1; }
inline unsigned Log2_32_Ceil(uint32_t n) { return bit_width(n - 1); }
inline unsigned Log2_64_Ceil(uint64_t n) { return bit_width(n - 1); }
inline uint64_t NextPowerOf2(uint64_t n) { return n >> 63 ? 0 : uint64_t(1) << bit_width(n); }
inline uint64_t PowerOf2Ceil(uint64_t n) { return n == 0 || n > UINT64_MAX / 2 ? 0 : bit_ceil(n); }
inline bool isIntN(unsigned width, int64_t n) { return APInt(64, n).isSignedIntN(width); }
inline bool isUIntN(unsigned width, uint64_t n) { return APInt(64, n).isIntN(width); }
template <unsigned N> bool isInt(int64_t n) { return isIntN(N, n); }
template <unsigned N> bool isUInt(uint64_t n) { return isUIntN(N, n); }
inline uint64_t maxUIntN(uint64_t width) { return APInt::getAllOnes(width).getZExtValue(); }
inline int64_t maxIntN(int64_t width) { return APInt::getSignedMaxValue(width).getSExtValue(); }
inline int64_t minIntN(int64_t width) { return APInt::getSignedMinValue(width).getSExtValue(); }
template <class A, class B> using unsigned_of_ = std::conditional_t<__is_signed<A> || __is_signed<B>, uint64_t, std::common_type_t<A, B>>;
template <class A, class B, class T = unsigned_of_<A, B>> T divideCeil(A a, B b) { return T(a) / T(b) + (T(a) % T(b) != 0); }
template <class A, class B, class T = unsigned_of_<A, B>> T alignTo(A n, B align) { return divideCeil(n, align) * T(align); }
template <class A, class B> auto divideFloorSigned(A a, B b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }
template <class A, class B> auto divideCeilSigned(A a, B b) { return a / b + (a % b != 0 && (a < 0) == (b < 0)); }
template <class A, class B> auto mod(A a, B b) { return a % b < 0 ? a % b + b : a % b; }
template <class T> T checked_(char op, T a, T b, T &result) {
  bool overflow;
  result = APInt(8 * sizeof(T), a, true).overflows_(op, true, APInt(8 * sizeof(T), b, true), overflow).getSExtValue();
  return overflow;
}
template <class T> T AddOverflow(T a, T b, T &result) { return checked_('+', a, b, result); }
template <class T> T SubOverflow(T a, T b, T &result) { return checked_('-', a, b, result); }
template <class T> T MulOverflow(T a, T b, T &result) { return checked_('*', a, b, result); }
template <class T> std::optional<T> checkedAdd(T a, T b) { if (AddOverflow(a, b, a)) return std::nullopt; return a; }
template <class T> std::optional<T> checkedSub(T a, T b) { if (SubOverflow(a, b, a)) return std::nullopt; return a; }
template <class T> std::optional<T> checkedMul(T a, T b) { if (MulOverflow(a, b, a)) return std::nullopt; return a; }

namespace numbers {
constexpr double e = M_E, pi = M_PI, ln2 = M_LN2, ln10 = M_LN10, log2e = M_LOG2E, sqrt2 = M_SQRT2, inv_sqrt2 = M_SQRT1_2, inv_pi = M_1_PI;
} // namespace numbers
} // namespace llvm
