package sticks

import (
	"runtime"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
)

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
