// Arrays, vectors, sets and maps.

namespace pdl {
// Elements that lie side by side: a view of them, or all of a buffer.
template <class T> class [[pdl::handle]] cells {
public:
  using value_type = T;
  using size_type = size_t;
  using reference = T &;
  using const_reference = const T &;
  using iterator = T *;
  using const_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;
  using const_reverse_iterator = reverse_iterator;
  size_t size() const;
  bool empty() const;
  iterator begin() const;
  iterator end() const;
  T &operator[](size_t i) const;
  iterator data() const { return begin(); }
  iterator cbegin() const { return begin(); }
  iterator cend() const { return end(); }
  auto rbegin() const { return std::rbegin(*this); }
  auto rend() const { return std::rend(*this); }
  T &at(size_t i) const { return (*this)[i]; }
  T &front() const;
  T &back() const;
  cells slice_(size_t from, size_t count) const;
  cells whole_() const;
};
template <class T> cells<__bare<T>> viewOf(T *first, size_t count);

// What a view of cells has.
template <class View, class T> class view : public cells<T> {
public:
  View slice(size_t from, size_t count) const { return as<View>(this->slice_(from, count)); }
  View slice(size_t from) const { return slice(from, this->size() - from); }
  View drop_front(size_t n = 1) const { return slice(n); }
  View drop_back(size_t n = 1) const { return slice(0, this->size() - n); }
  View take_front(size_t n = 1) const { return slice(0, std::min(n, this->size())); }
  View take_back(size_t n = 1) const { return slice(this->size() - std::min(n, this->size())); }
  template <class P> View drop_while(P p) const { return slice(llvm::find_if_not(*this, p) - this->begin()); }
  template <class P> View drop_until(P p) const { return slice(llvm::find_if(*this, p) - this->begin()); }
  template <class P> View take_while(P p) const { return slice(0, llvm::find_if_not(*this, p) - this->begin()); }
  template <class P> View take_until(P p) const { return slice(0, llvm::find_if(*this, p) - this->begin()); }
  void show_(const cells<T> &all) { alias<cells<T>>(*this) = all.whole_(); }
};

template <class A, class B> auto operator==(const cells<A> &a, const cells<B> &b) -> decltype(bool(a[0] == b[0])) { return llvm::equal(a, b); }
template <class A, class B> bool operator<(const cells<A> &a, const cells<B> &b) { return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end()); }
PDL_ORDERED(PDL_ALL(template <class A, class B>), cells<A>, cells<B>)

