#include "mlir/IR/OpImplementation.h"

using namespace mlir;

namespace flow {
Type RowType::getElementType() const { return getElement(); }
bool RowType::hasRank() const { return true; }
ArrayRef<int64_t> RowType::getShape() const { return getSizes(); }
ShapedType RowType::cloneWith(std::optional<ArrayRef<int64_t>> shape, Type element) const {
  return RowType::get(getContext(), shape.value_or(getSizes()), element);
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
} // namespace flow
