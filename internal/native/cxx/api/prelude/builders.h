// Builders and rewriters.

namespace pdl {
// The rewriter and the location of the evaluation: $_builder and $_loc.
mlir::PatternRewriter &rewriter();
mlir::Location location();
// Gives the types that the definition of an op infers, and says whether it could.
bool inferTypes(mlir::OperationName name, mlir::Location loc, mlir::ValueRange operands, llvm::ArrayRef<mlir::NamedAttribute> attributes, mlir::RegionRange regions, mlir::TypeRange &types);
} // namespace pdl

namespace mlir {
class Builder {
  template <class T, class F> ArrayAttr arrayOf_(ArrayRef<T> values, F make) { return getArrayAttr(llvm::to_vector_of<Attribute>(llvm::map_range(values, make))); }
  TypedAttr uniform_(Type type, int n) {
    if (type.isFloat()) return getFloatAttr(type, n);
    if (type.isIntOrIndex()) return getIntegerAttr(type, n);
    TypedAttr element = llvm::isa<RankedTensorType, VectorType>(type) ? uniform_(getElementTypeOrSelf(type), n) : nullptr;
    return element ? DenseElementsAttr::get(llvm::cast<ShapedType>(type), element) : element;
  }

public:
  explicit Builder(MLIRContext *) {}
  explicit Builder(Operation *) {}
  MLIRContext *getContext() const { return pdl::context(); }
  Location getUnknownLoc() { return UnknownLoc::get(getContext()); }
  Location getFusedLoc(ArrayRef<Location> parts, Attribute metadata = {}) { return FusedLoc::get(getContext(), parts, metadata); }
  template <class T, class... Args> T getType(Args &&...args) {
    if constexpr (requires { T::get(getContext(), std::forward<Args>(args)...); }) return T::get(getContext(), std::forward<Args>(args)...);
    else return T::get(std::forward<Args>(args)...);
  }
  template <class T, class... Args> T getAttr(Args &&...args) { return getType<T>(std::forward<Args>(args)...); }

#define PDL_GETS_FLOAT(Name, name) FloatType get##Name##Type() { return FloatType::named_(#name); }
  PDL_GETS_FLOAT(BF16, bf16) PDL_GETS_FLOAT(F16, f16) PDL_GETS_FLOAT(TF32, tf32) PDL_GETS_FLOAT(F32, f32) PDL_GETS_FLOAT(F64, f64)
  PDL_GETS_FLOAT(F80, f80) PDL_GETS_FLOAT(F128, f128) PDL_GETS_FLOAT(F8E8M0, f8E8M0FNU) PDL_GETS_FLOAT(F8E4M3FN, f8E4M3FN) PDL_GETS_FLOAT(F8E5M2, f8E5M2)
#define PDL_GETS_INTEGER(width) IntegerType getI##width##Type() { return getIntegerType(width); }
  PDL_GETS_INTEGER(1) PDL_GETS_INTEGER(2) PDL_GETS_INTEGER(4) PDL_GETS_INTEGER(8) PDL_GETS_INTEGER(16) PDL_GETS_INTEGER(32) PDL_GETS_INTEGER(64)
  IntegerType getIntegerType(unsigned width) { return IntegerType::get(getContext(), width); }
  IntegerType getIntegerType(unsigned width, bool isSigned) { return IntegerType::get(getContext(), width, isSigned ? IntegerType::Signed : IntegerType::Unsigned); }
  IndexType getIndexType() { return IndexType::get(getContext()); }
  NoneType getNoneType() { return NoneType::get(getContext()); }
  TupleType getTupleType(TypeRange types) { return TupleType::get(getContext(), types); }
  FunctionType getFunctionType(TypeRange inputs, TypeRange results) { return FunctionType::get(getContext(), inputs, results); }

