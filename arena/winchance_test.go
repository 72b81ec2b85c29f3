package arena_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// bruteForce returns the chance that Player1 wins, by walking every game.
func bruteForce(t *testing.T, p sticks.Position, players [3]sticks.Strategy) (sum float64) {
	if winner, over := p.Winner(); over {
		return float64(sticks.Player2 - winner)
	}
	chances, err := players[p.Turn].Chances(p)
	expect.OK(t, err)
	for _, c := range chances {
		next, _ := p.After(c.Take)
		sum += c.P * bruteForce(t, next, players)
	}
	return sum
}

func TestWinChanceAgainstBruteForce(t *testing.T) {
	strategies := []sticks.Strategy{sticks.Random{}, sticks.Simple{}, smart, sticks.Mix(nil, 0.3, smart, sticks.Random{})}
	for _, rules := range []sticks.Rules{upTo3, upTo3.WithLastWins(), sticks.Between(2, 4), sticks.OneOf(1, 3, 4), sticks.OneOf(2, 5).WithLastWins()} {
		for left := 2; left <= 11; left++ {
			start := sticks.Position{Rules: rules, Left: left, Turn: sticks.Seat(1 + left%2)}
			for _, one := range strategies {
				for _, two := range strategies {
					first, err := arena.WinChance(start, sticks.Player1, one, two)
					expect.OK(t, err)
					second, err := arena.WinChance(start, sticks.Player2, one, two)
					expect.OK(t, err)
					want := bruteForce(t, start, [3]sticks.Strategy{1: one, 2: two})
					expect.Near(t, []float64{first, second}, []float64{want, 1 - want}, 1e-14, "WinChance(%v, each seat, %T, %T)", start, one, two)
				}
			}
		}
	}
}

// overDeals returns the chance that Player2 wins a trial of question 4.
func overDeals(t testing.TB, one, two sticks.Strategy) (sum float64) {
	for start, p := range lab.Deals() {
		chance, err := arena.WinChance(start, sticks.Player2, one, two)
		expect.OK(t, err)
		sum += p * chance
	}
	return sum
}

func TestWinChanceAgainstSeries(t *testing.T) {
	src := rand.NewPCG(1, 2)
	random := sticks.Random{Source: src}
	for _, two := range []sticks.Strategy{smart, sticks.Simple{Source: src}, sticks.Mix(src, 0.5, smart, random)} {
		exact, inside := overDeals(t, random, two), 0
		for range 100 {
			r, err := arena.Series{Games: 1000, Deal: lab.Deal, Source: src}.Play(t.Context(), random, two)
			expect.OK(t, err)
			if lo, hi := r.Interval(sticks.Player2); lo <= exact && exact <= hi {
				inside++
			}
		}
		if inside < 88 { // 95, less three standard deviations
			t.Errorf("%T: the exact chance %v is inside only %d intervals of 100", two, exact, inside)
		}
	}
}

func TestWinChanceToTheLastBit(t *testing.T) {
	for start, want := range map[sticks.Position]float64{
		at(sticks.UpTo(7), 17): 0.9795918367346939, // 48/49
		at(sticks.UpTo(7), 90): 1,                  // a sure win, through many fractions
	} {
		got, err := arena.WinChance(start, sticks.Player1, smart, sticks.Random{})
		expect.OK(t, err)
		expect.Equal(t, got, want, "WinChance(%v, Player1, smart, Random{})", start)
	}
}

// stated is a strategy that states the same chances everywhere.
type stated []sticks.Chance

func (s stated) Choose(sticks.Position) (int, error)              { return s[0].Take, nil }
func (s stated) Chances(sticks.Position) ([]sticks.Chance, error) { return s, nil }

func TestWinChanceErrors(t *testing.T) {
	expect.Equal(t, arena.SetMaxChances(t, 100_000), 50_000_000, "the limit on chances")
	split := func(p, q float64) stated { return stated{{Take: 1, P: p}, {Take: 2, P: q}} }
	tests := []struct {
		reason string
		start  sticks.Position
		one    sticks.Strategy
		want   error
		names  string
	}{
		{"an illegal take", at(upTo3, 9), always(4), sticks.ErrIllegalMove, "Player 1 with 9 left under 1-3"},
		{"a negative chance", at(upTo3, 9), split(-0.5, 1.5), sticks.ErrInvalid, "-0.5"},
		{"NaN", at(upTo3, 9), split(1, math.NaN()), sticks.ErrInvalid, "NaN"},
		{"infinity", at(upTo3, 9), split(0, math.Inf(1)), sticks.ErrInvalid, "Inf"},
		{"too little", at(upTo3, 9), split(0.5, 0.5-1e-8), sticks.ErrInvalid, "add up"},
		{"too much", at(upTo3, 9), split(0.5, 0.5+1e-8), sticks.ErrInvalid, "add up"},
		{"no chances", at(upTo3, 9), stated{}, sticks.ErrInvalid, "add up to 0"},
		{"a strategy's own error", at(upTo3, 9), sticks.Mix(nil, 2, smart, smart), sticks.ErrInvalid, "mix"},
		{"no strategy", at(upTo3, 9), nil, sticks.ErrInvalid, "nil player"},
		{"an invalid start", at(upTo3, -2), smart, sticks.ErrInvalid, "-2"},
		{"a finished start", at(upTo3, 0), smart, sticks.ErrInvalid, "0 sticks"},
		{"too many sticks", at(upTo3, 1<<20+1), smart, sticks.ErrTooLarge, "1048576"},
		{"too many chances", at(sticks.UpTo(2000), 60_000), sticks.Random{}, sticks.ErrTooLarge, "100000 chances"},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			_, err := arena.WinChance(tt.start, sticks.Player1, tt.one, sticks.Random{})
			expect.Error(t, err, tt.want, tt.names, "WinChance(%v, Player1, %v, Random{})", tt.start, tt.one)
		})
	}
	_, err := arena.WinChance(at(upTo3, 9), 0, smart, smart)
	expect.Error(t, err, sticks.ErrInvalid, "seat 0", "WinChance(at(upTo3, 9), 0, smart, smart)")
}

func TestWinChanceAsksOnlyWhereTheGameGoes(t *testing.T) {
	// Taking two is illegal with one left, which even piles never come to.
	got, err := arena.WinChance(at(upTo3, 1<<20), sticks.Player1, always(2), stated{{Take: 2, P: 1 - 1e-10}})
	expect.OK(t, err)
	expect.Equal(t, got, 1, "WinChance(at(upTo3, 1<<20), Player1, always(2), stated{{Take: 2, P: 1 - 1e-10}})")
}
