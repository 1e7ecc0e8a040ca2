package filecheck

import (
	"math/big"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// MaxBackReference is the last group of a pattern that the same pattern can
// refer back to. Each definition of a variable is a group.
const MaxBackReference = 9

// A piece is one part of a pattern. At most one of regex, variable, expr and
// backRef is set; with none, the piece is fixed text.
type piece struct {
	text     string // the fixed text, or the piece as written
	regex    *regex
	variable string     // stands for the value of this string variable
	expr     expression // stands for its value in format
	backRef  int        // repeats the text matched by the piece so many places back

	at           cursor
	defines      string // the variable that receives the matched text
	format       format // set if the piece is a number
	referredBy   int    // the index of the last back-reference to this piece
	groupsBefore int    // how many groups of the pattern open before those of regex
}

func (p piece) isSubstitution() bool { return p.variable != "" || p.expr != nil }

// isGroup reports whether FileCheck puts the piece in parentheses, which \1 and the like count.
func (p piece) isGroup() bool {
	return p.defines != "" || p.regex != nil && strings.Contains(p.text, "|")
}

func (p piece) involvesVariable() bool {
	return p.isSubstitution() || p.defines != "" && p.format == format{}
}

// variables holds the values that matches and -D have given.
type variables struct {
	strings map[string]string
	numbers map[string]*big.Int
}

// A parser reads patterns, and remembers the variables that they declare.
type parser struct {
	options Options
	strings map[string]bool
	numbers map[string]numberDeclaration
	regexes map[string]*regex // a test repeats a few of them many times
	line    int               // of the pattern being read, or 0 on the command line
}

type numberDeclaration struct {
	format format
	line   int
}

func newParser(options Options) *parser {
	return &parser{
		options: options,
		strings: map[string]bool{},
		numbers: map[string]numberDeclaration{},
		regexes: map[string]*regex{},
	}
}

// parseDefines returns the variables that -D sets.
func (p *parser) parseDefines() (variables, error) {
	vars := variables{map[string]string{}, map[string]*big.Int{}}
	for _, define := range p.options.Defines {
		c := newCursor(source.NewFile("command line", "-D"+define))
		c.accept("-D")
		name, value, ok := strings.Cut(define, "=")
		if !ok {
			return vars, c.errorf("missing equal sign in global definition")
		}
		if c.accept("#") {
			c.rest = strings.Replace(c.rest, "=", ":", 1)
			number, err := p.parseNumeric(c)
			if err != nil {
				return vars, err
			}
			if number.expr == nil {
				return vars, c.errorf("missing expression in global definition")
			}
			if vars.numbers[number.defines], err = number.expr.evaluate(vars); err != nil {
				return vars, err
			}
			continue
		}
		at := c
		if parsed, err := parseName(&c); err != nil || parsed != name || name[0] == '@' {
			return vars, at.errorf("invalid name in string variable definition '%s'", name)
		}
		if err := p.declareString(name, at); err != nil {
			return vars, err
		}
		vars.strings[name] = value
	}
	return vars, nil
}

func (p *parser) declareString(name string, at cursor) error {
	if _, ok := p.numbers[name]; ok {
		return at.errorf("numeric variable with name '%s' already exists", name)
	}
	p.strings[name] = true
	return nil
}

// parsePattern splits the text of d, which is on the given line, into pieces.
func (p *parser) parsePattern(d *directive, line int) error {
	p.line = line
	if !p.options.KeepsMargins() {
		d.text.rest = strings.TrimRight(d.text.rest, " \t")
	}
	c := d.text
	switch {
	case d.kind == empty && c.rest != "":
		return c.errorf("found non-empty check string for empty check with prefix '%s:'", d.prefix)
	case d.kind == empty:
		d.pieces = []piece{{text: "\n"}, p.builtinRegex("$")}
		return nil
	case c.rest == "":
		return c.errorf("found empty check string with prefix '%s:'", d.prefix)
	case d.literal:
		d.pieces = []piece{{text: c.rest}}
		return nil
	}
	for c.rest != "" {
		piece, err := p.parsePiece(&c)
		if err != nil {
			return err
		}
		d.pieces = append(d.pieces, piece)
	}
	if p.options.MatchFullLines && d.kind != not {
		margin := " *"
		if p.options.StrictWhitespace {
			margin = ""
		}
		d.pieces = append(slices.Insert(d.pieces, 0, p.builtinRegex("^"+margin)), p.builtinRegex(margin+"$"))
	}
	return linkBackReferences(d.pieces)
}

func (p *parser) parsePiece(c *cursor) (piece, error) {
	start := *c
	if c.accept("{{") {
		end := strings.Index(c.rest, "}}")
		if end < 0 {
			return piece{}, start.errorf("found start of regex string with no end '}}'")
		}
		defer c.accept("}}")
		return p.parseRegex(c.take(end))
	}
	if !strings.HasPrefix(c.rest, "[[[") && c.accept("[[") {
		end, err := blockLength(*c)
		if err != nil {
			return piece{}, err
		}
		defer c.accept("]]")
		return p.parseBlock(c.take(end))
	}
	n := 1
	for n < len(c.rest) && !strings.HasPrefix(c.rest[n:], "{{") && !strings.HasPrefix(c.rest[n:], "[[") {
		n++
	}
	return piece{text: c.take(n).rest}, nil
}

// blockLength returns the distance to the "]]" that ends a block.
func blockLength(c cursor) (int, error) {
	depth := 0
	for i := 0; i < len(c.rest); i++ {
		switch b := c.rest[i]; {
		case depth == 0 && strings.HasPrefix(c.rest[i:], "]]"):
			return i, nil
		case b == '\\':
			i++
		case b == '[':
			depth++
		case b == ']' && depth == 0:
			c.take(i)
			return 0, c.errorf(`missing closing "]" for regex variable`)
		case b == ']':
			depth--
		}
	}
	c.offset -= len("[[")
	return 0, c.errorf("Invalid substitution block, no ]] found")
}

// parseBlock reads what stands between "[[" and "]]".
func (p *parser) parseBlock(c cursor) (piece, error) {
	if c.accept("#") {
		return p.parseNumeric(c)
	}
	start := c
	head, _, isDefinition := strings.Cut(c.rest, ":")
	if i := strings.IndexAny(head, " \t"); i >= 0 {
		c.take(i)
		return piece{}, c.errorf("unexpected whitespace")
	}
	name, err := parseName(&c)
	switch {
	case err != nil:
		return piece{}, err
	case isDefinition && (name[0] == '@' || !c.accept(":")):
		return piece{}, start.errorf("invalid name in string variable definition")
	case isDefinition:
		if err := p.declareString(name, start); err != nil {
			return piece{}, err
		}
		if c.rest == "" {
			return piece{defines: name}, nil
		}
		definition, err := p.parseRegex(c)
		definition.defines = name
		return definition, err
	case name[0] == '@':
		if (c.accept("+") || c.accept("-")) && c.takeWhile(isDigit) == "" || c.rest != "" {
			return piece{}, c.errorf("unexpected characters at end of expression '%s'", c.rest)
		}
		return p.parseNumeric(start)
	case c.rest != "":
		return piece{}, start.errorf("invalid name in string variable use")
	}
	return piece{text: name, variable: name, at: start}, nil
}

// parseName reads the name of a variable, with its "$" or "@".
func parseName(c *cursor) (string, error) {
	start := *c
	_ = c.accept("$") || c.accept("@")
	if c.rest == "" {
		return "", start.errorf("empty variable name")
	}
	if name := c.takeWhile(isNameByte); name == "" || isDigit(name[0]) {
		return "", start.errorf("invalid variable name")
	}
	return start.rest[:c.offset-start.offset], nil
}

func (p *parser) parseRegex(c cursor) (piece, error) {
	re := p.regexes[c.rest]
	if re == nil {
		var flags syntax.Flags
		if p.options.IgnoreCase {
			flags = syntax.FoldCase
		}
		var err error
		if re, err = compileRegex(c.rest, flags); err != nil {
			return piece{}, c.errorf("invalid regex: %v", err)
		}
		p.regexes[c.rest] = re
	}
	return piece{text: c.rest, regex: re}, nil
}

// builtinRegex returns the piece for an expression that is known to be valid.
func (p *parser) builtinRegex(expr string) piece {
	builtin, _ := p.parseRegex(cursor{rest: expr})
	builtin.text = ""
	return builtin
}

// linkBackReferences turns the uses of variables that the pattern itself
// defines into back-references.
func linkBackReferences(pieces []piece) error {
	type definition struct{ piece, group int }
	defined := map[string]definition{}
	groups := 0
	for i := range pieces {
		p := &pieces[i]
		if def, ok := defined[p.variable]; ok {
			if def.group > MaxBackReference {
				return p.at.errorf("Can't back-reference more than %d variables", MaxBackReference)
			}
			p.variable, p.backRef, pieces[def.piece].referredBy = "", i-def.piece, i
		}
		if p.isGroup() {
			groups++
		}
		p.groupsBefore = groups
		if p.defines != "" && p.format == (format{}) {
			defined[p.defines] = definition{i, groups}
		}
		if p.regex != nil {
			groups += p.regex.groups
		}
	}
	return nil
}
