package sticks

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
)

func TestTableGrowsOnlyAsNeeded(t *testing.T) {
	c := cache{maxEntries: 4, maxBytes: 1 << 20}
	rules := OneOf(6, 47, 80, 121, 127)
	first := c.table(rules.rest, 1000)
	if first.piles < 1000 || first.piles >= 1000+block {
		t.Errorf("a table for pile 1000 has %d piles", first.piles)
	}
	if c.table(rules.WithLastWins().rest, 500) != first {
		t.Error("the other ending built a table of its own")
	}
	if small := c.table(OneOf(1, 3, 4).rest, math.MaxInt); small.piles != block {
		t.Errorf("a period of 7 took %d piles to find", small.piles)
	}
}

// TestPeriodHolds checks a table that has stopped at its period against one that
// was made to go on.
func TestPeriodHolds(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		takes := OneOf(1+r.IntN(20), 22+r.IntN(30), 53+r.IntN(100)).rest.takes
		short, long := newTable(takes), newTable(takes)
		short.grow(math.MaxInt)
		for long.piles < 3*short.piles {
			long.solveBlock()
		}
		for n := short.piles; n <= long.piles; n++ {
			got, gotWins, err := short.best(n)
			want, wantWins, _ := long.best(n)
			if err != nil || got != want || gotWins != wantWins {
				t.Fatalf("takes %v, pile %d: got %d, %v, %v, want %d, %v", takes, n, got, gotWins, err, want, wantWins)
			}
		}
	}
}

func TestCacheIsBounded(t *testing.T) {
	for reason, c := range map[string]*cache{
		"by entries": {maxEntries: 8, maxBytes: math.MaxInt},
		"by bytes":   {maxEntries: math.MaxInt, maxBytes: 2000},
	} {
		t.Run(reason, func(t *testing.T) {
			busy := OneOf(1, 3, 4).rest
			for i := range 1000 {
				c.table(OneOf(1, 5000+i).rest, 1000)
				kept := c.table(busy, 10)
				if c.table(OneOf(2, 5000+i).rest, 1000); i > 20 && c.table(busy, 10) != kept {
					t.Fatal("a table in use was dropped")
				}
			}
			entries, bytes := 0, 0
			for _, e := range c.index.Range {
				entries++
				bytes += e.(*entry).table.Load().size()
			}
			if entries > c.maxEntries || bytes > c.maxBytes {
				t.Errorf("the cache holds %d entries and %d bytes", entries, bytes)
			}
			expect.Equal(t, c.bytes, bytes)
		})
	}
}

func TestTableThatGrowsAfterItIsDropped(t *testing.T) {
	c := cache{maxEntries: 1, maxBytes: math.MaxInt}
	e := c.entry(OneOf(1, 3).rest)
	kept := c.entry(OneOf(1, 4).rest)
	c.charge(e, 1000)
	expect.Equal(t, c.bytes, kept.bytes)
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
	expect.Equal(t, Between(77, 78), kept)
}
