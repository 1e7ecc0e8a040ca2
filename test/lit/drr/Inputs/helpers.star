def getSource(op, out):
    out.set(op.getOperand(0))
    return True

def isByte(type):
    return type.isInteger(8)

def Widen_inferReturnTypes(operands, attributes):
    narrow = operands[0].getType()
    return [IntegerType.get(narrow.getContext(), 2 * narrow.getWidth())]

def Answer(builder):
    return builder.getI32IntegerAttr(42)
