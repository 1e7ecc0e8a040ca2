// The checkout has its include folder in a folder of its own.
// RUN: pdl-opt --project %S/Inputs/nested --canonicalize %s | FileCheck %s

// An absent attribute has its default as its value, but is still null.
// CHECK: dial.set {level = 7 : i64}
dial.set
// CHECK: dial.set {speed = 3 : i32}
dial.set {level = 1 : i64, speed = 3 : i32}
