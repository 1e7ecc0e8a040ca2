package tablegen

import (
	"cmp"
	"slices"
)

func (r *resolver) foldList(e *expr) Value {
	switch e.op {
	case opRange:
		return r.foldRange(e)
	case opInterval:
		first, firstOK := asInt(e.args[0])
		last, lastOK := asInt(e.args[1])
		if !firstOK || !lastOK {
			return nil
		}
		return r.intList(r.interval(first, last))
	case opListSplat:
		count, ok := asInt(e.args[1])
		if !ok {
			return nil
		}
		if count < 0 {
			r.refuse(e, "!listsplat count %d is negative", count)
		}
		r.reserve(uint64(count), bytesPerStep)
		return r.newList(e.typ, slices.Repeat(e.args[:1], int(count)))
	}

	list, ok := e.args[0].(*List)
	if !ok {
		return nil
	}
	switch e.op {
	case opHead, opTail:
		if len(list.Elems) == 0 {
			r.refuse(e, "empty list argument in !%s", operators[e.op].name)
		}
		if e.op == opHead {
			return list.Elems[0]
		}
		return r.newList(list.typ, list.Elems[1:])
	case opListFlatten:
		return r.flatten(list)
	case opElement:
		return list.element(e.args[1])
	}

	other, ok := e.args[1].(*List)
	if !ok {
		return nil
	}
	var elems []Value
	switch e.op {
	case opListConcat:
		elems = slices.Concat(list.Elems, other.Elems)
	case opListRemove:
		if list.needs|other.needs != 0 {
			return nil
		}
		r.spend(len(list.Elems) * len(other.Elems))
		elems = slices.DeleteFunc(slices.Clone(list.Elems), func(v Value) bool {
			return slices.ContainsFunc(other.Elems, func(w Value) bool { return r.foldComparison(opEq, v, w) == Bit(true) })
		})
	case opSlice:
		for _, index := range other.Elems {
			elem := list.element(index)
			if elem == nil {
				return nil
			}
			elems = append(elems, elem)
		}
	}
	// A list's type is part of an instance's identity, and llvm-tblgen takes
	// the class of the records from the first operand.
	if list.typ.elem.is(kindRecord) {
		return r.newList(list.typ, elems)
	}
	return r.newList(e.typ, elems)
}

// element returns nil for an index out of range, which is no error in a
// branch that is not taken.
func (l *List) element(index Value) Value {
	i, ok := asInt(index)
	if !ok || i < 0 || i >= int64(len(l.Elems)) {
		return nil
	}
	return l.Elems[i]
}

func (r *resolver) flatten(list *List) Value {
	if !list.typ.elem.is(kindList) {
		return list
	}
	var elems []Value
	for _, elem := range list.Elems {
		inner, ok := elem.(*List)
		if !ok {
			return nil
		}
		r.spend(1 + len(inner.Elems))
		elems = append(elems, inner.Elems...)
	}
	return r.newList(list.typ.elem, elems)
}

func (r *resolver) foldRange(e *expr) Value {
	start, startOK := asInt(e.args[0])
	end, endOK := e.intOperand(1, start)
	step, stepOK := e.intOperand(2, 1)
	if len(e.args) == 1 {
		if list, ok := e.args[0].(*List); ok {
			end, startOK = int64(len(list.Elems)), true
		}
		start = 0
	}
	if !startOK || !endOK || !stepOK {
		return nil
	}
	if step == 0 {
		r.refuse(e, "Step of !range can't be 0")
	}
	return r.intList(r.progression(start, end, step))
}

// foldIteration evaluates !foreach, !filter and !foldl.
func (r *resolver) foldIteration(e *expr) Value {
	var bindings []binding
	for _, local := range e.locals() {
		bindings = append(bindings, binding{variable: local.(*expr)})
	}
	s := r.substitution(r.owner, needsLocal, bindings)
	body := func(item Value) Value {
		r.spend(1)
		bindings[len(bindings)-1].value = item
		return s.resolve(e.args[len(e.args)-1])
	}
	if dag, ok := e.args[1].(*Dag); ok && e.op == opForeach {
		return r.mapDag(dag, body)
	}
	list, ok := e.args[1].(*List)
	if !ok {
		return nil
	}
	if e.op == opFoldl {
		bindings[0].value = e.args[0]
		for _, item := range list.Elems {
			bindings[0].value = body(item)
		}
		return bindings[0].value
	}
	elems := make([]Value, 0, len(list.Elems))
	for _, item := range list.Elems {
		if v := body(item); e.op == opForeach {
			elems = append(elems, v)
		} else if keep, ok := asInt(v); !ok {
			return nil
		} else if keep != 0 {
			elems = append(elems, item)
		}
	}
	return r.newList(e.typ, elems)
}

