// RUN: pdl-opt %s --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: @round_trip
// CHECK-NEXT: return %arg0
func.func @round_trip(%a: i32) -> i32 {
  %0:2 = builtin.unrealized_conversion_cast %a : i32 to i16, i16
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i16, i16 to f32
  %2 = builtin.unrealized_conversion_cast %1 : f32 to i32
  return %2 : i32
}

// CHECK-LABEL: @side_use
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i32 to f32
// CHECK-NEXT: return %arg0, %0
func.func @side_use(%a: i32) -> (i32, f32) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to f32
  %1 = builtin.unrealized_conversion_cast %0 : f32 to i32
  return %1, %0 : i32, f32
}

// CHECK-LABEL: module @unused_cycle
// CHECK-NEXT: }
module @unused_cycle {
  %0 = builtin.unrealized_conversion_cast %1 : i32 to f32
  %1 = builtin.unrealized_conversion_cast %0 : f32 to i32
}
