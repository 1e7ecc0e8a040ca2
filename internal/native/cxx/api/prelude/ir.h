// Values, operations, blocks and regions.

namespace pdl {
// Walks the ops of a block, or the blocks of a region, as they are when it gets there.
template <class Node, class Parent> struct link {
  Parent *parent_ = nullptr;
  Node *node_ = nullptr;
  link() {}
  link(Parent *parent, Node *node) : parent_(parent), node_(node) {}
  link(Node *node) : parent_(node ? node->parent_() : nullptr), node_(node) {}
  link(Node &node) : link(&node) {}
  Node &operator*() const { return *node_; }
  Node *operator->() const { return node_; }
  link &operator++() { node_ = node_->getNextNode(); return *this; }
  link &operator--() { node_ = node_ ? node_->getPrevNode() : parent_->last_(); return *this; }
  link operator++(int) { link old = *this; ++*this; return old; }
  link operator--(int) { link old = *this; --*this; return old; }
  bool operator==(const link &other) const { return node_ == other.node_; }
  bool operator!=(const link &other) const { return node_ != other.node_; }
};

// Gives a callback of walk an op or a block, if that has the class which it takes.
template <class F, class Node> mlir::WalkResult visit(F &f, Node *node) {
  auto call = [&](auto x) -> mlir::WalkResult {
    if constexpr (__is_same<decltype(f(x)), void>) return f(x), mlir::WalkResult::advance();
    else return f(x);
  };
  using Wanted = bare<__parameter<F, 0>>;
  if constexpr (__is_same<Wanted, Node *>) return call(node);
  else if constexpr (__is_same<Node, mlir::Operation> && !__is_pointer<Wanted>) {
    if (auto op = llvm::dyn_cast<Wanted>(node)) return call(op);
  }
  return mlir::WalkResult::advance();
}
// That of a script takes each op, and may return None to advance.
template <class Node> mlir::WalkResult visit(function &f, Node *node) {
  if constexpr (__is_same<Node, mlir::Operation>)
    if (dynamic result = f(node); tagOf(result) != Tag::Null) return result;
  return mlir::WalkResult::advance();
}
template <mlir::WalkOrder order, class F, class Node> mlir::WalkResult walk(Node *node, F &f) {
  if constexpr (order == mlir::WalkOrder::PreOrder) {
    if (mlir::WalkResult result = visit(f, node); result.wasInterrupted() || result.wasSkipped()) return result;
    if constexpr (__is_same<Node, mlir::Operation>)
      if (node->isErased_()) fail("a pre-order walk goes on into an op that its callback has erased, which reads freed memory; return WalkResult::skip() for it");
  }
  for (auto &child : llvm::make_early_inc_range(node->children_()))
    if (walk<order>(&child, f).wasInterrupted()) return mlir::WalkResult::interrupt();
  if constexpr (order == mlir::WalkOrder::PostOrder) return visit(f, node);
  return mlir::WalkResult::advance();
}
} // namespace pdl

#define PDL_WALKS(node)                                                                 \
  template <WalkOrder order = WalkOrder::PostOrder, class F> WalkResult walk(F &&f) {   \
    return pdl::walk<order>(node, f).wasInterrupted() ? WalkResult::interrupt() : WalkResult::advance(); \
  }

// What a value has, and an op for all its results.
#define PDL_USED                                                                              \
  using use_iterator = OpOperand *;                                                           \
  using user_iterator = Operation **;                                                         \
  using use_range = MutableArrayRef<OpOperand>;                                               \
  using user_range = ArrayRef<Operation *>;                                                   \
  use_range getUses() const;                                                                  \
  user_range getUsers() const;                                                                \
  unsigned countUses_(unsigned most) const;                                                   \
  unsigned getNumUses() const { return countUses_(~0u); }                                     \
  bool use_empty() const { return countUses_(1) == 0; }                                       \
  bool hasOneUse() const { return countUses_(2) == 1; }                                       \
  bool hasNUses(unsigned n) const { return countUses_(n + 1) == n; }                          \
  bool hasNUsesOrMore(unsigned n) const { return countUses_(n) == n; }                        \
  use_iterator use_begin() const { return getUses().begin(); }                                \
  use_iterator use_end() const { return getUses().end(); }                                    \
  user_iterator user_begin() const { return getUsers().begin(); }                             \
  user_iterator user_end() const { return getUsers().end(); }                                 \
  void dropAllUses() const { for (OpOperand &use : getUses()) use.drop(); }                   \
  bool isUsedOutsideOfBlock(Block *block) const { return llvm::any_of(getUsers(), [=](Operation *user) { return user->getBlock() != block; }); }

