def third(op):
    return op.getOperand(2)

def powerOfTwo(value):
    return third(value.getUsers()[0])

def shiftLeft(x, amount):
    pass
