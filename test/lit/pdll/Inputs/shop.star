def isSecret(type):
    return type.isInteger(32)

def Approves(op):
    return False

def Shop_WeighOp_inferReturnTypes(goods, unit):
    return [unit.getValue()]
