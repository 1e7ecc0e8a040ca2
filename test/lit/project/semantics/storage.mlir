// A type has a base class and a storage that are written by hand. The error is that of the dialect when it is compiled with MLIR 22.
// RUN: pdl-opt --project %S/Inputs/flow %s --verify-diagnostics

// expected-error@+1 {{op 6 1.234500e+03 1.2E+3 9 index -4}}
%0 = "flow.spell"() <{number = 1234.5 : f64, of = !flow.grid<2, 3>}> : () -> !flow.grid<2, 3>
