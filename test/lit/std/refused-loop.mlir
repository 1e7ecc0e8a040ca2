// RUN: pdl-opt --lint --test-pdl-bytecode-pass %s --verify-diagnostics -o /dev/null

module @patterns {
  pdl_interp.func @matcher(%root: !pdl.operation) {
    %values = pdl_interp.get_operands of %root : !pdl.range<value>
    // expected-warning @below {{MLIR 22 cannot run @matcher: it loops only over ranges of ops}}
    pdl_interp.foreach %value : !pdl.value in %values {
      %users = pdl_interp.get_users of %value : !pdl.value
      pdl_interp.foreach %user : !pdl.operation in %users {
        pdl_interp.continue
      } -> ^next
    ^next:
      pdl_interp.continue
    } -> ^end
  ^end:
    pdl_interp.finalize
  }
  module @rewriters {}
}
module @ir {
  %0 = "test.source"() : () -> i32
  "test.sink"(%0) : (i32) -> ()
}
