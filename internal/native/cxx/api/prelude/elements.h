// The attributes that hold arrays of numbers.

namespace pdl {
// The bits of one element, or of one part of a complex one.
template <class T> llvm::APInt bitsOf(mlir::Type element, const T &x) {
  unsigned width = element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
  llvm::APInt bits;
  bool isFloat = false;
  if constexpr (__is_base_of<llvm::APInt, T>) return x.getBitWidth() == width ? llvm::APInt(x) : (fail("an APInt has another width than the elements"), bits);
  else if constexpr (__is_base_of<mlir::Attribute, T>) return element.isFloat() ? bitsOf(element, llvm::cast<mlir::FloatAttr>(x).getValue()) : bitsOf(element, llvm::cast<mlir::IntegerAttr>(x).getValue());
  else if constexpr (__is_same<T, llvm::APFloat> || __is_float<T>) bits = llvm::APFloat(x).bitcastToAPInt(), isFloat = true;
  else bits = llvm::APInt(__is_same<T, bool> ? 1 : 8 * sizeof(T), x);
  if (bits.getBitWidth() != width || isFloat != element.isFloat()) fail(llvm::Twine("a ") + nameOf(__describe<T>) + " is no element of " + describe(element));
  return bits;
}
template <class T> constexpr bool is_complex = requires { std::declval<T>().imag_; };

template <class T> T elementAs(mlir::ElementsAttr attr, size_t i) {
  if constexpr (__is_base_of<mlir::Attribute, T>) return llvm::cast<T>(attr.attribute_(i));
  else if constexpr (__is_same<T, llvm::StringRef>) return elementAs<mlir::StringAttr>(attr, i).getValue();
  else if constexpr (is_complex<T>) return T(elementAs<typename T::value_type>(attr, 2 * i), elementAs<typename T::value_type>(attr, 2 * i + 1));
  else if constexpr (__is_same<T, llvm::APInt>) return attr.bits_(i);
  else if constexpr (__is_same<T, llvm::APFloat>) return attr.float_(i);
  else if constexpr (__is_float<T>) return attr.float_(i).convertToDouble();
  else if constexpr (__is_signed<T>) return T(attr.bits_(i).getSExtValue());
  else return T(attr.bits_(i).getZExtValue());
}
// Whether MLIR lets the elements of a type be read as a T.
template <class T> bool readsAs(mlir::Type element) {
  if constexpr (__is_base_of<mlir::Attribute, T>) return true;
  else if constexpr (__is_same<T, llvm::StringRef>) return !element.isIntOrIndexOrFloat() && !llvm::isa<mlir::ComplexType>(element);
  else if constexpr (is_complex<T>) return llvm::isa<mlir::ComplexType>(element) && readsAs<typename T::value_type>(llvm::cast<mlir::ComplexType>(element).getElementType());
  else if constexpr (__is_same<T, llvm::APInt>) return element.isIntOrIndex();
  else if constexpr (__is_same<T, llvm::APFloat>) return element.isFloat();
  else if (inScript()) return __is_float<T> ? element.isFloat() : element.isIntOrIndex(); // whose numbers have no width
  else if constexpr (__is_float<T>) return element.isFloat(8 * sizeof(T));
  else if constexpr (__is_same<T, bool>) return element.isInteger(1);
  else return element.isIndex() ? sizeof(T) == 8 : element.isInteger(8 * sizeof(T)) && !(__is_signed<T> ? element.isUnsignedInteger() : element.isSignedInteger());
}

template <class T> struct element_iterator : adaptor<element_iterator<T>, counter<size_t>> {
  mlir::ElementsAttr attr_;
  element_iterator(mlir::ElementsAttr attr, size_t i) : adaptor<element_iterator, counter<size_t>>(i), attr_(attr) {}
  ptrdiff_t getIndex() const { return *this->at_; }
  T operator*() const { return elementAs<T>(attr_, *this->at_); }
};
template <class T> struct element_range : llvm::iterator_range<element_iterator<T>> {
  using llvm::iterator_range<element_iterator<T>>::iterator_range;
  T operator[](size_t i) const { return this->begin_[i]; }
  T operator[](llvm::ArrayRef<uint64_t> index) const { return (*this)[mlir::ElementsAttr::getFlattenedIndex(this->begin_.attr_, index)]; }
  // A splat may have more elements than could be listed.
  dynamic pdl_box() const { return lazyList(this->size(), [range = *this](size_t i) { return box(range[i]); }); }
};
dynamic lazyList_(size_t size, dynamic element);
template <class F> dynamic lazyList(size_t size, F element) { return lazyList_(size, std::move(element)); }
} // namespace pdl

