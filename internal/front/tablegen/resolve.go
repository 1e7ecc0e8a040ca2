package tablegen

import "slices"

// A resolver replaces variables in values, and evaluates what that allows.
type resolver struct {
	*Loader
	owner    *Record // that the values belong to, if any
	offers   needs   // values that need none of this are left alone
	bindings []binding

	// A final resolver replaces the owner's fields, and settles what depends
	// on which defs exist.
	final  bool
	fields []progress
}

// A binding gives a variable its value.
type binding struct {
	variable  *expr
	value     Value
	isDefault bool // the value may use other parameters, and is not yet resolved
}

type progress uint8

const (
	unvisited progress = iota
	visiting
	visited
)

func (l *Loader) substitution(owner *Record, kind needs, bindings []binding) *resolver {
	return &resolver{Loader: l, owner: owner, offers: kind, bindings: bindings}
}

func (l *Loader) finalResolver(owner *Record) *resolver {
	return &resolver{Loader: l, owner: owner, offers: needsRecord | needsFolding, final: true}
}

// resolveRecord resolves the references between the fields of a def.
func (l *Loader) resolveRecord(def *Record) {
	r := l.finalResolver(def)
	r.fields = make([]progress, len(def.fields))
	r.resolveAll()
}

// resolveAll resolves each part of the owner.
func (r *resolver) resolveAll() {
	def := r.owner
	def.name = r.resolve(def.name)
	for i := range def.fields {
		if r.final {
			r.visitField(i)
		} else {
			r.resolveField(&def.fields[i])
		}
	}
	for i, c := range def.checks {
		def.checks[i] = r.resolveCheck(c)
	}
}

func (r *resolver) visitField(i int) {
	if r.fields[i] == unvisited {
		r.fields[i] = visiting
		r.resolveField(&r.owner.fields[i])
		r.fields[i] = visited
	}
}

func (r *resolver) resolveField(f *field) {
	if summaryOf(f.value).needs&r.offers == 0 {
		return
	}
	if v := r.resolve(f.value); v != f.value && !r.store(f, v) {
		r.owner.failf("Invalid value of type '%s' found when setting field '%s' of type '%s' after resolving references: %s",
			v.typeOf(), f.name, f.typ, v)
	}
}

func (r *resolver) resolveCheck(c check) check {
	return check{c.at, r.resolve(c.condition), r.resolve(c.message)}
}

func (b *budget) descend() {
	if b.recursion++; b.recursion > maxRecursion {
		b.current.fatalf("evaluation is deeper than the limit of %d; does a class instantiate itself without end?", maxRecursion)
	}
}

func (b *budget) ascend() { b.recursion-- }

// resolve returns v itself if nothing in it changes.
func (r *resolver) resolve(v Value) Value {
	if summaryOf(v).needs&r.offers == 0 {
		return v
	}
	r.descend()
	switch old := v.(type) {
	case *expr:
		v = r.resolveExpr(old)
	case *List:
		if elems, changed := r.resolveEach(old.Elems); changed {
			v = r.newList(old.typ, elems)
		}
	case *Dag:
		operator := r.resolve(old.Operator)
		if args, changed := r.resolveEach(old.Args); changed || operator != old.Operator {
			dag := r.newDag(operator, old.Name, args, old.Names)
			dag.at, v = old.at, dag
		}
	case *Bits:
		if bits, changed := r.resolveEach(old.Bits); changed {
			for i, bit := range bits {
				// A bit that refers to an unset field keeps saying so.
				if bits[i] = r.bit(bit, 0); r.final && isUnset(bits[i]) {
					bits[i] = old.Bits[i]
				}
			}
			v = r.newBits(bits)
		}
	}
	r.ascend()
	return v
}

func (r *resolver) resolveEach(values []Value) (resolved []Value, changed bool) {
	r.spend(len(values))
	resolved = values
	for i, old := range values {
		if v := r.resolve(old); v != old {
			if !changed {
				resolved, changed = slices.Clone(values), true
			}
			resolved[i] = v
		}
	}
	return resolved, changed
}

