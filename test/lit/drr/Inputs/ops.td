// The ops that the rules of these tests match and create.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
class TOp<string name, dag takes, dag gives = (outs AnyType:$out), list<Trait> traits = []> : Op<T, name, traits> {
  let arguments = takes;
  let results = gives;
}

def Low : I32EnumAttrCase<"low", 1>;
def High : I32EnumAttrCase<"high", 2>;
def Level : I32EnumAttr<"Level", "level", [Low, High]> { let cppNamespace = "::t"; }

// Roots, told apart by their tags.
def Root : TOp<"root", (ins I32Attr:$tag, AnyType:$in)>;
def Root2 : TOp<"root2", (ins I32Attr:$tag, AnyType:$lhs, AnyType:$rhs)>;
def RootPair : TOp<"root_pair", (ins I32Attr:$tag, AnyType:$in), (outs AnyType:$low, AnyType:$high)>;
def RootVoid : TOp<"root_void", (ins I32Attr:$tag, AnyType:$in), (outs)>;
def RootMany : TOp<"root_many", (ins I32Attr:$tag, Variadic<AnyType>:$all), (outs Variadic<AnyType>:$outs)>;
class Tag<int n> : ConstantAttr<I32Attr, !cast<string>(n)>;

def A : TOp<"a", (ins AnyType:$in)>;
def B : TOp<"b", (ins AnyType:$in)>;
def Bin : TOp<"bin", (ins AnyType:$lhs, AnyType:$rhs)>;
def Pair : TOp<"pair", (ins AnyType:$in), (outs AnyType:$low, AnyType:$high)>;
def Many : TOp<"many", (ins AnyType:$in), (outs Variadic<AnyType>:$outs)>;
def Sink : TOp<"sink", (ins AnyType:$in), (outs)>;
def List : TOp<"list", (ins Variadic<AnyType>:$all)>;
def Middle : TOp<"middle", (ins AnyType:$first, Variadic<AnyType>:$others, AnyType:$last)>;
def Sized : TOp<"sized", (ins Variadic<AnyType>:$some, Optional<AnyType>:$maybe, Variadic<AnyType>:$more, AnyType:$last),
                (outs AnyType:$out), [AttrSizedOperandSegments]>;
def Zip : TOp<"zip", (ins Variadic<AnyType>:$lefts, Variadic<AnyType>:$rights), (outs AnyType:$out), [SameVariadicOperandSize]>;
def Attrs : TOp<"attrs", (ins OptionalAttr<StrAttr>:$note, DefaultValuedAttr<I64Attr, "7">:$weight,
                              DefaultValuedOptionalAttr<I64Attr, "8">:$spare, UnitAttr:$flag, Level:$level)>;
def Props : TOp<"props", (ins I32Prop:$count, StringProp:$label)>;

// Ops that know their result types.
def Same : TOp<"same", (ins AnyType:$in), (outs AnyType:$out), [SameOperandsAndResultType]>;
def Test : TOp<"test", (ins AnyType:$in, I32Attr:$against), (outs I1:$out)>;
def Zero : TOp<"zero", (ins TypeAttr:$type), (outs AnyType:$out), [FirstAttrDerivedResultType]>;

class Call<string text, int returns = 1> : NativeCodeCall<text, returns>;
class If<string text> : Constraint<CPred<text>>;
