// Package proc makes one bounded run of a process, or of a Go function.
package proc

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/sticks/sticks/internal/guard"
)

// The limits of a run, in bytes. Those on memory and files hold on Linux.
const (
	MaxOutput = 1_000_000
	MaxMemory = 400 << 20 // in use
	MaxData   = 480 << 20 // asked for
	MaxFiles  = 4 << 20
)

// grace is how long a run has to return once its context has ended.
const grace = time.Second

// The ways in which a run is stopped.
var (
	ErrTimeout = errors.New("out of time")
	ErrFlood   = errors.New("it printed more than 1 MB")
	ErrMemory  = errors.New("it used more than 400 MB of memory")
	ErrFiles   = errors.New("it wrote 4 MB of files")
	ErrChild   = errors.New("it ended, but a process that it started did not")
)

// ErrStart is the error of a process that cannot be started.
var ErrStart = errors.New("cannot run")

// A Func is a run that has yet to be made. It should end when ctx does.
type Func func(ctx context.Context, out io.Writer) error

// A Run is what came of a Func.
type Run struct {
	Output string // with LF for CRLF
	Took   time.Duration
	Err    error // one of those above, or the program's own
}

// Once runs f within limit. Its error is the grader's own trouble.
func Once(ctx context.Context, f Func, limit time.Duration) (Run, error) {
	r := once(ctx, f, limit)
	// Either of these may be passing trouble of the system's.
	if errors.Is(r.Err, errUnread) || errors.Is(r.Err, ErrStart) {
		r = once(ctx, f, limit)
	}
	if errors.Is(r.Err, ErrStart) {
		return r, r.Err
	}
	return r, ctx.Err()
}

func once(ctx context.Context, f Func, limit time.Duration) Run {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	out := &capped{full: func() { stop(ErrFlood) }}
	var ownErr error // that of f, once returned is closed
	returned := make(chan struct{})
	guard.Go(func() error { return f(ctx, out) }, func(err error) {
		ownErr = err
		close(returned)
	})
	took, inTime := guard.Time(ctx, returned, limit)
	if !inTime {
		stop(ErrTimeout)
	}
	r := Run{Took: took, Err: context.Cause(ctx)}
	if inTime || guard.Wait(context.Background(), returned, grace) {
		// A child that was left running says more than the timeout that it caused.
		if r.Err == nil || errors.Is(ownErr, ErrChild) {
			r.Err = ownErr
		}
	}
	r.Output = lineBreaks.Replace(out.String())
	return r
}

// lineBreaks turns CRLF into LF. On Windows, a C program that prints CRLF gets a second CR.
var lineBreaks = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n")

// Stopped reports whether the run had to be stopped, so that more like it would
// hold up the class.
func (r Run) Stopped() bool {
	for _, err := range []error{ErrTimeout, ErrFlood, ErrMemory, ErrFiles, ErrChild} {
		if errors.Is(r.Err, err) {
			return true
		}
	}
	return false
}

// Broke reports whether the run failed, whatever it wrote. An exit status alone is
// no failure, since that of a void main is junk.
func (r Run) Broke() bool {
	var exit *ExitError
	if errors.As(r.Err, &exit) {
		return exit.crashed()
	}
	return r.Err != nil
}

// A capped keeps the first MaxOutput bytes. A run that was left behind may go on
// writing to it while it is read.
type capped struct {
	full func() // is called on each write past the cap

	mu   sync.Mutex
	text strings.Builder
}

func (c *capped) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	room := MaxOutput - c.text.Len()
	n, _ := c.text.Write(p[:min(len(p), room)])
	if n < len(p) {
		c.full()
		return n, io.ErrShortWrite
	}
	return n, nil
}

func (c *capped) String() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.text.String()
}
