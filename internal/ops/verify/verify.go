// Package verify checks that IR is valid, in MLIR's order and with its wording:
// the constraints that ops declare, their hooks, the shape of blocks, isolation,
// symbols and dominance.
//
// One walk does it all. It only asks whether a use or a symbol is at fault; if
// one is, a slower walk finds the fault that MLIR would report first.
package verify

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options say how to verify.
type Options struct {
	// Threads verifies ops that are isolated from above on all cores. The errors are the same.
	Threads bool
	// RegisteredOnly refuses the ops of unknown dialects, which a pattern may have created,
	// and the unknown ops of partial ones.
	RegisteredOnly bool
	// Describe gives the text of an op that an error quotes. If it is nil, errors name the op.
	Describe func(*ir.Operation) string
}

// Op verifies op and all that it holds, with the default options.
func Op(op *ir.Operation) error { return Options{}.Op(op) }

// Op verifies op and all that it holds. It stops at the first error, except that
// ops that are isolated from above are verified side by side, and may have one each.
func (o Options) Op(op *ir.Operation) error {
	v := verifier{Options: o}
	defer func() {
		if fault := recover(); fault != nil {
			v.blame(fault)
			panic(fault)
		}
	}()
	return v.tree(op)
}

// blame names the op at which a user's code has faulted, unless that is done: a predicate sees only a type, say.
func (v *verifier) blame(fault any) {
	fatal, ok := fault.(*source.Fatal)
	if !ok || len(v.path) == 0 || v.path[len(v.path)-1] == nil {
		return
	}
	op := v.path[len(v.path)-1]
	if d, ok := errors.AsType[*ir.Diagnostic](fatal.Err); ok && fatal.NeedsOp {
		d.Notef(op.Position(), "while this '%s' is verified", op.Name())
		fatal.NeedsOp = false
	}
}

// A verifier walks ops on one goroutine.
type verifier struct {
	Options
	checker
	scope
	dominance Dominance
	path      []*ir.Operation    // the op that the walk is at in each region that it is in
	depths    map[*ir.Region]int // the place in path of those that are too deep to search for
	users     []*ir.Operation    // of symbols, whose table has yet to be verified
	_         parallel.Gap       // helpers lie side by side
}

// A scope is the part of the walk that lies in one isolated op.
type scope struct {
	base    int  // the depth of its outermost region
	suspect bool // some operand may be out of reach
}

// tree verifies the root, or an op that is isolated from above.
func (v *verifier) tree(op *ir.Operation) error {
	outer := v.scope
	v.scope = scope{base: len(v.path)}
	err := v.operation(op)
	if err == nil && v.suspect {
		err = v.firstUndominated(op)
	}
	v.scope = outer
	return err
}

func isIsolated(op *ir.Operation) bool { return op.Has(ir.IsolatedFromAbove) && len(op.Regions()) > 0 }

func (v *verifier) operation(op *ir.Operation) error {
	if err := v.declared(op); err != nil {
		return err
	}
	if err := dialectAttrs(op); err != nil {
		return err
	}
	def := op.Def()
	if v.RegisteredOnly && op.Name().Dialect() == nil {
		return op.Errorf("created with unregistered dialect. If this is intended, load the dialect with --dialect, or use --allow-unregistered-dialect")
	}
	if def != nil && def.Verify != nil {
		if err := def.Verify(op); err != nil {
			return err
		}
	}
	users := len(v.users)
	if len(op.Regions()) > 0 {
		if err := v.regions(op); err != nil {
			return err
		}
	}
	if def == nil {
		v.noteUser(op)
		return v.unregistered(op)
	}

	if def.Terminator != "" {
		if err := implicitTerminators(op); err != nil {
			return err
		}
	}
	if v.suspect && op.Has(ir.IsolatedFromAbove) {
		if err := firstIntrusion(op); err != nil {
			return err
		}
	}
	if op.Has(ir.SymbolTable) {
		if err := symbolTable(op, v.users[users:]); err != nil {
			return err
		}
		v.users = v.users[:users]
	}
	v.noteUser(op)
	// MLIR checks traits, inference among them, before an op's own hook. But where
	// traits have no hook of their own, VerifyRegions stands for those that come first.
	if def.VerifyRegions == nil {
		return v.inferredTypes(op)
	}
	if def.VerifyTraits != nil {
		if err := v.inferredTypes(op); err != nil {
			return err
		}
		return def.VerifyRegions(op)
	}
	if err := def.VerifyRegions(op); err != nil {
		return err
	}
	return v.inferredTypes(op)
}

func (v *verifier) noteUser(op *ir.Operation) {
	if usesSymbols(op) {
		v.users = append(v.users, op)
	}
}

// unregistered checks that the dialect of an op which has no definition admits it.
func (v *verifier) unregistered(op *ir.Operation) error {
	// A name such as "index", with nothing after a dot, belongs to no dialect.
	d := op.Name().Dialect()
	if d == nil || d.AllowUnknownOps || d.Partial && !v.RegisteredOnly || len(op.Name().String()) <= len(d.Name)+1 {
		return nil
	}
	return op.PlainErrorf("%s", UnknownOp(op.Name()))
}

