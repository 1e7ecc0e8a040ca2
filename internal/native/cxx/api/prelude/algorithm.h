// <iterator>, <algorithm> and <numeric>; then LLVM's ranges.

namespace std {
template <class R> auto begin(R &&r) -> decltype(r.begin()) requires(!__is_same<pdl::bare<R>, pdl::dynamic>) { return r.begin(); }
template <class R> auto end(R &&r) -> decltype(r.end()) requires(!__is_same<pdl::bare<R>, pdl::dynamic>) { return r.end(); }
template <class T, size_t N> T *begin(T (&array)[N]) { return array; }
template <class T, size_t N> T *end(T (&array)[N]) { return array + N; }
template <class D> auto begin(const D &d) requires(__is_same<D, pdl::dynamic>) { return pdl::elementsOf(d).begin(); }
template <class D> auto end(const D &d) requires(__is_same<D, pdl::dynamic>) { return pdl::elementsOf(d).end(); }
template <class R> auto size(const R &r) -> decltype(r.size()) { return r.size(); }
template <class T, size_t N> size_t size(T (&)[N]) { return N; }
template <class R> bool empty(const R &r) { return r.empty(); }

template <class It> constexpr bool jumps_ = requires { declval<It>() - declval<It>(); declval<It &>() += 1; };
template <class It, class End> ptrdiff_t distance(It first, End last) {
  if constexpr (jumps_<It>) return last - first;
  else {
    ptrdiff_t n = 0;
    for (; first != last; ++first) ++n;
    return n;
  }
}
template <class It> void advance(It &it, ptrdiff_t n) {
  if constexpr (jumps_<It>) it += n;
  else {
    for (; n > 0; --n) ++it;
    if constexpr (requires { --it; })
      for (; n < 0; ++n) --it;
  }
}
template <class It> It next(It it, ptrdiff_t n = 1) { advance(it, n); return it; }
template <class It> It prev(It it, ptrdiff_t n = 1) { advance(it, -n); return it; }
template <class It> struct iterator_traits {
  using reference = decltype(*declval<It>());
  using value_type = pdl::bare<reference>;
  using difference_type = ptrdiff_t;
};
} // namespace std

namespace pdl {
template <class R> using iterator_t = decltype(std::begin(std::declval<R &>()));
template <class R> using element_t = bare<decltype(*std::declval<iterator_t<R>>())>;
template <class R> constexpr bool is_range = requires { std::begin(std::declval<R &>()); };

// An iterator that is another one, but for its operator*.
template <class Derived, class It> struct adaptor {
  It at_;
  adaptor(It at) : at_(at) {}
  Derived &self_() { return static_cast<Derived &>(*this); }
  Derived &operator++() { ++at_; return self_(); }
  Derived &operator--() { --at_; return self_(); }
  Derived operator++(int) { Derived old = self_(); ++self_(); return old; }
  Derived &operator+=(ptrdiff_t n) { std::advance(at_, n); return self_(); }
  Derived &operator-=(ptrdiff_t n) { return self_() += -n; }
  Derived operator+(ptrdiff_t n) { Derived moved = self_(); return moved += n; }
  Derived operator-(ptrdiff_t n) { return self_() + -n; }
  ptrdiff_t operator-(const Derived &other) { return std::distance(other.at_, at_); }
  bool operator==(const Derived &other) const { return at_ == other.at_; }
  bool operator!=(const Derived &other) const { return at_ != other.at_; }
  bool operator<(const Derived &other) { return self_() - other < 0; }
  decltype(auto) operator[](ptrdiff_t n) { return *(self_() + n); }
  auto operator->() { auto &&x = *self_(); return &x; }
};

// What has only a begin and an end gets the rest from this.
template <class Derived> struct range {
  Derived &self_() { return static_cast<Derived &>(*this); }
  bool empty() { return self_().begin() == self_().end(); }
  size_t size() { return std::distance(self_().begin(), self_().end()); }
  decltype(auto) front() { return (*this)[0]; }
  decltype(auto) back() { return (*this)[self_().size() - 1]; }
  decltype(auto) operator[](size_t i) {
    checkIndex(i, self_().size());
    return *std::next(self_().begin(), i);
  }
};
void checkIndex(size_t index, size_t size);
} // namespace pdl

