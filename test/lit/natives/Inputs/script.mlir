func.func @f(%x: f32) -> f32 {
  %0 = "a.script"(%x) ({
  ^bb0(%y: f32):
    %1 = arith.mulf %y, %x : f32
    "a.end"(%1) : (f32) -> ()
  }) {do = "NAME"} : (f32) -> f32
  %2 = math.log %0 : f32
  return %2 : f32
}
