package pdll

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// enter opens a scope in a section, and returns the function that closes it.
func (c *checker) enter(section sort) (leave func()) {
	outer, count := c.section, len(c.defined)
	c.section = section
	return func() {
		for _, text := range c.defined[count:] {
			delete(c.names, text)
		}
		c.section, c.defined = outer, c.defined[:count]
	}
}

func (c *checker) define(d declaration) {
	n := d.declared()
	if n.text == "" || n.text == "_" {
		return
	}
	if previous := c.names[n.text]; previous != nil {
		fail(n.at.Errorf("`%s` has already been defined", n.text).Notef(placeOf(previous), "see previous definition here"))
	}
	c.names[n.text], c.defined = d, append(c.defined, n.text)
	c.index.define(d)
	c.refuseHiding(d)
}

// lookup returns what a name stands for, or nil. A poisoned name ends the declaration that uses it.
func (c *checker) lookup(text string) declaration {
	if c.poisoned[text] {
		fail(nil)
	}
	if standard := c.standard[text]; standard != nil && c.names[text] == nil {
		return standard()
	}
	if c.standard != nil && c.names[text] == nil {
		if f := c.otherName(text); f != nil {
			return f
		}
	}
	return c.names[text]
}

func placeOf(d declaration) source.Position {
	if f, ok := d.(*callable); ok && f.record != nil {
		return f.record.Position()
	}
	return d.declared().at.Position()
}
