include "Dial/DialDialect.td"

def Dial_SetOp : Op<Dial_Dialect, "set"> {
  let arguments = (ins OptionalAttr<ConfinedAttr<I64Attr, [IntNonNegative]>>:$level, DefaultValuedOptionalAttr<I32Attr, "7">:$speed);
  let assemblyFormat = "attr-dict";
  let hasCanonicalizeMethod = 1;
}