// What all vectors have.
template <class T> class buffer : public cells<T> {
  void put_(size_t at, T x);
  void push_(T x);
  void cut_(size_t from, size_t count);
  void take_(cells<T> other);
  void reserve_(size_t n);

public:
  buffer();
  explicit buffer(size_t n) : buffer() { resize(n); }
  buffer(size_t n, const T &x) : buffer() { resize(n, x); }
  template <class It, class = decltype(*std::declval<It>())> buffer(It first, It last) : buffer() { append(first, last); }
  buffer(std::initializer_list<T> xs) : buffer() { append(xs.begin(), xs.end()); }
  buffer(const buffer &other) : buffer() { append(other.begin(), other.end()); }
  buffer(buffer &&other) : buffer() { take_(other); }
  ~buffer() requires(__has_destructor<T>) { clear(); }
  buffer &operator=(const buffer &other) { return *this = buffer(other); }
  buffer &operator=(buffer &&other) { if (this != &other) clear(), take_(other); return *this; }

  void push_back(const T &x) { push_(x); }
  void push_back(T &&x) { push_(std::move(x)); }
  template <class... Args> T &emplace_back(Args &&...args) { push_(T(std::forward<Args>(args)...)); return this->back(); }
  template <class A> T &emplace_back(const std::enable_if_t<true, A> &x) { push_(T(x)); return this->back(); } // MLIR converts what derives here
  void pop_back() { pop_back_n(1); }
  void pop_back_n(size_t n) { erase(this->end() - n, this->end()); }
  T pop_back_val() { T last = std::move(this->back()); pop_back(); return last; }
  void clear() { if (!this->empty()) erase(this->begin(), this->end()); }
  void truncate(size_t n) { erase(this->begin() + n, this->end()); }
  void reserve(size_t) {}
  void shrink_to_fit() {}
  size_t capacity() const { return this->size(); }
  void resize(size_t n) { for (reserve_(n); this->size() < n;) push_(T()); truncate(n); }
  void resize(size_t n, T x) { for (reserve_(n); this->size() < n;) push_(x); truncate(n); }
  void resize_for_overwrite(size_t n) { resize(n); }
  void assign(size_t n, T x) { clear(), resize(n, x); }
  template <class It, class = decltype(*std::declval<It>())> void assign(It first, It last) { *this = buffer(first, last); }
  void assign(std::initializer_list<T> xs) { assign(xs.begin(), xs.end()); }
  void assign(const cells<T> &xs) { assign(xs.begin(), xs.end()); }
  void append(size_t n, const T &x) { resize(this->size() + n, x); }
  template <class It, class = decltype(*std::declval<It>())> void append(It first, It last) { for (; first != last; ++first) push_(T(*first)); }
  void append(std::initializer_list<T> xs) { append(xs.begin(), xs.end()); }
  void append(const cells<T> &xs) { append(xs.begin(), xs.end()); }
  T *insert(const T *at, T x) { size_t i = at - this->begin(); put_(i, std::move(x)); return this->begin() + i; }
  T *insert(const T *at, size_t n, const T &x) { buffer more(n, x); return insert(at, more.begin(), more.end()); }
  template <class It, class = decltype(*std::declval<It>())> T *insert(const T *at, It first, It last) {
    size_t start = at - this->begin(), i = start;
    for (T &x : buffer(first, last)) put_(i++, std::move(x));
    return this->begin() + start;
  }
  T *insert(const T *at, std::initializer_list<T> xs) { return insert(at, xs.begin(), xs.end()); }
  template <class... Args> T *emplace(const T *at, Args &&...args) { return insert(at, T(std::forward<Args>(args)...)); }
  T *erase(const T *at) { return erase(at, at + 1); }
  T *erase(const T *first, const T *last) {
    size_t from = first - this->begin();
    if constexpr (__has_destructor<T>)
      for (const T *i = first; i != last; ++i) i->~T();
    cut_(from, last - first);
    return this->begin() + from;
  }
  void swap(buffer &other) { std::swap(alias<cells<T>>(*this), alias<cells<T>>(other)); }
};

template <class T> struct Vector : buffer<T> {
  using buffer<T>::buffer;
  Vector() {}
  template <class It> explicit Vector(const llvm::iterator_range<It> &r) : buffer<T>(r.begin(), r.end()) {}
  template <class View, class U> explicit Vector(const view<View, U> &r) requires(__is_convertible<U, T>) : buffer<T>(r.begin(), r.end()) {}
};
} // namespace pdl

namespace std {
template <class T> class initializer_list : public pdl::cells<T> {};

template <class T> struct vector : pdl::buffer<T> { using pdl::buffer<T>::buffer; };
template <class T> vector<T> vector_guide(initializer_list<T>);
template <class T> vector<T> vector_guide(size_t, T);
template <class It> vector<pdl::bare<decltype(*declval<It>())>> vector_guide(It, It);

template <class T, size_t N> struct array : pdl::buffer<T> {
  array() : pdl::buffer<T>(N) {}
  array(initializer_list<T> xs) : pdl::buffer<T>(xs) { if constexpr (is_default_constructible_v<T>) this->resize(N); }
  void fill(const T &x) { std::fill(this->begin(), this->end(), x); }
  template <size_t I> T &element() { return (*this)[I]; }
};
template <class T, class... Ts> array<T, 1 + sizeof...(Ts)> array_guide(T, Ts...);

template <class T> struct deque : pdl::buffer<T> {
  using pdl::buffer<T>::buffer;
  void push_front(T x) { this->insert(this->begin(), move(x)); }
  void pop_front() { this->erase(this->begin()); }
};
template <class T> struct stack : private deque<T> {
  void push(T x) { this->push_back(move(x)); }
  void pop() { this->pop_back(); }
  T &top() { return this->back(); }
};
template <class T> struct queue : private deque<T> {
  void push(T x) { this->push_back(move(x)); }
  template <class... Args> void emplace(Args &&...args) { this->emplace_back(forward<Args>(args)...); }
  void pop() { this->pop_front(); }
};
} // namespace std

