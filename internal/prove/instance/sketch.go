// Package instance makes the functions that the match of a rule describes.
//
// A [Sketch] is read from the rule: its ops, and what it leaves open. A [Typing]
// settles the types, and then has a list of options for each attribute, constant
// and use. Whether the rule applies to an instance is for the engine to say.
package instance

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

const maxOps = 200 // in the match of a rule

// A Sketch is the shape of all instances of a rule.
type Sketch struct {
	context  *ir.Context
	ops      []*op // each after those that it uses
	leaves   []*value
	slots    []*slot
	classes  []*class
	derived  []derivation
	literals []ir.Attribute
	measured []*class // whose width the rule asks for

	isInspected bool // a native may look at anything
	isPartial   bool // the rule admits IR of other shapes
}

type op struct {
	name              *ir.OpName
	operands, results []*value
	attrs             []namedSlot
	swaps             [][2]*value // operands that may stand in either order

	isRoot, isReplaced, isErased bool
	isExposed                    bool // its flags may reach the target
}

type value struct {
	class  *class
	op     *op    // nil for a leaf, which is an argument unless natives ask for more
	sameAs *value // which takes its place

	isUsed, isInspected, isConstant bool
}

func (v *value) find() *value {
	for v.sameAs != nil {
		v = v.sameAs
	}
	return v
}

// A slot is an attribute to be chosen.
type slot struct {
	fixed       ir.Attribute
	def         *ir.AttrDef // may be nil
	class       *class      // of its type; may be nil
	mayBeAbsent bool
}

type namedSlot struct {
	name string
	*slot
}

// A reader fills a sketch from the nodes of a rule.
type reader struct {
	*Sketch
	natives call.Natives
	ops     map[rule.Handle]*op
	values  map[rule.Handle][]*value
	types   map[rule.Handle][]*class
	slots   map[rule.Handle]*slot
	all     []*op
}

// Read returns the sketch of r, which may call natives, or says why it has none.
func Read(r *rule.Rule, natives call.Natives) (*Sketch, error) {
	s := reader{
		Sketch: &Sketch{context: r.Source.Context()}, natives: natives,
		ops: map[rule.Handle]*op{}, values: map[rule.Handle][]*value{}, types: map[rule.Handle][]*class{}, slots: map[rule.Handle]*slot{},
	}
	for n := range r.Nodes() {
		if err := s.read(n); err != nil {
			return nil, err
		}
	}
	if root := s.ops[r.Root]; root != nil {
		root.isRoot = true
	}
	return s.Sketch, s.finish()
}

// Names returns those of the ops that the rule matches.
func (s *Sketch) Names() (names []*ir.OpName) {
	for _, o := range s.ops {
		names = append(names, o.name)
	}
	return names
}

func (s *reader) read(n rule.Node) error {
	switch n := n.(type) {
	case *rule.Op:
		if !n.InRewrite() {
			return s.readOp(n)
		}
	case *rule.Call:
		s.readCall(n)
		return nil
	case *rule.Replace:
		if o := s.ops[n.Op]; o != nil {
			o.isReplaced = true
		}
		s.expose(n.With...)
		return nil
	case *rule.Erase:
		if o := s.ops[n.Op]; o != nil {
			o.isErased = true
		}
		return nil
	case *rule.Attribute:
		s.literals = append(s.literals, n.Constant())
	case *rule.Type:
		s.literals = append(s.literals, n.Constant())
	case *rule.Operand, *rule.Result, *rule.Range:
	default:
		return errors.New("it has regions or blocks, which have no meaning yet")
	}
	if n.InRewrite() {
		s.expose(n.Inputs()...)
	}
	return nil
}

func (s *reader) readOp(n *rule.Op) error {
	if n.Name == nil {
		return errors.New("it matches an op of any name")
	}
	if len(s.all) == maxOps {
		return fmt.Errorf("it matches more than the limit of %d ops", maxOps)
	}
	o, operands, results := s.newOp(n.Name), -1, -1
	if def := n.Def(); def != nil {
		operands, results = countOf(def.Operands), countOf(def.Results)
	}
	s.ops[n] = o
	o.operands = spread(s, n.Operands, operands, s.valuesOf)
	for _, c := range spread(s, n.Types, results, s.typesOf) {
		o.results = append(o.results, &value{class: c, op: o})
	}
	for _, a := range n.Attrs {
		// An attribute that is only named, as DRR names each, says nothing if it is always there.
		def := defOf(o, a.Name)
		if _, uses := a.Handle.Uses(); uses > 1 || !rule.IsUnconstrained(a.Handle) || def == nil || def.Optional {
			o.attrs = append(o.attrs, namedSlot{a.Name, s.slotOf(a.Handle, def)})
		}
	}
	return nil
}

func (s *reader) newOp(name *ir.OpName) *op {
	s.all = append(s.all, &op{name: name})
	return s.all[len(s.all)-1]
}

func defOf(o *op, attr string) *ir.AttrDef {
	if def := o.name.Def(); def != nil {
		return def.Attr(attr)
	}
	return nil
}

// countOf returns how many values some groups have, or -1 if that varies.
func countOf(groups []ir.Group) int {
	if slices.ContainsFunc(groups, func(g ir.Group) bool { return g.Arity != ir.One }) {
		return -1
	}
	return len(groups)
}

