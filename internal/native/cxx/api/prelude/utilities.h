// MLIR's utilities for indices, shapes, slices of the IR and regions.

namespace mlir {
using ReassociationIndices = SmallVector<int64_t>;
using ReassociationIndicesRef = ArrayRef<int64_t>;
using ReassociationExprs = SmallVector<AffineExpr>;

inline SmallVector<int64_t> computeSuffixProduct(ArrayRef<int64_t> sizes) {
  SmallVector<int64_t> strides(sizes.size(), 1);
  for (int64_t i = int64_t(sizes.size()) - 2; i >= 0; --i) strides[i] = strides[i + 1] * sizes[i + 1];
  return strides;
}
inline SmallVector<int64_t> computeStrides(ArrayRef<int64_t> sizes) { return computeSuffixProduct(sizes); }
inline SmallVector<int64_t> computeElementwiseMul(ArrayRef<int64_t> a, ArrayRef<int64_t> b) {
  SmallVector<int64_t> products;
  for (auto [x, y] : llvm::zip_equal(a, b)) products.push_back(x * y);
  return products;
}
inline int64_t computeSum(ArrayRef<int64_t> all) { return llvm::sum_of(all); }
inline int64_t computeProduct(ArrayRef<int64_t> all) { return llvm::product_of(all); }
inline int64_t computeMaxLinearIndex(ArrayRef<int64_t> basis) { return computeProduct(basis); }
inline int64_t linearize(ArrayRef<int64_t> offsets, ArrayRef<int64_t> strides) { return computeSum(computeElementwiseMul(offsets, strides)); }
inline SmallVector<int64_t> delinearize(int64_t index, ArrayRef<int64_t> strides) {
  SmallVector<int64_t> offsets;
  for (int64_t stride : strides) offsets.push_back(index / stride), index %= stride;
  return offsets;
}
inline std::optional<SmallVector<int64_t>> computeShapeRatio(ArrayRef<int64_t> shape, ArrayRef<int64_t> part) {
  if (shape.size() < part.size()) return std::nullopt;
  SmallVector<int64_t> ratio(shape);
  for (size_t i = 0, skipped = shape.size() - part.size(); i < part.size(); ++i)
    if (ratio[skipped + i] % part[i]) return std::nullopt;
    else ratio[skipped + i] /= part[i];
  return ratio;
}
template <class T> SmallVector<T> applyPermutation(const pdl::cells<T> &all, ArrayRef<int64_t> order) {
  if (all.size() != order.size()) pdl::fail("a permutation has another size than what it is applied to");
  return llvm::map_to_vector(order, [&](int64_t i) -> T { return all[i]; });
}
template <class T> void applyPermutationToVector(SmallVector<T> &all, ArrayRef<int64_t> order) { all = applyPermutation(all, order); }
template <class T> SmallVector<T> applyPermutationMap(AffineMap map, const pdl::cells<T> &all) {
  return llvm::map_to_vector(map.getResults(), [&](AffineExpr e) -> T { return isa<AffineDimExpr>(e) ? all[cast<AffineDimExpr>(e).getPosition()] : T(0); });
}
inline SmallVector<int64_t> invertPermutationVector(ArrayRef<int64_t> order) {
  SmallVector<int64_t> inverse(order.size());
  for (size_t i = 0; i < order.size(); ++i) inverse[order[i]] = i;
  return inverse;
}
inline bool isIdentityPermutation(ArrayRef<int64_t> order) { return llvm::equal(order, llvm::seq<int64_t>(order.size())); }
inline bool isPermutationVector(ArrayRef<int64_t> order) {
  SmallVector<int64_t> sorted(order);
  return llvm::sort(sorted), isIdentityPermutation(sorted);
}
inline SmallVector<int64_t> getI64SubArray(ArrayAttr all, unsigned dropFront = 0, unsigned dropBack = 0) {
  return llvm::map_to_vector(all.getValue().drop_front(dropFront).drop_back(dropBack), [](Attribute each) { return cast<IntegerAttr>(each).getValue().getSExtValue(); });
}
template <class Int> SmallVector<Int> extractFromIntegerArrayAttr(Attribute all) { return llvm::to_vector_of<Int>(getI64SubArray(cast<ArrayAttr>(all))); }

inline void dispatchIndexOpFoldResult(OpFoldResult x, SmallVectorImpl<Value> &values, SmallVectorImpl<int64_t> &known) { dispatchIndexOpFoldResults(x, values, known); }
inline std::pair<SmallVector<int64_t>, SmallVector<Value>> decomposeMixedValues(ArrayRef<OpFoldResult> mixed) {
  std::pair<SmallVector<int64_t>, SmallVector<Value>> parts;
  dispatchIndexOpFoldResults(mixed, parts.second, parts.first);
  return parts;
}
inline bool isEqualConstantIntOrValueArray(ArrayRef<OpFoldResult> a, ArrayRef<OpFoldResult> b) { return llvm::equal(a, b, isEqualConstantIntOrValue); }
inline bool areConstantIntValues(ArrayRef<OpFoldResult> all, ArrayRef<int64_t> wanted) { return llvm::equal(all, wanted, isConstantIntValue); }
inline Value getValueOrCreateConstantIndexOp(OpBuilder &builder, Location loc, OpFoldResult x) {
  return x.is<Value>() ? x.get<Value>() : Value(arith::ConstantIndexOp::create(builder, loc, *getConstantIntValue(x)));
}
inline SmallVector<Value> getValueOrCreateConstantIndexOp(OpBuilder &builder, Location loc, ArrayRef<OpFoldResult> all) {
  return llvm::map_to_vector(all, [&](OpFoldResult x) { return getValueOrCreateConstantIndexOp(builder, loc, x); });
}
inline Value getValueOrCreateConstantIntOp(OpBuilder &builder, Location loc, OpFoldResult x) {
  return x.is<Value>() ? x.get<Value>() : Value(arith::ConstantOp::create(builder, loc, x.get<IntegerAttr>()));
}
inline Value getValueOrCreateCastToIndexLike(OpBuilder &builder, Location loc, Type type, Value value) {
  Type from = value.getType();
  if (type == from) return value;
  if (type.isIndex() != from.isIndex()) return arith::IndexCastOp::create(builder, loc, type, value);
  if (type.getIntOrFloatBitWidth() > from.getIntOrFloatBitWidth()) return arith::ExtSIOp::create(builder, loc, type, value);
  return arith::TruncIOp::create(builder, loc, type, value);
}

inline ArrayAttr getReassociationIndicesAttribute(Builder &builder, ArrayRef<ReassociationIndices> groups) {
  return builder.getArrayAttr(llvm::map_to_vector(groups, [&](const ReassociationIndices &group) -> Attribute { return builder.getI64ArrayAttr(group); }));
}
inline std::optional<SmallVector<ReassociationIndices>> getReassociationIndicesForCollapse(ArrayRef<int64_t> from, ArrayRef<int64_t> to) {
  if (from.size() <= to.size()) return std::nullopt;
  SmallVector<ReassociationIndices> groups;
  if (to.empty()) {
    if (llvm::any_of(from, [](int64_t n) { return n != 1 && ShapedType::isStatic(n); })) return std::nullopt;
    return groups;
  }
  if (ShapedType::isDynamicShape(from) || ShapedType::isDynamicShape(to)) pdl::fail("a reassociation of dynamic sizes is not supported");
  // Each group is as short as it can be, and the last takes the ones that are left.
  size_t next = 0;
  for (int64_t size : to) {
    ReassociationIndices &group = groups.emplace_back();
    int64_t product = 1;
    while (next < from.size() && (group.empty() || product < size)) product *= from[next], group.push_back(next++);
    if (group.empty() || product != size) return std::nullopt;
  }
  for (; next < from.size(); groups.back().push_back(next++))
    if (from[next] != 1) return std::nullopt;
  return groups;
}
inline std::optional<SmallVector<ReassociationIndices>> getReassociationIndicesForReshape(ShapedType from, ShapedType to) {
  if (from.getRank() < to.getRank()) std::swap(from, to);
  return getReassociationIndicesForCollapse(from.getShape(), to.getShape());
}

enum class SliceVerificationResult { Success, RankTooLarge, SizeMismatch, ElemTypeMismatch, MemSpaceMismatch, LayoutMismatch };
inline std::optional<llvm::SmallDenseSet<unsigned>> computeRankReductionMask(ArrayRef<int64_t> whole, ArrayRef<int64_t> reduced, bool matchDynamic = false) {
  llvm::SmallDenseSet<unsigned> dropped;
  size_t next = 0;
  for (unsigned i = 0; i < whole.size(); ++i) {
    bool isLeft = next < reduced.size();
    if (isLeft && (whole[i] == reduced[next] || (matchDynamic && whole[i] != 1 && (ShapedType::isDynamic(whole[i]) || ShapedType::isDynamic(reduced[next]))))) ++next;
    else if (whole[i] == 1) dropped.insert(i);
    else return std::nullopt;
  }
  if (next != reduced.size()) return std::nullopt;
  return dropped;
}
inline SliceVerificationResult isRankReducedType(ShapedType whole, ShapedType reduced) {
  if (whole == reduced) return SliceVerificationResult::Success;
  if (reduced.getRank() > whole.getRank()) return SliceVerificationResult::RankTooLarge;
  if (!computeRankReductionMask(whole.getShape(), reduced.getShape())) return SliceVerificationResult::SizeMismatch;
  return whole.getElementType() == reduced.getElementType() ? SliceVerificationResult::Success : SliceVerificationResult::ElemTypeMismatch;
}

namespace OpTrait {
PDL_TRAIT(Scalarizable) PDL_TRAIT(Vectorizable) PDL_TRAIT(Tensorizable)
inline bool hasElementwiseMappableTraits(Operation *op) {
  // The built-in dialects list only the first of the four.
  bool hasAll = llvm::is_contained({StringRef("arith"), StringRef("math"), StringRef("vector")}, op->getName().getDialectNamespace());
  return op->hasTrait<Elementwise>() && (hasAll || (op->hasTrait<Scalarizable>() && op->hasTrait<Vectorizable>() && op->hasTrait<Tensorizable>()));
}
} // namespace OpTrait

namespace OpTrait::util {
inline bool getBroadcastedShape(ArrayRef<int64_t> a, ArrayRef<int64_t> b, SmallVectorImpl<int64_t> &result) {
  SmallVector<int64_t> shape(a.size() > b.size() ? a : b);
  for (size_t i = 1; i <= std::min(a.size(), b.size()); ++i) {
    int64_t x = a[a.size() - i], y = b[b.size() - i], &size = shape[shape.size() - i];
    if (ShapedType::isDynamic(x) || ShapedType::isDynamic(y)) size = x > 1 ? x : y > 1 ? y : x == 1 ? y : y == 1 ? x : ShapedType::kDynamic;
    else if (x == y || x == 1 || y == 1) size = x == 1 ? y : x;
    else return result.clear(), false;
  }
  return result = shape, true;
}
inline bool staticallyKnownBroadcastable(ArrayRef<SmallVector<int64_t>> shapes) {
  for (size_t i = 1;; ++i) {
    SmallVector<int64_t> sizes; // but for those that are 1
    bool isLeft = false;
    for (auto &shape : shapes)
      if (i <= shape.size() && (isLeft = true) && shape[shape.size() - i] != 1) sizes.push_back(shape[shape.size() - i]);
    if (!isLeft) return true;
    if (sizes.size() > 1 && (ShapedType::isDynamicShape(sizes) || !llvm::all_equal(sizes))) return false;
  }
}
inline bool staticallyKnownBroadcastable(ArrayRef<int64_t> a, ArrayRef<int64_t> b) { return staticallyKnownBroadcastable({SmallVector<int64_t>(a), SmallVector<int64_t>(b)}); }
inline Type getBroadcastedType(Type a, Type b, Type element = nullptr) {
  if (!element && (element = getElementTypeOrSelf(a)) != getElementTypeOrSelf(b)) return {};
  bool hasVector = isa<VectorType>(a) || isa<VectorType>(b), hasTensor = isa<TensorType>(a) || isa<TensorType>(b);
  if (hasVector && hasTensor) return {};
  if (isa<UnrankedTensorType>(a) || isa<UnrankedTensorType>(b)) return UnrankedTensorType::get(element);
  auto shapeOf = [](Type type) { return isa<ShapedType>(type) ? cast<ShapedType>(type).getShape() : ArrayRef<int64_t>(); };
  SmallVector<int64_t> shape;
  if (!getBroadcastedShape(shapeOf(a), shapeOf(b), shape)) return {};
  return hasVector ? Type(VectorType::get(shape, element)) : hasTensor ? Type(RankedTensorType::get(shape, element)) : element;
}
} // namespace OpTrait::util

inline void visitUsedValuesDefinedAbove(Region &region, Region &limit, function_ref<void(OpOperand *)> visit) {
  region.walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (use.get().getParentRegion()->isProperAncestor(&limit)) visit(&use);
  });
}
inline void visitUsedValuesDefinedAbove(MutableArrayRef<Region> regions, function_ref<void(OpOperand *)> visit) {
  for (Region &region : regions) visitUsedValuesDefinedAbove(region, region, visit);
}
inline void getUsedValuesDefinedAbove(Region &region, Region &limit, SetVector<Value> &values) {
  visitUsedValuesDefinedAbove(region, limit, [&](OpOperand *use) { values.insert(use->get()); });
}
inline void getUsedValuesDefinedAbove(MutableArrayRef<Region> regions, SetVector<Value> &values) {
  for (Region &region : regions) getUsedValuesDefinedAbove(region, region, values);
}
template <class R> bool areValuesDefinedAbove(R values, Region &limit) {
  return llvm::all_of(values, [&](Value value) { return value.getParentRegion()->isProperAncestor(&limit); });
}
inline void replaceAllUsesInRegionWith(Value from, Value to, Region &region) {
  from.replaceUsesWithIf(to, [&](OpOperand &use) { return region.isAncestor(use.getOwner()->getParentRegion()); });
}