namespace mlir {
class ElementsAttr : public TypedAttr {
  PDL_ATTRIBUTE(ElementsAttr)
  template <class> using Trait = ElementsAttr;
  Attribute attribute_(size_t i) const;
  APInt bits_(size_t i) const;
  APFloat float_(size_t i) const;
  ShapedType getType() const { return pdl::as<ShapedType>(TypedAttr::getType()); }
  ShapedType getShapedType() const { return getType(); }
  Type getElementType() const { return getType().getElementType(); }
  int64_t getNumElements() const { return getType().getNumElements(); }
  int64_t size() const { return getNumElements(); }
  bool empty() const { return size() == 0; }
  bool isSplat() const;
  static uint64_t getFlattenedIndex(ElementsAttr attr, ArrayRef<uint64_t> index) {
    uint64_t flat = 0;
    for (auto [i, size] : llvm::zip_equal(index, attr.getType().getShape())) pdl::checkIndex(i, size), flat = flat * size + i;
    return flat;
  }
  uint64_t getFlattenedIndex(ArrayRef<uint64_t> index) const { return getFlattenedIndex(*this, index); }
  static bool isValidIndex(ShapedType type, ArrayRef<uint64_t> index) {
    if (type.getRank() == 0 && index.size() == 1 && index[0] == 0) return true;
    return type.getRank() == int64_t(index.size()) && llvm::all_of(llvm::zip(index, type.getShape()), [](auto pair) { return std::get<0>(pair) < uint64_t(std::get<1>(pair)); });
  }
  static bool isValidIndex(ElementsAttr attr, ArrayRef<uint64_t> index) { return isValidIndex(attr.getType(), index); }
  bool isValidIndex(ArrayRef<uint64_t> index) const { return isValidIndex(getType(), index); }
  template <class T> using iterator = pdl::element_iterator<T>;
  template <class T> FailureOr<pdl::element_range<T>> tryGetValues() const {
    if (!pdl::readsAs<T>(getElementType())) return failure();
    return pdl::element_range<T>({*this, 0}, {*this, size_t(size())});
  }
  template <class T> pdl::element_range<T> getValues() const {
    if (!pdl::readsAs<T>(getElementType())) pdl::fail("the elements of " + pdl::describe(*this) + " cannot be read as " + pdl::nameOf(__describe<T>));
    return pdl::element_range<T>({*this, 0}, {*this, size_t(size())});
  }
  template <class T> iterator<T> value_begin() const { return getValues<T>().begin(); }
  template <class T> iterator<T> value_end() const { return getValues<T>().end(); }
  template <class T> T getSplatValue() const {
    if (!isSplat()) pdl::fail(pdl::describe(*this) + " is not a splat");
    return getValues<T>()[0];
  }
};

#define PDL_DENSE_GETS(Name)                                                                                                   \
  template <class T> static Name get(ShapedType type, const pdl::cells<T> &values) { return llvm::cast<Name>(of_<T>(type, values)); } \
  template <class T> static Name get(ShapedType type, std::initializer_list<T> values) { return llvm::cast<Name>(of_<T>(type, values)); } \
  template <class T> static Name get(ShapedType type, const T &value) requires(!pdl::is_list<T>) { return llvm::cast<Name>(one_(type, value)); }

class DenseElementsAttr : public ElementsAttr {
  static DenseElementsAttr ofBits_(ShapedType type, ArrayRef<APInt> bits);
  static DenseElementsAttr ofStrings_(ShapedType type, ArrayRef<StringRef> strings);
  static DenseElementsAttr ofObjects_(ShapedType type, pdl::dynamic elements);
  DenseElementsAttr retyped_(ShapedType type) const;
  template <class T> static DenseElementsAttr of_(ShapedType type, const pdl::cells<T> &values) {
    if constexpr (__is_same<T, StringRef>) return ofStrings_(type, pdl::as<ArrayRef<StringRef>>(values));
    else if constexpr (__is_base_of<Attribute, T>) return ofObjects_(type, values);
    else {
      SmallVector<APInt> bits;
      Type element = type.getElementType();
      for (const T &x : values)
        if constexpr (pdl::is_complex<T>) bits.append({pdl::bitsOf(llvm::cast<ComplexType>(element).getElementType(), x.real()), pdl::bitsOf(llvm::cast<ComplexType>(element).getElementType(), x.imag())});
        else bits.push_back(pdl::bitsOf(element, x));
      return ofBits_(type, bits);
    }
  }
  // A script's numbers have no width, so they take that of the elements.
  template <class T> static DenseElementsAttr one_(ShapedType type, const T &value) {
    if constexpr (__is_one_of<T, pdl::dynamic, pdl::list>) return ofObjects_(type, value);
    else if constexpr (__is_one_of<T, long, double>) return pdl::inScript() ? ofObjects_(type, value) : of_<T>(type, ArrayRef<T>(value));
    else return of_<T>(type, ArrayRef<T>(value));
  }
  PDL_ATTRIBUTE(DenseElementsAttr)
  PDL_DENSE_GETS(DenseElementsAttr)
  static DenseElementsAttr get(ShapedType type, ArrayRef<Attribute> values) { return of_<Attribute>(type, values); }
  static DenseElementsAttr getFromRawBuffer(ShapedType type, ArrayRef<char> data);
  ArrayRef<char> getRawData() const;
  DenseElementsAttr reshape(ShapedType type) const {
    if (type.getElementType() != getElementType() || type.getNumElements() != size()) pdl::fail(pdl::describe(*this) + " cannot take " + pdl::describe(type));
    return retyped_(type);
  }
  DenseElementsAttr resizeSplat(ShapedType type) const { return get(type, getSplatValue<Attribute>()); }
  DenseElementsAttr bitcast(Type element) const { return retyped_(getType().clone(element)); }
  template <class F> DenseElementsAttr mapValues(Type element, F map) const {
    SmallVector<APInt> bits;
    for (int64_t i = 0, n = isSplat() ? std::min<int64_t>(size(), 1) : size(); i < n; ++i) {
      if constexpr (requires { map(APFloat(0.0)); })
        if (getElementType().isFloat()) { bits.push_back(pdl::bitsOf<APInt>(element, map(float_(i)))); continue; }
      if constexpr (requires { map(APInt()); }) bits.push_back(pdl::bitsOf<APInt>(element, map(bits_(i))));
    }
    return ofBits_(getType().clone(element), bits);
  }
};
class DenseStringElementsAttr : public DenseElementsAttr { PDL_ATTRIBUTE(DenseStringElementsAttr) };
class DenseIntOrFPElementsAttr : public DenseElementsAttr { PDL_ATTRIBUTE(DenseIntOrFPElementsAttr) };
class SplatElementsAttr : public DenseElementsAttr {
  PDL_DERIVED(SplatElementsAttr)
  static bool classof(Attribute attr) { return DenseElementsAttr::classof(attr) && pdl::as<ElementsAttr>(attr).isSplat(); }
};
#define PDL_DENSE(Name, Element)                          \
  class Name : public DenseIntOrFPElementsAttr {          \
    PDL_ATTRIBUTE(Name)                                   \
    PDL_DENSE_GETS(Name)                                  \
    auto begin() const { return value_begin<Element>(); } \
    auto end() const { return value_end<Element>(); }     \
  };
PDL_DENSE(DenseIntElementsAttr, APInt) PDL_DENSE(DenseFPElementsAttr, APFloat)
class SparseElementsAttr : public ElementsAttr {
  PDL_ATTRIBUTE(SparseElementsAttr)
  DenseIntElementsAttr getIndices() const;
};
struct AsmResourceBlob {
  StringRef data_;
  size_t alignment_;
  ArrayRef<char> getData() const { return ArrayRef<char>(data_.begin(), data_.end()); }
  size_t getDataAlignment() const { return alignment_; }
};
struct DenseResourceElementsHandle {
  StringRef key_;
  AsmResourceBlob *blob_;
  StringRef getKey() const { return key_; }
  AsmResourceBlob *getBlob() const { return blob_; }
};
class DenseResourceElementsAttr : public ElementsAttr {
  StringRef key_() const;
  StringRef data_() const;
  size_t alignment_() const;
  PDL_ATTRIBUTE(DenseResourceElementsAttr)
  DenseResourceElementsHandle getRawHandle() const { return {key_(), alignment_() ? new AsmResourceBlob{data_(), alignment_()} : nullptr}; }
};

class DenseArrayAttr : public Attribute {
  PDL_ATTRIBUTE(DenseArrayAttr)
  static DenseArrayAttr make_(Type element, ArrayRef<int64_t> cells);
  ArrayRef<int64_t> cells_() const;
  Type getElementType() const;
  int64_t getSize() const;
  int64_t size() const { return getSize(); }
  bool empty() const { return size() == 0; }
};
namespace detail {
template <class T> class DenseArrayAttrImpl : public DenseArrayAttr {
  static Type element_() {
    if constexpr (__is_float<T>) return FloatType::named_(sizeof(T) == 4 ? "f32" : "f64");
    else return IntegerType::get(nullptr, __is_same<T, bool> ? 1 : 8 * sizeof(T));
  }
  PDL_DERIVED(DenseArrayAttrImpl)
  using value_type = T;
  static bool classof(Attribute attr) { return DenseArrayAttr::classof(attr) && pdl::as<DenseArrayAttr>(attr).getElementType() == element_(); }
  static DenseArrayAttrImpl get(MLIRContext *, ArrayRef<T> values) { return pdl::as<DenseArrayAttrImpl>(make_(element_(), pdl::as<ArrayRef<int64_t>>(values))); }
  ArrayRef<T> asArrayRef() const { return pdl::as<ArrayRef<T>>(cells_()); }
  operator ArrayRef<T>() const { return asArrayRef(); }
  static constexpr bool pdl_parses = true;
  static Attribute parse(AsmParser &parser, Type) { Attribute attr; return parser.denseArray_(attr, element_()), attr; }
  void print(AsmPrinter &printer) const { printer.printStrippedAttrOrType(*this); }
  T operator[](size_t i) const { return asArrayRef()[i]; }
  auto begin() const { return asArrayRef().begin(); }
  auto end() const { return asArrayRef().end(); }
};
} // namespace detail
using DenseBoolArrayAttr = detail::DenseArrayAttrImpl<bool>;
using DenseI8ArrayAttr = detail::DenseArrayAttrImpl<int8_t>;
using DenseI16ArrayAttr = detail::DenseArrayAttrImpl<int16_t>;
using DenseI32ArrayAttr = detail::DenseArrayAttrImpl<int32_t>;
using DenseI64ArrayAttr = detail::DenseArrayAttrImpl<int64_t>;
using DenseF32ArrayAttr = detail::DenseArrayAttrImpl<float>;
using DenseF64ArrayAttr = detail::DenseArrayAttrImpl<double>;
} // namespace mlir

