// Package drr compiles the Pattern records of TableGen files to PDL, so that
// they do what the C++ of mlir-tblgen -gen-rewriters would, where that is what they say.
//
// A rule becomes one pdl.pattern:
//
//	compiler.go, lazy.go  all the rules of a file at once, or each when it is needed
//	translation.go        the stages of one rule, and its errors
//	tree.go, declare.go   its DAGs, and the names that they bind
//	symbols.go, entity.go what those names stand for
//	emitter.go            the state of writing PDL
//	outline.go            what plain PDL can say of the source pattern
//	match.go, either.go   the rest of it, as native constraints
//	lint.go               where mlir-tblgen's C++ is wrong, or surprising
//	rewrite.go, create.go the result patterns
//	builder.go            new ops that a project builds in C++
//	location.go           the locations of new ops
//	snippet.go            natives that evaluate the rule's C++
//	variable.go           the generated variables that such C++ may name
//	convert.go            the way from C++ objects to PDL's types, and back
//	natives.go            natives for what PDL has no op for
//	registry.go           the names of natives, and what they lack
//	index.go              what an editor says of a $name
//
// The matcher asks plain predicates in any order, but then a rule's native
// constraints in the order of the C++. So a snippet runs only if all that the
// C++ checks before it holds, and may rely on that.
package drr