// Makes a function of the block of a region, before the function around it, and leaves a call in its place.
inline FailureOr<func::FuncOp> outlineSingleBlockRegion(RewriterBase &rewriter, Location loc, Region &region, StringRef name, func::CallOp *made = nullptr) {
  if (!region.hasOneBlock()) return failure();
  Operation *last = region.front().getTerminator();
  SetVector<Value> captures;
  getUsedValuesDefinedAbove(region, region, captures);
  SmallVector<Type> own(region.getArgumentTypes()), inputs = own;
  auto locs = llvm::map_to_vector(region.getArguments(), [](Value each) { return each.getLoc(); });
  for (Value each : captures) inputs.push_back(each.getType());

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(region.getParentOfType<FunctionOpInterface>());
  auto outlined = func::FuncOp::create(rewriter, loc, name, rewriter.getFunctionType(inputs, last->getOperandTypes()));
  Block *body = outlined.addEntryBlock();
  rewriter.mergeBlocks(&region.front(), body, body->getArguments().take_front(own.size()));
  rewriter.setInsertionPointToEnd(body);
  func::ReturnOp::create(rewriter, loc, last->getOperands());

  SmallVector<Value> passed = llvm::to_vector_of<Value>(rewriter.createBlock(&region, region.end(), own, locs)->getArguments());
  passed.append(captures.begin(), captures.end());
  auto call = func::CallOp::create(rewriter, loc, outlined, passed);
  if (made) *made = call;
  IRMapping results;
  results.map(last->getOperands(), call.getResults());
  rewriter.clone(*last, results), rewriter.eraseOp(last);

  // A constant index is made again inside, though it is passed too.
  for (auto [outer, argument] : llvm::zip(captures, body->getArguments().drop_front(own.size()))) {
    rewriter.setInsertionPointToStart(body);
    Value inner = outer.getDefiningOp<arith::ConstantIndexOp>() ? rewriter.clone(*outer.getDefiningOp())->getResult(0) : Value(argument);
    replaceAllUsesInRegionWith(outer, inner, outlined.getBody());
  }
  return outlined;
}