namespace mlir {
// Only those that say how an op is printed anyway.
struct OpPrintingFlags {
  OpPrintingFlags &assumeVerified(bool = true) { return *this; }
  OpPrintingFlags &useLocalScope(bool = true) { return *this; }
};

enum class WalkOrder { PreOrder, PostOrder };
class WalkResult {
  enum Kind { Advance, Interrupt, Skip } kind_ = Advance;

public:
  WalkResult(Kind kind = Advance) : kind_(kind) {}
  WalkResult(LogicalResult result) : kind_(failed(result) ? Interrupt : Advance) {}
  WalkResult(InFlightDiagnostic &&) : kind_(Interrupt) {}
  static WalkResult advance() { return Advance; }
  static WalkResult interrupt() { return Interrupt; }
  static WalkResult skip() { return Skip; }
  bool wasInterrupted() const { return kind_ == Interrupt; }
  bool wasSkipped() const { return kind_ == Skip; }
  bool operator==(const WalkResult &other) const { return kind_ == other.kind_; }
  bool operator!=(const WalkResult &other) const { return kind_ != other.kind_; }
};

class [[pdl::handle]] Value {
public:
  PDL_HANDLE(Value, Value)
  PDL_USED
  static bool classof(Value) { return true; }
  Type getType() const;
  void setType(Type type);
  Location getLoc() const;
  void setLoc(Location loc);
  Operation *getDefiningOp() const;
  template <class Op> Op getDefiningOp() const { return llvm::dyn_cast_or_null<Op>(getDefiningOp()); }
  Block *getParentBlock() const;
  Region *getParentRegion() const { return getParentBlock()->getParent(); }
  unsigned index_() const;
  void *getImpl() const { return pdl::as<void *>(*this); }
  void replaceAllUsesWith(Value other) { pdl::rewriter().replaceAllUsesWith(*this, other); }
  void replaceUsesWithIf(Value other, function_ref<bool(OpOperand &)> wanted) { pdl::rewriter().replaceUsesWithIf(*this, other, wanted); }
  template <class Except> void replaceAllUsesExcept(Value other, const Except &except) { pdl::rewriter().replaceAllUsesExcept(*this, other, except); }
};
class OpResult : public Value {
  PDL_DERIVED(OpResult)
  static bool classof(Value value) { return value.getDefiningOp(); }
  Operation *getOwner() const { return getDefiningOp(); }
  unsigned getResultNumber() const { return index_(); }
};
class BlockArgument : public Value {
  PDL_DERIVED(BlockArgument)
  static bool classof(Value value) { return !value.getDefiningOp(); }
  Block *getOwner() const { return getParentBlock(); }
  unsigned getArgNumber() const { return index_(); }
};
namespace detail {
template <class T> class TypedValue : public Value {
  PDL_DERIVED(TypedValue)
  static bool classof(Value value) { return llvm::isa<T>(value.getType()); }
  T getType() const { return llvm::cast<T>(Value::getType()); }
};
} // namespace detail
template <class T> using TypedValue = std::conditional_t<__is_same<T, Type>, Value, detail::TypedValue<T>>;

class [[pdl::entity]] OpOperand {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Use;
  Value get() const;
  void set(Value value);
  void assign(Value value) { set(value); }
  void drop();
  Operation *getOwner() const;
  unsigned getOperandNumber() const;
  bool is(Value value) const { return get() == value; }
  bool operator==(const OpOperand &other) const { return this == &other; }
  bool operator!=(const OpOperand &other) const { return this != &other; }
};

#define PDL_VALUES(Name)                                             \
  using type_range = TypeRange;                                               \
  Name() = default;                                                           \
  TypeRange getTypes() const { return pdl::typesOf(pdl::as<ValueRange>(*this)); } \
  TypeRange getType() const { return getTypes(); }                            \
  operator SmallVector<Value>() const { return SmallVector<Value>(begin(), end()); } \
  auto type_begin() const { return getTypes().begin(); }                      \
  auto type_end() const { return getTypes().end(); }
class ValueRange : public pdl::view<ValueRange, Value> {
public:
  PDL_VALUES(ValueRange)
  ValueRange(std::nullopt_t) {}
  ValueRange(std::initializer_list<Value> values) { show_(values); }
  template <class T> ValueRange(const T &one) requires(!__is_same<T, pdl::dynamic> && __is_convertible<const T &, Value>) : ValueRange({Value(one)}) {}
  template <class T> ValueRange(const pdl::cells<T> &values) requires(__is_base_of<Value, T>) { show_(pdl::alias<pdl::cells<Value>>(values)); }
  template <class It> ValueRange(const iterator_range<It> &values) requires(__is_convertible<decltype(*values.begin()), Value>) : ValueRange(llvm::to_vector_of<Value>(values)) {}
  template <size_t N> ValueRange(const Value (&values)[N]) { show_(pdl::viewOf(&values[0], N)); }
  ValueRange(const Value *first, size_t count) { show_(pdl::viewOf(first, count)); }
};
class OperandRange : public pdl::view<OperandRange, Value> {
public:
  PDL_VALUES(OperandRange)
  OperandRange(Operation *op) { *this = op->getOperands(); }
  OperandRange(const iterator_range<Value *> &all) : OperandRange(all.begin(), all.end()) {}
  OperandRange(Value *first, Value *last) { show_(pdl::viewOf(first, last - first)); }
};
class OperandRangeRange : public pdl::view<OperandRangeRange, OperandRange> {
public:
  OperandRangeRange(OperandRange all, Attribute sizes) {
    show_(llvm::map_to_vector(llvm::cast<DenseI32ArrayAttr>(sizes), [&](int n) { return std::exchange(all, all.drop_front(n)).take_front(n); }));
  }
  OperandRange join() const {
    SmallVector<Value> all;
    for (OperandRange each : *this) all.append(each);
    return OperandRange(all.begin(), all.end());
  }
};

class ResultRange : public pdl::view<ResultRange, OpResult> {
public:
  PDL_VALUES(ResultRange)
  ResultRange(OpResult *first, OpResult *last) { show_(pdl::viewOf(first, last - first)); }
  ResultRange(const iterator_range<OpResult *> &all) : ResultRange(all.begin(), all.end()) {}
  bool use_empty() const { return llvm::all_of(*this, [](Value v) { return v.use_empty(); }); }
  void replaceAllUsesWith(ValueRange values) const { pdl::rewriter().replaceAllUsesWith(*this, values); }
};
class RegionRange : public pdl::view<RegionRange, Region *> {
public:
  RegionRange() = default;
  RegionRange(MutableArrayRef<Region> regions) { show_(pdl::alias<pdl::cells<Region *>>(regions)); }
  RegionRange(const pdl::cells<Region *> &regions) { show_(regions); }
  RegionRange(const pdl::cells<std::unique_ptr<Region>> &regions) { show_(llvm::map_to_vector(regions, [](auto &each) { return each.get(); })); }
};
using BlockRange = ArrayRef<Block *>;
using SuccessorRange = BlockRange;

// A run of the operands of an op, which may be one of its groups.
class MutableOperandRange : public pdl::range<MutableOperandRange> {
  Operation *op_;
  unsigned start_, count_;
  int group_;

public:
  MutableOperandRange(Operation *op, unsigned start, unsigned count, int group = -1) : op_(op), start_(start), count_(count), group_(group) {}
  MutableOperandRange(OpOperand &use) : MutableOperandRange(use.getOwner(), use.getOperandNumber(), 1) {}
  MutableOperandRange(Operation *op) : MutableOperandRange(op, 0, op->getNumOperands()) {}
  OpOperand *begin() const { return op_->getOpOperands().begin() + start_; }
  OpOperand *end() const { return begin() + count_; }
  Operation *getOwner() const { return op_; }
  OperandRange getAsOperandRange() const { return op_->getOperands().slice(start_, count_); }
  operator OperandRange() const { return getAsOperandRange(); }
  operator MutableArrayRef<OpOperand>() const { return op_->getOpOperands().slice(start_, count_); }
  MutableOperandRange slice(unsigned from, unsigned count) const { return MutableOperandRange(op_, start_ + from, count, group_); }
  void assign(ValueRange values) { op_->splice_(start_, count_, values, group_); count_ = values.size(); }
  void append(ValueRange values) { op_->splice_(start_ + count_, 0, values, group_); count_ += values.size(); }
  void erase(unsigned from, unsigned count = 1) { op_->splice_(start_ + from, count, {}, group_); count_ -= count; }
  void clear() { assign({}); }
};

// An attribute or a value.
class [[pdl::handle]] OpFoldResult {
public:
  OpFoldResult() = default;
  OpFoldResult(std::nullptr_t) {}
  OpFoldResult(Attribute attr) { *this = pdl::as<OpFoldResult>(attr); }
  OpFoldResult(Value value) { *this = pdl::as<OpFoldResult>(value); }
  static bool pdl_holds(pdl::dynamic d) { return pdl::isInstance<Value>(d) || pdl::isInstance<Attribute>(d); }
  pdl::dynamic pdl_box() const { return pdl::as<pdl::dynamic>(*this); }
  template <class T> bool pdl_is() const { return pdl::isInstance<T>(pdl_box()); }
  template <class T> bool is() const { return pdl_is<T>(); }
  template <class T> T get() const { return llvm::cast<T>(*this); }
  template <class T> T dyn_cast() const { return llvm::dyn_cast_if_present<T>(*this); }
  bool isNull() const { return !pdl::isSet(*this); }
  explicit operator bool() const { return !isNull(); }
  bool operator==(OpFoldResult other) const { return pdl::isSame(*this, other); }
  bool operator!=(OpFoldResult other) const { return !(*this == other); }
  MLIRContext *getContext() const { return pdl::context(); }
  void pdl_write(raw_ostream &os) const { os << pdl::spelling(*this); }
};

class [[pdl::handle]] OperationName {
  static OperationName named_(StringRef name);

public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::OperationName;
  OperationName(StringRef name, MLIRContext *) { *this = named_(name); }
  StringRef getStringRef() const;
  bool isRegistered() const;
  StringAttr getIdentifier() const { return StringAttr::get(getContext(), getStringRef()); }
  StringRef getDialectNamespace() const;
  StringRef stripDialect() const { return getStringRef().split('.').second; }
  Dialect *getDialect() const { return getContext()->getLoadedDialect(getDialectNamespace()); }
  MLIRContext *getContext() const { return pdl::context(); }
  template <template <class> class Trait> bool hasTrait() const { return pdl::hasTrait<Trait>(*this); }
  template <class Interface> bool hasInterface() const { return pdl::implements(*this, __describe<Interface>); }
  std::optional<OperationName> getRegisteredInfo() const { if (!isRegistered()) return std::nullopt; return *this; }
  TypeID getTypeID() const { return {pdl::as<pdl::type_info>(*this)}; }
  bool operator==(OperationName other) const { return pdl::isSame(*this, other); }
  bool operator!=(OperationName other) const { return !(*this == other); }
  bool operator==(StringRef name) const { return getStringRef() == name; } // as a script may ask
  bool operator!=(StringRef name) const { return getStringRef() != name; }
  void pdl_write(raw_ostream &os) const { os << getStringRef(); }
};

// The attributes that an op holds as its properties.
class [[pdl::handle]] OpaqueProperties {
public:
  OpaqueProperties(std::nullptr_t = nullptr) {}
  explicit operator bool() const { return pdl::isSet(*this); }
  DictionaryAttr attributes_() const { return pdl::as<DictionaryAttr>(*this); }
  template <class Pointer> Pointer as() const { return pdl::isSet(*this) ? new pdl::bare<std::remove_pointer_t<Pointer>>(*this) : nullptr; }
};
using PropertyRef = OpaqueProperties; // its name after MLIR 22

class [[pdl::entity]] Operation {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Operation;
  static bool classof(const Operation *) { return true; }
  PDL_USED
  PDL_WALKS(this)
  using operand_range = OperandRange;
  using result_range = ResultRange;
  using operand_type_range = TypeRange;
  using result_type_range = TypeRange;
  using operand_iterator = Value *;
  using result_iterator = OpResult *;
  static Operation *create(const OperationState &state) { return OpBuilder(pdl::context()).create(state); }
  static Operation *create(Location loc, OperationName name, TypeRange types, ValueRange operands, ArrayRef<NamedAttribute> attributes, OpaqueProperties properties, BlockRange successors, unsigned regions) {
    OperationState state(loc, name, operands, types, attributes, successors);
    if (properties)
      for (NamedAttribute each : properties.attributes_()) state.attributes.set(each.getName(), each.getValue());
    while (state.regions.size() < regions) state.addRegion();
    return create(state);
  }
  Operation *cloneWithoutRegions() { return create(getLoc(), getName(), getResultTypes(), getOperands(), getAttrs(), nullptr, getSuccessors(), getNumRegions()); }

