// The standard natives serve the patterns that the input holds.
// RUN: pdl-opt --allow-unregistered-dialect %s --test-pdl-bytecode-pass | FileCheck %s
// RUN: pdl-opt --allow-unregistered-dialect %s --apply-patterns | FileCheck %s

module @patterns {
  pdl.pattern : benefit(1) {
    %x = attribute
    %root = operation "a.power" {"x" = %x}
    %log = apply_native_constraint "Log2"(%x : !pdl.attribute) : !pdl.attribute
    rewrite %root {
      %sum = apply_native_rewrite "__builtin_addRewrite"(%x, %log : !pdl.attribute, !pdl.attribute) : !pdl.attribute
      %new = operation "a.exponent" {"log" = %log, "sum" = %sum}
      erase %root
    }
  }
}

// CHECK:      "a.exponent"() {log = 5 : i16, sum = 37 : i16}
// CHECK-NEXT: "a.power"() {x = 33 : i16}
module @ir {
  "a.power"() {x = 32 : i16} : () -> ()
  "a.power"() {x = 33 : i16} : () -> ()
}
