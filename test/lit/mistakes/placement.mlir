// RUN: pdl-opt %s --patterns %S/Inputs/fuse.mlir | FileCheck %s

// New ops go at the root if they can, and are not hoisted to their operands.
// CHECK-LABEL: @at_the_root
// CHECK-NEXT: "test.before"
// CHECK-NEXT: "test.fused"
// CHECK-NEXT: "test.between"
func.func @at_the_root(%x: f32, %w: f32, %g: f32) -> (f32, f32) {
  "test.before"() : () -> ()
  %y = "test.fwd"(%x, %w) : (f32, f32) -> f32
  "test.between"() : () -> ()
  %d = "test.bwd"(%g, %w) : (f32, f32) -> f32
  return %y, %d : f32, f32
}

// CHECK-LABEL: @late_operand
// CHECK-NEXT: "test.gradient"
// CHECK-NEXT: "test.between"
// CHECK-NEXT: "test.fused"
func.func @late_operand(%x: f32, %w: f32) -> (f32, f32) {
  %y = "test.fwd"(%x, %w) : (f32, f32) -> f32
  %g = "test.gradient"() : () -> f32
  "test.between"() : () -> ()
  %d = "test.bwd"(%g, %w) : (f32, f32) -> f32
  return %y, %d : f32, f32
}

// CHECK-LABEL: @early_user
// CHECK-NEXT: %[[F:.*]]:2 = "test.fused"
// CHECK-NEXT: "test.use"(%[[F]]#1)
func.func @early_user(%x: f32, %w: f32, %g: f32) -> f32 {
  %d = "test.bwd"(%g, %w) : (f32, f32) -> f32
  "test.use"(%d) : (f32) -> ()
  %y = "test.fwd"(%x, %w) : (f32, f32) -> f32
  return %y : f32
}

// CHECK-LABEL: @own_operand
// CHECK-NEXT: "test.fwd"
// CHECK-NEXT: "test.bwd"
func.func @own_operand(%x: f32, %w: f32) -> f32 {
  %y = "test.fwd"(%x, %w) : (f32, f32) -> f32
  %d = "test.bwd"(%y, %w) : (f32, f32) -> f32
  return %d : f32
}

// CHECK-LABEL: @apart
// CHECK-NOT: "test.fused"
func.func @apart(%x: f32, %w: f32, %c: i1) -> f32 {
  cf.cond_br %c, ^left, ^right
^left:
  %y = "test.fwd"(%x, %w) : (f32, f32) -> f32
  return %y : f32
^right:
  %d = "test.bwd"(%x, %w) : (f32, f32) -> f32
  return %d : f32
}

// An op is never its own partner.
// CHECK-LABEL: @alone
// CHECK-NEXT: "test.proj"
func.func @alone(%x: f32, %w: f32) -> f32 {
  %a = "test.proj"(%x, %w) : (f32, f32) -> f32
  return %a : f32
}

// A forced root stays put: the match at %b is declined, and that at %a applies.
// CHECK-LABEL: @forced
// CHECK-NEXT: "test.fused"(%arg0, %arg1, %arg2)
func.func @forced(%x: f32, %y: f32, %w: f32) -> f32 {
  %a = "test.proj"(%x, %w) : (f32, f32) -> f32
  "test.use"(%a) : (f32) -> ()
  %b = "test.proj"(%y, %w) : (f32, f32) -> f32
  return %b : f32
}
