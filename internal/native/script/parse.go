package script

import (
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// maxSyntaxDepth counts each operator of a chain, which Starlark's parser does not.
const maxSyntaxDepth = 20_000

// parse returns the tree of a file, unless Starlark would misread it or overflow its stack.
func (s *Set) parse(file *source.File) (*syntax.File, error) {
	text := file.Text()
	if i := strings.IndexByte(text, 0); i >= 0 { // Starlark takes it for the end of the file
		return nil, source.Errorf(file.Position(i), "%s", source.Unexpected(text[i:]))
	}
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, Recursion: true}
	tree, err := options.Parse(file.Name(), text, 0)
	if err != nil {
		return nil, s.diagnose(err)
	}

	depth, valid := 0, utf8.ValidString(text)
	var operator syntax.Position
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case nil:
			depth--
			return false
		case *syntax.LoadStmt:
			err = source.Errorf(s.position(n.Load), "a script cannot load other files; give each with --natives")
		case *syntax.Literal:
			if !valid && strings.ContainsRune(n.Raw, utf8.RuneError) {
				err = source.Errorf(s.position(n.TokenPos), "this string is not UTF-8; save the file as UTF-8")
			}
		case *syntax.BinaryExpr:
			operator = n.OpPos
		case *syntax.CallExpr:
			operator = n.Lparen
		case *syntax.DotExpr:
			operator = n.Dot
		case *syntax.IndexExpr:
			operator = n.Lbrack
		}
		if depth++; depth > maxSyntaxDepth && err == nil {
			err = located(source.Errorf(s.position(operator), "nesting is deeper than the limit of %d", maxSyntaxDepth), file.Position(0))
		}
		return err == nil
	})
	return tree, err
}
