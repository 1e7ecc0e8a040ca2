// MLIR's utilities for copying, comparing and taking apart IR. The results are those of Tools.cpp when it is compiled.
// RUN: split-file %s %t
// DEFINE: %{opt} = pdl-opt --project %S/Inputs/tools

// RUN: %{opt} --components %t/calls.mlir | FileCheck %s --check-prefix=CALLS
// RUN: %{opt} --compare %t/compare.mlir | FileCheck %s --check-prefix=COMPARE
// RUN: %{opt} --copy %t/copy.mlir | FileCheck %s --check-prefix=COPY
// RUN: %{opt} --prune %t/prune.mlir | FileCheck %s --check-prefix=PRUNE
// RUN: %{opt} --outline %t/outline.mlir | FileCheck %s --check-prefix=OUTLINE
// RUN: %{opt} --users %t/users.mlir | FileCheck %s --check-prefix=USERS

// RUN: not %{opt} --careless %t/users.mlir 2>&1 | FileCheck %s --check-prefix=CARELESS
// CARELESS: Tools.cpp:{{.*}} error: a pre-order walk goes on into an op that its callback has erased
// RUN: not %{opt} --dangle %t/copy.mlir 2>&1 | FileCheck %s --check-prefix=DANGLE
// DANGLE: error: null operand found

//--- calls.mlir
// CALLS: tools.components = "- cb* d* a e - "
func.func @a() { call @b() : () -> ()  call @d() : () -> ()  return }
func.func @b() { call @c() : () -> ()  return }
func.func @c() { call @b() : () -> ()  call @declared() : () -> ()  return }
func.func @d() { call @d() : () -> ()  call @c() : () -> ()  return }
func.func @e() { return }
func.func private @declared()

//--- compare.mlir
// COMPARE: @flat{{.*}} {same = "nlav,lav,lav,v,a,,"}
// COMPARE: @nested{{.*}} {same = "nlav,lav,v,v,,"}
func.func @flat(%x: i8, %y: i8) {
  %0 = arith.addi %x, %y : i8
  %1 = arith.addi %x, %y : i8
  %2 = arith.addi %y, %x : i8
  %3 = arith.addi %x, %x : i8
  %4 = arith.addi %x, %y overflow<nsw> {note} : i8
  %5 = arith.muli %x, %y : i8
  return
}
func.func @nested(%x: i8, %y: i8) {
  %0 = scf.execute_region -> i8 { %a = arith.addi %x, %y : i8  scf.yield %a : i8 }
  %1 = scf.execute_region -> i8 { %a = arith.addi %x, %y : i8  scf.yield %a : i8 }
  %2 = scf.execute_region -> i8 { %a = arith.addi %y, %x : i8  scf.yield %a : i8 }
  %3 = scf.execute_region -> i8 { %a = arith.addi %x, %y : i8  scf.yield %x : i8 }
  %4 = scf.execute_region -> i8 { scf.yield %x : i8 }
  return
}

//--- copy.mlir
// COPY:      func.func @copy(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 attributes {facts = array<i1: false, true, true, true, true>} {
// COPY-NEXT: %0 = arith.subi %arg0, %arg2 : i8
// COPY-NEXT: %1 = arith.subi %arg1, %arg2 : i8
// COPY-NEXT: %2 = arith.subi %arg0, %arg2 : i8
// COPY-NEXT: %3 = arith.subi %arg1, %arg2 : i8
// COPY-NEXT: cf.br ^bb2(%2 : i8)
func.func @copy(%x: i8, %y: i8, %z: i8) -> i8 {
  %0 = arith.subi %x, %z : i8
  cf.br ^old(%0 : i8)
^old(%a: i8):
  return %a : i8
^new(%b: i8):
  return %b : i8
}

//--- prune.mlir
// PRUNE:      func.func @prune(%arg0: i16) -> (index, i16 {tools.kept}) {
// PRUNE-NEXT: %idx5221 = index.constant 5221
// PRUNE-NEXT: return %idx5221, %arg0 : index, i16
func.func @prune(%i: index, %x: i8, %y: i16) -> (i8, i16, i8) {
  %0 = scf.index_switch %i -> i8
  case 1 { scf.yield %x : i8 }
  case 2 { %a = arith.addi %x, %x : i8  scf.yield %a : i8 }
  default { scf.yield %x : i8 }
  return %0, %y, %x : i8, i16, i8
}

//--- outline.mlir
// OUTLINE:      func.func @step(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
// OUTLINE-NEXT: %c1 = arith.constant 1 : index
// OUTLINE-NEXT: %0 = arith.muli %arg0, %arg2 : index
// OUTLINE-NEXT: %1 = arith.addi %0, %c1 : index
// OUTLINE-NEXT: %2 = arith.addi %arg1, %1 : index
// OUTLINE-NEXT: return %2 : index
// OUTLINE-NEXT: }
// OUTLINE-NEXT: func.func @outline(%arg0: index, %arg1: index) -> index {
// OUTLINE-NEXT: %c1 = arith.constant 1 : index
// OUTLINE-NEXT: %0 = scf.for %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (index) {
// OUTLINE-NEXT: %1 = func.call @step(%arg2, %arg3, %arg0, %c1) {made} : (index, index, index, index) -> index
// OUTLINE-NEXT: scf.yield %1 : index
func.func @outline(%n: index, %x: index) -> index {
  %one = arith.constant 1 : index
  %0 = scf.for %i = %one to %n step %one iter_args(%sum = %x) -> index {
    %a = arith.muli %i, %n : index
    %b = arith.addi %a, %one : index
    %c = arith.addi %sum, %b : index
    scf.yield %c : index
  }
  return %0 : index
}

//--- users.mlir
// USERS:      %0 = arith.addi %arg0, %arg0 {uses = 3 : i32} : i8
// USERS-NEXT: %1 = arith.addi %0, %0 {uses = 2 : i32} : i8
// USERS-NEXT: %2 = arith.addi %1, %0 {uses = 1 : i32} : i8
// USERS-NEXT: %3 = arith.addi %2, %1 : i8
func.func @users(%x: i8) -> i8 {
  %0 = arith.addi %x, %x : i8
  %1 = arith.addi %0, %0 : i8
  %2 = arith.addi %1, %0 : i8
  %3 = arith.addi %2, %1 : i8
  return %3 : i8
}
