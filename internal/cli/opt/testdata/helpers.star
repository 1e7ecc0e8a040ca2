WIDTHS = [1, 8]

def fitsInByte(type):
    return any([isa[IntegerType](type) and type.getWidth() == n for n in WIDTHS])
