// Properties and parameters. This file needs no C++, so mlir-tblgen can compile it as it is.
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Post : Dialect {
  let name = "post";
  let cppNamespace = "::post";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

let cppNamespace = "::post" in {
  def Speed : I32Enum<"Speed", "a speed", [I32EnumCase<"slow", 0>, I32EnumCase<"fast", 1>, I32EnumCase<"Next", 2, "next day">]>;
  def Care : I8BitEnum<"Care", "care", [I8BitEnumCaseNone<"none">, I8BitEnumCaseBit<"dry", 0>, I8BitEnumCaseBit<"cool", 1>]> {
    let separator = ", ";
  }
}
def Post_SpeedAttr : EnumAttr<Post, Speed, "speed">;
def Post_SpeedsAttr : ArrayOfAttr<Post, "Speeds", "speeds", "::post::SpeedAttr">;
def Post_CodesAttr : ArrayOfAttr<Post, "Codes", "codes", "int16_t">;
def Post_PriceAttr : AttrDef<Post, "Price", [TypedAttrInterface]> {
  let mnemonic = "price";
  let parameters = (ins AttributeSelfTypeParameter<"", "::mlir::IntegerType">:$type, "int":$cents);
  let assemblyFormat = "`<` $cents `>`";
}
def Post_ParcelType : TypeDef<Post, "Parcel"> {
  let mnemonic = "parcel";
  let parameters = (ins "unsigned":$grams, "uint64_t":$serial, "int64_t":$balance, "bool":$paid);
  let assemblyFormat = "`<` params `>`";
}
def Post_RouteType : TypeDef<Post, "Route"> {
  let mnemonic = "route";
  let parameters = (ins ArrayRefParameter<"int">:$stops, OptionalParameter<"::mlir::Attribute">:$note);
  let assemblyFormat = "`<` struct(params) `>`";
}

class Post_Op<string name, dag args, string format, list<Trait> traits = []> : Op<Post, name, traits> {
  let arguments = args;
  let assemblyFormat = format;
}
def Post_LabelOp : Post_Op<"label", (ins StringProp:$to, I32Prop:$zip, IntProp<"uint8_t">:$floor, BoolProp:$abroad, UnitProp:$signed_for),
    "$to $zip $floor $abroad $signed_for attr-dict">;
def Post_SendOp : Post_Op<"send",
    (ins DefaultValuedProp<NamedEnumProp<Care, "care">, "::post::Care::none">:$care, EnumProp<Speed>:$speed, UnitProp:$insured),
    "($care^)? $speed (`insured` $insured^)? attr-dict">;
defvar Count = ConfinedProp<I64Prop, CPred<"$_self > 0">, "a count">;
def Post_SortOp : Post_Op<"sort",
    (ins IntArrayProp<I32Prop>:$bins, ArrayProp<Count>:$counts, OptionalProp<StringProp>:$clerk, OptionalProp<UnitProp>:$done),
    "$bins $counts $clerk $done attr-dict">;
def Post_BillOp : Post_Op<"bill", (ins I64Prop:$sum, DefaultValuedProp<I64Prop, "30">:$days, OptionalAttr<I32Attr>:$tax), "prop-dict attr-dict">;
def Post_StampOp : Post_Op<"stamp", (ins I32Attr:$count, DefaultValuedProp<I64Prop, "1">:$sheet), "$count attr-dict">;
def Post_TrackOp : Post_Op<"track", (ins OptionalAttr<I32Attr>:$day, OptionalAttr<I32Attr>:$hour, OptionalAttr<Post_PriceAttr>:$fee),
    "(`on` $day^ `at` $hour)? (`for` $fee^)? attr-dict">;
def Post_PickOp : Post_Op<"pick",
    (ins Variadic<Index>:$rows, DenseI64ArrayAttr:$fixed_rows, Variadic<Index>:$sizes, DenseI64ArrayAttr:$fixed_sizes, DenseBoolArrayAttr:$scalable), [{
      custom<DynamicIndexList>($rows, $fixed_rows, "{}", "::mlir::AsmParser::Delimiter::Paren")
      custom<DynamicIndexList>($sizes, $fixed_sizes, $scalable) attr-dict
    }], [AttrSizedOperandSegments]>;
