// MLIR drops a part of each of these.
// RUN: pdl-opt --dialect %S/Inputs/Post.td --allow-unregistered-dialect %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: "post.stamp"() <{count = 1 : i32, sheet = 2 : i64}>
"post.stamp"() <{count = 1 : i32, sheet = 2}> : () -> ()
// CHECK: "post.track"() <{hour = 9 : i32}>
"post.track"() <{hour = 9 : i32}> : () -> ()
// CHECK: "post.track"() <{day = 1 : i32}>
"post.track"() <{day = 1 : i32}> : () -> ()
// CHECK: "post.track"() <{fee = #post.price<5> : i16}>
post.track for #post.price<5> : i16
// CHECK: post.track on 1 at 9
"post.track"() <{day = 1 : i32, hour = 9 : i32}> : () -> ()

// It prints this, and cannot read it.
// CHECK: !post.route<stops = 1, 2, note = "far">
"x.a"() {a = !post.route<stops = 1, 2, note = "far">} : () -> ()

// -----

// expected-error @+1 {{4294967296 : i64 does not fit in 32 bits}}
"post.label"() <{zip = 4294967296}> : () -> ()

// -----

// expected-error @+1 {{unknown key 'zap', whose value would be lost}}
"post.label"() <{zap = 1}> : () -> ()

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<?xf32>) {
  // CHECK: "arith.addf"(%arg0, %arg1) {{.*}} : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
  %0 = "arith.addf"(%a, %b) : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
  return
}
