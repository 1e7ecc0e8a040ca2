package tablegen

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// fold returns the value of e, or nil if its operands are not yet known well
// enough.
func (r *resolver) fold(e *expr) Value {
	switch op := e.op; {
	case opAdd <= op && op <= opLogTwo:
		return r.foldArithmetic(e)
	case opEq <= op && op <= opGe:
		return r.foldComparison(op, e.args[0], e.args[1])
	case opStrConcat <= op && op <= opMatch:
		return r.foldString(e)
	case opListConcat <= op && op <= opRange, opElement <= op && op <= opInterval:
		return r.foldList(e)
	case opCon <= op && op <= opSetDagName:
		return r.foldDag(e)
	}
	switch e.op {
	case opInstance:
		return r.instantiate(e)
	case opAccess:
		return r.foldAccess(e)
	case opBit:
		return r.bit(e.args[0], int(e.args[1].(Int)))
	case opInterleave:
		return r.foldInterleave(e)
	case opSize, opEmpty:
		return foldSize(e)
	case opSubst:
		return r.foldSubst(e)
	case opRepr:
		return r.foldRepr(e.args[0])
	case opInitialized:
		if isConcrete(e.args[0]) {
			return intOf(!isUnset(e.args[0]))
		}
	case opCast:
		return r.foldCast(e)
	case opIsA:
		return foldIsA(e.args[0], e.subject)
	case opExists:
		return r.foldExists(e)
	case opInstances:
		return r.foldInstances(e)
	case opIf:
		if n, ok := asInt(e.args[0]); ok {
			return e.args[2-intOf(n != 0)]
		}
	case opCond:
		return r.foldCond(e)
	case opForeach, opFilter, opFoldl:
		return r.foldIteration(e)
	}
	return nil
}

// refuse reports an error in an operator. That often stands in a class far
// from the statement at fault, so a note points there.
func (r *resolver) refuse(e *expr, format string, args ...any) {
	d := e.at.errorf(format, args...)
	if p := r.current.position(); p.File != d.Pos.File || p.Line != d.Pos.Line {
		d.Notef(p, "while evaluating this")
	}
	panic(failure{d})
}

func (r *resolver) foldArithmetic(e *expr) Value {
	a, aOK := asInt(e.args[0])
	b, bOK := asInt(e.args[len(e.args)-1])
	if !aOK || !bOK {
		return nil
	}
	if opShl <= e.op && e.op <= opSrl && (b < 0 || b > 63) {
		r.refuse(e, "Illegal operation: out of bounds shift")
	}
	switch e.op {
	case opAdd:
		return Int(a + b)
	case opSub:
		return Int(a - b)
	case opMul:
		return Int(a * b)
	case opDiv:
		if b == 0 {
			r.refuse(e, "Illegal operation: division by zero")
		} else if a == math.MinInt64 && b == -1 {
			r.refuse(e, "Illegal operation: INT64_MIN / -1")
		}
		return Int(a / b)
	case opAnd:
		return Int(a & b)
	case opOr:
		return Int(a | b)
	case opXor:
		return Int(a ^ b)
	case opShl:
		return Int(a << b)
	case opSra:
		return Int(a >> b)
	case opSrl:
		return Int(uint64(a) >> b)
	case opNot:
		return intOf(a == 0)
	}
	if a <= 0 {
		r.refuse(e, "Illegal operation: logtwo is undefined on arguments less than or equal to 0")
	}
	return Int(bits.Len64(uint64(a)) - 1)
}

