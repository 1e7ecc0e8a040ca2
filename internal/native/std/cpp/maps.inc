using Maps = SmallVector<AffineMap>;

inline AffineMap mapIn(Attribute attr) {
  auto map = dyn_cast<AffineMapAttr>(attr);
  return map ? map.getValue() : AffineMap();
}

inline Attribute mapAttr(AffineMap map) {
  return map ? AffineMapAttr::get(map) : Attribute();
}

/// Reads a [...] of maps.
inline std::optional<Maps> mapsIn(Attribute attr) {
  auto array = dyn_cast_if_present<ArrayAttr>(attr);
  if (!array || !llvm::all_of(array, llvm::IsaPred<AffineMapAttr>))
    return std::nullopt;
  return llvm::map_to_vector(array, mapIn);
}

inline std::optional<Maps> oneOrMoreMaps(Attribute attr) {
  return mapIn(attr) ? Maps{mapIn(attr)} : mapsIn(attr);
}

inline bool everyMap(Attribute attr, function_ref<bool(AffineMap)> holds) {
  std::optional<Maps> maps = oneOrMoreMaps(attr);
  return maps && llvm::all_of(*maps, holds);
}

inline Attribute countOfMap(Attribute map, unsigned (AffineMap::*of)() const) {
  return mapIn(map) ? countAttr(map.getContext(), (mapIn(map).*of)()) : nullptr;
}

/// The dimension that each result is, or -1.
inline Integers positionsOf(AffineMap map) {
  return llvm::map_to_vector(map.getResults(), [](AffineExpr e) -> int64_t {
    auto dim = dyn_cast<AffineDimExpr>(e);
    return dim ? int64_t(dim.getPosition()) : -1;
  });
}

/// The map to some of so many dimensions, or null if one is not among them.
inline Attribute selectDims(MLIRContext *context, int64_t numDims,
                            ArrayRef<int64_t> dims) {
  SmallVector<AffineExpr> results;
  for (int64_t dim : dims) {
    if (dim < 0 || dim >= numDims)
      return {};
    results.push_back(getAffineDimExpr(dim, context));
  }
  return mapAttr(AffineMap::get(numDims, 0, results, context));
}

/// A rule that composes again and again may double the size each time.
inline bool isHuge(AffineExpr expr) {
  int budget = 4096;
  auto spend = [&](AffineExpr) {
    return --budget < 0 ? WalkResult::interrupt() : WalkResult::advance();
  };
  return expr.walk(spend).wasInterrupted();
}

inline bool IsIdentityMap(Attribute map) {
  return everyMap(map, std::mem_fn(&AffineMap::isIdentity));
}
inline bool IsMinorIdentityMap(Attribute map) {
  return everyMap(map, std::mem_fn(&AffineMap::isMinorIdentity));
}
inline bool IsProjectedPermutationMap(Attribute map) {
  return everyMap(map, [](AffineMap m) { return m.isProjectedPermutation(); });
}
inline bool IsPermutationMap(Attribute map) {
  return everyMap(map, std::mem_fn(&AffineMap::isPermutation));
}

inline Attribute NumMapDims(Attribute map) {
  return countOfMap(map, &AffineMap::getNumDims);
}
inline Attribute NumMapSymbols(Attribute map) {
  return countOfMap(map, &AffineMap::getNumSymbols);
}
inline Attribute NumMapResults(Attribute map) {
  return countOfMap(map, &AffineMap::getNumResults);
}

inline Attribute MapDimAt(Attribute map, Attribute index) {
  Integers dims = mapIn(map) ? positionsOf(mapIn(map)) : Integers();
  std::optional<int64_t> i = indexIn(index, dims.size());
  return i && dims[*i] >= 0 ? countAttr(map.getContext(), dims[*i]) : nullptr;
}

inline Attribute MapDimsOf(Attribute map) {
  if (!mapIn(map) || llvm::is_contained(positionsOf(mapIn(map)), -1))
    return {};
  return DenseI64ArrayAttr::get(map.getContext(), positionsOf(mapIn(map)));
}

inline Attribute ComposeMaps(Attribute outer, Attribute inner) {
  std::optional<Maps> maps = oneOrMoreMaps(outer);
  AffineMap first = mapIn(inner);
  if (!maps || !first)
    return {};
  for (AffineMap &map : *maps) {
    if (map.getNumDims() != first.getNumResults())
      return {};
    map = map.compose(first);
    if (llvm::any_of(map.getResults(), isHuge))
      return {};
  }
  return mapIn(outer)
             ? mapAttr(maps->front())
             : Builder(outer.getContext()).getAffineMapArrayAttr(*maps);
}

inline Attribute InvertMap(Attribute map) {
  AffineMap forward = mapIn(map);
  if (!forward || forward.getNumSymbols() > 0)
    return {};
  Integers dims = positionsOf(forward), places(forward.getNumDims(), -1);
  for (auto [place, dim] : llvm::enumerate(dims))
    if (dim >= 0 && places[dim] < 0)
      places[dim] = place;
  return selectDims(map.getContext(), dims.size(), places);
}

inline Attribute MakeMap(Attribute numDims, Attribute dims) {
  std::optional<int64_t> count = lengthIn(numDims);
  std::optional<Integers> list = integersIn(dims);
  return count && list ? selectDims(dims.getContext(), *count, *list) : nullptr;
}

inline Attribute MakeIdentityMap(Attribute rank) {
  if (std::optional<int64_t> n = lengthIn(rank))
    return mapAttr(AffineMap::getMultiDimIdentityMap(*n, rank.getContext()));
  return {};
}
