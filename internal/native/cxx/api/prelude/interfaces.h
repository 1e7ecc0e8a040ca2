// Traits, interfaces and adaptors.

namespace pdl {
// The model that C++ has attached to the class of an op, a type or an attribute, or null.
template <class T> void *attached(T subject, type_info interface);
void attach_(type_info subject, type_info interface, void *model);
template <class Subject, class Model> void attach() {
  using Interface = typename Model::Interface_;
  attach_(__describe<Subject>, __describe<Interface>, static_cast<typename Interface::Concept *>(new typename Interface::template Attached_<Model>()));
}

// An attribute of an op that may not exist yet, and where a group of its operands starts or ends.
mlir::Attribute inherentAttr(llvm::StringRef op, mlir::DictionaryAttr attributes, mlir::DictionaryAttr properties, llvm::StringRef name);
unsigned groupBound(llvm::StringRef op, mlir::DictionaryAttr attributes, mlir::DictionaryAttr properties, unsigned operands, unsigned group, bool isEnd);

// The properties of an op, of one that is being built, or else of neither, which cannot be set.
struct Properties {
  mlir::DictionaryAttr entries_;
  mlir::Operation *op_ = nullptr;
  mlir::OperationState *state_ = nullptr;
  Properties(mlir::OpaqueProperties from = nullptr) : entries_(from ? from.attributes_() : mlir::DictionaryAttr::get(context())) {}
  explicit Properties(mlir::Operation *op) : Properties(op->getPropertiesStorage()) { op_ = op; }
  explicit Properties(mlir::OperationState *state) : entries_(state->attributes.getDictionary(context())), state_(state) {}
};
template <class Attr> struct Property : Attr {
  mlir::Operation *op_;
  mlir::OperationState *state_;
  llvm::StringRef name_;
  Property(const Properties &of, llvm::StringRef name) : Attr(as<Attr>(of.entries_.get(name))), op_(of.op_), state_(of.state_), name_(name) {}
  Property &operator=(const Property &other) { return *this = static_cast<const Attr &>(other); }
  Property &operator=(const Attr &value) {
    if (op_) op_->putAttr_(name_, value);
    else if (!state_) fail("properties that are not those of an op or of an OperationState cannot be set");
    else if (value) state_->attributes.set(name_, value);
    else state_->attributes.erase(name_);
    static_cast<Attr &>(*this) = value;
    return *this;
  }
};

// What all adaptors have.
template <class Op, class RangeT> class Adaptor {
  RangeT operands_;
  mlir::DictionaryAttr attributes_, properties_;
  mlir::RegionRange regions_;

public:
  using Properties = typename Op::Properties;
  Adaptor(RangeT operands, mlir::DictionaryAttr attributes = {}, mlir::OpaqueProperties properties = nullptr, mlir::RegionRange regions = {})
      : operands_(operands), attributes_(attributes), properties_(properties.attributes_()), regions_(regions) {}
  Adaptor(RangeT operands, mlir::DictionaryAttr attributes, const pdl::Properties &properties, mlir::RegionRange regions = {})
      : operands_(operands), attributes_(attributes), properties_(properties.entries_), regions_(regions) {}
  template <class T> Adaptor(RangeT operands, T op) requires(__is_same<T, Op>) : Adaptor(operands, op->getRawDictionaryAttrs(), op->getPropertiesStorage(), op->getRegions()) {}
  template <class T, class R> Adaptor(RangeT operands, const Adaptor<T, R> &other)
      : operands_(operands), attributes_(other.attributes_), properties_(other.properties_), regions_(other.regions_) {}
  template <class T> Adaptor(T op) requires(__is_same<T, Op>) : Adaptor(op->getOperands(), op) {}

  RangeT getOperands() const { return operands_; }
  mlir::DictionaryAttr getAttributes() const { return attributes_; }
  Properties getProperties() const { return Properties(as<mlir::OpaqueProperties>(properties_)); }
  mlir::RegionRange getRegions() const { return regions_; }
  mlir::Attribute attr_(llvm::StringRef name) const { return inherentAttr(Op::getOperationName(), attributes_, properties_, name); }
  unsigned bound_(unsigned group, bool isEnd) const { return groupBound(Op::getOperationName(), attributes_, properties_, operands_.size(), group, isEnd); }
  std::pair<unsigned, unsigned> getODSOperandIndexAndLength(unsigned i) const { return {bound_(i, false), bound_(i, true) - bound_(i, false)}; }
  RangeT getODSOperands(unsigned i) const { unsigned from = bound_(i, false); return operands_.slice(from, bound_(i, true) - from); }
  auto single_(unsigned i) const {
    RangeT group = getODSOperands(i);
    using Element = bare<decltype(group[0])>;
    return group.empty() ? Element() : Element(group[0]);
  }
  llvm::SmallVector<RangeT> groups_(unsigned i, llvm::StringRef sizes) const {
    llvm::SmallVector<RangeT> groups;
    RangeT rest = getODSOperands(i);
    for (int size : llvm::cast<mlir::DenseI32ArrayAttr>(attr_(sizes)).asArrayRef()) groups.push_back(rest.take_front(size)), rest = rest.drop_front(size);
    return groups;
  }
  // Checks the attributes, which need not be those of an op yet.
  llvm::LogicalResult verify(mlir::Location loc) const { return verifyAttributes(Op::getOperationName(), loc, attributes_, properties_); }
};
llvm::LogicalResult verifyAttributes(llvm::StringRef op, mlir::Location loc, mlir::DictionaryAttr attributes, mlir::DictionaryAttr properties);

struct OpTraitBase {
  mlir::Operation *getOperation() const { return as<mlir::Operation *>(alias<mlir::OpState>(*this)); }
};

// What SingleBlock and SingleBlockImplicitTerminator give an op.
template <class Op> struct SingleBlock : OpTraitBase {
  mlir::Region &getBodyRegion(unsigned i = 0) { return getOperation()->getRegion(i); }
  mlir::Block *getBody(unsigned i = 0) { return &getBodyRegion(i).front(); }
  auto begin() { return getBody()->begin(); }
  auto end() { return getBody()->end(); }
  mlir::Operation &front() { return getBody()->front(); }
  auto getOps() { return getBodyRegion().getOps(); }
  template <class Inner> auto getOps() { return getBodyRegion().template getOps<Inner>(); }
  void insert(mlir::Block::iterator at, mlir::Operation *op) {
    if constexpr (requires { std::declval<typename Op::ImplicitTerminatorOpT>(); })
      if (at == end()) at = mlir::Block::iterator(getBody()->getTerminator());
    mlir::OpBuilder(getBody(), at).insert(op);
  }
  void push_back(mlir::Operation *op) { insert(end(), op); }
  static void ensureTerminator(mlir::Region &region, mlir::Builder &, mlir::Location loc) {
    if (region.empty()) region.emplaceBlock();
    if (!region.back().empty() && region.back().back().hasTrait<mlir::OpTrait::IsTerminator>()) return;
    mlir::OpBuilder builder = mlir::OpBuilder::atBlockEnd(&region.back());
    Op::ImplicitTerminatorOpT::create(builder, loc);
  }
};

#define PDL_INFERENCE(Operands, Result)                                                                                  \
  mlir::MLIRContext *context, std::optional<mlir::Location> loc, mlir::Operands operands, mlir::DictionaryAttr attributes, \
      mlir::OpaqueProperties properties, mlir::RegionRange regions, llvm::SmallVectorImpl<mlir::Result> &results
#define PDL_INFERRING context, loc, operands, attributes, properties, regions, results

// The inferReturnTypes of an op whose definition has no C++ for it.
bool inferByRules(llvm::StringRef op, mlir::Location loc, bool reports, mlir::ValueRange operands, mlir::DictionaryAttr attributes,
                  mlir::DictionaryAttr properties, mlir::RegionRange regions, mlir::TypeRange &types);
template <class Op> struct InfersByRules {
  static llvm::LogicalResult inferReturnTypes(PDL_INFERENCE(ValueRange, Type)) {
    mlir::TypeRange types;
    mlir::Location at = loc ? *loc : mlir::Location(mlir::UnknownLoc::get(context));
    if (!inferByRules(Op::getOperationName(), at, loc.has_value(), operands, attributes, properties.attributes_(), regions, types)) return llvm::failure();
    results.assign(types.begin(), types.end());
    return llvm::success();
  }
};

template <class Op> llvm::LogicalResult inferTensors(PDL_INFERENCE(ValueRange, Type)) {
  llvm::SmallVector<mlir::ShapedTypeComponents> components;
  if (failed(Op::inferReturnTypeComponents(context, loc, operands, attributes, properties, regions, components))) return llvm::failure();
  return mlir::detail::inferReturnTensorTypes(components, results);
}

template <class Trait> bool foldTrait(mlir::Operation *op, llvm::ArrayRef<mlir::Attribute> constants, llvm::SmallVectorImpl<mlir::OpFoldResult> &results) {
  if constexpr (requires { Trait::foldTrait(op, constants); }) {
    mlir::OpFoldResult result = Trait::foldTrait(op, constants);
    if (result) results.push_back(result);
    return bool(result);
  } else if constexpr (requires { Trait::foldTrait(op, constants, results); }) return llvm::succeeded(Trait::foldTrait(op, constants, results));
  else return false;
}
template <class Op> struct CastTrait {
  static llvm::LogicalResult verifyTrait(mlir::Operation *op) {
    mlir::TypeRange from = op->getOperandTypes(), to = op->getResultTypes();
    if (to.empty()) return op->emitOpError("expected at least one result for cast operation");
    if (Op::areCastCompatible(from, to)) return llvm::success();
    return op->emitOpError("operand type") << (from.empty() ? "s []" : from.size() == 1 ? " " : "s ") << from << " and result type" << (to.size() == 1 ? " " : "s ") << to << " are cast incompatible";
  }
};
template <class Op> llvm::LogicalResult verifyRefinement(Op op) {
  llvm::SmallVector<mlir::Type> types = llvm::to_vector(op->getResultTypes());
  if (succeeded(Op::refineReturnTypes(context(), op->getLoc(), op->getOperands(), op->getAttrDictionary(), op->getPropertiesStorage(), op->getRegions(), types))) return llvm::success();
  return op->emitOpError("failed to infer returned types");
}
template <class Op> llvm::SmallVector<llvm::StringRef> effectNames(Op op) {
  llvm::SmallVector<mlir::MemoryEffects::EffectInstance> effects;
  op.getEffects(effects);
  return llvm::map_to_vector(effects, [&](auto &each) -> llvm::StringRef {
    int bit = each.getEffect()->bit_;
    if (bit == 4 && each.getValue() && each.getValue().getDefiningOp() == op.getOperation()) return "AllocateResults";
    return bit == 1 ? llvm::StringRef("Read") : bit == 2 ? llvm::StringRef("Write") : bit == 4 ? llvm::StringRef("Allocate") : llvm::StringRef("Free");
  });
}
// Checks one of the traits that the verifier knows, by its class.
llvm::LogicalResult verifyKnownTrait(mlir::Operation *op, llvm::StringRef trait);
bool canInferTypes(mlir::Operation *op);
// The bits of Read, Write, Allocate and Free that the definition of an op has on a value, or with null on none. It is -1 if they are unknown.
int effectsOn(mlir::Operation *op, int operand, int result);
} // namespace pdl

