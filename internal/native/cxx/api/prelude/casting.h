// isa, cast and TypeSwitch; and the way between the objects of C++ and those of scripts.

namespace pdl {
// What a script's object is. A handle says in pdl_tag which it holds.
enum class Tag {
  Null, Bool, Signed, Unsigned, Float, String, List, Function, Out, Boxed, APInt, APFloat, Semantics, Type, Attribute, NamedAttribute,
  Location, Value, Use, Operation, OperationName, Block, Region, Context, Dialect, AffineExpr, Builder, Parser, Printer, OperandName
};

// An object of a script. What is done with one is checked when that runs.
class [[pdl::handle]] dynamic {};
Tag tagOf(dynamic d);
bool truth(dynamic d);
llvm::StringRef describe(dynamic d);
dynamic boxSigned(long n);
dynamic boxUnsigned(unsigned long n);
dynamic boxFloat(double x);
dynamic boxText(llvm::StringRef text);
template <class T> dynamic boxObject(type_info type, const T &object);
template <class T> dynamic boxVariable(type_info type, T &variable);
dynamic listOf(std::initializer_list<dynamic> elements);
cells<dynamic> elementsOf(dynamic range);
long unboxInteger(dynamic d);
double unboxFloat(dynamic d);
void *variableIn(dynamic out, type_info type);
dynamic valueIn(dynamic out);
template <class T> void bind(dynamic out, type_info type, T &variable);
dynamic invoke(dynamic function, dynamic args);
llvm::StringRef nameOf(type_info type);

// The checker gives these their operand as the type that it has when the code runs.
template <class T> bool convertsTo(dynamic d);
template <class R, class T, class F> R withOwnType(T &&object, F f) { return f(object); }

struct Out : opaque {};
struct [[pdl::handle]] opaque {};
struct list : opaque, range<list> {
  dynamic *begin() const { return elementsOf(as<dynamic>(*this)).begin(); }
  dynamic *end() const { return elementsOf(as<dynamic>(*this)).end(); }
  size_t size() const;
  dynamic operator[](size_t i) const;
  list slice(size_t from, size_t count) const;
  list slice(size_t from) const { return slice(from, size() - from); }
  list drop_front(size_t n = 1) const { return slice(n); }
  list drop_back(size_t n = 1) const { return slice(0, size() - n); }
  list take_front(size_t n = 1) const { return slice(0, std::min(n, size())); }
  list take_back(size_t n = 1) const { return slice(size() - std::min(n, size())); }
  list vec() const { return *this; }
  bool equals(dynamic other) const { return equal(as<dynamic>(*this), other); }
  mlir::TypeRange getTypes() const { return unbox<mlir::ValueRange>(as<dynamic>(*this)).getTypes(); }
  mlir::TypeRange getType() const { return getTypes(); }
};
struct function : opaque {
  template <class... Args> dynamic operator()(Args &&...args) const { return invoke(as<dynamic>(*this), listOf({args...})); }
  template <class T> bool match(T x) const { return truth((*this)(x)); }
};
struct Interface {};

template <class T> constexpr bool is_tagged = requires { T::pdl_tag; };
template <class T> constexpr bool is_optional = requires { T::pdl_optional; };
template <class T> constexpr bool is_list = requires { std::declval<T>().slice_(0, 0); };
template <class T> constexpr bool is_walked = requires { std::declval<T>().begin_; } || requires { T::pdl_walked; };

// Whether a script gets a copy of a T, and so needs an Out to change one.
template <class T> constexpr bool isCopied() {
  if constexpr (__is_entity<T> || __is_base_of<mlir::OpBuilder, T>) return false;
  else return !__is_class<T> || is_tagged<T> || is_optional<T> || is_list<T> || __is_base_of<llvm::LogicalResult, T>;
}
template <class T> dynamic out(T &variable) { return boxVariable(__describe<__bare<T>>, variable); }

template <class T> dynamic newOut() { return out(*new T()); }
template <class T> void assign(T &variable, dynamic value) { T converted = value; variable = converted; }
template <class T> dynamic settled(T &x) {
  if constexpr (requires { x.built_(); }) return x.built_();
  else return x;
}
// Whether the cell of a T is that of a script's object.
template <class T> constexpr bool isDirect() {
  if constexpr (__is_pointer<T>) return __is_entity<std::remove_pointer_t<T>>;
  else return is_tagged<T> && __is_handle<T> && __is_trivial<T>;
}
template <class U> dynamic box(U &&x) {
  using T = __decay<U>;
  if constexpr (__is_one_of<T, dynamic, std::nullptr_t> || __is_base_of<opaque, T>) return as<dynamic>(x);
  else if constexpr (__is_same<T, std::nullopt_t>) return dynamic();
  else if constexpr (__is_same<T, bool>) return x;
  else if constexpr (__is_float<T>) return boxFloat(x);
  else if constexpr (__is_one_of<T, unsigned long, unsigned long long>) return boxUnsigned(x);
  else if constexpr (__is_integral<T> || __is_enum<T>) return boxSigned(long(x));
  else if constexpr (is_text<T>) return boxText(x);
  else if constexpr (__is_pointer<T>) {
    using Pointee = std::remove_pointer_t<T>;
    if (!x) return dynamic();
    if constexpr (!requires { *x; } || __is_function<Pointee>) return boxObject(__describe<T>, *new T(x));
    else if constexpr (isCopied<__bare<Pointee>>()) return out(*x);
    else return box(*x);
  } else if constexpr (is_optional<T>) return x.has_value() ? box(*x) : dynamic();
  else if constexpr (__is_base_of<llvm::LogicalResult, T>) return x.succeeded();
  else if constexpr (requires { x.pdl_box(); }) return x.pdl_box();
  else if constexpr (is_tagged<T> && __is_handle<T> && __is_trivial<T>) return alias<dynamic>(x);
  else if constexpr (is_list<T> || is_walked<T>) {
    llvm::SmallVector<dynamic> all;
    for (auto &&each : x) all.push_back(box(each));
    return listOf(alias<std::initializer_list<dynamic>>(all));
  } else if constexpr (requires { x.tail_; } || requires { T::second_type; }) return std::apply([](auto &...each) { return listOf({each...}); }, x);
  else if constexpr (std::is_lvalue_reference_v<U>) return boxObject(__describe<T>, x);
  else return boxObject(__describe<T>, *new T(std::move(x)));
}

// The cell of a value, an op, a type or an attribute, as the class that all of its kind derive from.
template <class T> auto rootOf(dynamic d) {
  if constexpr (T::pdl_tag == Tag::Type) return as<mlir::Type>(d);
  else if constexpr (T::pdl_tag == Tag::Attribute) return as<mlir::Attribute>(d);
  else if constexpr (T::pdl_tag == Tag::Value) return as<mlir::Value>(d);
  else return as<mlir::Operation *>(d);
}
template <class T> bool isInstance(dynamic d) {
  if constexpr (requires { T::pdl_holds(d); }) return T::pdl_holds(d);
  else if constexpr (!is_tagged<T>) return false;
  else if (tagOf(d) != T::pdl_tag) return false;
  else if constexpr (requires { T::classof; }) return T::classof(rootOf<T>(d));
  else return true;
}

// Whether a script's object converts to a T, where that of its own type in C++ would not.
template <class T> bool holds(dynamic d) {
  Tag tag = tagOf(d);
  if constexpr (__is_pointer<T>) {
    using Pointee = __bare<std::remove_pointer_t<T>>;
    if constexpr (__is_entity<Pointee>) return isInstance<Pointee>(d);
    else if constexpr (__is_same<T, const char *>) return tag == Tag::String;
    else return tag == Tag::Out && std::is_default_constructible_v<Pointee>;
  } else if constexpr (__is_enum<T>) return tag == Tag::Signed || tag == Tag::Unsigned || tag == Tag::APInt || tag == Tag::Null;
  else if constexpr (!__is_class<T>) return tag == Tag::Null && __is_same<T, bool>;
  else if constexpr (__is_base_of<llvm::LogicalResult, T>) return tag == Tag::Bool || tag == Tag::Null;
  else if constexpr (is_optional<T>) return tag == Tag::Null || convertsTo<typename T::value_type>(d);
  else if constexpr (is_list<T>) {
    if (tag != Tag::List) return tag == Tag::Null;
    return as<list>(d).size() == 0 || convertsTo<typename T::value_type>(as<list>(d)[0]);
  } else if constexpr (__is_same<T, mlir::Value>) return tag == Tag::Null || (tag == Tag::Operation && as<mlir::Operation *>(d)->getNumResults() == 1);
  else if constexpr (__is_same<T, mlir::NamedAttribute>) return tag == Tag::List && as<list>(d).size() == 2;
  else if (tag == Tag::Null || (tag == Tag::List && as<list>(d).size() == 0)) return is_tagged<T> && std::is_default_constructible_v<T>;
  else return isInstance<T>(d);
}

template <class T> T unbox(dynamic d) {
  Tag tag = tagOf(d);
  if constexpr (__is_same<T, bool>) return truth(d);
  else if constexpr (__is_float<T>) return unboxFloat(d);
  else if constexpr (__is_integral<T> || __is_enum<T>) return T(unboxInteger(d));
  else if constexpr (__is_same<T, const char *>) return as<llvm::StringRef>(d).data();
  else if constexpr (__is_pointer<T>) {
    using Pointee = __bare<std::remove_pointer_t<T>>;
    if constexpr (__is_entity<Pointee>) return as<T>(d);
    else {
      if (void *known = variableIn(d, __describe<Pointee>)) return static_cast<T>(known);
      Pointee *variable = new Pointee();
      if (convertsTo<Pointee>(valueIn(d))) *variable = valueIn(d);
      bind(d, __describe<Pointee>, *variable);
      return variable;
    }
  } else if constexpr (__is_base_of<llvm::LogicalResult, T>) return llvm::success(truth(d));
  else if constexpr (is_optional<T>) {
    if (tag == Tag::Null) return T();
    typename T::value_type value = d;
    return value;
  } else if constexpr (is_list<T>) {
    using Element = typename T::value_type;
    llvm::SmallVector<Element> all;
    if (tag != Tag::Null)
      for (dynamic each : elementsOf(d)) { Element element = each; all.push_back(element); }
    if constexpr (__is_trivial<T>) return as<T>(all.slice_(0, all.size()));
    else return T(all.begin(), all.end());
  } else if constexpr (__is_same<T, mlir::NamedAttribute>) { llvm::StringRef name = as<list>(d)[0]; return T(name, as<list>(d)[1]); }
  else {
    if constexpr (__is_same<T, mlir::Value>)
      if (tag == Tag::Operation) return as<mlir::Operation *>(d)->getResult(0);
    if constexpr (std::is_default_constructible_v<T>)
      if (tag == Tag::Null || tag == Tag::List) return T();
    if (!isInstance<T>(d)) fail(llvm::Twine("cannot convert ") + describe(d) + " to " + nameOf(__describe<T>));
    return as<T>(d);
  }
}

inline bool equal(dynamic a, dynamic b) {
  if (tagOf(a) == Tag::Null || tagOf(b) == Tag::Null) return tagOf(a) == tagOf(b);
  if (tagOf(a) != Tag::List && tagOf(b) != Tag::List) return a == b;
  return llvm::equal(elementsOf(a), elementsOf(b), equal);
}
// To a script, a pointer or an optional is what it holds.
inline bool has_value(dynamic d) { return tagOf(d) != Tag::Null; }
inline dynamic present(dynamic d) { if (!has_value(d)) fail("null is dereferenced"); return d; }
inline dynamic value(dynamic d) { return present(d); }
inline dynamic value_or(dynamic d, dynamic fallback) { return has_value(d) ? d : fallback; }

template <class T> bool isPresent(const T &x) {
  if constexpr (__is_same<T, dynamic>) return has_value(x);
  else if constexpr (__is_base_of<mlir::Type, T> || __is_base_of<mlir::Attribute, T> || __is_base_of<mlir::Value, T>) return isSet(as<dynamic>(x));
  else if constexpr (requires { bool(x); }) return bool(x);
  else return true;
}
template <class To, class From> bool isA(const From &x) {
  if constexpr (__is_same<From, dynamic>) return isInstance<To>(x);
  else if constexpr (__is_same<To, From>) return true;
  else if constexpr (__is_same<To, mlir::Location>) return mlir::LocationAttr::classof(x);
  else if constexpr (requires { x.template pdl_is<To>(); }) return x.template pdl_is<To>();
  else if constexpr (__is_same<__bare<std::remove_pointer_t<From>>, mlir::Dialect>) return isDialect<To>(x);
  else if constexpr (requires { From::element_type; } || is_optional<From>) return isA<To>(*x);
  else if constexpr (__is_base_of<To, __bare<std::remove_pointer_t<From>>>) return true;
  else if constexpr (__is_pointer<From> || (__is_handle<From> && !__is_entity<From>)) return To::classof(x);
  else return To::classof(const_cast<From *>(&x));
}
template <class To, class From> decltype(auto) castTo(const From &x) {
  if constexpr (__is_same<To, mlir::Location> && __is_base_of<mlir::Attribute, From>) return mlir::Location(as<mlir::LocationAttr>(x));
  else if constexpr (requires { x.template pdl_get<To>(); }) return x.template pdl_get<To>();
  else if constexpr (__is_pointer<To>) return To(x);
  else if constexpr (is_optional<From>) return castTo<To>(*x);
  else if constexpr (__is_same<From, mlir::Dialect>) return *dialectAs<To>(&x);
  else if constexpr (__is_same<__bare<std::remove_pointer_t<From>>, mlir::Dialect>) return dialectAs<To>(x);
  else if constexpr (__is_handle<To> && !__is_entity<To>) return To(alias<To>(x));
  else if constexpr (__is_pointer<From>) return static_cast<To *>(const_cast<__bare<std::remove_pointer_t<From>> *>(x));
  else return static_cast<To &>(const_cast<From &>(x));
}
} // namespace pdl

