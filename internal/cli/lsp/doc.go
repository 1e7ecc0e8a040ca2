// Package lsp is the language server. It has no parser of its own: it runs the command's front ends
// and engine on the text that an editor holds, and answers from what they note in an [xref.Index].
//
//	server.go, protocol.go      the connection, and its messages
//	workspace.go                the open documents, and which of them an edit affects
//	overlay.go, text.go         their text as a file system; places as the protocol counts them
//	settings.go, invocation.go  what flags and RUN lines say to load and to run
//	analysis.go                 the work on one version of a document, in three stages:
//	check.go, run.go, prove.go    loading it; its RUN lines; the prover
//	diagnostics.go, hints.go    what those find, as the editor shows it
//	navigate.go, hover.go,
//	op.go, complete.go          the answers that come from the index
//	builtin.go                  files that exist only in the binary
//	language.go, pdll.go,
//	tablegen.go, mlir.go,
//	starlark.go                 what differs between the languages
//
// Each stage loads into an [ir.Context] of its own, which goes when the next edit replaces
// the analysis. Nothing else grows with the edits, so memory stays flat.
package lsp
