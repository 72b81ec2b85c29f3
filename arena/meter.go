package arena

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sticks/sticks/internal/ask"
)

// Meter returns a Progress function for a [Series] or a [League] that keeps a
// line such as "1200 of 5000 games (24%)" up to date on f. It draws only if f is
// a terminal, and only from a second after its first call.
//
// It erases the line when done reaches total, as it does at the end of any run,
// even one that stops early. It is for one goroutine at a time.
func Meter(f *os.File) func(done, total int) {
	if !ask.IsTerminal(f) {
		return func(done, total int) {}
	}
	return (&meter{out: f, after: time.AfterFunc}).update
}

// A meter is called after every game, which may take less time than reading the
// clock. So it has a timer tell it when to draw.
type meter struct {
	out   io.Writer
	after func(time.Duration, func()) *time.Timer

	timer *time.Timer // nil between runs
	due   atomic.Bool
	width int // of the line on show
}

func (m *meter) update(done, total int) {
	switch {
	case done >= total:
		m.erase()
	case m.timer == nil:
		m.wait(time.Second)
	case m.due.Load():
		line := fmt.Sprintf("%d of %d games (%d%%)", done, total, int(100*rate(int64(done), int64(total))))
		fmt.Fprint(m.out, "\r", line) // a meter that cannot draw is no reason to stop
		m.width = len(line)
		m.wait(time.Second / 10)
	}
}

func (m *meter) wait(d time.Duration) {
	m.due.Store(false)
	m.timer = m.after(d, func() { m.due.Store(true) })
}

func (m *meter) erase() {
	if m.timer != nil {
		m.timer.Stop()
	}
	if m.width > 0 {
		fmt.Fprint(m.out, "\r", strings.Repeat(" ", m.width+len("^C")), "\r")
	}
	m.timer, m.width = nil, 0
}
