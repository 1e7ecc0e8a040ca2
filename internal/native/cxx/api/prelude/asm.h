// The parser and the printer of types and attributes.

namespace llvm {
class [[pdl::handle]] SMLoc {
public:
  SMLoc() = default;
  bool isValid() const { return pdl::isSet(*this); }
  const char *getPointer() const;
  bool operator==(const SMLoc &other) const { return pdl::isSame(*this, other); }
  bool operator!=(const SMLoc &other) const { return !(*this == other); }
};
} // namespace llvm

namespace mlir {
using llvm::SMLoc;

class OptionalParseResult {
  bool isPresent_ = false;
  ParseResult result_;

public:
  OptionalParseResult() {}
  OptionalParseResult(std::nullopt_t) {}
  OptionalParseResult(LogicalResult result) : isPresent_(true), result_(result) {}
  OptionalParseResult(ParseResult result) : isPresent_(true), result_(result) {}
  OptionalParseResult(const InFlightDiagnostic &) : OptionalParseResult(failure()) {}
  bool has_value() const { return isPresent_; }
  ParseResult value() const { if (!isPresent_) pdl::fail("an OptionalParseResult that is empty is read"); return result_; }
  ParseResult operator*() const { return value(); }
};

// A method that is bound in Go and gives a ParseResult has emitted the parser's error if it fails.
class [[pdl::entity]] AsmParser {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Parser;
  enum Phrase_ { AKeyword_, AnInteger_, AString_, ASymbol_, AType_, AnAttribute_, AnOperand_, ASuccessor_ };
  enum class Delimiter { None, Paren, Square, LessGreater, Braces, OptionalParen, OptionalSquare, OptionalLessGreater, OptionalBraces };
  bool sees_(Phrase_ phrase);
  StringRef peek_();
  bool accept_(StringRef token);
  Diagnostic *error_(SMLoc at);
  ParseResult unexpected_(StringRef message);
  ParseResult integer_(APInt &n);
  ParseResult float_(APFloat &x);
  ParseResult string_(StringRef &text);
  ParseResult symbol_(StringRef &name);
  ParseResult type_(Type &type);
  ParseResult attribute_(Attribute &attr, Type type);
  ParseResult dictionary_(DictionaryAttr &entries);
  ParseResult dimensions_(ArrayRef<int64_t> &sizes, bool trailingX);
  ParseResult denseArray_(Attribute &attr, Type element);
  // These read what follows the mnemonic of a class.
  ParseResult typeBody_(Type &type, StringRef name);
  ParseResult attributeBody_(Attribute &attr, StringRef name, Type type);
  StringRef entityNamed_(char sigil, StringRef mnemonic);
  ParseResult expect_(StringRef token, const Twine &where = {}) { return accept_(token) ? ParseResult() : unexpected_("expected '" + token + "'" + where); }

  MLIRContext *getContext() const { return pdl::context(); }
  Builder &getBuilder() const { return pdl::rewriter(); }
  SMLoc getNameLoc() const;
  SMLoc getCurrentLocation();
  ParseResult getCurrentLocation(SMLoc *at) { *at = getCurrentLocation(); return success(); }
  Location getEncodedSourceLoc(SMLoc at) { return pdl::as<Location>(at); }
  InFlightDiagnostic emitError(SMLoc at, const Twine &message = {}) { return InFlightDiagnostic(error_(at)) << message; }
  template <class T, class... Args> auto getChecked(SMLoc at, Args &&...args) { return T::getChecked([&] { return emitError(at); }, std::forward<Args>(args)...); }
  template <class T, class... Args> auto getChecked(Args &&...args) requires(!__is_same<pdl::bare<__nth<0, Args..., void>>, SMLoc>) {
    return T::getChecked([&] { return emitError(getNameLoc()); }, std::forward<Args>(args)...);
  }

#define PDL_READS_MARK(Name, mark)                   \
  ParseResult parse##Name() { return expect_(mark); } \
  ParseResult parseOptional##Name() { return success(accept_(mark)); }
  PDL_MARKS(PDL_READS_MARK) PDL_READS_MARK(Ellipsis, "...") PDL_READS_MARK(Slash, "/")