namespace llvm {
// How many elements would lie inline makes no difference.
template <class T, unsigned N = 0> using SmallVector = pdl::Vector<T>;
template <class T> using SmallVectorImpl = pdl::Vector<T>;
template <class T> SmallVector<T> SmallVector_guide(std::initializer_list<T>);
template <class R> SmallVector<pdl::element_t<R>> SmallVector_guide(const R &);
template <class T> SmallVector<T> SmallVector_guide(size_t, T);

template <class T> class ArrayRef : public pdl::view<ArrayRef<T>, T> {
public:
  ArrayRef() = default;
  ArrayRef(std::nullopt_t) {}
  ArrayRef(const T &one) { this->show_(pdl::viewOf(&one, 1)); }
  ArrayRef(const T *first, size_t count) { this->show_(pdl::viewOf(first, count)); }
  ArrayRef(const T *first, const T *last) : ArrayRef(first, size_t(last - first)) {}
  ArrayRef(std::initializer_list<T> xs) { this->show_(xs); }
  ArrayRef(const pdl::buffer<T> &xs) { this->show_(xs); }
  template <class U> ArrayRef(const pdl::buffer<U *> &xs) requires(__is_same<T, const U *>) { this->show_(pdl::alias<pdl::cells<T>>(xs)); }
  template <size_t N> ArrayRef(const T (&xs)[N]) : ArrayRef(xs, N) {}
  ArrayRef(const iterator_range<T *> &xs) : ArrayRef(xs.begin(), xs.end()) {}
  bool equals(ArrayRef other) const { return *this == other; }
  std::vector<T> vec() const { return std::vector<T>(this->begin(), this->end()); }
  operator std::vector<T>() const { return vec(); }
};
template <class T> ArrayRef<T> ArrayRef_guide(std::initializer_list<T>);
template <class T> ArrayRef<T> ArrayRef_guide(const pdl::cells<T> &);
template <class T> ArrayRef<T> ArrayRef_guide(const T &) requires(!requires { std::declval<T>().slice_(0, 0); });
template <class T, size_t N> ArrayRef<T> ArrayRef_guide(const T (&)[N]);
template <class T, class End> ArrayRef<__bare<T>> ArrayRef_guide(T *, End);

template <class T> class MutableArrayRef : public pdl::view<MutableArrayRef<T>, T> {
public:
  MutableArrayRef() = default;
  MutableArrayRef(T *first, size_t count) { this->show_(pdl::viewOf(first, count)); }
  MutableArrayRef(pdl::buffer<T> &xs) { this->show_(xs); }
  template <size_t N> MutableArrayRef(T (&xs)[N]) : MutableArrayRef(xs, N) {}
  operator ArrayRef<T>() const { return pdl::as<ArrayRef<T>>(*this); }
};

struct BitVector : private pdl::buffer<bool> {
  BitVector() {}
  explicit BitVector(unsigned n, bool value = false) : pdl::buffer<bool>(n, value) {}
  bool test(unsigned i) const { return at(i); }
  BitVector &set() { return set(0, size()); }
  BitVector &set(unsigned i) { at(i) = true; return *this; }
  BitVector &set(unsigned from, unsigned to) { std::fill(begin() + from, begin() + to, true); return *this; }
  BitVector &reset() { std::fill(begin(), end(), false); return *this; }
  BitVector &reset(unsigned i) { at(i) = false; return *this; }
  BitVector &flip() { for (bool &bit : *this) bit = !bit; return *this; }
  BitVector &flip(unsigned i) { at(i) = !at(i); return *this; }
  unsigned count() const { return llvm::count(*this, true); }
  bool any() const { return count() > 0; }
  bool none() const { return count() == 0; }
  bool all() const { return count() == size(); }
  int find_next(int after) const { auto i = std::find(begin() + (after + 1), end(), true); return i == end() ? -1 : i - begin(); }
  int find_first() const { return find_next(-1); }
  auto set_bits() const { return filter_to_vector(seq<unsigned>(size()), [this](unsigned i) { return test(i); }); }
  BitVector &operator|=(const BitVector &other) { resize(std::max(size(), other.size())); for (unsigned i : other.set_bits()) set(i); return *this; }
  BitVector &operator&=(const BitVector &other) { for (unsigned i : set_bits()) at(i) = i < other.size() && other.test(i); return *this; }
};
using SmallBitVector = BitVector;
} // namespace llvm

