package arena_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// disguised plays as Smart, but a Series does not know it.
type disguised struct{ sticks.Smart }

// A logged is a Picker that hashes each bound into its answers, and answers one
// draw out of range.
type logged struct {
	*rand.PCG
	hash, wrongAt int
}

func (l *logged) Pick(n int) int {
	if l.wrongAt--; l.wrongAt == 0 {
		return n
	}
	l.hash = (31*l.hash + n) % 1_000_003
	return (l.hash + rand.New(l.PCG).IntN(n)) % n
}

// A trace is all that a caller can see of a series.
type trace struct {
	Wins     [2]int64
	Progress [][2]int
	Err      string
	NextDraw uint64
}

// checkBothPaths plays a series with Random in each seat, on the fast path and
// in the general loop. It is cancelled after game cancelAt, if there is one.
func checkBothPaths(t *testing.T, name string, deal arena.Deal, source func() rand.Source, cancelAt int) {
	t.Helper()
	play := func(smart sticks.Player, randomSeat int) (got trace) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		src := source()
		players := [2]sticks.Player{smart, smart}
		players[randomSeat] = sticks.Random{Source: src}
		r, err := arena.Series{Games: 20, Deal: deal, Source: src, Progress: func(done, total int) {
			if got.Progress = append(got.Progress, [2]int{done, total}); done == cancelAt {
				cancel()
			}
		}}.Play(ctx, players[0], players[1])
		got.Wins, got.Err, got.NextDraw = [2]int64{r.Wins(sticks.Player1), r.Wins(sticks.Player2)}, fmt.Sprint(err), src.Uint64()
		return got
	}
	for seat := range 2 {
		if got, want := play(smart, seat), play(disguised{}, seat); fmt.Sprint(got) != fmt.Sprint(want) {
			expect.Equal(t, got, want, "Series.Play from %s with a %T, and Random in seat %d", name, source(), seat+1)
		}
	}
}

func TestFastPath(t *testing.T) {
	var starts []sticks.Position
	for start := range lab.Deals() {
		starts = append(starts, start)
	}
	// The table's edges are at piles of 1 and 255, and largest takes of 2 and 16.
	for _, rules := range []sticks.Rules{
		{}, sticks.UpTo(0), sticks.UpTo(1), sticks.UpTo(2), sticks.UpTo(16), sticks.UpTo(17),
		upTo3.WithLastWins(), sticks.Between(2, 3), sticks.OneOf(1, 3),
	} {
		for _, left := range []int{-1, 0, 1, 2, 3, 4, 16, 17, 18, 127, 128, 254, 255, 256, 300} {
			for turn := range sticks.Seat(4) {
				starts = append(starts, sticks.Position{Rules: rules, Left: left, Turn: turn})
			}
		}
	}
	for i, start := range starts {
		for _, source := range []func() rand.Source{
			func() rand.Source { return lab.NewCRand(uint32(i)) },
			func() rand.Source { return rand.NewPCG(uint64(i), 0) },
			func() rand.Source { return &logged{PCG: rand.NewPCG(uint64(i), 0), wrongAt: i % 200} },
		} {
			checkBothPaths(t, fmt.Sprint(start), fixed(start), source, i%100)
		}
	}
	mixed := func(src rand.Source) sticks.Position {
		p := lab.Deal(src)
		p.Left *= 4 // some are past the table
		return p
	}
	checkBothPaths(t, "lab.Deal, times four", mixed, func() rand.Source { return lab.NewCRand(1) }, 0)
}
