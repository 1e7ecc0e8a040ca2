package passes

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Run runs the pipeline on op, which must be verified. With env.VerifyEach it
// verifies after each pass, and otherwise not at all.
func (p *Pipeline) Run(ctx context.Context, op *ir.Operation, env *Env) error {
	if p.anchor != "" && !op.Is(p.anchor) {
		return op.Location().Errorf("can't run '%s' pass manager on '%s' op", p.anchor, op.Name())
	}
	for i := range p.steps {
		s := &p.steps[i]
		err := ctx.Err()
		switch {
		case err != nil:
		case s.nested != nil:
			err = s.runNested(ctx, op, env)
		default:
			err = s.runPass(ctx, op, env)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *step) runPass(ctx context.Context, op *ir.Operation, env *Env) error {
	switch {
	case op.Def() == nil:
		return op.Errorf("trying to schedule a pass on an unregistered operation")
	case !op.Has(ir.IsolatedFromAbove):
		return op.Errorf("trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'")
	case s.pass.anchor != "" && !op.Is(s.pass.anchor):
		return op.Errorf("trying to schedule pass '%s' on an unsupported operation", s.pass.title)
	}

	dump := &env.Dump
	after := dump.AfterAll || slices.Contains(dump.After, s.pass.Name)
	if dump.BeforeAll || slices.Contains(dump.Before, s.pass.Name) {
		s.dump(env, op, "Before %s", env.VerifyEach)
	}
	changed := func() bool { return true }
	if after && dump.OnlyChange {
		seed := maphash.MakeSeed()
		before := fingerprint(seed, op)
		changed = func() bool { return fingerprint(seed, op) != before }
	}

	stop := env.Timer.child(s.pass.title, s).start()
	own := *env
	own.blame = new(blame)
	err := s.runOnAnyIR(ctx, op, &own)
	if err == nil && env.VerifyEach && !s.pass.readOnly {
		err = own.blame.annotate(env.verify(op))
	}
	stop()

	switch {
	case err != nil && (after || dump.OnlyFailure):
		s.dump(env, op, "After %s Failed", false)
	case after && !dump.OnlyFailure && changed():
		s.dump(env, op, "After %s", env.VerifyEach)
	}
	return err
}

// runOnAnyIR runs the pass. Without VerifyEach, an earlier pass may have left
// IR that trips this one, and then it is the IR that is at fault.
func (s *step) runOnAnyIR(ctx context.Context, op *ir.Operation, env *Env) (err error) {
	if !env.VerifyEach {
		defer func() {
			if fault := recover(); fault != nil {
				if err = env.verify(op); err == nil {
					panic(fault)
				}
				source.Diagnostics(err)[0].Notef(source.Position{}, "%s cannot run on invalid IR; leave out --verify-each=false to see what made it so", s.pass.Name)
			}
		}()
	}
	return s.run(ctx, op, env)
}

func (env *Env) verify(op *ir.Operation) error {
	return verify.Options{Threads: env.Threads > 1, RegisteredOnly: env.RegisteredOnly, Describe: env.Describe}.Op(op)
}

// fingerprint returns a hash that differs if anything in root does. As in MLIR,
// an op that takes the place of an equal one is a change.
func fingerprint(seed maphash.Seed, root *ir.Operation) uint64 {
	type head struct {
		op          *ir.Operation
		block       *ir.Block
		loc         ir.Location
		properties  ir.Attribute
		discardable *ir.DictionaryAttr
	}
	var h maphash.Hash
	h.SetSeed(seed)
	values := func(values []*ir.Value) {
		for _, v := range values {
			if maphash.WriteComparable(&h, v); v != nil {
				maphash.WriteComparable(&h, v.Type())
				maphash.WriteComparable(&h, v.Location())
			}
		}
	}
	for op := range root.PostOrder() {
		maphash.WriteComparable(&h, head{op, op.Block(), op.Location(), op.Properties(), op.Discardable()})
		values(op.Operands())
		values(op.Results())
		for i := range op.NumSuccessors() {
			maphash.WriteComparable(&h, op.Successor(i))
		}
		for _, r := range op.Regions() {
			for b := range r.Blocks() {
				values(b.Args())
			}
		}
	}
	return h.Sum64()
}

func (s *step) dump(env *Env, op *ir.Operation, when string, verified bool) {
	options, scope := env.Dump.Printer, ""
	if env.Dump.WholeInput {
		scope = fmt.Sprintf(" ('%s' operation)", op.Name())
		if name, ok := op.SymbolName(); ok {
			scope = fmt.Sprintf(" ('%s' operation: @%s)", op.Name(), name)
		}
		for op.Parent() != nil {
			op = op.Parent()
		}
	}
	options.Generic = options.Generic || !verified && verify.Op(op) != nil
	options.LocalScope = options.LocalScope || op.Block() != nil
	text := fmt.Appendf(nil, "// -----// IR Dump %s (%s)%s //----- //\n", fmt.Sprintf(when, s.pass.title), s.pass.Name, scope)
	text = bytes.TrimRight(printer.New(options).Append(text, op), "\n")
	if !options.LocalScope {
		text = append(text, '\n')
	}
	fmt.Fprintf(env.Err, "%s\n\n", text)
}

func (s *step) runNested(ctx context.Context, parent *ir.Operation, env *Env) error {
	var ops []*ir.Operation
	independent := true
	for op := range children(parent) {
		if s.pipelineFor(op) != nil {
			ops, independent = append(ops, op), independent && op.Has(ir.IsolatedFromAbove)
		}
	}
	outer := *env
	if !independent {
		outer.Threads = 1
	}
	errs := make([]error, len(ops))
	inOrder(&outer, len(ops), func(i int, env Env) {
		p := s.pipelineFor(ops[i])
		env.Timer = env.Timer.child(fmt.Sprintf("'%s' Pipeline", cmp.Or(p.anchor, anyOp)), s)
		defer env.Timer.start()()
		errs[i] = p.Run(ctx, ops[i], &env)
	})
	if err := errors.Join(errs...); err != nil || !env.VerifyEach {
		return err
	}
	return env.verify(parent)
}

// pipelineFor returns the nested pipeline that runs on op, or nil.
func (s *step) pipelineFor(op *ir.Operation) *Pipeline {
	for _, p := range s.nested {
		unfit := func(s step) bool { return s.pass.anchor != "" && !op.Is(s.pass.anchor) }
		if op.Is(p.anchor) || p.anchor == "" && op.Has(ir.IsolatedFromAbove) && !slices.ContainsFunc(p.steps, unfit) {
			return p
		}
	}
	return nil
}
