package vm

import (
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
	const codePerRule = 96
	g.rewriters, g.removals = slices.Grow(g.rewriters, rules), slices.Grow(g.removals, rules)
	g.creations, g.presets = slices.Grow(g.creations, rules+rules/2), slices.Grow(g.presets, 3*rules)
	g.opNames, g.code = slices.Grow(g.opNames, 16), slices.Grow(g.code[:0], codePerRule*rules)
}

// function generates the code of a function. If that is shared, other goroutines may be compiling it too.
func (g *generator) function(name string, body *ir.Region, shared bool) function {
	f := function{name: name, removes: removalsOf(body)}
	f.params, f.entry = g.body(body, shared)
	f.code, g.code = slices.Clone(g.code), g.code[:0]
	return f
}

// body adds the code of a function's body to that of the current function.
func (g *generator) body(body *ir.Region, shared bool) (params []register, entry word) {
	const wordsPerOp = 6
	g.enter(body, shared)
	g.code, g.position = slices.Grow(g.code, wordsPerOp*len(g.dying)), 0
	params = make([]register, len(body.Entry().Args()))
	for i, arg := range body.Entry().Args() {
		params[i] = g.output(arg)
	}
	g.release(0)
	return params, g.region(body, &scope{})
}

// A dispatch is a matcher that is generated case by case, for each name of its root.
type dispatch struct {
	root    []register // the same in every case, as each starts with all registers free
	names   []ir.Attribute
	entries []word
}

func (g *generator) addCase(d *dispatch, name ir.Attribute, body *ir.Region) {
	root, entry := g.body(body, false)
	d.root, d.names, d.entries = root, append(d.names, name), append(d.entries, entry)
}

// dispatch completes a matcher with the switch that leads to its cases.
func (g *generator) dispatch(d *dispatch) function {
	otherwise := word(len(g.code))
	g.emit(opFinalize)
	f := function{name: pdlinterp.MatcherName, params: d.root, entry: word(len(g.code))}
	table := newSwitcher(g.context, opSwitchName, g.context.ArrayAttr(d.names...), len(d.names))
	g.emit(opSwitchName, d.root[0], push(&g.switches, table), word(1+len(d.entries)), otherwise)
	f.code, g.code = append(g.code, d.entries...), nil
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
