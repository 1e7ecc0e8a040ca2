// Hand-written pdl_interp, with the ops that PDL never lowers to in this way.
// RUN: pdl-opt %s | FileCheck %s
// RUN: pdl-opt %s --lint 2>&1 -o /dev/null | FileCheck %s --check-prefix=LINT

module @patterns {
  pdl_interp.func @matcher(%root : !pdl.operation) {
    // LINT: :[[@LINE+1]]:5: warning: MLIR 22 cannot run @matcher
    pdl_interp.check_region_count of %root is at_least 2 -> ^regions, ^end
  ^regions:
    %region = pdl_interp.get_region %root at 0
    pdl_interp.check_block_count of %region is 1 -> ^blocks, ^end
  ^blocks:
    %block = pdl_interp.get_block %region at 0
    pdl_interp.check_block_arg_count of %block is 3 -> ^arguments, ^end
  ^arguments:
    %first = pdl_interp.get_block_argument %block at 0
    %others = pdl_interp.get_block_arguments %block at 1 : !pdl.range<value>
    %ops = pdl_interp.get_block_ops of %block
    pdl_interp.foreach %op : !pdl.operation in %ops {
      %operands = pdl_interp.get_operands of %op : !pdl.range<value>
      pdl_interp.are_equal %operands, %others : !pdl.range<value> -> ^found, ^next
    ^found:
      pdl_interp.record_match @rewriters::@merge(%root, %op, %first : !pdl.operation, !pdl.operation, !pdl.value) : benefit(1), loc([%root]) -> ^next
    ^next:
      pdl_interp.continue
    } -> ^end
  ^end:
    pdl_interp.finalize
  }

  module @rewriters {
    pdl_interp.func @merge(%root : !pdl.operation, %op : !pdl.operation, %first : !pdl.value) {
      pdl_interp.replace %op with (%first : !pdl.value)
      %from = pdl_interp.get_region %root at 0
      %to = pdl_interp.get_region %root at 1
      pdl_interp.take_region %from before %to
      pdl_interp.finalize
    }
  }
}

// CHECK:      "test.op"() ({
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%[[A:.*]]: i1, %{{.*}}: i1, %{{.*}}: i1):
// CHECK-NEXT:   "test.end"(%[[A]])
// CHECK-NEXT: })
module @ir {
  "test.op"() ({
  ^b(%a: i1, %b: i1, %c: i1):
    %0 = "test.pair"(%b, %c) : (i1, i1) -> i1
    "test.end"(%0) : (i1) -> ()
  }, {}) : () -> ()
}
