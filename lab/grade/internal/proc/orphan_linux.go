package proc

import (
	"os"
	"os/exec"
	"syscall"
)

// startTied starts cmd, which has a process group of its own. Linux kills that group when
// release is called or the grader ends, even by SIGKILL.
//
// The group inherits one end of a pipe, which is set to send it SIGKILL when the grader's
// end is closed. Pdeathsig would reach only the first process.
func (c Command) startTied(cmd *exec.Cmd) (release func(), err error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.ExtraFiles = append(cmd.ExtraFiles, theirs)
	if err := c.start(cmd); err != nil {
		ours.Close()
		return nil, err
	}
	fcntl(theirs, syscall.F_SETOWN, -cmd.Process.Pid)
	fcntl(theirs, syscall.F_SETSIG, int(syscall.SIGKILL))
	fcntl(theirs, syscall.F_SETFL, syscall.O_ASYNC)
	return func() { ours.Close() }, nil
}

// fcntl ignores a failure, after which the run is only not tied.
func fcntl(f *os.File, command, value int) {
	syscall.Syscall(syscall.SYS_FCNTL, f.Fd(), uintptr(command), uintptr(value))
}