  ParseResult parseOptionalKeyword(StringRef word) { return success(sees_(AKeyword_) && accept_(word)); }
  ParseResult parseOptionalKeyword(StringRef *word) { return success(sees_(AKeyword_) && accept_(*word = peek_())); }
  ParseResult parseOptionalKeyword(StringRef *word, ArrayRef<StringRef> allowed) { return llvm::is_contained(allowed, peek_()) ? parseOptionalKeyword(word) : ParseResult(failure()); }
  ParseResult parseKeyword(StringRef word, const Twine &more = {}) {
    if (succeeded(parseOptionalKeyword(word))) return success();
    return emitError(getCurrentLocation(), "expected '" + word + "'" + more);
  }
  ParseResult parseKeyword(StringRef *word) {
    if (succeeded(parseOptionalKeyword(word))) return success();
    return emitError(getCurrentLocation(), "expected valid keyword");
  }
  ParseResult parseKeywordOrCompletion(StringRef *word) { return parseKeyword(word); }
  ParseResult parseString(std::string *text) { return string_(pdl::alias<StringRef>(*text)); }
  ParseResult parseOptionalString(std::string *text) {
    std::string ignored;
    return sees_(AString_) ? parseString(text ? text : &ignored) : ParseResult(failure());
  }
  ParseResult parseOptionalKeywordOrString(std::string *text) { return sees_(AKeyword_) ? parseKeyword(&pdl::alias<StringRef>(*text)) : parseOptionalString(text); }
  ParseResult parseKeywordOrString(std::string *text) {
    if (succeeded(parseOptionalKeywordOrString(text))) return success();
    return emitError(getCurrentLocation(), "expected valid keyword or string");
  }

  template <class T> OptionalParseResult parseOptionalInteger(T &result) {
    SMLoc at = getCurrentLocation();
    if (!sees_(AnInteger_)) return std::nullopt;
    if constexpr (__is_base_of<APInt, T>) return integer_(result);
    else {
      APInt n;
      if (integer_(n)) return failure();
      result = T(n.sextOrTrunc(64).getZExtValue());
      APInt back(64, uint64_t(result));
      if ((__is_signed<T> ? back.sextOrTrunc(n.getBitWidth()) : back.zextOrTrunc(n.getBitWidth())) != n) return emitError(at, "integer value too large");
      return success();
    }
  }
  template <class T> ParseResult parseInteger(T &result) {
    if (OptionalParseResult read = parseOptionalInteger(result); read.has_value()) return *read;
    return emitError(getCurrentLocation(), "expected integer value");
  }
  template <class T> OptionalParseResult parseOptionalDecimalInteger(T &result) {
    if (sees_(AKeyword_)) return std::nullopt;
    if (!peek_().starts_with("0x")) return parseOptionalInteger(result);
    result = 0;
    return skipByte_(), success();
  }
  template <class T> ParseResult parseDecimalInteger(T &result) {
    if (OptionalParseResult read = parseOptionalDecimalInteger(result); read.has_value()) return *read;
    return emitError(getCurrentLocation(), "expected decimal integer value");
  }
  void skipByte_();
  ParseResult parseFloat(const llvm::fltSemantics &format, APFloat &result) { result = APFloat::getZero(format); return float_(result); }
  ParseResult parseFloat(double &result) {
    APFloat x(0.0);
    if (float_(x)) return failure();
    result = x.convertToDouble();
    return success();
  }

  static StringRef brackets_(Delimiter delimiter) { return StringRef("()[]<>{}").substr(2 * ((int(delimiter) - 1) % 4), 2); }
  ParseResult parseCommaSeparatedList(Delimiter delimiter, function_ref<ParseResult()> element, StringRef where = {}) {
    StringRef pair = delimiter == Delimiter::None ? StringRef() : brackets_(delimiter);
    if (int(delimiter) >= int(Delimiter::OptionalParen) && peek_() != pair.take_front()) return success();
    if (!pair.empty() && expect_(pair.take_front(), where)) return failure();
    if (!pair.empty() && accept_(pair.take_back())) return success();
    do
      if (element()) return failure();
    while (accept_(","));
    return pair.empty() ? ParseResult() : expect_(pair.take_back(), where);
  }
  ParseResult parseCommaSeparatedList(function_ref<ParseResult()> element) { return parseCommaSeparatedList(Delimiter::None, element); }

