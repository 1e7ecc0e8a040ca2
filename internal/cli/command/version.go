package command

import "runtime/debug"

// version returns the version that the go command recorded in the binary.
func version() string {
	v := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		v = info.Main.Version
	}
	return v + ", compatible with MLIR 22"
}
