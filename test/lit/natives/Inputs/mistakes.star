def isLone(value):
    return value.hasOneUse
