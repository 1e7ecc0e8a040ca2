package ods

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Op is an Op record, as patterns see it.
type Op struct {
	Record *tablegen.Record
	Name   string // "arith.addi"
	// Def is the definition that the context has, which for a built-in op is the built-in one.
	Def *ir.OpDef

	Args    []Part // operands, attributes and properties, in the record's order
	Results []Part

	sharesClass func() bool // another dialect has an op of its class name; nil if that is not known
}

// Dialect returns the name of the op's dialect, which may be "".
func (op *Op) Dialect() string { return dialectOf(op.Record) }

// Operands returns those of Args that are operands.
func (op *Op) Operands() []Part {
	return slices.DeleteFunc(slices.Clone(op.Args), func(p Part) bool { return p.Kind != Operand })
}

func (op *Op) successors() (all []ir.SuccessorDef) {
	dag := op.Record.Dag("successors")
	for i, arg := range dag.Args {
		all = append(all, ir.SuccessorDef{Name: dag.Names[i], Variadic: arg.(*tablegen.Record).IsA("VariadicSuccessor")})
	}
	return all
}

func (op *Op) hasOneResult() bool { return len(op.Results) == 1 && op.Results[0].Arity == ir.One }

// infersInCode reports whether the op has an inferReturnTypes that mlir-tblgen does not write.
func (op *Op) infersInCode() bool {
	if !op.Implements("InferTypeOpInterface") {
		return false
	} else if len(op.Results) == 0 || slices.ContainsFunc(op.Results, func(p Part) bool { return p.Arity != ir.One }) {
		return true
	} else if op.Trait("SameOperandsAndResultType") != nil {
		return !slices.ContainsFunc(op.Operands(), func(p Part) bool { return p.Arity == ir.One })
	}
	traits := allTraits(op.Record)
	isKnown := func(result Part) bool {
		return builderCall(result.Constraint) != "" || slices.ContainsFunc(traits, func(t *tablegen.Record) bool {
			return t.IsA("AllTypesMatch") && slices.Contains(t.Strings("values"), result.Name) || t.IsA("TypesMatchWith") && t.Text("rhs") == result.Name
		})
	}
	// To list the interface itself, rather than declare its methods, is to ask for no help.
	return slices.ContainsFunc(traits, func(t *tablegen.Record) bool { return t.Name == "InferTypeOpInterface" }) ||
		slices.ContainsFunc(op.Results, func(p Part) bool { return !isKnown(p) })
}

// declares reports whether the op has DeclareOpInterfaceMethods for an interface, so that a .cpp file defines its methods.
func (op *Op) declares(class string) bool {
	return slices.ContainsFunc(allTraits(op.Record), func(t *tablegen.Record) bool {
		return t.IsA("DeclareInterfaceMethods") && t.Text("cppInterfaceName") == class
	})
}

// PartKind tells the parts of an op apart.
type PartKind uint8

// The kinds of parts. A property is held as an attribute.
const (
	Operand PartKind = iota
	Attribute
	Property
	Result
)

// A Part is one declared argument or result of an op.
type Part struct {
	Kind PartKind
	Name string // may be empty for an operand or result
	// Index counts the parts of its kind before it, so that of an operand or result is its group's.
	Index int
	Arity ir.Arity // of an operand or result
	// Constraint is the TypeConstraint, Attr or Property, without any Arg<> around it.
	Constraint *tablegen.Record

	decorators []*tablegen.Record
}

// Op reads an Op record that l has loaded. Its error is a *source.Diagnostic.
func (l *Loader) Op(r *tablegen.Record) (*Op, error) {
	op, err := ReadOp(r)
	if err != nil {
		return nil, err
	}
	op.Def, op.sharesClass = l.ctx.OpName(op.Name).Def(), l.sharing(op)
	return op, nil
}

