package ods

import "strings"

// A classTable finds things by their C++ name, however much of it is given.
type classTable[T any] map[string][]classEntry[T] // by the last part of the name

type classEntry[T any] struct {
	name    string // "::toy::RingAttr"
	dialect string
	value   T
}

// shortName returns a C++ name without its namespaces.
func shortName(class string) string { return class[strings.LastIndexByte(class, ':')+1:] }

// namespaceOf returns a C++ name without its last part.
func namespaceOf(class string) string { return class[:max(0, strings.LastIndex(class, "::"))] }

// localName returns a C++ name as code in the namespaces mlir and llvm may write it.
func localName(class string) string {
	class = strings.TrimPrefix(strings.TrimSpace(class), "::")
	return strings.TrimPrefix(strings.TrimPrefix(class, "mlir::"), "llvm::")
}

// add reports whether the name is new. If not, it keeps its meaning.
func (t *classTable[T]) add(class, dialect string, value T) bool {
	name, short := "::"+localName(class), shortName(class)
	for _, entry := range (*t)[short] {
		if entry.name == name && entry.dialect == dialect {
			return false
		}
	}
	if *t == nil {
		*t = classTable[T]{}
	}
	(*t)[short] = append((*t)[short], classEntry[T]{name, dialect, value})
	return true
}

// find returns what code in a dialect means by a name, or zero.
func (t classTable[T]) find(class, dialect string) (found T) {
	class = localName(class)
	rooted, best := "::"+class, 0
	for _, entry := range t[shortName(class)] {
		rank := 0
		switch {
		case !strings.HasSuffix(entry.name, rooted):
		case entry.dialect == dialect:
			rank = 3
		case entry.name == rooted:
			rank = 2
		case strings.Contains(class, "::") || !isBuiltinClass(class):
			rank = 1
		}
		if rank > best {
			found, best = entry.value, rank
		}
	}
	return found
}

// isBuiltinClass reports whether a name is that of one of MLIR's own types, attributes or ops.
func isBuiltinClass(class string) bool {
	return class == "ModuleOp" || isWordOf(builtinTypes, class) || isWordOf(builtinAttrs, class)
}

func isWordOf(words, word string) bool { return word != "" && strings.Contains(words, " "+word+" ") }

const (
	builtinTypes = " Type IntegerType IndexType FloatType ComplexType FunctionType NoneType TupleType ShapedType" +
		" VectorType TensorType RankedTensorType UnrankedTensorType BaseMemRefType MemRefType UnrankedMemRefType "
	builtinAttrs = " Attribute TypedAttr IntegerAttr BoolAttr FloatAttr StringAttr TypeAttr UnitAttr ArrayAttr" +
		" DictionaryAttr SymbolRefAttr FlatSymbolRefAttr AffineMapAttr IntegerSetAttr LocationAttr ElementsAttr" +
		" DenseElementsAttr DenseIntElementsAttr DenseFPElementsAttr DenseIntOrFPElementsAttr DenseArrayAttr "
)
