package format

import (
	"fmt"
	"strings"
	"text/scanner"

	"github.com/pdl-opt/pdl-opt/internal/asm"
)

// A node is one element of an assembly format as it was written. Ops, types and
// attributes share this grammar, and give it meanings of their own.
type node struct {
	kind   nodeKind
	text   string  // without its `, $ or "
	custom string  // the name in custom<Name>
	args   []*node // of a directive, or the first branch of a group
	orElse []*node // the second branch of a group
	anchor bool    // ^ follows
}

type nodeKind uint8

const (
	literalNode   nodeKind = iota // `,`
	variableNode                  // $name
	stringNode                    // "text", an argument of a custom directive
	directiveNode                 // attr-dict, type($name)
	groupNode                     // (...):(...)?
	clauseNode                    // what stands between the bars of an oilist
)

func (n *node) is(directive string) bool { return n.kind == directiveNode && n.text == directive }

// isSpace reports whether n is one of the literals that only the printer heeds.
func (n *node) isSpace() bool {
	return n.kind == literalNode && (n.text == "" || n.text == " " || n.text == `\n`)
}

// A problem keeps the first error in a format, so that the code that reads the
// format need not check at each step.
type problem struct{ err error }

func (p *problem) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *problem) failf(format string, args ...any) { p.fail(fmt.Errorf(format, args...)) }

// bind notes that the format spells something, which it may do once. A ref may only follow that.
func (p *problem) bind(bound *bool, ref bool, what string) {
	switch {
	case ref && !*bound:
		p.failf("%s must be bound before it is referenced", what)
	case !ref && *bound:
		p.failf("%s is already bound", what)
	}
	*bound = true
}

// maxNesting is the depth to which groups and directives may nest.
const maxNesting = 500

type treeParser struct {
	problem
	scanner scanner.Scanner
	token   rune
	depth   int
}

func parseTree(format string) ([]*node, error) {
	var p treeParser
	p.scanner.Init(strings.NewReader(format))
	p.scanner.Mode = scanner.ScanIdents | scanner.ScanStrings | scanner.ScanRawStrings
	p.scanner.IsIdentRune = func(c rune, i int) bool { return isLetter(c) || i > 0 && (isDigit(c) || c == '-') }
	p.scanner.Error = func(*scanner.Scanner, string) {
		p.failf("a literal or string is not terminated, or holds what is not text")
	}
	p.next()
	nodes := p.sequence()
	p.expect(scanner.EOF)
	return nodes, p.err
}

func (p *treeParser) next() string {
	text := p.scanner.TokenText()
	p.token = p.scanner.Scan()
	return text
}

func (p *treeParser) accept(token rune) bool {
	if p.err != nil || p.token != token {
		return false
	}
	p.next()
	return true
}

func (p *treeParser) expect(token rune) string {
	if p.token != token {
		p.failf("expected %s, but got '%s'", scanner.TokenString(token), p.scanner.TokenText())
	}
	return p.next()
}

func (p *treeParser) sequence() (nodes []*node) {
	for p.err == nil && p.token != ')' && p.token != '|' && p.token != scanner.EOF {
		nodes = append(nodes, p.element())
	}
	return nodes
}

func (p *treeParser) element() *node {
	n := new(node)
	if p.depth > maxNesting {
		p.failf("nesting is deeper than the limit of %d", maxNesting)
		return n
	}
	p.depth++
	token := p.token
	switch text := p.next(); token {
	case scanner.RawString:
		n.kind, n.text = literalNode, strings.Trim(text, "`")
		if !n.isSpace() && !asm.IsKeyword(n.text) && !isPunctuation(n.text) {
			p.failf("expected valid literal but got '%s'", n.text)
		}
	case scanner.String:
		text = strings.TrimSuffix(text[1:], `"`)
		n.kind, n.text = stringNode, strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(text)
	case '$':
		n.kind, n.text = variableNode, p.expect(scanner.Ident)
	case scanner.Ident:
		n.kind, n.text = directiveNode, text
		p.arguments(n)
	case '(':
		n.kind, n.args = groupNode, p.sequence()
		if p.expect(')'); p.accept(':') {
			p.expect('(')
			n.orElse = p.sequence()
			p.expect(')')
		}
		p.expect('?')
	default:
		p.failf("expected directive, literal, variable, or optional group, but got '%s'", text)
	}
	p.depth--
	n.anchor = p.accept('^')
	return n
}

func (p *treeParser) arguments(n *node) {
	switch n.text {
	case "custom":
		p.expect('<')
		n.custom = p.expect(scanner.Ident)
		p.expect('>')
	case "type", "functional-type", "qualified", "ref", "struct", "oilist":
	default:
		return
	}
	p.expect('(')
	for more := true; more; {
		if n.text == "oilist" {
			n.args = append(n.args, &node{kind: clauseNode, args: p.sequence()})
			more = p.accept('|')
		} else {
			n.args = append(n.args, p.element())
			more = p.accept(',')
		}
	}
	p.expect(')')
}

func isLetter(c rune) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

func isPunctuation(text string) bool {
	return text == "->" || text == "..." || len(text) == 1 && strings.Contains(":,=<>()[]{}?+*|-/", text)
}

// spacing decides where the printer puts spaces. As in mlir-tblgen, it follows
// the text of the format, whichever optional parts an op leaves out.
type spacing struct{ tight, afterPunctuation bool }

// literal returns what is printed for a literal other than a newline.
func (s *spacing) literal(text string) string {
	if text == "" || text == " " {
		s.tight, s.afterPunctuation = true, text == ""
		return text
	}
	clinging := "<>(){}[],"
	if s.afterPunctuation {
		clinging = ">)}],"
	}
	printed := text
	if !s.tight && !(len(text) == 1 && strings.Contains(clinging, text)) {
		printed = " " + text
	}
	s.tight, s.afterPunctuation = len(text) == 1 && strings.Contains("<({[", text), !asm.IsKeyword(text)
	return printed
}

// value returns what is printed before anything but a literal.
func (s *spacing) value() string {
	was := *s
	if *s = (spacing{}); was.tight && was.afterPunctuation {
		return ""
	}
	return " "
}
