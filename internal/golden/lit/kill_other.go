//go:build !unix

package lit

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownSession() *syscall.SysProcAttr { return nil }

// killTree kills a process and its descendants.
func killTree(root *os.Process) {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(root.Pid)).Run() != nil {
		root.Kill()
	}
}
