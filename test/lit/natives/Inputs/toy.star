def isEven(type):
    return type.getWidth() % 2 == 0

# <%a : i8 | %b : i16> as label
def parseParts(parser, parts, types, label):
    operands, found = [], []
    parser.parseLess()
    while not operands or parser.parseOptionalVerticalBar():
        operands.append(parser.parseOperand())
        parser.parseColon()
        found.append(parser.parseType())
    parser.parseGreater()
    parts.set(operands)
    types.set(found)
    if parser.parseOptionalKeyword("as"):
        label.set(parser.getBuilder().getStringAttr(parser.parseKeyword()))

def printParts(p, op, parts, types, label):
    for i, part in enumerate(parts):
        p << (" | " if i else "<") << part << " : " << types[i]
    p << ">"
    if label:
        p << " as " << label.getValue()
