package tablegen

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// Input past these limits is refused.
const (
	// maxNesting bounds the depth of blocks, of brackets and of values.
	maxNesting = 10_000
	// maxIncludeDepth bounds the chain of files that include each other.
	maxIncludeDepth = 200
	// maxStatementTokens bounds a statement, not counting its body or block.
	maxStatementTokens = 500_000
	// maxRecursion bounds the depth of evaluation. A recursive class takes a
	// level for each operator around its use of itself, and one more.
	maxRecursion = 100_000
	// maxValueSize bounds a value, in bytes of text plus 16 for each element.
	maxValueSize = 64 << 20
	// maxSteps bounds the work of one Loader. A step visits one value or
	// allocates about 16 bytes.
	maxSteps = 40_000_000
)

// The costs of work, in steps.
const (
	bytesPerStep = 16
	nodeSteps    = 8
	fieldSteps   = 4
	recordSteps  = 24
	includeSteps = 200
	parseSteps   = 40 // for each token that the grammar reads
)

// A budget enforces the limits.
type budget struct {
	current   place // the statement that is being evaluated
	steps     int
	nesting   int
	recursion int

	cancel  source.Cancel
	granted int // the steps after which to look at the limit and at cancel again
}

func (b *budget) spend(steps int) {
	if b.steps += steps; b.steps > b.granted {
		b.grant()
	}
}

func (b *budget) grant() {
	const stride = 1 << 16
	if b.steps > maxSteps {
		b.current.fatalf("evaluation takes more than the limit of %d steps", maxSteps)
	} else if b.cancel.Requested() {
		b.current.fatalf(source.Cancelled)
	}
	b.granted = min(b.steps+stride, maxSteps)
}

// reserve pays for a value of count parts, each of the given size in bytes,
// before it is built.
func (b *budget) reserve(count uint64, size int) {
	if size > 0 && count > maxValueSize/uint64(size) {
		b.tooLarge()
	}
	b.spend(int(count) * size / bytesPerStep)
}

func (b *budget) tooLarge() {
	b.current.fatalf("a value is larger than the limit of %d MiB", maxValueSize>>20)
}

func tooDeep(at place) {
	at.fatalf("nesting is deeper than the limit of %d", maxNesting)
}
