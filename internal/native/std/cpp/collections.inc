/// Some elements in an array of the sort that another is, or null if they do
/// not fit its type.
inline Attribute arrayLike(Attribute array, ArrayRef<Attribute> elements) {
  auto dense = dyn_cast<DenseArrayAttr>(array);
  if (!dense)
    return ArrayAttr::get(array.getContext(), elements);
  Type type = dense.getElementType();
  unsigned size = llvm::divideCeil(type.getIntOrFloatBitWidth(), 8);
  SmallVector<char> data(size * elements.size());
  auto *next = reinterpret_cast<uint8_t *>(data.data());
  for (Attribute element : elements) {
    if (!isa<IntegerAttr, FloatAttr>(element) || typeOf(element) != type)
      return {};
    auto real = dyn_cast<FloatAttr>(element);
    APInt bits = real ? real.getValue().bitcastToAPInt()
                      : cast<IntegerAttr>(element).getValue();
    llvm::StoreIntToMemory(bits, next, size);
    next += size;
  }
  return DenseArrayAttr::get(type, elements.size(), data);
}

inline Attribute editArray(Attribute array,
                           function_ref<std::optional<Attrs>(Attrs &)> edit) {
  std::optional<Attrs> elements = elementsOf(array);
  if (elements)
    elements = edit(*elements);
  return elements ? arrayLike(array, *elements) : Attribute();
}

inline std::optional<int64_t> lengthOf(Attribute array) {
  if (auto plain = dyn_cast<ArrayAttr>(array))
    return plain.size();
  if (auto dense = dyn_cast<DenseArrayAttr>(array))
    return dense.size();
  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(array))
    return countElements(dense.getType());
  return std::nullopt;
}

/// A string that can name an entry of a dictionary, or else an empty one.
inline StringRef nameIn(Attribute name) {
  auto text = dyn_cast<StringAttr>(name);
  return text ? text.getValue() : "";
}

/// Sets an entry, or removes it if the value is null.
inline Attribute dictWith(Attribute dict, Attribute name, Attribute value) {
  if (!isa<DictionaryAttr>(dict) || nameIn(name).empty())
    return {};
  NamedAttrList entries(cast<DictionaryAttr>(dict));
  if (value)
    entries.set(nameIn(name), value);
  else
    entries.erase(nameIn(name));
  return entries.getDictionary(dict.getContext());
}

inline Attribute NumValues(PatternRewriter &rewriter, Values values) {
  return rewriter.getI64IntegerAttr(values.size());
}
inline Attribute NumTypes(PatternRewriter &rewriter, Types types) {
  return rewriter.getI64IntegerAttr(types.size());
}

inline Value ValueAt(Values values, Attribute index) {
  return pick(values, index);
}
inline Type TypeAt(Types types, Attribute index) { return pick(types, index); }

inline Types TypesOf(Values values) {
  return llvm::map_to_vector(values, TypeOf);
}
inline Types ElementTypesOf(Types types) {
  return llvm::map_to_vector(types, ElementTypeOf);
}

inline Attribute IndexOfValue(Values values, Value value) {
  Value *found = llvm::find(values, value);
  if (found == values.end())
    return {};
  return countAttr(value.getContext(), found - values.begin());
}

inline Attribute ArrayLength(Attribute array) {
  return countAttr(array.getContext(), lengthOf(array));
}

inline Attribute ArrayAt(Attribute array, Attribute index) {
  std::optional<int64_t> i = indexIn(index, lengthOf(array).value_or(0));
  if (!i)
    return {};
  if (auto dense = dyn_cast<DenseElementsAttr>(array))
    return dense.getValues<Attribute>()[dense.isSplat() ? 0 : *i];
  return (*elementsOf(array))[*i];
}

inline Attribute ArrayConcat(Attribute a, Attribute b) {
  std::optional<Attrs> first = elementsOf(a), second = elementsOf(b);
  if (!first || !second)
    return {};
  first->append(*second);
  return arrayLike(a, *first);
}

inline Attribute ArrayAppend(Attribute array, Attribute element) {
  return ArrayConcat(array, ArrayAttr::get(array.getContext(), element));
}

inline Attribute ArrayRepeat(Attribute element, Attribute count) {
  if (std::optional<int64_t> n = lengthIn(count))
    return ArrayAttr::get(element.getContext(), Attrs(*n, element));
  return {};
}

inline Attribute DictGet(Attribute dict, Attribute name) {
  auto entries = dyn_cast<DictionaryAttr>(dict);
  return entries ? entries.get(nameIn(name)) : Attribute();
}
inline bool DictHas(Attribute dict, Attribute name) {
  return bool(DictGet(dict, name));
}
inline Attribute DictSet(Attribute dict, Attribute name, Attribute value) {
  return dictWith(dict, name, value);
}
inline Attribute DictRemove(Attribute dict, Attribute name) {
  return dictWith(dict, name, nullptr);
}
