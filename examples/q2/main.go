// Q2 answers Lab 7, question 2: you are player 1, the computer takes sticks at
// random, and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q2 [-seed 267]
package main

import (
	"fmt"
	"io"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

var seed = lab.SeedFlag(nil)

func main() { lab.Main(playGame) }

// randomPlay returns how many of n sticks the computer takes: 1 to m, but never
// the last. [sticks.Random] is this player, ready-made.
func randomPlay(generator *lab.CRand, n, m int) int {
	return 1 + generator.Pick(min(m, n-1)) // Pick(k) is rand() % k
}

// playGame is the loop of question 1, in which the turn now says who plays.
func playGame(in io.Reader, out io.Writer) error {
	console := lab.Lab7{In: in, Out: out}
	generator := lab.NewCRand(*seed)
	game, err := console.AskGame(sticks.Toss(generator))
	if err != nil {
		return err
	}
	humanPlay := console.Human()
	random := lab.Func(func(n, m int) int { return randomPlay(generator, n, m) })
	computer := console.Computer(random) // shown as if it were typed
	for game.Position().Left > 1 {
		if game.Position().Turn == sticks.Player1 {
			err = game.Step(humanPlay)
		} else {
			err = game.Step(computer)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%d sticks remaining.\n", game.Position().Left)
	}
	if _, over := game.Winner(); !over {
		if err := game.Take(1); err != nil { // the last stick, in silence
			return err
		}
	}
	winner, _ := game.Winner()
	fmt.Fprintf(out, "Player #%d loses.\n", winner.Other())
	return nil
}