// Starts one of MLIR's interfaces, which the ops of a project have through its Trait.
#define PDL_DISPATCHES(Name)                                                                                   \
  PDL_DERIVED(Name)                                                                                            \
  explicit Name(Operation *op) : OpState(op) {}                                                                \
  template <class Op> Name(Op op) requires(__is_base_of<Trait<Op>, Op>) : OpState(op.getOperation()) {}

namespace mlir {
class ShapedTypeComponents {
  SmallVector<int64_t> dims_;
  Type element_;
  Attribute attribute_;
  bool hasRank_ = false;

public:
  ShapedTypeComponents() {}
  ShapedTypeComponents(Type element) : element_(element) {}
  ShapedTypeComponents(ShapedType type) : element_(type.getElementType()), hasRank_(type.hasRank()) { if (hasRank_) dims_.append(type.getShape()); }
  ShapedTypeComponents(ShapeAdaptor shape) : element_(shape.getElementType()), hasRank_(shape.hasRank()) { if (hasRank_) shape.getDims(dims_); }
  ShapedTypeComponents(ArrayRef<int64_t> dims, Type element = nullptr, Attribute attribute = nullptr) : dims_(dims.begin(), dims.end()), element_(element), attribute_(attribute), hasRank_(true) {}
  ArrayRef<int64_t> getDims() const { if (!hasRank_) pdl::fail("these components have no rank"); return dims_; }
  bool hasRank() const { return hasRank_; }
  Type getElementType() const { return element_; }
  Attribute getAttribute() const { return attribute_; }
};

// The shape of a type, of components, or that which an attribute lists.
class ShapeAdaptor {
  ShapedType type_;
  DenseIntElementsAttr sizes_;
  ShapedTypeComponents *components_ = nullptr;

public:
  ShapeAdaptor(std::nullptr_t) {}
  ShapeAdaptor(Type type) : type_(dyn_cast_or_null<ShapedType>(type)) {}
  ShapeAdaptor(Attribute sizes) : sizes_(dyn_cast_or_null<DenseIntElementsAttr>(sizes)) {}
  ShapeAdaptor(ShapedTypeComponents *components) : components_(components) {}
  ShapeAdaptor(ShapedTypeComponents &components) : components_(&components) {}
  explicit operator bool() const { return type_ || sizes_ || components_; }
  bool hasRank() const { return type_ ? type_.hasRank() : components_ ? components_->hasRank() : bool(sizes_); }
  Type getElementType() const { return type_ ? type_.getElementType() : components_ ? components_->getElementType() : Type(); }
  SmallVector<int64_t> dims_() const {
    if (sizes_) return llvm::map_to_vector(sizes_.getValues<APInt>(), [](const APInt &size) { return size.getSExtValue(); });
    return llvm::to_vector(type_ ? type_.getShape() : components_->getDims());
  }
  void getDims(SmallVectorImpl<int64_t> &dims) const { dims = dims_(); }
  void getDims(ShapedTypeComponents &components) const { components.dims_ = dims_(), components.hasRank_ = true; }
  int64_t getDimSize(int i) const { return dims_()[i]; }
  bool isDynamicDim(int i) const { return ShapedType::isDynamic(getDimSize(i)); }
  bool hasStaticShape() const { return hasRank() && ShapedType::isStaticShape(dims_()); }
  int64_t getRank() const { return dims_().size(); }
  int64_t getNumElements() const { return ShapedType::getNumElements(dims_()); }
};

class ValueShapeRange : public ValueRange {
public:
  using ValueShapeMapFn = function_ref<ShapeAdaptor(Value)>;
  ValueShapeMapFn shapeOf_, asShape_;
  template <class R> ValueShapeRange(const R &values) requires(!__is_same<R, ValueShapeRange> && __is_convertible<const R &, ValueRange>) : ValueRange(values) {}
  ValueShapeRange(std::initializer_list<Value> values) : ValueRange(values) {}
  ValueShapeRange(ValueRange values, ValueShapeMapFn shapeOf, ValueShapeMapFn asShape = nullptr) : ValueRange(values), shapeOf_(shapeOf), asShape_(asShape) {}
  ValueShapeRange &setValueToShapeMapping(ValueShapeMapFn f) { asShape_ = f; return *this; }
  ValueShapeRange &setOperandShapeMapping(ValueShapeMapFn f) { shapeOf_ = f; return *this; }
  ValueShapeMapFn getValueToShapeMapping() const { return asShape_; }
  ValueShapeMapFn getOperandShapeMapping() const { return shapeOf_; }
  ValueRange getValues() const { return static_cast<const ValueRange &>(*this); }
  ShapeAdaptor getShape(Value value) const {
    if (shapeOf_) if (ShapeAdaptor given = shapeOf_(value)) return given;
    return value.getType();
  }
  ShapeAdaptor getShape(int i) const { return i < 0 || size_t(i) >= size() ? ShapeAdaptor(nullptr) : getShape((*this)[i]); }
  ShapeAdaptor getValueAsShape(int i) const {
    if (asShape_) if (ShapeAdaptor given = asShape_((*this)[i])) return given;
    DenseIntElementsAttr sizes;
    return matchPattern((*this)[i], m_Constant(&sizes)) && sizes.getType().getRank() == 1 ? ShapeAdaptor(Attribute(sizes)) : ShapeAdaptor(nullptr);
  }
};

using ReifiedRankedShapedTypeDims = SmallVector<SmallVector<OpFoldResult>>;

namespace detail {
inline LogicalResult inferReturnTensorTypes(ArrayRef<ShapedTypeComponents> components, SmallVectorImpl<Type> &types) {
  for (const ShapedTypeComponents &each : components) {
    if (each.hasRank()) types.push_back(RankedTensorType::get(each.getDims(), each.getElementType(), each.getAttribute()));
    else types.push_back(UnrankedTensorType::get(each.getElementType()));
  }
  return success();
}
inline void reportFatalInferReturnTypesError(OperationState &state) { pdl::fail("the result types of '" + state.name.getStringRef() + "' cannot be inferred"); }
} // namespace detail

class InferTypeOpInterface : public OpState, public pdl::Interface {
  PDL_DISPATCHES(InferTypeOpInterface)
  static bool classof(Operation *op) { return pdl::canInferTypes(op); }
  template <class Op> struct Trait {
    static bool isCompatibleReturnTypes(TypeRange a, TypeRange b) { return a == b; }
    static LogicalResult refineReturnTypes(PDL_INFERENCE(ValueRange, Type)) {
      SmallVector<Type> inferred;
      if (failed(Op::inferReturnTypes(context, loc, operands, attributes, properties, regions, inferred))) return failure();
      if (Op::isCompatibleReturnTypes(inferred, results)) return success();
      return emitOptionalError(loc, "'", Op::getOperationName(), "' op inferred type(s) ", inferred, " are incompatible with return type(s) of operation ", results);
    }
  };
  LogicalResult inferReturnTypes(PDL_INFERENCE(ValueRange, Type)) const {
    return PDL_ON_OWN_CLASS(LogicalResult, using Op = decltype(op);
      if constexpr (requires { Op::inferReturnTypes(PDL_INFERRING); }) return Op::inferReturnTypes(PDL_INFERRING);
      else return pdl::InfersByRules<Op>::inferReturnTypes(PDL_INFERRING));
  }
  LogicalResult refineReturnTypes(PDL_INFERENCE(ValueRange, Type)) const { return PDL_ON_OWN_CLASS(LogicalResult, return op.refineReturnTypes(PDL_INFERRING)); }
  bool isCompatibleReturnTypes(TypeRange a, TypeRange b) const {
    return PDL_ON_OWN_CLASS(bool, if constexpr (requires { op.isCompatibleReturnTypes(a, b); }) return op.isCompatibleReturnTypes(a, b); else return a == b);
  }
};

class InferShapedTypeOpInterface : public OpState, public pdl::Interface {
  PDL_DISPATCHES(InferShapedTypeOpInterface)
  static bool classof(Operation *op) { return pdl::implements(op, __describe<InferShapedTypeOpInterface>); }
  template <class Op> struct Trait {
    static LogicalResult inferReturnTypeComponents(PDL_INFERENCE(ValueShapeRange, ShapedTypeComponents)) { return failure(); }
    LogicalResult reifyReturnTypeShapes(OpBuilder &, ValueRange, SmallVectorImpl<Value> &) { return failure(); }
  };
  LogicalResult inferReturnTypeComponents(PDL_INFERENCE(ValueShapeRange, ShapedTypeComponents)) const {
    return PDL_ON_OWN_CLASS(LogicalResult, return op.inferReturnTypeComponents(PDL_INFERRING));
  }
  LogicalResult reifyReturnTypeShapes(OpBuilder &builder, ValueRange operands, SmallVectorImpl<Value> &shapes) const {
    return PDL_ON_OWN_CLASS(LogicalResult, return op.reifyReturnTypeShapes(builder, operands, shapes));
  }
};

namespace SideEffects {
struct Resource {
  StringRef name_;
  StringRef getName() const { return name_; }
  template <class Derived> struct Base : Resource { static Derived *get() { static Derived only; return &only; } };
};
struct DefaultResource : Resource::Base<DefaultResource> {};
struct AutomaticAllocationScopeResource : Resource::Base<AutomaticAllocationScopeResource> {};

template <class Effect> class EffectInstance {
  Effect *effect_;
  Resource *resource_ = DefaultResource::get();
  Value value_;
  SymbolRefAttr symbol_;
  int stage_ = 0;
  bool isOnFullRegion_ = false;
  void take_(Resource *resource) { resource_ = resource; }
  void take_(OpOperand *use) { value_ = use->get(); }
  void take_(Value value) { value_ = value; }
  void take_(Attribute attr) { symbol_ = dyn_cast_or_null<SymbolRefAttr>(attr); }
  void take_(int stage) { stage_ = stage; }
  void take_(bool isOnFullRegion) { isOnFullRegion_ = isOnFullRegion; }

public:
  template <class... Parts> EffectInstance(Effect *effect, Parts... parts) : effect_(effect) { (take_(parts), ...); }
  Effect *getEffect() const { return effect_; }
  Resource *getResource() const { return resource_; }
  Value getValue() const { return value_; }
  SymbolRefAttr getSymbolRef() const { return symbol_; }
  int getStage() const { return stage_; }
  bool getEffectOnFullRegion() const { return isOnFullRegion_; }
};
} // namespace SideEffects

namespace MemoryEffects {
struct Effect { int bit_; };
template <class Derived, int bit> struct Effect_ : Effect {
  Effect_() { bit_ = bit; }
  static Derived *get() { static Derived only; return &only; }
  static bool classof(const Effect *effect) { return effect->bit_ == bit; }
};
struct Read : Effect_<Read, 1> {};
struct Write : Effect_<Write, 2> {};
struct Allocate : Effect_<Allocate, 4> {};
struct Free : Effect_<Free, 8> {};
using EffectInstance = SideEffects::EffectInstance<Effect>;
} // namespace MemoryEffects

class MemoryEffectOpInterface : public OpState, public pdl::Interface {
  using Effects_ = SmallVectorImpl<MemoryEffects::EffectInstance>;
  static void add_(Effects_ &effects, int bits, Value value) {
    using namespace MemoryEffects;
    if (!bits) return;
    Effect *all[] = {Read::get(), Write::get(), Allocate::get(), Free::get()};
    for (Effect *each : all) if (bits & each->bit_) effects.emplace_back(each, value);
  }
  void declared_(Effects_ &effects) const {
    Operation *op = getOperation();
    add_(effects, pdl::effectsOn(op, -1, -1), Value());
    for (int i = 0; i < int(op->getNumOperands()); ++i) add_(effects, pdl::effectsOn(op, i, -1), op->getOperand(i));
    for (int i = 0; i < int(op->getNumResults()); ++i) add_(effects, pdl::effectsOn(op, -1, i), op->getResult(i));
  }
  SmallVector<MemoryEffects::EffectInstance> all_() const { SmallVector<MemoryEffects::EffectInstance> effects; getEffects(effects); return effects; }
  PDL_DISPATCHES(MemoryEffectOpInterface)
  static bool classof(Operation *op) { return pdl::effectsOn(op, -1, -1) >= 0; }
  template <class Op> struct Trait {};
  void getEffects(Effects_ &effects) const { PDL_ON_OWN_CLASS(void, if constexpr (requires { op.getEffects(effects); }) op.getEffects(effects); else declared_(effects)); }
  void getEffectsOnValue(Value value, Effects_ &effects) const { for (auto &each : all_()) if (each.getValue() == value) effects.push_back(each); }
  bool hasNoEffect() const { return all_().empty(); }
  template <class E> bool hasEffect() const { return llvm::any_of(all_(), [](auto &each) { return llvm::isa<E>(each.getEffect()); }); }
  template <class E> bool onlyHasEffect() const { return !hasNoEffect() && llvm::all_of(all_(), [](auto &each) { return llvm::isa<E>(each.getEffect()); }); }
};
template <class... Es> bool hasEffect(Operation *op, Value value = {}) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  return effects && llvm::any_of(effects.all_(), [&](auto &each) { return (!value || each.getValue() == value) && llvm::isa<Es...>(each.getEffect()); });
}
template <class E> bool hasSingleEffect(Operation *op) { auto effects = dyn_cast<MemoryEffectOpInterface>(op); return effects && effects.onlyHasEffect<E>(); }

