// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @true_assert(%arg0: i1) {
// CHECK-NEXT:    cf.assert %arg0, "kept"
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @true_assert(%c: i1) {
  %true = arith.constant true
  cf.assert %true, "erased"
  cf.assert %c, "kept"
  return
}

// -----

// CHECK-LABEL: func.func @constant_condition(%arg0: i32, %arg1: i32) -> i32 {
// CHECK-NEXT:    return %arg1 : i32
// CHECK-NEXT:  }
func.func @constant_condition(%x: i32, %y: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^a, ^b(%y : i32)
^a:
  return %x : i32
^b(%z: i32):
  return %z : i32
}

// -----

// CHECK-LABEL: func.func @forwarder_keeps_weights(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
// CHECK-NEXT:    cf.cond_br %arg0 weights([3, 1]), ^bb2(%arg2 : i32), ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "my.work"() : () -> ()
// CHECK-NEXT:    cf.br ^bb2(%arg1 : i32)
// CHECK-NEXT:  ^bb2(%0: i32):
// CHECK-NEXT:    return %0 : i32
// CHECK-NEXT:  }
func.func @forwarder_keeps_weights(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c weights([3, 1]), ^forward(%x, %y : i32, i32), ^work
^forward(%p: i32, %q: i32):
  cf.br ^exit(%q : i32)
^work:
  "my.work"() : () -> ()
  cf.br ^forward(%y, %x : i32, i32)
^exit(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: func.func @cycle_of_forwarders(%arg0: i1) {
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  }
func.func @cycle_of_forwarders(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}

// -----

// CHECK-LABEL: func.func @same_successor(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
// CHECK-NEXT:    %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:    return %arg1, %0 : i32, i32
// CHECK-NEXT:  }
func.func @same_successor(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^a(%x, %x : i32, i32), ^a(%x, %y : i32, i32)
^a(%p: i32, %q: i32):
  return %p, %q : i32, i32
}

// -----

// CHECK-LABEL: func.func @known_condition(%arg0: i1) -> i1 {
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "my.use"(%true) : (i1) -> ()
// CHECK-NEXT:    return %true : i1
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    "my.work"() : () -> ()
// CHECK-NEXT:    return %false : i1
// CHECK-NEXT:  }
func.func @known_condition(%c: i1) -> i1 {
  cf.cond_br %c, ^again, ^other
^again:
  "my.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^taken, ^other
^taken:
  return %c : i1
^other:
  "my.work"() : () -> ()
  return %c : i1
}

// -----

// CHECK-LABEL: func.func @unreachable_side(%arg0: i1) {
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unreachable_side(%c: i1) {
  cf.cond_br %c, ^never, ^always
^never:
  ub.unreachable
^always:
  return
}

// -----

// CHECK-LABEL: func.func @constant_switch(%arg0: i32, %arg1: i32) -> i32 {
// CHECK-NEXT:    return %arg1 : i32
// CHECK-NEXT:  }
func.func @constant_switch(%x: i32, %y: i32) -> i32 {
  %two = arith.constant 2 : i32
  cf.switch %two : i32, [default: ^a(%x : i32), 1: ^a(%two : i32), 2: ^a(%y : i32)]
^a(%z: i32):
  return %z : i32
}

// -----

// CHECK-LABEL: func.func @cases_like_default(%arg0: i32) {
// CHECK-NEXT:    cf.switch %arg0 : i32, [
// CHECK-NEXT:      default: ^bb1,
// CHECK-NEXT:      2: ^bb2
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "my.a"() : () -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    "my.b"() : () -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @cases_like_default(%x: i32) {
  cf.switch %x : i32, [default: ^a, 1: ^a, 2: ^b, 3: ^forward]
^forward:
  cf.br ^a
^a:
  "my.a"() : () -> ()
  return
^b:
  "my.b"() : () -> ()
  return
}

// -----

// CHECK-LABEL: func.func @repeated_switch(%arg0: i32) -> i32 {
// CHECK-NEXT:    cf.switch %arg0 : i32, [
// CHECK-NEXT:      default: ^bb1,
// CHECK-NEXT:      1: ^bb3
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.switch %arg0 : i32, [
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      2: ^bb3
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %0 = "my.a"() : () -> i32
// CHECK-NEXT:    return %0 : i32
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    return %arg0 : i32
// CHECK-NEXT:  }
func.func @repeated_switch(%x: i32) -> i32 {
  cf.switch %x : i32, [default: ^not_one, 1: ^one]
^one:
  cf.switch %x : i32, [default: ^a, 1: ^b]
^not_one:
  cf.switch %x : i32, [default: ^a, 1: ^b, 2: ^b]
^a:
  %a = "my.a"() : () -> i32
  return %a : i32
^b:
  return %x : i32
}
