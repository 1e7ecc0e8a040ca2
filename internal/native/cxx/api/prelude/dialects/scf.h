// What scf adds in C++ to the classes of its ops.

namespace mlir::scf {
using ValueVector = SmallVector<Value>;
inline void buildTerminatedBody(OpBuilder &builder, Location loc) { YieldOp::create(builder, loc); }

struct YieldOp_extra { void build() {} };

struct ForOp_extra {
  using BodyBuilderFn = function_ref<void(OpBuilder &, Location, Value, ValueRange)>;
  void build(Value lower, Value upper, Value step, ValueRange inits = {}, BodyBuilderFn fill = nullptr, bool unsignedCmp = false) {
    state.addOperands({lower, upper, step}), state.addOperands(inits), state.addTypes(inits.getTypes());
    if (unsignedCmp) state.addAttribute("unsignedCmp", builder.getUnitAttr());
    OpBuilder::InsertionGuard guard(builder);
    Block *body = builder.createBlock(state.addRegion(), {}, lower.getType(), state.location);
    for (Value init : inits) body->addArgument(init.getType(), init.getLoc());
    if (fill) fill(builder, state.location, body->getArgument(0), body->getArguments().drop_front());
    else if (inits.empty()) YieldOp::create(builder, state.location);
  }
  Value getInductionVar() { return getBody()->getArgument(0); }
  unsigned getNumInductionVars() { return 1; }
  unsigned getNumControlOperands() { return 3; }
  OperandRange getInits() { return getInitArgs(); }
  Block::BlockArgListType getRegionIterArgs() { return getBody()->getArguments().drop_front(); }
  BlockArgument getRegionIterArg(unsigned i) { return getRegionIterArgs()[i]; }
  unsigned getNumRegionIterArgs() { return getRegionIterArgs().size(); }
  ValueRange getYieldedValues() { return getBody()->getTerminator()->getOperands(); }
  void setLowerBound(Value bound) { setOperand(0, bound); }
  void setUpperBound(Value bound) { setOperand(1, bound); }
  void setStep(Value step) { setOperand(2, step); }
  std::optional<APInt> getConstantStep() { APInt step; if (!matchPattern(getStep(), m_ConstantInt(&step))) return std::nullopt; return step; }
  bool isDefinedOutsideOfLoop(Value value) { return !getRegion().isAncestor(value.getParentRegion()); }
};

struct IfOp_extra {
  using Fill_ = function_ref<void(OpBuilder &, Location)>;
  void build(TypeRange types, Value condition, bool addThen, bool addElse) {
    state.addOperands(condition), state.addTypes(types);
    for (bool wanted : {addThen, addElse})
      if (Region *region = state.addRegion(); wanted) region->emplaceBlock();
  }
  void build(TypeRange types, Value condition) { build(builder, state, types, condition, false, false); }
  void build(TypeRange types, Value condition, bool withElse) {
    build(builder, state, types, condition, true, withElse);
    for (auto &region : state.regions)
      if (types.empty() && !region->empty()) { OpBuilder inner = OpBuilder::atBlockEnd(&region->front()); YieldOp::create(inner, state.location); }
  }
  void build(Value condition, bool withElse) { build(builder, state, TypeRange(), condition, withElse); }
  void build(Value condition, Fill_ fillThen = buildTerminatedBody, Fill_ fillElse = nullptr) {
    state.addOperands(condition);
    OpBuilder::InsertionGuard guard(builder);
    Block *then = builder.createBlock(state.addRegion());
    fillThen(builder, state.location);
    if (Region *region = state.addRegion(); fillElse) builder.createBlock(region), fillElse(builder, state.location);
    if (!then->empty() && llvm::isa<YieldOp>(then->back())) state.addTypes(then->back().getOperandTypes());
  }
  Block *thenBlock() { return &getThenRegion().back(); }
  Block *elseBlock() { return getElseRegion().empty() ? nullptr : &getElseRegion().back(); }
  YieldOp thenYield() { return llvm::cast<YieldOp>(&thenBlock()->back()); }
  YieldOp elseYield() { return llvm::cast<YieldOp>(&elseBlock()->back()); }
  OpBuilder within_(Block *body) { return getNumResults() == 0 ? OpBuilder::atBlockTerminator(body) : OpBuilder::atBlockEnd(body); }
  OpBuilder getThenBodyBuilder(OpBuilder::Listener * = nullptr) { return within_(thenBlock()); }
  OpBuilder getElseBodyBuilder(OpBuilder::Listener * = nullptr) { return within_(elseBlock()); }
};

struct WhileOp_extra {
  using BodyBuilderFn = function_ref<void(OpBuilder &, Location, ValueRange)>;
  void build(TypeRange types, ValueRange inits, BodyBuilderFn fillBefore, BodyBuilderFn fillAfter) {
    state.addOperands(inits), state.addTypes(types);
    OpBuilder::InsertionGuard guard(builder);
    Block *before = builder.createBlock(state.addRegion(), {}, inits.getTypes(), llvm::map_to_vector(inits, [](Value each) { return each.getLoc(); }));
    if (fillBefore) fillBefore(builder, state.location, before->getArguments());
    Block *after = builder.createBlock(state.addRegion(), {}, types, SmallVector<Location>(types.size(), state.location));
    if (fillAfter) fillAfter(builder, state.location, after->getArguments());
  }
  Block *getBeforeBody() { return &getBefore().front(); }
  Block *getAfterBody() { return &getAfter().front(); }
  Block::BlockArgListType getBeforeArguments() { return getBeforeBody()->getArguments(); }
  Block::BlockArgListType getAfterArguments() { return getAfterBody()->getArguments(); }
  ConditionOp getConditionOp() { return llvm::cast<ConditionOp>(getBeforeBody()->getTerminator()); }
  YieldOp getYieldOp() { return llvm::cast<YieldOp>(getAfterBody()->getTerminator()); }
};

struct IndexSwitchOp_extra {
  unsigned getNumCases() { return getCases().size(); }
  Block &getDefaultBlock() { return getDefaultRegion().front(); }
  Block &getCaseBlock(unsigned i) { return getCaseRegions()[i].front(); }
};
} // namespace mlir::scf
