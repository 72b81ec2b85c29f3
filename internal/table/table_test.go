package table

import (
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"
)

// unsettled shows no period in the largest table.
var unsettled = NewSet([]int{6, 47, 80, 121, 127})

func TestTableGrowsOnlyAsNeeded(t *testing.T) {
	c := cache{maxBytes: 1 << 20}
	first := c.table(unsettled, 10_000)
	if first.piles < 10_000 || first.piles >= 10_000+stretch {
		t.Errorf("table(%v, 10000) has %d piles", unsettled.Takes, first.piles)
	}
	if c.table(NewSet(unsettled.Takes), 500) != first {
		t.Errorf("table(%v, 500) was built again", unsettled.Takes)
	}
	if small := c.table(NewSet([]int{1, 3, 4}), math.MaxInt); small.piles != stretch {
		t.Errorf("table([1 3 4], MaxInt) has %d piles, want %d", small.piles, stretch)
	}
}

// TestPeriodHolds checks a table that has stopped at its period against one that
// was made to go on.
func TestPeriodHolds(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		takes := []int{1 + r.IntN(20), 22 + r.IntN(30), 53 + r.IntN(100)}
		short, long := newTable(takes), newTable(takes)
		short.grow(math.MaxInt)
		for long.piles < 3*short.piles {
			long.solveStretch()
		}
		for n := short.piles; n <= long.piles; n++ {
			got, gotWins := short.Best(n)
			if want, wantWins := long.Best(n); got != want || gotWins != wantWins {
				t.Fatalf("takes %v: Best(%d) = %d, %v, want %d, %v", takes, n, got, gotWins, want, wantWins)
			}
		}
	}
}

// TestTableGrowsOnce has goroutines that all need the same long table. If they
// did not take turns, each would build it.
func TestTableGrowsOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	c := cache{maxBytes: math.MaxInt}
	var got [8]*Table
	var wg sync.WaitGroup
	for i := range got {
		wg.Add(1)
		go func() {
			defer wg.Done()
			got[i] = c.table(unsettled, 1<<24)
		}()
	}
	wg.Wait()
	for _, table := range got {
		if &table.lost[0] != &got[0].lost[0] {
			t.Fatalf("table(%v, 1<<24) from 8 goroutines built more than one", unsettled.Takes)
		}
	}
}

// TestCacheIsBounded fills a cache several times over with small tables,
// and measures the heap.
func TestCacheIsBounded(t *testing.T) {
	heap := func() int {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	if tables.maxBytes != 32<<20 {
		t.Errorf("the real cache holds %d bytes, want 32 MiB", tables.maxBytes)
	}
	c := cache{maxBytes: 2 << 20}
	before, rebuilt := heap(), 0
	busy := c.table(unsettled, 10)
	for i := range 120 {
		c.table(NewSet([]int{1, 1<<30 + i}), 400_000)
		if i%12 == 0 && heap()-before > c.maxBytes*33/32 {
			t.Fatalf("after %d sets the cache holds %d bytes, want at most 2 MiB", i+1, heap()-before)
		}
		if again := c.table(unsettled, 10); again != busy {
			busy = again
			rebuilt++
		}
	}
	if rebuilt > 5 {
		t.Errorf("a table in use was built %d times while 6 MB of others passed, want once for each 2 MiB", rebuilt)
	}
}

func TestCacheKeepsTheTableThatFillsIt(t *testing.T) {
	c := cache{maxBytes: 1000}
	if first := c.table(unsettled, 100_000); c.table(unsettled, 99_999) != first {
		t.Errorf("table(%v, 99999) was built again", unsettled.Takes)
	}
}
