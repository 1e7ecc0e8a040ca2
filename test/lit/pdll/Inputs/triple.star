def Scale(rewriter, count):
    return rewriter.getI32IntegerAttr(count.getInt() * 3)
