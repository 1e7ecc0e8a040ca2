package drr

import (
	"fmt"
	"iter"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxNodes bounds the DAGs and leaves of one rule.
const maxNodes = 50_000

// A node is a DAG of a rule, or a leaf of one.
type node struct {
	kind nodeKind
	name string           // the symbol that it binds or uses, without the '$'; may be empty
	def  *tablegen.Record // the operator of a DAG; the constraint or constant of a leaf, if it has one
	text string           // of a string
	op   *ods.Op
	dag  *tablegen.Dag // if it is written in the rule itself
	loc  ir.Location   // of that, or else of the rule

	args                 []*node
	location, returnType *node // the directives that end the arguments; may be nil

	inEither bool // of what binds a name in the source pattern

	// Of an either, once its subrule is written.
	subrule   *rule.Rule // that matches its first order
	chooser   string     // the native that orders its operands
	leavesOps bool       // whether a first order that fails can have matched nested ops
}

type nodeKind uint8

const (
	leafNode     nodeKind = iota // $x, I32:$x, ConstantAttr<...>
	stringNode                   // "text"
	opNode                       // (AddOp ...)
	callNode                     // (NativeCodeCall<"..."> ...)
	eitherNode                   // (either a, b)
	variadicNode                 // (variadic ...)
	valueNode                    // (replaceWithValue $x)
	locationNode                 // (location ...)
	typesNode                    // (returnType ...)
)

func (n *node) isDag() bool { return n.kind >= opNode }

// binds reports whether a node of a source pattern has a name other than $_.
func (n *node) binds() bool { return n.name != "" && n.name != "_" }

// returns is the number of values of a NativeCodeCall.
func (n *node) returns() int { return int(n.def.Int("numReturns")) }

// title is what messages call a NativeCodeCall.
func (n *node) title() string { return title(n.def, n.def.Text("expression")) }

func (n *node) countOps() int {
	count := 0
	if n.kind == opNode {
		count++
	}
	for _, arg := range n.args {
		count += arg.countOps()
	}
	return count
}

// parts pairs the arguments of an op with what its definition has in their place.
// An either stands for two, and comes with the first of them.
func (n *node) parts() iter.Seq2[int, *node] {
	return func(yield func(int, *node) bool) {
		i := 0
		for _, arg := range n.args {
			if !yield(i, arg) {
				return
			}
			if i++; arg.kind == eitherNode {
				i++
			}
		}
	}
}

// read makes the tree of a DAG or leaf. name is the one that follows a leaf.
func (r *translation) read(v tablegen.Value, name string) *node {
	if r.nodes++; r.nodes > maxNodes {
		r.failf("this rule has more than the limit of %d DAGs and leaves", maxNodes)
	}
	switch v := v.(type) {
	case tablegen.Unset:
		return &node{name: name}
	case *tablegen.Record:
		return &node{name: name, def: v}
	case tablegen.String:
		return &node{kind: stringNode, name: name, text: v.Text}
	case *tablegen.Dag:
		return r.readDag(v)
	}
	r.failf("expected a DAG, a name, a constraint or a constant, but got %v", v)
	return nil
}

func (r *translation) readDag(dag *tablegen.Dag) *node {
	n := r.nodeAt(dag)
	n.name, n.def = dag.Name, dag.Def()
	defer r.focus(n)()
	switch {
	case n.def.IsA("Op"):
		n.kind, n.op = opNode, r.readOp(n.def)
	case n.def.IsA("NativeCodeCall"):
		if n.kind = callNode; n.returns() < 0 {
			r.failf("a NativeCodeCall cannot return %d values", n.returns())
		}
	default:
		n.kind = r.directive(dag.Operator.String())
	}
	for i, arg := range dag.Args {
		n.args = append(n.args, r.read(arg, dag.Names[i]))
	}
	if n.kind == opNode || n.kind == callNode {
		r.takeDirectives(n)
	}
	return n
}

// nodeAt returns a node at the place of a DAG, if that is within the rule's own text
// and not, say, in a class that many rules share.
func (r *translation) nodeAt(dag *tablegen.Dag) *node {
	if at, start := dag.Position(), r.record.Position(); at.File == start.File && at.Line >= start.Line {
		return &node{dag: dag, loc: locationAt(at)}
	}
	return &node{loc: r.loc}
}

func (r *translation) directive(name string) nodeKind {
	switch name {
	case "either":
		return eitherNode
	case "variadic":
		return variadicNode
	case "replaceWithValue":
		return valueNode
	case "location":
		return locationNode
	case "returnType":
		return typesNode
	}
	r.failf("the operator of a DAG must be an op, a NativeCodeCall or a directive, which '%s' is not", name)
	return leafNode
}

func (r *translation) readOp(record *tablegen.Record) *ods.Op {
	if op := r.ops[record]; op != nil {
		return op
	}
	op, err := r.ods.Op(record)
	if err != nil {
		panic(mistake{err})
	}
	if op.Def == nil {
		r.failf("the op '%s' is not registered", op.Name)
	}
	if operands := len(op.Operands()); operands != len(op.Def.Operands) || len(op.Results) != len(op.Def.Results) {
		r.failf("%s has %s and %s, but '%s' is already defined with %d and %d", record.Name,
			source.Counted(operands, "operand"), source.Counted(len(op.Results), "result"), op.Name, len(op.Def.Operands), len(op.Def.Results))
	}
	r.ops[record] = op
	return op
}

// takeDirectives moves a location and a returnType from the end of the arguments.
func (r *translation) takeDirectives(n *node) {
	for len(n.args) > 0 {
		last, slot := n.args[len(n.args)-1], &n.location
		if last.kind == typesNode {
			slot = &n.returnType
		} else if last.kind != locationNode {
			break
		}
		if *slot != nil {
			r.failf("`%s` directive can only be specified once", last.def.Name)
		}
		*slot, n.args = last, n.args[:len(n.args)-1]
	}
	if n.kind == callNode && n.returnType != nil {
		r.failf("`NativeCodeCall` cannot have return type specifier")
	}
}

// checkArgumentCount requires an argument for each that the op has, with a default or not.
func (r *translation) checkArgumentCount(n *node) {
	count := len(n.args)
	for _, arg := range n.args {
		if arg.kind == eitherNode {
			count++
		}
	}
	if count == len(n.op.Args) {
		return
	}
	names := make([]string, len(n.op.Args))
	for i, part := range n.op.Args {
		if names[i] = "$" + part.Name; part.Name == "" {
			names[i] = fmt.Sprintf("operand #%d", part.Index)
		}
	}
	r.failf("op '%s' argument number mismatch: %d in pattern vs. %d in definition, which has (%s)",
		n.op.Name, count, len(n.op.Args), strings.Join(names, ", "))
}
