// RUN: pdl-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-note @below {{see existing symbol definition here}}
func.func private @twice()
// expected-error @below {{redefinition of symbol named 'twice'}}
"x.symbol"() {sym_name = "twice"} : () -> ()

// -----

// expected-error @below {{visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
module @m attributes {sym_visibility = "secret"} {}

// -----

func.func @outer() {
  // expected-error @below {{symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}

// -----

// A symbol is looked up in the nearest table alone.
func.func private @outside()
module {
  func.func @caller() {
    // expected-error @below {{'outside' does not reference a valid function}}
    call @outside() : () -> ()
    return
  }
}

// -----

// Of several faults in one table, MLIR reports that in the last function.
func.func @first() {
  call @lost() : () -> ()
  return
}
func.func @last() {
  // expected-error @below {{'gone' does not reference a valid function}}
  call @gone() : () -> ()
  return
}
