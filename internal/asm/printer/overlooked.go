package printer

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// MLIR seeks no aliases in the text of an unknown dialect, in the properties of an
// unknown op or in the attributes of an argument, though it may write some there.
// And the aliases that keep a dialect's shared parts from being written over and
// over come from its C++. This file makes up for both, and leaves the aliases
// that MLIR would find with their names.

// An overlooked entity is one in which MLIR's way may miss aliases.
type overlooked struct {
	entity   ir.Entity
	deferred bool
}

// largeType is parts.LargePart for types. Dialects seldom give those an alias, so it
// takes more to depart from what they would print.
const largeType = 4096

func isLarge(e ir.Entity) bool {
	size := parts.TreeSize(e)
	return size > parts.LargePart && (size > largeType || !ir.Is[ir.Type](e)) && !ir.Is[*ir.TextAttr](e) && !ir.Is[*ir.TypeAttr](e)
}

// inventAlias names an alias after the mnemonic of e, as dialects do.
func inventAlias(e ir.Entity) string {
	sigil, name := "#", "attr"
	if ir.Is[ir.Type](e) {
		sigil, name = "!", "type"
	}
	mnemonic := ""
	switch e := e.(type) {
	case *ir.DialectType:
		_, mnemonic, _ = strings.Cut(e.Def.Name, ".")
	case *ir.DialectAttr:
		_, mnemonic, _ = strings.Cut(e.Def.Name, ".")
	case *ir.OpaqueType, *ir.OpaqueAttr:
		mnemonic = kept.TextOf(e).Body
	}
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if end := len(mnemonic) - len(strings.TrimLeft(mnemonic, letters+"0123456789_")); end > 0 && strings.Contains(letters, mnemonic[:1]) {
		name = withoutLastDigit(mnemonic[:end])
	}
	return sigil + name
}

// encodingByAlias returns the encoding of e, if e is a tensor that cannot spell that out.
func encodingByAlias(e ir.Entity) ir.Attribute {
	if t, ok := e.(*ir.TensorType); ok && parts.NeedsAlias(t.Encoding) {
		return t.Encoding
	}
	return nil
}

func isOfDialect(e ir.Entity) bool {
	switch e.(type) {
	case *ir.DialectType, *ir.DialectAttr, *ir.OpaqueType, *ir.OpaqueAttr:
		return true
	}
	return false
}

// An aliasCompleter adds to the aliases that a finder found.
type aliasCompleter struct {
	*aliasFinder
	reached map[ir.Entity]reach
	shared  map[ir.Entity]bool // the large parts that were met once
	added   []*alias
	taken   map[string]bool // the names that kept text has, with no definition
	depths  map[ir.Entity]int32
	early   map[ir.Entity]bool

	metReference bool
}

// A reach says how an entity was come to. Each implies those before it.
type reach uint8

const (
	directly reach = iota + 1
	inDialect
	inAlias // inside what kept text names by an alias
)

// complete adds to the aliases that were found. It returns all, numbered, in the order of their definitions.
func (f *aliasFinder) complete(named []*alias) []*alias {
	c := aliasCompleter{
		aliasFinder: f, reached: map[ir.Entity]reach{}, shared: map[ir.Entity]bool{},
		taken: map[string]bool{}, depths: map[ir.Entity]int32{}, early: map[ir.Entity]bool{},
	}
	for _, o := range f.overlooked {
		c.explore(o.entity, directly)
	}
	for _, o := range f.overlooked {
		if !o.deferred {
			c.hasten(o.entity)
		}
	}
	if c.metReference || len(c.added) > 0 {
		for a := range f.found.list.All() {
			if !a.deferred {
				c.hasten(a.entity)
			}
		}
	}
	if !c.metReference && len(c.added) == 0 {
		numberAliases(named, nil)
		return named
	}

	for _, a := range c.added {
		a.depth = c.depth(a.entity)
	}
	all := append(named, sortedAliases(slices.Values(c.added))...)
	for _, a := range all {
		a.depth = c.depth(a.entity)
	}
	numberAliases(all, c.taken)
	return sortedAliases(slices.Values(all))
}

// explore gives aliases to e and its parts, where they need one.
func (c *aliasCompleter) explore(e ir.Entity, how reach) {
	if !mayUseAlias(e) {
		return
	}
	if ir.Is[*ir.TextAttr](e) || ir.Is[*ir.TypeAttr](e) { // no alias stands for it, so its parts are written as often as it is
		c.exploreParts(e, how)
		return
	}
	if how == inAlias && mlirAlias(e) != "" || how >= inDialect && isLarge(e) && c.shared[e] {
		c.name(e)
	}
	if how >= inDialect && isLarge(e) {
		c.shared[e] = true
	}
	if isOfDialect(e) {
		how = max(how, inDialect)
	}
	if c.reached[e] < how {
		c.reached[e] = how
		c.exploreParts(e, how)
	}
}

func (c *aliasCompleter) exploreParts(e ir.Entity, how reach) {
	if text := kept.TextOf(e); text != nil {
		c.exploreText(text, how)
		if a, ok := e.(*ir.OpaqueAttr); ok {
			c.explore(a.Type, how)
		}
		return
	}
	if encoding := encodingByAlias(e); encoding != nil {
		c.name(encoding)
		c.metReference = true
	}
	parts.Each(e, func(part ir.Entity) {
		if ir.Is[*ir.ArrayAttr](part) && isOfDialect(e) { // it may be a list, for which no alias can stand
			c.exploreParts(part, how)
		} else {
			c.explore(part, how)
		}
	})
}

func (c *aliasCompleter) exploreText(text *kept.Text, how reach) {
	for _, ref := range text.Refs {
		c.metReference = true
		switch ref.Form {
		case kept.AsAlias, kept.AsLocation:
			c.name(ref.Entity)
			c.explore(ref.Entity, inAlias)
		case kept.InBody:
			if name, ok := ref.Entity.(*ir.StringAttr); ok {
				c.taken[name.Value] = true
			}
		default:
			c.explore(ref.Entity, how)
		}
	}
}

func (c *aliasCompleter) name(e ir.Entity) {
	a := c.found.of(e)
	if a == nil {
		a = c.found.add(e, "", true)
	}
	if a.base == "" {
		if a.base = mlirAlias(e); a.base == "" {
			a.base = inventAlias(e)
		}
		c.added = append(c.added, a)
	}
}

// hasten has the aliases of e and its parts defined before the op.
func (c *aliasCompleter) hasten(e ir.Entity) {
	if a := c.found.of(e); a != nil {
		a.deferred = false
	}
	if mayUseAlias(e) && !c.early[e] {
		c.early[e] = true
		parts.Each(e, c.hasten)
	}
}

// depth is that of an alias: 0 if e neither has nor holds one.
func (c *aliasCompleter) depth(e ir.Entity) int32 {
	depth, ok := c.depths[e]
	if ok {
		return depth
	}
	if a := c.found.of(e); a != nil && a.base != "" {
		depth = 1
	}
	if mayUseAlias(e) {
		parts.Each(e, func(part ir.Entity) {
			if below := c.depth(part); ir.Is[*ir.TextAttr](e) {
				depth = max(depth, below) // in MLIR its references are parameters
			} else if below > 0 {
				depth = max(depth, below+1)
			}
		})
		c.depths[e] = depth
	}
	return depth
}
