//go:build unix

package lit

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// killTree kills the group of a process that leads its own session. Where there is a
// /proc, it also kills the descendants that have left the group, as timeout(1) does.
func killTree(leader *os.Process) {
	syscall.Kill(-leader.Pid, syscall.SIGSTOP) // so that it starts no more
	dependents := map[int][]int{}              // of each parent and each leader of a session
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		stat, _ := os.ReadFile(path)
		// After the name in parentheses come the state, the parent, the group and the session.
		if fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:])); len(fields) > 3 {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			for _, field := range []string{fields[1], fields[3]} {
				owner, _ := strconv.Atoi(field)
				dependents[owner] = append(dependents[owner], pid)
			}
		}
	}
	for doomed := []int{leader.Pid}; len(doomed) > 0; doomed = doomed[1:] {
		pid := doomed[0]
		syscall.Kill(-pid, syscall.SIGKILL)
		for _, dependent := range dependents[pid] {
			syscall.Kill(dependent, syscall.SIGKILL)
			doomed = append(doomed, dependent)
		}
		delete(dependents, pid)
	}
}