// mapDag applies f to the operator and the leaves of a dag.
func (r *resolver) mapDag(dag *Dag, f func(Value) Value) Value {
	operator, args := f(dag.Operator), make([]Value, len(dag.Args))
	for i, arg := range dag.Args {
		if inner, ok := arg.(*Dag); ok {
			args[i] = r.mapDag(inner, f)
		} else {
			args[i] = f(arg)
		}
	}
	return r.newDag(operator, dag.Name, args, dag.Names)
}

func (r *resolver) foldDag(e *expr) Value {
	if e.op == opDag {
		return r.buildDag(e)
	}
	dag, ok := e.args[0].(*Dag)
	if !ok {
		return nil
	}
	switch e.op {
	case opCon:
		return r.joinDags(e, dag)
	case opGetDagOp:
		def := dag.Def()
		if def == nil {
			return nil
		}
		if !def.typ.isA(e.typ) {
			r.refuse(e, "Expected type '%s', got '%s' in: !getdagop(%s)", e.typ, def.typ, dag)
		}
		return def
	case opSetDagOp:
		if def, ok := e.args[1].(*Record); ok {
			return r.newDag(def, "", dag.Args, dag.Names)
		}
		return nil
	case opGetDagOpName:
		return nameValue(dag.Name)
	case opSetDagOpName:
		if name, ok := nameText(e.args[1]); ok {
			return r.newDag(dag.Operator, name, dag.Args, dag.Names)
		}
		return nil
	}

	i, ok := r.dagIndex(e, dag)
	if !ok {
		return nil
	}
	switch e.op {
	case opGetDagArg:
		if !dag.Args[i].typeOf().convertsTo(e.typ) {
			return Unset{}
		}
		return dag.Args[i]
	case opGetDagName:
		return nameValue(dag.Names[i])
	case opSetDagArg:
		args := slices.Clone(dag.Args)
		args[i] = e.args[2]
		return r.newDag(dag.Operator, dag.Name, args, dag.Names)
	}
	names := slices.Clone(dag.Names)
	if names[i], ok = nameText(e.args[2]); !ok {
		return nil
	}
	return r.newDag(dag.Operator, dag.Name, dag.Args, names)
}

// nameValue returns a name in a dag as a value, which is `?` for no name.
func nameValue(name string) Value {
	if name == "" {
		return Unset{}
	}
	return String{Text: name}
}

// nameText is the inverse of nameValue.
func nameText(v Value) (name string, known bool) {
	s, ok := v.(String)
	return s.Text, ok || isUnset(v)
}

// dagIndex finds the argument that the second operand of e numbers or names.
func (r *resolver) dagIndex(e *expr, dag *Dag) (index int, known bool) {
	if key, ok := e.args[1].(String); ok {
		r.spend(len(dag.Names))
		if index = slices.Index(dag.Names, key.Text); index < 0 || key.Text == "" {
			r.refuse(e, "!%s key '%s' is not found", operators[e.op].name, key.Text)
		}
		return index, true
	}
	i, ok := asInt(e.args[1])
	if ok && (i < 0 || i >= int64(len(dag.Args))) {
		r.refuse(e, "!%s index %d is out of range (dag has %d arguments)", operators[e.op].name, i, len(dag.Args))
	}
	return int(i), ok
}

func (r *resolver) joinDags(e *expr, a *Dag) Value {
	b, ok := e.args[1].(*Dag)
	if !ok || !isConcrete(a.Operator) || !isConcrete(b.Operator) {
		return nil
	}
	operator := a.Operator
	if isUnset(operator) {
		operator = b.Operator
	} else if !isUnset(b.Operator) && operator != b.Operator {
		r.refuse(e, "Concatenated Dag operators do not match: '%s' vs. '%s'", a, b)
	}
	return r.newDag(operator, cmp.Or(a.Name, b.Name), slices.Concat(a.Args, b.Args), slices.Concat(a.Names, b.Names))
}

// buildDag evaluates !dag(operator, args, names), where either list may be `?`.
func (r *resolver) buildDag(e *expr) Value {
	argList, hasArgs := e.args[1].(*List)
	nameList, hasNames := e.args[2].(*List)
	if !hasArgs && !(hasNames && isUnset(e.args[1])) || !hasNames && !isUnset(e.args[2]) {
		return nil
	}
	var args []Value
	if hasArgs {
		args = argList.Elems
	} else {
		args = slices.Repeat([]Value{Unset{}}, len(nameList.Elems))
	}
	names := make([]string, len(args))
	if hasNames {
		if len(nameList.Elems) != len(args) {
			r.refuse(e, "!dag has %d arguments but %d names", len(args), len(nameList.Elems))
		}
		for i, name := range nameList.Elems {
			var ok bool
			if names[i], ok = nameText(name); !ok {
				return nil
			}
		}
	}
	return r.newDag(e.args[0], "", args, names)
}
