//go:build unix

package grade

import (
	"os"
	"os/exec"
	"syscall"
)

// group makes cmd start a process group, and returns a function that kills it.
// The group inherits pipe as an extra file, so that a child holds it open even
// after giving up its standard streams.
func group(cmd *exec.Cmd, pipe *os.File) (kill func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.ExtraFiles = []*os.File{pipe}
	return func() { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // fails only if none is left to kill
}