  template <class T = ParseResult> class KeywordSwitch {
    AsmParser &parser_;
    SMLoc at_;
    StringRef word_;
    std::optional<T> result_;

  public:
    KeywordSwitch(AsmParser &parser, StringRef *word = nullptr) : parser_(parser), at_(parser.getCurrentLocation()) {
      if (parser.parseKeyword(&word_)) result_.emplace(failure());
      if (word) *word = word_;
    }
    template <class F> KeywordSwitch &Default(F &&f) {
      if (result_) return *this;
      if constexpr (requires { f(word_, at_); }) result_.emplace(f(word_, at_));
      else result_.emplace(f);
      return *this;
    }
    template <class F> KeywordSwitch &Case(StringRef word, F &&f) { return word == word_ ? Default(f) : *this; }
    bool hasValue() const { return result_.has_value(); }
    operator T() {
      if (result_) return *result_;
      return parser_.emitError(at_, "unexpected keyword: ") << word_;
    }
  };

  template <class T> ParseResult narrow_(SMLoc at, Type type, T &result) {
    if ((result = dyn_cast<T>(type))) return success();
    InFlightDiagnostic error = emitError(at, "invalid kind of type specified");
    if (StringRef name = pdl::registeredName<T>(); !name.empty()) error << ": expected " << name << ", but found " << type;
    return error;
  }
  template <class T> ParseResult narrow_(SMLoc at, Attribute attr, T &result) {
    if ((result = dyn_cast<T>(attr))) return success();
    return emitError(at, "invalid kind of attribute specified");
  }

  template <class T> ParseResult parseType(T &result) {
    SMLoc at = getCurrentLocation();
    Type type;
    return failure(type_(type) || narrow_(at, type, result));
  }
  OptionalParseResult parseOptionalType(Type &result) { return sees_(AType_) ? OptionalParseResult(type_(result)) : OptionalParseResult(); }
  template <class T> ParseResult parseCustomTypeWithFallback(T &result) {
    if constexpr (requires { T::pdl_parses; })
      if (SMLoc at = getCurrentLocation(); !peek_().starts_with('!')) {
        Type type = T::parse(*this);
        return failure(!type || narrow_(at, type, result));
      }
    return parseType(result);
  }
  ParseResult parseCustomTypeWithFallback(Type &result, function_ref<ParseResult(Type &)> parse) { return peek_().starts_with('!') ? type_(result) : parse(result); }
  ParseResult parseTypeList(SmallVectorImpl<Type> &result) { return parseCommaSeparatedList([&] { return type_(result.emplace_back()); }); }
  template <class T> ParseResult parseColonType(T &result) { return failure(parseColon() || parseType(result)); }
  ParseResult parseColonTypeList(SmallVectorImpl<Type> &result) { return failure(parseColon() || parseTypeList(result)); }
  ParseResult parseOptionalColonTypeList(SmallVectorImpl<Type> &result) { return failure(accept_(":") && parseTypeList(result)); }
  ParseResult parseArrowTypeList(SmallVectorImpl<Type> &result) {
    if (parseArrow()) return failure();
    auto one = [&] { return type_(result.emplace_back()); };
    return peek_() == "(" ? parseCommaSeparatedList(Delimiter::Paren, one) : one();
  }
  ParseResult parseOptionalArrowTypeList(SmallVectorImpl<Type> &result) { return failure(peek_() == "->" && parseArrowTypeList(result)); }
  ParseResult parseKeywordType(const char *word, Type &result) { return failure(parseKeyword(word) || type_(result)); }
  ParseResult addTypeToList(Type type, SmallVectorImpl<Type> &result) { result.push_back(type); return success(); }
  ParseResult addTypesToList(ArrayRef<Type> types, SmallVectorImpl<Type> &result) { result.append(types.begin(), types.end()); return success(); }
  ParseResult parseDimensionList(SmallVectorImpl<int64_t> &result, bool allowDynamic = true, bool withTrailingX = true) {
    SMLoc at = getCurrentLocation();
    ArrayRef<int64_t> sizes;
    if (dimensions_(sizes, withTrailingX)) return failure();
    if (!allowDynamic && llvm::is_contained(sizes, ShapedType::kDynamic)) return mlir::emitError(getEncodedSourceLoc(at), "expected static shape");
    result.append(sizes.begin(), sizes.end());
    return success();
  }
  ParseResult parseXInDimensionList() {
    if (!sees_(AKeyword_) || !peek_().starts_with('x')) return unexpected_("expected 'x' in dimension list");
    return skipByte_(), success();
  }

