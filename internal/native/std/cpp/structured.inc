/// Whether an op passes its own verifier, which a rewrite may have broken.
inline bool isSound(Operation *op) {
  Quiet quiet(op->getContext());
  return succeeded(op->getName().verifyInvariants(op));
}

/// A map for each operand of an op, or else none.
inline std::optional<Maps> indexingMaps(Operation *op) {
  std::optional<Maps> maps;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op); !structured)
    maps = mapsIn(op->getAttr("indexing_maps"));
  else if (isSound(op))
    maps = structured.getIndexingMapsArray();
  return maps && maps->size() == op->getNumOperands() ? maps : std::nullopt;
}

using Iterators = SmallVector<utils::IteratorType>;

inline std::optional<utils::IteratorType> iteratorIn(Attribute attr) {
  if (auto keyword = dyn_cast<StringAttr>(attr))
    return utils::symbolizeIteratorType(keyword.getValue());
  if (auto iterator = dyn_cast<linalg::IteratorTypeAttr>(attr))
    return iterator.getValue();
  if (auto iterator = dyn_cast<vector::IteratorTypeAttr>(attr))
    return utils::symbolizeIteratorType(stringifyEnum(iterator.getValue()));
  return std::nullopt;
}

/// Reads an iterator type or a [...] of them.
inline std::optional<Iterators> iteratorsIn(Attribute attr) {
  if (!attr)
    return std::nullopt;
  auto array = dyn_cast<ArrayAttr>(attr);
  Iterators iterators;
  for (Attribute element : array ? array.getValue() : ArrayRef(attr)) {
    if (!iteratorIn(element))
      return std::nullopt;
    iterators.push_back(*iteratorIn(element));
  }
  return iterators;
}

inline Attribute linalgIterators(MLIRContext *context,
                                 const Iterators &iterators) {
  if (!context->getLoadedDialect<linalg::LinalgDialect>())
    return {};
  Attrs attrs;
  for (utils::IteratorType iterator : iterators)
    attrs.push_back(linalg::IteratorTypeAttr::get(context, iterator));
  return ArrayAttr::get(context, attrs);
}

/// The [...] of the iterator types of an op, or null.
inline Attribute iteratorTypes(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return op->getAttrOfType<ArrayAttr>("iterator_types");
  if (!indexingMaps(op))
    return {};
  return linalgIterators(op->getContext(), structured.getIteratorTypesArray());
}

/// Gives each loop a letter of its own, so that the results of each map spell
/// its indices.
inline std::optional<std::string> nameLoops(size_t loops, const Maps &maps,
                                            ArrayRef<StringRef> indices) {
  std::string letters(loops, '\0');
  for (auto [map, word] : llvm::zip(maps, indices)) {
    if (map.getNumDims() != loops || map.getNumSymbols() != 0 ||
        map.getNumResults() != word.size())
      return std::nullopt;
    for (auto [loop, letter] : llvm::zip(positionsOf(map), word)) {
      if (loop < 0 || !llvm::isAlpha(letter))
        return std::nullopt;
      if (!letters[loop] && !llvm::is_contained(letters, letter))
        letters[loop] = letter;
      if (letters[loop] != letter)
        return std::nullopt;
    }
  }
  return onlyIf(!llvm::is_contained(letters, '\0'), letters);
}

inline std::optional<Values> InputsOf(Operation *op) {
  if (auto style = dyn_cast<DestinationStyleOpInterface>(op))
    return style.getDpsInputs();
  return std::nullopt;
}

inline std::optional<Values> InitsOf(Operation *op) {
  if (auto style = dyn_cast<DestinationStyleOpInterface>(op))
    return Values(style.getDpsInits());
  return std::nullopt;
}

inline Attribute IndexingMapsOf(Operation *op) {
  if (std::optional<Maps> maps = indexingMaps(op))
    return Builder(op->getContext()).getAffineMapArrayAttr(*maps);
  return {};
}

inline Attribute OperandMapOf(Operation *op, Attribute index) {
  return mapAttr(pick(indexingMaps(op).value_or(Maps()), index));
}

inline Attribute ResultMapOf(Value result) {
  auto op = result.getDefiningOp<DestinationStyleOpInterface>();
  std::optional<Maps> maps = op ? indexingMaps(op) : std::nullopt;
  // An op that has results has no buffers, so they pair off with its inits.
  if (!maps || op.getNumDpsInits() != op->getNumResults())
    return {};
  OpOperand *init = op.getTiedOpOperand(cast<OpResult>(result));
  return mapAttr((*maps)[init->getOperandNumber()]);
}

inline bool IsEinsum(Operation *op, Attribute formula) {
  std::string text = nameIn(formula).str();
  llvm::erase(text, ' ');
  auto [inputs, outputs] = StringRef(text).split("->");
  SmallVector<StringRef> indices;
  inputs.split(indices, ',');
  outputs.split(indices, ',');

  std::optional<Maps> maps = indexingMaps(op);
  std::optional<Iterators> iterators = iteratorsIn(iteratorTypes(op));
  // vector.contract has an accumulator instead of an init.
  size_t inits = std::max<size_t>(1, InitsOf(op).value_or(Values()).size());
  if (!StringRef(text).contains("->") || !maps || !iterators ||
      inits != 1 + outputs.count(',') || maps->size() != indices.size())
    return false;
  std::optional<std::string> letters =
      nameLoops(iterators->size(), *maps, indices);
  if (!letters)
    return false;
  for (auto [letter, iterator] : llvm::zip(*letters, *iterators))
    if ((iterator == utils::IteratorType::parallel) != outputs.contains(letter))
      return false;
  return true;
}
