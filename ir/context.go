package ir

import (
	"encoding/binary"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// A Context owns the dialects, op names, types and attributes of some IR.
type Context struct {
	//lint:ignore U1000 package friend reaches it
	appendices
	syntax   friend.Syntax
	spellOp  func(*Operation) string
	interner interner
	lines    lineTable
	partings partings
	dialects map[string]func() *Dialect

	builtMu sync.Mutex
	built   atomic.Pointer[[]*Dialect] // never changed once it is stored

	namesMu    sync.RWMutex
	names      map[string]*OpName
	firstNames [1024]atomic.Pointer[OpName] // the first few to have each sketch, which need no lock

	// The commonest entities, which are found without a lock.
	signless [65]*IntegerType
	floats   [number.NumFormats]*FloatType
	index    *IndexType
	none     *NoneType
	unit     *UnitAttr
	bools    [2]*IntegerAttr
	empty    *DictionaryAttr
	unknown  *UnknownLoc
}

type appendices = friend.Appendices

// NewContext is the core of dialects.NewContext, which is what programs call.
func NewContext(syntax friend.Syntax, spellOp func(*Operation) string) *Context {
	c := &Context{syntax: syntax, spellOp: spellOp, dialects: map[string]func() *Dialect{}, names: map[string]*OpName{}}
	c.interner.init()
	for width := range c.signless {
		c.signless[width] = identify(c, &IntegerType{Width: width})
	}
	for format := range c.floats {
		c.floats[format] = identify(c, &FloatType{Format: number.Format(format)})
	}
	c.index = identify(c, &IndexType{})
	c.none = identify(c, &NoneType{})
	c.unit = identify(c, &UnitAttr{})
	c.empty = identify(c, &DictionaryAttr{})
	c.unknown = identify(c, &UnknownLoc{})
	c.bools = [2]*IntegerAttr{c.IntAttr(c.I1(), 0), c.IntAttr(c.I1(), 1)}
	return c
}

// Register makes a dialect known. Its definition is built by load when the
// dialect is first named; load may name other dialects, but not in a cycle.
//
// If the name is taken, the new ops, types and attributes join that dialect,
// and those that it has already keep their definition. Register must not run
// concurrently with any other use of c.
func (c *Context) Register(name string, load func(*Context) *Dialect) {
	earlier := c.dialects[name]
	c.dialects[name] = sync.OnceValue(func() *Dialect {
		d := &Dialect{Name: name}
		if earlier != nil {
			d = earlier()
		}
		d.merge(load(c))
		c.addBuilt(d)
		return d
	})
	for _, n := range c.names {
		if n.namespace == name {
			n.define(c.Dialect(name))
		}
	}
}

// Dialect returns the dialect with the given name, or nil if none is registered.
func (c *Context) Dialect(name string) *Dialect {
	if load := c.dialects[name]; load != nil {
		return load()
	}
	return nil
}

// Dialects returns the dialects that have been named so far, in the order of their names.
func (c *Context) Dialects() []*Dialect {
	if built := c.built.Load(); built != nil {
		return *built
	}
	return nil
}

func (c *Context) addBuilt(d *Dialect) {
	c.builtMu.Lock()
	defer c.builtMu.Unlock()
	built := c.Dialects()
	if i, found := slices.BinarySearchFunc(built, d, func(a, b *Dialect) int { return strings.Compare(a.Name, b.Name) }); !found {
		built = slices.Insert(slices.Clone(built), i, d)
		c.built.Store(&built)
	}
}

// DialectNames returns the names of the registered dialects, in order.
func (c *Context) DialectNames() iter.Seq[string] {
	return slices.Values(slices.Sorted(maps.Keys(c.dialects)))
}

// OpName returns the interned form of a name such as "arith.addi".
func (c *Context) OpName(name string) *OpName {
	const probes = 4
	start := sketch(name)
	for i := range uint(probes) {
		slot := &c.firstNames[(start+i)%uint(len(c.firstNames))]
		if slot.Load() == nil {
			slot.CompareAndSwap(nil, c.internName(name))
		}
		if n := slot.Load(); n.name == name {
			return n
		}
	}
	return c.internName(name)
}

// sketch is a quick hash, of the length and the last bytes, in which names differ most.
func sketch(name string) uint {
	var tail uint64
	if len(name) >= 8 {
		tail = binary.LittleEndian.Uint64([]byte(name[len(name)-8:]))
	} else {
		for i := range len(name) {
			tail = tail<<8 | uint64(name[i])
		}
	}
	return uint((tail + uint64(len(name))) * 0x9E3779B97F4A7C15 >> 40)
}

func (c *Context) internName(name string) *OpName {
	c.namesMu.RLock()
	n := c.names[name]
	c.namesMu.RUnlock()
	if n != nil {
		return n
	}

	n = &OpName{ctx: c, name: strings.Clone(name)}
	n.namespace, _, _ = strings.Cut(n.name, ".")
	n.define(c.Dialect(n.namespace))

	c.namesMu.Lock()
	defer c.namesMu.Unlock()
	if first := c.names[name]; first != nil {
		return first
	}
	n.index = len(c.names)
	c.names[n.name] = n
	return n
}

// An OpName is the interned name of an operation, with its definition if it has one.
type OpName struct {
	ctx             *Context
	name, namespace string
	index           int
	dialect         *Dialect
	def             *OpDef
	traits          Trait
	defaults        *DictionaryAttr // the properties of an op that was given none
}

func (n *OpName) define(d *Dialect) {
	n.dialect = d
	if d == nil {
		return
	}
	if n.def = d.Op(n.name); n.def != nil {
		n.name = n.def.Name // equal strings compare fastest if they are the same
		n.traits = n.def.Traits
		n.defaults = n.def.defaultProperties(n.ctx)
	}
}

func (n *OpName) String() string { return n.name }

// Context returns the context that holds the name.
func (n *OpName) Context() *Context { return n.ctx }

// Namespace returns the part of the name before its first dot.
func (n *OpName) Namespace() string { return n.namespace }

// Index returns a small number that no other name of the context has, for use in tables.
func (n *OpName) Index() int { return n.index }

// Dialect returns the op's dialect, or nil if that is not registered.
func (n *OpName) Dialect() *Dialect { return n.dialect }

// Def returns the op's definition, or nil if the op is not registered.
func (n *OpName) Def() *OpDef { return n.def }

// Has reports whether the op is known to have any of the traits.
func (n *OpName) Has(traits Trait) bool { return n.traits&traits != 0 }
