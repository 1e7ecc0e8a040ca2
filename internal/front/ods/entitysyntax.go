package ods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file runs the C++ of a project's types and attributes: their syntax, verifiers and aliases.

const (
	parserParam  = "::mlir::AsmParser &odsParser"
	printerParam = "::mlir::AsmPrinter &odsPrinter"
	typeParam    = "::mlir::Type odsType"
)

func (l *Loader) entityHook(e *entity, result, body string, params ...string) lazyHook {
	return l.generatedHook(e.record, e.dialect, result, body, params...)
}

// what names some code of the entity in a message.
func (e *entity) what(code string) string {
	return fmt.Sprintf("%s of '%s%s'", code, sigilOf(e.record), e.def.Name)
}

func (e *entity) standIn(method string) string { return e.def.Class + "_" + method }

// read runs a hook that takes the parser first, and gives null if it fails.
func (l *Loader) read(p ir.AsmParser, hook lazyHook, what, standIn string, args ...run.Cell) (result ir.Entity) {
	l.env.Library().Parse(p, what, standIn, func(r *api.Run, parser run.Cell) bool {
		result, _ = hook.Call(r, append([]run.Cell{parser}, args...)...).P.(ir.Entity)
		return result != nil
	})
	return result
}

// write runs a hook that takes the printer first.
func (l *Loader) write(p ir.AsmPrinter, hook lazyHook, what, standIn string, args ...run.Cell) {
	l.env.Library().Insist(source.Position{}, what, standIn, func(r *api.Run) { hook.Call(r, append([]run.Cell{api.Reference(p)}, args...)...) })
}

// defineInProject gives an entity the syntax that it has in MLIR, whatever C++ that takes.
func (l *Loader) defineInProject(e *entity, params []param, declared *classes.Entity) {
	r, class := e.record, rooted(entityClass(e.record))
	declared.IsWhole, declared.Verifies, declared.SkipDefaultBuilders = true, r.Bool("genVerifyDecl"), r.Bool("skipDefaultBuilders")
	if r.IsSet("genStorageClass") && !r.Bool("genStorageClass") {
		declared.Storage = qualify(r.Text("storageNamespace"), r.Text("storageClass"))
	}
	declared.OwnAccessors = r.IsSet("genAccessors") && !r.Bool("genAccessors")
	for _, p := range params {
		e.def.Params, declared.Params = append(e.def.Params, p.Name), append(declared.Params, p.cppType)
		if accessor := " " + classes.Accessor("get", p.Name) + "() const;"; !declared.OwnAccessors { // which an interface may declare too
			lines := slices.DeleteFunc(strings.Split(declared.Declarations, "\n"), func(line string) bool { return strings.HasSuffix(line, accessor) })
			declared.Declarations = strings.Join(lines, "\n")
		}
	}
	switch {
	case r.Bool("hasCustomAssemblyFormat"):
		declared.Syntax = classes.HandWritten
		root, args := "::mlir::Type", "odsParser"
		if declared.IsAttr {
			root, args = "::mlir::Attribute", "odsParser, odsType"
		}
		parse := l.entityHook(e, root, fmt.Sprintf("return %s::parse(%s);", class, args), parserParam, typeParam)
		write := l.entityHook(e, "void", "self.print(odsPrinter);", printerParam, class+" self")
		e.def.Read = func(p ir.AsmParser, t ir.Type) ir.Entity {
			return l.read(p, parse, e.what("the parser"), e.standIn("parse"), run.Cell{P: t})
		}
		e.def.Write = func(p ir.AsmPrinter, self ir.Entity) {
			l.write(p, write, e.what("the printer"), e.standIn("print"), run.Cell{P: self})
		}
	case r.IsSet("assemblyFormat"):
		declared.Syntax = classes.Formatted
		for i := range params {
			l.completeParam(e, &params[i])
		}
		if err := l.defineSyntax(e, params); err != nil {
			e.def.Parse = func(p ir.AsmParser) []ir.Attribute {
				api.Abort(err, p.Here().Position(), e.what("the parser"), "")
				return nil
			}
			e.def.Print = func(ir.AsmPrinter, []ir.Attribute) { api.Abort(err, r.Position(), e.what("the printer"), "") }
		} else if declared.Verifies || declared.SkipDefaultBuilders {
			l.buildAfterParsing(e, declared)
		}
	}
}

// buildAfterParsing has what a format has read go through the class's getChecked, or its own get.
func (l *Loader) buildAfterParsing(e *entity, declared *classes.Entity) {
	class := rooted(declared.Class)
	build := class + "::get("
	if declared.Verifies {
		build = "odsParser.getChecked<" + class + ">(at, "
	}
	build += "::pdl::context()" + declared.Arguments("self") + ")"
	hook := l.entityHook(e, class, "return "+build+";", parserParam, "::llvm::SMLoc at", class+" self")
	e.def.Check = func(p ir.AsmParser, at ir.Location, read ir.Entity) ir.Entity {
		return l.read(p, hook, e.what("the verifier"), e.standIn("verify"), run.Cell{P: at}, run.Cell{P: read})
	}
}

// storageType returns the C++ type that a parser gives for the parameter.
func (p param) storageType() string { return cmp.Or(trimmed(p.record, "cppStorageType"), p.cppType) }

