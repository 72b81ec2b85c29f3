package proc

import (
	"context"

	"github.com/sticks/sticks/internal/guard"
)

// cores has a place for each hand-in that may run at once. One that has a place
// never waits for a core, so its time is its own.
var cores = make(chan struct{}, guard.Cores())

// A Core is one holder's claim to a core. The zero Core holds none.
type Core struct{ held bool }

// Take waits for a core, in the order of asking. If it returns an error, c holds none.
func (c *Core) Take(ctx context.Context) error {
	select {
	case cores <- struct{}{}:
		c.held = true
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		c.Leave()
		return err
	}
	return nil
}

// Leave gives up the core, if c holds one.
func (c *Core) Leave() {
	if c.held {
		<-cores
	}
	c.held = false
}
