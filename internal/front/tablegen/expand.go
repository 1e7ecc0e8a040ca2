package tablegen

import "slices"

// An entry is one of a def, a loop or a check that a loop or multiclass holds
// until its variables are known.
type entry struct {
	def   *Record
	loop  *loop
	check *check
}

// A loop is a foreach, or a branch of an if, which runs once or not at all.
type loop struct {
	at       place
	variable *expr // nil for a branch
	over     Value
	entries  []entry
}

type multiclass struct {
	*template
	entries []entry
}

// emit hands e to what encloses it, or else carries it out.
func (l *Loader) emit(e entry) {
	switch {
	case len(l.loops) > 0:
		inner := l.loops[len(l.loops)-1]
		inner.entries = append(inner.entries, e)
	case e.loop != nil && l.multiclass != nil:
		l.expandLoop(e.loop, expansion{into: &l.multiclass.entries})
	case e.loop != nil:
		l.expandLoop(e.loop, expansion{final: true})
	case l.multiclass != nil:
		l.multiclass.entries = append(l.multiclass.entries, e)
	case e.check != nil:
		l.runCheck(l.finalResolver(nil).resolveCheck(*e.check), nil)
	default:
		l.addDef(e.def)
	}
}

func (l *Loader) foreach(n *foreachNode) {
	var over Value
	if n.Over == nil {
		over = l.intList(l.readRanges(n.Ranges))
	} else if over = l.value(n.Over.Start, nil); !over.typeOf().is(kindList) || n.Over.isRange() {
		if _, ok := over.(Int); !ok {
			l.placeOf(n.Over.Start).failf("expected a list, got '%s'", over)
		}
		over = l.intList(l.readRanges([]*rangeNode{n.Over}))
	}
	variable := newVariable(opParameter, l.token(n.Name).text, over.typeOf().elem)
	l.openScope(scope{})
	l.scope.define(variable.name, variable)
	l.index.variable(l.token(n.Name), variable.typ)
	l.readLoop(&loop{at: l.current, variable: variable, over: over})
	l.closeScope()
}

func (l *Loader) ifThenElse(n *valueNode) {
	at, condition := l.current, l.value(n, nil)
	once, never := l.intList([]int64{0}), l.intList(nil)
	branch := func(ifTrue, ifFalse Value) {
		over := l.apply(expr{op: opIf, args: []Value{condition, ifTrue, ifFalse}, typ: intListType, at: at})
		l.readLoop(&loop{at: at, over: over})
	}
	branch(once, never)
	if l.in.accept("else") {
		branch(never, once)
	}
}

func (l *Loader) readLoop(lp *loop) {
	l.loops = append(l.loops, lp)
	l.block()
	l.loops = l.loops[:len(l.loops)-1]
	l.current = lp.at
	l.emit(entry{loop: lp})
}

func (l *Loader) defineMulticlass(n *classNode) {
	name := *l.token(n.Name)
	if l.multiclasses[name.text] != nil {
		name.at.failf("multiclass '%s' already defined", name.text)
	}
	m := &multiclass{template: newTemplate(name.text, "::")}
	l.multiclasses[name.text], l.multiclass = m, m
	if l.index != nil {
		defer l.index.multiclass(name, m.template, l.current)
	}
	l.openScope(scope{template: m.template})
	l.readParameters(m.template, n.Parameters)
	for _, parent := range n.Parents {
		l.expandMulticlass(parent, m.name, expansion{into: &m.entries})
	}
	switch {
	case n.HasBody && l.in.token.is("}"):
		l.in.token.at.failf("multiclass must contain at least one def")
	case n.HasBody:
		l.untilBrace(l.phraseEnd(), l.statement)
		if l.in.token.is(";") {
			l.in.token.at.failf("A multiclass body should not end with a semicolon")
		}
	case len(n.Parents) == 0:
		l.phraseEnd().failf("expected '{' in multiclass definition")
	}
	l.closeScope()
	l.multiclass = nil
}

