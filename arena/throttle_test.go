package arena

import (
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

func TestThrottleAdjust(t *testing.T) {
	for _, test := range []struct {
		reason         string
		width, running int
		idle           bool
		laps, want     int
	}{
		{"one idle lap lets one more start", 2, 2, true, 1, 3},
		{"players that wait soon have hundreds of workers", 2, maxWorkers, true, 20, 362},
		{"but no more than Workers", 2, maxWorkers, true, 99, maxWorkers},
		{"it opens little beyond what is used", 2, 4, true, 3, 6},
		{"one busy lap costs little", 512, 512, false, 1, 447},
		{"busy cores close it, as far as one batch each", 512, 512, false, 50, 2},
		{"room that is not used is not saved up", 512, 1, true, 50, 2},
	} {
		th := throttle{width: test.width, least: 2, most: maxWorkers}
		for range test.laps {
			th.adjust(test.running, test.idle)
		}
		expect.Equal(t, th.width, test.want, "%s: the width, from %d, after %d calls of adjust(%d, %t)", test.reason, test.width, test.laps, test.running, test.idle)
	}
}
