package friend

// A Provenance says whether the definition of an op is this module's own.
// The syntax of such an op asks no more of an operand than its type.
type Provenance struct{ builtIn bool }

func (p *Provenance) provenance() *Provenance { return p }

type definition interface{ provenance() *Provenance }

// SetBuiltIn marks the definition of an op as this module's own.
func SetBuiltIn(def definition) { def.provenance().builtIn = true }

// IsBuiltIn reports whether SetBuiltIn was called.
func IsBuiltIn(def definition) bool { return def.provenance().builtIn }
