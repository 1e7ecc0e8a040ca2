// Records that leave something to C++.
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Mill : Dialect { let name = "mill"; let cppNamespace = "::mill"; let useDefaultTypePrinterParser = 1; }
def Farm : Dialect { let name = "farm"; let cppNamespace = "::farm"; let usePropertiesForAttributes = 0; }

def Grindable : TypeInterface<"Grindable"> { let cppNamespace = "::mill"; }
def Mill_SackType : TypeDef<Mill, "Sack", [ShapedTypeInterface]> { let mnemonic = "sack"; }

class Mill_Op<string name, list<Trait> traits = []> : Op<Mill, name, traits>;
class Mill_Nullary<string name, list<Trait> traits> : Mill_Op<name, traits> { let results = (outs I32); }

def Spill : MemoryEffect<"::mill::Spill", DefaultResource, 0, PartialEffect>;
def Mill_PureOp : Mill_Nullary<"pure", [Pure, MemoryEffectsOpInterface]>;
def Mill_DeclaredOp : Mill_Nullary<"declared", [RecursiveMemoryEffects, DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]>;
def Mill_ByTraitOp : Mill_Nullary<"by_trait", [RecursiveMemoryEffects, MemoryEffectsOpInterface, NativeOpTrait<"Writes">]>;
def Mill_InlineOp : Mill_Nullary<"inline", [RecursiveMemoryEffects]> {
  let extraClassDeclaration = "void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &);";
}
def Mill_SpillOp : Mill_Nullary<"spill", [MemoryEffects<[Spill]>]>;
def Mill_TwoOp : Mill_Op<"two"> { let results = (outs Res<I32, "", [MemAlloc]>:$fresh, Res<I32, "", [MemWrite]>:$old); }
def Mill_ScaledOp : Mill_Nullary<"scaled", [Pure, ConstantLike]> { let arguments = (ins I32Attr:$value, OptionalAttr<I32Attr>:$scale); }

def Mill_GrindOp : Mill_Op<"grind"> { let arguments = (ins Grindable:$grain); }
def Mill_FillOp : Mill_Op<"fill", [AllElementTypesMatch<["from", "to"]>, SameOperandsShape]> {
  let arguments = (ins AnyShaped:$from, AnyShaped:$to);
}
def Mill_WheelOp : Mill_Op<"wheel", [DeclareOpInterfaceMethods<RegionKindInterface>, NoTerminator]> { let regions = (region AnyRegion:$body); }
def Mill_ShedOp : Mill_Op<"shed", [OpAsmOpInterface, NoTerminator]> {
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = [{ static StringRef getDefaultDialect() { return "mill"; } }];
}
def Mill_RestOp : Mill_Op<"rest"> { let assemblyFormat = "attr-dict"; }

class Copy<Dialect dialect, string name, Trait inference> : Op<dialect, name, [inference]> {
  let arguments = (ins AnyType:$in);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$in attr-dict `:` type($in)";
}
def Mill_SiftOp : Copy<Mill, "sift", InferTypeOpAdaptorWithIsCompatible>;
def Mill_WeighOp : Copy<Mill, "weigh", DeclareOpInterfaceMethods<InferTypeOpInterface>> {
  let extraClassDeclaration = [{
    static bool isCompatibleReturnTypes(TypeRange a, TypeRange b) { return succeeded(verifyCompatibleShape(a[0], b[0])); }
  }];
}
def Farm_WeighOp : Copy<Farm, "weigh", InferTypeOpAdaptor>;
def Farm_SowOp : Op<Farm, "sow"> {
  let arguments = (ins AnyType:$seed, I32Attr:$rows);
  let assemblyFormat = "custom<Seed>($seed, type($seed)) attr-dict";
}
def Farm_MowOp : Op<Farm, "mow"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "usualHeight()">:$height);
  let assemblyFormat = "`to` $height attr-dict";
}
