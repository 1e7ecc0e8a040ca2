// Pairs, tuples, optionals, variants, functions and smart pointers.

// Gives a class the other comparisons, from its == and <.
#define PDL_ORDERED(head, A, B)                                      \
  head bool operator!=(const A &a, const B &b) { return !(a == b); } \
  head bool operator>(const A &a, const B &b) { return b < a; }      \
  head bool operator<=(const A &a, const B &b) { return !(b < a); }  \
  head bool operator>=(const A &a, const B &b) { return !(a < b); }
#define PDL_ALL(...) __VA_ARGS__

namespace std {
template <class A, class B> struct pair {
  using first_type = A;
  using second_type = B;
  A first;
  B second;
  pair() : first(), second() {}
  pair(const A &a, const B &b) : first(a), second(b) {}
  template <class C = A, class D = B>
  pair(C &&a, D &&b) requires(__is_convertible<C, A> && __is_convertible<D, B>) : first(forward<C>(a)), second(forward<D>(b)) {}
  template <class C, class D>
  pair(const pair<C, D> &p) requires(__is_convertible<const C &, A> && __is_convertible<const D &, B>) : first(p.first), second(p.second) {}
  template <size_t I> auto &element() {
    if constexpr (I == 0) return first;
    else return second;
  }
};
template <class A, class B> pair<__decay<A>, __decay<B>> make_pair(A &&a, B &&b) { return {forward<A>(a), forward<B>(b)}; }
template <class A, class B> pair<__decay<A>, __decay<B>> pair_guide(A &&, B &&);
template <class A, class B, class C, class D> bool operator==(const pair<A, B> &a, const pair<C, D> &b) { return a.first == b.first && a.second == b.second; }
template <class A, class B, class C, class D> bool operator<(const pair<A, B> &a, const pair<C, D> &b) {
  return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
}
PDL_ORDERED(PDL_ALL(template <class A, class B, class C, class D>), PDL_ALL(pair<A, B>), PDL_ALL(pair<C, D>))

template <class... Ts> struct tuple {
  static constexpr size_t size_ = 0;
  template <size_t I, class From> void assign_(From &) {}
};
template <class T, class... Rest> struct tuple<T, Rest...> {
  static constexpr size_t size_ = 1 + sizeof...(Rest);
  T head_;
  tuple<Rest...> tail_;
  tuple() : head_(), tail_() {}
  tuple(const tuple &) = default;
  tuple(const T &x, const Rest &...rest) : head_(x), tail_(rest...) {}
  template <class U, class... Us>
  tuple(U &&x, Us &&...rest) requires(sizeof...(Us) == sizeof...(Rest) && __is_convertible<U, T>) : head_(forward<U>(x)), tail_(forward<Us>(rest)...) {}
  template <class U, class... Us>
  tuple(const tuple<U, Us...> &t) requires(sizeof...(Us) == sizeof...(Rest) && __is_convertible<const U &, T>) : head_(t.head_), tail_(t.tail_) {}
  template <class A, class B> tuple(const pair<A, B> &p) requires(size_ == 2) : head_(p.first), tail_(p.second) {}
  template <size_t I> auto &element() {
    if constexpr (I == 0) return head_;
    else if constexpr (I == 1) return tail_.head_;
    else return tail_.tail_.template element<I - 2>();
  }
  tuple &operator=(const tuple &from) { assign_<0>(from); return *this; }
  template <class... Us> tuple &operator=(const tuple<Us...> &from) { assign_<0>(from); return *this; }
  template <class A, class B> tuple &operator=(const pair<A, B> &from) { assign_<0>(from); return *this; }
  template <size_t I, class From> void assign_(From &from) {
    head_ = from.template element<I>();
    tail_.template assign_<I + 1>(from);
  }
};
template <class... Ts> tuple<__decay<Ts>...> tuple_guide(Ts &&...);
template <class... Ts> tuple<__decay<Ts>...> make_tuple(Ts &&...xs) { return tuple<__decay<Ts>...>(forward<Ts>(xs)...); }
template <class... Ts> tuple<Ts &...> tie(Ts &...xs) { return tuple<Ts &...>(xs...); }
template <class... Ts> tuple<Ts &&...> forward_as_tuple(Ts &&...xs) { return tuple<Ts &&...>(forward<Ts>(xs)...); }
struct ignore_t { template <class T> void operator=(T &&) const {} };
constexpr ignore_t ignore;
template <size_t I, class T> auto get(T &&t) -> decltype(t.template element<I>()) { return t.template element<I>(); }
template <class T> struct tuple_size : integral_constant<size_t, T::size_> {};
template <class A, class B> struct tuple_size<pair<A, B>> : integral_constant<size_t, 2> {};
template <class T> constexpr size_t tuple_size_v = tuple_size<__bare<T>>::value;
template <size_t I, class T> struct tuple_element;
template <size_t I, class... Ts> struct tuple_element<I, tuple<Ts...>> { using type = __nth<I, Ts...>; };
template <size_t I, class T> using tuple_element_t = typename tuple_element<I, T>::type;
template <class F, class T, size_t... Is> decltype(auto) apply_(F &f, T &t, index_sequence<Is...>) { return f(get<Is>(t)...); }
template <class F, class T> decltype(auto) apply(F &&f, T &&t) { return apply_(f, t, make_index_sequence<tuple_size_v<__referent<T>>>()); }
template <class... As, class... Bs> bool operator==(const tuple<As...> &a, const tuple<Bs...> &b) {
  if constexpr (sizeof...(As) == 0) return true;
  else return a.head_ == b.head_ && a.tail_ == b.tail_;
}
template <class... As, class... Bs> bool operator<(const tuple<As...> &a, const tuple<Bs...> &b) {
  if constexpr (sizeof...(As) == 0) return false;
  else return a.head_ < b.head_ || (!(b.head_ < a.head_) && a.tail_ < b.tail_);
}
PDL_ORDERED(PDL_ALL(template <class... As, class... Bs>), tuple<As...>, tuple<Bs...>)

struct nullopt_t { explicit nullopt_t(int) {} };
constexpr nullopt_t nullopt(0);
struct in_place_t {};
constexpr in_place_t in_place;

// Its cell points to the value, or is null.
template <class T> class [[pdl::handle]] optional {
#define PDL_HELD pdl::alias<T *>(*this)
public:
  using value_type = T;
  using pdl_optional = T;
  optional() {}
  optional(nullopt_t) {}
  optional(const optional &other) { if (other) PDL_HELD = new T(*other); }
  optional(optional &&other) { if (other) PDL_HELD = new T(move(*other)); }
  template <class U = T> optional(U &&x) requires(!__is_base_of<optional, pdl::bare<U>> && __is_convertible<U, T>) { PDL_HELD = new T(forward<U>(x)); }
  template <class U> optional(const optional<U> &other) requires(__is_convertible<const U &, T>) { if (other) PDL_HELD = new T(*other); }
  template <class... Args> optional(in_place_t, Args &&...args) { emplace(forward<Args>(args)...); }
  ~optional() requires(__has_destructor<T>) { reset(); }
  template <class U = T> optional &operator=(U &&x) requires(__is_class<T> && __is_same<U, T>) { return *this = optional(move(x)); } // for a braced list
  optional &operator=(optional other) { swap(PDL_HELD, pdl::alias<T *>(other)); return *this; }

  bool has_value() const { return PDL_HELD; }
  explicit operator bool() const { return PDL_HELD; }
  T &value() const {
    if (!PDL_HELD) pdl::fail("an optional that is empty is read");
    return *PDL_HELD;
  }
  T &operator*() const { return PDL_HELD ? *PDL_HELD : value(); }
  T *operator->() const { return PDL_HELD ? PDL_HELD : &value(); }
  template <class U = T> T value_or(U &&fallback) const { return PDL_HELD ? *PDL_HELD : static_cast<T>(forward<U>(fallback)); }
  void reset() { delete PDL_HELD; PDL_HELD = nullptr; }
  template <class... Args> T &emplace(Args &&...args) { reset(); return *(PDL_HELD = new T(forward<Args>(args)...)); }
};
template <class T> optional<__decay<T>> optional_guide(T &&);
template <class T> optional<__decay<T>> make_optional(T &&x) { return forward<T>(x); }
template <class T, class... Args> optional<T> make_optional(Args &&...args) requires(sizeof...(Args) != 1) { return optional<T>(in_place, forward<Args>(args)...); }
template <class T> optional<T> make_optional(const enable_if_t<true, T> &x) { return x; } // for a T that is given
template <class T> constexpr bool is_optional_ = requires { T::pdl_optional; };
template <class T> bool operator==(const optional<T> &a, nullopt_t) { return !a.has_value(); }
template <class T> bool operator==(nullopt_t, const optional<T> &a) { return !a.has_value(); }
template <class T> bool operator!=(const optional<T> &a, nullopt_t) { return a.has_value(); }
template <class T> bool operator!=(nullopt_t, const optional<T> &a) { return a.has_value(); }
#define PDL_OPTIONAL(op)                                                                                                     \
  template <class T, class U> bool operator op(const optional<T> &a, const optional<U> &b) {                                 \
    return a.has_value() && b.has_value() ? bool(*a op *b) : a.has_value() op b.has_value();                                 \
  }                                                                                                                          \
  template <class T, class U> bool operator op(const optional<T> &a, const U &b) requires(!is_optional_<U> && !__is_same<U, nullopt_t>) { \
    return a.has_value() ? bool(*a op b) : 0 op 1;                                                                           \
  }                                                                                                                          \
  template <class T, class U> bool operator op(const U &a, const optional<T> &b) requires(!is_optional_<U> && !__is_same<U, nullopt_t>) { \
    return b.has_value() ? bool(a op *b) : 1 op 0;                                                                           \
  }
PDL_OPTIONAL(==) PDL_OPTIONAL(!=) PDL_OPTIONAL(<) PDL_OPTIONAL(<=) PDL_OPTIONAL(>) PDL_OPTIONAL(>=)

struct monostate {};
template <class... Ts> struct variant {
  tuple<optional<Ts>...> choices_;
  variant() { get<0>(choices_).emplace(); }
  template <class U> variant(U &&x) requires(!__is_same<pdl::bare<U>, variant> && (__is_convertible<U, Ts> || ...)) {
    get<chosen_<U>()>(choices_).emplace(forward<U>(x));
  }
  template <class U, size_t I = 0> static constexpr size_t chosen_() {
    using T = __nth<I, Ts...>;
    if constexpr (__is_one_of<__decay<U>, Ts...> ? __is_same<__decay<U>, T> : __is_convertible<U, T>) return I;
    else return chosen_<U, I + 1>();
  }
  template <class T, class... Args> T &emplace(Args &&...args) { *this = variant(T(forward<Args>(args)...)); return element<chosen_<T>()>(); }
  template <size_t I> auto &element() { return *get<I>(choices_); }
  template <size_t I = 0> size_t index() const {
    if constexpr (I + 1 < sizeof...(Ts)) return get<I>(choices_) ? I : index<I + 1>();
    else return I;
  }
  template <size_t I = 0, class F> decltype(auto) visit_(F &f) {
    if constexpr (I + 1 < sizeof...(Ts))
      if (index() != I) return visit_<I + 1>(f);
    return f(element<I>());
  }
  bool operator==(const variant &other) const { return choices_ == other.choices_; }
};
template <class T, class... Ts> bool holds_alternative(const variant<Ts...> &v) { return v.index() == variant<Ts...>::template chosen_<T>(); }
template <class T, class... Ts> T &get(const variant<Ts...> &v) { return v.template element<variant<Ts...>::template chosen_<T>()>(); }
template <class T, class... Ts> T *get_if(const variant<Ts...> *v) { return v && holds_alternative<T>(*v) ? &get<T>(*v) : nullptr; }
template <class F, class V> decltype(auto) visit(F &&f, V &&v) { return v.visit_(f); }

template <class Signature> class function;
template <class R, class... Args> class function<R(Args...)> {
  R (*call_)(void *, Args &&...) = nullptr;
  void *(*copy_)(void *) = nullptr;
  void *target_ = nullptr;
  template <class F> static R invoke_(void *f, Args &&...args) {
    if constexpr (__is_same<R, void>) (*static_cast<F *>(f))(forward<Args>(args)...);
    else return (*static_cast<F *>(f))(forward<Args>(args)...);
  }
  template <class F> static void *clone_(void *f) { return new F(*static_cast<F *>(f)); }

public:
  template <class F> static constexpr bool fits_ = __is_same<R, void> || __is_convertible<invoke_result_t<F &, Args...>, R>;
  function() {}
  function(nullptr_t) {}
  function(const function &other) : call_(other.call_), copy_(other.copy_), target_(copy_ ? copy_(other.target_) : other.target_) {}
  template <class F, class = enable_if_t<!__is_base_of<function, pdl::bare<F>>>, class = invoke_result_t<F &, Args...>>
  function(F &&f) requires(fits_<F>) {
    if constexpr (requires { f.target_; } || __is_pointer<__decay<F>>)
      if (!f) return;
    refer_(*new __decay<F>(forward<F>(f)));
    copy_ = clone_<__decay<F>>;
  }
  function &operator=(function other) { call_ = other.call_, copy_ = other.copy_, target_ = other.target_; return *this; }
  template <class F> void refer_(F &f) { call_ = invoke_<F>, target_ = const_cast<__bare<F> *>(&f); }
  R operator()(Args... args) const {
    if (!call_) pdl::fail("an empty function is called");
    return call_(target_, forward<Args>(args)...);
  }
  explicit operator bool() const { return call_; }
  bool operator==(nullptr_t) const { return !call_; }
  bool operator!=(nullptr_t) const { return call_; }
};

template <class T> struct reference_wrapper {
  T *to_;
  reference_wrapper(T &x) : to_(&x) {}
  T &get() const { return *to_; }
  operator T &() const { return *to_; }
};
template <class T> reference_wrapper<T> ref(T &x) { return x; }
template <class T> reference_wrapper<const T> cref(const T &x) { return x; }

#define PDL_FUNCTOR(name, op)                                                                               \
  template <class T = void> struct name { auto operator()(const T &a, const T &b) const { return a op b; } }; \
  template <> struct name<void> { template <class A, class B> auto operator()(const A &a, const B &b) const { return a op b; } };
#define PDL_ARITHMETIC(name, op)                                                                         \
  template <class T = void> struct name { T operator()(const T &a, const T &b) const { return a op b; } }; \
  template <> struct name<void> { template <class A, class B> auto operator()(const A &a, const B &b) const { return a op b; } };
PDL_ARITHMETIC(plus, +) PDL_ARITHMETIC(minus, -) PDL_ARITHMETIC(multiplies, *) PDL_ARITHMETIC(divides, /) PDL_ARITHMETIC(modulus, %)
PDL_ARITHMETIC(bit_and, &) PDL_ARITHMETIC(bit_or, |) PDL_ARITHMETIC(bit_xor, ^)
PDL_FUNCTOR(equal_to, ==) PDL_FUNCTOR(not_equal_to, !=) PDL_FUNCTOR(less, <) PDL_FUNCTOR(less_equal, <=) PDL_FUNCTOR(greater, >)
PDL_FUNCTOR(greater_equal, >=) PDL_FUNCTOR(logical_and, &&) PDL_FUNCTOR(logical_or, ||)
template <class T = void> struct negate { template <class A> auto operator()(const A &a) const { return -a; } };
template <class T = void> struct logical_not { template <class A> bool operator()(const A &a) const { return !a; } };
template <class T> struct hash;

template <class T> struct pointer_ {
  using element_type = T;
  T *to_ = nullptr;
  T *get() const { return to_; }
  T &operator*() const { return *to_; }
  T *operator->() const { return to_; }
  explicit operator bool() const { return to_; }
  bool operator==(const pointer_ &other) const { return to_ == other.to_; }
  bool operator!=(const pointer_ &other) const { return to_ != other.to_; }
  bool operator==(nullptr_t) const { return !to_; }
  bool operator!=(nullptr_t) const { return to_; }
};
template <class T> struct unique_ptr : pointer_<T> {
  unique_ptr() {}
  unique_ptr(nullptr_t) {}
  explicit unique_ptr(T *p) { this->to_ = p; }
  unique_ptr(unique_ptr &&other) { this->to_ = other.release(); }
  template <class U> unique_ptr(unique_ptr<U> &&other) requires(__is_convertible<U *, T *>) { this->to_ = other.release(); }
  ~unique_ptr() { delete this->to_; }
  unique_ptr &operator=(unique_ptr &&other) { reset(other.release()); return *this; }
  T *release() { T *old = this->to_; this->to_ = nullptr; return old; }
  void reset(T *p = nullptr) { delete exchange(this->to_, p); }
};
template <class T, class... Args> unique_ptr<T> make_unique(Args &&...args) { return unique_ptr<T>(new T(forward<Args>(args)...)); }

struct owners_ {
  long count = 1;
  void *object;
  void (*destroy)(void *);
  template <class T> static void destroyAs(void *p) { delete static_cast<T *>(p); }
};
template <class T> struct shared_ptr : pointer_<T> {
  owners_ *shared_ = nullptr;
  shared_ptr() {}
  shared_ptr(nullptr_t) {}
  template <class U> explicit shared_ptr(U *p) : shared_(new owners_{1, const_cast<__bare<U> *>(p), owners_::destroyAs<U>}) { this->to_ = p; }
  template <class U> shared_ptr(const shared_ptr<U> &owner, T *p) : shared_(owner.shared_) { this->to_ = p; if (shared_) ++shared_->count; }
  shared_ptr(const shared_ptr &other) : shared_ptr(other, other.to_) {}
  template <class U> shared_ptr(const shared_ptr<U> &other) requires(__is_convertible<U *, T *>) : shared_ptr(other, other.to_) {}
  template <class U> shared_ptr(unique_ptr<U> &&other) : shared_ptr(other.release()) {}
  ~shared_ptr() { if (shared_ && --shared_->count == 0) shared_->destroy(shared_->object); }
  shared_ptr &operator=(shared_ptr other) { swap(this->to_, other.to_); swap(shared_, other.shared_); return *this; }
  void reset() { *this = nullptr; }
  long use_count() const { return shared_ ? shared_->count : 0; }
};
template <class T, class... Args> shared_ptr<T> make_shared(Args &&...args) { return shared_ptr<T>(new T(forward<Args>(args)...)); }
template <class T, class U> shared_ptr<T> static_pointer_cast(const shared_ptr<U> &p) { return shared_ptr<T>(p, static_cast<T *>(p.get())); }

template <class T> struct complex {
  using value_type = T;
  T real_, imag_;
  complex() : real_(), imag_() {}
  complex(const T &re, const T &im = T()) : real_(re), imag_(im) {}
  T real() const { return real_; }
  T imag() const { return imag_; }
  bool operator==(const complex &other) const { return real_ == other.real_ && imag_ == other.imag_; }
  bool operator!=(const complex &other) const { return !(*this == other); }
};
} // namespace std

