// Strings and streams.

namespace pdl {
// What all strings have. A string never changes, but a variable may get another.
template <class Self> class [[pdl::handle]] text : public text_base {
public:
  Self substr(size_t from, size_t count = npos) const { return as<Self>(cut_(from, count)); }
};

class [[pdl::handle]] text_base {
public:
  static constexpr size_t npos = ~size_t(0);
  static constexpr Tag pdl_tag = Tag::String;
  using iterator = const char *;
  using const_iterator = iterator;
  using value_type = char;
  using size_type = size_t;
  size_t size() const;
  const char *begin() const;
  size_t find(llvm::StringRef part, size_t from = 0) const;
  size_t rfind(llvm::StringRef part) const;
  int compare(llvm::StringRef other) const;
  llvm::StringRef cut_(size_t from, size_t count) const;

  size_t length() const { return size(); }
  bool empty() const { return size() == 0; }
  const char *end() const { return begin() + size(); }
  const char *data() const { return begin(); }
  const char *c_str() const { return begin(); }
  auto rbegin() const { return std::rbegin(*this); }
  auto rend() const { return std::rend(*this); }
  char operator[](size_t i) const { return begin()[i]; }
  char at(size_t i) const { checkIndex(i, size()); return begin()[i]; }
  char front() const { return at(0); }
  char back() const { return at(size() - 1); }
  size_t find(char c, size_t from = 0) const { return find(repeat(1, c), from); }
  size_t rfind(char c) const { return rfind(repeat(1, c)); }
  size_t scan_(llvm::StringRef set, bool member, long from, long step) const {
    for (long i = from; i >= 0 && i < long(size()); i += step)
      if ((set.find(at(i)) != npos) == member) return i;
    return npos;
  }
  template <class S> size_t find_first_of(S set, size_t from = 0) const { return scan_(llvm::Twine(set), true, from, 1); }
  template <class S> size_t find_first_not_of(S set, size_t from = 0) const { return scan_(llvm::Twine(set), false, from, 1); }
  template <class S> size_t find_last_of(S set) const { return scan_(llvm::Twine(set), true, long(size()) - 1, -1); }
  template <class S> size_t find_last_not_of(S set) const { return scan_(llvm::Twine(set), false, long(size()) - 1, -1); }
};
llvm::StringRef textAt(const char *first, size_t count);
llvm::StringRef repeat(size_t count, char c);
llvm::StringRef join(llvm::StringRef a, llvm::StringRef b);
llvm::StringRef recase(llvm::StringRef text, bool upper);
llvm::StringRef spell(long n);
llvm::StringRef spellUnsigned(unsigned long n, unsigned radix);
llvm::StringRef spellFloat(double x, char format, int digits);
bool readInteger(llvm::StringRef text, unsigned radix, llvm::APInt &n);
bool readFloat(llvm::StringRef text, double &x);

template <class T> constexpr bool is_text = __is_base_of<text_base, T> || __is_one_of<__decay<T>, const char *, char *>;
template <class A, class B> constexpr bool are_texts = (__is_class<A> || __is_class<B>) && (is_text<A> || is_text<B>) &&
                                                       __is_convertible<A, llvm::StringRef> && __is_convertible<B, llvm::StringRef>;
#define PDL_COMPARES_TEXT(op) \
  template <class A, class B> bool operator op(const A &a, const B &b) requires(are_texts<A, B>) { return llvm::StringRef(a).compare(b) op 0; }
PDL_COMPARES_TEXT(==) PDL_COMPARES_TEXT(!=) PDL_COMPARES_TEXT(<) PDL_COMPARES_TEXT(<=) PDL_COMPARES_TEXT(>) PDL_COMPARES_TEXT(>=)

// A string that can grow.
template <class Self> class editable : public text<Self> {
public:
  Self &set_(llvm::StringRef text) { alias<llvm::StringRef>(*this) = text; return alias<Self>(*this); }
  Self &append(llvm::StringRef more) { return set_(pdl::join(*this, more)); }
  Self &append(size_t count, char c) { return append(repeat(count, c)); }
  Self &append(const char *first, const char *last) { return append(textAt(first, last - first)); }
  Self &operator+=(llvm::StringRef more) { return append(more); }
  Self &operator+=(char c) { return append(1, c); }
  void push_back(char c) { append(1, c); }
  void pop_back() { this->back(), resize(this->size() - 1); }
  void clear() { set_(""); }
  void reserve(size_t) {}
  void resize(size_t n, char c = 0) { n > this->size() ? append(n - this->size(), c) : set_(this->cut_(0, n)); }
  Self &assign(llvm::StringRef text) { return set_(text); }
  Self &replace(size_t from, size_t count, llvm::StringRef with) {
    checkIndex(from, this->size() + 1);
    return set_(pdl::join(pdl::join(this->cut_(0, from), with), this->cut_(from + std::min(count, this->size()), text_base::npos)));
  }
  Self &insert(size_t at, llvm::StringRef more) { return replace(at, 0, more); }
  Self &erase(size_t from = 0, size_t count = text_base::npos) { return replace(from, count, ""); }
};
} // namespace pdl

