// RUN: pdl-opt --dialect %S/Inputs/Post.td --allow-unregistered-dialect %s --split-input-file --verify-diagnostics > %t
// RUN: FileCheck %s --match-full-lines < %t
// RUN: pdl-opt --dialect %S/Inputs/Post.td --allow-unregistered-dialect %t --split-input-file --mlir-print-op-generic \
// RUN:   | FileCheck %s --check-prefix=GENERIC

// CHECK: post.label "Oslo" -1 255 true unit_absent
// GENERIC: <{abroad = true, floor = -1 : i8, signed_for = false, to = "Oslo", zip = -1 : i32}>
post.label "Oslo" -1 255 1 unit_absent

// What the generic form leaves out is zero, and what it gives is converted.
// CHECK: post.label "" 7 0 false unit
"post.label"() <{zip = 7 : i64, signed_for = true}> : () -> ()

// CHECK: post.send care<dry, cool> "next day" insured
// GENERIC: <{care = 3 : i8, insured, speed = 2 : i32}>
post.send care<cool, dry> "next day" insured
// CHECK: post.send slow
post.send care<none> "slow"

// CHECK: post.sort [1, -2] [3] "Ann" some<unit>
// GENERIC: <{bins = array<i32: 1, -2>, clerk = ["Ann"], counts = [3], done = [unit]}>
post.sort [1, -2] [3] "Ann" some<unit>
// CHECK: post.sort [] [] none none
"post.sort"() : () -> ()

// CHECK: post.bill <{sum = 4 : i64}>
post.bill <{sum = 4 : i8, days = 30}>

// A dictionary sets an attribute, but not a property.
// CHECK: post.stamp 3 {sheet = "big"}
// GENERIC: <{count = 3 : i32, sheet = 1 : i64}> {sheet = "big"}
post.stamp 2 {count = 3 : i32, sheet = "big"}

// CHECK: post.pick (%0, 2) {{\[\[}}4], %0]
// GENERIC: scalable = array<i1: true, false>
%i = "x.index"() : () -> index
post.pick (%i, 2) [[4], %i]

// -----

// expected-error @+1 {{integer value too large}}
post.label "" 2147483648 0 false unit

// -----

// expected-error @+1 {{integer value too large}}
post.label "" 0 256 false unit

// -----

// expected-error @+1 {{expected IntegerAttr for key `value`}}
"post.label"() <{zip = "7"}> : () -> ()

// -----

// expected-error @+1 {{expected keyword for care}}
post.send care<"dry"> slow

// -----

// expected-error @+1 {{property 'speed' failed to satisfy constraint: a speed}}
"post.send"() <{speed = 3}> : () -> ()

// -----

// expected-error @+1 {{property 'counts' failed to satisfy constraint: array of a count}}
post.sort [] [1, 0] none none

// -----

// expected-error @+1 {{expected key entry for sum}}
post.bill <{days = 1}>