namespace pdl {
// Gives the same cell, as another type.
template <class To, class From> [[pdl::identity]] To &alias(const From &cell);
} // namespace pdl

namespace llvm {
template <class Signature> class function_ref;
template <class R, class... Args> class function_ref<R(Args...)> : public std::function<R(Args...)> {
  using Base = std::function<R(Args...)>;

public:
  function_ref() {}
  function_ref(std::nullptr_t) {}
  template <class F, class = std::enable_if_t<!__is_same<pdl::bare<F>, function_ref>>, class = std::invoke_result_t<F &, Args...>>
  function_ref(F &&f) requires(Base::template fits_<F>) {
    // A temporary is kept, since its slot may serve the next turn of a loop.
    if constexpr (std::is_lvalue_reference_v<F>) this->refer_(f);
    else this->refer_(*new F(std::move(f)));
  }
};
template <class Signature> using unique_function = std::function<Signature>;

struct [[pdl::handle]] LogicalResult {
  static LogicalResult success(bool isSuccess = true) { return pdl::as<LogicalResult>(isSuccess); }
  static LogicalResult failure(bool isFailure = true) { return success(!isFailure); }
  bool succeeded() const;
  bool failed() const { return !succeeded(); }
};
inline LogicalResult success(bool isSuccess = true) { return pdl::as<LogicalResult>(isSuccess); }
inline LogicalResult failure(bool isFailure = true) { return pdl::as<LogicalResult>(!isFailure); }
inline bool succeeded(LogicalResult result) { return result.succeeded(); }
inline bool failed(LogicalResult result) { return !result.succeeded(); }

struct ParseResult : LogicalResult {
  ParseResult(LogicalResult result = success()) : LogicalResult(result) {}
  explicit operator bool() const { return !succeeded(); }
};

template <class T> struct FailureOr : std::optional<T> {
  FailureOr(LogicalResult result) { if (result.succeeded()) pdl::fail("a FailureOr is made of success()"); }
  FailureOr() {}
  FailureOr(T &&x) : std::optional<T>(std::move(x)) {}
  FailureOr(const T &x) : std::optional<T>(x) {}
  template <class U> FailureOr(const FailureOr<U> &other) requires(std::is_constructible_v<T, U>) { if (other.has_value()) this->emplace(*other); }
  operator LogicalResult() const { return success(this->has_value()); }
};

template <class F> struct scope_exit {
  std::optional<F> action_;
  scope_exit(F f) : action_(std::move(f)) {}
  scope_exit(scope_exit &&other) : action_(std::move(other.action_)) { other.release(); }
  ~scope_exit() { if (action_) (*action_)(); }
  void release() { action_.reset(); }
};
template <class F> scope_exit<F> make_scope_exit(F f) { return scope_exit<F>(std::move(f)); }

template <class T> struct SaveAndRestore {
  T &variable_;
  T saved_;
  SaveAndRestore(T &x) : variable_(x), saved_(x) {}
  SaveAndRestore(T &x, const T &value) : variable_(x), saved_(x) { x = value; }
  ~SaveAndRestore() { variable_ = saved_; }
  const T &get() { return saved_; }
};

template <class T, class... Ts> using is_one_of = std::bool_constant<__is_one_of<T, Ts...>>;
template <class T> using remove_cvref_t = pdl::bare<T>;
template <class E> auto to_underlying(E e) { return static_cast<__underlying<E>>(e); }
template <class, template <class...> class Op, class... Args> struct detector_ : std::false_type {};
template <template <class...> class Op, class... Args> struct detector_<std::void_t<Op<Args...>>, Op, Args...> : std::true_type {};
template <template <class...> class Op, class... Args> using is_detected = detector_<void, Op, Args...>;
template <class F> struct function_traits { template <size_t I> using arg_t = __parameter<F, I>; };
inline void report_fatal_error(StringRef message, bool = true) { pdl::fail(message); }
inline void reportFatalInternalError(StringRef message) { pdl::fail(message); }
inline void reportFatalUsageError(StringRef message) { pdl::fail(message); }
} // namespace llvm