// How a dialect's type or attribute holds its parameters: each as an attribute, or null.
namespace pdl {
bool inScript();
template <class E> bool isEntity(E entity, llvm::StringRef name);
template <class E> mlir::Attribute parameter(E entity, size_t i);
mlir::Type makeType(llvm::StringRef name, llvm::ArrayRef<mlir::Attribute> parameters);
mlir::Attribute makeAttribute(llvm::StringRef name, llvm::ArrayRef<mlir::Attribute> parameters, mlir::Type type);
template <class E> llvm::StringRef keptText(E entity);
dynamic fromText(char sigil, llvm::StringRef name, llvm::StringRef text);
llvm::StringRef spellEnum(llvm::StringRef cppClass, uint64_t n);
bool isOfEnum(llvm::StringRef cppClass, uint64_t n);
bool readEnum(llvm::StringRef cppClass, llvm::StringRef text, uint64_t &n);
mlir::Attribute storeObject(dynamic object);
// Marks a copy of what the IR holds, so that the begin() of one call of an accessor goes with the end() of another.
template <class T> void markSnapshot(cells<T> copy);

template <class T> T load(mlir::Attribute stored) {
  using namespace mlir;
  if constexpr (__is_same<T, dynamic>) return isa_and_present<TypeAttr>(stored) ? box(cast<TypeAttr>(stored).getValue()) : box(stored);
  else if constexpr (is_optional<T>) return stored ? T(load<typename T::value_type>(stored)) : T();
  else if constexpr (__is_base_of<Attribute, T> || __is_same<T, AffineMap>) return as<T>(stored);
  else if constexpr (__is_base_of<Type, T>) return stored ? as<T>(cast<TypeAttr>(stored).getValue()) : T();
  else if constexpr (is_list<T>) {
    SmallVector<typename T::value_type> all;
    if (stored)
      for (Attribute each : cast<ArrayAttr>(stored)) all.push_back(load<typename T::value_type>(each));
    if constexpr (__is_trivial<T>) return markSnapshot(all.slice_(0, all.size())), T(all);
    else return T(all.begin(), all.end());
  } else if constexpr (__is_same<T, APFloat>) return cast<FloatAttr>(stored).getValue();
  else if (!stored) return T();
  else if constexpr (is_text<T>) return as<T>(isa<StringAttr>(stored) ? cast<StringAttr>(stored).getValue() : cast<FlatSymbolRefAttr>(stored).getValue());
  else if constexpr (__is_same<T, APInt>) return cast<IntegerAttr>(stored).getValue();
  else if constexpr (__is_float<T>) return cast<FloatAttr>(stored).getValueAsDouble();
  else if constexpr (__is_enum<T>) return T(cast<IntegerAttr>(stored).getValue().getZExtValue());
  else return T(cast<IntegerAttr>(stored).getValue().getSExtValue());
}

template <class T> mlir::Attribute store(const T &x) {
  using namespace mlir;
  if constexpr (__is_same<T, dynamic>) return storeObject(x);
  else if constexpr (is_optional<T>) return x.has_value() ? store(*x) : Attribute();
  else if constexpr (__is_enum<T>) return IntegerAttr::get(IntegerType::get(nullptr, 8 * sizeof(T)), int64_t(x));
  else if constexpr (is_list<T>) return ArrayAttr::get(nullptr, llvm::map_to_vector(x, [](auto &each) { return store(each); }));
  else return storeObject(x);
}
} // namespace pdl
