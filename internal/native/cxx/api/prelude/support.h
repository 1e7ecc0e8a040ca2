// The utilities of LLVM and the standard library that belong to no class of the IR.

namespace pdl {
// Whether a T is the same once a script has held it.
template <class T> constexpr bool survivesBoxing() {
  if constexpr (__is_integral<T> || __is_float<T> || __is_enum<T> || is_text<T>) return true;
  else if constexpr (__is_one_of<T, dynamic, void> || __is_base_of<mlir::OpBuilder, T>) return false;
  else if constexpr (is_optional<T> || is_list<T>) return survivesBoxing<typename T::value_type>();
  else return isDirect<T>();
}

llvm::StringRef textOf(llvm::APFloat x, unsigned precision, unsigned padding, bool truncate);
llvm::StringRef abstractName(mlir::Type type);
// Searches for a regular expression, and gives its groups. They are none if it is not found.
llvm::ArrayRef<llvm::StringRef> search(llvm::StringRef pattern, llvm::StringRef text);

// Says why there is no uniform quantized type of these parts, or gives "".
llvm::StringRef quantizedFault(unsigned flags, mlir::Type storage, mlir::Type expressed, llvm::ArrayRef<double> scales, llvm::ArrayRef<int64_t> zeroPoints, llvm::ArrayRef<int64_t> axes, int64_t min, int64_t max);
template <class At> bool reportQuantized(At at, llvm::StringRef fault) {
  if (fault.empty()) return true;
  if constexpr (requires { at(); }) at() << fault;
  else mlir::emitError(at, fault);
  return false;
}
template <class At> bool checkQuantized(At at, unsigned flags, mlir::Type storage, mlir::Type expressed, double scale, int64_t zeroPoint, int64_t min, int64_t max) {
  return reportQuantized(at, quantizedFault(flags, storage, expressed, scale, zeroPoint, {}, min, max));
}
template <class At> bool checkQuantized(At at, unsigned flags, mlir::Type storage, mlir::Type expressed, llvm::ArrayRef<double> scales, llvm::ArrayRef<int64_t> zeroPoints, int64_t axis, int64_t min, int64_t max) {
  return reportQuantized(at, quantizedFault(flags, storage, expressed, scales, zeroPoints, axis, min, max));
}

// Code runs on one thread, so a lock has nothing to do.
struct mutex {
  void lock() {}
  void unlock() {}
  bool try_lock() { return true; }
};
struct guard : mutex { template <class... Args> guard(Args &&...) {} };
} // namespace pdl

