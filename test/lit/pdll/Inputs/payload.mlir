func.func @shop(%small: i8, %large: i32) -> (i8, i32, i8) {
  %0 = "shop.buy"(%small) <{count = 12 : i32}> : (i8) -> i8
  %1 = "shop.buy"(%large) <{count = 12 : i32}> : (i32) -> i32
  %2 = "shop.buy"(%small) <{count = 11 : i32}> : (i8) -> i8
  return %0, %1, %2 : i8, i32, i8
}
