// A pattern matches just what it describes. MLIR 22 rewrites each op that is kept here, or rewrites it wrongly.
// RUN: pdl-opt %s --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: pdl-opt %s --split-input-file --allow-unregistered-dialect --lint -o /dev/null 2>&1 | FileCheck %s --check-prefix=LINT

// LINT: MLIR 22 miscompiles pattern @result: it checks a result only in the first place
// LINT: MLIR 22 miscompiles pattern @types: it checks a range of types only in the first place
// LINT: MLIR 22 miscompiles pattern @roots: it checks a result only in the first place
// CHECK-LABEL: @repeats
// CHECK-NOT:   "x.sub"(%0, %0)
// CHECK:       "x.sub"(%0, %1)
// CHECK-NEXT:  "x.cast"(%0) : (i8) -> i16
// CHECK-NEXT:  "x.right"(%1, %1)
// CHECK-NEXT:  }
module @patterns {
  pdl.pattern @result : benefit(1) {
    %types = types
    %source = operation "x.source" -> (%types : !pdl.range<type>)
    %r = result 0 of %source
    %root = operation "x.sub"(%r, %r : !pdl.value, !pdl.value)
    rewrite %root { erase %root }
  }
  pdl.pattern @types : benefit(1) {
    %types = types
    %args = operands : %types
    %root = operation "x.cast"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    rewrite %root { replace %root with (%args : !pdl.range<value>) }
  }
  pdl.pattern @roots : benefit(1) {
    %x = operand
    %types = types
    %source = operation "x.source" -> (%types : !pdl.range<type>)
    %r = result 0 of %source
    %left = operation "x.left"(%x, %r : !pdl.value, !pdl.value)
    %right = operation "x.right"(%x, %r : !pdl.value, !pdl.value)
    rewrite %left {
      erase %left
      erase %right
    }
  }
}
module @ir {
  module @repeats {
    %0 = "x.source"() : () -> i8
    %1 = "x.source"() : () -> i8
    "x.sub"(%0, %0) : (i8, i8) -> ()
    "x.sub"(%0, %1) : (i8, i8) -> ()
    %2 = "x.cast"(%0) : (i8) -> i8
    %3 = "x.cast"(%0) : (i8) -> i16
    "x.left"(%1, %0) : (i8, i8) -> ()
    "x.right"(%1, %0) : (i8, i8) -> ()
    "x.right"(%1, %1) : (i8, i8) -> ()
  }
}

// -----

// LINT: MLIR 22 miscompiles pattern @both: of two values or types that are asked of one attribute
// LINT: MLIR 22 miscompiles pattern @typed: it takes an attribute that has no type
// CHECK-LABEL: @attributes
// CHECK-NEXT:  "x.both"() {k = 1 : i64}
// CHECK-NEXT:  "x.typed"() {k = [1]}
// CHECK-NEXT:  }
module @patterns {
  pdl.pattern @both : benefit(1) {
    %one = attribute = 1
    %two = attribute = 2
    %root = operation "x.both" {"k" = %one, "k" = %two}
    rewrite %root { erase %root }
  }
  pdl.pattern @typed : benefit(1) {
    %t = type
    %k = attribute : %t
    %root = operation "x.typed" {"k" = %k}
    rewrite %root { erase %root }
  }
}
module @ir {
  module @attributes {
    "x.both"() {k = 1} : () -> ()
    "x.typed"() {k = 1} : () -> ()
    "x.typed"() {k = [1]} : () -> ()
  }
}

// -----

