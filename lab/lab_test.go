package lab_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

var upTo3 = sticks.UpTo(3)

func newGame(t *testing.T, rules sticks.Rules, left int) *sticks.Game {
	t.Helper()
	g, err := sticks.New(sticks.Position{Rules: rules, Left: left, Turn: sticks.Player1})
	expect.OK(t, err)
	return g
}

type console interface {
	Human() sticks.Player
	Computer(sticks.Player) sticks.Player
	Play(g *sticks.Game, one, two sticks.Player) (sticks.Seat, error)
}

func lab7(in io.Reader, out io.Writer) console  { return lab.Lab7{In: in, Out: out} }
func lab21(in io.Reader, out io.Writer) console { return lab.Lab21{In: in, Out: out} }

// TestDialogue covers what the handouts' sample runs do not.
func TestDialogue(t *testing.T) {
	tests := []struct {
		reason string
		make   func(io.Reader, io.Writer) console
		rules  sticks.Rules
		left   int
		winner sticks.Seat
		script string
	}{
		{"the computer waits while a human is refused", lab7, upTo3, 6, sticks.Player1, `
Player #1: How many sticks to pick (1 to 3): «0»
Player #1: You can only pick (1 to 3) sticks!
Player #1: How many sticks to pick (1 to 3): «-1»
Player #1: You can only pick (1 to 3) sticks!
Player #1: How many sticks to pick (1 to 3): «1»
5 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 1
4 sticks remaining.
Player #1: How many sticks to pick (1 to 3): «3»
1 sticks remaining.
Player #2 loses.
`},
		{"more than remain is refused, and all that remain loses", lab7, upTo3, 2, sticks.Player2, `
Player #1: How many sticks to pick (1 to 3): «3»
Player #1: You can only pick (1 to 2) sticks!
Player #1: How many sticks to pick (1 to 3): «2»
0 sticks remaining.
Player #1 loses.
`},
		{"one stick is lost with no question", lab7, upTo3, 1, sticks.Player2, `
Player #1 loses.
`},
		{"a last stick that wins is played", lab7, upTo3.WithLastWins(), 4, sticks.Player2, `
Player #1: How many sticks to pick (1 to 3): «3»
1 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 1
0 sticks remaining.
Player #1 loses.
`},
		{"a last stick that nobody can take", lab7, sticks.Between(2, 4), 3, sticks.Player2, `
Player #1: How many sticks to pick (2 to 4): «1»
Player #1: You can only pick (2 to 3) sticks!
Player #1: How many sticks to pick (2 to 4): «2»
1 sticks remaining.
Player #1 loses.
`},
		{"a set is listed", lab7, sticks.OneOf(1, 3, 4).WithLastWins(), 3, sticks.Player1, `
Player #1: How many sticks to pick (1, 3, 4): «2»
Player #1: You can only pick (1, 3) sticks!
Player #1: How many sticks to pick (1, 3, 4): «3»
0 sticks remaining.
Player #2 loses.
`},
		{"a refusal only asks again", lab21, upTo3, 2, sticks.Player1, `
||
Player 1, enter a number of sticks (1-3): «3»
Player 1, enter a number of sticks (1-3): «abc def»
Player 1, enter a number of sticks (1-3): «1»
_|
Player 2, enter a number of sticks (1-3): 1
__
Player 1 wins!
`},
		{"a set, where the last stick wins", lab21, sticks.OneOf(2, 5).WithLastWins(), 8, sticks.Player2, `
||||||||
Player 1, enter a number of sticks (2,5): «2»
__||||||
Player 2, enter a number of sticks (2,5): 2
__||||__
Player 1, enter a number of sticks (2,5): «2»
____||__
Player 2, enter a number of sticks (2,5): 2
________
Player 2 wins!
`},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			typed, want := expect.Transcript(tt.script[1:])
			var out strings.Builder
			c, g := tt.make(strings.NewReader(typed), &out), newGame(t, tt.rules, tt.left)
			winner, err := c.Play(g, c.Human(), c.Computer(sticks.Smart{}))
			expect.OK(t, err)
			expect.Equal(t, out.String(), want, "what %T.Play wrote with input %q", c, typed)
			expect.Equal(t, winner, tt.winner, "%T.Play with input %q", c, typed)
			winner, _ = g.Winner()
			expect.Equal(t, winner, tt.winner, "Winner() after %T.Play with input %q", c, typed)
		})
	}
}

func TestPlayResumesAfterAnyWriteFails(t *testing.T) {
	for _, newConsole := range []func(io.Reader, io.Writer) console{lab7, lab21} {
		play := func(g *sticks.Game, out io.Writer) (sticks.Seat, error) {
			c := newConsole(nil, out)
			return c.Play(g, c.Computer(sticks.Smart{}), c.Computer(sticks.Smart{}))
		}
		const plenty = 100
		counter := &expect.Writer{Good: plenty}
		_, err := play(newGame(t, upTo3, 10), counter)
		expect.OK(t, err)
		for good := range plenty - counter.Good {
			g := newGame(t, upTo3, 10)
			_, err := play(g, &expect.Writer{Good: good})
			expect.Error(t, err, expect.ErrBroken, "", "Play with %d good writes", good)
			winner, err := play(g, io.Discard)
			expect.OK(t, err)
			expect.Equal(t, winner, sticks.Player1, "Play, resumed after %d good writes", good)
		}
	}
}

func TestPlayRefusesBadValues(t *testing.T) {
	smart := sticks.Smart{}
	for _, c := range []console{lab7(nil, io.Discard), lab21(nil, io.Discard)} {
		for _, g := range []*sticks.Game{nil, {}} {
			_, err := c.Play(g, smart, smart)
			expect.Error(t, err, sticks.ErrInvalid, "", "%T.Play(%v, smart, smart)", c, g)
		}
		for _, player := range []sticks.Player{nil, c.Computer(nil), lab.Func(nil), c.Computer(lab.Func(nil))} {
			_, err := c.Play(newGame(t, upTo3, 10), smart, player)
			expect.Error(t, err, sticks.ErrInvalid, "nil player", "%T.Play(a game, smart, %T)", c, player)
		}
		_, err := c.Play(newGame(t, upTo3, 10), c.Computer(lab.Func(func(_, m int) int { return m + 1 })), smart)
		expect.Error(t, err, sticks.ErrIllegalMove, "take 4", "%T.Play(a game, a player that takes M+1, smart)", c)
	}
}

func TestStudentsFunctionsGiveTheHandoutsFigures(t *testing.T) {
	for _, tt := range []struct {
		trials int
		seed   uint32
		wins   int64
	}{{1000, 1, 999}, {1000, 123, 998}, {10000, 456, 9978}} {
		src := lab.NewCRand(tt.seed)
		rand := func() int { return src.Pick(32768) }
		randomPlay := func(n, m int) int {
			if n <= m {
				return rand()%(n-1) + 1
			}
			return rand()%m + 1
		}
		smartPlay := func(n, m int) int { return max((n-1)%(m+1), 1) }
		series := arena.Series{Games: tt.trials, Deal: lab.Deal, Source: src}
		result, err := series.Play(context.Background(), lab.Func(randomPlay), lab.Func(smartPlay))
		expect.OK(t, err)
		expect.Equal(t, result.Wins(sticks.Player2), tt.wins, "the wins in %d trials with seed %d", tt.trials, tt.seed)
	}
}
