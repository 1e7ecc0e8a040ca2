package ir

import "slices"

// An Interface is how an op, a type or an attribute implements one of MLIR's
// interfaces. Any package may define one, as a type whose fields are its methods.
type Interface interface {
	// Class returns its C++ class as namespace mlir would name it, such as
	// "LoopLikeOpInterface" or "toy::ShapeInference".
	Class() string
}

// Interfaces are those of one definition.
type Interfaces []Interface

// Has reports whether one of the interfaces has the given class. Its methods
// may still be known only to C++.
func (list Interfaces) Has(class string) bool {
	return slices.ContainsFunc(list, func(i Interface) bool { return i.Class() == class })
}

// InterfaceOf returns the implementation of T that a definition has.
func InterfaceOf[T Interface](list Interfaces) (impl T, ok bool) {
	for _, i := range list {
		if impl, ok = i.(T); ok {
			break
		}
	}
	return impl, ok
}

// Interfaces returns those of op's definition: none if op is nil or unregistered.
func (op *Operation) Interfaces() Interfaces {
	if op == nil || op.Def() == nil {
		return nil
	}
	return op.Def().Interfaces
}
