// What memref adds in C++ to the classes of its ops.

#define PDL_ALLOCATES                                                                                               \
  void build(MemRefType type, ValueRange sizes, ValueRange symbols, IntegerAttr alignment = {}) {                   \
    state.addOperands(sizes), state.addOperands(symbols), state.addTypes(type), state.addPresent_("alignment", alignment); \
    state.addAttribute("operandSegmentSizes", builder.getDenseI32ArrayAttr({int(sizes.size()), int(symbols.size())})); \
  }                                                                                                                 \
  void build(MemRefType type, ValueRange sizes, IntegerAttr alignment = {}) { build(builder, state, type, sizes, ValueRange(), alignment); } \
  void build(MemRefType type, IntegerAttr alignment = {}) { build(builder, state, type, ValueRange(), alignment); } \
  SmallVector<OpFoldResult> getMixedSizes() { return getMixedValues(getType().getShape(), getDynamicSizes(), getContext()); }

#define PDL_ACCESSES(at)                              \
  Value getMemRef() { return getOperand(at); }        \
  void setMemRef(Value value) { setOperand(at, value); } \
  MemRefType getMemRefType() { return llvm::cast<MemRefType>(getMemRef().getType()); }

namespace mlir::memref {
struct AllocOp_extra { PDL_ALLOCATES };
struct AllocaOp_extra { PDL_ALLOCATES };
struct LoadOp_extra { PDL_ACCESSES(0) };
struct StoreOp_extra {
  PDL_ACCESSES(1)
  Value getValueToStore() { return getOperand(0); }
};
struct CastOp_extra {
  // Whether the source says all that the result does of its sizes, strides and offset.
  static bool canFoldIntoConsumerOp(CastOp op) {
    auto from = llvm::dyn_cast<MemRefType>(op.getSource().getType()), to = llvm::dyn_cast<MemRefType>(op.getType());
    SmallVector<int64_t> known, told;
    int64_t knownOffset, toldOffset;
    if (!from || !to || from.getElementType() != to.getElementType() || from.getRank() != to.getRank() ||
        failed(from.getStridesAndOffset(known, knownOffset)) || failed(to.getStridesAndOffset(told, toldOffset))) return false;
    known.append(from.getShape()), known.push_back(knownOffset), told.append(to.getShape()), told.push_back(toldOffset);
    for (size_t i = 0; i < known.size(); ++i) if (ShapedType::isDynamic(known[i]) && ShapedType::isStatic(told[i])) return false;
    return true;
  }
};
struct DimOp_extra {
  void build(Value source, int64_t index) { build(builder, state, source, Value(arith::ConstantIndexOp::create(builder, state.location, index))); }
  std::optional<int64_t> getConstantIndex() { return getConstantIntValue(Value(getIndex())); }
};
struct SubViewOp_extra : OffsetSizeAndStrideOpInterface {
  void build(MemRefType type, Value source, ArrayRef<OpFoldResult> offsets, ArrayRef<OpFoldResult> sizes, ArrayRef<OpFoldResult> strides, ArrayRef<NamedAttribute> attrs = {}) {
    state.addOperands(source), state.addTypes(type), state.addAttributes(attrs), add_(builder, state, offsets, sizes, strides);
  }
  MemRefType getSourceType() { return llvm::cast<MemRefType>(getSource().getType()); }
};
struct CollapseShapeOp_extra {
  void build(Type type, Value source, ArrayRef<ReassociationIndices> groups, ArrayRef<NamedAttribute> attrs = {}) {
    state.addOperands(source), state.addTypes(type), state.addAttributes(attrs);
    state.addAttribute("reassociation", getReassociationIndicesAttribute(builder, groups));
  }
};
struct GlobalOp_extra {
  bool isExternal() { return !getInitialValueAttr(); }
  bool isUninitialized() { return !isExternal() && llvm::isa<UnitAttr>(getInitialValueAttr()); }
  ElementsAttr getConstantInitValue() { return getConstant() ? llvm::dyn_cast_or_null<ElementsAttr>(getInitialValueAttr()) : ElementsAttr(); }
};
} // namespace mlir::memref
