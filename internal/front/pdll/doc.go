// Package pdll compiles PDLL to the PDL that mlir-pdll gives, with each op at
// the place of the text that it came from.
//
// Text passes through these stages:
//
//	lexer.go, string.go, span.go       tokens, and their places
//	grammar.go, syntax.go              the syntax of one declaration
//	checker.go, scope.go, recover.go   a file's declarations, and going on after an error in one
//	include.go                         .pdll files, and the ops and constraints of .td files
//	declare.go, statement.go,
//	variable.go, expression.go,
//	operation.go, body.go              names and types, checked into the tree of tree.go
//	other_name.go, hint.go             more names for standard natives; the ends of messages
//	refusal.go                         what works here, but not in mlir-pdll
//	index.go, salvage.go               the cross-reference for an editor, even of what is half typed
//	generate.go, generate_body.go,
//	literal.go                         PDL, with every call of a PDLL body inlined
//	miscompile.go                      where that is not the PDL of mlir-pdll, which is wrong
//	link.go, infer.go, surprise.go     natives for what is C++, and notes for --lint
//
// [Compile] runs all but the last, which is [Unit.Link].
package pdll