namespace Speculation {
enum class Speculatability { NotSpeculatable, Speculatable, RecursivelySpeculatable };
constexpr Speculatability NotSpeculatable = Speculatability::NotSpeculatable, Speculatable = Speculatability::Speculatable,
                          RecursivelySpeculatable = Speculatability::RecursivelySpeculatable;
} // namespace Speculation
bool isSpeculatable(Operation *op);

namespace OpTrait {
PDL_TRAIT(AlwaysSpeculatableImplTrait) PDL_TRAIT(RecursivelySpeculatableImplTrait) PDL_TRAIT(HasOnlyGraphRegion) PDL_TRAIT(NoRegionArguments)
} // namespace OpTrait

class ConditionallySpeculatable : public OpState, public pdl::Interface {
  PDL_DISPATCHES(ConditionallySpeculatable)
  static bool classof(Operation *op) {
    return pdl::implements(op, __describe<ConditionallySpeculatable>) || op->hasTrait<OpTrait::AlwaysSpeculatableImplTrait>() || op->hasTrait<OpTrait::RecursivelySpeculatableImplTrait>();
  }
  template <class Op> struct Trait {};
  Speculation::Speculatability getSpeculatability() const {
    using Speculation::Speculatability;
    return PDL_ON_OWN_CLASS(Speculatability,
      if constexpr (requires { op.getSpeculatability(); }) return op.getSpeculatability();
      else if (getOperation()->hasTrait<OpTrait::RecursivelySpeculatableImplTrait>()) return Speculatability::RecursivelySpeculatable;
      else return isSpeculatable(getOperation()) ? Speculatability::Speculatable : Speculatability::NotSpeculatable);
  }
};