func (r *resolver) foldComparison(op opcode, a, b Value) Value {
	var order int
	m, mOK := asInt(a)
	n, nOK := asInt(b)
	if s, t, ok := both[String](a, b); ok {
		r.spend(min(len(s.Text), len(t.Text)) / (16 * bytesPerStep))
		order = strings.Compare(s.Text, t.Text)
	} else if mOK && nOK {
		order = cmp.Compare(m, n)
	} else if x, y, ok := both[*Record](a, b); ok {
		order = int(intOf(x != y))
	} else {
		return nil
	}
	return Bit([...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[op-opEq])
}

func both[T Value](a, b Value) (x, y T, ok bool) {
	x, xOK := a.(T)
	y, yOK := b.(T)
	return x, y, xOK && yOK
}

// intOperand returns operand i, or fallback if it was left out.
func (e *expr) intOperand(i int, fallback int64) (n int64, known bool) {
	if i >= len(e.args) {
		return fallback, true
	}
	return asInt(e.args[i])
}

func foldSize(e *expr) Value {
	var size int
	switch v := e.args[0].(type) {
	case String:
		size = len(v.Text)
	case *List:
		size = len(v.Elems)
	case *Dag:
		size = len(v.Args)
	default:
		return nil
	}
	if e.op == opEmpty {
		return intOf(size == 0)
	}
	return Int(size)
}

func (r *resolver) foldSubst(e *expr) Value {
	if old, replacement, ok := both[*Record](e.args[0], e.args[1]); ok {
		def, ok := e.args[2].(*Record)
		if ok && def == old {
			return replacement
		} else if ok {
			return def
		}
	}
	old, replacement, ok := both[String](e.args[0], e.args[1])
	s, isString := e.args[2].(String)
	if !ok || !isString {
		return nil
	}
	if old.Text == "" {
		r.refuse(e, "!subst cannot replace an empty string")
	}
	r.reserve(1, len(s.Text)+strings.Count(s.Text, old.Text)*len(replacement.Text))
	return String{Text: strings.ReplaceAll(s.Text, old.Text, replacement.Text)}
}

func (r *resolver) foldRepr(v Value) Value {
	if !isConcrete(v) {
		return nil
	}
	text := v.String()
	if def, ok := v.(*Record); ok {
		text = def.describe()
	}
	r.reserve(1, len(text))
	r.spend(len(text))
	return String{Text: text}
}

func (r *resolver) foldAccess(e *expr) Value {
	def, ok := e.args[0].(*Record)
	if !ok {
		return nil
	}
	if def == r.owner {
		r.refuse(e, "Attempting to access field '%s' of '%s' is a forbidden self-reference", e.name, def.Name)
	}
	if v := def.Value(e.name); v != nil && isConcrete(v) {
		return v
	}
	return nil
}

// findDef also finds the owner, once that is complete.
func (r *resolver) findDef(name string) *Record {
	r.spend(len(name) / bytesPerStep)
	if def := r.records.defs[name]; def != nil {
		return def
	}
	if r.final && r.owner != nil && r.owner.Name == name {
		return r.owner
	}
	return nil
}

func (r *resolver) foldCast(e *expr) Value {
	v := e.args[0]
	if e.typ.is(kindString) {
		if def, ok := v.(*Record); ok {
			return String{Text: def.Name}
		}
		if n, ok := asInt(v); ok {
			return String{Text: Int(n).String()}
		}
	}
	name, ok := v.(String)
	if !ok || !e.typ.is(kindRecord) {
		return r.convert(v, e.typ)
	}
	def := r.findDef(name.Text)
	if def == nil {
		if r.final {
			r.refuse(e, "Undefined reference to record: '%s'", name.Text)
		}
		return nil
	}
	if !def.typ.isA(e.typ) {
		r.refuse(e, "Expected type '%s', got '%s' in: !cast<%[1]s>(%[3]s)", e.typ, def.typ, name)
	}
	return def
}

func foldIsA(v Value, t *valueType) Value {
	_, isDef := v.(*Record)
	switch {
	case isUnset(v):
		return nil
	case v.typeOf().convertsTo(t):
		return Int(1)
	case isDef || !t.is(kindRecord) || !v.typeOf().is(kindRecord):
		return Int(0)
	}
	return nil // the record may turn out to be of a subclass
}

func (r *resolver) foldExists(e *expr) Value {
	name, ok := e.args[0].(String)
	if !ok {
		return nil
	}
	if def := r.findDef(name.Text); def != nil || r.final {
		return intOf(def != nil && def.typ.isA(e.subject))
	}
	return nil
}

func (r *resolver) foldInstances(e *expr) Value {
	if r.owner != nil && !r.final {
		return nil
	}
	matches := func(string) bool { return true }
	if len(e.args) > 0 {
		pattern, ok := e.args[0].(String)
		if !ok {
			return nil
		}
		matches = r.matcher(e, pattern.Text)
	}
	r.spend(nodeSteps * len(r.records.order))
	var defs []Value
	for _, def := range r.records.ofType(e.subject) {
		if matches(def.Name) {
			defs = append(defs, def)
		}
	}
	return r.newList(e.typ, defs)
}

func (r *resolver) foldCond(e *expr) Value {
	for pair := range slices.Chunk(e.args, 2) {
		n, ok := asInt(pair[0])
		if !ok {
			return nil
		}
		if n != 0 {
			return r.cast(pair[1], e.typ)
		}
	}
	r.refuse(e, "!cond does not have any true condition")
	return nil
}
