// RUN: pdl-opt %s --symbol-dce | FileCheck %s

// "func @name" is a pdl_interp.func among patterns, and a func.func elsewhere.
// CHECK: pdl_interp.func @matcher
// CHECK: func.func @payload
module @patterns {
  func @matcher(%root: !pdl.operation) {
    pdl_interp.finalize
  }
  module @rewriters {}
}
module @ir {
  func @payload() {
    return
  }
}
