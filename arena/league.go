package arena

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

const (
	maxWorkers  = 1024 // games at once
	maxEntrants = 2048 // a league keeps about 100 bytes for each pair
)

// An Entrant is a competitor in a [League]. Goroutines may share it.
type Entrant struct {
	Name string // not empty, and unique in the league

	// New makes a player for one game, with a source that is its own until
	// that game ends. One goroutine uses each player, so it may keep state.
	// New may run on several goroutines at once, and must depend only on the
	// source.
	New func(rand.Source) sticks.Player

	_ struct{}
}

// A League is a round robin. Every pair of entrants plays the same deals, each
// from both seats. The table depends on Seed and on the order of the entrants.
// It does not depend on Workers, so long as no call takes about as long as MoveLimit.
//
// An entrant forfeits a game if it returns an error, panics, exits its
// goroutine or moves illegally. One that overruns MoveLimit forfeits all its
// games. Either way the table says why, and the league goes on.
//
// Goroutines may share a League if they may share its Progress.
type League struct {
	Deals int // how many starts each pair plays; 1 or more

	// Deal gives each start. It may run on several goroutines at once, and
	// must depend only on its source.
	Deal Deal

	Seed uint64

	// Workers is the most games that are played at once. Zero means
	// [runtime.GOMAXPROCS], and more than 1,024 count as 1,024. With a MoveLimit,
	// the league starts with one game for each core, and adds more only while
	// a core is idle.
	Workers int

	// MoveLimit, if not zero, is the time allowed for each call of a player's
	// Choose or an entrant's New. Allow far more than a sound player needs: a
	// second, say.
	//
	// Time does not count while the process is paused, or while a call waits for a
	// core that other goroutines have. Time that other processes take may count.
	// On busy cores, a call that never returns is caught only after about twice the
	// limit for each call that shares its core. Go cannot stop that call, so it runs
	// on until the program ends.
	MoveLimit time.Duration

	// Progress, if not nil, is called as games finish, on the goroutine that
	// called Play, and ends as that of a [Series] does. See [Meter].
	Progress func(done, total int)

	_ struct{}
}

// Play plays the league among 2 to 2,048 entrants, and returns the table.
// It returns an error, and no table, if a deal is invalid or panics, or as soon
// as ctx is cancelled, without waiting for a player that is stuck.
func (l League) Play(ctx context.Context, entrants ...Entrant) (Table, error) {
	if ctx == nil {
		return nil, errNilContext
	}
	if err := l.check(entrants); err != nil {
		return nil, err
	}
	l.Workers = min(cmp.Or(l.Workers, runtime.GOMAXPROCS(0)), maxWorkers)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	table, err := l.run(ctx, entrants)
	if err != nil {
		return nil, fmt.Errorf("arena: league: %w", err)
	}
	return table, nil
}

func (l League) check(entrants []Entrant) error {
	switch n := len(entrants); {
	case l.Deal == nil:
		return errNilDeal
	case l.Deals < 1:
		return fmt.Errorf("%w: a league of %d deals, want 1 or more", sticks.ErrInvalid, l.Deals)
	case l.Workers < 0:
		return fmt.Errorf("%w: %d workers, want 0 or more", sticks.ErrInvalid, l.Workers)
	case l.MoveLimit < 0:
		return fmt.Errorf("%w: a MoveLimit of %v, want 0 or more", sticks.ErrInvalid, l.MoveLimit)
	case n < 2:
		return fmt.Errorf("%w: a league of %d entrants, want 2 or more", sticks.ErrInvalid, n)
	case n > maxEntrants:
		return fmt.Errorf("%w: a league of %d entrants, want at most %d", sticks.ErrTooLarge, n, maxEntrants)
	case l.Deals > math.MaxInt/n/(n-1):
		return fmt.Errorf("%w: a league of more than %d games", sticks.ErrTooLarge, math.MaxInt)
	}
	taken := make(map[string]bool)
	for i, e := range entrants {
		switch {
		case e.Name == "":
			return fmt.Errorf("%w: entrant %d has no name", sticks.ErrInvalid, i+1)
		case taken[e.Name]:
			return fmt.Errorf("%w: two entrants named %q", sticks.ErrInvalid, quote.Short(e.Name))
		case e.New == nil:
			return fmt.Errorf("%w: entrant %q has a nil New", sticks.ErrInvalid, quote.Short(e.Name))
		}
		taken[e.Name] = true
	}
	return nil
}
