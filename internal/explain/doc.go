// Package explain tells the author of a pattern what it did.
//
// An [Explainer] watches a driver and says why patterns did not fire. It runs
// patterns alone on the real executor, so it cannot disagree with the run.
// [Dot] draws them, a trace shows each rewrite, and [Stats] counts them.
package explain
