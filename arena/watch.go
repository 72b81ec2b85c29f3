package arena

import (
	"sync/atomic"
	"time"
)

// A watch times a worker's calls of entrants' code. It is the one thing that the
// worker and the leagueRun both write to, and so it settles which of them reports.
type watch struct {
	// calls counts starts and stops, so it is odd during a call. The run sets
	// it to expired, and from then on it stays so.
	calls atomic.Int64

	call int64 // the worker's: calls, as it last set it

	seen   int64         // the run's: calls, at its last look
	waited time.Duration // the run's: how long it has seen that
}

const expired = -1

// start comes before a call.
func (w *watch) start() {
	w.call++
	w.calls.Store(w.call)
}

// stop ends the call, if there is one, and reports whether that was in time.
func (w *watch) stop() bool {
	if w.call%2 == 0 {
		return true
	}
	if !w.calls.CompareAndSwap(w.call, w.call+1) {
		return false
	}
	w.call++
	return true
}

// expire counts lap against the call that is going on, and reports whether that
// has taken it to limit. It reports so only once.
func (w *watch) expire(lap, limit time.Duration) bool {
	calls := w.calls.Load()
	if calls != w.seen || calls%2 != 1 {
		w.seen, w.waited = calls, 0
		return false
	}
	w.waited += lap
	return w.waited >= limit && w.calls.CompareAndSwap(calls, expired)
}