namespace std {
double fma(double x, double y, double z);
double cbrt(double x);

using mutex = pdl::mutex;
using recursive_mutex = pdl::mutex;
using shared_mutex = pdl::mutex;
template <class...> struct lock_guard : pdl::guard { using pdl::guard::guard; };
template <class...> struct unique_lock : pdl::guard { using pdl::guard::guard; };
template <class...> struct shared_lock : pdl::guard { using pdl::guard::guard; };
template <class...> struct scoped_lock : pdl::guard { using pdl::guard::guard; };
template <class M, class... More> lock_guard<M> lock_guard_guide(M &, More...);
template <class M, class... More> unique_lock<M> unique_lock_guide(M &, More...);
template <class M, class... More> shared_lock<M> shared_lock_guide(M &, More...);
template <class... Ms> scoped_lock<Ms...> scoped_lock_guide(Ms &...);
struct defer_lock_t {};
constexpr defer_lock_t defer_lock;
struct once_flag { bool done_ = false; };
template <class F> void call_once(once_flag &flag, F &&f) { if (!exchange(flag.done_, true)) f(); }
template <class T> struct atomic {
  T value_ = T();
  atomic() {}
  atomic(T value) : value_(value) {}
  operator T() const { return value_; }
  T load() const { return value_; }
  void store(T value) { value_ = value; }
  T operator=(T value) { return value_ = value; }
  T exchange(T value) { return std::exchange(value_, value); }
  T fetch_add(T n) { return exchange(value_ + n); }
  T fetch_sub(T n) { return exchange(value_ - n); }
  T operator+=(T n) { return value_ += n; }
  T operator-=(T n) { return value_ -= n; }
  T operator++() { return ++value_; }
  T operator--() { return --value_; }
  T operator++(int) { return value_++; }
  T operator--(int) { return value_--; }
};

template <class T> class list {
  struct link_ { link_ *previous, *next; T *value; };
  link_ *end_;
  size_t size_ = 0;

public:
  struct iterator {
    link_ *at_ = nullptr;
    T &operator*() const { return *at_->value; }
    T *operator->() const { return at_->value; }
    iterator &operator++() { at_ = at_->next; return *this; }
    iterator &operator--() { at_ = at_->previous; return *this; }
    iterator operator++(int) { iterator old = *this; ++*this; return old; }
    iterator operator--(int) { iterator old = *this; --*this; return old; }
    bool operator==(const iterator &other) const { return at_ == other.at_; }
    bool operator!=(const iterator &other) const { return at_ != other.at_; }
  };
  using const_iterator = iterator;
  using value_type = T;
  list() : end_(new link_{nullptr, nullptr, nullptr}) { end_->previous = end_->next = end_; }
  template <class It, class = decltype(*declval<It>())> list(It first, It last) : list() { for (; first != last; ++first) push_back(*first); }
  list(initializer_list<T> xs) : list(xs.begin(), xs.end()) {}
  list(const list &other) : list(other.begin(), other.end()) {}
  list(list &&other) : list() { swap(other); }
  ~list() requires(__has_destructor<T>) { clear(); }
  list &operator=(list other) { swap(other); return *this; }
  void swap(list &other) { std::swap(end_, other.end_), std::swap(size_, other.size_); }
  iterator begin() const { return {end_->next}; }
  iterator end() const { return {end_}; }
  auto rbegin() const { return std::rbegin(*this); }
  auto rend() const { return std::rend(*this); }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T &front() const { return *begin(); }
  T &back() const { return *--end(); }
  template <class... Args> iterator emplace(iterator at, Args &&...args) {
    link_ *added = new link_{at.at_->previous, at.at_, new T(forward<Args>(args)...)};
    added->previous->next = at.at_->previous = added, ++size_;
    return {added};
  }
  iterator insert(iterator at, T x) { return emplace(at, move(x)); }
  template <class It> iterator insert(iterator at, It first, It last) {
    iterator before = prev(at);
    for (; first != last; ++first) insert(at, *first);
    return ++before;
  }
  template <class... Args> T &emplace_back(Args &&...args) { return *emplace(end(), forward<Args>(args)...); }
  template <class... Args> T &emplace_front(Args &&...args) { return *emplace(begin(), forward<Args>(args)...); }
  void push_back(T x) { emplace_back(move(x)); }
  void push_front(T x) { emplace_front(move(x)); }
  iterator erase(iterator at) {
    if (!at.at_->value) pdl::fail("an iterator of a list is erased, which has no element");
    at.at_->previous->next = at.at_->next, at.at_->next->previous = at.at_->previous, --size_;
    delete exchange(at.at_->value, nullptr);
    return ++at;
  }
  iterator erase(iterator first, iterator last) { while (first != last) first = erase(first); return last; }
  void pop_back() { erase(--end()); }
  void pop_front() { erase(begin()); }
  void clear() { erase(begin(), end()); }
  template <class P> void remove_if(P p) { for (iterator i = begin(); i != end();) i = p(*i) ? erase(i) : next(i); }
  void remove(T x) { remove_if([&](const T &each) { return each == x; }); }
  bool operator==(const list &other) const { return llvm::equal(*this, other); }
  bool operator!=(const list &other) const { return !(*this == other); }
};

// It keeps its elements sorted, so which of two equal ones is on top may differ from a heap.
template <class T, class Container = vector<T>, class Less = less<T>> class priority_queue {
  vector<T> sorted_;
  Less less_;

public:
  priority_queue() {}
  explicit priority_queue(const Less &less) : less_(less) {}
  size_t size() const { return sorted_.size(); }
  bool empty() const { return sorted_.empty(); }
  const T &top() const { return sorted_.back(); }
  void pop() { sorted_.pop_back(); }
  void push(T x) { T *at = std::lower_bound(sorted_.begin(), sorted_.end(), x, less_); sorted_.insert(at, move(x)); }
  template <class... Args> void emplace(Args &&...args) { push(T(forward<Args>(args)...)); }
};

struct regex {
  string pattern_;
  regex(const string &pattern) : pattern_(pattern) {}
};
struct csub_match : llvm::StringRef {
  csub_match(llvm::StringRef text) : llvm::StringRef(text) {}
  operator string() const { return str(); }
};
struct cmatch : vector<csub_match> {
  string str(size_t i = 0) const { return (*this)[i].str(); }
};
using ssub_match = csub_match;
using smatch = cmatch;
inline bool regex_search(llvm::StringRef text, cmatch &groups, const regex &pattern) {
  llvm::ArrayRef<llvm::StringRef> found = pdl::search(pattern.pattern_, text);
  return groups.assign(found.begin(), found.end()), !found.empty();
}
inline bool regex_search(llvm::StringRef text, const regex &pattern) { cmatch groups; return regex_search(text, groups, pattern); }
inline bool regex_match(llvm::StringRef text, cmatch &groups, const regex &pattern) { return regex_search(text, groups, regex("^(?:" + pattern.pattern_ + ")$")); }
inline bool regex_match(const char *first, const char *last, cmatch &groups, const regex &pattern) { return regex_match(llvm::StringRef(first, last - first), groups, pattern); }
inline bool regex_match(llvm::StringRef text, const regex &pattern) { cmatch groups; return regex_match(text, groups, pattern); }

struct input_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

enum class errc { invalid_argument = 22, result_out_of_range = 34, function_not_supported = 38, not_supported = 95 };
struct error_code {
  int value_ = 0;
  error_code() {}
  error_code(errc code) : value_(int(code)) {}
  int value() const { return value_; }
  explicit operator bool() const { return value_; }
};
inline error_code make_error_code(errc code) { return code; }
} // namespace std
using std::fma, std::cbrt;