  template <class T> ParseResult parseAttribute(T &result, Type type = {}) {
    SMLoc at = getCurrentLocation();
    Attribute attr;
    return failure(attribute_(attr, type) || narrow_(at, attr, result));
  }
  template <class T> ParseResult parseAttribute(T &result, Type type, StringRef name, NamedAttrList &attrs) {
    return failure(parseAttribute(result, type) || (attrs.append(name, result), false));
  }
  template <class T> ParseResult parseAttribute(T &result, StringRef name, NamedAttrList &attrs) { return parseAttribute(result, Type(), name, attrs); }
  template <class T> OptionalParseResult parseOptionalAttribute(T &result, Type type = {}) {
    bool starts = __is_same<T, ArrayAttr> ? peek_() == "[" : __is_same<T, StringAttr> ? sees_(AString_) : __is_same<T, SymbolRefAttr> ? sees_(ASymbol_) : sees_(AnAttribute_);
    // As in MLIR, nothing checks its class.
    return starts ? OptionalParseResult(attribute_(result, type)) : OptionalParseResult();
  }
  template <class T> OptionalParseResult parseOptionalAttribute(T &result, Type type, StringRef name, NamedAttrList &attrs) {
    OptionalParseResult read = parseOptionalAttribute(result, type);
    if (read.has_value() && succeeded(*read)) attrs.append(name, result);
    return read;
  }
  template <class T> OptionalParseResult parseOptionalAttribute(T &result, StringRef name, NamedAttrList &attrs) { return parseOptionalAttribute(result, Type(), name, attrs); }
  template <class T> ParseResult parseCustomAttributeWithFallback(T &result, Type type = {}) {
    if constexpr (requires { T::pdl_parses; })
      if (SMLoc at = getCurrentLocation(); !peek_().starts_with('#')) {
        Attribute attr = T::parse(*this, type);
        return failure(!attr || narrow_(at, attr, result));
      }
    return parseAttribute(result, type);
  }
  template <class T> ParseResult parseCustomAttributeWithFallback(T &result, Type type, StringRef name, NamedAttrList &attrs) {
    return failure(parseCustomAttributeWithFallback(result, type) || (attrs.append(name, result), false));
  }
  ParseResult parseCustomAttributeWithFallback(Attribute &result, Type type, function_ref<ParseResult(Attribute &, Type)> parse) {
    return peek_().starts_with('#') ? attribute_(result, type) : parse(result, type);
  }
  ParseResult attributes_(NamedAttrList &attrs) {
    DictionaryAttr entries;
    return failure(dictionary_(entries) || (attrs.append(entries), false));
  }
  ParseResult parseOptionalAttrDict(NamedAttrList &attrs) { return failure(peek_() == "{" && attributes_(attrs)); }
  ParseResult parseOptionalAttrDictWithKeyword(NamedAttrList &attrs) { return failure(accept_("attributes") && attributes_(attrs)); }
  ParseResult parseAffineMap(AffineMap &map);
  ParseResult parseSymbolName(StringAttr &result) {
    StringRef name;
    return failure(symbol_(name) || (result = StringAttr::get(getContext(), name), false));
  }
  ParseResult parseSymbolName(StringAttr &result, StringRef name, NamedAttrList &attrs) { return failure(parseSymbolName(result) || (attrs.append(name, result), false)); }
  ParseResult parseOptionalSymbolName(StringAttr &result) { return failure(!sees_(ASymbol_) || parseSymbolName(result)); }
  ParseResult parseOptionalSymbolName(StringAttr &result, StringRef name, NamedAttrList &attrs) { return failure(!sees_(ASymbol_) || parseSymbolName(result, name, attrs)); }
};

class DialectAsmParser : public AsmParser {
public:
  StringRef getFullSymbolSpec() const;
};

class [[pdl::entity]] AsmPrinter {
public:
  static constexpr pdl::Tag pdl_tag = pdl::Tag::Printer;
  raw_ostream &getStream() const;
  void printType(Type type);
  void printAttribute(Attribute attr);
  void printAttributeWithoutType(Attribute attr);
  void printFloat(const APFloat &x);
  void printString(StringRef text);
  void printKeywordOrString(StringRef text);
  void printSymbolName(StringRef name);
  void stripped_(pdl::opaque entity);
  void body_(pdl::opaque entity); // what follows its mnemonic
  bool named_(pdl::opaque entity); // and that too, if it has one

