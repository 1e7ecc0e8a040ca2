package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// checkLowered reports the faults of a rule or, if it has none, those of its rewriter.
func (l *loader) checkLowered(p *Pattern, rewriter *ir.Region) {
	before := len(l.errors)
	if l.checkRule(p); len(l.errors) == before {
		l.checkRewriter(p, rewriter)
	}
}

// checkRule reports the faults of a rule that its lowering would hide.
func (l *loader) checkRule(p *Pattern) {
	for n := range p.Rule.Nodes() {
		switch n := n.(type) {
		case *rule.Call:
			l.checkCall(signatureOfCall(n))
			if n.Negated && slices.ContainsFunc(n.Results, (*rule.CallResult).IsUsed) {
				l.report(p.errorf(n.Location(), "uses a result of the negated constraint '%s', which has results only when it holds", n.Name))
			}
			if n.Subrule != nil {
				l.compileSubrule(n.Subrule)
			}
		case *rule.Result:
			// Those of new ops are checked in the rewriter, and one in the match merely fails.
			if of := n.Producer(); of != nil && !of.InRewrite() && n.InRewrite() && !n.IsGroup {
				if count, exact := of.Types.Count(); exact && n.Index >= count && n.IsUsed() {
					l.report(missingResult(p, n.Location(), n.Index, "the matched op", count))
				}
			}
		}
	}
}

// A signature is how a native is called.
type signature struct {
	name          string
	role          call.Role
	args, results []call.Kind
	at            ir.Location
}

func signatureOfCall(c *rule.Call) signature {
	s := signature{name: c.Name, role: call.Constraint, at: c.Location()}
	if c.InRewrite() {
		s.role = call.Rewrite
	}
	for _, arg := range c.Inputs() {
		s.args = append(s.args, call.Kind(arg.Kind()))
	}
	for _, result := range c.Results {
		s.results = append(s.results, call.Kind(result.Kind()))
	}
	return s
}

func signatureOfOp(op *ir.Operation, role call.Role) signature {
	return signature{nameOf(op), role, kindsOf(op.Operands()), kindsOf(op.Results()), op.Location()}
}

// checkCall holds the call of a native to what that declares.
func (l *loader) checkCall(s signature) {
	name, role, args, results := s.name, s.role, s.args, s.results
	native := role.In(l.natives)[name]
	if native.Run == nil {
		if key := string(role) + name; !l.unknown[key] {
			l.unknown[key] = true
			l.report(s.at.Errorf("unknown native %s '%s'%s", role, name, role.Suggest(name, l.natives)))
		}
		return
	}
	switch {
	case native.Check != nil:
		if err := native.Check(args, results); err != nil {
			l.report(s.at.Errorf("wrong call of the native %s '%s': %s", role, name, messageOf(err)))
		}
	case !slices.Equal(args, native.Args):
		l.report(s.at.Errorf("the native %s '%s' takes %s, but is given %s", role, name, spellList(native.Args), spellList(args)))
	case len(results) > len(native.Results) || !slices.Equal(results, native.Results[:len(results)]):
		l.report(s.at.Errorf("the native %s '%s' returns %s, but the call expects %s", role, name, spellList(native.Results), spellList(results)))
	}
}

func kindsOf(values []*ir.Value) []call.Kind {
	kinds := make([]call.Kind, len(values))
	for i, v := range values {
		kinds[i] = kindOf(v)
	}
	return kinds
}

func spellList[T fmt.Stringer](list []T) string {
	names := make([]string, len(list))
	for i, each := range list {
		names[i] = each.String()
	}
	return "(" + strings.Join(names, ", ") + ")"
}

const changesInMatcher = "belongs in a rewriter: a matcher must not change the IR"