namespace std {
template <class It> struct reverse_iterator : pdl::adaptor<reverse_iterator<It>, It> {
  using pdl::adaptor<reverse_iterator<It>, It>::adaptor;
  decltype(auto) operator*() const { return *prev(this->at_); }
  reverse_iterator &operator++() { --this->at_; return *this; }
  reverse_iterator &operator--() { ++this->at_; return *this; }
  reverse_iterator operator++(int) { return this->at_--; }
  reverse_iterator &operator+=(ptrdiff_t n) { advance(this->at_, -n); return *this; }
  reverse_iterator operator-(ptrdiff_t n) { return next(this->at_, n); }
  ptrdiff_t operator-(const reverse_iterator &other) { return distance(this->at_, other.at_); }
  It base() const { return this->at_; }
};
template <class It> reverse_iterator<It> make_reverse_iterator(It it) { return it; }
template <class R> auto rbegin(R &&r) { return make_reverse_iterator(end(r)); }
template <class R> auto rend(R &&r) { return make_reverse_iterator(begin(r)); }
template <class It> It make_move_iterator(It it) { return it; }

template <class F> struct sink_ {
  F put;
  sink_ &operator*() { return *this; }
  sink_ &operator++() { return *this; }
  sink_ &operator++(int) { return *this; }
  template <class T> sink_ &operator=(T &&x) { put(forward<T>(x)); return *this; }
};
template <class C> auto back_inserter(C &c) { auto put = [&c](auto &&x) { c.push_back(x); }; return sink_<decltype(put)>{put}; }
template <class C, class It> auto inserter(C &c, It at) { auto put = [&c, at](auto &&x) mutable { at = next(c.insert(at, x)); }; return sink_<decltype(put)>{put}; }

template <class T> const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class Less> const T &min(const T &a, const T &b, Less less) { return less(b, a) ? b : a; }
template <class T, class Less> const T &max(const T &a, const T &b, Less less) { return less(a, b) ? b : a; }
template <class T> T min(initializer_list<T> xs) { return *min_element(xs.begin(), xs.end()); }
template <class T> T max(initializer_list<T> xs) { return *max_element(xs.begin(), xs.end()); }
template <class T> pair<T, T> minmax(const T &a, const T &b) { return {min(a, b), b < a ? a : b}; }
template <class T> const T &clamp(const T &x, const T &low, const T &high) { return x < low ? low : high < x ? high : x; }

template <class It, class P> It find_if(It i, It end, P p) { while (i != end && !p(*i)) ++i; return i; }
template <class It, class P> It find_if_not(It i, It end, P p) { while (i != end && p(*i)) ++i; return i; }
template <class It, class T> It find(It i, It end, const T &x) { while (i != end && !(*i == x)) ++i; return i; }
template <class It, class P> bool all_of(It i, It end, P p) { for (; i != end; ++i) if (!p(*i)) return false; return true; }
template <class It, class P> bool any_of(It i, It end, P p) { for (; i != end; ++i) if (p(*i)) return true; return false; }
template <class It, class P> bool none_of(It i, It end, P p) { return !std::any_of(i, end, p); }
template <class It, class P> ptrdiff_t count_if(It i, It end, P p) { ptrdiff_t n = 0; for (; i != end; ++i) if (p(*i)) ++n; return n; }
template <class It, class T> ptrdiff_t count(It i, It end, const T &x) { ptrdiff_t n = 0; for (; i != end; ++i) if (*i == x) ++n; return n; }
template <class It, class F> F for_each(It i, It end, F f) { for (; i != end; ++i) f(*i); return f; }
template <class It, class P = equal_to<>> It adjacent_find(It i, It end, P p = P()) {
  if (i != end)
    for (It j = next(i); j != end; ++i, ++j)
      if (p(*i, *j)) return i;
  return end;
}
template <class It, class Less = less<>> It min_element(It i, It end, Less less = Less()) {
  It best = i;
  for (; i != end; ++i) if (less(*i, *best)) best = i;
  return best;
}
template <class It, class Less = less<>> It max_element(It i, It end, Less less = Less()) {
  It best = i;
  for (; i != end; ++i) if (less(*best, *i)) best = i;
  return best;
}
template <class A, class B, class P = equal_to<>> pair<A, B> mismatch(A a, A end, B b, P p = P()) requires(!__is_same<P, B>) {
  while (a != end && p(*a, *b)) ++a, ++b;
  return {a, b};
}
template <class A, class B, class P = equal_to<>> pair<A, B> mismatch(A a, A aEnd, B b, B bEnd, P p = P()) {
  while (a != aEnd && b != bEnd && p(*a, *b)) ++a, ++b;
  return {a, b};
}
template <class A, class B, class P = equal_to<>> bool equal(A a, A end, B b, P p = P()) requires(!__is_same<P, B>) { return std::mismatch(a, end, b, p).first == end; }
template <class A, class B, class P = equal_to<>> bool equal(A a, A aEnd, B b, B bEnd, P p = P()) {
  return distance(a, aEnd) == distance(b, bEnd) && std::equal(a, aEnd, b, p);
}
template <class A, class B> bool lexicographical_compare(A a, A aEnd, B b, B bEnd) {
  for (; a != aEnd && b != bEnd; ++a, ++b)
    if (*a < *b || *b < *a) return *a < *b;
  return b != bEnd;
}
template <class A, class B> bool is_permutation(A a, A end, B b) {
  for (A i = a; i != end; ++i)
    if (std::count(a, end, *i) != std::count(b, next(b, distance(a, end)), *i)) return false;
  return true;
}

template <class It, class Out> Out copy(It i, It end, Out out) { for (; i != end; ++i, ++out) *out = *i; return out; }
template <class It, class Out> Out copy_backward(It first, It end, Out out) { while (end != first) *--out = *--end; return out; }
template <class It, class Out> Out move_backward(It first, It end, Out out) { while (end != first) *--out = move(*--end); return out; }
template <class It, class Out> Out move(It i, It end, Out out) { for (; i != end; ++i, ++out) *out = move(*i); return out; }
template <class It, class Out> Out copy_n(It i, size_t n, Out out) { return std::copy(i, next(i, n), out); }
template <class It, class Out, class P> Out copy_if(It i, It end, Out out, P p) { for (; i != end; ++i) if (p(*i)) *out = *i, ++out; return out; }
template <class It, class Out, class F> Out transform(It i, It end, Out out, F f) { for (; i != end; ++i, ++out) *out = f(*i); return out; }
template <class A, class B, class Out, class F> Out transform(A a, A end, B b, Out out, F f) { for (; a != end; ++a, ++b, ++out) *out = f(*a, *b); return out; }
template <class It, class T> void fill(It i, It end, const T &x) { for (; i != end; ++i) *i = x; }
template <class It, class T> It fill_n(It i, size_t n, const T &x) { for (; n > 0; --n, ++i) *i = x; return i; }
template <class It, class F> void generate(It i, It end, F f) { for (; i != end; ++i) *i = f(); }
template <class It, class T> void iota(It i, It end, T x) { for (; i != end; ++i, ++x) *i = x; }
template <class It, class T> void replace(It i, It end, const T &from, const T &to) { for (; i != end; ++i) if (*i == from) *i = to; }
template <class It> void iter_swap(It a, It b) { swap(*a, *b); }
template <class It> void reverse(It i, It end) { for (; i != end && i != --end; ++i) swap(*i, *end); }
template <class It> It rotate(It first, It middle, It last) {
  std::reverse(first, middle), std::reverse(middle, last), std::reverse(first, last);
  return next(first, distance(middle, last));
}
template <class It, class P> It remove_if(It i, It end, P p) {
  It out = i = std::find_if(i, end, p);
  if (i != end)
    while (++i != end)
      if (!p(*i)) *out++ = move(*i);
  return out;
}
template <class It, class T> It remove(It i, It end, const T &x) { return std::remove_if(i, end, [&](auto &each) { return each == x; }); }
template <class It, class P = equal_to<>> It unique(It i, It end, P p = P()) {
  if (i == end) return end;
  It out = i;
  while (++i != end)
    if (!p(*out, *i) && ++out != i) *out = move(*i);
  return ++out;
}

template <class It, class P> It partition_point(It first, It last, P p) {
  for (ptrdiff_t n = distance(first, last); n > 0;) {
    It middle = next(first, n / 2);
    if (p(*middle)) first = next(middle), n -= n / 2 + 1;
    else n /= 2;
  }
  return first;
}
template <class It, class T, class Less = less<>> It lower_bound(It first, It last, const T &x, Less less = Less()) {
  return std::partition_point(first, last, [&](auto &&each) { return less(each, x); });
}
template <class It, class T, class Less = less<>> It upper_bound(It first, It last, const T &x, Less less = Less()) {
  return std::partition_point(first, last, [&](auto &&each) { return !less(x, each); });
}
template <class It, class T> bool binary_search(It first, It last, const T &x) { return (first = std::lower_bound(first, last, x)) != last && !(x < *first); }
template <class It, class Less = less<>> bool is_sorted(It i, It end, Less less = Less()) {
  return std::adjacent_find(i, end, [&](auto &&a, auto &&b) { return less(b, a); }) == end;
}
template <class A, class B, class Out, class Less = less<>> Out merge(A a, A aEnd, B b, B bEnd, Out out, Less less = Less()) {
  for (; a != aEnd && b != bEnd; ++out) *out = less(*b, *a) ? move(*b++) : move(*a++);
  return std::move(b, bEnd, std::move(a, aEnd, out));
}
template <class It, class Less = less<>> void stable_sort(It first, It last, Less less = Less()) {
  if (last - first < 2) return;
  It middle = first + (last - first) / 2;
  std::stable_sort(first, middle, less), std::stable_sort(middle, last, less);
  vector<pdl::bare<decltype(*first)>> left;
  for (It i = first; i != middle; ++i) left.push_back(move(*i));
  for (auto i = left.begin(); i != left.end(); ++first) *first = middle != last && less(*middle, *i) ? move(*middle++) : move(*i++);
}
// It is stable, as libstdc++'s is for up to 16 elements.
template <class It, class Less = less<>> void sort(It first, It last, Less less = Less()) { std::stable_sort(first, last, less); }
template <class A, class B, class Out> Out set_difference(A a, A aEnd, B b, B bEnd, Out out) {
  while (a != aEnd)
    if (b == bEnd || *a < *b) *out = *a, ++out, ++a;
    else if (*b < *a) ++b;
    else ++a, ++b;
  return out;
}
template <class A, class B, class Out> Out set_intersection(A a, A aEnd, B b, B bEnd, Out out) {
  while (a != aEnd && b != bEnd)
    if (*a < *b) ++a;
    else if (*b < *a) ++b;
    else *out = *a, ++out, ++a, ++b;
  return out;
}

template <class It, class T, class F = plus<>> T accumulate(It i, It end, T total, F f = F()) { for (; i != end; ++i) total = f(total, *i); return total; }
template <class It, class T, class F = plus<>> T reduce(It i, It end, T total, F f = F()) { return std::accumulate(i, end, total, f); }
template <class A, class B, class T> T inner_product(A a, A end, B b, T total) { for (; a != end; ++a, ++b) total = total + *a * *b; return total; }
template <class It, class Out, class F = plus<>> Out partial_sum(It i, It end, Out out, F f = F()) {
  if (i == end) return out;
  pdl::bare<decltype(*i)> total = *i;
  for (*out = total, ++out; ++i != end; ++out) *out = total = f(total, *i);
  return out;
}
} // namespace std

