//go:build !linux

package examples_test

import "testing"

func (programs) testTerminal(t *testing.T) { t.Skip("needs Linux's pseudo-terminals") }
