//go:build unix

package output

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

func mayCreateIn(dir string) error {
	return unix.Faccessat(unix.AT_FDCWD, dir, unix.W_OK, unix.AT_EACCESS)
}

// descriptorFolder returns the real name of dir if it lists the descriptors of a process, or else "".
func descriptorFolder(dir string) string {
	dir, _ = filepath.EvalSymlinks(dir)
	if dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/") && strings.HasSuffix(dir, "/fd") {
		return dir
	}
	return ""
}

// inherited returns a copy of the descriptor that the path names, if writing to
// it only adds text. Opening the path would start again at the file's first byte.
func (to destination) inherited() (*os.File, error) {
	if to.descriptor != "/dev/fd" && !strings.HasPrefix(to.descriptor, "/proc/"+strconv.Itoa(os.Getpid())+"/") {
		return nil, nil
	}
	fd, err := strconv.Atoi(filepath.Base(to.target))
	if err != nil {
		return nil, nil
	}
	// What is closed on exec did not come from the caller: it is the runtime's.
	if flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); err != nil || flags&unix.FD_CLOEXEC != 0 {
		return nil, unix.EBADF
	}
	flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)
	if err != nil || flags&unix.O_ACCMODE == unix.O_RDONLY {
		return nil, err
	}
	var stat unix.Stat_t
	if offset, err := unix.Seek(fd, 0, io.SeekCurrent); err == nil && flags&unix.O_APPEND == 0 && unix.Fstat(fd, &stat) == nil && offset < stat.Size {
		return nil, nil
	}
	if fd, err = unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0); err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), to.path), nil
}