struct SliceOptions {
  using TransitiveFilter = std::function<bool(Operation *)>;
  TransitiveFilter filter;
  bool inclusive = false;
  SliceOptions() {}
  template <class F> SliceOptions(F keep) requires(std::is_invocable_v<F, Operation *>) : filter(keep) {}
};
using TransitiveFilter = SliceOptions::TransitiveFilter;
using ForwardSliceOptions = SliceOptions;
struct BackwardSliceOptions : SliceOptions {
  using SliceOptions::SliceOptions;
  bool omitBlockArguments = false, omitUsesFromAbove = true;
};
inline void sliceForward_(Operation *op, SetVector<Operation *> &slice, DenseSet<Operation *> &open, const SliceOptions &options) {
  if (options.filter && !options.filter(op)) return;
  auto follow = [&](Operation *next) {
    if (!slice.contains(next) && open.insert(next).second) sliceForward_(next, slice, open, options), open.erase(next);
  };
  for (Region &region : op->getRegions())
    for (Operation &inner : region.getOps()) follow(&inner);
  for (Operation *user : op->getUsers()) follow(user);
  slice.insert(op);
}
inline void reverse_(SetVector<Operation *> &slice) { auto all = slice.takeVector(); slice.insert(all.rbegin(), all.rend()); }
inline void getForwardSlice(Operation *op, SetVector<Operation *> *slice, const ForwardSliceOptions &options = {}) {
  DenseSet<Operation *> open = {op};
  if (sliceForward_(op, *slice, open, options); !options.inclusive) slice->remove(op);
  reverse_(*slice);
}
inline void getForwardSlice(Value root, SetVector<Operation *> *slice, const ForwardSliceOptions &options = {}) {
  for (Operation *user : root.getUsers()) { DenseSet<Operation *> open = {user}; sliceForward_(user, *slice, open, options); }
  reverse_(*slice);
}
inline void sliceBackward_(Operation *op, SetVector<Operation *> &slice, DenseSet<Operation *> &open, const BackwardSliceOptions &options) {
  if (!op || op->hasTrait<OpTrait::IsIsolatedFromAbove>() || (options.filter && !options.filter(op))) return;
  auto follow = [&](Value value) {
    Operation *next = value.getDefiningOp();
    if (!next && !options.omitBlockArguments) next = value.getParentBlock()->getParentOp();
    if (next && !slice.contains(next) && open.insert(next).second) sliceBackward_(next, slice, open, options), open.erase(next);
  };
  if (!options.omitUsesFromAbove) visitUsedValuesDefinedAbove(op->getRegions(), [&](OpOperand *use) { follow(use->get()); });
  llvm::for_each(op->getOperands(), follow);
  slice.insert(op);
}
inline LogicalResult getBackwardSlice(Operation *op, SetVector<Operation *> *slice, const BackwardSliceOptions &options = {}) {
  DenseSet<Operation *> open = {op};
  if (sliceBackward_(op, *slice, open, options); !options.inclusive) slice->remove(op);
  return success();
}
inline LogicalResult getBackwardSlice(Value root, SetVector<Operation *> *slice, const BackwardSliceOptions &options = {}) {
  return getBackwardSlice(root.getDefiningOp() ? root.getDefiningOp() : root.getParentBlock()->getParentOp(), slice, options);
}

