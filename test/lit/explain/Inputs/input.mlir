func.func @f(%a: i64, %b: i32) -> (i64, i32, i32) {
  %wide = arith.constant 2 : i64
  %two = arith.constant 2 : i32
  %0 = arith.muli %a, %wide : i64
  %1 = arith.muli %b, %b : i32
  %2 = arith.muli %b, %two overflow<nsw> : i32
  return %0, %1, %2 : i64, i32, i32
}
