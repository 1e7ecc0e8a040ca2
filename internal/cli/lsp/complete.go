package lsp

import (
	"context"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// A cursor is a place at which a name is being typed.
type cursor struct {
	*view
	before string // all the text up to it
	line   string // the end of that, from the start of its line
}

// An offer is what may stand in place of the last bytes before a cursor.
type offer struct {
	typed    string
	symbols  []*xref.Symbol
	keywords string // between spaces
}

// word returns what has been typed of a name, counting the bytes of also as parts of it.
func (c cursor) word(also string) string { return c.line[wordStart(c.line, len(c.line), also):] }

// lead returns the line before what has been typed.
func (c cursor) lead(typed string) string { return strings.TrimSuffix(c.line, typed) }

// visible returns the symbols of some kinds that can be named at c.
func (c cursor) visible(kinds ...xref.Kind) []*xref.Symbol {
	return slices.DeleteFunc(c.index.Visible(len(c.before)), func(s *xref.Symbol) bool {
		isBeingTyped := s.At.Touches(len(c.before)) && s.At.File.Name() == c.index.Root
		return isBeingTyped || !slices.Contains(kinds, s.Kind)
	})
}

// inProse reports whether c is in a comment that starts with a leader, or in a string.
func (c cursor) inProse(leader string) (inComment, inString bool) {
	for i := 0; i < len(c.line); i++ {
		switch {
		case c.line[i] == '"':
			inString = !inString
		case c.line[i] == '\\':
			i++
		case !inString && strings.HasPrefix(c.line[i:], leader):
			return true, false
		}
	}
	return false, inString
}

// openBracket returns the offset of the innermost bracket that is open at c, or -1.
func (c cursor) openBracket() int {
	depth := 0
	for i := len(c.before) - 1; i >= 0; i-- {
		switch c.before[i] {
		case ')', ']', '}':
			depth++
		case '(', '[', '{':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return -1
}

// startsAttribute reports whether the word at c would be a key of the dictionary that opens at an offset.
func (c cursor) startsAttribute(open int) bool {
	lead := strings.TrimSpace(strings.TrimSuffix(c.before, c.word("")))
	return open >= 0 && c.before[open] == '{' && (len(lead) == open+1 || strings.HasSuffix(lead, ","))
}

// includes returns the files of some extensions, and the folders, that continue the path of an include.
func (c cursor) includes(builtin []string, extensions ...string) offer {
	folder, typed := path.Split(c.line[strings.LastIndexByte(c.line, '"')+1:])
	o := offer{typed: typed}
	add := func(name string, isFolder bool) {
		if isFolder && !strings.HasPrefix(name, ".") {
			o.symbols = append(o.symbols, &xref.Symbol{Name: name + "/", Kind: xref.File})
		} else if slices.Contains(extensions, path.Ext(name)) {
			o.symbols = append(o.symbols, &xref.Symbol{Name: name, Kind: xref.File})
		}
	}
	dirs := []string{filepath.Dir(c.index.Root)}
	if c.records != nil {
		dirs = append(dirs, c.records.Finder().IncludeDirs...)
	}
	for _, dir := range dirs {
		entries, _ := c.files.ReadDir(filepath.Join(dir, folder))
		for _, e := range entries {
			add(e.Name(), e.IsDir())
		}
	}
	for _, include := range slices.Concat(ods.PreludePaths(), builtin) {
		if rest, ok := strings.CutPrefix(include, folder); ok {
			name, _, isFolder := strings.Cut(rest, "/")
			add(name, isFolder)
		}
	}
	return o
}

func named(kind xref.Kind, names []string) (symbols []*xref.Symbol) {
	for _, name := range names {
		symbols = append(symbols, &xref.Symbol{Name: name, Kind: kind})
	}
	return symbols
}

// completion outlasts the keys that follow it, which only add to the same name: an editor would not ask again.
func (a *analysis) completion(ctx context.Context, params documentParams) (completionList, error) {
	text := a.doc.text()
	offset := text.offset(params.Position)
	for {
		list, err := ask(ctx, a, func(v *view) completionList {
			o := a.doc.language.complete(cursor{v, text.Text()[:offset], text.Text()[text.starts[text.lineOf(offset)]:offset]})
			return v.list(o, text.rangeOf(xref.Span{Start: offset - len(o.typed), End: offset}))
		})
		next := a.latest(a.doc.uri)
		if !errors.Is(err, errEdited) || next == nil || next == a || !strings.HasPrefix(next.doc.text().Text(), text.Text()[:offset]) {
			return list, err
		}
		a = next
	}
}

// list returns what fits of an offer. Since that depends on what is typed, the client is to ask again as it changes.
func (v *view) list(o offer, replaced textRange) completionList {
	const keyword = 14 // its CompletionItemKind
	list, seen := completionList{IsIncomplete: true, Items: []completionItem{}}, map[string]bool{}
	add := func(name string, kind int, rank string) *completionItem {
		if name == "" || seen[name] || !abbreviates(o.typed, name) {
			return nil
		}
		seen[name] = true
		list.Items = append(list.Items, completionItem{Label: name, Kind: kind, SortText: rank + name, Edit: textEdit{replaced, name}})
		return &list.Items[len(list.Items)-1]
	}
	for _, s := range slices.Backward(o.symbols) { // the innermost of a name comes last
		rank := "1"
		if s.Scope.File != nil {
			rank = "0"
		}
		if item := add(s.Name, numbersOf(s.Kind).completion, rank); item != nil && s.Kind != xref.File {
			d := v.describe(s)
			if s.Kind == xref.Op && s.Describe != nil {
				d.Signature = signatureOf(s.Op, v.opDef(s.Op))
			}
			item.Detail, item.Documentation = d.Signature, markdown(d.Doc)
		}
	}
	for name := range strings.FieldsSeq(o.keywords) {
		add(name, keyword, "1")
	}
	slices.SortFunc(list.Items, func(a, b completionItem) int { return strings.Compare(a.SortText, b.SortText) })
	return list
}

// abbreviates reports whether a name has the letters of typed in order, in either case.
func abbreviates(typed, name string) bool {
	name = strings.ToLower(name)
	for _, r := range strings.ToLower(typed) {
		var ok bool
		if _, name, ok = strings.Cut(name, string(r)); !ok {
			return false
		}
	}
	return true
}
