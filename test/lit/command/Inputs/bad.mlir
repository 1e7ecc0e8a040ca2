%0 = arith.constant 1 :
