// The syntax that many ops share: signatures of functions and calls, and lists of indices.

namespace mlir::call_interface_impl {
inline ParseResult typeWithAttrs_(OpAsmParser &parser, SmallVectorImpl<Type> &types, SmallVectorImpl<DictionaryAttr> &attrs) {
  NamedAttrList given;
  if (parser.parseType(types.emplace_back()) || parser.parseOptionalAttrDict(given)) return failure();
  attrs.push_back(given.getDictionary(parser.getContext()));
  return success();
}
inline ParseResult parseFunctionResultList(OpAsmParser &parser, SmallVectorImpl<Type> &types, SmallVectorImpl<DictionaryAttr> &attrs) {
  if (parser.peek_() == "(") return parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, [&] { return typeWithAttrs_(parser, types, attrs); });
  attrs.emplace_back();
  return parser.parseType(types.emplace_back());
}
inline ParseResult parseFunctionSignature(OpAsmParser &parser, SmallVectorImpl<Type> &inputs, SmallVectorImpl<DictionaryAttr> &argAttrs, SmallVectorImpl<Type> &results, SmallVectorImpl<DictionaryAttr> &resultAttrs) {
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, [&] { return typeWithAttrs_(parser, inputs, argAttrs); })) return failure();
  return failure(parser.accept_("->") && parseFunctionResultList(parser, results, resultAttrs));
}

inline void addAttrs_(Builder &builder, OperationState &result, StringAttr name, ArrayRef<DictionaryAttr> attrs) {
  if (llvm::all_of(attrs, [](DictionaryAttr each) { return !each || each.empty(); })) return;
  SmallVector<Attribute> all;
  for (DictionaryAttr each : attrs) all.push_back(each ? each : builder.getDictionaryAttr({}));
  result.addAttribute(name, builder.getArrayAttr(all));
}
inline void addArgAndResultAttrs(Builder &builder, OperationState &result, ArrayRef<DictionaryAttr> argAttrs, ArrayRef<DictionaryAttr> resultAttrs, StringAttr argsName, StringAttr resultsName) {
  addAttrs_(builder, result, argsName, argAttrs), addAttrs_(builder, result, resultsName, resultAttrs);
}
inline void addArgAndResultAttrs(Builder &builder, OperationState &result, ArrayRef<OpAsmParser::Argument> args, ArrayRef<DictionaryAttr> resultAttrs, StringAttr argsName, StringAttr resultsName) {
  SmallVector<DictionaryAttr> argAttrs;
  for (const OpAsmParser::Argument &each : args) argAttrs.push_back(each.attrs);
  addAttrs_(builder, result, argsName, argAttrs), addAttrs_(builder, result, resultsName, resultAttrs);
}

inline ArrayRef<NamedAttribute> entries_(ArrayAttr all, size_t i) { return all ? cast<DictionaryAttr>(all[i]).getValue() : ArrayRef<NamedAttribute>(); }
inline void printFunctionSignature(OpAsmPrinter &p, TypeRange inputs, ArrayAttr argAttrs, bool isVariadic, TypeRange results, ArrayAttr resultAttrs, Region *body = nullptr, bool printEmptyResult = true) {
  p << "(";
  for (size_t i = 0; i < inputs.size(); ++i) {
    p << (i ? ", " : "");
    if (body && !body->empty()) p.printRegionArgument(body->getArgument(i), entries_(argAttrs, i));
    else (p << inputs[i]).printOptionalAttrDict(entries_(argAttrs, i));
  }
  p << (!isVariadic ? ")" : inputs.empty() ? "...)" : ", ...)");
  if (results.empty() && !printEmptyResult) return;
  bool isBare = results.size() == 1 && !isa<FunctionType>(results[0]) && entries_(resultAttrs, 0).empty();
  p << (isBare ? " -> " : " -> (");
  for (size_t i = 0; i < results.size(); ++i) (p << (i ? ", " : "") << results[i]).printOptionalAttrDict(entries_(resultAttrs, i));
  p << (isBare ? "" : ")");
}
} // namespace mlir::call_interface_impl

