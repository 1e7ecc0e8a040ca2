// <cstdint>, <type_traits>, <utility>, <limits> and <cmath>.

using int8_t = signed char;
using uint8_t = unsigned char;
using int16_t = short;
using uint16_t = unsigned short;
using int32_t = int;
using uint32_t = unsigned;
using int64_t = long;
using uint64_t = unsigned long;
using size_t = unsigned long;
using ssize_t = long;
using ptrdiff_t = long;
using intptr_t = long;
using uintptr_t = unsigned long;
using uint = unsigned;

// These are macros in C, but scripts see them too.
constexpr int INT32_MAX = 2147483647, INT32_MIN = -INT32_MAX - 1;
constexpr long INT64_MAX = 9223372036854775807, INT64_MIN = -INT64_MAX - 1;
constexpr unsigned UINT32_MAX = ~0u;
constexpr unsigned long UINT64_MAX = ~0ul;
constexpr float INFINITY = pdl::floatOfBits(0x7F800000), NAN = pdl::floatOfBits(0x7FC00000);
constexpr float FLT_MAX = 0x1.fffffep127f, FLT_MIN = 0x1p-126f, FLT_EPSILON = 0x1p-23f;
constexpr double DBL_MAX = 0x1.fffffffffffffp1023, DBL_MIN = 0x1p-1022, DBL_EPSILON = 0x1p-52;
constexpr double M_E = 2.718281828459045, M_LN2 = 0.6931471805599453, M_LN10 = 2.302585092994046, M_LOG2E = 1.4426950408889634,
                 M_PI = 3.141592653589793, M_PI_2 = M_PI / 2, M_PI_4 = M_PI / 4, M_1_PI = 0.3183098861837907, M_2_PI = 0.6366197723675814,
                 M_2_SQRTPI = 1.1283791670955126, M_SQRT2 = 1.4142135623730951, M_SQRT1_2 = 0.7071067811865476;

// What the rest of the prelude is built on. A function with no body is in Go.
namespace pdl {
void fail(llvm::StringRef message);
template <class To, class From> [[pdl::identity]] To as(From cell);
class [[pdl::handle]] type_info {};
float floatOfBits(unsigned);
unsigned bitsOfFloat(float);
double math(llvm::StringRef function, bool isFloat, double x, double y);
bool signOf(double);

template <class T> using bare = __bare<__referent<T>>;
template <class T> using real = std::conditional_t<__is_same<T, float>, float, double>;
} // namespace pdl

