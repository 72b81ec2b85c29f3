package arena_test

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

var (
	upTo3 = sticks.UpTo(3)
	smart = sticks.Smart{}
)

// at returns a position with Player1 to move.
func at(rules sticks.Rules, left int) sticks.Position {
	return sticks.Position{Rules: rules, Left: left, Turn: sticks.Player1}
}

func fixed(p sticks.Position) arena.Deal { return func(rand.Source) sticks.Position { return p } }

func always(take int) sticks.StrategyFunc { return func(sticks.Position) int { return take } }

var broken = sticks.PlayerFunc(func(sticks.Position) (int, error) { return 1, expect.ErrBroken })

func TestSeriesPlaysAsGameDoes(t *testing.T) {
	kinds := []sticks.Rules{upTo3, upTo3.WithLastWins(), sticks.Between(2, 5), sticks.OneOf(2, 3, 7).WithLastWins()}
	deal := func(src rand.Source) sticks.Position {
		r := rand.New(src)
		return sticks.Position{Rules: kinds[r.IntN(len(kinds))], Left: 2 + r.IntN(20), Turn: sticks.Toss(src)}
	}
	const games = 1000
	src := rand.NewPCG(1, 2)
	var want [3]int64
	for range games {
		g, err := sticks.New(deal(src))
		expect.OK(t, err)
		winner, err := g.Play(sticks.Simple{Source: src}, sticks.Random{Source: src})
		expect.OK(t, err)
		want[winner]++
	}
	src.Seed(1, 2)
	r, err := arena.Series{Games: games, Deal: deal, Source: src}.Play(t.Context(), sticks.Simple{Source: src}, sticks.Random{Source: src})
	expect.OK(t, err)
	expect.Equal(t, [3]int64{r.Wins(0), r.Wins(sticks.Player1), r.Wins(sticks.Player2)}, want, "Wins(0 to 2) of Series.Play(Simple, Random)")
	expect.Equal(t, r.Games(), games, "r.Games()")
	expect.Equal(t, r.Rate(sticks.Player1), float64(want[1])/games, "r.Rate(Player1)")
	expect.Equal(t, r.Wins(-1)+r.Wins(3), 0, "r.Wins(-1)+r.Wins(3)")
}

// TestSeriesSeed pins what a seed gives. That is part of the API: never edit it.
func TestSeriesSeed(t *testing.T) {
	src := rand.NewPCG(1, 2)
	r, err := arena.Series{Games: 10_000, Deal: lab.Deal, Source: src}.Play(t.Context(), sticks.Simple{Source: src}, sticks.Random{Source: src})
	expect.OK(t, err)
	expect.Equal(t, r.Wins(sticks.Player1), 7882, "Wins(Player1) of Series{Source: NewPCG(1, 2)}.Play(Simple, Random)")
}

func TestSeriesProgress(t *testing.T) {
	var calls [][2]int
	deal := func(src rand.Source) sticks.Position { return at(upTo3, 1+int(src.Uint64()%9)) } // src is not nil
	s := arena.Series{Games: 3, Deal: deal, Progress: func(done, total int) { calls = append(calls, [2]int{done, total}) }}
	_, err := s.Play(t.Context(), smart, smart)
	expect.OK(t, err)
	expect.Equal(t, calls, [][2]int{{1, 3}, {2, 3}, {3, 3}}, "the Progress calls of Series{Games: 3}.Play")

	calls, s.Games = nil, 9
	s.Deal = func(rand.Source) sticks.Position { return at(upTo3, 2-len(calls)) }
	_, err = s.Play(t.Context(), smart, smart)
	expect.Error(t, err, sticks.ErrInvalid, "deal 3", "Series.Play with a bad third deal")
	expect.Equal(t, calls, [][2]int{{1, 9}, {2, 9}, {2, 2}}, "the Progress calls of a series that stops early")
}

