// The order in which LLVM's sets and maps give their entries. The sums are those of LLVM 22.

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <cassert>
#include <string>
#include <vector>

unsigned long state, sum;

unsigned draw(unsigned bound) {
  state = state * 6364136223846793005ul + 1442695040888963407ul;
  return (state >> 33) % bound;
}

enum class Wide : unsigned long {};

template <class K> K keyOf(unsigned n) { return K(int(n) - 20); }
template <> unsigned keyOf<unsigned>(unsigned n) { return n; }
template <> Wide keyOf<Wide>(unsigned n) { return Wide(n); }
template <> std::string keyOf<std::string>(unsigned n) { return n ? std::string(n % 5 * n % 23, 'x') + std::to_string(n) : ""; }

void note(unsigned long n) { sum = sum * 1000003 + n; }
void note(Wide key) { note((unsigned long)key); }
void note(llvm::StringRef key) { for (char c : key) note(c); }

template <class Set> void noteAll(const Set &set) { for (const auto &key : set) note(key); }
template <class K, class V> void noteAll(const llvm::DenseMap<K, V> &map) { for (const auto &entry : map) note(entry.first); }
template <class K, class V, unsigned N> void noteAll(const llvm::SmallDenseMap<K, V, N> &map) { for (const auto &entry : map) note(entry.first); }
void noteAll(const llvm::StringMap<int> &map) { for (llvm::StringRef key : map.keys()) note(key); }
void noteAll(const llvm::StringSet<> &set) { for (llvm::StringRef key : set.keys()) note(key); }

// Changes tables at random, from each way to make one, and sums up their orders.
template <class Table, class K, class Make, class Add> unsigned long orders(Make make, Add add) {
  state = sum = 1;
  for (int round = 0; round < 40; ++round) {
    Table table = make();
    unsigned keys = 4 << draw(8);
    for (unsigned steps = draw(2 * keys); steps > 0; --steps) {
      unsigned choice = draw(200);
      K key = keyOf<K>(draw(keys));
      if (choice < 130) add(table, key);
      else if (choice < 194) table.erase(key);
      else if (choice < 196) table.clear();
      else if (choice < 198) { Table copy(table); table = copy; }
      else noteAll(table);
    }
    noteAll(table);
  }
  return sum;
}

template <class Set, class K> unsigned long ofDenseSet() {
  return orders<Set, K>([] {
    std::vector<K> first;
    for (unsigned n = draw(12); n > 0; --n) first.push_back(keyOf<K>(draw(50)));
    return draw(3) ? draw(2) ? Set() : Set(draw(400)) : Set(first.begin(), first.end());
  }, [](Set &set, K key) {
    if (draw(50) == 0) set.reserve(draw(200));
    set.insert(key);
  });
}

template <class Map> unsigned long ofDenseMap() {
  return orders<Map, int>([] { return draw(3) ? Map(draw(2) ? 0 : draw(9)) : Map({{5, 0}, {2, 0}, {13, 0}}); }, [](Map &map, int key) { map[key] = 1; });
}

unsigned long ofStringSet() {
  using Set = llvm::StringSet<>;
  return orders<Set, std::string>([] { return draw(2) ? Set() : Set({"x", "y", "z"}); }, [](Set &set, const std::string &key) { set.insert(key); });
}

unsigned long ofStringMap() {
  using Map = llvm::StringMap<int>;
  return orders<Map, std::string>([] { return draw(3) ? Map(draw(2) ? 0 : draw(30)) : Map({{"x", 0}, {"y", 0}, {"z", 0}}); },
                                  [](Map &map, const std::string &key) { map[key] = 1; });
}

unsigned long ofSmallSet() {
  using Set = llvm::SmallSet<int, 4>;
  return orders<Set, int>([] { return Set(); }, [](Set &set, int key) { set.insert(key); });
}

size_t countOf(const llvm::SmallPtrSetImpl<unsigned long *> &set) { return set.size(); }

int main() {
  llvm::SmallSet<unsigned long *, 1> pointers;
  pointers.insert(&state), pointers.insert(&sum), pointers.insert(&state);
  assert(countOf(pointers) == 2);
  assert((ofDenseSet<llvm::DenseSet<int>, int>() == 3495418873518071270ul));
  assert((ofDenseSet<llvm::DenseSet<long>, long>() == 3495418873518071270ul));
  assert((ofDenseSet<llvm::DenseSet<Wide>, Wide>() == 16850208737249085358ul));
  assert((ofDenseSet<llvm::SmallDenseSet<unsigned>, unsigned>() == 14472767741761926498ul));
  assert((ofDenseSet<llvm::SmallDenseSet<int, 16>, int>() == 9684495108026979972ul));
  assert((ofDenseMap<llvm::DenseMap<int, int>>() == 17789467069960277933ul));
  assert((ofDenseMap<llvm::SmallDenseMap<int, int, 8>>() == 11439962643086775473ul));
  assert((ofStringSet() == 12733966288003226884ul));
  assert((ofStringMap() == 13260457635232028350ul));
  assert((ofSmallSet() == 26724341821753140ul));
  return 0;
}
