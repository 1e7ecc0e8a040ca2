package format

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A Cache parses and prints the custom syntax of ops, and compiles each format
// when it first meets it. It serves one context and one goroutine. The zero
// Cache is ready for use.
type Cache struct {
	programs []*program // by OpName.Index

	// Memory that one op after another uses.
	frames []*frame
	types  []ir.Type
	attrs  []ir.NamedAttr
	args   slotStack
}

// HasSyntax reports whether the ops of def, which may be nil, have a custom form.
func HasSyntax(def *ir.OpDef) bool { return def != nil && (def.Format != "" || def.Parse != nil) }

// Check reports why the format of def cannot be used: it is malformed, it leaves
// a type open, or it names a directive that def lacks.
func Check(def *ir.OpDef) error {
	if def.Format == "" {
		if (def.Parse == nil) != (def.Print == nil) {
			return fmt.Errorf("'%s' has only one of the hooks Parse and Print", def.Name)
		}
		return nil
	}
	return compile(def).err
}

func (c *Cache) program(name *ir.OpName) *program {
	i := name.Index()
	if i >= len(c.programs) {
		c.programs = append(c.programs, make([]*program, i+1-len(c.programs))...)
	}
	if c.programs[i] == nil {
		c.programs[i] = compile(name.Def())
	}
	return c.programs[i]
}

// Parse reads what follows the name of an op that has a custom form.
func (c *Cache) Parse(p ir.OpParser, s *ir.OpState) {
	if parse := s.Name.Def().Parse; parse != nil {
		parse(p, s)
		return
	}
	program := c.program(s.Name)
	if program.err != nil {
		p.Failf(s.Loc, "can be read only in generic form: %v", program.err)
	}
	// An op in a region is parsed while the frame of its parent is in use.
	var f *frame
	if last := len(c.frames) - 1; last >= 0 {
		f, c.frames = c.frames[last], c.frames[:last]
	} else {
		f = new(frame)
	}
	f.parse(program, p, s)
	c.frames = append(c.frames, f)
}

// CanPrint reports whether a valid op has a custom form that Print can write, and that loses nothing.
func (c *Cache) CanPrint(op *ir.Operation) bool {
	def := op.Def()
	switch {
	case def == nil || def.NeedsGeneric != nil && def.NeedsGeneric(op):
		return false
	case def.Format == "":
		return def.Print != nil
	}
	program := c.program(op.Name())
	return program.err == nil && (!program.mayLose && !hasUnequalTypes(op) || c.Loss(op) == "")
}

// Print writes what follows the name of a valid op for which CanPrint holds.
func (c *Cache) Print(p ir.OpPrinter, op *ir.Operation) {
	if print := op.Def().Print; print != nil {
		print(p, op)
		return
	}
	w := opWriter{c, c.program(op.Name()), p, op}
	w.steps(w.program.steps)
}
