// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @trip_counts(%arg0: i8) {
// CHECK-NEXT:    %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    scf.for unsigned %arg1 = %c1_i8 to %c-1_i8 step %c1_i8  : i8 {
// CHECK-NEXT:      "my.often"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    %0 = arith.addi %arg0, %c1_i8 overflow<nsw> : i8
// CHECK-NEXT:    "my.once"(%arg0) : (i8) -> ()
// CHECK-NEXT:    scf.for unsigned %arg1 = %arg0 to %0 step %c1_i8  : i8 {
// CHECK-NEXT:      "my.may_wrap"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @trip_counts(%n: i8) {
  %one = arith.constant 1 : i8
  %minus_one = arith.constant -1 : i8
  scf.for %i = %n to %n step %n : i8 { "my.empty_range"() : () -> () }
  scf.for %i = %one to %minus_one step %one : i8 { "my.backward"() : () -> () }
  scf.for unsigned %i = %one to %minus_one step %one : i8 { "my.often"() : () -> () }
  %next = arith.addi %n, %one overflow<nsw> : i8
  scf.for %i = %n to %next step %one : i8 { "my.once"(%i) : (i8) -> () }
  scf.for unsigned %i = %n to %next step %one : i8 { "my.may_wrap"() : () -> () }
  return
}

// -----

// CHECK-LABEL: func.func @only_yields(%arg0: f32, %arg1: f32) -> f32 {
// CHECK-NEXT:    return %arg1 : f32
// CHECK-NEXT:  }
func.func @only_yields(%x: f32, %y: f32) -> f32 {
  %one = arith.constant 1 : index
  %nine = arith.constant 9 : index
  %0 = scf.for %i = %one to %nine step %one iter_args(%a = %x) -> f32 {
    scf.yield %y : f32
  }
  return %0 : f32
}

// -----

// CHECK-LABEL: func.func @carried_values(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32) -> (f32, f32) {
// CHECK-NEXT:    %0 = scf.for %arg4 = %arg0 to %arg1 step %arg0 iter_args(%arg5 = %arg3) -> (f32) {
// CHECK-NEXT:      %1 = "my.step"(%arg2, %arg5, %arg5) : (f32, f32, f32) -> f32
// CHECK-NEXT:      scf.yield %1 : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %arg2, %0 : f32, f32
// CHECK-NEXT:  }
func.func @carried_values(%n: index, %m: index, %x: f32, %y: f32) -> (f32, f32) {
  %0:4 = scf.for %i = %n to %m step %n iter_args(%fixed = %x, %a = %y, %twin = %y, %unused = %x) -> (f32, f32, f32, f32) {
    %next = "my.step"(%fixed, %a, %twin) : (f32, f32, f32) -> f32
    scf.yield %fixed, %next, %next, %y : f32, f32, f32, f32
  }
  return %0#0, %0#2 : f32, f32
}

// -----

// CHECK-LABEL: func.func @cast_init(%arg0: index, %arg1: index, %arg2: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %0 = scf.for %arg3 = %arg0 to %arg1 step %arg0 iter_args(%arg4 = %arg2) -> (tensor<8xf32>) {
// CHECK-NEXT:      %cast_0 = tensor.cast %arg4 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:      %1 = math.exp %cast_0 : tensor<?xf32>
// CHECK-NEXT:      %cast_1 = tensor.cast %1 : tensor<?xf32> to tensor<8xf32>
// CHECK-NEXT:      scf.yield %cast_1 : tensor<8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    return %cast : tensor<?xf32>
// CHECK-NEXT:  }
func.func @cast_init(%n: index, %m: index, %t: tensor<8xf32>) -> tensor<?xf32> {
  %init = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.for %i = %n to %m step %n iter_args(%a = %init) -> tensor<?xf32> {
    %next = math.exp %a : tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @known_in_body(%arg0: i32, %arg1: i32) {
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
// CHECK-NEXT:      %1 = arith.cmpi slt, %arg2, %arg1 : i32
// CHECK-NEXT:      scf.condition(%1) %arg2 : i32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%arg2: i32):
// CHECK-NEXT:      %1 = "my.step"(%arg2, %true, %false) : (i32, i1, i1) -> i32
// CHECK-NEXT:      scf.yield %1 : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @known_in_body(%x: i32, %limit: i32) {
  %0:2 = scf.while (%a = %x) : (i32) -> (i32, i1) {
    %c = arith.cmpi slt, %a, %limit : i32
    scf.condition(%c) %a, %c : i32, i1
  } do {
  ^body(%b: i32, %same: i1):
    %opposite = arith.cmpi sge, %b, %limit : i32
    %next = "my.step"(%b, %same, %opposite) : (i32, i1, i1) -> i32
    scf.yield %next : i32
  }
  return
}

// -----

// CHECK-LABEL: func.func @permuted_arguments(%arg0: i32, %arg1: f32) -> (f32, i32) {
// CHECK-NEXT:    %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, f32) -> (i32, f32) {
// CHECK-NEXT:      %1 = "my.test"() : () -> i1
// CHECK-NEXT:      scf.condition(%1) %arg2, %arg3 : i32, f32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%arg2: i32, %arg3: f32):
// CHECK-NEXT:      %1:2 = "my.step"(%arg3, %arg2) : (f32, i32) -> (i32, f32)
// CHECK-NEXT:      scf.yield %1#0, %1#1 : i32, f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %0#1, %0#0 : f32, i32
// CHECK-NEXT:  }
func.func @permuted_arguments(%x: i32, %y: f32) -> (f32, i32) {
  %0:2 = scf.while (%a = %x, %b = %y) : (i32, f32) -> (f32, i32) {
    %c = "my.test"() : () -> i1
    scf.condition(%c) %b, %a : f32, i32
  } do {
  ^body(%p: f32, %q: i32):
    %next:2 = "my.step"(%p, %q) : (f32, i32) -> (i32, f32)
    scf.yield %next#0, %next#1 : i32, f32
  }
  return %0#0, %0#1 : f32, i32
}

// -----

// CHECK-LABEL: func.func @guarded_tail(%arg0: i32) -> i32 {
// CHECK-NEXT:    %0 = scf.while : () -> f32 {
// CHECK-NEXT:      %1:2 = "my.test"() : () -> (i1, f32)
// CHECK-NEXT:      scf.condition(%1#0) %1#1 : f32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%arg1: f32):
// CHECK-NEXT:      %1 = "my.tail"(%arg1) : (f32) -> i32
// CHECK-NEXT:      "my.use"(%1) : (i32) -> ()
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return %arg0 : i32
// CHECK-NEXT:  }
func.func @guarded_tail(%x: i32) -> i32 {
  %0 = scf.while : () -> i32 {
    %test:2 = "my.test"() : () -> (i1, f32)
    %1 = scf.if %test#0 -> i32 {
      %a = "my.tail"(%test#1) : (f32) -> i32
      scf.yield %a : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%test#0) %1 : i32
  } do {
  ^body(%b: i32):
    "my.use"(%b) : (i32) -> ()
    scf.yield
  }
  return %0 : i32
}
