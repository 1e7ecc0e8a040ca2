package filecheck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A kind is the suffix of a directive.
type kind string

const (
	plain kind = ""
	next  kind = "-NEXT"
	same  kind = "-SAME"
	not   kind = "-NOT"
	dag   kind = "-DAG"
	label kind = "-LABEL"
	empty kind = "-EMPTY"
)

// A directive is one CHECK line.
type directive struct {
	start   cursor // at the prefix
	prefix  string
	kind    kind
	count   int    // how many matches it needs
	literal bool   // has the {LITERAL} modifier
	text    cursor // the pattern as written
	pieces  []piece
}

// String returns the name that messages give the directive.
func (d *directive) String() string {
	name := d.prefix + string(d.kind)
	if d.count > 1 {
		name += "-COUNT"
	}
	if d.literal {
		name += "{LITERAL}"
	}
	return name
}

// A step is a directive that matches in order, with the DAG and NOT
// directives that come before it.
type step struct {
	before []*directive
	match  *directive // nil for the end of the input
}

// parseSteps reads the directives of a file.
func (p *parser) parseSteps(checks *source.File) ([]step, error) {
	implicit, err := p.parseImplicitNots()
	if err != nil {
		return nil, err
	}
	var steps []step
	before := implicit
	unused := slices.Clone(p.options.Prefixes())
	for c := newCursor(checks); ; {
		d, err := p.options.scanDirective(&c)
		if err != nil {
			return nil, err
		}
		if d == nil {
			break
		}
		unused = slices.DeleteFunc(unused, func(prefix string) bool { return prefix == d.prefix })
		if err := p.parsePattern(d, checks.Position(d.start.offset).Line); err != nil {
			return nil, err
		}
		switch {
		case d.kind == label && slices.ContainsFunc(d.pieces, piece.involvesVariable):
			return nil, d.start.errorf("found '%s-LABEL:' with variable definition or use", d.prefix)
		case len(steps) == 0 && (d.kind == next || d.kind == same || d.kind == empty):
			return nil, d.start.errorf("found '%s%s' without previous '%[1]s: line", d.prefix, d.kind)
		case d.kind == dag || d.kind == not:
			before = append(before, d)
		default:
			steps, before = append(steps, step{before, d}), implicit
		}
	}
	if err := p.options.checkUnused(unused); err != nil {
		return nil, err
	}
	if len(before) > 0 {
		steps = append(steps, step{before: before})
	}
	return steps, nil
}

func (p *parser) parseImplicitNots() ([]*directive, error) {
	var nots []*directive
	for _, text := range p.options.ImplicitCheckNot {
		const flag = "-implicit-check-not='"
		c := cursor{source.NewFile("command line", flag+text+"'"), len(flag), text}
		d := &directive{start: c, prefix: "IMPLICIT-CHECK", kind: not, count: 1, text: c}
		if err := p.parsePattern(d, 0); err != nil {
			return nil, err
		}
		nots = append(nots, d)
	}
	return slices.Clip(nots), nil // every step appends to it
}

func (o Options) checkUnused(unused []string) error {
	onlyImplicit := len(o.CheckPrefixes) == 0 && len(o.ImplicitCheckNot) > 0
	if len(unused) == 0 || onlyImplicit || o.AllowUnusedPrefixes && len(unused) < len(o.Prefixes()) {
		return nil
	}
	noun := "prefix"
	if len(unused) > 1 {
		noun = "prefixes"
	}
	slices.Sort(unused)
	return fmt.Errorf("%w with %s '%s:'", ErrNoDirectives, noun, strings.Join(unused, ":', '"))
}

// IndexDirective returns the offset of the first directive in line, or -1.
func (o Options) IndexDirective(line string) int {
	c := newCursor(source.NewFile("", line))
	if d, _ := o.scanDirective(&c); d != nil {
		return d.start.offset
	}
	return -1
}

// scanDirective reads up to the end of the next directive. It returns nil if
// there is none.
func (o Options) scanDirective(c *cursor) (*directive, error) {
	prefixes, comments := o.Prefixes(), o.commentPrefixes()
	inLine := func(c byte) bool { return c != '\n' && c != '\r' }
	for c.rest != "" {
		c.takeWhile(func(c byte) bool { return !isWordByte(c) })
		start := *c
		word := c.takeWhile(isWordByte)
		if slices.Contains(comments, word) && c.accept(":") {
			c.takeWhile(inLine)
			continue
		}
		d := &directive{start: start, count: 1}
		for _, prefix := range prefixes {
			if len(prefix) > len(d.prefix) && strings.HasPrefix(word, prefix) {
				d.prefix = prefix
			}
		}
		if d.prefix == "" {
			continue
		}
		if ok, err := d.parseSuffix(word[len(d.prefix):], c); err != nil {
			return nil, err
		} else if ok {
			if !o.KeepsMargins() {
				c.skipBlanks()
			}
			d.text = c.take(span(c.rest, inLine))
			return d, nil
		}
	}
	return nil, nil
}

// parseSuffix reads suffix, and from c the modifiers and colon that follow it.
// It reports whether they make a directive.
func (d *directive) parseSuffix(suffix string, c *cursor) (bool, error) {
	name, misspelled := strings.CutPrefix(suffix, "_")
	if misspelled {
		suffix = "-" + name
	}
	switch kind(suffix) {
	case plain, next, same, not, dag, label, empty:
		d.kind = kind(suffix)
	case dag + not, not + dag, next + not, not + next, same + not, not + same, empty + not, not + empty:
		if !strings.HasPrefix(c.rest, ":") {
			return false, nil
		}
		return false, d.start.errorf("unsupported -NOT combo on prefix '%s'", d.prefix)
	default:
		digits, ok := strings.CutPrefix(suffix, "-COUNT-")
		if !ok {
			return false, nil
		}
		count, err := strconv.ParseInt(digits, 10, 32)
		if err != nil || count <= 0 || strings.IndexAny(c.rest, ":{") != 0 {
			return false, d.start.errorf("invalid count in -COUNT specification on prefix '%s'", d.prefix)
		}
		d.count = int(count)
	}
	after := *c
	if d.literal = after.accept("{"); d.literal && !acceptModifiers(&after) || !after.accept(":") {
		return false, nil
	}
	if misspelled {
		return false, d.start.errorf("misspelled directive '%s'", d.start.rest[:after.offset-d.start.offset])
	}
	*c = after
	return true, nil
}

func acceptModifiers(c *cursor) bool {
	for {
		if c.skipBlanks(); !c.accept("LITERAL") {
			return false
		}
		if c.skipBlanks(); !c.accept(",") {
			return c.accept("}")
		}
	}
}
