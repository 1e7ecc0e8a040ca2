package tablegen

func (l *Loader) readType(n *typeNode) *valueType {
	if n.Elem != nil {
		return listOf(l.readType(n.Elem))
	}
	if present(n.Width) {
		t := l.token(n.Width)
		width, ok := t.value.(Int)
		if !ok || width < 0 {
			t.at.failf("expected integer in bits<n> type")
		}
		l.reserve(uint64(width), bytesPerStep)
		return bitsOf(int(width))
	}
	name := l.token(n.Name)
	switch name.text {
	case "string", "code":
		return stringType
	case "int":
		return intType
	case "bit":
		return bitType
	case "dag":
		return dagType
	}
	if alias := l.aliases[name.text]; alias != nil {
		return alias
	}
	return l.findClass(name).typ
}

// value reads a value. The hint, which may be nil, is the type that the value
// should have: an empty list takes its type from it.
func (l *Loader) value(n *valueNode, hint *valueType) Value {
	return l.nameOrValue(n, hint, false)
}

// nameOrValue reads a value. If asName is set, as it is in the name of a def
// and after a '#', an identifier that is not local stands for its own text.
func (l *Loader) nameOrValue(n *valueNode, hint *valueType, asName bool) Value {
	start := l.first(n)
	var v Value
	switch {
	case n.Literal:
		v = start.value
	case n.Name != nil && n.Name.HasArgs:
		c, args := l.readClassCall(n.Name)
		v = l.apply(expr{op: opInstance, call: c, args: args, typ: c.class.typ, at: l.placeOf(n)})
	case n.Name != nil:
		v = l.variable(start, asName)
	case n.List != nil:
		v = l.list(n.List, hint, l.placeOf(n))
	case n.Dag != nil:
		v = l.dag(n.Dag, l.placeOf(n))
	case n.Bits != nil:
		v = l.bits(n.Bits)
	default:
		v = l.operator(n.Operator, hint, start)
	}
	for _, suffix := range n.Suffixes {
		switch {
		case present(suffix.Paste):
			v = l.paste(v, suffix, hint)
		case present(suffix.Field):
			v = l.access(v, l.token(suffix.Field))
		case suffix.Slice != nil:
			v = l.slice(v, suffix.Slice)
		default:
			v = l.bitRange(v, suffix.Bits)
		}
	}
	return v
}

// identifier returns the text of a value that has to be a bare name.
func (l *Loader) identifier(n *valueNode) string {
	t := l.first(n)
	if n.Name == nil || n.Name.HasArgs || len(n.Suffixes) > 0 {
		l.placeOf(n).failf("expected an identifier")
	}
	return t.text
}

func (l *Loader) variable(name *token, asName bool) Value {
	if v := l.lookup(name.text); v != nil {
		l.index.use(name, v)
		return v
	}
	if asName {
		return String{Text: name.text}
	}
	if v := l.global(name.text); v != nil {
		l.index.use(name, v)
		return v
	}
	// A def may name itself; that is looked up once it is complete.
	if r := l.record; r != nil && l.multiclass == nil && r.name == (String{Text: name.text}) {
		return l.newExpr(expr{op: opCast, args: []Value{r.name}, typ: r.typ, subject: r.typ, at: name.at})
	}
	if cause := l.poisoned[name.text]; cause != nil {
		panic(failure{cause})
	}
	if include := advise(l.options.Adviser.Name, name.text); include != "" && l.records.classes[name.text] == nil {
		name.at.fatalf("Variable not defined: '%s'%s", name.text, include) // other defs would lack it too
	}
	name.at.failf("Variable not defined: '%s'%s", name.text, l.valueHint(name.text))
	return nil
}

