package lab

import (
	"fmt"
	"io"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/ask"
)

// maxRow is the most sticks that Lab21 draws.
const maxRow = 10_000

// Lab21 is the dialogue of Lab 21, which draws the pile as a row of sticks.
//
// A Lab21 holds no state, so goroutines may share it if they may share its
// streams.
type Lab21 struct {
	In  io.Reader // nil means [os.Stdin]
	Out io.Writer // nil means [os.Stdout]

	_ struct{}
}

// Human returns a player that asks at the handout's prompt, and refuses an
// answer by asking again.
//
// The player is a new [*sticks.Human], whose fields the caller may change, as in the
// example of [Lab7.Human].
func (c Lab21) Human() sticks.Player {
	silence := func(sticks.Position, string, error) string { return "" }
	return &sticks.Human{In: c.In, Out: c.Out, Prompt: lab21Prompt, Refuse: silence}
}

// Computer returns a player that plays as p, and writes the prompt and p's
// answer.
func (c Lab21) Computer(p sticks.Player) sticks.Player { return computer(c.Out, lab21Prompt, p) }

// Play plays g as [sticks.Game.Play] does, writing the row before each move,
// and at the end the row and who wins. For a game that started with more than
// 10,000 sticks, it returns an error wrapping [sticks.ErrTooLarge].
func (c Lab21) Play(g *sticks.Game, one, two sticks.Player) (winner sticks.Seat, err error) {
	if err := checkPlay(g, one, two); err != nil {
		return 0, err
	}
	if g.Start().Left > maxRow {
		return 0, fmt.Errorf("%w: a row of more than %d sticks", sticks.ErrTooLarge, maxRow)
	}
	r := rowOf(g)
	for {
		if err := ask.Say(c.Out, r.String()+"\n"); err != nil {
			return 0, err
		}
		if _, over := g.Winner(); over {
			break
		}
		if err := g.Step(mover(g, one, two)); err != nil {
			return 0, err
		}
		move, _ := g.Last()
		r.remove(move.Take, move.From.Turn)
	}
	winner, _ = g.Winner()
	if err := ask.Say(c.Out, fmt.Sprintf("%v wins!\n", winner)); err != nil {
		return 0, err
	}
	return winner, nil
}

// rowOf returns the row as it stands in g.
func rowOf(g *sticks.Game) row {
	r := row{standing: g.Start().Left}
	for _, m := range g.History() {
		r.remove(m.Take, m.From.Turn)
	}
	return r
}

func lab21Prompt(p sticks.Position) string {
	return fmt.Sprintf("%v, enter a number of sticks (%s): ", p.Turn, takesText(p.Rules, "-", ","))
}
