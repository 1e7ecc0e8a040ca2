package check

import (
	"fmt"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// A Host supplies what a program does not declare. It is called with the program's lock held.
type Host interface {
	// Native returns the Go body of a function that the prelude only declares, or nil.
	Native(qualified string) run.Native
	// Load declares the files that have all these names outside the bodies of their functions.
	Load(names ...string)
	// Helper returns the function of a script or of Go that stands in for a name, or nil.
	Helper(name string) Helper
	// Constant returns the object that a script gives a name.
	Constant(name string) (run.Cell, bool)
	// Shape returns the type of an object of a script, and some words about it for a message.
	Shape(object run.Cell) (shape Shape, description func() string)
	// ShapeKey is the same for all objects that convert alike. It is called without the lock.
	ShapeKey(object run.Cell) string
	// ForeignClass returns the code of pdl::foreign::name, whose instances a script picks out.
	ForeignClass(name string) string
	// MayHaveMethod reports whether some class of a dialect has a method of this name.
	MayHaveMethod(name string) bool
	// NewThread returns a thread for code that runs while other code is checked.
	NewThread() *run.Thread
}

// A Program is all the C++ of a run. The code that it gives may run on several goroutines.
// Its methods need the lock: see [Program.Locked].
type Program struct {
	host Host
	mu   sync.Mutex
	// Sequential promises that only one goroutine runs the code, which may then load more.
	Sequential bool

	builtins
	typeCount  uint32
	structures map[structure]*Type

	global      *namespace
	prelude     *Scope // in which the checker's own uses of the prelude are looked up
	scripts     *Scope // and the names of scripts
	dynamicType *Type
	// detached holds, by their last names, the definitions with a qualified name, and the specializations.
	detached   map[string][]detached
	aliasNames map[string]bool  // of all typedefs, in whatever scope
	known      map[string]*Type // the types of the prelude that have been asked for

	depth, instances int
	resolving        scan.Pos // of the using-directive whose name is being looked up
	dispatchers      sync.Map // of Operation to *dispatcher
	addresses        run.Addresses
}

// Limits on what the checker makes of a program.
const (
	maxDepth     = 400 // of templates, aliases and constants that need others
	maxInstances = 300_000
)

// NewProgram returns a program with no declarations.
func NewProgram(host Host) *Program {
	p := &Program{host: host, structures: map[structure]*Type{}, detached: map[string][]detached{}, aliasNames: map[string]bool{}, known: map[string]*Type{}}
	p.declareBuiltins()
	p.global = newNamespace("", nil)
	p.prelude = &Scope{namespace: p.global, unit: &Unit{Role: Library}}
	p.scripts = p.scopeFor("", &Unit{Role: Snippet})
	return p
}

// Locked runs work with the program's lock. t is the thread of the caller, or nil.
func (p *Program) Locked(t *run.Thread, work func()) {
	if !p.Sequential && (t == nil || !t.Checking) {
		p.mu.Lock()
		defer p.mu.Unlock()
	}
	work()
}

// A Role says where code comes from.
type Role uint8

// The roles.
const (
	File      Role = iota // of a project
	Library               // the prelude, which all code sees
	Generated             // from records; all code sees it, and it sees more than it includes
	Snippet               // from a rule or a record, which may leave out namespaces and casts
)

// A Unit is a file, with all that it sees.
type Unit struct {
	Role     Role
	includes map[*Unit]bool
	report   *Report // of a snippet that is being compiled
	home     *namespace
}

// Include lets u see what header does.
func (u *Unit) Include(header *Unit) {
	if u.includes == nil {
		u.includes = map[*Unit]bool{}
	}
	u.includes[header] = true
	for other := range header.includes {
		u.includes[other] = true
	}
}

func (u *Unit) sees(other *Unit) bool {
	return other.Role == Library || other.Role == Generated || other == u || u.includes[other]
}

// Defer calls declare when a qualified name is first looked up.
func (p *Program) Defer(qualified string, declare func()) {
	path := splitPath(qualified)
	if len(path) > 0 {
		ns, name := p.namespaceAt(path[:len(path)-1]), path[len(path)-1]
		ns.deferred[name] = append(ns.deferred[name], declare)
	}
}

// DeferNamespace calls declare when any name is first looked up in a namespace.
// If wanted is not nil, only the names that it accepts count.
func (p *Program) DeferNamespace(qualified string, wanted func(name string) bool, declare func()) {
	p.DeferDialect(qualified, wanted, nil, declare)
}

// DeferDialect is DeferNamespace for what costs much to declare. A name with no qualifier, which
// generated code may look for in all namespaces, must also be one that likely accepts.
func (p *Program) DeferDialect(qualified string, wanted, likely func(name string) bool, declare func()) {
	ns := p.namespaceAt(splitPath(qualified))
	ns.pending = append(ns.pending, &pending{wanted, likely, declare})
}

func splitPath(qualified string) []string {
	return strings.FieldsFunc(qualified, func(c rune) bool { return c == ':' || c == ' ' })
}

func (p *Program) namespaceAt(path []string) *namespace {
	ns := p.global
	for _, name := range path {
		ns = ns.child(name)
	}
	return ns
}

// An Error is why some code cannot be checked.
type Error struct {
	Pos     scan.Pos
	Message string
	// StandIn is the name of the function that a script could define to mend it, or "".
	StandIn string
	// IsMistake marks what no helper would mend, and IsPlaceholder an unknown $name, which is the Message.
	IsMistake, IsPlaceholder bool

	fatal bool // it is no failed substitution
}

func (e *Error) Error() string {
	if e.StandIn != "" {
		return fmt.Sprintf("%s; a script can stand in, with a function '%s'", e.Message, e.StandIn)
	}
	return e.Message
}

// A checker is a place in the program.
type checker struct {
	*Program
	scope *Scope
	fn    *body // nil outside code
}

func (p *Program) at(scope *Scope) checker { return checker{p, scope, nil} }

// in returns c in another scope, with the same frame.
func (c checker) in(scope *Scope) checker { return checker{c.Program, scope, c.fn} }

// nested returns c in a new block.
func (c checker) nested() checker { return c.in(c.scope.nested()) }

func errorf(pos scan.Pos, format string, args ...any) {
	panic(&Error{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// fatalf is errorf for what valid C++ would not meet, so that no overload may be dropped for it.
func fatalf(pos scan.Pos, format string, args ...any) {
	panic(&Error{Pos: pos, Message: fmt.Sprintf(format, args...), fatal: true})
}

// catch runs work, and returns the error that ended it.
func (p *Program) catch(work func()) (err *Error) {
	depth := p.depth
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if err, ok = r.(*Error); !ok {
				panic(r)
			}
			p.depth = depth
		}
	}()
	work()
	return nil
}

// substitutes reports whether work succeeds, where its failure is not an error.
func (p *Program) substitutes(work func()) bool {
	err := p.catch(work)
	if err != nil && err.fatal {
		panic(err)
	}
	return err == nil
}

// insist runs work, outside the immediate context of any substitution.
func (p *Program) insist(work func()) {
	if err := p.catch(work); err != nil {
		err.fatal = true
		panic(err)
	}
}

// descend counts a level of recursion that the depth of the tree does not bound.
func (p *Program) descend(pos scan.Pos) (ascend func()) {
	if p.depth++; p.depth > maxDepth {
		fatalf(pos, "declarations need each other more than %d deep", maxDepth)
	}
	return func() { p.depth-- }
}

func (p *Program) countInstance(pos scan.Pos) {
	if p.instances++; p.instances > maxInstances {
		fatalf(pos, "templates have more than %d instances", maxInstances)
	}
}
