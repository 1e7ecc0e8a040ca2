// Package explain tells the author of a pattern what it did, and what it may
// do that they did not mean.
//
// An [Explainer] watches a driver and says why patterns did not fire. It runs
// patterns alone on the real executor, so it cannot disagree with the run.
// [Review] reads patterns before they run, a [Linter] watches them rewrite, and
// [Dot] draws them. A trace shows each rewrite, and [Stats] counts them.
package explain
