package tablegen

func (l *Loader) slice(list Value, n *sliceNode) Value {
	at, typ := l.placeOf(n.First.Start), list.typeOf()
	if !typ.is(kindList) {
		at.failf("Type '%s' is invalid, list expected", typ)
	}
	var indices Value
	for _, piece := range append([]*rangeNode{n.First}, n.Rest...) {
		start, end := l.readRange(piece)
		v := start
		switch {
		case end != nil:
			v = l.apply(expr{op: opInterval, args: []Value{start, end}, typ: intListType, at: at})
		case start.typeOf().is(kindList) && start.typeOf().convertsTo(intListType):
		case isUnset(start) || !start.typeOf().convertsTo(intType):
			l.placeOf(piece.Start).failf("expected int or list<int>, got %s", start.typeOf())
		case !n.Comma:
			return l.apply(expr{op: opElement, args: []Value{list, start}, typ: typ.elem, at: at})
		default:
			v = l.newList(intListType, []Value{start})
		}
		if indices != nil {
			v = l.apply(expr{op: opListConcat, args: []Value{indices, v}, typ: intListType, at: at})
		}
		indices = v
	}
	return l.apply(expr{op: opSlice, args: []Value{list, indices}, typ: typ, at: at})
}

func (l *Loader) bitRange(v Value, ranges []*rangeNode) Value {
	width := 0
	if _, ok := v.(Int); ok {
		width = 64
	} else if t := v.typeOf(); t != nil {
		width = t.width
	}
	var bits []Value
	for _, i := range reversed(l.readRanges(ranges)) {
		if i >= int64(width) {
			l.placeOf(ranges[0].Start).failf("Invalid bit range for value")
		}
		bits = append(bits, l.bit(v, int(i)))
	}
	return l.newBits(bits)
}

func (n *rangeNode) isRange() bool { return n.End != nil || present(n.Negated) }

// readRange returns a nil end for a single value.
func (l *Loader) readRange(n *rangeNode) (start, end Value) {
	start = l.value(n.Start, nil)
	if n.End != nil {
		end = l.value(n.End, nil)
	} else if present(n.Negated) {
		t := l.token(n.Negated)
		negated, ok := t.value.(Int)
		if !ok || negated > 0 {
			t.at.failf("invalid range, cannot be negative")
		}
		end = -negated
	}
	return start, end
}

// readRanges returns the numbers in ranges whose ends must be known already.
func (l *Loader) readRanges(nodes []*rangeNode) []int64 {
	var numbers []int64
	for _, n := range nodes {
		start, end := l.readRange(n)
		if end == nil {
			end = start
		}
		first, firstOK := start.(Int)
		last, lastOK := end.(Int)
		if !firstOK || !lastOK {
			l.placeOf(n.Start).failf("expected integer or bitrange")
		}
		if first < 0 || last < 0 {
			l.placeOf(n.Start).failf("invalid range, cannot be negative")
		}
		numbers = append(numbers, l.interval(int64(first), int64(last))...)
	}
	return numbers
}

// interval counts up or down from first to last.
func (b *budget) interval(first, last int64) []int64 {
	step := int64(1)
	if last < first {
		step = -1
	}
	return append(b.progression(first, last, step), last)
}

// progression counts from start and stops short of end.
func (b *budget) progression(start, end, step int64) []int64 {
	if start == end || (start < end) != (step > 0) {
		return nil
	}
	distance, stride := uint64(end-start), uint64(step)
	if step < 0 {
		distance, stride = -distance, -stride
	}
	count := (distance-1)/stride + 1
	b.reserve(count, bytesPerStep)
	numbers := make([]int64, count)
	for i := range numbers {
		numbers[i] = start + int64(i)*step
	}
	return numbers
}
