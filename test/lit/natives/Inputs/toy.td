include "mlir/IR/OpBase.td"

def Toy : Dialect { let name = "toy"; let cppNamespace = "::toy"; }

def Even : Type<CPred<"toy::isEven($_self)">, "integer of even width">;

def PackOp : Op<Toy, "pack"> {
  let arguments = (ins Variadic<Even>:$parts, OptionalAttr<StrAttr>:$label);
  let assemblyFormat = "custom<Parts>($parts, type($parts), $label) attr-dict";
}
