//go:build !go1.25

package arena

import "context"

// withCancel is as in cancel.go. In Go 1.24 a context's own Err takes a lock,
// so the child looks at its channel first.
func withCancel(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	return &polled{ctx, ctx.Done()}, cancel
}

type polled struct {
	context.Context
	done <-chan struct{}
}

func (c *polled) Err() error {
	select {
	case <-c.done:
		return c.Context.Err()
	default:
		return nil
	}
}
