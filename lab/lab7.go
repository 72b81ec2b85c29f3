package lab

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/lab/internal/lab7"
)

// Lab7 is the dialogue of Lab 7. The handout assumes that the numbers that set
// a game up are valid; Lab7 refuses a bad one in one line and asks again. It reads
// those as a [sticks.Human] does: in lines from a terminal, and otherwise in words.
//
// A Lab7 holds no state, so goroutines may share it if they may share its
// streams.
type Lab7 struct {
	In  io.Reader // nil means [os.Stdin]
	Out io.Writer // nil means [os.Stdout]

	_ struct{}
}

// AskSticks asks for N sticks, 10 or more, and for M, the largest take, from 2 to floor(√N).
func (c Lab7) AskSticks() (n, m int, err error) {
	in := ask.Peekable(c.In)
	q := ask.Question{In: in, Out: c.Out, Prompt: fmt.Sprintf("Number of sticks (>= %d): ", lab7.MinN), More: true}
	if n, err = askNumber[int](q, lab7.MinN, math.MaxInt); err != nil {
		return 0, 0, fmt.Errorf("lab: asking for the number of sticks: %w", err)
	}
	maxM := lab7.MaxM(n)
	q = ask.Question{In: in, Out: c.Out, Prompt: fmt.Sprintf("Maximum sticks to pick up (%d to %d): ", lab7.MinM, maxM)}
	if m, err = askNumber(q, lab7.MinM, maxM); err != nil {
		return 0, 0, fmt.Errorf("lab: asking for the maximum to pick up: %w", err)
	}
	return n, m, nil
}

// AskGame asks for N and M, as [Lab7.AskSticks] does. It returns the game of N sticks
// under [sticks.UpTo](M), with first to move.
func (c Lab7) AskGame(first sticks.Seat) (*sticks.Game, error) {
	// Refuse a bad seat before anyone has typed for nothing.
	smallest := sticks.Position{Rules: sticks.UpTo(lab7.MinM), Left: lab7.MinN, Turn: first}
	if _, err := sticks.New(smallest); err != nil {
		return nil, err
	}
	n, m, err := c.AskSticks()
	if err != nil {
		return nil, err
	}
	return sticks.New(sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: first})
}

// AskTrials asks question 4's two questions: for a number of trials, 1 or more,
// and for a seed from 0 to 4294967295. Input that is no terminal may have both on
// one line, but "10 000" is one number with a space in it, and is refused.
func (c Lab7) AskTrials() (trials int, seed uint32, err error) {
	in := ask.Peekable(c.In)
	q := ask.Question{In: in, Out: c.Out, Prompt: "Number of trials: ", More: true}
	if trials, err = askNumber[int](q, 1, math.MaxInt); err != nil {
		return 0, 0, fmt.Errorf("lab: asking for the number of trials: %w", err)
	}
	q = ask.Question{In: in, Out: c.Out, Prompt: "Enter seed: "}
	if seed, err = askNumber[uint32](q, 0, math.MaxUint32); err != nil {
		return 0, 0, fmt.Errorf("lab: asking for the seed: %w", err)
	}
	return trials, seed, nil
}

func askNumber[T int | uint32](q ask.Question, lo, hi T) (n T, err error) {
	err = q.Until(func(word string) (refusal string, ok bool) {
		var why error
		n, why = ask.Number[T](word)
		if why == nil && lo <= n && n <= hi {
			return "", true
		}
		want := fmt.Sprintf("from %d to %d", lo, hi)
		if overflows := why == strconv.ErrRange && word[0] != '-'; int64(hi) == math.MaxInt && !overflows {
			want = fmt.Sprintf("of %d or more", lo)
		}
		if why == strconv.ErrSyntax {
			want += ", in digits only"
		}
		return "Please enter a whole number " + want + ".\n", false
	})
	return n, err
}

// Human returns a player that asks at the handout's prompt. The prompt offers
// every take of the rules; a refusal names those that the pile still allows.
//
// The player is a new [*sticks.Human], whose fields the caller may change.
func (c Lab7) Human() sticks.Player {
	return &sticks.Human{In: c.In, Out: c.Out, Prompt: lab7Prompt, Refuse: lab7Refuse}
}

// Computer returns a player that plays as p, and writes the prompt and p's
// answer.
func (c Lab7) Computer(p sticks.Player) sticks.Player { return computer(c.Out, lab7Prompt, p) }

// Play plays g as [sticks.Game.Play] does, writing how many sticks remain after
// each move, until there is a [Loser], whom it names. If that player is left with
// the last stick, Play takes it in silence, so that g ends too.
func (c Lab7) Play(g *sticks.Game, one, two sticks.Player) (winner sticks.Seat, err error) {
	if err := checkPlay(g, one, two); err != nil {
		return 0, err
	}
	loser, lost := Loser(g.Position())
	for !lost {
		if err := g.Step(mover(g, one, two)); err != nil {
			return 0, err
		}
		if err := ask.Say(c.Out, fmt.Sprintf("%d sticks remaining.\n", g.Position().Left)); err != nil {
			return 0, err
		}
		loser, lost = Loser(g.Position())
	}
	if _, over := g.Winner(); !over {
		if err := g.Take(1); err != nil {
			return 0, err
		}
	}
	if err := ask.Say(c.Out, fmt.Sprintf("Player #%d loses.\n", loser)); err != nil {
		return 0, err
	}
	return loser.Other(), nil
}

// Loser reports whether Lab 7's game has ended at p, and who has lost it. It ends when p
// is over, or when the player to move is left with a last stick that loses. Until then, and
// for an invalid p, the seat is that of the player to move.
//
// The winner is loser.Other(). [sticks.Game.Winner] names none while that last stick is left.
func Loser(p sticks.Position) (loser sticks.Seat, lost bool) {
	if winner, over := p.Winner(); over {
		return winner.Other(), true
	}
	_, err := p.After(1)
	mustTakeLast := p.Left == 1 && err == nil
	return p.Turn, mustTakeLast && !p.Rules.LastWins()
}

func lab7Prompt(p sticks.Position) string {
	return fmt.Sprintf("Player #%d: How many sticks to pick (%s): ", p.Turn, lab7Takes(p.Rules))
}

func lab7Refuse(p sticks.Position, _ string, _ error) string {
	lo, hi := p.Rules.Bounds()
	legal := sticks.Between(lo, min(hi, p.Left))
	if !p.Rules.IsRange() {
		legal = sticks.OneOf(slices.Collect(p.Takes())...)
	}
	return fmt.Sprintf("Player #%d: You can only pick (%s) sticks!\n", p.Turn, lab7Takes(legal))
}

// lab7Takes returns "1 to 3" or "1, 3, 4".
func lab7Takes(r sticks.Rules) string { return takesText(r, " to ", ", ") }
