// What cannot be checked is an error, and only where an op needs it.
// RUN: not pdl-opt --project %S/Inputs/gaps %s --split-input-file --allow-unregistered-dialect 2>&1 >/dev/null | FileCheck %s --implicit-check-not=error:

"gaps.plain"() : () -> ()
"other.outer"() ({ "gaps.inner"() : () -> () }) : () -> ()

// -----
// CHECK: error: cannot run the trait 'FillOpInterface' of 'gaps.fill': its verifier is a part of MLIR that pdl-opt lacks
"gaps.fill"() : () -> ()

// -----
// CHECK: error: cannot run the trait 'Odd' of 'gaps.odd': {{.*}} no file of the project defines it
"gaps.odd"() : () -> ()

// -----
// CHECK: error: cannot run the trait 'DataLayoutOpInterface' of 'gaps.plain': data layouts cannot be verified
"gaps.plain"() {dlti.dl_spec = #dlti.dl_spec<>} : () -> ()

// -----
// CHECK: error: 'gaps.inner' op expects parent op 'other.outer'
"gaps.inner"() : () -> ()

// -----
// CHECK: error: cannot run the verifier of 'gaps.blob': the op takes any attribute for the property 'blob'
"gaps.blob"() <{blob = 1}> : () -> ()

// -----
// CHECK: error: 'gaps.zip' op requires the same number of operands in each variadic group
%0 = arith.constant 0 : i8
"gaps.zip"(%0, %0, %0) : (i8, i8, i8) -> ()

// -----
// CHECK: error: cannot run a predicate of this record: it is not known whether {{.*}} meets it
%0 = "gaps.size"() : () -> i8
