package sticks

import (
	"runtime"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
)

// SetMaxMoves lowers the limit on a game until t ends, and returns what it was.
// The test must not be parallel.
func SetMaxMoves(t *testing.T, n int) int {
	old := maxMoves
	maxMoves = n
	t.Cleanup(func() { maxMoves = old })
	return old
}

func TestUnusedRulesAreForgotten(t *testing.T) {
	const made = 10_000
	for i := range made {
		_, err := Solve(Position{OneOf(3, 100+i), 200, Player1})
		expect.OK(t, err)
	}
	// Cleanups run some time after a collection.
	for range 1000 {
		runtime.GC()
		variants.Lock()
		n := len(variants.m)
		variants.Unlock()
		if n < made/10 {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("rules that are no longer in use are still kept")
}

func TestLateCleanupKeepsRulesInUse(t *testing.T) {
	kept := Between(77, 78)
	forget(variantKey{min: 77})
	expect.Equal(t, Between(77, 78), kept, "Between(77, 78)")
}