namespace pdl {
template <class T> struct counter : adaptor<counter<T>, long> {
  using adaptor<counter<T>, long>::adaptor;
  T operator*() const { return T(this->at_); }
  counter &operator+=(ptrdiff_t n) { this->at_ += n; return *this; }
  counter operator-(ptrdiff_t n) { return this->at_ - n; }
  ptrdiff_t operator-(const counter &other) { return this->at_ - other.at_; }
};

// Counts, and gives what a function makes of each index.
template <class F> auto generated(size_t n, F f) { return llvm::map_range(llvm::seq<size_t>(0, n), f); }

template <class It, class P> struct filter : adaptor<filter<It, P>, It> {
  It end_;
  P keep_;
  filter(It at, It end, P keep) : adaptor<filter, It>(std::find_if(at, end, keep)), end_(end), keep_(keep) {}
  decltype(auto) operator*() const { return *this->at_; }
  filter &operator++() { this->at_ = std::find_if(++this->at_, end_, keep_); return *this; }
  filter operator++(int) { filter old = *this; ++*this; return old; }
  filter &operator--() { while (!keep_(*--this->at_)) {} return *this; }
  void operator-() = delete; // it cannot jump
};

// It has moved on by the time that the element is used, so that may be erased.
template <class It> struct early : adaptor<early<It>, It> {
  using adaptor<early<It>, It>::adaptor;
  decltype(auto) operator*() { return *this->at_++; }
  early &operator++() { return *this; }
};

template <template <class...> class Row, class... Its> struct zipper {
  std::tuple<Its...> at_;
  auto operator*() const { return std::apply([](auto &...each) { return Row<decltype(*each)...>(*each...); }, at_); }
  zipper &operator++() { std::apply([](auto &...each) { (++each, ...); }, at_); return *this; }
  zipper &operator--() { std::apply([](auto &...each) { (--each, ...); }, at_); return *this; }
  zipper operator++(int) { zipper old = *this; ++*this; return old; }
  bool operator==(const zipper &other) const { return at_.head_ == other.at_.head_; }
  bool operator!=(const zipper &other) const { return at_.head_ != other.at_.head_; }
};

// Nearly all zips are of two ranges, which need no tuple of iterators.
template <template <class...> class Row, class A, class B> struct zipper2 {
  A a_;
  B b_;
  auto operator*() const { return Row<decltype(*std::declval<A &>()), decltype(*std::declval<B &>())>(*const_cast<A &>(a_), *const_cast<B &>(b_)); }
  zipper2 &operator++() { ++a_, ++b_; return *this; }
  zipper2 &operator--() { --a_, --b_; return *this; }
  zipper2 operator++(int) { zipper2 old = *this; ++*this; return old; }
  bool operator==(const zipper2 &other) const { return a_ == other.a_; }
  bool operator!=(const zipper2 &other) const { return a_ != other.a_; }
};

template <class... Ts> struct numbered : std::tuple<Ts...> {
  using std::tuple<Ts...>::tuple;
  size_t index() const { return this->head_; }
  auto &value() const { return this->tail_.head_; }
};

template <template <class...> class Row, class... Rs> auto zipped(size_t n, Rs &...ranges) {
  if constexpr (sizeof...(Rs) == 2) {
    using It = zipper2<Row, iterator_t<Rs>...>;
    return llvm::iterator_range<It>(It{std::begin(ranges)...}, It{std::next(std::begin(ranges), n)...});
  } else {
    using It = zipper<Row, iterator_t<Rs>...>;
    return llvm::iterator_range<It>(It{std::make_tuple(std::begin(ranges)...)}, It{std::make_tuple(std::next(std::begin(ranges), n)...)});
  }
}
template <class R, class... Rs> size_t commonSize(R &first, Rs &...rest) {
  size_t n = llvm::range_size(first);
  if (((llvm::range_size(rest) != n) || ...)) fail("the ranges differ in length");
  return n;
}
} // namespace pdl

