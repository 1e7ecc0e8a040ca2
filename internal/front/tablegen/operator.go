package tablegen

import "slices"

func (l *Loader) operator(n *operatorNode, hint *valueType, t *token) Value {
	e := expr{op: findOperator(t), at: t.at}
	info := &operators[e.op]
	switch {
	case n.Type != nil && !info.generic:
		t.at.failf("%s takes no <type>", t.text)
	case n.Type != nil:
		e.subject = l.readType(n.Type)
	case info.generic && e.op != opGetDagOp:
		t.at.failf("expected '<type>' after %s", t.text)
	}
	if count, most := len(n.Operands), len(info.operands); count < most-info.optional {
		t.at.failf("too few operands for %s: expected %d, got %d", t.text, most-info.optional, count)
	} else if count > most && !info.chains {
		t.at.failf("too many operands for %s: expected %d, got %d", t.text, most, count)
	}
	for _, operand := range n.Operands {
		if e.op == opCond && operand.Then == nil {
			l.placeOf(operand.Value).failf("expected 'condition: value' in !cond")
		} else if e.op != opCond && operand.Then != nil {
			l.phrase[operand.Then.Tokens[0].Pos.Offset-1].at.failf("expected ')', found ':'")
		}
	}

	switch e.op {
	case opForeach, opFilter:
		l.readIteration(&e, n.Operands, hint)
	case opFoldl:
		l.readFoldl(&e, n.Operands, hint)
	default:
		l.readOperands(&e, n.Operands, hint)
	}
	if !info.chains || e.op == opCond {
		return l.apply(e)
	}
	operands := e.args
	result := operands[len(operands)-1]
	for _, operand := range slices.Backward(operands[:len(operands)-1]) {
		e.args = []Value{operand, result}
		result = l.apply(e)
	}
	return result
}

// readOperands sets the operands and the type of e.
func (l *Loader) readOperands(e *expr, nodes []*operandNode, hint *valueType) {
	info := &operators[e.op]
	var common *valueType // of the operands that must agree
	agree := func(n *valueNode, v Value) {
		next, ok := commonType(common, v.typeOf())
		if !ok && (e.op == opIf || e.op == opCond) {
			l.placeOf(n).failf("inconsistent types '%s' and '%s' for !%s", common, v.typeOf(), info.name)
		} else if !ok {
			l.placeOf(n).failf("expected value of type '%s', got '%s'", common, v.typeOf())
		}
		if common = next; hint == nil {
			hint = common
		}
	}
	for i, n := range nodes {
		mustAgree := e.op == opListConcat || e.op == opListRemove || e.op == opIf && i > 0 || opEq <= e.op && e.op <= opGe
		var operandHint *valueType
		switch {
		case mustAgree || e.op == opTail:
			operandHint = hint
		case e.op == opListSplat && i == 0:
			operandHint = hint.element()
		}
		v := l.value(n.Value, operandHint)
		if ok, want := operandFits(info.operands[min(i, len(info.operands)-1)], v.typeOf()); !ok && !isUnset(v) {
			l.placeOf(n.Value).failf("expected value of type '%s', got '%s'", want, v.typeOf())
		}
		if e.args = append(e.args, v); mustAgree {
			agree(n.Value, v)
		}
		if n.Then != nil {
			v = l.value(n.Then, hint)
			e.args = append(e.args, v)
			agree(n.Then, v)
		}
	}
	if e.typ = info.result; e.typ == nil {
		e.typ = resultType(e, common)
	}
	if e.typ == nil {
		e.at.failf("could not deduce type for !%s", info.name)
	}
}

// resultType returns the type of an operator that has no fixed one.
func resultType(e *expr, common *valueType) *valueType {
	switch e.op {
	case opCast, opGetDagArg:
		return e.subject
	case opGetDagOp:
		if e.subject == nil {
			return anyRecordType
		}
		return e.subject
	case opInstances:
		return listOf(e.subject)
	case opSubst:
		return e.args[2].typeOf()
	case opHead:
		return e.args[0].typeOf().element()
	case opTail:
		return e.args[0].typeOf()
	case opListFlatten:
		if t := e.args[0].typeOf(); !t.element().is(kindList) {
			return t
		}
		return e.args[0].typeOf().elem
	case opListSplat:
		if t := e.args[0].typeOf(); t != nil {
			return listOf(t)
		}
		return nil
	}
	return common
}

// withLocals reads body with new variables in scope.
func (l *Loader) withLocals(body *valueNode, hint *valueType, variables ...*expr) Value {
	l.openScope(scope{})
	defer l.closeScope()
	for _, v := range variables {
		l.scope.define(v.name, v)
	}
	return l.value(body, hint)
}

func (l *Loader) newLocal(n *valueNode, typ *valueType) *expr {
	name := l.identifier(n)
	if outer, ok := l.lookup(name).(*expr); ok && outer.op == opLocal && outer.name == name || l.record.field(name) != nil {
		l.placeOf(n).failf("iteration variable '%s' is already defined", name)
	}
	return newVariable(opLocal, name, typ)
}

// readIteration reads !foreach(x, sequence, body) or !filter(x, list, body).
func (l *Loader) readIteration(e *expr, nodes []*operandNode, hint *valueType) {
	sequence := l.value(nodes[1].Value, nil)
	e.typ = sequence.typeOf()
	itemType := e.typ.element()
	if e.op == opForeach && e.typ.is(kindDag) {
		itemType = dagType
	} else if itemType == nil {
		l.placeOf(nodes[1].Value).failf("!%s must have a list argument", operators[e.op].name)
	}
	item := l.newLocal(nodes[0].Value, itemType)
	body := l.withLocals(nodes[2].Value, hint.element(), item)
	switch at := l.placeOf(nodes[2].Value); {
	case e.op == opFilter && !body.typeOf().convertsTo(intType):
		at.failf("expected value of type 'int', got '%s'", body.typeOf())
	case e.op == opForeach && e.typ.is(kindList) && isUnset(body):
		at.failf("could not get type of !foreach result expression")
	case e.op == opForeach && e.typ.is(kindList):
		e.typ = listOf(body.typeOf())
	}
	e.args = []Value{item, sequence, body}
}

// readFoldl reads !foldl(start, list, total, x, body).
func (l *Loader) readFoldl(e *expr, nodes []*operandNode, hint *valueType) {
	start, list := l.value(nodes[0].Value, hint), l.value(nodes[1].Value, nil)
	if e.typ = start.typeOf(); e.typ == nil {
		l.placeOf(nodes[0].Value).failf("could not get type of !foldl start")
	}
	if !list.typeOf().is(kindList) {
		l.placeOf(nodes[1].Value).failf("!foldl list must be a list, but is of type '%s'", list.typeOf())
	}
	total, item := l.newLocal(nodes[2].Value, e.typ), l.newLocal(nodes[3].Value, list.typeOf().elem)
	body := l.withLocals(nodes[4].Value, e.typ, total, item)
	if isUnset(body) || !body.typeOf().convertsTo(e.typ) {
		l.placeOf(nodes[4].Value).failf("!foldl expression must be of same type as start (%s), but is of type %s", e.typ, body.typeOf())
	}
	e.args = []Value{start, list, total, item, body}
}

// locals returns the variables that e binds in its last operand.
func (e *expr) locals() []Value {
	switch e.op {
	case opForeach, opFilter:
		return e.args[:1]
	case opFoldl:
		return e.args[2:4]
	}
	return nil
}
