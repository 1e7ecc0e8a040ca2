package std

import (
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
)

// textEntries returns the natives that stand in for literals of dialects, which mlir-pdll cannot read.
func textEntries() []entry {
	return []entry{
		query("ParseAttr(text: Attr) -> Attr", "The attribute that a string spells, which may be of a dialect. Fails if there is none.", parsed((*parser.Parser).Attribute, call.OfAttr)),
		query("ParseType(text: Attr) -> Type", "The type that a string spells, which may be of a dialect. Fails if there is none.", parsed((*parser.Parser).Type, call.OfType)),
	}
}

func parsed[T any](parse func(*parser.Parser, string) (T, error), handle func(T) call.Handle) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if text, ok := c.text(0); ok {
			if result, err := parse(parser.New(c.Context, parser.Options{AllowUnregistered: true}), text); err == nil {
				return handle(result)
			}
		}
		return failure()
	}
}
