include "mlir/IR/OpBase.td"

def Dial_Dialect : Dialect {
  let name = "dial";
  let cppNamespace = "::dial";
}