// Most casts go from a type or an attribute to a class that only its classof tells apart. They skip the general templates.
#define PDL_IS_PLAIN_CAST                                                                                                                \
  ((__is_base_of<mlir::Type, From> && __is_base_of<mlir::Type, To> || __is_base_of<mlir::Attribute, From> && __is_base_of<mlir::Attribute, To>) && \
   __is_handle<To> && !__is_base_of<To, From>)

namespace llvm {
template <class To, class... Others, class From> bool isa(const From &x) {
  if constexpr (sizeof...(Others) == 0 && PDL_IS_PLAIN_CAST) {
    if (!pdl::isSet(x)) pdl::fail("'isa' is called on null");
    return To::classof(x);
  } else {
    if constexpr (!__is_same<From, pdl::dynamic>)
      if (!pdl::isPresent(x)) pdl::fail("'isa' is called on null");
    return (pdl::isA<To>(x) || ... || pdl::isA<Others>(x));
  }
}
template <class To, class... Others, class From> bool isa_and_present(const From &x) { return pdl::isPresent(x) && (pdl::isA<To>(x) || ... || pdl::isA<Others>(x)); }
template <class... To, class From> bool isa_and_nonnull(const From &x) { return isa_and_present<To...>(x); }
template <class From> void failCast_(const From &x, pdl::type_info to) { pdl::fail(Twine("cannot cast ") + pdl::describe(x) + " to " + pdl::nameOf(to)); }
template <class To, class From> decltype(auto) cast(const From &x) {
  if constexpr (PDL_IS_PLAIN_CAST) {
    if (!pdl::isSet(x) || !To::classof(x)) failCast_(x, __describe<To>);
    return pdl::as<To>(x);
  } else {
    if (!pdl::isPresent(x) || !pdl::isA<To>(x)) failCast_(x, __describe<To>);
    return pdl::castTo<To>(x);
  }
}
template <class To, class From> auto dyn_cast_if_present(const From &x) {
  if constexpr (PDL_IS_PLAIN_CAST) return pdl::isSet(x) && To::classof(x) ? pdl::as<To>(x) : pdl::as<To>(nullptr);
  else {
    using Result = decltype(pdl::castTo<To>(x));
    if constexpr (std::is_reference_v<Result>) return pdl::isA<To>(x) ? &pdl::castTo<To>(x) : nullptr;
    else return pdl::isPresent(x) && pdl::isA<To>(x) ? pdl::castTo<To>(x) : pdl::as<Result>(nullptr);
  }
}
template <class To, class From> auto dyn_cast(const From &x) {
  if constexpr (PDL_IS_PLAIN_CAST) {
    if (!pdl::isSet(x)) pdl::fail("'dyn_cast' is called on null");
    return To::classof(x) ? pdl::as<To>(x) : pdl::as<To>(nullptr);
  } else {
    if constexpr (!__is_same<From, pdl::dynamic>)
      if (!pdl::isPresent(x)) pdl::fail("'dyn_cast' is called on null");
    return dyn_cast_if_present<To>(x);
  }
}
template <class To, class From> auto dyn_cast_or_null(const From &x) { return dyn_cast_if_present<To>(x); }
template <class To, class From> auto cast_if_present(const From &x) { return pdl::isPresent(x) ? cast<To>(x) : dyn_cast_if_present<To>(x); }
template <class To, class From> auto cast_or_null(const From &x) { return cast_if_present<To>(x); }

template <class... To> struct IsaPred_ { template <class T> bool operator()(const T &x) const { return isa<To...>(x); } };
template <class To> struct CastTo_ { template <class T> auto operator()(const T &x) const { return cast<To>(x); } };
template <class To> struct DynCastTo_ { template <class T> auto operator()(const T &x) const { return dyn_cast<To>(x); } };
template <class... To> constexpr IsaPred_<To...> IsaPred;
template <class To> constexpr CastTo_<To> CastTo;
template <class To> constexpr DynCastTo_<To> DynCastTo;

template <class T, class R = void> class TypeSwitch {
  using Result = std::conditional_t<__is_same<R, void>, bool, R>;
  T subject_;
  std::optional<Result> result_;
  template <class F, class X> void take_(F &f, X &&x) {
    if constexpr (__is_same<R, void>) f(x), result_ = true;
    else result_.emplace(f(x));
  }
  template <class C, class F> void try_(F &f) { if (!result_ && isa<C>(subject_)) take_(f, cast<C>(subject_)); }

public:
  TypeSwitch(const T &subject) : subject_(subject) {}
  template <class C, class... Cs, class F> TypeSwitch &Case(F &&f) { try_<C>(f), (try_<Cs>(f), ...); return *this; }
  template <class F> TypeSwitch &Case(F &&f) { return Case<__bare<std::remove_pointer_t<pdl::bare<__parameter<F, 0>>>>>(f); }
  template <class F = Result> R Default(F &&f) {
    if constexpr (requires { f(subject_); }) { if (!result_) take_(f, subject_); }
    else if (!result_) result_.emplace(f);
    if constexpr (!__is_same<R, void>) return std::move(*result_);
  }
  R DefaultUnreachable(const char *message = "no case of a TypeSwitch applies") {
    if (!result_) pdl::fail(message);
    if constexpr (!__is_same<R, void>) return std::move(*result_);
  }
  operator Result() { return DefaultUnreachable(); }
};

struct hash_code {
  size_t value_ = 0;
  hash_code(size_t value = 0) : value_(value) {}
  operator size_t() const { return value_; }
};
} // namespace llvm
