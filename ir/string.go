package ir

// String returns the op as one line of IR, with {...} for each region. Like all
// printing, it needs the tree that holds op to itself. op may be invalid or erased.
func (op *Operation) String() string {
	switch {
	case op == nil:
		return "<nil>"
	case op.Erased():
		return "the erased '" + op.name.name + "'"
	}
	return op.Context().spellOp(op)
}
