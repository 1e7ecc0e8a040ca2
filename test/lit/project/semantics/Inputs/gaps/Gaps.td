include "mlir/Dialect/Linalg/IR/LinalgInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/DataLayoutInterfaces.td"

def Gaps_Dialect : Dialect { let name = "gaps"; let cppNamespace = "::gaps"; }
class Gaps_Op<string mnemonic, list<Trait> traits = []> : Op<Gaps_Dialect, mnemonic, traits>;

def Gaps_FillOp : Gaps_Op<"fill", [LinalgFillOpInterface]>;
def Gaps_OddOp : Gaps_Op<"odd", [NativeOpTrait<"Odd">]>;
def Gaps_PlainOp : Gaps_Op<"plain", [MemRefsNormalizable, DataLayoutOpInterface]>;
def Gaps_InnerOp : Gaps_Op<"inner", [HasParent<"::other::OuterOp">]>;
def Gaps_BlobOp : Gaps_Op<"blob"> { let arguments = (ins Property<"Blob">:$blob); }
def Gaps_ZipOp : Gaps_Op<"zip", [SameVariadicOperandSize]> { let arguments = (ins Variadic<AnyType>:$a, Variadic<AnyType>:$b); }
def Gaps_SizeOp : Gaps_Op<"size"> { let results = (outs DataLayoutTypeInterface:$result); }
