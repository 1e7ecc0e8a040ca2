def isSecret(type):
    return type.isInteger(32)

def Approves(op):
    return False

def WeighOp_inferReturnTypes(operands, attributes):
    return [attributes.get("unit").getValue()]
