func.func @f(%a: i8, %b: i8, %c: i8) -> (i8, i8, i8, i8, i8, i8) {
  %ac = arith.subi %a, %c : i8
  %ab = arith.andi %a, %b : i8
  %ba = arith.andi %b, %a : i8
  %right = arith.ori %ab, %ac : i8
  %root = arith.ori %ac, %ab : i8
  %deeper = arith.ori %ba, %ac : i8
  %both = arith.ori %ac, %ba : i8
  %ca = arith.subi %c, %a : i8
  %never = arith.ori %ab, %ca : i8
  %three = arith.constant 3 : i8
  %product = arith.muli %three, %a : i8
  return %right, %root, %deeper, %both, %never, %product : i8, i8, i8, i8, i8, i8
}
