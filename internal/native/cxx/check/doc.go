// Package check gives C++ its static types, and turns it into code for package run.
//
// A [Program] holds the declarations of all files, in one tree of namespaces. Nothing is
// resolved until it is used: a class gets its members when one is looked up, and a
// function its code when it is first called, once for each instance of a template.
//
//	program.go, declare.go      files, namespaces and what they declare
//	bindings.go                 the names of a block
//	lookup.go, elsewhere.go     what a name means; the same where its namespace is not known
//	type.go, resolve.go         types, and the way from syntax to them
//	constant.go                 enums and constant expressions
//	class.go, union.go          members and layout
//	special.go                  constructors, copies and destructors
//	template.go, deduce.go      instances; their arguments
//	function.go, link.go        signatures and bodies; definitions in other files
//	convert.go, initialize.go   implicit conversions; making an object
//	overload.go, call.go        the best function; calling it
//	expression.go, literal.go, operator.go, cast.go, sizeof.go, heap.go, lambda.go
//	statement.go, variable.go, option.go
//	intrinsic.go                what the prelude cannot say in C++
//	dynamic.go, standin.go      the values and the functions of scripts
//	perform.go, names.go        what a script does with C++, and what it may name
//	snippet.go, query.go        code that is in no file; what Go asks about types
//
// It assumes that a compiler accepts the code, so it does not enforce access, and seldom
// const. A statement that it cannot check becomes a trap, which is a fault if it is reached.
//
// A class is held in one of three ways. One with no fields takes no space. One that the prelude
// marks [[pdl::handle]] is a cell for Go to fill, and so is all that derives from such without
// adding a field. Any other is a run.Object. A [[pdl::entity]] is a handle such as Operation,
// to which a pointer is the same cell.
package check
