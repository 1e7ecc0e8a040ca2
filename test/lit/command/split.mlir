// A chunk that fails does not stop the others, and its error gives the line in the whole file.
// RUN: not pdl-opt %s -split-input-file 2> %t.err | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR --input-file %t.err --strict-whitespace
// RUN: not pdl-opt %s --split-input-file --mlir-disable-threading 2> %t.serial | FileCheck %s
// RUN: diff %t.err %t.serial
// RUN: not pdl-opt %s --split-input-file --output-split-marker=NEXT | FileCheck %s --check-prefix=MARKER

// CHECK:      func.func private @first
// CHECK:      {{^// -+$}}
// CHECK-NEXT: {{^// -+$}}
// CHECK:      func.func private @third
// MARKER-COUNT-2: {{^NEXT$}}
func.func private @first()

// -----

// ERROR:split.mlir:[[#@LINE+3]]:27: error: expected non-function type
// ERROR-NEXT:{{^}}func.func private @second(x)
// ERROR-NEXT:{{^}}                          ^
func.func private @second(x)

// -----

func.func private @third()
