package guard

import (
	"context"
	"runtime"
	"time"
)

// turn is about the longest that the scheduler runs one goroutine while others
// wait.
const turn = 20 * time.Millisecond

// yield lets other goroutines run. Tests replace it.
var yield = runtime.Gosched

// A Clock counts time in short laps, none of which counts for much however long
// it took. So it leaves out the time for which this process was paused, or its
// goroutines stood in line for a core. It is for one goroutine at a time.
type Clock struct {
	*time.Ticker // ticks when a lap is due

	longest time.Duration // the most that a lap counts for
	last    time.Time
}

// NewClock returns a running Clock that is fine enough to measure limit.
func NewClock(limit time.Duration) *Clock {
	longest := min(max(limit/4, 100*time.Microsecond), turn)
	return &Clock{time.NewTicker(longest / 2), longest, time.Now()}
}

// Lap lets the goroutines that wait for a core have a turn. It returns the time
// that counts since the last lap.
func (c *Clock) Lap() time.Duration {
	yield()
	c.Reset(c.longest / 2) // or on busy cores the next lap would be due at once
	last := c.last
	c.last = time.Now()
	return min(c.last.Sub(last), c.longest)
}

// Wait reports whether done is closed before a Clock has counted limit, and
// before ctx ends.
func Wait(ctx context.Context, done <-chan struct{}, limit time.Duration) bool {
	_, ok := Time(ctx, done, limit)
	return ok
}

// Time is [Wait], and also returns the time that was counted.
func Time(ctx context.Context, done <-chan struct{}, limit time.Duration) (counted time.Duration, ok bool) {
	c := NewClock(limit)
	defer c.Stop()
	for counted < limit {
		select {
		case <-done:
			return counted + min(time.Since(c.last), c.longest), true
		case <-ctx.Done():
			return counted, false
		case <-c.C:
			counted += c.Lap()
		}
	}
	return counted, false
}

// Idle reports whether a core seems to be free. If none is, finding that out
// takes a turn.
func Idle() bool {
	start := time.Now()
	yield()
	return time.Since(start) < time.Millisecond
}

// Cores returns how many goroutines can run at once.
func Cores() int { return min(runtime.GOMAXPROCS(0), runtime.NumCPU()) }