  template <class T> void printInteger(T n) { getStream() << +n; }
  void printNamedAttribute(NamedAttribute attr) {
    printKeywordOrString(attr.getName());
    if (!isa<UnitAttr>(attr.getValue())) *this << " = " << attr.getValue();
  }
  template <class T> void printStrippedAttrOrType(const T &x) {
    if constexpr (requires { T::pdl_parses; }) stripped_(pdl::as<pdl::opaque>(x));
    else if constexpr (pdl::is_list<T>) llvm::interleaveComma(x, *this, [&](auto &each) { printStrippedAttrOrType(each); });
    else *this << x;
  }
  template <class R> void printArrowTypeList(R &&range) {
    SmallVector<Type> types(range.begin(), range.end());
    bool isBare = types.size() == 1 && !isa<FunctionType>(types[0]);
    *this << (isBare ? " -> " : " -> (") << types << (isBare ? "" : ")");
  }
  template <class R> void printOptionalArrowTypeList(R &&types) { if (types.begin() != types.end()) printArrowTypeList(types); }
  template <class A, class B> void printFunctionalType(A &&inputs, B &&results) { *this << "("; llvm::interleaveComma(inputs, *this); *this << ")"; printArrowTypeList(results); }
  void printDimensionList(ArrayRef<int64_t> sizes) {
    llvm::interleave(sizes, getStream(), [&](int64_t size) { ShapedType::isDynamic(size) ? getStream() << "?" : getStream() << size; }, "x");
  }
  template <class T> void put_(const T &x) {
    if constexpr (pdl::is_text<T> && !__is_base_of<Attribute, T>) getStream().put_(x);
    else if constexpr (__is_base_of<Type, T>) printType(x);
    else if constexpr (__is_base_of<Attribute, T>) printAttribute(x);
    else if constexpr (__is_same<T, bool>) getStream() << (x ? "true" : "false");
    else if constexpr (__is_same<T, APFloat>) printFloat(x);
    else if constexpr (__is_float<T>) printFloat(APFloat(x));
    else if constexpr (pdl::is_list<T> && !requires { x.pdl_write(getStream()); }) llvm::interleaveComma(x, *this);
    else getStream() << x;
  }
  template <class T> AsmPrinter &operator<<(const T &x) { put_(x); return *this; }
};
class DialectAsmPrinter : public AsmPrinter {
public:
  template <class T> DialectAsmPrinter &operator<<(const T &x) { put_(x); return *this; }
};

// How an assembly format reads a parameter that has no parser of its own.
template <class T, class = T> struct FieldParser {
  static FailureOr<T> parse(AsmParser &parser) {
    T x;
    if constexpr (__is_base_of<Attribute, T>) { if (parser.parseCustomAttributeWithFallback(x)) return failure(); }
    else if constexpr (__is_base_of<Type, T>) { if (parser.parseCustomTypeWithFallback(x)) return failure(); }
    else if constexpr (__is_integral<T> || __is_same<T, APInt>) { if (parser.parseInteger(x)) return failure(); }
    else if constexpr (__is_same<T, std::string>) { if (parser.parseString(&x)) return failure(); }
    else if constexpr (__is_same<T, AffineMap>) { if (parser.parseAffineMap(x)) return failure(); }
    else if constexpr (pdl::is_optional<T>) {
      typename T::value_type value;
      OptionalParseResult read;
      if constexpr (__is_integral<typename T::value_type>) read = parser.parseOptionalInteger(value);
      else read = parser.parseOptionalAttribute(value);
      if (read.has_value() && failed(*read)) return failure();
      if (read.has_value()) x = value;
    } else if (parser.parseCommaSeparatedList([&]() -> ParseResult {
                 auto element = FieldParser<typename T::value_type>::parse(parser);
                 return success(succeeded(element) && (x.push_back(*element), true));
               })) return failure();
    return x;
  }
};
} // namespace mlir

