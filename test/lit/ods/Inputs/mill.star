def SiftOp_inferReturnTypes(operands, attributes):
    return [operands[0].getType()]

def mill_WeighOp_inferReturnTypes(operands, attributes):
    return [operands[0].getType()]

def farm_WeighOp_inferReturnTypes(operands, attributes):
    return [IntegerType.get(operands[0].getContext(), 8)]