  NamedAttribute getNamedAttr(StringRef name, Attribute value) { return {name, value}; }
  UnitAttr getUnitAttr() { return UnitAttr::get(getContext()); }
  BoolAttr getBoolAttr(bool value) { return BoolAttr::get(getContext(), value); }
  IntegerAttr getIntegerAttr(Type type, int64_t value) { return IntegerAttr::get(type, value); }
  IntegerAttr getIntegerAttr(Type type, const APInt &value) { return IntegerAttr::get(type, value); }
  FloatAttr getFloatAttr(Type type, double value) { return FloatAttr::get(type, value); }
  FloatAttr getFloatAttr(Type type, const APFloat &value) { return FloatAttr::get(type, value); }
  StringAttr getStringAttr(const Twine &text) { return StringAttr::get(getContext(), text); }
  ArrayAttr getArrayAttr(ArrayRef<Attribute> elements) { return ArrayAttr::get(getContext(), elements); }
  DictionaryAttr getDictionaryAttr(ArrayRef<NamedAttribute> entries) { return DictionaryAttr::get(getContext(), entries); }
  TypedAttr getZeroAttr(Type type) { return uniform_(type, 0); }
  TypedAttr getOneAttr(Type type) { return uniform_(type, 1); }
  IntegerAttr getI8IntegerAttr(int8_t n) { return getIntegerAttr(getI8Type(), n); }
  IntegerAttr getI16IntegerAttr(int16_t n) { return getIntegerAttr(getI16Type(), n); }
  IntegerAttr getI32IntegerAttr(int32_t n) { return getIntegerAttr(getI32Type(), n); }
  IntegerAttr getI64IntegerAttr(int64_t n) { return getIntegerAttr(getI64Type(), n); }
  IntegerAttr getIndexAttr(int64_t n) { return getIntegerAttr(getIndexType(), n); }
  IntegerAttr getSI32IntegerAttr(int32_t n) { return getIntegerAttr(getIntegerType(32, true), n); }
  IntegerAttr getUI32IntegerAttr(uint32_t n) { return getIntegerAttr(getIntegerType(32, false), n); }
  FloatAttr getF16FloatAttr(float x) { return getFloatAttr(getF16Type(), x); }
  FloatAttr getF32FloatAttr(float x) { return getFloatAttr(getF32Type(), x); }
  FloatAttr getF64FloatAttr(double x) { return getFloatAttr(getF64Type(), x); }

#define PDL_GETS_ARRAY(Name, T, make) ArrayAttr get##Name##ArrayAttr(ArrayRef<T> values) { return arrayOf_(values, [this](T x) { return make(x); }); }
  PDL_GETS_ARRAY(Bool, bool, getBoolAttr) PDL_GETS_ARRAY(I32, int32_t, getI32IntegerAttr) PDL_GETS_ARRAY(I64, int64_t, getI64IntegerAttr)
  PDL_GETS_ARRAY(Index, int64_t, getIndexAttr) PDL_GETS_ARRAY(F32, float, getF32FloatAttr) PDL_GETS_ARRAY(F64, double, getF64FloatAttr)
  PDL_GETS_ARRAY(Str, StringRef, getStringAttr) PDL_GETS_ARRAY(AffineMap, AffineMap, AffineMapAttr::get)
  ArrayAttr getTypeArrayAttr(TypeRange types) { return arrayOf_(pdl::as<ArrayRef<Type>>(types), TypeAttr::get); }
#define PDL_GETS_DENSE_ARRAY(Name, T) Dense##Name##ArrayAttr getDense##Name##ArrayAttr(ArrayRef<T> values) { return Dense##Name##ArrayAttr::get(getContext(), values); }
  PDL_GETS_DENSE_ARRAY(Bool, bool) PDL_GETS_DENSE_ARRAY(I8, int8_t) PDL_GETS_DENSE_ARRAY(I16, int16_t) PDL_GETS_DENSE_ARRAY(I32, int32_t)
  PDL_GETS_DENSE_ARRAY(I64, int64_t) PDL_GETS_DENSE_ARRAY(F32, float) PDL_GETS_DENSE_ARRAY(F64, double)
#define PDL_GETS_DENSE(Result, name, Shaped, T, element) \
  Result get##name##Attr(ArrayRef<T> values) { return Result::get(Shaped::get(int64_t(values.size()), get##element##Type()), values); }
  PDL_GETS_DENSE(DenseElementsAttr, BoolVector, VectorType, bool, I1) PDL_GETS_DENSE(DenseIntElementsAttr, I32Vector, VectorType, int32_t, I32)
  PDL_GETS_DENSE(DenseIntElementsAttr, I64Vector, VectorType, int64_t, I64) PDL_GETS_DENSE(DenseIntElementsAttr, IndexVector, VectorType, int64_t, Index)
  PDL_GETS_DENSE(DenseFPElementsAttr, F32Vector, VectorType, float, F32) PDL_GETS_DENSE(DenseFPElementsAttr, F64Vector, VectorType, double, F64)
  PDL_GETS_DENSE(DenseIntElementsAttr, I32Tensor, RankedTensorType, int32_t, I32) PDL_GETS_DENSE(DenseIntElementsAttr, I64Tensor, RankedTensorType, int64_t, I64)
  PDL_GETS_DENSE(DenseIntElementsAttr, IndexTensor, RankedTensorType, int64_t, Index)

