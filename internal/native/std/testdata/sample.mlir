// The ops and values that the tests give to natives, by their ids.
func.func @f(%argument: i8, %memory: memref<i8>) {
  %seven = arith.constant {id = "seven"} 7 : i8
  %sum = arith.addi %seven, %seven {id = "sum"} : i8
  %quotient = arith.divsi %sum, %argument {id = "quotient"} : i8
  %loaded = memref.load %memory[] {id = "loaded"} : memref<i8>
  %outer = "a.outer"() ({ "a.inner"() {id = "inner"} : () -> () }) {id = "outer"} : () -> f32
  return
}
func.func @g(%a: tensor<4x8xf32>, %b: tensor<8x2xf32>, %c: tensor<4x2xf32>, %t: tensor<2x8xf32>, %v: vector<4xf32>, %x: f32, %m: memref<8x8x8xf32>) {
  %n = "a.index"() {id = "n"} : () -> index
  %zero = arith.constant {id = "zero"} 0 : index
  %minus = arith.constant {id = "minus"} -1 : index
  %init = tensor.empty() {id = "init"} : tensor<4x2xf32>
  %zerof = arith.constant {id = "zerof"} 0.0 : f32
  %fill = linalg.fill {id = "fill"} ins(%zerof : f32) outs(%init : tensor<4x2xf32>) -> tensor<4x2xf32>
  %matmul = linalg.matmul {id = "matmul"} ins(%a, %b : tensor<4x8xf32>, tensor<8x2xf32>) outs(%c : tensor<4x2xf32>) -> tensor<4x2xf32>
  %transpose = linalg.transpose ins(%t : tensor<2x8xf32>) outs(%b : tensor<8x2xf32>) permutation = [1, 0] {id = "transpose"}
  %generic = linalg.generic {
      indexing_maps = [affine_map<(k, n, m) -> (m, k)>, affine_map<(k, n, m) -> (n, k)>, affine_map<(k, n, m) -> (m, n)>],
      iterator_types = ["reduction", "parallel", "parallel"]}
      ins(%a, %t : tensor<4x8xf32>, tensor<2x8xf32>) outs(%c : tensor<4x2xf32>) attrs = {id = "generic"} {
    ^bb0(%p: f32, %q: f32, %r: f32):
      linalg.yield %p : f32
  } -> tensor<4x2xf32>
  %racy = linalg.generic {indexing_maps = [affine_map<(m, k) -> ()>, affine_map<(m, k) -> (m, k)>], iterator_types = ["parallel", "reduction"]}
      ins(%x : f32) outs(%c : tensor<4x2xf32>) attrs = {id = "racy"} {
    ^bb0(%p: f32, %q: f32):
      linalg.yield %p : f32
  } -> tensor<4x2xf32>
  %invalid = linalg.transpose ins(%t : tensor<2x8xf32>) outs(%b : tensor<8x2xf32>) permutation = [7, 0] {id = "invalid"}
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
      %v, %v, %x {id = "dot"} : vector<4xf32>, vector<4xf32> into f32
  %extract = tensor.extract_slice %a[%zero, 0] [%n, 4] [1, 2] {id = "extract"} : tensor<4x8xf32> to tensor<?x4xf32>
  %insert = tensor.insert_slice %extract into %a[0, 0] [%n, 4] [1, 1] {id = "insert"} : tensor<?x4xf32> into tensor<4x8xf32>
  %within = tensor.extract_slice %extract[1, 1] [1, 1] [1, 2] {id = "within"} : tensor<?x4xf32> to tensor<f32>
  %rows = tensor.extract_slice %a[1, 0] [%n, 8] [1, 1] {id = "rows"} : tensor<4x8xf32> to tensor<?x8xf32>
  %past = tensor.extract_slice %rows[3, 0] [1, 8] [1, 1] {id = "past"} : tensor<?x8xf32> to tensor<8xf32>
  %vast = tensor.extract_slice %rows[9223372036854775807, 0] [1, 8] [1, 1] {id = "vast"} : tensor<?x8xf32> to tensor<8xf32>
  %plane = memref.subview %m[1, 2, 3] [1, 1, 2] [1, 1, 2] {id = "plane"} : memref<8x8x8xf32> to memref<1x2xf32, strided<[8, 2], offset: 83>>
  %cell = memref.subview %plane[0, 1] [1, 1] [3, 1] {id = "cell"} : memref<1x2xf32, strided<[8, 2], offset: 83>> to memref<1x1xf32, strided<[24, 2], offset: 85>>
  %recast = memref.reinterpret_cast %plane to offset: [0], sizes: [1, 1], strides: [1, 1] {id = "recast"} : memref<1x2xf32, strided<[8, 2], offset: 83>> to memref<1x1xf32>
  return
}
