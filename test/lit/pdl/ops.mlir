// RUN: pdl-opt %s | FileCheck %s
// RUN: pdl-opt %s --mlir-print-op-generic | pdl-opt | FileCheck %s

pdl.pattern @everything : benefit(7) attributes {note} {
  %t = type
  %f32 = type : f32
  %ts = types
  %pair = types : [i1, i64]
  %x = operand : %t
  %xs = operands : %ts
  %typed = attribute : %f32
  %three = attribute = 3 : i8 attributes {tag}
  %producer = operation(%xs : !pdl.range<value>) -> (%t, %pair : !pdl.type, !pdl.range<type>)
  %first = result 0 of %producer
  %rest = results 1 of %producer -> !pdl.range<value>
  %root = operation "demo.sink"(%x, %first, %rest : !pdl.value, !pdl.value, !pdl.range<value>) {"a" = %typed, "b c" = %three}
  apply_native_constraint "shared"(%x : !pdl.value) {isNegated = true}
  %width = apply_native_constraint "width"(%t : !pdl.type) : !pdl.attribute
  rewrite %root {
    %none = range : !pdl.range<type>
    %both = range %x, %xs : !pdl.value, !pdl.range<value>
    %made:2 = apply_native_rewrite "make"(%width : !pdl.attribute) : !pdl.value, !pdl.type
    %new = operation "demo.new"(%both : !pdl.range<value>) -> (%none : !pdl.range<type>)
    %all = results of %new
    replace %producer with (%made#0, %all : !pdl.value, !pdl.range<value>)
    replace %root with %new
    erase %new
  }
}

pdl.pattern : benefit(0) {
  %root = operation
  rewrite with "external"(%root : !pdl.operation)
}

// CHECK:      pdl.pattern @everything : benefit(7) attributes {note} {
// CHECK-NEXT:   %0 = type
// CHECK-NEXT:   %1 = type : f32
// CHECK-NEXT:   %2 = types
// CHECK-NEXT:   %3 = types : [i1, i64]
// CHECK-NEXT:   %4 = operand : %0
// CHECK-NEXT:   %5 = operands : %2
// CHECK-NEXT:   %6 = attribute : %1
// CHECK-NEXT:   %7 = attribute = 3 : i8 attributes {tag}
// CHECK-NEXT:   %8 = operation(%5 : !pdl.range<value>)  -> (%0, %3 : !pdl.type, !pdl.range<type>)
// CHECK-NEXT:   %9 = result 0 of %8
// CHECK-NEXT:   %10 = results 1 of %8  -> !pdl.range<value>
// CHECK-NEXT:   %11 = operation "demo.sink"(%4, %9, %10 : !pdl.value, !pdl.value, !pdl.range<value>)  {"a" = %6, "b c" = %7}
// CHECK-NEXT:   apply_native_constraint "shared"(%4 : !pdl.value) {isNegated = true}
// CHECK-NEXT:   %12 = apply_native_constraint "width"(%0 : !pdl.type) : !pdl.attribute
// CHECK-NEXT:   rewrite %11 {
// CHECK-NEXT:     %13 = range : !pdl.range<type>
// CHECK-NEXT:     %14 = range %4, %5 : !pdl.value, !pdl.range<value>
// CHECK-NEXT:     %15:2 = apply_native_rewrite "make"(%12 : !pdl.attribute) : !pdl.value, !pdl.type
// CHECK-NEXT:     %16 = operation "demo.new"(%14 : !pdl.range<value>)  -> (%13 : !pdl.range<type>)
// CHECK-NEXT:     %17 = results of %16
// CHECK-NEXT:     replace %8 with(%15#0, %17 : !pdl.value, !pdl.range<value>)
// CHECK-NEXT:     replace %11 with %16
// CHECK-NEXT:     erase %16
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: pdl.pattern : benefit(0) {
// CHECK-NEXT:   %0 = operation
// CHECK-NEXT:   rewrite with "external"(%0 : !pdl.operation)
// CHECK-NEXT: }
