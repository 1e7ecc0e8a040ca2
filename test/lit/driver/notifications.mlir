// RUN: pdl-opt %s --test-strict-pattern-driver=strictness=AnyOp | FileCheck %s

// CHECK:      notifyBlockInserted into func.func: was unlinked
// CHECK-NEXT: notifyOperationInserted: func.return, was last in block
// CHECK-NEXT: notifyOperationInserted: test.split_block_here, was last in block
// CHECK-NEXT: notifyOperationInserted: test.new_op, was unlinked
// CHECK-NEXT: notifyOperationReplaced: test.split_block_here
// CHECK-NEXT: notifyOperationErased: test.split_block_here
func.func @split() {
  "test.first"() : () -> ()
  "test.split_block_here"() : () -> ()
  return
}

// CHECK-NEXT: notifyOperationInserted: test.move_before_parent_op, previous = test.last
// CHECK-NEXT: notifyOperationInserted: test.clone_me, was unlinked
// CHECK-NEXT: notifyBlockInserted into test.clone_me: was unlinked
// CHECK-NEXT: notifyOperationInserted: test.inner, was unlinked
func.func @move_and_clone() {
  "test.clone_me"() ({ "test.inner"() : () -> () }) : () -> ()
  "test.holder"() ({
    "test.move_before_parent_op"() : () -> ()
    "test.last"() : () -> ()
  }) : () -> ()
  return
}

// CHECK-NEXT: notifyOperationErased: test.user
// CHECK-NEXT: notifyOperationErased: test.definition
// CHECK-NEXT: notifyBlockErased
// CHECK-NEXT: notifyOperationErased: test.erase_op
// CHECK-NEXT: notifyBlockInserted into func.func: was unlinked
// CHECK-NEXT: notifyOperationInserted: test.a, was unlinked
// CHECK-NEXT: notifyBlockInserted into func.func: was unlinked
// CHECK-NEXT: notifyOperationInserted: test.b, was unlinked
// CHECK-NEXT: notifyOperationInserted: test.inlined, was last in block
// CHECK-NEXT: notifyBlockErased
func.func @blocks() {
  "test.inline_blocks_into_parent"() ({ "test.inlined"() : () -> () }) : () -> ()
  cf.br ^next
^next:
  "test.clone_region_before"() ({
    "test.a"()[^b] : () -> ()
  ^b:
    "test.b"() : () -> ()
  }) : () -> ()
  "test.erase_op"() ({
    %0 = "test.definition"() : () -> i32
    "test.user"(%0) : (i32) -> ()
  }) : () -> ()
  return
}

// Redirecting the uses of a block puts the other branches to it on the worklist.
// CHECK-LABEL: func @redirect
// CHECK-SAME: pattern_driver_all_erased = false, pattern_driver_changed = true
// CHECK: "test.implicit_change_op"()[^bb1]
func.func @redirect() {
  "test.change_block_op"()[^old, ^new] : () -> ()
^other:
  "test.implicit_change_op"()[^old] : () -> ()
^old:
  return
^new:
  return
}