  AffineExpr getAffineDimExpr(unsigned i) { return mlir::getAffineDimExpr(i, getContext()); }
  AffineExpr getAffineSymbolExpr(unsigned i) { return mlir::getAffineSymbolExpr(i, getContext()); }
  AffineExpr getAffineConstantExpr(int64_t n) { return mlir::getAffineConstantExpr(n, getContext()); }
  AffineMap getEmptyAffineMap() { return AffineMap::get(getContext()); }
  AffineMap getConstantAffineMap(int64_t n) { return AffineMap::getConstantMap(n, getContext()); }
  AffineMap getMultiDimIdentityMap(unsigned dims) { return AffineMap::getMultiDimIdentityMap(dims, getContext()); }
  AffineMap getDimIdentityMap() { return getMultiDimIdentityMap(1); }
  AffineMap getSymbolIdentityMap() { return AffineMap::get(0, 1, getAffineSymbolExpr(0)); }
};

struct OperationState {
  Location location;
  OperationName name;
  SmallVector<Value> operands;
  SmallVector<Type> types;
  NamedAttrList attributes;
  SmallVector<Block *> successors;
  SmallVector<std::unique_ptr<Region>> regions;
  Attribute propertiesAttr;

  OperationState(Location loc, OperationName name) : location(loc), name(name) {}
  OperationState(Location loc, StringRef name) : location(loc), name(name, nullptr) {}
  template <class Name> OperationState(Location loc, Name name, ValueRange operands, TypeRange types, ArrayRef<NamedAttribute> attributes = {}, BlockRange successors = {})
      : OperationState(loc, name) { addOperands(operands), addTypes(types), addAttributes(attributes), addSuccessors(successors); }
  MLIRContext *getContext() const { return pdl::context(); }
  void addOperands(ValueRange more) { operands.append(more); }
  void addTypes(TypeRange more) { types.append(more); }
  void addAttribute(StringRef name, Attribute value) { attributes.append(name, value); }
  void addAttributes(ArrayRef<NamedAttribute> more) { attributes.append(more); }
  void addPresent_(StringRef name, Attribute value) { if (value) addAttribute(name, value); }
  int addGroups_(StringRef sizes, ArrayRef<ValueRange> groups) {
    size_t before = operands.size();
    addAttribute(sizes, DenseI32ArrayAttr::get(getContext(), llvm::map_to_vector(groups, [&](ValueRange each) { return addOperands(each), int(each.size()); })));
    return operands.size() - before;
  }
  void addSuccessors(BlockRange more) { successors.append(more); }
  Region *addRegion() { return regions.emplace_back(new Region()).get(); }
  void addRegion(std::unique_ptr<Region> &&region) { regions.push_back(std::move(region)); }
  void addRegions(MutableArrayRef<std::unique_ptr<Region>> more) { for (auto &region : more) addRegion(std::move(region)); }
  template <class Properties> Properties &getOrAddProperties() { return *new Properties(this); }
  OpaqueProperties getRawProperties() const { return nullptr; } // they are among the attributes
  void inferTypes_() {
    TypeRange inferred;
    if (!pdl::inferTypes(name, location, operands, attributes, regions, inferred)) pdl::fail("cannot create '" + name.getStringRef() + "': its result types are neither given nor inferred");
    addTypes(inferred);
  }
};

class [[pdl::handle]] OpBuilder : public Builder {
  static pdl::opaque fork_(const OpBuilder *from);
  Operation *create_(Location loc, OperationName name, ValueRange operands, TypeRange types, ArrayRef<NamedAttribute> attributes, BlockRange successors, RegionRange regions);
  void moveTo_(Block *block, Operation *before);
  Operation *before_() const;
  Block *createBlock_(Region *region, Block *before);
  void cloneRegion_(Region &from, Region &to, const IRMapping &mapping);
  bool fold_(Operation *op, ValueRange &results);

public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Builder;
  pdl::dynamic pdl_box() const { return pdl::alias<pdl::dynamic>(*this); }
  struct Listener {};
  struct InsertPoint {
    Block *block_ = nullptr;
    Block::iterator point_;
    bool isSet() const { return block_; }
    Block *getBlock() const { return block_; }
    Block::iterator getPoint() const { return point_; }
  };
  struct InsertionGuard {
    OpBuilder &builder_;
    InsertPoint saved_;
    InsertionGuard(OpBuilder &builder) : builder_(builder), saved_(builder.saveInsertionPoint()) {}
    ~InsertionGuard() { builder_.restoreInsertionPoint(saved_); }
  };

