// Package vm compiles rules to bytecode, and runs that.
//
// [Compile] lowers patterns to pdl_interp, checks it against the natives and
// the definitions of ops, and generates a [Program]. A [Machine] runs that: Match
// finds what applies at an op, and Rewrite applies one match. Package driver
// does so until nothing changes.
//
// # The machine
//
// The code of a function is a list of 32-bit words: an opcode, then the fields
// that its row in opcodes.go lists. There is a bank of registers for each [call.Kind],
// and any register may hold null. A getter gives null for null, a predicate fails
// on it, and a rewrite that needs an entity reports it. Jumps go forward, except
// to the head of a loop, so every run ends.
//
// # Files
//
// compile.go orders the stages: load.go finds patterns and functions, check.go
// and shape.go refuse faulty ones, and generate.go lays out the code that
// generate_op.go chooses for each op, with registers from liveness.go and
// allocate.go. execute.go is the main loop, which calls natives through
// native.go, changes the IR through rewrite.go, and finds users through users.go
// and filter.go. dryrun.go decides whether to decline a match, and where its new
// ops go. Regions and blocks are read in inspect.go and changed in body.go, and
// audit.go checks what such a change has left.
package vm