// ReadOp is [Loader.Op] without Def, and so without the cost of building the op's dialect.
func ReadOp(r *tablegen.Record) (*Op, error) {
	op := &Op{Record: r, Name: OpName(r)}
	var counts [Result + 1]int
	for _, field := range []string{"arguments", "results"} {
		dag := r.Dag(field)
		if dag == nil {
			return nil, r.Errorf("the %s of an op must be a dag", field)
		}
		for i, arg := range dag.Args {
			def, _ := arg.(*tablegen.Record)
			part := Part{Name: dag.Names[i], Constraint: unwrap(def), decorators: def.Defs("decorators")}
			switch c := part.Constraint; {
			case field == "results" && c.IsA("TypeConstraint"):
				part.Kind, part.Arity = Result, arityOf(c)
			case field == "results":
				return nil, r.Errorf("undefined type for result #%d", i)
			case c.IsA("TypeConstraint"):
				part.Kind, part.Arity = Operand, arityOf(c)
			case c.IsA("Attr") && part.Name == "":
				return nil, r.Errorf("attributes must be named")
			case c.IsA("Attr"):
				part.Kind = Attribute
			case c.IsA("Property") && part.Name == "":
				return nil, r.Errorf("properties must be named")
			case c.IsA("Property"):
				part.Kind = Property
			case c == nil:
				return nil, r.Errorf("undefined type for argument #%d", i)
			default:
				return nil, r.Errorf("unexpected def type; only defs deriving from TypeConstraint or Attr or Property are allowed")
			}
			part.Index = counts[part.Kind]
			counts[part.Kind]++
			if part.Kind == Result {
				op.Results = append(op.Results, part)
			} else {
				op.Args = append(op.Args, part)
			}
		}
	}
	for _, field := range []string{"regions", "successors"} {
		if err := checkList(r, field); err != nil {
			return nil, err
		}
	}
	return op, nil
}

// checkList checks the regions or the successors of an op.
func checkList(op *tablegen.Record, field string) error {
	dag, noun := op.Dag(field), field[:len(field)-1]
	if dag == nil {
		return op.Errorf("the %s of an op must be a dag", field)
	}
	for i, arg := range dag.Args {
		def, ok := arg.(*tablegen.Record)
		if !ok {
			return op.Errorf("undefined kind for %s #%d", noun, i)
		}
		if i < len(dag.Args)-1 && (def.IsA("VariadicRegion") || def.IsA("VariadicSuccessor")) {
			return op.Errorf("only the last %s can be variadic", noun)
		}
	}
	return nil
}

func arityOf(constraint *tablegen.Record) ir.Arity {
	switch {
	case constraint.IsA("Variadic"):
		return ir.Variadic
	case constraint.IsA("Optional"):
		return ir.Optional
	}
	return ir.One
}

// Trait returns the op's first trait that is the named def or derives from the
// named class, or nil. It looks inside trait lists, and at the bases of interfaces.
func (op *Op) Trait(name string) *tablegen.Record {
	for _, trait := range allTraits(op.Record) {
		if trait.Name == name || trait.IsA(name) {
			return trait
		}
	}
	return nil
}

// Implements reports whether the op has the interface of this C++ name, whatever methods it declares.
func (op *Op) Implements(name string) bool {
	return slices.ContainsFunc(allTraits(op.Record), func(t *tablegen.Record) bool { return t.Text("cppInterfaceName") == name })
}

// allTraits returns the traits of an op, a type or an attribute, flattened.
func allTraits(r *tablegen.Record) []*tablegen.Record { return flatten(nil, r.Defs("traits")) }

// flatten appends traits to all, each once, with lists opened and after the bases of interfaces.
func flatten(all, traits []*tablegen.Record) []*tablegen.Record {
	for _, trait := range traits {
		if trait.IsA("TraitList") {
			all = flatten(all, trait.Defs("traits"))
		} else if !slices.Contains(all, trait) {
			all = append(flatten(all, trait.Defs("baseInterfaces")), trait)
		}
	}
	return all
}
