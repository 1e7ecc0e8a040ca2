#include "mlir/IR/OpDefinition.h"

using namespace mlir;

namespace grid {
bool isEven(Type type) { return type.isInteger() && type.getIntOrFloatBitWidth() % 2 == 0; }

template <typename Op> struct Transparent : OpTrait::TraitBase<Op, Transparent> {
  static OpFoldResult foldTrait(Operation *op, ArrayRef<Attribute>) {
    return op->hasAttr("keep") ? OpFoldResult() : OpFoldResult(op->getOperand(0));
  }
};

template <typename Op> struct Swapping : OpTrait::TraitBase<Op, Swapping> {
  static LogicalResult foldTrait(Operation *op, ArrayRef<Attribute>, SmallVectorImpl<OpFoldResult> &results) {
    if (op->hasAttr("keep"))
      return failure();
    results.append({op->getOperand(1), op->getOperand(0)});
    return success();
  }
};

template <typename Op> struct Square : OpTrait::TraitBase<Op, Square> {
  static LogicalResult verifyTrait(Operation *op) {
    for (Type type : op->getOperandTypes())
      if (!llvm::all_equal(cast<ShapedType>(type).getShape()))
        return op->emitOpError() << "needs a square, but got " << type;
    return success();
  }
};

unsigned CellType::getBits() const { return 16; }
struct SizedEdge : Sized::ExternalModel<SizedEdge, EdgeType> {
  unsigned getBits(Type) const { return 40; }
};
void registerModels(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, GridDialect *) { EdgeType::attachInterface<SizedEdge>(*context); });
}

Operation *GridDialect::materializeConstant(OpBuilder &builder, Attribute value, Type type, Location loc) {
  return ConstOp::create(builder, loc, type, cast<IntegerAttr>(value));
}
LogicalResult GridDialect::verifyOperationAttribute(Operation *op, NamedAttribute attr) {
  if (attr.getName() == "grid.known") return success();
  return op->emitError() << "has the unknown " << attr.getName();
}
LogicalResult GridDialect::verifyRegionResultAttribute(Operation *op, unsigned, unsigned index, NamedAttribute) {
  return op->emitError() << "marks result #" << index;
}

OpFoldResult ConstOp::fold(FoldAdaptor adaptor) { return adaptor.getValueAttr(); }
OpFoldResult DivOp::fold(FoldAdaptor adaptor) {
  auto lhs = dyn_cast_or_null<IntegerAttr>(adaptor.getLhs()), rhs = dyn_cast_or_null<IntegerAttr>(adaptor.getRhs());
  if (rhs && rhs.getInt() == 1) return getLhs();
  if (!lhs || !rhs) return {};
  return IntegerAttr::get(getType(), lhs.getInt() / rhs.getInt());
}
LogicalResult SwapOp::fold(FoldAdaptor, SmallVectorImpl<OpFoldResult> &results) {
  results.push_back(getB());
  results.push_back(getA());
  return success();
}

LogicalResult TileOp::verify() {
  if (getInputs().empty()) return emitOpError("needs an input");
  return success();
}
LogicalResult TileOp::inferReturnTypeComponents(MLIRContext *, std::optional<Location> loc, Adaptor adaptor,
                                                SmallVectorImpl<ShapedTypeComponents> &shapes) {
  if (adaptor.getTimes() == 0) return emitOptionalError(loc, "cannot tile 0 times");
  auto type = cast<ShapedType>(adaptor.getInputs().front().getType());
  SmallVector<int64_t> sizes(type.getShape());
  sizes[0] *= adaptor.getTimes();
  shapes.emplace_back(sizes, type.getElementType());
  return success();
}

int SortOp::getCost() { return getInput().getType().getBytes(); }
bool CastOp::areCastCompatible(TypeRange from, TypeRange to) { return isEven(from[0]) == isEven(to[0]); }
void TouchOp::getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Read::get());
  if (getWrites()) effects.emplace_back(MemoryEffects::Write::get(), SideEffects::DefaultResource::get());
}
void NewOp::getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Allocate::get(), getOperation()->getResult(0));
}
OpFoldResult PadOp::fold(FoldAdaptor) {
  Properties &properties = getProperties();
  if (properties.width.getInt() <= 8) return {};
  properties.width = IntegerAttr::get(properties.getWidth().getType(), 8);
  return getResult();
}
LogicalResult UseOp::verifySymbolUses(SymbolTableCollection &tables) {
  if (tables.lookupNearestSymbolFrom(*this, getCalleeAttr())) return success();
  return emitOpError() << "cannot find " << getCalleeAttr();
}
LogicalResult LoopOp::verifyRegions() {
  if (getBody()->getNumArguments() == 1) return success();
  return emitOpError("needs one argument");
}
LogicalResult BrokenOp::verify() { return elsewhere(getOperation()); }
} // namespace grid