// Moves each op after those of the block that it uses. It says whether there was no cycle.
inline bool sortTopologically(Block *block) {
  SmallVector<Operation *> left = llvm::to_vector(llvm::make_pointer_range(*block));
  Operation *end = block->mightHaveTerminator() && block->back().hasTrait<OpTrait::IsTerminator>() ? left.pop_back_val() : nullptr;
  DenseSet<Operation *> waiting(left.begin(), left.end());
  auto isReady = [&](Operation *op) {
    return !op->walk([&](Operation *inner) {
      for (Value value : inner->getOperands())
        if (Operation *source = value.getDefiningOp(); source && source != op && waiting.contains(source)) return WalkResult::interrupt();
      return WalkResult::advance();
    }).wasInterrupted();
  };
  bool isSorted = true;
  auto place = [&](Operation *op) {
    if (op != left.front()) op->moveBefore(left.front());
    waiting.erase(op), llvm::erase(left, op);
  };
  while (!left.empty()) {
    size_t before = left.size();
    for (Operation *op : SmallVector<Operation *>(left))
      if (isReady(op)) place(op);
    if (left.size() == before) isSorted = false, place(left.front());
  }
  return isSorted;
}

class DominanceInfo {
  static bool isBefore_(Operation *a, Operation *b, bool enclosing) {
    if (a == b) return false;
    Operation *peer = b;
    while (peer && peer->getParentRegion() != a->getParentRegion()) peer = peer->getParentOp();
    if (!peer || peer == a) return peer && enclosing;
    return peer->getBlock() == a->getBlock() ? a->isBeforeInBlock(peer) : isAbove_(a->getBlock(), peer->getBlock());
  }
  // Whether each way from the entry to b passes a.
  static bool isAbove_(Block *a, Block *b) {
    SetVector<Block *> reached;
    if (!a->isEntryBlock()) reached.insert(&a->getParent()->front());
    for (size_t i = 0; i < reached.size(); ++i)
      for (Block *next : reached[i]->getSuccessors())
        if (next != a) reached.insert(next);
    return !reached.contains(b);
  }

public:
  DominanceInfo(Operation * = nullptr) {}
  bool properlyDominates(Operation *a, Operation *b, bool enclosingOpOk = true) const { return isBefore_(a, b, enclosingOpOk); }
  bool dominates(Operation *a, Operation *b) const { return a == b || properlyDominates(a, b); }
  bool properlyDominates(Value a, Operation *b) const { return a.getDefiningOp() ? isBefore_(a.getDefiningOp(), b, false) : dominates(a.getParentBlock(), b->getBlock()); }
  bool dominates(Value a, Operation *b) const { return a.getDefiningOp() == b || properlyDominates(a, b); }
  bool properlyDominates(Block *a, Block *b) const { return a != b && dominates(a, b); }
  bool dominates(Block *a, Block *b) const {
    while (b && b->getParent() != a->getParent()) b = b->getParentOp() ? b->getParentOp()->getBlock() : nullptr;
    return b && (a == b || isAbove_(a, b));
  }
  void invalidate() {}
};

