inline std::optional<int64_t> occurrences(Attribute iterators,
                                          utils::IteratorType type) {
  if (std::optional<Iterators> list = iteratorsIn(iterators))
    return llvm::count(*list, type);
  return std::nullopt;
}

inline Attribute IteratorTypesOf(Operation *op) { return iteratorTypes(op); }

inline bool IsParallel(Attribute iterators) {
  return occurrences(iterators, utils::IteratorType::reduction) == 0;
}
inline bool IsReduction(Attribute iterators) {
  return occurrences(iterators, utils::IteratorType::parallel) == 0;
}

inline Attribute NumParallel(Attribute iterators) {
  return countAttr(iterators.getContext(),
                   occurrences(iterators, utils::IteratorType::parallel));
}
inline Attribute NumReductions(Attribute iterators) {
  return countAttr(iterators.getContext(),
                   occurrences(iterators, utils::IteratorType::reduction));
}

inline Attribute MakeLinalgIterators(Attribute iterators) {
  std::optional<Iterators> list = iteratorsIn(iterators);
  return list ? linalgIterators(iterators.getContext(), *list) : Attribute();
}

inline Attribute MakeVectorIterators(Attribute iterators) {
  MLIRContext *context = iterators.getContext();
  std::optional<Iterators> list = iteratorsIn(iterators);
  if (!list || !context->getLoadedDialect<vector::VectorDialect>())
    return {};
  Attrs attrs;
  for (utils::IteratorType iterator : *list)
    attrs.push_back(vector::IteratorTypeAttr::get(
        context, *vector::symbolizeIteratorType(stringifyEnum(iterator))));
  return ArrayAttr::get(context, attrs);
}