namespace pdl {
// The order in which a table gives its entries.
enum class Order { Insertion, Sorted, Buckets, MixedBuckets, StringBuckets };
template <class Key> constexpr Order denseOrder() {
  if constexpr (__is_enum<Key>) return denseOrder<__underlying<Key>>();
  else if constexpr (__is_one_of<Key, unsigned long, unsigned long long>) return Order::MixedBuckets;
  else return __is_integral<Key> ? Order::Buckets : Order::Insertion;
}

// A table holds entries under their keys. A node is an entry with its place.
class [[pdl::handle]] node {
public:
  void *entry() const;
  void setEntry(void *entry);
  node next() const;
  bool operator==(node other) const;
};
class [[pdl::handle]] key {};
template <class T> key keyOf(const T &x);
template <class T> key keyOfPointer(T *x);
class [[pdl::handle]] table {
public:
  static table make(Order order, unsigned inlineBuckets, size_t room);
  table clone() const; // with the same entries, in the same buckets
  table cleared() const;
  void reserve(size_t room);
  size_t size() const;
  node first() const;
  node find(key k) const;
  node nth(size_t i) const; // of a sorted one
  node add(key k, void *entry, size_t rank);
  void remove(node n);
};

// All sets and maps. An Entry is a Key, or a pair that starts with one. Less is void unless they are sorted.
template <class Key, class Entry, Order order, class Less, unsigned inlineBuckets> class keyed {
  static constexpr Order order_ = order == Order::Buckets ? denseOrder<Key>() : order;
  static constexpr bool isSorted = order_ == Order::Sorted;
  table table_ = table::make(order_, inlineBuckets, 0);

  // How much room LLVM makes for the entries that a constructor is given.
  template <class It> static size_t roomFor_(It first, It last) {
    if constexpr (order_ < Order::Buckets || order_ == Order::StringBuckets && __is_same<Key, Entry>) return 0;
    else if constexpr (__is_same<Key, Entry>) return llvm::PowerOf2Ceil(std::distance(first, last));
    else return std::distance(first, last);
  }

  static const Key &keyIn_(const Entry &e) {
    if constexpr (__is_same<Key, Entry>) return e;
    else return e.first;
  }
  static key hash_(const Key &k) {
    if constexpr (__is_pointer<Key>) return keyOfPointer(k);
    else return keyOf(k);
  }
  template <class Before> size_t rank_(Before before) const {
    return *llvm::partition_point(llvm::seq<size_t>(size()), [&](size_t i) { return before(keyIn_(*iterator{table_.nth(i)})); });
  }

public:
  struct iterator {
    node at_;
    Entry &operator*() const { return *static_cast<Entry *>(at_.entry()); }
    Entry *operator->() const { return &**this; }
    iterator &operator++() { at_ = at_.next(); return *this; }
    iterator operator++(int) { iterator old = *this; ++*this; return old; }
    bool operator==(const iterator &other) const { return at_ == other.at_; }
    bool operator!=(const iterator &other) const { return !(at_ == other.at_); }
  };
  using const_iterator = iterator;
  using key_type = Key;
  using value_type = Entry;

  keyed() {}
  explicit keyed(unsigned room) : table_(table::make(order_, inlineBuckets, room)) {}
  keyed(std::initializer_list<Entry> xs) : keyed(xs.begin(), xs.end()) {}
  template <class It> keyed(It first, It last) : table_(table::make(order_, inlineBuckets, roomFor_(first, last))) { insert(first, last); }
  keyed(const keyed &other) : table_(other.table_.clone()) { for (iterator i = begin(); i != end(); ++i) i.at_.setEntry(new Entry(*i)); }
  keyed(keyed &&other) { swap(other); }
  keyed &operator=(const keyed &other) { keyed copy(other); swap(copy); return *this; }
  keyed &operator=(keyed &&other) { keyed moved(std::move(other)); swap(moved); return *this; }
  void swap(keyed &other) { std::swap(table_, other.table_); }

  size_t size() const { return table_.size(); }
  bool empty() const { return size() == 0; }
  iterator begin() const { return {table_.first()}; }
  iterator end() const { return {}; }
  iterator cbegin() const { return begin(); }
  iterator cend() const { return end(); }
  auto rbegin() const { return llvm::reverse(llvm::make_pointee_range(llvm::to_vector(llvm::make_pointer_range(*this)))).begin(); }
  auto rend() const { return rbegin() + size(); }
  iterator lower_bound(const Key &k) const { return {table_.nth(rank_([&](const Key &each) { return Less()(each, k); }))}; }
  iterator upper_bound(const Key &k) const { return {table_.nth(rank_([&](const Key &each) { return !Less()(k, each); }))}; }
  iterator find(const Key &k) const {
    if constexpr (isSorted) {
      iterator i = lower_bound(k);
      return i == end() || Less()(k, keyIn_(*i)) ? end() : i;
    } else return {table_.find(hash_(k))};
  }
  bool contains(const Key &k) const { return find(k) != end(); }
  size_t count(const Key &k) const { return contains(k); }
  std::pair<iterator, bool> insert(Entry e) {
    const Key &k = keyIn_(e);
    if (iterator i = find(k); i != end()) return {i, false};
    size_t rank = 0;
    if constexpr (isSorted) rank = rank_([&](const Key &each) { return Less()(each, k); });
    key hash = hash_(k);
    return {iterator{table_.add(hash, new Entry(std::move(e)), rank)}, true};
  }
  iterator insert(iterator, Entry e) { return insert(std::move(e)).first; }
  template <class It> void insert(It first, It last) { for (; first != last; ++first) insert(Entry(*first)); }
  template <class R> void insert_range(R &&r) { insert(std::begin(r), std::end(r)); }
  template <class... Args> auto emplace(Args &&...args) { return insert(Entry(std::forward<Args>(args)...)); }
  iterator erase(iterator i) { table_.remove(i.at_); return ++i; }
  size_t erase(const Key &k) { iterator i = find(k); return i == end() ? 0 : (erase(i), 1); }
  void clear() { table_ = table_.cleared(); }
  void reserve(size_t room) { table_.reserve(room); }
  bool operator==(const keyed &other) const {
    return size() == other.size() && llvm::all_of(*this, [&](const Entry &e) { auto i = other.find(keyIn_(e)); return i != other.end() && *i == e; });
  }
  bool operator!=(const keyed &other) const { return !(*this == other); }
};

template <class Key, Order order, class Less = void, unsigned N = 0> struct set : keyed<Key, Key, order, Less, N> {
  using keyed<Key, Key, order, Less, N>::keyed;
  const set &keys() const { return *this; }
};

template <class K, class V> struct entry : std::pair<K, V> {
  using std::pair<K, V>::pair;
  entry(const std::pair<K, V> &p) : std::pair<K, V>(p) {}
  K &getFirst() const { return const_cast<K &>(this->first); }
  V &getSecond() const { return const_cast<V &>(this->second); }
  K &getKey() const { return getFirst(); }
  V &getValue() const { return getSecond(); }
};

template <class K, class V, Order order, class Less = void, unsigned N = 0> struct map : keyed<K, entry<K, V>, order, Less, N> {
  using keyed<K, entry<K, V>, order, Less, N>::keyed;
  using mapped_type = V;
  template <class... Args> auto try_emplace(const K &k, Args &&...args) {
    auto i = this->find(k);
    return i != this->end() ? std::make_pair(i, false) : this->insert(entry<K, V>(k, V(std::forward<Args>(args)...)));
  }
  template <class U = V> auto insert_or_assign(const K &k, U &&value) {
    auto result = try_emplace(k, value);
    result.first->second = value;
    return result;
  }
  V &operator[](const K &k) { return try_emplace(k).first->second; }
  V &at(const K &k) const {
    auto i = this->find(k);
    if (i == this->end()) fail("the map does not have this key");
    return i->second;
  }
  V lookup(const K &k) const { return lookup_or(k, V()); }
  V lookup_or(const K &k, V fallback) const { auto i = this->find(k); return i == this->end() ? fallback : i->second; }
  auto keys() const { return llvm::make_first_range(*this); }
  auto values() const { return llvm::make_second_range(*this); }
};
} // namespace pdl

