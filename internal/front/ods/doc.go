// Package ods registers the dialects that TableGen files define, and answers
// what the pattern front ends ask about their records.
//
// A [Loader] serves a whole run. It reads each file into records of its own,
// with the prelude standing in for the includes that no folder has, and
// registers the dialects among them. Definitions are built when their dialect
// is first named, and predicates are compiled when they are first checked.
//
//	loader.go, register.go           loading a file, and registering its dialects
//	project.go, upstream.go          the files that load when something in them is named
//	prelude.go, write.go, advise.go  the built-in includes, and hints about them
//	signature.go, record.go,
//	predicate.go, enum.go            what records say
//	names.go, cxx.go                 C++ names, and what MLIR's classes stand for
//	check.go, evaluate.go            running the predicates and expressions of records
//	op.go, trait.go, interface.go,
//	property.go, bytecode.go,
//	effect.go, infer.go              the definition of an op
//	verifier.go, traitverifier.go,
//	fold.go, foldtrait.go,
//	canonical.go                     its verifiers, folds and patterns
//	syntax.go, opsyntax.go           its syntax: as a format, and in C++
//	entity*.go, param.go,
//	verbatim.go                      types and attributes
//	dialectclass.go, dialecthook.go  the class of a dialect, and its methods
//	hook.go, generated.go            calling a script or a project's C++
//	describe.go                      the C++ classes that mlir-tblgen would generate
//	lint.go, index.go                what definitions lack; what an editor asks
package ods
