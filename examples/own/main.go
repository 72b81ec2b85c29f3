// Own is a starting point for players of your own. Put your randomPlay and
// smartPlay in place of those from q2 and q3. It checks them against the rules of
// Lab 7 for every N and M, plays one game between them, and audits smartPlay.
//
//	go run ./examples/own [-seed 1]
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

const maxN, patience = 100, 5 * time.Second

var generator = lab.RandFlag(nil) // seeded once, as by srand in main

// Each returns how many of n sticks to take, when a turn takes at most m.
func randomPlay(n, m int) int { return 1 + generator.Pick(min(m, n-1)) }
func smartPlay(n, m int) int  { return max((n-1)%(m+1), 1) }

func main() { lab.Main(try) }

func try(_ io.Reader, out io.Writer) error {
	random, smart := lab.Func(randomPlay), lab.Func(smartPlay)
	beforeChecks := *generator
	if err := compare(out, "randomPlay", random, sticks.Random{}); err != nil {
		return err
	}
	if err := compare(out, "smartPlay", smart, sticks.Smart{}); err != nil {
		return err
	}
	*generator = beforeChecks // the game does not depend on the checks' draws
	if err := play(out, smart, random); err != nil {
		return err
	}
	return audit(out, smart)
}

// compare reports the first move of player that want would never make.
func compare(out io.Writer, name string, player sticks.Player, want sticks.Strategy) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	const keeps = "keeps the handout's rule"
	verdict := keeps
	for m := 2; m*m <= maxN; m++ {
		switch moves, err := arena.Compare(ctx, player, want, sticks.UpTo(m), maxN); {
		case errors.Is(err, context.DeadlineExceeded):
			return fmt.Errorf("%s is stuck after %v: %w", name, patience, err)
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		case len(moves) > 0 && verdict == keeps:
			verdict = fmt.Sprintf("breaks the handout's rule: with %d left and M = %d it took %d", moves[0].From.Left, m, moves[0].Take)
		}
	}
	fmt.Fprintln(out, name, verdict)
	return nil
}

func play(out io.Writer, one, two sticks.Player) error {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 20, Turn: sticks.Player1})
	if err != nil {
		return err
	}
	game.Out = out
	_, err = game.Play(one, two)
	return err
}

// audit counts the moves of player that throw a win away.
func audit(out io.Writer, player sticks.Player) error {
	for m := 2; m*m <= maxN; m++ {
		mistakes, err := arena.Audit(player, sticks.UpTo(m), maxN)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "M = %d, N up to %d: %d mistakes\n", m, maxN, len(mistakes))
		if len(mistakes) > 0 {
			fmt.Fprintf(out, "  the first, at N = %d: %v\n", mistakes[0].Move.From.Left, mistakes[0])
		}
	}
	return nil
}