func (l *Loader) list(n *listNode, hint *valueType, at place) Value {
	var given, elem *valueType
	elemHint := hint.element()
	if n.Type != nil {
		given = l.readType(n.Type)
		elemHint = given
	}
	elems := make([]Value, len(n.Elems))
	for i, node := range n.Elems {
		elems[i] = l.value(node, elemHint)
		var ok bool
		if elem, ok = commonType(elem, elems[i].typeOf()); !ok || given != nil && !elem.convertsTo(given) {
			l.placeOf(node).failf("Incompatible types in list elements")
		}
	}
	if given != nil || elem == nil {
		elem = elemHint
	}
	if elem == nil && hint != nil {
		at.failf("Encountered a list when expecting a %s", hint)
	}
	if elem == nil {
		at.failf("No type for list")
	}
	return l.newList(listOf(elem), elems)
}

func (l *Loader) intList(numbers []int64) *List {
	elems := make([]Value, len(numbers))
	for i, n := range numbers {
		elems[i] = Int(n)
	}
	return l.newList(intListType, elems)
}

func (l *Loader) dag(n *dagNode, at place) Value {
	if t := l.first(n.Operator); t.kind != tokenIdent && t.kind != tokenBang && t.text != "?" {
		t.at.failf("expected identifier or list of value types in dag init")
	}
	operator, name := l.value(n.Operator, nil), ""
	if present(n.Name) {
		name = l.token(n.Name).text[1:]
	}
	args, names := make([]Value, len(n.Args)), make([]string, len(n.Args))
	for i, arg := range n.Args {
		if arg.Value == nil {
			args[i], names[i] = Unset{}, l.token(arg.OnlyName).text[1:]
		} else if args[i] = l.value(arg.Value, nil); present(arg.Name) {
			names[i] = l.token(arg.Name).text[1:]
		}
	}
	dag := l.newDag(operator, name, args, names)
	dag.at = at
	return dag
}

func (l *Loader) bits(n *bitsNode) Value {
	var bits []Value
	for i, node := range n.Elems {
		v := l.value(node, nil)
		if t := v.typeOf(); t.is(kindBits) {
			bits = append(bits, reversed(l.spread(v, t.width).Bits)...)
		} else if bit := l.cast(v, bitType); bit != nil {
			bits = append(bits, bit)
		} else {
			l.placeOf(node).failf("Element #%d (%s) is not convertable to a bit", i, v)
		}
	}
	return l.newBits(reversed(bits))
}

func (l *Loader) paste(left Value, n *suffixNode, hint *valueType) Value {
	at := l.token(n.Paste).at
	if left.typeOf().is(kindList) {
		if n.Right == nil {
			return left
		}
		if !hint.is(kindList) {
			hint = left.typeOf()
		}
		right := l.value(n.Right, hint)
		typ, ok := commonType(left.typeOf(), right.typeOf())
		if !ok {
			at.failf("expected value of type '%s', got '%s'", left.typeOf(), right.typeOf())
		}
		return l.apply(expr{op: opListConcat, args: []Value{left, right}, typ: typ, at: at})
	}
	text := func(v Value, side string) Value {
		if isUnset(v) {
			at.failf("%s of paste is not typed!", side)
		}
		if v.typeOf().is(kindString) {
			return v
		}
		return l.apply(expr{op: opCast, args: []Value{v}, typ: stringType, subject: stringType, at: at})
	}
	left = text(left, "LHS")
	if n.Right == nil {
		return left
	}
	return l.concat(left, text(l.nameOrValue(n.Right, nil, true), "RHS"))
}

func (l *Loader) concat(left, right Value) Value {
	return l.apply(expr{op: opStrConcat, args: []Value{left, right}, typ: stringType, at: l.current})
}

func (l *Loader) access(v Value, name *token) Value {
	var f *field
	if def, ok := v.(*Record); ok {
		f = def.field(name.text)
		l.index.useField(name.at, name.text, def)
	} else if t := v.typeOf(); t != nil {
		for i := 0; f == nil && i < len(t.classes); i++ {
			f = t.classes[i].field(name.text)
			l.index.useField(name.at, name.text, t.classes[i])
		}
	}
	if f == nil {
		name.at.failf("Cannot access field '%s' of value '%s'", name.text, v)
	}
	return l.apply(expr{op: opAccess, args: []Value{v}, name: name.text, typ: f.typ, at: name.at})
}
