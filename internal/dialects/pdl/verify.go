package pdl

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

func verifyNativeConstraint(op *ir.Operation) error {
	if op.NumOperands() == 0 {
		return op.Errorf("expected at least one argument")
	}
	for i := range op.NumResults() {
		if k := KindOfValue(op.Result(i)); k == Operation {
			return op.Errorf("returning an operation from a constraint is not supported")
		} else if k.IsBody() {
			return op.Errorf("returning a %s from a constraint is not supported", k.mnemonic())
		}
	}
	return nil
}

func verifyNativeRewrite(op *ir.Operation) error {
	if op.NumOperands() == 0 && op.NumResults() == 0 {
		return op.Errorf("expected at least one argument or result")
	}
	return nil
}

// verifyBound checks that something in a pattern uses what op stands for.
// Taking a result is no use in itself.
func verifyBound(op *ir.Operation) error {
	if !op.Parent().Is(PatternOp) {
		return nil
	}
	for user := range op.Users() {
		if !IsResult(user) || user.HasUses() {
			return nil
		}
	}
	return op.Errorf("expected a bindable user when defined in the matcher body of a `pdl.pattern`")
}

func verifyAttribute(op *ir.Operation) error {
	switch constant := Constant(op) != nil; {
	case constant && op.NumOperands() > 0:
		return op.Errorf("expected only one of [`type`, `value`] to be set")
	case constant:
		return nil
	case op.Parent().Is(RewriteOp):
		return op.Errorf("expected constant value when specified within a `pdl.rewrite`")
	}
	return verifyBound(op)
}

func verifyType(op *ir.Operation) error {
	if Constant(op) != nil {
		return nil
	}
	return verifyBound(op)
}

// VerifyAttributeNames checks that an op has a name, in the array attribute
// names, for each operand of its second group.
func VerifyAttributeNames(op *ir.Operation, names string) error {
	if n, values := len(ir.AttrAs[*ir.ArrayAttr](op, names).Elems), op.OperandSpan(1).Len(); n != values {
		return op.Errorf("expected the same number of attribute values and attribute names, got %d names and %d values", n, values)
	}
	return nil
}

func verifyOperation(op *ir.Operation) error {
	name, creates := ir.AttrAs[*ir.StringAttr](op, "opName"), op.Parent().Is(RewriteOp)
	if creates && name == nil {
		return op.Errorf("must have an operation name when nested within a `pdl.rewrite`")
	}
	if err := VerifyAttributeNames(op, "attributeValueNames"); err != nil {
		return err
	}
	if creates {
		return verifyResultTypes(op, op.Context().OpName(name.Value))
	}
	return verifyBound(op)
}

// verifyResultTypes checks that a rewrite can tell the result types of an op that it creates.
func verifyResultTypes(op *ir.Operation, created *ir.OpName) error {
	def := created.Def()
	if def == nil || def.CanInferTypes() || Replaced(op) != nil {
		return nil
	}
	types := op.Group("typeValues")
	unknown := slices.IndexFunc(types, func(t *ir.Value) bool { return !isKnownType(t, op.Block()) })
	missing := len(types) == 0 && slices.ContainsFunc(def.Results, func(g ir.Group) bool { return g.Arity == ir.One })
	if unknown < 0 && !missing || !LoadedDialects(op)[created.Namespace()] {
		return nil
	}
	err := op.Errorf("must have inferable or constrained result types when nested within `pdl.rewrite`")
	if missing {
		return err.Notef(op.Position(), "operation is created in a non-inferrable context, but '%s' does not implement InferTypeOpInterface", created)
	}
	return err.Notef(op.Position(), "result type #%d was not constrained", unknown)
}

// isKnownType reports whether t has a value when a rewrite runs.
func isKnownType(t *ir.Value, rewrite *ir.Block) bool {
	def := t.DefiningOp()
	if !def.Is(TypeOp) && !def.Is(TypesOp) {
		return def.Is(ApplyNativeRewriteOp)
	}
	for user := range def.Users() {
		if user.Block() != rewrite && (user.Is(OperandOp) || user.Is(OperandsOp) || user.Is(OperationOp) || isBlockArg(user)) {
			return true
		}
	}
	return Constant(def) != nil
}

// VerifyRange checks that the operands of an op that builds a range are its
// elements, or ranges of them.
func VerifyRange(op *ir.Operation) error {
	want := KindOfValue(op.Result(0)).Element()
	for i := range op.NumOperands() {
		if got := KindOfValue(op.Operand(i)).Element(); got != want {
			return op.Errorf("expected operand to have element type '%s', but got '%s'", want, got)
		}
	}
	return nil
}

