package ods

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A check evaluates a predicate for the verifier. Each leaf is compiled alone,
// so that one which needs C++ does not keep the others from being checked.
type check struct {
	tree     func() *condition
	verdicts sync.Map // of ir.Entity to bool
	// abort, if not nil, takes the fault of a leaf. A project has all the C++, so nothing of its is left unchecked.
	abort func(fault error)
}

// A condition is a compiled predicate.
type condition struct {
	operator string
	children []*condition
	expr     *native.Expr // of a leaf that can be evaluated
	err      error        // of one that cannot
	// attachable marks a leaf that asks for an interface which C++ may attach to what does not list it.
	attachable bool
	isOwn      func(native.Object) bool // of such a leaf: it is known to have only the interfaces that it lists
	structural bool                     // see isStructural
}

// A verdict is a value of three-valued logic.
type verdict int8

const (
	fails verdict = iota - 1
	unknown
	holds
)

// newCheck returns a check of the predicate that read gives, as a snippet like template.
// A fault is reported at r, or if that is nil, at the dialect's record.
func (l *Loader) newCheck(r *tablegen.Record, read func() predicate, template native.Snippet) *check {
	var compile func(p predicate) *condition
	compile = func(p predicate) *condition {
		c := &condition{operator: p.operator}
		if p.operator == "" {
			snippet := template
			snippet.Text, snippet.Condition = p.text, true
			c.expr, c.err = l.env.Compile(snippet)
			c.structural = isStructural(p.text)
			c.attachable = slices.ContainsFunc(l.attachable, func(class string) bool {
				return native.Mentions(p.text, class)
			})
			c.isOwn = func(o native.Object) bool {
				return l.isProjects(o) && !slices.ContainsFunc(l.attachable, func(class string) bool {
					return native.Mentions(p.text, class) && l.env.Project().Mentions(class+"::ExternalModel")
				})
			}
		}
		for _, child := range p.children {
			c.children = append(c.children, compile(child))
		}
		return c
	}
	c := &check{tree: sync.OnceValue(func() *condition {
		if l.env.Defines(template.Def) {
			return compile(predicate{text: read().String()})
		}
		template.Def = ""
		return compile(read())
	})}
	if d := l.dialects[template.Dialect]; d != nil && l.hasCode(d.record) {
		r, standIn := cmp.Or(r, d.record), ""
		if r.Name == template.Def {
			standIn = recordName(r)
		}
		c.abort = func(fault error) {
			panic(&source.Fatal{Err: api.Blame(fault, r.Position(), "a predicate of this record", standIn), NeedsOp: true})
		}
	}
	return c
}

// isProjects reports whether o is a project's type or attribute, to which MLIR attaches nothing.
func (l *Loader) isProjects(o native.Object) bool {
	var e *entity
	switch o := o.(type) {
	case *ir.DialectType:
		e = l.entities["!"+o.Def.Name]
	case *ir.DialectAttr:
		e = l.entities["#"+o.Def.Name]
	}
	return e != nil && l.hasCode(e.record)
}

// checkOf returns the check of a constraint on one object of a C++ class.
func (l *Loader) checkOf(constraint *tablegen.Record, class, dialect string) *check {
	c, ok := l.checks.Load(constraint)
	if !ok {
		c, _ = l.checks.LoadOrStore(constraint, l.newCheck(constraint,
			func() predicate { return predicateOf(constraint) },
			native.Snippet{Params: self(class), Def: constraint.Name, Dialect: dialect}))
	}
	return c.(*check)
}

func self(class string) []native.Param { return []native.Param{{Name: "$_self", Class: class}} }

// passes reports whether nothing that can be evaluated speaks against args.
func (c *check) passes(args ...native.Object) bool {
	v := c.tree().eval(args, c.abort)
	if v == unknown && c.abort != nil {
		c.abort(fmt.Errorf("it is not known whether %s meets it, since that takes C++ which is not in the project", object.Describe(args[0])))
	}
	return v != fails
}

// allows is passes for a type or attribute, whose verdict never changes.
func (c *check) allows(e ir.Entity) bool {
	known, ok := c.verdicts.Load(e)
	if !ok {
		known = c.passes(e)
		c.verdicts.Store(e, known)
	}
	return known.(bool)
}

func (c *check) refuses(e ir.Entity) bool { return !c.allows(e) }

func (c *condition) eval(args []native.Object, abort func(error)) verdict {
	switch c.operator {
	case "!":
		return -c.children[0].eval(args, abort)
	case "&&", "||":
		decisive := fails
		if c.operator == "||" {
			decisive = holds
		}
		result := -decisive
		for _, child := range c.children {
			switch child.eval(args, abort) {
			case decisive:
				return decisive
			case unknown:
				result = unknown
			}
		}
		return result
	}
	if c.structural && slices.ContainsFunc(args, hidesStructure) {
		return unknown
	}
	ok, err := false, c.err
	if err == nil {
		ok, err = c.expr.Holds(args...)
	}
	switch _, inScript := errors.AsType[*source.Diagnostic](err); {
	case err != nil && abort != nil:
		abort(err)
	case c.err != nil:
		return unknown
	case inScript:
	case err != nil: // most often a cast that an unknown leaf before it would have guarded
		return unknown
	case ok:
		return holds
	case c.attachable && (abort == nil || !c.isOwn(args[0])):
		return unknown
	}
	return fails
}

// isStructural reports whether C++ may ask for a shape, elements or a width.
func isStructural(text string) bool {
	return slices.ContainsFunc([]string{"Shape", "Element", "Float", "Rank"}, func(word string) bool { return strings.Contains(text, word) })
}

// hidesStructure is [verify.HidesStructure] for what a predicate is about.
func hidesStructure(o native.Object) bool {
	switch o := o.(type) {
	case ir.Entity:
		return verify.HidesStructure(o)
	case []ir.Type:
		return slices.ContainsFunc(o, func(t ir.Type) bool { return verify.HidesStructure(t) })
	case *ir.Operation:
		return hidesStructure(ir.TypesOf(o.Operands())) || hidesStructure(ir.TypesOf(o.Results()))
	}
	return false
}

// problem returns why the first leaf that cannot be evaluated cannot be, or nil.
func (c *condition) problem() error {
	for _, child := range c.children {
		if err := child.problem(); err != nil {
			return err
		}
	}
	if c.err == nil && c.attachable {
		return errors.New("only C++ knows all that has the interface")
	}
	if c.expr != nil {
		for _, trap := range c.expr.Traps() {
			return errors.New(trap.Message)
		}
	}
	return c.err
}
