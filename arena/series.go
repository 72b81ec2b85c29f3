package arena

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/progress"
)

// A Series plays games one after another from one source, as question 4 of
// Lab 7 does. It allocates nothing per game.
//
// Goroutines may share a Series if they may share its fields.
type Series struct {
	Games  int         // how many to play; 1 or more
	Deal   Deal        // gives the start of each
	Source rand.Source // passed to Deal; nil means an automatically seeded one

	// Progress, if not nil, is called after each game, with the games finished and
	// the games planned. If the series stops early, a last call gives the games
	// finished as both. See [Meter].
	Progress func(done, total int)

	_ struct{}
}

// Play plays the series, with one as [sticks.Player1] and two as
// [sticks.Player2]. On an error from a player, an illegal move or an invalid
// deal, it returns the games finished so far too. It does the same when ctx ends,
// with an error that wraps ctx.Err().
//
// Play checks ctx before each move. Where [sticks.Random] plays [sticks.Smart] at
// small piles, which is several times faster, it checks before each game. With a
// custom Context type, cancellation may be noticed late. On js/wasm it may not be
// noticed at all, since no other goroutine or timer runs during the play.
func (s Series) Play(ctx context.Context, one, two sticks.Player) (Result, error) {
	var r Result
	switch {
	case ctx == nil:
		return r, errNilContext
	case one == nil || two == nil:
		return r, errNilPlayer
	case s.Deal == nil:
		return r, errNilDeal
	case s.Games < 1:
		return r, fmt.Errorf("%w: a series of %d games, want 1 or more", sticks.ErrInvalid, s.Games)
	case s.Source == nil:
		s.Source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	ctx, release := quickToAsk(ctx)
	defer release()
	done := progress.Count{Show: s.Progress, Total: s.Games}
	defer done.End()
	var fast fastPath
	fast.setPlayers(one, two)
	for i := range s.Games {
		start := s.Deal(s.Source)
		var winner sticks.Seat
		var err error
		if t := fast.tableFor(start); t != nil {
			winner, err = fast.playOut(ctx, start, t)
		} else {
			winner, err = playOut(ctx, start, one, two)
			if err != nil && checkStart(start) != nil {
				return r, fmt.Errorf("arena: deal %d: %w", i+1, err)
			}
		}
		if err != nil {
			return r, fmt.Errorf("arena: game %d: %w", i+1, err)
		}
		r.wins[winner]++
		done.Add(1)
	}
	return r, nil
}

// quickToAsk returns a context that ends when ctx does, and whose Err takes little
// time however deeply ctx is wrapped.
func quickToAsk(ctx context.Context) (quick context.Context, release func()) {
	if ctx.Done() == nil { // it can never end
		return context.Background(), func() {}
	}
	return context.WithCancel(ctx)
}
