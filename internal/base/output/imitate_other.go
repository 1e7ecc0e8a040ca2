//go:build !linux

package output

import "os"

// imitate declines: a file may have an access control list that we cannot see.
func imitate(_, _ *os.File) bool { return false }