namespace mlir::impl {
inline ParseResult parseOptionalVisibilityKeyword(OpAsmParser &parser, NamedAttrList &attrs) {
  StringRef word;
  if (parser.parseOptionalKeyword(&word, {"public", "private", "nested"})) return failure();
  attrs.append("sym_visibility", parser.getBuilder().getStringAttr(word));
  return success();
}
} // namespace mlir::impl

namespace mlir::function_interface_impl {
class VariadicFlag {
  bool isVariadic_;

public:
  explicit VariadicFlag(bool isVariadic) : isVariadic_(isVariadic) {}
  bool isVariadic() const { return isVariadic_; }
};
template <class All> void setAllArgAttrDicts(FunctionOpInterface op, const All &all) { op.setAllArgAttrs(ArrayRef(all)); }
template <class All> void setAllResultAttrDicts(FunctionOpInterface op, const All &all) { op.setAllResultAttrs(ArrayRef(all)); }
using FuncTypeBuilder = function_ref<Type(Builder &, ArrayRef<Type>, ArrayRef<Type>, VariadicFlag, std::string &)>;

inline ParseResult parseFunctionSignatureWithArguments(OpAsmParser &parser, bool allowVariadic, SmallVectorImpl<OpAsmParser::Argument> &args, bool &isVariadic, SmallVectorImpl<Type> &results, SmallVectorImpl<DictionaryAttr> &resultAttrs) {
  isVariadic = false;
  auto argument = [&]() -> ParseResult {
    SMLoc at = parser.getCurrentLocation();
    if (isVariadic) return parser.emitError(at, "variadic arguments must be in the end of the argument list");
    if ((isVariadic = allowVariadic && parser.accept_("..."))) return success();
    bool isNamed = parser.sees_(AsmParser::AnOperand_);
    if (!args.empty() && args.back().ssaName.name.empty() == isNamed) return parser.emitError(at, isNamed ? "expected type instead of SSA identifier" : "expected SSA identifier");
    OpAsmParser::Argument &arg = args.emplace_back();
    if (isNamed) return parser.parseArgument(arg, true, true);
    NamedAttrList attrs;
    if (parser.parseType(arg.type) || parser.parseOptionalAttrDict(attrs)) return failure();
    arg.ssaName.location = at, arg.attrs = attrs.getDictionary(parser.getContext());
    return parser.parseOptionalLocationSpecifier(arg.sourceLoc);
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, argument)) return failure();
  return failure(parser.accept_("->") && call_interface_impl::parseFunctionResultList(parser, results, resultAttrs));
}

inline ParseResult parseFunctionOp(OpAsmParser &parser, OperationState &result, bool allowVariadic, StringAttr typeName, FuncTypeBuilder makeType, StringAttr argsName, StringAttr resultsName) {
  SmallVector<OpAsmParser::Argument> args;
  SmallVector<Type> inputs, results;
  SmallVector<DictionaryAttr> resultAttrs;
  StringAttr name;
  bool isVariadic;
  impl::parseOptionalVisibilityKeyword(parser, result.attributes);
  if (parser.parseSymbolName(name, "sym_name", result.attributes)) return failure();
  SMLoc at = parser.getCurrentLocation();
  if (parseFunctionSignatureWithArguments(parser, allowVariadic, args, isVariadic, results, resultAttrs)) return failure();
  for (const OpAsmParser::Argument &each : args) inputs.push_back(each.type);
  std::string why;
  Type type = makeType(parser.getBuilder(), inputs, results, VariadicFlag(isVariadic), why);
  if (!type) return parser.emitError(at, "failed to construct function type") << (why.empty() ? "" : ": ") << why;
  result.addAttribute(typeName, TypeAttr::get(type));

  NamedAttrList given;
  at = parser.getCurrentLocation();
  if (parser.parseOptionalAttrDictWithKeyword(given)) return failure();
  for (StringRef implied : {StringRef("sym_visibility"), StringRef("sym_name"), typeName.getValue()})
    if (given.get(implied)) return parser.emitError(at, "'") << implied << "' is an inferred attribute and should not be specified in the explicit attribute dictionary";
  result.addAttributes(given);
  call_interface_impl::addArgAndResultAttrs(parser.getBuilder(), result, args, resultAttrs, argsName, resultsName);

  Region &body = *result.addRegion();
  if (at = parser.getCurrentLocation(); parser.peek_() != "{") return success();
  if (parser.parseRegion(body, args)) return failure();
  if (body.empty()) return parser.emitError(at, "expected non-empty function body");
  return success();
}

