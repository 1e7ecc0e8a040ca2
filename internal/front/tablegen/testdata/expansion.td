class Item<int n> { int value = n; string name = NAME; }
class Tag { int tag = 0; }

multiclass Items<list<int> values, int extra = 2> {
  foreach v = values in def _#v : Item<v>;
  if !gt(extra, 1) then def NAME#_large : Item<extra>;
  else def small_#NAME : Item<extra>;
  def : Item<extra>;
  assert extra, "no extra";
}
multiclass More<int n> : Items<[n]> {
  defm _inner : Items<[1, 2], n>;
  defm : Items<[3]>;
}

defset list<Item> all = {
  let tag = 3 in defm first : More<1>, Tag;
  foreach i = [7] in defm second#i : More<i>;
}
foreach i = {0-2, 5} in {
  defvar double = !mul(i, 2);
  if !eq(i, 1) then def one;
  else if !eq(i, 2) then { def two#double; }
  else def : Item<double>;
}
def summary { list<Item> items = all; }

#define SEEN
#ifdef SEEN // a comment
  /* a /* nested */ comment */ #ifndef SEEN
  not " even tokens
  #else
  def 1seen;
  #endif
#else
  #ifdef OTHER
  #else
  def unseen;
  #endif
#endif