// completeParam gives a parameter MLIR's last word on its errors, and if we do not know its syntax, that of C++.
func (l *Loader) completeParam(e *entity, p *param) {
	p.Failure = fmt.Sprintf("failed to parse %s parameter '%s' which is to be a `%s`", e.record.Name, p.Name, p.cppType)
	if p.known {
		return
	}
	parser := cmp.Or(trimmed(p.record, "parser"), "::mlir::FieldParser<"+p.storageType()+">::parse($_parser)")
	printer := cmp.Or(trimmed(p.record, "printer"), "$_printer.printStrippedAttrOrType($_self)")
	parse := l.entityHook(e, "bool", fmt.Sprintf(`::mlir::Type odsType;
::llvm::FailureOr<%s> read = %s;
if (::llvm::failed(read)) return false;
value = ::pdl::keep<::pdl::bare<%s>>(::pdl::bare<%[3]s>(*read));
return true;`, p.storageType(), withPlaceholders(parser), p.cppType), parserParam, "::mlir::Attribute &value")
	write := l.entityHook(e, "void", fmt.Sprintf("auto odsSelf = ::pdl::kept<::pdl::bare<%s>>(value);\n%s;", p.cppType, withPlaceholders(printer)), printerParam, "::mlir::Attribute value")
	what := e.what("the parameter '" + p.Name + "'")
	p.known, p.Kind, p.Enum, p.Def = true, format.ForeignParam, nil, nil
	p.Parse = func(from ir.AsmParser) ir.Attribute {
		var value run.Cell
		l.env.Library().Parse(from, what, "", func(r *api.Run, parser run.Cell) bool { return parse.Call(r, parser, run.Cell{P: &value}).N != 0 })
		stored, _ := value.P.(ir.Attribute)
		return stored
	}
	p.Print = func(to ir.AsmPrinter, value ir.Attribute) { l.write(to, write, what, "", run.Cell{P: value}) }
}

// entityDirectives returns the project's implementations of those in a format.
func (l *Loader) entityDirectives(e *entity, text string, params []param) (all []format.EntityDirective) {
	for _, custom := range format.Customs(text) {
		var before, after strings.Builder
		parsed, printed := "", ""
		for i, arg := range custom.Args {
			at := slices.IndexFunc(params, func(p param) bool { return p.Name == arg.Text })
			if arg.Literal || at < 0 {
				parsed, printed = parsed+", "+withPlaceholders(arg.Text), printed+", "+withPlaceholders(arg.Text)
				continue
			}
			cppType := "::pdl::bare<" + params[at].cppType + ">"
			value := fmt.Sprintf("::pdl::kept<%s>(values[%d])", cppType, i)
			if printed += ", " + value; arg.Ref {
				parsed += ", " + value
				continue
			}
			fmt.Fprintf(&before, "%s arg%d = %[1]s();\n", params[at].storageType(), i)
			fmt.Fprintf(&after, "values[%d] = ::pdl::keep<%s>(%[2]s(arg%[1]d));\n", i, cppType)
			parsed += fmt.Sprint(", arg", i)
		}
		const values = "::llvm::MutableArrayRef<::mlir::Attribute> values"
		name := withoutUse(custom.Name)
		what := e.what("custom<" + name + ">")
		parse := l.entityHook(e, "bool", fmt.Sprintf("%sif (!::pdl::hasParsed(parse%s(odsParser%s))) return false;\n%sreturn true;", &before, name, parsed, &after), parserParam, values)
		write := l.entityHook(e, "void", fmt.Sprintf("print%s(odsPrinter%s);", name, printed), printerParam, values)
		all = append(all, format.EntityDirective{
			Name: custom.Name,
			Parse: func(p ir.AsmParser, args []ir.Attribute) {
				buffer := cellsOf(args)
				l.env.Library().Parse(p, what, "parse"+name, func(r *api.Run, parser run.Cell) bool { return parse.Call(r, parser, run.Cell{P: buffer}).N != 0 })
				for i, each := range buffer.Cells {
					args[i], _ = each.P.(ir.Attribute)
				}
			},
			Print: func(p ir.AsmPrinter, args []ir.Attribute) {
				l.write(p, write, what, "print"+name, run.Cell{P: cellsOf(args)})
			},
		})
	}
	return all
}

func cellsOf(attrs []ir.Attribute) *run.Buffer {
	buffer := &run.Buffer{Cells: make([]run.Cell, len(attrs))}
	for i, a := range attrs {
		buffer.Cells[i].P = a
	}
	return buffer
}

// defineAlias lets the entity's own getAlias name it, or else that of its dialect's OpAsmDialectInterface.
func (l *Loader) defineAlias(e *entity, traits []*tablegen.Record) {
	const ask = "if (%s != ::mlir::OpAsmAliasResult::NoAlias) return name;\n"
	declarations, _ := extraCode(e.record, traits)
	body := ""
	if l.isInProject(e.dialect) && l.env.Project().MayDefine("OpAsmDialectInterface", shortName(e.dialect.cxxClass())) {
		body = "if (auto *asker = self.getDialect().getRegisteredInterface<::mlir::OpAsmDialectInterface>())\n" + fmt.Sprintf(ask, "asker->getAlias(self, os)") + "name.clear();\n"
	}
	if e.record.Bool("genMnemonicAlias") {
		e.def.Alias = e.record.Text("mnemonic")
	} else if native.Mentions(declarations, "getAlias") {
		body = fmt.Sprintf(ask, "self.getAlias(os)") + "name.clear();\n" + body
	}
	if body == "" || e.def.Alias != "" {
		return
	}
	hook := l.entityHook(e, "::std::string", "::std::string name;\n::llvm::raw_string_ostream os(name);\n"+body+"return name;", rooted(entityClass(e.record))+" self")
	var known sync.Map // of an ir.Entity to a string
	e.def.AliasOf = func(self ir.Entity) string {
		name, ok := known.Load(self)
		if !ok {
			name, _ = l.suggestedName(e.dialect, hook, source.Position{}, e.what("getAlias"), e.standIn("getAlias"), run.Cell{P: self})
			known.Store(self, name)
		}
		return name.(string)
	}
}
