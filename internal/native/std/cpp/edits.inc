/// A place between elements, which may be the end.
inline std::optional<int64_t> boundaryIn(Attribute count, int64_t length) {
  return integerIn(count) == length ? length : indexIn(count, length);
}

template <typename List>
std::optional<List> take(const List &list, Attribute count) {
  if (std::optional<int64_t> n = boundaryIn(count, list.size()))
    return List(list.begin(), list.begin() + *n);
  return std::nullopt;
}

template <typename List>
std::optional<List> skip(const List &list, Attribute count) {
  if (std::optional<int64_t> n = boundaryIn(count, list.size()))
    return List(list.begin() + *n, list.end());
  return std::nullopt;
}

template <typename List>
std::optional<List> splice(List list, Attribute index, const List &others) {
  std::optional<int64_t> i = indexIn(index, list.size());
  if (!i)
    return std::nullopt;
  list.insert(list.erase(list.begin() + *i), others.begin(), others.end());
  return list;
}

template <typename List>
List concat(List list, const List &others) {
  list.append(others);
  return list;
}

inline Attribute ArrayTake(Attribute array, Attribute count) {
  return editArray(array, [&](Attrs &list) { return take(list, count); });
}
inline Attribute ArraySkip(Attribute array, Attribute count) {
  return editArray(array, [&](Attrs &list) { return skip(list, count); });
}
inline Attribute ArrayDrop(Attribute array, Attribute index) {
  return editArray(array, [&](Attrs &list) { return splice(list, index, {}); });
}
inline Attribute ArraySplice(Attribute array, Attribute index,
                             Attribute others) {
  std::optional<Attrs> more = elementsOf(others);
  return editArray(array, [&](Attrs &list) {
    return more ? splice(list, index, *more) : std::nullopt;
  });
}

inline std::optional<Values> ValuesTake(Values values, Attribute count) {
  return take(values, count);
}
inline std::optional<Values> ValuesSkip(Values values, Attribute count) {
  return skip(values, count);
}
inline std::optional<Values> ValuesDrop(Values values, Attribute index) {
  return splice(values, index, {});
}
inline std::optional<Values> ValuesSplice(Values values, Attribute index,
                                          Values others) {
  return splice(values, index, others);
}
inline Values ValuesConcat(Values values, Values others) {
  return concat(values, others);
}

inline std::optional<Types> TypesTake(Types types, Attribute count) {
  return take(types, count);
}
inline std::optional<Types> TypesSkip(Types types, Attribute count) {
  return skip(types, count);
}
inline std::optional<Types> TypesDrop(Types types, Attribute index) {
  return splice(types, index, {});
}
inline std::optional<Types> TypesSplice(Types types, Attribute index,
                                        Types others) {
  return splice(types, index, others);
}
inline Types TypesConcat(Types types, Types others) {
  return concat(types, others);
}
