package pdll

// Input past these limits is refused.
const (
	// MaxNesting bounds the depth of brackets and inline declarations.
	MaxNesting = 10_000
	// MaxIncludeDepth bounds the chain of .pdll files that include each other.
	MaxIncludeDepth = 200
	// MaxTokens bounds a file together with the .pdll files that it includes.
	MaxTokens = 1_000_000
	// MaxPatternSize bounds the expressions and statements of a pattern, once its calls are inlined.
	MaxPatternSize = 100_000
	// MaxTotalSize does so for all the patterns of a file.
	MaxTotalSize = 1_000_000
)

// An include counts as so many tokens besides its own, so that files which hold
// little but includes and comments cannot be read without end.
const (
	tokensPerInclude = 50
	bytesPerToken    = 256
)
