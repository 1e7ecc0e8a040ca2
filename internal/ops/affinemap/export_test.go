package affinemap

// Bounds returns the range of e, given the facts of so many dimensions, and then of the symbols.
func (b *Builder) Bounds(e *Expr, dims int, inputs []Facts) Range {
	return domain{Builder: b, dims: dims, inputs: inputs}.bounds(e)
}
