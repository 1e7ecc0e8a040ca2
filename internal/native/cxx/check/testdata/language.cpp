// Each assertion holds when a compiler builds this file: see .ci/run.
#include <cassert>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>
#include <algorithm>
#include <numeric>

void testArithmetic() {
  assert(-7 / 2 == -3 && -7 % 2 == -1);
  assert(0u - 1 == 4294967295u && !(-1 < 1u) && -1l < 1u);
  assert(uint8_t(200) + uint8_t(100) == 300 && int8_t(200) == -56);
  assert((true ? -1 : 1u) == 4294967295u && (false ? 1 : 2.5) == 2.5);
  assert(0.1f + 0.2f == 0.3f && 0.1 + 0.2 != 0.3);
  uint8_t small = 250;
  small += 10;
  assert(small == 4 && small++ == 4 && ++small == 6);
  assert(std::min<int64_t>(3u, -2) == -2);
}

void testReferences() {
  int a = 1, b = 2;
  int &larger = a > b ? a : b;
  larger = 7;
  int copy = larger;
  ++copy;
  assert(a == 1 && b == 7);
  int array[] = {1, 2, 3}, *p = array + 1;
  *p++ += 10;
  assert(array[1] == 12 && *p == 3 && p - array == 2);
  const auto &kept = std::string("ab") + "c";
  assert(kept.size() == 3);
}

void testCaptures() {
  int n = 1;
  auto byValue = [n] { return n; };
  auto byReference = [&] { return ++n; };
  auto counter = [total = 10](int step) mutable { return total += step; };
  auto other = counter;
  assert(byReference() == 2 && byValue() == 1);
  assert(counter(1) == 11 && counter(1) == 12 && other(5) == 15);
  std::function<int(int)> factorial = [&](int k) { return k < 2 ? 1 : k * factorial(k - 1); };
  assert(factorial(5) == 120);
  auto twice = [](auto x) { return x + x; };
  assert(twice(2) == 4 && twice(std::string("a")) == "aa");
}

struct Tracer {
  std::string &log;
  char name;
  Tracer(std::string &log, char name) : log(log), name(name) { log += name; }
  Tracer(const Tracer &other) : Tracer(other.log, other.name + 1) {}
  ~Tracer() { log += '~', log += name; }
};

void testLifetimes() {
  std::string log;
  {
    Tracer a(log, 'a');
    Tracer b = a;
    Tracer(log, 'x');
    for (int i = 0; i < 2; ++i) {
      Tracer l(log, 'l');
      if (i == 0) continue;
      break;
    }
  }
  assert(log == "abx~xl~ll~l~b~a");
  log.clear();
  auto first = std::make_unique<Tracer>(log, 'u');
  auto second = std::move(first);
  assert(!first && log == "u");
  second.reset();
  assert(log == "u~u");
}

struct Shape {
  virtual ~Shape() = default;
  virtual int sides() const = 0;
  int doubled() const { return 2 * sides(); }
};
struct Square : Shape {
  int sides() const override { return 4; }
};
template <class Derived> struct Counted {
  int next() { return static_cast<Derived *>(this)->start + 1; }
};
struct Five : Counted<Five> {
  int start = 5;
};

void testInheritance() {
  std::unique_ptr<Shape> shape = std::make_unique<Square>();
  assert(shape->doubled() == 8 && dynamic_cast<Square *>(shape.get()));
  assert(Five().next() == 6);
}

int which(int) { return 1; }
int which(long) { return 2; }
int which(const std::string &) { return 3; }
template <class T> int which(T *) { return 4; }
template <class T, std::enable_if_t<std::is_enum_v<T>, int> = 0> int which(T) { return 5; }
enum class Color : uint8_t { Red = 3, Green };
namespace space {
struct Point {
  int x, y;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};
int length(Point p) { return p.x + p.y; }
} // namespace space

void testOverloads() {
  int n = 0;
  assert(which('a') == 1 && which(1l) == 2 && which(std::string()) == 3 && which(&n) == 4 && which(Color::Red) == 5);
  assert(length(space::Point{1, 2} + space::Point{3, 4}) == 10);
  assert(int(Color::Green) == 4);
}

template <class T> struct Depth { static constexpr int value = 0; };
template <class T> struct Depth<std::vector<T>> { static constexpr int value = 1 + Depth<T>::value; };
template <class... Ts> auto fromRight(Ts... xs) { return (xs - ...); }
template <int N> constexpr int fibonacci() {
  if constexpr (N < 2) return N;
  else return fibonacci<N - 1>() + fibonacci<N - 2>();
}

void testTemplates() {
  assert(Depth<std::vector<std::vector<int>>>::value == 2);
  assert(fromRight(10, 3, 2) == 9 && fibonacci<10>() == 55);
}

#define JOIN(a, b) a##b
#define SPELL(...) #__VA_ARGS__
#if defined(JOIN) && 1 + 1 == 2
constexpr int JOIN(cho, sen) = 1;
#else
constexpr int chosen = 2;
#endif

void testMacros() { assert(chosen == 1 && std::string(SPELL(a,  b)) == "a, b"); }

int nextNumber() {
  static int last = 0;
  return ++last;
}

void testStatements() {
  int total = 0;
  switch (int n = 2; n) {
  case 1: total += 1;
  case 2: total += 2;
  case 3: total += 4; break;
  default: total += 8;
  }
  assert(total == 6);
  assert(nextNumber() == 1 && nextNumber() == 2);
  auto [a, b] = std::make_pair(1, std::string("s"));
  std::tie(a, total) = std::make_tuple(3, 4);
  assert(a == 3 && b == "s" && total == 4);
}

