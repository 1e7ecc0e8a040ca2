package ods

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Loader reads the TableGen files of one run. Loading must not overlap with
// any other use of its context or its Env. A dialect may be loaded any number
// of times: the first definition of each op, type and attribute stays.
type Loader struct {
	ctx     *ir.Context
	env     *native.Env
	options tablegen.Options

	// What has been loaded. It changes only while a file is being loaded.
	dialects   map[string]*dialect
	ops        map[string]*loadedOp // by name
	opOrder    []*loadedOp
	entities   map[string]*entity // by sigil and name
	classes    classTable[*entity]
	enums      classTable[*tablegen.Record]
	opClasses  classTable[string]
	interfaces classTable[*tablegen.Record]
	attachable []string // the interfaces of types and attributes, without namespaces
	project    projectRecords

	checks sync.Map // of *tablegen.Record to *check
	usage  *usage   // nil unless it is watched

	mayFoldTraits *bool // nil until traitsFold is asked
}

// NewLoader returns a loader that registers dialects in c, and declares their
// C++ names in env. The prelude takes the place of options.Builtin.
func NewLoader(c *ir.Context, env *native.Env, options tablegen.Options) *Loader {
	options.Builtin, options.Remember = Prelude, append(propertyClasses(), "EnumParameter", "StringRefParameter")
	options.Independent, options.Shapes = "Pattern", tablegen.NewShapes()
	return &Loader{
		ctx: c, env: env, options: options,
		dialects: map[string]*dialect{}, ops: map[string]*loadedOp{}, entities: map[string]*entity{},
	}
}

// Context returns the context in which dialects are registered.
func (l *Loader) Context() *ir.Context { return l.ctx }

// Env returns the environment in which C++ snippets are compiled.
func (l *Loader) Env() *native.Env { return l.env }

// Finder returns what finds and reads includes.
func (l *Loader) Finder() source.Finder { return l.options.Finder }

// Load evaluates a file to records of its own, and registers their dialects.
// As with [tablegen.Load], there may be records as well as errors.
func (l *Loader) Load(file *source.File) (*tablegen.Records, error) {
	if slices.ContainsFunc([]string{"CPred<", "NativeCodeCall", " Op<"}, func(sign string) bool { return strings.Contains(file.Text(), sign) }) {
		l.env.Library().ReadAhead() // C++ will run
	}
	records, err := tablegen.Load(file, l.options)
	if records == nil {
		return nil, err
	}
	noteOps(l.options.Index.For(file), records)
	if invalid := l.register(records); invalid != nil {
		return nil, errors.Join(err, invalid)
	}
	return records, err
}

// Include is Load for the file that `include "path"` names when it stands at from.
func (l *Loader) Include(path string, from source.Position) (*tablegen.Records, error) {
	reader := tablegen.NewLoader(l.options)
	if err := reader.Include(path, from); err != nil {
		return nil, err
	}
	return reader.Records(), l.register(reader.Records())
}

// Evaluate returns the records of a file, and registers nothing.
func (l *Loader) Evaluate(file *source.File) (*tablegen.Records, error) {
	return tablegen.Load(file, l.options)
}
