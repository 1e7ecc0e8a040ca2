def powerOfTwo(value):
    n = Out()
    if not matchPattern(value, m_ConstantInt(n)) or not n.get().isPowerOf2():
        return None
    return IntegerAttr.get(value.getType(), n.get().logBase2())

def shiftLeft(rewriter, loc, x, amount):
    return arith.ShLIOp.create(rewriter, loc, x, arith.ConstantOp.create(rewriter, loc, amount))
