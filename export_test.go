package sticks

import "testing"

// SetMaxMoves lowers the limit on a game until t ends, and returns what it was.
// The test must not be parallel.
func SetMaxMoves(t *testing.T, n int) int {
	old := maxMoves
	maxMoves = n
	t.Cleanup(func() { maxMoves = old })
	return old
}