namespace std {
template <class K, class Less = less<K>> using set = pdl::set<K, pdl::Order::Sorted, Less>;
template <class K, class V, class Less = less<K>> using map = pdl::map<K, V, pdl::Order::Sorted, Less>;
template <class K, class... Hash> using unordered_set = pdl::set<K, pdl::Order::Insertion>;
template <class K, class V, class... Hash> using unordered_map = pdl::map<K, V, pdl::Order::Insertion>;
} // namespace std

namespace llvm {
template <class T, class = void> struct DenseMapInfo;
template <class K, class Info = void> using DenseSet = pdl::set<K, pdl::Order::Buckets>;
template <class K, class V, class Info = void> using DenseMap = pdl::map<K, V, pdl::Order::Buckets>;
template <class K, unsigned N = 4, class Info = void> using SmallDenseSet = pdl::set<K, pdl::Order::Buckets, void, N>;
template <class K, class V, unsigned N = 4, class Info = void> using SmallDenseMap = pdl::map<K, V, pdl::Order::Buckets, void, N>;
template <class K, unsigned N = 0> using SmallPtrSet = pdl::set<K, pdl::Order::Insertion>;
template <class K> using SmallPtrSetImpl = pdl::set<K, pdl::Order::Insertion>;
template <class K, class V> using MapVector = pdl::map<K, V, pdl::Order::Insertion>;
template <class K, class V, unsigned N = 0> using SmallMapVector = MapVector<K, V>;
struct MallocAllocator {};
template <class V, class Allocator = void> using StringMap = pdl::map<StringRef, V, pdl::Order::StringBuckets>;
template <class Allocator = void> using StringSet = pdl::set<StringRef, pdl::Order::StringBuckets>;

// It keeps the order of insertion, and is sorted from when it outgrows N until it is empty.
template <class T, unsigned N, class Less = std::less<T>> class SmallSet {
  SmallVector<T> all_;
  bool isSorted_ = false;

  const T *placeOf_(const T &x) const { return isSorted_ ? std::lower_bound(begin(), end(), x, Less()) : std::find(begin(), end(), x); }
  bool holds_(const T *at, const T &x) const { return at != end() && !(isSorted_ && Less()(x, *at)); }

public:
  using value_type = T;
  using key_type = T;
  using const_iterator = const T *;
  SmallSet() {}
  template <class It> SmallSet(It first, It last) { insert(first, last); }
  SmallSet(std::initializer_list<T> xs) { insert(xs.begin(), xs.end()); }
  size_t size() const { return all_.size(); }
  bool empty() const { return all_.empty(); }
  const T *begin() const { return all_.begin(); }
  const T *end() const { return all_.end(); }
  bool contains(const T &x) const { return holds_(placeOf_(x), x); }
  size_t count(const T &x) const { return contains(x); }
  std::pair<const T *, bool> insert(const T &x) {
    const T *at = placeOf_(x);
    if (holds_(at, x)) return {at, false};
    if (!isSorted_ && size() == N) std::sort(all_.begin(), all_.end(), Less()), isSorted_ = true, at = placeOf_(x);
    return {all_.insert(at, x), true};
  }
  template <class It> void insert(It first, It last) { for (; first != last; ++first) insert(*first); }
  template <class R> void insert_range(R &&r) { insert(std::begin(r), std::end(r)); }
  bool erase(const T &x) {
    const T *at = placeOf_(x);
    if (!holds_(at, x)) return false;
    all_.erase(at), isSorted_ = isSorted_ && !empty();
    return true;
  }
  void clear() { all_.clear(), isSorted_ = false; }
  bool operator==(const SmallSet &other) const { return size() == other.size() && llvm::all_of(all_, [&](const T &x) { return other.contains(x); }); }
  bool operator!=(const SmallSet &other) const { return !(*this == other); }
};
template <class T, unsigned N, class Less> class SmallSet<T *, N, Less> : public SmallPtrSet<T *> {};

template <class T> class SetVector {
  SmallVector<T> order_;
  DenseSet<T> members_;

public:
  using value_type = T;
  using iterator = T *;
  SetVector() {}
  template <class It> SetVector(It first, It last) { insert(first, last); }
  size_t size() const { return order_.size(); }
  bool empty() const { return order_.empty(); }
  T *begin() const { return order_.begin(); }
  T *end() const { return order_.end(); }
  auto rbegin() const { return order_.rbegin(); }
  auto rend() const { return order_.rend(); }
  T &front() const { return order_.front(); }
  T &back() const { return order_.back(); }
  T &operator[](size_t i) const { return order_[i]; }
  ArrayRef<T> getArrayRef() const { return order_; }
  SmallVector<T> takeVector() { members_.clear(); return std::move(order_); }
  bool contains(const T &x) const { return members_.contains(x); }
  size_t count(const T &x) const { return contains(x); }
  bool insert(const T &x) { return members_.insert(x).second && (order_.push_back(x), true); }
  template <class It> void insert(It first, It last) { for (; first != last; ++first) insert(*first); }
  template <class R> void insert_range(R &&r) { insert(std::begin(r), std::end(r)); }
  template <class P> bool remove_if(P p) {
    size_t before = size();
    erase_if(order_, [&](const T &x) { return p(x) && members_.erase(x); });
    return size() < before;
  }
  bool remove(T x) { return contains(x) && remove_if([&](const T &each) { return each == x; }); }
  T pop_back_val() { members_.erase(back()); return order_.pop_back_val(); }
  void pop_back() { pop_back_val(); }
  void clear() { order_.clear(), members_.clear(); }
  template <class S> bool set_union(const S &other) { size_t before = size(); insert_range(other); return size() > before; }
  template <class S> void set_subtract(const S &other) { for (auto &x : other) remove(x); }
  bool operator==(const SetVector &other) const { return order_ == other.order_; }
  bool operator!=(const SetVector &other) const { return order_ != other.order_; }
};
template <class T, unsigned N = 0> using SmallSetVector = SetVector<T>;

template <class A, class B> bool set_union(A &a, const B &b) { size_t before = a.size(); a.insert(b.begin(), b.end()); return a.size() > before; }
template <class A, class B> void set_subtract(A &a, const B &b) { for (auto &x : b) a.erase(x); }
template <class A, class B> A set_difference(const A &a, const B &b) { A rest; for (auto &x : a) if (!b.count(x)) rest.insert(x); return rest; }
template <class A, class B> A set_intersection(const A &a, const B &b) { return set_difference(a, set_difference(a, b)); }
template <class A, class B> void set_intersect(A &a, const B &b) { a = set_intersection(a, b); }
template <class A, class B> bool set_is_subset(const A &a, const B &b) { return set_difference(a, b).empty(); }
} // namespace llvm