  explicit OpBuilder(MLIRContext *context, Listener * = nullptr) : Builder(context) { pdl::alias<pdl::opaque>(*this) = fork_(nullptr); }
  explicit OpBuilder(Operation *op, Listener * = nullptr) : OpBuilder(op->getContext()) { if (op->getBlock()) setInsertionPoint(op); }
  explicit OpBuilder(Region *region) : OpBuilder(region->getContext()) { if (!region->empty()) setInsertionPointToStart(&region->front()); }
  explicit OpBuilder(Region &region) : OpBuilder(&region) {}
  OpBuilder(Block *block, Block::iterator at) : OpBuilder(pdl::context()) { setInsertionPoint(block, at); }
  OpBuilder(const OpBuilder &other) : Builder(other) { *this = other; }
  OpBuilder &operator=(const OpBuilder &other) { pdl::alias<pdl::opaque>(*this) = fork_(&other); return *this; }
  static OpBuilder atBlockBegin(Block *block) { return OpBuilder(block, block->begin()); }
  static OpBuilder atBlockEnd(Block *block) { return OpBuilder(block, block->end()); }
  static OpBuilder atBlockTerminator(Block *block) { return OpBuilder(block->getTerminator()); }
  Listener *getListener() const { return nullptr; } // each builder tells the driver anyway

  Block *getInsertionBlock() const;
  Block *getBlock() const { return getInsertionBlock(); }
  Block::iterator getInsertionPoint() const { return {getBlock(), before_()}; }
  InsertPoint saveInsertionPoint() const { return {getBlock(), getInsertionPoint()}; }
  void restoreInsertionPoint(InsertPoint at) { moveTo_(at.block_, at.point_.node_); }
  void clearInsertionPoint() { moveTo_(nullptr, nullptr); }
  void setInsertionPoint(Block *block, Block::iterator at) { moveTo_(block, at.node_); }
  void setInsertionPoint(Operation *op) { if (!op->getBlock()) pdl::fail(pdl::describe(op) + " is in no block"); moveTo_(op->getBlock(), op); }
  void setInsertionPointAfter(Operation *op) { setInsertionPoint(op), moveTo_(op->getBlock(), op->getNextNode()); }
  void setInsertionPointAfterValue(Value value) { value.getDefiningOp() ? setInsertionPointAfter(value.getDefiningOp()) : setInsertionPointToStart(value.getParentBlock()); }
  void setInsertionPointToStart(Block *block) { moveTo_(block, block->first_()); }
  void setInsertionPointToEnd(Block *block) { moveTo_(block, nullptr); }

