// The interfaces that MLIR's own dialects share: functions, calls, slices and destinations.

namespace pdl {
// Where the inits are among the operands of an op in destination style.
unsigned initsStart(mlir::Operation *op);
unsigned initsCount(mlir::Operation *op);
} // namespace pdl

// What a function has of the attributes of its arguments, or of its results.
#define PDL_FUNCTION_PARTS(Part, key, count)                                                                            \
  ArrayAttr getAll##Part##Attrs() const { return getOperation()->getAttrOfType<ArrayAttr>(key); }                       \
  void getAll##Part##Attrs(SmallVectorImpl<DictionaryAttr> &all) const { all.append(dictionaries_(key, count)); }       \
  DictionaryAttr get##Part##AttrDict(unsigned i) const {                                                                \
    return getAll##Part##Attrs() ? llvm::cast<DictionaryAttr>(getAll##Part##Attrs()[i]) : DictionaryAttr();             \
  }                                                                                                                     \
  ArrayRef<NamedAttribute> get##Part##Attrs(unsigned i) const { return dictionaries_(key, count)[i].getValue(); }       \
  Attribute get##Part##Attr(unsigned i, StringRef name) const { return dictionaries_(key, count)[i].get(name); }        \
  template <class T> T get##Part##AttrOfType(unsigned i, StringRef name) const { return llvm::dyn_cast_or_null<T>(get##Part##Attr(i, name)); } \
  void setAll##Part##Attrs(ArrayRef<DictionaryAttr> all) { setDictionaries_(key, all); }                                \
  void setAll##Part##Attrs(ArrayRef<Attribute> all) { setDictionaries_(key, pdl::as<ArrayRef<DictionaryAttr>>(all)); }  \
  void setAll##Part##Attrs(ArrayAttr all) { getOperation()->setAttr(key, all); }                                        \
  void set##Part##Attrs(unsigned i, DictionaryAttr entries) {                                                           \
    auto all = dictionaries_(key, count);                                                                               \
    all[i] = entries, setDictionaries_(key, all);                                                                       \
  }                                                                                                                     \
  void set##Part##Attrs(unsigned i, ArrayRef<NamedAttribute> entries) { set##Part##Attrs(i, DictionaryAttr::get(getContext(), entries)); } \
  void set##Part##Attr(unsigned i, StringRef name, Attribute value) {                                                   \
    NamedAttrList entries(get##Part##Attrs(i));                                                                         \
    entries.set(name, value), set##Part##Attrs(i, entries.getAttrs());                                                  \
  }                                                                                                                     \
  Attribute remove##Part##Attr(unsigned i, StringRef name) {                                                            \
    NamedAttrList entries(get##Part##Attrs(i));                                                                         \
    Attribute old = entries.erase(name);                                                                                \
    if (old) set##Part##Attrs(i, entries.getAttrs());                                                                   \
    return old;                                                                                                         \
  }