func (r *resolver) resolveExpr(e *expr) Value {
	args, changed := e.args, false
	switch e.op {
	case opParameter, opLocal:
		return r.bound(e)
	case opField:
		return r.fieldValue(e)
	case opAnonymousName:
		if r.owner != nil && r.owner.Anonymous {
			return String{Text: r.owner.Name}
		}
		return String{Text: e.name}
	case opIf, opAnd, opOr:
		// The other operands may be invalid, or recurse without end.
		first := r.resolve(args[0])
		switch n, known := asInt(first); {
		case known && e.op == opIf:
			return r.resolve(args[2-intOf(n != 0)])
		case known && (e.op == opAnd && n == 0 || e.op == opOr && n == -1):
			return Int(n)
		}
		var rest []Value
		rest, changed = r.resolveEach(args[1:])
		if changed = changed || first != args[0]; changed {
			args = append([]Value{first}, rest...)
		}
	default:
		if r.shadows(e) {
			return e
		}
		args, changed = r.resolveEach(args)
	}
	if !changed && !(r.final && (e.op == opCast || e.op == opExists || e.op == opInstances)) {
		return e
	}
	next := *e
	next.args = args
	if v := r.fold(&next); v != nil {
		return v
	}
	if !changed {
		return e
	}
	return r.newExpr(next)
}

// shadows reports whether e binds anew the variables that r replaces.
func (r *resolver) shadows(e *expr) bool {
	return r.offers == needsLocal && slices.Contains(e.locals(), Value(r.bindings[0].variable))
}

func (r *resolver) bound(variable *expr) Value {
	r.spend(1 + len(r.bindings)/bytesPerStep)
	for i := range r.bindings {
		if b := &r.bindings[i]; b.variable == variable {
			if b.isDefault {
				b.isDefault = false
				b.value = r.resolve(b.value)
			}
			return b.value
		}
	}
	return variable
}

// fieldValue leaves a reference to a field that is unset or depends on itself.
func (r *resolver) fieldValue(reference *expr) Value {
	if r.owner == nil {
		return reference
	}
	i := r.owner.fieldIndex(reference.name)
	if i < 0 {
		return reference
	}
	r.visitField(i)
	if v := r.owner.fields[i].value; r.fields[i] == visited && !isUnset(v) {
		return v
	}
	return reference
}

// apply evaluates an operator that has just been read, as far as it can.
func (l *Loader) apply(e expr) Value {
	r := resolver{Loader: l, owner: l.record}
	if v := r.fold(&e); v != nil {
		return v
	}
	return l.newExpr(e)
}

// parts returns the values directly inside v.
func parts(v Value) []Value {
	switch v := v.(type) {
	case *expr:
		return v.args
	case *List:
		return v.Elems
	case *Bits:
		return v.Bits
	case *Dag:
		return append([]Value{v.Operator}, v.Args...)
	}
	return nil
}

// mentions reports whether v uses a parameter.
func mentions(v Value, parameter *expr) bool {
	return v == parameter || summaryOf(v).needs&needsParameter != 0 &&
		slices.ContainsFunc(parts(v), func(part Value) bool { return mentions(part, parameter) })
}

// hasVariables reports whether v uses variables other than those bound in it
// or listed in bound.
func (b *budget) hasVariables(v Value, bound []Value) bool {
	n := summaryOf(v).needs
	if n&^needsFolding != needsLocal {
		return n&^needsFolding != 0
	}
	b.spend(1 + len(bound))
	if e, ok := v.(*expr); ok {
		if e.op == opLocal {
			return !slices.Contains(bound, v)
		}
		bound = append(bound, e.locals()...)
	}
	return slices.ContainsFunc(parts(v), func(part Value) bool { return b.hasVariables(part, bound) })
}