namespace pdl {
// What MLIR calls a class of types in errors, or "".
llvm::StringRef builtinName(type_info type);
template <class T> llvm::StringRef registeredName() {
  if constexpr (requires { T::dialectName; }) return T::name;
  else return builtinName(__describe<T>);
}

template <class T> constexpr bool fitsAttribute() {
  if constexpr (__is_same<T, dynamic>) return true;
  else if constexpr (is_optional<T> || is_list<T>) return fitsAttribute<typename T::value_type>();
  else return !__is_class<T> || is_text<T> || __is_base_of<mlir::Type, T> || __is_base_of<mlir::Attribute, T> || __is_one_of<T, dynamic, llvm::APInt, llvm::APFloat, mlir::AffineMap>;
}
// The parameter of a type or an attribute is an attribute. For a class of the project, that is an index among its distinct values.
template <class T> std::vector<T> &distinctValues() { static std::vector<T> all; return all; }
template <class T> mlir::Attribute keep(const T &x) {
  if constexpr (fitsAttribute<T>()) return store(x);
  else if constexpr (is_optional<T>) return x.has_value() ? keep(*x) : mlir::Attribute();
  else if constexpr (is_list<T>) return mlir::ArrayAttr::get(nullptr, llvm::map_to_vector(x, [](auto &each) { return keep(each); }));
  else if constexpr (__is_same<T, mlir::NamedAttribute>) return mlir::DictionaryAttr::get(nullptr, x);
  else {
    auto &all = distinctValues<T>();
    size_t i = 0;
    while (i < all.size() && !(all[i] == x)) ++i;
    if (i == all.size()) all.push_back(x);
    return store(int64_t(i));
  }
}
template <class T> T kept(mlir::Attribute stored) {
  if constexpr (fitsAttribute<T>()) return load<T>(stored);
  else if constexpr (is_optional<T>) return stored ? T(kept<typename T::value_type>(stored)) : T();
  else if constexpr (is_list<T>) {
    auto &all = *new llvm::SmallVector<typename T::value_type>();
    if (stored)
      for (mlir::Attribute each : as<mlir::ArrayAttr>(stored)) all.push_back(kept<typename T::value_type>(each));
    markSnapshot(all.slice_(0, all.size()));
    return T(all.begin(), all.end());
  } else if constexpr (__is_same<T, mlir::NamedAttribute>) return as<mlir::DictionaryAttr>(stored)[0];
  else {
    if constexpr (std::is_default_constructible_v<T>)
      if (!stored) return T();
    return distinctValues<T>()[load<int64_t>(stored)];
  }
}
template <class T> bool hasParsed(const T &result) {
  if constexpr (__is_same<T, mlir::OptionalParseResult>) return !result.has_value() || llvm::succeeded(*result);
  else if constexpr (__is_same<T, dynamic>) return tagOf(result) != Tag::Bool || truth(result);
  else return llvm::succeeded(result);
}
} // namespace pdl

// Each dialect has these of its own. They serve the one whose syntax is being read.
inline mlir::OptionalParseResult generatedTypeParser(mlir::AsmParser &parser, llvm::StringRef *mnemonic, mlir::Type &type) {
  llvm::StringRef word;
  if (parser.parseKeyword(&word)) return llvm::failure();
  if (llvm::StringRef name = parser.entityNamed_('!', word); !name.empty()) return parser.typeBody_(type, name);
  *mnemonic = word;
  return std::nullopt;
}
inline mlir::OptionalParseResult generatedAttributeParser(mlir::AsmParser &parser, llvm::StringRef *mnemonic, mlir::Type type, mlir::Attribute &attr) {
  llvm::StringRef word;
  if (parser.parseKeyword(&word)) return llvm::failure();
  if (llvm::StringRef name = parser.entityNamed_('#', word); !name.empty()) return parser.attributeBody_(attr, name, type);
  *mnemonic = word;
  return std::nullopt;
}
inline llvm::LogicalResult generatedTypePrinter(mlir::Type type, mlir::AsmPrinter &printer) { return llvm::success(printer.named_(pdl::as<pdl::opaque>(type))); }
inline llvm::LogicalResult generatedAttributePrinter(mlir::Attribute attr, mlir::AsmPrinter &printer) { return llvm::success(printer.named_(pdl::as<pdl::opaque>(attr))); }