namespace std {
class string : public pdl::editable<string> {
public:
  string() = default;
  string(const char *text) { set_(text); }
  string(const char *text, size_t count) { set_(pdl::textAt(text, count)); }
  string(size_t count, char c) { append(count, c); }
  template <class It, class = decltype(*declval<It>())> string(It first, It last) { for (; first != last; ++first) push_back(*first); }
  explicit string(const pdl::text_base &text) { set_(text); }
  string &operator=(const pdl::text_base &text) { return set_(text); }
};
using string_view = llvm::StringRef;
template <class T> string operator+(const string &a, const T &b) requires(__is_one_of<__decay<T>, string, const char *, char *, char>) { return string(a) += b; }
inline string operator+(const char *a, const string &b) { return string(a) += b; }
inline string operator+(char a, const string &b) { return string(1, a) += b; }
template <class T> string to_string(T n) requires(is_arithmetic_v<T> || __is_enum<T>) {
  if constexpr (__is_float<T>) return string(pdl::spellFloat(n, 'f', 6));
  else return llvm::Twine(+n).str();
}
inline size_t strlen(const char *text) { return llvm::StringRef(text).size(); }
inline int strcmp(const char *a, const char *b) { return llvm::StringRef(a).compare(b); }
template <class T> T sto_(llvm::StringRef text) {
  T n;
  if (text = text.ltrim(); text.consumeInteger(10, n)) pdl::fail("this string holds no such number");
  return n;
}
inline int stoi(const string &text) { return sto_<int>(text); }
inline long stol(const string &text) { return sto_<long>(text); }
inline long long stoll(const string &text) { return sto_<long long>(text); }
inline double stod(const string &text) { double x; if (!pdl::readFloat(text, x)) pdl::fail("this string holds no number"); return x; }
} // namespace std
using std::strlen, std::strcmp;

