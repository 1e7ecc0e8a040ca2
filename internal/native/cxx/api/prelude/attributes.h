// The builtin attributes, affine maps and locations.

#define PDL_ATTRIBUTE(Name) \
  PDL_DERIVED(Name)         \
  static bool classof(Attribute attr);

namespace mlir {
class [[pdl::handle]] Attribute {
public:
  PDL_HANDLE(Attribute, Attribute)
  PDL_HOLDS_PARTS
  static bool classof(Attribute) { return true; }
  template <class Concrete, class Root, class Storage, template <class> class... Traits> using AttrBase = pdl::HandWritten<Concrete, Root>;
  Dialect &getDialect() const;
  template <template <class> class Trait> bool hasTrait() const { return pdl::implements(*this, __describe<Trait>); }
  template <class Interface> bool hasPromiseOrImplementsInterface() const { return Interface::classof(*this); }
};
class TypedAttr : public Attribute, public pdl::Interface {
  PDL_ATTRIBUTE(TypedAttr)
  template <class> using Trait = TypedAttr;
  Type getType() const;
};
class UnitAttr : public Attribute {
  PDL_ATTRIBUTE(UnitAttr)
  static UnitAttr get(MLIRContext *);
};
class IntegerAttr : public TypedAttr {
  static IntegerAttr make_(Type type, APInt value);
  void require_(bool holds, StringRef method) const { if (!holds) pdl::fail("'" + method + "' does not apply to " + pdl::describe(*this)); }
  PDL_ATTRIBUTE(IntegerAttr)
  using ValueType = APInt;
  static IntegerAttr get(Type type, int64_t value) { return make_(type, APInt(type.isIndex() ? 64 : type.getIntOrFloatBitWidth(), value, type.isSignedInteger())); }
  static IntegerAttr get(Type type, const APInt &value) { return make_(type, value); }
  static IntegerAttr get(MLIRContext *context, const APSInt &value) {
    return make_(IntegerType::get(context, value.getBitWidth(), value.isSigned() ? IntegerType::Signed : IntegerType::Unsigned), value);
  }
  APInt getValue() const;
  int64_t getInt() const { require_(getType().isSignlessIntOrIndex(), "getInt"); return getValue().getSExtValue(); }
  int64_t getSInt() const { require_(getType().isSignedInteger(), "getSInt"); return getValue().getSExtValue(); }
  uint64_t getUInt() const { require_(getType().isUnsignedInteger(), "getUInt"); return getValue().getZExtValue(); }
  APSInt getAPSInt() const { require_(!getType().isSignlessInteger(), "getAPSInt"); return APSInt(getValue(), getType().isUnsignedInteger()); }
};
class BoolAttr : public IntegerAttr {
  PDL_ATTRIBUTE(BoolAttr)
  using ValueType = bool;
  static BoolAttr get(MLIRContext *, bool value);
  bool getValue() const { return IntegerAttr::getValue().getBoolValue(); }
};
class FloatAttr : public TypedAttr {
  static FloatAttr make_(Type type, APFloat value);
  PDL_ATTRIBUTE(FloatAttr)
  using ValueType = APFloat;
  static FloatAttr get(Type type, double value);
  static FloatAttr get(Type type, const APFloat &value) { return make_(type, value); }
  APFloat getValue() const;
  double getValueAsDouble() const { return getValueAsDouble(getValue()); }
  static double getValueAsDouble(APFloat value) { return value.convertToDouble(); }
};
class StringAttr : public TypedAttr {
  static StringAttr make_(StringRef text, Type type);
  PDL_ATTRIBUTE(StringAttr)
  using ValueType = StringRef;
  static StringAttr get(MLIRContext *, const Twine &text = "") { return make_(text, {}); }
  static StringAttr get(const Twine &text, Type type) { return make_(text, type); }
  StringRef getValue() const;
  StringRef strref() const { return getValue(); }
  operator StringRef() const { return getValue(); }
  std::string str() const { return getValue().str(); }
  const char *data() const { return getValue().data(); }
  size_t size() const { return getValue().size(); }
  bool empty() const { return size() == 0; }
  const char *begin() const { return getValue().begin(); }
  const char *end() const { return getValue().end(); }
  int compare(StringAttr other) const { return getValue().compare(other); }
};
class TypeAttr : public Attribute {
  PDL_ATTRIBUTE(TypeAttr)
  using ValueType = Type;
  static TypeAttr get(Type type);
  Type getValue() const;
};

// What an attribute has whose getValue, or whose asArrayRef, is a list.
#define PDL_LISTS(Element, list)                                \
  using value_type = Element;                                   \
  using iterator = Element *;                                   \
  size_t size() const;                                          \
  bool empty() const { return size() == 0; }                    \
  iterator begin() const { return list.begin(); }               \
  iterator end() const { return list.end(); }                   \
  Element operator[](size_t i) const { return list[i]; }        \
  operator ArrayRef<Element>() const { return list; }

class ArrayAttr : public Attribute {
  PDL_ATTRIBUTE(ArrayAttr)
  using ValueType = ArrayRef<Attribute>;
  static ArrayAttr get(MLIRContext *, ArrayRef<Attribute> elements);
  ArrayRef<Attribute> getValue() const;
  PDL_LISTS(Attribute, getValue())
  template <class T> auto getAsRange() const { return llvm::map_range(getValue(), llvm::CastTo<T>); }
  template <class T, class Value = void> auto getAsValueRange() const { return llvm::map_range(getValue(), [](Attribute a) { return llvm::cast<T>(a).getValue(); }); }
};

class [[pdl::handle]] NamedAttribute {
  static NamedAttribute make_(StringRef name, Attribute value);

public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::NamedAttribute;
  NamedAttribute(StringRef name, Attribute value) { *this = make_(name, value); }
  StringAttr getName() const;
  Attribute getValue() const;
  void setName(StringAttr name) { *this = {name, getValue()}; }
  void setValue(Attribute value) { *this = {getName(), value}; }
  bool operator==(const NamedAttribute &other) const { return pdl::isSame(*this, other); }
  bool operator!=(const NamedAttribute &other) const { return !(*this == other); }
  bool operator<(const NamedAttribute &other) const { return getName().compare(other.getName()) < 0; }
};
class DictionaryAttr : public Attribute {
  PDL_ATTRIBUTE(DictionaryAttr)
  static DictionaryAttr make_(ArrayRef<NamedAttribute> entries);
  static DictionaryAttr get(MLIRContext *, ArrayRef<NamedAttribute> entries = {}) { return make_(entries); }
  static DictionaryAttr getWithSorted(MLIRContext *, ArrayRef<NamedAttribute> entries) { return make_(entries); }
  ArrayRef<NamedAttribute> getValue() const;
  PDL_LISTS(NamedAttribute, getValue())
  Attribute get(StringRef name) const;
  bool contains(StringRef name) const { return !!get(name); }
  template <class T> T getAs(StringRef name) const { return llvm::dyn_cast_or_null<T>(get(name)); }
  std::optional<NamedAttribute> getNamed(StringRef name) const { if (!contains(name)) return std::nullopt; return NamedAttribute(name, get(name)); }
};
class NamedAttrList : public pdl::buffer<NamedAttribute> {
public:
  NamedAttrList() {}
  NamedAttrList(std::nullopt_t) {}
  NamedAttrList(ArrayRef<NamedAttribute> entries) { append(entries); }
  NamedAttrList(const SmallVector<NamedAttribute> &entries) { append(entries); }
  NamedAttrList(DictionaryAttr entries) { if (entries) append(entries.getValue()); }
  using pdl::buffer<NamedAttribute>::append;
  void append(StringRef name, Attribute value) { push_back({name, value}); }
  void append(NamedAttribute entry) { push_back(entry); }
  void append(DictionaryAttr entries) { append(entries.getValue()); }
  NamedAttribute *find_(StringRef name) const { return llvm::find_if(*this, [&](NamedAttribute each) { return each.getName() == name; }); }
  Attribute get(StringRef name) const { return find_(name) == end() ? Attribute() : find_(name)->getValue(); }
  std::optional<NamedAttribute> getNamed(StringRef name) const { if (!get(name)) return std::nullopt; return *find_(name); }
  Attribute set(StringRef name, Attribute value) { Attribute old = get(name); old ? find_(name)->setValue(value) : append(name, value); return old; }
  Attribute erase(StringRef name) { Attribute old = get(name); if (old) pdl::buffer<NamedAttribute>::erase(find_(name)); return old; }
  ArrayRef<NamedAttribute> getAttrs() const { return *this; }
  DictionaryAttr getDictionary(MLIRContext *context) const { return DictionaryAttr::get(context, *this); }
  std::optional<NamedAttribute> findDuplicate() const {
    for (NamedAttribute *i = begin(); i != end(); ++i)
      if (find_(i->getName()) != i) return *i;
    return std::nullopt;
  }
};

class SymbolRefAttr : public Attribute {
  static SymbolRefAttr make_(StringRef root, ArrayRef<FlatSymbolRefAttr> nested);
  PDL_ATTRIBUTE(SymbolRefAttr)
  static FlatSymbolRefAttr get(MLIRContext *, StringRef name) { return pdl::as<FlatSymbolRefAttr>(make_(name, {})); }
  static FlatSymbolRefAttr get(StringAttr name) { return get(name.getContext(), name); }
  static FlatSymbolRefAttr get(Operation *symbol) { return get(symbol->getAttrOfType<StringAttr>("sym_name")); }
  static SymbolRefAttr get(MLIRContext *, StringRef root, ArrayRef<FlatSymbolRefAttr> nested) { return make_(root, nested); }
  static SymbolRefAttr get(StringAttr root, ArrayRef<FlatSymbolRefAttr> nested) { return make_(root, nested); }
  StringAttr getRootReference() const;
  ArrayRef<FlatSymbolRefAttr> getNestedReferences() const;
  StringAttr getLeafReference() const { return getNestedReferences().empty() ? getRootReference() : getNestedReferences().back().getAttr(); }
};
class FlatSymbolRefAttr : public SymbolRefAttr {
  PDL_ATTRIBUTE(FlatSymbolRefAttr)
  using ValueType = StringRef;
  StringAttr getAttr() const { return getRootReference(); }
  StringRef getValue() const { return getAttr(); }
};
class OpaqueAttr : public TypedAttr {
  PDL_ATTRIBUTE(OpaqueAttr)
  StringRef getAttrData() const;
};
class DistinctAttr : public Attribute {
  PDL_ATTRIBUTE(DistinctAttr)
  Attribute getReferencedAttr() const;
};

enum class AffineExprKind { Add, Mul, Mod, FloorDiv, CeilDiv, LAST_AFFINE_BINARY_OP = CeilDiv, Constant, DimId, SymbolId };
class [[pdl::handle]] AffineExpr {
public:
  PDL_HANDLE(AffineExpr, AffineExpr)
  static AffineExpr leaf_(AffineExprKind kind, int64_t value);
  AffineExpr combine_(AffineExprKind kind, AffineExpr other) const;
  int64_t value_() const;
  AffineExpr side_(bool right) const;
  AffineExprKind getKind() const;
  bool isSymbolicOrConstant() const;
  bool isPureAffine() const;
  bool uses_(AffineExprKind kind, unsigned position) const;
  bool isFunctionOfDim(unsigned position) const { return uses_(AffineExprKind::DimId, position); }
  bool isFunctionOfSymbol(unsigned position) const { return uses_(AffineExprKind::SymbolId, position); }
  AffineExpr replaceDimsAndSymbols(ArrayRef<AffineExpr> dims, ArrayRef<AffineExpr> symbols) const;
  AffineExpr replaceDims(ArrayRef<AffineExpr> dims) const { return replaceDimsAndSymbols(dims, {}); }
  AffineExpr replaceSymbols(ArrayRef<AffineExpr> symbols) const { return replaceDimsAndSymbols({}, symbols); }
  AffineExpr compose(AffineMap map) const { return replaceDims(map.getResults()); }
#define PDL_AFFINE(name, Kind)                                                                  \
  AffineExpr name(AffineExpr other) const { return combine_(AffineExprKind::Kind, other); } \
  AffineExpr name(int64_t n) const { return name(leaf_(AffineExprKind::Constant, n)); }
  PDL_AFFINE(operator+, Add) PDL_AFFINE(operator*, Mul) PDL_AFFINE(operator%, Mod) PDL_AFFINE(floorDiv, FloorDiv) PDL_AFFINE(ceilDiv, CeilDiv)
  bool operator==(int64_t n) const { return getKind() == AffineExprKind::Constant && value_() == n; }
  bool operator!=(int64_t n) const { return !(*this == n); }
  AffineExpr operator-() const { return *this * -1; }
  AffineExpr operator-(AffineExpr other) const { return *this + -other; }
  AffineExpr operator-(int64_t n) const { return *this + -n; }
  friend AffineExpr operator+(int64_t n, AffineExpr e) { return e + n; }
  friend AffineExpr operator*(int64_t n, AffineExpr e) { return e * n; }
  friend AffineExpr operator-(int64_t n, AffineExpr e) { return -e + n; }
};
#define PDL_AFFINE_KIND(Name, test) \
  PDL_DERIVED(Name)                 \
  static bool classof(AffineExpr e) { return e.getKind() test; }
class AffineBinaryOpExpr : public AffineExpr {
  PDL_AFFINE_KIND(AffineBinaryOpExpr, <= AffineExprKind::CeilDiv)
  AffineExpr getLHS() const { return side_(false); }
  AffineExpr getRHS() const { return side_(true); }
};
class AffineDimExpr : public AffineExpr {
  PDL_AFFINE_KIND(AffineDimExpr, == AffineExprKind::DimId)
  unsigned getPosition() const { return value_(); }
};
class AffineSymbolExpr : public AffineExpr {
  PDL_AFFINE_KIND(AffineSymbolExpr, == AffineExprKind::SymbolId)
  unsigned getPosition() const { return value_(); }
};
class AffineConstantExpr : public AffineExpr {
  PDL_AFFINE_KIND(AffineConstantExpr, == AffineExprKind::Constant)
  int64_t getValue() const { return value_(); }
};
inline AffineExpr getAffineDimExpr(unsigned i, MLIRContext *) { return AffineExpr::leaf_(AffineExprKind::DimId, i); }
inline AffineExpr getAffineSymbolExpr(unsigned i, MLIRContext *) { return AffineExpr::leaf_(AffineExprKind::SymbolId, i); }
inline AffineExpr getAffineConstantExpr(int64_t n, MLIRContext *) { return AffineExpr::leaf_(AffineExprKind::Constant, n); }
inline AffineExpr getAffineBinaryOpExpr(AffineExprKind kind, AffineExpr a, AffineExpr b) { return a.combine_(kind, b); }
template <class... Es> void bindDims(MLIRContext *context, Es &...es) { unsigned i = 0; ((es = getAffineDimExpr(i++, context)), ...); }
template <class... Es> void bindSymbols(MLIRContext *context, Es &...es) { unsigned i = 0; ((es = getAffineSymbolExpr(i++, context)), ...); }

// It is held as its attribute.
class [[pdl::handle]] AffineMap {
  static AffineMap make_(unsigned dims, unsigned symbols, ArrayRef<AffineExpr> results);

public:
  PDL_HANDLE(AffineMap, Attribute)
  static bool pdl_holds(pdl::dynamic d) { return pdl::isInstance<AffineMapAttr>(d); }
  static AffineMap get(MLIRContext *) { return make_(0, 0, {}); }
  static AffineMap get(unsigned dims, unsigned symbols, MLIRContext *) { return make_(dims, symbols, {}); }
  static AffineMap get(unsigned dims, unsigned symbols, AffineExpr result) { return make_(dims, symbols, result); }
  static AffineMap get(unsigned dims, unsigned symbols, ArrayRef<AffineExpr> results, MLIRContext *) { return make_(dims, symbols, results); }
  static AffineMap getConstantMap(int64_t n, MLIRContext *context) { return get(0, 0, getAffineConstantExpr(n, context)); }
  template <class R> static AffineMap pick_(unsigned dims, R &&positions) {
    return make_(dims, 0, llvm::map_to_vector(positions, [](unsigned i) { return getAffineDimExpr(i, nullptr); }));
  }
  static AffineMap getMultiDimIdentityMap(unsigned dims, MLIRContext *) { return pick_(dims, llvm::seq(dims)); }
  static AffineMap getMinorIdentityMap(unsigned dims, unsigned results, MLIRContext *) { return pick_(dims, llvm::seq(dims - results, dims)); }
  AffineMap permutation_() const { if (!isPermutation()) pdl::fail("a permutation repeats a dimension"); return *this; }
  static AffineMap getPermutationMap(ArrayRef<int64_t> order, MLIRContext *) { return pick_(order.size(), order).permutation_(); }
  static AffineMap getPermutationMap(ArrayRef<unsigned> order, MLIRContext *) { return pick_(order.size(), order).permutation_(); }
  static AffineMap getMultiDimMapWithTargets(unsigned dims, ArrayRef<unsigned> targets, MLIRContext *) { return pick_(dims, targets); }
  unsigned getNumDims() const;
  unsigned getNumSymbols() const;
  ArrayRef<AffineExpr> getResults() const;
  unsigned getNumInputs() const { return getNumDims() + getNumSymbols(); }
  unsigned getNumResults() const { return getResults().size(); }
  AffineExpr getResult(unsigned i) const { return getResults()[i]; }
  unsigned getDimPosition(unsigned i) const { return llvm::cast<AffineDimExpr>(getResult(i)).getPosition(); }
  bool isIdentity() const;
  bool isPermutation() const;
  bool isMinorIdentity() const;
  bool isProjectedPermutation(bool allowZeros = false) const;
  bool isEmpty() const { return getNumInputs() == 0 && getNumResults() == 0; }
  bool isConstant() const { return llvm::all_of(getResults(), llvm::IsaPred<AffineConstantExpr>); }
  bool isSingleConstant() const { return getNumResults() == 1 && isConstant(); }
  int64_t getSingleConstantResult() const { return llvm::cast<AffineConstantExpr>(llvm::getSingleElement(getResults())).getValue(); }
  bool isFunctionOfDim(unsigned i) const { return llvm::any_of(getResults(), [i](AffineExpr e) { return e.isFunctionOfDim(i); }); }
  AffineMap compose(AffineMap inner) const;
  AffineMap with_(ArrayRef<AffineExpr> results) const { return make_(getNumDims(), getNumSymbols(), results); }
  AffineMap getSliceMap(unsigned from, unsigned count) const { return with_(getResults().slice(from, count)); }
  AffineMap getSubMap(ArrayRef<unsigned> kept) const { return with_(llvm::map_to_vector(kept, [&](unsigned i) { return getResult(i); })); }
  AffineMap dropResults(ArrayRef<int64_t> dropped) const {
    return getSubMap(llvm::filter_to_vector(llvm::seq(getNumResults()), [&](int64_t i) { return !llvm::is_contained(dropped, i); }));
  }
  LogicalResult constantFold(ArrayRef<Attribute> operands, SmallVectorImpl<Attribute> &results) const {
    SmallVector<AffineExpr> inputs;
    for (auto [i, each] : llvm::enumerate(operands))
      if (auto n = llvm::dyn_cast_or_null<IntegerAttr>(each)) inputs.push_back(getAffineConstantExpr(n.getInt(), nullptr));
      else inputs.push_back(getAffineDimExpr(i, nullptr));
    ArrayRef<AffineExpr> all = inputs;
    AffineMap folded = replaceDimsAndSymbols(all.take_front(getNumDims()), all.drop_front(getNumDims()), all.size(), 0);
    if (!folded.isConstant() || getNumResults() == 0) return failure();
    for (AffineExpr e : folded.getResults()) results.push_back(IntegerAttr::get(IndexType::get(nullptr), e.value_()));
    return success();
  }
  AffineMap dropResult(int64_t i) const { return dropResults(i); }
  AffineMap replaceDimsAndSymbols(ArrayRef<AffineExpr> dims, ArrayRef<AffineExpr> symbols, unsigned numDims, unsigned numSymbols) const {
    return make_(numDims, numSymbols, llvm::map_to_vector(getResults(), [&](AffineExpr e) { return e.replaceDimsAndSymbols(dims, symbols); }));
  }
};
AffineMap inversePermutation(AffineMap map);
AffineMap simplifyAffineMap(AffineMap map);

class MemRefLayoutAttrInterface : public Attribute, public pdl::Interface {
  PDL_ATTRIBUTE(MemRefLayoutAttrInterface)
  bool isIdentity() const;
};
class AffineMapAttr : public MemRefLayoutAttrInterface {
  PDL_ATTRIBUTE(AffineMapAttr)
  using ValueType = AffineMap;
  static AffineMapAttr get(AffineMap map) { return pdl::as<AffineMapAttr>(map); }
  AffineMap getValue() const { return pdl::as<AffineMap>(*this); }
  AffineMap getAffineMap() const { return getValue(); }
  AffineMap *operator->() const { return &pdl::alias<AffineMap>(*this); } // which gives a script the map's methods
};
class [[pdl::handle]] IntegerSet {
public:
  PDL_HANDLE(IntegerSet, Attribute)
  static bool pdl_holds(pdl::dynamic d) { return pdl::isInstance<IntegerSetAttr>(d); }
};
class IntegerSetAttr : public Attribute {
  PDL_ATTRIBUTE(IntegerSetAttr)
  static IntegerSetAttr get(IntegerSet set) { return pdl::as<IntegerSetAttr>(set); }
  IntegerSet getValue() const { return pdl::as<IntegerSet>(*this); }
};
class StridedLayoutAttr : public MemRefLayoutAttrInterface {
  PDL_ATTRIBUTE(StridedLayoutAttr)
  static StridedLayoutAttr get(MLIRContext *, int64_t offset, ArrayRef<int64_t> strides);
  int64_t getOffset() const;
  ArrayRef<int64_t> getStrides() const;
};

class LocationAttr : public Attribute { PDL_ATTRIBUTE(LocationAttr) };
class [[pdl::handle]] Location {
  static Location of_(LocationAttr attr);

public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Location;
  Location(LocationAttr attr) { *this = of_(attr); }
  LocationAttr attr_() const;
  operator LocationAttr() const { return attr_(); }
  auto operator->() const { LocationAttr attr = attr_(); return &attr; }
  MLIRContext *getContext() const { return pdl::context(); }
  bool operator==(Location other) const { return attr_() == other.attr_(); }
  bool operator!=(Location other) const { return attr_() != other.attr_(); }
  template <class T> bool pdl_is() const { return T::classof(attr_()); }
  template <class T> T pdl_get() const { return pdl::as<T>(attr_()); }
  void print(raw_ostream &os) const { os << attr_(); }
  void pdl_write(raw_ostream &os) const { print(os); }
};
class UnknownLoc : public LocationAttr {
  PDL_ATTRIBUTE(UnknownLoc)
  static UnknownLoc get(MLIRContext *);
};
class NameLoc : public LocationAttr {
  PDL_ATTRIBUTE(NameLoc)
  static NameLoc get(StringAttr name, Location child = UnknownLoc::get(nullptr));
  StringAttr getName() const;
  Location getChildLoc() const;
};
class FusedLoc : public LocationAttr {
  static LocationAttr make_(ArrayRef<Location> parts, Attribute metadata);
  PDL_ATTRIBUTE(FusedLoc)
  static Location get(MLIRContext *, ArrayRef<Location> parts, Attribute metadata = {}) { return make_(parts, metadata); }
  static Location get(ArrayRef<Location> parts, Attribute metadata, MLIRContext *) { return make_(parts, metadata); }
  ArrayRef<Location> getLocations() const;
  Attribute getMetadata() const;
};
class CallSiteLoc : public LocationAttr {
  PDL_ATTRIBUTE(CallSiteLoc)
  static CallSiteLoc get(Location callee, Location caller);
  Location getCallee() const;
  Location getCaller() const;
};
class FileLineColLoc : public LocationAttr {
  PDL_ATTRIBUTE(FileLineColLoc)
  static FileLineColLoc get(MLIRContext *, StringRef name, unsigned line, unsigned column);
  StringAttr getFilename() const;
  unsigned getLine() const;
  unsigned getColumn() const;
  static FileLineColLoc get(StringAttr name, unsigned line, unsigned column) { return get(nullptr, name.getValue(), line, column); }
  unsigned getStartLine() const { return getLine(); }
  unsigned getStartColumn() const { return getColumn(); }
  unsigned getEndLine() const;
  unsigned getEndColumn() const;
};
inline bool isStrictFileLineColLoc(Location loc) {
  auto file = llvm::dyn_cast<FileLineColLoc>(loc);
  return file && file.getEndLine() == file.getLine() && file.getEndColumn() == file.getColumn();
}
} // namespace mlir