namespace llvm {
// Equal values have equal hashes. LLVM promises no more of its own.
inline hash_code mix_(size_t seed, size_t more) { return (seed ^ more) * 0x9e3779b97f4a7c15ul + (seed >> 29); }
template <class T> hash_code hash_value(const T &x) requires(__is_integral<T> || __is_enum<T>) { return size_t(x); }
template <class T> hash_code hash_value(const T &x) requires(pdl::is_text<T> && __is_class<T>) { return hash_combine_range(x.begin(), x.end()); }
inline hash_code hash_value(hash_code code) { return code; }
inline hash_code hash_value(const APInt &n) { return mix_(n.getBitWidth(), n.zextOrTrunc(64).getZExtValue()); }
inline hash_code hash_value(const APFloat &x) { return hash_value(x.bitcastToAPInt()); }
inline hash_code hash_value(mlir::Type type) { return type ? hash_value(pdl::spelling(type)) : hash_code(); }
inline hash_code hash_value(mlir::Attribute attr) { return attr ? hash_value(pdl::spelling(attr)) : hash_code(); }
inline hash_code hash_value(mlir::Value value) { return value ? mix_(hash_value(value.getType()), value.index_()) : hash_code(); }
template <class T> hash_code hash_value(T *) { return 0; } // an address is no number here
template <class T> hash_code hash_value(const pdl::cells<T> &all) { return hash_combine_range(all.begin(), all.end()); }
template <class A, class B> hash_code hash_value(const std::pair<A, B> &both) { return hash_combine(both.first, both.second); }
template <class... Ts> hash_code hash_value(const std::tuple<Ts...> &all) { return std::apply([](auto &...each) { return hash_combine(each...); }, all); }
template <class T> hash_code hash_value(const std::optional<T> &x) { return x ? hash_combine(*x) : hash_code(); }
template <class... Ts> hash_code hash_combine(const Ts &...xs) { hash_code code = 1; ((code = mix_(code, hash_value(xs))), ...); return code; }
template <class It> hash_code hash_combine_range(It first, It last) {
  hash_code code = 1;
  for (; first != last; ++first) code = mix_(code, hash_value(*first));
  return code;
}
template <class R> hash_code hash_combine_range(R &&r) { return hash_combine_range(std::begin(r), std::end(r)); }

template <class T> auto operator<<(raw_ostream &os, const std::optional<T> &x) -> decltype(os << *x) { return x ? os << *x : os << "None"; }

class Regex {
  std::string pattern_;

public:
  enum RegexFlags : unsigned { NoFlags, IgnoreCase };
  Regex(StringRef pattern, RegexFlags flags = NoFlags) : pattern_((flags ? "(?i)" : "") + pattern.str()) {}
  bool match(StringRef text, SmallVectorImpl<StringRef> *groups = nullptr) const {
    ArrayRef<StringRef> found = pdl::search(pattern_, text);
    if (groups && !found.empty()) groups->assign(found);
    return !found.empty();
  }
};

using errc = std::errc;
inline std::error_code inconvertibleErrorCode() { return errc::not_supported; }
class Error {
public:
  std::optional<std::string> message_;
  static Error success() { return Error(); }
  explicit operator bool() const { return message_.has_value(); }
  void pdl_write(raw_ostream &os) const { os << message_.value_or("success"); }
};
inline Error createStringError(const Twine &message) { Error error; error.message_ = message.str(); return error; }
inline Error createStringError(std::error_code, const Twine &message) { return createStringError(message); }
// Of the directives of printf, it knows those for strings and decimal integers.
template <class T, class... Ts> Error createStringError(std::error_code, const char *format, const T &first, const Ts &...more) {
  std::string message;
  StringRef rest = format;
  for (const std::string &arg : {to_string(first), to_string(more)...}) {
    auto [before, directive] = rest.split('%');
    if (directive = directive.ltrim("lz"); directive.empty() || !StringRef("sdiu").contains(directive[0])) pdl::fail(Twine("the format '") + format + "' is not supported");
    message += before, message += arg, rest = directive.drop_front();
  }
  return createStringError(message + rest.str());
}
inline std::string toString(Error error) { return error.message_.value_or(""); }
inline void consumeError(Error) {}
inline bool errorToBool(Error error) { return bool(error); }
inline void cantFail(Error error, const char * = nullptr) { if (error) pdl::fail(*error.message_); }
inline void report_fatal_error(Error error, bool = true) { pdl::fail(toString(error)); }
template <class T> class Expected {
  std::optional<T> value_;
  Error error_;

public:
  Expected(Error error) : error_(error) {}
  template <class U> Expected(U &&value) requires(!__is_one_of<pdl::bare<U>, Error, Expected> && __is_convertible<U, T>) : value_(std::forward<U>(value)) {}
  explicit operator bool() const { return value_.has_value(); }
  T &get() const { return *value_; }
  T &operator*() const { return get(); }
  T *operator->() const { return &get(); }
  Error takeError() { return std::exchange(error_, Error()); }
};
template <class T> T cantFail(Expected<T> x, const char * = nullptr) { return cantFail(x.takeError()), std::move(*x); }

// No command line is read, so an option has its default.
namespace cl {
enum Syntax_ { Positional, Prefix, ValueOptional, ValueRequired, ValueDisallowed, Grouping };
struct OptionCategory { OptionCategory(StringRef, StringRef = "") {} };
struct cat { cat(OptionCategory &) {} };
template <class T> struct LocationClass { T *location_; };
template <class T> LocationClass<T> location(T &variable) { return {&variable}; }
template <class T, bool isExternal = false, class Parser = void> struct opt : std::conditional_t<__is_class<T>, pdl::ClassStorage<T>, pdl::ScalarStorage<T>> {
  T *location_ = nullptr;
  template <class... Modifiers> explicit opt(const Modifiers &...modifiers) {
    (apply_(modifiers), ...);
    if (location_) this->getValue() = *location_;
  }
  template <class M> void apply_(const M &) {}
  template <class U> void apply_(const initializer<U> &given) { this->getValue() = given.value_; }
  void apply_(const LocationClass<T> &given) { location_ = given.location_; }
  int getNumOccurrences() const { return 0; }
  void setValue(const T &value) { if (this->getValue() = value; location_) *location_ = value; }
  opt &operator=(const T &value) { return setValue(value), *this; }
};
template <class T, class Storage = bool, class Parser = void> struct list : std::vector<T> {
  template <class... Modifiers> explicit list(const Modifiers &...) {}
  int getNumOccurrences() const { return 0; }
};
} // namespace cl

namespace sys {
namespace path {
inline StringRef filename(StringRef path) { return path.ends_with("/") ? (path.size() == 1 ? path : ".") : path.substr(path.rfind('/') + 1); }
} // namespace path

template <bool> using SmartMutex = pdl::mutex;
template <bool> using SmartRWMutex = pdl::mutex;
template <bool> using SmartScopedLock = pdl::guard;
template <bool> using SmartScopedReader = pdl::guard;
template <bool> using SmartScopedWriter = pdl::guard;
} // namespace sys

template <class Derived> struct RefCountedBase {
  mutable int references_ = 0;
  RefCountedBase() {}
  RefCountedBase(const RefCountedBase &) {}
  void Retain() const { ++references_; }
};
template <class Derived> using ThreadSafeRefCountedBase = RefCountedBase<Derived>;
template <class T> struct IntrusiveRefCntPtr : std::pointer_<T> {
  IntrusiveRefCntPtr(T *p = nullptr) { if ((this->to_ = p)) p->Retain(); }
  IntrusiveRefCntPtr(const IntrusiveRefCntPtr &other) : IntrusiveRefCntPtr(other.to_) {}
  template <class U> IntrusiveRefCntPtr(const IntrusiveRefCntPtr<U> &other) requires(__is_convertible<U *, T *>) : IntrusiveRefCntPtr(other.to_) {}
  ~IntrusiveRefCntPtr() { if (this->to_ && --this->to_->references_ == 0) delete this->to_; }
  IntrusiveRefCntPtr &operator=(IntrusiveRefCntPtr other) { std::swap(this->to_, other.to_); return *this; }
  void reset() { *this = nullptr; }
};
template <class T, class... Args> IntrusiveRefCntPtr<T> makeIntrusiveRefCnt(Args &&...args) { return new T(std::forward<Args>(args)...); }

template <class Pointer, unsigned Bits, class Int = unsigned> class PointerIntPair {
  Pointer pointer_ = Pointer();
  Int int_ = Int();

public:
  PointerIntPair() {}
  PointerIntPair(Pointer pointer, Int n = Int()) : pointer_(pointer), int_(n) {}
  Pointer getPointer() const { return pointer_; }
  Int getInt() const { return int_; }
  void setPointer(Pointer pointer) { pointer_ = pointer; }
  void setInt(Int n) { int_ = n; }
  void setPointerAndInt(Pointer pointer, Int n) { pointer_ = pointer, int_ = n; }
  bool operator==(const PointerIntPair &other) const { return pointer_ == other.pointer_ && int_ == other.int_; }
  bool operator!=(const PointerIntPair &other) const { return !(*this == other); }
};

inline APFloat minimumnum(const APFloat &a, const APFloat &b) { return a.isNaN() ? b : b.isNaN() ? a : minimum(a, b); }
inline APFloat maximumnum(const APFloat &a, const APFloat &b) { return a.isNaN() ? b : b.isNaN() ? a : maximum(a, b); }
inline char hexdigit(unsigned n, bool lower = false) { return n < 10 ? '0' + n : (lower ? 'a' : 'A') + n - 10; }
inline bool isPrint(char c) { return ' ' <= c && c <= '~'; }
inline void printEscapedString(StringRef text, raw_ostream &os) {
  for (char c : text)
    if (c == '\\') os << "\\\\";
    else if (isPrint(c) && c != '"') os << c;
    else os << '\\' << hexdigit(uint8_t(c) >> 4) << hexdigit(c & 15);
}
} // namespace llvm

namespace mlir {
using llvm::hash_value;
} // namespace mlir

namespace std {
template <class T> struct hash { size_t operator()(const T &x) const { return llvm::hash_value(x); } };
} // namespace std
