package guard

import (
	"context"
	"testing"
	"time"
)

func TestLapLeavesOutAPause(t *testing.T) {
	for limit, want := range map[time.Duration]time.Duration{time.Minute: turn, 8 * time.Millisecond: 2 * time.Millisecond} {
		c := NewClock(limit)
		defer c.Stop()
		c.last = c.last.Add(-time.Hour)
		if got := c.Lap(); got != want {
			t.Errorf("NewClock(%v).Lap() after an hour = %v, want %v", limit, got, want)
		}
	}
}

func TestWait(t *testing.T) {
	closed := make(chan struct{})
	close(closed)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if !Wait(t.Context(), closed, time.Hour) {
		t.Error("Wait(a closed channel) = false")
	}
	if Wait(t.Context(), nil, time.Nanosecond) {
		t.Error("Wait(no channel, 1ns) = true")
	}
	if Wait(cancelled, nil, time.Hour) {
		t.Error("Wait(a cancelled context) = true")
	}
}
