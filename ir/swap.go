package ir

// SwapOperands exchanges two operands. Unlike [Operation.SetOperand] it keeps
// the order of each value's uses, so a second call leaves no trace of the first.
// It tells no listener.
func (op *Operation) SwapOperands(i, j int) {
	a, b := op.Use(i), op.Use(j)
	if a.value == b.value {
		return
	}
	*a, *b = *b, *a
	for _, u := range [...]*Use{a, b} {
		if u.link != nil {
			*u.link = u
		}
		if u.next != nil {
			u.next.link = &u.next
		}
	}
}
