// Rules see the C++ values of properties, whatever attributes hold them.
// RUN: pdl-opt --patterns %s %S/Inputs/sorted.mlir | FileCheck %s

include "mlir/IR/PatternBase.td"
include "Inputs/Post.td"

def Post_InOp : Op<Post, "in"> {
  let arguments = (ins I64Prop:$n, OptionalProp<I64Prop>:$day, IntArrayProp<I32Prop>:$bins, IntProp<"uint8_t">:$floor, UnitProp:$late);
}
def Post_OutOp : Op<Post, "out"> {
  let arguments = (ins I32Prop:$n, OptionalProp<I64Prop>:$day, IntArrayProp<I32Prop>:$bins, UnitProp:$late);
}

// CHECK: "post.out"() <{bins = array<i32: 8>, day = [4], late = false, n = 1 : i32}>
def : Pat<(Post_InOp $n, $day, $bins, $floor, $late), (Post_OutOp $n, $day, $bins, $late), [
  (Constraint<CPred<"$0.has_value() && *$0 == 4 && $1.size() == 1 && $2 == 200 && !$3">> $day, $bins, $floor, $late)]>;

// CHECK: "post.out"() <{bins = array<i32: 1, 2>, day = [7], late, n = 2 : i32}>
def : Pat<(Post_InOp ConstantProp<I64Prop, "2">:$n, $_, $_, $_, $_),
          (Post_OutOp $n, ConstantProp<OptionalProp<I64Prop>, "7">, (NativeCodeCall<"::llvm::ArrayRef<int32_t>{1, 2}">), ConstantProp<UnitProp, "true">)>;

// CHECK: "post.out"() <{bins = array<i32>, day = [], late, n = 3 : i32}>
def : Pat<(Post_InOp ConstantProp<I64Prop, "3">:$n, $day, $bins, $_, $late), (Post_OutOp $n, $day, $bins, $late)>;

// CHECK: "post.in"() <{bins = array<i32: 8>, day = [], floor = -56 : i8, late = false, n = 4 : i64}>