  bool is_(StringRef name) const;
  bool isErased_() const;
  OperationName getName() const;
  Operation *getOperation() { return this; }
  MLIRContext *getContext() const { return pdl::context(); }
  Dialect *getDialect() const { return getName().getDialect(); }
  bool isRegistered() const { return getName().isRegistered(); }
  Location getLoc() const;
  void setLoc(Location loc);
  template <template <class> class Trait> bool hasTrait() { return pdl::hasTrait<Trait>(getName()); }
  template <template <class> class Trait> bool mightHaveTrait() { return !isRegistered() || hasTrait<Trait>(); }
  template <class Interface> bool hasTrait() { return Interface::classof(this); }
  template <class Interface> bool hasPromiseOrImplementsInterface() { return Interface::classof(this); }

  unsigned getNumOperands() const;
  Value getOperand(unsigned i) const;
  OperandRange getOperands() const;
  MutableArrayRef<OpOperand> getOpOperands() const;
  OpOperand &getOpOperand(unsigned i) const { return getOpOperands()[i]; }
  TypeRange getOperandTypes() const { return getOperands().getTypes(); }
  auto operand_begin() const { return getOperands().begin(); }
  auto operand_end() const { return getOperands().end(); }
  auto operand_type_begin() const { return getOperandTypes().begin(); }
  auto operand_type_end() const { return getOperandTypes().end(); }
  void splice_(unsigned from, unsigned count, ValueRange values, int group);
  void setOperand(unsigned i, Value value) { getOpOperand(i).set(value); }
  void setOperands(ValueRange values) { splice_(0, getNumOperands(), values, -1); }
  void setOperands(unsigned from, unsigned count, ValueRange values) { splice_(from, count, values, -1); }
  void insertOperands(unsigned at, ValueRange values) { splice_(at, 0, values, -1); }
  void eraseOperand(unsigned i) { splice_(i, 1, {}, -1); }
  void eraseOperands(unsigned from, unsigned count = 1) { splice_(from, count, {}, -1); }
  void eraseOperands(const BitVector &erased) { for (unsigned i : llvm::reverse(erased.set_bits())) eraseOperand(i); }
  void dropSuccessors_();
  void dropAllReferences() {
    for (OpOperand &use : getOpOperands()) use.drop();
    for (Region &region : getRegions()) region.dropAllReferences();
    dropSuccessors_();
  }
  void dropAllDefinedValueUses() {
    dropAllUses();
    for (Region &region : getRegions())
      for (Block &block : region) block.dropAllDefinedValueUses();
  }
  void replaceUsesOfWith(Value from, Value to) { for (OpOperand &use : getOpOperands()) if (use.get() == from) use.set(to); }
  // Where a declared group of operands, or of results, starts and ends.
  unsigned groupStart_(bool ofResults, unsigned group) const;
  unsigned groupSize_(bool ofResults, unsigned group) const;