// checkFunction reports whether a function that was written by hand can be run.
func (l *loader) checkFunction(function *ir.Operation, isMatcher bool) bool {
	before := len(l.errors)
	params := function.Region(0).Entry().Args()
	if i := slices.IndexFunc(params, func(v *ir.Value) bool { _, ok := pdl.KindOf(v.Type()); return !ok }); i >= 0 {
		l.report(function.PlainErrorf("argument #%d has type %s, which is not one of pdl", i, params[i].Type()))
	} else if isMatcher && (len(params) != 1 || kindOf(params[0]) != call.Operation) {
		l.report(function.PlainErrorf("a matcher takes (%s), not %s", call.Operation, spellList(ir.TypesOf(params))))
	}
	function.Walk(func(op *ir.Operation) bool {
		if op.Name().Namespace() != pdlinterp.Name || op.Def() == nil || op != function && op.Is(pdlinterp.FuncOp) {
			l.report(op.Errorf("cannot be run in a function of pdl_interp"))
			return false
		}
		switch op.Name().String() {
		case pdlinterp.ApplyConstraintOp:
			l.checkCall(signatureOfOp(op, call.Constraint))
		case pdlinterp.RecordMatchOp:
			if !isMatcher {
				l.report(op.Errorf("belongs in the matcher, not in a rewriter"))
			}
		case pdlinterp.ApplyRewriteOp:
			l.checkCall(signatureOfOp(op, call.Rewrite))
			fallthrough
		case pdlinterp.CreateOperationOp, pdlinterp.EraseOp, pdlinterp.ReplaceOp:
			if isMatcher {
				l.report(op.Errorf(changesInMatcher))
			}
		default:
			if isMatcher && pdlinterp.ChangesBodies(op) {
				l.report(op.Errorf(changesInMatcher))
			}
		}
		for _, region := range op.Regions() {
			l.checkFlow(region)
		}
		return true
	})
	return len(l.errors) == before
}

// checkFlow reports cycles, which could never be left, and arguments of blocks, which nothing can set.
func (l *loader) checkFlow(region *ir.Region) {
	passed := make([]bool, region.NumBlocks())
	for _, b := range layout(region) {
		passed[b.Index()] = true
		if !b.IsEntry() && len(b.Args()) > 0 {
			l.report(b.Args()[0].Location().Errorf("only the first block of a region of pdl_interp can have arguments"))
		}
		for to := range b.Successors() {
			if passed[to.Index()] {
				l.report(b.Last().Errorf("closes a cycle of branches, which would never end; loop with pdl_interp.foreach"))
				return
			}
		}
	}
}

// checkRewriter reports what a rewriter is certain to do wrong.
func (l *loader) checkRewriter(p *Pattern, body *ir.Region) {
	body.Walk(func(op *ir.Operation) bool {
		switch op.Name().String() {
		case pdlinterp.CreateOperationOp:
			l.checkCreation(p, op)
		case pdlinterp.EraseOp, pdlinterp.ReplaceOp:
			l.checkRemoval(p, op)
		}
		return true
	})
}

// checkRemoval reports the first later use of an op that is erased or replaced, or of its results.
func (l *loader) checkRemoval(p *Pattern, removal *ir.Operation) {
	var first *ir.Operation
	var findUses func(*ir.Value)
	findUses = func(v *ir.Value) {
		for use := range v.Uses() {
			switch user := use.Owner(); {
			case user.NumResults() == 1 && resultOwner(user.Result(0)) == removal.Operand(0):
				findUses(user.Result(0))
			case user.Has(ir.NoMemoryEffect): // reading what is left of it is harmless
			case user.Block() == removal.Block() && removal.IsBefore(user) && (first == nil || user.IsBefore(first)):
				first = user
			}
		}
	}
	if findUses(removal.Operand(0)); first == nil {
		return
	}
	note := "it is erased here"
	if removal.Is(pdlinterp.ReplaceOp) {
		note = "it is replaced here, which erases it"
	}
	l.report(p.errorf(first.Location(), "uses an op after erasing it").Notef(removal.Position(), "%s", note))
}

