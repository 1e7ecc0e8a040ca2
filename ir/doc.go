// Package ir is the data model of MLIR, and the one model of ops that every
// other package works on.
//
// # Structure
//
// An [Operation] uses and defines [Value]s and holds [Region]s, each a list of
// [Block]s, each a list of operations. A [Rewriter] creates them, and tells its
// [Listener] of every change that it makes.
//
// # Types, attributes and locations
//
// A [Type] or [Attribute] is immutable and interned in a [Context]: equal ones
// are the same pointer, so == compares them. Their fields are exported for
// reading only. A [Location] is a small value that costs nothing until someone
// asks for its line. The String method of each entity gives its text.
//
// # Definitions
//
// A [Dialect] lists [OpDef]s and [EntityDef]s. They are plain data, whether they
// were declared in Go or loaded from a .td file, and one verifier, one format
// interpreter and one type inferencer serve them all. Hooks for custom syntax
// see the parser and printer through [OpParser] and [OpPrinter].
//
// # Concurrency
//
// A Context, and all that it interns, is safe for concurrent use once its
// dialects are registered. A tree of operations belongs to one goroutine at a
// time, even for printing; ops that are isolated from above count as trees of
// their own.
package ir
