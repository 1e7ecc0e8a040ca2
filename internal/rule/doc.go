// Package rule is the typed, read-only view of a pdl.pattern, whichever language
// it was written in. The lowering, lint and explanations all read this, and none
// of them decodes PDL itself.
//
// A [Rule] is two lists of [Node]s, one for each op of the pattern: those that
// match, and those that rewrite. A node that stands for something in the IR is a
// [Handle]. node.go and body.go have them all, each with the PDL that it comes from.
//
// What PDLL and DRR know of a rule, and PDL cannot say, travels beside it in
// [Notes], which no text can set. [Read] joins the two.
package rule