  Block *createBlock(Region *region, Region::iterator before = {}, TypeRange types = {}, ArrayRef<Location> locs = {}) {
    Block *block = createBlock_(region, before.node_);
    block->addArguments(types, locs);
    setInsertionPointToEnd(block);
    return block;
  }
  Block *createBlock(Block *before, TypeRange types = {}, ArrayRef<Location> locs = {}) { return createBlock(before->getParent(), before, types, locs); }
  Operation *insert(Operation *op);
  Operation *clone(Operation &op, const IRMapping &mapping);
  Operation *clone(Operation &op) { return clone(op, IRMapping()); }
  void cloneRegionBefore(Region &from, Region &to, Region::iterator before, const IRMapping &mapping = IRMapping()) {
    Region copy;
    cloneRegion_(from, copy, mapping);
    pdl::alias<RewriterBase>(*this).inlineRegionBefore(copy, to, before);
  }
  void cloneRegionBefore(Region &from, Block *before) { cloneRegionBefore(from, *before->getParent(), before); }

  Operation *create(const OperationState &s) { return create_(s.location, s.name, s.operands, s.types, s.attributes, s.successors, s.regions); }
  Operation *create(Location loc, StringAttr name, ValueRange operands, TypeRange types = {}, ArrayRef<NamedAttribute> attributes = {}, BlockRange successors = {},
                    MutableArrayRef<std::unique_ptr<Region>> regions = {}) {
    OperationState state(loc, name.getValue(), operands, types, attributes, successors);
    return state.addRegions(regions), create(state);
  }
  template <class Op, class... Args> Op create(Location loc, Args &&...args) { return Op::create(*this, loc, std::forward<Args>(args)...); }
  LogicalResult tryFold(Operation *op, SmallVectorImpl<Value> &results) {
    ValueRange folded;
    return success(fold_(op, folded) && (results.assign(folded), true));
  }
  template <class Op, class... Args> auto createOrFold(Location loc, Args &&...args) {
    // The listener hears of the op only if it stays.
    OpBuilder detached(getContext());
    Operation *op;
    if constexpr (requires { Op::build(*this, std::declval<OperationState &>(), std::forward<Args>(args)...); }) {
      OperationState state(loc, Op::getOperationName());
      Op::build(*this, state, std::forward<Args>(args)...); // which may insert ops of its own
      op = detached.create(state);
    } else op = detached.create<Op>(loc, std::forward<Args>(args)...);
    ValueRange results = pdl::alias<RewriterBase>(*this).insertFolded_(op);
    if constexpr (__is_convertible<Op, Value>) return results[0];
    else return pdl::as<Op>(op);
  }
};

class ImplicitLocOpBuilder : public OpBuilder {
  Location loc_;

public:
  template <class... Args> ImplicitLocOpBuilder(Location loc, Args &&...args) : OpBuilder(std::forward<Args>(args)...), loc_(loc) {}
  static ImplicitLocOpBuilder atBlockBegin(Location loc, Block *block) { return {loc, block, block->begin()}; }
  static ImplicitLocOpBuilder atBlockEnd(Location loc, Block *block) { return {loc, block, block->end()}; }
  Location getLoc() const { return loc_; }
  void setLoc(Location loc) { loc_ = loc; }
  using OpBuilder::create;
  template <class Op, class... Args> Op create(Args &&...args) requires(!(__is_same<pdl::bare<__nth<0, Args..., void>>, Location>)) { return Op::create(*this, loc_, std::forward<Args>(args)...); }
  template <class Op, class... Args> auto createOrFold(Args &&...args) { return OpBuilder::createOrFold<Op>(loc_, std::forward<Args>(args)...); }
  InFlightDiagnostic emitError(const Twine &message = {}) { return mlir::emitError(loc_, message); }
};

class RewriterBase : public OpBuilder {
  void replace_(Operation *op, ValueRange values);
  void replaceUse_(OpOperand &use, Value value);
  void move_(Operation *op, Block *block, Operation *before);
  void inlineRegion_(Region &from, Region &to, Block *before);
  void inlineBlock_(Block *from, Block *to, Operation *before, ValueRange args);
  Block *split_(Block *block, Operation *before);
  ValueRange insertFolded_(Operation *op);
  void explain_(StringRef reason);

public:
  using OpBuilder::OpBuilder;
  explicit RewriterBase(const OpBuilder &other) : OpBuilder(other) {}
  void replaceOp(Operation *op, ValueRange values) { replace_(op, values); }
  void replaceOp(Operation *op, Operation *with) { replace_(op, with->getResults()); }
  template <class Op> void replaceOp(Operation *op, const Op &with) requires(__is_base_of<OpState, Op>) { replaceOp(op, with.getOperation()); }
  template <class Op, class... Args> Op replaceOpWithNewOp(Operation *op, Args &&...args) {
    Op created = create<Op>(op->getLoc(), std::forward<Args>(args)...);
    replaceOp(op, created.getOperation());
    return created;
  }
  void eraseOp(Operation *op);
  void eraseBlock(Block *block);
  void startOpModification(Operation *) {}
  void cancelOpModification(Operation *) {}
  void finalizeOpModification(Operation *op);
  template <class F> void modifyOpInPlace(Operation *op, F &&change) { change(), finalizeOpModification(op); }
  void replaceAllUsesWith(Value from, Value to);
  void replaceAllUsesWith(ValueRange from, ValueRange to) { for (auto [a, b] : llvm::zip_equal(from, to)) replaceAllUsesWith(a, b); }
  void replaceAllOpUsesWith(Operation *from, ValueRange to) { replaceAllUsesWith(from->getResults(), to); }
  void replaceUsesWithIf(Value from, Value to, function_ref<bool(OpOperand &)> wanted) { for (OpOperand &use : from.getUses()) if (wanted(use)) replaceUse_(use, to); }
  void replaceUsesWithIf(ValueRange from, ValueRange to, function_ref<bool(OpOperand &)> wanted) { for (auto [a, b] : llvm::zip_equal(from, to)) replaceUsesWithIf(a, b, wanted); }
  void replaceOpUsesWithIf(Operation *from, ValueRange to, function_ref<bool(OpOperand &)> wanted) { replaceUsesWithIf(from->getResults(), to, wanted); }
  void replaceAllUsesExcept(Value from, Value to, Operation *except) { replaceUsesWithIf(from, to, [=](OpOperand &use) { return use.getOwner() != except; }); }
  void replaceAllUsesExcept(Value from, Value to, const SmallPtrSetImpl<Operation *> &except) { replaceUsesWithIf(from, to, [&](OpOperand &use) { return !except.count(use.getOwner()); }); }
  void moveOpBefore(Operation *op, Block *block, Block::iterator at) { move_(op, block, at.node_); }
  void moveOpBefore(Operation *op, Operation *other) { move_(op, other->getBlock(), other); }
  void moveOpAfter(Operation *op, Operation *other) { move_(op, other->getBlock(), other->getNextNode()); }
  void inlineRegionBefore(Region &from, Region &to, Region::iterator before) { inlineRegion_(from, to, before.node_); }
  void inlineRegionBefore(Region &from, Block *before) { inlineRegion_(from, *before->getParent(), before); }
  void inlineBlockBefore(Block *from, Block *to, Block::iterator before, ValueRange args = {}) { inlineBlock_(from, to, before.node_, args); }
  void inlineBlockBefore(Block *from, Operation *before, ValueRange args = {}) { inlineBlock_(from, before->getBlock(), before, args); }
  void mergeBlocks(Block *from, Block *to, ValueRange args = {}) { inlineBlock_(from, to, nullptr, args); }
  Block *splitBlock(Block *block, Block::iterator before) { return split_(block, before.node_); }
  template <class At> LogicalResult notifyMatchFailure(At &&, const Twine &reason) { explain_(reason); return failure(); }
  template <class At, class F> LogicalResult notifyMatchFailure(At &&at, F &&say) requires(requires { say(std::declval<Diagnostic &>()); }) {
    Diagnostic reason(getUnknownLoc(), DiagnosticSeverity::Remark);
    say(reason);
    return notifyMatchFailure(at, reason.str());
  }
};
class PatternRewriter : public RewriterBase { public: using RewriterBase::RewriterBase; };
class IRRewriter : public RewriterBase { public: using RewriterBase::RewriterBase; };
} // namespace mlir
