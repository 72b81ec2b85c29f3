// Q1 answers Lab 7, question 1: two people play, and a toss says who starts.
// The same -seed gives the same toss.
//
//	go run ./examples/q1 [-seed 1]
package main

import (
	"fmt"
	"io"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

var seed = lab.SeedFlag(nil)

func main() { lab.Main(playGame) }

// playGame asks for N and M, tosses for the starter, and has the players take
// turns until one stick is left. [lab.Lab7.Play] is this loop, ready-made.
func playGame(in io.Reader, out io.Writer) error {
	console := lab.Lab7{In: in, Out: out}
	starter := sticks.Toss(lab.NewCRand(*seed))
	game, err := console.AskGame(starter)
	if err != nil {
		return err
	}
	humanPlay := console.Human() // asks until the take is 1 to M
	for game.Position().Left > 1 {
		if err := game.Step(humanPlay); err != nil { // takes, and passes the turn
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
