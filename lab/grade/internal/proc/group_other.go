//go:build !unix

package proc

import "os/exec"

// startGroup only starts cmd: os/exec knows no children here.
func (c Command) startGroup(cmd *exec.Cmd) (end func() (left bool), err error) {
	return func() bool { return false }, c.start(cmd)
}

// Limited returns args: the system has no limits to set.
func Limited(args []string, fileSize int) []string { return args }
