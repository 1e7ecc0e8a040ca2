// RUN: rm -rf %t && pdl-opt export-std %t/include
// RUN: FileCheck %s --check-prefix=PDLL < %t/include/pdl-opt/std.pdll
// RUN: FileCheck %s --check-prefix=HEADER < %t/include/pdl-opt/std.h

// PDLL:      Constraint pdl_opt_Log2(x: Attr, unique: Attr) -> Attr [{
// PDLL-NEXT:   forPDL(::pdl_opt::Log2)
// PDLL:      Constraint Log2(x: Attr) -> Attr =>
// PDLL-NEXT:   pdl_opt_Log2(x, attr<"distinct[0]<>">);
// PDLL:      Rewrite Log2InRewrite(x: Attr) -> Attr [{
// PDLL-NEXT:   forPDL(::pdl_opt::Log2)
// PDLL:      Constraint Log2Succeeds(x: Attr) [{
// PDLL-NEXT:   withoutResults(::pdl_opt::Log2)

// HEADER: inline Attribute Log2(Attribute x)
// HEADER: #define pdl_opt_Log2PDLFn(...) PDL_OPT_CONSTRAINT(pdl_opt_Log2PDLFn)
// HEADER: #define Log2InRewritePDLFn(...) PDL_OPT_REWRITE(Log2InRewritePDLFn)

// With the folder on -I, pdl-opt still runs its own natives.
// RUN: echo '"a.divide"() {a = 6, b = 3} : () -> ()' | pdl-opt --allow-unregistered-dialect -I %t/include --patterns %S/Inputs/ops.pdll | FileCheck %s
// CHECK: value = 2

// If one file cannot be written, the other stays as it was.
// RUN: mkdir -p %t/blocked/pdl-opt/std.h && echo old > %t/blocked/pdl-opt/std.pdll
// RUN: not pdl-opt export-std %t/blocked 2>&1 | FileCheck %s --check-prefix=BLOCKED
// RUN: FileCheck %s --check-prefix=OLD --match-full-lines < %t/blocked/pdl-opt/std.pdll
// BLOCKED: error: {{.*}}std.h
// OLD: old

// RUN: not pdl-opt export-std %s 2>&1 | FileCheck %s --check-prefix=FILE
// FILE: error: cannot make the folder '{{.*}}pdl-opt'

// RUN: not pdl-opt export-std 2>&1 | FileCheck %s --check-prefix=USAGE
// USAGE: error: export-std takes one argument, the folder to write into