void testContainers() {
  std::vector<int> v = {3, 1, 2}, copy = v;
  std::sort(v.begin(), v.end());
  for (int &each : v) each *= 2;
  v.insert(v.begin(), 9);
  assert((v == std::vector<int>{9, 2, 4, 6}) && copy[0] == 3);
  assert(std::accumulate(v.begin(), v.end(), 0) == 21);
  std::map<std::string, int> counts;
  for (auto word : {"b", "a", "b"}) ++counts[word];
  assert(counts.size() == 2 && counts.begin()->first == "a" && counts["b"] == 2);
  std::optional<int> zero = 0, none;
  assert(zero && !none && none.value_or(4) == 4 && zero == 0 && none != 0);
  std::variant<int, std::string> either = std::string("s");
  assert(either.index() == 1 && std::get<std::string>(either) == "s");
}

union Wide {
  double real;
  int64_t whole;
  explicit Wide(double x) : real(x) {}
  explicit Wide(int64_t n) : whole(n) {}
};
struct Tagged {
  bool isReal;
  union { uint64_t bits; double real; };
};
enum class Small : int8_t { least = -128, next };
template <class T, class = void> constexpr bool isComplete = false;
template <class T> constexpr bool isComplete<T, std::enable_if_t<sizeof(T) != 0>> = true;
struct Undefined;

template <class... Ts> int totalSize(Ts... xs) {
  int total = 0;
  ([&] { total += sizeof(Ts) * xs; }(), ...);
  return total;
}

static const char greeting[] = "hello";
struct Prefixed { static constexpr char prefix[] = "ab" "c"; };

void testLayout() {
  assert(totalSize(char(1), 10, 100l) == 841);
  Wide one(1.0), copy = one;
  assert(one.whole == 0x3FF0000000000000 && Wide(int64_t(0x4000000000000000)).real == 2.0);
  copy.whole = -1;
  assert(one.real == 1.0 && copy.whole == -1);
  Tagged tagged{true};
  tagged.real = -0.0;
  assert(tagged.isReal && tagged.bits == uint64_t(1) << 63);
  int16_t row[3];
  assert(sizeof(row) == 6 && sizeof(Small) == 1 && sizeof(Tagged *) == 8 && int(Small::next) == -127);
  const char padded[12] = "a\n", word[] = "four", *pointer = "four";
  assert(sizeof("abc") == 4 && sizeof "" == 1 && sizeof(greeting) / sizeof(greeting[0]) == 6 && sizeof(Prefixed::prefix) == 4);
  assert(sizeof(padded) == 12 && sizeof(pointer) == 8 && [&] { return sizeof(word); }() == 5);
  typedef const char Label[6];
  Label label = "ab";
  auto deduced = label;
  assert(sizeof(label) == 6 && sizeof(deduced) == 8);
  assert(isComplete<Tagged> && !isComplete<Undefined>);
}

namespace outer::inner {
int deep() { return 7; }
} // namespace outer::inner
using namespace outer;
using namespace inner;

void testTexts() {
  assert(deep() == 7);
  std::string_view whole = "abcdef", part = whole.substr(2, 3);
  assert(part.data() - whole.data() == 2 && part.data() + 3 != whole.data() + 3 && part.data() + 1 == whole.data() + 3);
  std::optional<std::pair<int, int>> pair;
  pair = {1, 2};
  assert(pair && pair->second == 2);
  pair = {};
  assert(!pair);
  assert(std::string_view("ab\0c").size() == 2 && std::string("ab\0c") == "ab" && std::string("ab\0c", 4).size() == 4);
}

namespace boxes {
struct Plain { int get(); };
template <class T> struct Box { int get() { return 1; } };
namespace names {
using Named = Plain;
using IntBox = Box<int>;
} // namespace names
int names::Named::get() { return 2; }
template <> int names::IntBox::get() { return 3; }
} // namespace boxes

void testDefinitionsByAlias() { assert(boxes::Box<char>().get() == 1 && boxes::Plain().get() == 2 && boxes::Box<int>().get() == 3); }

int origin() { return 2; }
template <class T> struct Hider { static constexpr int N = 1; int origin() { return 1; } };
struct Shower { int shown() { return 3; } };
template <int N> struct Dependent : Hider<Dependent<N>>, Shower {
  int digits() { return 1000 * N + 100 * origin() + 10 * this->origin() + shown(); }
};
template <int N> struct Independent : Hider<int> { int digits() { return 10 * N + origin(); } };

void testDependentBases() { assert(Dependent<5>().digits() == 5213 && Independent<5>().digits() == 11); }

void testAddresses() {
  std::vector<std::string> names = {"a", "b"};
  std::string *last = &names.emplace_back("c");
  assert(last - names.data() == 2 && names.data() - &names[1] == -1 && names.data() < last);
  std::move_backward(names.begin(), names.end() - 1, names.end());
  assert(names[1] == "a" && names[2] == "b");

  int a = 0, b = 0, c = 0;
  std::map<int *, int> counts;
  for (int *each : {&b, &a, &b, &c, &a, &b})
    ++counts[each];
  assert(counts.size() == 3 && counts[&a] == 2 && counts[&b] == 3 && counts[&c] == 1);
  assert(std::less<int *>()(&a, &b) != std::less<int *>()(&b, &a));
}

int main() {
  for (auto test : {testArithmetic, testReferences, testCaptures, testLifetimes, testInheritance, testOverloads, testTemplates, testMacros, testStatements, testContainers, testLayout, testTexts, testDefinitionsByAlias, testDependentBases, testAddresses})
    test();
  return 0;
}