namespace std {
using ::int8_t, ::uint8_t, ::int16_t, ::uint16_t, ::int32_t, ::uint32_t, ::int64_t, ::uint64_t;
using ::size_t, ::ptrdiff_t, ::intptr_t, ::uintptr_t;
using nullptr_t = decltype(nullptr);

template <class T, T v> struct integral_constant {
  using value_type = T;
  using type = integral_constant;
  static constexpr T value = v;
  constexpr operator T() const { return v; }
  constexpr T operator()() const { return v; }
};
template <bool v> using bool_constant = integral_constant<bool, v>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool b, class T = void> using enable_if_t = typename enable_if<b, T>::type;
template <bool b, class T, class F> using conditional_t = __nth<b, F, T>;
template <bool b, class T, class F> struct conditional { using type = __nth<b, F, T>; };
template <class...> using void_t = void;

#define PDL_ASKS(name, ...)                                       \
  template <class T> constexpr bool name##_v = __VA_ARGS__; \
  template <class T> struct name : bool_constant<name##_v<T>> {};
PDL_ASKS(is_void, __is_same<__bare<T>, void>)
PDL_ASKS(is_integral, __is_integral<T>)
PDL_ASKS(is_floating_point, __is_float<T>)
PDL_ASKS(is_arithmetic, __is_integral<T> || __is_float<T>)
PDL_ASKS(is_signed, __is_signed<T>)
PDL_ASKS(is_unsigned, __is_integral<T> && !__is_signed<T>)
PDL_ASKS(is_enum, __is_enum<T>)
PDL_ASKS(is_class, __is_class<T>)
PDL_ASKS(is_pointer, __is_pointer<T>)
PDL_ASKS(is_const, __is_const<T>)
PDL_ASKS(is_reference, !__is_same<T, __referent<T>>)
PDL_ASKS(is_lvalue_reference, __is_same<T, __referent<T> &>)
PDL_ASKS(is_default_constructible, requires { T(); })

#define PDL_COMPARES(name)                                                 \
  template <class A, class B> constexpr bool name##_v = __##name<A, B>; \
  template <class A, class B> struct name : bool_constant<__##name<A, B>> {};
PDL_COMPARES(is_same)
PDL_COMPARES(is_base_of)
PDL_COMPARES(is_convertible)

template <class T> struct pointee_ { using type = T; };
template <class T> struct pointee_<T *> { using type = T; };

#define PDL_GIVES(name, ...)                           \
  template <class T> using name##_t = __VA_ARGS__; \
  template <class T> struct name { using type = __VA_ARGS__; };
PDL_GIVES(decay, __decay<T>)
PDL_GIVES(remove_reference, __referent<T>)
PDL_GIVES(remove_const, __bare<T>)
PDL_GIVES(remove_cv, __bare<T>)
PDL_GIVES(remove_pointer, typename pointee_<__bare<T>>::type)
PDL_GIVES(add_const, const T)
PDL_GIVES(add_pointer, __referent<T> *)
PDL_GIVES(underlying_type, __underlying<T>)
PDL_GIVES(make_signed, __with_sign<T, true>)
PDL_GIVES(make_unsigned, __with_sign<T, false>)

template <class... Bs> constexpr bool conjunction_v = (Bs::value && ...);
template <class... Bs> constexpr bool disjunction_v = (Bs::value || ...);
template <class... Bs> struct conjunction : bool_constant<conjunction_v<Bs...>> {};
template <class... Bs> struct disjunction : bool_constant<disjunction_v<Bs...>> {};
template <class B> struct negation : bool_constant<!B::value> {};

template <class T> T &&declval();
template <class T> [[pdl::identity]] __referent<T> &&move(T &&x) { return static_cast<__referent<T> &&>(x); }
// A script's list or Out becomes dynamic again, since what it holds decides where it converts.
template <class T> [[pdl::identity]] __nth<__is_one_of<__decay<T>, pdl::list, pdl::Out>, T &&, pdl::dynamic &> forward(__referent<T> &x);
template <class T> const T &as_const(T &x) { return x; }
template <class T> T *addressof(T &x) { return &x; }
template <class T> void swap(T &a, T &b) { T saved = move(a); a = move(b); b = move(saved); }
template <class T, class U = T> T exchange(T &x, U &&value) { T old = move(x); x = forward<U>(value); return old; }

template <class F, class... Args> using invoke_result_t = decltype(declval<F>()(declval<Args>()...));
template <class F, class... Args> struct invoke_result { using type = invoke_result_t<F, Args...>; };
template <class F, class... Args> constexpr bool is_invocable_v = requires { declval<F>()(declval<Args>()...); };
template <class T, class... Args> constexpr bool is_constructible_v = requires { T(declval<Args>()...); };
template <class T, class... Args> struct is_constructible : bool_constant<is_constructible_v<T, Args...>> {};
template <class A, class B = A> using common_type_t = __decay<decltype(true ? declval<A>() : declval<B>())>;
template <class F, class... Args> decltype(auto) invoke(F &&f, Args &&...args) { return f(forward<Args>(args)...); }

template <class T, T... Is> struct integer_sequence { static constexpr size_t size() { return sizeof...(Is); } };
template <size_t... Is> using index_sequence = integer_sequence<size_t, Is...>;
template <size_t N> using make_index_sequence = __indices<integer_sequence, N>;
template <class... Ts> using index_sequence_for = make_index_sequence<sizeof...(Ts)>;

template <class T> struct numeric_limits {
  static constexpr bool is_integer = __is_integral<T>, is_signed = __is_signed<T>, has_infinity = !is_integer;
  static constexpr int digits = is_integer ? 8 * sizeof(T) - is_signed : sizeof(T) == 4 ? 24 : 53;
  static constexpr T max() {
    if constexpr (is_integer) return T(UINT64_MAX >> (64 - digits));
    else return sizeof(T) == 4 ? FLT_MAX : DBL_MAX;
  }
  static constexpr T min() {
    if constexpr (is_integer) return is_signed ? -max() - 1 : 0;
    else return sizeof(T) == 4 ? FLT_MIN : DBL_MIN;
  }
  static constexpr T lowest() { return is_integer ? min() : -max(); }
  static constexpr T epsilon() { return is_integer ? 0 : sizeof(T) == 4 ? FLT_EPSILON : DBL_EPSILON; }
  static constexpr T denorm_min() { return is_integer ? 0 : sizeof(T) == 4 ? 0x1p-149 : 0x1p-1074; }
  static constexpr T infinity() { return is_integer ? 0 : INFINITY; }
  static constexpr T quiet_NaN() { return is_integer ? 0 : NAN; }
};

#define PDL_MATH(name)                                                                                            \
  template <class T> pdl::real<T> name(T x) requires(is_arithmetic_v<T>) { return pdl::math(#name, __is_same<T, float>, x, 0); }
#define PDL_MATH2(name)                                                                                \
  template <class T, class U> auto name(T x, U y) requires(is_arithmetic_v<T> && is_arithmetic_v<U>) { \
    using R = decltype(pdl::real<T>() + pdl::real<U>());                                               \
    return R(pdl::math(#name, __is_same<R, float>, x, y));                                             \
  }
PDL_MATH(sqrt) PDL_MATH(exp) PDL_MATH(exp2) PDL_MATH(expm1) PDL_MATH(log) PDL_MATH(log2) PDL_MATH(log10) PDL_MATH(log1p)
PDL_MATH(sin) PDL_MATH(cos) PDL_MATH(tan) PDL_MATH(asin) PDL_MATH(acos) PDL_MATH(atan) PDL_MATH(sinh) PDL_MATH(cosh)
PDL_MATH(tanh) PDL_MATH(asinh) PDL_MATH(acosh) PDL_MATH(atanh) PDL_MATH(erf) PDL_MATH(erfc) PDL_MATH(fabs)
PDL_MATH(ceil) PDL_MATH(floor) PDL_MATH(trunc) PDL_MATH(round) PDL_MATH(rint) PDL_MATH(nearbyint)
PDL_MATH2(pow) PDL_MATH2(atan2) PDL_MATH2(fmod) PDL_MATH2(fmin) PDL_MATH2(fmax) PDL_MATH2(copysign)
inline long lround(double x) { return round(x); }
inline long long llround(double x) { return round(x); }
inline double ldexp(double x, int n) { return pdl::math("ldexp", false, x, n); }
inline bool isnan(double x) { return x != x; }
inline bool isinf(double x) { return fabs(x) == INFINITY; }
inline bool isfinite(double x) { return fabs(x) < INFINITY; }
inline bool signbit(double x) { return pdl::signOf(x); }
inline int abs(int x) { return x < 0 ? -x : x; }
inline long abs(long x) { return x < 0 ? -x : x; }
inline long long abs(long long x) { return x < 0 ? -x : x; }
inline float abs(float x) { return fabs(x); }
inline double abs(double x) { return fabs(x); }
inline long labs(long x) { return abs(x); }
inline long long llabs(long long x) { return abs(x); }
template <class A, class B> auto gcd(A x, B y) {
  common_type_t<A, B> a = x < 0 ? -x : x, b = y < 0 ? -y : y;
  while (b) { a %= b; swap(a, b); }
  return a;
}
template <class A, class B> common_type_t<A, B> lcm(A x, B y) { return x && y ? (x < 0 ? -x : x) / gcd(x, y) * (y < 0 ? -y : y) : 0; }
inline void abort() { pdl::fail("abort is called"); }
inline void exit(int) { pdl::fail("exit is called"); }

inline int isdigit(int c) { return '0' <= c && c <= '9'; }
inline int islower(int c) { return 'a' <= c && c <= 'z'; }
inline int isupper(int c) { return 'A' <= c && c <= 'Z'; }
inline int isalpha(int c) { return islower(c) || isupper(c); }
inline int isalnum(int c) { return isalpha(c) || isdigit(c); }
inline int isspace(int c) { return c == ' ' || ('\t' <= c && c <= '\r'); }
inline int tolower(int c) { return isupper(c) ? c + 32 : c; }
inline int toupper(int c) { return islower(c) ? c - 32 : c; }
} // namespace std

// Outside std, the functions of C take a double.
#define PDL_C_MATH(name)                                     \
  inline double name(double x) { return std::name(x); } \
  inline float name##f(float x) { return std::name(x); }
PDL_C_MATH(sqrt) PDL_C_MATH(exp) PDL_C_MATH(exp2) PDL_C_MATH(log) PDL_C_MATH(log2) PDL_C_MATH(log10) PDL_C_MATH(sin) PDL_C_MATH(cos)
PDL_C_MATH(tanh) PDL_C_MATH(erf) PDL_C_MATH(fabs) PDL_C_MATH(ceil) PDL_C_MATH(floor) PDL_C_MATH(trunc) PDL_C_MATH(round)
inline double pow(double x, double y) { return std::pow(x, y); }
inline float powf(float x, float y) { return std::pow(x, y); }
inline double fmod(double x, double y) { return std::fmod(x, y); }
using std::abs, std::labs, std::llabs, std::lround, std::llround, std::isnan, std::isinf, std::abort, std::exit;
using std::isdigit, std::islower, std::isupper, std::isalpha, std::isalnum, std::isspace, std::tolower, std::toupper;
