func.func @f(%t: tensor<8x8xf32>, %n: index, %x: i8) {
  "a.divide"() {a = 7 : i8, b = -2 : i8} : () -> ()
  "a.divide"() {a = 7 : i8, b = 0 : i8} : () -> ()
  "a.divide"() {a = "7", b = 1 : i8} : () -> ()
  "a.again"() {a = 9, b = 2} : () -> ()
  "a.again"() {a = 9, b = 0} : () -> ()

  "a.rotate"(%t, %n, %x) : (tensor<8x8xf32>, index, i8) -> ()
  "a.rotate"() : () -> ()

  %rows = tensor.extract_slice %t[1, %n] [%n, 4] [1, 2] : tensor<8x8xf32> to tensor<?x4xf32>
  %other = "a.other"() : () -> i8
  "a.ask"(%rows) : (tensor<?x4xf32>) -> ()
  "a.ask"(%other) : (i8) -> ()

  %row = tensor.extract_slice %rows[2, 1] [1, 2] [1, %n] : tensor<?x4xf32> to tensor<2xf32>
  %past = tensor.extract_slice %rows[7, 0] [1, 2] [1, 1] : tensor<?x4xf32> to tensor<2xf32>
  "a.use"(%row, %past) : (tensor<2xf32>, tensor<2xf32>) -> ()

  %from = "a.from"() ({ "a.body"() : () -> () }) {note = 1, own = "from"} : () -> i8
  "a.to"(%from) ({}) {own = "to"} : (i8) -> ()
  return
}
