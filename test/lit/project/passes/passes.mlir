// DEFINE: %{opt} = pdl-opt --project %S/Inputs/zoo --split-input-file %s

// One object serves the functions of a chunk, and each chunk gets a new one.
// RUN: %{opt} --tag | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: @first{{.*}} {count = 3 : i64, sizes = array<i64>, text = "none."}
// DEFAULT: @second{{.*}} {count = 4 : i64,
// DEFAULT: @third{{.*}} {count = 3 : i64,

// RUN: %{opt} -tag="count=-0x10 text='a b' mood=wild sizes=1,2 sizes=3" | FileCheck %s --check-prefix=GIVEN
// RUN: %{opt} -p "builtin.module(func.func(tag{count=-16 text={a b} mood=wild sizes=1,2,3}))" | FileCheck %s --check-prefix=GIVEN
// GIVEN: @first{{.*}} {count = -16 : i64, sizes = array<i64: 1, 2, 3>, text = "a b!"}
// GIVEN: @third{{.*}} {count = -16 : i64, sizes = array<i64: 1, 2, 3>, text = "a b!"}

// RUN: %{opt} --count-ops | FileCheck %s --check-prefix=COUNT -DN=7
// RUN: %{opt} --canonicalize --count-ops=twice | FileCheck %s --check-prefix=COUNT -DN=10
// COUNT: module attributes {zoo.ops = [[N]] : i32}

// RUN: %{opt} --both | FileCheck %s --check-prefix=BOTH
// BOTH:      @first{{.*}} {count = 40 : i64, sizes = array<i64: 7>, text = "none."}
// BOTH-NEXT:   return %arg0
// BOTH:      @second{{.*}} {count = 41 : i64,

// RUN: %{opt} -p "builtin.module(any(mark))" | FileCheck %s --check-prefix=MARK
// MARK:     @first{{.*}} {marked}
// MARK:     module @inner {

// RUN: %{opt} --list-passes | FileCheck %s --check-prefix=LIST
// LIST:      --canonicalize
// LIST:      --count-ops
// LIST:      --tag {{ *}}- Write the options on each function
// LIST-NEXT:   --count=<int64_t> {{ *}}- A number

// RUN: not %{opt} --tga 2>&1 | FileCheck %s --check-prefix=SLIP
// RUN: not %{opt} --tag=cont=1 2>&1 | FileCheck %s --check-prefix=OPTION
// RUN: not %{opt} --tag=count=many 2>&1 | FileCheck %s --check-prefix=NUMBER
// RUN: not %{opt} --tag=mood=sad 2>&1 | FileCheck %s --check-prefix=CHOICE
// RUN: not %{opt} --mark 2>&1 | FileCheck %s --check-prefix=UNFIT
// RUN: not %{opt} --orphan 2>&1 | FileCheck %s --check-prefix=ORPHAN
// RUN: not %{opt} --convert 2>&1 | FileCheck %s --check-prefix=CONVERT
// RUN: not %{opt} --no-such-pass 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN:     error: unknown flag: --no-such-pass
// UNKNOWN-NOT: is a flag of
// SLIP:    error: unknown flag: --tga; did you mean '--tag'?
// OPTION:  no such option cont; did you mean 'count'?
// NUMBER:  for the --count option: 'many' value invalid for int argument
// CHOICE:  cannot find option named 'sad'; the choices are calm, wild
// UNFIT:   trying to schedule pass 'MarkPass' on an unsupported operation
// ORPHAN:  Passes.td:{{.*}} error: cannot run --orphan: one class of the project should derive from OrphanBase, but 0 do
// CONVERT: Passes.cpp:{{.*}} error: this needs dialect conversion, which pdl-opt lacks

func.func @first(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %a, %zero : i32
  return %0 : i32
}

func.func @second() {
  return
}

// -----

func.func private @third()
module @inner {}
