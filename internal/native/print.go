package native

// ScriptsPrint reports whether any script names the function print.
func (e *Env) ScriptsPrint() bool { return e.scripts.Prints() }