// UnknownOp returns the message for an op that its dialect does not have.
func UnknownOp(name *ir.OpName) string {
	message := fmt.Sprintf("unregistered operation '%s' found in dialect ('%s') that does not allow unknown operations", name, name.Namespace())
	if name.Dialect().Partial {
		message += "; if it is defined in C++ or in a file that is not loaded, use --allow-unregistered-dialect"
	}
	return message
}

func (v *verifier) regions(op *ir.Operation) error {
	for i, r := range op.Regions() {
		if r.NumBlocks() > 1 && op.Has(ir.GraphRegions) && !op.Has(ir.UnknownRegionKinds) {
			return op.Errorf("expects graph region #%d to have 0 or 1 blocks", i)
		}
		if r.NumBlocks() > 0 && r.Entry().HasPredecessors() {
			return op.Location().Errorf("entry block of region may not have predecessors")
		}
	}
	var isolated []*ir.Operation
	var err error
	for _, r := range op.Regions() {
		v.enter(r)
		for b := r.Entry(); b != nil && err == nil; b = b.Next() {
			isolated, err = v.block(b, isolated)
		}
		v.leave(r)
	}
	if err != nil {
		return err
	}
	return v.isolated(isolated)
}

// block verifies the ops of b, but appends to isolated those that are isolated from above.
func (v *verifier) block(b *ir.Block, isolated []*ir.Operation) ([]*ir.Operation, error) {
	needsTerminator := b.Region().NumBlocks() > 1 || !b.Parent().MayHave(ir.NoTerminator)
	last := b.Last()
	if last == nil && needsTerminator {
		return nil, b.Parent().Location().Errorf("empty block: expect at least a terminator")
	}
	for op := b.First(); op != nil; op = op.Next() {
		v.path[len(v.path)-1] = op
		for i := 0; i < op.NumOperands() && !v.suspect; i++ {
			v.suspect = !v.reaches(op.Operand(i), op)
		}
		var err error
		if isIsolated(op) {
			isolated = append(isolated, op)
		} else {
			err = v.operation(op)
		}
		if err != nil || op != last && op.NumSuccessors() > 0 {
			return nil, earlyBranchOr(op, err)
		}
	}
	for successor := range b.Successors() {
		if successor == nil || successor.Region() != b.Region() {
			return nil, last.Errorf("branching to block of a different region")
		}
	}
	if needsTerminator && !last.MayHave(ir.Terminator) {
		text := last.Name().String()
		if v.Describe != nil {
			text = v.Describe(last)
		}
		return nil, last.PlainErrorf("block with no terminator, has %s", text)
	}
	return isolated, nil
}

// earlyBranchOr returns err, unless a branch stands between op and the end of
// its block: MLIR looks for that before all else.
func earlyBranchOr(op *ir.Operation, err error) error {
	for ; op.Next() != nil; op = op.Next() {
		if op.NumSuccessors() > 0 {
			return op.PlainErrorf("operation with block successors must terminate its parent block")
		}
	}
	return err
}

// isolated verifies each of ops, whether or not the others are valid.
func (v *verifier) isolated(ops []*ir.Operation) error {
	if !v.Threads || !worthThreads(ops) {
		var errs []error
		for _, op := range ops {
			if err := v.tree(op); err != nil {
				errs = append(errs, err)
			}
		}
		return join(errs)
	}

	// Helpers quote no op, since printing is for one goroutine: an op that fails is verified again.
	errs := make([]error, len(ops))
	helpers := make([]verifier, runtime.GOMAXPROCS(0))
	for h := range helpers {
		helpers[h].RegisteredOnly = v.RegisteredOnly
	}
	batch := 1 + len(ops)/(32*len(helpers)) // neighbours lie together in memory
	parallel.For(len(helpers), (len(ops)+batch-1)/batch, func(h, n int) {
		defer func() {
			if fault := recover(); fault != nil {
				helpers[h].blame(fault)
				panic(fault)
			}
		}()
		for i := n * batch; i < min((n+1)*batch, len(ops)); i++ {
			errs[i] = helpers[h].tree(ops[i])
		}
	})
	for h := range helpers {
		v.users = append(v.users, helpers[h].users...)
	}
	for i, err := range errs {
		if err != nil && v.Describe != nil {
			errs[i] = v.tree(ops[i])
		}
	}
	return join(errs)
}

// worthThreads reports whether verifying roots takes longer than waking another core.
func worthThreads(roots []*ir.Operation) bool {
	const leastRoots, leastOps = 8, 500
	if len(roots) < leastRoots {
		return false
	}
	count := 0
	for _, root := range roots {
		for range root.PostOrder() {
			if count++; count == leastOps {
				return true
			}
		}
	}
	return false
}

// join is errors.Join, but returns a single error as it is.
func join(errs []error) error {
	joined := errors.Join(errs...)
	if list, ok := joined.(interface{ Unwrap() []error }); ok && len(list.Unwrap()) == 1 {
		return list.Unwrap()[0]
	}
	return joined
}
