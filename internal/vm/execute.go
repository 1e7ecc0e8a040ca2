package vm

import (
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// run executes a function until it ends, fails or is declined.
func (m *Machine) run(f *function) error {
	p, code, pc := m.program, f.code, f.entry
	for {
		in := code[pc:]
		switch opcode(in[0]) {
		case opFinalize:
			return nil
		case opJump:
			pc = in[1]
		case opLoop:
			m.cursors[in[1]] = 0
			pc += 2
		case opNext:
			cursor := &m.cursors[in[1]]
			pc = choose(m.extract(in[2], in[3], *cursor), in[4], in[5])
			*cursor++
		case opObserve:
			m.observe(p.edges[in[1]])
			pc = in[2]

		case opNotNull:
			pc = choose(!m.isNull(in[1]), in[2], in[3])
		case opEqual:
			pc = choose(m.equal(in[1], in[2]), in[3], in[4])
		case opHasName:
			op := m.op(in[1])
			pc = choose(op != nil && op.Name() == p.opNames[in[2]], in[3], in[4])
		case opOperandCount:
			op := m.op(in[1])
			pc = choose(op != nil && between(op.NumOperands(), in[2], in[3]), in[4], in[5])
		case opResultCount:
			op := m.op(in[1])
			pc = choose(op != nil && between(op.NumResults(), in[2], in[3]), in[4], in[5])
		case opConstraint:
			results, rest := cut(in[2:])
			args, rest := cut(rest)
			holds, err := m.constrain(p.calls[in[1]], args, results)
			if err != nil {
				return err
			}
			pc = choose(holds, rest[0], rest[1])

		case opSwitchName:
			pc = in[4]
			if op := m.op(in[1]); op != nil {
				pc = in[4+p.switches[in[2]].ints.find(op.Name().Index())]
			}
		case opSwitchOperandCount:
			pc = in[4]
			if op := m.op(in[1]); op != nil {
				pc = in[4+p.switches[in[2]].ints.find(op.NumOperands())]
			}
		case opSwitchResultCount:
			pc = in[4]
			if op := m.op(in[1]); op != nil {
				pc = in[4+p.switches[in[2]].ints.find(op.NumResults())]
			}
		case opSwitchAttr:
			pc = in[4+p.switches[in[2]].attrs.find(m.attrs[slot(in[1])])]
		case opSwitchType:
			pc = in[4+p.switches[in[2]].types.find(m.types[slot(in[1])])]
		case opSwitchTypes:
			pc = in[4]
			if types, present := m.typesIn(in[1]); present {
				pc = in[4+p.switches[in[2]].lists.find(types)]
			}

		case opOperand:
			var v *ir.Value
			if op := m.op(in[2]); op != nil && in[3] < word(op.NumOperands()) {
				v = op.Operand(int(in[3]))
			}
			m.values[slot(in[1])] = v
			pc += 4
		case opResult:
			var v *ir.Value
			if op := m.op(in[2]); op != nil && in[3] < word(op.NumResults()) {
				v = op.Result(int(in[3]))
			}
			m.values[slot(in[1])] = v
			pc += 4
		case opOperands:
			op := m.op(in[2])
			span, ok := groupSpan(op, in[3], false)
			m.getOperands(in[1], op, span, ok)
			pc += 4
		case opResults:
			op := m.op(in[2])
			span, ok := groupSpan(op, in[3], true)
			m.getResults(in[1], op, span, ok)
			pc += 4
		case opOperandGroup:
			op := m.op(in[2])
			span, ok := p.groupSizes[in[4]].span(op, in[3], false)
			m.getOperands(in[1], op, span, ok)
			pc += 5
		case opResultGroup:
			op := m.op(in[2])
			span, ok := p.groupSizes[in[4]].span(op, in[3], true)
			m.getResults(in[1], op, span, ok)
			pc += 5
		case opAttr:
			var a ir.Attribute
			if op := m.op(in[2]); op != nil {
				a = op.Attr(p.attrNames[in[3]])
			}
			m.attrs[slot(in[1])] = a
			pc += 4
		case opAttrType:
			m.types[slot(in[1])] = ir.TypeOf(m.attrs[slot(in[2])])
			pc += 3
		case opValueType:
			m.types[slot(in[1])] = typeOf(m.values[slot(in[2])])
			pc += 3
		case opValueTypes:
			m.getTypes(&m.typeRanges[slot(in[1])], in[2])
			pc += 3
		case opDefiningOp:
			var op *ir.Operation
			if values, _ := m.valuesIn(in[2]); len(values) > 0 && values[0] != nil {
				op = values[0].DefiningOp()
			}
			m.ops[slot(in[1])] = op
			pc += 3
		case opUsers:
			m.getUsers(&m.opRanges[slot(in[1])], in[2])
			pc += 3
		case opFindUsers:
			key, rest := cut(in[4:])
			m.findUsers(&m.opRanges[slot(in[1])], in[2], &p.filters[in[3]], key)
			pc = word(len(code) - len(rest))
		case opExtract:
			m.extract(in[1], in[2], in[3])
			pc += 4
		case opRange:
			parts, rest := cut(in[2:])
			m.makeRange(in[1], parts)
			pc = word(len(code) - len(rest))

		case opRecord:
			inputs, rest := cut(in[2:])
			ops, rest := cut(rest)
			m.record(p.patterns[in[1]], inputs, ops)
			pc = rest[0]
		case opPartCount, opOnlyOps, opEffectOrder, opPart, opArgs, opBlockOps, opTerminator, opParent:
			pc = m.inspect(in, pc)
		default:
			rest, err := m.effect(in)
			if err != nil {
				return err
			}
			pc = word(len(code) - len(rest))
		}
	}
}

// effect executes an instruction that changes the IR, or only notes it during a
// dry run. It returns the code after the instruction.
func (m *Machine) effect(in []word) (rest []word, err error) {
	p := m.program
	switch opcode(in[0]) {
	case opCreate:
		operands, rest := cut(in[3:])
		attrs, rest := cut(rest)
		types, rest := cut(rest)
		if m.inDryRun {
			m.ops[slot(in[1])] = nil
			m.plan.need(&m.banks, &p.creations[in[2]], operands)
			return rest, nil
		}
		m.ops[slot(in[1])], err = m.create(&p.creations[in[2]], operands, attrs, types)
		return rest, err
	case opErase:
		if m.inDryRun {
			return in[3:], m.noteRemoval(&p.removals[in[1]], m.op(in[2]), nil)
		}
		return in[3:], m.erase(&p.removals[in[1]], m.op(in[2]))
	case opReplace:
		values, rest := cut(in[3:])
		if m.inDryRun {
			return rest, m.noteRemoval(&p.removals[in[1]], m.op(in[2]), values)
		}
		return rest, m.replace(&p.removals[in[1]], m.op(in[2]), values)
	case opRewrite:
		results, rest := cut(in[2:])
		args, rest := cut(rest)
		if m.inDryRun {
			m.setNull(results)
			return rest, nil
		}
		return rest, m.rewriteNatively(p.calls[in[1]], args, results)
	}
	return m.changeBody(in)
}

func choose(condition bool, yes, no word) word {
	if condition {
		return yes
	}
	return no
}

func between(n int, least, most word) bool { return least <= word(n) && word(n) <= most }

func typeOf(v *ir.Value) ir.Type {
	if v == nil {
		return nil
	}
	return v.Type()
}

func (b *banks) op(r register) *ir.Operation { return b.ops[slot(r)] }

func (b *banks) setNull(registers []register) {
	for _, r := range registers {
		b.set(r, call.Handle{})
	}
}

func (b *banks) getTypes(to *list[ir.Type], from register) {
	values, present := b.valuesIn(from)
	to.reset(present)
	for _, v := range values {
		to.items = append(to.items, typeOf(v))
	}
}

func (b *banks) getUsers(to *list[*ir.Operation], of register) {
	values, _ := b.valuesIn(of)
	users := to.items[:0]
	for _, v := range values {
		if v != nil {
			for use := range v.Uses() {
				users = append(users, use.Owner())
			}
		}
	}
	to.items, to.present = users, true
}

func (b *banks) makeRange(to register, parts []register) {
	if bankOf(to) == call.TypeRange {
		b.typeRanges[slot(to)].join(parts, b.typesIn)
		return
	}
	l := &b.valueRanges[slot(to)]
	l.join(parts, b.valuesIn)
	l.operandsOf = nil
}
