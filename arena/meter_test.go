package arena

import (
	"os"
	"path/filepath"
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

func TestMeterDrawsOnlyOnATerminal(t *testing.T) {
	t.Parallel()
	f, err := os.Create(filepath.Join(t.TempDir(), "log"))
	expect.OK(t, err)
	defer f.Close()
	toFile, toNothing := Meter(f), Meter(nil)
	for done := 1; done <= 150; done++ { // for longer than a meter waits
		toFile(done, 150)
		toNothing(done, 150)
		time.Sleep(10 * time.Millisecond)
	}
	expect.Equal(t, string(expect.ReadFile(t, f.Name())), "", "what Meter(a file) wrote")
}
