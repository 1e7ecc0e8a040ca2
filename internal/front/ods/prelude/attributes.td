// Constraints on attributes.

//--- mlir/IR/CommonAttrConstraints.td
include "mlir/IR/CommonTypeConstraints.td"

class Attr<Pred condition, string summary = ""> : AttrConstraint<condition, summary> {
  code storageType; code returnType; code convertFromStorage = "$_self.getValue()"; string constBuilderCall;
  Attr baseAttr; string defaultValue; bit isOptional = 0; Type valueType;
  string cppNamespace = ""; string description = "";
}
class DialectAttr<Dialect d, Pred condition, string summary = ""> : Attr<condition, summary> {
  Dialect dialect = d; let cppNamespace = d.cppNamespace;
}
class DerivedAttr<code ret, code b, code convert = ""> : Attr<CPred<"true">, "derived attribute"> {
  code body = b; let returnType = ret; let convertFromStorage = convert;
}
class DerivedTypeAttr<code body> : DerivedAttr<"::mlir::Type", body, "::mlir::TypeAttr::get($_self)">;

// Wrappers

class _Wrapper<Attr attr> : Attr<attr.predicate, attr.summary> {
  let baseAttr = attr; let storageType = attr.storageType; let returnType = attr.returnType; let valueType = attr.valueType;
  let convertFromStorage = attr.convertFromStorage; let constBuilderCall = attr.constBuilderCall;
}
class OptionalAttr<Attr attr> : _Wrapper<attr> {
  let isOptional = 1; let constBuilderCall = ?; let returnType = "::std::optional<" # attr.returnType # ">";
  let convertFromStorage = "$_self ? " # returnType # "(" # attr.convertFromStorage # ") : (::std::nullopt)";
}
class DefaultValuedAttr<Attr attr, string val> : _Wrapper<attr> { let defaultValue = val; }
class DefaultValuedOptionalAttr<Attr attr, string val> : _Wrapper<attr> { let defaultValue = val; let isOptional = 1; }
class DefaultValuedStrAttr<Attr attr, string val> : DefaultValuedAttr<attr, "\"" # val # "\"">;
class DefaultValuedOptionalStrAttr<Attr attr, string val> : DefaultValuedOptionalAttr<attr, "\"" # val # "\"">;
class ConfinedAttr<Attr attr, list<AttrConstraint> constraints> : _Wrapper<attr> {
  list<AttrConstraint> attrConstraints = constraints;
  let predicate = And<[attr.predicate] # !foreach(c, constraints, c.predicate)>;
  let summary = !interleave([attr.summary] # !foreach(c, constraints, c.summary), " ");
  let defaultValue = attr.defaultValue; let isOptional = attr.isOptional;
}
class AnyAttrOf<list<Attr> allowedAttrs, string summary = "", string cppType = "::mlir::Attribute", string fromStorage = "$_self">
    : Attr<Or<!foreach(a, allowedAttrs, a.predicate)>, !if(!empty(summary), !interleave(!foreach(a, allowedAttrs, a.summary), " or "), summary)> {
  list<Attr> allowedAttributes = allowedAttrs; let returnType = cppType; let convertFromStorage = fromStorage;
}
class AllAttrOf<list<AttrConstraint> constraints>
    : AttrConstraint<And<!foreach(c, constraints, c.predicate)>, !interleave(!foreach(c, constraints, c.summary), " and ")>;

// The attributes of one class, for which an accessor gives a value, or the attribute itself.
class _Stored<Pred pred, string summary, string name, string value, string build, Type type> : Attr<pred, summary> {
  let storageType = "::mlir::" # name; let constBuilderCall = build; let valueType = type;
  let returnType = !if(!empty(value), "::mlir::" # name, value);
  let convertFromStorage = !if(!empty(value), "$_self", "$_self.getValue()");
}
class _Attr<string summary, string value, string build, Type type = NoneType> : _Stored<_Isa<NAME>, summary, NAME, value, build, type>;

defvar _symbolRef = "::mlir::SymbolRefAttr::get($_builder.getContext(), $0)";
def AnyAttr : _Stored<CPred<"true">, "any attribute", "Attribute", "", "$0", ?>;
def BoolAttr : _Attr<"bool attribute", "bool", "$_builder.getBoolAttr($0)", I1>;
def SymbolRefAttr : _Attr<"symbol reference attribute", "", _symbolRef>;
def FlatSymbolRefAttr : _Attr<"flat symbol reference attribute", "::llvm::StringRef", _symbolRef>;
def AffineMapAttr : _Attr<"AffineMap attribute", "::mlir::AffineMap", "::mlir::AffineMapAttr::get($0)", Index>;
def IntegerSetAttr : _Attr<"IntegerSet attribute", "::mlir::IntegerSet", "::mlir::IntegerSetAttr::get($0)">;
def LocationAttr : _Attr<"location attribute", "::mlir::Location", "::mlir::LocationAttr($0)", ?> { let convertFromStorage = "::mlir::Location($_self)"; }
def UnitAttr : _Attr<"unit attribute", "bool", "(($0) ? $_builder.getUnitAttr() : nullptr)"> {
  let convertFromStorage = "$_self != nullptr"; let defaultValue = "false"; let isOptional = 1;
}

class StringBasedAttr<Pred condition, string descr> : _Stored<condition, descr, "StringAttr", "::llvm::StringRef", "$_builder.getStringAttr($0)", NoneType>;
def StrAttrPred : _Isa<"StringAttr">;
def StrAttr : StringBasedAttr<StrAttrPred, "string attribute">;
def SymbolNameAttr : StringBasedAttr<StrAttrPred, "string attribute">;
class TypedStrAttr<Type ty> : StringBasedAttr<And<[StrAttrPred, _Of<"::llvm::cast<::mlir::StringAttr>($_self).getType()", ty.predicate>]>,
    "string attribute of " # ty.summary> { let valueType = ty; }

class DictionaryAttrBase<Pred condition, string summary> : _Stored<condition, summary, "DictionaryAttr", "", "$_builder.getDictionaryAttr($0)", NoneType>;
def DictionaryAttr : DictionaryAttrBase<_Isa<"DictionaryAttr">, "dictionary of named attribute values">;

class TypeAttrBase<string retType, string summary, Pred typePred = CPred<"true">>
    : _Stored<And<[_Isa<"TypeAttr">, _Of<"::llvm::cast<::mlir::TypeAttr>($_self).getValue()", And<[CPred<"::llvm::isa<" # retType # ">($_self)">, typePred]>>]>,
        summary, "TypeAttr", retType, ?, NoneType> { let convertFromStorage = "::llvm::cast<" # retType # ">($_self.getValue())"; }
let constBuilderCall = "::mlir::TypeAttr::get($0)" in {
  def TypeAttr : TypeAttrBase<"::mlir::Type", "any type attribute">;
  class TypeAttrOf<Type ty> : TypeAttrBase<ty.cppType, "type attribute of " # ty.summary, ty.predicate>;
}

// Numbers

class TypedAttrBase<Type attrValType, string attrKind, Pred condition, string descr> : Attr<condition, descr> {
  let storageType = "::mlir::" # attrKind; let valueType = attrValType;
  let constBuilderCall = "$_builder.get" # attrKind # "(" # attrValType.builderCall # ", $0)";
}
class _Number<Type type, string descr, string kind = "IntegerAttr", string value = "APInt">
    : TypedAttrBase<type, kind, And<[_Isa<kind>, _Of<"::llvm::cast<::mlir::" # kind # ">($_self).getType()", type.predicate>]>, descr> {
  let returnType = "::llvm::" # value;
}
class FloatAttrBase<F attrValType, string descr> : _Number<attrValType, descr, "FloatAttr", "APFloat">;
class AnyIntegerAttrBase<AnyI attrValType, string descr> : _Number<attrValType, descr> { let constBuilderCall = ?; }
class SignlessIntegerAttrBase<I attrValType, string descr> : _Number<attrValType, descr>;
class SignedIntegerAttrBase<SI attrValType, string descr> : _Number<attrValType, descr>;
class UnsignedIntegerAttrBase<UI attrValType, string descr> : _Number<attrValType, descr>;
let convertFromStorage = "$_self.getValue().getZExtValue()" in {
  class TypedSignlessIntegerAttrBase<I attrValType, string retType, string descr> : SignlessIntegerAttrBase<attrValType, descr> { let returnType = retType; }
  class TypedUnsignedIntegerAttrBase<UI attrValType, string retType, string descr> : UnsignedIntegerAttrBase<attrValType, descr> { let returnType = retType; }
}
class TypedSignedIntegerAttrBase<SI attrValType, string retType, string descr> : SignedIntegerAttrBase<attrValType, descr> {
  let returnType = retType; let convertFromStorage = "$_self.getValue().getSExtValue()";
}
foreach w = [1, 8, 16, 32, 64] in {
  defvar signed = !if(!eq(w, 1), "bool", "int" # w # "_t");
  defvar unsigned = !if(!eq(w, 1), "bool", "u" # signed);
  def I # w # Attr : TypedSignlessIntegerAttrBase<!cast<I>("I" # w), unsigned, w # "-bit signless integer attribute">;
  def SI # w # Attr : TypedSignedIntegerAttrBase<!cast<SI>("SI" # w), signed, w # "-bit signed integer attribute">;
  def UI # w # Attr : TypedUnsignedIntegerAttrBase<!cast<UI>("UI" # w), unsigned, w # "-bit unsigned integer attribute">;
  def AnyI # w # Attr : AnyIntegerAttrBase<!cast<AnyI>("AnyI" # w), w # "-bit integer attribute">;
}
foreach t = [F32, F64] in def t # Attr : FloatAttrBase<t, t.summary # " attribute">;
def IndexAttr : _Number<Index, "index attribute">;
def APIntAttr : _Stored<_Isa<"IntegerAttr">, "arbitrary integer attribute", "IntegerAttr", "::mlir::APInt", ?, ?>;

// Elements

class ElementsAttrBase<Pred condition, string summary> : _Stored<condition, summary, "ElementsAttr", "", ?, ?>;
class _Elements<string name, Pred pred, string summary, string storage = name> : ElementsAttrBase<And<[_Isa<name>, pred]>, summary> {
  let storageType = "::mlir::" # storage; let returnType = "::mlir::" # storage;
}
class _ElementsAre<Type type> : _Of<"::llvm::cast<::mlir::DenseElementsAttr>($_self).getType().getElementType()", type.predicate>;
class _ShapeIs<list<int> dims> : _As<"DenseElementsAttr", "getType().getShape() == ::llvm::ArrayRef<int64_t>({" # !interleave(dims, ", ") # "})">;
class _Dense<Type type, list<int> dims> : StrFunc<"::mlir::DenseElementsAttr::get(::mlir::RankedTensorType::get({" #
    !interleave(dims, ", ") # "}, " # type.builderCall # "), ::llvm::ArrayRef($0))">;

class IntElementsAttrBase<Pred condition, string summary> : _Elements<"DenseIntElementsAttr", condition, summary>;
class IntElementsAttrOf<int width> : IntElementsAttrBase<_ElementsAre<AnyI<width>>, width # "-bit integer elements attribute">;
class SignlessIntElementsAttr<int width> : IntElementsAttrBase<_ElementsAre<I<width>>, width # "-bit signless integer elements attribute"> {
  let constBuilderCall = _Dense<I<width>, []>.result;
}
class RankedSignlessIntElementsAttr<int width, list<int> dims> : SignlessIntElementsAttr<width> {
  let predicate = And<[SignlessIntElementsAttr<width>.predicate, _ShapeIs<dims>]>;
  let summary = width # "-bit signless int elements attribute of shape [" # !interleave(dims, ", ") # "]";
  let constBuilderCall = _Dense<I<width>, dims>.result;
}
class FloatElementsAttr<int width> : _Elements<"DenseFPElementsAttr", _ElementsAre<F<width>>, width # "-bit float elements attribute", "DenseElementsAttr"> {
  let constBuilderCall = _Dense<F<width>, []>.result;
}
class RankedFloatElementsAttr<int width, list<int> dims> : _Elements<"DenseFPElementsAttr", And<[_ElementsAre<F<width>>, _ShapeIs<dims>]>,
    width # "-bit float elements attribute of shape [" # !interleave(dims, ", ") # "]"> { let constBuilderCall = _Dense<F<width>, dims>.result; }
class RankedI32ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<32, dims>;
class RankedI64ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<64, dims>;
class RankedF32ElementsAttr<list<int> dims> : RankedFloatElementsAttr<32, dims>;
class RankedF64ElementsAttr<list<int> dims> : RankedFloatElementsAttr<64, dims>;
def ElementsAttr : ElementsAttrBase<_Isa<"ElementsAttr">, "constant vector/tensor attribute">;
def AnyIntElementsAttr : IntElementsAttrBase<TruePred, "integer elements attribute">;
def IndexElementsAttr : IntElementsAttrBase<_ElementsAre<Index>, "index elements attribute">;
def F64ElementsAttr : FloatElementsAttr<64>;
def StringElementsAttr : _Elements<"DenseStringElementsAttr", TruePred, "string elements attribute", "DenseElementsAttr">;
foreach w = [32, 64] in { def I # w # ElementsAttr : SignlessIntElementsAttr<w>; def AnyI # w # ElementsAttr : IntElementsAttrOf<w>; }

// Arrays

class DenseArrayAttrBase<string denseAttrName, string cppType, string summaryName> : ElementsAttrBase<_Isa<denseAttrName>, summaryName # " dense array attribute"> {
  let storageType = "::mlir::" # denseAttrName; let returnType = "::llvm::ArrayRef<" # cppType # ">";
  let constBuilderCall = "$_builder.get" # denseAttrName # "($0)";
}
foreach row = [["Bool", "bool", "i1"], ["F32", "float", "f32"], ["F64", "double", "f64"]] #
    !foreach(w, [8, 16, 32, 64], ["I" # w, "int" # w # "_t", "i" # w]) in
  def Dense # row[0] # ArrayAttr : DenseArrayAttrBase<"Dense" # row[0] # "ArrayAttr", row[1], row[2]>;

class ArrayAttrBase<Pred condition, string summary> : _Stored<condition, summary, "ArrayAttr", "", "$_builder.getArrayAttr($0)", NoneType>;
class TypedArrayAttrBase<Attr element, string summary> : ArrayAttrBase<And<[_Isa<"ArrayAttr">,
    Concat<"::llvm::all_of(::llvm::cast<::mlir::ArrayAttr>($_self), [&](::mlir::Attribute each) { return ", _Of<"each", element.predicate>, "; })">]>,
    summary> { Attr elementAttr = element; }
def ArrayAttr : ArrayAttrBase<_Isa<"ArrayAttr">, "array attribute">;
foreach row = [["AffineMap", "AffineMap"], ["Bool", "1-bit boolean"], ["I32", "32-bit integer"], ["I64", "64-bit integer"],
    ["F32", "32-bit float"], ["F64", "64-bit float"], ["Str", "string"], ["Type", "type"]] in
  def row[0] # ArrayAttr : TypedArrayAttrBase<!cast<Attr>(row[0] # "Attr"), row[1] # " array attribute"> {
    let constBuilderCall = "$_builder.get" # row[0] # "ArrayAttr($0)";
  }
def LocationArrayAttr : TypedArrayAttrBase<LocationAttr, "location array attribute">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "Array of dictionary attributes">;
def IndexListArrayAttr : TypedArrayAttrBase<I64ArrayAttr, "Array of 64-bit integer array attributes">;
def I64SmallVectorArrayAttr : TypedArrayAttrBase<I64Attr, I64ArrayAttr.summary> {
  let returnType = "::llvm::SmallVector<int64_t, 8>"; let constBuilderCall = I64ArrayAttr.constBuilderCall;
  let convertFromStorage = "::llvm::map_to_vector($_self, [](::mlir::Attribute each) { return ::llvm::cast<::mlir::IntegerAttr>(each).getInt(); })";
}
let constBuilderCall = ? in {
  def SymbolRefArrayAttr : TypedArrayAttrBase<SymbolRefAttr, "symbol ref array attribute">;
  def FlatSymbolRefArrayAttr : TypedArrayAttrBase<FlatSymbolRefAttr, "flat symbol ref array attribute">;
}

// Conditions on values

class ConstantAttr<Attr attribute, string val>
    : AttrConstraint<CPred<"$_self == " # !subst("$0", val, attribute.constBuilderCall)>, "constant attribute " # val> {
  Attr attr = attribute; string value = val;
}
class ConstantStrAttr<Attr attribute, string val> : ConstantAttr<attribute, "\"" # val # "\"">;
class ConstF32Attr<string val> : ConstantAttr<F32Attr, val>;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;
def ConstUnitAttr : ConstantAttr<UnitAttr, "true">;
def IsNullAttr : AttrConstraint<CPred<"!$_self">, "empty attribute (for optional attributes)">;

class _IntIs<string test, string summary> : AttrConstraint<_As<"IntegerAttr", test>, "whose " # summary>;
class IntNEQValue<int n> : _IntIs<"getInt() != " # n, "value is not " # n>;
class IntMinValue<int n> : _IntIs<"getInt() >= " # n, "minimum value is " # n>;
class IntMaxValue<int n> : _IntIs<"getInt() <= " # n, "maximum value is " # n>;
class IntIsOneOf<list<int> values>
    : AttrConstraint<Or<!foreach(n, values, _As<"IntegerAttr", "getInt() == " # n>)>, "whose value is one of {" # !interleave(values, ", ") # "}">;
def IntNonNegative : _IntIs<"getValue().isNonNegative()", "value is non-negative">;
def IntPositive : _IntIs<"getValue().isStrictlyPositive()", "value is positive">;
def IntPowerOf2 : _IntIs<"getValue().isPowerOf2()", "value is a power of two > 0">;
def IntPositivePowerOf2 : AllAttrOf<[IntPositive, IntPowerOf2]>;
class IntValidAlignment<Attr attr> : ConfinedAttr<attr, [IntPositivePowerOf2]>;

class _Count<string name, string test, string bound, int n> : AttrConstraint<_As<name, "size() " # test # " " # n>, "with " # bound # " " # n # " elements">;
class ArrayCount<int n> : _Count<"ArrayAttr", "==", "exactly", n>;
class ArrayMinCount<int n> : _Count<"ArrayAttr", ">=", "at least", n>;
class ArrayMaxCount<int n> : _Count<"ArrayAttr", "<=", "at most", n>;
class DenseArrayCount<int n> : _Count<"DenseArrayAttr", "==", "exactly", n>;
class DenseArrayMinCt<int n> : _Count<"DenseArrayAttr", ">=", "at least", n>;
class DenseArrayMaxCt<int n> : _Count<"DenseArrayAttr", "<=", "at most", n>;

class _Values<Attr array, string test, string summary>
    : AttrConstraint<_Of<"::llvm::cast<" # array.storageType # ">($_self).asArrayRef()", CPred<test>>, summary>;
class DenseArrayStrictlyPositive<DenseArrayAttrBase arrayType> : _Values<arrayType, "::llvm::all_of($_self, [](auto n) { return n > 0; })", "whose value is positive">;
class DenseArrayNonNegative<DenseArrayAttrBase arrayType> : _Values<arrayType, "::llvm::all_of($_self, [](auto n) { return n >= 0; })", "whose value is non-negative">;
class DenseArraySorted<DenseArrayAttrBase arrayType> : _Values<arrayType, "::llvm::is_sorted($_self)", "should be in non-decreasing order">;
class DenseArrayStrictlySorted<DenseArrayAttrBase arrayType> : _Values<arrayType,
    "::llvm::is_sorted($_self) && ::llvm::all_of($_self, [&](auto n) { return ::llvm::count($_self, n) == 1; })", "should be in increasing order">;

class _NthInt<int i, list<string> tests, string bound> : AttrConstraint<And<[_As<"ArrayAttr", "size() > " # i>,
    _Of<"::llvm::cast<::mlir::ArrayAttr>($_self)[" # i # "]", And<!foreach(test, tests, _As<"IntegerAttr", "getInt() " # test>)>>]>,
    "whose " # i # "-th element must be " # bound>;
class IntArrayNthElemEq<int index, int value> : _NthInt<index, ["== " # value], "" # value>;
class IntArrayNthElemMinValue<int index, int min> : _NthInt<index, [">= " # min], "at least " # min>;
class IntArrayNthElemMaxValue<int index, int max> : _NthInt<index, ["<= " # max], "at most " # max>;
class IntArrayNthElemInRange<int index, int min, int max> : _NthInt<index, [">= " # min, "<= " # max], "at least " # min # " and at most " # max>;