  unsigned getNumResults() const;
  OpResult getResult(unsigned i) const;
  ResultRange getResults() const;
  OpResult getOpResult(unsigned i) const { return getResult(i); }
  ResultRange getOpResults() const { return getResults(); }
  TypeRange getResultTypes() const { return getResults().getTypes(); }
  auto result_begin() const { return getResults().begin(); }
  auto result_end() const { return getResults().end(); }
  auto result_type_begin() const { return getResultTypes().begin(); }
  auto result_type_end() const { return getResultTypes().end(); }
  // Only an op's own class has these in MLIR. A script has no class for an unregistered op.
  OpResult getResult() const { return llvm::getSingleElement(getResults()); }
  Type getType() const { return getResult().getType(); }
  void replaceAllUsesWith(ValueRange values) { getResults().replaceAllUsesWith(values); }
  void replaceAllUsesWith(Operation *other) { replaceAllUsesWith(other->getResults()); }

  Attribute getAttr(StringRef name) const;
  Attribute attrOrDefault_(StringRef name) const;
  ArrayRef<NamedAttribute> getAttrs() const;
  DictionaryAttr getDiscardableAttrDictionary() const;
  Attribute getPropertiesAsAttribute() const;
  void putAttr_(StringRef name, Attribute value);
  void setDiscardableAttrs(ArrayRef<NamedAttribute> entries);
  template <class T> T getAttrOfType(StringRef name) const { return llvm::dyn_cast_or_null<T>(getAttr(name)); }
  bool hasAttr(StringRef name) const { return !!getAttr(name); }
  template <class T> bool hasAttrOfType(StringRef name) const { return !!getAttrOfType<T>(name); }
  DictionaryAttr getAttrDictionary() const { return DictionaryAttr::get(getContext(), getAttrs()); }
  DictionaryAttr getRawDictionaryAttrs() const { return getDiscardableAttrDictionary(); }
  OpaqueProperties getPropertiesStorage() const { return pdl::as<OpaqueProperties>(getPropertiesAsAttribute()); }
  ArrayRef<NamedAttribute> getDiscardableAttrs() const { return getDiscardableAttrDictionary(); }
  Attribute getDiscardableAttr(StringRef name) const { return getDiscardableAttrDictionary().get(name); }
  auto getDialectAttrs() const { return llvm::filter_to_vector(getAttrs(), [](NamedAttribute each) { return each.getName().getValue().contains('.'); }); }
  void setAttr(StringRef name, Attribute value) { putAttr_(name, value); }
  void setDiscardableAttr(StringRef name, Attribute value) { putAttr_(name, value); }
  Attribute removeAttr(StringRef name) { Attribute old = getAttr(name); putAttr_(name, {}); return old; }
  Attribute removeDiscardableAttr(StringRef name) { return getDiscardableAttr(name) ? removeAttr(name) : Attribute(); }
  void setAttrs(ArrayRef<NamedAttribute> entries) { setDiscardableAttrs({}); for (NamedAttribute each : entries) putAttr_(each.getName(), each.getValue()); }
  template <class R> void setDialectAttrs(R &&entries) {
    for (NamedAttribute each : getDialectAttrs()) removeAttr(each.getName());
    for (NamedAttribute each : entries) putAttr_(each.getName(), each.getValue());
  }

