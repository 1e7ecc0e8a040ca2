// RUN: not pdl-opt %s --allow-unregistered-dialect 2>&1 | FileCheck %s
// An op that a pattern got wrong is left for the verifier, though it has a fold.

// CHECK: error: 'tensor.rank' op operand #0 must be tensor of any type values, but got 'i32'
module @patterns {
  pdl.pattern : benefit(1) {
    %x = operand
    %type = type
    %root = operation "other.rank"(%x : !pdl.value) -> (%type : !pdl.type)
    rewrite %root {
      %rank = operation "tensor.rank"(%x : !pdl.value) -> (%type : !pdl.type)
      replace %root with %rank
    }
  }
}

module @ir {
  func.func @f(%x: i32) -> index {
    %0 = "other.rank"(%x) : (i32) -> index
    return %0 : index
  }
}
