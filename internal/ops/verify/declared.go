package verify

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Declared checks what the definition of op declares of op itself. It calls no
// Verify hook, and does not look at the ops that op holds.
func Declared(op *ir.Operation) error {
	var c checker
	if err := c.declared(op); err != nil || op.Def() == nil {
		return err
	}
	return c.inferredTypes(op)
}

// IsSound reports whether the hooks of op can rely on it.
func IsSound(op *ir.Operation) bool {
	var c checker
	def := op.Def()
	return c.declared(op) == nil && (def == nil || (def.Verify == nil || def.Verify(op) == nil) && c.inferredTypes(op) == nil)
}

// A checker has the memory that the checks of one op after another use.
type checker struct {
	types []ir.Type // of the operands, then of the results
	state ir.OpState
}

func (c *checker) declared(op *ir.Operation) error {
	def := op.Def()
	c.types = slices.Grow(c.types[:0], 8)
	for i := range op.NumOperands() {
		if op.Operand(i) == nil {
			return op.PlainErrorf("null operand found")
		}
		if def != nil {
			c.types = append(c.types, op.Operand(i).Type())
		}
	}
	if def == nil {
		return nil
	}
	for i := range op.NumResults() {
		c.types = append(c.types, op.Result(i).Type())
	}
	operands, results := c.types[:op.NumOperands()], c.types[op.NumOperands():]

	if err := counts(op, def); err != nil {
		return err
	}
	if err := structure(op, def); err != nil {
		return err
	}
	if message := attributes(def, op.Attr); message != "" {
		return op.Errorf("%s", message)
	}
	if err := groups(op, "operand", def.Operands, operands, op.OperandSpan); err != nil {
		return err
	}
	if err := groups(op, "result", def.Results, results, op.ResultSpan); err != nil {
		return err
	}
	for i := range def.Rules {
		if rule := &def.Rules[i]; !c.follows(op, rule) && (rule.To == "" || !anyHidesStructure(c.types)) {
			return op.Errorf("failed to verify that %s", rule.Summary)
		}
	}
	if err := regionConstraints(op, def); err != nil {
		return err
	}
	if def.VerifyTraits != nil {
		return def.VerifyTraits(op)
	}
	return traits(op, def.Traits, c.types)
}

// A count is how many parts of one kind an op must have.
type count struct {
	fixed  int
	orMore bool
}

func (c count) allows(n int) bool { return n == c.fixed || n > c.fixed && c.orMore }

func countGroups(groups []ir.Group) (c count) {
	for i := range groups {
		if groups[i].Arity == ir.One {
			c.fixed++
		}
	}
	return count{c.fixed, c.fixed < len(groups)}
}

func countLast(declared int, variadic bool) count {
	if variadic {
		return count{declared - 1, true}
	}
	return count{declared, false}
}

// demand words a count of regions, results or operands.
func (c count) demand(noun, one, found string) string {
	switch {
	case c.orMore:
		return fmt.Sprintf("expected %d or more %ss%s", c.fixed, noun, found)
	case c.fixed == 0:
		return "requires zero " + noun + "s"
	case c.fixed == 1:
		return "requires " + one + " " + noun
	}
	return fmt.Sprintf("expected %d %ss%s", c.fixed, noun, found)
}

func counts(op *ir.Operation, def *ir.OpDef) error {
	n := len(def.Regions)
	if want := countLast(n, n > 0 && def.Regions[n-1].Variadic); !want.allows(len(op.Regions())) {
		return op.Errorf("%s", want.demand("region", "one", ""))
	}
	if want := countGroups(def.Results); !want.allows(op.NumResults()) {
		return op.Errorf("%s", want.demand("result", "one", ""))
	}
	n = len(def.Successors)
	switch want, got := countLast(n, n > 0 && def.Successors[n-1].Variadic), op.NumSuccessors(); {
	case want.allows(got):
	case want.orMore:
		return op.Errorf("requires at least %d successors but found %d", want.fixed, got)
	case want.fixed == 1:
		return op.Errorf("requires 1 successor but found %d", got)
	default:
		return op.Errorf("requires %d successors but found %d", want.fixed, got)
	}
	for i := range op.NumSuccessors() {
		if b := op.Successor(i); b == nil || b.Region() != op.ParentRegion() {
			return op.PlainErrorf("reference to block defined in another region")
		}
	}
	if want := countGroups(def.Operands); !want.allows(op.NumOperands()) {
		return op.Errorf("%s", want.demand("operand", "a single", fmt.Sprint(", but found ", op.NumOperands())))
	}
	return nil
}

