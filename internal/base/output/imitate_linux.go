package output

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// imitate gives draft the owner, group and mode of old, and reports whether it can then pass for it.
func imitate(draft, old *os.File) bool {
	info, err := old.Stat()
	if err != nil {
		return false
	}
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Nlink == 1 && info.Mode()&(fs.ModeSetuid|fs.ModeSetgid) == 0 && !isStandardStream(info) &&
		!hasAttributes(old) && !hasAttributes(draft) &&
		draft.Chown(int(stat.Uid), int(stat.Gid)) == nil && draft.Chmod(info.Mode()) == nil
}

// isStandardStream is true of a log that the caller holds open, and will write to again.
func isStandardStream(info fs.FileInfo) bool {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if other, err := stream.Stat(); err == nil && os.SameFile(info, other) {
			return true
		}
	}
	return false
}

// hasAttributes reports whether a file has extended attributes, among which are access control lists.
func hasAttributes(file *os.File) bool {
	size, err := unix.Flistxattr(int(file.Fd()), nil)
	return err == nil && size > 0
}
