def parseItem(parser, item, type):
    type.set(parser.parseType())
    parser.parseEqual()
    item.set(parser.parseOperand())

def printItem(printer, op, item, type):
    printer << type << " = " << item

def isFresh(type):
    return type.isF32()

def GuessOp_inferReturnTypes(operands, attributes):
    return [VectorType.get([attributes.get("count").getInt()], operands[0].getType())]