inline void printFunctionSignature(OpAsmPrinter &p, Operation *op, ArrayRef<Type> inputs, bool isVariadic, ArrayRef<Type> results) {
  call_interface_impl::printFunctionSignature(p, inputs, op->getAttrOfType<ArrayAttr>("arg_attrs"), isVariadic, results, op->getAttrOfType<ArrayAttr>("res_attrs"), &op->getRegion(0), false);
}
inline void printFunctionAttributes(OpAsmPrinter &p, Operation *op, ArrayRef<StringRef> elided = {}) {
  SmallVector<StringRef> all(elided.begin(), elided.end());
  all.push_back("sym_name");
  p.printOptionalAttrDictWithKeyword(op->getAttrs(), all);
}
template <class Op> void printFunctionOp(OpAsmPrinter &p, Op op, bool isVariadic, StringRef typeName, StringAttr argsName, StringAttr resultsName) {
  p << " ";
  if (auto visibility = op->template getAttrOfType<StringAttr>("sym_visibility")) p << visibility.getValue() << " ";
  p.printSymbolName(op->template getAttrOfType<StringAttr>("sym_name").getValue());
  Region &body = op->getRegion(0);
  call_interface_impl::printFunctionSignature(p, op.getArgumentTypes(), op->template getAttrOfType<ArrayAttr>(argsName.getValue()), isVariadic,
                                              op.getResultTypes(), op->template getAttrOfType<ArrayAttr>(resultsName.getValue()), &body, false);
  printFunctionAttributes(p, op, {"sym_visibility", typeName, argsName.getValue(), resultsName.getValue()});
  if (!body.empty()) (p << " ").printRegion(body, false, true);
}
} // namespace mlir::function_interface_impl

namespace mlir {
inline ParseResult parseDynamicIndexList(OpAsmParser &parser, SmallVectorImpl<OpAsmParser::UnresolvedOperand> &values, DenseI64ArrayAttr &integers,
                                         SmallVectorImpl<Type> *types = nullptr, AsmParser::Delimiter delimiter = AsmParser::Delimiter::Square) {
  SmallVector<int64_t> all;
  auto index = [&]() -> ParseResult {
    if (!parser.sees_(AsmParser::AnOperand_)) return parser.parseInteger(all.emplace_back());
    all.push_back(ShapedType::kDynamic);
    return failure(parser.parseOperand(values.emplace_back()) || (types && parser.parseColonType(types->emplace_back())));
  };
  if (parser.parseCommaSeparatedList(delimiter, index, " in dynamic index list")) return parser.emitError(parser.getNameLoc(), "expected SSA value or integer");
  integers = parser.getBuilder().getDenseI64ArrayAttr(all);
  return success();
}
inline void printDynamicIndexList(OpAsmPrinter &p, Operation *, OperandRange values, ArrayRef<int64_t> integers, TypeRange types = {}, AsmParser::Delimiter delimiter = AsmParser::Delimiter::Square) {
  StringRef pair = AsmParser::brackets_(delimiter);
  size_t next = 0;
  p << pair.take_front();
  llvm::interleaveComma(integers, p, [&](int64_t n) {
    if (!ShapedType::isDynamic(n)) return void(p << n);
    p << values[next];
    if (!types.empty()) p << " : " << types[next];
    ++next;
  });
  p << pair.take_back();
}
} // namespace mlir
