// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @constant_condition(%arg0: i32) -> i32 {
// CHECK-NEXT:    %0 = "my.else"() : () -> i32
// CHECK-NEXT:    return %0 : i32
// CHECK-NEXT:  }
func.func @constant_condition(%x: i32) -> i32 {
  %false = arith.constant false
  scf.if %false { "my.never"() : () -> () }
  %0 = scf.if %false -> i32 {
    scf.yield %x : i32
  } else {
    %y = "my.else"() : () -> i32
    scf.yield %y : i32
  }
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @negated_condition(%arg0: i1) {
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:      "my.else"() : () -> ()
// CHECK-NEXT:    } else {
// CHECK-NEXT:      "my.use"(%false) : (i1) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @negated_condition(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not { "my.use"(%c) : (i1) -> () } else { "my.else"() : () -> () }
  return
}

// -----

// CHECK-LABEL: func.func @neighbours(%arg0: i1) -> i32 {
// CHECK-NEXT:    %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:      %1 = "my.a"() : () -> i32
// CHECK-NEXT:      scf.yield %1 : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %1 = "my.b"() : () -> i32
// CHECK-NEXT:      "my.use"(%1) : (i32) -> ()
// CHECK-NEXT:      scf.yield %1 : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %0 : i32
// CHECK-NEXT:  }
func.func @neighbours(%c: i1) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0 = scf.if %c -> i32 {
    %a = "my.a"() : () -> i32
    scf.yield %a : i32
  } else {
    %b = "my.b"() : () -> i32
    scf.yield %b : i32
  }
  scf.if %not { "my.use"(%0) : (i32) -> () }
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @nested(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> (i32, i32) {
// CHECK-NEXT:    %0 = arith.andi %arg0, %arg1 : i1
// CHECK-NEXT:    %1 = arith.select %arg0, %arg2, %arg3 : i32
// CHECK-NEXT:    %2 = scf.if %0 -> (i32) {
// CHECK-NEXT:      %3 = "my.a"() : () -> i32
// CHECK-NEXT:      scf.yield %3 : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %arg2 : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %2, %1 : i32, i32
// CHECK-NEXT:  }
func.func @nested(%c: i1, %d: i1, %x: i32, %y: i32) -> (i32, i32) {
  %0:2 = scf.if %c -> (i32, i32) {
    %1 = scf.if %d -> i32 {
      %a = "my.a"() : () -> i32
      scf.yield %a : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %1, %x : i32, i32
  } else {
    scf.yield %x, %y : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

// -----

// CHECK-LABEL: func.func @selects(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i1) {
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:    %1 = arith.xori %arg0, %true : i1
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:      "my.effect"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return %0, %arg1, %1 : i32, i32, i1
// CHECK-NEXT:  }
func.func @selects(%c: i1, %x: i32, %y: i32) -> (i32, i32, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %0:3 = scf.if %c -> (i32, i32, i1) {
    "my.effect"() : () -> ()
    scf.yield %x, %x, %false : i32, i32, i1
  } else {
    scf.yield %y, %x, %true : i32, i32, i1
  }
  return %0#0, %0#1, %0#2 : i32, i32, i1
}

// -----

// CHECK-LABEL: func.func @repeated_and_unused_results(%arg0: i1, %arg1: i32) -> (i32, i32) {
// CHECK-NEXT:    %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:      %1:2 = "my.a"() : () -> (i32, i32)
// CHECK-NEXT:      scf.yield %1#1 : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %arg1 : i32
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    return %0, %0 : i32, i32
// CHECK-NEXT:  }
func.func @repeated_and_unused_results(%c: i1, %x: i32) -> (i32, i32) {
  %0:3 = scf.if %c -> (i32, i32, i32) {
    %a:2 = "my.a"() : () -> (i32, i32)
    scf.yield %a#0, %a#1, %a#1 : i32, i32, i32
  } else {
    scf.yield %x, %x, %x : i32, i32, i32
  } {tag}
  return %0#1, %0#2 : i32, i32
}

// -----

// CHECK-LABEL: func.func @constant_case(%arg0: i32, %arg1: i32) -> (i32, i32) {
// CHECK-NEXT:    return %arg0, %arg1 : i32, i32
// CHECK-NEXT:  }
func.func @constant_case(%x: i32, %y: i32) -> (i32, i32) {
  %two = arith.constant 2 : index
  %0 = scf.index_switch %two -> i32 case 2 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  %1 = scf.index_switch %two -> i32 case 3 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  return %0, %1 : i32, i32
}

// -----

// CHECK-LABEL: func.func @execute_region(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:    scf.execute_region no_inline {
// CHECK-NEXT:      "my.once"() : () -> ()
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %0 = "my.a"() : () -> i32
// CHECK-NEXT:    cf.br ^bb2(%0 : i32)
// CHECK-NEXT:  ^bb2(%1: i32):
// CHECK-NEXT:    return %1 : i32
// CHECK-NEXT:  }
func.func @execute_region(%c: i1, %x: i32) -> i32 {
  scf.execute_region no_inline {
    scf.execute_region {
      "my.once"() : () -> ()
      scf.yield
    }
    scf.yield
  }
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    %a = "my.a"() : () -> i32
    scf.yield %a : i32
  ^b:
    scf.yield %x : i32
  }
  return %0 : i32
}
