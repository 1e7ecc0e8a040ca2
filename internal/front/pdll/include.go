package pdll

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/ir"
)

const includeDirective = "#include"

func (c *checker) include(n *includeNode) {
	if n.Directive.Value != includeDirective {
		fail(unknownDirective(c.at(n.Directive), n.Directive.Value))
	}
	path, at := unquote(n.Path.Value), c.at(n.Path)
	c.refusals.within(at)
	c.refuseBeside(path, at)
	switch {
	case path == std.IncludePath:
		c.includeStandard(at)
	case filepath.Ext(path) == ".pdll":
		c.includePDLL(path, at)
	case filepath.Ext(path) == ".td":
		c.includeODS(path, at)
	default:
		failf(at, "expected include filename to end with `.pdll` or `.td`")
	}
}

func (c *checker) includeStandard(at span) {
	if c.standard != nil {
		c.refusals.add(at.Position(), "a second include of this file, since it has no include guards; keep the first")
		return
	}
	file := std.Include()
	c.index.useFile(at, file)
	c.declareStandard(file)
	c.refuseEarlierHiding()
}

// declareStandard puts off the reading of each declaration, which is one line,
// until it is named: a file needs few of them.
func (c *checker) declareStandard(file *source.File) {
	c.standard = map[string]func() *callable{}
	end := 0
	for line := range strings.Lines(file.Text()) {
		s := &scanner{start: startOf(file), text: file.Text()[:end+len(line)], offset: end, budget: &c.budget, errors: c.errors}
		name := line[strings.IndexByte(line, ' ')+1 : strings.IndexByte(line, '(')]
		c.index.standard(s.start.part(end, len(line)), name)
		end += len(line)
		c.standard[name] = sync.OnceValue(func() (f *callable) {
			library := newChecker(c.loader, c.Options, c.errors)
			library.start = s.start
			for p := range s.declarations() {
				f = library.callable((*callableNode)(p.node.Callable))
			}
			f.standard = true
			return f
		})
	}
}

func (c *checker) includePDLL(path string, at span) {
	file := c.find(path, at)
	c.index.useFile(at, file)
	if slices.ContainsFunc(c.files, file.Same) {
		failf(at, "`%s` includes itself", path)
	}
	if len(c.files) > maxIncludeDepth {
		fatalf(at, "includes nest deeper than the limit of %d", maxIncludeDepth)
	}
	spendTokens(&c.budget, tokensPerInclude+len(file.Text())/bytesPerToken, at)
	if c.Opened != nil {
		c.Opened(file)
	}
	c.file(file)
}

// find looks where mlir-pdll does, and then beside the including file.
func (c *checker) find(path string, at span) *source.File {
	name, _, ok := c.loader.Finder().Locate(path, c.includer())
	if !ok {
		failf(at, "unable to open include file `%s`%s", path, includeHintFor(path))
	}
	file, err := c.loader.Finder().Open(name)
	if d, ok := errors.AsType[*ir.Diagnostic](err); ok {
		fail(d)
	} else if err != nil {
		failf(at, "unable to open include file `%s`: %v", path, source.Cause(err))
	}
	return file
}

// includer returns the file being read.
func (c *checker) includer() *source.File { return c.files[len(c.files)-1] }

// includeODS imports the ops of a .td file, and its named constraints and op interfaces.
func (c *checker) includeODS(path string, at span) {
	key := c.includer().Folder() + "\x00" + path // a second import under another name only repeats the first
	if c.index.useRecords(at, path, c.loader.Finder()); c.imported[key] {
		return
	}
	c.imported[key] = true
	records, err := c.loader.Include(path, at.Position())
	if err != nil {
		for _, d := range source.Diagnostics(err) {
			if d.Pos != at.Position() {
				d.Notef(at.Position(), "while processing include file `%s`", path)
			}
		}
		fail(err)
	}
	for _, r := range records.DerivedFrom("Op") {
		if name := ods.OpName(r); c.ops[name] == nil {
			c.ops[name] = r
		}
	}
	c.importConstraints(records.DerivedFrom("Attr"), attrSort)
	c.importConstraints(records.DerivedFrom("Type"), typeSort)
	c.importConstraints(records.DerivedFrom("OpInterface"), opSort)
}

func (c *checker) importConstraints(records []*tablegen.Record, of sort) {
	params := []*variable{{name: name{text: "self"}, typ: exprType{sort: of}}}
	for _, r := range records {
		if !r.Anonymous && c.names[r.Name] == nil && !r.IsA("DeclareInterfaceMethods") {
			c.define(&callable{name: name{text: r.Name}, sort: constraintSort, params: params, result: exprType{sort: tupleSort}, native: true, record: r})
		}
	}
}

// opType returns the type Op<name>.
func (c *checker) opType(name string) exprType {
	t := exprType{sort: opSort, opName: name}
	if r := c.ops[name]; r != nil {
		var err error
		if t.op, err = ods.ReadOp(r); err != nil {
			fail(err)
		}
	}
	return t
}
