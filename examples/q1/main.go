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

var generator = lab.RandFlag(nil) // seeded once, as by srand in main

func main() { lab.Main(playGame) }

// playGame asks for N and M, tosses for the starter, and has the players take
// turns until one of them has lost. [lab.Lab7.Play] is this loop, ready-made.
func playGame(in io.Reader, out io.Writer) error {
	console := lab.Lab7{In: in, Out: out}
	n, m, err := console.AskSticks()
	if err != nil {
		return err
	}
	start := sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Toss(generator)}
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	humanPlay := console.Human() // asks until the take is 1 to M
	for {
		if err := game.Step(humanPlay); err != nil { // takes, and passes the turn
			return err
		}
		now := game.Position()
		fmt.Fprintf(out, "%d sticks remaining.\n", now.Left)
		if loser, lost := lab.Loser(now); lost { // has or took the last stick, so loser.Other() has won
			fmt.Fprintf(out, "Player #%d loses.\n", loser)
			return nil
		}
	}
}
