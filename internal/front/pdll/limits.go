package pdll

// Input past these limits is refused.
const (
	// maxNesting bounds the depth of brackets and inline declarations.
	maxNesting = 10_000
	// maxIncludeDepth bounds the chain of .pdll files that include each other.
	maxIncludeDepth = 200
	// maxTokens bounds a file together with the .pdll files that it includes.
	maxTokens = 1_000_000
	// maxPatternSize bounds the expressions and statements of a pattern, once its calls are inlined.
	maxPatternSize = 100_000
	// maxTotalSize does so for all the patterns of a file.
	maxTotalSize = 1_000_000
)

// An include counts as so many tokens besides its own, so that files which hold
// little but includes and comments cannot be read without end.
const (
	tokensPerInclude = 50
	bytesPerToken    = 256
)