namespace llvm {
class StringRef : public pdl::text<StringRef> {
public:
  StringRef() = default;
  StringRef(const char *text);
  StringRef(const char *text, size_t count) { *this = pdl::textAt(text, count); }
  StringRef(const pdl::text_base &text) { *this = pdl::alias<StringRef>(text); }
  std::string str() const { return pdl::as<std::string>(*this); }
  std::string lower() const { return pdl::recase(*this, false).str(); }
  std::string upper() const { return pdl::recase(*this, true).str(); }
  bool equals_insensitive(StringRef other) const { return lower() == other.lower(); }
  int compare_insensitive(StringRef other) const { return lower().compare(other.lower()); }
  bool starts_with(Twine part) const { return take_front(part.size()) == StringRef(part); }
  bool ends_with(Twine part) const { return take_back(part.size()) == StringRef(part); }
  bool starts_with(char c) const { return !empty() && front() == c; }
  bool ends_with(char c) const { return !empty() && back() == c; }
  bool starts_with_insensitive(StringRef part) const { return take_front(part.size()).equals_insensitive(part); }
  bool contains(StringRef part) const { return find(part) != npos; }
  bool contains(char c) const { return find(c) != npos; }
  size_t count(char c) const { return llvm::count(*this, c); }
  size_t count(StringRef part) const { size_t at = find(part); return at == npos || part.empty() ? 0 : 1 + substr(at + part.size()).count(part); }
  StringRef slice(size_t from, size_t to) const { return substr(from, to > from ? to - from : 0); }
  StringRef take_front(size_t n = 1) const { return substr(0, n); }
  StringRef take_back(size_t n = 1) const { return substr(size() - std::min(n, size())); }
  StringRef drop_front(size_t n = 1) const { pdl::checkIndex(n, size() + 1); return substr(n); }
  StringRef drop_back(size_t n = 1) const { pdl::checkIndex(n, size() + 1); return substr(0, size() - n); }
  StringRef take_while(function_ref<bool(char)> p) const { return take_front(llvm::find_if_not(*this, p) - begin()); }
  StringRef take_until(function_ref<bool(char)> p) const { return take_front(llvm::find_if(*this, p) - begin()); }
  StringRef drop_while(function_ref<bool(char)> p) const { return substr(take_while(p).size()); }
  StringRef drop_until(function_ref<bool(char)> p) const { return substr(take_until(p).size()); }
  bool consume_front(StringRef part) { return starts_with(part) && (*this = drop_front(part.size()), true); }
  bool consume_back(StringRef part) { return ends_with(part) && (*this = drop_back(part.size()), true); }
  template <class S = const char *> StringRef ltrim(S set = " \t\n\v\f\r") const { return substr(find_first_not_of(set)); }
  template <class S = const char *> StringRef rtrim(S set = " \t\n\v\f\r") const { return substr(0, find_last_not_of(set) + 1); }
  template <class S = const char *> StringRef trim(S set = " \t\n\v\f\r") const { return ltrim(set).rtrim(set); }
  std::pair<StringRef, StringRef> around_(size_t at, size_t gap) const { return {substr(0, at), at == npos ? StringRef() : substr(at + gap)}; }
  template <class S> std::pair<StringRef, StringRef> split(S mark) const { return around_(find(mark), Twine(mark).size()); }
  template <class S> std::pair<StringRef, StringRef> rsplit(S mark) const { return around_(rfind(mark), Twine(mark).size()); }
  template <class S> void split(SmallVectorImpl<StringRef> &parts, S mark, int most = -1, bool keepEmpty = true) const {
    StringRef rest = *this;
    for (; most-- != 0 && rest.contains(mark); rest = rest.split(mark).second)
      if (keepEmpty || rest.find(mark) > 0) parts.push_back(rest.split(mark).first);
    if (keepEmpty || !rest.empty()) parts.push_back(rest);
  }
  // These give true if they fail.
  template <class T> bool getAsInteger(unsigned radix, T &result) const {
    APInt n;
    if (!pdl::readInteger(*this, radix, n)) return true;
    if constexpr (__is_class<T>) result = n;
    else if (__is_signed<T> ? !n.isSignedIntN(8 * sizeof(T)) : n.isNegative() || !n.isIntN(8 * sizeof(T))) return true;
    else result = n.sextOrTrunc(64).getZExtValue();
    return false;
  }
  template <class T> bool consumeInteger(unsigned radix, T &result) {
    size_t length = std::min(size(), find_first_not_of(radix == 16 ? "0123456789abcdefABCDEF" : "0123456789", starts_with('-')));
    return take_front(length).getAsInteger(radix, result) || (*this = substr(length), false);
  }
  bool getAsDouble(double &result, bool = true) const { return !pdl::readFloat(*this, result); }
};
struct StringLiteral : StringRef { StringLiteral(const char *text) : StringRef(text) {} };

template <class = void> struct SmallString_ : pdl::editable<SmallString_<>> {
  SmallString_() = default;
  SmallString_(StringRef text) { this->set_(text); }
  SmallString_(std::initializer_list<StringRef> parts) { for (StringRef each : parts) this->append(each); }
  template <class Part> size_t count(Part part) const { return str().count(part); }
  StringRef str() const { return *this; }
};
template <unsigned N> using SmallString = SmallString_<>;

class Twine : public pdl::text<StringRef> {
public:
  Twine() = default;
  Twine(const char *text) : Twine(StringRef(text)) {}
  Twine(const pdl::text_base &text) { *this = pdl::alias<Twine>(text); }
  explicit Twine(char c) : Twine(pdl::repeat(1, c)) {}
  template <class T> explicit Twine(T n) requires(__is_integral<T>) : Twine(__is_signed<T> ? pdl::spell(n) : pdl::spellUnsigned(n, 10)) {}
  std::string str() const { return pdl::as<std::string>(*this); }
  Twine concat(const Twine &more) const { return pdl::join(*this, more); }
  bool isTriviallyEmpty() const { return empty(); }
};
inline Twine operator+(const Twine &a, const Twine &b) { return a.concat(b); }

template <class T, class R = T> struct StringSwitch {
  StringRef subject_;
  std::optional<T> result_;
  explicit StringSwitch(StringRef subject) : subject_(subject) {}
  StringSwitch &when_(bool holds, T &value) { if (!result_ && holds) result_.emplace(std::move(value)); return *this; }
  StringSwitch &Case(StringRef s, T value) { return when_(subject_ == s, value); }
  StringSwitch &CaseLower(StringRef s, T value) { return when_(subject_.equals_insensitive(s), value); }
  StringSwitch &StartsWith(StringRef s, T value) { return when_(subject_.starts_with(s), value); }
  StringSwitch &EndsWith(StringRef s, T value) { return when_(subject_.ends_with(s), value); }
  StringSwitch &Cases(std::initializer_list<StringLiteral> all, T value) { return when_(is_contained(all, subject_), value); }
  StringSwitch &Cases(StringLiteral a, StringLiteral b, T value) { return Cases({a, b}, value); }
  StringSwitch &Cases(StringLiteral a, StringLiteral b, StringLiteral c, T value) { return Cases({a, b, c}, value); }
  R Default(T value) { return *when_(true, value).result_; }
  R DefaultUnreachable(const char * = "") { return *result_; }
  operator R() { return *result_; }
};

class [[pdl::entity]] raw_ostream {
public:
  void put_(StringRef text);
  raw_ostream &operator<<(StringRef text) { put_(text); return *this; }
  raw_ostream &operator<<(const char *text) { return *this << StringRef(text); }
  raw_ostream &operator<<(char c) { return *this << Twine(c); }
  raw_ostream &operator<<(signed char c) { return *this << char(c); }
  raw_ostream &operator<<(unsigned char c) { return *this << char(c); }
  raw_ostream &operator<<(int n) { return *this << Twine(n); }
  raw_ostream &operator<<(long n) { return *this << Twine(n); }
  raw_ostream &operator<<(long long n) { return *this << Twine(n); }
  raw_ostream &operator<<(unsigned n) { return *this << Twine(n); }
  raw_ostream &operator<<(unsigned long n) { return *this << Twine(n); }
  raw_ostream &operator<<(unsigned long long n) { return *this << Twine(n); }
  raw_ostream &operator<<(double x) { return *this << pdl::spellFloat(x, 'e', 6); }
  template <class T> auto operator<<(const T &x) -> decltype(x.pdl_write(*this), *this) { x.pdl_write(*this); return *this; }
  raw_ostream &write(const char *text, size_t count) { return *this << StringRef(text, count); }
  raw_ostream &write_hex(unsigned long long n) { return *this << pdl::spellUnsigned(n, 16); }
  raw_ostream &indent(unsigned n) { return *this << pdl::repeat(n, ' '); }
  void flush() {}
};
template <class T> auto operator<<(raw_ostream &&os, const T &x) -> decltype(os << x) { return os << x; }
raw_ostream &errs();
raw_ostream &nulls();
inline raw_ostream &outs() { return errs(); }
inline raw_ostream &dbgs() { return errs(); }

struct raw_string_ostream : raw_ostream {
  static raw_ostream *into_(pdl::text_base &target);
  explicit raw_string_ostream(pdl::text_base &target) : raw_ostream(*into_(target)) {}
  std::string &str();
};
struct raw_svector_ostream : raw_ostream {
  static raw_ostream *into_(pdl::buffer<char> &target);
  explicit raw_svector_ostream(pdl::text_base &target) : raw_ostream(*raw_string_ostream::into_(target)) {}
  explicit raw_svector_ostream(pdl::buffer<char> &target) : raw_ostream(*into_(target)) {}
  StringRef str();
};
template <class Text> void append_(Text &out, StringRef more) { raw_svector_ostream os(out); os << more; }

template <class T> std::string to_string(const T &x) { std::string text; raw_string_ostream os(text); os << x; return text; }
inline std::string itostr(int64_t n) { return std::to_string(n); }
inline std::string utostr(uint64_t n) { return std::to_string(n); }
inline std::string utohexstr(uint64_t n, bool lower = false) { return pdl::recase(pdl::spellUnsigned(n, 16), !lower).str(); }
inline bool isDigit(char c) { return std::isdigit(c); }
inline bool isAlpha(char c) { return std::isalpha(c); }
inline bool isAlnum(char c) { return std::isalnum(c); }
inline bool isSpace(char c) { return std::isspace(c); }
inline char toLower(char c) { return std::tolower(c); }
inline char toUpper(char c) { return std::toupper(c); }
template <class R> std::string join(R &&parts, StringRef separator) { std::string text; raw_string_ostream os(text); interleave(parts, os, separator); return text; }
template <class It> std::string join(It first, It last, StringRef separator) { return join(make_range(first, last), separator); }

struct ListSeparator {
  StringRef text_;
  bool first_ = true;
  ListSeparator(StringRef text = ", ") : text_(text) {}
  operator StringRef() { return std::exchange(first_, false) ? "" : text_; }
};

struct formatv_object : pdl::text<StringRef> {
  std::string str() const { return pdl::as<std::string>(*this); }
  operator std::string() const { return str(); }
};
template <class T> std::string formatted_(const T &x) {
  if constexpr (__is_same<T, bool>) return x ? "true" : "false";
  else if constexpr (__is_float<T>) return pdl::spellFloat(x, 'f', 2).str();
  else if constexpr (__is_integral<T> && !__is_same<T, char>) return std::to_string(x);
  else if constexpr (requires { x.begin_; }) return join(map_range(x, [](auto &&each) { return formatted_(each); }), ", ");
  else return to_string(x);
}
StringRef format_(StringRef pattern, ArrayRef<std::string> args);
template <class... Args> formatv_object formatv(const char *pattern, Args &&...args) { return pdl::as<formatv_object>(format_(pattern, {formatted_(args)...})); }
template <class B, class... Args> formatv_object formatv(B, const char *pattern, Args &&...args) requires(__is_same<B, bool>) { return formatv(pattern, args...); }
template <class R> auto interleaved(const R &r, StringRef separator = ", ") { return join(r, separator); }
template <class R> auto interleaved_array(const R &r, StringRef separator = ", ") { return "[" + join(r, separator) + "]"; }
} // namespace llvm

namespace std {
class ostringstream {
  string text_;

public:
  template <class T> ostringstream &operator<<(const T &x) {
    if constexpr (__is_float<T>) text_ += pdl::spellFloat(x, 'g', 6);
    else text_ += llvm::to_string(x);
    return *this;
  }
  string str() const { return text_; }
};
using stringstream = ostringstream;
using ostream = ostringstream;
constexpr char endl = '\n';
} // namespace std
