package vm

import (
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A generator turns functions of pdl_interp, which have passed the checks of
// check.go, into the code and tables of a program.
type generator struct {
	*Program
	allocator
	observable bool

	records    map[*ir.Operation]*Pattern // of each record_match
	constants  map[constantKey]register
	nameIndex  map[string]word             // in opNames
	attrIndex  map[string]word             // in attrNames
	sizesIndex map[*ir.DenseArrayAttr]word // in groupSizes

	code     []word        // of the current function
	position int           // of the current op
	scope    *scope        // the current region
	fixups   []fixup       // of the regions under way
	unowned  []*nativeCall // constraints that no record_match has followed yet
}

// A scope is a region whose code is being generated.
type scope struct {
	head  word // where pdl_interp.continue goes
	depth word // of loops
}

// A fixup is a word that is to hold the address of the block of some index.
type fixup struct{ at, block word }

type constantKey struct {
	kind  call.Kind
	value ir.Attribute
}

// reset readies g for a new program.
func (g *generator) reset(p *Program, records map[*ir.Operation]*Pattern, observable bool) {
	g.allocator.reset()
	g.Program, g.records, g.observable, g.unowned = p, records, observable, nil
	if g.constants == nil {
		g.constants, g.nameIndex, g.attrIndex = map[constantKey]register{}, map[string]word{}, map[string]word{}
		g.sizesIndex = map[*ir.DenseArrayAttr]word{}
	}
	clear(g.constants)
	clear(g.nameIndex)
	clear(g.attrIndex)
	clear(g.sizesIndex)
	if observable {
		g.registers = map[*ir.Value]register{}
	}
}

// reserve makes room in the tables for what so many rules usually add.
func (g *generator) reserve(rules int) {
	g.rewriters, g.removals = slices.Grow(g.rewriters, rules), slices.Grow(g.removals, rules)
	g.creations, g.presets = slices.Grow(g.creations, rules+rules/2), slices.Grow(g.presets, 3*rules)
	g.opNames = slices.Grow(g.opNames, 16)
}

// function generates the code of a function. If that is shared, other goroutines may be compiling it too.
func (g *generator) function(name string, body *ir.Region, shared bool) function {
	const wordsPerOp = 6
	g.enter(body, shared)
	g.code, g.position = slices.Grow(g.code[:0], wordsPerOp*len(g.dying)), 0
	args := body.Entry().Args()
	f := function{name: name, params: make([]register, len(args)), removes: removalsOf(body)}
	for i, arg := range args {
		f.params[i] = g.output(arg)
	}
	g.release(0)
	f.entry = g.region(body, &scope{})
	f.code = slices.Clone(g.code)
	return f
}

// region generates the code of a region, and returns the address of its entry.
func (g *generator) region(region *ir.Region, s *scope) word {
	outer, outerFixups := g.scope, len(g.fixups)
	g.scope = s
	blocks := g.nextLayout()
	starts := make([]word, region.NumBlocks())
	g.fixups = slices.Grow(g.fixups, 2*len(blocks))
	var jumps []*ir.Block
	for _, b := range blocks {
		starts[b.Index()] = word(len(g.code))
		skipped := onlyJumps(b)
		if skipped {
			jumps = append(jumps, b)
		}
		for op := range b.Ops() {
			g.position++
			position := g.position
			if !skipped {
				g.operation(op)
			}
			g.release(position)
		}
	}
	for _, b := range slices.Backward(jumps) {
		if starts[b.Index()] = s.head; b.First().NumSuccessors() > 0 {
			starts[b.Index()] = starts[b.First().Successor(0).Index()]
		}
	}
	for _, f := range g.fixups[outerFixups:] {
		g.code[f.at] = starts[f.block]
	}
	g.scope, g.fixups = outer, g.fixups[:outerFixups]
	return starts[0]
}

// onlyJumps reports whether b needs no code, as its predecessors can skip it.
func onlyJumps(b *ir.Block) bool {
	return b.First().Is(pdlinterp.BranchOp) || b.First().Is(pdlinterp.ContinueOp)
}

func (g *generator) operation(op *ir.Operation) {
	switch op.Name().String() {
	case pdlinterp.FinalizeOp:
		g.emit(opFinalize)
	case pdlinterp.BranchOp:
		g.emit(opJump)
		g.target(op.Successor(0))
	case pdlinterp.ContinueOp:
		g.emit(opJump, g.scope.head)
	case pdlinterp.ForEachOp:
		g.loop(op)

	case pdlinterp.IsNotNullOp:
		g.predicate(op, opNotNull)
	case pdlinterp.AreEqualOp:
		g.predicate(op, opEqual, g.input(op.Operand(1)))
	case pdlinterp.CheckAttributeOp:
		g.predicate(op, opEqual, g.constant(call.Attribute, op.Attr("constantValue")))
	case pdlinterp.CheckTypeOp:
		g.predicate(op, opEqual, g.constant(call.Type, op.Attr("type")))
	case pdlinterp.CheckTypesOp:
		g.predicate(op, opEqual, g.constant(call.TypeRange, op.Attr("types")))
	case pdlinterp.CheckOperationNameOp:
		g.predicate(op, opHasName, g.opName(nameOf(op)))
	case pdlinterp.CheckOperandCountOp:
		g.count(op, opOperandCount)
	case pdlinterp.CheckResultCountOp:
		g.count(op, opResultCount)
	case pdlinterp.ApplyConstraintOp:
		g.unowned = append(g.unowned, g.call(op, opConstraint, g.natives.Constraints))
		if isNegated(op) {
			g.branches(op, 1, 0)
		} else {
			g.branches(op, 0, 1)
		}

	case pdlinterp.SwitchOperationNameOp:
		g.switchOn(op, opSwitchName)
	case pdlinterp.SwitchOperandCountOp:
		g.switchOn(op, opSwitchOperandCount)
	case pdlinterp.SwitchResultCountOp:
		g.switchOn(op, opSwitchResultCount)
	case pdlinterp.SwitchAttributeOp:
		g.switchOn(op, opSwitchAttr)
	case pdlinterp.SwitchTypeOp:
		g.switchOn(op, opSwitchType)
	case pdlinterp.SwitchTypesOp:
		g.switchOn(op, opSwitchTypes)

	case pdlinterp.CreateAttributeOp, pdlinterp.CreateTypeOp, pdlinterp.CreateTypesOp:
		v := op.Result(0)
		g.bind(v, g.constant(kindOf(v), op.Attr("value")))
	case pdlinterp.GetOperandOp:
		g.getter(op, opOperand, indexOf(op))
	case pdlinterp.GetResultOp:
		g.getter(op, opResult, indexOf(op))
	case pdlinterp.GetOperandsOp:
		g.groupGetter(op, opOperands, opOperandGroup)
	case pdlinterp.GetResultsOp:
		g.groupGetter(op, opResults, opResultGroup)
	case pdlinterp.GetAttributeOp:
		g.getter(op, opAttr, g.attrName(nameOf(op)))
	case pdlinterp.GetAttributeTypeOp:
		g.getter(op, opAttrType)
	case pdlinterp.GetValueTypeOp:
		if kindOf(op.Operand(0)) == call.Value {
			g.getter(op, opValueType)
		} else {
			g.getter(op, opValueTypes)
		}
	case pdlinterp.GetDefiningOpOp:
		g.getter(op, opDefiningOp)
	case pdlinterp.GetUsersOp:
		g.users(op)
	case pdlinterp.ExtractOp:
		g.getter(op, opExtract, indexOf(op))
	case pdlinterp.CreateRangeOp:
		g.emit(opRange, g.output(op.Result(0)))
		g.inputs(op, allOperands(op))

	case pdlinterp.RecordMatchOp:
		g.record(op)
	case pdlinterp.CreateOperationOp:
		g.create(op)
	case pdlinterp.EraseOp:
		g.emit(opErase, g.removal(op), g.input(op.Operand(0)))
	case pdlinterp.ReplaceOp:
		g.emit(opReplace, g.removal(op), g.input(op.Operand(0)))
		g.inputs(op, op.OperandSpan(1))
	case pdlinterp.ApplyRewriteOp:
		g.call(op, opRewrite, g.natives.Rewrites)
	default:
		g.bodyOperation(op)
	}
}

func (g *generator) emit(code opcode, fields ...word) {
	g.code = append(append(g.code, word(code)), fields...)
}

func (g *generator) input(v *ir.Value) register { return g.life(v).register }

func (g *generator) inputs(op *ir.Operation, span ir.Span) {
	g.code = append(g.code, word(span.Len()))
	for i := span.Start; i < span.End; i++ {
		g.code = append(g.code, g.input(op.Operand(i)))
	}
}

func (g *generator) output(v *ir.Value) register {
	if g.observable { // an observer may ask for any value, however long dead
		g.bind(v, g.sizes.take(kindOf(v)))
		return g.input(v)
	}
	return g.define(v)
}

// bind makes v stand for a register that no other value will write.
func (g *generator) bind(v *ir.Value, r register) {
	g.pin(v, r)
	if g.observable {
		g.registers[v] = r
	}
}

// target appends the address of a block of the current region.
func (g *generator) target(b *ir.Block) {
	g.fixups = append(g.fixups, fixup{word(len(g.code)), word(b.Index())})
	g.code = append(g.code, 0)
}

// branches ends an instruction with the addresses of some successors of op.
func (g *generator) branches(op *ir.Operation, successors ...int) {
	if !g.observable {
		for _, i := range successors {
			g.target(op.Successor(i))
		}
		return
	}
	first := len(g.code)
	g.code = append(g.code, make([]word, len(successors))...)
	for n, i := range successors {
		g.code[first+n] = word(len(g.code))
		g.emit(opObserve, push(&g.edges, edge{op, i}))
		g.target(op.Successor(i))
	}
}

func (g *generator) getter(op *ir.Operation, code opcode, fields ...word) {
	g.emit(code, g.output(op.Result(0)), g.input(op.Operand(0)))
	g.code = append(g.code, fields...)
}

func (g *generator) users(op *ir.Operation) {
	f := findFilter(op)
	if f == nil || g.observable {
		g.getter(op, opUsers)
		return
	}
	g.getter(op, opFindUsers, push(&g.filters, f.userFilter), word(len(f.wanted)))
	for _, v := range f.wanted {
		g.code = append(g.code, g.input(v))
	}
}

func (g *generator) predicate(op *ir.Operation, code opcode, fields ...word) {
	g.emit(code, g.input(op.Operand(0)))
	g.code = append(g.code, fields...)
	g.branches(op, 0, 1)
}

func (g *generator) count(op *ir.Operation, code opcode) {
	least := word(ir.AttrAs[*ir.IntegerAttr](op, "count").Int64())
	most := least
	if op.Attr("compareAtLeast") != nil {
		most = math.MaxUint32
	}
	g.predicate(op, code, least, most)
}

func (g *generator) switchOn(op *ir.Operation, code opcode) {
	successors := make([]int, op.NumSuccessors())
	for i := range successors {
		successors[i] = i
	}
	table := newSwitcher(g.context, code, op.Attr("caseValues"), len(successors)-1)
	g.emit(code, g.input(op.Operand(0)), push(&g.switches, table), word(len(successors)))
	g.branches(op, successors...)
}

func (g *generator) loop(op *ir.Operation) {
	body, cursor := op.Region(0), g.scope.depth
	g.cursors = max(g.cursors, cursor+1)
	g.emit(opLoop, cursor)
	head := word(len(g.code))
	g.emit(opNext, cursor, g.output(body.Entry().Args()[0]), g.input(op.Operand(0)), 0)
	toBody := len(g.code) - 1
	g.branches(op, 0)
	entry := g.region(body, &scope{head: head, depth: cursor + 1})
	g.code[toBody] = entry
}

func (g *generator) call(op *ir.Operation, code opcode, natives map[string]call.Native) *nativeCall {
	c := &nativeCall{name: nameOf(op), native: natives[nameOf(op)], location: op.Location()}
	if origin := g.origins[op]; origin != nil {
		c.subprogram = g.subprograms[origin.Subrule]
	}
	g.emit(code, push(&g.calls, c), word(op.NumResults()))
	for i := range op.NumResults() {
		g.code = append(g.code, g.output(op.Result(i)))
	}
	g.inputs(op, allOperands(op))
	return c
}

func (g *generator) record(op *ir.Operation) {
	p := g.records[op]
	p.needsDryRun = p.needsDryRun || p.rewriter.removes.needDryRun(op, g.scope.depth > 0)
	// Patterns share the call of a constraint. The first of them answers for it.
	for _, c := range g.unowned {
		c.adopt(p)
	}
	g.unowned = g.unowned[:0]
	g.emit(opRecord, word(p.Index))
	g.inputs(op, op.OperandSpan(0))
	g.inputs(op, op.OperandSpan(1))
	g.branches(op, 0)
}

func (g *generator) create(op *ir.Operation) {
	c := creation{
		site:      site{op.Location(), g.position},
		name:      g.opNames[g.opName(nameOf(op))],
		attrNames: stringsOf(op.Attr("inputAttributeNames")),
		infers:    op.Attr("inferredResultTypes") != nil,
		regions:   pdlinterp.RegionCount(op),
	}
	g.emit(opCreate, g.output(op.Result(0)), push(&g.creations, c))
	for group := range 3 {
		g.inputs(op, op.OperandSpan(group))
	}
}

func (g *generator) removal(op *ir.Operation) word {
	r := removal{site: site{op.Location(), g.position}}
	for i := 1; i < op.NumOperands(); i++ {
		maker := 0
		if owner := resultOwner(op.Operand(i)); owner != nil && owner.DefinedBy(pdlinterp.CreateOperationOp) != nil {
			maker = int(g.life(owner).first)
		}
		r.makers = append(r.makers, maker)
	}
	return push(&g.removals, r)
}

// constant returns the register that always holds an attribute, a type or an array of types.
func (g *generator) constant(k call.Kind, value ir.Attribute) register {
	key := constantKey{k, value}
	r, ok := g.constants[key]
	if !ok {
		r = g.sizes.take(k)
		g.constants[key] = r
		h := call.OfAttr(value)
		switch k {
		case call.Type:
			h = call.OfType(value.(*ir.TypeAttr).Value)
		case call.TypeRange:
			h = call.OfTypes(typesOf(value))
		}
		g.presets = append(g.presets, preset{r, h})
	}
	return r
}

func (g *generator) opName(name string) word {
	i, ok := g.nameIndex[name]
	if !ok {
		i = push(&g.opNames, g.context.OpName(name))
		g.nameIndex[name] = i
	}
	return i
}

func (g *generator) attrName(name string) word {
	i, ok := g.attrIndex[name]
	if !ok {
		i = push(&g.attrNames, name)
		g.attrIndex[name] = i
	}
	return i
}

// push adds an entry to a table, and returns its index.
func push[T any](table *[]T, entry T) word {
	*table = append(*table, entry)
	return word(len(*table) - 1)
}

func allOperands(op *ir.Operation) ir.Span { return ir.Span{End: op.NumOperands()} }

func nameOf(op *ir.Operation) string { return ir.AttrAs[*ir.StringAttr](op, "name").Value }

// indexOf returns the index attribute of op, or allGroups if it has none.
func indexOf(op *ir.Operation) word {
	if index := ir.AttrAs[*ir.IntegerAttr](op, "index"); index != nil {
		return word(index.Int64())
	}
	return allGroups
}

func isNegated(op *ir.Operation) bool { return op.Attr("isNegated") == op.Context().BoolAttr(true) }

// resultOwner returns the handle of the op whose result or results v is known to be, or nil.
func resultOwner(v *ir.Value) *ir.Value {
	if extract := v.DefinedBy(pdlinterp.ExtractOp); extract != nil {
		v = extract.Operand(0)
	}
	if def := v.DefiningOp(); def.Is(pdlinterp.GetResultOp) || def.Is(pdlinterp.GetResultsOp) {
		return def.Operand(0)
	}
	return nil
}
