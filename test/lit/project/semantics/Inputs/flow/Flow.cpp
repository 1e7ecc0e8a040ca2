#include "mlir/IR/OpImplementation.h"

#include "Counted.h"

using namespace mlir;

namespace flow {
Type RowType::getElementType() const { return getElement(); }
bool RowType::hasRank() const { return true; }
ArrayRef<int64_t> RowType::getShape() const { return getSizes(); }
ShapedType RowType::cloneWith(std::optional<ArrayRef<int64_t>> shape, Type element) const {
  return RowType::get(getContext(), shape.value_or(getSizes()), element);
}

namespace detail {
struct GridTypeStorage : TypeStorage {
  using KeyTy = ArrayRef<int64_t>;
  KeyTy sizes;
  int64_t count;
  GridTypeStorage(KeyTy sizes) : sizes(sizes), count(llvm::product_of(sizes)) {}
  bool operator==(KeyTy key) const { return key == sizes; }
  static GridTypeStorage *construct(TypeStorageAllocator &allocator, KeyTy key) {
    return new (allocator.allocate<GridTypeStorage>()) GridTypeStorage(allocator.copyInto(key));
  }
};
} // namespace detail
ArrayRef<int64_t> GridType::getSizes() const { return getImpl()->sizes; }
int64_t Counted::getCount() const { return llvm::cast<GridType>(*this).getImpl()->count; }

LogicalResult SpellOp::inferReturnTypes(MLIRContext *, std::optional<Location>, ValueRange, DictionaryAttr, OpaqueProperties properties,
                                        RegionRange, SmallVectorImpl<Type> &types) {
  types.push_back(properties.as<Properties *>()->getOf().getValue());
  return success();
}
LogicalResult SpellOp::verify() {
  SmallVector<char> text;
  llvm::raw_svector_ostream os(text);
  os << cast<GridType>(getOf()).getCount() << ' ';
  getNumber().toString(text, 6, 0, false);
  os << ' ';
  getNumber().toString(text, 2);
  APInt rounded = llvm::APIntOps::RoundingSDiv(APInt(8, -7, true), APInt(8, 2), APInt::Rounding::DOWN);
  auto row = RowType::get(getContext(), {4, 5}, cast<TypedAttr>(Attribute(ZeroAttr::get(getContext()))).getType());
  os << ' ' << std::accumulate(row.getSizes().begin(), row.getSizes().end(), 0) << ' ' << row.getElement();
  return emitOpError() << os.str() << " " << rounded.getSExtValue();
}

AffineMap SquareAttr::getAffineMap() const { return AffineMap::getMultiDimIdentityMap(2, getContext()); }

LogicalResult LinkAttr::verifySymbolUses(Operation *op, SymbolTableCollection &tables) const {
  if (!tables.lookupNearestSymbolFrom(op, getTo()))
    return op->emitError("links to nothing");
  return success();
}

MutableOperandRange AgainOp::getMutableSuccessorOperands(RegionSuccessor) { return getValuesMutable(); }

void ScopeOp::getSuccessorRegions(RegionBranchPoint point, SmallVectorImpl<RegionSuccessor> &all) {
  if (point.isParent() || isa<AgainOp>(point.getTerminatorPredecessorOrNull()))
    all.emplace_back(&getBody(), getBody().getArguments());
  if (!point.isParent())
    all.push_back(RegionSuccessor(getOperation(), getResults()));
}
OperandRange ScopeOp::getEntrySuccessorOperands(RegionSuccessor) { return getInputs(); }
bool ScopeOp::areTypesCompatible(Type from, Type to) { return from == to || (from.isInteger(8) && to.isInteger(32)); }

SmallVector<Region *> LoopOp::getLoopRegions() { return {&getBody()}; }
MutableArrayRef<OpOperand> LoopOp::getInitsMutable() { return getStartsMutable(); }
Block::BlockArgListType LoopOp::getRegionIterArgs() { return getBody().getArguments(); }
std::optional<MutableArrayRef<OpOperand>> LoopOp::getYieldedValuesMutable() {
  return cast<YieldOp>(getBody().front().getTerminator()).getValuesMutable();
}
std::optional<ResultRange> LoopOp::getLoopResults() { return getResults(); }

// The jump itself gives the first argument.
SuccessorOperands JumpOp::getSuccessorOperands(unsigned) { return SuccessorOperands(1, getValuesMutable()); }

Region *ProcOp::getCallableRegion() { return &getBody(); }
ArrayRef<Type> ProcOp::getArgumentTypes() { return getFunctionType().getInputs(); }
ArrayRef<Type> ProcOp::getResultTypes() { return getFunctionType().getResults(); }
LogicalResult ProcOp::verifyType() {
  if (cast<FunctionOpInterface>(getOperation()).getNumResults() > 1)
    return emitOpError("has too many results");
  return success();
}

MutableOperandRange FillOp::getDpsInitsMutable() { return getIntoMutable(); }

LogicalResult ZipOp::verify() {
  if (getA().empty())
    return emitOpError("has nothing to zip");
  return success();
}

// Makes each f32 an f64, except in tuples, and counts the integer types and attributes of "flow.kept".
LogicalResult WidenOp::canonicalize(WidenOp op, PatternRewriter &rewriter) {
  if (op->hasAttr("flow.integers"))
    return failure();
  int count = 0;
  op->getAttr("flow.kept").walk([&](IntegerType) { ++count; }, [&](IntegerAttr) { count += 10; });
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](Float32Type) -> Type { return rewriter.getF64Type(); });
  replacer.addReplacement([](TupleType type) { return std::make_pair(Type(type), WalkResult::skip()); });
  replacer.addReplacement([](FlatSymbolRefAttr name) -> std::optional<Attribute> {
    if (name.getValue() != "old")
      return std::nullopt;
    return FlatSymbolRefAttr::get(name.getContext(), "new");
  });
  rewriter.modifyOpInPlace(op, [&] {
    replacer.recursivelyReplaceElementsIn(op, true, false, true);
    op->setAttr("flow.integers", rewriter.getIndexAttr(count));
  });
  return success();
}
} // namespace flow