  MutableArrayRef<Region> getRegions() const;
  auto children_() const { return getRegions(); }
  unsigned getNumRegions() const { return getRegions().size(); }
  Region &getRegion(unsigned i) const { return getRegions()[i]; }
  SuccessorRange getSuccessors() const;
  unsigned getNumSuccessors() const { return getSuccessors().size(); }
  bool hasSuccessors() const { return getNumSuccessors() > 0; }
  Block *getSuccessor(unsigned i) const { return getSuccessors()[i]; }

  Block *getBlock() const;
  Block *parent_() const { return getBlock(); }
  Operation *getParentOp() const;
  Region *getParentRegion() const { return getBlock() ? getBlock()->getParent() : nullptr; }
  Operation *getNextNode() const;
  Operation *getPrevNode() const;
  pdl::link<Operation, Block> getIterator() { return this; }
  template <class Op> Op getParentOfType() const {
    Operation *op = getParentOp();
    while (op && !llvm::isa<Op>(op)) op = op->getParentOp();
    return pdl::as<Op>(op);
  }
  template <template <class> class Trait> Operation *getParentWithTrait() const {
    Operation *op = getParentOp();
    while (op && !op->hasTrait<Trait>()) op = op->getParentOp();
    return op;
  }
  bool isProperAncestor(Operation *other) { return (other = other->getParentOp()) && isAncestor(other); }
  bool isAncestor(Operation *other) { return this == other || isProperAncestor(other); }
  bool isBeforeInBlock(Operation *other) const;
  void moveBefore(Operation *other) { pdl::rewriter().moveOpBefore(this, other); }
  void moveBefore(Block *block, pdl::link<Operation, Block> at) { pdl::rewriter().moveOpBefore(this, block, at); }
  void moveAfter(Operation *other) { pdl::rewriter().moveOpAfter(this, other); }
  void erase() { pdl::rewriter().eraseOp(this); }
  Operation *clone(IRMapping &mapping) { return OpBuilder(getContext()).clone(*this, mapping); }
  Operation *clone() { return OpBuilder(getContext()).clone(*this); }

