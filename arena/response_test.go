package arena_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
)

// manyRules returns every set of takes from 1 to 8, and some seeded larger ones,
// under both endings.
func manyRules() []sticks.Rules {
	r := rand.New(rand.NewPCG(1, 2))
	var all []sticks.Rules
	for i := 1; i < 256+20; i++ {
		mask := i
		if i >= 256 {
			mask = 1<<r.IntN(20) | r.IntN(1<<20)&r.IntN(1<<20)
		}
		var takes []int
		for take := 1; take <= 20; take++ {
			if mask>>(take-1)&1 != 0 {
				takes = append(takes, take)
			}
		}
		all = append(all, sticks.OneOf(takes...), sticks.OneOf(takes...).WithLastWins())
	}
	return all
}

// lopsided is Random as Player1, and Simple as Player2.
type lopsided struct{ sticks.Random }

func (lopsided) Chances(p sticks.Position) ([]sticks.Chance, error) {
	return []sticks.Strategy{sticks.Player1: sticks.Random{}, sticks.Player2: sticks.Simple{}}[p.Turn].Chances(p)
}

// TestBestResponse finds the best takes by trying them all, in exact fractions.
func TestBestResponse(t *testing.T) {
	const maxPile = 24
	for _, rules := range manyRules() {
		response, err := arena.BestResponse(lopsided{}, rules, maxPile)
		expect.OK(t, err)
		for _, us := range []sticks.Seat{sticks.Player1, sticks.Player2} {
			known := map[sticks.Position]*big.Rat{}
			var value func(sticks.Position) *big.Rat
			after := func(p sticks.Position, take int) *big.Rat {
				next, _ := p.After(take)
				if known[next] == nil {
					known[next] = value(next)
				}
				return known[next]
			}
			bestTake := func(p sticks.Position) int {
				first, _ := smart.Choose(p)
				return slices.MaxFunc(slices.AppendSeq([]int{first}, p.Takes()), func(a, b int) int { return after(p, a).Cmp(after(p, b)) })
			}
			value = func(p sticks.Position) *big.Rat {
				sum := new(big.Rat)
				if winner, over := p.Winner(); over && winner == us {
					return sum.SetInt64(1)
				} else if !over && p.Turn == us {
					return after(p, bestTake(p))
				}
				chances, _ := lopsided{}.Chances(p) // all equal, and none once over
				for _, c := range chances {
					sum.Add(sum, new(big.Rat).Mul(after(p, c.Take), big.NewRat(1, int64(len(chances)))))
				}
				return sum
			}
			for left, _ := rules.Bounds(); left <= maxPile; left++ {
				p := sticks.Position{Rules: rules, Left: left, Turn: us}
				if got, err := response.Choose(p); err != nil || got != bestTake(p) {
					t.Fatalf("BestResponse(lopsided).Choose(%v) = %d, %v, want %d", p, got, err, bestTake(p))
				}
			}
		}
	}
}

// From large piles, a win is so nearly sure that the chance rounds to one.
func TestBestResponseToRandomIsSmartAtAnyPile(t *testing.T) {
	response, err := arena.BestResponse(sticks.Random{}, upTo3, 5000)
	expect.OK(t, err)
	moves, err := arena.Compare(t.Context(), response, smart, upTo3, 5000)
	expect.OK(t, err)
	expect.Equal(t, moves, nil, "Compare(BestResponse(Random, 1-3, 5000), Smart)")
}

func TestBestResponseErrors(t *testing.T) {
	arena.SetMaxChances(t, 100_000)
	tests := []struct {
		opponent sticks.Strategy
		rules    sticks.Rules
		maxPile  int
		want     error
		names    string
	}{
		{nil, upTo3, 9, sticks.ErrInvalid, "nil player"},
		{smart, sticks.Rules{}, 9, sticks.ErrInvalid, "zero Rules"},
		{smart, upTo3, 0, sticks.ErrInvalid, "0 sticks"},
		{smart, upTo3, 1<<20 + 1, sticks.ErrTooLarge, "1048576"},
		{smart, sticks.UpTo(1e6), 1e5, sticks.ErrTooLarge, "100000 chances"},
		{always(2), upTo3, 9, sticks.ErrIllegalMove, "Player 1 with 1 left"},
		{stated{{Take: 1, P: math.NaN()}}, upTo3, 9, sticks.ErrInvalid, "NaN"},
	}
	for _, tt := range tests {
		_, err := arena.BestResponse(tt.opponent, tt.rules, tt.maxPile)
		expect.Error(t, err, tt.want, tt.names, "BestResponse(%T, %v, %d)", tt.opponent, tt.rules, tt.maxPile)
	}
	response, err := arena.BestResponse(smart, upTo3, 9)
	expect.OK(t, err)
	for p, want := range map[sticks.Position]error{at(upTo3, 10): sticks.ErrTooLarge, at(sticks.UpTo(4), 9): sticks.ErrInvalid} {
		_, err := response.Chances(p)
		expect.Error(t, err, want, "", "BestResponse(Smart, 1-3, 9).Chances(%v)", p)
	}
}
