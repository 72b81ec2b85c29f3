package arena_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

func TestPlayPlaysAsGameDoes(t *testing.T) {
	sources := []func() rand.Source{
		func() rand.Source { return lab.NewCRand(1) },
		func() rand.Source { return rand.NewPCG(1, 2) },
	}
	pairs := []func(rand.Source) (one, two sticks.Player){
		func(src rand.Source) (one, two sticks.Player) { return sticks.Random{Source: src}, smart },
		func(src rand.Source) (one, two sticks.Player) { return smart, sticks.Random{Source: src} },
		func(src rand.Source) (one, two sticks.Player) { return smart, smart },
		func(src rand.Source) (one, two sticks.Player) {
			return sticks.Simple{Source: src}, sticks.Random{Source: src}
		},
	}
	kinds := []sticks.Rules{upTo3, sticks.UpTo(1), sticks.UpTo(16), upTo3.WithLastWins(), sticks.OneOf(1, 3, 4)}
	for _, source := range sources {
		for _, players := range pairs {
			ours, theirs := source(), source()
			for left := 1; left < 300; left++ {
				start := sticks.Position{Rules: kinds[left%len(kinds)], Left: left, Turn: sticks.Seat(1 + left%2)}
				game, err := sticks.New(start)
				expect.OK(t, err)
				want, err := game.Play(players(theirs))
				expect.OK(t, err)

				one, two := players(ours)
				got, err := arena.Play(start, one, two)
				expect.OK(t, err)
				if got != want || ours.Uint64() != theirs.Uint64() {
					t.Fatalf("Play(%v, %T, %T) = %v, want %v and the same draws from a %T", start, one, two, got, want, ours)
				}
			}
		}
	}
}

func TestPlayErrors(t *testing.T) {
	tests := []struct {
		reason   string
		start    sticks.Position
		one, two sticks.Player
		want     error
		names    string
	}{
		{"no first player", at(upTo3, 5), nil, smart, sticks.ErrInvalid, "nil player"},
		{"no second player", at(upTo3, 5), smart, nil, sticks.ErrInvalid, "nil player"},
		{"an invalid start", sticks.Position{}, sticks.Random{}, smart, sticks.ErrInvalid, "zero Rules"},
		{"a start that is over", at(upTo3, 0), sticks.Random{}, smart, sticks.ErrInvalid, "0 sticks"},
		{"a start with too few to take", at(sticks.Between(3, 5), 2), smart, smart, sticks.ErrInvalid, "2 sticks"},
		{"a player's error", at(upTo3, 5), smart, broken, expect.ErrBroken, "Player 2 with 4 left"},
		{"an illegal move", at(upTo3, 5), always(4), smart, sticks.ErrIllegalMove, "Player 1 with 5 left"},
	}
	for _, tt := range tests {
		_, err := arena.Play(tt.start, tt.one, tt.two)
		expect.Error(t, err, tt.want, tt.names, "Play with %s", tt.reason)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	for _, src := range []rand.Source{lab.NewCRand(1), rand.NewPCG(1, 2)} {
		for path, pair := range paths(src) {
			allocs := testing.AllocsPerRun(100, func() {
				_, err := arena.Play(at(upTo3, 50), pair[0], pair[1])
				expect.OK(t, err)
			})
			expect.Equal(t, allocs, 0, "the allocations of Play on the %s path with a %T", path, src)
		}
	}
}
