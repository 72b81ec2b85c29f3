//go:build !linux

package proc

import (
	"errors"
	"runtime"
)

// CanJail returns an error that says why a [Jail] cannot be used here.
func CanJail() error { return errors.New("that takes Linux, and this is " + runtime.GOOS) }

func (j *Jail) enter(start func() error) error { return CanJail() }
