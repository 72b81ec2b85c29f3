//go:build unix

package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// startGroup starts cmd in a process group of its own. Once cmd has ended, end
// reports whether a child outlasts it by linger, and kills the group.
func (c Command) startGroup(cmd *exec.Cmd) (end func() (left bool), err error) {
	// WaitDelay sees only a child that keeps the standard streams. Every child
	// inherits this pipe too, and holds it open for as long as it lives.
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer w.Close()
	kill := func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.ExtraFiles = []*os.File{w}
	cmd.Cancel = kill
	release, err := c.startTied(cmd)
	if err != nil {
		r.Close()
		return nil, err
	}
	return func() bool {
		defer release()
		defer r.Close()
		defer kill() // which fails only if none is left
		r.SetReadDeadline(time.Now().Add(linger))
		_, err := r.Read(make([]byte, 1))
		return errors.Is(err, os.ErrDeadlineExceeded)
	}, nil
}

// Limited returns a command that runs args with the system's own limits on memory
// and on the size of a file, which its children inherit.
func Limited(args []string, fileSize int) []string {
	const format = `{ ulimit -c 0; ulimit -d %d; ulimit -f %d; } 2>/dev/null; exec "$@"`
	script := fmt.Sprintf(format, MaxData/1024, fileSize/512) // in the units of ulimit
	return append([]string{"/bin/sh", "-c", script, "sh"}, args...)
}
