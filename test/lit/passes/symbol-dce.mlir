// RUN: pdl-opt %s --symbol-dce --allow-unregistered-dialect --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=@dead

func.func private @dead_cycle() {
  call @dead_cycle() : () -> ()
  return
}
func.func nested @dead_nested()
// CHECK: func private @called
func.func private @called()
// CHECK: module @inner
module @inner attributes {sym_visibility = "private"} {
  func.func private @dead_inner()
  // CHECK: func nested @named
  func.func nested @named()
}
func.func @public() attributes {test.refs = [{to = @inner::@named}]} {
  call @called() : () -> ()
  return
}

// -----

// expected-error @below {{operation contains potentially unknown symbol table}}
func.func @f() {
  "foo.holder"() ({ "foo.end"() : () -> () }) : () -> ()
  return
}
