//go:build !linux

package examples_test

import "testing"

func (programs) testLinux(t *testing.T) { t.Skip("needs Linux's pseudo-terminals and /dev/full") }
