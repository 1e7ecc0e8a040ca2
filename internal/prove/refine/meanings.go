package refine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An op has a meaning in one of three ways: it is a constant, its definition
// has an interfaces.Meaning, or the user's patterns lower it to ops that have one.

const (
	maxWidth         = 4096 // of an integer
	maxLoweringSteps = 200  // for one op, beyond which the patterns are taken to loop
)

// Knows reports whether some ops of a name may have a meaning.
func (o Options) Knows(name *ir.OpName) bool {
	if def := name.Def(); def != nil {
		if _, ok := ir.InterfaceOf[interfaces.Meaning](def.Interfaces); ok || name.Has(ir.ConstantLike) {
			return true
		}
	}
	return o.Lowering != nil && slices.ContainsFunc(o.Lowering.Patterns(), func(p *vm.Pattern) bool { return p.Root == "" || p.Root == name.String() })
}

// WhyNot says why op has no meaning, or returns "" if it has one.
func (c *Checker) WhyNot(op *ir.Operation) string {
	if !c.Knows(op.Name()) || len(op.Regions())+op.NumSuccessors() > 0 {
		return NoMeaning(op.Name())
	}
	for _, v := range append(op.Operands(), op.Results()...) {
		if v == nil {
			return fmt.Sprintf("'%s' has lost an operand", op.Name())
		} else if !isNumeric(v.Type()) {
			return fmt.Sprintf("the type '%s' has no meaning yet", v.Type())
		}
	}
	if hasOwnMeaning(op) {
		if !verify.IsSound(op) {
			return fmt.Sprintf("a '%s' is invalid", op.Name())
		}
		return ""
	}
	return c.lower(op).whyNot
}

// WhyNotAll is [Checker.WhyNot] for the first op of f that has no meaning.
func (c *Checker) WhyNotAll(f Function) string {
	for _, op := range f.Ops() {
		if why := c.WhyNot(op); why != "" {
			return why
		}
	}
	for _, arg := range f.Body().Args() {
		if !isNumeric(arg.Type()) {
			return fmt.Sprintf("the type '%s' has no meaning yet", arg.Type())
		}
	}
	return ""
}

// NoMeaning says that the ops of a name have none.
func NoMeaning(name *ir.OpName) string { return fmt.Sprintf("'%s' has no meaning yet", name) }

// isNumeric reports whether t is a number, or a vector or tensor that has some.
func isNumeric(t ir.Type) bool {
	if shape := ir.ShapeOf(t); shape != nil && (ir.Is[*ir.MemRefType](t) || slices.Contains(shape.Dims, 0)) {
		return false
	}
	switch t := ir.ElementType(t).(type) {
	case *ir.IntegerType:
		return 0 < t.Width && t.Width <= maxWidth
	case *ir.FloatType:
		return term.HasFloats(t.Format)
	case *ir.IndexType:
		return true
	}
	return false
}

func hasOwnMeaning(op *ir.Operation) bool {
	_, ok := ir.InterfaceOf[interfaces.Meaning](op.Interfaces())
	return ok || constantOf(op) != nil
}

// constantOf returns the number, the dense numbers or the poison that op stands for, or nil.
func constantOf(op *ir.Operation) ir.Attribute {
	if !op.Has(ir.ConstantLike) || op.NumResults() != 1 {
		return nil
	}
	switch a := op.Result(0).Constant().(type) {
	case *ir.IntegerAttr, *ir.FloatAttr, *ir.DenseAttr:
		if ir.TypeOf(a) == op.Result(0).Type() {
			return a
		}
	case *ir.DialectAttr:
		if interfaces.PoisonAttr.In(a.Def.Interfaces) {
			return a
		}
	}
	return nil
}

// A lowered is a function that does what an op does, from the same operands.
type lowered struct {
	Function
	whyNot string // if there is none
}

// A signature is all that the lowering of an op can see.
type signature struct {
	name                  *ir.OpName
	properties, constants ir.Attribute
	discardable           *ir.DictionaryAttr
	types                 ir.Type
}

func (c *Checker) lower(op *ir.Operation) lowered {
	if c.Lowering == nil {
		return lowered{whyNot: fmt.Sprintf("the value of a '%s' has no meaning yet", op.Name())}
	}
	context := op.Context()
	constants := slices.Repeat([]ir.Attribute{context.UnitAttr()}, op.NumOperands())
	for i, v := range op.Operands() {
		if producer := v.DefiningOp(); producer != nil && constantOf(producer) != nil {
			constants[i] = context.ArrayAttr(context.StringAttr(producer.Name().String()), constantOf(producer))
		}
	}
	key := signature{op.Name(), op.Properties(), context.ArrayAttr(constants...), op.Discardable(),
		context.FunctionType(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results()))}
	result, ok := c.lowered[key]
	if !ok {
		result.Function = isolate(op)
		if err := c.applyLowering(result.Function); err != nil {
			result.whyNot = fmt.Sprintf("'%s' has no meaning at %s: %s", op.Name(), key.types, source.Diagnostics(err)[0].Message)
		}
		if c.lowered == nil {
			c.lowered = map[signature]lowered{}
		}
		c.lowered[key] = result
	}
	return result
}

// isolate returns a function of op alone, and of those of its operands that are constants.
func isolate(op *ir.Operation) Function {
	r := ir.NewRewriter(op.Context())
	body, state := Begin(r), op.State()
	for i, v := range state.Operands {
		state.Operands[i] = body.AddArg(v.Type(), ir.Location{})
		if producer := v.DefiningOp(); producer != nil && constantOf(producer) != nil {
			state.Operands[i] = r.Create(producer.State()).Result(0)
		}
	}
	return End(r, body, r.Create(state).Results())
}

// applyLowering rewrites the ops of f until each has a meaning of its own.
func (c *Checker) applyLowering(f Function) (err error) {
	defer source.CatchFatal(&err)
	machine := c.Lowering.NewMachine()
	for range maxLoweringSteps {
		if err := verify.Op(f.Operation); err != nil {
			return err
		}
		ops := f.Ops()
		i := slices.IndexFunc(ops, func(op *ir.Operation) bool { return !hasOwnMeaning(op) })
		if i < 0 {
			if why := c.WhyNotAll(f); why != "" {
				return errors.New(why)
			}
			return nil
		}
		applied, declined, err := RewriteOnce(machine, ops[i])
		switch {
		case err != nil:
			return err
		case !applied && declined != nil:
			return declined
		case !applied:
			return fmt.Errorf("no pattern lowers '%s'", ops[i].Name())
		}
	}
	return errors.New("the patterns that lower it do not end")
}

// RewriteOnce applies the best match at op that is not declined. declined is why the last one was.
func RewriteOnce(machine *vm.Machine, op *ir.Operation) (applied bool, declined *ir.Diagnostic, err error) {
	defer source.CatchFatal(&err)
	matches, err := machine.Match(op)
	for i := 0; i < len(matches) && err == nil; i++ {
		if declined, err = machine.Rewrite(ir.NewRewriter(op.Context()), &matches[i]); declined == nil {
			return err == nil, nil, err
		}
	}
	return false, declined, err
}