// Dialects load when they are named, so an extension applies at once.
class DialectRegistry {
public:
  template <class... Dialects> void insert() {}
  template <class... Dialects> bool addExtension(void (*extend)(MLIRContext *, Dialects *...)) { extend(pdl::context(), pdl::context()->getLoadedDialect<Dialects>()...); return true; }
};

enum class RegionKind { SSACFG, Graph };

namespace OpTrait {
namespace impl {
#define PDL_VERIFIES(Trait) inline LogicalResult verify##Trait(Operation *op) { return pdl::verifyKnownTrait(op, #Trait); }
PDL_VERIFIES(SameTypeOperands) PDL_VERIFIES(SameOperandsAndResultType) PDL_VERIFIES(SameOperandsShape) PDL_VERIFIES(SameOperandsAndResultShape)
PDL_VERIFIES(SameOperandsElementType) PDL_VERIFIES(SameOperandsAndResultElementType) PDL_VERIFIES(SameOperandsAndResultRank)
PDL_VERIFIES(Elementwise) PDL_VERIFIES(IsTerminator) PDL_VERIFIES(NoRegionArguments)
#define PDL_COUNTS(Parts, part, one)                                                                                                                   \
  inline LogicalResult verifyZero##Parts##s(Operation *op) { if (op->getNum##Parts##s() != 0) return op->emitOpError("requires zero " #part "s"); return success(); } \
  inline LogicalResult verifyOne##Parts(Operation *op) { if (op->getNum##Parts##s() != 1) return op->emitOpError("requires " one " " #part); return success(); }
PDL_COUNTS(Operand, operand, "a single") PDL_COUNTS(Result, result, "one") PDL_COUNTS(Region, region, "one")
inline LogicalResult verifyNOperands(Operation *op, unsigned n) {
  if (op->getNumOperands() != n) return op->emitOpError() << "expected " << n << " operands, but found " << op->getNumOperands();
  return success();
}
inline LogicalResult verifyAtLeastNOperands(Operation *op, unsigned n) {
  if (op->getNumOperands() < n) return op->emitOpError() << "expected " << n << " or more operands, but found " << op->getNumOperands();
  return success();
}
#define PDL_COUNTS_N(Parts, parts)                                                                                                                                       \
  inline LogicalResult verifyN##Parts(Operation *op, unsigned n) { if (op->getNum##Parts() != n) return op->emitOpError() << "expected " << n << " " #parts; return success(); } \
  inline LogicalResult verifyAtLeastN##Parts(Operation *op, unsigned n) { if (op->getNum##Parts() < n) return op->emitOpError() << "expected " << n << " or more " #parts; return success(); }
PDL_COUNTS_N(Results, results) PDL_COUNTS_N(Regions, regions)

inline Type scalarOf_(Type type) { return isa<VectorType, TensorType>(type) ? scalarOf_(cast<ShapedType>(type).getElementType()) : type; }
#define PDL_REQUIRES(Trait, types, test, message)                                   \
  inline LogicalResult verify##Trait(Operation *op) {                               \
    for (Type type : op->types()) if (!scalarOf_(type).test) return op->emitOpError(message); \
    return success();                                                               \
  }
PDL_REQUIRES(ResultsAreBoolLike, getResultTypes, isInteger(1), "requires a bool result type")
PDL_REQUIRES(ResultsAreFloatLike, getResultTypes, isFloat(), "requires a floating point type")
PDL_REQUIRES(ResultsAreSignlessIntegerLike, getResultTypes, isSignlessIntOrIndex(), "requires an integer or index type")
PDL_REQUIRES(OperandsAreFloatLike, getOperandTypes, isFloat(), "requires a float type")
PDL_REQUIRES(OperandsAreSignlessIntegerLike, getOperandTypes, isSignlessIntOrIndex(), "requires an integer or index type")

inline LogicalResult verifyCompatibleOperandBroadcast(Operation *op) {
  auto any = [&](auto test) { return llvm::any_of(op->getOperandTypes(), test) || llvm::any_of(op->getResultTypes(), test); };
  if (any(llvm::IsaPred<TensorType>) && any(llvm::IsaPred<VectorType>)) return op->emitError("cannot broadcast vector with tensor");
  std::optional<SmallVector<int64_t>> shape;
  for (Type type : op->getOperandTypes()) {
    auto ranked = dyn_cast<RankedTensorType>(type);
    if (!ranked) continue;
    SmallVector<int64_t> joined;
    if (!util::getBroadcastedShape(shape ? ArrayRef<int64_t>(*shape) : ArrayRef<int64_t>(), ranked.getShape(), joined)) return op->emitOpError("operands don't have broadcast-compatible shapes");
    shape = joined;
  }
  auto spell = [](ArrayRef<int64_t> sizes) {
    return "'" + llvm::join(llvm::map_to_vector(sizes, [](int64_t n) { return ShapedType::isDynamic(n) ? std::string("?") : std::to_string(n); }), "x") + "'";
  };
  for (Type type : op->getResultTypes()) {
    auto ranked = dyn_cast<RankedTensorType>(type);
    if (ranked && shape && failed(verifyCompatibleShape(*shape, ranked.getShape().take_back(shape->size()))))
      return op->emitOpError() << "result type " << spell(ranked.getShape()) << " not broadcast compatible with broadcasted operands's shapes " << spell(*shape);
  }
  return success();
}
inline LogicalResult verifyResultsBroadcastableShape(Operation *op) { return verifyCompatibleOperandBroadcast(op); }
} // namespace impl

