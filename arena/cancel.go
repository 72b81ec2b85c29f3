//go:build go1.25

package arena

import "context"

// withCancel returns a child of ctx whose Err is cheap enough to call before
// every move, however deeply ctx is wrapped.
func withCancel(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}
