include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

def Box_Dialect : Dialect {
  let name = "box";
  let cppNamespace = "::box";
}

def Box_Crate : TypeDef<Box_Dialect, "Crate"> {
  let mnemonic = "crate";
  let parameters = (ins "::mlir::Type":$content);
  let hasCustomAssemblyFormat = 1;
}

def Box_Cell : TypeDef<Box_Dialect, "Cell", [MemRefElementTypeInterface]> {
  let mnemonic = "cell";
}

def Box_Stack : AttrDef<Box_Dialect, "Stack", [MemRefLayoutAttrInterface]> {
  let mnemonic = "stack";
}

def Box_Label : AttrDef<Box_Dialect, "Label"> {
  let mnemonic = "label";
  let parameters = (ins "::mlir::Attribute":$text);
  let hasCustomAssemblyFormat = 1;
}

def Box_Pair : AttrDef<Box_Dialect, "Pair"> {
  let mnemonic = "pair";
  let parameters = (ins "::mlir::Attribute":$left, "::mlir::Attribute":$right);
  let assemblyFormat = "`<` $left `,` $right `>`";
}
