// RUN: pdl-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// The properties of an unregistered op may be any attribute, and empty ones are not the same as none.
// CHECK:      "demo.op"() : () -> ()
// CHECK-NEXT: "demo.op"() <{}> : () -> ()
// CHECK-NEXT: "demo.op"() <[1, 2]> {a} : () -> ()
// CHECK-NEXT: "demo.op"() <{a = 1 : i8}> {b} : () -> ()
"demo.op"() : () -> ()
"demo.op"() <{}> : () -> ()
"demo.op"() <[1, 2]> {a} : () -> ()
"demo.op"() <{a = 1 : i8}> {b} : () -> ()
