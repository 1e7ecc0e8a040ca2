package ir

// A Mapping leads from original values and blocks to those that stand for them
// in a copy. The zero Mapping is empty.
type Mapping struct {
	values map[*Value]*Value
	blocks map[*Block]*Block
}

// Set makes to stand for from.
func (m *Mapping) Set(from, to *Value) {
	if m.values == nil {
		m.values = map[*Value]*Value{}
	}
	m.values[from] = to
}

// Get returns the value that stands for v, which is v itself if none was set.
func (m *Mapping) Get(v *Value) *Value {
	if to, ok := m.values[v]; ok {
		return to
	}
	return v
}

// Has reports whether v is mapped.
func (m *Mapping) Has(v *Value) bool {
	_, ok := m.values[v]
	return ok
}

// State returns the parts of op, less its regions, as a start for a similar op.
func (op *Operation) State() *OpState {
	s := &OpState{
		Name: op.name, Loc: op.Location(), Operands: op.Operands(), Types: TypesOf(op.Results()),
		Properties: op.Properties(), Dictionary: op.attrs,
	}
	for i := range op.NumSuccessors() {
		s.Successors = append(s.Successors, op.Successor(i))
	}
	return s
}

// Clone inserts a deep copy of op, whose operands are looked up in m. It adds
// the values that it copies to m.
func (r *Rewriter) Clone(op *Operation, m *Mapping) *Operation {
	c := cloner{Rewriter: r, Mapping: m}
	clone := c.op(op)
	c.connect()
	r.Insert(clone)
	for _, region := range clone.Regions() {
		for b := range region.Blocks() {
			r.announce(b)
		}
	}
	return clone
}

// CloneRegion copies the blocks of from to the end of to. Arguments that m
// already maps are left out of the copy.
func (r *Rewriter) CloneRegion(from, to *Region, m *Mapping) {
	c := cloner{Rewriter: r, Mapping: m}
	clone := c.region(from)
	c.connect()
	for b := range clone.Blocks() {
		b.unlink()
		r.announce(to.Append(b))
	}
}

// announce tells the listener of a new block and all that it holds.
func (r *Rewriter) announce(b *Block) {
	if r.Listener == nil {
		return
	}
	r.Listener.BlockInserted(b, nil)
	for op := range b.Ops() {
		r.Listener.OpInserted(op, InsertPoint{})
		for _, region := range op.Regions() {
			for inner := range region.Blocks() {
				r.announce(inner)
			}
		}
	}
}

// A cloner copies all definitions before any use, since a use may come first.
type cloner struct {
	*Rewriter
	*Mapping
	copied [][2]*Operation
}

func (c *cloner) op(op *Operation) *Operation {
	s := op.State()
	clear(s.Operands)
	clear(s.Successors)
	at := len(c.copied)
	c.copied = append(c.copied, [2]*Operation{})
	for _, region := range op.Regions() {
		s.Regions = append(s.Regions, c.region(region))
	}
	clone := c.New(s)
	for i := range op.NumResults() {
		c.Set(op.Result(i), clone.Result(i))
	}
	c.copied[at] = [2]*Operation{op, clone}
	return clone
}

func (c *cloner) region(region *Region) *Region {
	if c.blocks == nil {
		c.blocks = map[*Block]*Block{}
	}
	clone := new(Region)
	for b := range region.Blocks() {
		block := clone.Append(new(Block))
		c.blocks[b] = block
		for _, arg := range b.args {
			if _, mapped := c.Mapping.values[arg]; !mapped {
				c.Set(arg, block.AddArg(arg.typ, arg.Location()))
			}
		}
		for op := range b.Ops() {
			block.insert(c.op(op), nil)
		}
	}
	return clone
}

func (c *cloner) connect() {
	for _, pair := range c.copied {
		op, clone := pair[0], pair[1]
		for i := range op.NumOperands() {
			clone.SetOperand(i, c.Get(op.Operand(i)))
		}
		for i := range op.NumSuccessors() {
			to, ok := c.blocks[op.Successor(i)]
			if !ok {
				to = op.Successor(i)
			}
			clone.SetSuccessor(i, to)
		}
	}
}