// structure checks the traits that other checks rely on.
func structure(op *ir.Operation, def *ir.OpDef) error {
	if len(def.Parents) > 0 {
		if parent := op.Parent(); parent == nil || parent.Def() != nil && !slices.ContainsFunc(def.Parents, parent.Is) {
			if len(def.Parents) == 1 {
				return op.Errorf("expects parent op '%s'", def.Parents[0])
			}
			return op.Errorf("expects parent op to be one of '%s'", strings.Join(def.Parents, ", "))
		}
	}
	if op.Has(ir.AttrSizedOperands) {
		if err := groupSizes(op, ir.OperandSegmentSizes, "operand", len(def.Operands), op.NumOperands()); err != nil {
			return err
		}
	}
	if op.Has(ir.AttrSizedResults) {
		if err := groupSizes(op, ir.ResultSegmentSizes, "result", len(def.Results), op.NumResults()); err != nil {
			return err
		}
	}
	if op.Has(ir.SingleBlock) || def.Terminator != "" {
		for i, r := range op.Regions() {
			if r.NumBlocks() > 1 {
				return op.Errorf("expects region #%d to have 0 or 1 blocks", i)
			}
			if r.NumBlocks() == 1 && r.Entry().First() == nil && !op.Has(ir.NoTerminator) {
				return op.Errorf("expects a non-empty block")
			}
		}
	}
	return nil
}

func groupSizes(op *ir.Operation, attr, noun string, groups, total int) error {
	sizes := ir.AttrAs[*ir.DenseArrayAttr](op, attr)
	if sizes != nil && sizes.Len() != groups {
		return op.Errorf("'%s' attribute for specifying %s segments must have %d elements, but got %d", attr, noun, groups, sizes.Len())
	}
	return segments(op, sizes, attr, noun, total)
}

// segments checks that sizes, the attribute of op that is named attr, divides total values.
func segments(op *ir.Operation, sizes *ir.DenseArrayAttr, attr, noun string, total int) error {
	if sizes == nil || !ir.IsSignless(sizes.Elem, 32) {
		return op.Errorf("requires dense i32 array attribute '%s'", attr)
	}
	var sum int64
	for i := range sizes.Len() {
		size := sizes.Int64(i)
		if sum += size; size < 0 {
			return op.Errorf("'%s' attribute cannot have negative elements", attr)
		}
	}
	if sum != int64(total) {
		return op.Errorf("%s count (%d) does not match with the total size (%d) specified in attribute '%s'", noun, total, sum, attr)
	}
	return nil
}

// Attributes checks those of a registered op that is yet to be created.
func Attributes(s *ir.OpState) error {
	if message := attributes(s.Name.Def(), s.Attr); message != "" {
		return s.Loc.Errorf("'%s' op %s", s.Name, message)
	}
	return nil
}

// attributes words the missing attribute whose name is least, or else the first wrong one, or returns "".
func attributes(def *ir.OpDef, get func(name string) ir.Attribute) string {
	var missing, wrong *ir.AttrDef
	for i := range def.Attrs {
		attr := &def.Attrs[i]
		switch a := get(attr.Name); {
		case a != nil:
			if wrong == nil && attr.Constraint.Allows != nil && !attr.Constraint.Allows(a) {
				wrong = attr
			}
		case !attr.Optional && attr.Default == nil && (missing == nil || attr.Name < missing.Name):
			missing = attr
		}
	}
	switch {
	case missing != nil:
		return fmt.Sprintf("requires attribute '%s'", missing.Name)
	case wrong != nil && wrong.Property != nil:
		return fmt.Sprintf("property '%s' failed to satisfy constraint: %s", wrong.Name, wrong.Constraint.Summary)
	case wrong != nil:
		return fmt.Sprintf("attribute '%s' failed to satisfy constraint: %s", wrong.Name, wrong.Constraint.Summary)
	}
	return ""
}

// groups checks the operands or the results, which have these types.
func groups(op *ir.Operation, noun string, groups []ir.Group, types []ir.Type, spanOf func(int) ir.Span) error {
	if len(groups) == 0 && len(types) == 0 {
		return nil
	}
	plain := !countGroups(groups).orMore && !op.Has(ir.AttrSizedOperands|ir.AttrSizedResults)
	covered := 0
	for i := range groups {
		group, span := &groups[i], ir.Span{Start: i, End: i + 1}
		if !plain {
			span = spanOf(i)
		}
		switch {
		case group.Arity == ir.One && span.Len() != 1:
			return op.Errorf("%s group starting at #%d requires 1 element, but found %d", noun, covered, span.Len())
		case group.Arity == ir.Optional && span.Len() > 1:
			return op.Errorf("%s group starting at #%d requires 0 or 1 element, but found %d", noun, covered, span.Len())
		case group.Segments != "":
			if err := segments(op, ir.AttrAs[*ir.DenseArrayAttr](op, group.Segments), group.Segments, group.Name, span.Len()); err != nil {
				return err
			}
		}
		for j := span.Start; j < span.End && group.Type.Allows != nil; j++ {
			if !group.Type.Allows(types[j]) {
				return op.Errorf("%s #%d must be %s, but got '%s'", noun, j, group.Type.Summary, types[j])
			}
		}
		covered += span.Len()
	}
	if covered != len(types) && op.Def().VerifyTraits == nil {
		return EvenGroups(op)
	}
	return nil
}