func TestSeriesErrors(t *testing.T) {
	// countdown deals piles of 5, 4, 3 and so on.
	countdown := func() arena.Deal {
		left := 6
		return func(rand.Source) sticks.Position { left--; return at(upTo3, left) }
	}
	takeAll := sticks.StrategyFunc(func(p sticks.Position) int { return p.Left })
	tests := []struct {
		reason   string
		series   arena.Series
		one, two sticks.Player
		games    int64
		want     error
		names    string
	}{
		{"no games", arena.Series{Deal: lab.Deal}, smart, smart, 0, sticks.ErrInvalid, "0 games"},
		{"no deal", arena.Series{Games: 1}, smart, smart, 0, sticks.ErrInvalid, "nil Deal"},
		{"no first player", arena.Series{Games: 1, Deal: lab.Deal}, nil, smart, 0, sticks.ErrInvalid, "nil player"},
		{"no second player", arena.Series{Games: 1, Deal: lab.Deal}, smart, nil, 0, sticks.ErrInvalid, "nil player"},
		{"an invalid deal", arena.Series{Games: 1, Deal: fixed(sticks.Position{})}, smart, smart, 0, sticks.ErrInvalid, "deal 1"},
		{"a deal that is over", arena.Series{Games: 9, Deal: countdown()}, smart, smart, 5, sticks.ErrInvalid, "deal 6"},
		{"a player's error", arena.Series{Games: 9, Deal: countdown()}, smart, broken, 0, expect.ErrBroken, "Player 2 with 4 left under 1-3"},
		{"an illegal move", arena.Series{Games: 9, Deal: countdown()}, always(3), takeAll, 3, sticks.ErrIllegalMove, "game 4: Player 1 with 2 left"},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			r, err := tt.series.Play(t.Context(), tt.one, tt.two)
			expect.Error(t, err, tt.want, tt.names, "%+v.Play(%T, %T)", tt.series, tt.one, tt.two)
			expect.Equal(t, r.Games(), tt.games, "Games() of %+v.Play(%T, %T)", tt.series, tt.one, tt.two)
		})
	}
	var noContext context.Context
	_, err := arena.Series{Games: 1, Deal: lab.Deal}.Play(noContext, smart, smart)
	expect.Error(t, err, sticks.ErrInvalid, "nil context", "Series{Games: 1, Deal: Deal}.Play(noContext, smart, smart)")
}

func TestSeriesStopsWithinAMove(t *testing.T) {
	for last := 1; last <= 12; last++ {
		ctx, cancel := context.WithCancel(t.Context())
		moves := 0
		player := sticks.StrategyFunc(func(sticks.Position) int {
			if moves++; moves == last {
				cancel()
			}
			return 1
		})
		r, err := arena.Series{Games: 100, Deal: fixed(at(upTo3, 5))}.Play(ctx, player, player)
		cancel()
		expect.Error(t, err, context.Canceled, "", "Series.Play, cancelled in move %d", last)
		expect.Equal(t, moves, last, "the moves of Series.Play, cancelled in move %d", last)
		expect.Equal(t, r.Games(), int64(last/5), "Games() of Series.Play, cancelled in move %d", last)
	}
}

func TestSeriesAllocatesNothingPerGame(t *testing.T) {
	for name, src := range map[string]rand.Source{"CRand": lab.NewCRand(1), "PCG": rand.NewPCG(1, 2)} {
		allocs := func(games int, pair [2]sticks.Player) float64 {
			s := arena.Series{Games: games, Deal: lab.Deal, Source: src}
			return testing.AllocsPerRun(10, func() {
				_, err := s.Play(context.Background(), pair[0], pair[1])
				expect.OK(t, err)
			})
		}
		for path, pair := range paths(src) {
			if one, many := allocs(1, pair), allocs(1000, pair); many > one {
				t.Errorf("Series.Play on the %s path with %s: %v allocations for one game, and %v for 1000", path, name, one, many)
			}
		}
	}
}

func TestInterval(t *testing.T) {
	// Each end of a Wilson interval is 1.96 standard errors from the rate.
	for _, s := range []arena.Standing{{Wins: 81, Games: 263}, {Wins: 1, Games: 29}, {Wins: 999, Games: 1000}} {
		lo, hi := s.Interval()
		z := func(p float64) float64 { return (s.Rate() - p) / math.Sqrt(p*(1-p)/float64(s.Games)) }
		expect.Near(t, []float64{z(lo), z(hi)}, []float64{1.959964, -1.959964}, 1e-6, "the standard errors to each end of %+v.Interval()", s)
	}
	r, err := arena.Series{Games: 20, Deal: fixed(at(upTo3, 4))}.Play(t.Context(), smart, smart)
	expect.OK(t, err)
	lo1, hi1 := r.Interval(sticks.Player1)
	lo2, hi2 := r.Interval(sticks.Player2)
	expect.Near(t, []float64{lo1, hi2}, []float64{0.8389, 0.1611}, 1e-4, "the inner ends of Interval after 20 wins to 0")
	expect.Equal(t, []float64{lo2, hi1}, []float64{0, 1}, "the outer ends of Interval after 20 wins to 0")

	var none arena.Result
	lo, hi := none.Interval(sticks.Player1)
	expect.Equal(t, []float64{lo, hi, none.Rate(sticks.Player1)}, []float64{0, 1, 0}, "Interval and Rate of Result{}")
}