// What a slice has of its offsets, sizes or strides.
#define PDL_SLICE_PARTS(One, Many, key, group)                                                                          \
  PDL_OVERRIDABLE(ArrayRef<int64_t>, getStatic##Many, (), (), return getOperation()->getAttrOfType<DenseI64ArrayAttr>(key)) \
  PDL_OVERRIDABLE(OperandRange, get##Many, (), (), return getODSOperands(firstGroup_() + group))                        \
  SmallVector<OpFoldResult> getMixed##Many() const { return getMixedValues(getStatic##Many(), get##Many(), getContext()); } \
  bool isDynamic##One(unsigned i) const { return ShapedType::isDynamic(getStatic##Many()[i]); }                         \
  int64_t getStatic##One(unsigned i) const { return getStatic##Many()[i]; }                                             \
  Value getDynamic##One(unsigned i) const { return llvm::cast<Value>(getMixed##Many()[i]); }

namespace mlir {
class [[pdl::handle]] CallInterfaceCallable : public OpFoldResult {
public:
  CallInterfaceCallable(SymbolRefAttr symbol) : OpFoldResult(symbol) {}
  CallInterfaceCallable(Value value) : OpFoldResult(value) {}
};

class CallOpInterface : public OpState, public pdl::Interface {
  bool isIndirect_() const { return getOperation()->is_("func.call_indirect"); }
  PDL_OP_INTERFACE(CallOpInterface)
  PDL_OVERRIDABLE(CallInterfaceCallable, getCallableForCallee, (), (),
    if (isIndirect_()) return getOperation()->getOperand(0);
    if (!getOperation()->hasAttrOfType<SymbolRefAttr>("callee")) pdl::fail(pdl::describe(getOperation()) + " has no attribute 'callee'");
    return getOperation()->getAttrOfType<SymbolRefAttr>("callee"))
  PDL_OVERRIDABLE(void, setCalleeFromCallable, (CallInterfaceCallable callee), (callee),
    isIndirect_() ? getOperation()->setOperand(0, callee.get<Value>()) : getOperation()->setAttr("callee", callee.get<Attribute>()))
  PDL_OVERRIDABLE(OperandRange, getArgOperands, (), (), return getOperation()->getOperands().drop_front(isIndirect_()))
  PDL_OVERRIDABLE(MutableOperandRange, getArgOperandsMutable, (), (), return MutableOperandRange(getOperation(), isIndirect_(), getArgOperands().size()))
  Operation *resolveCallable() const {
    CallInterfaceCallable callee = getCallableForCallee();
    return callee.is<Value>() ? callee.get<Value>().getDefiningOp() : SymbolTable::lookupNearestSymbolFrom(getOperation(), callee.get<SymbolRefAttr>());
  }
  Operation *resolveCallableInTable(SymbolTableCollection *) const { return resolveCallable(); }
};

class CallableOpInterface : public OpState, public pdl::Interface {
  PDL_OP_INTERFACE(CallableOpInterface)
  FunctionType signature_() const { return llvm::cast<FunctionType>(getOperation()->getAttrOfType<TypeAttr>("function_type").getValue()); }
  PDL_OVERRIDABLE(Region *, getCallableRegion, (), (), return getOperation()->getRegion(0).empty() ? nullptr : &getOperation()->getRegion(0))
  PDL_OVERRIDABLE(ArrayRef<Type>, getArgumentTypes, (), (), return signature_().getInputs())
  PDL_OVERRIDABLE(ArrayRef<Type>, getResultTypes, (), (), return signature_().getResults())
};

class FunctionOpInterface : public SymbolOpInterface, public CallableOpInterface {
  SmallVector<DictionaryAttr> dictionaries_(StringRef key, unsigned count) const {
    if (auto all = getOperation()->getAttrOfType<ArrayAttr>(key)) return llvm::to_vector(all.getAsRange<DictionaryAttr>());
    return SmallVector<DictionaryAttr>(count, DictionaryAttr::get(getContext()));
  }
  void setDictionaries_(StringRef key, ArrayRef<DictionaryAttr> given) {
    auto all = llvm::map_to_vector(given, [](DictionaryAttr each) -> Attribute { return each ? each : DictionaryAttr::get(nullptr); });
    if (llvm::any_of(given, [](DictionaryAttr each) { return each && !each.empty(); })) getOperation()->setAttr(key, ArrayAttr::get(getContext(), all));
    else getOperation()->removeAttr(key);
  }
  // Changes the types of the arguments or results, and their attributes in step.
  template <class F> void edit_(bool results, F change) {
    StringRef key = results ? "res_attrs" : "arg_attrs";
    SmallVector<Type> types(results ? getResultTypes() : getArgumentTypes());
    SmallVector<DictionaryAttr> attrs = dictionaries_(key, types.size());
    change(types, attrs);
    setFunctionTypeAttr(TypeAttr::get(results ? cloneTypeWith(getArgumentTypes(), types) : cloneTypeWith(types, getResultTypes())));
    setDictionaries_(key, attrs);
  }
  void insert_(bool results, unsigned i, Type type, DictionaryAttr entries) {
    edit_(results, [&](auto &types, auto &attrs) { types.insert(types.begin() + i, type), attrs.insert(attrs.begin() + i, entries); });
  }
  void erase_(bool results, unsigned i) {
    edit_(results, [&](auto &types, auto &attrs) { types.erase(types.begin() + i), attrs.erase(attrs.begin() + i); });
  }
  PDL_OP_INTERFACE(FunctionOpInterface)
  using BlockArgListType = Region::BlockArgListType;
  PDL_OVERRIDABLE(Type, getFunctionType, (), (), return signature_())
  PDL_OVERRIDABLE(void, setFunctionTypeAttr, (TypeAttr type), (type), getOperation()->setAttr("function_type", type))
  PDL_OVERRIDABLE(Type, cloneTypeWith, (TypeRange inputs, TypeRange results), (inputs, results),
    if (!pdl::isLoaded(getOperation())) return signature_().clone(inputs, results);
    return PDL_ON_OWN_CLASS(Type, return op.getFunctionType().clone(inputs, results)))
  LogicalResult verifyType() const { return success(); }
  LogicalResult verifyBody() const { return pdl::verifyEntryBlock(getOperation(), getArgumentTypes()); }
  unsigned getNumArguments() const { return getArgumentTypes().size(); }
  unsigned getNumResults() const { return getResultTypes().size(); }
  void setType(Type type) {
    auto inputs = dictionaries_("arg_attrs", getNumArguments()), results = dictionaries_("res_attrs", getNumResults());
    setFunctionTypeAttr(TypeAttr::get(type));
    inputs.resize(getNumArguments()), results.resize(getNumResults());
    setDictionaries_("arg_attrs", inputs), setDictionaries_("res_attrs", results);
  }

  Region &getFunctionBody() const { return getOperation()->getRegion(0); }
  Region &getBlocks() const { return getFunctionBody(); }
  bool empty() const { return getFunctionBody().empty(); }
  bool isExternal() const { return empty(); }
  Block &front() const { return getFunctionBody().front(); }
  Block &back() const { return getFunctionBody().back(); }
  auto begin() const { return getFunctionBody().begin(); }
  auto end() const { return getFunctionBody().end(); }
  void push_back(Block *block) { getFunctionBody().push_back(block); }
  auto getOps() const { return getFunctionBody().getOps(); }
  template <class Op> auto getOps() const { return getFunctionBody().getOps<Op>(); }
  BlockArgListType getArguments() const { return getFunctionBody().getArguments(); }
  BlockArgument getArgument(unsigned i) const { return getArguments()[i]; }
  auto args_begin() const { return getArguments().begin(); }
  auto args_end() const { return getArguments().end(); }
  Block *addBlock() { return &getFunctionBody().emplaceBlock(); }
  Block *addEntryBlock() {
    if (!empty()) pdl::fail("this function has a body already");
    Block *entry = addBlock();
    for (Type type : getArgumentTypes()) entry->addArgument(type, getLoc());
    return entry;
  }
  void eraseBody() { Region nothing; getFunctionBody().takeBody(nothing); }

  LogicalResult insertArgument(unsigned i, Type type, DictionaryAttr entries, Location loc) {
    insert_(false, i, type, entries);
    if (!empty()) front().insertArgument(i, type, loc);
    return success();
  }
  LogicalResult insertArguments(ArrayRef<unsigned> at, TypeRange types, ArrayRef<DictionaryAttr> entries, ArrayRef<Location> locs) {
    for (size_t i = 0; i < at.size(); ++i) insertArgument(at[i] + i, types[i], entries.empty() ? DictionaryAttr() : entries[i], locs[i]);
    return success();
  }
  LogicalResult insertResult(unsigned i, Type type, DictionaryAttr entries) { return insert_(true, i, type, entries), success(); }
  LogicalResult insertResults(ArrayRef<unsigned> at, TypeRange types, ArrayRef<DictionaryAttr> entries) {
    for (size_t i = 0; i < at.size(); ++i) insertResult(at[i] + i, types[i], entries.empty() ? DictionaryAttr() : entries[i]);
    return success();
  }
  LogicalResult eraseArgument(unsigned i) {
    if (erase_(false, i); !empty()) front().eraseArgument(i);
    return success();
  }
  LogicalResult eraseResult(unsigned i) { return erase_(true, i), success(); }
  LogicalResult eraseArguments(const BitVector &erased) { for (unsigned i : llvm::reverse(erased.set_bits())) eraseArgument(i); return success(); }
  LogicalResult eraseResults(const BitVector &erased) { for (unsigned i : llvm::reverse(erased.set_bits())) eraseResult(i); return success(); }

  PDL_FUNCTION_PARTS(Arg, "arg_attrs", getNumArguments())
  PDL_FUNCTION_PARTS(Result, "res_attrs", getNumResults())
  ArrayAttr getArgAttrsAttr() const { return getAllArgAttrs(); }
  ArrayAttr getResAttrsAttr() const { return getAllResultAttrs(); }
};

struct Range { OpFoldResult offset, size, stride; };

class OffsetSizeAndStrideOpInterface : public OpState, public pdl::Interface {
  // The offsets, sizes and strides are its last three groups of operands.
  unsigned firstGroup_() const { return getOperation()->getAttrOfType<DenseI32ArrayAttr>("operandSegmentSizes").size() - 3; }
  PDL_OP_INTERFACE(OffsetSizeAndStrideOpInterface)
  PDL_SLICE_PARTS(Offset, Offsets, "static_offsets", 0)
  PDL_SLICE_PARTS(Size, Sizes, "static_sizes", 1)
  PDL_SLICE_PARTS(Stride, Strides, "static_strides", 2)
  bool hasUnitStride() const { return areAllConstantIntValue(getMixedStrides(), 1); }
  bool hasZeroOffset() const { return areAllConstantIntValue(getMixedOffsets(), 0); }
  bool isSameAs(OffsetSizeAndStrideOpInterface other, function_ref<bool(OpFoldResult, OpFoldResult)> same) const {
    return llvm::equal(getMixedOffsets(), other.getMixedOffsets(), same) && llvm::equal(getMixedSizes(), other.getMixedSizes(), same) &&
           llvm::equal(getMixedStrides(), other.getMixedStrides(), same);
  }
  // Gives the state of a slice, which has some single operands by now, all the rest.
  static void add_(OpBuilder &builder, OperationState &state, ArrayRef<OpFoldResult> offsets, ArrayRef<OpFoldResult> sizes, ArrayRef<OpFoldResult> strides) {
    SmallVector<int32_t> groups(state.operands.size(), 1);
    auto add = [&](StringRef key, ArrayRef<OpFoldResult> mixed) {
      auto [known, values] = decomposeMixedValues(mixed);
      state.addOperands(values), state.addAttribute(key, builder.getDenseI64ArrayAttr(known)), groups.push_back(values.size());
    };
    add("static_offsets", offsets), add("static_sizes", sizes), add("static_strides", strides);
    state.addAttribute("operandSegmentSizes", builder.getDenseI32ArrayAttr(groups));
  }
};

class DestinationStyleOpInterface : public OpState, public pdl::Interface {
  template <class T> bool has_() const { return llvm::any_of(getOperation()->getOperandTypes(), llvm::IsaPred<T>); }
  PDL_OP_INTERFACE(DestinationStyleOpInterface)
  PDL_OVERRIDABLE(MutableOperandRange, getDpsInitsMutable, (), (), return MutableOperandRange(getOperation(), pdl::initsStart(getOperation()), pdl::initsCount(getOperation())))
  OperandRange getDpsInits() const { return getDpsInitsMutable(); }
  int64_t getNumDpsInits() const { return getDpsInitsMutable().count_; }
  int64_t getNumDpsInputs() const { return getOperation()->getNumOperands() - getNumDpsInits(); }
  bool isDpsInit(OpOperand *use) const { return use->getOperandNumber() - getDpsInitsMutable().start_ < getDpsInitsMutable().count_; }
  bool isDpsInput(OpOperand *use) const { return !isDpsInit(use); }
  bool isScalar(OpOperand *use) const { return !llvm::isa<BaseMemRefType, TensorType>(use->get().getType()); }
  OpOperand *getDpsInitOperand(int64_t i) const { return &getDpsInitsMutable()[i]; }
  void setDpsInitOperand(int64_t i, Value value) { getDpsInitOperand(i)->set(value); }
  SmallVector<OpOperand *> getDpsInputOperands() const {
    return llvm::filter_to_vector(llvm::make_pointer_range(getOperation()->getOpOperands()), [this](OpOperand *use) { return isDpsInput(use); });
  }
  OpOperand *getDpsInputOperand(int64_t i) const { return getDpsInputOperands()[i]; }
  SmallVector<Value> getDpsInputs() const { return llvm::map_to_vector(getDpsInputOperands(), [](OpOperand *use) { return use->get(); }); }
  OpResult getTiedOpResult(OpOperand *use) const { return getOperation()->getResult(use->getOperandNumber() - getDpsInitsMutable().start_); }
  OpOperand *getTiedOpOperand(OpResult result) const { return getDpsInitOperand(result.getResultNumber()); }
  bool hasPureTensorSemantics() const { return has_<TensorType>() && !has_<BaseMemRefType>(); }
  bool hasPureBufferSemantics() const { return has_<BaseMemRefType>() && !has_<TensorType>(); }
};
} // namespace mlir