inline AffineExpr simplifyAffineExpr(AffineExpr e, unsigned dims, unsigned symbols) { return simplifyAffineMap(AffineMap::get(dims, symbols, e)).getResult(0); }

template <class T> std::string debugString(T &&x) { return llvm::to_string(x); }

namespace detail {
template <class T> class DenseResourceElementsAttrBase : public DenseResourceElementsAttr {
  PDL_DERIVED(DenseResourceElementsAttrBase)
  static bool classof(Attribute attr) { return DenseResourceElementsAttr::classof(attr) && pdl::readsAs<T>(pdl::as<ElementsAttr>(attr).getElementType()); }
  std::optional<ArrayRef<T>> tryGetAsArrayRef() const; // the data of a resource is not read
};
} // namespace detail
#define PDL_RESOURCE(Name, T) using Dense##Name##ResourceElementsAttr = detail::DenseResourceElementsAttrBase<T>;
PDL_RESOURCE(Bool, bool) PDL_RESOURCE(I8, int8_t) PDL_RESOURCE(I16, int16_t) PDL_RESOURCE(I32, int32_t) PDL_RESOURCE(I64, int64_t) PDL_RESOURCE(F32, float)
PDL_RESOURCE(UI8, uint8_t) PDL_RESOURCE(UI16, uint16_t) PDL_RESOURCE(UI32, uint32_t) PDL_RESOURCE(UI64, uint64_t) PDL_RESOURCE(F64, double)

