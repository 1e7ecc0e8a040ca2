// The interfaces of branches, regions and loops. Their methods are those of the ops of a project.

namespace mlir {
class SuccessorOperands {
  unsigned produced_;
  MutableOperandRange forwarded_;

public:
  explicit SuccessorOperands(MutableOperandRange forwarded) : produced_(0), forwarded_(forwarded) {}
  SuccessorOperands(unsigned produced, MutableOperandRange forwarded) : produced_(produced), forwarded_(forwarded) {}
  unsigned size() const { return produced_ + forwarded_.size(); }
  bool empty() const { return size() == 0; }
  unsigned getProducedOperandCount() const { return produced_; }
  bool isOperandProduced(unsigned i) const { return i < produced_; }
  unsigned getOperandIndex(unsigned i) const { return forwarded_[i - produced_].getOperandNumber(); }
  Value operator[](unsigned i) const { return i < produced_ ? Value() : forwarded_[i - produced_].get(); }
  OperandRange getForwardedOperands() const { return forwarded_; }
  MutableOperandRange getMutableForwardedOperands() const { return forwarded_; }
  MutableOperandRange slice(unsigned from, unsigned count) const { return forwarded_.slice(from - produced_, count); }
  void erase(unsigned from, unsigned count = 1) { forwarded_.erase(from - produced_, count); }
  void append(ValueRange values) { forwarded_.append(values); }
};

class BranchOpInterface : public OpState, public pdl::Interface {
  PDL_DISPATCHES(BranchOpInterface)
  static bool classof(Operation *op) { return pdl::implements(op, __describe<BranchOpInterface>); }
  template <class Op> struct Trait {
    Block *getSuccessorForOperands(ArrayRef<Attribute>) { return nullptr; }
    bool areTypesCompatible(Type a, Type b) { return a == b; }
  };
};

// After MLIR 22, a successor has no inputs of its own: the op's getSuccessorInputs gives them.
class RegionSuccessor {
  Region *region_ = nullptr;
  ValueRange inputs_;

public:
  RegionSuccessor(Region *region, Block::BlockArgListType inputs = {}) : region_(region), inputs_(inputs) {}
  RegionSuccessor(Operation *, ResultRange results) : inputs_(results) {}
  RegionSuccessor(ResultRange results) : inputs_(results) {}
  explicit RegionSuccessor(Operation *) {}
  static RegionSuccessor parent() { return RegionSuccessor(static_cast<Operation *>(nullptr)); }
  Region *getSuccessor() const { return region_; }
  bool isParent() const { return !region_; }
  bool isOperation() const { return !region_; }
  bool isRegion() const { return region_; }
  ValueRange getSuccessorInputs() const { return inputs_; }
  bool operator==(RegionSuccessor other) const { return region_ == other.region_ && inputs_ == other.inputs_; }
  bool operator!=(RegionSuccessor other) const { return !(*this == other); }
};

class RegionBranchTerminatorOpInterface : public OpState, public pdl::Interface {
  PDL_DISPATCHES(RegionBranchTerminatorOpInterface)
  static bool classof(Operation *op) {
    return op->hasTrait<OpTrait::ReturnLike>() || op->is_("scf.condition") || op->is_("scf.reduce") || pdl::implements(op, __describe<RegionBranchTerminatorOpInterface>);
  }
  template <class Op> struct Trait {};
  MutableOperandRange getMutableSuccessorOperands(RegionSuccessor to) const {
    Operation *from = getOperation();
    if (from->is_("scf.condition")) return MutableOperandRange(from, 1, from->getNumOperands() - 1);
    if (from->is_("scf.reduce")) return MutableOperandRange(from, 0, 0);
    if (from->hasTrait<OpTrait::ReturnLike>()) return MutableOperandRange(from);
    return PDL_ON_OWN_CLASS(MutableOperandRange, return op.getMutableSuccessorOperands(to));
  }
  OperandRange getSuccessorOperands(RegionSuccessor to) const { return getMutableSuccessorOperands(to); }
};

class RegionBranchPoint {
  Operation *terminator_ = nullptr;
  RegionBranchPoint() = default;

public:
  RegionBranchPoint(RegionBranchTerminatorOpInterface terminator) : terminator_(terminator) {}
  static RegionBranchPoint parent() { return RegionBranchPoint(); }
  bool isParent() const { return !terminator_; }
  Operation *getTerminatorPredecessorOrNull() const { return terminator_; }
  bool operator==(RegionBranchPoint other) const { return terminator_ == other.terminator_; }
  bool operator!=(RegionBranchPoint other) const { return terminator_ != other.terminator_; }
};

class InvocationBounds {
  unsigned lower_;
  std::optional<unsigned> upper_;

public:
  InvocationBounds(unsigned lower, std::optional<unsigned> upper) : lower_(lower), upper_(upper) {}
  static InvocationBounds getUnknown() { return InvocationBounds(0, std::nullopt); }
  unsigned getLowerBound() const { return lower_; }
  std::optional<unsigned> getUpperBound() const { return upper_; }
};

class RegionBranchOpInterface : public OpState, public pdl::Interface {
  PDL_DISPATCHES(RegionBranchOpInterface)
  static bool classof(Operation *op) { return pdl::implements(op, __describe<RegionBranchOpInterface>); }
  template <class Op> struct Trait : pdl::OpTraitBase {
    OperandRange getEntrySuccessorOperands(RegionSuccessor) { return getOperation()->getOperands().take_back(0); }
    void getEntrySuccessorRegions(ArrayRef<Attribute>, SmallVectorImpl<RegionSuccessor> &all) { Op(getOperation()).getSuccessorRegions(RegionBranchPoint::parent(), all); }
    void getRegionInvocationBounds(ArrayRef<Attribute>, SmallVectorImpl<InvocationBounds> &all) { all.append(getOperation()->getNumRegions(), InvocationBounds::getUnknown()); }
    ValueRange getSuccessorInputs(RegionSuccessor to) { return to.getSuccessorInputs(); }
    bool areTypesCompatible(Type a, Type b) { return a == b; }
  };
  SmallVector<RegionBranchPoint> getAllRegionBranchPoints() const {
    SmallVector<RegionBranchPoint> points = {RegionBranchPoint::parent()};
    for (Region &region : getOperation()->getRegions())
      for (Block &block : region)
        if (auto last = block.empty() ? nullptr : dyn_cast<RegionBranchTerminatorOpInterface>(&block.back())) points.push_back(RegionBranchPoint(last));
    return points;
  }
};

#define PDL_WEIGHTED(Name, Weights)                                                                                       \
  class Name : public OpState, public pdl::Interface {                                                                    \
  public:                                                                                                                 \
    template <class Op> struct Trait : pdl::OpTraitBase {                                                                 \
      ArrayRef<int32_t> getWeights() { auto given = Op(getOperation()).get##Weights##Attr(); return given ? given.asArrayRef() : ArrayRef<int32_t>(); } \
      void setWeights(ArrayRef<int32_t> all) { Op(getOperation()).set##Weights##Attr(DenseI32ArrayAttr::get(pdl::context(), all)); } \
    };                                                                                                                    \
    static bool classof(Operation *op) { return op->is_("cf.cond_br") && __is_same<Name, WeightedBranchOpInterface> || pdl::implements(op, __describe<Name>); } \
  };
PDL_WEIGHTED(WeightedBranchOpInterface, BranchWeights) PDL_WEIGHTED(WeightedRegionBranchOpInterface, RegionWeights)

class LoopLikeOpInterface : public OpState, public pdl::Interface {
  PDL_DISPATCHES(LoopLikeOpInterface)
  static bool classof(Operation *op) { return pdl::implements(op, __describe<LoopLikeOpInterface>); }
  template <class Op> struct Trait : pdl::OpTraitBase {
    Op own_() const { return Op(getOperation()); }
    template <class T> static std::optional<T> single_(std::optional<SmallVector<T>> all) { if (all && all->size() == 1) return all->front(); return std::nullopt; }
    OperandRange valuesOf_(MutableArrayRef<OpOperand> uses) const {
      return uses.empty() ? getOperation()->getOperands().take_back(0) : uses[0].getOwner()->getOperands().slice(uses[0].getOperandNumber(), uses.size());
    }
    bool isDefinedOutsideOfLoop(Value value) { return !getOperation()->isAncestor(value.getParentRegion()->getParentOp()); }
    void moveOutOfLoop(Operation *inner) { inner->moveBefore(getOperation()); }
    std::optional<SmallVector<Value>> getLoopInductionVars() { return std::nullopt; }
    std::optional<SmallVector<OpFoldResult>> getLoopLowerBounds() { return std::nullopt; }
    std::optional<SmallVector<OpFoldResult>> getLoopUpperBounds() { return std::nullopt; }
    std::optional<SmallVector<OpFoldResult>> getLoopSteps() { return std::nullopt; }
    std::optional<Value> getSingleInductionVar() { return single_(own_().getLoopInductionVars()); }
    std::optional<OpFoldResult> getSingleLowerBound() { return single_(own_().getLoopLowerBounds()); }
    std::optional<OpFoldResult> getSingleUpperBound() { return single_(own_().getLoopUpperBounds()); }
    std::optional<OpFoldResult> getSingleStep() { return single_(own_().getLoopSteps()); }
    MutableArrayRef<OpOperand> getInitsMutable() { return {}; }
    Block::BlockArgListType getRegionIterArgs() { return {}; }
    std::optional<MutableArrayRef<OpOperand>> getYieldedValuesMutable() { return std::nullopt; }
    std::optional<ResultRange> getLoopResults() { return std::nullopt; }
    OperandRange getInits() { return valuesOf_(own_().getInitsMutable()); }
    ValueRange getYieldedValues() { return valuesOf_(own_().getYieldedValuesMutable().value_or(MutableArrayRef<OpOperand>())); }
  };
};
} // namespace mlir
