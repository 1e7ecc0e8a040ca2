package check

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A Sort says what a name of a script stands for.
type Sort uint8

// The sorts.
const (
	Nothing Sort = iota
	ANamespace
	AClass
	AFunction
	AConstant
)

// Sort returns what a script means by a path, and for a class or a template of one, that.
func (p *Program) Sort(path []string) (sort Sort, class *Type) {
	p.catch(func() {
		c, n := p.at(p.scripts), pathName(strings.Join(path, "::"))
		switch found := c.lookup(n, asAnything); only(found).(type) {
		case nil:
		case *namespace:
			sort = ANamespace
		case *function:
			sort = AFunction
		case *variable, *enumerator:
			sort = AConstant
		default:
			if !asQualifier.admits(found[0]) { // a template of a variable
				sort = AFunction
				break
			}
			class, sort = c.argumentFrom(n, found), AClass
		}
	})
	return sort, class
}

// An Operation is what a script does with the objects of C++.
type Operation struct {
	Verb Verb
	Name string // qualified with ::, or an operator
	Args string // see [ArgsOf]
	// Count is that of the operands.
	Count int
}

// A Verb is a kind of operation.
type Verb uint8

// The verbs.
const (
	Read       Verb = iota // the constant Name
	Call                   // the function or the constructor Name
	CallMethod             // of the first operand
	CallObject             // the first operand
	Apply                  // the operator Name, to one operand or two
)

// ArgsOf returns what an Operation has for some template arguments.
func ArgsOf(types []*Type) string { return keyOf(types) }

// Perform does what a script asks. The operands and the result are of type dynamic. It needs no lock.
func (p *Program) Perform(t *run.Thread, op Operation, templateArgs []*Type, operands []run.Cell) run.Cell {
	known, ok := p.dispatchers.Load(op)
	if !ok {
		d := &dispatcher{checker: p.at(p.scripts), operands: make([]operand, op.Count), apply: op.check(templateArgs)}
		p.Locked(t, func() { d.result = p.dynamic() })
		for i := range d.operands {
			d.operands[i].typ = d.result
		}
		known, _ = p.dispatchers.LoadOrStore(op, d)
	}
	return t.CallAs(op.Name, known.(*dispatcher).pick(t, operands), operands)
}

func (op Operation) check(templateArgs []*Type) func(checker, []operand) operand {
	return func(c checker, args []operand) operand {
		// The template arguments are types already, so they get names that mean them.
		c, n := c.nested(), &syntax.Name{Parts: []syntax.Part{{}}}
		if op.Verb <= CallMethod {
			n = pathName(op.Name)
		}
		for i, t := range templateArgs {
			name := "(argument " + string(rune('0'+i)) + ")"
			c.scope.bind(name, t)
			n.Last().HasArgs, n.Last().Args = true, append(n.Last().Args, &syntax.Name{Parts: []syntax.Part{{Text: name}}})
		}
		switch {
		case op.Verb == Read:
			return c.name(n)
		case op.Verb == Call:
			return c.callFound(n, c.find(n, asAnything), args, &syntax.Call{Args: &syntax.List{}})
		case op.Verb == CallMethod:
			return c.callWitnessedMethod(args[0], n, templateArgs, args[1:], nil)
		case op.Verb == CallObject:
			return c.callObject(args[0], args[1:], scan.Pos{})
		case len(args) == 1:
			return c.unaryOperator(op.Name, args[0], false, scan.Pos{})
		}
		return c.witnessedBinary(op.Name, args[0], args[1], scan.Pos{})
	}
}

// IsCallable reports whether t is a pointer to a function, or has an operator().
func (p *Program) IsCallable(t *Type) bool {
	return t.kind == pointerKind && t.elem.kind == functionKind || p.at(p.prelude).methods(t, "operator()") != nil
}
