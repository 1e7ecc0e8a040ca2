package format

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// The attributes that hold the signature of a function.
const (
	FunctionType = "function_type"
	ArgAttrs     = "arg_attrs"
	ResultAttrs  = "res_attrs"
)

// ParseFunction is the Parse hook of an op with the syntax of func.func:
//
//	private @name(%arg: i32 {a.b}) -> (i32 {a.c}) attributes {d} { body }
func ParseFunction(p ir.OpParser, s *ir.OpState) {
	c := p.Context()
	if visibility := p.Peek(); visibility == "public" || visibility == "private" || visibility == "nested" {
		s.Set(ir.SymbolVisibility, c.StringAttr(p.Keyword()))
	}
	s.Set(ir.SymbolName, c.StringAttr(p.Symbol()))
	var few [8]ir.Argument
	args, results := parseFunctionArgs(p), parseFunctionResults(few[:0], p)
	s.Set(FunctionType, c.TypeAttr(c.FunctionType(argumentTypes(args), argumentTypes(results))))

	at, given := p.Here(), len(s.Attrs)
	AttrDictWithKeyword(p, s)
	for _, name := range [...]string{ir.SymbolVisibility, ir.SymbolName, FunctionType} {
		if slices.ContainsFunc(s.Attrs[given:], func(a ir.NamedAttr) bool { return a.Name == name }) {
			p.Failf(at, "'%s' is an inferred attribute and should not be specified in the explicit attribute dictionary", name)
		}
	}
	setArgumentAttrs(p, s, ArgAttrs, args)
	setArgumentAttrs(p, s, ResultAttrs, results)

	if p.Peek() != "{" {
		s.Regions = append(s.Regions, new(ir.Region))
		return
	}
	if len(args) > 0 && args[0].Ref.Name == "" {
		args = nil // the entry block declares them
	}
	at = p.Here()
	body := p.Region(args...)
	if body.NumBlocks() == 0 {
		p.Failf(at, "expected non-empty function body")
	}
	s.Regions = append(s.Regions, body)
}

// parseFunctionArgs reads arguments of which all or none have a name.
func parseFunctionArgs(p ir.OpParser) []ir.Argument {
	first, named := true, false
	return Delimited(p, "()", func() (arg ir.Argument) {
		if first {
			first, named = false, p.Sees(ir.AnOperand)
		}
		switch sees := p.Sees(ir.AnOperand); {
		case sees && named:
			return p.Argument(true, true)
		case sees:
			p.Failf(p.Here(), "expected type instead of SSA identifier")
		case named:
			p.Failf(p.Here(), "expected SSA identifier")
		}
		arg = parseTypeWithAttrs(p)
		p.OptionalLocation()
		return arg
	})
}

func parseFunctionResults(results []ir.Argument, p ir.OpParser) []ir.Argument {
	switch {
	case !p.Accept("->"):
	case !p.Accept("("):
		return append(results, ir.Argument{Type: p.Type()})
	case !p.Accept(")"):
		results = AppendList(results, p, func() ir.Argument { return parseTypeWithAttrs(p) })
		p.Expect(")")
	}
	return results
}

func parseTypeWithAttrs(p ir.OpParser) ir.Argument {
	arg := ir.Argument{Type: p.Type()}
	if p.Peek() == "{" {
		arg.Attrs = p.Dictionary()
	}
	return arg
}

func argumentTypes(args []ir.Argument) []ir.Type {
	types := make([]ir.Type, len(args))
	for i, arg := range args {
		types[i] = arg.Type
	}
	return types
}

// setArgumentAttrs stores a dictionary for each of args, unless all are empty.
func setArgumentAttrs(p ir.OpParser, s *ir.OpState, name string, args []ir.Argument) {
	if !slices.ContainsFunc(args, func(arg ir.Argument) bool { return arg.Attrs != nil && len(arg.Attrs.Entries) > 0 }) {
		return
	}
	if s.Attr(name) != nil {
		p.Failf(s.Loc, "attribute '%s' occurs more than once in the attribute list", name)
	}
	c := p.Context()
	dictionaries := make([]ir.Attribute, len(args))
	for i, arg := range args {
		if dictionaries[i] = arg.Attrs; arg.Attrs == nil {
			dictionaries[i] = c.DictionaryAttr()
		}
	}
	s.Set(name, c.ArrayAttr(dictionaries...))
}

// PrintFunction is the Print hook that goes with ParseFunction.
func PrintFunction(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	if visibility := ir.AttrAs[*ir.StringAttr](op, ir.SymbolVisibility); visibility != nil {
		p.Text(visibility.Value)
		p.Text(" ")
	}
	name, _ := op.SymbolName()
	p.Symbol(name)

	signature, entry := Signature(op), op.Region(0).Entry()
	attrs := ir.AttrAs[*ir.ArrayAttr](op, ArgAttrs)
	p.Text("(")
	for i, t := range signature.Inputs {
		if i > 0 {
			p.Text(", ")
		}
		if entry != nil {
			p.Argument(entry.Args()[i], true, entriesAt(attrs, i))
		} else {
			p.Type(t)
			p.Attrs("", entriesAt(attrs, i))
		}
	}
	p.Text(")")
	printFunctionResults(p, signature.Results, ir.AttrAs[*ir.ArrayAttr](op, ResultAttrs))

	p.Attrs(" attributes", op.Attrs(), ir.SymbolName, ir.SymbolVisibility, FunctionType, ArgAttrs, ResultAttrs)
	if entry != nil {
		p.Text(" ")
		p.Region(op.Region(0), ir.Terminators)
	}
}

func printFunctionResults(p ir.OpPrinter, types []ir.Type, attrs *ir.ArrayAttr) {
	if len(types) < 2 && len(entriesAt(attrs, 0)) == 0 {
		PrintArrowTypes(p, types)
		return
	}
	p.Text(" -> (")
	for i, t := range types {
		if i > 0 {
			p.Text(", ")
		}
		p.Type(t)
		p.Attrs("", entriesAt(attrs, i))
	}
	p.Text(")")
}

// entriesAt returns the entries of dictionary i of an array, which may be nil.
func entriesAt(dictionaries *ir.ArrayAttr, i int) []ir.NamedAttr {
	if dictionaries != nil && i < len(dictionaries.Elems) {
		if d, ok := dictionaries.Elems[i].(*ir.DictionaryAttr); ok {
			return d.Entries
		}
	}
	return nil
}

// Signature returns the type of a function, or nil if op has none.
func Signature(op *ir.Operation) *ir.FunctionType {
	if a := ir.AttrAs[*ir.TypeAttr](op, FunctionType); a != nil {
		signature, _ := a.Value.(*ir.FunctionType)
		return signature
	}
	return nil
}
