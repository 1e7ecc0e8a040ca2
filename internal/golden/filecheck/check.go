package filecheck

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A region is a range of offsets in the input.
type region struct{ start, end int }

// A checker applies steps to one input.
type checker struct {
	options  Options
	input    *source.File
	searched haystack // the input's text, folded
	gaveUp   bool
	vars     variables
	failures []*source.Diagnostic
}

// fail records err, if there is one, and reports whether there was.
func (c *checker) fail(err error) bool {
	c.failures = append(c.failures, source.Diagnostics(err)...)
	return err != nil
}

// checkBlocks cuts the input after each label's match, and checks each block
// with its own steps. A failure ends only its block.
func (c *checker) checkBlocks(steps []step) {
	rest := region{0, len(c.searched.text)}
	for first := true; len(steps) > 0; first = false {
		block := rest
		n := 1 + slices.IndexFunc(steps, func(s step) bool { return s.match != nil && s.match.kind == label })
		if n == 0 {
			n = len(steps)
		} else {
			found, err := c.expect(steps[n-1].match, rest, 1)
			if c.fail(err) {
				return
			}
			block.end, rest.start = found.end, found.end
		}
		if c.options.EnableVarScope && !first {
			maps.DeleteFunc(c.vars.strings, func(name, _ string) bool { return name[0] != '$' })
			maps.DeleteFunc(c.vars.numbers, func(name string, _ *big.Int) bool { return name[0] != '$' })
		}
		for _, s := range steps[:n] {
			var ok bool
			if block.start, ok = c.checkStep(s, block); !ok {
				break
			}
		}
		steps = steps[n:]
	}
}

// checkStep returns where the step's match ends.
func (c *checker) checkStep(s step, in region) (end int, ok bool) {
	before := s.before
	for {
		nots := leading(before, not)
		dags := leading(before[len(nots):], dag)
		before = before[len(nots)+len(dags):]

		found, err := region{in.end, in.end}, error(nil)
		if len(dags) > 0 {
			found, err = c.matchUnordered(dags, in)
		} else if s.match != nil {
			found, err = c.matchOrdered(s.match, in)
		}
		if c.fail(err) || !c.exclude(nots, region{in.start, found.start}) {
			return 0, false
		}
		if in.start = found.end; len(dags) == 0 {
			return found.end, true
		}
	}
}

// leading returns the directives of kind k that directives starts with.
func leading(directives []*directive, k kind) []*directive {
	if n := slices.IndexFunc(directives, func(d *directive) bool { return d.kind != k }); n >= 0 {
		return directives[:n]
	}
	return directives
}

// matchOrdered returns the region from the first to the last match of d.
func (c *checker) matchOrdered(d *directive, in region) (region, error) {
	all, err := c.expect(d, in, 1)
	for n := 2; n <= d.count && err == nil; n++ {
		var found region
		if found, err = c.expect(d, region{all.end, in.end}, n); found.end == all.end {
			break // an empty match repeats for ever
		}
		all.end = found.end
	}
	if err != nil {
		return all, err
	}
	if d.kind == empty {
		all.start++ // past the newline that ends the line before
	}
	return all, c.checkLine(d, region{in.start, all.start})
}

// checkLine checks the number of lines that a match of d has skipped.
func (c *checker) checkLine(d *directive, skipped region) error {
	if d.kind != next && d.kind != empty && d.kind != same {
		return nil
	}
	text := c.searched.text[skipped.start:skipped.end]
	newlines := strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\n\r")
	var problem string
	switch {
	case d.kind == same && newlines > 0:
		problem = "is not on the same line as the previous match"
	case d.kind != same && newlines == 0:
		problem = "is on the same line as previous match"
	case newlines > 1:
		problem = "is not on the line after the previous match"
	default:
		return nil
	}
	failure := d.text.errorf("%s%s: %s", d.prefix, d.kind, problem).
		Notef(c.input.Position(skipped.end), "'next' match was here").
		Notef(c.input.Position(skipped.start), "previous match ended here")
	if d.kind != same && newlines > 1 {
		failure.Notef(c.input.Position(skipped.start+strings.IndexAny(text, "\n\r")+1), "non-matching line after previous match is here")
	}
	return failure
}

// exclude reports whether none of the NOT directives matches.
func (c *checker) exclude(nots []*directive, in region) bool {
	failures := len(c.failures)
	for _, d := range nots {
		pieces, err := c.substitute(d)
		if c.fail(err) {
			continue
		}
		if found, ok, err := c.match(d, pieces, in); !c.fail(err) && ok {
			c.fail(c.excludedFound(d, pieces, found))
		}
	}
	return len(c.failures) == failures
}

// expect returns the first match of d in the region, which is to be its n-th.
func (c *checker) expect(d *directive, in region, n int) (region, error) {
	pieces, err := c.substitute(d)
	if err != nil {
		return region{}, err
	}
	found, ok, err := c.match(d, pieces, in)
	if err == nil && !ok {
		err = c.notFound(d, pieces, in, n)
	}
	return found, err
}

// substitute returns the pieces of d, with the text that each now stands for.
func (c *checker) substitute(d *directive) ([]piece, error) {
	pieces := slices.Clone(d.pieces)
	for i := range pieces {
		p, ok := &pieces[i], true
		if p.variable != "" {
			if p.text, ok = c.vars.strings[p.variable]; !ok {
				return nil, p.at.errorf("undefined variable: %s%s", p.variable, source.Suggest(p.variable, maps.Keys(c.vars.strings)))
			}
		}
		if p.expr != nil {
			value, err := p.expr.evaluate(c.vars)
			if err != nil {
				return nil, err
			}
			if p.text, ok = p.format.write(value); !ok {
				return nil, p.at.errorf("unable to substitute variable or numeric expression: overflow error")
			}
		}
		p.text = c.options.fold(p.text)
	}
	return pieces, nil
}

// match searches the region for the pieces of d, and sets the variables that they define.
func (c *checker) match(d *directive, pieces []piece, in region) (found region, ok bool, err error) {
	if !slices.ContainsFunc(pieces, func(p piece) bool { return p.text != "" || p.regex != nil || p.defines != "" }) {
		return found, false, nil // to FileCheck, an empty expression is invalid, and matches nothing
	}
	bounds, finished := find(pieces, &c.searched, c.input.Text(), in)
	if !finished {
		c.gaveUp = true
		return found, false, d.text.errorf("%s: gave up: the variables that this line both defines and uses can match in too many ways; narrow their patterns", d)
	}
	if bounds == nil {
		return found, false, nil
	}
	for i, p := range pieces {
		text := c.input.Text()[in.start+bounds[i] : in.start+bounds[i+1]]
		switch {
		case p.defines == "":
		case p.format == format{}:
			c.vars.strings[p.defines] = text
		default:
			c.vars.numbers[p.defines] = p.format.read(text)
		}
	}
	return region{in.start + bounds[0], in.start + bounds[len(pieces)]}, true, nil
}
