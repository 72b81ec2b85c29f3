package arena

import "github.com/sticks/sticks/internal/guard"

// A throttle keeps timed batches from crowding the cores, where a call that never
// returns would take as many times longer to catch as there are calls to a core.
//
// Players that wait, as for a network, need many batches at once. But a core that
// is idle now may not be so for long: hundreds of batches can start while the
// first ones wait for a lock. So the throttle opens only a little in each lap of
// the clock.
type throttle struct {
	width       int // so many batches may run
	least, most int // its bounds
}

func newThrottle(cores, workers int) throttle {
	return throttle{width: min(cores, workers), least: min(cores, workers), most: workers}
}

// adjust ends a lap. If a core is idle although as many batches run as the throttle allows,
// then more batches could use that core, so it opens. Otherwise it closes, more slowly.
func (t *throttle) adjust(running int, idle bool) {
	if idle && running >= t.width {
		t.width = min(t.width+t.width/4+1, t.most)
	} else {
		t.width = max(t.width-t.width/8-1, t.least)
	}
}

// idle reports whether a core is free. Tests replace it.
var idle = guard.Idle
