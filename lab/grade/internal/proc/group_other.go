//go:build !unix

package proc

import "os/exec"

// startGroup only starts cmd: os/exec knows no children here.
func startGroup(cmd *exec.Cmd) (end func() (left bool), err error) {
	return func() bool { return false }, cmd.Start()
}

// Limited returns args: the system has no limits to set.
func Limited(args []string, fileSize int) []string { return args }
