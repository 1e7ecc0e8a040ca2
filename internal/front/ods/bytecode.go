package ods

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
)

// bytecode says how MLIR bytecode stores the op's properties, if they are more than attributes.
func (b *opBuilder) bytecode() {
	encodings := interfaces.BytecodeOp{
		Properties: map[string]*interfaces.PropertyEncoding{},
		Custom:     b.op.Record.Bool("useCustomPropertiesEncoding"),
	}
	for _, arg := range b.op.Args {
		if arg.Kind != Property {
			continue
		}
		encoding := propertyEncoding(arg.Constraint)
		// Any other encoding is of a value, which has no attribute here if its conversion is C++.
		if encoding != nil && encoding.Form != interfaces.AsAttribute && b.def.Attr(arg.Name).Property.Zero == nil {
			encoding = nil
		}
		encodings.Properties[arg.Name] = encoding
	}
	if encodings.Custom || len(encodings.Properties) > 0 {
		b.def.Interfaces = append(b.def.Interfaces, encodings)
	}
}

// propertyEncoding returns nil if only C++ knows the encoding of a record of class Property.
func propertyEncoding(r *tablegen.Record) *interfaces.PropertyEncoding {
	if strings.HasPrefix(trimmed(r, "writeToMlirBytecode"), "$_writer.writeAttribute(convertToAttribute(") {
		return &interfaces.PropertyEncoding{Form: interfaces.AsAttribute}
	}
	class, isStock := propertyClassOf(r)
	if !isStock && (class == "Property" || r.Overrides(class, "readFromMlirBytecode") || r.Overrides(class, "writeToMlirBytecode")) {
		return nil
	}
	wrapping := func(form interfaces.PropertyForm, class, parameter string) *interfaces.PropertyEncoding {
		if elem := propertyEncoding(r.Argument(class, parameter).(*tablegen.Record)); elem != nil {
			return &interfaces.PropertyEncoding{Form: form, Width: elem.Width, Elem: elem}
		}
		return nil
	}
	storage := localName(r.Text("storageType"))
	switch integer, isInteger := integerType(storage); {
	case class == "DefaultValuedProp" || class == "ConfinedProp":
		return propertyEncoding(r.Def("baseProperty"))
	case class == "OptionalProp":
		return wrapping(interfaces.AsOptional, class, "p")
	case class == "ArrayProp":
		return wrapping(interfaces.AsArray, class, "elem")
	case class == "IntArrayProp":
		return wrapping(interfaces.AsIntegerArray, "ArrayProp", "elem")
	case r.IsA("EnumProp"):
		return &interfaces.PropertyEncoding{Form: interfaces.AsInteger, Width: readEnum(r.Def("enum")).Width}
	case storage == "bool" && isStock:
		return &interfaces.PropertyEncoding{Form: interfaces.AsBool}
	case storage == "bool":
		return &interfaces.PropertyEncoding{Form: interfaces.AsInteger, Width: 1}
	case isInteger:
		return &interfaces.PropertyEncoding{Form: interfaces.AsInteger, Width: integer.Width}
	case storage == "std::string":
		return &interfaces.PropertyEncoding{Form: interfaces.AsString}
	}
	return nil
}
