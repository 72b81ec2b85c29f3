//go:build !unix

package grade

import (
	"os"
	"os/exec"
)

// group does nothing: os/exec knows no children here.
func group(*exec.Cmd, *os.File) (kill func()) { return func() {} }
