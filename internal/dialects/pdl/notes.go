package pdl

// The discardable attributes through which PDLL and DRR tell the engine what PDL cannot say.
const (
	// On a pdl.pattern:
	RankAttr      = "pdl_opt.rank"      // an integer; among equal benefits, lower ranks come first
	SurprisesAttr = "pdl_opt.surprises" // strings for --lint

	// On a call of a native constraint:
	OrderAttr   = "pdl_opt.order"   // an integer; such calls run in this order, after plain checks
	SummaryAttr = "pdl_opt.summary" // what it asks for, in the words of --explain
	NamesAttr   = "pdl_opt.names"   // and what that calls its results
)