func verifyReplace(op *ir.Operation) error {
	if op.Named("replOperation") != nil && op.Named("replValues") != nil {
		return op.Errorf("expected no replacement values to be provided when the replacement operation is present")
	}
	return nil
}

func verifyResults(op *ir.Operation) error {
	if op.Attr("index") == nil && KindOfValue(op.Result(0)) == Value {
		return op.Errorf("expected `pdl.range<value>` result type when no index is specified, but got: '%s'", Value)
	}
	return nil
}

func verifyRewrite(op *ir.Operation) error {
	switch external, inline := op.Attr("name") != nil, Body(op) != nil; {
	case external && inline:
		return op.Errorf("expected rewrite region to be empty when rewrite is external")
	case !external && !inline:
		return op.Errorf("expected rewrite region to be non-empty if external name is not specified")
	case inline && op.Named("externalArgs") != nil:
		return op.Errorf("expected no external arguments when the rewrite is specified inline")
	}
	return nil
}

func verifyPattern(pattern *ir.Operation) error {
	body := Body(pattern)
	if last := body.Last(); !last.Is(RewriteOp) {
		err := pattern.Errorf("expected body to terminate with `pdl.rewrite`")
		if last != nil {
			err.Notef(last.Position(), "see terminator defined here")
		}
		return err
	}
	matchesOp := false
	for op := range pattern.Region(0).PostOrder() {
		if op.Name().Namespace() != Name {
			return pattern.Errorf("expected only `pdl` operations within the pattern body").
				Notef(op.Position(), "see non-`pdl` operation defined here")
		}
		matchesOp = matchesOp || op.Is(OperationOp) && op.Block() == body
	}
	if !matchesOp {
		return pattern.Errorf("the pattern must contain at least one `pdl.operation`")
	}
	return verifyConnected(pattern)
}

// verifyConnected checks that the ops and values that the rewrite uses can all
// be reached from each other.
func verifyConnected(pattern *ir.Operation) error {
	var first *ir.Operation
	var reached opSet
	for op := range Body(pattern).Ops() {
		if !op.Is(OperandOp) && !op.Is(OperandsOp) && !op.Is(OperationOp) && !IsResult(op) || !isUsedByRewrite(op) {
			continue
		}
		if first == nil {
			first = op
			continue
		}
		if !reached.has(first) {
			reach(first, &reached)
		}
		if !reached.has(op) {
			return pattern.Errorf("the operations must form a connected component").
				Notef(op.Position(), "see a disconnected value / operation here")
		}
	}
	return nil
}

func isUsedByRewrite(op *ir.Operation) bool {
	for user := range op.Users() {
		if user.Is(RewriteOp) || user.Parent().Is(RewriteOp) {
			return true
		}
	}
	return false
}

// reach adds the ops of a matcher that uses of ops and values connect to start.
func reach(start *ir.Operation, reached *opSet) {
	for pending := append(make([]*ir.Operation, 0, 32), start); len(pending) > 0; {
		op := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if op == nil || op.Block() != start.Block() || op.Is(RewriteOp) || reached.has(op) {
			continue
		}
		reached.add(op)
		if op.Is(ContainsOp) || op.Is(TerminatorOp) {
			for _, v := range op.Operands() {
				pending = append(pending, v.DefiningOp())
			}
		} else if op.Is(OperationOp) || IsResult(op) || op.Is(RegionOfOp) || op.Is(BlockOfOp) || isBlockArg(op) {
			for i := range op.OperandSpan(0).End {
				pending = append(pending, op.Operand(i).DefiningOp())
			}
		}
		for user := range op.Users() {
			pending = append(pending, user)
		}
	}
}

// An opSet needs no map for as many ops as most patterns have.
type opSet struct {
	first [32]*ir.Operation
	count int // of those
	rest  map[*ir.Operation]bool
}

func (s *opSet) has(op *ir.Operation) bool {
	return slices.Contains(s.first[:s.count], op) || s.rest[op]
}

func (s *opSet) add(op *ir.Operation) {
	switch {
	case s.count < len(s.first):
		s.first[s.count] = op
		s.count++
	case s.rest == nil:
		s.rest = map[*ir.Operation]bool{op: true}
	default:
		s.rest[op] = true
	}
}