// spread returns what a list stands for. If the total is known, its ranges share what the rest leaves.
func spread[T *value | *class](s *reader, list rule.List, total int, of func(h rule.Handle, count int) []T) (all []T) {
	for i, h := range list {
		count := 1
		// The results of a matched op are as many as it has.
		if result, ok := h.(*rule.Result); h.Kind().IsRange() && (!ok || s.ops[result.Of] == nil) {
			later, isLast := list[i+1:].Count()
			if total >= 0 && isLast {
				count = max(total-len(all)-later, 0)
			}
			s.isPartial = s.isPartial || total < 0 || !isLast
		}
		all = append(all, of(h, count)...)
	}
	return all
}

// valuesOf returns the values of a handle, of which it makes count if it is new.
func (s *reader) valuesOf(h rule.Handle, count int) []*value {
	if known, ok := s.values[h]; ok {
		return known
	}
	var classes []*class
	switch h := h.(type) {
	case *rule.Result:
		if o := s.ops[h.Of]; o != nil && h.Index == rule.All {
			return o.results
		} else if o != nil && h.Index < len(o.results) {
			return o.results[h.Index : h.Index+1]
		}
		s.isPartial = true
	case *rule.Operand:
		if h.Type != nil {
			classes = s.typesOf(h.Type, count)
		}
	}
	for len(classes) < count {
		classes = append(classes, s.newClass(nil))
	}
	for _, c := range classes {
		s.values[h] = append(s.values[h], &value{class: c})
	}
	return s.values[h]
}

func (s *reader) typesOf(h rule.Handle, count int) []*class {
	if known, ok := s.types[h]; ok {
		return known
	}
	fixed := []ir.Attribute{h.Constant()}
	if array, ok := h.Constant().(*ir.ArrayAttr); ok {
		fixed = array.Elems
	} else if h.Constant() == nil {
		fixed = make([]ir.Attribute, count)
	}
	for _, a := range fixed {
		var t ir.Type
		if a, ok := a.(*ir.TypeAttr); ok {
			t = a.Value
		}
		s.types[h] = append(s.types[h], s.newClass(t))
	}
	return s.types[h]
}

func (s *reader) slotOf(h rule.Handle, def *ir.AttrDef) *slot {
	if s.slots[h] == nil {
		made := &slot{fixed: h.Constant(), def: def}
		if a, ok := h.(*rule.Attribute); ok && a.Type != nil {
			made.class = s.typesOf(a.Type, 1)[0]
		}
		s.slots[h], s.Sketch.slots = made, append(s.Sketch.slots, made)
	}
	return s.slots[h]
}

// opsOf returns the matched ops that a handle is, or whose results it is.
func (s *reader) opsOf(h rule.Handle) (ops []*op) {
	if result, ok := h.(*rule.Result); ok {
		h = result.Of
	}
	if o := s.ops[h]; o != nil {
		return []*op{o}
	}
	for _, v := range s.values[h] {
		if v = v.find(); v.op != nil {
			ops = append(ops, v.op)
		}
	}
	return ops
}

// upstream calls visit for o and for all ops that it depends on, until that returns false.
func upstream(o *op, visit func(*op) bool) {
	if visit(o) {
		for _, v := range o.operands {
			if producer := v.find().op; producer != nil {
				upstream(producer, visit)
			}
		}
	}
}

// expose notes that the target may use what some handles stand for.
func (s *reader) expose(handles ...rule.Handle) {
	for _, h := range handles {
		for _, o := range s.opsOf(h) {
			upstream(o, func(o *op) bool {
				was := o.isExposed
				o.isExposed = true
				return !was
			})
		}
	}
}

func isIR(h rule.Handle) bool {
	kind := h.Kind().Element()
	return kind == pdl.Value || kind == pdl.Operation
}

// finish orders the ops, and adds what their definitions say.
func (s *reader) finish() error {
	state := map[*op]bool{} // true once it is in the list
	var place func(*op) error
	place = func(o *op) error {
		if done, ok := state[o]; ok && !done {
			return fmt.Errorf("a '%s' would use its own result", o.name)
		} else if ok {
			return nil
		}
		state[o] = false
		for i, v := range o.operands {
			v = v.find()
			if v.op != nil {
				if err := place(v.op); err != nil {
					return err
				}
			} else if !v.isUsed {
				s.leaves = append(s.leaves, v)
			}
			o.operands[i], v.isUsed = v, true
		}
		state[o], s.Sketch.ops = true, append(s.Sketch.ops, o)
		return nil
	}
	for _, o := range s.all {
		if err := place(o); err != nil {
			return err
		}
	}
	roots := 0
	for _, o := range s.all {
		if !slices.ContainsFunc(o.results, func(v *value) bool { return v.isUsed }) {
			o.isRoot, roots = true, roots+1
		}
		s.addUnnamedAttrs(o)
		s.relateTypes(o)
	}
	s.isPartial = s.isPartial || roots > 1 // which the engine may pair in other ways
	return nil
}

// addUnnamedAttrs leaves open the attributes that the rule says nothing of. A flag that
// nothing can see is best left out: with it, the source would only allow more.
func (s *reader) addUnnamedAttrs(o *op) {
	def := o.name.Def()
	if def == nil {
		s.isPartial = true
		return
	}
	meaning, _ := ir.InterfaceOf[interfaces.Meaning](def.Interfaces)
	for i, attr := range def.Attrs {
		isNamed := slices.ContainsFunc(o.attrs, func(a namedSlot) bool { return a.name == attr.Name })
		if !isNamed && (attr.Name != meaning.Flag || o.isExposed || s.isInspected) {
			made := &slot{def: &def.Attrs[i], mayBeAbsent: attr.Optional}
			o.attrs, s.Sketch.slots = append(o.attrs, namedSlot{attr.Name, made}), append(s.Sketch.slots, made)
		}
	}
}
