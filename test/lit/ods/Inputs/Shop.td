include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Shop_Dialect : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

let cppNamespace = "::shop" in {
  def Size : I32EnumAttr<"Size", "a size", [I32EnumAttrCase<"Small", 0, "small">, I32EnumAttrCase<"Large", 1, "large">]>;
  def Care : I32BitEnum<"Care", "care", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"dry", 0>, I32BitEnumCaseBit<"cool", 1>]>;
}
def Shop_CareAttr : EnumAttr<Shop_Dialect, Care, "care"> { let assemblyFormat = "`<` $value `>`"; }

def Shop_LabelAttr : AttrDef<Shop_Dialect, "Label"> {
  let mnemonic = "label";
  let parameters = (ins StringRefParameter<>:$text, DefaultValuedParameter<"unsigned", "1">:$copies);
  let assemblyFormat = "`<` struct(params) `>`";
  let genMnemonicAlias = 1;
}
def Shop_CodeAttr : AttrDef<Shop_Dialect, "Code"> {
  let mnemonic = "code";
  let parameters = (ins "::shop::Barcode":$bars);
  let hasCustomAssemblyFormat = 1;
}
def Shop_PricedAttr : AttrDef<Shop_Dialect, "Priced"> {
  let mnemonic = "priced";
  let parameters = (ins "CodeAttr":$bars, "::mlir::Type":$type);
  let assemblyFormat = "$bars `:` $type";
}

def Shop_Coin : TypeDef<Shop_Dialect, "Coin"> { let mnemonic = "coin"; let summary = "a coin"; }
def Shop_Box : TypeDef<Shop_Dialect, "Box"> {
  let mnemonic = "box";
  let summary = "a box";
  let parameters = (ins AnyFloat:$content, OptionalArrayRefParameter<"int64_t">:$sides);
  let assemblyFormat = "`<` $content (`,` $sides^)? `>`";
}
def Shop_Bag : TypeDef<Shop_Dialect, "Bag"> {
  let mnemonic = "bag";
  let summary = "a bag";
  let parameters = (ins "::shop::Layout":$layout);
  let hasCustomAssemblyFormat = 1;
}

class Shop_Op<string mnemonic, list<Trait> traits = []> : Op<Shop_Dialect, mnemonic, traits>;

def Shop_PayOp : Shop_Op<"pay", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Shop_Coin>:$coins, Optional<Shop_Coin>:$tip, UnitAttr:$cash,
                       DefaultValuedAttr<ConfinedAttr<I32Attr, [IntPositive]>, "1">:$count);
  let assemblyFormat = "(`cash` $cash^)? `(` $coins `)` (`tip` $tip^)? attr-dict";
}
def Shop_OpenOp : Shop_Op<"open", [Pure,
    TypesMatchWith<"result is what the box holds", "box", "content", "::llvm::cast<BoxType>($_self).getContent()">]> {
  let arguments = (ins Shop_Box:$box, Size:$size, DefaultValuedAttr<Shop_CareAttr, "Care::none">:$care);
  let results = (outs AnyType:$content);
  let assemblyFormat = "$size $box (`care` `` $care^)? attr-dict `:` type($box)";
}
def Shop_SplitOp : Shop_Op<"split", [Pure, AllTypesMatch<["whole", "left", "right"]>]> {
  let arguments = (ins AnyType:$whole);
  let results = (outs AnyType:$left, AnyType:$right);
  let assemblyFormat = "$whole attr-dict `:` type($whole)";
}
def Shop_PackOp : Shop_Op<"pack", [ShapedTypeMatchesElementCountAndTypes<"packed", "items">]> {
  let arguments = (ins Variadic<AnyType>:$items);
  let results = (outs AnyStaticShapeTensor:$packed);
  let assemblyFormat = "$items attr-dict `:` type($packed)";
}
def Shop_SortOp : Shop_Op<"sort"> {
  let arguments = (ins VariadicOfVariadic<Index, "piles">:$items, DenseI32ArrayAttr:$piles, DefaultValuedProp<I64Prop, "2">:$passes);
  let assemblyFormat = "$items (`passes` $passes^)? attr-dict";
}
def Shop_CarryOp : Shop_Op<"carry"> {
  let arguments = (ins Shop_Bag:$bag, OptionalAttr<Shop_LabelAttr>:$label);
  let assemblyFormat = "$bag attr-dict `:` type($bag)";
}
def Shop_LookOp : Shop_Op<"look"> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$shelf);
  let results = (outs I32);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}
def Shop_StockOp : Shop_Op<"stock"> {
  let arguments = (ins Arg<AnyMemRef, "", [MemWrite]>:$shelf);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}
def Shop_CloseOp : Shop_Op<"close", [Terminator, HasParent<"DayOp">]> { let assemblyFormat = "attr-dict"; }
def Shop_DayOp : Shop_Op<"day", [SingleBlockImplicitTerminator<"CloseOp">]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}

// These need C++.
def Shop_HaggleOp : Shop_Op<"haggle"> { let hasCustomAssemblyFormat = 1; }
def Shop_WeighOp : Shop_Op<"weigh"> {
  let arguments = (ins AnyType:$item);
  let assemblyFormat = "custom<Item>($item, type($item)) attr-dict";
}
def Shop_GuessOp : Shop_Op<"guess", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins I64Attr:$count, AnyType:$item, OptionalAttr<StrAttr>:$hint);
  let results = (outs AnyType:$guess);
  let assemblyFormat = "$count `x` $item attr-dict `:` type($item)";
}
def Fresh : Type<And<[AnyFloat.predicate, CPred<"isFresh($_self)">]>, "fresh">;
def Shop_SniffOp : Shop_Op<"sniff"> {
  let arguments = (ins Fresh:$item);
  let assemblyFormat = "$item attr-dict `:` type($item)";
}