func (l *Loader) defm(n *defNode) {
	if len(n.Parents) == 0 {
		l.phraseEnd().failf("expected ':' after defm identifier")
	}
	name := l.objectName(n.Name)
	if name == nil {
		if name = (String{Text: l.anonymousName()}); l.multiclass != nil {
			name = l.concat(l.multiclass.name, name)
		}
	}
	var entries []entry
	inClasses := false // ordinary classes may follow the multiclasses
	for i, parent := range n.Parents {
		t := l.token(parent.Name)
		if inClasses = inClasses || i > 0 && l.records.classes[t.text] != nil; inClasses {
			c, args := l.readClassCall(parent)
			eachDef(entries, func(def *Record) { l.inherit(def, c, args, t.at) })
		} else {
			l.expandMulticlass(parent, name, expansion{into: &entries, from: t.at, final: l.multiclass == nil && len(l.loops) == 0})
		}
	}
	eachDef(entries, l.applyLets)
	for _, e := range entries {
		l.emit(e)
	}
}

func eachDef(entries []entry, visit func(*Record)) {
	for _, e := range entries {
		if e.loop != nil {
			eachDef(e.loop.entries, visit)
		} else if e.def != nil {
			visit(e.def)
		}
	}
}

// An expansion says how to copy entries.
type expansion struct {
	bindings []binding
	final    bool     // whether each loop must be unrolled now
	into     *[]entry // nil to carry the copies out
	from     place    // the defm, if any
}

func (l *Loader) expandMulticlass(n *nameNode, name Value, x expansion) {
	t := l.token(n.Name)
	m := l.multiclasses[t.text]
	if m == nil {
		t.at.failf("Couldn't find multiclass '%s'%s", t.text, suggest(t.text, l.multiclasses))
	}
	l.index.useMulticlass(t)
	c, args := l.readArguments(m.template, n)
	x.bindings = m.bind(c, args, name)
	l.expand(m.entries, x)
}

func (l *Loader) expand(entries []entry, x expansion) {
	for _, e := range entries {
		switch {
		case e.loop != nil:
			l.expandLoop(e.loop, x)
			continue
		case e.check != nil:
			l.spend(nodeSteps)
			c := l.substitution(nil, needsParameter, x.bindings).resolveCheck(*e.check)
			e.check = &c
		default:
			l.spend(recordSteps + fieldSteps*(len(e.def.fields)+len(e.def.checks)) + len(e.def.places))
			e.def = e.def.clone()
			if x.from.file != nil {
				e.def.places = append(e.def.places, x.from)
			}
			l.substitution(e.def, needsParameter, x.bindings).resolveAll()
		}
		if x.into != nil {
			*x.into = append(*x.into, e)
		} else {
			l.emit(e)
		}
	}
}

func (l *Loader) expandLoop(lp *loop, x expansion) {
	l.spend(nodeSteps)
	l.descend()
	defer l.ascend()
	x.from = place{} // llvm-tblgen does not record the defm of a def in a loop
	over := l.substitution(nil, needsParameter, x.bindings).resolve(lp.over)
	if x.final {
		over = l.finalResolver(nil).resolve(over)
	}
	list, ok := over.(*List)
	switch {
	case ok:
		outer := len(x.bindings)
		x.bindings = slices.Grow(x.bindings, 1)[:outer+1]
		for _, elem := range list.Elems {
			l.spend(2)
			x.bindings[outer] = binding{variable: lp.variable, value: elem}
			l.expand(lp.entries, x)
		}
	case !x.final:
		later := &loop{at: lp.at, variable: lp.variable, over: over}
		*x.into = append(*x.into, entry{loop: later})
		x.into = &later.entries
		l.expand(lp.entries, x)
	case lp.variable == nil:
		lp.at.failf("unable to resolve if condition '%s' at end of containing scope", over.(*expr).args[0])
	default:
		lp.at.failf("attempting to loop over '%s', expected a list", over)
	}
}
