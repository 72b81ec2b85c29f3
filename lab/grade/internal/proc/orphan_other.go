//go:build unix && !linux

package proc

import "os/exec"

// startTied only starts cmd. No system but Linux lets a pipe send SIGKILL.
func (c Command) startTied(cmd *exec.Cmd) (release func(), err error) {
	return func() {}, c.start(cmd)
}