  InFlightDiagnostic emitError(const Twine &message = {}) const { return InFlightDiagnostic::about_(this, false) << message; }
  InFlightDiagnostic emitOpError(const Twine &message = {}) const { return InFlightDiagnostic::about_(this, true) << message; }
  InFlightDiagnostic emitWarning(const Twine &message = {}) const { return mlir::emitWarning(getLoc(), message); }
  InFlightDiagnostic emitRemark(const Twine &message = {}) const { return mlir::emitRemark(getLoc(), message); }
  void print(raw_ostream &os, OpPrintingFlags = {}) { os << pdl::spelling(this); }
  void pdl_write(raw_ostream &os) { print(os); }
  void dump() { llvm::errs() << *this << "\n"; }
};

// What a block has of its ops, and a region of its blocks.
#define PDL_HOLDS(Self, Node)                                   \
  using iterator = pdl::link<Node, Self>;                       \
  static Self *make_();                                         \
  Self() : Self(*make_()) {}                                      \
  Node *first_() const;                                         \
  Node *last_() const;                                          \
  iterator begin() { return {this, first_()}; }                 \
  iterator end() { return {this, nullptr}; }                    \
  auto rbegin() { return std::rbegin(*this); }                  \
  auto rend() { return std::rend(*this); }                      \
  auto children_() { return llvm::make_range(begin(), end()); } \
  bool empty() const { return !first_(); }                      \
  size_t size() { return children_().size(); }                  \
  void dropAllReferences() { for (Node &each : *this) each.dropAllReferences(); } \
  Node &front() const { return *first_(); }                     \
  Node &back() const { return *last_(); }                       \
  PDL_WALKS(this)

class [[pdl::entity]] Block {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Block;
  PDL_HOLDS(Block, Operation)
  using BlockArgListType = MutableArrayRef<BlockArgument>;
  using OpListType = Block;
  Block &getOperations() { return *this; }
  template <class Op> auto getOps() { return llvm::map_to_vector(llvm::make_filter_range(llvm::make_pointer_range(*this), llvm::IsaPred<Op>), llvm::CastTo<Op>); }
  auto without_terminator() { return llvm::make_range(begin(), empty() ? end() : --end()); }
  bool mightHaveTerminator() const { return last_() && last_()->mightHaveTrait<OpTrait::IsTerminator>(); }
  Operation *getTerminator() const { if (!mightHaveTerminator()) pdl::fail("this block has no terminator"); return last_(); }
  void push_back(Operation *op) { OpBuilder::atBlockEnd(this).insert(op); }
  void push_front(Operation *op) { OpBuilder::atBlockBegin(this).insert(op); }
  Operation *findAncestorOpInBlock(Operation &op) const;
  BlockArgListType getArguments() const;
  unsigned getNumArguments() const;
  BlockArgument getArgument(unsigned i) const { return getArguments()[i]; }
  TypeRange getArgumentTypes() const { return TypeRange(getArguments()); }
  bool args_empty() const { return getArguments().empty(); }
  auto args_begin() const { return getArguments().begin(); }
  auto args_end() const { return getArguments().end(); }
  BlockArgument addArgument(Type type, Location loc) { return insertArgument(getNumArguments(), type, loc); }
  BlockArgListType addArguments(TypeRange types, ArrayRef<Location> locs) {
    for (auto [type, loc] : llvm::zip_equal(types, locs)) addArgument(type, loc);
    return getArguments().take_back(types.size());
  }
  BlockArgument insertArgument(unsigned at, Type type, Location loc);
  void eraseArguments(unsigned from, unsigned count);
  void eraseArgument(unsigned i) { eraseArguments(i, 1); }
  void eraseArguments(const BitVector &erased) { for (unsigned i : llvm::reverse(erased.set_bits())) eraseArgument(i); }
  void eraseArguments(function_ref<bool(BlockArgument)> erased) {
    for (BlockArgument each : llvm::filter_to_vector(getArguments(), erased)) eraseArgument(each.getArgNumber());
  }
  void dropAllDefinedValueUses() {
    for (BlockArgument each : getArguments()) each.dropAllUses();
    for (Operation &op : *this) op.dropAllDefinedValueUses();
  }
  void clear() { for (dropAllReferences(); !empty();) back().erase(); }
  Region *getParent() const;
  Region *parent_() const { return getParent(); }
  Operation *getParentOp() const { return getParent() ? getParent()->getParentOp() : nullptr; }
  Block *getNextNode() const;
  Block *getPrevNode() const;
  bool isEntryBlock() const { return getParent() && !getPrevNode(); }
  BlockRange getPredecessors() const;
  bool hasNoPredecessors() const { return getPredecessors().empty(); }
  Block *getSinglePredecessor() const { return getPredecessors().size() == 1 ? getPredecessors()[0] : nullptr; }
  SuccessorRange getSuccessors() const { return empty() ? SuccessorRange() : last_()->getSuccessors(); }
  unsigned getNumSuccessors() const { return getSuccessors().size(); }
  bool hasNoSuccessors() const { return getSuccessors().empty(); }
  Block *splitBlock(iterator before) { return pdl::rewriter().splitBlock(this, before); }
  void erase() { pdl::rewriter().eraseBlock(this); }
};

class [[pdl::entity]] Region {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Region;
  PDL_HOLDS(Region, Block)
  using BlockArgListType = Block::BlockArgListType;
  using BlockListType = Region;
  explicit Region(Operation *) : Region() {}
  Region &getBlocks() { return *this; }
  bool hasOneBlock() const { return first_() && first_() == last_(); }
  void push_back(Block *block);
  Block &emplaceBlock() { push_back(new Block()); return back(); }
  BlockArgListType getArguments() const { return empty() ? BlockArgListType() : front().getArguments(); }
  unsigned getNumArguments() const { return getArguments().size(); }
  BlockArgument getArgument(unsigned i) const { return getArguments()[i]; }
  TypeRange getArgumentTypes() const { return TypeRange(getArguments()); }
  BlockArgument addArgument(Type type, Location loc) { return front().addArgument(type, loc); }
  template <class Op> SmallVector<Op> getOps() { SmallVector<Op> all; for (Block &block : *this) all.append(block.getOps<Op>()); return all; }
  auto getOps() { return llvm::make_pointee_range(getOps<Operation *>()); }
  auto op_begin() { return getOps().begin(); }
  auto op_end() { return getOps().end(); }
  Operation *getParentOp() const;
  Region *getParentRegion() const { return getParentOp() ? getParentOp()->getParentRegion() : nullptr; }
  template <class Op> Op getParentOfType() const { return llvm::isa<Op>(getParentOp()) ? llvm::cast<Op>(getParentOp()) : getParentOp()->getParentOfType<Op>(); }
  unsigned getRegionNumber() { return llvm::find(RegionRange(getParentOp()->getRegions()), this) - RegionRange(getParentOp()->getRegions()).begin(); }
  Location getLoc() const { return getParentOp()->getLoc(); }
  MLIRContext *getContext() const { return pdl::context(); }
  bool isProperAncestor(Region *other) { return (other = other->getParentRegion()) && isAncestor(other); }
  bool isAncestor(Region *other) { return this == other || isProperAncestor(other); }
  void takeBody(Region &other);
  void cloneInto(Region *to, IRMapping &mapping) { cloneInto(to, to->end(), mapping); }
  void cloneInto(Region *to, iterator before, IRMapping &mapping) { OpBuilder(getContext()).cloneRegionBefore(*this, *to, before, mapping); }
};

class [[pdl::handle]] IRMapping {
  // What a T is mapped as.
  template <class T> using Kind_ = std::conditional_t<__is_convertible<T, Value>, Value, std::conditional_t<__is_convertible<T, Block *>, Block *, Operation *>>;
  template <class T> static pdl::opaque key_(T x) { return pdl::as<pdl::opaque>(Kind_<T>(x)); }
  static pdl::opaque make_();
  pdl::opaque copy_() const;
  void put_(pdl::opaque from, pdl::opaque to);
  pdl::opaque get_(pdl::opaque from) const;
  bool has_(pdl::opaque from) const;
  void erase_(pdl::opaque from);
  ArrayRef<Value> values_() const;
  ArrayRef<Block *> blocks_() const;
  ArrayRef<Operation *> ops_() const;
  template <class T> DenseMap<T, T> entries_(ArrayRef<T> keys) const {
    DenseMap<T, T> all;
    for (T key : keys) all[key] = lookupOrNull(key);
    return all;
  }

public:
  IRMapping() { pdl::alias<pdl::opaque>(*this) = make_(); }
  IRMapping(const IRMapping &other) { *this = other; }
  IRMapping(IRMapping &&other) { pdl::alias<pdl::opaque>(*this) = std::exchange(pdl::alias<pdl::opaque>(other), make_()); }
  IRMapping &operator=(const IRMapping &other) { pdl::alias<pdl::opaque>(*this) = other.copy_(); return *this; }
  void map(Value from, Value to) { put_(key_(from), key_(to)); }
  void map(Block *from, Block *to) { put_(key_(from), key_(to)); }
  template <class Op> void map(Op *from, Op *to) requires(__is_same<Op, Operation>) { put_(key_(from), key_(to)); }
  void map(ValueRange from, ValueRange to) { for (auto [a, b] : llvm::zip(from, to)) map(a, b); }
  template <class T> bool contains(T from) const { return has_(key_(from)); }
  template <class T> Kind_<T> lookupOrNull(T from) const { return pdl::as<Kind_<T>>(get_(key_(from))); }
  template <class T> Kind_<T> lookupOrDefault(T from) const { return contains(from) ? lookupOrNull(from) : Kind_<T>(from); }
  template <class T> Kind_<T> lookup(T from) const { if (!lookupOrNull(from)) pdl::fail("what is looked up is not mapped"); return lookupOrNull(from); }
  template <class T> void erase(T from) { erase_(key_(from)); }
  void clear();
  DenseMap<Value, Value> getValueMap() const { return entries_(values_()); }
  DenseMap<Block *, Block *> getBlockMap() const { return entries_(blocks_()); }
  DenseMap<Operation *, Operation *> getOperationMap() const { return entries_(ops_()); }
};

// What every class of an op has.
class [[pdl::handle]] OpState {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Operation;
  OpState() = default;
  OpState(std::nullptr_t) {}
  explicit OpState(Operation *op) { pdl::alias<Operation *>(*this) = op; }
  Operation *getOperation() const { return pdl::as<Operation *>(*this); }
  operator Operation *() const { return getOperation(); }
  Operation *operator->() const { return getOperation(); }
  explicit operator bool() const { return getOperation(); }
  MLIRContext *getContext() const { return pdl::context(); }
  Location getLoc() const { return getOperation()->getLoc(); }
  bool use_empty() const { return getOperation()->use_empty(); }
  void erase() const { getOperation()->erase(); }
  template <class With> void replaceAllUsesWith(With &&with) const { getOperation()->replaceAllUsesWith(with); }
  const void *getAsOpaquePointer() const { return pdl::as<const void *>(*this); }
  static void getCanonicalizationPatterns(RewritePatternSet &, MLIRContext *) {}
  InFlightDiagnostic emitError(const Twine &message = {}) const { return getOperation()->emitError(message); }
  InFlightDiagnostic emitOpError(const Twine &message = {}) const { return getOperation()->emitOpError(message); }
  InFlightDiagnostic emitWarning(const Twine &message = {}) const { return getOperation()->emitWarning(message); }
  InFlightDiagnostic emitRemark(const Twine &message = {}) const { return getOperation()->emitRemark(message); }
  PDL_WALKS(getOperation())
  void pdl_write(raw_ostream &os) const { os << *getOperation(); }
  void dump() const { getOperation()->dump(); }
  OperandRange getODSOperands(unsigned i) const { return getOperation()->getOperands().slice(getOperation()->groupStart_(false, i), getOperation()->groupSize_(false, i)); }
  ResultRange getODSResults(unsigned i) const { return getOperation()->getResults().slice(getOperation()->groupStart_(true, i), getOperation()->groupSize_(true, i)); }
  std::pair<unsigned, unsigned> getODSOperandIndexAndLength(unsigned i) const { return {getOperation()->groupStart_(false, i), getOperation()->groupSize_(false, i)}; }
};

bool isPure(Operation *op);
bool isMemoryEffectFree(Operation *op);
bool isOpTriviallyDead(Operation *op);
bool wouldOpBeTriviallyDead(Operation *op);

namespace OpTrait {
template <class ConcreteOp, template <class> class Trait> struct TraitBase {
  Operation *getOperation() const { return pdl::as<Operation *>(pdl::alias<OpState>(*this)); }
};
#define PDL_TRAIT(Name) template <class ConcreteOp> struct Name : TraitBase<ConcreteOp, Name> {};
PDL_TRAIT(ConstantLike) PDL_TRAIT(IsCommutative) PDL_TRAIT(IsIdempotent) PDL_TRAIT(IsInvolution) PDL_TRAIT(IsTerminator) PDL_TRAIT(ReturnLike)
PDL_TRAIT(IsIsolatedFromAbove) PDL_TRAIT(Elementwise) PDL_TRAIT(SymbolTable) PDL_TRAIT(SameTypeOperands) PDL_TRAIT(SameOperandsAndResultType)
PDL_TRAIT(SameOperandsAndResultShape) PDL_TRAIT(SameOperandsAndResultElementType) PDL_TRAIT(SameOperandsShape) PDL_TRAIT(SameOperandsElementType)
PDL_TRAIT(SameOperandsAndResultRank) PDL_TRAIT(NoTerminator) PDL_TRAIT(SingleBlock) PDL_TRAIT(HasRecursiveMemoryEffects) PDL_TRAIT(AffineScope)
PDL_TRAIT(AutomaticAllocationScope) PDL_TRAIT(AttrSizedOperandSegments) PDL_TRAIT(AttrSizedResultSegments)
} // namespace OpTrait

#define PDL_OP_INTERFACE(Name) \
  PDL_DERIVED(Name)            \
  static bool classof(Operation *op) { return pdl::implements(op, __describe<Name>); }
#define PDL_ON_OWN_CLASS(Result, ...) pdl::withOwnType<Result>(pdl::as<pdl::dynamic>(*this), [&](auto op) -> Result { __VA_ARGS__; })
// A method of an interface whose class is a base of the op's. If the op has one of this name, which hides both of these, that runs.
#define PDL_OVERRIDABLE(Result, name, params, args, ...)                                                                            \
  void name(pdl::Inherited) const;                                                                                                  \
  Result name params const {                                                                                                        \
    if (pdl::isLoaded(getOperation()) && PDL_ON_OWN_CLASS(bool, return !requires { op.name(pdl::Inherited()); })) return PDL_ON_OWN_CLASS(Result, return op.name args); \
    __VA_ARGS__;                                                                                                                    \
  }
class CastOpInterface : public OpState, public pdl::Interface { PDL_OP_INTERFACE(CastOpInterface) };
class SymbolOpInterface : public OpState, public pdl::Interface {
  PDL_OP_INTERFACE(SymbolOpInterface)
  StringAttr getNameAttr() const { return getOperation()->getAttrOfType<StringAttr>("sym_name"); }
  StringRef getName() const { return getNameAttr(); }
  void setName(StringRef name) { getOperation()->setAttr("sym_name", StringAttr::get(getContext(), name)); }
  StringRef visibility_() const { auto given = getOperation()->getAttrOfType<StringAttr>("sym_visibility"); return given ? given.getValue() : "public"; }
  bool isPublic() const { return visibility_() == "public"; }
  bool isPrivate() const { return visibility_() == "private"; }
  bool isNested() const { return visibility_() == "nested"; }
  PDL_OVERRIDABLE(bool, isDeclaration, (), (), return getOperation()->is_("func.func") && getOperation()->getRegion(0).empty())
  void setPublic() { getOperation()->removeAttr("sym_visibility"); }
  void setPrivate() { getOperation()->setAttr("sym_visibility", StringAttr::get(getContext(), "private")); }
};
} // namespace mlir

namespace pdl {
mlir::TypeRange typesOf(mlir::ValueRange values);
struct Inherited {};
// Whether an op is defined by a record, rather than built in.
bool isLoaded(mlir::Operation *op);
} // namespace pdl