func (l *loader) checkCreation(p *Pattern, op *ir.Operation) {
	name := l.context.OpName(nameOf(op))
	types := op.Group("inputResultTypes")
	results, exact := pdl.Count(types)
	infers := op.Attr("inferredResultTypes") != nil
	def := name.Def()
	if regions := pdlinterp.RegionCount(op); regions > maxRegions {
		l.report(p.errorf(op.Location(), "creates '%s' with %d regions, which is more than the limit of %d", name, regions, maxRegions))
		return
	}
	isEmpty := func(a ir.Attribute) bool { return a.(*ir.StringAttr).Value == "" }
	if name.String() == "" || slices.ContainsFunc(ir.AttrAs[*ir.ArrayAttr](op, "inputAttributeNames").Elems, isEmpty) {
		l.report(p.errorf(op.Location(), "creates an op or an attribute with an empty name, which IR cannot hold"))
		return
	}
	if def == nil {
		if hint, unknown := pdl.NoSuchOp(name); unknown {
			l.report(p.errorf(op.Location(), "creates '%s', which the %s dialect does not have%s", name, name.Namespace(), hint))
			return
		}
	} else {
		if infers || def.Complete != nil && len(types) == 0 {
			least, most := pdl.Bounds(def.Results)
			results, exact = least, least == most
		}
		flaw := operandSide(def).countFlaw(pdl.Count(op.Group("inputOperands")))
		for _, next := range []string{attrsFlaw(def, op), resultSide(def).countFlaw(results, exact), typesFlaw(def, types), controlFlaw(def, op)} {
			if flaw == "" {
				flaw = next
			}
		}
		if flaw != "" {
			l.report(p.errorf(op.Location(), "creates '%s' %s", name, flaw))
			return
		}
	}
	for user := range op.Users() {
		if exact && user.Is(pdlinterp.GetResultOp) {
			l.checkResultIndex(p, user, "the new '"+name.String()+"'", results)
		}
	}
}

func (l *loader) checkResultIndex(p *Pattern, get *ir.Operation, of string, count int) {
	if index := indexOf(get); index >= word(count) && get.HasUses() {
		l.report(missingResult(p, get.Location(), int(index), of, count))
	}
}

func missingResult(p *Pattern, at ir.Location, index int, of string, count int) *ir.Diagnostic {
	return p.errorf(at, "uses result #%d of %s, which has %s", index, of, source.Counted(count, "result"))
}

// attrsFlaw judges the attributes of a create_operation that are missing or constant.
func attrsFlaw(def *ir.OpDef, create *ir.Operation) string {
	names, handles := stringsOf(create.Attr("inputAttributeNames")), create.Group("inputAttributes")
	for i := range def.Attrs {
		var value ir.Attribute
		if at := slices.Index(names, def.Attrs[i].Name); at >= 0 {
			constant := handles[at].DefinedBy(pdlinterp.CreateAttributeOp)
			if constant == nil {
				continue
			}
			value = constant.Attr("value")
		}
		if flaw := attrFlaw(&def.Attrs[i], value); flaw != "" {
			return flaw
		}
	}
	return ""
}

// typesFlaw judges the constant result types that come before any range or variable group.
func typesFlaw(def *ir.OpDef, handles []*ir.Value) string {
	for i, handle := range handles {
		if i >= len(def.Results) || def.Results[i].Arity != ir.One || isRange(kindOf(handle)) {
			break
		}
		if constant, wanted := handle.DefinedBy(pdlinterp.CreateTypeOp), def.Results[i].Type; constant != nil && wanted.Allows != nil {
			if t := ir.AttrAs[*ir.TypeAttr](constant, "value").Value; !wanted.Allows(t) {
				return fmt.Sprintf("with result #%d of type %s, which must be: %s", i, t, wanted.Summary)
			}
		}
	}
	return ""
}

// controlFlaw finds the successors and bodies that an op needs, and that the pattern does not give it.
func controlFlaw(def *ir.OpDef, create *ir.Operation) string {
	if len(def.Successors) > 0 && !def.Successors[0].Variadic {
		return "without successors, which only a native rewrite can give an op"
	}
	if given := pdlinterp.RegionCount(create); given >= 0 {
		return regionsFlaw(def, given)
	}
	if def.Complete != nil {
		return ""
	}
	for user := range create.Users() {
		if user.Is(pdlinterp.ApplyRewriteOp) || user.Is(pdlinterp.GetRegionOp) {
			return ""
		}
	}
	for _, region := range def.Regions {
		if !region.Variadic && region.Allows != nil && !region.Allows(new(ir.Region)) {
			return fmt.Sprintf("with nothing in its region '%s'", region.Name)
		}
	}
	return ""
}
