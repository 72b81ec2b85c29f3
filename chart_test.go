package sticks_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

func newChart(t testing.TB, rules sticks.Rules, maxPile int) *sticks.Chart {
	t.Helper()
	c, err := sticks.NewChart(rules, maxPile)
	expect.OK(t, err)
	return c
}

// chartByDefinition returns each pile, and the take that a Chart must make there.
func chartByDefinition(rules sticks.Rules, maxPile int) (piles []sticks.Pile, best []int) {
	for n := 0; n <= maxPile; n++ {
		var pile sticks.Pile
		var values []int
		takes := slices.Collect(at(rules, n).Takes())
		for _, take := range takes {
			if values = append(values, piles[n-take].Nim); !piles[n-take].Won {
				pile.Won, pile.Winning = true, append(pile.Winning, take)
			}
		}
		for slices.Contains(values, pile.Nim) {
			pile.Nim++
		}
		byMoves := func(a, b int) int { return piles[n-a].Moves - piles[n-b].Moves }
		take := 0
		switch winner, over := at(rules, n).Winner(); {
		case over && winner == sticks.Player1:
			pile = sticks.Pile{Won: true, Nim: 1}
		case pile.Won:
			take = slices.MinFunc(pile.Winning, byMoves)
		case !over:
			take = slices.MaxFunc(takes, byMoves)
		}
		if take > 0 {
			pile.Moves = 1 + piles[n-take].Moves
		}
		piles, best = append(piles, pile), append(best, take)
	}
	return piles, best
}

func TestChart(t *testing.T) {
	const maxPile = 200
	for _, rules := range append(smallRules(8), largerRules(50)...) {
		c := newChart(t, rules, maxPile)
		piles, best := chartByDefinition(rules, maxPile)
		for n, want := range piles {
			got, err := c.Pile(n)
			if err != nil || got.Won != want.Won || got.Moves != want.Moves || got.Nim != want.Nim || !slices.Equal(got.Winning, want.Winning) {
				t.Fatalf("NewChart(%v).Pile(%d) = %+v, %v, want %+v", rules, n, got, err, want)
			}
			if take, _ := c.Choose(at(rules, n)); take != best[n] {
				t.Fatalf("NewChart(%v).Choose(at %d) = %d, want %d", rules, n, take, best[n])
			}
		}
		g := newGame(t, at(rules, maxPile))
		_, err := g.Play(c, c)
		expect.OK(t, err)
		expect.Equal(t, len(g.History()), piles[maxPile].Moves, "the moves of NewChart(%v) against itself", rules)
	}
}

func TestChartIsNotSmart(t *testing.T) {
	tests := []struct {
		reason             string
		p                  sticks.Position
		take, moves, smart int
	}{
		{"it wins at once", at(sticks.OneOf(1, 3, 4).WithLastWins(), 3), 3, 1, 1},
		{"it lasts longer", at(sticks.OneOf(1, 2, 5), 7), 2, 5, 1},
	}
	for _, tt := range tests {
		c := newChart(t, tt.p.Rules, tt.p.Left)
		take, _ := c.Choose(tt.p)
		pile, _ := c.Pile(tt.p.Left)
		smart, _ := sticks.Smart{}.Choose(tt.p)
		expect.Equal(t, [3]int{take, pile.Moves, smart}, [3]int{tt.take, tt.moves, tt.smart}, "%s: at %v, a Chart's take and moves, and Smart's take", tt.reason, tt.p)
	}
}

func TestChartErrors(t *testing.T) {
	for _, tt := range []struct {
		rules   sticks.Rules
		maxPile int
		want    error
		names   string
	}{
		{sticks.Rules{}, 5, sticks.ErrInvalid, "zero Rules"},
		{upTo3, -1, sticks.ErrInvalid, "-1"},
		{upTo3, 1<<20 + 1, sticks.ErrTooLarge, "1048576"},
		{sticks.UpTo(1025), 1 << 20, sticks.ErrTooLarge, "1073741824"},
		{sticks.UpTo(math.MaxInt), 1<<15 + 1, sticks.ErrTooLarge, "32769 takes"},
	} {
		_, err := sticks.NewChart(tt.rules, tt.maxPile)
		expect.Error(t, err, tt.want, tt.names, "NewChart(%v, %d)", tt.rules, tt.maxPile)
	}
	newChart(t, upTo3, 1<<20)
	newChart(t, sticks.UpTo(math.MaxInt), 0)

	c := newChart(t, upTo3, 9)
	checkRefuses(t, c, at(upTo3, 10), sticks.ErrTooLarge)
	checkRefuses(t, c, at(upTo3.WithLastWins(), 9), sticks.ErrInvalid)
	for n, want := range map[int]error{-1: sticks.ErrInvalid, 10: sticks.ErrTooLarge} {
		_, err := c.Pile(n)
		expect.Error(t, err, want, "", "NewChart(1-3, 9).Pile(%d)", n)
	}
	for _, zero := range []*sticks.Chart{nil, {}} {
		checkRefuses(t, zero, at(upTo3, 1), sticks.ErrInvalid)
		expect.Equal(t, zero.String(), "invalid chart", "%#v.String()", zero)
	}
}

func TestChartStringListsTenTakes(t *testing.T) {
	lines := strings.Split(newChart(t, sticks.Between(11, 30).WithLastWins(), 31).String(), "\n")
	expect.Equal(t, lines[1+20:1+22], []string{
		"  20  won          1    1  11, 12, 13, 14, 15, 16, 17, 18, 19, 20",
		"  21  won          1    1  11, 12, 13, 14, 15, 16, 17, 18, 19, 20, ...",
	}, "piles 20 and 21 of NewChart(11-30 last-wins, 31).String()")
}
