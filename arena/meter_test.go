package arena

import (
	"strings"
	"testing"
	"time"

	"github.com/sticks/sticks/internal/expect"
)

func TestMeter(t *testing.T) {
	var out strings.Builder
	var waits []time.Duration
	var ring func()
	m := meter{out: &out, after: func(d time.Duration, f func()) *time.Timer {
		waits, ring = append(waits, d), f
		return time.NewTimer(time.Hour)
	}}
	for done := 1; done <= 3; done++ { // a run too short to show
		m.update(done, 3)
	}
	expect.Equal(t, out.String(), "", "the meter after update(1 to 3, 3)")

	for done := 1; done <= 10; done++ {
		m.update(done, 10)
		if done == 2 || done == 6 {
			ring()
		}
	}
	expect.Equal(t, out.String(), "\r3 of 10 games (30%)\r7 of 10 games (70%)\r"+strings.Repeat(" ", 21)+"\r", "the meter after update(1 to 10, 10)")
	expect.Equal(t, waits, []time.Duration{time.Second, time.Second, time.Second / 10, time.Second / 10}, "the meter's waits")
}
