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

var generator = lab.RandFlag(nil) // seeded once, as by srand in main

func main() { lab.Main(playGame) }

// randomPlay returns how many of n sticks the computer takes: 1 to m, but never
// the last. [sticks.Random] is this player, ready-made.
func randomPlay(n, m int) int {
	return 1 + generator.Pick(min(m, n-1)) // Pick(k) is rand() % k
}

// playGame is the loop of question 1, in which the turn now says who plays.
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
	humanPlay := console.Human()
	computer := console.Computer(lab.Func(randomPlay)) // shown as if it were typed
	for {
		player := humanPlay
		if game.Position().Turn == sticks.Player2 {
			player = computer
		}
		if err := game.Step(player); err != nil {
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
