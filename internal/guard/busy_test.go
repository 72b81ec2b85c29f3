//go:build go1.25

package guard

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

// onCores runs test on a false clock, where it takes wait to get a core back.
func onCores(t *testing.T, wait time.Duration, test func(*testing.T)) {
	yield = func() { time.Sleep(wait) }
	defer func() { yield = runtime.Gosched }()
	synctest.Test(t, test)
}

func TestIdle(t *testing.T) {
	for wait, want := range map[time.Duration]bool{time.Microsecond: true, turn: false} {
		onCores(t, wait, func(t *testing.T) {
			if got := Idle(); got != want {
				t.Errorf("Idle() = %v where a core takes %v to come", got, wait)
			}
		})
	}
}

// On busy cores, a lap must let the others run, and leave time before the next.
func TestLapOnBusyCores(t *testing.T) {
	const wait = 105 * time.Millisecond
	onCores(t, wait, func(t *testing.T) {
		c, start := NewClock(time.Minute), time.Now()
		defer c.Stop()
		c.Lap()
		<-c.C
		if got, want := time.Since(start), wait+turn/2; got != want {
			t.Errorf("the next lap was due after %v, want %v", got, want)
		}
	})
}
