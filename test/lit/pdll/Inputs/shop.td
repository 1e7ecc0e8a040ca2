include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Shop_Dialect : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
}

def Shop_Coin : AnyTypeOf<[I8, I16], "coin">;
def Shop_Dozen : ConfinedAttr<I32Attr, [IntMinValue<12>]>;
def Shop_Secret : Type<CPred<"isSecret($_self)">, "secret type">;
def Shop_Priced : OpInterface<"Priced"> { let cppNamespace = "::shop"; }

def Shop_SplitOp : Op<Shop_Dialect, "split"> {
  let arguments = (ins AnyType:$whole);
  let results = (outs AnyType:$head, Variadic<AnyType>:$rest);
}

def Shop_BuyOp : Op<Shop_Dialect, "buy", [Shop_Priced]> {
  let arguments = (ins AnyType:$coin, Variadic<AnyType>:$goods, I32Attr:$count);
  let results = (outs AnyType:$change);
}

def Shop_BasketOp : Op<Shop_Dialect, "basket", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyType>:$fruit, Variadic<AnyType>:$bread);
}

def Shop_WeighOp : Op<Shop_Dialect, "weigh", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnyType:$goods, TypeAttr:$unit);
  let results = (outs AnyType:$weight);
}