#define PDL_VERIFIED_TRAIT(Name) \
  template <class Op> struct Name : TraitBase<Op, Name> { static LogicalResult verifyTrait(Operation *op) { return impl::verify##Name(op); } };
PDL_VERIFIED_TRAIT(ResultsAreBoolLike) PDL_VERIFIED_TRAIT(ResultsAreFloatLike) PDL_VERIFIED_TRAIT(ResultsAreSignlessIntegerLike)
PDL_VERIFIED_TRAIT(OperandsAreFloatLike) PDL_VERIFIED_TRAIT(OperandsAreSignlessIntegerLike) PDL_VERIFIED_TRAIT(ResultsBroadcastableShape)
} // namespace OpTrait

namespace TypeTrait { template <class Concrete, template <class> class Trait> struct TraitBase {}; }
namespace AttributeTrait { template <class Concrete, template <class> class Trait> struct TraitBase {}; }

// It looks at the IR each time, so it is never stale.
class SymbolTable {
  Operation *table_;

public:
  enum class Visibility { Public, Private, Nested };
  struct SymbolUse {
    Operation *user_;
    SymbolRefAttr symbol_;
    Operation *getUser() const { return user_; }
    SymbolRefAttr getSymbolRef() const { return symbol_; }
  };
  using UseRange = SmallVector<SymbolUse>;

  SymbolTable(Operation *table) : table_(table) {}
  Operation *getOp() const { return table_; }
  static StringRef getSymbolAttrName() { return "sym_name"; }
  static StringRef getVisibilityAttrName() { return "sym_visibility"; }
  static StringAttr getSymbolName(Operation *symbol) { return symbol->getAttrOfType<StringAttr>("sym_name"); }
  static void setSymbolName(Operation *symbol, StringRef name) { symbol->setAttr("sym_name", StringAttr::get(pdl::context(), name)); }
  static Visibility getSymbolVisibility(Operation *symbol) {
    auto named = pdl::as<SymbolOpInterface>(symbol);
    return named.isPrivate() ? Visibility::Private : named.isNested() ? Visibility::Nested : Visibility::Public;
  }
  static void setSymbolVisibility(Operation *symbol, Visibility to) {
    if (to == Visibility::Public) symbol->removeAttr("sym_visibility");
    else symbol->setAttr("sym_visibility", StringAttr::get(pdl::context(), to == Visibility::Private ? "private" : "nested"));
  }
  static Operation *getNearestSymbolTable(Operation *from) { return from->hasTrait<OpTrait::SymbolTable>() ? from : from->getParentWithTrait<OpTrait::SymbolTable>(); }

  static Operation *find_(Operation *table, StringRef name);
  static Operation *lookupSymbolIn(Operation *table, StringRef name) { return find_(table, name); }
  static Operation *lookupSymbolIn(Operation *table, StringAttr name) { return find_(table, name.getValue()); }
  static Operation *lookupSymbolIn(Operation *table, SymbolRefAttr path) {
    Operation *found = find_(table, path.getRootReference().getValue());
    for (FlatSymbolRefAttr step : path.getNestedReferences()) found = found && found->hasTrait<OpTrait::SymbolTable>() ? find_(found, step.getValue()) : nullptr;
    return found;
  }
  template <class T, class Name> static T lookupSymbolIn(Operation *table, const Name &name) { return dyn_cast_or_null<T>(lookupSymbolIn(table, name)); }
  static Operation *lookupNearestSymbolFrom(Operation *from, StringAttr name) { return (from = getNearestSymbolTable(from)) ? lookupSymbolIn(from, name) : nullptr; }
  static Operation *lookupNearestSymbolFrom(Operation *from, SymbolRefAttr path) { return (from = getNearestSymbolTable(from)) ? lookupSymbolIn(from, path) : nullptr; }
  template <class T, class Name> static T lookupNearestSymbolFrom(Operation *from, const Name &name) { return dyn_cast_or_null<T>(lookupNearestSymbolFrom(from, name)); }
  Operation *lookup(StringRef name) const { return find_(table_, name); }
  Operation *lookup(StringAttr name) const { return find_(table_, name.getValue()); }
  template <class T, class Name> T lookup(const Name &name) const { return dyn_cast_or_null<T>(lookup(name)); }

  void remove(Operation *) {}
  void erase(Operation *symbol) { symbol->erase(); }
  // Gives the symbol another name if its own is taken.
  StringAttr insert(Operation *symbol, Block::iterator at = {}) {
    Block &body = table_->getRegion(0).front();
    StringRef stem = getSymbolName(symbol).getValue();
    auto isTaken = [&](StringRef name) { return llvm::any_of(body, [&](Operation &op) { return &op != symbol && getSymbolName(&op) && getSymbolName(&op).getValue() == name; }); };
    for (unsigned n = 0; isTaken(getSymbolName(symbol).getValue()); ++n) setSymbolName(symbol, (stem + "_" + Twine(n)).str());
    if (!symbol->getBlock()) {
      if (!at.node_) at = !body.empty() && body.back().hasTrait<OpTrait::IsTerminator>() ? Block::iterator(&body.back()) : body.end();
      OpBuilder(&body, at).insert(symbol);
    }
    return getSymbolName(symbol);
  }

  static ArrayRef<SymbolRefAttr> references_(Operation *op);
  static void collect_(Region &region, UseRange &uses) {
    for (Operation &op : region.getOps()) {
      for (SymbolRefAttr each : references_(&op)) uses.push_back({&op, each});
      if (!op.hasTrait<OpTrait::SymbolTable>()) for (Region &inner : op.getRegions()) collect_(inner, uses);
    }
  }
  static std::optional<UseRange> getSymbolUses(Region *from) { UseRange uses; collect_(*from, uses); return uses; }
  static std::optional<UseRange> getSymbolUses(Operation *from) {
    UseRange uses;
    for (SymbolRefAttr each : references_(from)) uses.push_back({from, each});
    if (!from->hasTrait<OpTrait::SymbolTable>()) for (Region &region : from->getRegions()) collect_(region, uses);
    return uses;
  }
  static UseRange within_(Region *from) { return *getSymbolUses(from); }
  static UseRange within_(Operation *from) { UseRange uses; for (Region &region : from->getRegions()) collect_(region, uses); return uses; }
  template <class From> static std::optional<UseRange> getSymbolUses(StringAttr name, From from) {
    return llvm::filter_to_vector(within_(from), [&](const SymbolUse &use) { return use.symbol_.getRootReference() == name; });
  }
  template <class From> static std::optional<UseRange> getSymbolUses(Operation *symbol, From from) {
    return llvm::filter_to_vector(within_(from), [&](const SymbolUse &use) {
      Operation *root = lookupNearestSymbolFrom(use.user_->getParentOp(), use.symbol_.getRootReference());
      return root == symbol || lookupNearestSymbolFrom(use.user_->getParentOp(), use.symbol_) == symbol;
    });
  }
  template <class Symbol, class From> static bool symbolKnownUseEmpty(Symbol symbol, From from) { return getSymbolUses(symbol, from)->empty(); }
};

class SymbolTableCollection {
public:
  template <class Name> Operation *lookupSymbolIn(Operation *table, const Name &name) { return SymbolTable::lookupSymbolIn(table, name); }
  template <class T, class Name> T lookupSymbolIn(Operation *table, const Name &name) requires(__is_base_of<OpState, T>) { return SymbolTable::lookupSymbolIn<T>(table, name); }
  Operation *lookupNearestSymbolFrom(Operation *from, StringAttr name) { return SymbolTable::lookupNearestSymbolFrom(from, name); }
  Operation *lookupNearestSymbolFrom(Operation *from, SymbolRefAttr path) { return SymbolTable::lookupNearestSymbolFrom(from, path); }
  template <class T, class Name> T lookupNearestSymbolFrom(Operation *from, const Name &name) { return SymbolTable::lookupNearestSymbolFrom<T>(from, name); }
  SymbolTable &getSymbolTable(Operation *table) { return *new SymbolTable(table); }
  void invalidateSymbolTable(Operation *) {}
};
} // namespace mlir
