package source

import (
	"iter"
	"slices"
	"strings"
)

// A Lint is the name of a kind of finding. Users' comments and tools rely on it, so it never changes.
type Lint string

// The kinds of finding. [Lints] says what each means.
const (
	NeverMatches        Lint = "never-matches"
	Shadowed            Lint = "shadowed"
	UndeclaredAttribute Lint = "undeclared-attribute"
	UndeclaredGroup     Lint = "undeclared-group"
	Tie                 Lint = "tie"
	DroppedAttributes   Lint = "dropped-attributes"
	DroppedBody         Lint = "dropped-body"
	ChangedType         Lint = "changed-type"
	RootsApart          Lint = "roots-apart"
	Unfinished          Lint = "unfinished"
	MLIRMiscompiles     Lint = "mlir-miscompiles"
	MLIRRefuses         Lint = "mlir-refuses"
	MLIRSurprise        Lint = "mlir-surprise"
	UnsupportedCxx      Lint = "unsupported-cxx"
	UnknownLint         Lint = "unknown-lint"
)

// Lints yields each kind of finding, with a sentence about it.
func Lints() iter.Seq2[Lint, string] {
	return func(yield func(Lint, string) bool) {
		_ = yield(NeverMatches, "No valid IR can match the pattern.") &&
			yield(Shadowed, "A pattern of greater benefit matches all that this one does.") &&
			yield(UndeclaredAttribute, "The pattern names an attribute that its op does not declare.") &&
			yield(UndeclaredGroup, "The pattern names a group of results that its op does not declare.") &&
			yield(Tie, "Two patterns of one benefit matched the same op.") &&
			yield(DroppedAttributes, "A rewrite lost an attribute that the pattern does not name.") &&
			yield(DroppedBody, "A rewrite removed an op whose body held ops.") &&
			yield(ChangedType, "A rewrite replaced a value with one of another type.") &&
			yield(RootsApart, "A rewrite merged ops from different blocks.") &&
			yield(Unfinished, "A pass reached a limit before it converged.") &&
			yield(MLIRMiscompiles, "MLIR 22 gives a wrong result here.") &&
			yield(MLIRRefuses, "MLIR 22 does not accept the pattern.") &&
			yield(MLIRSurprise, "The pattern does what it does in MLIR 22, which is not what it seems to say.") &&
			yield(UnsupportedCxx, "Some C++ cannot be evaluated.") &&
			yield(UnknownLint, "A NOLINT comment names no kind of finding.")
	}
}

// Warningf returns a finding of this kind.
func (l Lint) Warningf(pos Position, format string, args ...any) *Diagnostic {
	d := Warningf(pos, format, args...)
	d.Code = string(l)
	return d
}

// Silenced yields each name in a comment NOLINT(name, ...) about the pattern that
// starts at a place: one on that line, or in the lines of comments just above it.
func Silenced(pattern Position) iter.Seq2[Lint, Position] {
	return func(yield func(Lint, Position) bool) {
		for n := pattern.Line; pattern.File != nil; n-- {
			line, ok := pattern.File.Line(n)
			if !ok || n < pattern.Line && !strings.HasPrefix(strings.TrimSpace(line), "//") {
				return
			}
			_, comment, _ := strings.Cut(line, "//")
			_, rest, _ := strings.Cut(comment, "NOLINT(")
			names, _, isClosed := strings.Cut(rest, ")")
			if !isClosed {
				continue
			}
			at := pattern.Start()
			at.Line, at.Column = n, len(line)-len(rest)+1
			for name := range strings.SplitSeq(names, ",") {
				if !yield(Lint(strings.TrimSpace(name)), at) {
					return
				}
				at.Column += len(name) + 1
			}
		}
	}
}

// Unsilenced returns those of the findings about a pattern that no comment on it names. It may reuse their slice.
func Unsilenced(pattern Position, findings ...*Diagnostic) []*Diagnostic {
	if len(findings) > 0 {
		for name := range Silenced(pattern) {
			findings = slices.DeleteFunc(findings, func(d *Diagnostic) bool { return Lint(d.Code) == name })
		}
	}
	return findings
}
