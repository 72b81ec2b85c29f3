package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/sticks/sticks/internal/clock"
)

// maxOutput is the most bytes that one run may write.
const maxOutput = 1_000_000

// grace is how long a run has to return once its context has ended.
const grace = time.Second

// cores has a place for each run that may go on at once. A run's time starts
// when it has one, so it never counts against a hand-in that others are ahead.
var cores = make(chan struct{}, clock.Cores())

var (
	errTimeout = errors.New("out of time")
	errFlood   = errors.New("too much output")
)

// A run is what came of running a Program once.
type run struct {
	input, output string // output has LF for CRLF
	took          time.Duration
	err           error // errTimeout, errFlood, or the program's own
}

// runOnce runs p within limit. Its error is the grader's own trouble.
func runOnce(ctx context.Context, p Program, sticks int, input string, limit time.Duration) (run, error) {
	select {
	case cores <- struct{}{}:
		defer func() { <-cores }()
	case <-ctx.Done():
		return run{}, ctx.Err()
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	out := &capped{full: func() { stop(errFlood) }}
	returned, own := make(chan struct{}), errors.New("it exited its goroutine")
	start := time.Now()
	go func() {
		defer close(returned)
		defer func() {
			if value := recover(); value != nil {
				own = fmt.Errorf("panic: %v", value)
			}
		}()
		own = p(running, sticks, strings.NewReader(input), out)
	}()
	if !clock.Wait(running, returned, limit) {
		stop(errTimeout)
	}

	r := run{input: input, took: time.Since(start), err: context.Cause(running)}
	if clock.Wait(context.Background(), returned, grace) && (r.err == nil || errors.Is(own, errLeftChild)) {
		r.err = own
	}
	r.output = strings.ReplaceAll(out.String(), "\r\n", "\n")
	if errors.Is(r.err, errStart) {
		return r, r.err
	}
	return r, ctx.Err()
}

// stalled reports whether more runs like r would hold up the class.
func (r run) stalled() bool {
	return errors.Is(r.err, errTimeout) || errors.Is(r.err, errFlood) || errors.Is(r.err, errLeftChild)
}

// broke reports whether r failed, whatever it wrote. An exit status alone is no
// failure, since that of a void main is junk.
func (r run) broke() bool {
	var exit *exitError
	return r.err != nil && !(errors.As(r.err, &exit) && exit.state.Exited())
}

// A capped keeps the first maxOutput bytes. A run that was left behind may go on
// writing to it while it is read.
type capped struct {
	full func() // is called on each write past the cap

	mu   sync.Mutex
	text strings.Builder
}

func (c *capped) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	n, _ := c.text.Write(p[:min(len(p), maxOutput-c.text.Len())])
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