// EvenGroups checks that no operand or result is left over when the variadic groups share them equally.
// MLIR leaves that to the op's own verifiers, so a definition that has VerifyTraits calls it after those.
func EvenGroups(op *ir.Operation) error {
	const uneven = "requires the same number of %ss in each variadic group"
	if n := len(op.Def().Operands); n > 0 && op.OperandSpan(n-1).End != op.NumOperands() {
		return op.Errorf(uneven, "operand")
	}
	if n := len(op.Def().Results); n > 0 && op.ResultSpan(n-1).End != op.NumResults() {
		return op.Errorf(uneven, "result")
	}
	return nil
}

// typesOf returns the types of the operands, results or attribute that have a name.
func (c *checker) typesOf(op *ir.Operation, name string) []ir.Type {
	def := op.Def()
	for i := range def.Operands {
		if def.Operands[i].Name == name {
			span := op.OperandSpan(i)
			return c.types[span.Start:span.End]
		}
	}
	for i := range def.Results {
		if def.Results[i].Name == name {
			span := op.ResultSpan(i)
			return c.types[op.NumOperands():][span.Start:span.End]
		}
	}
	if t := ir.TypeOf(op.Attr(name)); t != nil {
		return append(c.types, t)[len(c.types):]
	}
	return nil
}

// follows reports whether a rule holds. It says nothing of a group that is empty.
func (c *checker) follows(op *ir.Operation, rule *ir.TypeRule) bool {
	if rule.Holds != nil {
		return rule.Holds(op)
	}
	var want ir.Type
	for _, name := range rule.Same {
		for _, t := range c.typesOf(op, name) {
			if want != nil && t != want {
				return false
			}
			want = t
		}
	}
	if rule.Derive == nil && rule.DeriveAll == nil {
		return true
	}
	from := c.typesOf(op, rule.From)
	if len(from) == 0 {
		return true
	}
	if source := from[0]; rule.DeriveAll != nil {
		return slices.Equal(rule.DeriveAll(source), c.typesOf(op, rule.To))
	}
	want = rule.Derive(from[0])
	return !slices.ContainsFunc(c.typesOf(op, rule.To), func(t ir.Type) bool { return t != want })
}

func regionConstraints(op *ir.Operation, def *ir.OpDef) error {
	for i, r := range op.Regions() {
		if declared := &def.Regions[min(i, len(def.Regions)-1)]; declared.Allows != nil && !declared.Allows(r) {
			name := ""
			if declared.Name != "" {
				name = "('" + declared.Name + "') "
			}
			return op.Errorf("region #%d %sfailed to verify constraint: %s", i, name, declared.Summary)
		}
	}
	return nil
}

// inferredTypes compares the results with what the op would infer. Where rules
// give the types, checking the rules has done that.
func (c *checker) inferredTypes(op *ir.Operation) error {
	def := op.Def()
	var inferred []ir.Type
	var err error
	switch {
	case def.InferTypes != nil:
		s := &c.state
		s.Reset()
		s.Name, s.Loc, s.Properties, s.Dictionary = op.Name(), op.Location(), op.Properties(), op.Discardable()
		s.Operands, s.Regions = op.AppendOperands(s.Operands, ir.Span{End: op.NumOperands()}), append(s.Regions, op.Regions()...)
		inferred, err = def.InferTypes(s)
	case op.Has(ir.SameOperandsAndResultType) && len(def.Results) == 1 && op.NumResults() == 1 &&
		op.Result(0).Type() != op.Operand(0).Type() && def.Results[0].Arity == ir.One && def.Operands[0].Arity == ir.One:
		inferred = []ir.Type{op.Operand(0).Type()}
	default:
		return nil
	}
	if err == nil {
		same := len(inferred) == op.NumResults()
		for i := 0; same && i < len(inferred); i++ {
			same = inferred[i] == op.Result(i).Type()
		}
		if same || def.AllowsTypes != nil && def.AllowsTypes(inferred, ir.TypesOf(op.Results())) {
			return nil
		}
		err = op.Location().Errorf("'%s' op inferred type(s) %s are incompatible with return type(s) of operation %s",
			def.Name, QuoteTypes(inferred), QuoteTypes(ir.TypesOf(op.Results())))
	}
	if _, ok := errors.AsType[Unexplained](err); ok {
		err = nil
	}
	return errors.Join(err, op.Errorf("failed to infer returned types"))
}

// Unexplained is the error of an InferTypes that failed and did not say why.
type Unexplained struct{ *ir.Diagnostic }

func (u Unexplained) Unwrap() error { return u.Diagnostic }

// QuoteTypes lists types as MLIR's errors do: 'i32', 'f32'.
func QuoteTypes(types []ir.Type) string {
	texts := make([]string, len(types))
	for i, t := range types {
		texts[i] = fmt.Sprintf("'%s'", t)
	}
	return strings.Join(texts, ", ")
}