namespace llvm {
template <class It> struct iterator_range : pdl::range<iterator_range<It>> {
  using iterator = It;
  It begin_, end_;
  iterator_range(It first, It last) : begin_(first), end_(last) {}
  template <class R> iterator_range(R &&r) requires(__is_convertible<pdl::iterator_t<R>, It>) : begin_(std::begin(r)), end_(std::end(r)) {}
  It begin() const { return begin_; }
  It end() const { return end_; }
  auto rbegin() const { return std::rbegin(*this); }
  auto rend() const { return std::rend(*this); }
};
template <class It> iterator_range<It> make_range(It first, It last) { return {first, last}; }
template <class It> iterator_range<It> make_range(std::pair<It, It> ends) { return {ends.first, ends.second}; }
template <class R> auto adl_begin(R &&r) { return std::begin(r); }
template <class R> auto adl_end(R &&r) { return std::end(r); }
template <class R> size_t range_size(R &&r) { return std::distance(std::begin(r), std::end(r)); }
template <class R> ptrdiff_t size(R &&r) { return range_size(r); }

template <class It, class F> struct mapped_iterator : pdl::adaptor<mapped_iterator<It, F>, It> {
  F *map_;
  mapped_iterator(It at, F *map) : pdl::adaptor<mapped_iterator, It>(at), map_(map) {}
  decltype(auto) operator*() const { return (*map_)(*this->at_); }
};
template <class R, class F> auto map_range(R &&r, F f) {
  using It = mapped_iterator<pdl::iterator_t<R>, F>;
  F *kept = new F(std::move(f));
  return make_range(It(std::begin(r), kept), It(std::end(r), kept));
}
template <class R, class P> auto make_filter_range(R &&r, P p) {
  using It = pdl::filter<pdl::iterator_t<R>, P>;
  return make_range(It(std::begin(r), std::end(r), p), It(std::end(r), std::end(r), p));
}
template <class R> auto make_early_inc_range(R &&r) { return iterator_range<pdl::early<pdl::iterator_t<R>>>(std::begin(r), std::end(r)); }
template <class R> auto make_first_range(R &&r) { return map_range(r, [](auto &&p) -> auto & { return p.first; }); }
template <class R> auto make_second_range(R &&r) { return map_range(r, [](auto &&p) -> auto & { return p.second; }); }
template <class R> auto make_pointer_range(R &&r) { return map_range(r, [](auto &x) { return &x; }); }
template <class R> auto make_pointee_range(R &&r) { return map_range(r, [](auto &&p) -> auto & { return *p; }); }
template <class R> auto reverse(R &&r) { return make_range(std::rbegin(r), std::rend(r)); }
template <class R> auto drop_begin(R &&r, size_t n = 1) { pdl::checkIndex(n, range_size(r) + 1); return make_range(std::next(std::begin(r), n), std::end(r)); }
template <class R> auto drop_end(R &&r, size_t n = 1) { pdl::checkIndex(n, range_size(r) + 1); return make_range(std::begin(r), std::prev(std::end(r), n)); }
template <class T> auto seq(T from, T to) {
  if (to < from) pdl::fail("a seq ends before it starts");
  return iterator_range<pdl::counter<T>>(long(from), long(to));
}
template <class T> auto seq(T to) { return seq<T>(T(0), to); }
template <class T> auto seq_inclusive(T from, T to) { return seq<T>(from, T(long(to) + 1)); }
template <class T> struct iota_range : iterator_range<pdl::counter<T>> {
  iota_range(T from, T to, bool inclusive) : iterator_range<pdl::counter<T>>(long(from), long(to) + inclusive) {}
};
template <class... Rs> auto zip(Rs &&...ranges) { return pdl::zipped<std::tuple>(std::min({range_size(ranges)...}), ranges...); }
template <class... Rs> auto zip_equal(Rs &&...ranges) { return pdl::zipped<std::tuple>(pdl::commonSize(ranges...), ranges...); }
template <class R, class... Rs> auto zip_first(R &&first, Rs &&...rest) { return pdl::zipped<std::tuple>(range_size(first), first, rest...); }
template <class... Rs> auto enumerate(Rs &&...ranges) {
  auto indices = seq<size_t>(0, pdl::commonSize(ranges...));
  return pdl::zipped<pdl::numbered>(indices.size(), indices, ranges...);
}
template <class T, class... Rs> auto concat(Rs &&...ranges) {
  SmallVector<__bare<T>> all;
  (append_range(all, ranges), ...);
  return ArrayRef<__bare<T>>(all);
}

// The algorithms of std, on a whole range.
#define PDL_ON_RANGE(name) \
  template <class R, class... Args> auto name(R &&r, Args &&...args) requires(pdl::is_range<R>) { return std::name(std::begin(r), std::end(r), args...); }
PDL_ON_RANGE(none_of) PDL_ON_RANGE(find) PDL_ON_RANGE(find_if) PDL_ON_RANGE(find_if_not)
PDL_ON_RANGE(count) PDL_ON_RANGE(count_if) PDL_ON_RANGE(for_each) PDL_ON_RANGE(copy) PDL_ON_RANGE(copy_if) PDL_ON_RANGE(transform)
PDL_ON_RANGE(fill) PDL_ON_RANGE(replace) PDL_ON_RANGE(remove_if) PDL_ON_RANGE(unique) PDL_ON_RANGE(sort) PDL_ON_RANGE(stable_sort)
PDL_ON_RANGE(is_sorted) PDL_ON_RANGE(lower_bound) PDL_ON_RANGE(upper_bound) PDL_ON_RANGE(binary_search) PDL_ON_RANGE(min_element)
PDL_ON_RANGE(max_element) PDL_ON_RANGE(adjacent_find) PDL_ON_RANGE(partition_point) PDL_ON_RANGE(accumulate)
template <class R, class P> bool all_of(R &&r, P p) requires(pdl::is_range<R>) { for (auto &&x : r) if (!p(std::forward<decltype(x)>(x))) return false; return true; }
template <class R, class P> bool any_of(R &&r, P p) requires(pdl::is_range<R>) { for (auto &&x : r) if (p(std::forward<decltype(x)>(x))) return true; return false; }
template <class It, class... Less> void sort(It first, It last, Less... less) requires(!pdl::is_range<It>) { std::sort(first, last, less...); }
template <class A, class B, class... P> bool equal(A &&a, B &&b, P... p) { return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b), p...); }
template <class A, class B> auto mismatch(A &&a, B &&b) { return std::mismatch(std::begin(a), std::end(a), std::begin(b), std::end(b)); }
template <class A, class B, class P> bool all_of_zip(A &&a, B &&b, P p) { return llvm::equal(a, b, p); }
template <class R, class T> bool is_contained(R &&r, const T &x) { return std::find(std::begin(r), std::end(r), x) != std::end(r); }
template <class T, class E> bool is_contained(std::initializer_list<T> set, const E &x) { return std::find(set.begin(), set.end(), x) != set.end(); }
template <class R> bool all_equal(R &&r) { return llvm::adjacent_find(r, [](auto &&a, auto &&b) { return !(a == b); }) == std::end(r); }
template <class T> bool all_equal(std::initializer_list<T> xs) { return all_equal<std::initializer_list<T> &>(xs); }
template <class R> bool hasSingleElement(R &&r) { return range_size(r) == 1; }
template <class R> bool hasNItems(R &&r, unsigned n) { return range_size(r) == n; }
template <class R> bool hasNItemsOrMore(R &&r, unsigned n) { return range_size(r) >= n; }
template <class R> bool hasNItemsOrLess(R &&r, unsigned n) { return range_size(r) <= n; }
template <class R> decltype(auto) getSingleElement(R &&r) {
  if (!hasSingleElement(r)) pdl::fail("the range does not have just one element");
  return *std::begin(r);
}
template <class R, class T = pdl::element_t<R>> T sum_of(R &&r, T from = T(0)) { return llvm::accumulate(r, from); }
template <class R, class T = pdl::element_t<R>> T product_of(R &&r, T from = T(1)) { return llvm::accumulate(r, from, std::multiplies<>()); }
template <class C, class P> void erase_if(C &c, P p) { c.erase(llvm::remove_if(c, p), c.end()); }
template <class C, class T> void erase(C &c, T x) { c.erase(std::remove(c.begin(), c.end(), x), c.end()); }
template <class C, class R> void append_range(C &c, R &&r) { c.insert(c.end(), std::begin(r), std::end(r)); }
template <class C, class... Ts> void append_values(C &c, Ts &&...xs) { (c.push_back(xs), ...); }
template <class T, class R> SmallVector<T> to_vector_of(R &&r) { return SmallVector<T>(std::begin(r), std::end(r)); }
template <class T, unsigned N, class R> SmallVector<T> to_vector_of(R &&r) { return to_vector_of<T>(r); }
template <unsigned N = 0, class R> SmallVector<pdl::element_t<R>> to_vector(R &&r) { return to_vector_of<pdl::element_t<R>>(r); }
template <unsigned N = 0, class R, class F> auto map_to_vector(R &&r, F f) {
  SmallVector<pdl::bare<decltype(f(*std::begin(r)))>> all;
  for (auto &&x : r) all.push_(f(std::forward<decltype(x)>(x)));
  return all;
}
template <unsigned N = 0, class R, class P> auto filter_to_vector(R &&r, P &&p) { return to_vector(make_filter_range(r, p)); }
template <class T> auto equal_to(T x) { return [x](auto &&other) { return other == x; }; }
template <class T> auto not_equal_to(T x) { return [x](auto &&other) { return other != x; }; }
struct less_first { template <class T> bool operator()(const T &a, const T &b) const { return std::get<0>(a) < std::get<0>(b); } };
struct less_second { template <class T> bool operator()(const T &a, const T &b) const { return std::get<1>(a) < std::get<1>(b); } };

template <class It, class Each, class Between> void interleave(It i, It end, Each each, Between between) requires(!pdl::is_range<It>) {
  for (bool first = true; i != end; ++i, first = false) {
    if (!first) between();
    each(*i);
  }
}
template <class R, class Each, class Between> void interleave(const R &r, Each each, Between between) requires(requires { between(); }) {
  interleave(std::begin(r), std::end(r), each, between);
}
template <class R, class Stream, class Each> void interleave(const R &r, Stream &os, Each each, StringRef separator) requires(pdl::is_range<R>) {
  interleave(r, each, [&] { os << separator; });
}
template <class R, class Stream> void interleave(const R &r, Stream &os, StringRef separator) { interleave(r, os, [&](const auto &x) { os << x; }, separator); }
template <class R, class Stream, class Each> void interleaveComma(const R &r, Stream &os, Each each) { interleave(r, os, each, ", "); }
template <class R, class Stream> void interleaveComma(const R &r, Stream &os) { interleave(r, os, ", "); }
} // namespace llvm