// It knows the sizes that types have where no op gives a layout.
struct DataLayout {
  explicit DataLayout(Operation *op = nullptr) {
    for (; op; op = op->getParentOp())
      if (op->hasAttr("dlti.dl_spec")) pdl::fail("a data layout of dlti is not supported");
  }
  static DataLayout closest(Operation *op) { return DataLayout(op); }
  uint64_t getTypeSizeInBits(Type type) const {
    if (auto complex = dyn_cast<ComplexType>(type)) return 2 * getTypeSizeInBits(cast<FloatType>(complex.getElementType()));
    return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  }
  uint64_t getTypeSize(Type type) const { return llvm::divideCeil(getTypeSizeInBits(type), 8u); }
};

// These run in order.
template <class F> void parallelFor(MLIRContext *, size_t from, size_t to, F &&f) { for (; from < to; ++from) f(from); }
template <class R, class F> void parallelForEach(MLIRContext *, R &&r, F &&f) { for (auto &&each : r) f(each); }
template <class It, class F> void parallelForEach(MLIRContext *, It first, It last, F &&f) { for (; first != last; ++first) f(*first); }
template <class R, class F> LogicalResult failableParallelForEach(MLIRContext *, R &&r, F &&f) {
  return success(llvm::all_of(r, [&](auto &&each) { return succeeded(f(each)); }));
}
template <class F> LogicalResult failableParallelForEachN(MLIRContext *context, size_t from, size_t to, F &&f) { return failableParallelForEach(context, llvm::seq(from, to), f); }

template <class Op> class OwningOpRef {
  Op op_;

public:
  OwningOpRef(std::nullptr_t = nullptr) : op_(nullptr) {}
  OwningOpRef(Op op) : op_(op) {}
  OwningOpRef(OwningOpRef &&other) : op_(other.release()) {}
  ~OwningOpRef() { if (op_) op_->erase(); }
  OwningOpRef &operator=(OwningOpRef &&other) { if (op_) op_->erase(); op_ = other.release(); return *this; }
  Op get() const { return op_; }
  Op operator*() const { return op_; }
  auto operator->() { if constexpr (__is_pointer<Op>) return op_; else return &op_; }
  explicit operator bool() const { return bool(op_); }
  Op release() { return std::exchange(op_, nullptr); }
};
} // namespace mlir
