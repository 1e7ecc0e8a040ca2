def getSource(op, out):
    out.set(op.getOperand(0))
    return True

def isByte(type):
    return type.isInteger(8)

def Widen_inferReturnTypes(value):
    return IntegerType.get(value.getContext(), 2 * value.getType().getWidth())

def Answer(builder):
    return builder.getI32IntegerAttr(42)