// A range takes what the single values around it leave. Nothing divides two ranges of an unknown op.
// LINT: MLIR 22 miscompiles pattern @rotate: unless the op has segment sizes, it gives a range all operands
// LINT: MLIR 22 miscompiles pattern @halves: {{.*}} nothing says where one of these ranges ends
// CHECK-LABEL: @ranges
// CHECK-NEXT:  "x.source"
// CHECK-NEXT:  "x.rotated"(%0#0) :
// CHECK-NEXT:  "x.rotated"(%0#1, %0#0) :
// CHECK-NEXT:  "x.rotated"(%0#2, %0#0, %0#1) :
// CHECK-NEXT:  "x.halves"(%0#0, %0#1) :
module @patterns {
  pdl.pattern @rotate : benefit(1) {
    %others = operands
    %last = operand
    %root = operation "x.list"(%others, %last : !pdl.range<value>, !pdl.value)
    rewrite %root {
      %new = operation "x.rotated"(%last, %others : !pdl.value, !pdl.range<value>)
      erase %root
    }
  }
  pdl.pattern @halves : benefit(1) {
    %low = operands
    %high = operands
    %root = operation "x.halves"(%low, %high : !pdl.range<value>, !pdl.range<value>)
    rewrite %root {
      %new = operation "x.swapped"(%high, %low : !pdl.range<value>, !pdl.range<value>)
      erase %root
    }
  }
}
module @ir {
  module @ranges {
    %0:3 = "x.source"() : () -> (i8, i8, i8)
    "x.list"(%0#0) : (i8) -> ()
    "x.list"(%0#0, %0#1) : (i8, i8) -> ()
    "x.list"(%0#0, %0#1, %0#2) : (i8, i8, i8) -> ()
    "x.halves"(%0#0, %0#1) : (i8, i8) -> ()
  }
}

// -----

// Groups are those of the op's definition, and no operand is left out or taken twice.
// LINT:     MLIR 22 miscompiles pattern @one_size: it does not check that this list fits the op's segment sizes
// LINT:     MLIR 22 miscompiles pattern @sum: the op has no segment sizes, so it takes this group to be all results
// LINT-NOT: MLIR 22 miscompiles
// CHECK-LABEL: @groups
// CHECK-NEXT:  "x.alloc"(%arg0, %arg1) : (index, index) -> memref<?xi8, strided<[1], offset: ?>>
// CHECK-NEXT:  memref.alloc(%arg0, %arg1) : memref<?x?xi8>
// CHECK-NEXT:  memref.alloc()[%arg0]
// CHECK-NEXT:  "x.view"(%{{.*}}) : (memref<?x?xi8>) ->
// CHECK-NEXT:  arith.addui_extended
// CHECK-NEXT:  "x.sum"(%sum) :
module @patterns {
  pdl.pattern @one_size : benefit(1) {
    %t = type
    %size = operand
    %symbols = operands
    %root = operation "memref.alloc"(%size, %symbols : !pdl.value, !pdl.range<value>) -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "x.alloc"(%size, %symbols : !pdl.value, !pdl.range<value>) -> (%t : !pdl.type)
      replace %root with %new
    }
  }
  // A last range that nothing uses only says that more may follow.
  pdl.pattern @view : benefit(1) {
    %t = type
    %source = operand
    %any = operands
    %root = operation "memref.subview"(%source, %any : !pdl.value, !pdl.range<value>) -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "x.view"(%source : !pdl.value) -> (%t : !pdl.type)
      replace %root with %new
    }
  }
  pdl.pattern @sum : benefit(1) {
    %args = operands
    %types = types
    %add = operation "arith.addui_extended"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
    %carry = result 1 of %add
    %root = operation "x.carry"(%carry : !pdl.value)
    rewrite %root {
      %sum = results 0 of %add -> !pdl.range<value>
      %new = operation "x.sum"(%sum : !pdl.range<value>)
      erase %root
    }
  }
}
module @ir {
  func.func @groups(%m: index, %n: index, %x: i8) {
    %0 = memref.alloc(%m)[%n] : memref<?xi8, strided<[1], offset: ?>>
    %1 = memref.alloc(%m, %n) : memref<?x?xi8>
    %2 = memref.alloc()[%m] : memref<4xi8, strided<[1], offset: ?>>
    %3 = memref.subview %1[0, 0] [%m, %n] [1, 1] : memref<?x?xi8> to memref<?x?xi8, strided<[?, 1]>>
    %sum, %carry = arith.addui_extended %x, %x : i8, i1
    "x.carry"(%carry) : (i1) -> ()
    "x.use"(%0, %2, %3) : (memref<?xi8, strided<[1], offset: ?>>, memref<4xi8, strided<[1], offset: ?>>, memref<?x?xi8, strided<[?, 1]>>) -> ()
    return
  }
}
