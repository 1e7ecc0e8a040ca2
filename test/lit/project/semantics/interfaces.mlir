// MLIR's own interfaces and traits verify a project's ops. The errors are those of the dialect when it is compiled with MLIR 22.
// RUN: pdl-opt --project %S/Inputs/flow %s --split-input-file --verify-diagnostics

func.func @f(%i: i32, %b: i8, %c: i1, %n: index, %t: tensor<2xf32>, %m: memref<2xf32>, %a: !flow.row<[2] f32>) {
  %r = "flow.scope"(%b) ({
  ^entry(%x: i32):
    "flow.again"(%c, %x) : (i1, i32) -> ()
  }) : (i8) -> i32
  %l = "flow.loop"(%n, %i) ({
  ^entry(%x: i32):
    "flow.yield"(%x) : (i32) -> ()
  }) : (index, i32) -> i32
  %f = "flow.fill"(%t, %i) : (tensor<2xf32>, i32) -> tensor<2xf32>
  "flow.cut"() <{operandSegmentSizes = array<i32: 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : () -> ()
  %v = "flow.move"(%m) {flow.to = #flow.link<@p>} : (memref<2xf32>) -> memref<2xf32, 1>
  "flow.pair"(%a, %t) : (!flow.row<[2] f32>, tensor<2xf32>) -> ()
  "flow.jump"(%i)[^next] <{branch_weights = array<i32: 3>}> : (i32) -> ()
  ^next(%p: f32, %q: i32):
  return
}
"flow.proc"() <{sym_name = "p", function_type = (i32) -> (), arg_attrs = [{a.b}]}> ({
^entry(%x: i32):
  "flow.yield"() : () -> ()
}) : () -> ()
func.func private @g(memref<2x2xf32, #flow.square>)

// -----
func.func @f(%i: i32) {
  // expected-note@+2 {{region branch point}}
  // expected-error@+1 {{along control flow edge from parent to Region #0: successor operand type #0 'i32' should match successor input type #0 'i8'}}
  %r = "flow.scope"(%i) ({
  ^entry(%x: i8):
    "flow.yield"(%x) : (i8) -> ()
  }) : (i32) -> i8
  return
}

// -----
func.func @f(%i: i32) {
  // expected-error@+1 {{along control flow edge from Operation flow.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %r = "flow.scope"(%i) ({
  ^entry(%x: i32):
    // expected-note@+1 {{region branch point}}
    "flow.yield"() : () -> ()
  }) : (i32) -> i32
  return
}

// -----
func.func @f(%i: i32, %c: i1, %n: index) {
  // expected-error@+1 {{along control flow edge from Operation flow.again to Region #0: successor operand type #0 'index' should match}}
  %r = "flow.scope"(%i) ({
  ^entry(%x: i32):
    // expected-note@+1 {{region branch point}}
    "flow.again"(%c, %n) : (i1, index) -> ()
  }) : (i32) -> index
  return
}

// -----
func.func @f(%i: i32, %n: index) {
  // expected-error@+1 {{different number of inits and region iter_args: 1 != 2}}
  "flow.loop"(%n, %i) ({
  ^entry(%x: i32, %y: i32):
    "flow.yield"(%x) : (i32) -> ()
  }) : (index, i32) -> ()
  return
}

// -----
func.func @f(%i: i32, %n: index) {
  // expected-error@+1 {{different number of loop results and region iter_args: 0 != 1}}
  "flow.loop"(%n, %i) ({
  ^entry(%x: i32):
    "flow.yield"(%x) : (i32) -> ()
  }) : (index, i32) -> ()
  return
}

// -----
func.func @f(%i: i32, %n: index) {
  // expected-error@+1 {{0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'index'}}
  %r = "flow.loop"(%n, %i) ({
  ^entry(%x: i32):
    "flow.yield"(%n) : (index) -> ()
  }) : (index, i32) -> i32
  return
}

// -----
func.func @f(%i: i32) {
  // expected-error@+1 {{branch has 2 operands for successor #0, but target block has 1}}
  "flow.jump"(%i)[^next] : (i32) -> ()
  ^next(%x: i32):
  return
}

// -----
func.func @f(%i: i32) {
  // expected-error@+1 {{type mismatch for bb argument #1 of successor #0}}
  "flow.jump"(%i)[^next] : (i32) -> ()
  ^next(%x: i32, %y: i8):
  return
}

// -----
func.func @f(%i: i32) {
  // expected-error@+1 {{expects number of branch weights to match number of successors: 2 vs 1}}
  "flow.jump"(%i)[^next] <{branch_weights = array<i32: 1, 2>}> : (i32) -> ()
  ^next(%x: i32, %y: i32):
  return
}

// -----
// expected-error@+1 {{expects number of region weights to match number of regions: 1 vs 2}}
"flow.pick"() <{region_weights = array<i32: 1>}> ({}, {}) : () -> ()

// -----
// expected-error@+1 {{branch weights cannot all be zero}}
"flow.pick"() <{region_weights = array<i32: 0, 0>}> ({}, {}) : () -> ()

// -----
// expected-error@+1 {{symbol declaration cannot have public visibility}}
"flow.proc"() <{sym_name = "p", function_type = () -> ()}> ({}) : () -> ()

// -----
// expected-error@+1 {{has too many results}}
"flow.proc"() <{sym_name = "p", function_type = () -> (i1, i1)}> ({
^entry():
  "flow.yield"() : () -> ()
}) : () -> ()

// -----
// expected-error@+1 {{arguments may only have dialect attributes}}
"flow.proc"() <{sym_name = "p", function_type = (i32) -> (), arg_attrs = [{a}]}> ({
^entry(%x: i32):
  "flow.yield"() : () -> ()
}) : () -> ()

// -----
// expected-error@+1 {{type of entry block argument #0('i8') must match the type of the corresponding argument in function signature('i32')}}
"flow.proc"() <{sym_name = "p", function_type = (i32) -> ()}> ({
^entry(%x: i8):
  "flow.yield"() : () -> ()
}) : () -> ()

// -----
// expected-error@+1 {{symbols must not have results}}
%r = "flow.named"() <{sym_name = "n"}> : () -> i32

// -----
func.func @f(%i: i32, %t: tensor<2xf32>) {
  // expected-error@+1 {{expected type of operand #0 ('tensor<2xf32>') to match type of corresponding result ('tensor<3xf32>')}}
  %r = "flow.fill"(%t, %i) : (tensor<2xf32>, i32) -> tensor<3xf32>
  return
}

// -----
// expected-error@+1 {{expected 1 offset values, got 2}}
"flow.cut"() <{operandSegmentSizes = array<i32: 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : () -> ()

// -----
// expected-error@+1 {{expected sizes to be non-negative, but got -1}}
"flow.cut"() <{operandSegmentSizes = array<i32: 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -1>, static_strides = array<i64: 1>}> : () -> ()

// -----
func.func @f(%t: tensor<2xf32>) {
  // expected-error@+1 {{expect index result type}}
  %r = "flow.dim"(%t) <{dimension = 0}> : (tensor<2xf32>) -> i32
  return
}

// -----
// expected-error@+1 {{expected single block op region}}
"flow.gather"() ({}) : () -> ()

// -----
// expected-error@+1 {{SubsetOpInterface ops must implement either}}
"flow.part"() : () -> ()

// -----
func.func @f(%m: memref<2xf32>) {
  // expected-error@+1 {{expected source and target types of the same kind}}
  %r = "flow.move"(%m) : (memref<2xf32>) -> memref<*xf32>
  return
}

// -----
func.func @f(%m: memref<2xf32>) {
  // expected-error@+1 {{must have valid source and target pointers}}
  %r = "flow.move"(%m) : (memref<2xf32>) -> i32
  return
}

// -----
// expected-error@+1 {{requires one region}}
"flow.spread"() ({}, {}) : () -> ()

// -----
func.func @f(%a: !flow.row<[2] f32>, %wide: !flow.row<[3] f32>) {
  // expected-error@+1 {{requires the same shape for all operands}}
  "flow.pair"(%a, %wide) : (!flow.row<[2] f32>, !flow.row<[3] f32>) -> ()
  return
}

// -----
func.func @f(%a: !flow.row<[2] f32>, %d: tensor<2xf64>) {
  // expected-error@+1 {{requires the same element type for all operands}}
  "flow.pair"(%a, %d) : (!flow.row<[2] f32>, tensor<2xf64>) -> ()
  return
}

// -----
func.func @f(%ints: !flow.row<[2] i8>) {
  // expected-error@+1 {{operand #1 must be shaped of}}
  "flow.pair"(%ints, %ints) : (!flow.row<[2] i8>, !flow.row<[2] i8>) -> ()
  return
}

// -----
// expected-error@+1 {{memref layout mismatch between rank and affine map: 1 != 2}}
func.func private @g(memref<2xf32, #flow.square>)

// -----
// expected-error@+1 {{links to nothing}}
func.func private @g() attributes {flow.to = #flow.link<@nothing>}

// -----
func.func @f(%i: i32) {
  // expected-error@+1 {{has nothing to zip}}
  "flow.zip"(%i) : (i32) -> ()
  return
}
