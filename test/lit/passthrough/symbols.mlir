// RUN: pdl-opt --dialect %S/Inputs/Box.td --allow-unregistered-dialect --symbol-dce %s | FileCheck %s --implicit-check-not='private @dead'
// RUN: pdl-opt --dialect %S/Inputs/Box.td --allow-unregistered-dialect --symbol-dce --lint %s -o %t 2>&1 | FileCheck %s --check-prefix=LINT --implicit-check-not='erases the symbol'

#name = @in_alias
module attributes {x.entry = @in_module} {
// CHECK-COUNT-12: func.func private @in
// LINT: erases the symbol 'in_module'
func.func private @in_module()
func.func private @in_distinct()
func.func private @in_type_attribute()
func.func private @in_location_attribute()
func.func private @in_format()
func.func private @in_loaded_text()
// LINT: MLIR 22 miscompiles this: it erases the symbol 'in_unknown_text'
func.func private @in_unknown_text()
// LINT: erases the symbol 'in_alias'
func.func private @in_alias()
// LINT: erases the symbol 'in_properties'
func.func private @in_properties()
// LINT: erases the symbol 'in_result'
func.func private @in_result()
// LINT: erases the symbol 'in_argument'
func.func private @in_argument()
// LINT: erases the symbol 'in_location'
func.func private @in_location()
func.func private @dead()
// CHECK: module @inner
// LINT:  erases the symbol 'named'
module @inner {
  // CHECK-NEXT: func.func private @named
  func.func private @named()
  func.func private @dead()
}

func.func @f() attributes {x.a = distinct[0]<@in_distinct>, x.b = tensor<1xi8, @in_type_attribute>, x.c = loc(fused<@in_location_attribute>[]),
                           x.d = #box.pair<@in_format, !box.crate<@in_loaded_text>>} {
  "x.op"() <{a = @in_properties}> {b = #x.text<@"in_unknown_text", #name, "@dead", @inner::@named>} : () -> tensor<1xi8, @in_result>
  return loc(fused<@in_location>[])
^unreached(%a: !x.ref<@in_argument>):
  return
}
}
