package project

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// An Include is a line that names a file which the project's build would write.
type Include struct {
	Path string
	Site // its Macros are those in force at the line
	from string
	// Macro is what was defined just before it, or "".
	Macro string
}

func (p *Project) generate(f *file, include string, from *source.File) *source.File {
	if p.Generate == nil || path.Ext(include) != ".inc" {
		return nil
	}
	at := Include{Path: include, from: from.Name(), Site: Site{Unit: f.unit, Macros: f.macros}}
	if i := slices.IndexFunc(f.generated, func(m mention) bool { return m.name == include }); i >= 0 {
		at.Namespace, at.Macro = f.generated[i].namespace, f.generated[i].code
	}
	return p.Generate(at)
}

// Folders returns those that may have the source of an include, whether or not they exist.
func (p *Project) Folders(at Include) []string {
	dirs := []string{filepath.Join(filepath.Dir(at.from), path.Dir(at.Path))}
	for _, root := range p.roots {
		if dir := filepath.Join(root, path.Dir(at.Path)); path.Dir(at.Path) != "." && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// Likeliest returns that of some files from which an include is most likely made, or "" if that is not clear.
func (p *Project) Likeliest(sources []string, at Include) (best string) {
	most := 0
	for _, each := range sources {
		if score := p.likeness(each, at.Path); score > most {
			best, most = each, score
		} else if score == most {
			best = ""
		}
	}
	return best
}

// A PassClass is a class that derives from the generated base of a pass, or has a getArgument.
type PassClass struct {
	Name, Namespace string
	Base            string // as in FooBase<Name>; may be ""
	Argument        string // may be ""

	file *file
}

// SiteOfPass declares the file that has a class, and returns the place.
func (p *Project) SiteOfPass(c PassClass) *Site {
	return p.site(c.file, mention{namespace: c.Namespace})
}

// PassClasses returns those of the files whose text has a word.
func (p *Project) PassClasses(word string) (all []PassClass) {
	for _, f := range p.index().files {
		if strings.Contains(f.Text(), word) {
			all = append(all, passClassesIn(f)...)
		}
	}
	return all
}

func passClassesIn(f *file) (all []PassClass) {
	skimWith(f.File, func(s *skimmer, head []scan.Token) {
		c := classOf(head)
		if c.Argument = s.argument(); c.Name != "" && c.Base+c.Argument != "" {
			c.Namespace, c.file = s.namespace(), f
			all = append(all, c)
		}
	}, nil)
	return all
}

// classOf reads the head of a class that is no template. It gives no Name for any other.
func classOf(head []scan.Token) (c PassClass) {
	i := slices.IndexFunc(head, func(t scan.Token) bool { return t.Is("class") || t.Is("struct") })
	if i < 0 || i+1 == len(head) || has(head[:i], "template") {
		return c
	}
	c.Name = head[i+1].Text
	for ; i+2 < len(head); i++ {
		if strings.HasSuffix(head[i].Text, "Base") && head[i+1].Is("<") && head[i+2].Text == c.Name {
			c.Base = head[i].Text
		}
	}
	return c
}

// argument skips to the closing brace, and returns the string that a getArgument on the way returns.
func (s *skimmer) argument() (argument string) {
	inGetter := false
	for depth := 1; depth > 0 && s.token.Kind != scan.End; {
		switch s.next(); {
		case s.token.Is("{"):
			depth++
		case s.token.Is("}"):
			depth, inGetter = depth-1, false
		case depth == 1 && (s.token.Is("getArgument") || s.token.Is(";")):
			inGetter = !s.token.Is(";")
		case inGetter && s.token.Kind == scan.String:
			part, _ := scan.Unquote(s.token)
			argument += part
		}
	}
	return argument
}

// Creator returns the name of the first function in the file of a class that is named create…, and makes one, or "".
func (p *Project) Creator(c PassClass) string {
	tokens := scan.Tokens(c.file.File)
	for i := range len(tokens) - 2 {
		if !tokens[i].Is("make_unique") || tokens[i+2].Text != c.Name {
			continue
		}
		for j := i; j > 0 && !tokens[j].Is("}"); j-- {
			if strings.HasPrefix(tokens[j].Text, "create") && tokens[j+1].Is("(") {
				return tokens[j].Text
			}
		}
	}
	return ""
}
